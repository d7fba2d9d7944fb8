"""A gradebook as Canvas, Moodle, Blackboard or Brightspace gives it, and as each takes it back.

An upload holds only the columns that say who a row is, and one column of marks. Any other column
would put back marks that have changed since the download, and a blank cell would erase one.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from srmkit.datafile.layout import TextRow, read_text_rows
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.export.people import People, heading_key, tidy
from srmkit.export.roster import is_no_student
from srmkit.spreadsheet import csv_bytes, unguarded


class _Layout(Struct, frozen=True):
    name: str
    signs: str  # Matches the headings' keys, each followed by a space.
    who: str  # The keys of the headings that go before the marks.
    marks: str  # Matches the heading of a column of points.
    new: str = "{}"
    last: str = ""
    advice: str = ""  # For a new column.


_LAYOUTS = (
    _Layout(
        "Canvas",
        r"^(student|lastname firstname) id .*\bsection ",
        "student lastname firstname id sisuserid sisloginid integrationid rootaccount section",
        r"(?P<title>.*) \(\d+\)",
    ),
    _Layout(
        "Brightspace",
        r"^(?>.*?\b(orgdefinedid|username) ).*endoflineindicator ",
        "orgdefinedid username",
        r"(?P<title>.*) Points Grade(?: <Numeric MaxPoints:(?P<most>[\d.,]+).*>)?",
        new="{} Points Grade",
        last="endoflineindicator",
        advice="Let the import create it, as a numeric item out of {}.",
    ),
    _Layout(
        "Blackboard",
        r"^lastname firstname username ",
        "lastname firstname username studentid",
        r"(?P<title>(?:(?!\[Total Pts).)*?)"
        r"(?: \[Total Pts: (?P<most>[\d.,]+)(?: Score)?\])? ?\|\d+",
        advice="Blackboard makes it a text column: change that to a score out of {}.",
    ),
    _Layout(
        "Moodle",
        r"^(?>.*?\bfirstname (lastname|surname) ).*\b(idnumber|emailaddress|username) ",
        "firstname lastname surname idnumber username emailaddress",
        r"(?P<title>.*) \(Real\)",
        last="lastdownloadedfromthiscourse",
        advice="Map it to a new grade item, and set that item's maximum to {}.",
    ),
)
_LONGEST_HEADING = 1000
_MOODLE_IDS = ("idnumber", "username", "emailaddress")
# Canvas passes over a column whose heading holds one of these.
_CANVAS_TOTALS = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")


class Enrolment(Struct, frozen=True):
    """A student's row."""

    row: TextRow
    ids: tuple[str, ...]
    name: str


class Column(Struct, frozen=True):
    title: str
    heading: str
    place: int | None = None  # None for a new one.
    points: str = ""

    @property
    def most(self) -> float:
        """0 if the file does not say."""
        if not re.fullmatch(r"(\d+([.,]\d{3})*([.,]\d+)?)?", self.points):
            raise SrmkitError(f"'{self.heading}' is out of '{self.points}', which is no number")
        ungrouped = re.sub(r"[.,](?=\d{3}[.,])|,(?=\d{3}$)", "", self.points)
        return float(ungrouped.replace(",", ".") or 0)


def _layout_of(header: Sequence[str]) -> _Layout | None:
    keys = "".join(f"{heading_key(heading)} " for heading in header)
    return next((layout for layout in _LAYOUTS if re.search(layout.signs, keys)), None)


