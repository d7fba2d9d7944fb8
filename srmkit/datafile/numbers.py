"""The numbers in a column of cells, under the decimal mark that the column uses."""

from typing import NamedTuple

import numpy as np

from srmkit.datafile.cells import cell_number
from srmkit.datafile.grid import Cells
from srmkit.datafile.layout import Source
from srmkit.regression.arrays import Floats, Indices

_SAMPLE_CELLS = 50
_BLOCK_CELLS = 2**15


class Numbers(NamedTuple):
    """`values` is NaN where a cell is no number. `rows` are the cells that are more than digits,
    a sign, a mark and an exponent, and `texts[codes]` is what they hold."""

    values: Floats
    rows: Indices
    texts: list[str]
    codes: Indices
    # A cell such as 1,250 that nothing in the file settles.
    doubtful: str


def read_numbers(cells: Cells, source: Source) -> Numbers:
    mark, doubtful = _decimal_mark(cells, source)
    blocks = (cells.take(slice(n, n + _BLOCK_CELLS)) for n in range(0, len(cells), _BLOCK_CELLS))
    values = np.concatenate([_plain_numbers(block, mark) for block in blocks])
    rows = np.flatnonzero(~np.isfinite(values))
    texts, codes = cells.take(rows).distinct()
    values[rows] = np.array([cell_number(text, mark) for text in texts], float)[codes]
    if doubtful:
        whole = np.abs(values[~cells.contain(b".,") & ~np.isnan(values)])
        # Beside 490 and 700, the separator marks thousands.
        if whole.size and np.median(whole) >= 100:
            doubtful = ""
    return Numbers(values, rows, texts, codes, doubtful)


def _plain_numbers(cells: Cells, mark: str) -> Floats:
    """What `cell_number` gives for plainly written cells, all at once. The others are NaN."""
    packed, is_long = cells.unquoted().packed()
    plain = b"0123456789+-eE \0" + mark.encode()
    is_plain = ~is_long & (packed != b"")
    if packed.tobytes().translate(None, plain):
        is_plain &= np.strings.lstrip(packed, plain.replace(b"\0", b"")) == b""
    if mark != ".":
        packed = np.frombuffer(packed.tobytes().replace(mark.encode(), b"."), packed.dtype)
    values = np.full(len(cells), np.nan)
    try:
        values[is_plain] = packed[is_plain].astype(float)
    except ValueError:  # Such as 6-9, or a dot for a missing value.
        values[is_plain] = list(map(_float_or_nan, packed[is_plain].tolist()))
    return values


def _float_or_nan(cell: bytes) -> float:
    try:
        return float(cell)
    except ValueError:
        return np.nan


def _decimal_mark(cells: Cells, source: Source) -> tuple[str, str]:
    """1,250 and 1.250 have two readings, which the column or else the file must settle.

    If neither does, this gives the mark that makes them thousands, and one such cell.
    """
    sample = _telling_cells(cells)
    point, comma = ({c: v for c in sample if (v := cell_number(c, m)) is not None} for m in ".,")
    if len(point) != len(comma):
        return "." if len(point) > len(comma) else ",", ""
    unsure = next((cell for cell in point if point[cell] != comma.get(cell, point[cell])), "")
    if not unsure or any("$" in cell for cell in point) or unsure in source.stored:
        return ".", ""
    if source.decimal_mark:
        return source.decimal_mark, ""
    if source.delimiter == "," or ("." in unsure and source.delimiter != ";"):
        return ".", ""
    return "," if "." in unsure else ".", unsure


def _telling_cells(cells: Cells) -> list[str]:
    """The first cells with a point or a comma, and the first whose mark cannot be of thousands."""
    marked: list[str] = []
    decimal: list[str] = []
    for start in range(0, len(cells), _BLOCK_CELLS):
        block = cells.take(slice(start, start + _BLOCK_CELLS))
        block = block.take(block.contain(b".,"))
        digits = np.strings.strip(block.packed()[0], b' "()+-')
        tail = np.strings.rstrip(digits, b"0123456789")
        places = np.strings.str_len(digits) - np.strings.str_len(tail)
        is_decimal = (places != 3) | np.strings.startswith(digits, b"0")
        marked += block.take(slice(_SAMPLE_CELLS - len(marked))).texts()
        decimal += block.take(np.flatnonzero(is_decimal)[: _SAMPLE_CELLS - len(decimal)]).texts()
        if len(decimal) == _SAMPLE_CELLS:
            break
    return marked + decimal
