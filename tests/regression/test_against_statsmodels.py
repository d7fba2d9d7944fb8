"""The fits agree with an independent implementation on generated data."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from srmkit.regression.model import fit_model

pytestmark = pytest.mark.filterwarnings("ignore:The .* link function does not respect")
families, links = sm.families, sm.families.links


def design(data):
    return sm.add_constant(np.column_stack([data["x"], data["a"] == "q", data["a"] == "r"]))


def assert_fields(fit, tolerance=1e-6, **expected):
    for name, value in expected.items():
        assert_allclose(fit.field(name), value, rtol=tolerance, err_msg=name)


@pytest.mark.parametrize("intercept", [True, False])
def test_weighted_least_squares(data, intercept):
    matrix = np.column_stack([np.ones(120), data["x"], data["z"]])[:, not intercept :]
    other = sm.WLS(data["y"], matrix, weights=1 / data["exposure"]).fit()
    assert_fields(
        fit_model(f"y ~ {intercept:d} + x + z", data, weights="1/exposure"),
        coef=other.params,
        se=other.bse,
        p=other.pvalues,
        r2=other.rsquared,
        adj_r2=other.rsquared_adj,
        f_value=other.fvalue,
        f_p=other.f_pvalue,
        loglik=other.llf,
        aic=other.aic + 2,  # R also counts the variance
    )


def test_least_squares_diagnostics(data):
    other = sm.OLS(data["y"], design(data)).fit().get_influence()
    assert_fields(
        fit_model("y ~ x + a", data),
        hat=other.hat_matrix_diag,
        cooks=other.cooks_distance[0],
        standardized_residuals=other.resid_studentized_internal,
        studentized_residuals=other.resid_studentized_external,
    )


@pytest.mark.parametrize(
    ("response", "family", "link", "theirs"),
    [
        ("count", "poisson", None, families.Poisson()),
        ("lapse", "binomial", None, families.Binomial()),
        ("lapse", "binomial", "probit", families.Binomial(links.Probit())),
        ("lapse", "binomial", "cloglog", families.Binomial(links.CLogLog())),
        ("cost", "gaussian", "log", families.Gaussian(links.Log())),
        ("cost", "Gamma", None, families.Gamma()),
        ("cost", "Gamma", "log", families.Gamma(links.Log())),
        ("cost", "inverse.gaussian", None, families.InverseGaussian()),
    ],
)
def test_glm(data, response, family, link, theirs):
    model = sm.GLM(data[response], design(data), theirs, var_weights=data["trials"])
    other = model.fit(tol=1e-12, tol_criterion="params")
    assert_fields(
        fit_model(f"{response} ~ x + a", data, family=family, link=link, weights="trials"),
        coef=other.params,
        se=other.bse,
        deviance=other.deviance,
        null_deviance=other.null_deviance,
        dispersion=other.scale,
        deviance_residuals=other.resid_deviance,
        pearson_chi2=other.pearson_chi2,
        hat=other.get_hat_matrix_diag(observed=False),
    )


def test_counts_with_exposure(data):
    model = sm.GLM(data["count"], design(data), families.Poisson(), exposure=data["exposure"])
    other = model.fit(tol=1e-12)
    fit = fit_model("count ~ x + a + offset(log(exposure))", data, family="poisson")
    assert_fields(fit, coef=other.params, aic=other.aic, null_deviance=other.null_deviance)
    quasi = fit_model("count ~ x + a", data, family="quasipoisson", offset="log(exposure)")
    assert_fields(quasi, se=model.fit(scale="X2", tol=1e-12).bse)
    assert quasi.as_json()["aic"] is None
    assert_allclose(quasi.predict(data), other.fittedvalues)
    assert_allclose(fit.predict(data, "link"), np.log(other.fittedvalues))


def test_grouped_binomial(data):
    counts = np.column_stack([data["wins"], data["trials"] - data["wins"]])
    other = sm.GLM(counts, design(data), families.Binomial()).fit(tol=1e-12)
    for fit in (
        fit_model("cbind(wins, trials - wins) ~ x + a", data, family="binomial"),
        fit_model("wins/trials ~ x + a", data, family="binomial", weights="trials"),
    ):
        assert_fields(fit, coef=other.params, p=other.pvalues, aic=other.aic)


@pytest.mark.parametrize("ml", [False, True])
def test_random_intercept(data, ml):
    other = sm.MixedLM(data["y"], design(data), data["g"]).fit(reml=not ml, gtol=1e-7)
    fit = fit_model("y ~ x + a + (1 | g)", data, ml=ml)
    assert_fields(
        fit,
        tolerance=1e-4,
        coef=other.fe_params,
        group_variance=other.cov_re[0, 0],
        residual_variance=other.scale,
        loglik=other.llf,
        fitted=other.fittedvalues,
    )
    assert_allclose(fit.predict(data), fit.field("fitted_conditional"))
    assert_allclose(fit.predict(data | {"g": data["g"] + 99}), fit.field("fitted_marginal"))


def test_a_table_of_many_blocks():
    random = np.random.RandomState(1)
    x, noise = random.normal(size=(2, 5000))
    other = sm.OLS(x + noise, sm.add_constant(x)).fit()
    fit = fit_model("y ~ x", {"x": x, "y": x + noise})
    assert_fields(fit, coef=other.params, se=other.bse, hat=other.get_influence().hat_matrix_diag)