class LmsGradebook:
    def __init__(self, path: Path) -> None:
        table = read_text_rows(path, lambda cells: bool(_layout_of(cells)))
        if not (layout := _layout_of(table.header)):
            raise SrmkitError(
                f"{path} is not a gradebook as Canvas, Moodle, Blackboard or Brightspace exports "
                f"it in English. Its headings are: {', '.join(table.header)[:200]}"
            )
        if max(map(len, table.header)) > _LONGEST_HEADING:
            raise SrmkitError(f"{path}: a heading holds at most {_LONGEST_HEADING:,} characters")
        self.path, self.system, self._layout, self._header = path, layout.name, layout, table.header
        people = People(table.header)
        listed = (
            Enrolment(row, tuple(filter(None, people.ids(row.cells))), people.name(row.cells))
            for row in table.rows
        )
        from_canvas = self.system == "Canvas"
        self.students = [
            s for s in listed if s.ids and not is_no_student(s.ids, s.name, from_canvas)
        ]
        self._points_row = next((r for r in table.rows if "Points Possible" in r.cells[0]), None)

    def column(self, title: str, chosen: bool) -> Column:
        """The column of this title. Unless the user has `chosen` it, it may be a new one."""
        columns = [column for n in range(len(self._header)) if (column := self._column_at(n))]
        wanted = tidy(title).casefold()
        found = [column for column in columns if wanted in self._names(column)]
        if found[1:]:
            raise SrmkitError(
                f"{self.path}: both '{found[0].heading}' and '{found[1].heading}' could be meant; "
                "give the whole heading to --column"
            )
        if found:
            return found[0]
        if chosen:
            titles = [column.title for column in columns]
            advice = did_you_mean(title, titles) or f"; it has: {', '.join(titles) or 'none'}"
            raise SrmkitError(f"{self.path} has no column of points called '{title}'{advice}")
        return self._new_column(title)

    def _names(self, column: Column) -> set[str]:
        """Moodle heads a column "Quiz: Midterm"."""
        bare = column.title.partition(": ")[2] if self.system == "Moodle" else ""
        return {tidy(name).casefold() for name in (column.heading, column.title, bare) if name}

    def _column_at(self, place: int) -> Column | None:
        heading = self._header[place]
        if not (found := re.fullmatch(self._layout.marks, heading)):
            return None
        most = found.groupdict().get("most") or ""
        if self._points_row and (most := self._points_row.cells[place]) == "(read only)":
            return None
        return Column(found["title"], heading, place, most)

    def _new_column(self, title: str) -> Column:
        # "Exam (2026)" and "Exam |7" would be taken for the columns with those ids.
        title = re.sub(r"\((\d+)\)", r"\1", tidy(title)).replace("|", "-").lstrip("=+-@ ")
        is_taken = heading_key(title) in ("", *map(heading_key, self._header))
        if is_taken or (self.system == "Canvas" and _CANVAS_TOTALS.search(title)):
            raise SrmkitError(
                f"{self.system} would not take '{title}' for a new column. Make the column there, "
                "download the gradebook again, and name it with --column"
            )
        return Column(title, self._layout.new.format(title))

    def mark_in(self, column: Column, student: Enrolment) -> str:
        return "" if column.place is None else student.row.cells[column.place].strip("-")

    def advice(self, column: Column, out_of: float) -> str:
        if column.place is None:
            return f"'{column.title}' is a new column. {self._layout.advice.format(f'{out_of:g}')}"
        if not column.most:
            return f"Check that '{column.title}' is out of {out_of:g}: the file does not say so."
        if column.most != out_of:
            return f"The scores, out of {out_of:g}, are scaled to its {column.most:g} points."
        return ""

    def upload(self, column: Column, scores: Mapping[Enrolment, float], out_of: float) -> bytes:
        keys = list(map(heading_key, self._header))
        before = [n for n, key in enumerate(keys) if key in self._layout.who.split()]
        after = [n for n, key in enumerate(keys) if key and key == self._layout.last]
        if self.system == "Moodle":
            # Moodle can give the mark of a row with a blank id to the student in the row above.
            gaps = {n for n in before for student in scores if not student.row.cells[n]}
            before = [n for n in before if keys[n] not in _MOODLE_IDS or n not in gaps]
            if not any(keys[n] in _MOODLE_IDS for n in before):
                raise SrmkitError(f"{self.path}: no column has an id or email for every student")

        def line(cells: Sequence[str], mark: object) -> list[object]:
            return [*(unguarded(cells[n]) for n in before), mark, *(cells[n] for n in after)]

        most = column.most or out_of
        lines = [line(self._header, column.heading)]
        if self.system == "Canvas" and column.place is None:
            lines.append(line(["    Points Possible", *[""] * len(keys)], most))
        elif self._points_row and column.place is not None:
            lines.append(line(self._points_row.cells, self._points_row.cells[column.place]))
        for student in sorted(scores, key=lambda student: student.row.number):
            lines.append(line(student.row.cells, round(scores[student] * most / out_of, 4)))
        return csv_bytes(lines, quote_all=self.system == "Blackboard")
