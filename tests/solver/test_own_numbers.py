"""A student sets what the question shows, and the key answers what is then printed."""

from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from srmkit.bank.catalogue import Bank, load
from srmkit.errors import SrmkitError
from srmkit.render.json import given_json, has_givens, variant_json
from srmkit.solver.derivation import derive
from srmkit.solver.draw import draw
from srmkit.solver.own_numbers import own_variant, read_settings, settable_givens

TREND = Path(__file__).parents[1] / "stored/2/problem.yaml"
SECOND = ("format: 1", "format: 2")
ROWS = """\
  story:
    one_of:
      - {code: 1, link: log, shift: 0}
      - {code: 2, link: "log, shifted", shift: 1}
text: The link is {link}."""
PRINTOUT = """\
format: 2
id: printout
title: A printout
setup:
  x: {from: 1, to: 30, size: 12}
  y: {formula: "2 * x + rnorm(12, 5, 9)", round: 0}
given:
  fit: {model: y ~ x}
  b: {formula: 'printed(fit, "coef")'}
  se: {formula: 'printed(fit, "se")', is: positive}
  t: {formula: 'printed(fit, "stat")'}
  R2: {formula: 'printed(fit, "r2")'}
  F: {formula: 'printed(fit, "f_value")'}
  s: {formula: 'printed(fit, "sigma")'}
prefer: ['field(fit, "sigma") > 1']
text: "{summary}"
exhibits: {summary: {printout: fit}}
steps: {low: {formula: "b[2] - 2 * se[2]"}}
ask: [{step: low, prompt: Find the lower end.}]
"""
HIDDEN_RATE = """\
format: 1
id: hidden
title: A hidden rate
given:
  rate: {from: 2, to: 6}
  total: {formula: 10 * rate}
text: Ten policies have {total} claims.
steps: {mean: {formula: rate}}
ask: [{step: mean, prompt: Find the mean.}]
"""
THIRD_ENTRY = """\
format: 1
id: third
title: The third entry
given:
  x: {from: 1, to: 9, size: 3}
text: The claims are {x}, and the third is {x[3]}.
steps: {total: {formula: "sum(x)"}}
ask: [{step: total, prompt: Add them.}]
"""


def solved(problem, **settings):
    return variant_json(own_variant(problem, 1, settings))


def refusal(problem, **settings):
    with pytest.raises(SrmkitError) as caught:
        own_variant(problem, 1, settings)
    return str(caught.value)


@pytest.fixture
def printout(tmp_path):
    (tmp_path / "printout.yaml").write_text(PRINTOUT)
    return load(tmp_path / "printout.yaml")


def test_only_what_is_shown_and_free_is_offered():
    variant = draw(load(TREND), 1)
    assert [given.name for given in settable_givens(variant)] == ["recent", "weight"]
    assert variant_json(variant)["settable"] == ["recent", "weight"]
    assert "level" in variant_json(variant)["given"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"level": "45"}, "the question does not show it. You can set: recent, weight"),
        ({"trend": "rising"}, "the question does not show it"),
        ({"y": str(list(range(12)))}, "is drawn to agree with it"),
        ({"recent": "[1, 2]", "total": "4"}, "total follows from recent, and comes to 3"),
        ({"recent": "[7]"}, "recent = [7] is impossible: Give at least two months."),
        ({"recent": "7"}, "must be a vector"),
    ],
)
def test_the_rest_is_refused_with_its_reason(settings, message):
    assert message in refusal(load(TREND), **settings)


def test_what_follows_keeps_up_and_no_style_rounds_what_is_set():
    data = solved(load(TREND), recent="[10, 20.5]", total="30.5", weight="0.125")
    assert "30.5 in all" in data["text"] and "weight of 0.125" in data["text"]
    assert data["parts"][1]["answer"] == pytest.approx(0.125 * 20.5 + 0.875 * 15.25)


