"""What a question or a solution is made of, before any output format has touched it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from srmkit.figures.scene import Scene
from srmkit.figures.trees import Branch
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node, chain

_ONE_LINE = 64
_FIGURE = re.compile(r"[-−$]*[0-9.,]+(e[-+]?[0-9]+)?%?|NA|\?|")

Style: TypeAlias = Literal["", "bold", "italic", "code"]


class Words(Struct, frozen=True):
    text: str
    style: Style = ""


Line: TypeAlias = tuple[Words | Node, ...]


class Heading(Struct, frozen=True):
    text: str
    level: int = 1


class Paragraph(Struct, frozen=True):
    line: Line


class DataFile(Paragraph, frozen=True):
    """A CSV file that goes with a question. Where it cannot be attached, its line cites it."""

    name: str
    text: str


class Listing(Struct, frozen=True):
    """Items after their markers, such as "(A)" or "II.". An empty marker is a bullet."""

    items: tuple[tuple[str, Line], ...]
    nested: bool = False  # It belongs to the block before it, as choices do to their prompt.


class Display(Struct, frozen=True):
    """Maths on a line of its own."""

    tree: Node


class Table(Struct, frozen=True):
    header: tuple[Line, ...]
    rows: tuple[tuple[Line, ...], ...]


class Printout(Struct, frozen=True):
    """Software output, whose columns must stay as they are."""

    text: str


class Figure(Struct, frozen=True):
    picture: Scene | Branch


class Working(Struct, frozen=True):
    """`subject = lines[0] = lines[1] ...`, one under another."""

    subject: Node
    lines: tuple[Node, ...]

    def on_one_line(self) -> Node | None:
        """The whole chain as one equation, if a typeset page has room for that."""
        sides = [self.subject, *self.lines]
        return chain("=", sides) if sum(len(to_text(side)) for side in sides) <= _ONE_LINE else None


class WorkingRow(Struct, frozen=True):
    label: Line
    arithmetic: Node | None
    value: Node


class WorkingTable(Struct, frozen=True):
    """The arithmetic of a vector, with a row for each entry."""

    rows: tuple[WorkingRow, ...]


Block: TypeAlias = (
    Heading | Paragraph | Listing | Display | Table | Printout | Figure | Working | WorkingTable
)
Blocks: TypeAlias = tuple[Block, ...]


class Targets(Struct, frozen=True):
    """For each of a part's choices, the plot's point or the table's row that stands for it."""

    exhibit: Figure | Table
    points: tuple[tuple[float, float], ...] = ()
    rows: tuple[int, ...] = ()


def words(text: str, style: Style = "") -> Line:
    return (Words(text, style),)


def paragraph(text: str, style: Style = "") -> Paragraph:
    return Paragraph(words(text, style))


def data_file(name: str, text: str) -> DataFile:
    header, *rows = text.splitlines()
    columns = listed([words(column, "code") for column in header.split(",")])
    size = Words(f" has {len(rows):,} rows of ")
    return DataFile(
        (Words("The file "), Words(name, "code"), size, *columns, Words(".")), name, text
    )


def files_in(blocks: Iterable[Block]) -> list[DataFile]:
    return [block for block in blocks if isinstance(block, DataFile)]


def joined(lines: Iterable[Line], between: str) -> Line:
    return tuple(span for line in lines if line for span in (Words(between), *line))[1:]


def listed(lines: Sequence[Line]) -> Line:
    """P, Q and R."""
    return joined((joined(lines[:-1], ", "), *lines[-1:]), " and ")


def lines_in(blocks: Iterable[Block]) -> Iterator[Line]:
    """All the words and maths that a reader meets, in order."""
    for block in blocks:
        match block:
            case Heading(text) | Printout(text):
                yield words(text)
            case Paragraph(line):
                yield line
            case Listing(items):
                yield from (line for _, line in items)
            case Display(tree):
                yield (tree,)
            case Table(header, rows):
                yield from (cell for row in (header, *rows) for cell in row)
            case Figure(Scene() as scene):
                yield from map(words, (scene.x_label, scene.y_label, scene.title))
            case Figure(Branch() as tree):
                yield from map(words, tree.outline())
            case Working(subject, lines):
                yield from ((side,) for side in (subject, *lines))
            case WorkingTable(table_rows):
                for row in table_rows:
                    yield from (row.label, *((n,) for n in (row.arithmetic, row.value) if n))


def table_of(header: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    return Table(tuple(map(words, header)), tuple(tuple(map(words, row)) for row in rows))


def plain(line: Line) -> str:
    return "".join(span.text if isinstance(span, Words) else to_text(span) for span in line)


def is_figure_column(table: Table, column: int) -> bool:
    """Whether a column holds numbers, which line up on the right."""
    return all(_FIGURE.fullmatch(plain(row[column])) for row in table.rows)
