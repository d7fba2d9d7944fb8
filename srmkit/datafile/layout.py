"""Where a file's header and rows are, and its cells as text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from srmkit.datafile import workbook
from srmkit.datafile.cells import cell_number, is_number
from srmkit.datafile.grid import WHITESPACE, Grid, padded, split
from srmkit.datafile.text import read_text
from srmkit.errors import SrmkitError

MAX_TEXT_ROWS = 100_000
MAX_TEXT_CELLS = 10_000_000
MAX_TEXT_MEGABYTES = 100
MAX_MEGABYTES = 1000
MAX_WORKBOOK_MEGABYTES = 100
_SAMPLE_ROWS = 200
_SAMPLE_LINES = re.compile(r"\s*(?:.*\n?){0,2000}")
_DELIMITERS = "\t;|,"
_MARKUP = re.compile(r"\s*(<(!doctype|\?xml|html|table)|%PDF-|\{\\rtf)", re.IGNORECASE)
# A name, perhaps as "Lee, Ann", whose comma parts no columns.
_PERSON = re.compile(r"[^,;|\d@]+(, [^,;|\d@]+)?")

HeaderTest = Callable[[Sequence[str]], bool]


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


def read_text_rows(path: str | Path, is_header: HeaderTest = lambda _: False) -> TextTable:
    """The header and the rows that are not blank, as typed but for the padding around cells.

    The header is the first row that satisfies `is_header` under some delimiter. If no row does,
    it is guessed from the table's shape.
    """
    source = Source(Path(path), is_header)
    if len(source.body) > MAX_TEXT_ROWS:
        raise SrmkitError(f"{path}: the limit is {MAX_TEXT_ROWS:,} rows")
    width = source.header.extent
    if width * len(source.body) > MAX_TEXT_CELLS:
        raise SrmkitError(f"{path}: the limit is {MAX_TEXT_CELLS:,} cells")
    rows = (TextRow(row.number, (row.cells + ("",) * width)[:width]) for row in _rows(source.body))
    return TextTable(source.header.cells[:width], tuple(rows))


class Source:
    """A file's header and the rows below it. A workbook's delimiter is "".

    With `is_header`, the cells are wanted as text: a workbook is read as it is shown, and spaces
    never part columns.
    """

    def __init__(self, path: Path, is_header: HeaderTest | None = None) -> None:
        self.path = path
        is_workbook = _check_file(path, MAX_TEXT_MEGABYTES if is_header else MAX_MEGABYTES)
        self._sheet = workbook.read_sheet(path, shown=bool(is_header)) if is_workbook else []
        text = _as_text(self._sheet) if is_workbook else read_text(path)
        if _MARKUP.match(text):
            raise SrmkitError(f"{path}: a web page or a document; save the table as CSV or .xlsx")
        delimiters = "\t" if is_workbook else [*_DELIMITERS, *([] if is_header else [WHITESPACE])]
        samples = _samples(text, delimiters)
        if not all(samples.values()):
            raise SrmkitError(f"{path}: the file is empty")
        delimiter, self.header = _find_layout(samples, is_header)
        self.delimiter = "" if is_workbook else delimiter
        self._sample = [row for row in samples[delimiter] if row.number > self.header.number]
        self.body = self._rows_below_header(split(padded(text), delimiter))

    @cached_property
    def stored(self) -> set[str]:
        """A workbook's true numbers, which say nothing about how its text cells spell theirs."""
        numbers = {cell for row in self._sheet for cell in row if isinstance(cell, float)}
        return set(map(workbook.cell_text, numbers))

    @cached_property
    def decimal_mark(self) -> str:
        """The only one that the first rows use beyond doubt, or ""."""
        cells = {cell for row in self._sample for cell in row.cells} - self.stored
        marks = {
            readable[0]
            for cell in cells
            if len(readable := [mark for mark in ".," if cell_number(cell, mark) is not None]) == 1
        }
        return marks.pop() if len(marks) == 1 else ""

    def fault(self, number: int, reason: str) -> SrmkitError:
        return SrmkitError(f"{self.path.name}, row {number}: {reason}")

    def _rows_below_header(self, grid: Grid) -> Grid:
        if grid.runaway and self.delimiter:
            raise self.fault(grid.runaway, "a quote is opened and never closed")
        body = grid.take(slice(int(grid.numbers.searchsorted(self.header.number, "right")), None))
        room = len(self.header.cells)
        wide = body.take(body.widths > room)
        for number in wide.numbers[wide.is_filled_from(room)]:
            advice = f"put quotes around any cell that contains {grid.delimiter[0]!r}"
            raise self.fault(number, f"there are more cells than column names; {advice}")
        for number in body.numbers[body.widths < room] if grid.delimiter == WHITESPACE else ():
            raise self.fault(number, "there are fewer cells than column names; write NA in a gap")
        return body


