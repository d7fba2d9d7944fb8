"""What a release stored must open, whole, in every later one. Never edit the samples."""

import json
import re
import shutil
from pathlib import Path
from statistics import linear_regression

import pytest

from tests.export.files import rows
from tests.export.papers import pages

FIRST, SECOND = (Path(__file__).with_name(version) for version in "12")
WRITTEN = SECOND / "written"
GOAL = {"exam": "mas-i", "day": "2099-01-01", "hours": None, "weekdays": []}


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
    Path("replies.csv").write_text(
        "name,version,1a,1b,2a,2b,3\nA,1,0.63,12.6,n/α-S,1.167,e\n", "utf-8"
    )
    run("grade", FIRST / "key.json", "replies.csv", "--out", "graded")
    assert ",8,13," in Path("graded/gradebook.csv").read_text(encoding="utf-8-sig")


def restore(run, home, path):
    if path.suffix == ".json":
        run("progress", "import", path)
    else:
        home.mkdir()
        shutil.copy(path, home)


def results_in(text):
    return re.findall(r"^ +\d +(\w+(?: ⚑)?) +\d:\d\d", text, re.MULTILINE)


@pytest.mark.parametrize("name", ["progress.sqlite", "progress.json"])
def test_progress_keeps_its_replies_goal_and_paused_mock(run, home, name):
    restore(run, home, FIRST / name)
    stats = json.loads(run("stats", "--json"))
    assert (stats["attempts"], stats["goal"]) == (3, GOAL)
    assert stats["mistakes"][0]["says"] == "You left out the exposure offset."
    assert "2 of 3" in run("exam", "srm", typed="q\n")


def test_mocks_from_an_install_that_has_moved_score_as_they_did(run):
    """The first question of each MAS-I mock read a table, which has gone too."""
    run("progress", "import", FIRST / "mocks.json")
    assert json.loads(run("stats", "--json"))["attempts"] == 19
    srm, mas = (run("exam", exam, "--review") for exam in ("srm", "mas-i"))
    assert results_in(srm) == ["right ⚑", "right", "blank", "blank"] and "Score: 2 of 4" in srm
    assert results_in(mas) == ["right ⚑", "right", "wrong", "right"] and "Score: 3 of 4" in mas
    assert re.search(r"Answer\n\(B\).*\n+You answered B", srm)
    assert "1:c  2:a⚑  3:_  4:_" in run("exam", "srm", typed="l\n")
    finished = run("exam", "mas-i", typed="go 4\nb\nfinish\n")
    assert results_in(finished) == ["right", "wrong ⚑", "blank", "right"]
    assert "You answered 5.2. The answer was rounded too far." in finished


@pytest.mark.parametrize("name", ["progress.sqlite", "progress.json"])
def test_format_2_keeps_its_open_quiz_and_paused_mock(run, home, name):
    restore(run, home, SECOND / name)
    stats = json.loads(run("stats", "--json"))
    assert (stats["attempts"], stats["goal"]) == (3, GOAL)
    quiz = run("quiz", "--resume", typed="ans * years\n")
    assert "> rate + b" in quiz and "added on the log scale" in quiz and "Right method" in quiz
    mock = run("exam", "srm", typed="l\nc\nfinish\n")
    assert "1:b⚑  2:a  3:_" in mock and results_in(mock) == ["right ⚑", "wrong", "wrong"]


def test_a_key_gives_its_statements_again_although_the_pools_have_been_reworded(run):
    def parts(key):
        versions = json.loads(Path(key).read_bytes())["versions"]
        issued = (part for v in versions for problem in v["problems"] for part in problem["parts"])
        return [(part["prompt"], part["choices"], part["answer"]) for part in issued]

    old = Path(__file__).parent / "1" / "key-of-pools.json"
    run("export", "--key", old, "--format", "pdf", "--format", "moodle", "--out", "again")
    assert parts("again/key.json") == parts(old)


def test_a_key_of_format_2_grades_each_sheet_by_its_own_numbers(run):
    Path("replies.csv").write_text(
        "name,version,1,2a,2b,2c,3a,3b,4a,4b,4c\n"
        "A,1,E,22.6,-5.6,9,1.536,B,5.463,41,18.12\n"
        "B,2,B,2.832,15,9,3.101,E,A,,\n"
    )
    run("grade", SECOND / "key.json", "replies.csv", "--out", "graded")
    book = Path("graded/gradebook.csv").read_text(encoding="utf-8-sig")
    assert "A,1,14,16," in book and "B,2,12,16," in book


def test_a_set_file_with_sections_goes_with_its_key(run):
    run("export", SECOND / "set.yaml", "--key", SECOND / "key.json", "--out", "out")
    assert "16 points" in " ".join(pages("out/sheets/2.pdf")[0].split())


def test_hand_marks_and_amendments_give_the_same_totals(run):
    key, responses = WRITTEN / "key.json", WRITTEN / "responses.csv"
    more = ("--marks", WRITTEN / "hand-marks.csv", "--amend", WRITTEN / "amend.yaml")
    run("grade", key, responses, *more, "--out", "graded")
    assert [row["score"] for row in rows("graded/gradebook.csv")] == ["5.5", "3"]


def test_a_data_file_is_made_again_from_its_key_or_its_problem(run):
    run("export", "--key", WRITTEN / "key.json", "--format", "json", "--out", "out")
    data = rows("out/sheets/007-A-q1-survey.csv")
    x, y = ([float(row[name]) for row in data] for name in "xy")
    assert linear_regression(x, y).slope == pytest.approx(2.0480840478)
    assert "No faults" in run("verify", WRITTEN / "problem.yaml", "--seeds", 20)


def test_progress_keeps_a_written_answer(run):
    run("progress", "import", WRITTEN / "progress.json")
    assert "> It rises." in run("quiz", "--resume", typed="q\n")


def test_a_lesson_file_reads(run):
    Path("mine").mkdir()
    shutil.copy(SECOND / "lesson.yaml", "mine")
    assert "relativity of 1.35" in run("learn", "rate-changes", "--bank", "mine")
