"""One showing of a problem: its marks and hints, and the replies to store."""

import json
import time

from srmkit.bank.syllabus import topic_of
from srmkit.document import Blocks, Listing, Paragraph, Working
from srmkit.marking.mark import Mark
from srmkit.marking.marker import Marker
from srmkit.render.json import given_json
from srmkit.solver.derivation import WorkedStep, derive
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ChoicePart, Variant
from srmkit.study.log import Log, Reply, fresh_id


def reply_to(
    variant: Variant,
    attempt: str,
    mode: str,
    part: int,
    typed: str,
    mark: Mark | None,
    seconds: float,
    hints: int = 0,
) -> Reply:
    """A reply with no mark is one for which the student asked to see the solution."""
    return Reply(
        attempt=attempt,
        mode=mode,
        problem=variant.problem.id,
        topic=topic_of(variant.problem.header.skills),
        seed=str(variant.seed),
        part=part,
        parts=len(variant.parts),
        typed=typed.encode(errors="replace").decode(),
        verdict=mark.verdict.value if mark else "revealed",
        mistake=mark.mistake if mark else "",
        followed_through=int(mark.followed_through) if mark else 0,
        hints=hints,
        seconds=round(seconds, 2),
        given=json.dumps(given_json(variant), separators=(",", ":")),
    )


class Attempt:
    def __init__(self, variant: Variant, log: Log, mode: str = "quiz") -> None:
        self.variant, self.log, self.mode, self.id = variant, log, mode, fresh_id()
        self.marker = Marker(variant.parts, variant.worksheet)
        self.marks: dict[int, Mark] = {}
        self.hints: dict[int, int] = {}
        self._revealed: set[str] = set()
        self._since = time.monotonic()

    @property
    def was_missed(self) -> bool:
        return any(not mark.is_correct for mark in self.marks.values())

    def answer(self, position: int, typed: str) -> Mark:
        """Mark a reply. One that counts is on disk before this returns."""
        mark = self.marker.mark(position, typed)
        if mark.costs_attempt:
            self._store(position, typed, mark)
            self.marks[position] = mark
        return mark

    def give_up(self, position: int) -> None:
        self._store(position, "", None)

    def _store(self, position: int, typed: str, mark: Mark | None) -> None:
        seconds, self._since = time.monotonic() - self._since, time.monotonic()
        hints = self.hints.get(position, 0) + (self.mode == "guided")
        details = self.variant, self.id, self.mode, position, typed, mark
        self.log.append([reply_to(*details, hints=hints, seconds=seconds)])

    def hint(self, position: int) -> Blocks:
        """The next step on the way to this part. Of its own step, only the reason and formula."""
        part, given = self.variant.parts[position], self.hints.get(position, 0)
        blocks: Blocks = ()
        if isinstance(part, ChoicePart) and part.reasons:
            (reasons,) = part.reasons
            assert isinstance(reasons, Listing)
            blocks = (
                (Listing(reasons.items[given : given + 1]),)
                if given < len(reasons.items) - 1
                else ()
            )
        elif step := next(iter(self._unrevealed(position)), None):
            self._revealed.add(step.name)
            blocks = self._outline(step) if step.name == part.step else step.blocks()
        self.hints[position] = given + bool(blocks)
        return blocks

    def steps_before(self, position: int) -> Blocks:
        """In guided practice: the working that comes before a part and has not been shown."""
        steps = derive(self.variant)
        names = [step.name for step in steps]
        asked = {part.step for part in self.variant.parts}
        own = self.variant.parts[position].step
        fresh = [s for s in steps[: names.index(own) if own else 0] if s.name not in self._revealed]
        self._revealed |= {step.name for step in fresh}
        return tuple(b for s in fresh for b in (s.working if s.name in asked else s.blocks()))

    def _unrevealed(self, position: int) -> list[WorkedStep]:
        parts = self.variant.parts
        solved = {parts[n].step for n, mark in self.marks.items() if mark.is_correct}
        upstream = graph_of(self.variant.problem).upstream
        behind = frozenset().union(*(upstream[step] for step in solved if step))
        wanted = upstream[parts[position].step] - self._revealed - (behind - {parts[position].step})
        return [step for step in derive(self.variant) if step.name in wanted]

    def _outline(self, step: WorkedStep) -> Blocks:
        reason = (Paragraph(step.why),) if step.why else ()
        first = step.working[0]
        if isinstance(first, Working) and first.lines[1:]:
            return *reason, Working(first.subject, first.lines[:1])
        return reason
