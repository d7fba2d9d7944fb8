import pytest

from srmkit.study import scoring
from srmkit.study.scoring import Grade
from tests.study.histories import showing


@pytest.mark.parametrize(
    ("sign", "mode", "answered", "miss", "clean", "test"),
    [
        ("+", "quiz", True, False, True, True),
        ("+", "exam", True, False, True, True),
        ("+", "drill", True, False, True, False),
        ("+", "guided", True, False, False, False),
        ("h", "quiz", True, False, False, True),
        ("f", "quiz", True, False, False, True),
        ("x", "quiz", True, True, False, True),
        ("s", "quiz", False, True, False, True),
        ("w", "quiz", False, True, False, True),
        ("_", "exam", False, True, False, True),
    ],
)
def test_what_one_reply_counts_as(sign, mode, answered, miss, clean, test):
    (reply,) = showing(sign, mode=mode)
    rules = scoring.was_answered, scoring.is_miss, scoring.is_clean, scoring.is_a_test
    assert [rule(reply) for rule in rules] == [answered, miss, clean, test]


@pytest.mark.parametrize(
    ("signs", "fields", "grade", "success"),
    [
        ("+", {}, Grade.CLEAN, 1),
        ("++", {"guessable": 1}, Grade.CLEAN, 1),
        ("+", {"guessable": 1}, Grade.WEAK, 1),
        ("+", {"mode": "exam"}, Grade.WEAK, 1),
        ("+", {"parts": 2}, Grade.WEAK, 1),
        ("h", {"parts": 2}, Grade.WEAK, 0),
        ("+h", {}, Grade.HELPED, 0.5),
        ("++", {"mode": "guided"}, Grade.HELPED, 0),
        ("+++++x", {}, Grade.MISSED, 5 / 6),
        ("s+", {}, Grade.MISSED, 0.5),
        ("++w", {"parts": 8}, Grade.MISSED, 0.25),
        ("_", {"mode": "exam"}, Grade.MISSED, 0),
    ],
)
def test_what_one_showing_counts_as(signs, fields, grade, success):
    replies = showing(signs, **fields)
    assert (scoring.grade_of(replies), scoring.success_of(replies)) == (grade, success)


def test_one_part_stored_six_times_is_not_six_parts():
    assert scoring.grade_of(showing("+", parts=6) * 6) is Grade.WEAK
