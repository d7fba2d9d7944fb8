import itertools

import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

from tests.problems.recompute import near, recomputes


def with_sums(n, means, products):
    """Rows of data whose columns have these means, and these centred sums of products."""
    noise = np.random.default_rng(1).normal(size=(int(n), len(means)))
    basis = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return means + basis @ np.linalg.cholesky(products).T


def indicators(*factors):
    """A column for each combination of the factors' levels."""
    cell = np.unique(np.column_stack(factors), axis=0, return_inverse=True)[1].ravel()
    return np.eye(cell.max() + 1)[cell]


def slope_of(f, x, step=1e-4):
    return (f(x + step) - f(x - step)) / (2 * step)


@recomputes("anova-five-offices")
def test_anova_five_offices(g):
    offices = [
        with_sums(n, [mean], [[(n - 1) * s2]]).ravel()
        for n, mean, s2 in zip(g.n, g.y_bar, g.s2, strict=True)
    ]
    design = indicators(np.repeat(range(5), g.n.astype(int)))
    contrast = sm.OLS(np.concatenate(offices), design).fit().t_test([1, -1, 0, 0, 0])
    ((low, high),) = contrast.conf_int(alpha=0.1 / special.comb(5, 2))
    return {"F": stats.f_oneway(*offices).statistic, "gap": (high - low) / 2}


@recomputes("two-way-cell-means")
def test_two_way_cell_means(g):
    r = int(g.r)
    garage, car = np.repeat([0, 1], 3 * r), np.tile(np.repeat([0, 1, 2], r), 2)
    means, within = np.repeat([*g.u, *g.v], r), np.tile(np.linspace(-1, 1, r), 6)
    scale = optimize.brentq(lambda s: np.var(means + s * within) * 6 * r - g.TSS, 0, 100)
    cars, additive, full = (
        sm.OLS(means + scale * within, design).fit()
        for design in (
            indicators(car),
            np.column_stack([indicators(car), garage]),
            indicators(garage, car),
        )
    )
    return {"F_garage": additive.compare_f_test(cars)[0], "F_int": full.compare_f_test(additive)[0]}


@recomputes("ancova-two-programmes")
def test_ancova_two_programmes(g):
    products = np.array([[g.Sxx, g.Sxy], [g.Sxy, g.Syy]])
    groups = [with_sums(g.n[i], [g.x_bar[i], g.y_bar[i]], products[..., i]) for i in (0, 1)]
    x, y = np.vstack(groups).T
    one_line = sm.add_constant(x)
    fit = sm.OLS(y, np.column_stack([one_line, np.repeat([0, 1], g.n.astype(int))])).fit()
    return {"d": fit.params[2], "F": fit.compare_f_test(sm.OLS(y, one_line).fit())[0]}


@recomputes("scoring-added-hazard")
def test_scoring_added_hazard(g):
    """The information is found as the variance of a numerical score."""
    counts = np.arange(200)

    def score(y, c, x, beta):
        return slope_of(lambda b: stats.poisson.logpmf(y, c + b * x), beta, 1e-6)

    def information(c, x, beta):
        return stats.poisson.pmf(counts, c + beta * x) @ score(counts, c, x, beta) ** 2

    total = sum(information(c, x, g.beta_0) for c, x in zip(g.background, g.dose, strict=True))
    return {
        "information()": lambda s: information(s.c, s.x, s.beta),
        "beta_1": g.beta_0 + score(g.claims, g.background, g.dose, g.beta_0).sum() / total,
    }


@recomputes("irls-logistic-step")
def test_irls_logistic_step(g):
    """Under the canonical link, a round is a Newton step on the policies' own log-likelihood."""
    counts = np.concatenate([g.y, g.n - g.y]).astype(int)
    lapsed, x = np.repeat([1, 1, 1, 0, 0, 0], counts), np.repeat([*g.x, *g.x], counts)
    model, start = sm.Logit(lapsed, sm.add_constant(x)), np.array([g.b0, g.b1])
    return {"slope": (start - np.linalg.solve(model.hessian(start), model.score(start)))[1]}


