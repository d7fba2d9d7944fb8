"""Blocks -> lines of text that fit a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence

from srmkit.document import (
    Block,
    Display,
    Figure,
    Heading,
    Line,
    Listing,
    Paragraph,
    Printout,
    Table,
    Words,
    Working,
    WorkingTable,
    is_figure_column,
    plain,
)
from srmkit.figures.scene import Scene
from srmkit.figures.terminal import draw_scene
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node, Vector
from srmkit.render.screen import GLUE, Screen, padded, width_of

_BREAKS = re.compile(r" (?=[+−=<>≤≥] )|(?<=,) ")


class Terminal:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.fit, self.styled, self.wrapped = screen.fit, screen.styled, screen.wrapped

    def render(self, blocks: Iterable[Block], indent: str = "") -> str:
        lines: list[str] = []
        before: Block | None = None
        for block in blocks:
            if before is not None and not _follows_closely(block, before):
                lines.append("")
            lines += (indent + line for line in self._block(block, self.screen.width - len(indent)))
            before = block
        return "\n".join(line.rstrip() for line in lines)

    def inline(self, line: Line) -> str:
        return "".join(self._words(s) if isinstance(s, Words) else self._maths(s) for s in line)

    def _words(self, span: Words) -> str:
        """Each word is styled apart, since a line may break after it."""
        text = self.fit(span.text)
        return " ".join(self.styled(w, span.style) for w in text.split(" ")) if span.style else text

    def _maths(self, tree: Node) -> str:
        """Maths in which an ordinary space is left only where a line may break."""
        pieces = _pieces(self.fit(to_text(tree)), self.screen.width // 2)
        return " ".join(piece.replace(" ", GLUE) for piece in pieces)

    def _block(self, block: Block, width: int) -> Iterable[str]:
        match block:
            case Heading(text, 1):
                title = self.fit(f"── {text} ")
                rule = self.fit("─") * (width - width_of(title))
                return [
                    self.styled(line, "bold") for line in self.wrapped(title + rule, width=width)
                ]
            case Heading(text):
                return [self.styled(self.fit(text), "bold")]
            case Paragraph(line):
                return self.wrapped(self.inline(line), width=width)
            case Listing():
                return self._listing(block, width)
            case Display(tree):
                return self.wrapped(self._maths(tree), "    ", width)
            case Table():
                return self._table(block, width)
            case Printout(text):
                return self.fit(text).expandtabs().split("\n")
            case Figure(Scene() as scene):
                return self._plot(scene, width)
            case Figure(tree):
                assert not isinstance(tree, Scene)
                return ["  " + self.fit(line) for line in tree.outline()]
            case Working():
                return self._working(block, width)
            case WorkingTable():
                return self._working_table(block, width)

    def _plot(self, scene: Scene, width: int) -> list[str]:
        return [self.fit(line) for line in draw_scene(scene.worded(self.fit), width)]

    def _listing(self, listing: Listing, width: int) -> Iterator[str]:
        markers = [self.fit(marker or "•") for marker, _ in listing.items]
        room = max(map(width_of, markers), default=0)
        indent = "" if re.fullmatch(r"\([a-z]+\)", markers[0]) and not listing.nested else "  "
        for marker, (_, line) in zip(markers, listing.items, strict=True):
            first = f"{indent}{self.styled(padded(marker, room), 'bold')} "
            yield from self.wrapped(self.inline(line), first, width)

    def _table(self, table: Table, width: int) -> list[str]:
        def cells(row: Sequence[Line]) -> list[str]:
            return [self.inline(cell).replace(GLUE, " ") for cell in row]

        right = [is_figure_column(table, n) for n in range(len(table.header))]
        return self.screen.columns(
            cells(table.header), [cells(row) for row in table.rows], right, width
        )

    def _working(self, working: Working, width: int) -> Iterator[str]:
        subject = self.fit(to_text(working.subject))
        if width_of(subject) > width // 3:
            yield "    " + subject
            subject = "  "
        for line in working.lines:
            first = f"    {subject} = "
            subject = " " * width_of(subject)
            if isinstance(line, Vector) and all(isinstance(row, Vector) for row in line.items):
                yield from self._matrix(line, first, width)
            else:
                yield from self.wrapped(self._maths(line), first, width)

    def _matrix(self, matrix: Vector, first: str, width: int) -> Iterator[str]:
        rows = [
            [self.fit(to_text(c)) for c in row.items]
            for row in matrix.items
            if isinstance(row, Vector)
        ]
        sizes = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
        for row, tree in zip(rows, matrix.items, strict=True):
            text = "  ".join(
                padded(cell, size, True) for cell, size in zip(row, sizes, strict=True)
            )
            if width_of(first + text) + 4 <= width:
                yield f"{first}[ {text} ]"
            else:
                yield from self.wrapped(self._maths(tree), first, width)
            first = " " * width_of(first)

    def _working_table(self, table: WorkingTable, width: int) -> Iterator[str]:
        labels = [self.fit(plain(row.label)) + ":" for row in table.rows]
        sums = [self._maths(row.arithmetic) if row.arithmetic else "" for row in table.rows]
        label_room, sum_room = max(map(width_of, labels)), max(map(width_of, sums))
        for row, label, arithmetic in zip(table.rows, labels, sums, strict=True):
            value = self._maths(row.value)
            if label_room + sum_room + len(value) + 12 <= width:
                arithmetic += GLUE * (sum_room - width_of(arithmetic))
            text = (
                f"{arithmetic} {'=' if row.arithmetic else GLUE}{GLUE}{value}"
                if sum_room
                else value
            )
            yield from self.wrapped(text, f"      {padded(label, label_room)}  ", width)


def _pieces(text: str, room: int, depth: int = 0) -> list[str]:
    """Long maths breaks before a sign, and inside brackets only where it must."""
    if len(text) < room or depth > 6:
        return [text]
    pieces, start = [], 0
    for found in _BREAKS.finditer(text):
        before = text[: found.start()]
        if sum(map(before.count, "([")) - sum(map(before.count, ")]")) <= depth:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [part for piece in (*pieces, text[start:]) for part in _pieces(piece, room, depth + 1)]


def _follows_closely(block: Block, before: Block) -> bool:
    if isinstance(before, Heading):
        return before.level > 1
    if isinstance(block, Listing):
        return block.nested and len(getattr(before, "items", ())) < 2
    return isinstance(block, Working | WorkingTable) and isinstance(
        before, Paragraph | Working | Display
    )
