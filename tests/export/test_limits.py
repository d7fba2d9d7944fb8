"""An instructor's files, when they are too large, damaged, or have been through a spreadsheet."""

import json
from pathlib import Path

import pytest

from tests.export.files import key, rows, save
from tests.export.papers import set_file
from tests.export.test_amendments import Exam

DIGITS = "1" * 300_000
CANVAS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


@pytest.fixture
def exam(run):
    return Exam(run, "poisson-exposure")


@pytest.mark.parametrize(
    ("settings", "refusal"),
    [
        ({"problems": ["srm"] * 1001}, "at most 1,000 problems"),
        ({"problems": [{"one_of": [{"from": ["srm"] * 1001}]}]}, "at most 1,000 problems"),
        ({"sections": [{"title": "A", "problems": ["srm"] * 1000}]}, "at most 1,000 problems"),
        ({"formula_sheet": ["srm"] * 1000}, "at most 1,000 problems"),
        ({"title": "a" * 1001}, "title: this text is over the limit of 1,000"),
        ({"instructions": "a" * 10_001}, "instructions: this text is over the limit of 10,000"),
        ({"problems": [{"id": "lm-summary", "points": 1e-30}]}, "points start at 0.01"),
        ({"problems": [{"id": "lm-summary", "space": DIGITS}]}, "a space up to 20cm"),
    ],
)
def test_a_set_past_a_limit_is_refused(run, settings, refusal):
    file = set_file("lm-summary", **settings)
    assert refusal in run("export", file, "--out", "out", fails=True)


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"accept": ["b0"] * 25}, "at most 24 second answers"),
        ({"comment": "a" * 5001}, "over the limit of 5,000 characters"),
        ({"points": 1e-9}, "points start at 0.01"),
    ],
)
def test_an_amendment_past_a_limit_is_refused(exam, changes, refusal):
    exam.grade(json.dumps({"questions": {"1a": changes}}), fails=True)
    assert refusal in exam.said


@pytest.mark.parametrize(
    ("header", "refusal"),
    [([*CANVAS, "a" * 1001], "at most 1,000 characters"), (["Username"] * 30_000, "not a grade")],
)
def test_a_gradebook_with_an_endless_header_is_refused(exam, header, refusal):
    save("lms.csv", header, [["Ann Lee", "007"]])
    exam.grade(None, "--gradebook", "lms.csv", fails=True)
    assert refusal in exam.said


@pytest.mark.parametrize("id_", ["7", "007"])
def test_zeros_that_a_gradebook_has_lost_are_named(exam, id_):
    save("lms.csv", CANVAS, [["Ann Lee", "4401", id_, "al", "A"]])
    exam.grade(None, "--gradebook", "lms.csv")
    assert rows("graded/upload.csv")[1]["Midterm"] == "6"
    assert ("the id 7 where the papers have 007" in exam.said) == (id_ == "7")


def worth_nothing(saved):
    for problem in (*saved["plan"], *(v["problems"][0] for v in saved["versions"])):
        problem["points"] = 0


@pytest.mark.parametrize(
    "damage",
    [
        worth_nothing,
        lambda saved: saved.update(plan=saved["plan"] * 2),
        lambda saved: saved.update(code="zz"),
        lambda saved: saved["versions"][1]["problems"][0]["steps"].pop(0),
        lambda saved: saved["versions"][1]["problems"][0]["parts"][0].update({"is": "zz"}),
    ],
)
def test_a_damaged_key_is_refused(exam, damage):
    damage(saved := key())
    Path("out/key.json").write_text(json.dumps(saved), encoding="utf-8")
    exam.grade(fails=True)
    assert "key.json is damaged" in exam.said
