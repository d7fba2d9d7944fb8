"""Problem + seed -> Variant: draw until the conditions hold, then settle all that is shown."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import MappingProxyType

import numpy as np

from srmkit.bank.exhibits import Columns, Matrix
from srmkit.bank.problem import Given, Problem
from srmkit.bank.steps import AskClaims, AskStep, ClaimForm, Step
from srmkit.bank.yaml_file import Place, PlacedError
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError, TooMuchWorkError
from srmkit.notation.evaluate import Evaluator, Scope
from srmkit.notation.tree import Slot, names_in
from srmkit.notation.values import Value, is_numeric, is_truth
from srmkit.solver.arithmetic import exact_formula
from srmkit.solver.chance import Chance
from srmkit.solver.claims import ClaimDealer
from srmkit.solver.exhibits import filled_prose
from srmkit.solver.givens import GivenDrawer, UnfitDrawError
from srmkit.solver.parts import PartMaker
from srmkit.solver.pins import check_kind, check_shown, check_values, idle_names, with_rows_picked
from srmkit.solver.placeholders import Filler, value_text
from srmkit.solver.step_graph import graph_of
from srmkit.solver.student_routes import routes_of
from srmkit.solver.variant import Part, Variant, Worksheet

MAX_DRAWS = 2000
# After this many draws that are valid but unfair, or not as preferred, the first of them is used.
MAX_FLAWED = 60
_NONE: Scope = MappingProxyType({})


class UnforeseenError(SrmkitError):
    """Numbers that were set pass every requirement, and still the problem cannot be solved."""

    def __init__(self, refusal: str, reason: str) -> None:
        super().__init__(f"{refusal}: {reason}")
        self.reason = reason


class _Rejected(Exception):
    """These numbers will not do. `names` are those that the failed test involves."""

    def __init__(self, place: Place, reason: str, names: frozenset[str]) -> None:
        self.place, self.reason, self.names = place, reason, names


class _Broken(_Rejected):
    """These numbers meet every condition and still give nonsense, which is the author's to fix."""


def draw(
    problem: Problem, seed: int, pinned: Scope | None = None, *, forms: Sequence[ClaimForm] = ()
) -> Variant:
    """The variant of this seed. `pinned` givens replace the drawn ones.

    `forms` are those of a pool's questions, which are otherwise left to chance.
    """
    if not pinned:
        return _settle(_Search(problem, seed, {}).run(0)[1], seed, forms)
    check_shown(problem, pinned)
    return _with_pins(problem, seed, pinned, MAX_DRAWS)


def draw_case(problem: Problem, seed: int, case: str, pinned: Scope = _NONE) -> Variant:
    """The variant of a stored case, which unlike a student may give the setup too."""
    if case not in problem.cases:
        known = f"; it has: {', '.join(problem.cases) or 'none'}"
        raise SrmkitError(
            f"{problem.id} has no case '{case}'{did_you_mean(case, problem.cases) or known}"
        )
    check_shown(problem, pinned)
    return _with_pins(problem, seed, {**problem.cases[case].given, **pinned}, MAX_DRAWS)


def altered(variant: Variant, changes: Scope) -> Variant:
    """The same draw with some values replaced, shown or not. Nothing is drawn again to suit."""
    return _with_pins(variant.problem, variant.seed, changes, draws=1)


def drawn_values(problem: Problem, seed: int) -> Scope:
    return _usual_draw(problem, seed)[1]


@lru_cache(maxsize=16)
def _usual_draw(problem: Problem, seed: int) -> tuple[int, Scope]:
    attempt, (maker, _) = _Search(problem, seed, {}).run(0)
    return attempt, MappingProxyType(maker.values)


def _with_pins(problem: Problem, seed: int, pinned: Scope, draws: int) -> Variant:
    check_values(problem, pinned)
    first, usual = 0, _NONE
    with suppress(SrmkitError):
        first, usual = _usual_draw(problem, seed)
    names = ", ".join(pinned)
    if problem.has_setup_apart:
        for name in pinned.keys() & usual.keys():
            check_kind(name, pinned[name], usual[name])
        pinned = with_rows_picked(problem, pinned)
    try:
        return _settle(_Search(problem, seed, pinned, usual=usual).run(first, draws)[1], seed)
    except PlacedError as error:
        if not usual:
            raise
        # The file works with its own numbers, so the fault lies with those that were set.
        raise UnforeseenError(f"this problem cannot take that {names}", error.reason) from None


