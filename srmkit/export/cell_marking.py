"""The quiz's own marking, with an eye to what a spreadsheet does to a cell."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from srmkit.document import plain
from srmkit.marking.mark import Mark, unreadable
from srmkit.marking.marker import Marker
from srmkit.solver.variant import ChoicePart, ExpressionPart, Part, WrittenPart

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
_NO_ANSWER = re.compile(
    r"(i )?(do ?n['’]?t|do not) know|idk|dunno|(i have )?no (idea|clue|answer)|(i['’]?m )?not sure"
    r"|n/a|blank|skip(ped)?|[-‐‑‒–—−_?]+",
    re.IGNORECASE,
)
# Only what is counted. "6 months" or "3 thousand" may be the right answer in other units.
_COUNTED = re.compile(
    r"(.*[0-9]) ?(d\.? ?f|dof|degrees? of freedom|claims?|polic(y|ies)|observations?|parameters?"
    r"|predictors?|variables?|components?|clusters?|nodes?|lea(f|ves)|splits?|trees?|models?)\.?",
    re.IGNORECASE,
)
_FROM_A_FRACTION = "this is a date, which the spreadsheet may have made from a fraction"


class CellMarker:
    def __init__(self, cells: Sequence[str]) -> None:
        # A sheet that has 0,25 and no decimal point anywhere does not mean thousands by 1,234.
        self._decimal_commas = any(re.match("-?0,[0-9]", cell) for cell in cells) and not any(
            re.search(r"[0-9]\.[0-9]", cell) for cell in cells
        )

    def mark(self, marker: Marker, position: int, typed: str) -> Mark | None:
        """None for a blank, or for words that amount to one."""
        if isinstance(marker.parts[position], WrittenPart):
            # An empty cell is no blank here, since the answer may be on the student's paper.
            return None if is_no_answer(typed) else marker.mark(position, typed)
        if not typed:
            return None
        part, mark = marker.parts[position], self._mark(marker, position, typed)
        if not mark.costs_attempt and _says_nothing(typed, part):
            return None
        counted = not isinstance(part, ExpressionPart) and _COUNTED.fullmatch(typed)
        return self._mark(marker, position, counted[1]) if counted and not mark.is_correct else mark

    def _mark(self, marker: Marker, position: int, typed: str) -> Mark:
        if _DATE.fullmatch(typed) or _is_count_of_days(marker, position, typed):
            return unreadable(_FROM_A_FRACTION)
        mark = marker.mark(position, typed)
        if self._decimal_commas and _WITH_COMMA.fullmatch(typed) and not mark.costs_attempt:
            return marker.mark(position, typed.replace(",", "."))
        return mark


def _says_nothing(typed: str, part: Part) -> bool:
    choices = part.choices if isinstance(part, ChoicePart) else ()
    may_be_a_sign = len(typed) == 1 and any("negative" in plain(c.text).lower() for c in choices)
    return is_no_answer(typed) and not may_be_a_sign


def is_no_answer(typed: str) -> bool:
    return bool(_NO_ANSWER.fullmatch(" ".join(typed.split()).rstrip(".!")))


def _is_count_of_days(marker: Marker, position: int, typed: str) -> bool:
    """A date whose cell was then formatted as text shows as 46454. Was its fraction right?"""
    if not _DAY_COUNT.fullmatch(typed):
        return False
    day = _DAY_ZERO + timedelta(int(typed))
    fractions = f"{day.month}/{day.day}", f"{day.day}/{day.month}"
    return any(Marker(marker.parts, marker.sheet).mark(position, f).is_correct for f in fractions)
