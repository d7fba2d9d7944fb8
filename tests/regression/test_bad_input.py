"""Each way of going wrong has a plain message."""

import numpy as np
import pytest

from srmkit.errors import SrmkitError
from srmkit.regression.model import fit_model

POISSON, BINOMIAL = {"family": "poisson"}, {"family": "binomial"}


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("y ~ exposre", {}, "did you mean 'exposure'"),
        ("a ~ x", BINOMIAL, "say which is a success"),
        ("y = x", {}, "written y ~ x"),
        ("y ~ x +", {}, "ends too soon"),
        ("y ~ log(x", {}, "never closed"),
        ("y ~ my var", {}, "backticks"),
        ("y ~ 2*x", {}, r"inside I\(\)"),
        ("y ~ system('ls')", {}, "cannot use the function 'system'"),
        ("y ~ " + "(" * 999 + "x", {}, "too long"),
        ("y ~ log(a)", {}, "holds text"),
        ("y ~ log(z)", {}, "data row .* needs a positive value"),
        ("y ~ I(poly(x, 2) * z)", {}, "several columns"),
        ("y ~ (1 | 'p')", {}, "one value for each"),
        ("y ~ poly(x, z, degree = 2)", {}, "should read poly"),
        ("y ~ poly(x, z)", {}, "degree must be a whole number"),
        ("y ~ cut(x, 1)", {}, "from 2 to"),
        ("y ~ cut(x, c(1, 3, 3))", {}, "breaks that all differ"),
        ("y ~ cut(x, c(7, 8))", {}, "missing in every row"),
        ("y ~ cut(x, 3, labels = c('a', 'b'))", {}, "each of its 3 bands"),
        ("y ~ cut(x, seq(0, 9, 1e-9))", {}, "at most 1,000 numbers"),
        ("y ~ cut(x, quantile(x, 2))", {}, "from 0 to 1"),
        ("y ~ cut(a, 2)", {}, "holds text"),
        ("y ~ ns(x, 1e9)", {}, "df must be a whole number"),
        ("y ~ ns(0 * x, 3)", {}, "two different values"),
        ("y ~ bs(x, knots = Inf)", {}, "finite knots"),
        ("y ~ I(x + c(1, 2))", {}, "2 numbers, where one belongs"),
        ("y ~ C(a, contr.poly)", {}, "contr.sum or contr.treatment"),
        ("y ~ factor(a, labels = 1:2)", {}, "each of 3 levels"),
        ("y/lapse ~ x", {}, "not a finite number .* lapse is 0"),
        ("y ~ 0", {}, "no coefficient"),
        ("a ~ x", {}, "response 'a' holds text"),
        ("y ~ factor(x)", {}, "too few rows.*120 levels"),
        ("y ~ a", {"levels": {"a": ["s"]}}, "no level 's'"),
        ("y ~ x", {"weights": "z"}, "weights cannot be negative"),
        ("y ~ x", {"ml": True}, r"\(1 \| group\)"),
        ("y ~ x", {"family": "poison"}, "did you mean 'poisson'"),
        ("count ~ x", {**POISSON, "link": "logit"}, "no link 'logit'"),
        ("I(count - 1) ~ x", POISSON, "cannot be negative, but data row"),
        ("count ~ offset(log(lapse))", POISSON, "where lapse is 0"),
        ("I(0 * x) ~ x", POISSON, "same outcome"),
        ("count ~ x", {"family": "Gamma"}, "positive"),
        ("count ~ x", BINOMIAL, "between 0 and 1"),
        ("x > 3 ~ x", BINOMIAL, "separation: .* 120 of 120 rows.* 'x'"),
        ("x > 3 ~ x + z", {**BINOMIAL, "link": "cloglog"}, "separation"),
        ("(lapse | a == 'r') ~ x + a", BINOMIAL, "separation: .* for 'ar';"),
        ("(lapse | a == 'r') ~ x + a", {**BINOMIAL, "link": "probit"}, "separation: .* for 'ar';"),
        ("count ~ 0 + z", {**POISSON, "link": "identity"}, "did not converge"),
        ("y ~ (x | g)", {}, "only random effect"),
        ("y ~ (1 | x)", {}, "only one"),
        ("count ~ (1 | g)", POISSON, "gaussian"),
    ],
)
def test_message(data, formula, options, message):
    with pytest.raises(SrmkitError, match=message):
        fit_model(formula, data, **options)


def test_a_level_without_claims_is_fitted_with_a_warning(data):
    assert not fit_model("count ~ x + a", data, **POISSON).warnings
    data["count"][data["a"] == "r"] = 0
    assert "no finite estimate for 'ar'" in fit_model("count ~ x + a", data, **POISSON).warnings[0]


def test_groups_that_do_not_differ_give_a_singular_fit():
    columns = {"y": np.resize([1.0, 2.0, 6.0], 12), "g": np.repeat(list("abcd"), 3)}
    fit = fit_model("y ~ (1 | g)", columns)
    assert (fit.field("group_variance"), fit.field("singular")) == (0, True)


def test_unknown_fields_and_levels(data):
    fit = fit_model("y ~ a", data)
    with pytest.raises(SrmkitError, match="did you mean 'sigma'"):
        fit.field("sigam")
    with pytest.raises(SrmkitError, match="level 's'"):
        fit.predict({"a": np.array(["s"])})


def test_a_long_chain_of_comparisons_is_not_worked_out_twice_at_each_link():
    columns = {"y": np.array([1.0, 2.0, 6.0, 7.0]), "x": np.array([1.0, 2.0, 3.0, 4.0])}
    fit = fit_model(f"y ~ I({'(' * 40}x > 2{') > 0' * 40})", columns)
    assert fit.field("coef") == pytest.approx([1.5, 5])


def test_a_mixed_model_that_fits_exactly_is_refused():
    columns = {"y": np.zeros(12), "x": np.arange(12.0), "g": np.array(list("abc") * 4)}
    with pytest.raises(SrmkitError, match="nothing is left to vary"):
        fit_model("y ~ x + (1 | g)", columns)


def test_a_constant_response_never_gets_an_infinite_mixed_fit():
    columns = {"y": np.ones(12), "z": np.arange(1.0, 13) ** 2 % 5, "g": np.array(list("abc") * 4)}
    # Rounding noise decides between a refusal and variances of nearly 0.
    try:
        outcome = fit_model("y ~ I(z != 1) + (1 | g)", columns).field("reml_criterion")
    except SrmkitError as error:
        assert "nothing is left to vary" in str(error)
    else:
        assert np.isfinite(outcome)
