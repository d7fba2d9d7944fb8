"""Which exam the student is sitting, and when."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct, json

from srmkit.bank.exam_ids import ExamId
from srmkit.bank.header import Header
from srmkit.bank.syllabus import exams_of
from srmkit.study.entries import Event, fresh_id
from srmkit.study.store import Store

KIND = "goal"


class Goal(Struct, frozen=True):
    exam: ExamId = "srm"
    day: date | None = None

    def among(self, headers: Iterable[Header]) -> list[Header]:
        """The problems on this exam, and the student's own that name no skill."""
        return [h for h in headers if self.exam in exams_of(h.skills) or not h.skills]


def goal_in(store: Store) -> Goal | None:
    events = store.events(KIND)
    return json.decode(events[-1].data, type=Goal) if events else None


def save_goal(store: Store, goal: Goal, now: float) -> None:
    store.add(events=[Event(KIND, KIND, json.encode(goal).decode(), now, fresh_id())])