def solve(problem: Problem) -> Variant:
    """The one variant of a problem whose givens are all constants."""
    return _settle(_Search(problem, 0, {}).run(0, draws=1)[1], 0)


def solve_with(
    problem: Problem, seed: int, givens: Scope, forms: Sequence[ClaimForm] = ()
) -> Variant:
    """The variant with these givens, which were drawn earlier and are taken as they stand."""
    return _settle(_Search(problem, seed, {}, kept=givens).run(0, draws=1)[1], seed, forms)


class _Search:
    def __init__(
        self, problem: Problem, seed: int, pinned: Scope, kept: Scope = _NONE, usual: Scope = _NONE
    ) -> None:
        self.problem, self.seed, self.kept = problem, seed, kept
        self.pinned = pinned or kept
        self.graph = graph_of(problem)
        self.evaluator = Evaluator()
        self.drawer = GivenDrawer(problem, self.evaluator, pinned, usual)
        self.idle = frozenset[str]()
        if pinned and problem.has_setup_apart:
            self.idle = idle_names(problem, self.drawer.pinned)
        self.asks = [ask for ask in problem.asks if isinstance(ask, AskStep)]

    def run(self, first: int, draws: int = MAX_DRAWS) -> tuple[int, tuple[PartMaker, list[str]]]:
        """The number of the draw that is used, with its solution and its flaws."""
        rejections: dict[Place, _Rejected] = {}
        counts: Counter[Place] = Counter()
        flawed = []
        for attempt in range(first, first + draws):
            try:
                maker, flaws = self._solved(Chance(self.problem.id, self.seed, attempt))
            except _Rejected as rejection:
                if isinstance(rejection, _Broken) and not self.pinned:
                    raise rejection.place.error(rejection.reason) from None
                rejections[rejection.place] = rejection
                counts[rejection.place] += 1
                if self.pinned and counts.total() >= 5 * MAX_FLAWED:
                    break
                continue
            except TooMuchWorkError:
                break
            if not flaws:
                return attempt, (maker, flaws)
            flawed.append((attempt, (maker, flaws)))
            if len(flawed) == MAX_FLAWED:
                break
        if flawed:
            return min(flawed, key=lambda draw: len(draw[1][1]))
        if not counts:
            raise SrmkitError(f"{self.problem.header.path}: this takes too much arithmetic")
        raise self._refusal(rejections[counts.most_common(1)[0][0]], counts.total())

    def _refusal(self, rejection: _Rejected, draws: int) -> SrmkitError:
        upstream = frozenset().union(*(self.graph.upstream[name] for name in rejection.names))
        own = [name for name in self.pinned if name in upstream]
        if own := own or list(self.pinned if self.drawer.own_cells else ()):
            settings = ", ".join(f"{name} = {value_text(self.pinned[name])}" for name in own)
            if isinstance(rejection, _Broken):
                return UnforeseenError(f"{settings} is impossible", rejection.reason)
            return SrmkitError(f"{settings} is impossible: {rejection.reason}")
        never = f"in {draws} draws, never: {rejection.reason}"
        return rejection.place.error(never, "loosen it, or change the givens")

    def _solved(self, chance: Chance) -> tuple[PartMaker, list[str]]:
        self.evaluator.bodies = chance.bodies()
        values, flaws = self._values(chance)
        filler = Filler(self.problem, values)
        for name in self.graph.symbolic:
            with _blamed_on(self.problem.steps[name].place):
                variables = frozenset(self.problem.variables)
                values[name] = exact_formula(name, self.graph.formulas, filler, variables)
        routes = routes_of(self.problem, self.graph, values, self.evaluator)
        maker = PartMaker(
            self.graph, Filler(self.problem, values, routes.figures), routes, self.seed
        )
        return maker, flaws + maker.flaws(self.asks)

    def _values(self, chance: Chance) -> tuple[dict[str, Value], list[str]]:
        """A step that fails is a fault only if no condition goes on to reject the draw."""
        problem, values, flaws = self.problem, dict[str, Value](), list[str]()
        broken: _Broken | None = None
        items: dict[str, Given | Step] = {**problem.givens, **problem.steps}
        for name, item in items.items():
            try:
                if name in self.kept:
                    values[name] = self.kept[name]
                elif name in problem.givens:
                    values[name] = self.drawer.value(problem.givens[name], values, chance)
                elif name not in self.graph.symbolic:
                    values[name] = self.evaluator.value(self.graph.formulas[name], values)
                fault = _fault_in(name, values.get(name), problem.domains.get(name, "real"))
            except UnfitDrawError as error:
                if name not in self.idle:
                    raise _Rejected(item.place, str(error), frozenset({name})) from None
            except TooMuchWorkError as error:
                if self.evaluator.is_spent():
                    raise
                raise item.place.error(str(error)) from None
            except EvaluationError as error:
                fault = f"in {name}, {error}"
            if name in self.idle:
                fault = ""
            if fault and name in problem.givens and _is_finite(values.get(name)):
                # Noise can take simulated data anywhere, and a student should never meet that.
                raise _Rejected(item.place, fault, frozenset({name}))
            if fault and not broken:
                broken = _Broken(item.place, fault, frozenset({name}))
            flaws += self._unmet_preferences(name, values, broken is not None)
        if self.pinned and problem.has_setup_apart:
            self._check_tables(values)
        if broken:
            raise broken
        return values, flaws

    def _check_tables(self, values: Scope) -> None:
        """Vectors of unequal lengths are best refused by the headings that they stand under."""
        for block in self.problem.text:
            exhibit = self.problem.exhibits[block.name] if isinstance(block, Slot) else None
            is_table = exhibit and isinstance(exhibit.content, Columns | Matrix)
            if exhibit and is_table and exhibit.needs <= values.keys():
                try:
                    filled_prose((block,), Filler(self.problem, values))
                except PlacedError as error:
                    raise _Rejected(exhibit.place, error.reason, exhibit.needs) from None

    def _unmet_preferences(self, after: str, values: Scope, broken: bool) -> Iterator[str]:
        for condition in self.graph.conditions_after.get(after, ()):
            names = names_in(condition.test)
            if self.pinned and not names.isdisjoint({*self.idle, *self.drawer.own_cells}):
                continue  # It speaks of data that the student's own numbers have replaced.
            try:
                truth = self.evaluator.value(condition.test, values)
                if not is_truth(truth):
                    raise EvaluationError("a condition must be a comparison")
            except EvaluationError as error:
                if broken or self.evaluator.is_spent():
                    continue
                if self.pinned and not condition.required:
                    continue
                if self.pinned and condition.says:
                    raise _Rejected(condition.place, condition.says, names) from None
                raise _Broken(condition.place, str(error), names) from None
            if truth.all():
                continue
            if condition.required or not self.pinned:
                says = condition.says if self.pinned else ""
                raise _Rejected(
                    condition.place, says or f"the problem needs {condition.text}", names
                )
            yield condition.text


