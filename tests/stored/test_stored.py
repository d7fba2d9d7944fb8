"""What a release stored must open, whole, in every later one. Never edit the samples."""

import json
import shutil
from pathlib import Path

import pytest

FIRST = Path(__file__).with_name("1")


def test_a_problem_file_gives_the_same_numbers(run):
    solved = json.loads(run("solve", FIRST / "problem.yaml", "--seed", 1, "--json"))
    assert [part["answer"] for part in solved["parts"]] == pytest.approx([0.1297, 5.188], 1e-3)


def test_a_problem_file_of_format_2_gives_the_same_numbers(run):
    solved = json.loads(run("solve", FIRST.with_name("2") / "problem.yaml", "--seed", 1, "--json"))
    assert (solved["given"]["recent"], solved["parts"][1]["answer"]) == ([37, 54, 21], 30.8)


def test_a_set_file_exports(run):
    run("export", FIRST / "set.yaml", "--format", "markdown", "--out", "out")
    sheet = Path("out/sheets/1.md").read_text(encoding="utf-8")
    assert all(text in sheet for text in ("Week 4", "STAT 420", "10 points", "Problem 3"))


def test_a_key_grades_with_follow_through(run):
    Path("replies.csv").write_text("name,version,1a,1b,2a,2b,3\nA,1,0.63,12.6,n/α-S,1.167,e\n")
    run("grade", FIRST / "key.json", "replies.csv", "--out", "graded")
    assert ",8,13," in Path("graded/gradebook.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize("name", ["progress.sqlite", "progress.json"])
def test_progress_keeps_its_replies_goal_and_paused_mock(run, home, name):
    if name.endswith("json"):
        run("progress", "import", FIRST / name)
    else:
        home.mkdir()
        shutil.copy(FIRST / name, home)
    stats = json.loads(run("stats", "--json"))
    assert (stats["attempts"], stats["goal"]) == (3, {"exam": "mas-i", "day": "2099-01-01"})
    assert stats["mistakes"][0]["says"] == "You left out the exposure offset."
    assert "2 of 3" in run("exam", "srm", typed="q\n")
