"""Evaluates a formula's variables on the columns, through a closed list of functions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import (
    MISSING_CODE,
    Column,
    Columns,
    Factor,
    Floats,
    HasLabels,
    Value,
    as_factor,
    is_missing,
)
from srmkit.regression.polynomials import OrthogonalPolynomials
from srmkit.regression.syntax import COMPARISONS, Call, Literal, Name, Node, Operation, deparse

LOGICAL = ("FALSE", "TRUE")
_CONSTANTS = {"TRUE": 1.0, "T": 1.0, "FALSE": 0.0, "F": 0.0, "pi": np.pi}
_ARITHMETIC: dict[str, np.ufunc] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power,
    "%%": np.mod, "%/%": np.floor_divide,
}  # fmt: skip
_TESTS: dict[str, np.ufunc] = {
    "==": np.equal, "!=": np.not_equal, "<": np.less, "<=": np.less_equal,
    ">": np.greater, ">=": np.greater_equal, "&": np.logical_and, "|": np.logical_or,
}  # fmt: skip
_ELEMENTWISE: dict[str, np.ufunc] = {
    "log2": np.log2, "log10": np.log10, "log1p": np.log1p, "exp": np.exp, "sqrt": np.sqrt,
    "abs": np.abs, "sin": np.sin, "cos": np.cos, "floor": np.floor, "ceiling": np.ceil,
    "pmin": np.minimum, "pmax": np.maximum, "as.numeric": np.positive,
}  # fmt: skip
_STATISTICS: dict[str, Callable[[Floats], Any]] = {
    "mean": np.mean, "median": np.median, "min": np.min, "max": np.max, "sum": np.sum,
    "sd": lambda values: np.std(values, ddof=1),
}  # fmt: skip
# Each function's parameters in R's order; those ending in ? may be left out.
_PARAMETERS = {
    **dict.fromkeys([*_ELEMENTWISE, *_STATISTICS, "I", "as.factor", "scale"], ("x",)),
    **dict.fromkeys(["pmin", "pmax", "cbind"], ("x", "y")),
    "log": ("x", "base?"),
    "factor": ("x", "levels?"),
    "relevel": ("x", "ref"),
    "poly": ("x", "degree", "raw?"),
    "ifelse": ("test", "yes", "no"),
}


class TermEvaluator:
    """Turns expressions into values. A logical value is a factor with the levels FALSE and TRUE.

    `learned` keeps what mean(), scale() and poly() take from the fitted data, so that new rows
    are transformed in the same way.
    """

    def __init__(
        self,
        columns: Columns,
        learned: Mapping[Node, Any] | None = None,
    ) -> None:
        self.columns = columns
        self.learned = dict(learned or {})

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
            if isinstance(node, Name) and node.name in columns and isinstance(columns, HasLabels):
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
            case operator, (left, right) if operator in _ARITHMETIC:
                return np.asarray(_ARITHMETIC[operator](self.numbers(left), self.numbers(right)))
            case operator, (left, right) if operator in _TESTS:
                return self._test(operator, left, right)
        raise SrmkitError(f"'{node.operator}' has no meaning in '{deparse(node)}'")

    def _test(self, operator: str, left: Node, right: Node) -> Factor:
        values = self.value(left), self.value(right)
        if operator in COMPARISONS and any(map(_is_text, values)):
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
        items = node.arguments if isinstance(node, Call) and node.function == "c" else (node,)
        return [level for item in items for level in self.factor(item).levels]

    def _call(self, node: Call) -> Value:
        name, given = node.function, _bind(node)
        if name in _ELEMENTWISE:
            return np.asarray(_ELEMENTWISE[name](*map(self.numbers, given.values())))
        if name in _STATISTICS:
            return np.array([self._statistic(name, given["x"])])
        match name:
            case "I":
                return self.value(given["x"])
            case "log":
                divisor = np.log(self.numbers(given["base"])) if "base" in given else 1.0
                return np.asarray(np.log(self.numbers(given["x"])) / divisor)
            case "scale":
                centred = self.numbers(given["x"]) - self._statistic("mean", given["x"])
                return centred / self._statistic("sd", given["x"])
            case "cbind":
                return np.column_stack(np.broadcast_arrays(*map(self.numbers, given.values())))
            case "ifelse":
                return self._choose(**given)
            case "poly":
                return self._polynomial(node, **given)
        return self._categories(**given)

    def _statistic(self, name: str, node: Node) -> float:
        key = Call(name, (node,), (None,))
        if key not in self.learned:
            values = self.numbers(node)
            present = values[~is_missing(values)]
            self.learned[key] = _STATISTICS[name](present) if len(present) > 1 else np.nan
        return float(self.learned[key])

    def _choose(self, test: Node, yes: Node, no: Node) -> Column:
        condition = self.numbers(test)
        values = self.value(yes), self.value(no)
        if any(map(_is_text, values)):
            chosen = np.where(condition, *(as_factor(value).labels() for value in values))
            return np.where(np.isnan(condition), "", chosen)
        chosen = np.where(condition, *map(_as_numbers, values, (yes, no)))
        return np.where(np.isnan(condition), np.nan, chosen)

    def _polynomial(self, call: Call, x: Node, degree: Node, raw: Node | None = None) -> Floats:
        values, order = self.numbers(x), self.numbers(degree)
        if order.shape != (1,) or order[0] not in range(1, 26):
            raise SrmkitError(f"'{deparse(call)}' needs a degree from 1 to 25")
        if raw is not None and self.numbers(raw).all():
            return np.asarray(values[:, None] ** np.arange(1, order[0] + 1))
        if call not in self.learned:
            self.learned[call] = OrthogonalPolynomials.over(values, int(order[0]))
        basis: OrthogonalPolynomials = self.learned[call]
        return basis.at(values)

    def _categories(self, x: Node, levels: Node | None = None, ref: Node | None = None) -> Factor:
        factor = self.factor(x)
        if levels is not None:
            return factor.with_levels(list(dict.fromkeys(self._listed(levels))))
        key = Call("relevel", (x, ref or x), ())
        # New rows need not contain the base level; the fitted data must.
        if ref is not None and key not in self.learned:
            self.learned[key] = None
            return put_first(factor, self._listed(ref), deparse(x))
        return factor


def put_first(factor: Factor, first: Sequence[str], label: str) -> Factor:
    """Reorders the levels so that these lead, and the rest keep their order."""
    for level in first:
        if level not in factor.levels:
            hint = did_you_mean(level, factor.levels)
            hint = hint or f"; its levels are {', '.join(factor.levels[:30])}"
            raise SrmkitError(f"'{label}' has no level '{level}'{hint}")
    return factor.with_levels(list(dict.fromkeys([*first, *factor.levels])))


def _is_text(value: Value) -> bool:
    return value.levels != LOGICAL if isinstance(value, Factor) else value.dtype.kind == "U"


def _as_numbers(value: Value, node: Node) -> Floats:
    if _is_text(value):
        raise SrmkitError(f"'{deparse(node)}' holds text or categories, where numbers belong")
    return np.where(is_missing(value), np.nan, value.codes) if isinstance(value, Factor) else value


def _logical(truth: Column, unknown: Column) -> Factor:
    return Factor(LOGICAL, np.where(unknown, MISSING_CODE, truth.astype(np.intp)))


def _text_or_logical(column: Column) -> Value:
    if np.isin(column[:5], [*LOGICAL, ""]).all() and np.isin(column, [*LOGICAL, ""]).all():
        return _logical(column == "TRUE", column == "")
    return column


def _bind(call: Call) -> dict[str, Node]:
    """Matches arguments to parameters, by name first and then by position."""
    if call.function == "offset":
        raise SrmkitError("offset() takes one expression, and is added to the formula as a term")
    if call.function not in _PARAMETERS:
        hint = did_you_mean(call.function, _PARAMETERS)
        hint = "; the natural logarithm is log()" if call.function == "ln" else hint
        hint = hint or f"; it can use {', '.join(sorted(_PARAMETERS))}"
        raise SrmkitError(f"a formula cannot use the function '{call.function}'{hint}")
    declared = _PARAMETERS[call.function]
    names = [name.rstrip("?") for name in declared]
    keywords = (None,) * len(call.keywords) if call.function == "cbind" else call.keywords
    unnamed = (name for name in names if name not in keywords)
    given = {
        keyword or next(unnamed, "?"): argument
        for keyword, argument in zip(keywords, call.arguments, strict=True)
    }
    if not set(declared) & set(names) <= set(given) <= set(names):
        raise SrmkitError(f"'{deparse(call)}' should read {call.function}({', '.join(names)})")
    return given
