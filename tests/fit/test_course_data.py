"""Everyday course data and terms, through the command. Expected figures are from R 4.2.2."""

import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from srmkit.cli import main

DATA = Path(__file__).with_name("data")
STEPS = DATA / "steps.csv"
BINOMIAL, POISSON = ("--family", "binomial"), ("--family", "poisson")


def fitted(data, formula, *options):
    """The JSON, with whatever went to standard error under "notes"."""
    words = ["fit", data, formula, *options, "--json"]
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) | {"notes": result.stderr}


def table(name="t.csv", **columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    Path(name).write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return name


def test_a_base_level_without_successes_is_fitted_and_named(run):
    model = DATA / "empty-level-base.csv", "y ~ age + school", *BINOMIAL
    fit = fitted(*model)
    assert fit["coef"] == approx([-20.764339, 0.052257184, 18.138825, 18.675541])
    assert "for '(Intercept)', 'schoolb' and 'schoolc', because" in fit["notes"]
    assert "no success where school is 'a' (3 rows)" in fit["notes"]
    assert "another base level" in fit["notes"]
    rebased = fitted(*model, "--base", "school=b")["notes"]
    assert "for 'schoola', because" in rebased and "another base" not in rebased
    assert "iterations: 17" in run("fit", *model, "--explain", "--report", "r.html")
    assert "no success where school" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("right", "said"),
    [
        ("a * b", "for 'aq:bv', because there is no failure where a is 'q' and b is 'v' (2 rows)"),
        ("k", "for 'k', because the predictors fit 2 rows perfectly"),
    ],
)
def test_separation_by_a_cell_or_a_number_is_explained(right, said):
    data = table(y=[0, 1, 0, 1, 0, 1, 1, 1], a="ppppqqqq", b="uuvvuuvv", k=[0] * 6 + [1, 2])
    assert said in fitted(data, f"y ~ {right}", *BINOMIAL)["notes"]


def test_separation_of_every_row_is_refused(run):
    assert "in 8 of 8 rows" in run("fit", STEPS, "age > 40 ~ age", *BINOMIAL, fails=True)


def test_zero_over_zero_is_dropped_and_counted():
    data = DATA / "severity-no-claims.csv"
    fit = fitted(data, "paid/claims ~ zone", "--family", "Gamma(log)", "--weights", "claims")
    assert fit["coef"] == approx([6.9373, 0.46292], abs=5e-5)
    assert (fit["n"], fit["dropped_rows"]) == (6, [2, 6])
    assert "Dropped 2 of 8 rows: 'paid/claims' is 0/0 in 2." in fit["notes"]
    # The log of 0 is no fault in a row that is dropped anyway.
    assert fitted(data, "log(paid/claims) ~ log(claims)")["dropped_rows"] == [2, 6]


def test_blank_categories_are_named_with_a_way_to_keep_them():
    data = DATA / "blank-level.csv"
    notes = fitted(data, "visits ~ trade", *POISSON)["notes"]
    assert "Dropped 4 of 10 rows: 'trade' is missing in 4." in notes
    assert "fill them with a word such as 'none'" in notes
    assert "fill them" not in fitted(data, "trade ~ visits", *BINOMIAL)["notes"]
    Path("filled.csv").write_text(data.read_text().replace(",\n", ",none\n"))
    kept = fitted("filled.csv", "visits ~ trade", *POISSON, "--base", "trade=none")
    assert kept["coef"] == approx([0.91629073, 0.28768207, 0.81831032])
    assert (kept["n"], kept["notes"]) == (10, "")


def test_rows_outside_the_breaks_are_counted():
    notes = fitted(STEPS, "wage ~ cut(age, c(20, 40, 70))")["notes"]
    assert "Dropped 2 of 8 rows: 'cut(age, c(20, 40, 70))' has no band in 2." in notes


def test_the_notes_on_both_tables_are_shown():
    data = table(y=[1, 2, 4, 3, 6], x=[1, 2, 3, "?", 5])
    new = table("new.csv", x=[1, 2, 3, 4, 5, 6, "?", "?"])
    notes = fitted(data, "y ~ x", "--predict", new)["notes"]
    assert "'?' in 1 row" in notes and "'?' in 2 rows" in notes


