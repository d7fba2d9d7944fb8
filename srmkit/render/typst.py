"""Blocks -> Typst markup, for the functions of `sheet.typ`. All text goes in as string literals."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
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
    WorkingRow,
    WorkingTable,
    is_figure_column,
    plain,
)
from srmkit.figures.svg import tree_width
from srmkit.figures.trees import Branch
from srmkit.notation.printers.text import to_text
from srmkit.notation.printers.typst import to_typst, typst_string
from srmkit.notation.tree import Binary, Node
from srmkit.render.page_fit import LONG_WORD, column_bands, drawing_of, fitted_printout, may_split
from srmkit.render.paper import alternative_text

_STYLES = {"": "", "bold": "strong", "italic": "emph", "code": "raw"}
_DATA_FILE = re.compile(r"([\w.]{1,30}-){1,8}\w{1,30}\.csv")
_TOO_LONG_A_WORD = re.compile(rf"[!-\u024f]{{{LONG_WORD + 1},}}")
# In characters of plain text, which is never narrower than typeset maths.
_SHORT_MATHS, _SHORT_SUBJECT, _LINE_OF_MATHS = 48, 24, 76
_BREAKS_AFTER = frozenset({"+", "-", "=", "<", ">", "<=", ">=", "~="})
# A printout's type shrinks for lines longer than the first, and lines longer than the second fold.
_PRINTOUT_SIZE, _PRINTOUT_COLUMNS = 8, 90
_WIDEST_TREE, _DEEPEST_TREE = 900, 12


def breakable_string(text: str) -> str:
    """A string literal for the page. Zero-width spaces let an address or a long rule wrap."""
    if _DATA_FILE.fullmatch(text):  # Students paste it into R, and it can wrap at its hyphens.
        return typst_string(text)
    return typst_string(_TOO_LONG_A_WORD.sub(lambda word: "\u200b".join(word[0]), text))


def content(line: Line) -> str:
    match line:
        case (Words(text, ""),):
            return breakable_string(text)
    spans = (
        f"#{_STYLES[span.style]}({breakable_string(span.text)});"
        if isinstance(span, Words)
        else _inline(span)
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


def _wraps(tree: Node) -> bool:
    """Whether it is short, or a chain of short terms that Typst can break between."""
    while isinstance(tree, Binary) and tree.operator in _BREAKS_AFTER:
        if not _wraps(tree.right):
            return False
        tree = tree.left
    return len(to_text(tree)) <= _SHORT_MATHS


def _maths(source: str, text: str) -> str:
    """`text` is for a screen reader."""
    return f"told({typst_string(text)}, ${source}$)"


@lru_cache(maxsize=2048)  # Most formulas are the same in every version.
def _inline(tree: Node) -> str:
    source, text = to_typst(tree), to_text(tree)
    if len(source) + 2 <= _SHORT_MATHS or _wraps(tree):
        return f"#{_maths(source, text)};"
    return f"#box(fitted({_maths(source, text)}, {breakable_string(text)}));"


@lru_cache(maxsize=2048)
def _large(tree: Node) -> str:
    """A long sum breaks across lines. Any other long formula is fitted to its room."""
    source, text = to_typst(tree), to_text(tree)
    displayed = _maths(f"display({source})", text)
    if min(len(source), len(text)) <= _SHORT_MATHS:
        return displayed
    if len(text) > _LINE_OF_MATHS and _wraps(tree):
        return _maths(source, text)
    return f"fitted({displayed}, {breakable_string(text)})"


@lru_cache(maxsize=32)  # A solution repeats its sheet's figures.
def _picture(figure: Figure) -> str:
    svg, alt = map(typst_string, (drawing_of(figure).svg(), alternative_text(figure)))
    return f"#picture({svg}, {alt})"


def splits(blocks: Iterable[Block]) -> str:
    """The argument that lets them go on overleaf, if they may need to."""
    return str(may_split(blocks)).lower()


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"#heading(level: {max(level, 1)}, {breakable_string(text)})"
        case Paragraph(line):
            return f"#{content(line)}"
        case Listing(items, nested):
            cells = "".join(f"{typst_string(m or '•')}, {content(line)}, " for m, line in items)
            room = 0.6 + 0.45 * max((len(marker) or 1 for marker, _ in items), default=0)
            return f"#listing({str(nested).lower()}, {room:.2f}em, {cells})"
        case Display(tree):
            return f"#displayed({_large(tree)})"
        case Table():
            return "".join(_band(block, widths) for widths in column_bands(block))
        case Printout(text):
            return _printout(text)
        case Figure(Branch() as root) if (
            tree_width(root) > _WIDEST_TREE or root.depth() > _DEEPEST_TREE
        ):
            return _printout("\n".join(root.outline()))
        case Figure():
            return _picture(block)
        case Working() if whole := block.on_one_line():
            return f"#indented({_maths(f'display({to_typst(whole)})', to_text(whole))})"
        case Working(subject, lines):
            sides = f"{splits(map(Display, lines))}, {', '.join(map(_large, lines))}"
            if len(to_text(subject)) > _SHORT_SUBJECT:
                return f"#together(indented({_large(subject)}))#working([], {sides})"
            return f"#working({_large(subject)}, {sides})"
        case WorkingTable(rows):
            return _workings(rows)


def _band(table: Table, widths: dict[int, float | None]) -> str:
    aligns = "".join("right, " if is_figure_column(table, n) else "left, " for n in widths)
    columns = "".join(f"{width:.1f}pt, " if width else "auto, " for width in widths.values())
    cells = ", ".join(content(row[n]) for row in (table.header, *table.rows) for n in widths)
    # Cells that wrap in narrow columns can be of any height.
    overleaf = "true" if any(widths.values()) else splits([table])
    return f"#data(({columns}), ({aligns}), {overleaf}, {cells})"


def _printout(text: str) -> str:
    folded, size = fitted_printout(text, _PRINTOUT_SIZE, _PRINTOUT_COLUMNS)
    text = "\n".join(folded)
    return f"#printout({size:.2f}pt, {splits([Printout(text)])}, {typst_string(text)})"


def _workings(rows: tuple[WorkingRow, ...]) -> str:
    labels = max((len(plain(row.label)) for row in rows), default=0)
    values = max((len(to_text(row.value)) for row in rows), default=0)
    sums = max((len(to_text(row.arithmetic)) for row in rows if row.arithmetic), default=0)
    cells = ", ".join(
        f"{content((*row.label, Words(':')))}, "
        f"{_large(row.arithmetic) if row.arithmetic else '[]'}, "
        f"[{'#equals ' * bool(row.arithmetic)}{_inline(row.value)}]"
        for row in rows
    )
    if sums <= _SHORT_MATHS and labels + sums + values <= _LINE_OF_MATHS - 12:
        return f"#workings(3, {cells})"
    is_narrow = labels + values <= (_SHORT_SUBJECT if sums > _SHORT_MATHS else 0)
    return f"#workings({'(auto, 1fr, auto)' if is_narrow else '(1fr,)'}, {cells})"
