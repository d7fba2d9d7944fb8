"""The two kinds of entry that a student's history is made of."""

import os
from typing import Annotated, Literal

from msgspec import Meta, Struct

Mode = Literal["quiz", "guided", "exam", "drill"]
# The last three have no answer: the solution was asked for, or the part was passed over or left.
# An answer that is "written" has no verdict, since only the student marks it.
Ending = Literal["correct", "incorrect", "written", "revealed", "skipped", "blank"]
Moment = Annotated[float, Meta(gt=0, lt=2.0**32)]
Rank = Annotated[float, Meta(ge=0, lt=2.0**33)]
Count = Annotated[int, Meta(ge=0, lt=1_000_000)]


def fresh_id() -> str:
    return os.urandom(12).hex()


class Reply(Struct, frozen=True):
    """How one part of one question ended."""

    attempt: str  # Shared by the replies to one showing of a problem.
    mode: Mode
    problem: str
    topic: str
    seed: str
    part: Count
    parts: Count  # Less the written ones.
    typed: str
    verdict: Ending
    mistake: str
    followed_through: Count
    hints: Count
    seconds: float
    given: str  # The drawn values, as JSON.
    at: Moment
    id: str
    guessable: Count = 0  # It was a choice of one option.
    source: str = ""  # The id of the event that keeps a copy of the problem.
    rank: Rank = 0.0  # Its place among the problem's replies, which the store settles.


class Event(Struct, frozen=True):
    """Anything else that is stored: a goal, a copy of a problem, or a move of a quiz or a mock."""

    kind: str
    subject: str
    data: str  # JSON
    at: Moment
    id: str
    rank: Rank = 0.0  # Its place among the subject's events, which the store settles.


def next_rank(last: float | None, at: float) -> float:
    """Later than all that went before, whatever the clock says, and otherwise the time itself.

    So one device keeps the order in which things were done, and two devices' histories interleave.
    """
    return at if last is None else max(at, last + 0.001)