@recomputes("log-linear-three-way")
def test_log_linear_three_way(g):
    def design(*shape):
        area, alarm, theft = np.indices(shape).reshape(3, -1)
        return np.column_stack([indicators(area, alarm), indicators(area, theft)])

    # Columns 4 and 6 are sums and differences of the others.
    columns = np.delete(design(2, 2, 2), [4, 6], axis=1)
    fit = sm.GLM([*g.urban, *g.rural], columns, sm.families.Poisson()).fit(tol=1e-12)
    larger = design(int(g.I), int(g.J), int(g.K))
    return {"X2": fit.pearson_chi2, "df": len(larger) - np.linalg.matrix_rank(larger)}


@recomputes("hosmer-lemeshow-bands", seeds=25)
def test_hosmer_lemeshow_bands(g):
    """The lost entry is the one at which a further intercept would not improve the fit."""

    def intercept_score(lost):
        offset = special.logit(np.append(g.shown[:4], lost) / g.n)
        return slope_of(lambda a: stats.binom.logpmf(g.O, g.n, special.expit(offset + a)).sum(), 0)

    expected = np.append(g.shown[:4], optimize.brentq(intercept_score, 1, g.n - 1))
    statistic = stats.chisquare([*g.O, *(g.n - g.O)], [*expected, *(g.n - expected)]).statistic
    band = np.searchsorted([0.01, 0.025, 0.05, 0.1], stats.chi2.sf(statistic, 3))
    labels = ["below-1", "below-2-5", "below-5", "below-10", "above-10"]
    return {"HL": statistic, "verdict": labels[band]}


@recomputes("adjacent-category-cover")
def test_adjacent_category_cover(g):
    def shares(beta, x):
        """Solve the three defining ratios, and the total of 1, as linear equations."""
        odds = np.exp(np.diff(np.log(g.p)) + beta * x)
        ratios = np.eye(3, 4, 1) - odds[:, None] * np.eye(3, 4)
        return np.linalg.solve(np.vstack([ratios, np.ones(4)]), [0, 0, 0, 1])

    beta = optimize.brentq(lambda b: shares(b, g.x_1) @ [-g.ratio, 0, 1, 0], -2, 2)
    return {"beta": beta, "top": shares(beta, g.x_2)[2:].sum()}


@recomputes("continuation-ratio-output", seeds=4)
def test_continuation_ratio_output(g):
    """Refit both stages, and send disputes through them."""
    stops = [
        sm.Logit(y, sm.add_constant(size)).fit(disp=0).predict([1, g.x])[0]
        for y, size in ((g.early, g.size), (g.mediated, g.left))
    ]
    draws = stats.qmc.Sobol(2, seed=1).random(2**16)
    stage = np.select(list((draws < stops).T), [0, 1], 2)
    cost = np.array([g.c_1, g.c_2, g.c_3])[stage].mean()
    return {"p_2": near(np.mean(stage == 1), 0.001), "cost": near(cost, 0.03)}


@recomputes("marginal-model-plots", seeds=60)
def test_marginal_model_plots(g):
    """A plot's gaps are either plain to see or under a row of a terminal, and never between."""
    found = []
    for name in ("age", "power"):
        data, model = getattr(g, f"{name}_data"), getattr(g, f"{name}_model")
        gap = (data - model) / np.ptp([*data, *model])
        if np.abs(gap).max() > 0.06:
            ends, middle = gap[[0, -1]], gap[4]
            assert np.all(ends * middle < 0)
            assert np.abs([*ends, middle]).min() > 0.12
            found.append(f"{name}-up" if middle < 0 else f"{name}-down")
    return {"remedy": found or "none"}


