"""Each problem's history in brief, with the day on which FSRS would have it reviewed."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct, json

from srmkit.errors import SrmkitError
from srmkit.study.log import Log, Reply

if TYPE_CHECKING:
    from fsrs import Scheduler

DAY = 86_400
# Below FSRS's usual 0.9, since a worked problem costs minutes where a flash card costs seconds.
RETENTION = 0.8
# FSRS's own settings bring a missed card back daily, which leaves no time to cover a syllabus.
# These stabilities, in days, put a first review 4, 14 or 28 days after a miss, a hint or a success.
_FIRST_STABILITIES = (1.3, 4.3, 8.3)
_SHORTEST_INTERVAL = 3 * DAY
_TRIES_KEPT = 6
_LAST_FORTNIGHT = 14


class Try(Struct, frozen=True, array_like=True):
    """One showing of a problem, with what was known of it beforehand."""

    at: float
    success: bool  # The last part answered was right without help.
    unaided: bool
    earlier: int
    after_success: bool
    wait: float  # The time since the try before, as a share of the interval planned.


class Record(Struct, frozen=True, array_like=True):
    count: int
    due: float
    missed: bool
    tries: tuple[Try, ...]  # The latest few.

    @property
    def last(self) -> Try:
        return self.tries[-1]

    def wait_until(self, moment: float) -> float:
        return max(moment - self.last.at, 0) / max(self.due - self.last.at, DAY)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(
        parameters=(*_FIRST_STABILITIES, *Scheduler().parameters[len(_FIRST_STABILITIES) :]),
        desired_retention=RETENTION,
        learning_steps=(),
        relearning_steps=(),
        enable_fuzzing=False,
    )


def record_from(replies: Sequence[Reply]) -> Record | None:
    """Replay one problem's replies, oldest first."""
    from fsrs import Card, Rating

    attempts = defaultdict(list)
    for reply in replies:
        if reply.mode != "drill":
            attempts[reply.attempt].append(reply)
    card, record = Card(card_id=1), None
    for attempt in attempts.values():
        clean = sum(reply.is_clean for reply in attempt) / len(attempt)
        wrong = any(reply.verdict != "correct" for reply in attempt)
        whole = len(attempt) >= attempt[0].parts
        rating = Rating.Again if wrong and clean < 0.75 else Rating.Hard
        rating = Rating.Good if clean == 1 and whole else rating
        at = attempt[0].at
        card, _ = _scheduler().review_card(card, rating, datetime.fromtimestamp(at, UTC))
        unaided = not any(reply.hints for reply in attempt) and (whole or wrong)
        before = (
            (record.count, record.last.success, record.wait_until(at))
            if record
            else (0, False, 0.0)
        )
        tries = (*(record.tries if record else ()), Try(at, attempt[-1].is_clean, unaided, *before))
        due = max(card.due.timestamp(), at + _SHORTEST_INTERVAL)
        record = Record(before[0] + 1, due, wrong, tries[-_TRIES_KEPT:])
    return record


def records_of(log: Log) -> dict[str, Record]:
    """By problem. Only those with new replies are replayed, so a long history costs nothing."""
    cached = log.query("SELECT problem, last_reply, data FROM records")
    records = {problem: json.decode(data, type=Record | None) for problem, _, data in cached}
    seen = max((last_reply for _, last_reply, _ in cached), default=0)
    newer = log.query("SELECT rowid, problem FROM replies WHERE rowid > ?", seen)
    if newer:
        fresh = {
            problem: record_from(log.replies(problem)) for problem in {row[1] for row in newer}
        }
        latest = max(row[0] for row in newer)
        rows = [(problem, latest, json.encode(r).decode(), latest) for problem, r in fresh.items()]
        # A cache that cannot be saved only costs time. A reply that cannot be is reported.
        with suppress(SrmkitError):
            log.write((_SAVE_UNLESS_OVERTAKEN, rows))
        records |= fresh
    return {problem: record for problem, record in records.items() if record}


_SAVE_UNLESS_OVERTAKEN = (
    "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (problem) DO UPDATE "
    "SET last_reply = excluded.last_reply, data = excluded.data WHERE last_reply < ?"
)


def due_day(problem: str, record: Record, exam_day: date | None) -> date:
    """In the student's own time zone. What would fall after the exam is spread out before it."""
    due, last = date.fromtimestamp(record.due), date.fromtimestamp(record.last.at)
    if exam_day is None or due < exam_day or last >= exam_day:
        return due
    room = min((exam_day - last).days // 2, _LAST_FORTNIGHT)
    return exam_day - timedelta(1 + zlib.crc32(problem.encode()) % room if room else 0)
