"""The result of marking one reply."""

from enum import StrEnum

from msgspec import Struct

from srmkit.errors import as_sentence


class Verdict(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    UNREADABLE = "unreadable"


class Mark(Struct, frozen=True, omit_defaults=True):
    """A student's progress stores these, so their fields are a stored format."""

    verdict: Verdict
    message: str
    read_as: str = ""  # How a reply that is not a plain number was understood.
    value: float | None = None
    mistake: str = ""  # The diagnosis, in words that are the same for all who make it.
    followed_through: bool = False  # Right only because of an earlier wrong answer.
    too_rough: bool = False  # It may be the answer, rounded too far to tell.
    at: int | None = None  # Where in the reply reading failed.
    alternatives: tuple[str, ...] = ()  # The readings, if the student is asked which was meant.

    @property
    def is_correct(self) -> bool:
        return self.verdict == Verdict.CORRECT

    @property
    def costs_attempt(self) -> bool:
        return self.verdict != Verdict.UNREADABLE and not self.too_rough


def correct() -> Mark:
    return Mark(Verdict.CORRECT, "Correct.")


def incorrect(diagnosis: str = "") -> Mark:
    return Mark(Verdict.INCORRECT, diagnosis or "Not correct.", mistake=diagnosis)


def unreadable(cause: str, at: int | None = None, alternatives: tuple[str, ...] = ()) -> Mark:
    message = as_sentence(cause)
    return Mark(Verdict.UNREADABLE, message, at=at, alternatives=alternatives)
