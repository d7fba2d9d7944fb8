"""Delimited text cut into rows and cells: the one reader, for a file of any size.

Cells are held as positions in the text, found with numpy. The rules are those of the csv module,
which the tests compare with. It makes a string of every cell, too slowly for a million rows.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from srmkit.regression.arrays import Indices, Mask

# As a delimiter, any run of spaces and tabs.
WHITESPACE = " \t"

Bytes = NDArray[np.uint8]
Packed = NDArray[np.bytes_]

_QUOTE, _SPACE, _NEWLINE = b'" \n'
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"?(.*)', re.DOTALL)
# Work on this much stays in the processor's cache.
_BLOCK_BYTES = 2**18
_WIDEST_PACKED = 32


@dataclass(frozen=True, eq=False)
class Cells:
    """Stretches of UTF-8 text, which ends in enough padding to pack the last of them."""

    data: bytes
    starts: Indices
    ends: Indices

    def __len__(self) -> int:
        return len(self.starts)

    def take(self, rows: Indices | Mask | slice) -> "Cells":
        return Cells(self.data, self.starts[rows], self.ends[rows])

    def raw(self) -> list[bytes]:
        spans = zip(self.starts.tolist(), self.ends.tolist(), strict=True)
        return [self.data[start:end] for start, end in spans]

    def texts(self) -> list[str]:
        return list(map(_text, self.raw()))

    def distinct(self) -> tuple[list[str], Indices]:
        """Each different text in order of appearance, and each cell's position among them."""
        packed, is_long = self.packed()
        raw = packed.tolist()
        for row, cell in zip(np.flatnonzero(is_long), self.take(is_long).raw(), strict=True):
            raw[row] = cell
        texts: dict[str, int] = {}
        codes = {cell: texts.setdefault(_text(cell), len(texts)) for cell in dict.fromkeys(raw)}
        return list(texts), np.fromiter(map(codes.__getitem__, raw), np.intp, len(raw))

    def packed(self) -> tuple[Packed, Mask]:
        """The cells in an array of one width, and which of them were cut short to fit."""
        lengths = self.ends - self.starts
        width = min(int(lengths.max(initial=1)), _WIDEST_PACKED)
        letters = sliding_window_view(_bytes(self.data), width)[self.starts]
        letters *= np.tri(width + 1, width, -1, np.uint8).take(lengths, axis=0, mode="clip")
        return letters.view(f"S{width}")[:, 0], lengths > width

    def unquoted(self) -> "Cells":
        """Without a quote at each end. Any quotes within stay doubled."""
        letters = _bytes(self.data)
        quoted = letters[self.starts] == _QUOTE
        if not quoted.any():
            return self
        quoted &= (letters[self.ends - 1] == _QUOTE) & (self.ends - self.starts > 1)
        return Cells(self.data, self.starts + quoted, self.ends - quoted)

    def contain(self, letters: bytes) -> Mask:
        """Which have one of these bytes within the width that is packed."""
        packed, _ = self.packed()
        joined, found = packed.tobytes(), np.zeros(len(self), bool)
        for letter in letters:
            if letter in joined:
                found[np.flatnonzero(_bytes(joined) == letter) // packed.itemsize] = True
        return found

    def hold_more_than(self, filler: bytes) -> Mask:
        """Which have some byte that is not one of these."""
        is_other = np.isin(np.arange(256), list(filler), invert=True)
        found = is_other[_bytes(self.data)[self.starts]] & (self.starts < self.ends)
        unsure = np.flatnonzero(~found & (self.starts + 1 < self.ends))
        found[unsure] = is_other[_bytes(self.data)[self.starts[unsure] + 1]]
        unsure = unsure[~found[unsure]]
        found[unsure] = [bool(cell.strip(filler)) for cell in self.take(unsure).raw()]
        return found


@dataclass(frozen=True, eq=False)
class Grid:
    """Rows that are not blank, as runs of cells. `numbers` count from 1, as a spreadsheet does."""

    delimiter: str
    cells: Cells
    firsts: Indices
    widths: Indices
    numbers: Indices
    # The number of a row in which a quote is opened by mistake, and swallows the rows below.
    runaway: int | None

    def __len__(self) -> int:
        return len(self.firsts)

    def take(self, rows: Indices | Mask | slice) -> "Grid":
        return replace(
            self, firsts=self.firsts[rows], widths=self.widths[rows], numbers=self.numbers[rows]
        )

    def row(self, index: int) -> tuple[str, ...]:
        first = self.firsts[index]
        return tuple(self.cells.take(slice(first, first + self.widths[index])).texts())

    def column(self, place: int) -> Cells:
        """A row too short to reach this place has an empty cell."""
        if place < self._least_width:
            return self.cells.take(self.firsts + place)
        cells = self.cells.take(self.firsts + np.minimum(place, self.widths - 1))
        return replace(cells, starts=np.where(place < self.widths, cells.starts, cells.ends))

    def is_filled_from(self, place: int) -> Mask:
        """Which rows have some text at or after this place."""
        ends = self.cells.ends[self.firsts + self.widths - 1]
        rest = replace(self.column(place), ends=ends)
        return rest.hold_more_than(f'{self.delimiter}{WHITESPACE}"\xa0'.encode())

    @cached_property
    def _least_width(self) -> int:
        return int(self.widths.min()) if len(self) else 0


def padded(text: str) -> bytes:
    """Text in the form that `split` takes."""
    return text.encode() + b"\n" * (_WIDEST_PACKED + 1)


def split(data: bytes, delimiter: str) -> Grid:
    letters = _bytes(data)[:-_WIDEST_PACKED]
    cuts, quoted_breaks = _find_cuts(data, len(letters), delimiter)
    cells = Cells(data, cuts[:-1] + 1, cuts[1:])
    lasts = np.flatnonzero(letters[cells.ends] == _NEWLINE)
    runaway = _first_runaway(cells, quoted_breaks, delimiter)
    runaway_row = None if runaway is None else int(np.searchsorted(lasts, runaway)) + 1
    if delimiter == WHITESPACE:
        kept = np.flatnonzero(cells.starts < cells.ends)
        cells, lasts = cells.take(kept), np.searchsorted(kept, lasts, side="right") - 1
    widths = np.diff(lasts, prepend=-1)
    numbers = np.arange(1, len(lasts) + 1)
    grid = Grid(delimiter, cells, lasts + 1 - widths, widths, numbers, runaway_row)
    grid = grid.take(widths > 0)
    kept_rows = grid.is_filled_from(0)
    # A table copied from Markdown comes between fences.
    for row in np.flatnonzero(letters[cells.starts[grid.firsts]] == ord("`")).tolist():
        kept_rows[row] = not grid.row(row)[0].startswith("```")
    return grid.take(kept_rows)


def _find_cuts(data: bytes, size: int, delimiter: str) -> tuple[Indices, Indices]:
    """The ends of cells after a first of -1, and the line breaks that lie within quotes."""
    position = np.int32 if size < 2**31 else np.int64
    cuts, quoted_breaks, inside = [np.array([-1], position)], [np.zeros(0, np.intp)], False
    for start, block in _blocks(data, size):
        is_cut = block == _NEWLINE
        for letter in delimiter.encode():
            is_cut |= block == letter
        found = np.flatnonzero(is_cut)
        if inside or data.find(b'"', start, start + len(block)) >= 0:
            quoted = _is_quoted(block, is_cut, found, inside)
            quoted_breaks.append(start + found[quoted & (block[found] == _NEWLINE)])
            found, inside = found[~quoted], bool(quoted[-1])
        cuts.append((start + found).astype(position))
    if inside:
        cuts.append(np.array([size - 1], position))
    return np.concatenate(cuts), np.concatenate(quoted_breaks)


def _blocks(data: bytes, size: int) -> Iterator[tuple[int, Bytes]]:
    """Whole lines, each with its line break."""
    start = 0
    while start < size:
        end = data.index(b"\n", min(start + _BLOCK_BYTES, size - 1)) + 1
        yield start, _bytes(data)[start:end]
        start = end


def _is_quoted(block: Bytes, is_cut: Mask, places: Indices, starts_inside: bool) -> Mask:
    """Which of these places lie within quotes.

    A run of an even number of quotes changes nothing. An odd run where a cell could begin opens
    quotes, or closes open ones. Any other odd run closes them or, as in 5" pipe, is plain text.
    """
    quotes = np.flatnonzero(block == _QUOTE)
    runs = np.flatnonzero(np.diff(quotes, prepend=-2) > 1)
    odd = quotes[runs[np.diff(runs, append=len(quotes)) & 1 == 1]]
    before = odd - 1  # At -1 is the block's last line break, which serves as well.
    while (is_padding := (block[before] == _SPACE) & ~is_cut[before]).any():
        before -= is_padding
    switches = np.append(starts_inside, is_cut[before])
    count = np.cumsum(switches)
    since_closed = count - np.maximum.accumulate(np.where(switches, 0, count))
    stretches = np.diff(odd, prepend=0, append=len(block))
    return np.repeat((since_closed & 1).astype(bool), stretches)[places]


def _first_runaway(cells: Cells, quoted_breaks: Indices, delimiter: str) -> int | None:
    """A cell of several lines that no quote ends, or that runs between two ditto marks."""
    cut = f"[{re.escape(delimiter)}\n]"
    whole = re.compile(rf' *"(?!{cut}.*{cut}"\s*$)(?:[^"]|"")*+"\s*'.encode(), re.DOTALL)
    places = np.unique(cells.ends.searchsorted(quoted_breaks.astype(cells.ends.dtype)))
    spanning = zip(places.tolist(), cells.take(places).raw(), strict=True)
    return next(
        (place for place, cell in spanning if cell.strip(b'"\n ') and not whole.fullmatch(cell)),
        None,
    )


def _bytes(data: bytes) -> Bytes:
    return np.frombuffer(data, np.uint8)


def _text(raw: bytes) -> str:
    text = raw.decode().lstrip(" ")
    if quoted := _QUOTED.match(text):
        text = quoted[1].replace('""', '"') + quoted[2]
    return text.strip().replace("\xa0", " ")
