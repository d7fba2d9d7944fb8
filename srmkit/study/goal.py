"""Which exam the student is sitting, and when."""

from datetime import date
from typing import Literal

from msgspec import Struct, json

from srmkit.study.log import Event, Log

ExamId = Literal["srm", "mas-i"]


class Goal(Struct, frozen=True):
    exam: ExamId = "srm"
    day: date | None = None


def goal_of(log: Log) -> Goal:
    events = log.events("goal")
    return json.decode(events[-1].data, type=Goal) if events else Goal()


def set_goal(log: Log, goal: Goal) -> None:
    log.append(events=[Event.of("goal", "goal", goal)])
