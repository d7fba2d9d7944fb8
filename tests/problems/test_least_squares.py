"""Where a problem gives summary figures, a data set with those figures is built and fitted."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import linalg, optimize, stats
from sklearn import metrics

from tests.problems.recompute import near, recomputes


def ols(y, *columns):
    return sm.OLS(y, np.column_stack([np.ones(len(y)), *columns])).fit()


def directions(n, count, first=()):
    """Orthonormal columns with mean zero, which are also orthogonal to the columns in `first`."""
    noise = np.random.default_rng(1).normal(size=(int(n), int(count)))
    return np.linalg.qr(np.column_stack([np.ones(int(n)), *first, noise]))[0][:, 1 + len(first) :]


def sample_with(n, means, products):
    """Variables with these means and these centred sums of squares and products."""
    return (means + directions(n, len(means)) @ np.linalg.cholesky(products).T).T


def root(f, low, high):
    return optimize.brentq(f, low, high, xtol=1e-12)


def from_printout(within=0.001, **exact):
    """A key worked from R's printed digits is near the exact fit, and not equal to it."""
    return {step: pytest.approx(value, rel=within) for step, value in exact.items()}


def band(p_value, levels):
    return ["none", "ten", "five", "two", "one"][sum(p_value < level for level in levels)]


def partial_correlation(y, x, *others):
    return stats.pearsonr(ols(y, *others).resid, ols(x, *others).resid).statistic


@recomputes("line-from-sums")
def test_line_from_sums(g):
    fit = ols(g.y, g.x)
    return {"b1": fit.params[1], "e_1": fit.resid[0]}


@recomputes("line-after-correction")
def test_line_after_correction(g):
    n = int(g.n)

    def hours(spread):
        others = (n * g.x_bar - g.x_j) / (n - 1) + spread * directions(n - 1, 1)[:, 0]
        return np.r_[g.x_j, others]

    x = hours(root(lambda spread: hours(spread).std(ddof=1) - g.s_x, 0, 100))
    line, residual = g.b0 + g.b1 * x, ols(np.eye(n)[0], x).resid
    y = line + residual * (g.y_wrong - line[0]) / residual[0]
    assert [*ols(y, x).params, y[0]] == pytest.approx([g.b0, g.b1, g.y_wrong])
    fit = ols(np.r_[g.y_right, y[1:]], x)
    return {"slope": fit.params[1], "y_hat": fit.predict([1, g.x_new])[0]}


@recomputes("correlation-from-line")
def test_correlation_from_line(g):
    x, noise = directions(g.n, 2).T
    x *= g.s_x / x.std(ddof=1)
    y = g.b0 + g.b1 * x + noise * g.s / np.sqrt(ols(noise, x).scale)
    return {"R2": ols(y, x).rsquared, "r": stats.pearsonr(x, y).statistic}


@recomputes("two-lost-responses")
def test_two_lost_responses(g):
    """Search for the two responses with which least squares returns the stated line."""
    found = optimize.root(lambda lost: np.polyfit(g.x, [*g.y[:3], *lost], 1) - [g.b1, g.b0], [1, 1])
    assert found.x == pytest.approx(g.y[3:])
    return {"y_5": found.x[1]}


@recomputes("line-through-origin")
def test_line_through_origin(g):
    fit = sm.OLS(g.y, g.x).fit()
    return {"total": fit.resid.sum(), "se": fit.bse[0]}


@recomputes("coefficients-from-matrices")
def test_coefficients_from_matrices(g):
    raw = np.block([[np.linalg.inv(g.C), g.v[:, None]], [g.v, g.yty]])
    assert raw[0, 0] == pytest.approx(g.n)
    means = raw[0, 1:] / g.n
    x1, x2, y = sample_with(g.n, means, raw[1:, 1:] - g.n * np.outer(means, means))
    fit = ols(y, x1, x2)
    return {"b2": fit.params[2], "s2": fit.scale, "t": fit.tvalues[2]}


@recomputes("anova-missing-cells")
def test_anova_missing_cells(g):
    """Try each number of predictors, and keep the one whose fit has the whole table."""
    basis, matches = directions(g.df_total + 1, 10), []
    for k in range(1, 10):
        x, noise = basis[:, :k], basis[:, -1]
        signal = x.sum(axis=1) * np.sqrt(g.MSR)
        fit = ols(signal + noise * np.sqrt(g.MSE / ols(noise, x).scale), x)
        if np.allclose([fit.mse_model, fit.mse_resid, fit.centered_tss], [g.MSR, g.MSE, g.TSS]):
            matches.append(fit)
    (fit,) = matches
    return {"F": fit.fvalue, "k": fit.df_model, "R2": fit.rsquared}


@recomputes("adjusted-r2-two-models", seeds=4)
def test_adjusted_r2_two_models(g):
    basis = directions(g.n, g.k + g.m + 1)
    small, large = basis[:, : int(g.k)], basis[:, :-1]

    def fits(sizes):
        y = sizes[0] * small[:, 0] + sizes[1] * large[:, -1] + basis[:, -1]
        return ols(y, small), ols(y, large)

    def gaps(sizes):
        return np.subtract([fit.rsquared_adj for fit in fits(sizes)], [g.A_1, g.A_2])

    first, second = fits(optimize.root(gaps, [1.5, 0.6], tol=1e-11).x)
    return {"R2": second.rsquared, "F": second.compare_f_test(first)[0]}