@recomputes("box-plots-by-clinic", seeds=12)
def test_box_plots_by_clinic(g):
    def inside(values):
        low, high = np.quantile(values, [0.25, 0.75])
        reach = 1.5 * stats.iqr(values)
        return values[(values >= low - reach) & (values <= high + reach)]

    def whisker_ratio(costs):
        low, high = np.quantile(costs, [0.25, 0.75])
        return (inside(costs).max() - high) / (low - inside(costs).min())

    lean = np.array([whisker_ratio(g.cost[g.clinic == name]) for name in g.clinics])
    assert np.sort(lean)[0] < 0.65 < 0.85 < np.sort(lean)[1]

    # Raise the largest cost, which moves neither quartile, until its log is an outlier.
    others = np.sort(g.cost[g.clinic == g.asked])[:-1]

    def flagged(largest):
        logs = np.log([*others, largest])
        return -1 if logs[-1] in inside(logs) else 1

    limit = optimize.bisect(flagged, others[12], 1000, xtol=1e-5)
    return {"skewed": g.clinics[lean.argmin()], "limit": limit}


@recomputes("histogram-above-mean")
def test_histogram_above_mean(g):
    claims = stats.rv_histogram(np.histogram(g.sizes, g.edges), density=False)
    return {"middle": claims.median(), "share": claims.sf(claims.mean())}


@recomputes("bootstrap-loss-ratio")
def test_bootstrap_loss_ratio(g):
    """A loss ratio is the premium-weighted mean of the accounts' own ratios."""
    times = [np.bincount(row.astype(int) - 1, minlength=4) for row in g.picks]
    ratios = [np.average(g.loss / g.premium, weights=t * g.premium) for t in times]
    return {"SE": stats.tstd(ratios)}


@recomputes("bootstrap-exact-median")
def test_bootstrap_exact_median(g):
    samples = np.array(list(itertools.product(g.x, repeat=5)))
    holds = np.isin(samples, np.sort(g.x)[-int(g.m) :]).any(axis=1)
    return {"absent": np.mean(~holds), "SE": np.median(samples, axis=1).std()}


@recomputes("qda-fraud-boundary")
def test_qda_fraud_boundary(g):
    """The classes are so large that the divisor of their variances does not matter."""
    unit = np.tile([-1.0, 1.0], 5000)
    scores = np.concatenate([g.mu_H + g.sigma_H * unit, g.mu_F + g.sigma_F * unit])
    priors = np.array([g.k, 1]) / (g.k + 1)
    rule = QuadraticDiscriminantAnalysis(priors=priors)
    rule.fit(scores[:, None], np.repeat([0, 1], len(unit)))

    def log_odds(s):
        joint = np.log(priors) + stats.norm.logpdf(s.x, [g.mu_H, g.mu_F], [g.sigma_H, g.sigma_F])
        return joint[1] - joint[0]

    cut = optimize.brentq(lambda x: rule.decision_function([[x]])[0], g.mu_H, 100, xtol=1e-5)
    return {"g()": log_odds, "cut": near(cut, 0.002)}


@recomputes("naive-bayes-underwriting")
def test_naive_bayes_underwriting(g):
    """Update the class probabilities on one predictor at a time."""
    belief = g.n - g.smokers
    for chance in (g.manual / g.n, slope_of(stats.norm(g.mu, g.sigma).cdf, g.x)):
        belief = belief * chance / (belief @ chance)
    return {"posterior": belief[2]}


@recomputes("roc-audit-cutoff", seeds=5)
def test_roc_audit_cutoff(g):
    """Build scored returns that have the plotted curve, and count their errors."""

    def scores(rates, size):
        return np.repeat([3, 2, 1, 0], np.rint(np.diff([0, *rates, 1]) * size).astype(int))

    score = np.concatenate([scores(g.up, g.P), scores(g.across, g.total - g.P)])
    truth = np.arange(g.total) < g.P
    assert np.allclose(np.array(metrics.roc_curve(truth, score))[:2, 1:4], [g.across, g.up])
    prices = [[0, g.c_FP], [g.c_FN, 0]]
    costs = [np.sum(metrics.confusion_matrix(truth, score > cut) * prices) for cut in range(3)]
    return {"precision": metrics.precision_score(truth, score > 1), "lowest": min(costs)}
