"""The one definition of right, helped and missed."""

from collections.abc import Sequence
from enum import Enum
from typing import Protocol

from srmkit.study.entries import Ending, Mode, Reply


class Scored(Protocol):
    """A reply, or a tally of replies that ended alike."""

    @property
    def mode(self) -> Mode: ...
    @property
    def verdict(self) -> Ending: ...
    @property
    def followed_through(self) -> int: ...
    @property
    def hints(self) -> int: ...


def was_answered(reply: Scored) -> bool:
    return reply.verdict in ("correct", "incorrect")


def is_miss(reply: Scored) -> bool:
    """A skip, a blank and a revealed solution are misses, as a wrong answer is."""
    return reply.verdict != "correct"


def is_clean(reply: Scored) -> bool:
    """Right unaided: with no hint, no guidance, and no credit from an earlier slip."""
    return not (is_miss(reply) or reply.hints or reply.followed_through or reply.mode == "guided")


def is_a_test(reply: Scored) -> bool:
    """Whether it counts towards accuracy. Guided work and formula drills are only learning."""
    return reply.mode in ("quiz", "exam")


class Grade(Enum):
    """What one showing of a problem says about the student's hold on it."""

    MISSED = "missed"
    HELPED = "helped"  # Nothing was missed, but there was help, or it was left unfinished.
    WEAK = "weak"  # Right, but only on one part of it or on one choice, which may be luck.
    CLEAN = "clean"


def grade_of(replies: Sequence[Reply]) -> Grade:
    first = replies[0]
    if any(map(is_miss, replies)):
        return Grade.MISSED
    if not all(map(is_clean, replies)) or len({reply.part for reply in replies}) < first.parts:
        return Grade.HELPED
    return (
        Grade.WEAK
        if first.mode == "exam" or (first.parts == 1 and first.guessable)
        else Grade.CLEAN
    )