@pytest.mark.parametrize(
    ("term", "suffixes", "coef"),
    [
        ("cut(age, 2)", ["(47.5,75.1]"], [60.75, 13]),
        ("cut(age * 100, 2)", ["(4.75e+03,7.51e+03]"], [60.75, 13]),
        ("cut(age, c(-Inf, 35, 60, Inf))", ["(35,60]", "(60, Inf]"], [54, 27.333333, 12]),
        ("cut(age, seq(20, 80, by = 20), right = FALSE)", ["[40,60)", "[60,80)"], [54, 29, 16]),
        ("cut(age, quantile(age, 0:2/2), include.lowest = TRUE)", ["(47.5,75]"], [60.75, 13]),
        ('cut(age, 3, labels = c("y", "m", "o"))', ["m", "o"], [54, 29, 16]),
        ("C(cut(age, 3), contr.sum)", ["1", "2"], [69, -15, 14]),
        ("relevel(factor(age%/%30), ref = 2)", ["0", "2"], [78.666667, -32.666667, -8.6666667]),
        ("I(age %in% 28:44)", ["TRUE"], [67, 0.66666667]),
        ("scale(age, scale = FALSE)", [""], [67.25, 0.40797084]),
        ("cbind(age, age^2)", ["age", ""], [-36.11538, 4.5515753, -0.0437533]),
    ],
)
def test_terms_have_rs_labels_and_values(term, suffixes, coef):
    fit = fitted(STEPS, f"wage ~ {term}")
    assert fit["terms"][1:] == [term + suffix for suffix in suffixes]
    assert fit["coef"] == approx(coef, rel=1e-5)


@pytest.mark.parametrize(
    ("term", "coef", "predicted"),
    [
        (
            "bs(age, df = 4)",
            [39.550256, 13.308881, 68.123199, 29.81523, 20.616901],
            [32.421512, 84.144934, 59.395094],
        ),
        (
            "bs(age, knots = c(30, 50), degree = 1)",
            [39.30708, 20.196901, 49.25134, 21.551803],
            [19.110179, 84.200254, 44.23916],
        ),
        (
            "splines::ns(age, 3)",
            [38.146816, 38.732756, 65.525252, -2.3532182],
            [15.552307, 82.140104, 35.520089],
        ),
        (
            "ns(age, knots = 40, Boundary.knots = c(25, 70))",
            [48.892127, 59.187907, 0.1603625],
            [13.909683, 82.795459, 43.975831],
        ),
    ],
)
def test_splines_fit_and_extrapolate_as_rs_do(term, coef, predicted):
    fit = fitted(STEPS, f"wage ~ {term}", "--predict", table(age=[10, 47, 90]))
    assert fit["terms"][1] == f"{term}1"
    assert fit["coef"] == approx(coef)
    assert fit["predictions"]["response"] == approx(predicted)


def test_held_out_rows_play_no_part_in_a_splines_knots():
    assert fitted(STEPS, "wage ~ ns(age, 2)", "--folds", 8)["held_out"]["mae"] == approx(2.0881459)


def test_new_and_held_out_rows_keep_the_fitted_bands():
    fit = fitted(STEPS, "wage ~ cut(age, 2)", "--predict", table(age=[46, 48, 99]), "--folds", 8)
    assert fit["predictions"]["response"] == [approx(60.75), approx(73.75), None]
    # Each band has four rows, so leaving one out stretches its residual by 4/3.
    assert fit["held_out"]["rows"] == 8
    assert fit["held_out"]["mae"] == approx(np.abs(fit["residuals"]).mean() * 4 / 3)


def test_new_rows_keep_the_fitted_labels():
    formula = "wage ~ factor(age%/%45, labels = c('young', 'old'))"
    fit = fitted(STEPS, formula, "--predict", table(age=[50]))
    assert fit["predictions"]["response"] == approx([73.75])


def test_codes_that_mix_numbers_and_words_can_be_cross_validated():
    data = table(y=range(12), code=["1", "2", "3", "x"] * 3)
    assert fitted(data, "y ~ factor(code)", "--folds", 12)["held_out"]["rows"] == 12


def test_a_search_that_swings_about_still_reaches_the_maximum():
    x, y = np.arange(1, 9), np.array([9, 6, 5, 7, 13, 13, 52, 123])
    mu = np.array(fitted(table(x=x, y=y), "y ~ x", "--family", "Gamma(identity)")["fitted"])
    score = (y - mu) / mu**2
    assert [score.sum(), score @ x] == approx([0, 0], abs=1e-6)
