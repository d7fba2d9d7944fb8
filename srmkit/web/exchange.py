"""What a page is asked, and what it answers."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Literal, TypeVar
from urllib.parse import urlencode

from msgspec import Struct

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.syllabus import EXAMS
from srmkit.errors import SrmkitError
from srmkit.tutor.student import Student

Host = Literal["local", "site"]
Option = TypeVar("Option", bound=str)
LARGEST_SEED = 10**15


class Visit(Struct, frozen=True):
    student: Student
    host: Host
    fields: Mapping[str, list[str]]  # Of the query and of a posted form.
    upload: bytes = b""

    def text(self, name: str) -> str:
        return self.fields.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return self.fields.get(name, [])

    def optional_number(self, name: str, lowest: int, highest: int) -> int | None:
        if not (text := self.text(name).strip()):
            return None
        if not (re.fullmatch("-?[0-9]{1,20}", text) and lowest <= int(text) <= highest):
            raise SrmkitError(f"{name} must be a whole number from {lowest:,} to {highest:,}")
        return int(text)

    def number(self, name: str, highest: int = 10**9) -> int:
        return self.optional_number(name, 0, highest) or 0

    def seed(self) -> int | None:
        return self.optional_number("seed", -LARGEST_SEED, LARGEST_SEED)

    def exam(self) -> str:
        """The one that is asked for, or else the student's own. Empty for both."""
        if "exam" in self.fields:
            return self.text("exam") if self.text("exam") in EXAMS else ""
        goal = self.student.goal()
        return goal.exam if goal else ""

    def option(self, name: str, options: Collection[Option]) -> Option:
        if (chosen := next((each for each in options if each == self.text(name)), None)) is None:
            raise SrmkitError(f"there is no such {name} as '{self.text(name)[:60]}'")
        return chosen

    def header(self, name: str, bank: Bank | None = None) -> Header:
        """Only the bank's own ids, so that no address can name a file."""
        bank = bank or self.student.bank
        if not (header := bank.headers.get(self.text(name).strip().lower())):
            raise SrmkitError(f"there is no problem '{self.text(name)[:80]}' in this bank")
        return header


class Response(Struct, frozen=True):
    status: int
    body: str | bytes
    type: str = "text/html"
    location: str = ""  # The query of the page that this is, for the address bar.
    filename: str = ""  # If it is to be saved.


class Page(Struct, frozen=True):
    template: str
    context: Mapping[str, object]
    location: str | None = None  # If that is not the query that was asked for.


class Redirect(Struct, frozen=True):
    query: str


Reaction = Page | Redirect | Response
Handler = Callable[[Visit], Reaction]


def query_of(page: str, **fields: object) -> str:
    named = {"page": page, **fields}.items()
    return urlencode({name: value for name, value in named if value not in (None, "")})


def go_to(page: str, **fields: object) -> Redirect:
    return Redirect(query_of(page, **fields))