def _check_file(path: Path, megabytes: int) -> bool:
    """Whether the file is a workbook, once it is known to be within its limit."""
    if not path.is_file():
        raise SrmkitError(f"{path}: " + ("not a file" if path.exists() else "no such file"))
    is_workbook = workbook.is_workbook(path)
    limit = MAX_WORKBOOK_MEGABYTES if is_workbook else megabytes
    if path.stat().st_size > limit * 10**6:
        raise SrmkitError(f"{path}: the file is over the limit of {limit:,} MB")
    return is_workbook


def _as_text(sheet: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(map(workbook.cell_text, row) for row in sheet)
    return text.getvalue()


def _rows(grid: Grid) -> Iterator[TextRow]:
    return (TextRow(number, grid.row(index)) for index, number in enumerate(grid.numbers.tolist()))


def _samples(text: str, delimiters: Sequence[str]) -> dict[str, list[TextRow]]:
    """The first rows under each delimiter."""
    top = padded(next(_SAMPLE_LINES.finditer(text))[0])
    grids = {each: split(top, each).take(slice(_SAMPLE_ROWS)) for each in delimiters}
    samples = {delimiter: list(_rows(grid)) for delimiter, grid in grids.items()}
    if spaced := samples.get(WHITESPACE):
        samples[WHITESPACE] = [row for row in spaced if row.cells[0] != "#"] or spaced
    return samples


def _find_layout(
    samples: dict[str, list[TextRow]], is_header: HeaderTest | None
) -> tuple[str, TextRow]:
    """The delimiter and the header."""
    likeliest = _guess_delimiter(samples)
    headers = {
        delimiter: header
        for delimiter, rows in samples.items()
        if is_header and (header := next((row for row in rows if is_header(row.cells)), None))
    }

    def rank(delimiter: str) -> tuple[int, bool, bool]:
        return headers[delimiter].number, headers[delimiter].extent == 1, delimiter != likeliest

    delimiter = min(headers, key=rank, default=likeliest)
    return delimiter, headers.get(delimiter) or _guess_header(samples[delimiter])


def _guess_delimiter(samples: dict[str, list[TextRow]]) -> str:
    """The one that splits most rows alike. A single column gets a tab, which it lacks."""
    best = max(samples, key=lambda each: _regularity(samples[each]) if each != WHITESPACE else -1)
    if WHITESPACE in samples and _is_spaced(samples[WHITESPACE], samples[best]):
        return WHITESPACE
    first, *rest = (row.cells[0] for row in samples["\t"])
    return "\t" if not set(first) & set(",;|") and all(map(_PERSON.fullmatch, rest)) else best


def _regularity(rows: list[TextRow]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    whole = widths.pop(1, 0)
    return max(widths.values()) if widths.total() > max(whole / 2, min(whole, 1)) else 0


def _is_spaced(spaced: list[TextRow], delimited: list[TextRow]) -> bool:
    """Whether spaces part the rows into columns with numbers, and the delimiter makes no table."""
    header, rival = _guess_header(spaced), _guess_header(delimited)
    alike = [
        row.extent == header.extent and row.has_number
        for row in spaced
        if row.number > header.number
    ]
    rival_alike = [
        len(row.cells) == len(rival.cells) > 1 for row in delimited if row.number > rival.number
    ]
    is_delimited = rival.number <= header.number and 2 * sum(rival_alike) > len(rival_alike)
    has_delimiter = any(set(cell) & set(",;|") for cell in header.cells)
    return header.extent > 1 and 2 * sum(alike) > len(alike) and not (is_delimited or has_delimiter)


def _guess_header(sample: list[TextRow]) -> TextRow:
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
    # One number is a title's date. More are headings, such as the numbers of questions.
    is_dated = sum(map(is_number, row.cells)) == 1
    is_title = below[0].number > row.number + 1 or is_dated or row.cells[0].endswith(":")
    return below[0] if is_title else row
