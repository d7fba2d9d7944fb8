"""The rows and variables that a model uses, checked and ready to fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import (
    LOGICAL,
    Columns,
    Factor,
    Floats,
    Indices,
    Mask,
    Value,
    as_factor,
    is_missing,
    is_text,
)
from srmkit.regression.design import design_matrix
from srmkit.regression.formula import Formula
from srmkit.regression.gaps import Gaps, find_gaps, how_many_in_all
from srmkit.regression.syntax import Call, Name, Node, deparse, names_in
from srmkit.regression.variables import TermEvaluator, put_first

Levels = Mapping[str, Sequence[str]]


@dataclass(frozen=True, eq=False)
class Frame:
    """Every array covers the complete rows only. `rows` gives their places in the data, from 0."""

    formula: Formula
    rows: Indices
    gaps: Gaps
    response: Value
    values: Mapping[int, Value]
    names: tuple[str, ...]
    matrix: Floats
    weights: Floats
    offset: Floats
    offset_nodes: tuple[Node, ...]
    group: Factor | None
    learned: Mapping[Node, Any]

    @property
    def total_rows(self) -> int:
        return len(self.gaps.incomplete)

    @property
    def factors(self) -> dict[str, Factor]:
        """The categorical predictors, by the name that they have in the formula."""
        return {
            self.formula.labels[index]: value
            for index, value in self.values.items()
            if isinstance(value, Factor)
        }

    @property
    def dropped_note(self) -> str:
        """Why rows were dropped, or "" if none was."""
        places = (index for index, value in self.values.items() if isinstance(value, Factor))
        return self.gaps.note([self.formula.variables[index] for index in places])

    def refuse(self, faulty: Mask, values: Floats, rule: str) -> None:
        """Raises an error that names the first row to break the rule, if any does."""
        if faulty.any():
            first = int(faulty.argmax())
            raise SrmkitError(
                f"{rule}, but data row {self.rows[first] + 1} has {values[first]:g}"
                + how_many_in_all(faulty)
            )

    def new_rows(self, columns: Columns) -> tuple[Floats, Floats]:
        """The design matrix and offset for other data. The offset is NaN in an incomplete row."""
        evaluator = TermEvaluator(columns, self.learned)
        count = _row_count(evaluator)
        values = {index: self._like_fitted(index, evaluator, count) for index in self.values}
        amounts = _amounts(self.offset_nodes, evaluator, count)
        found = {self.formula.variables[index]: value for index, value in values.items()}
        offset = sum((amounts[node] for node in self.offset_nodes), np.zeros(count))
        offset[find_gaps({**found, **amounts}, evaluator, count).incomplete] = np.nan
        return design_matrix(self.formula, values, count)[1], offset

    def _like_fitted(self, index: int, evaluator: TermEvaluator, count: int) -> Value:
        node, fitted = self.formula.variables[index], self.values[index]
        if not isinstance(fitted, Factor):
            value = evaluator.numbers(node) if fitted.ndim == 1 else evaluator.variable(node)
            return _for_each_row(node, np.asarray(value), count)
        factor = evaluator.factor(node).without_unused_levels()
        for level in factor.levels:
            if level not in fitted.levels:
                raise SrmkitError(
                    f"'{deparse(node)}' has the level '{level}', which the fitted data did not have"
                    + did_you_mean(level, fitted.levels)
                )
        return factor.with_levels(fitted.levels)


def build_frame(
    formula: Formula,
    columns: Columns,
    weights: Node | None,
    offset: Node | None,
    levels: Levels,
    learned: Mapping[Node, Any],
) -> Frame:
    """Evaluates the variables and drops each row that lacks one of them."""
    evaluator = TermEvaluator(columns, learned)
    offset_nodes = formula.offsets + ((offset,) if offset else ())
    predictors = [formula.variables[index] for index in formula.used]
    count = _row_count(evaluator, names_in(formula.response))
    found = _variables(formula, evaluator, levels, count)
    amounts = _amounts(offset_nodes + ((weights,) if weights else ()), evaluator, count)
    group = evaluator.factor(formula.group) if formula.group else None
    grouping = {formula.group: group} if formula.group and group is not None else {}
    gaps = _gaps({**grouping, **found, **amounts}, evaluator, count)
    rows = np.flatnonzero(~gaps.incomplete)
    kept = {node: _take(found[node], rows) for node in [formula.response, *predictors]}
    for node in predictors:
        _require_two_levels(node, kept[node])
    values = {index: kept[formula.variables[index]] for index in formula.used}
    names, matrix = design_matrix(formula, values, len(rows))
    frame = Frame(
        formula=formula,
        rows=rows,
        gaps=gaps,
        response=kept[formula.response],
        values=values,
        names=names,
        matrix=matrix,
        weights=amounts[weights][rows] if weights else np.ones(len(rows)),
        offset=sum((amounts[node][rows] for node in offset_nodes), np.zeros(len(rows))),
        offset_nodes=offset_nodes,
        group=None if group is None else group.take(rows).without_unused_levels(),
        learned=evaluator.learned,
    )
    frame.refuse(frame.weights < 0, frame.weights, "weights cannot be negative")
    return frame


def _row_count(evaluator: TermEvaluator, needed: Sequence[str] = ()) -> int:
    """Measures a needed column if it can, since reading any other costs time and may fail."""
    for name in [*needed, *evaluator.columns]:
        if name in evaluator.columns:
            return len(evaluator.lenient_value(Name(name)))
    raise SrmkitError("the data have no columns")


def _variables(
    formula: Formula, evaluator: TermEvaluator, levels: Levels, count: int
) -> dict[Node, Value]:
    used = [formula.response, *(formula.variables[index] for index in formula.used)]
    orders = _level_orders(used, levels)
    found: dict[Node, Value] = {}
    for node in dict.fromkeys([*used, *formula.variables]):
        if node in orders:
            found[node] = put_first(evaluator.factor(node), orders[node], deparse(node))
        elif node in used or not isinstance(node, Name):
            found[node] = evaluator.variable(node)
        else:
            found[node] = evaluator.lenient_value(node)
    for node, value in found.items():
        _require_rows(node, value, count)
        if node in used and is_text(value):
            found[node] = as_factor(value)
    return found


def _level_orders(nodes: list[Node], levels: Levels) -> dict[Node, Sequence[str]]:
    """An order may be given under the column's name or the term's, cyl or factor(cyl)."""
    orders = {}
    for key, order in levels.items():
        matches = [node for node in nodes if key in _spellings(node)]
        if not matches:
            hint = did_you_mean(key, [name for node in nodes for name in _spellings(node)])
            raise SrmkitError(f"levels are given for '{key}', not a factor in the formula{hint}")
        wrapped = [node for node in matches if isinstance(node, Call)]
        orders.update(dict.fromkeys(wrapped or matches, order))
    return orders


def _spellings(node: Node) -> list[str]:
    column = _column_of(node)
    return [column.name, deparse(node)] if isinstance(column, Name) else [deparse(node)]


def _column_of(node: Node) -> Node:
    """What a term only makes a factor of, or else the term itself."""
    match node:
        case Call("factor" | "as.factor" | "C", (inner, *_)):
            return _column_of(inner)
    return node


def _require_rows(node: Node, value: Value, count: int) -> None:
    if len(value) != count:
        raise SrmkitError(f"'{deparse(node)}' does not have one value for each of the {count} rows")


def _for_each_row(node: Node, values: Floats, count: int) -> Floats:
    if values.shape == (1,):
        return np.full(count, values[0])
    _require_rows(node, values, count)
    return values


def _amounts(nodes: Sequence[Node], evaluator: TermEvaluator, count: int) -> dict[Node, Floats]:
    return {node: _for_each_row(node, evaluator.numbers(node), count) for node in nodes}


def _gaps(found: Mapping[Node, Value], evaluator: TermEvaluator, count: int) -> Gaps:
    if count == 0:
        raise SrmkitError("too few rows: the data have none")
    for node, value in found.items():
        _require_rows(node, value, count)
    gaps = find_gaps(found, evaluator, count)
    if gaps.incomplete.all():
        for node in (node for node, value in found.items() if is_missing(value).all()):
            raise SrmkitError(f"'{deparse(node)}' is missing in every row")
        raise SrmkitError("too few rows: every row lacks a value that the model needs")
    return gaps


def _take(value: Value, rows: Indices) -> Value:
    if not isinstance(value, Factor):
        return value[rows]
    taken = value.take(rows)
    return taken if value.levels == LOGICAL else taken.without_unused_levels()


def _require_two_levels(node: Node, value: Value) -> None:
    if isinstance(value, Factor) and len(value.levels) < 2:
        raise SrmkitError(
            f"'{deparse(node)}' is '{value.levels[0]}' in every row used, so its effect cannot "
            "be estimated; take it out of the formula"
        )
