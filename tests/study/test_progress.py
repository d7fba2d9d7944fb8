import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from srmkit.study.entries import Reply
from srmkit.study.store import Store, home


def reply(at):
    return Reply(
        f"{at}", "quiz", "p", "", "1", 0, 1, "1", "correct", "", 0, 0, 0, "x" * 500, at, f"{at}"
    )


def store_at_home():
    return closing(Store(home() / "progress.sqlite"))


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
    with store_at_home() as store:
        (stored,) = store.replies()
    assert (stored.verdict, stored.hints, stored.mistake) == (
        "incorrect",
        1,
        "You left out the exposure offset.",
    )
    assert json.loads(stored.given)["b0"] == -2.8


@pytest.mark.parametrize("harm", ["garbage", "truncated", "middle", "newer"])
def test_a_damaged_or_newer_database_is_reported_and_untouched(run, home, harm):
    with store_at_home() as store:
        store.add([reply(1e9 + n) for n in range(300)])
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


def test_stats_leaves_unseen_sections_unknown_and_names_habits(run):
    for problem in ("poisson-exposure", "fit-metrics", "hat-matrix", "lm-summary"):
        run("quiz", problem, "--seed", 3, typed="-2.8\n")
    stats = json.loads(run("stats", "--json"))
    sections, overall = stats["readiness"]["sections"], stats["readiness"]["overall"]
    assert sections["Decision Trees"] is None and overall["low"] < overall["score"] < 0.5
    assert "You left out the exposure offset." in run("stats")
