"""What a sheet shows beyond its values: percent signs, leading zeros and unworked formulas."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

Rows = Sequence[Sequence[object]]

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')


class _Look(NamedTuple):
    row: int
    place: int
    number_format: str
    formula: str = ""


def as_shown(path: Path, sheet: str, values: Rows) -> Rows:
    """Numbers keep every digit, however few the sheet shows."""
    rows = [list(row) for row in values]
    for look in _looks(path, sheet):
        rows += ([] for _ in range(len(rows), look.row + 1))
        cells = rows[look.row]
        cells += [None] * (look.place + 1 - len(cells))
        cells[look.place] = _shown(cells[look.place], look)
    return rows


def _shown(value: object, look: _Look) -> object:
    if value is None:
        return look.formula
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if "%" in _LITERALS.sub("", look.number_format):
        return f"{value * 100:.12g}%"
    if re.fullmatch("00+", look.number_format) and value == int(value):
        return str(int(value)).zfill(len(look.number_format))
    return value


def _looks(path: Path, sheet: str) -> Iterator[_Look]:
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return _xls_looks(path, sheet)
    with ZipFile(path) as archive:
        if "content.xml" in archive.namelist():
            return _ods_looks(archive.read("content.xml"), sheet)
    return _xlsx_looks(path, sheet)


def _xlsx_looks(path: Path, name: str) -> Iterator[_Look]:
    from openpyxl import load_workbook

    with path.open("rb") as file:
        sheet = load_workbook(file, read_only=True)[name]
        sheet.reset_dimensions()  # Some programs store a wrong size.
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value is not None):
            formula = str(cell.value) if cell.data_type == "f" else ""
            yield _Look(cell.row - 1, cell.column - 1, cell.number_format, formula)


def _xls_looks(path: Path, name: str) -> Iterator[_Look]:
    import xlrd

    with xlrd.open_workbook(path, formatting_info=True, logfile=io.StringIO()) as book:
        for row, cells in enumerate(book.sheet_by_name(name).get_rows()):
            for place, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    style = book.format_map[book.xf_list[cell.xf_index].format_key]
                    yield _Look(row, place, style.format_str or "")


def _ods_looks(content: bytes, name: str) -> Iterator[_Look]:
    """A cell holds the text that it shows, from which its format follows."""
    sheets = ElementTree.fromstring(content).iter(f"{_TABLE}table")
    sheet = next(sheet for sheet in sheets if sheet.get(f"{_TABLE}name") == name)
    for rows, cells in _spans(list(sheet.iter(f"{_TABLE}table-row")), "rows"):
        for places, cell in _spans(list(cells), "columns"):
            text = (cell.findtext("{*}p") or "").strip()
            if cell.get(f"{_OFFICE}value-type") == "percentage" or text.endswith("%"):
                number_format = "0%"
            elif re.fullmatch(r"0\d+", text):
                number_format = "0" * len(text)
            else:
                continue
            yield from (_Look(row, place, number_format) for row in rows for place in places)


def _spans(
    elements: list[ElementTree.Element], kind: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    """The rows or columns that each element stands for, since like ones are stored once."""
    span = range(0)
    for element in elements:
        repeats = int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        span = range(span.stop, span.stop + repeats)
        yield span, element
