"""One question of a quiz: where the student has got to in it, and the help that they have had."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from srmkit.document import Blocks, Listing, Paragraph, Working
from srmkit.solver.derivation import WorkedStep, derive
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ChoicePart, Variant
from srmkit.tutor.library import Library
from srmkit.tutor.sitting import Showing
from srmkit.tutor.stored import Posed
from srmkit.tutor.views import PartView, Prompt, QuestionView, Result, Solution

if TYPE_CHECKING:
    from srmkit.marking.marker import Marker


class Attempt:
    def __init__(self, posed: Posed, library: Library) -> None:
        self.posed, self.library = posed, library
        self.results: list[Result] = []  # Parts are done in order.
        self.hints: Counter[int] = Counter()

    @property
    def open_part(self) -> int | None:
        revealed = self.results and self.results[-1].ending == "revealed"
        return None if revealed or len(self.results) >= self.posed.parts else len(self.results)

    def fit_to_variant(self) -> None:
        """A later release may guide the same problem in fewer parts."""
        if (parts := len(self.variant.parts)) < self.posed.parts:
            self.posed = replace(self.posed, parts=parts)
            del self.results[parts:]

    @property
    def variant(self) -> Variant:
        posed = self.posed
        return self.library.variant(posed.source, posed.seed, posed.mode, posed.step)

    @property
    def showing(self) -> Showing:
        posed = self.posed
        return Showing(posed.attempt, posed.mode, posed.problem, posed.source, self.variant)

    def marker(self) -> "Marker":
        """One that knows the student's answers so far."""
        from srmkit.marking.marker import Marker  # Not before the first question is shown.

        marker = Marker(self.variant.parts, self.variant.worksheet)
        for position, result in enumerate(self.results):
            if result.mark:
                marker.remember(position, result.mark)
        return marker

    def view(self) -> QuestionView:
        self.fit_to_variant()
        posed, variant = self.posed, self.variant
        return QuestionView(
            posed.attempt,
            posed.title,
            self.library.id_in_bank(variant.problem),
            posed.seed,
            posed.mode,
            variant.text,
            tuple(self.part_views()),
            posed.parts,
            None if self.open_part is not None else self._solution(),
        )

    def _solution(self) -> Solution:
        if self.posed.mode != "drill":
            return Solution.of(self.variant)
        from srmkit.course.formula_sheet import entry_blocks

        problem = self.variant.problem
        return Solution.of(self.variant, (entry_blocks(problem, problem.steps[self.posed.step]),))

    def part_views(self) -> Iterator[PartView]:
        helper = _Helper(self.variant)
        results = [*self.results, *[None] * (self.open_part is not None)]
        for position, result in enumerate(results):
            lead_in = helper.working_before(position) if self.posed.mode == "guided" else ()
            hints, more = helper.hints(position, self.hints[position])
            yield PartView(Prompt.of(self.variant, position), lead_in, hints, more, result)
            if result and result.ending == "correct":
                helper.solved(position)


class _Helper:
    """Goes through the parts in order, and shows no step twice."""

    def __init__(self, variant: Variant) -> None:
        self.variant, self.upstream = variant, graph_of(variant.problem).upstream
        self.shown: set[str] = set()
        self.known: set[str] = set()

    @cached_property
    def worked(self) -> dict[str, WorkedStep]:
        return {step.name: step for step in derive(self.variant)}

    def solved(self, position: int) -> None:
        self.known |= self.upstream.get(self.variant.parts[position].step, set())

    def working_before(self, position: int) -> Blocks:
        names, own = list(self.worked), self.variant.parts[position].step
        fresh = [name for name in names[: names.index(own) if own else 0] if name not in self.shown]
        self.shown.update(fresh)
        asked = {part.step for part in self.variant.parts}
        steps = map(self.worked.__getitem__, fresh)
        return tuple(b for s in steps for b in (s.working if s.name in asked else s.blocks()))

    def hints(self, position: int, count: int) -> tuple[tuple[Blocks, ...], bool]:
        """The first so many, and whether there is another. None of them is the whole answer."""
        part = self.variant.parts[position]
        if isinstance(part, ChoicePart) and part.reasons:
            (reasons,) = part.reasons
            assert isinstance(reasons, Listing)
            items = reasons.items[:-1]
            return tuple((Listing((item,)),) for item in items[:count]), count < len(items)
        wanted = self.upstream[part.step] - self.shown - (self.known - {part.step})
        names = [name for name in self.variant.problem.steps if name in wanted]
        self.shown.update(names[:count])
        steps = (self.worked[name] for name in names[:count])
        hints = tuple(_outline(step) if step.name == part.step else step.blocks() for step in steps)
        return hints, count < len(names)


def _outline(step: WorkedStep) -> Blocks:
    """A step's reason and formula, without its numbers."""
    reason = (Paragraph(step.why),) if step.why else ()
    first = step.working[0]
    if isinstance(first, Working) and first.lines[1:]:
        return *reason, Working(first.subject, first.lines[:1])
    return reason
