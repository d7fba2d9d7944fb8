"""The `exhibits:` section."""

import re
from collections.abc import Callable

from srmkit.bank import step_layout
from srmkit.bank.exhibits import (
    PICKED,
    Cells,
    Columns,
    DataSet,
    Exhibit,
    ExhibitContent,
    Matrix,
    ModelPrintout,
    Plot,
    PlotLayer,
    TreeSketch,
    Verbatim,
)
from srmkit.bank.fields import Field
from srmkit.bank.read_givens import the_source
from srmkit.bank.scope import Scope
from srmkit.figures.layers import LAYERS
from srmkit.notation.parser import parse_formula
from srmkit.notation.tree import ZERO, Index, Name, Node, names_in

_MOST_COLUMNS = 100
# R would rename a column with any other heading.
_HEADING = re.compile(r"[A-Za-z][A-Za-z0-9_.]*")


def read_exhibit(field: Field, outer: Scope) -> Exhibit:
    scope = outer.fresh()
    reader, options = _READERS[the_source(field, step_layout.EXHIBIT_SOURCES) or "verbatim"]
    field.check_keys([*step_layout.EXHIBIT_SOURCES, *options])
    return Exhibit(reader(field, scope), frozenset(scope.used), field.place)


def _hidden_cells(field: Field, scope: Scope) -> tuple[Node, ...]:
    return tuple(map(scope.formula, field["hide"].items()))


def _columns(field: Field, scope: Scope) -> Columns:
    columns = tuple(
        (scope.line_from(column, heading), scope.formula(column))
        for heading, column in field["table"].entries().items()
    )
    if not columns:
        field["table"].fault("expected columns, as heading: formula")
    return Columns(columns, field["across"].flag(), _hidden_cells(field, scope))


def _data_set(field: Field, scope: Scope) -> DataSet:
    """A column is a given and never a formula, so the steps use just what the file holds."""
    columns = field["data"].entries()
    for heading, column in columns.items():
        if not _HEADING.fullmatch(heading):
            column.fault("a heading starts with a letter, and holds only letters, digits, _ and .")
        if column.text().isidentifier():
            scope.check(column, [column.text()])
        else:
            column.fault("a column of data is the name of a given; work it out under 'given:'")
    if not 0 < len(columns) <= _MOST_COLUMNS:
        field["data"].fault(f"expected columns, at most {_MOST_COLUMNS}, as heading: given")
    return DataSet(tuple((heading, column.text()) for heading, column in columns.items()))


def _matrix(field: Field, scope: Scope) -> Matrix:
    field.check_keys(step_layout.EXHIBIT, "rows", "columns")
    matrix, rows, columns = (
        scope.optional_formula(field[key]) or ZERO for key in ("matrix", "rows", "columns")
    )
    return Matrix(matrix, rows, columns, scope.line(field["corner"]), _hidden_cells(field, scope))


def _cells(field: Field, scope: Scope) -> Cells:
    rows = tuple(tuple(map(scope.line, row.items())) for row in field["cells"].items())
    if len(set(map(len, rows))) != 1 or not rows[0]:
        field["cells"].fault("expected rows of equal length")
    return Cells(rows)


def _printout(field: Field, scope: Scope) -> ModelPrintout:
    model = field["printout"].text()
    scope.check(field["printout"], [model])
    hidden: list[tuple[str, Node | None]] = []
    for cell in field["hide"].items():
        with cell.noting_faults():
            match parse_formula(cell.text()):
                case Name(name):
                    hidden.append((name, None))
                case Index(Name(name), (row,)):
                    scope.check(cell, names_in(row))
                    hidden.append((name, row))
                case _:
                    cell.fault("expected a field, such as sigma or se[2]")
    return ModelPrintout(model, tuple(hidden), tuple(part.text() for part in field["only"].items()))


def _plot(field: Field, scope: Scope) -> Plot:
    captions = scope.line(field["x"]), scope.line(field["y"]), scope.line(field["title"])
    return Plot(_layers(field["plot"], scope), captions, field["diagram"].flag())


def _layers(field: Field, scope: Scope) -> tuple[PlotLayer, ...]:
    layers = []
    for layer in field.items():
        layer.check_keys([*LAYERS, "name"])
        if kind := the_source(layer, dict.fromkeys(LAYERS, "")):
            takes = LAYERS[kind].takes
            values = layer[kind].items() if len(takes) > 1 else [layer[kind]]
            if len(values) != len(takes):
                layer[kind].fault(f"expected [{', '.join(takes)}]; quote a formula with a comma")
            formulas = tuple(map(scope.formula, values))
            layers.append(PlotLayer(kind, formulas, scope.line(layer["name"])))
    return tuple(layers)


def read_marks(field: Field, scope: Scope) -> tuple[PlotLayer, ...]:
    """Layers to add to a plot, or one formula that picks a table's rows or a tree's leaves."""
    if any(isinstance(item.value, dict) for item in field.items()):
        return _layers(field, scope)
    return (PlotLayer(PICKED, (scope.formula(field),), ()),) if field else ()


def _tree(field: Field, scope: Scope) -> TreeSketch:
    if not isinstance(field.value, dict):
        return TreeSketch(scope.line(field))
    field.check_keys(("split", "yes", "no"), "split", "yes", "no")
    branches = _tree(field["yes"], scope), _tree(field["no"], scope)
    return TreeSketch(scope.line(field["split"]), branches)


_READERS: dict[str, tuple[Callable[[Field, Scope], ExhibitContent], tuple[str, ...]]] = {
    "table": (_columns, ("across", "hide")),
    "data": (_data_set, ()),
    "matrix": (_matrix, ("rows", "columns", "corner", "hide")),
    "cells": (_cells, ()),
    "printout": (_printout, ("hide", "only")),
    "verbatim": (lambda field, scope: Verbatim(scope.verbatim(field["verbatim"])), ()),
    "plot": (_plot, ("x", "y", "title", "diagram")),
    "tree": (lambda field, scope: _tree(field["tree"], scope), ()),
}