def _is_finite(value: Value) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return is_numeric(value) and bool(np.isfinite(value).all())


def _fault_in(name: str, value: Value, domain: str) -> str:
    if not is_numeric(value):
        return ""
    if not _is_finite(value):
        return f"{name} has no finite value"
    if domain != "real" and not DOMAINS[domain].holds(value):
        return f"{name} must be {DOMAINS[domain].description}, but comes to {value_text(value)}"
    return ""


@contextmanager
def _blamed_on(place: Place) -> Iterator[None]:
    try:
        yield
    except EvaluationError as error:
        raise place.error(str(error)) from None


def _settle(
    solved: tuple[PartMaker, list[str]], seed: int, forms: Sequence[ClaimForm] = ()
) -> Variant:
    maker, flaws = solved
    problem, graph, filler = maker.problem, maker.graph, maker.filler
    dealer = ClaimDealer(filler, seed) if problem.claims else None
    parts: list[Part] = []
    chosen = iter(forms)
    for ask in problem.asks:
        with _blamed_on(ask.place):
            if not isinstance(ask, AskClaims):
                parts.append(maker.part(ask))
            elif dealer:
                parts.append(dealer.part(ask.form, next(chosen, None)))
    with _blamed_on(problem.text_place):
        text = filled_prose(problem.text, filler)
    for value in maker.values.values():
        if isinstance(value, np.ndarray):
            value.flags.writeable = False
    values = MappingProxyType(dict(maker.values))
    worksheet = Worksheet(MappingProxyType(graph.valued), values, problem.symbols, problem.printed)
    diagnosed = frozenset(maker.diagnosed)
    dealt = frozenset(dealer.dealt if dealer else ())
    return Variant(
        problem, seed, text, tuple(parts), worksheet, filler.figures, tuple(flaws), diagnosed, dealt
    )
