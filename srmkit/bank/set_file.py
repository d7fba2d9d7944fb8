"""A set file: an instructor's choice of problems, and how their paper is laid out."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.catalogue import SUFFIXES, Bank, is_set_file, load
from srmkit.bank.coursework import less_unasked_coursework
from srmkit.bank.fields import Field
from srmkit.bank.header import Header, check_format
from srmkit.bank.set_terms import ANSWERS, TERM_KEYS, Answers, Terms, read_terms, text_up_to
from srmkit.bank.syllabus import EXAMS
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError

if TYPE_CHECKING:
    from srmkit.bank.problem import Problem

FORMAT = 1
_MOST_NAMES = 1000
_LONGEST_LINE, _LONGEST_INSTRUCTIONS = 1000, 10_000
PaperSize = Literal["letter", "a4"]
Item = TypeVar("Item")
_KEYS = (
    "format", "title", "course", "date", "time", "instructions", "answers", "paper", "cover",
    "formula_sheet", "tables", "shuffle", "large_print", "sections", "problems", "blueprint",
    "questions",
)  # fmt: skip
_NAMING_KEYS = ("sections", "problems", "one_of", "id", "from", "formula_sheet", "tables")
_ENTRY_KEYS = ("id", "from", "count", "difficulty", *TERM_KEYS)
AFTER_SECTIONS = "Further problems"  # With no heading, they would seem to be in the last section.


class ProblemCopy(Protocol):
    def problem(self, id_: str) -> Problem: ...


class Entry(Struct, frozen=True):
    header: Header
    points: float | None = None  # One for each part, unless the instructor says otherwise.
    copy: ProblemCopy | None = None  # Stands in for the problem's file.
    terms: Terms = Terms()

    def problem(self) -> Problem:
        return self.copy.problem(self.header.id) if self.copy else load(self.header.path)


class Section(Struct, frozen=True):
    title: str
    instructions: str = ""


class Layout(Struct, frozen=True, omit_defaults=True):
    """What a paper has besides its questions. Where a list may stand, True means all that fit."""

    date: str = ""
    time: str = ""
    cover: bool = False
    sections: tuple[Section, ...] = ()
    shuffle: bool = False
    formula_sheet: bool | tuple[str, ...] = False
    tables: bool | tuple[str, ...] = False
    large_print: bool | tuple[str, ...] | None = None  # None leaves an earlier export's as it was.


class ProblemSet(Struct, frozen=True):
    entries: tuple[Entry, ...] = ()  # With every problem of each `one_of`.
    title: str = "Problem set"
    course: str = ""
    instructions: str = ""
    answers: Answers = "free"
    paper: PaperSize = "letter"
    blueprint: str = ""  # An exam whose paper this is, in place of entries.
    questions: int | None = None
    layout: Layout = Layout()
    notes: tuple[str, ...] = ()  # For the instructor, on how the file was read.

    @property
    def slots(self) -> list[list[int]]:
        """For each question of a paper, the positions of the entries that it may be."""
        names = [entry.terms.one_of or entry.header.id for entry in self.entries]
        return grouped(range(len(names)), names.__getitem__)


def grouped(items: Iterable[Item], name: Callable[[Item], object]) -> list[list[Item]]:
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(name(item), []).append(item)
    return list(groups.values())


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
    root.check_keys(_KEYS, *(() if root["blueprint"] or root["sections"] else ("problems",)))
    if root["blueprint"] and (root["problems"] or root["sections"]):
        root["blueprint"].fault("a set has either a blueprint or problems")
    if sum(_names_in(root[key]) for key in _NAMING_KEYS) > _MOST_NAMES:
        root.fault(f"a set names at most {_MOST_NAMES:,} problems, skills, topics and tables")
        raise FileFaults(root.faults)
    reader = _EntryReader(path.parent, bank, sampler)
    sections = _read_sections(root, reader)
    chosen = ProblemSet(
        entries=tuple(reader.entries.values()),
        title=_one_line(root["title"]) or ProblemSet().title,
        course=_one_line(root["course"]),
        instructions=_instructions(root),
        answers=root["answers"].option(ANSWERS, "free"),
        paper=root["paper"].option(("letter", "a4"), "letter"),
        blueprint=root["blueprint"].option(EXAMS, ""),
        questions=root["questions"].whole_number(1, 200, 0) or None,
        layout=Layout(
            _one_line(root["date"]),
            _one_line(root["time"]),
            root["cover"].flag(),
            sections,
            root["shuffle"].flag(),
            _flag_or_list(root["formula_sheet"]),
            _flag_or_list(root["tables"]),
            _flag_or_list(root["large_print"]) if root["large_print"] else None,
        ),
        notes=tuple(reader.notes),
    )
    if not (chosen.entries or chosen.blueprint or root.faults):
        root["problems"].fault("the set has no problems")
    if root.faults:
        raise FileFaults(root.faults)
    return chosen


def _names_in(field: Field) -> int:
    """Each is a search of the bank."""
    if isinstance(field.value, dict):
        return sum(_names_in(field[key]) for key in _NAMING_KEYS)
    return sum(map(_names_in, field.items())) if isinstance(field.value, list) else int(bool(field))


def _one_line(field: Field) -> str:
    return " ".join(text_up_to(field, _LONGEST_LINE).split())


def _instructions(holder: Field) -> str:
    return text_up_to(holder["instructions"], _LONGEST_INSTRUCTIONS)


def _flag_or_list(field: Field) -> bool | tuple[str, ...]:
    if isinstance(field.value, list):
        return tuple(dict.fromkeys(map(_one_line, field.items())))
    is_flag = field.text().lower() in ("", "true", "false", "yes", "no", "on", "off")
    return field.flag() if is_flag else (_one_line(field),)


def _read_sections(root: Field, reader: _EntryReader) -> tuple[Section, ...]:
    """Problems that are in no section stand before the sections or after them, as in the file."""
    sections: list[Section] = []
    for key, field in root.entries().items():
        if key == "problems" and field.items():
            sections += [Section(AFTER_SECTIONS)] * bool(sections)
            reader.read(field, len(sections) - 1 if sections else None)
        for section in field.items() if key == "sections" else ():
            section.check_keys(("title", "instructions", "problems"), "title", "problems")
            if section["problems"].value == []:
                section.fault("the section has no problems")
            reader.read(section["problems"], len(sections))
            sections.append(Section(_one_line(section["title"]), _instructions(section)))
    return tuple(sections)


class _EntryReader:
    def __init__(self, folder: Path, bank: Bank, sampler: Sampler) -> None:
        self.folder, self.bank, self.sampler = folder, bank, sampler
        self.entries: dict[str, Entry] = {}
        self.notes: list[str] = []

    def read(self, problems: Field, section: int | None) -> None:
        for field in problems.items():
            with field.noting_faults():
                entries = self._one_of(field) if field["one_of"] else self._entries(field, field)
                if not entries:
                    raise SrmkitError("this is in the set already")
                for entry in entries:
                    terms = replace(entry.terms, section=section)
                    self.entries[entry.header.id] = replace(entry, terms=terms)

    def _entries(self, field: Field, around: Field) -> list[Entry]:
        """Less those that are set already. `around` has the terms that `field` leaves out."""
        named = [field]
        if isinstance(field.value, dict):
            field.check_keys((*_ENTRY_KEYS, "one_of") if field is around else _ENTRY_KEYS)
            named = [*field["id"].items(), *field["from"].items()]
        texts = map(Field.text, named)
        names = [str(self.folder / t) if t.lower().endswith(SUFFIXES) else t for t in texts]
        if not any(names):
            raise SrmkitError("expected a problem's id, or 'from' a skill, topic or exam")
        levels = [level.whole_number(1, 5, 3) for level in field["difficulty"].items()]
        found = less_unasked_coursework(self.bank.select(names, levels), self.bank, names)
        headers = [header for header in found if header.id not in self.entries]
        count = field["count"].whole_number(1, 1000, 0) or None
        fields = {key: field[key] or around[key] for key in TERM_KEYS}
        sampled = headers and self.sampler.sample(headers, count)
        return [self._entry(header, fields) for header in sampled]

    def _entry(self, header: Header, fields: dict[str, Field]) -> Entry:
        if not any(fields.values()):
            return Entry(header)
        points, terms = read_terms(fields, header.id, len(self.bank.problem(header).asks))
        return Entry(header, points, terms=terms)

    def _one_of(self, field: Field) -> list[Entry]:
        field.check_keys(("one_of", *TERM_KEYS))
        if not field["one_of"].items():
            raise SrmkitError("list the problems of which each student gets one")
        found: dict[str, Entry] = {}
        for option in field["one_of"].items():
            entries = self._entries(option, field)
            if twice := [entry.header.id for entry in entries if entry.header.id in found]:
                raise SrmkitError(f"{twice[0]} is listed twice")
            found |= {entry.header.id: entry for entry in entries}
            if not entries:
                note = "this is in the set already, so one_of leaves it out."
                self.notes.append(option.place.says(note))
        return _worth_the_same(list(found.values())) if len(found) > 1 else list(found.values())


def _usual_points(entry: Entry) -> float:
    problem = entry.problem()
    asks = [problem.asks[position] for position in entry.terms.parts] or problem.asks
    steps = (problem.steps.get(getattr(ask, "step", "")) for ask in asks)
    return sum(step.writing.points if step and step.writing else 1 for step in steps)


def _worth_the_same(entries: list[Entry]) -> list[Entry]:
    """So that every paper has one total. By default that is the most that any would have alone."""
    stated = [entry.points for entry in entries if entry.points]
    if not all(math.isclose(points, stated[0]) for points in stated):
        listed = ", ".join(f"{e.header.id} {e.points:g}" for e in entries if e.points)
        raise SrmkitError(f"these must be worth the same, so that every total is; not {listed}")
    points = max(stated or map(_usual_points, entries))
    first = entries[0].header.id
    return [replace(e, points=points, terms=replace(e.terms, one_of=first)) for e in entries]
