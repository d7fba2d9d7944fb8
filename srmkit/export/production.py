"""Making every version and handing it to each format's writer, on every core where that pays."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from srmkit.export.data_files import with_files_beside_sheet
from srmkit.export.formats import writer_class
from srmkit.export.key import IssuedProblem, IssuedVersion
from srmkit.export.reissue import has_other_answers, is_reworded
from srmkit.export.roster import Recipient
from srmkit.export.set_problem import SetProblem
from srmkit.export.versions import Assignment, Issued, VersionMaker
from srmkit.processes import cores_for, process_pool
from srmkit.render.json import variant_data
from srmkit.solver.variant import fingerprint

_REDRAWS = 40
_QUESTIONS_WORTH_A_PROCESS = 40


class _Order(Struct, frozen=True):
    recipient: Recipient
    dealt: Sequence[int]  # The positions in the set of their problems, as their sheet has them.
    redraws: Sequence[int]
    issued: Issued


class Made(Struct, frozen=True):
    """What is kept of a version once its own files are written."""

    key_entry: bytes
    fingerprints: dict[int, bytes]  # By position in the set, in the order of the sheet.
    pieces: list[Any]
    notes: set[str]
    corrected: list[str]  # The problems whose answers are not those that were issued.
    reworded: list[str]


class Production:
    def __init__(
        self, assignment: Assignment, folder: Path, problems: Sequence[SetProblem]
    ) -> None:
        self.assignment, self.folder = assignment, folder
        self.maker = VersionMaker(assignment, problems)
        self.writers = [writer_class(name)(assignment, folder) for name in assignment.formats]

    @property
    def notes(self) -> set[str]:
        return set().union(*(writer.notes for writer in self.writers))

    def run(
        self,
        recipients: Sequence[Recipient],
        issued: Mapping[str, Issued],
        dealt: Mapping[str, Sequence[int]],
        watch: Callable[[Iterable[Made]], Iterable[Made]],
    ) -> list[Made]:
        """`issued` and `dealt` are what some versions have already."""
        no_redraws = [0] * len(self.maker.problems)
        orders = [
            _Order(
                who,
                dealt.get(who.version) or self.maker.dealt(who),
                no_redraws,
                issued.get(who.version, {}),
            )
            for who in recipients
        ]
        # Closing stops the other processes before anything tidies the folder that they write in.
        with closing(self._made(orders)) as versions:
            made = list(watch(versions))
        # A roster's sheets are never redrawn to differ, or one student's would depend on another's.
        again = {} if self.assignment.roster else dict(self._redraws(orders, made))
        with closing(self._made([*again.values()])) as versions:
            for place, version in zip(again, versions, strict=True):
                made[place] = version
        for n, writer in enumerate(self.writers):
            writer.finish([version.pieces[n] for version in made])
        return made

    def make(self, order: _Order) -> Made:
        who, issued = order.recipient, order.issued
        pools = any(writer.makes_a_pool for writer in self.writers)
        wanted = range(len(self.maker.problems)) if pools else order.dealt
        variants = {n: self.maker.question(n, who, order.redraws[n], issued) for n in wanted}
        version = self.maker.version(who, {n: variants[n] for n in order.dealt})
        pool = self.maker.version(who, variants)
        problems = [
            IssuedProblem(*astuple(variant_data(q.variant)), q.points)  # type: ignore[call-arg]
            for q in version.questions
        ]
        entry = (
            IssuedVersion(
                version=who.version, name=who.name, aliases=who.aliases, problems=problems
            )
            if self.assignment.roster
            else IssuedVersion(version=int(who.version), problems=problems)
        )
        if not all(writer.makes_a_pool for writer in self.writers):
            version = with_files_beside_sheet(version, self.folder)
        return Made(
            msgspec.json.encode(entry),
            {n: fingerprint(variants[n]) for n in order.dealt},
            [writer.version(pool if writer.makes_a_pool else version) for writer in self.writers],
            self.notes.union(*(self.maker.problems[n].cautions(variants[n]) for n in variants)),
            [p.id for p in problems if p.id in issued and has_other_answers(p, issued[p.id])],
            [p.id for p in problems if p.id in issued and is_reworded(p, issued[p.id])],
        )

    def _made(self, orders: Sequence[_Order]) -> Generator[Made, None, None]:
        questions = sum(len(order.dealt) for order in orders)
        processes = cores_for(min(len(orders), questions // _QUESTIONS_WORTH_A_PROCESS))
        if processes < 2:
            yield from map(self.make, orders)
            return
        # Where processes fork, they inherit all that drawing a version has imported and worked out.
        _running[self.folder] = self
        try:
            with process_pool(processes) as pool:
                make = partial(_make, self.assignment, self.folder)
                yield from pool.map(make, orders, chunksize=min(len(orders) // 40 + 1, 20))
        finally:
            del _running[self.folder]

    def _redraws(self, orders: list[_Order], made: list[Made]) -> Iterator[tuple[int, _Order]]:
        """Redraw a problem that repeats an earlier version's, until its variants run out."""
        seen: list[set[bytes]] = [set() for _ in self.maker.problems]
        exhausted: set[int] = set()
        for place, order in enumerate(orders):
            redraws = [0] * len(seen)
            for n, drawn in made[place].fingerprints.items():
                is_issued = self.maker.problems[n].problem.id in order.issued
                if drawn in seen[n] and n not in exhausted and not is_issued:
                    others = (self.maker.variant(n, order.recipient, r) for r in range(1, _REDRAWS))
                    numbered = enumerate(map(fingerprint, others), 1)
                    redraws[n], drawn = next(
                        (p for p in numbered if p[1] not in seen[n]), (0, drawn)
                    )
                    exhausted |= set() if redraws[n] else {n}
                seen[n].add(drawn)
            if any(redraws):
                yield place, replace(order, redraws=redraws)


_running: dict[Path, Production] = {}


def _make(assignment: Assignment, folder: Path, order: _Order) -> Made:
    if folder not in _running:
        problems = list(map(SetProblem, assignment.chosen.entries))
        _running[folder] = Production(assignment, folder, problems)
    return _running[folder].make(order)
