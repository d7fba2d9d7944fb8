"""Blocks -> Typst markup, for the functions of `sheet.typ`. All text goes in as string literals."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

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
)
from srmkit.notation.printers.typst import to_typst, typst_string
from srmkit.notation.tree import Binary, Node
from srmkit.render.pictures import description_of, svg_of

_STYLES = {"": "text", "bold": "strong", "italic": "emph", "code": "raw"}
_LONG_MATHS = 260  # Characters of source, past which a formula may not fit on a line.


def content(line: Line) -> str:
    spans = (
        f"#{_STYLES[span.style]}({typst_string(span.text)});"
        if isinstance(span, Words)
        else f"${to_typst(span)}$"
        for span in line
    )
    return f"[{''.join(spans)}]"


def typst(blocks: Iterable[Block]) -> str:
    return "#parbreak();".join(paragraphs(blocks))


def paragraphs(blocks: Iterable[Block]) -> Iterator[str]:
    """One line of markup for each block. A reason stays on the page of its working."""
    return (
        f"#together({content(block.line)})"
        if isinstance(block, Paragraph) and isinstance(after, Working | Printout)
        else _block(block)
        for block, after in pairwise([*blocks, None])
        if block is not None
    )


def _large(tree: Node | None) -> str:
    """A long sum breaks across lines. Any other long formula shrinks to fit."""
    if tree is None:
        return "[]"
    source = to_typst(tree)
    if len(source) < _LONG_MATHS // 2:
        return f"$display({source})$"
    is_sum = isinstance(tree, Binary) and tree.operator in "+-" and len(source) > _LONG_MATHS
    return f"${source}$" if is_sum else f"fitted($display({source})$)"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"#heading(level: {max(level, 1)}, {typst_string(text)})"
        case Paragraph(line):
            return f"#{content(line)}"
        case Listing(items, nested):
            cells = "".join(f"{typst_string(m or '•')}, {content(line)}, " for m, line in items)
            room = 0.6 + 0.45 * max((len(marker) or 1 for marker, _ in items), default=0)
            return f"#listing({str(nested).lower()}, {room:.2f}em, {cells})"
        case Display(tree):
            return f"#displayed({_large(tree)})"
        case Table(header, rows):
            aligns = (
                "right, " if is_figure_column(block, n) else "left, " for n in range(len(header))
            )
            cells = ", ".join(content(cell) for row in (header, *rows) for cell in row)
            return f"#data(({''.join(aligns)}), {cells})"
        case Printout(text):
            return f"#printout({typst_string(text.expandtabs())})"
        case Figure():
            return f"#picture({typst_string(svg_of(block))}, {typst_string(description_of(block))})"
        case Working() if whole := block.on_one_line():
            return f"#indented($display({to_typst(whole)})$)"
        case Working(subject, lines):
            return f"#working({_large(subject)}, {', '.join(map(_large, lines))})"
        case WorkingTable(table_rows):
            cells = ", ".join(
                f"{content((*row.label, Words(':')))}, {_large(row.arithmetic)}, "
                f"${'= ' * bool(row.arithmetic)}{to_typst(row.value)}$"
                for row in table_rows
            )
            return f"#workings({cells})"
