import json
from datetime import date, timedelta, timezone
from pathlib import Path

import pytest

from srmkit.clock import DAY
from srmkit.study import schedule
from srmkit.study.format_1 import read_export
from srmkit.study.schedule import Record, Try, due_day, due_reviews, next_try, records_of
from srmkit.study.store import Store
from tests.study.histories import START, SetClock, header, record, showing


def gap(*showings):
    made = record(*showings)
    return (made.due - made.last.at) / DAY


@pytest.mark.parametrize(
    ("signs", "fields", "days"),
    [
        ("++", {}, 28),
        ("+h", {}, 14),
        ("+", {"guessable": 1}, 7),
        ("+", {"mode": "exam"}, 7),
        ("+", {"parts": 6}, 7),
        ("+x", {}, 4),
        ("s", {}, 4),
        ("w", {}, 4),
        ("_", {"mode": "exam"}, 4),
    ],
)
def test_the_first_review_falls_on_the_documented_day(signs, fields, days):
    schedule.scheduler.cache_clear()
    assert gap(showing(signs, **fields)) == days


def test_gaps_grow_with_each_success():
    schedule.scheduler.cache_clear()
    assert gap(showing("+"), showing("+", 28)) == 222
    assert gap(showing("+"), showing("x", 28), showing("+", 32)) == 22


def test_a_wrong_part_is_a_lapse_however_much_else_was_right():
    misses = [showing("+++++x", day) for day in (0, 14, 71)]
    assert [gap(*misses[:n]) for n in (1, 2, 3)] == [4, 3, 3]
    assert gap(showing("+"), showing("+", 28), showing("+x", 230)) == 4


def test_a_miss_stands_until_the_whole_problem_is_right():
    miss = showing("+x")
    assert record(miss).missed
    assert record(miss, showing("+", 1, mode="exam")).missed
    assert record(miss, showing("+", 1, parts=2)).missed
    assert not record(miss, showing("+h", 1)).missed
    assert not record(showing("++"), showing("+", 1, mode="exam")).missed


def test_a_drill_is_no_try_at_its_problem():
    assert record(showing("x", mode="drill")) is None


def test_each_try_knows_what_went_before():
    made = record(showing("+h"), showing("++", 7, mode="guided"), showing("x", 7, parts=2))
    assert made.tries == (
        Try(START, 0.5, True, 0, 0, 0),
        Try(START + 7 * DAY, 0, False, 1, 0.5, 0.5),
        Try(START + 7 * DAY, 0, True, 2, 0.5, 0),
    )
    assert not record(showing("+", parts=2)).last.is_test
    assert next_try(None, 5) == Try(5, 0, True, 0, 0, 0)


def test_only_the_latest_tries_are_kept():
    made = record(*(showing("+", day) for day in range(9)))
    assert (made.count, [each.earlier for each in made.tries]) == (9, [3, 4, 5, 6, 7, 8])


def test_a_wait_is_a_share_of_the_planned_gap():
    made = record(showing("x"))
    assert [made.wait_until(START + day * DAY) for day in (-1, 2, 8)] == [0, 0.5, 2]
    assert Record(1, START, False, made.tries).wait_until(START + 2 * DAY) == 2


def test_a_reply_dated_ahead_hides_no_later_miss():
    made = record(showing("+", 400), showing("x", 0))
    assert made.missed and [each.at for each in made.tries] == [START, START]
    assert made.due <= START + 4 * DAY


def test_what_is_still_dated_ahead_is_due_now_and_clears_no_miss():
    store = Store(None)
    store.add([*showing("x", -9), *showing("+", 400), *showing("+", 1, problem="near")])
    records = records_of(store, START)
    assert (records["p"].due, records["p"].missed) == (START, True)
    assert records["near"].due == START + 29 * DAY  # Two devices' clocks may differ a little.
    assert not record(showing("x"), showing("+", 1), now=START).missed
    assert not records_of(store, START + 400 * DAY)["p"].missed


def test_only_problems_with_new_replies_are_replayed(monkeypatch):
    store = Store(None)
    store.add([*showing("+"), *showing("x", problem="q"), *showing("+", problem="d", mode="drill")])
    first = records_of(store, START)
    assert first == {"p": record(showing("+")), "q": record(showing("x"))}
    replayed, replies = [], store.replies
    monkeypatch.setattr(store, "replies", lambda id_: replayed.append(id_) or replies(id_))
    assert records_of(store, START) == first and not replayed
    store.add(showing("x"))
    assert records_of(store, START)["p"].missed and replayed == ["p"]


def test_a_cached_record_that_cannot_be_read_is_made_again():
    store = Store(None)
    store.add(showing("+"))
    store.cache_records({"p": "[1]"}, 1)
    assert records_of(store, START) == {"p": record(showing("+"))}


def test_a_day_is_the_students_own():
    made, far_east = record(showing("x")), timezone(timedelta(hours=13))
    assert due_day("p", made, None, SetClock()) == date(2030, 1, 11)
    assert due_day("p", made, None, SetClock(zone=far_east)) == date(2030, 1, 12)


@pytest.mark.parametrize(
    ("exam_in", "days"),
    [(29, {28}), (28, range(14, 28)), (11, range(6, 11)), (2, {1}), (1, {1}), (0, {28})],
)
def test_reviews_that_would_miss_the_exam_are_spread_before_it(exam_in, days):
    made, clock = record(showing("+")), SetClock()
    exam = clock.today() + timedelta(exam_in)
    found = {(due_day(f"p{n}", made, exam, clock) - clock.today()).days for n in range(200)}
    assert found == set(days)


def test_reviews_are_due_from_their_day():
    headers, records = [header("p"), header("unseen")], {"p": record(showing("x"))}
    assert due_reviews(headers, records, None, SetClock(3)) == []
    assert due_reviews(headers, records, None, SetClock(4)) == headers[:1]
    assert due_reviews(headers, records, None, SetClock(3), days_ahead=1) == headers[:1]
    assert due_reviews(headers, records, date(2030, 1, 10), SetClock(2)) == headers[:1]


def imported(name):
    store = Store(None)
    store.merge(*read_export(json.loads(Path(__file__).with_name(name).read_bytes())))
    return store


def test_an_export_whose_last_part_was_never_right_is_due_within_days():
    made = records_of(imported("same-miss-three-times.json"), START)["poisson-exposure"]
    assert (made.count, made.missed, made.due - made.last.at) == (3, True, 3 * DAY)


def test_an_export_with_a_reply_dated_ahead_has_its_miss_due():
    store = imported("future-reply.json")
    now = store.replies()[0].at + 10 * DAY
    made = records_of(store, now)["poisson-exposure"]
    assert made.missed and made.due <= now
