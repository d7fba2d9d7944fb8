"""The quiz's own marking, with an eye to what a spreadsheet does to a cell."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from srmkit.marking.mark import Mark, unreadable
from srmkit.marking.marker import Marker

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DAY, _YEAR = "([0-2]?[0-9]|3[01])", "(19|20)[0-9]{2}"
# Spreadsheets turn 3/8 into a date, which would otherwise be marked as a division or subtraction.
_DATE = re.compile(
    rf"({_YEAR}[-/.]{_DAY}[-/.]{_DAY}|{_DAY}(?P<gap>[-/.]){_DAY}(?P=gap)({_YEAR}|[0-9]{{2}})"
    rf"|{_DAY}\.?[- ]{_MONTH}([- ][0-9]{{2,4}})?|{_MONTH}[- ][0-9]{{1,4}}(, {_YEAR})?)"
    r"([ T][0-9]{1,2}:.*)?",
    re.IGNORECASE,
)
_DAY_COUNT, _DAY_ZERO = re.compile("[45][0-9]{4}"), date(1899, 12, 30)
_WITH_COMMA = re.compile(r"[-−]?[0-9]+,[0-9]+")
_FROM_A_FRACTION = "this is a date, which the spreadsheet may have made from a fraction"


class CellMarker:
    def __init__(self, cells: Sequence[str]) -> None:
        # A sheet that has 0,25 and no decimal point anywhere does not mean thousands by 1,234.
        self._decimal_commas = any(re.match("-?0,[0-9]", cell) for cell in cells) and not any(
            re.search(r"[0-9]\.[0-9]", cell) for cell in cells
        )

    def mark(self, marker: Marker, position: int, typed: str) -> Mark:
        if _DATE.fullmatch(typed) or _is_count_of_days(marker, position, typed):
            return unreadable(_FROM_A_FRACTION)
        mark = marker.mark(position, typed)
        if self._decimal_commas and _WITH_COMMA.fullmatch(typed) and not mark.costs_attempt:
            return marker.mark(position, typed.replace(",", "."))
        return mark


def _is_count_of_days(marker: Marker, position: int, typed: str) -> bool:
    """A date whose cell was then formatted as text shows as 46454. Was its fraction right?"""
    if not _DAY_COUNT.fullmatch(typed):
        return False
    day = _DAY_ZERO + timedelta(int(typed))
    fractions = f"{day.month}/{day.day}", f"{day.day}/{day.month}"
    return any(Marker(marker.parts, marker.sheet).mark(position, f).is_correct for f in fractions)
