"""The cells of the one sheet in a workbook that holds the table."""

import datetime
import warnings
from pathlib import Path

from srmkit.datafile.shown import Rows, as_shown
from srmkit.errors import SrmkitError

# A zip archive (.xlsx, .ods) and a compound file (.xls).
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in _SIGNATURES
    except OSError as error:
        raise SrmkitError(f"{path}: {error.strerror}") from error


def read_sheet(path: Path, shown: bool) -> Rows:
    """The first visible sheet with a table, which a cover note is not.

    calamine is quick, but sees only values. `shown` reads again for what it drops.
    """
    try:
        # The libraries warn about features that are not used here.
        with warnings.catch_warnings(action="ignore"):
            sheets = _visible_sheets(path)
            name = _sheet_with_table(path, sheets)
            return as_shown(path, name, sheets[name]) if shown and name else sheets[name]
    except SrmkitError:
        raise
    except Exception as error:  # A damaged file raises errors of every class.
        raise SrmkitError(f"{path}: not a workbook that can be read ({error})") from error


def cell_text(cell: object) -> str:
    match cell:
        case float():
            return repr(cell).removesuffix(".0")
        case None:
            return ""
        case bool():
            return str(cell).upper()
        case datetime.date() | datetime.time():
            return cell.isoformat()
        case _:
            return str(getattr(cell, "value", cell))  # An error's value is such as #DIV/0!.


def _visible_sheets(path: Path) -> dict[str, Rows]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    # Given a path, calamine would go by its extension.
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
        return {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(
                skip_empty_area=False, preserve_errors=True, empty_as_none=True
            )
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        } or {"": []}


def _sheet_with_table(path: Path, sheets: dict[str, Rows]) -> str:
    headings = {name: _first_wide_row(rows) for name, rows in sheets.items()}
    name = max(sheets, key=lambda name: (bool(headings[name]), any(sheets[name])))
    alike = [other for other in sheets if headings[other] == headings[name]]
    if headings[name] and alike[1:]:
        raise SrmkitError(
            f"{path}: the sheets '{alike[0]}' and '{alike[1]}' have the same columns; "
            "hide the one that you do not want"
        )
    return name


def _first_wide_row(rows: Rows) -> list[object]:
    filled = ([cell for cell in row if cell not in ("", None)] for row in rows[:-1])
    return next((cells for cells in filled if cells[1:]), [])
