"""The design matrix, with R's column names and contrasts."""

from collections.abc import Mapping
from itertools import product
from math import prod

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Column, Factor, Floats, Value
from srmkit.regression.formula import Formula
from srmkit.regression.signatures import bind
from srmkit.regression.syntax import Call, Name, Node, deparse

INTERCEPT = "(Intercept)"
_MOST_CELLS = 400_000_000
_MOST_COLUMNS = 5000

# For each term, its variables in order, each with whether its base level is left out.
Coding = list[list[tuple[int, bool]]]


def design_matrix(
    formula: Formula, values: Mapping[int, Value], rows: int
) -> tuple[tuple[str, ...], Floats]:
    """The names and the matrix. `values` holds the variables by their position in the formula."""
    coding = _coding(formula, values)
    widths = [prod(_width(values[index], drop) for index, drop in term) for term in coding]
    width = formula.intercept + sum(widths)
    if width > _MOST_COLUMNS or width * rows > _MOST_CELLS:
        raise SrmkitError(
            f"the model has {width:,} coefficients for {rows:,} rows, which is too large to fit"
            + widest_factor_hint(formula, values)
        )
    matrix = np.ones((rows, width), order="F")
    names = [INTERCEPT] if formula.intercept else []
    for term in coding:
        parts = [_columns(formula.variables[index], values[index], drop) for index, drop in term]
        # R lets the first variable of an interaction vary fastest.
        for combination in product(*reversed(parts)):
            for _, column in combination:
                matrix[:, len(names)] *= column
            names.append(":".join(name for name, _ in reversed(combination)))
    return tuple(names), matrix


def widest_factor_hint(formula: Formula, values: Mapping[int, Value]) -> str:
    """The tail of a message about too many coefficients, which a column of names often causes."""
    sizes = [
        (len(value.levels), formula.labels[index])
        for index, value in values.items()
        if isinstance(value, Factor)
    ]
    return "; '{1}' has {0:,} levels".format(*max(sizes)) if sizes else ""


def _coding(formula: Formula, values: Mapping[int, Value]) -> Coding:
    """A factor loses its base level when an earlier term covers the rest of its term."""
    coding: Coding = []
    needs_constant = not formula.intercept
    for position, term in enumerate(formula.terms):
        coding.append([])
        for index in sorted(term):
            rest = term - {index}
            drop = not rest or any(rest <= earlier for earlier in formula.terms[:position])
            if needs_constant and isinstance(values[index], Factor):
                # With no intercept, the first factor keeps every level and stands in for it.
                drop = needs_constant = False
            coding[-1].append((index, drop))
    return coding


def _width(value: Value, drop_base: bool) -> int:
    if isinstance(value, Factor):
        return len(value.levels) - drop_base
    return 1 if value.ndim == 1 else int(value.shape[1])


def _columns(node: Node, value: Value, drop_base: bool) -> list[tuple[str, Column]]:
    label = deparse(node)
    if isinstance(value, Factor):
        columns = [value.codes == code for code in range(len(value.levels))]
        if not (_sums_to_zero(node) and drop_base):
            names = [label + level for level in value.levels]
            return list(zip(names, columns, strict=True))[drop_base:]
        value = np.column_stack(columns[:-1]) - 1.0 * columns[-1][:, None]
    elif value.ndim == 1 or value.shape[1] == 1:
        return [(label, value.ravel())]
    suffixes = _column_names(node) or map(str, range(1, value.shape[1] + 1))
    return [(label + suffix, column) for suffix, column in zip(suffixes, value.T, strict=True)]


def _sums_to_zero(node: Node) -> bool:
    """Whether a factor asks for sum contrasts in place of the usual treatment contrasts."""
    if not isinstance(node, Call) or node.function != "C":
        return False
    kind = deparse(bind(node)["contr"]).strip('"').removeprefix("contr.")
    if kind not in ("sum", "treatment"):
        raise SrmkitError(f"'{deparse(node)}' can ask for contr.sum or contr.treatment only")
    return kind == "sum"


def _column_names(node: Node) -> list[str]:
    """cbind() names a column by its keyword or its variable, and leaves any other unnamed."""
    if not isinstance(node, Call) or node.function != "cbind":
        return []
    names = [
        keyword or (argument.name if isinstance(argument, Name) else "")
        for keyword, argument in zip(node.keywords, node.arguments, strict=True)
    ]
    return names if any(names) else []
