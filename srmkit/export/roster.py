"""Who gets a sheet."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from srmkit.errors import SrmkitError
from srmkit.spreadsheet import unguarded

MAX_VERSIONS = 20_000
_ID_HEADINGS = (
    "studentid", "id", "idnumber", "studentnumber", "studentno", "sisuserid", "userid", "sid",
    "username", "netid", "login", "email", "emailaddress",
)  # fmt: skip
_NAME_HEADINGS = ("name", "studentname", "fullname", "student")
_NAME_PARTS = (
    ("firstname", "givenname", "first", "forename"),
    ("lastname", "surname", "familyname", "last"),
)


class Recipient(Struct, frozen=True):
    version: str
    name: str = ""

    @property
    def file_stem(self) -> str:
        """Safe on every system, and distinct even where file names ignore case."""
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", f"{self.version} {self.name}"))
        encoding = sys.getfilesystemencoding()
        stem = "-".join(words)[:50].encode(encoding, "ignore").decode(encoding)
        plain = re.fullmatch(r"[0-9]+|[0-9a-f]{6}", self.version)
        return stem if plain else f"{stem or 'sheet'}-{_digest(self.version)}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def numbered(count: int) -> list[Recipient]:
    return [Recipient(str(number)) for number in range(1, count + 1)]


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading).casefold()


def tidy(cell: str) -> str:
    """One line, with accents composed and no control characters."""
    visible = "".join(
        c if c.isprintable() or unicodedata.category(c) == "Cf" else " " for c in unguarded(cell)
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()))


class People:
    """Finds the columns of a table that say who a row is about."""

    def __init__(self, header: Sequence[str]) -> None:
        places: Mapping[str, int] = {
            heading_key(h): n for n, h in reversed(list(enumerate(header)))
        }

        def first_of(headings: Sequence[str]) -> list[int]:
            return [places[heading] for heading in headings if heading in places][:1]

        self.id_columns = first_of(_ID_HEADINGS)
        parts = [place for headings in _NAME_PARTS for place in first_of(headings)]
        self.name_columns = parts if len(parts) == 2 else first_of(_NAME_HEADINGS) + parts

    @classmethod
    def heads(cls, cells: Sequence[str]) -> bool:
        """Whether a row has a heading for names or ids."""
        people = cls(cells)
        return bool(people.id_columns or people.name_columns)

    def id(self, cells: Sequence[str]) -> str:
        return tidy("".join(cells[place] for place in self.id_columns))

    def name(self, cells: Sequence[str]) -> str:
        return tidy(" ".join(unguarded(cells[place]) for place in self.name_columns))


def read_roster(path: Path) -> list[Recipient]:
    """A student's version is their id or, with no id, a code made from their name."""
    from srmkit.datafile.layout import read_text_rows

    table = read_text_rows(path, People.heads)
    people = People(table.header)
    if not People.heads(table.header):
        found = ", ".join(table.header)[:200]
        raise SrmkitError(
            f"{path}: the roster needs a column headed 'name' or 'id', but has: {found}"
        )
    if not 0 < len(table.rows) <= MAX_VERSIONS:
        raise SrmkitError(f"{path}: a roster holds 1 to {MAX_VERSIONS:,} students")

    def recipients() -> Iterator[Recipient]:
        rows: dict[str, int] = {}
        namesakes: Counter[str] = Counter()
        for row in table.rows:
            id_, name = people.id(row.cells), people.name(row.cells)
            if not (id_ or name):
                raise SrmkitError(f"{path}, row {row.number}: there is no name or id")
            if len(id_) > 100 or len(name) > 200:
                raise SrmkitError(f"{path}, row {row.number}: the name or id is too long")
            namesakes[name] += not id_
            version = id_ or _digest(f"{name} {namesakes[name]}")
            while not id_ and version in rows:
                version = _digest(version)
            if rows.setdefault(version.casefold(), row.number) != row.number:
                twice = (
                    f"rows {rows[version.casefold()]} and {row.number} both have the id '{version}'"
                )
                raise SrmkitError(f"{path}: {twice}")
            yield Recipient(version, name)

    return list(recipients())
