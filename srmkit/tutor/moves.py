"""What a student can do. Moves are stored, so their names and fields are a stored format.

Each names what it was aimed at. One that comes late, from a second tab or a second press, is then
seen to be out of date, and does nothing.
"""

from msgspec import Struct


class _Move(Struct, frozen=True, tag=True):
    pass


class Finish(_Move, frozen=True):
    """End a quiz or a mock."""


class Answer(_Move, frozen=True):
    question: str
    part: int
    text: str


class SelfMark(_Move, frozen=True):
    """Say which lines of its rubric a written answer meets, counted from 0."""

    question: str
    part: int
    met: frozenset[int]


class Hint(_Move, frozen=True):
    question: str
    part: int


class Skip(_Move, frozen=True):
    question: str
    part: int


class Reveal(_Move, frozen=True):
    """Give up the rest of the question, and see its solution."""

    question: str


class Retry(_Move, frozen=True):
    """The same problem with new numbers, as an extra question."""

    question: str
    guided: bool = False


class Next(_Move, frozen=True):
    question: str


QuizMove = Answer | SelfMark | Hint | Skip | Reveal | Retry | Next | Finish


class Respond(_Move, frozen=True):
    """Give, change or, with no text, take back the answer to a mock's question."""

    question: int
    text: str


class Flag(_Move, frozen=True):
    question: int
    on: bool = True


class Strike(_Move, frozen=True):
    """Cross an option out."""

    question: int
    option: int
    on: bool = True


class Visit(_Move, frozen=True):
    question: int


class Tick(_Move, frozen=True):
    """The student is still there."""


class Pause(_Move, frozen=True):
    pass


class Resume(_Move, frozen=True):
    """Start the clock, counting none of the time since the last move."""


class Abandon(_Move, frozen=True):
    """End a mock with no score. The answers that were given still count as practice."""


MockMove = Respond | Flag | Strike | Visit | Tick | Pause | Resume | Finish | Abandon
