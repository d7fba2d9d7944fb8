"""Where a file's header and rows are, and its cells as text.

duckdb's sniffer is not asked for the layout: it splits `1,5;2,5` at the commas, and it drops blank
lines, which loses the row numbers.
"""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from srmkit.datafile import workbook
from srmkit.datafile.cells import cell_number, is_number
from srmkit.errors import SrmkitError

MAX_TEXT_ROWS = 100_000
MAX_MEGABYTES = 1000
MAX_WORKBOOK_MEGABYTES = 100
_SAMPLE_ROWS = 200
_TITLE_ROWS = 10
# A name, perhaps as "Lee, Ann", whose comma parts no columns.
_PERSON = re.compile(r"[^,;|\d@]+(, [^,;|\d@]+)?")


@dataclass(frozen=True)
class TextRow:
    """`number` counts from 1 at the top of the file, as a spreadsheet does."""

    number: int
    cells: tuple[str, ...]

    @property
    def extent(self) -> int:
        """How many cells there are up to the last filled one."""
        return max((place for place, cell in enumerate(self.cells, 1) if cell), default=0)

    @property
    def has_number(self) -> bool:
        return any(map(is_number, self.cells))


@dataclass(frozen=True)
class TextTable:
    """Every row has one cell for each name in the header."""

    header: tuple[str, ...]
    rows: tuple[TextRow, ...]


def read_text_rows(
    path: str | Path, is_header: Callable[[Sequence[str]], bool] = lambda _: True
) -> TextTable:
    """The header and the rows that are not blank, as typed but for the padding around cells.

    `is_header` tells the header from a title that is just as wide.
    """
    source = Source(Path(path), as_shown=True)
    candidates = chain([source.header], islice(source.rows(source.delimiter), _TITLE_ROWS))
    source.header = next((row for row in candidates if is_header(row.cells)), source.header)
    rows = tuple(islice(source.body(), MAX_TEXT_ROWS + 1))
    if len(rows) > MAX_TEXT_ROWS:
        raise SrmkitError(f"{path}: the limit is {MAX_TEXT_ROWS:,} rows")
    return TextTable(source.header.cells[: source.header.extent], rows)


class Source:
    """A file and its layout, judged from its first rows. A workbook's delimiter is ""."""

    def __init__(self, path: Path, as_shown: bool = False) -> None:
        self.path = path
        if not path.is_file():
            raise SrmkitError(f"{path}: " + ("not a file" if path.exists() else "no such file"))
        is_workbook = path.suffix.lower() in workbook.SUFFIXES
        limit = MAX_WORKBOOK_MEGABYTES if is_workbook else MAX_MEGABYTES
        if path.stat().st_size > limit * 10**6:
            raise SrmkitError(f"{path}: the file is over the limit of {limit:,} MB")
        sheet = workbook.read_sheet(path, as_shown) if is_workbook else []
        self.sheet = [[_cell_text(cell) for cell in row] for row in sheet]
        # A workbook's true numbers say nothing about how its text cells spell theirs.
        self.stored = {_cell_text(cell) for row in sheet for cell in row if isinstance(cell, float)}
        self.delimiter = "" if sheet else self._find_delimiter()
        sample = list(islice(self.rows(self.delimiter), _SAMPLE_ROWS))
        if not sample:
            raise SrmkitError(f"{path}: the file is empty")
        self.header = _find_header(sample)
        cells = {cell for row in sample if row.number > self.header.number for cell in row.cells}
        marks = {
            readable[0]
            for cell in cells - self.stored
            if len(readable := [mark for mark in ".," if cell_number(cell, mark) is not None]) == 1
        }
        self.decimal_mark = marks.pop() if len(marks) == 1 else ""

    def fault(self, number: int, reason: str) -> SrmkitError:
        return SrmkitError(f"{self.path.name}, row {number}: {reason}")

    def rows(self, delimiter: str) -> Iterator[TextRow]:
        for number, cells in enumerate(self.sheet or self._split(delimiter), 1):
            stripped = tuple(cell.strip().replace("\xa0", " ") for cell in cells)
            if any(stripped) and not stripped[0].startswith("```"):
                yield TextRow(number, stripped)

    def body(self) -> Iterator[TextRow]:
        width, room = self.header.extent, len(self.header.cells)
        for row in self.rows(self.delimiter):
            if row.number <= self.header.number:
                continue
            last = row.cells[-1]
            if "\n" in last and (
                len(row.cells) < width or last.count(self.delimiter or "\0") > 2 * width
            ):
                raise self.fault(row.number, "a quote is opened and never closed")
            if any(row.cells[room:]):
                advice = f"put quotes around any cell that contains {self.delimiter!r}"
                raise self.fault(row.number, f"there are more cells than column names; {advice}")
            yield TextRow(row.number, (row.cells + ("",) * width)[:width])

    def _split(self, delimiter: str) -> Iterator[list[str]]:
        try:
            with self.path.open("rb") as raw:
                encoding = json.detect_encoding(raw.read(4))  # reads any byte-order mark
            with self.path.open(encoding=encoding) as text:
                yield from csv.reader(text, delimiter=delimiter, skipinitialspace=True)
        except (UnicodeError, csv.Error) as error:
            advice = "save it as 'CSV UTF-8' or as .xlsx"
            raise SrmkitError(f"{self.path}: not a table in UTF-8 text; {advice}") from error
        except OSError as error:
            raise SrmkitError(f"{self.path}: {error.strerror}") from error

    def _find_delimiter(self) -> str:
        """The one that splits most rows alike. A single column gets a tab, which it lacks."""
        first, *rest = [row.cells[0] for row in islice(self.rows("\t"), _SAMPLE_ROWS)] or [""]
        if not set(first) & set(",;|") and all(map(_PERSON.fullmatch, rest)):
            return "\t"
        scores = {delimiter: self._regularity(delimiter) for delimiter in "\t;|,"}
        return max(scores, key=scores.__getitem__)

    def _regularity(self, delimiter: str) -> int:
        widths = Counter(len(row.cells) for row in islice(self.rows(delimiter), _SAMPLE_ROWS))
        whole = widths.pop(1, 0)
        return max(widths.values()) if widths.total() > max(whole / 2, min(whole, 1)) else 0


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _find_header(sample: list[TextRow]) -> TextRow:
    """The first row that is as wide as the data, since titles and notes above it are narrower."""
    extents = Counter(row.extent for row in sample if row.extent > 1)
    width = max(extents, key=lambda extent: (extents[extent], extent), default=1)
    rows = [row for row in sample if not row.cells[0].startswith(("# ", "sep="))] or sample
    place = next((place for place, row in enumerate(rows) if row.extent >= width), 0)
    row, below = rows[place], rows[place + 1 : place + 3]
    if place and row.has_number and (above := rows[place - 1]).extent == width - 1:
        # R's write.table() gives its row names no heading. Anything else here is a split cell.
        names = [row.cells[0] for row in rows[place:]]
        counted = names == [str(number) for number in range(1, len(names) + 1)]
        named = len(set(names)) == len(names) and not any(map(is_number, names))
        return (
            TextRow(above.number, ("", *above.cells)) if named or (counted and width > 2) else above
        )
    if len(below) < 2 or below[0].extent < width or below[0].has_number or not below[1].has_number:
        return row
    is_title = below[0].number > row.number + 1 or row.has_number or row.cells[0].endswith(":")
    return below[0] if is_title else row