@recomputes("line-standard-errors")
def test_line_standard_errors(g):
    covariance = np.outer([g.s_x, g.s_y], [g.s_x, g.s_y]) * [[1, g.r], [g.r, 1]]
    x, y = sample_with(g.n, [g.x_bar, g.y_bar], covariance * (g.n - 1))
    line = stats.linregress(x, y)
    return {"se_1": line.stderr, "se_0": line.intercept_stderr}


@recomputes("coefficient-contrast", seeds=25)
def test_coefficient_contrast(g):
    raw = np.linalg.inv(g.V)
    variance = g.n / raw[0, 0]
    means = raw[0, 1:] / raw[0, 0]
    x1, x2 = sample_with(g.n, means, variance * raw[1:, 1:] - g.n * np.outer(means, means))
    noise = directions(g.n, 1, [x1, x2])[:, 0] * np.sqrt(variance * (g.n - 3))
    fit = ols(g.b0 + g.b1 * x1 + g.b2 * x2 + noise, x1, x2)
    assert fit.cov_params() == near(g.V, 1e-8)
    test = fit.t_test([0, 1, -g.c])
    return {"t": test.tvalue.item(), "verdict": band(test.pvalue, [0.1, 0.05, 0.02, 0.01])}


@recomputes("slope-test-output", seeds=25)
def test_slope_test_output(g):
    """Take the budgeted cost off the response, and test what is left against zero."""
    fit = ols(g.expense - g.c * g.claims, g.claims, g.staff)
    verdict = band(stats.t.sf(fit.tvalues[1], fit.df_resid), [0.1, 0.05, 0.025, 0.01])
    return from_printout(t=fit.tvalues[1]) | {"verdict": verdict}


@recomputes("coefficient-interval-level")
def test_coefficient_interval_level(g):
    basis = directions(g.n, g.k + 1)
    x, noise = basis[:, :-1], basis[:, -1]
    unit = ols(noise, x).conf_int(1 - g.old)[1, 1]
    fit = ols(np.mean([g.L, g.U]) * x[:, 0] + noise * (g.U - g.L) / 2 / unit, x)
    assert fit.conf_int(1 - g.old)[1] == pytest.approx([g.L, g.U])
    gap = fit.t_test(g.c * np.eye(len(fit.params))[1])
    return {"se": fit.bse[1], "upper": gap.conf_int(1 - g.new)[0, 1]}


@recomputes("overall-f-output")
def test_overall_f_output(g):
    fit = ols(g.cost, g.density, g.rainfall, g.income)
    return from_printout(0.002, R2=fit.rsquared, F=fit.fvalue)


@recomputes("partial-f-output")
def test_partial_f_output(g):
    fit = ols(g.cost, g.value, g.age, g.power, g.weight)
    return from_printout(0.002, F=fit.f_test(np.eye(5)[3:]).fvalue)


@recomputes("mean-interval-output")
def test_mean_interval_output(g):
    interval = ols(g.cost, g.age).get_prediction([1, g.x_0]).conf_int()
    return from_printout(x_bar=g.age.mean(), upper=interval[0, 1])


@recomputes("prediction-from-confidence")
def test_prediction_from_confidence(g):
    """Move the new policy away from the data until its interval for the mean is the stated one."""
    basis = directions(g.n, g.k + 1)
    fit = ols(g.centre + basis[:, -1] * np.sqrt(g.RSS), basis[:, :-1])

    def at(distance):
        return fit.get_prediction([1, *[distance] * int(g.k)])

    new = at(root(lambda distance: at(distance).conf_int()[0, 1] - g.U, 0, 5))
    assert new.conf_int()[0] == pytest.approx([g.L, g.U])
    return {"se_mean": new.se_mean[0], "upper": new.conf_int(obs=True, alpha=1 - g.level)[0, 1]}


@recomputes("prediction-interval-width")
def test_prediction_interval_width(g):
    x, y = sample_with(g.n, [g.x_bar, 100], [[g.S_xx, g.S_xy], [g.S_xy, g.S_yy]])
    new = ols(y, x).get_prediction([1, g.x_0])
    return {"W_mean": np.ptp(new.conf_int()), "W_pred": np.ptp(new.conf_int(obs=True))}


@recomputes("drop-next-output", seeds=20)
def test_drop_next_output(g):
    fit = ols(g.cost, g.age, g.mileage, g.credit, g.tenure, g.density)
    return {
        "t_credit": near(fit.tvalues[3], 0.005),
        "significant": g.names[fit.pvalues[1:] < 0.05],
        "dropped": g.names[fit.pvalues[1:].argmax()],
    }


