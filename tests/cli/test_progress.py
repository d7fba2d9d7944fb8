import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def start(*words):
    command = [sys.executable, "-m", "srmkit", *words]
    in_utf8 = os.environ | {"PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=in_utf8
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


def test_two_terminals_on_one_quiz_store_each_part_once(run):
    run("quiz", "poisson-exposure", "-n", 3, typed="77\n")
    children = [start("quiz", "--resume") for _ in range(2)]
    for child in children:
        next(line for line in child.stdout if "(b)" in line)
    for child in children:
        child.stdin.write("77\n" * 17)
        child.stdin.flush()
    for child in children:
        child.communicate()
    assert attempts(run) == 18


def test_a_damaged_database_is_untouched_and_can_be_done_without(run, home):
    home.mkdir()
    (home / "progress.sqlite").write_bytes(b"hello" * 900)
    assert "left untouched" in run("quiz", "poisson-exposure", typed="1\n", fails=True)
    assert "Summary" in run("quiz", "--no-save", typed="")


def test_an_export_holds_no_path(run, sample_file, tmp_path):
    run("exam", "srm", "-n", 2, typed="a\n")
    run("quiz", sample_file(), typed="77\n")
    run("progress", "export", "mine.json")
    text = Path("mine.json").read_text(encoding="utf-8")
    assert ".yaml" not in text and tmp_path.name not in text


def test_stats_has_the_goals_topics_with_their_true_counts(run, bank):
    def sizes():
        return {
            row["topic"]: row["problems"] for row in json.loads(run("stats", "--json"))["topics"]
        }

    before = sizes()
    run("exam", "mas-i", "-n", 12, "--seed", 1, typed="finish\n")
    assert sizes() == before and "Poisson processes" not in run("stats")
    run("goal", "mas-i")
    assert sizes()["poisson-processes"] >= 11


def test_stats_gives_advice_as_commands(run, bank):
    run("quiz", "poisson-exposure", typed="77\n" * 6)
    run("exam", "srm", "-n", 2, typed="")
    assert json.loads(run("stats", "--json"))["next"] == [
        "Finish your paused mock: srmkit exam srm",
        f"Go on with the course: srmkit learn {bank.course.for_exam('srm')[0].id}",
        "Work on your weakest topic: srmkit quiz generalized-linear-models --guided",
        "Start a new topic: srmkit quiz statistical-learning",
        "Name your exam and its date: srmkit goal srm YYYY-MM-DD",
    ]


def test_a_file_with_a_built_in_id_is_kept_apart(run, sample_file):
    run("quiz", sample_file(("id: sample", "id: poisson-exposure")), typed="77\n")
    assert "no past miss" in run("quiz", "poisson-exposure", "--missed", fails=True)
