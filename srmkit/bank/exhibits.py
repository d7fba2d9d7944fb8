"""A problem's tables, printouts, plots and trees, as its file describes them."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct

from srmkit.bank.yaml_file import Place
from srmkit.document import Line
from srmkit.notation.tree import Node

# The kind of a mark that picks rows or leaves, where the other kinds are layers of a plot.
PICKED = "picked"


class Columns(Struct, frozen=True):
    columns: tuple[tuple[Line, Node], ...]
    across: bool
    hide: tuple[Node, ...]


class DataSet(Struct, frozen=True):
    """Givens that the student gets in a file. Each column is a heading and a given's name."""

    columns: tuple[tuple[str, str], ...]


class Matrix(Struct, frozen=True):
    matrix: Node
    row_labels: Node
    column_labels: Node
    corner: Line
    hide: tuple[Node, ...]


class Cells(Struct, frozen=True):
    rows: tuple[tuple[Line, ...], ...]


class ModelPrintout(Struct, frozen=True):
    model: str
    hide: tuple[tuple[str, Node | None], ...]
    only: tuple[str, ...]


class Verbatim(Struct, frozen=True):
    line: Line


class PlotLayer(Struct, frozen=True):
    kind: str
    values: tuple[Node, ...]
    name: Line


class Plot(Struct, frozen=True):
    layers: tuple[PlotLayer, ...]
    captions: tuple[Line, Line, Line]  # x, y, title
    is_diagram: bool = False


class TreeSketch(Struct, frozen=True):
    text: Line
    branches: tuple[TreeSketch, ...] = ()


ExhibitContent: TypeAlias = (
    Columns | DataSet | Matrix | Cells | ModelPrintout | Verbatim | Plot | TreeSketch
)


class Exhibit(Struct, frozen=True):
    content: ExhibitContent
    needs: frozenset[str]
    place: Place