@recomputes(
    "base-level-output",
    own=["estimates=[100, 2.5, 36.711, 0, -12.25] base=B other=D"],
    refused={"b_base=36.711": "it follows from base, estimates", "base=C other=C": "another zone"},
)
def test_base_level_output(g):
    """Rebuild costs from the printed model, and fit them again on the new base."""
    zone, age = np.repeat(list("ABCD"), 2), np.arange(8.0) ** 2
    cost = np.column_stack([np.ones(8), age, *(zone == z for z in "BCD")]) @ g.estimates
    levels = [level for level in "ABCD" if level != g.base]
    fit = ols(cost, *(zone == level for level in levels), age)
    return {
        "intercept": fit.params[0],
        "coefficient_A": fit.params[1],
        "coefficient": fit.params[1 + levels.index(g.other)],
    }


@recomputes("factor-interaction-test")
def test_factor_interaction_test(g):
    """Every level gets a column, so the counts come from the ranks of the designs."""
    n, a, c = int(g.n), int(g.a), int(g.c)
    rng = np.random.default_rng(1)
    cell, age = np.arange(n) % (a * c), rng.normal(size=n)
    small = np.column_stack([np.eye(a)[cell // c], np.eye(c)[cell % c], age])
    large = np.column_stack([small, np.eye(a * c)[cell]])

    def fits(y):
        bases = (linalg.orth(design) for design in (small, large))
        return [sm.OLS(y, basis).fit() for basis in bases]

    first, second = fits(rng.normal(size=n))
    between = first.resid - second.resid
    y = second.resid * np.sqrt(g.RSS_2 / second.ssr)
    y += between * np.sqrt(g.RSS_1 - g.RSS_2) / np.linalg.norm(between)
    first, second = fits(y)
    assert [first.ssr, second.ssr] == pytest.approx([g.RSS_1, g.RSS_2])
    return {"q_2": len(second.params), "F": second.compare_f_test(first)[0]}


@recomputes("interaction-lines-output")
def test_interaction_lines_output(g):
    """Fit each channel's line by itself."""
    agent, direct = (
        np.poly1d(np.polyfit(g.size[g.channel == name], g.expense[g.channel == name], 1))
        for name in ("Agent", "Direct")
    )
    return from_printout(crossing=(direct - agent).roots[0], gap=direct(g.x_D) - agent(g.x_A))


@recomputes("price-change-output")
def test_price_change_output(g):
    fit = ols(np.log(g.sales), np.log(g.price), g.adverts)

    def sales(price, adverts):
        return np.exp(fit.predict([1, np.log(price), adverts])[0])

    before, price = sales(500, 3), 500 + 500 * g.rise
    return from_printout(
        needed=root(lambda more: sales(price, 3 + more) - before, 0, 100),
        ratio=sales(price, 3 + g.extra) / before,
    )


@recomputes("quadratic-age-effect")
def test_quadratic_age_effect(g):
    def cost(age):
        return np.polyval([g.b2, g.b1, g.b0 + g.b3], (age - g.c) / g.d)

    best = optimize.minimize_scalar(cost, bracket=(20, 80))
    return {"age_min": best.x, "excess": cost(g.age) - best.fun}


@recomputes("partial-correlation-pairs")
def test_partial_correlation_pairs(g):
    correlations = [[1, g.r_yx, g.r_yz], [g.r_yx, 1, g.r_xz], [g.r_yz, g.r_xz, 1]]
    y, x, z = sample_with(g.n, [5, 5, 5], correlations)
    return {"r": partial_correlation(y, x, z), "t": ols(y, x, z).tvalues[1]}


@recomputes("partial-correlation-output")
def test_partial_correlation_output(g):
    return from_printout(
        r=partial_correlation(g.loss, g.training, g.payroll, g.turnover),
        R2_without=ols(g.loss, g.payroll, g.turnover).rsquared,
    )


@recomputes("fit-metrics")
def test_fit_metrics(g):
    fitted = np.polyval([g.b1, g.b0], g.x)
    return {
        "e_1": (g.y - fitted)[0],
        "MAE": metrics.mean_absolute_error(g.y, fitted),
        "RMSE": metrics.root_mean_squared_error(g.y, fitted),
        "R2": metrics.r2_score(g.y, fitted),
    }


@recomputes("lm-summary")
def test_lm_summary(g):
    """The key comes from R's printed digits, so it is near the exact fit and not equal to it."""
    fit = sm.OLS(g.y, sm.add_constant(np.column_stack([g.x1, g.x2, g.x3]))).fit()
    exact = {
        "t_second": fit.tvalues[2],
        "se_first": fit.bse[1],
        "df": fit.df_resid,
        "RSS": fit.ssr,
        "R2_adj": fit.rsquared_adj,
        "F": fit.fvalue,
    }
    return {step: near(value, abs(value) * 0.0015) for step, value in exact.items()}


@recomputes("hat-matrix")
def test_hat_matrix(g):
    def fitted(y):
        return np.polyval(np.polyfit(g.x, y, 1), g.x)[int(g.i) - 1]

    raised = g.y + g.rise * (np.arange(len(g.y)) == g.j - 1)
    residual = g.y[int(g.i) - 1] - fitted(g.y)
    return {"fitted": fitted(g.y), "residual": residual, "change": fitted(raised) - fitted(g.y)}
