"""The formula sheet: the lessons' formulas, and the steps that a user's problems mark `sheet:`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from srmkit.bank.catalogue import Bank, tag_in, tags_of
from srmkit.bank.course import Course
from srmkit.bank.header import Header
from srmkit.bank.lesson_digest import Card, Digest, WrittenFormula
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.prose import read_line
from srmkit.bank.syllabus import EXAMS, topic_of, topics
from srmkit.course.contents import select_lessons
from srmkit.document import Block, Display, Heading, Line, Paragraph, Words, words
from srmkit.notation.parser import parse_display
from srmkit.notation.tree import Binary, Name, Node

if TYPE_CHECKING:
    from srmkit.bank.problem import Problem
    from srmkit.bank.steps import Step


class Entry(Struct, frozen=True):
    topic: str
    caption: Line
    maths: Node
    where: Line

    def blocks(self) -> tuple[Block, ...]:
        where = [Paragraph(self.where)] if self.where else []
        return Paragraph(self.caption), Display(self.maths), *where


class LessonEntry(Entry, frozen=True):
    lesson: LessonHeader
    passage: str
    written: WrittenFormula

    @property
    def card(self) -> Card:
        return Card(self.lesson.id, self.lesson.skills, self.written)


class StepEntry(Entry, frozen=True):
    problem: Problem
    step: Step


def sheet_entries(bank: Bank, selection: Sequence[str] = (), exam: str = "") -> list[Entry]:
    """By topic, in the order of the course. A formula that is repeated is given once.

    With an `exam`, a topic keeps to that exam's lessons, and no selection means all of them.
    """
    entries: list[Entry] = []
    for header in _lessons(bank, selection, exam):
        digest = bank.course.digest(header.id)
        entries += (lesson_entry(bank.course, digest, written) for written in digest.formulas)
    for problem in map(bank.problem, _own_problems(bank, selection)):
        entries += (step_entry(problem, step) for step in problem.steps.values() if step.sheet)
    once: dict[tuple[Line, Node], Entry] = {}
    for entry in entries:
        once.setdefault((entry.caption, entry.maths), entry)
    return [entry for group in by_topic(once.values()).values() for entry in group]


def _lessons(bank: Bank, selection: Sequence[str], exam: str) -> list[LessonHeader]:
    if not selection:
        return bank.course.for_exam(exam)
    names = [name for term in selection if (name := _naming_lessons(bank, term))]
    return select_lessons(bank, names, exam) if names else []


def _naming_lessons(bank: Bank, term: str) -> str:
    """Empty for a term that names only problems which no lesson is about."""
    lessons = bank.course.headers.values()
    if bank.names_one_problem(term) and term not in bank.course.headers:
        problem = bank.select([term])[0]
        is_listed = any(problem.id in lesson.practice for lesson in lessons)
        return problem.id if is_listed or not bank.is_own(problem) else ""
    is_taught = any(tag_in(term) in {lesson.id, *tags_of(lesson.skills)} for lesson in lessons)
    return term if is_taught or not bank.is_term(term) else ""


def _own_problems(bank: Bank, selection: Sequence[str]) -> list[Header]:
    terms = list(filter(bank.is_term, selection))
    is_wanted = terms if selection else bank.has_own
    return list(filter(bank.is_own, bank.select(terms))) if is_wanted else []


def sheet_title(selection: Sequence[str]) -> str:
    exam = EXAMS.get(tag_in(" ".join(selection)))
    return f"{exam.name}: formula sheet" if exam else "Formula sheet"


def by_topic(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.topic, []).append(entry)
    return groups


def printed(written: WrittenFormula) -> tuple[Line, Node, Line]:
    """Its caption, its maths, and what its symbols mean."""
    return read_line(written.caption), parse_display(written.maths), read_line(written.where)


def lesson_entry(course: Course, digest: Digest, written: WrittenFormula) -> LessonEntry:
    passage = digest.passage_of(written)
    with course.placing_faults(digest.header.id):
        return LessonEntry(digest.header.topic, *printed(written), digest.header, passage, written)


def step_entry(problem: Problem, step: Step) -> StepEntry:
    from srmkit.solver.scribe import with_symbols  # The built-in sheet does without the solver.
    from srmkit.solver.step_graph import graph_of

    maths = Binary("=", Name(step.name), graph_of(problem).formulas[step.name])
    # A paused drill may name a step that has since lost its caption.
    caption = step.sheet or words(problem.header.title)
    topic = topic_of(problem.header.skills)
    return StepEntry(topic, caption, with_symbols(maths, problem), (), problem, step)


def sheet_blocks(entries: Iterable[Entry]) -> Iterator[Block]:
    """Each lesson's formulas follow the command that opens it."""
    for topic, group in by_topic(entries).items():
        yield Heading(topics()[topic])
        source: Block | None = None
        for entry in group:
            if source != (source := _source_of(entry)):
                yield source
            yield from entry.blocks()


def _source_of(entry: Entry) -> Paragraph:
    if isinstance(entry, LessonEntry):
        title, command = entry.lesson.title, f"srmkit learn {entry.lesson.id}"
    else:
        assert isinstance(entry, StepEntry)
        title, command = entry.problem.header.title, f"srmkit solve {entry.problem.id}"
    return Paragraph((Words(title, "bold"), Words(" ("), Words(command, "code"), Words(")")))
