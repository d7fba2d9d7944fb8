"""The cells of the one sheet in a workbook that holds the table."""

import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from srmkit.errors import SrmkitError

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

Rows = Sequence[Sequence[object]]


def read_sheet(path: Path, as_shown: bool) -> Rows:
    """The first visible sheet with a table, which a cover note is not.

    calamine is quick, but sees only values. `as_shown` reads again for what it drops: percent
    signs, leading zeros, errors, and formulas that were never worked out.
    """
    # Both libraries warn about features that are not used here.
    with warnings.catch_warnings(action="ignore"):
        sheets = _visible_sheets(path)
        headings = {name: _first_wide_row(rows) for name, rows in sheets.items()}
        name = max(sheets, key=lambda name: (bool(headings[name]), any(sheets[name])))
        alike = [other for other in sheets if headings[other] == headings[name]]
        if headings[name] and alike[1:]:
            raise SrmkitError(
                f"{path}: the sheets '{alike[0]}' and '{alike[1]}' have the same columns; "
                "hide the one that you do not want"
            )
        formatted = as_shown and path.suffix.lower() in (".xlsx", ".xlsm")
        return (_shown_rows(path, name) if formatted else sheets[name]) or [[]]


def _visible_sheets(path: Path) -> dict[str, Rows]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            return {
                sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            } or {"": []}
    except (CalamineError, OSError) as error:
        raise SrmkitError(f"{path}: not a workbook that can be read ({error})") from error


def _first_wide_row(rows: Rows) -> list[object]:
    filled = ([cell for cell in row if cell != ""] for row in rows[:-1])
    return next((cells for cells in filled if cells[1:]), [])


def _shown_rows(path: Path, name: str) -> Rows:
    from openpyxl import load_workbook

    def cells(worked_out: bool) -> list[list[Any]]:
        with path.open("rb") as file:
            sheet = load_workbook(file, read_only=True, data_only=worked_out)[name]
            sheet.reset_dimensions()  # Some programs store a wrong size.
            return [list(row) for row in sheet.iter_rows()]

    try:
        rows = zip(cells(True), cells(False), strict=True)
    except Exception as error:  # openpyxl has no error class of its own for a damaged file.
        raise SrmkitError(f"{path}: not a workbook that can be read ({error})") from error
    return [list(map(_shown, values, sources)) for values, sources in rows]


def _shown(cell: Any, source: Any) -> object:
    if cell.value is None:
        is_blank_text = cell.data_type in ("s", "str")
        return "" if is_blank_text or source.data_type != "f" else str(source.value)
    if cell.data_type != "n":
        return cell.value
    if re.search(r'(?<!["\\])%', cell.number_format):
        return f"{cell.value * 100:.12g}%"
    if re.fullmatch("00+", cell.number_format) and cell.value == int(cell.value):
        return str(int(cell.value)).zfill(len(cell.number_format))
    return float(cell.value)
