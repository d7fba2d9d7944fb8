import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats

from tests.problems.recompute import near, recomputes

links, families = sm.families.links, sm.families


def glm(y, columns, family, **options):
    design = np.column_stack([np.ones(len(y)), *columns])
    return sm.GLM(y, design, family, **options).fit(tol=1e-12)


def as_printed(exact):
    """A key that comes from R's printed digits is near the exact fit, and not equal to it."""
    return {step: near(value, abs(value) * 0.002) for step, value in exact.items()}


def slope(f, x, step=1e-5):
    return (f(x + step) - f(x - step)) / (2 * step)


def verdict(p_value):
    return ["one", "two", "five", "ten", "keep"][np.digitize(p_value, [0.01, 0.025, 0.05, 0.1])]


@recomputes("cumulant-moments")
def test_cumulant_moments(g):
    """The family is the negative binomial, with failure probability exp(theta)."""
    p = optimize.brentq(lambda p: stats.nbinom.mean(g.k, p) - g.m, 0.01, 0.99)
    return {
        "variance": stats.nbinom.var(g.k, p),
        # The harness tries a positive theta, so continue the mean k (1 - p) / p beyond p > 0.
        "mu()": lambda s: s.k * (1 / -np.expm1(s.theta) - 1),
    }


@recomputes("variance-power-classes", seeds=20)
def test_variance_power_classes(g):
    line = np.polyfit(np.log([g.mu_A, g.mu_B]), np.log([g.v_A, g.v_B]), 1)
    names = {0: "normal", 1: "poisson", 1.5: "compound", 2: "gamma", 3: "inverse-gaussian"}
    total_variance = g.n * np.exp(np.polyval(line, np.log(g.mu_C)))
    return {"family": names[round(line[0], 1)], "sd_mean": np.sqrt(total_variance) / g.n}


@recomputes("gamma-output-target")
def test_gamma_output_target(g):
    class Reciprocal(links.InversePower):
        """statsmodels warns of this link for a gamma unless it is listed as safe."""

    class Gamma(families.Gamma):
        safe_links = (Reciprocal,)

    fit = glm(g.cost, [g.age, g.van], Gamma(Reciprocal()))
    car = stats.gamma(1 / fit.scale, scale=fit.predict([1, g.x, 0])[0] * fit.scale)
    age = optimize.brentq(lambda age: fit.predict([1, age, 1])[0] - g.target, 0, 30)
    return as_printed({"sd_claim": car.std(), "x_target": age})


@recomputes("log-link-interaction")
def test_log_link_interaction(g):
    fit = glm(g.cost, [g.age, g.urban, g.age * g.urban], families.Gamma(links.Log()))
    urban, rural, newer = fit.predict([[1, g.x_U, 1, g.x_U], [1, g.x_U, 0, 0], [1, g.x_R, 0, 0]])
    return as_printed({"relativity": urban / rural, "ratio": urban / newer})


@recomputes("gamma-proportional-score")
def test_gamma_proportional_score(g):
    def loglik(beta):
        return stats.gamma.logpdf(g.y, g.alpha, scale=beta * g.x / g.alpha).sum()

    def score(s):
        # n losses, each with a sum insured of 1 and the same ratio S / n.
        one = slope(lambda b: stats.gamma.logpdf(s.S / s.n, s.alpha, scale=b / s.alpha), s.beta)
        return s.n * one

    best = optimize.brentq(lambda b: slope(loglik, b), 0.01, 1)
    curvature = slope(lambda b: slope(loglik, b), best)
    return {"beta_hat": best, "se": near((-curvature) ** -0.5, 1e-6), "score()": score}


@recomputes("poisson-scoring-step")
def test_poisson_scoring_step(g):
    """Under a canonical link, scoring is Newton's method on the log-likelihood."""

    def loglik(beta):
        return stats.poisson.logpmf(g.y, g.E * np.exp(beta * g.x)).sum()

    def score(s):
        # As a function of its mean, a Poisson probability is a gamma density.
        return slope(lambda b: stats.gamma.logpdf(s.E_i * np.exp(b * s.x_i), s.y_i + 1), s.beta)

    curvature = slope(lambda b: slope(loglik, b, 1e-4), g.start, 1e-4)
    return {"b_1": near(g.start - slope(loglik, g.start) / curvature, 1e-6), "score()": score}


@recomputes("poisson-deviance-areas")
def test_poisson_deviance_areas(g):
    return {"D": glm(g.y, [g.area == "Urban"], families.Poisson(), exposure=g.E).deviance}


@recomputes("gamma-deviance-drop", seeds=20)
def test_gamma_deviance_drop(g):
    """Find a misfit that gives each deviance, then compare gamma likelihoods and design ranks."""
    y = np.ones(int(g.n))

    def loglik(deviance):
        mu = optimize.brentq(lambda mu: families.Gamma().deviance(y, mu * y) - deviance, 1, 50)
        return stats.gamma.logpdf(y, 1 / g.phi, scale=mu * g.phi).sum()

    regions, types = np.eye(int(g.regions)), np.eye(int(g.types))
    additive = np.array([[*region, *kind] for region in regions for kind in types])
    df = len(additive) - np.linalg.matrix_rank(additive)
    statistic = 2 * (loglik(g.D_2) - loglik(g.D_1))
    return {"statistic": statistic, "df": df, "verdict": verdict(stats.chi2.sf(statistic, df))}


@recomputes("glm-output-factor-test")
def test_glm_output_factor_test(g):
    full = glm(g.claims, [g.staff, *(g.zone == zone for zone in "BCD")], families.Poisson())
    smaller, null = (glm(g.claims, columns, families.Poisson()) for columns in ([g.staff], []))
    return {
        "overall": near(2 * (full.llf - null.llf), 0.011),
        "statistic": near(2 * (full.llf - smaller.llf), 0.011),
    }


@recomputes("glm-output-wald")
def test_glm_output_wald(g):
    """With log payroll as an offset too, the usual z value tests proportionality."""
    fit = glm(g.claims, [g.lnpayroll, g.factory], families.Poisson(), offset=g.lnpayroll)
    return as_printed({"upper": np.exp(fit.conf_int()[2, 1]), "W": fit.tvalues[1]})


@recomputes("binomial-cell-residuals")
def test_binomial_cell_residuals(g):
    p = special.expit(g.b0 + g.b1 * g.x)
    fitted, saturated = stats.binom(g.n, p), stats.binom(g.n, g.y / g.n)
    share = 2 * (saturated.logpmf(g.y) - fitted.logpmf(g.y))
    pearson = (g.y - fitted.mean()) / fitted.std()
    return {"r_P": pearson, "r_S": np.copysign(np.sqrt(share / (1 - g.h)), pearson)}


@recomputes("pearson-fit-bands", seeds=20)
def test_pearson_fit_bands(g):
    """The key uses the fitted counts as they are printed, to one decimal place."""
    fit = glm(g.y, [g.x], families.Poisson(), exposure=g.E)
    return {
        "X2": near(fit.pearson_chi2, 0.1),
        "df": fit.df_resid,
        "verdict": verdict(stats.chi2.sf(fit.pearson_chi2, fit.df_resid)),
    }


@recomputes("logistic-output-r-squared")
def test_logistic_output_r_squared(g):
    fit = glm(g.disputed, [g.delay, g.lawyer], families.Binomial())
    share = g.disputed.mean()
    ceiling = 1 - stats.gmean(stats.bernoulli.pmf(g.disputed, share)) ** 2
    return as_printed(
        {"pseudo": fit.pseudo_rsquared("mcf"), "scaled": fit.pseudo_rsquared("cs") / ceiling}
    )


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
