"""The numbers in a column of cells, under the decimal mark that the column uses."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from srmkit.datafile.cells import cell_number
from srmkit.datafile.grid import Cells, Packed
from srmkit.datafile.layout import Source
from srmkit.regression.arrays import Floats, Indices

_SAMPLE_CELLS = 50
_BLOCK_CELLS = 2**15


class Numbers(NamedTuple):
    # NaN where a cell is no number.
    values: Floats
    # What those cells hold, in order, is texts[codes].
    texts: list[str]
    codes: Indices
    # A cell such as 1,250 that nothing in the file settles, or "".
    doubtful: str

    def counts(self) -> dict[str, int]:
        """How often each text that is no number occurs."""
        counts = np.bincount(self.codes, minlength=len(self.texts)).tolist()
        return {text: count for text, count in zip(self.texts, counts, strict=True) if count}


def read_numbers(cells: Cells, source: Source) -> Numbers:
    """`cell_number` of each cell, though it is called only for those that cannot go in bulk."""
    mark, doubtful = _decimal_mark(cells, source)
    values = np.concatenate([_in_bulk(block.unquoted(), mark) for block in _blocks(cells)])
    rows = np.flatnonzero(~np.isfinite(values))
    texts, codes = cells.take(rows).distinct()
    values[rows] = np.array([cell_number(text, mark) for text in texts], float)[codes]
    if doubtful:
        whole = np.abs(values[~cells.contain(b".,") & ~np.isnan(values)])
        # Beside 490 and 700, the separator marks thousands.
        if whole.size and np.median(whole) >= 100:
            doubtful = ""
    return Numbers(values, texts, codes[np.isnan(values[rows])], doubtful)


def _blocks(cells: Cells) -> Iterator[Cells]:
    return (cells.take(slice(n, n + _BLOCK_CELLS)) for n in range(0, len(cells), _BLOCK_CELLS))


def _in_bulk(cells: Cells, mark: str) -> Floats:
    packed, is_long = cells.packed()
    values, plain = np.full(len(cells), np.nan), b"0123456789+-eE " + mark.encode()
    is_plain = is_filled = ~is_long & (packed != b"")
    if packed.tobytes().translate(None, plain + b"\0"):
        is_plain = is_filled & (np.strings.lstrip(packed, plain) == b"")
        values[is_filled & ~is_plain] = _decorated_numbers(packed[is_filled & ~is_plain], mark)
    values[is_plain] = _plain_numbers(packed[is_plain], mark)
    return values


def _plain_numbers(packed: Packed, mark: str) -> Floats:
    if mark != ".":
        packed = np.frombuffer(packed.tobytes().replace(mark.encode(), b"."), packed.dtype)
    try:
        return packed.astype(float)
    except ValueError:  # Such as 6-9, or a dot for a missing value.
        return np.array(list(map(_float_or_nan, packed.tolist())))


def _decorated_numbers(packed: Packed, mark: str) -> Floats:
    """$2,490.50 is its digits over 100, as is every cell of the pattern $1,111.11."""
    letters = packed.view(np.uint8).reshape(len(packed), packed.itemsize)
    digits = letters - ord("0")
    is_digit = digits < 10
    # A leading zero stays, since 0,250 has no thousands.
    is_one = is_digit & (digits > 0)
    is_one[:, 1:] |= is_digit[:, 1:] & is_digit[:, :-1]
    patterns = np.where(is_one, ord("1"), letters).view(packed.dtype)[:, 0].tolist()
    divisors = {pattern: _divisor(pattern.decode(), mark) for pattern in set(patterns)}
    whole = np.zeros(len(packed))
    for digit in digits.T:
        whole = np.where(digit < 10, 10 * whole + digit, whole)
    whole /= np.fromiter(map(divisors.__getitem__, patterns), float, len(patterns))
    return whole


def _divisor(pattern: str, mark: str) -> float:
    """NaN unless the pattern is a number that a float holds digit for digit, with no exponent."""
    digits = "".join(filter(str.isdecimal, pattern))
    is_exact = 0 < len(digits) <= 15 and digits.isascii() and "e" not in pattern.lower()
    value = cell_number(pattern, mark) if is_exact else None
    return float(f"{int(digits) / value:.0e}") if value else np.nan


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
    for block in (block.take(block.contain(b".,")) for block in _blocks(cells)):
        digits = np.strings.strip(block.packed()[0], b' "()+-')
        tail = np.strings.rstrip(digits, b"0123456789")
        places = np.strings.str_len(digits) - np.strings.str_len(tail)
        is_decimal = (places != 3) | np.strings.startswith(digits, b"0")
        marked += block.take(slice(_SAMPLE_CELLS - len(marked))).texts()
        decimal += block.take(np.flatnonzero(is_decimal)[: _SAMPLE_CELLS - len(decimal)]).texts()
        if len(decimal) == _SAMPLE_CELLS:
            break
    return marked + decimal
