import numpy as np
import statsmodels.api as sm
from scipy import linalg, optimize, stats
from statsmodels.stats.diagnostic import het_breuschpagan, linear_reset
from statsmodels.stats.outliers_influence import variance_inflation_factor

from tests.problems.recompute import near, recomputes


def ols(y, *columns):
    return sm.OLS(y, np.column_stack([np.ones(len(y)), *columns])).fit()


def directions(n, *first):
    """Orthonormal columns with mean zero. The leading ones span the centred vectors given."""
    n = int(n)
    filler = np.random.default_rng(0).normal(size=(n, n - 1 - len(first)))
    q, r = np.linalg.qr(np.column_stack([np.ones(n), *first, filler]))
    return (q * np.sign(np.diag(r)))[:, 1:]


def design_and_residuals(n, k, leverage, residual, rss):
    """Centred unit predictors and their residuals, with the figures given at the first row."""
    basis = directions(n, np.arange(n) == 0)
    angle = np.arccos(np.sqrt(leverage - 1 / n) / basis[0, 0])
    x = np.cos(angle) * basis[:, 0] + np.sin(angle) * basis[:, 1]
    beside = np.sin(angle) * basis[:, 0] - np.cos(angle) * basis[:, 1]
    errors = beside * residual / beside[0]
    errors += basis[:, -1] * np.sqrt(rss - errors @ errors)
    return np.column_stack([x, basis[:, 2 : int(k) + 1]]), errors


def without(fit, row):
    """Every row's prediction from a fit that leaves one out."""
    design, y = fit.model.exog, fit.model.endog
    return design @ np.linalg.lstsq(np.delete(design, row, 0), np.delete(y, row))[0]


def cook_by_deletion(fit, row):
    return np.sum((fit.fittedvalues - without(fit, row)) ** 2) / (len(fit.params) * fit.scale)


@recomputes("leverage-from-sums")
def test_leverage_from_sums(g):
    fit = ols(np.sin(np.arange(g.n)), g.x)
    leverages = fit.get_influence().hat_matrix_diag

    def excess(x):
        return fit.get_prediction([1, x]).var_pred_mean[0] / fit.scale - g.m * leverages.mean()

    return {"h": leverages[0], "x_cut": optimize.brentq(excess, g.x.mean(), 200)}


@recomputes("leverage-missing")
def test_leverage_missing(g):
    """The key comes from eight rounded leverages, so it is only near the design's own."""
    to_residuals = sm.OLS(np.eye(9), g.X).fit().resid
    return {
        "h_9": near(1 - to_residuals[8, 8], 0.004),
        "se": near(g.s * np.linalg.norm(to_residuals[8]), g.s * 0.005),
    }


@recomputes("studentized-residual")
def test_studentized_residual(g):
    x, errors = design_and_residuals(g.n, g.k, g.h, g.y - g.fitted, g.RSS)
    influence = ols(errors, x).get_influence()
    return {
        "r": influence.resid_studentized_internal[0],
        "t": influence.resid_studentized_external[0],
    }


@recomputes("cooks-distance-line")
def test_cooks_distance_line(g):
    residual, rss = g.y - np.polyval([g.b_1, g.b_0], g.x), g.s**2 * (g.n - 2)

    def buildings(leverage, residual):
        x, errors = design_and_residuals(g.n, 1, leverage, residual, rss)
        return g.x_bar + g.s_x * stats.zscore(x[:, 0], ddof=1), errors

    leverage = optimize.brentq(lambda h: buildings(h, 0)[0][0] - g.x, 1 / g.n + 1e-6, 0.99)
    x, errors = buildings(leverage, residual)
    fit = ols(g.b_0 + g.b_1 * x + errors, x)
    return {"h": fit.get_influence().hat_matrix_diag[0], "D": cook_by_deletion(fit, 0)}


@recomputes("cooks-distance-refit")
def test_cooks_distance_refit(g):
    """Search for the leverage at which deleting the hospital gives the stated prediction."""

    def fit(leverage):
        x, errors = design_and_residuals(g.n, g.k, leverage, g.y - g.fitted, g.RSS)
        return ols(g.fitted + errors, x)

    leverage = optimize.brentq(lambda h: without(fit(h), 0)[0] - g.refitted, 0.1, 0.75)
    return {"h": leverage, "D": cook_by_deletion(fit(leverage), 0)}


@recomputes("leverage-plot", seeds=12)
def test_leverage_plot(g):
    fit = ols(g.y, g.x)
    influence = fit.get_influence()
    assert np.allclose(influence.hat_matrix_diag, [*g.h, *g.h_rest], atol=0.0051)
    assert np.allclose(influence.resid_studentized_internal, [*g.r, *g.r_rest], atol=0.051)
    return {"most": g.point[np.argmax([cook_by_deletion(fit, row) for row in range(len(g.y))])]}


@recomputes("vif-from-t-ratio")
def test_vif_from_t_ratio(g):
    """Turn density towards another predictor until its t statistic is the one stated."""
    basis = directions(g.n)
    others, errors = basis[:, 1 : int(g.k)], basis[:, -1] * g.s * np.sqrt(g.n - g.k - 1)

    def density(angle):
        return g.s_x * stats.zscore(basis[:, :2] @ [np.cos(angle), np.sin(angle)], ddof=1)

    def fit(angle):
        return ols(g.b * density(angle) + errors, density(angle), others)

    angle = optimize.brentq(lambda a: fit(a).tvalues[1] - g.t, 0, 1.5)
    return {
        "VIF": variance_inflation_factor(fit(angle).model.exog, 1),
        "R2_x": ols(density(angle), others).rsquared,
    }


