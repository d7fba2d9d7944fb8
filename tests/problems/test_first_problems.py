import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.tree import DecisionTreeRegressor
from statsmodels.stats.diagnostic import het_breuschpagan, linear_reset
from statsmodels.tsa.arima.model import ARIMA

from tests.problems.recompute import near, recomputes


@recomputes("poisson-exposure")
def test_poisson_exposure(g):
    design, counts = np.array([[1, 0], [1, 1]]), [g.y_A, g.y_B]
    model = sm.GLM(counts, design, sm.families.Poisson(), exposure=[g.E_A, g.E_B])
    mean = model.predict([g.b0, g.b1])
    residual = counts - mean
    return {
        "eta_A": model.predict([g.b0, g.b1], which="linear")[0],
        "mu_A": mean[0],
        "r_A": residual[0],
        "mu_B": mean[1],
        "r_B": residual[1],
        "p_B": stats.poisson.sf(0, mean[1]),
    }


@recomputes("territory-balance")
def test_territory_balance(g):
    """Each territory is split into two unequal records, so that the model is not saturated."""
    design = np.tile([[1, 0, 0], [1, 1, 0], [1, 0, 1]], (2, 1))
    claims, exposure = [*(g.y - 1), 1, 1, 1], [*(g.E * 0.75), *(g.E * 0.25)]
    fit = sm.GLM(claims, design, sm.families.Poisson(), exposure=exposure).fit()
    mu_A, mu_B, mu_C = fit.fittedvalues.reshape(2, 3).sum(axis=0)
    return {"mu_A": mu_A, "mu_B": mu_B, "mu_C": mu_C, "b_B": fit.params[1]}


@recomputes("link-and-response", seeds=12)
def test_link_and_response(g):
    links = sm.families.links
    link = {"log": links.Log, "logit": links.Logit, "inverse": links.InversePower}[g.link]()
    eta = np.polyval([g.b1, g.b0], g.x)
    return {
        "eta": eta,
        "mu": link.inverse(eta),
        "mu()": lambda s: link.inverse(np.polyval([s.b1, s.b0], s.x)),
    }


@recomputes("canonical-balance", seeds=30)
def test_canonical_balance(g):
    """Fit the model that the story describes to simulated policies, and see what balances."""
    rng = np.random.default_rng(1)
    region, age = rng.integers(3, size=300), rng.uniform(-2, 2, 300)
    mean = np.exp(0.3 * region + 0.4 * age**2 - 1)
    links, families = sm.families.links, sm.families
    lapses, costs = rng.binomial(1, special.expit(mean + age - 1)), rng.gamma(2, mean)
    family, response = {
        "Poisson GLM with a log link": (families.Poisson(), rng.poisson(mean)),
        "binomial GLM with a logit link": (families.Binomial(), lapses),
        "normal GLM with an identity link": (families.Gaussian(), costs),
        "gamma GLM with a log link": (families.Gamma(links.Log()), costs),
        "binomial GLM with a probit link": (families.Binomial(links.Probit()), lapses),
    }[g.model]
    columns = [np.ones(300), *([region == 1, region == 2] if "region" in g.terms else [])]
    columns += [age] if "number" in g.terms else []
    gap = sm.GLM(response, np.column_stack(columns), family).fit(tol=1e-13).resid_response
    balanced = abs(gap.sum()) < 1e-5, abs(gap[region == 2].sum()) < 1e-5
    return {"forced": {(1, 1): "both", (1, 0): "total-only", (0, 0): "neither"}[balanced]}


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


@recomputes("mixed-fitted")
def test_mixed_fitted(g):
    """The conditional mean of the random intercept in a joint normal distribution."""
    n = len(g.y)
    covariance = g.var_group * np.ones((n, n)) + g.var_error * np.eye(n)
    blup = np.full(n, g.var_group) @ np.linalg.solve(covariance, g.y - g.b0 - g.b1 * g.x)
    marginal = np.polyval([g.b1, g.b0], g.x_new)
    return {"marginal": marginal, "blup": blup, "conditional": marginal + blup}


@recomputes("tree-split-rss")
def test_tree_split_rss(g):
    sides = {c: (g.x < c).reshape(-1, 1) for c in g.cuts}
    stumps = {c: DecisionTreeRegressor().fit(side, g.y) for c, side in sides.items()}
    errors = {c: metrics.mean_squared_error(g.y, stumps[c].predict(sides[c])) for c in g.cuts}
    best = min(errors, key=errors.get)
    prediction = stumps[best].predict([[g.x_new < best]])[0]
    return {"best": best, "lowest": errors[best] * len(g.y), "prediction": prediction}


@recomputes("kmeans-step")
def test_kmeans_step(g):
    points = np.column_stack([g.x, g.y])
    start = np.array([points[g.cluster == k].mean(axis=0) for k in (1, 2)])
    moved = metrics.pairwise_distances_argmin(points, start) + 1 != g.cluster
    after = KMeans(2, init=start, n_init=1, max_iter=1).fit(points).cluster_centers_
    return {"movers": g.policy[moved], "x_new": after[0, 0]}


@recomputes(
    "ar1-forecast",
    own=["mu=62.5 b1=0 s2=0.81 y_T=0", "b1=-0.95 y_T=71.25"],
    refused={"b1=1": "stationary"},
)
def test_ar1_forecast(g):
    model = ARIMA([g.y_before, g.y_T], order=(1, 0, 0), trend="c")
    forecast = model.filter([g.mu, g.b1, g.s2], cov_type="none").get_forecast(2)
    return {
        "f2": forecast.predicted_mean[1],
        "se": forecast.se_mean[1],
        "upper": forecast.conf_int()[1, 1],
    }


@recomputes("markov-long-run")
def test_markov_long_run(g):
    shares = np.linalg.matrix_power(g.P, 2000)[0]
    return {"gold": shares[2], "average": shares @ g.premium}


@recomputes("mle-pareto-shape")
def test_mle_pareto_shape(g):
    def loglik(alpha, sample=g.x):
        return stats.pareto.logpdf(sample, alpha, scale=g.theta).sum()

    def score(s):
        # The log-likelihood of n claims that each have the same log excess, S / n.
        claim = g.theta * np.exp(s.S / s.n)
        return s.n * (loglik(s.alpha + 1e-6, claim) - loglik(s.alpha - 1e-6, claim)) / 2e-6

    best = optimize.minimize_scalar(lambda a: -loglik(a), bounds=(0.1, 20), options={"xatol": 1e-9})
    return {"alpha_hat": best.x, "score()": score}
