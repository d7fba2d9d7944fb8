"""Reads a user's table, CSV, TSV or .xlsx, as people save it.

duckdb's sniffer is not asked for the layout: it splits `1,5;2,5` at the commas, and it drops blank
lines, which loses the row numbers. It reads only the body of a large file, for speed.
"""

import csv
import json
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.stats.arrays import Column

_SAMPLE_ROWS = 200
_LARGE_BYTES = 2_000_000
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_NO_TEXT = frozenset({"", "NA", "#N/A"})
_NO_NUMBER = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "."})
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)
# A name, perhaps as "Lee, Ann", whose comma parts no columns.
_PERSON = re.compile(r"[^,;|\d@]+(, [^,;|\d@]+)?")
_DECORATION = re.compile(r"^([-+]?)[$€£¥] ?| ?[$€£¥%]$")
_SPELLINGS = {
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d{{0,2}}(?:(?:[{group} '’]\d{{3}})+|(?:,\d\d)+,\d{{3}})"
        rf"|\d+|(?=[{mark}]\d))(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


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
        return any(map(_is_number, self.cells))


@dataclass(frozen=True)
class TextTable:
    """Every row has one cell for each name in the header."""

    header: tuple[str, ...]
    rows: tuple[TextRow, ...]
    header_number: int


def read_text_rows(path: str | Path) -> TextTable:
    """The header and the rows that are not blank, as typed but for the padding around cells."""
    source = _Source(Path(path))
    rows = tuple(source.body())
    return TextTable(source.header.cells[: source.header.extent], rows, source.header.number)


def read_columns(path: str | Path) -> "Table":
    """The columns, ready for fitting. R's column of row names is left out."""
    source = _Source(Path(path))
    if all(_is_number(cell) for cell in source.header.cells if cell):
        raise source.fault(source.header.number, "the table needs a first row of column names")
    return Table(source, _read_large(source) or _read_small(source))


class Table(Mapping[str, Column]):
    """Columns of floats (NaN is missing) or of text ("" is missing), typed when first used.

    So a column that mixes numbers and words raises SrmkitError only if a model needs it.
    """

    def __init__(self, source: "_Source", cells: Callable[[int, bool], Column]) -> None:
        self._source, self._cells = source, cells
        self._typed: dict[str, Column] = {}
        self._places: dict[str, list[int]] = {}
        for place, name in enumerate(source.header.cells[: source.header.extent]):
            if name:
                self._places.setdefault(" ".join(name.split()), []).append(place)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __getitem__(self, name: str) -> Column:
        if name not in self._typed:
            cells = self._cells(self._place(name), True)
            self._typed[name] = cells if cells.dtype.kind == "f" else self._interpret(name, cells)
        return self._typed[name]

    def labels(self, name: str) -> Column:
        """The column as text, whatever it holds."""
        return _labels(self._cells(self._place(name), False).tolist())

    def _place(self, name: str) -> int:
        if len(self._places[name]) > 1:
            raise self._source.fault(self._source.header.number, f"two columns are named '{name}'")
        return self._places[name][0]

    def _interpret(self, name: str, column: Column) -> Column:
        cells = column.tolist()
        counts = {cell: n for cell, n in Counter(cells).items() if cell.lower() not in _NO_NUMBER}
        point, comma = ({c: v for c in counts if (v := _number(c, m)) is not None} for m in ".,")
        numbers = self._choose_reading(name, point, comma)
        words = [cell for cell in counts if cell not in numbers]
        mostly_numbers = 2 * sum(counts[cell] for cell in numbers) >= sum(counts.values())
        if words and not mostly_numbers and len(numbers) <= len(words):
            return _labels(cells)
        if words:
            advice = f"correct or empty that cell, or use factor({name}) if these are categories"
            raise self._bad_cell(name, words[0], f"which is not a number like the rest; {advice}")
        if any("%" in cell for cell in numbers):
            for cell in (cell for cell in numbers if "%" not in cell and numbers[cell]):
                raise self._bad_cell(name, cell, "among percentages; write them all one way")
        return np.array([numbers.get(cell, np.nan) for cell in cells])

    def _choose_reading(
        self, name: str, point: dict[str, float], comma: dict[str, float]
    ) -> dict[str, float]:
        """1,250 and 1.250 have two readings, which the column or else the file must settle."""
        if len(point) != len(comma) or point == comma:
            return max(point, comma, key=len)
        unsure = next((cell for cell in point if point[cell] != comma.get(cell, point[cell])), "")
        delimiter, mark = self._source.delimiter, self._source.decimal_mark
        if not unsure or "$" in unsure or unsure in self._source.stored:
            return point
        if mark:
            return point if mark == "." else comma
        if delimiter == "," or ("." in unsure and delimiter != ";"):
            return point
        raise self._bad_cell(
            name,
            unsure,
            f"which could be {point[unsure]:g} or {comma[unsure]:g}; remove the thousands "
            "separators, or write one of the decimals with a fourth place",
        )

    def _bad_cell(self, name: str, cell: str, reason: str) -> SrmkitError:
        place = self._place(name)
        number = next((row.number for row in self._source.body() if row.cells[place] == cell), 0)
        return self._source.fault(number, f"'{name}' has '{cell[:60]}', {reason}")


class _Source:
    """A file and its layout, judged from its first rows. A workbook's delimiter is ""."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise SrmkitError(f"{path}: " + ("not a file" if path.exists() else "no such file"))
        sheet = _read_sheet(path) if path.suffix.lower() in _WORKBOOKS else []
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
            if len(readable := [mark for mark in ".," if _number(cell, mark) is not None]) == 1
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


def _read_sheet(path: Path) -> Sequence[Sequence[object]]:
    """The first sheet that holds a table, which a cover note does not."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        # Some releases warn about a default for merged cells, which are not used here.
        quietly = warnings.catch_warnings(action="ignore", category=DeprecationWarning)
        with quietly, CalamineWorkbook.from_path(path) as book:
            names = book.sheet_names
            sheets = [
                book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names
            ]
    except (CalamineError, OSError) as error:
        raise SrmkitError(f"{path}: not a workbook that can be read ({error})") from error
    sheet = max(sheets, key=lambda rows: (len(rows) > 1 and len(rows[0]) > 1, bool(rows)))
    return sheet or [[]]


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
        named = len(set(names)) == len(names) and not any(map(_is_number, names))
        return (
            TextRow(above.number, ("", *above.cells)) if named or (counted and width > 2) else above
        )
    set_apart = len(below) == 2 and below[0].number > row.number + 1 and below[0].extent >= width
    return below[0] if set_apart and not below[0].has_number and below[1].has_number else row


def _is_footnote(row: TextRow) -> bool:
    return len(row.cells) > 1 and row.extent == 1 and not row.has_number


def _read_small(source: _Source) -> Callable[[int, bool], Column]:
    rows = list(source.body())
    while rows and _is_footnote(rows[-1]):
        rows.pop()
    if not rows:
        raise source.fault(source.header.number, "there are no rows of data below the column names")
    if _TOTAL.fullmatch(rows[-1].cells[0]):
        raise source.fault(rows[-1].number, "a row of totals would be fitted as data; delete it")
    return lambda place, _: np.array([row.cells[place] for row in rows], dtype=object)


def _read_large(source: _Source) -> Callable[[int, bool], Column] | None:
    """The cells of a large, regular text file, as floats where asked for and plainly written."""
    path = source.path.resolve()
    is_plain = source.delimiter and source.header.number == 1 and not set("*?[") & set(str(path))
    if not is_plain or path.stat().st_size < _LARGE_BYTES:
        return None
    import duckdb

    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    database = duckdb.connect(config={**offline, "temp_directory": ""})
    names = [f"c{place}" for place in range(len(source.header.cells))]
    try:
        database.execute(
            "CREATE TABLE cells AS FROM read_csv(?, delim = ?, columns = ?, header = true,"
            """ auto_detect = false, quote = '"', escape = '"', compression = 'none',"""
            f" hive_partitioning = false) WHERE trim(concat({', '.join(names)})) <> ''",
            [str(path), source.delimiter, dict.fromkeys(names, "VARCHAR")],
        )
    except duckdb.Error:
        return None
    found = database.execute("FROM cells ORDER BY rowid DESC LIMIT 1").fetchone() or ("",)
    last = TextRow(0, tuple((cell or "").strip() for cell in found))
    if not last.extent or _is_footnote(last) or _TOTAL.fullmatch(last.cells[0]):
        return None

    def column(place: int, as_numbers: bool) -> Column:
        cell = names[place]
        if as_numbers and (source.decimal_mark or source.delimiter != ";"):
            plain = f"translate({cell}, ',.', '.?')" if source.decimal_mark == "," else cell
            number = f"CASE WHEN coalesce({cell}, 'NA') = 'NA' THEN 'NaN' ELSE {plain} END"
            query = f"SELECT coalesce(try_cast({number} AS DOUBLE), 'Inf') AS x FROM cells"
            numbers = np.asarray(database.execute(query).fetchnumpy()["x"])
            if not np.isinf(numbers).any():
                return numbers
        texts = database.execute(f"SELECT coalesce({cell}, '') AS x FROM cells").fetchnumpy()["x"]
        return np.array([text.strip() for text in texts], dtype=object)

    return column


def _number(cell: str, mark: str) -> float | None:
    """The value under this decimal mark. Accountants' brackets make it negative."""
    text = " ".join(cell.split()).replace("−", "-").replace("–", "-")
    if text[:1] == "(" and text[-1:] == ")":
        text = "-" + text[1:-1]
    bare = _DECORATION.sub(r"\1", text)
    if not _SPELLINGS[mark].fullmatch(bare) or (mark == "," and bare.count(",") > 1):
        return None
    plain = re.sub(rf"[^-+\deE{mark}]", "", bare).replace(",", ".")
    return float(plain) / 100 if text.endswith("%") else float(plain)


def _is_number(cell: str) -> bool:
    return any(_number(cell, mark) is not None for mark in ".,")


def _labels(cells: Sequence[str]) -> Column:
    spelled = {cell: "" if cell in _NO_TEXT else " ".join(cell.split()) for cell in set(cells)}
    if {label.upper() for label in spelled.values()} <= {"TRUE", "FALSE", ""}:
        spelled = {cell: label.upper() for cell, label in spelled.items()}
    return np.array([spelled[cell] for cell in cells], dtype=str)
