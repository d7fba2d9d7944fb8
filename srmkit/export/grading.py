"""Marking a class's responses against a saved key."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from msgspec import Struct

from srmkit.datafile.layout import TextRow, read_text_rows
from srmkit.errors import SrmkitError
from srmkit.export.key import Key, SavedVersion, column_names
from srmkit.export.roster import People, heading_key, tidy
from srmkit.marking.mark import Mark, unreadable
from srmkit.marking.marker import Marker
from srmkit.spreadsheet import unguarded

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# Spreadsheets turn 3/8 into a date, which would otherwise be marked as a subtraction.
_DATE = re.compile(
    rf"(19|20)\d\d-\d\d-\d\d([ T].*)?|\d\d?/\d\d?/(19|20)\d\d|\d\d?-({_MONTHS})|({_MONTHS})-\d\d?",
    re.I,
)


_WITH_COMMA = re.compile(r"[-−]?[0-9]+,[0-9]+")
_IN_BRACKETS = re.compile(r"\(\$?[0-9.,]+\)")


class MarkedReply(Struct, frozen=True):
    column: str
    typed: str
    worth: float
    mark: Mark | None  # None for a blank.

    @property
    def needs_review(self) -> bool:
        return self.mark is not None and not self.mark.costs_attempt

    @property
    def earned(self) -> float:
        return self.worth if self.mark and self.mark.is_correct else 0.0


class Script(Struct, frozen=True):
    """One student's marked answers."""

    row: int
    id: str
    name: str
    version: SavedVersion
    responses: tuple[MarkedReply, ...]


class Query(Struct, frozen=True):
    """Something that the instructor must decide."""

    row: int | None
    student: str
    column: str
    typed: str
    why: str


class _Entry(Struct, frozen=True):
    row: int
    id: str
    name: str
    version: SavedVersion
    cells: tuple[str, ...]

    @property
    def who(self) -> str:
        return self.name or self.id or f"version {self.version.version}"


