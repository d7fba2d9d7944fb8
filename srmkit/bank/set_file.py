"""A set file: an instructor's choice of problems, with a title, instructions and points."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from msgspec import Struct

from srmkit.bank.catalogue import SUFFIXES, Bank, is_set_file, load
from srmkit.bank.fields import NUMBER, Field, to_float
from srmkit.bank.header import Header, check_format
from srmkit.bank.syllabus import EXAMS
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError

if TYPE_CHECKING:
    from srmkit.bank.problem import Problem

FORMAT = 1
Answers = Literal["free", "multiple-choice"]
PaperSize = Literal["letter", "a4"]
_KEYS = (
    "format",
    "title",
    "course",
    "instructions",
    "answers",
    "paper",
    "problems",
    "blueprint",
    "questions",
)
_ENTRY_KEYS = ("id", "from", "count", "difficulty", "points")


class ProblemCopy(Protocol):
    def problem(self, id_: str) -> Problem: ...


class Entry(Struct, frozen=True):
    header: Header
    points: float | None = None  # One for each part, unless the instructor says otherwise.
    copy: ProblemCopy | None = None  # Stands in for the problem's file.

    def problem(self) -> Problem:
        return self.copy.problem(self.header.id) if self.copy else load(self.header.path)


class ProblemSet(Struct, frozen=True):
    entries: tuple[Entry, ...] = ()
    title: str = "Problem set"
    course: str = ""
    instructions: str = ""
    answers: Answers = "free"
    paper: PaperSize = "letter"
    blueprint: str = ""  # An exam whose paper this is, in place of entries.
    questions: int | None = None


def set_file_among(terms: Sequence[str]) -> Path | None:
    files = (Path(term) for term in terms if term.lower().endswith(SUFFIXES))
    found = next((file for file in files if is_set_file(Field.of_file(file))), None)
    if found and len(terms) > 1:
        raise SrmkitError(f"the set file {found} must be the whole selection")
    return found


def expanded(bank: Bank, terms: Sequence[str], seed: int) -> list[str]:
    """The terms of a selection, with a set file replaced by its problems."""
    if not (file := set_file_among(terms)):
        return list(terms)
    chosen = read_set(file, bank, Sampler(seed))
    return [chosen.blueprint] if chosen.blueprint else [str(e.header.path) for e in chosen.entries]


class Sampler(Struct, frozen=True):
    seed: int
    issued: frozenset[str] = frozenset()  # Problems that a class already has, which come first.

    def sample(self, headers: Sequence[Header], count: int | None) -> list[Header]:
        """`count` of them, in their order. A new problem in the bank displaces at most one."""
        if count and count > len(headers):
            raise SrmkitError(f"{count} problems are wanted, but only {len(headers)} fit")
        kept = set(sorted((header.id for header in headers), key=self._rank)[:count])
        return [header for header in headers if header.id in kept]

    def _rank(self, id_: str) -> tuple[bool, bytes]:
        return id_ not in self.issued, sha256(f"{self.seed} {id_}".encode()).digest()


def read_set(path: Path, bank: Bank, sampler: Sampler) -> ProblemSet:
    root = Field.of_file(path)
    check_format(root, FORMAT)
    root.check_keys(_KEYS, *(() if root["blueprint"] else ("problems",)))
    if root["blueprint"] and root["problems"]:
        root["blueprint"].fault("a set has either a blueprint or problems")
    entries: dict[str, Entry] = {}
    for field in root["problems"].items():
        with field.noting_faults():
            entries |= {
                e.header.id: e for e in _entries(field, path.parent, bank, sampler, set(entries))
            }
    chosen = ProblemSet(
        entries=tuple(entries.values()),
        title=" ".join(root["title"].text().split()) or ProblemSet().title,
        course=" ".join(root["course"].text().split()),
        instructions=root["instructions"].text(),
        answers=root["answers"].option(("free", "multiple-choice"), "free"),
        paper=root["paper"].option(("letter", "a4"), "letter"),
        blueprint=root["blueprint"].option(EXAMS, ""),
        questions=root["questions"].whole_number(1, 200, 0) or None,
    )
    if not (chosen.entries or chosen.blueprint or root.faults):
        root["problems"].fault("the set has no problems")
    if root.faults:
        raise FileFaults(root.faults)
    return chosen


def _entries(
    field: Field, folder: Path, bank: Bank, sampler: Sampler, taken: set[str]
) -> list[Entry]:
    named = [field]
    if isinstance(field.value, dict):
        field.check_keys(_ENTRY_KEYS)
        named = [*field["id"].items(), *field["from"].items()]
    terms = [str(folder / t) if t.lower().endswith(SUFFIXES) else t for t in map(Field.text, named)]
    if not any(terms):
        raise SrmkitError("expected a problem's id, or 'from' a skill, topic or exam")
    levels = [level.whole_number(1, 5, 3) for level in field["difficulty"].items()]
    headers = [header for header in bank.select(terms, levels) if header.id not in taken]
    if not headers:
        raise SrmkitError("this is in the set already")
    points = field["points"].text().replace(",", ".")
    if points and not (NUMBER.fullmatch(points) and 0 < to_float(points) <= 1000):
        raise SrmkitError(f"points run from above 0 to 1000, so '{points}' will not do")
    chosen = sampler.sample(headers, field["count"].whole_number(1, 1000, 0) or None)
    return [Entry(header, to_float(points) if points else None) for header in chosen]
