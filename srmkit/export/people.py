"""The columns of a class list or a response sheet that say who a row is about."""

import re
import unicodedata
from collections.abc import Sequence

from srmkit.spreadsheet import unguarded

# The first that a roster has is its students' id, and so must stay first for a seed's sake.
_ID_HEADINGS = (
    "studentid", "id", "idnumber", "studentnumber", "studentno", "sisuserid", "userid", "sid",
    "orgdefinedid", "username", "netid", "login", "email", "emailaddress", "sisid", "sisloginid",
    "loginid", "studentemail", "identifier",
)  # fmt: skip
_NAME_HEADINGS = ("name", "studentname", "fullname", "student")
_NAME_PARTS = (
    ("firstname", "givenname", "first", "forename"),
    ("lastname", "surname", "familyname", "last"),
)
# Brightspace puts a # before an id, and a data frame may put .0 after one.
_AROUND_AN_ID = re.compile(r"^#|(?<=[0-9])\.0+$")
_ASKING = re.compile(
    r"^\W*([0-9]+[.):] *)?((please )?(what is |what's |enter |type )?your )?|\s*\(.*\)\W*$",
    re.IGNORECASE,
)


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading).casefold()


def subject_of(heading: str) -> str:
    """What a form's question asks for: "2. What is your name? (in full)" asks for "name"."""
    return heading_key(_ASKING.sub("", heading[:200]))


def tidy(cell: str) -> str:
    """One line, with accents composed and no control characters."""
    visible = "".join(
        c if c.isprintable() or unicodedata.category(c) == "Cf" else " " for c in unguarded(cell)
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()))


class People:
    def __init__(self, header: Sequence[str]) -> None:
        # A form asks "What is your name?", and numbers a heading that repeats one of its own.
        keys = [re.sub(r"\d$", "", subject_of(heading)) for heading in header]

        def places(headings: Sequence[str]) -> list[int]:
            return [n for heading in headings for n, key in enumerate(keys) if key == heading]

        self._id_places = places(_ID_HEADINGS)
        parts = [place for headings in _NAME_PARTS for place in places(headings)[:1]]
        whole = places(_NAME_HEADINGS)
        self._name_places = [parts] if len(parts) == 2 else [[n, *parts] for n in whole] or [parts]

    @classmethod
    def heads(cls, cells: Sequence[str]) -> bool:
        """Whether a row has a heading for names or ids."""
        people = cls(cells)
        return bool(people._id_places or people._name_places[0])

    def ids(self, cells: Sequence[str]) -> list[str]:
        """One for each column, the best kind first."""
        return [_AROUND_AN_ID.sub("", tidy(cells[place])) for place in self._id_places]

    def name(self, cells: Sequence[str]) -> str:
        names = (" ".join(unguarded(cells[n]) for n in places) for places in self._name_places)
        return next(filter(None, map(tidy, names)), "")
