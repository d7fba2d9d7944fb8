"""Drawing one given, or taking the student's own value for it."""

import re
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from srmkit.bank.problem import Computed, Given, Grid, Linked, Model, OneOf, Problem
from srmkit.document import plain
from srmkit.errors import SrmkitError
from srmkit.notation import kernels
from srmkit.notation.digits import agrees_to_digits, magnitude
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError, TooMuchWorkError
from srmkit.notation.evaluate import Evaluator, Scope, evaluate
from srmkit.notation.tree import Name, Node
from srmkit.notation.values import MAX_CELLS, Value, as_count, as_number, is_words
from srmkit.solver.chance import Chance
from srmkit.solver.pins import check_replacement
from srmkit.solver.placeholders import Filler, given_text, value_text
from srmkit.solver.roles import roles_of

# What follows from a student's own numbers keeps this many figures, whatever their scale.
_OWN_FIGURES = 5


class UnfitDrawError(SrmkitError):
    """A model cannot be fitted, or a value that was set is contradicted. Another draw may do."""


class GivenDrawer:
    def __init__(self, problem: Problem, evaluator: Evaluator, pinned: Scope, usual: Scope) -> None:
        """`usual` are the values that the seed has when nothing is pinned."""
        self.problem, self.evaluator = problem, evaluator
        # Whatever is drawn to the size of a pinned vector follows its length.
        self.lengths: dict[Node, int] = {
            size: length
            for name, value in pinned.items()
            for size, length in zip(problem.givens[name].size, np.shape(value), strict=False)
        }
        counts = {s.name: np.float64(n) for s, n in self.lengths.items() if isinstance(s, Name)}
        self.pinned = counts | dict(pinned)
        for name, count in counts.items():
            if np.ndim(self.pinned[name]) or self.pinned[name] != count:
                raise SrmkitError(f"{name} must be {count:g}, the length of the vector given")
        # By model, the cells of its printout that were set.
        self.own_cells: dict[str, dict[str, Value]] = {}
        self.on_own_scale: set[str] = set()
        if pinned and problem.has_setup_apart:
            roles = roles_of(problem)
            for name in pinned.keys() & roles.cells.keys():
                cell = roles.cells[name]
                self.own_cells.setdefault(cell.model, {})[cell.field] = pinned[name]
            changed = {
                n for n, value in pinned.items() if not np.array_equal(value, usual.get(n, []))
            }
            self.on_own_scale = {
                name
                for name in problem.stated
                if changed & roles.sources.get(name, set())
                and not DOMAINS[problem.domains.get(name, "real")].whole
            }

    def value(self, given: Given, values: Scope, chance: Chance) -> Value:
        if given.name in self.own_cells:
            return self._amended(given.name, self._drawn(given, values, chance))
        if given.name not in self.pinned:
            return self._drawn(given, values, chance)
        # Drawing it anyway leaves the other givens as this seed has them.
        with suppress(EvaluationError):
            drawn, roles = self._drawn(given, values, chance), roles_of(self.problem)
            if not self.problem.has_setup_apart:
                check_replacement(self.problem, given, self.pinned, drawn)
            elif given.name in roles.cells:
                return drawn
            elif roles.follows(given.name) and given.name not in roles.rows:
                self._check_agreement(given, drawn)
        return self.pinned[given.name]

    def _check_agreement(self, given: Given, due: Value) -> None:
        """What follows from other givens may be stated, if it is right to the digits written."""
        own = self.pinned[given.name]

        def agrees(stated: Value, right: Value) -> bool:
            if is_words(stated) or given.places is None:
                return value_text(stated) == value_text(right)
            return agrees_to_digits(float(right), given_text(stated, max(given.places, 0)))

        if np.shape(own) != np.shape(due) or not all(map(agrees, np.ravel(own), np.ravel(due))):
            sources = ", ".join(sorted(roles_of(self.problem).sources[given.name]))
            raise UnfitDrawError(
                f"{given.name} follows from {sources}, and comes to {value_text(due)}"
            )

    def _amended(self, model: str, fit: Value) -> Value:
        from srmkit.rprint.amended import amended

        wanted = [c.field for c in roles_of(self.problem).cells.values() if c.model == model]
        return amended(fit, self.own_cells[model], wanted)

    def _drawn(self, given: Given, values: Scope, chance: Chance) -> Value:
        match given.source:
            case Grid(first, last, step):
                grid = [self._number(tree, values) for tree in (first, last, step)]
                return _on_grid(grid, lambda count: self._positions(given, count, values, chance))
            case OneOf(options):
                positions = self._positions(given, len(options), values, chance)
                if not given.size:
                    return options[positions]
                if np.ndim(options[0]):
                    raise EvaluationError("options that are vectors cannot have a size")
                drawn = np.array(options)[positions]
                return np.sort(drawn) if given.sorted else drawn
            case Linked(leader, keys, options):
                for key, option in zip(keys, options, strict=True):
                    if np.array_equal(key, evaluate(Name(leader), values)):
                        return option
                raise EvaluationError(
                    f"{leader} must be one of: {', '.join(map(value_text, keys))}"
                )
            case Computed(formula):
                value = self.evaluator.value(formula, values)
                if given.places is None:
                    return value
                return _rounded(value, given.places, given.name in self.on_own_scale)
            case Model() as model:
                return self._fitted(model, values)

    def _number(self, tree: Node, values: Scope) -> float:
        value = as_number(self.evaluator.value(tree, values))
        if value.ndim or not abs(value) < 1e100:
            raise EvaluationError("'from', 'to' and 'by' must be single finite numbers")
        return float(value)

    def _positions(self, given: Given, count: int, values: Scope, chance: Chance) -> Value:
        if not given.size:
            return chance.below(count)
        shape = [
            self.lengths.get(size) or as_count(self.evaluator.value(size, values), "the size")
            for size in given.size
        ]
        wanted = int(np.prod(shape))
        if wanted > MAX_CELLS:
            raise TooMuchWorkError(f"a matrix holds at most {MAX_CELLS:,} entries")
        self.evaluator.charge(wanted // 4)
        if given.distinct:
            positions = chance.distinct_below(count, wanted)
        else:
            positions = [chance.below(count) for _ in range(wanted)]
        return np.array(sorted(positions) if given.sorted else positions, int).reshape(shape)

    def _fitted(self, model: Model, values: Scope) -> Value:
        from srmkit.regression.model import fit_model

        names = {name: name for name in model.columns}
        names |= {name: str(evaluate(tree, values)) for name, tree in model.called.items()}

        def renamed(text: str) -> str:
            return re.sub(r"\b[A-Za-z]\w*\b(?!\s*\()", lambda found: names[found[0]], text)

        filler = Filler(self.problem, values)
        settings = {key: plain(filler.line(line)) for key, line in model.settings.items()}
        columns = {names[name]: evaluate(Name(name), values) for name in model.columns}
        if len({np.shape(column) for column in columns.values()}) > 1 or not all(
            np.ndim(column) == 1 for column in columns.values()
        ):
            raise EvaluationError(f"{', '.join(model.columns)} must be vectors of one length")
        self.evaluator.charge(1000)
        try:
            return fit_model(
                renamed(model.formula),
                {name: c if is_words(c) else as_number(c) for name, c in columns.items()},
                family=settings.get("family"),
                link=settings.get("link"),
                weights=names.get(settings.get("weights", "")),
                data_name=settings.get("data", "data"),
            )
        except SrmkitError as error:
            raise UnfitDrawError(str(error)) from None


def _on_grid(grid: list[float], positions: Callable[[int], Value]) -> Value:
    first, last, step = grid
    if step <= 0 or last < first or (last - first) / step > 1e12:
        raise EvaluationError(f"there is no grid from {first:g} to {last:g} by {step:g}")
    drawn = first + step * positions(int((last - first) / step + 1e-9) + 1)
    places = 11 - int(np.log10(max(abs(first), abs(last), step)))
    return (
        np.round(drawn, places) + 0.0 if np.ndim(drawn) else np.float64(round(drawn, places) + 0.0)
    )


def _rounded(value: Value, places: int, keeps_figures: bool) -> Value:
    value = as_number(value)
    if keeps_figures and 1e-9 < (largest := float(np.max(np.abs(value), initial=0))) < 1e100:
        places = max(places, _OWN_FIGURES - 1 - magnitude(largest))
    return (
        np.round(value * (1 + 1e-13), places) + 0.0
        if value.ndim
        else kernels.rounded(value, places)
    )
