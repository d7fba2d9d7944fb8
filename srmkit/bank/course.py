"""The lessons that can be read, in order: the built-in ones and those in a user's own folders."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from srmkit.bank.catalogue import files_under, shipped, yaml_files
from srmkit.bank.fields import Field
from srmkit.bank.header import Header
from srmkit.bank.header_index import HeaderIndex
from srmkit.bank.lesson_digest import Digest, read_digest
from srmkit.bank.lesson_header import (
    LessonHeader,
    is_lesson_file,
    read_lesson_header,
)
from srmkit.bank.syllabus import is_off_syllabus
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError, did_you_mean

if TYPE_CHECKING:
    from srmkit.bank.lesson import Lesson

BUILT_IN_LESSONS = shipped("lessons")
ORDER_FILE = BUILT_IN_LESSONS / "order.yaml"
_ID = frozenset({"id"})


class Teaching(Struct, frozen=True):
    """Where a problem is taught. With no passage, it is the whole lesson."""

    lesson: LessonHeader
    passage: str = ""


class Course:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.folders = list(folders)
        self._loaded: dict[str, Lesson] = {}
        self._digests: dict[str, Digest] = {}

    @cached_property
    def headers(self) -> dict[str, LessonHeader]:
        """By id: the first exam's lessons in its order, and then those that the next one adds."""
        found = LESSON_INDEX.by_id(yaml_files(BUILT_IN_LESSONS), files_under(self.folders))
        listed = [id_ for order in self.orders.values() for id_ in order]
        return {header.id: header for header in _in_order(found, listed)}

    @cached_property
    def orders(self) -> dict[str, list[str]]:
        """By exam, the ids of its built-in lessons."""
        exams = Field.of_file(ORDER_FILE).entries()
        return {exam: [item.text() for item in ids.items()] for exam, ids in exams.items()}

    def for_exam(self, exam: str = "") -> list[LessonHeader]:
        """In the order in which to read them. A lesson off the syllabus is in every course."""
        if not exam:
            return list(self.headers.values())
        own = {
            id_: header
            for id_, header in self.headers.items()
            if exam in header.exams or (not header.exams and is_off_syllabus(header.skills))
        }
        return _in_order(own, self.orders[exam])

    def around(self, header: LessonHeader, exam: str = "") -> list[LessonHeader]:
        """The course in which to show a lesson: that exam's if it is on it, or else its own."""
        exams = header.exams or (exam,)
        return self.for_exam(exam if exam in exams else exams[0])

    def header(self, id_: str) -> LessonHeader:
        if id_ not in self.headers:
            raise SrmkitError(f"unknown lesson '{id_}'{did_you_mean(id_, self.headers, most=3)}")
        return self.headers[id_]

    def lesson(self, id_: str) -> Lesson:
        if id_ not in self._loaded:
            self._loaded[id_] = self._load(self.header(id_))
        return self._loaded[id_]

    def _load(self, header: LessonHeader) -> Lesson:
        # Listing the course should not pay for importing the whole reader.
        from srmkit.bank.read_lesson import load_lesson

        return load_lesson(header.path)

    def digest(self, id_: str) -> Digest:
        if id_ not in self._digests:
            self._digests[id_] = read_digest(self.header(id_), self._source(id_))
        return self._digests[id_]

    def _source(self, id_: str) -> bytes | None:
        """What stands in for a lesson's file, if anything does."""
        return None

    @contextmanager
    def placing_faults(self, id_: str) -> Iterator[None]:
        """A digest is not checked. If part of it cannot be read, the whole lesson says where."""
        try:
            yield
        except SrmkitError:
            self.lesson(id_)
            raise

    def teaching(self, problem: Header) -> Teaching | None:
        """The lesson that lists a problem, or else the last that teaches one of its skills."""
        if problem.id in self._teaching:
            return self._teaching[problem.id]
        found = [self._last_to_teach[s] for s in problem.skills if s in self._last_to_teach]
        return Teaching(self.headers[max(found)[1]]) if found else None

    @cached_property
    def _last_to_teach(self) -> dict[str, tuple[int, str]]:
        """By skill, a lesson's place in the course and its id."""
        lessons = enumerate(self.headers.values())
        return {skill: (place, lesson.id) for place, lesson in lessons for skill in lesson.skills}

    @cached_property
    def _teaching(self) -> dict[str, Teaching]:
        """Where two lessons list a problem, the earlier teaches it."""
        return {
            problem: Teaching(header, passage)
            for header in reversed(self.headers.values())
            for problem, passage in header.practice.items()
        }


def reads_as_lesson(path: Path) -> bool:
    with suppress(FileFaults):
        return is_lesson_file(Field.of_file(path, enough=_ID))
    return False


def _header_of(path: Path) -> LessonHeader | None:
    """A faulty lesson is listed all the same, so its faults stop only those who open it."""
    root = Field.of_file(path, enough=_ID)  # A problem is known by its first lines.
    return read_lesson_header(root, path) if is_lesson_file(root) else None


LESSON_INDEX = HeaderIndex("lesson_headers.json", LessonHeader, _header_of)


def _in_order(found: Mapping[str, LessonHeader], listed: Sequence[str]) -> list[LessonHeader]:
    """Those that are listed. Each other follows its prerequisites and its topic's lessons."""
    ordered = [found[id_] for id_ in dict.fromkeys(listed) if id_ in found]
    for header in _prerequisites_first(found, set(listed)):
        before = (
            position
            for position, other in enumerate(ordered, 1)
            if other.id in header.requires or other.topic == header.topic
        )
        ordered.insert(max(before, default=len(ordered)), header)
    return ordered


def _prerequisites_first(
    found: Mapping[str, LessonHeader], seen: set[str]
) -> Iterator[LessonHeader]:
    """Those not yet seen. Prerequisites that loop or are missing still give an order."""
    waiting = [(id_, False) for id_ in reversed(list(found))]
    while waiting:
        id_, is_ready = waiting.pop()
        if is_ready:
            yield found[id_]
        elif id_ in found and id_ not in seen:
            seen.add(id_)
            waiting += [(id_, True), *((needed, False) for needed in found[id_].requires[::-1])]
