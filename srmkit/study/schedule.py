"""Each problem's history in brief, with the day on which it is to be reviewed."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from msgspec import DecodeError, Struct, json

from srmkit.bank.header import Header
from srmkit.clock import DAY, Clock
from srmkit.study.entries import Reply
from srmkit.study.scoring import (
    Grade,
    grade_of,
    is_a_test,
    is_finished,
    is_judged,
    is_whole,
    success_of,
)
from srmkit.study.store import Store

if TYPE_CHECKING:
    from fsrs import Scheduler

# Below FSRS's usual 0.9, since a worked problem costs minutes where a flash card costs seconds.
_RETENTION = 0.8
# FSRS's own settings bring a missed card back daily, which leaves no time to cover a syllabus.
# These stabilities, in days, put a first review 4, 14 or 28 days after a miss, a hint or a success.
_FIRST_STABILITIES = (1.3, 4.3, 8.3)
# The rest of FSRS-6's defaults, which have differed between releases of the library.
_OTHER_WEIGHTS = (
    8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)  # fmt: skip
_RATINGS = {Grade.MISSED: "Again", Grade.HELPED: "Hard", Grade.WEAK: "Hard", Grade.CLEAN: "Good"}
_SHORTEST_GAP, _LONGEST_GAP_AFTER_A_MISS = 3 * DAY, 4 * DAY
_SHARE_OF_GAP_IF_WEAK = 0.5
_TRIES_KEPT = 6
_LAST_FORTNIGHT = 14
_CLOCKS_MAY_DIFFER = DAY


class Try(Struct, frozen=True, array_like=True):
    """One showing of a problem, with what was known of it beforehand."""

    at: float
    success: float
    is_test: bool  # It was neither guided, nor left while all was well.
    earlier: int
    earlier_success: float  # In the last test before it.
    wait: float  # The time since the try before, as a share of the gap that was planned.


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


def next_try(record: Record | None, at: float, success: float = 0.0, is_test: bool = True) -> Try:
    if record is None:
        return Try(at, success, is_test, 0, 0.0, 0.0)
    before = record.last.success if record.last.is_test else record.last.earlier_success
    return Try(at, success, is_test, record.count, before, record.wait_until(at))


@cache
def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(
        parameters=(*_FIRST_STABILITIES, *_OTHER_WEIGHTS),
        desired_retention=_RETENTION,
        learning_steps=(),
        relearning_steps=(),
        enable_fuzzing=False,
    )


def record_from(replies: Sequence[Reply], now: float = math.inf) -> Record | None:
    """Replay one problem's replies, in the order in which they were made."""
    from fsrs import Card, Rating

    attempts = defaultdict(list)
    for reply in replies:
        if reply.mode != "drill":
            attempts[reply.attempt].append(reply)
    # A clock can be wrong, but nothing happened after what followed it.
    times = accumulate((attempt[0].at for attempt in reversed(attempts.values())), min)
    card, record = Card(card_id=1), None
    for whole, dated in zip(attempts.values(), reversed(list(times)), strict=True):
        attempt = list(filter(is_judged, whole)) or whole
        at, grade = min(dated, now), grade_of(attempt)
        rating = Rating[_RATINGS[grade]]
        card, _ = scheduler().review_card(card, rating, datetime.fromtimestamp(at, UTC))
        # What is dated ahead may have come before a miss, and a few parts settle nothing.
        is_ahead = dated > now + _CLOCKS_MAY_DIFFER
        still_missed = bool(record and record.missed) and (is_ahead or not is_whole(attempt))
        is_test = is_a_test(attempt[0]) and (is_finished(attempt) or grade is Grade.MISSED)
        this = next_try(record, at, success_of(attempt), is_test)
        record = Record(
            this.earlier + 1,
            at if is_ahead else at + _gap(grade, card.due.timestamp() - at),
            grade is Grade.MISSED or still_missed,
            (*(record.tries if record else ()), this)[-_TRIES_KEPT:],
        )
    return record


def _gap(grade: Grade, planned: float) -> float:
    if grade is Grade.MISSED:
        planned = min(planned, _LONGEST_GAP_AFTER_A_MISS)
    return max(planned * (_SHARE_OF_GAP_IF_WEAK if grade is Grade.WEAK else 1), _SHORTEST_GAP)


def records_of(store: Store, now: float) -> dict[str, Record]:
    """By problem. Only those with new replies are replayed, so a long history costs nothing."""
    records: dict[str, Record | None] = {}
    with store.lock:
        cached, stale, latest = store.cached_records()
        for problem in cached.keys() - stale:
            with suppress(DecodeError):
                records[problem] = json.decode(cached[problem], type=Record | None)
        fresh = {p: record_from(store.replies(p)) for p in (cached.keys() | stale) - records.keys()}
        store.cache_records(
            {p: json.encode(record).decode() for p, record in fresh.items()}, latest
        )
    for problem, record in (records | fresh).items():
        is_ahead = record and record.last.at > now + _CLOCKS_MAY_DIFFER
        records[problem] = record_from(store.replies(problem), now) if is_ahead else record
    return {problem: record for problem, record in records.items() if record}


def due_day(problem: str, record: Record, exam_day: date | None, clock: Clock) -> date:
    """In the student's own time zone. What would fall after the exam is spread out before it."""
    due, last = clock.day_of(record.due), clock.day_of(record.last.at)
    if exam_day is None or due < exam_day or last >= exam_day:
        return due
    room = min((exam_day - last).days // 2, _LAST_FORTNIGHT)
    return exam_day - timedelta(1 + zlib.crc32(problem.encode()) % room if room else 0)


def due_reviews(
    headers: Sequence[Header],
    records: Mapping[str, Record],
    exam_day: date | None,
    clock: Clock,
    days_ahead: int = 0,
    others: Iterable[Header] = (),
) -> list[Header]:
    """For each skill that is due, the one of `headers` that has gone unseen for longest.

    A test on any of a skill's problems, `others` included, settles the reviews that were due by
    then. The skill comes back when that problem does.
    """
    seen = {h.id: h for h in (*others, *headers) if h.id in records}.values()
    tested: dict[str, float] = defaultdict(float)
    for header in seen:
        times = (attempt.at for attempt in records[header.id].tries if attempt.is_test)
        tested[_skill_of(header)] = max([tested[_skill_of(header)], *times])
    due, by = set(), clock.today() + timedelta(days_ahead)
    for header in seen:
        record, skill = records[header.id], _skill_of(header)
        if (day := due_day(header.id, record, exam_day, clock)) <= by and not (
            tested[skill] > record.last.at and clock.day_of(tested[skill]) >= day
        ):
            due.add(skill)

    def freshness(header: Header) -> tuple[float, int]:
        return records[header.id].last.at if header.id in records else 0, header.difficulty

    chosen: dict[str, Header] = {}
    for header in sorted((h for h in headers if _skill_of(h) in due), key=freshness):
        chosen.setdefault(_skill_of(header), header)
    return list(chosen.values())


def _skill_of(header: Header) -> str:
    """A problem that names no skill stands alone."""
    return header.skills[0] if header.skills else header.id
