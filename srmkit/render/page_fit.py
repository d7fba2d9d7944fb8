"""Generous estimates of how much of a printed page a block takes, and how to fold a wide one.

Typst can measure exactly, but only by setting the block twice. Most are plainly small enough.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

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
    plain,
)
from srmkit.figures.drawing import Drawing, text_width
from srmkit.figures.svg import IMAGE, drawn
from srmkit.figures.trees import Branch

TEXT_WIDTH = 458  # In points, on A4, which is the narrower paper.
LINE = 16.5  # In points.
LONG_WORD = 24  # Characters, past which a word may break anywhere.
_CHARACTERS_A_LINE = 60
_MOST_PRINTOUT_COLUMNS = 128
POINTS_A_PIXEL = 0.75
_MOST_LINES_TOGETHER, _LINES_A_PAGE = 36, 43
# Such a page has fewer lines, and is less tall.
_SHARE_IN_LARGE_PRINT, _ROOM_IN_LARGE_PRINT = 0.48, 1.35
_CELL_PADDING = 14
_WRAPPED_COLUMN = 90
_WIDEST_REPEATED_COLUMN = 130
_WORD = re.compile(rf"[^ ]{{1,{LONG_WORD}}}")


def may_split(blocks: Iterable[Block]) -> bool:
    """Whether they are too tall to be sure of fitting on one page."""
    return not fits_a_page(blocks)


def fits_a_page(
    blocks: Iterable[Block], room: float = 0, large_print: bool = False, surely: bool = True
) -> bool:
    """With `room` points left blank after them."""
    most = _MOST_LINES_TOGETHER if surely else _LINES_A_PAGE
    height = sum(map(_height, blocks)) / (_SHARE_IN_LARGE_PRINT if large_print else 1)
    return height + room / LINE * (_ROOM_IN_LARGE_PRINT if large_print else 1) <= most


def _height(block: Block) -> float:
    match block:
        case Heading(text):
            return 1 + _lines((Words(text),))
        case Paragraph(line):
            return _lines(line)
        case Listing(items):
            return sum(_lines(line) for _, line in items)
        case Table(header, rows):
            return 1.25 * sum(_lines(sum(row, ())) for row in (header, *rows))
        case Printout(text):
            return 0.7 * (text.count("\n") + len(text) / _CHARACTERS_A_LINE / 2)
        case Display(tree):
            return 2 * _lines((tree,))
        case Figure(picture):
            _, top, _, bottom = drawing_of(block).bounds()
            # A tree that is too wide is printed as its outline.
            outline = Printout("\n".join(picture.outline()) if isinstance(picture, Branch) else "")
            return max(1 + (bottom - top) * POINTS_A_PIXEL / LINE, _height(outline))
    return _MOST_LINES_TOGETHER


@lru_cache(maxsize=64)  # A figure is measured, printed, and printed again in the solution.
def drawing_of(figure: Figure) -> Drawing:
    return drawn(figure.picture, IMAGE)


def _lines(line: Line) -> float:
    return 1 + len(plain(line)) / _CHARACTERS_A_LINE


def fitted_printout(text: str, size: float, columns: int) -> tuple[list[str], float]:
    """Its lines, folded if they must be, and their size of type. `columns` fit at `size`."""
    most, lines = _MOST_PRINTOUT_COLUMNS, text.expandtabs().split("\n")
    folded = [line[n : n + most] for line in lines for n in range(0, len(line) or 1, most)]
    return folded, size * columns / max(columns, *map(len, folded))


def column_bands(table: Table) -> Iterator[dict[int, float | None]]:
    """The columns to print side by side, with their widths where they need to be set.

    A table that is too wide goes on below, with its first column again.
    """
    columns = list(zip(table.header, *table.rows, strict=True))
    natural = [max(_width(plain(cell)) for cell in column) for column in columns]
    if sum(natural) <= TEXT_WIDTH:
        yield dict.fromkeys(range(len(columns)))
        return
    least = [
        max(*map(_unbreakable_width, column), _WRAPPED_COLUMN * (width > 2 * _WRAPPED_COLUMN))
        for column, width in zip(columns, natural, strict=True)
    ]
    bands = [[0]]
    for n in range(1, len(columns)):
        if sum(least[column] for column in bands[-1]) + least[n] > TEXT_WIDTH:
            fits = least[0] <= min(_WIDEST_REPEATED_COLUMN, TEXT_WIDTH - least[n])
            bands.append([0] * fits)
        bands[-1].append(n)
    for band in bands:
        spare, wanted = (
            TEXT_WIDTH - sum(least[n] for n in band),
            sum(natural[n] - least[n] for n in band),
        )
        share = min(spare / wanted, 1) if wanted else 0
        yield {n: least[n] + share * (natural[n] - least[n]) for n in band}


def _width(text: str) -> float:
    """The font is known here, and is narrower than a drawing allows for."""
    return text_width(text) * 0.84 + _CELL_PADDING


def _unbreakable_width(cell: Line) -> float:
    # Maths and code are set in wider fonts, and do not break.
    texts = (s.text if isinstance(s, Words) else plain((s,)).replace(" ", "_") for s in cell)
    is_words = all(isinstance(span, Words) and span.style != "code" for span in cell)
    pieces = _WORD.findall(plain(cell)) if is_words else "".join(texts).split()
    return min(max(map(_width, pieces), default=0) * (1 if is_words else 1.2), TEXT_WIDTH)