def test_setup_that_cannot_suit_the_students_numbers_has_no_say(sample):
    problem = sample(
        SECOND,
        ("given:", 'setup:\n  pair: {formula: "sample(1:floor(lam), 2)", is: positive}\ngiven:'),
        ("{from: 0.2, to: 0.9, by: 0.01}", '{formula: "pair[1] / 10"}'),
        ("steps:", "prefer: ['pair[2] > 1']\nsteps:"),
    )
    assert solved(problem, lam="1", b="0")["parts"][1]["answer"] == 1


def test_a_shown_value_picks_its_row(sample):
    problem = sample(SECOND, ("text:", ROWS), ("ln(lam) + b", "ln(lam + shift) + b"))
    offered = settable_givens(draw(problem, 1))[-1]
    assert (offered.name, offered.options) == ("link", ("log", "log, shifted"))
    for link, mean in zip(offered.options, (3, 4), strict=True):
        assert solved(problem, link=link, lam="3", b="0")["parts"][1]["answer"] == mean
    assert "one of: log" in refusal(problem, link="logit")
    assert "it follows from link" in refusal(problem, shift="1")


def test_a_row_that_only_tells_the_story_may_be_new(sample):
    story = "  story: {one_of: [{line: motor, unit: car}, {line: home, unit: house}]}\n"
    problem = sample(SECOND, ("text:", story + "text: In {line}, for each {unit}."))
    assert "In marine, for each ship." in solved(problem, line="marine", unit="ship")["text"]
    assert "one of: motor, home" in refusal(problem, line="marine")


def test_format_1_refuses_a_setting_that_would_change_only_the_key(sample):
    problem = sample(("text:", ROWS), ("ln(lam) + b", "ln(lam + shift) + b"))
    assert "the question would not show it" in refusal(problem, shift="5")


def test_a_printout_takes_the_students_cells_and_its_tests_follow(printout):
    data = solved(printout, b="[3, 1.25]", se="[4, 0.5]")
    row = next(line for line in data["text"].splitlines() if line.startswith("x "))
    assert row.split() == ["x", "1.25", "0.5", "2.50", f"{2 * stats.t.sf(2.5, 10):.4f}", "*"]
    assert (data["given"]["t"], data["parts"][0]["answer"]) == ([0.75, 2.5], 0.25)
    assert "Adjusted R-squared:  .\n" in data["text"]
    assert solved(printout, b="[3, 1.25]", t="[1, 5]")["given"]["se"] == [3, 0.25]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"b": "[1, 2, 3]"}, "has 2 entries, not 3"),
        ({"b": "[1, 2]", "se": "[1, 1]", "t": "[1, 5]"}, "its estimate over its standard error"),
        ({"b": "[1, 2]", "t": "[1, -5]"}, "the sign of its estimate"),
        ({"R2": "0.5"}, "f_value must then be set too"),
        ({"fit": "1"}, "it is a fitted model"),
    ],
)
def test_a_printout_refuses_cells_that_contradict(printout, settings, message):
    assert message in refusal(printout, **settings)


def test_format_1_refuses_a_printouts_cells_and_unshown_constants(tmp_path):
    path = tmp_path / "printout.yaml"
    old = PRINTOUT.replace("format: 2", "format: 1").replace("given:\n", "")
    path.write_text(old.replace("setup:", "given:\n  slopes: 1"))
    assert "s cannot be set alone: it follows from fit" in refusal(load(path), s="5")
    assert "wording fixes it" in refusal(load(path), slopes="2")


def test_format_1_refuses_a_given_that_would_contradict_a_hidden_draw(tmp_path):
    path = tmp_path / "hidden.yaml"
    path.write_text(HIDDEN_RATE)
    assert "cannot be set alone: it is drawn to agree with rate" in refusal(load(path), total="7")


def test_numbers_that_a_formula_cannot_take_are_blamed_and_not_the_file(tmp_path):
    path = tmp_path / "third.yaml"
    path.write_text(THIRD_ENTRY)
    assert "this problem cannot take that x" in refusal(load(path), x="[1, 2]")


