"""The time that a student has put in, and how far it took them, read from their stored moves."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct, json

from srmkit.study.entries import Event
from srmkit.study.store import Store
from srmkit.tutor.moves import Finish, Hint, Respond, Reveal, SelfMark
from srmkit.tutor.stored import Moved, Paper, QuizPlan

_QUIZZES_FOR_PACE = 60
_AWAY_AFTER = 20 * 60  # Seconds between two moves.
# The first guesses, and how many problems or lessons of the student's own they count for.
_PROBLEM_MINUTES, _PROBLEMS_OF_WEIGHT = 6, 15
_PROBLEMS_A_LESSON, _LESSONS_OF_WEIGHT = 4.5, 6
_LEAST_PROBLEM_MINUTES = 2


class Stint(Struct, frozen=True):
    """One move of a quiz."""

    at: float
    minutes: float  # Since the move before.
    lesson: str  # If it is a lesson's practice.
    ends_a_problem: bool
    is_drill: bool


class Pace(Struct, frozen=True):
    """In minutes."""

    problem: int
    practice: int  # To close a lesson.


class MockEffort(Struct, frozen=True):
    paper: Paper
    clock: Sequence[tuple[float, float]]  # At each move, the time and the seconds used.
    ended: float  # Infinite while it is open.
    was_sat: bool  # It was finished, and at least half of it was answered.

    def minutes_by(self, moment: float) -> float:
        return max((used for at, used in self.clock if at < moment), default=0) / 60


def stints_in(store: Store, morning: float) -> list[Stint]:
    """Today's, and enough before them to judge a pace by."""
    return [s for quiz in store.sittings("quiz", morning, _QUIZZES_FOR_PACE) for s in _stints(quiz)]


def _stints(events: Sequence[Event]) -> Iterator[Stint]:
    plan, last_parts = json.decode(events[0].data, type=QuizPlan), {}
    is_drill = plan.mode == "drill"
    for before, event in pairwise(events):
        moved, gap = json.decode(event.data, type=Moved), event.at - before.at
        move = moved.move
        if moved.posed:
            last_parts[moved.posed.attempt] = moved.posed.parts - 1
        place = getattr(move, "question", ""), getattr(move, "part", None)
        is_last = not isinstance(move, Hint | SelfMark) and last_parts.get(place[0], -1) == place[1]
        ends = not is_drill and (is_last or isinstance(move, Reveal))
        yield Stint(event.at, gap / 60 * (0 < gap <= _AWAY_AFTER), plan.lesson, ends, is_drill)


def pace_of(stints: Sequence[Stint], done: Collection[str]) -> Pace:
    """`done` is the lessons that have been finished."""
    worked = [stint for stint in stints if not stint.is_drill]
    problem = (sum(s.minutes for s in worked) + _PROBLEM_MINUTES * _PROBLEMS_OF_WEIGHT) / (
        sum(s.ends_a_problem for s in worked) + _PROBLEMS_OF_WEIGHT
    )
    problem = max(problem, _LEAST_PROBLEM_MINUTES)
    closing = [stint for stint in worked if stint.lesson in done]
    problems = (
        sum(s.ends_a_problem for s in closing) + _PROBLEMS_A_LESSON * _LESSONS_OF_WEIGHT
    ) / (len({s.lesson for s in closing}) + _LESSONS_OF_WEIGHT)
    return Pace(round(problem), round(problem * problems))


def mocks_in(store: Store) -> Iterator[MockEffort]:
    for first, *events in store.sittings("paper", 0, 0):
        paper = json.decode(first.data, type=Paper)
        moves = [(event, json.decode(event.data, type=Moved)) for event in events]
        ends = [(event.at, moved.move) for event, moved in moves if event.kind == "end"]
        ended, ending = ends[0] if ends else (math.inf, None)
        answered = {moved.move.question for _, moved in moves if isinstance(moved.move, Respond)}
        was_sat = isinstance(ending, Finish) and 2 * len(answered) >= len(paper.items)
        yield MockEffort(paper, [(e.at, moved.elapsed) for e, moved in moves], ended, was_sat)