@recomputes("vif-two-printouts")
def test_vif_two_printouts(g):
    """The key comes from printed digits. The uncorrelated payroll is built and fitted."""
    fit = ols(g.losses, g.payroll, g.staff, g.sites)
    apart = stats.zscore(ols(g.payroll, g.staff, g.sites).resid) * g.payroll.std()
    t = ols(fit.params[1] * apart + fit.resid, apart, g.staff, g.sites).tvalues[1]
    factor = variance_inflation_factor(fit.model.exog, 1)
    return {"VIF": near(factor, factor * 0.001), "t_0": near(t, t * 0.002)}


@recomputes("qq-plot-shape", seeds=35)
def test_qq_plot_shape(g):
    """The moments of the plotted residuals fall in bands that are far apart."""
    plotted = g.y if g.up == "Ordered residual" else g.x
    skew, kurtosis = stats.skew(plotted), stats.kurtosis(plotted)
    found = {
        "right": skew > 1,
        "left": skew < -1,
        "heavy": abs(skew) < 0.6 and kurtosis > 1.5,
        "light": abs(skew) < 0.2 and kurtosis < -1,
        "normal": abs(skew) < 0.2 and abs(kurtosis) < 0.5,
    }
    return {"finding": [shape for shape, holds in found.items() if holds]}


@recomputes("residuals-in-time", seeds=40)
def test_residuals_in_time(g):
    """Exactly one pattern shows strongly in the plotted values."""
    watson = sm.stats.durbin_watson(g.residual)
    seasons = g.residual.reshape(-1, 4).T
    widening = stats.spearmanr(g.quarter, np.abs(g.residual)).statistic
    found = {
        "positive": watson < 0.7,
        "negative": watson > 3.4,
        "seasonal": any(
            seasons[q].min() > np.delete(seasons, q, 0).max() + g.residual.std() for q in range(4)
        ),
        "growing": 1 < watson < 3 and widening > 0.6,
        "shrinking": 1 < watson < 3 and widening < -0.6,
    }
    return {"finding": [pattern for pattern, holds in found.items() if holds]}


@recomputes("added-variable-plot")
def test_added_variable_plot(g):
    z = 8 + 3 * linalg.null_space([np.ones(5), g.u, g.v])[:, 0]
    fit = ols(g.a_0 + g.a_1 * z + g.v, g.c_0 + g.c_1 * z + g.u, z)
    return {"b_x": fit.params[1], "b_z": fit.params[2]}


@recomputes("added-variable-output")
def test_added_variable_output(g):
    """Build agencies that leave these residuals, and fit the enlarged model itself."""
    earlier = directions(g.n, g.e_x, g.e_y)[:, 2 : 2 + int(g.m)]
    commission, lapses = 12 + 5 * earlier[:, 0] + g.e_x, 30 + 9 * earlier.sum(axis=1) + g.e_y
    fit = ols(lapses, commission, earlier)
    exact = {"s": np.sqrt(fit.scale), "t": fit.tvalues[1]}
    return {step: near(value, abs(value) * 0.001) for step, value in exact.items()}


@recomputes("breusch-pagan", seeds=20)
def test_breusch_pagan(g):
    """Build squared residuals with the stated sums of squares, and run the rescaled regression."""

    def squares(power):
        raw = np.linspace(0.01, 1, int(g.n)) ** power
        return raw * g.RSS / raw.sum()

    squared = squares(optimize.brentq(lambda a: squares(a).var() * g.n - g.total, 0.1, 50))
    basis = directions(g.n, squared)
    linked = basis[:, :2] @ np.sqrt([g.total - g.error, g.error])
    variables = np.column_stack([linked, basis[:, 2 : int(g.p) + 1]])
    assert np.isclose(ols(squared, variables).ssr, g.error)
    second = ols(squared * (g.n - g.k - 1) / squared.sum(), variables)
    p_value = stats.chi2.sf(second.ess / 2, second.df_model)
    band = np.searchsorted([0.01, 0.025, 0.05, 0.1], p_value)
    return {"LM": second.ess / 2, "verdict": ["at-1", "at-2", "at-5", "at-10", "keep"][band]}


@recomputes("residual-plot", seeds=100)
def test_residual_plot(g):
    """Formal tests on the plotted points find the pattern, and overwhelmingly."""
    design = sm.add_constant(g.fitted)
    fit = sm.OLS(g.fitted + g.residual, design).fit()
    if np.abs(g.residual).max() > 5 * stats.median_abs_deviation(g.residual, scale="normal") and (
        np.sort(np.abs(g.residual))[-2] < np.abs(g.residual).max() / 2
    ):
        return {"finding": "outlier"}
    curved, fanned = linear_reset(fit, 2).pvalue, het_breuschpagan(g.residual, design)[1]
    if curved < 1e-15:
        return {"finding": "curvature"}
    return {"finding": "spread" if fanned < 1e-4 else "none" if fanned > 0.01 else "unclear"}
