import json
import math
import random
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from srmkit import Marker, draw
from srmkit.export.key import read_key
from srmkit.export.key_marker import marker_of
from srmkit.marking import slip_search, suspects

ROWS = [
    json.loads(line)
    for line in (Path(__file__).parent / "slips-development.jsonl").read_text("utf-8").splitlines()
]
NO_MISTAKES = ("    mistakes:\n      - {formula: lam + b, says: Take the log.}\n", "")
N, LAM, B = 12, 5.3, 0.37
T = stats.t.ppf(0.975, N - 1)


@pytest.fixture
def marker_for(sample):
    def build(eta, mu="exp(eta)", *changes):
        more = ("given:\n", "given:\n  n: 12\n  b_2: 0.61\n  raw_total: 7.7\n")
        shown = ("is {b}.", "is {b}, with {n}, {b_2} and {raw_total}.")
        problem = sample(NO_MISTAKES, more, shown, ("exp(eta)", mu), ("ln(lam) + b", eta), *changes)
        variant = draw(problem, 1, {"lam": np.float64(LAM), "b": np.float64(B)})
        return Marker(variant.parts, variant.worksheet)

    return build


@pytest.mark.parametrize(
    ("formula", "result", "said"),
    [
        ("ln(lam) + b", math.log(LAM), "left out the term b"),
        ("ln(lam) + b", math.log(LAM) - B, "subtracted b where it is added"),
        ("ln(lam) + b", math.log10(LAM) + B, "used logs to base 10 instead of natural logs"),
        ("ln(lam) + b", math.log(LAM) + 0.61, "used b₂ in place of b"),
        ("ln(lam) + b", LAM + B, "forgotten to take a log"),
        ("1 + b * ln(n) / 7", 1 + math.log(N) / 7, "left out the factor b"),
        ("1 + sqrt(b / n)", 1 + B / N, "forgotten the square root of b/n"),
        ("b^2 + ln(n)", B + math.log(N), "forgotten to square b"),
        ("b + ln(n) / 7", B + 7 / math.log(N), "turned the ratio ln(n)/7 upside down"),
        ("sqrt(b / (n - 1))", math.sqrt(B / N), "used n in place of n − 1"),
        ("ln(n) * (1 - b)", math.log(N) * B, "used b in place of 1 − b"),
        ("b * qt(0.975, n - 1)", B * 1.96, "used the normal table instead of the t table"),
        ("b * qt(0.975, n - 1)", B * 1.796, "for one tail, where two are needed"),
        ("b * qnorm(0.95)", B * 1.96, "for two tails, where one is needed"),
        ("qt(0.975, n - 2) / sqrt(n - 2)", T / math.sqrt(11), "used n − 1 in place of n − 2"),
        ("ln(n) + b / 9", math.log(N) + 37 / 9, "used b as a percentage, not a proportion"),
        ("7 * pnorm(b * ln(n))", 7 * 0.1788, "taken the area of the wrong tail"),
    ],
)
def test_a_small_edit_is_found(marker_for, formula, result, said):
    mark = marker_for(formula).mark(0, f"{result:#.5g}".removesuffix("0"))
    assert mark.mistake.endswith(said + ".")


def test_an_edit_is_worked_through_to_the_part_and_placed(marker_for):
    mark = marker_for("ln(n) + b").mark(1, f"{N * math.exp(-B):.4f}")
    assert mark.mistake == "You seem to have subtracted b where it is added, in working out η."
    assert mark.message == f"{mark.mistake} Here b = 0.37."
    assert mark.verdict == "incorrect" and mark.costs_attempt


def test_a_name_from_the_file_gives_way_to_its_number(marker_for):
    mark = marker_for("raw_total + ln(n)").mark(0, "2.4849")
    assert mark.mistake == "You seem to have left out a term."
    assert mark.message == "You seem to have left out the term 7.7."


def test_a_second_slip_is_found_on_top_of_an_earlier_wrong_answer(marker_for):
    marker, typed = marker_for("ln(n) + b", "eta * qt(0.975, n - 1)"), f"{4.217 * 1.96:.4f}"
    assert not marker.mark(1, typed).mistake
    marker.mark(0, "4.217")
    assert "normal table" in marker.mark(1, typed).mistake


