"""Making every version and handing it to each format's writer, on every core where that pays."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from srmkit.export.data_files import with_files_beside_sheet
from srmkit.export.formats import writer_class
from srmkit.export.key import IssuedProblem, IssuedVersion
from srmkit.export.redraws import Order, Redraws
from srmkit.export.reissue import has_other_answers, is_reworded
from srmkit.export.roster import Recipient
from srmkit.export.set_problem import SetProblem
from srmkit.export.versions import Assignment, Issued, VersionMaker
from srmkit.processes import cores_for, map_in_processes
from srmkit.render.json import variant_data
from srmkit.solver.variant import fingerprint

_QUESTIONS_WORTH_A_PROCESS = 40
# Small batches end together and stop soon. Large ones have less to pass between processes.
_FEWEST_BATCHES, _QUESTIONS_A_BATCH = 40, 20


class Made(Struct, frozen=True):
    """What is kept of a version once its own files are written."""

    key_entry: bytes
    redraws: Sequence[int]
    fingerprints: dict[int, bytes]  # By position in the set, in the order of the sheet.
    pieces: list[Any]
    notes: set[str]
    corrected: list[str]  # The problems whose answers are not those that were issued.
    reworded: list[str]


Watch = Callable[[Iterable[Made]], Iterable[Made]]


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
        watch: Watch,
    ) -> list[Made]:
        """`issued` and `dealt` are what some versions have already."""
        no_redraws = [0] * len(self.maker.problems)
        orders = [
            Order(
                who,
                dealt.get(who.version) or self.maker.dealt(who),
                no_redraws,
                issued.get(who.version, {}),
            )
            for who in recipients
        ]
        # A roster's sheets are never redrawn to differ, or one student's would depend on another's.
        make_all = self._made_as_ordered if self.assignment.roster else self._made_to_differ
        made = make_all(orders, watch)
        for n, writer in enumerate(self.writers):
            writer.finish([version.pieces[n] for version in made])
        return made

    def make(self, order: Order) -> Made:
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
            order.redraws,
            {n: fingerprint(variants[n]) for n in order.dealt},
            [writer.version(pool if writer.makes_a_pool else version) for writer in self.writers],
            self.notes.union(*(self.maker.problems[n].cautions(variants[n]) for n in variants)),
            [p.id for p in problems if p.id in issued and has_other_answers(p, issued[p.id])],
            [p.id for p in problems if p.id in issued and is_reworded(p, issued[p.id])],
        )

    def _made_as_ordered(self, orders: Sequence[Order], watch: Watch = iter) -> list[Made]:
        with self._making(orders, len(orders)) as versions:
            return list(watch(versions))

    def _made_to_differ(self, orders: Sequence[Order], watch: Watch) -> list[Made]:
        """A version with a repeat that was not foreseen is made again."""
        problems = [Redraws(self.maker, n, orders) for n in range(len(self.maker.problems))]
        foreseen = (
            replace(order, redraws=[each.foreseen(place) for each in problems])
            for place, order in enumerate(orders)
        )
        made: list[Made] = []
        again: dict[int, Order] = {}
        with self._making(foreseen, len(orders)) as versions:
            for place, version in enumerate(watch(versions)):
                made.append(version)
                drawn = version.fingerprints
                redraws = [each.settled(place, drawn.get(each.position)) for each in problems]
                if redraws != version.redraws:
                    again[place] = replace(orders[place], redraws=redraws)
        for place, version in zip(again, self._made_as_ordered([*again.values()]), strict=True):
            made[place] = version
        return made

    @contextmanager
    def _making(self, orders: Iterable[Order], count: int) -> Iterator[Iterator[Made]]:
        """Leaving stops the other processes, before anything tidies the folder they write in."""
        questions = len(self.assignment.chosen.slots)
        processes = cores_for(min(count, count * questions // _QUESTIONS_WORTH_A_PROCESS))
        batch_size = 1 + min(count // _FEWEST_BATCHES, _QUESTIONS_A_BATCH // questions)
        make = partial(_make, self.assignment, self.folder)
        # Where processes fork, they inherit all that drawing a version has imported and worked out.
        _running[self.folder] = self
        try:
            with closing(map_in_processes(make, orders, processes, batch_size)) as versions:
                yield versions
        finally:
            del _running[self.folder]


_running: dict[Path, Production] = {}


def _make(assignment: Assignment, folder: Path, order: Order) -> Made:
    if folder not in _running:
        problems = list(map(SetProblem, assignment.chosen.entries))
        _running[folder] = Production(assignment, folder, problems)
    return _running[folder].make(order)
