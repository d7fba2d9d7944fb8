"""Where one small edit to one step leads, when it is worked through to the step that is asked."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from srmkit.marking.edits import Edit, Editor, everywhere
from srmkit.marking.slip_kinds import Kind
from srmkit.notation.dependencies import upstream_of
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Evaluator
from srmkit.notation.functions import Body
from srmkit.notation.tree import Node, functions_in, names_in
from srmkit.solver.step_graph import Formulas
from srmkit.solver.student_routes import FINE_TABLES
from srmkit.solver.variant import Worksheet

# In the evaluator's units, so that a reply gets the same words on every machine.
MAX_SEARCH_WORK = 30_000
_WORK_OF_AN_EDIT = 10


class Found(Struct, frozen=True):
    edit: Edit
    step: str  # Empty if the edit is made in several steps.
    value: float
    from_table: float | None = None  # The value for a student who reads the exam's tables.


class _Rationed(Evaluator):
    def charge(self, work: int) -> None:
        self.work += work
        if self.work > MAX_SEARCH_WORK:
            raise _Spent


class _Spent(Exception):
    """The search has had its share of work."""


def route_to(step: str, sheet: Worksheet) -> Worksheet:
    """The sheet with only the formulas that lead to a step, which comes last."""
    needed = _needs(tuple(sheet.formulas.items())).get(step, ())
    return replace(sheet, formulas={n: tree for n, tree in sheet.formulas.items() if n in needed})


@lru_cache(maxsize=256)  # A whole class shares its formulas.
def _needs(formulas: tuple[tuple[str, Node], ...]) -> dict[str, frozenset[str]]:
    return upstream_of({name: names_in(tree) for name, tree in formulas})


def search(route: Worksheet, only: Collection[Kind] = ()) -> Iterator[Found]:
    """Slips of every kind, or `only` of some. The steps nearest the end are tried first."""
    if route.formulas and all(step in route.values for step in route.formulas):
        with suppress(_Spent):
            yield from _Search(route).slips(only)


class _Search:
    def __init__(self, route: Worksheet) -> None:
        self.formulas, self.values = route.formulas, route.values
        self.asked = list(route.formulas)[-1]
        self.evaluator = _Rationed()
        self.editor = Editor(route, self.evaluator)
        self.uses_tables = any(FINE_TABLES.keys() & functions_in(f) for f in self.formulas.values())

    def slips(self, only: Collection[Kind]) -> Iterator[Found]:
        alike: dict[object, list[tuple[str, Edit]]] = defaultdict(list)
        for step in reversed(list(self.formulas)):
            for edit, formula in self.editor.versions(self.formulas[step]):
                if only and edit.kind not in only:
                    continue
                alike[edit.kind, edit.terms].append((step, edit))
                yield from self._tried(edit, {step: formula})
        # A student who misremembers a piece of a formula does so each time that it comes up.
        for places in alike.values():
            if len(places) > 1:
                changes = {edit.old: edit.new for _, edit in places}
                edited = {step: everywhere(changes, self.formulas[step]) for step, _ in places}
                yield from self._tried(places[0][1], edited)

    def _tried(self, edit: Edit, edited: dict[str, Node]) -> Iterator[Found]:
        self.evaluator.charge(_WORK_OF_AN_EDIT)
        value = self._worked(edited, {})
        if value is not None and value != self.values[self.asked]:
            from_table = self._worked(edited, FINE_TABLES) if self.uses_tables else None
            yield Found(edit, next(iter(edited)) if len(edited) == 1 else "", value, from_table)

    def _worked(self, edited: Formulas, tables: dict[str, Body]) -> float | None:
        self.evaluator.bodies = tables
        scope, changed = dict(self.values), set[str]()
        for step, formula in self.formulas.items():
            if tables or step in edited or not changed.isdisjoint(names_in(formula)):
                try:
                    scope[step] = self.evaluator.value(edited.get(step, formula), scope)
                except EvaluationError:
                    return None
                if isinstance(scope[step], float) and not math.isfinite(scope[step]):
                    return None
                changed.add(step)
        result = scope[self.asked]
        return float(result) if isinstance(result, float) else None
