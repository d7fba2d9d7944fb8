"""Which givens a student may set, which follow from those, and which the question does not show."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from srmkit.bank.problem import Computed, Given, Linked, Model, Problem
from srmkit.notation.tree import Call, Name, Word


class Cell(Struct, frozen=True):
    """A number or a column that is read from a model's printout."""

    model: str
    field: str


class Roles(Struct, frozen=True):
    free: tuple[str, ...]  # Shown, and the student's to set.
    # Each name that the question determines, with the shown givens that it rests on.
    sources: Mapping[str, frozenset[str]]
    cells: Mapping[str, Cell]
    rows: Mapping[str, str]  # Each name in a row of values that go together, with the row's first.
    inferred: frozenset[str]  # What the key needs and the question does not determine.

    def follows(self, name: str) -> bool:
        return name in self.sources and name not in self.sources[name]


@lru_cache(maxsize=2048)
def roles_of(problem: Problem) -> Roles:
    givens = problem.givens
    rows = {n: g.source.leader for n, g in givens.items() if isinstance(g.source, Linked)}
    rows |= {leader: leader for leader in rows.values()}
    # A row is known by any of its values, and is set through the first that is shown.
    faces = {rows[n]: n for n in reversed(list(givens)) if n in rows and n in problem.stated}
    sources: dict[str, frozenset[str]] = {}
    cells: dict[str, Cell] = {}
    for name, given in givens.items():
        is_shown = name in problem.stated
        if (cell := _cell(given)) and cell.model in problem.stated - sources.keys():
            cells[name], sources[name] = cell, frozenset({name})
        elif rows.get(name) in faces:
            sources[name] = frozenset({faces[rows[name]]})
        elif (rests_on := _rests_on(given, sources)) is not None and (rests_on or not is_shown):
            sources[name] = rests_on
        elif is_shown and not isinstance(given.source, Model):
            sources[name] = frozenset({name})
    read = {name: given.read_from for name, given in givens.items() if given.read_from}
    drawn_to_be_read = frozenset().union(*(problem.exhibits[e].needs for e in read.values()))
    drawn_to_be_read |= problem.data_columns
    inferred = reached(problem, [*problem.used_by_steps, *read], stop=sources)

    def is_free(given: Given) -> bool:
        """What is drawn to agree with something inferred cannot change without it."""
        if given.settable is not None:
            return given.settable
        is_tied = inferred & reached(problem, given.needs, stop=sources)
        return not (is_tied or given.name in drawn_to_be_read)

    free = (name for name in sources if name in sources[name] and is_free(givens[name]))
    return Roles(tuple(free), sources, cells, rows, inferred)


def reached(problem: Problem, start: Iterable[str], stop: Iterable[str] = ()) -> frozenset[str]:
    """These givens and all that they need, without passing through `stop`."""
    found, stop = set(start), frozenset(stop)
    for name, given in reversed(list(problem.givens.items())):
        if name in found and name not in stop:
            found |= given.needs
    return frozenset(found & problem.givens.keys()) - stop


def _cell(given: Given) -> Cell | None:
    match given.source:
        case Computed(Call("printed", (Name(model), Word(field)))):
            return Cell(model, field)
    return None


def _rests_on(given: Given, sources: Mapping[str, frozenset[str]]) -> frozenset[str] | None:
    """None if the given takes chance, or needs something that the question does not determine."""
    needs = given.source.columns if isinstance(given.source, Model) else given.needs
    if given.takes_chance or given.settable or not all(name in sources for name in needs):
        return None
    return frozenset().union(*(sources[name] for name in needs))
