"""A response sheet's rows: who each says that it is, and what it answered."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from srmkit.datafile.layout import TextRow, read_text_rows
from srmkit.errors import SrmkitError
from srmkit.export.form_layouts import plain_table
from srmkit.export.key import CODE
from srmkit.export.people import People, heading_key, tidy
from srmkit.spreadsheet import unguarded

_ANSWERS = ("answer", "response")
_LEAD = r"(?:question|problem|part|q|p)?"
# "1a. Find the slope.", "Q1 (a)", "(1a) Slope" or "2. A policy has...", in which A is no part.
_PART = re.compile(
    rf"\W*(?i:{_LEAD})\W*(\d+)"
    r"(?:\.?([A-Za-z])\b|[ .]*\(([A-Za-z])\)| ([a-z])(?=[.):])|\b(?![.,]\d))"
)
_CODE_AFTER_VERSION = re.compile(rf"(?:\W*\bcode\W*|[\s,;·/]+){CODE.pattern}\W*$", re.IGNORECASE)


class ResponseRow(Struct, frozen=True):
    number: int
    version: str
    ids: tuple[str, ...]
    name: str
    code: str
    replies: tuple[str, ...]


def read_responses(path: Path, parts: Sequence[str], roster: bool) -> list[ResponseRow]:
    def is_header(cells: Sequence[str]) -> bool:
        named = any(
            _part_of(cell, parts) or heading_key(cell).startswith(_ANSWERS) for cell in cells
        )
        return named and (People.heads(cells) or any(map(_asks_version, cells)))

    table = plain_table(read_text_rows(path, is_header), parts)
    places = _answer_places(table.header, parts, path)
    others = ["" if n in places else heading for n, heading in enumerate(table.header)]
    people = People(others)
    version_places = [n for n, heading in enumerate(others) if _asks_version(heading)]
    code_places = [n for n, heading in enumerate(others) if "code" in heading.casefold()]
    if not (version_places or (roster and People.heads(others))):
        raise SrmkitError(f"{path}: there is no column headed 'version'")

    def response(row: TextRow) -> ResponseRow:
        version = next(filter(None, (tidy(row.cells[n]) for n in version_places)), "")
        codes = [_CODE_AFTER_VERSION.search(version)]
        codes += (CODE.fullmatch(tidy(row.cells[n])) for n in code_places)
        return ResponseRow(
            row.number,
            _CODE_AFTER_VERSION.sub("", version),
            tuple(filter(None, people.ids(row.cells))),
            people.name(row.cells),
            next((f"{found[1]}-{found[2]}".upper() for found in codes if found), ""),
            tuple(unguarded(row.cells[place]) for place in places),
        )

    return list(map(response, table.rows))


def _asks_version(heading: str) -> bool:
    return bool(re.search(r"(?<![a-z])version", heading[:100], re.IGNORECASE))


def _named_exactly(heading: str) -> str:
    return re.sub(rf"^{_LEAD}(?=\d)", "", heading_key(heading))


def _part_of(heading: str, parts: Sequence[str]) -> str:
    if _named_exactly(heading) in parts:
        return _named_exactly(heading)
    found = _PART.match(heading)
    name = found[1] + "".join(filter(None, found.groups()[1:])).lower() if found else ""
    return name if name in parts else ""


def _answer_places(header: Sequence[str], parts: Sequence[str], path: Path) -> list[int]:
    """A heading that is just a part's name comes before one that only starts with it."""
    exact: dict[str, list[int]] = defaultdict(list)
    starting: dict[str, list[int]] = defaultdict(list)
    for place, heading in enumerate(header):
        if part := _part_of(heading, parts):
            (exact if _named_exactly(heading) == part else starting)[part].append(place)
    places = [exact[part] or starting[part] for part in parts]
    if faulty := [part for part, each in zip(parts, places, strict=True) if len(each) != 1]:
        raise SrmkitError(
            f"{path}: there must be one column for each of {', '.join(faulty[:12])}. Start from "
            "the export's blank response sheet, or start each question of a form with its part, "
            "as in '1a.'; Moodle's report must include the question text"
        )
    return [place for (place,) in places]
