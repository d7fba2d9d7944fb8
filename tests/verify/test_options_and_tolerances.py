import re

import pytest

from srmkit import Marker, draw
from srmkit.verify.options import impossible_options
from srmkit.verify.problem import verify_file
from srmkit.verify.tolerances import accepted_slips

FORMAT_2 = ("format: 1", "format: 2")
INTERVAL = ("exp(eta)", "70 + qnorm(0.975) * (3 + eta)")


def lines(standard, problem):
    return list(standard(problem, [draw(problem, seed) for seed in range(30)]))


@pytest.mark.parametrize(
    ("formula", "prompt", "domain"),
    [
        ("eta / 3.2", "Find $R^2$ for the model.", "probability"),
        ("eta / 3.2", "Find the adjusted $R^2$.", "up-to-one"),
        ("eta / 3.2", "Find the probability of a claim.", "probability"),
        ("4 - eta", "Find the variance of the loss.", "nonnegative"),
        ("round(eta * 2)", "Find the residual degrees of freedom.", "count"),
        ("pnorm(eta / 2)", "Find mu.", "probability"),
    ],
)
def test_an_impossible_option_is_reported_with_its_cure(sample, formula, prompt, domain):
    asked = ("Find mu.", prompt)
    (line,) = lines(impossible_options, sample(("exp(eta)", formula), asked))
    assert line.endswith(f"'is: {domain}'")
    for cure in (domain, "real"):
        cured = sample(("exp(eta)", f"{formula}\n    is: {cure}"), asked)
        assert lines(impossible_options, cured) == []


def test_a_percentage_has_bounds_too(sample):
    asked = ("Find mu.", "Find the share of lapses.")
    (line,) = lines(impossible_options, sample(("exp(eta)", "30 * eta\n    is: percent"), asked))
    assert line.endswith("'is: percent-share'")


def test_a_word_in_passing_implies_nothing(sample):
    asked = ("Find mu.", "Find the premium at which the probability of ruin is small.")
    assert lines(impossible_options, sample(("exp(eta)", "eta / 3.2"), asked)) == []


def test_they_are_faults_in_format_2_and_advice_in_format_1(sample_file):
    planted = (("exp(eta)", "eta / 3.2"), ("Find mu.", "Find $R^2$."))
    assert "an option shows" in " ".join(verify_file(sample_file(*planted), 20).advice)
    assert "an option shows" in " ".join(verify_file(sample_file(FORMAT_2, *planted), 20).faults)
    assert "marked correct" in " ".join(verify_file(sample_file(FORMAT_2, INTERVAL), 20).faults)


def test_the_suggested_tolerance_parts_2_from_the_tables_value(sample):
    (line,) = lines(accepted_slips, sample(INTERVAL))
    assert "2 in place of the table's value is marked correct at 30 of 30" in line
    problem = sample(INTERVAL, ("Find mu.", "Find mu., " + re.search("'(tolerance.*)'", line)[1]))
    assert lines(accepted_slips, problem) == []
    for seed in range(20):
        variant = draw(problem, seed)
        marker, se = Marker(variant.parts, variant.worksheet), 3 + variant.values["eta"]
        assert marker.mark(1, f"{70 + 1.96 * round(se, 2):.2f}").is_correct
        assert "used 2 in place" in marker.mark(1, f"{70 + 2 * se:.3f}").mistake


def test_a_mistake_that_one_part_shows_and_another_accepts_is_reported(sample):
    (line,) = lines(accepted_slips, sample(("exp(eta)", "1500 + eta")))
    assert "ask[2]: the mistake in 'eta'" in line
