"""Which exam the student is sitting, when, and how much time they have for it."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from msgspec import Struct, json

from srmkit.bank.coursework import is_coursework
from srmkit.bank.exam_ids import ExamId
from srmkit.bank.header import Header
from srmkit.bank.syllabus import exams_of, is_off_syllabus
from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.study.entries import Event, fresh_id
from srmkit.study.store import Store

KIND = "goal"
USUAL_HOURS, MOST_HOURS_A_DAY = 7, 12


class Goal(Struct, frozen=True):
    """This is a stored format."""

    exam: ExamId = "srm"
    day: date | None = None
    hours: float | None = None  # A week.
    weekdays: tuple[int, ...] = ()  # Monday is 0. With none, any day will do.

    def __post_init__(self) -> None:
        if not set(self.weekdays) <= set(range(7)):
            raise ValueError("a week has only seven days")
        if self.hours is not None and not 1 <= self.hours <= self.most_hours:
            raise ValueError(
                f"give 1 to {self.most_hours} hours a week, "
                f"which is at most {MOST_HOURS_A_DAY} on each day that you study"
            )

    @property
    def most_hours(self) -> int:
        return MOST_HOURS_A_DAY * (len(set(self.weekdays)) or 7)

    def among(self, headers: Iterable[Header]) -> list[Header]:
        """The problems on this exam, and the student's own that are off the syllabus."""
        return [
            h
            for h in headers
            if self.exam in exams_of(h.skills)
            or (is_off_syllabus(h.skills) and not is_coursework(h))
        ]


def goal_in(store: Store) -> Goal | None:
    events = store.events(KIND)
    return json.decode(events[-1].data, type=Goal) if events else None


def dates_to_come(store: Store, today: date) -> dict[ExamId, date]:
    """Each exam's date as it was last set, whichever exam is the goal now."""
    goals = (json.decode(event.data, type=Goal) for event in store.events(KIND))
    latest = {goal.exam: goal.day for goal in goals}
    return {exam: day for exam, day in latest.items() if day and day >= today}


def save_goal(store: Store, goal: Goal, now: float) -> None:
    store.add(events=[Event(KIND, KIND, json.encode(goal).decode(), now, fresh_id())])


def first_goal_id(store: Store) -> str:
    """It is random, never changes and moves with progress, so it tells students apart."""
    if not (events := store.events(KIND)):
        raise SrmkitError("name your exam first")
    return events[0].id


def last_sat(store: Store, exam: ExamId, clock: Clock) -> date:
    """The latest date that was still the goal when it came, and has been replaced since."""
    goals = (
        (json.decode(e.data, type=Goal), after.at) for e, after in pairwise(store.events(KIND))
    )
    return max(
        (g.day for g, until in goals if g.exam == exam and g.day and g.day < clock.day_of(until)),
        default=date.min,
    )