class Grading:
    def __init__(self, key: Key, responses: Path) -> None:
        self.key, self.queries = key, list[Query]()
        self.columns = column_names(len(problem.parts) for problem in key.versions[0].problems)
        table = read_text_rows(responses)
        self._people = People(table.header)
        self._find_columns(table.header, responses)
        self._versions: dict[str, list[SavedVersion]] = defaultdict(list)
        self._names: dict[str, list[SavedVersion]] = defaultdict(list)
        for version in key.versions:
            self._versions[_loosely(str(version.version))].append(version)
            self._names[_words(version.name)].append(version)
        entries = [entry for row in table.rows if (entry := self._entry(row))]
        cells = [cell for entry in entries for cell in entry.cells]
        # A sheet that has 0,25 and no decimal point anywhere does not mean thousands by 1,234.
        self._decimal_commas = any(re.match("-?0,[0-9]", cell) for cell in cells) and not any(
            re.search(r"[0-9]\.[0-9]", cell) for cell in cells
        )
        self.scripts = [self._script(entry) for entry in self._one_each(entries)]
        listed = {entry.version.version for entry in entries}
        for version in key.versions if key.roster else ():
            if version.version not in listed:
                who = version.name or str(version.version)
                self.queries.append(Query(None, who, "", "", "There is no row for this student."))

    def _find_columns(self, header: tuple[str, ...], path: Path) -> None:
        places: dict[str, list[int]] = defaultdict(list)
        for place, heading in enumerate(header):
            places[re.sub(r"^(question|problem|q|p)(?=\d)", "", heading_key(heading))].append(place)
        wanted = [name for names in self.columns for name in names]
        if faulty := [name for name in wanted if len(places[name]) != 1]:
            raise SrmkitError(
                f"{path}: there must be one column for each of {', '.join(faulty[:12])}; "
                "start from the blank response sheet of the export"
            )
        self._answer_places = [places[name][0] for name in wanted]
        self._version_places = places["version"][:1]
        if not (self._version_places or (self.key.roster and People.heads(header))):
            raise SrmkitError(f"{path}: there is no column headed 'version'")

    def _entry(self, row: TextRow) -> _Entry | None:
        id_, name = self._people.id(row.cells), self._people.name(row.cells)
        label = tidy("".join(row.cells[place] for place in self._version_places))
        label = label or (id_ if self.key.roster else "")
        cells = tuple(unguarded(row.cells[place]) for place in self._answer_places)
        found = (
            self._versions.get(_loosely(label), []) if label else self._names.get(_words(name), [])
        )
        found = [version for version in found if str(version.version) == label] or found
        if not self.key.roster and not (id_ or name or any(cells)):
            return None  # A version that nobody sat.
        if len(found) != 1 or not (label or name):
            why = f"'{label or name}' is not one student or version in the key."
        elif self.key.roster and name and not self._could_be(name, found[0]):
            why = f"Version {label} is {found[0].name}'s, but the row has another name."
        else:
            if self.key.roster and _loosely(id_) in ("", _loosely(label)):
                id_ = str(found[0].version)
            return _Entry(row.number, id_, found[0].name or name, found[0], cells)
        self.queries.append(Query(row.number, name or id_, "", "", f"{why} The row is not marked."))
        return None

    def _could_be(self, name: str, version: SavedVersion) -> bool:
        """A short or misspelt name will do, unless it is another student's."""
        typed, listed = _words(name), _words(version.name)
        if typed in self._names:
            return version in self._names[typed]
        shares_a_word = not set(typed.split()).isdisjoint(listed.split())
        return not listed or shares_a_word or SequenceMatcher(None, typed, listed).ratio() >= 0.6

    def _one_each(self, entries: list[_Entry]) -> Iterator[_Entry]:
        by_student: dict[object, list[_Entry]] = defaultdict(list)
        for entry in entries:
            anonymous = not (entry.id or entry.name)
            own = (
                entry.row
                if anonymous
                else entry.id or (entry.name.casefold(), entry.version.version)
            )
            by_student[entry.version.version if self.key.roster else own].append(entry)
        for rows in by_student.values():
            first, numbers = rows[0], ", ".join(str(entry.row) for entry in rows)
            if len({(entry.version.version, entry.cells) for entry in rows}) > 1:
                why = f"Rows {numbers} repeat this student with different answers. None is marked."
            elif not any(first.cells):
                why = "The row has no answers, and is not marked."
            else:
                why = f"Rows {numbers} are the same, and are marked once." * (len(rows) > 1)
                yield first
            if why:
                self.queries.append(Query(first.row, first.who, "", "", why))

    def _script(self, entry: _Entry) -> Script:
        cells, responses = iter(entry.cells), []
        for problem, names in zip(entry.version.problems, self.columns, strict=True):
            try:
                marker = self.key.marker(problem)
            except (ValueError, TypeError, SrmkitError) as error:
                raise SrmkitError(f"the key is damaged at {problem.id}: {error}") from None
            for position, column in enumerate(names):
                typed = next(cells)
                mark = self._mark(marker, position, typed) if typed else None
                responses.append(MarkedReply(column, typed, problem.points / len(names), mark))
                if mark and responses[-1].needs_review:
                    self.queries.append(Query(entry.row, entry.who, column, typed, mark.message))
        return Script(entry.row, entry.id, entry.name, entry.version, tuple(responses))

    def _mark(self, marker: Marker, position: int, typed: str) -> Mark:
        """The quiz's own marking, with an eye to what a spreadsheet does to a cell."""
        if _DATE.fullmatch(typed):
            return unreadable("this is a date, which the spreadsheet may have made from a fraction")
        mark = marker.mark(position, typed)
        if self._decimal_commas and _WITH_COMMA.fullmatch(typed) and not mark.costs_attempt:
            return marker.mark(position, typed.replace(",", "."))
        if mark.verdict == "incorrect" and _IN_BRACKETS.fullmatch(typed):
            return unreadable("these brackets may be a spreadsheet's way of showing a negative")
        return mark


def _loosely(label: str) -> str:
    """Spreadsheets drop an id's leading zeros."""
    return re.sub(r"^version\s*", "", label.casefold()).lstrip("0")


def _words(name: str) -> str:
    """A name in any order and case, so that "Lee, Ann" is "ann lee"."""
    return " ".join(sorted(re.findall(r"\w+", name.casefold()))) or name