def test_a_printout_needs_a_degree_of_freedom(tmp_path):
    path = tmp_path / "printout.yaml"
    path.write_text(PRINTOUT.replace('"sigma")\'}', '"df_residual")\'}'))
    assert "df_residual must be at least 1" in refusal(load(path), s="0")


def test_present_values_read_back_to_the_same_question(bank, printout):
    ids = ("holdout-line-mse", "base-level-output", "life-table-cohort")
    for problem in (printout, *map(bank.problem, ids)):
        variant = draw(problem, 1)
        settings = {given.name: given.text for given in settable_givens(variant)}
        assert solved(problem, **settings) == variant_json(variant)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0,25", 0.25),
        ("$1,200", 1200),
        ("5%", 0.05),
        ("[1,2,3]", [1, 2, 3]),
        ("[0,5; 1/4]", [0.5, 0.25]),
        ("[[1, 2], [3, 0·5]]", [[1, 2], [3, 0.5]]),
        ("[k^2 for k in 1:3]", [1, 4, 9]),
    ],
)
def test_a_value_is_read_as_a_reply_is(sample, text, value):
    assert np.array_equal(read_settings(sample(), {"b": text})["b"], value)


@pytest.mark.parametrize("text", ["1·96", "1,234", "[2, 1·96]", "[1,200, 950]", "[10,000]"])
def test_a_value_with_two_readings_is_sent_back(sample, text):
    with pytest.raises(SrmkitError, match=r"could mean|comma may be part of a number"):
        read_settings(sample(), {"b": text})


def test_a_percentage_may_have_its_sign(sample):
    problem = sample(("by: 0.01", "by: 0.01, is: percent"))
    assert read_settings(problem, {"b": "5.2%"}) == {"b": 5.2}


def test_a_name_moves_to_the_setup_and_the_draws_stay(sample):
    spread = "  spread: {from: 1, to: 9}\n"
    slope = ("{from: 0.2, to: 0.9, by: 0.01}", '{formula: "runif(1) / spread", round: 2}')
    before = sample(("  b:", spread + "  b:"), slope)
    after = sample(SECOND, ("given:", f"draw_order: [lam]\nsetup:\n{spread}given:"), slope)
    for seed in range(1, 6):
        assert given_json(draw(after, seed)) == given_json(draw(before, seed))


def test_a_case_may_give_the_setup(sample):
    problem = sample(
        SECOND,
        ("given:", "setup: {tenths: {from: 2, to: 9}}\ngiven:"),
        ("{from: 0.2, to: 0.9, by: 0.01}", "{formula: tenths / 10}"),
        more="cases: {book: {given: {tenths: 20}}}\n",
    )
    assert own_variant(problem, 1, {"lam": "1"}, "book").values["eta"] == 2


def test_numbers_saved_by_an_earlier_release_are_recognised(bank):
    """0.1.0 saved these, before the problem had a setup, and before it had n and m."""
    saved = {
        "x": [1, 2, 3, 4, 5],
        "y": [20, 22, 23, 32, 33],
        "b1": 3.6,
        "b0": 15.2,
        "x_test": [1, 2, 3, 5],
        "y_test": [17, 16, 27, 32],
    }
    problem = bank.problem("holdout-line-mse")
    assert has_givens(draw(problem, 1), saved)
    assert not has_givens(draw(problem, 2), saved)
    assert not has_givens(draw(problem, 1), {"x": saved["x"]})


def test_a_solution_shows_no_table_that_has_no_rows():
    def tables(dev):
        settings = {"size": "[6, 4, 1]", "k": "[10, 20]", "dev": dev}
        variant = own_variant(Bank().problem(Bank().headers["tree-cv-output"]), 1, settings)
        return [block for step in derive(variant) for block in step.exhibit]

    assert tables("[200, 100, 300]") and not tables("[100, 200, 300]")
