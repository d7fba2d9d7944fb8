"""The keys that place a lesson in the course, which a listing reads without the rest."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from srmkit.bank.fields import Field
from srmkit.bank.header import ID, checked_id, read_id, read_skills
from srmkit.bank.syllabus import EXAMS, OWN_SKILL, skills, slug, topic_of

LESSON_FORMAT = 1
USUAL_MINUTES = 8


class LessonHeader(Struct, frozen=True):
    id: str
    title: str
    skills: tuple[str, ...]
    requires: tuple[str, ...]
    minutes: int
    readings: tuple[str, ...]
    practice: Mapping[str, str]  # Problems, easiest first, with the passage that teaches each.
    path: Path

    @property
    def topic(self) -> str:
        return topic_of(self.skills)

    @property
    def exams(self) -> tuple[str, ...]:
        """Unlike a problem, a lesson is on an exam if any of its skills is."""
        return tuple(e for e in EXAMS if any(e in skills()[s].sections for s in self.skills))


def is_lesson_file(root: Field) -> bool:
    """A problem has a `lesson` too, which is its last line."""
    return bool(root["lesson"]) and not (root["id"] or root["steps"] or root["claims"])


def as_title(text: str) -> str:
    """Titles that look alike are equal, however their spaces and accents were typed."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def read_lesson_header(root: Field, path: Path) -> LessonHeader:
    """Whatever faults it notes, the header is fit to be listed."""
    if not ID.fullmatch(id_ := read_id(root["lesson"])):
        id_ = slug(id_) or slug(path.stem) or "lesson"
    listed = read_skills(root["skills"])
    return LessonHeader(
        id_[:80],
        as_title(root["title"].text()) or id_,
        tuple(skill for skill in listed if skill in skills() or OWN_SKILL.fullmatch(skill)),
        tuple(map(read_id, root["requires"].items())),
        root["minutes"].whole_number(1, 120, USUAL_MINUTES),
        tuple(item.text() for item in root["readings"].items()),
        {checked_id(id_, f): as_title(f.text()) for id_, f in root["practice"].entries().items()},
        path,
    )
