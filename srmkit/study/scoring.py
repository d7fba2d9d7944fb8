"""The one definition of right, helped and missed."""

from collections.abc import Sequence
from enum import Enum
from typing import Protocol

from srmkit.study.entries import Ending, Mode, Reply

# A mock cannot ask for more digits, as a quiz does, since that would be feedback.
TOO_ROUGH = "The answer was rounded too far."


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
    return reply.verdict in ("correct", "incorrect", "written")


def is_judged(reply: Scored) -> bool:
    """A student's marks for their own writing count neither for them nor against them."""
    return reply.verdict != "written"


def ends_in_a_miss(ending: Ending) -> bool:
    """A skip, a blank and a revealed solution are misses, as a wrong answer is."""
    return ending not in ("correct", "written")


def is_miss(reply: Scored) -> bool:
    return ends_in_a_miss(reply.verdict)


def is_clean(reply: Scored) -> bool:
    """Right unaided: with no hint, no guidance, and no credit from an earlier slip."""
    is_aided = reply.hints or reply.followed_through or reply.mode == "guided"
    return reply.verdict == "correct" and not is_aided


def is_a_test(reply: Scored) -> bool:
    """Whether it counts towards accuracy. Guided work and formula drills are only learning."""
    return reply.mode in ("quiz", "exam") and is_judged(reply)


class Grade(Enum):
    """What one showing of a problem says about the student's hold on it."""

    MISSED = "missed"
    HELPED = "helped"  # All right, but not all unaided.
    WEAK = "weak"  # Right, but only on some of its parts or on one choice, which may be luck.
    CLEAN = "clean"


def is_finished(replies: Sequence[Reply]) -> bool:
    """Whether every part of one showing was reached."""
    return len({reply.part for reply in replies}) >= replies[0].parts


def is_whole(replies: Sequence[Reply]) -> bool:
    """Whether one showing covered its problem. A mock asks only one of the parts."""
    return is_finished(replies) and replies[0].mode != "exam"


def grade_of(replies: Sequence[Reply]) -> Grade:
    if any(map(is_miss, replies)):
        return Grade.MISSED
    is_a_guess = replies[0].parts == 1 and replies[0].guessable
    if is_a_guess or not (is_whole(replies) and is_judged(replies[0])):
        return Grade.WEAK
    return Grade.CLEAN if all(map(is_clean, replies)) else Grade.HELPED


def success_of(replies: Sequence[Reply]) -> float:
    """The share that was right unaided. Seeing the solution gives up the later parts too."""
    given_up = replies[0].parts if replies[-1].verdict == "revealed" else 0
    return sum(map(is_clean, replies)) / max(len(replies), given_up)
