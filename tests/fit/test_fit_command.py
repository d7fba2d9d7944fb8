import csv
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneOut, cross_val_predict

from srmkit.fit.job import Job, open_data
from srmkit.fit.quiz import quiz_on


@pytest.fixture
def data():
    rng = np.random.default_rng(2)
    frame = pd.DataFrame({"x": rng.uniform(0, 3, 60), "area": rng.choice(list("NSW"), 60)})
    frame["years"] = rng.uniform(1, 4, 60)
    frame["n"] = rng.poisson(frame.years * np.exp(0.4 * frame.x))
    frame["cost"] = rng.gamma(4, np.exp(0.5 * frame.x + (frame.area == "N")))
    frame.to_csv("d.csv", index=False)
    return frame


def columns(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    return dict(zip(header, np.array(rows, float).T, strict=True))


def test_stackloss_needs_no_file(run):
    assert "R-squared 0.914, MAE 2.367, RMSE 2.918" in run("fit", "stackloss", "stack.loss ~ .")


def test_explain_covers_each_field_or_just_one(run):
    whole = run("fit", "stackloss", "stack.loss ~ .", "--explain")
    assert re.findall(r"── ([A-I])\.", whole) == list("ABCDEFGHI")
    one = run("fit", "stackloss", "stack.loss ~ .", "--explain", "f")
    assert "= √(178.8/17)\n      = 3.243" in one and "── G." not in one


@pytest.mark.parametrize(
    "model",
    [
        ["cost ~ 0 + x", "--weights", "years"],
        ["cost ~ 1"],
        ["cost ~ cbind(x, x^2, x^3) + cut(years, 3)"],
        ["I(n > 4 & area != 'N') ~ ns(x, 2) + area", "--family", "binomial"],
        ["cost ~ x + I(2*x) + area"],
        ["n ~ x + offset(log(years))", "--family", "poisson"],
        ["n ~ x", "--family", "quasipoisson"],
        ["I(n > 4) ~ x", "--family", 'binomial(link = "probit")'],
        ["cost ~ x + (1 | area)"],
        ["cost ~ area", "--family", "Gamma", "--link", "log", "--base", "area=W"],
    ],
)
def test_every_kind_of_model_is_explained_checked_plotted_and_quizzed(run, data, model):
    text = run(
        "fit",
        "d.csv",
        *model,
        "--explain",
        "--check",
        "--plots",
        "--report",
        "r.html",
        "--fitted",
        "f.csv",
    )
    assert "no finite value" not in text and "cross-validation" in text and "Normal QQ plot" in text
    page = Path("r.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 4 and "<math" in page
    assert "???" in run("fit", "d.csv", *model, "--quiz", typed="")


def test_a_glms_explanation_reaches_statsmodels_figures(run, data):
    fit = smf.glm("n ~ x", data, family=sm.families.Poisson()).fit()
    text = run("fit", "d.csv", "n ~ x", "--family", "poisson", "--explain")
    for figure in (fit.aic, fit.deviance, fit.null_deviance, fit.pearson_chi2 / fit.df_resid):
        assert f"= {figure:#.4g}\n" in text


def test_fitted_values_and_predictions(run, data):
    fit = smf.glm("n ~ x + area", data, family=sm.families.Poisson()).fit()
    Path("new.csv").write_text("area,x\nS,1.5\n")
    more = ["--fitted", "f.csv", "--predict", "new.csv", "--json"]
    result = json.loads(run("fit", "d.csv", "n ~ x + area", "--family", "poisson", *more))
    assert result["predictions"]["response"] == pytest.approx(
        fit.predict(pd.read_csv("new.csv")).values
    )
    saved = columns("f.csv")
    assert saved["link"] == pytest.approx(np.log(fit.fittedvalues.values))
    assert saved["cooks_distance"] == pytest.approx(fit.get_influence().cooks_distance[0], rel=1e-4)


def test_leave_one_out_error_matches_scikit_learn(run, data):
    predicted = cross_val_predict(LinearRegression(), data[["x"]], data.cost, cv=LeaveOneOut())
    held_out = json.loads(run("fit", "d.csv", "cost ~ x", "--folds", 60, "--json"))["held_out"]
    assert held_out["mae"] == pytest.approx(np.abs(data.cost - predicted).mean())


@pytest.mark.parametrize(
    ("model", "forced"),
    [
        (["n ~ x + area", "--family", "poisson", "--offset", "log(years)"], True),
        (["cost ~ 0 + area + x", "--weights", "years"], True),
        (["cost ~ area", "--family", "Gamma", "--link", "log"], True),
        (["cost ~ area", "--family", "Gamma", "--link", "log", "--offset", "log(years)"], False),
        (["cost ~ area + x", "--family", "Gamma", "--link", "log"], False),
        (["cost ~ 0 + x:area"], False),
    ],
)
def test_a_match_is_called_forced_exactly_when_it_happens(run, data, model, forced):
    for row in json.loads(run("fit", "d.csv", *model, "--check", "--json"))["balance"]:
        assert (
            row["forced"] == forced == (row["fitted"] == pytest.approx(row["observed"], rel=1e-7))
        )


@pytest.mark.parametrize("model", [["cost ~ 0 + x"], ["cost ~ x", "--weights", "years"]])
def test_identities_are_claimed_only_where_they_hold(run, data, model):
    assert "residuals add to 0" not in run("fit", "d.csv", *model, "--check")


@pytest.mark.parametrize("split", [[], ["--holdout", "0.25"]])
def test_rows_of_weight_zero_are_neither_scored_nor_plotted(run, data, split):
    data[data.years < 3].to_csv("some.csv", index=False)
    wishes = ["cost ~ x + area", "--check", "--plots", *split]
    weighted, alone = (
        run("fit", *source, *wishes)
        for source in (["--weights", "years < 3", "d.csv"], ["some.csv"])
    )
    for piece in (r"MAE \d.*", r"(?s)Rows  R-squared.*?\n\n", r"(?s)Actual against fitted.*"):
        assert re.search(piece, weighted)[0] == re.search(piece, alone)[0]


def test_the_quiz_accepts_the_cells_that_it_hid(run):
    fit = Job(*open_data("stackloss"), "stack.loss ~ .").fit()
    parts = {part.step: part for part in quiz_on(fit, 1).parts}
    for step, hidden in {"G": 17, "adjusted": 0.8983, "F_back": 59.9, "RSS_back": 178.83}.items():
        assert abs(parts[step].answer - hidden) <= parts[step].tolerance


def test_the_data_file_is_never_overwritten(run, data):
    assert "holds your data" in run("fit", "d.csv", "cost ~ x", "--fitted", "d.csv", fails=True)


def test_labels_stay_text_in_the_report(run, data):
    data.replace({"area": {"S": "<script>$x"}}).to_csv("d.csv", index=False)
    run("fit", "d.csv", "cost ~ area", "--report", "r.html")
    page = Path("r.html").read_text(encoding="utf-8")
    assert "<script>" not in page and "&lt;script&gt;$x" in page


def test_a_dot_leaves_out_a_column_that_is_named_as_r_names_it(run):
    rows = "".join(f"{n * n % 7},{n},{n % 3}\n" for n in range(9))
    Path("t.csv").write_text(f"Claim Amount,Origin Year,x\n{rows}")
    for formula, count in (("Claim.Amount ~ .", 3), ("Claim.Amount ~ . - Origin.Year", 2)):
        assert len(json.loads(run("fit", "t.csv", formula, "--json"))["terms"]) == count
