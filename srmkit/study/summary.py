"""The figures of `srmkit stats`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from msgspec import Struct

from srmkit.bank.header import Header
from srmkit.bank.syllabus import EXAMS, exams_of, topic_of, topics
from srmkit.study.coach import due_reviews
from srmkit.study.goal import Goal, goal_of
from srmkit.study.log import Log
from srmkit.study.records import records_of
from srmkit.study.sitting import unfinished

if TYPE_CHECKING:
    from srmkit.study.readiness import Readiness

_WEEKS = 8
_CLEAN = "verdict = 'correct' AND NOT followed_through AND NOT hints"


class TopicFigures(Struct, frozen=True):
    topic: str
    problems: int
    seen: int
    replies: int
    accuracy: float | None  # The share of replies that were right without help.


class Week(Struct, frozen=True):
    starting: date
    replies: int
    accuracy: float


class Habit(Struct, frozen=True):
    says: str
    problem: str
    times: int


class Summary(Struct, frozen=True):
    attempts: int
    goal: Goal
    due_today: int
    due_within_a_week: int
    topics: list[TopicFigures]
    trend: list[Week]
    mistakes: list[Habit]
    readiness: Readiness | None
    next: list[str]


def summarise(log: Log, headers: Sequence[Header], now: float) -> Summary:
    goal, records, today = goal_of(log), records_of(log), date.fromtimestamp(now)
    own = [h for h in headers if goal.exam in exams_of(h.skills) or h.id in records]
    tallies = {
        topic: (replies, clean)
        for topic, replies, clean in log.query(
            f"SELECT topic, count(*), sum({_CLEAN}) FROM replies "
            "WHERE verdict != 'revealed' GROUP BY 1"
        )
    }
    sizes = Counter(topic_of(header.skills) for header in own)
    seen = Counter(topic_of(header.skills) for header in own if header.id in records)
    by_topic = [
        TopicFigures(
            topic, sizes[topic], seen[topic], replies, clean / replies if replies else None
        )
        for topic in topics()
        for replies, clean in [tallies.get(topic, (0, 0))]
        if sizes[topic] or replies
    ]
    ready = None
    if records:
        # numpy is loaded only once there is something to estimate.
        from srmkit.study.readiness import readiness

        ready = readiness(headers, records, EXAMS[goal.exam], now)
    sittings = unfinished(log)
    due = len(due_reviews(own, records, goal, today))
    return Summary(
        attempts=sum(n for n, _ in tallies.values()) + sum(len(s.answers) for s in sittings),
        goal=goal,
        due_today=due,
        due_within_a_week=len(due_reviews(own, records, goal, today + timedelta(7))),
        topics=by_topic,
        trend=_trend(log, today),
        mistakes=[
            Habit(*row)
            for row in log.query(
                "SELECT mistake, problem, count(*) FROM replies WHERE mistake != '' "
                "GROUP BY mistake ORDER BY 3 DESC, max(at) DESC LIMIT 5"
            )
        ],
        readiness=ready,
        next=_advice(goal, due, by_topic, [sitting.paper.exam for sitting in sittings]),
    )


def _trend(log: Log, today: date) -> list[Week]:
    first = today - timedelta(today.weekday() + 7 * (_WEEKS - 1))
    start = datetime.combine(first, time()).timestamp()
    rows = log.query(
        f"SELECT CAST((at - ?) / 604800 AS INTEGER), count(*), avg({_CLEAN}) FROM replies "
        "WHERE at >= ? AND verdict != 'revealed' GROUP BY 1 ORDER BY 1",
        start,
        start,
    )
    return [Week(first + timedelta(7 * week), replies, share) for week, replies, share in rows]


def _advice(goal: Goal, due: int, by_topic: list[TopicFigures], paused: list[str]) -> list[str]:
    advice = [f"Finish your paused mock: srmkit exam {exam}" for exam in paused]
    if due:
        advice.append("Do today's reviews, and some new problems: srmkit quiz")
    judged = [
        row for row in by_topic if row.accuracy is not None and row.replies >= 5 and row.problems
    ]
    weakest = min(judged, key=lambda row: row.accuracy or 0, default=None)
    if weakest and (weakest.accuracy or 0) < 0.7:
        advice.append(f"Work on your weakest topic: srmkit quiz {weakest.topic} --guided")
    if unseen := [row.topic for row in by_topic if row.problems and not row.seen]:
        advice.append(f"Start a new topic: srmkit quiz {unseen[0]}")
    elif not paused:
        advice.append(f"Sit a mock: srmkit exam {goal.exam}")
    if goal.day is None:
        advice.append(f"Name your exam and its date: srmkit goal {goal.exam} YYYY-MM-DD")
    return advice
