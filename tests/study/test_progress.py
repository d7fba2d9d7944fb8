import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from random import Random

import pytest

from srmkit.study.coach import Coach
from srmkit.study.goal import Goal
from srmkit.study.log import Log, Reply
from srmkit.study.records import DAY, due_day, record_from, records_of


def reply(problem="p", at=1e9, verdict="correct", **more):
    return Reply(
        f"{problem}{at}", "quiz", problem, "least-squares", "1", 0, 1, "1", verdict, at=at, **more
    )


def start(*words):
    command = [sys.executable, "-m", "srmkit", *words]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


def attempts(run):
    return json.loads(run("stats", "--json"))["attempts"]


@pytest.mark.parametrize("after", [1, 2, 5, 6, 7, 13])
@pytest.mark.parametrize(
    ("words", "typed", "acknowledged"),
    [
        (["quiz", "poisson-exposure", "-n", "9"], "77\n", "✗"),
        (["exam", "srm", "-n", "20"], "a\n", "Saved"),
    ],
)
def test_a_kill_loses_no_acknowledged_reply(run, words, typed, acknowledged, after):
    with start(*words, "--seed", "1") as child:
        # More replies are waiting, so the kill may land in the middle of storing one.
        child.stdin.write(typed * (after + 2))
        child.stdin.flush()
        seen = 0
        while seen < after:
            seen += acknowledged in next(child.stdout)
        child.kill()
        seen += child.stdout.read().count(acknowledged)
    assert seen <= attempts(run) <= seen + 1


def test_two_quizzes_at_once_lose_nothing(run):
    children = [start("quiz", "poisson-exposure", "-n", "5") for _ in range(2)]
    for child in children:
        child.stdin.write("77\n" * 30)
        child.stdin.flush()
    assert [child.communicate()[0].count("✗ ") for child in children] == [30, 30]
    assert attempts(run) == 60


def test_a_reply_is_stored_with_its_circumstances(run):
    run("quiz", "poisson-exposure", "--seed", 3, typed="h\n-2.8\n")
    with closing(Log.at_home()) as log:
        (stored,) = log.replies()
    assert (stored.verdict, stored.hints, stored.mistake) == (
        "incorrect",
        1,
        "You left out the exposure offset.",
    )
    assert json.loads(stored.given)["b0"] == -2.8


@pytest.mark.parametrize("harm", ["garbage", "truncated", "middle", "newer"])
def test_a_damaged_or_newer_database_is_reported_and_untouched(run, home, harm):
    with closing(Log.at_home()) as log:
        log.append([reply(at=1e9 + n, given="x" * 500) for n in range(300)])
    path = home / "progress.sqlite"
    data = path.read_bytes()
    if harm == "newer":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99")
    else:
        spoiled = {"garbage": b"hello" * 900, "truncated": data[:50_000]}
        path.write_bytes(spoiled.get(harm, data[:81_920] + b"\xff" * 8192 + data[90_112:]))
    before = path.read_bytes()
    assert "left untouched" in run("quiz", "poisson-exposure", typed="1\n", fails=True)
    assert path.read_bytes() == before
    assert "Summary" in run("quiz", "--no-save", typed="")


def test_a_home_that_cannot_be_written_is_explained(run, home):
    home.write_text("not a folder")
    assert "--no-save" in run("quiz", "poisson-exposure", typed="1\n", fails=True)


def test_importing_twice_adds_nothing(run, monkeypatch, tmp_path):
    run("quiz", "poisson-exposure", typed="77\n78\n")
    run("exam", "srm", "-n", 3, typed="a\n")
    run("goal", "mas-i", "2099-01-01")
    run("progress", "export", "mine.json")
    here = run("stats", "--json")
    monkeypatch.setenv("SRMKIT_HOME", str(tmp_path / "other"))
    run("progress", "import", "mine.json")
    assert "Added 0" in run("progress", "import", "mine.json")
    assert run("stats", "--json") == here
    assert "exists" in run("progress", "export", "mine.json", fails=True)


def test_a_removed_problem_keeps_its_history(run, sample_file, tmp_path):
    run("quiz", sample_file(), typed="77\n")
    sample_file().unlink()
    assert attempts(run) == 1 and "1 of 10" in run("quiz", typed="")


def test_help_is_not_a_clean_success():
    clean, hinted, followed, wrong = (
        record_from([reply(at=1e9 - 9 * DAY), reply(**how)]).due
        for how in ({}, {"hints": 1}, {"followed_through": 1}, {"verdict": "incorrect"})
    )
    assert wrong < hinted == followed < clean


def test_the_cached_records_are_those_of_the_log():
    with closing(Log(None)) as log:
        log.append([reply(at=1e9 + 9 * DAY)])
        records_of(log)
        log.append([reply(verdict="incorrect"), reply("q")])
        assert records_of(log) == records_of(log) == {p: record_from(log.replies(p)) for p in "pq"}


def test_no_review_falls_after_the_exam():
    record = record_from([reply(at=1e9 + n * 20 * DAY) for n in range(4)])
    last = date.fromtimestamp(record.last.at)
    assert due_day("p", record, None) > last + timedelta(30)
    assert last < due_day("p", record, last + timedelta(30)) < last + timedelta(30)


def test_today_is_the_students_own_day(monkeypatch):
    record = record_from([reply(at=datetime.fromisoformat("2027-03-01T12:00Z").timestamp())])
    days = []
    for zone in ("AAA+11", "BBB-13"):
        monkeypatch.setitem(os.environ, "TZ", zone)
        time.tzset()
        days.append(due_day("p", record, None))
    monkeypatch.undo()
    time.tzset()
    assert days[1] - days[0] == timedelta(1)


def test_due_reviews_come_first_and_then_topics_mix(bank):
    headers, now = bank.select(["srm"]), 1e9
    due = {h.id: record_from([reply(h.id, now - 30 * DAY)]) for h in headers[:40:10]}
    fresh = {h.id: record_from([reply(h.id, now - 60)]) for h in headers[1:40:10]}
    coach = Coach(headers, Goal(), Random(1), 14)
    picks = [coach.pick(due | fresh, now) for _ in range(12)]
    assert {h.id for h in picks[: len(due)]} == due.keys()
    assert not {h.id for h in picks} & fresh.keys()
    assert len({h.path.parent for h in picks[len(due) :]}) >= 4


def test_a_backlog_of_reviews_leaves_room_for_new_work(bank):
    headers, now = bank.select(["srm"]), 1e9
    due = {h.id: record_from([reply(h.id, now - 5 * DAY, "incorrect")]) for h in headers[::5]}
    coach = Coach(headers, Goal(), Random(1), 10)
    reviews = [coach.pick(due, now).id in due for _ in range(10)]
    assert all(reviews[:3]) and sum(reviews) <= 4


def test_only_what_is_due_can_be_asked_for(run):
    assert "no review is due" in run("quiz", "--due", fails=True)
    with closing(Log.at_home()) as log:
        log.append([reply("ar1-forecast"), reply("fit-metrics", time.time())])
    assert "1 of 1" in run("quiz", "--due", typed="")


def test_stats_leaves_unseen_sections_unknown_and_names_habits(run):
    for problem in ("poisson-exposure", "fit-metrics", "hat-matrix", "lm-summary"):
        run("quiz", problem, "--seed", 3, typed="-2.8\n")
    stats = json.loads(run("stats", "--json"))
    sections, overall = stats["readiness"]["sections"], stats["readiness"]["overall"]
    assert sections["Decision Trees"] is None and overall["low"] < overall["score"] < 0.5
    assert "You left out the exposure offset." in run("stats")