def test_few_digits_are_not_evidence_enough(marker_for):
    marker = marker_for("ln(n) + b")
    named = [bool(marker.mark(0, typed).mistake) for typed in ("2.4849", "2.485", "2.5", "2.491")]
    assert named == [True, True, False, False]


def test_a_small_whole_number_is_not_put_down_to_an_edit(marker_for):
    assert not marker_for("n - 8").mark(0, "5").mistake


def test_a_right_reply_starts_no_search(marker_for, monkeypatch):
    marker = marker_for("ln(n) + b")
    monkeypatch.setattr(suspects, "search", None)
    assert marker.mark(0, "2.855").is_correct


def test_the_search_of_a_heavy_problem_stops(marker_for, monkeypatch):
    heavy = "sum([sum((1:400) * b / (k + n)) for k in 1:100]) + ln(n) * b - sqrt(lam / n)"
    marker, evaluators = marker_for(heavy, "eta + 1"), []
    rationed = slip_search._Rationed
    monkeypatch.setattr(
        slip_search, "_Rationed", lambda: evaluators.append(rationed()) or evaluators[-1]
    )
    assert marker.mark(1, "12.34").verdict == "incorrect"
    assert 1 < evaluators[0].work / slip_search.MAX_SEARCH_WORK < 1.1


def marker_in(bank, problem, seed):
    variant = draw(bank.problem(problem), seed)
    return Marker(variant.parts, variant.worksheet)


def test_of_two_close_mistakes_the_one_that_was_made_is_named(bank):
    marker = marker_in(bank, "white-noise-interval", 11)
    assert "The mean is estimated" in marker.mark(0, "7.0885").mistake
    assert "sample variance" in marker.mark(0, "7.0704").mistake
    assert not marker.mark(0, "7.08").mistake


def test_a_whole_number_is_not_taken_for_a_rounded_mistake(bank):
    marker = marker_in(bank, "fusion-heights", 3)
    assert marker.mark(0, "37").is_correct
    assert not marker.mark(1, "28").mistake
    assert "average linkage" in marker.mark(1, "28.5").mistake


def marks_of_the_set(bank):
    for row in ROWS:
        marker = marker_in(bank, row["problem"], row["seed"])
        for position, reply in enumerate(row["earlier"]):
            marker.mark(position, reply)
        yield marker, row, marker.mark(row["part"], row["typed"])


def test_most_slips_are_named_and_few_random_numbers_are(bank):
    chance, named, by_chance = random.Random(1), [], []
    for marker, row, mark in marks_of_the_set(bank):
        named.append(mark.mistake)
        key = marker.parts[row["part"]].answer
        misses = (f"{key * chance.uniform(0.6, 1.4):#.4g}" for _ in range(3))
        by_chance += [bool(marker.mark(row["part"], miss).mistake) for miss in misses]
    assert np.mean([bool(mistake) for mistake in named]) > 0.8
    assert np.mean(by_chance) < 0.025
    found = [mistake for mistake in named if mistake.startswith("You seem")]
    assert len(found) > 10 and not re.search(r"\bq(t|norm)\b|pnorm|[a-z]{3}_[a-z]", " ".join(found))


def test_a_key_names_what_the_quiz_does(run, bank):
    run("export", "studentized-residual", "--seed", 1, "--format", "json", "--out", "out")
    key = read_key(Path("out/key.json"))
    issued = key.versions[0].problems[0]
    leverage = issued.given["h"]
    typed = f"{issued.parts[0].answer * math.sqrt((1 - leverage) / leverage):.4f}"
    mark = marker_of(key, issued).mark(0, typed)
    assert "h in place of 1 − h" in mark.mistake
    assert mark == marker_in(bank, issued.id, issued.seed).mark(0, typed)


@pytest.mark.parametrize("typed", ["1e300", "-1e299", "1e-299", "0.000", "1." + "0" * 90 + "1"])
def test_an_extreme_reply_is_simply_wrong(marker_for, typed):
    assert marker_for("ln(n) + b").mark(0, typed).message == "Not correct."
