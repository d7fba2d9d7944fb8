"""Formulas give the columns that R gives, under R's names."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from srmkit.regression.model import fit_model


@pytest.mark.parametrize(
    ("right", "terms"),
    [
        ("x*b + z", "(Intercept), x, bV, z, x:bV"),
        ("a*b", "(Intercept), aq, ar, bV, aq:bV, ar:bV"),
        ("0 + x + a + b", "x, ap, aq, ar, bV"),
        ("x:b - 1", "x:bU, x:bV"),
        ("b/x", "(Intercept), bV, bU:x, bV:x"),
        ("b:a + a", "(Intercept), aq, ar, bV:ap, bV:aq, bV:ar"),
        ("(x + z + b)^2 - x:z", "(Intercept), x, z, bV, x:bV, z:bV"),
        ("I(2*x^2/z+1e5) + log(x,base=2)", "(Intercept), I(2 * x^2/z + 1e+05), log(x, base = 2)"),
        ("I(x>3) + poly(z,2)", "(Intercept), I(x > 3)TRUE, poly(z, 2)1, poly(z, 2)2"),
        ("relevel(b, ref='V')", '(Intercept), relevel(b, ref = "V")U'),
    ],
)
def test_term_names_and_order(data, right, terms):
    assert ", ".join(fit_model(f"y ~ {right}", data).terms) == terms


def test_dot_and_awkward_names(data):
    columns = {"y": data["cost"], "Air.Flow": data["x"], "my var": data["z"]}
    assert fit_model("log(y) ~ .", columns).terms == ("(Intercept)", "Air.Flow", "`my var`")


def test_numeric_levels_sort_by_size_and_the_base_can_be_chosen(data):
    data["k"] = np.resize([10.0, 2.0, 9.0], 120)
    assert fit_model("y ~ factor(k)", data).terms[1:] == ("factor(k)9", "factor(k)10")
    chosen = fit_model("y ~ factor(k)", data, levels={"k": ["9"]})
    assert chosen.xlevels == {"factor(k)": ("9", "2", "10")}
    assert_allclose(chosen.coef[0], data["y"][data["k"] == 9].mean())


def test_text_and_logical_responses(data):
    data["status"] = np.where(data["lapse"], "lapsed", "active")
    wanted = fit_model("lapse ~ x", data, family="binomial").coef
    for response in ("status", "lapse > 0", "status == 'lapsed'"):
        assert_allclose(fit_model(f"{response} ~ x", data, family="binomial").coef, wanted)


def test_incomplete_rows_are_dropped_and_counted(data):
    data["x"][2], data["a"][6], data["z"][9] = np.nan, "", np.nan
    fit = fit_model("y ~ log(x) + a", data)
    assert (fit.n, fit.as_json()["dropped_rows"]) == (118, [3, 7])
    assert np.flatnonzero(np.isnan(fit.predict(data))).tolist() == [2, 6]


def test_the_later_dependent_column_is_aliased(data):
    fit = fit_model("y ~ x + I(2*x + 1) + z", data)
    assert json.loads(json.dumps(fit.as_json(), allow_nan=False))["coef"][2] is None
    assert_allclose(fit.se[[0, 1, 3]], fit_model("y ~ x + z", data).se)


def test_new_rows_are_transformed_as_the_fitted_ones_were(data):
    fit = fit_model("y ~ poly(x, 3) + scale(z) + relevel(a, 'r') + I(cost - mean(cost))", data)
    row = np.flatnonzero(data["a"] == "p")[:1]
    assert_allclose(fit.predict({k: column[row] for k, column in data.items()}), fit.fitted[row])


def test_an_ill_conditioned_polynomial_keeps_nine_digits():
    x = np.arange(21.0)
    columns = {"x": x, "y": np.polyval(np.ones(6), x)}
    fit = fit_model("y ~ poly(x, 5, raw = TRUE)", columns)
    assert_allclose(fit.coef, 1, rtol=1e-9)
    assert "essentially perfect" in fit.warnings[0]
