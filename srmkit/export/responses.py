"""A response sheet's rows: who each says that it is, and what it answered."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path

from msgspec import Struct

from srmkit.datafile.layout import TextRow, TextTable, read_text_rows
from srmkit.errors import SrmkitError
from srmkit.export.form_layouts import plain_table
from srmkit.export.key import CODE, NOT_ASKED, Key
from srmkit.export.people import People, heading_key, subject_of, tidy
from srmkit.render.json import WrittenData
from srmkit.spreadsheet import unguarded

_ANSWERS = ("answer", "response")
_LEAD = r"(?:question|problem|part|q|p)?"
# "1a. Find the slope.", "Q1 (a)", "(1a) Slope" or "2. A policy has...", in which A is no part.
_PART = re.compile(
    rf"\W*(?i:{_LEAD})\W*(\d+)"
    r"(?:\.?([A-Za-z])\b|[ .]*\(([A-Za-z])\)| ([a-z])(?=[.):])|\b(?![.,]\d))"
)
_VERSION = re.compile(r"(?<![a-z])version", re.IGNORECASE)
# "Which version of R did you use?", but not "the version of your paper".
_OTHER_VERSION = re.compile(
    r"\bversion of (?!(the |your |this )?(paper|exam|test|quiz|sheet|homework|assignment|problem))"
    r"|\b(R|RStudio|Python|Excel|software|browser|calculator) version",
    re.IGNORECASE,
)
_WORKING = re.compile(
    r"\b(work(ing)?s?|explain|reasoning|comments?|upload|confiden\w+)\b", re.IGNORECASE
)
_CODE_AFTER_VERSION = re.compile(rf"(?:\W*\bcode\W*|[\s,;·/]+){CODE.pattern}\W*$", re.IGNORECASE)


class ResponseRow(Struct, frozen=True):
    number: int
    version: str
    ids: tuple[str, ...]
    name: str
    code: str
    replies: dict[str, str]  # By the name of their column, and without the blanks.


class Responses(Struct, frozen=True):
    rows: list[ResponseRow]
    headings: dict[str, str]  # Of the columns that were found by more than their own names.


def read_responses(path: Path, key: Key) -> Responses:
    parts = key.boxes

    def is_header(cells: Sequence[str]) -> bool:
        named = any(_part_of(c, parts) or heading_key(c).startswith(_ANSWERS) for c in cells)
        return named and (People.heads(cells) or any(map(_asks_version, cells)))

    table = plain_table(read_text_rows(path, is_header), parts)
    places = _answer_places(table.header, parts, path)
    _check_columns(key, places, path)
    others = ["" if n in places.values() else heading for n, heading in enumerate(table.header)]
    people = People(others)
    version_places = [n for n, heading in enumerate(others) if _asks_version(heading)]
    code_places = [n for n, heading in enumerate(others) if heading and _holds_codes(table, n)]
    if not (version_places or (key.roster and People.heads(others))):
        raise SrmkitError(f"{path}: there is no column headed 'version'")

    def response(row: TextRow) -> ResponseRow:
        version = next(filter(None, (tidy(row.cells[n]) for n in version_places)), "")
        codes = [_CODE_AFTER_VERSION.search(version)]
        codes += (CODE.fullmatch(tidy(row.cells[n])) for n in code_places)
        cells = {name: unguarded(row.cells[place]) for name, place in places.items()}
        return ResponseRow(
            row.number,
            _CODE_AFTER_VERSION.sub("", version),
            tuple(filter(None, people.ids(row.cells))),
            people.name(row.cells),
            next((f"{found[1]}-{found[2]}".upper() for found in codes if found), ""),
            {name: cell for name, cell in cells.items() if cell not in ("", NOT_ASKED)},
        )

    found = [*(("version", n) for n in version_places), *places.items()]
    headings = {name: others[n] or table.header[n] for name, n in found}
    inexact = {name: text for name, text in headings.items() if named_exactly(text) != name}
    return Responses(list(map(response, table.rows)), inexact)


def boxes_for(part: str) -> list[str]:
    """Where another student's 3 has parts, a form's 3a also serves for a 3 that has none."""
    return [part, f"{part}a"] if part.isdigit() else [part]


def _check_columns(key: Key, found: Container[str], path: Path) -> None:
    """A written answer needs no column, since it may be marked from the student's paper."""
    printed = {
        name
        for version in key.versions
        for problem, names in zip(version.problems, version.columns, strict=True)
        for part, name in zip(problem.parts, names, strict=True)
        if not isinstance(part, WrittenData)
    }
    lacking = {part for part in printed if not any(box in found for box in boxes_for(part))}
    if missing := [box for box in key.boxes if box in lacking]:
        raise SrmkitError(
            f"{path}: there is no column for {', '.join(missing[:12])}. Start from the export's "
            "blank response sheet, or start each question of a form with its part, as in '1a.'; "
            "Moodle's report must include the question text"
        )


def _asks_version(heading: str) -> bool:
    return bool(_VERSION.search(heading[:200])) and not _OTHER_VERSION.search(heading[:200])


def _holds_codes(table: TextTable, place: int) -> bool:
    """Under any heading but a person's, since a login may have no vowel either."""
    heading, cells = table.header[place], [row.cells[place] for row in table.rows]
    codes = sum(bool(CODE.fullmatch(tidy(cell))) for cell in cells)
    mostly = 2 * codes > sum(map(bool, cells)) and not People.heads([heading])
    return mostly or "code" in heading.casefold()


def named_exactly(heading: str) -> str:
    return re.sub(rf"^{_LEAD}(?=\d)", "", heading_key(heading))


def _part_of(heading: str, parts: Sequence[str]) -> str:
    if named_exactly(heading) in parts:
        return named_exactly(heading)
    found = _PART.match(heading)
    name = found[1] + "".join(filter(None, found.groups()[1:])).lower() if found else ""
    return name if name in parts else ""


def _answer_places(header: Sequence[str], parts: Sequence[str], path: Path) -> dict[str, int]:
    """A heading that is just a part's name comes first, and one that asks for working last."""
    ranked: dict[str, dict[int, list[int]]] = {part: defaultdict(list) for part in parts}
    for place, heading in enumerate(header):
        asks_who = People.heads([heading]) or subject_of(heading).startswith(("version", "code"))
        if not asks_who and (part := _part_of(heading, parts)):
            rank = 0 if named_exactly(heading) == part else 2 if _WORKING.search(heading) else 1
            ranked[part][rank].append(place)
    best = {part: found[min(found)] for part, found in ranked.items() if found}
    for part, places in best.items():
        if places[1:]:
            clash = " and ".join(f"'{header[place][:50]}'" for place in places[:2])
            raise SrmkitError(f"{path}: both {clash} could be {part}; rename the one that is not")
    return {part: place for part, (place,) in best.items()}
