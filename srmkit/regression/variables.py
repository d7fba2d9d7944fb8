"""Evaluates a formula's variables on the columns, through a closed list of functions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import (
    LOGICAL,
    MISSING_CODE,
    Column,
    Columns,
    Factor,
    Floats,
    FromFile,
    Mask,
    Value,
    as_factor,
    is_missing,
    is_text,
    number_label,
)
from srmkit.regression.settings import LIST_FUNCTIONS, Settings
from srmkit.regression.signatures import ARITHMETIC, ELEMENTWISE, STATISTICS, bind, function_name
from srmkit.regression.syntax import COMPARISONS, Call, Literal, Name, Node, Operation, deparse
from srmkit.regression.transforms import Learner, Transform

_CONSTANTS = {"TRUE": 1.0, "T": 1.0, "FALSE": 0.0, "F": 0.0, "pi": np.pi, "Inf": np.inf}
_TRUE, _FALSE = (Name("TRUE"), Name("T")), (Name("FALSE"), Name("F"))
_TESTS: dict[str, np.ufunc] = {
    "==": np.equal, "!=": np.not_equal, "<": np.less, "<=": np.less_equal,
    ">": np.greater, ">=": np.greater_equal, "&": np.logical_and, "|": np.logical_or,
}  # fmt: skip


class TermEvaluator:
    """Turns expressions into values. A logical value is a factor with the levels FALSE and TRUE.

    `learned` keeps what mean(), poly(), cut() and the like take from the fitted data, so that new
    rows are transformed in the same way. `voids` marks the rows in which 0/0 or cut() had
    data and rightly gave no value.
    """

    def __init__(
        self,
        columns: Columns,
        learned: Mapping[Node, Any] | None = None,
    ) -> None:
        self.columns = columns
        self.learned = dict(learned or {})
        self.voids: dict[Node, Mask] = {}
        self._settings = Settings(self.numbers, self.learned)

    def value(self, node: Node) -> Value:
        value = self.variable(node)
        if not isinstance(value, Factor) and value.ndim != 1:
            raise SrmkitError(f"'{deparse(node)}' has several columns, where one belongs")
        return value

    def variable(self, node: Node) -> Value:
        """Like value(), for a whole term or response, which alone may have several columns."""
        match node:
            case Literal(constant):
                return np.array([constant])
            case Name(name):
                return self._column(name)
            case Operation():
                return self._operation(node)
            case Call():
                return self._call(node)

    def numbers(self, node: Node) -> Floats:
        return _as_numbers(self.value(node), node)

    def factor(self, node: Node) -> Factor:
        """The value as categories, even where it mixes numbers and words."""
        if isinstance(node, Operation) and node.operator == ":":
            left, right = (self.factor(operand).labels() for operand in node.operands)
            joined = np.strings.add(np.strings.add(left, ":"), right)
            return as_factor(np.where(is_missing(left) | is_missing(right), "", joined))
        return as_factor(self.lenient_value(node))

    def lenient_value(self, node: Node) -> Value:
        """Like value(), but a column that mixes numbers and words is taken as text."""
        try:
            return self.value(node)
        except SrmkitError:
            columns = self.columns
            if isinstance(node, Name) and node.name in columns and isinstance(columns, FromFile):
                return columns.labels(node.name)
            raise

    def _column(self, name: str) -> Value:
        if name in self.columns:
            column = np.asarray(self.columns[name])
            if column.dtype.kind == "b":
                return Factor(LOGICAL, column.astype(np.intp))
            if column.dtype.kind in "fiu":
                return column.astype(float, copy=False)
            return _text_or_logical(column.astype(str, copy=False))
        if name in _CONSTANTS:
            return np.array([_CONSTANTS[name]])
        known = [deparse(Name(column)) for column in self.columns]
        hint = did_you_mean(name, known) or f"; the columns are {', '.join(known[:30])}"
        raise SrmkitError(f"there is no column '{name}'{hint}")

    def _operation(self, node: Operation) -> Value:
        match node.operator, node.operands:
            case "(" | "+", (operand,):
                return self.value(operand)
            case "-", (operand,):
                return -self.numbers(operand)
            case "!", (operand,):
                numbers = self.numbers(operand)
                return _logical(numbers == 0, is_missing(numbers))
            case "%in%", (left, right):
                factor, wanted = self.factor(left), self._listed(right)
                return _logical(np.isin(factor.labels(), wanted), np.array(False))
            case operator, (left, right) if operator in ARITHMETIC:
                first, second = self.numbers(left), self.numbers(right)
                if operator == "/":
                    self.voids[node] = (first == 0) & (second == 0)
                return np.asarray(ARITHMETIC[operator](first, second))
            case operator, (left, right) if operator in _TESTS:
                return self._test(operator, left, right)
        raise SrmkitError(f"'{node.operator}' has no meaning in '{deparse(node)}'")

    def _test(self, operator: str, left: Node, right: Node) -> Factor:
        values = self.value(left), self.value(right)
        if operator in COMPARISONS and any(map(is_text, values)):
            first, second = (as_factor(value).labels() for value in values)
        else:
            first, second = map(_as_numbers, values, (left, right))
        unknown = is_missing(first) | is_missing(second)
        if operator == "&":
            unknown &= (first != 0) & (second != 0)
        if operator == "|":
            unknown &= (np.nan_to_num(first) == 0) & (np.nan_to_num(second) == 0)
        return _logical(_TESTS[operator](first, second), unknown)

    def _listed(self, node: Node) -> list[str]:
        """The levels that a list of words or numbers names."""
        match node:
            case Call("c", items):
                return [level for item in items for level in self._listed(item)]
            case Call("seq") | Operation(":"):
                return [number_label(number) for number in self._settings.numbers(node)]
            case Operation("(", (inner,)):
                return self._listed(inner)
        return list(self.factor(node).levels)

    def _call(self, node: Call) -> Value:
        name = function_name(node)
        if name in LIST_FUNCTIONS:
            return np.array([self._settings.number(node)])
        if name == "cbind" and node.arguments:
            return np.column_stack(np.broadcast_arrays(*map(self.numbers, node.arguments)))
        given = bind(node)
        x = given.get("x", node)
        if name in ELEMENTWISE:
            return np.asarray(ELEMENTWISE[name](*map(self.numbers, given.values())))
        if name in STATISTICS:
            return np.array([self._statistic(name, x)])
        match name:
            case "I":
                return self.value(x)
            case "log":
                divisor = np.log(self.numbers(given["base"])) if "base" in given else 1.0
                return np.asarray(np.log(self.numbers(x)) / divisor)
            case "scale":
                return self._scaled(node, **given)
            case "ifelse":
                return self._choose(**given)
            case "is.na":
                return _logical(is_missing(self.lenient_value(x)), np.array(False))
            case "poly":
                return self._transformed(node, x, Learner.polynomial)
            case "bs" | "ns":
                return self._transformed(node, x, Learner.spline)
            case "cut":
                return self._banded(node, x, given.get("labels"))
            case "relevel":
                return self._releveled(node, **given)
            case "C":
                return self.factor(x)
        return self._categories(node, **given)

    def _statistic(self, name: str, node: Node) -> float:
        key = Call(name, (node,), (None,))
        if key not in self.learned:
            values = self.numbers(node)
            present = values[~is_missing(values)]
            self.learned[key] = STATISTICS[name](present) if len(present) > 1 else np.nan
        return float(self.learned[key])

    def _scaled(
        self, call: Call, x: Node, center: Node | None = None, scale: Node | None = None
    ) -> Floats:
        values = self.numbers(x)
        values = values - self._scale_setting(center, lambda: self._statistic("mean", x), 0)
        if call not in self.learned:
            present = values[~is_missing(values)]
            self.learned[call] = np.sqrt(present @ present / np.float64(len(present) - 1))
        return values / self._scale_setting(scale, lambda: self.learned[call], 1)

    def _scale_setting(self, node: Node | None, usual: Callable[[], float], off: float) -> float:
        """scale() takes TRUE for the usual amount, FALSE for none, or the amount itself."""
        if node is None or node in _TRUE:
            return usual()
        return off if node in _FALSE else self._settings.number(node)

    def _choose(self, test: Node, yes: Node, no: Node) -> Column:
        condition = self.numbers(test)
        values = self.value(yes), self.value(no)
        if any(map(is_text, values)):
            chosen = np.where(condition, *(as_factor(value).labels() for value in values))
            return np.where(np.isnan(condition), "", chosen)
        chosen = np.where(condition, *map(_as_numbers, values, (yes, no)))
        return np.where(np.isnan(condition), np.nan, chosen)

    def _transformed(self, call: Call, x: Node, learn: Callable[[Learner], Transform]) -> Value:
        values = self.numbers(x)
        if call not in self.learned:
            self.learned[call] = learn(Learner(call, values[np.isfinite(values)], self._settings))
        transform: Transform = self.learned[call]
        found = transform.at(values)
        if isinstance(found, Factor):
            self.voids[call] = is_missing(found) & ~is_missing(values)
        return found

    def _banded(self, call: Call, x: Node, labels: Node | None) -> Value:
        names = () if labels is None or labels in _FALSE else tuple(self._listed(labels))
        bands = as_factor(self._transformed(call, x, lambda learner: learner.bands(names)))
        return np.where(is_missing(bands), np.nan, bands.codes + 1) if labels in _FALSE else bands

    def _categories(
        self, call: Call, x: Node, levels: Node | None = None, labels: Node | None = None
    ) -> Factor:
        factor = self.factor(x)
        if levels is not None:
            factor = factor.with_levels(list(dict.fromkeys(self._listed(levels))))
        if labels is None:
            return factor
        # Labels go by position, which new rows with fewer levels would shift.
        fitted, names = self.learned.setdefault(call, factor.levels), tuple(self._listed(labels))
        if len(names) != len(fitted):
            raise SrmkitError(f"'{deparse(call)}' needs one label for each of {len(fitted)} levels")
        return Factor(names, factor.with_levels(fitted).codes).with_equal_levels_merged()

    def _releveled(self, call: Call, x: Node, ref: Node) -> Factor:
        factor = self.factor(x)
        # New rows need not contain the base level; the fitted data must.
        if call in self.learned:
            return factor
        self.learned[call] = None
        match ref:
            # To R a bare number is a position, even where the levels are numbers.
            case Literal(float(place)) if place in range(1, len(factor.levels) + 1):
                return put_first(factor, [factor.levels[int(place) - 1]], deparse(x))
        return put_first(factor, self._listed(ref), deparse(x))


def put_first(factor: Factor, first: Sequence[str], label: str) -> Factor:
    """Reorders the levels so that these lead, and the rest keep their order."""
    for level in first:
        if level not in factor.levels:
            hint = did_you_mean(level, factor.levels)
            hint = hint or f"; its levels are {', '.join(factor.levels[:30])}"
            raise SrmkitError(f"'{label}' has no level '{level}'{hint}")
    return factor.with_levels(list(dict.fromkeys([*first, *factor.levels])))


def _as_numbers(value: Value, node: Node) -> Floats:
    if is_text(value):
        raise SrmkitError(f"'{deparse(node)}' holds text or categories, where numbers belong")
    return np.where(is_missing(value), np.nan, value.codes) if isinstance(value, Factor) else value


def _logical(truth: Column, unknown: Column) -> Factor:
    return Factor(LOGICAL, np.where(unknown, MISSING_CODE, truth.astype(np.intp)))


def _text_or_logical(column: Column) -> Value:
    if np.isin(column[:5], [*LOGICAL, ""]).all() and np.isin(column, [*LOGICAL, ""]).all():
        return _logical(column == "TRUE", column == "")
    return column
