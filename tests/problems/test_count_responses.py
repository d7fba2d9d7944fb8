import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats
from statsmodels.distributions import zipoisson

from tests.problems.recompute import near, recomputes

COUNTS = np.arange(80)


def moments(probabilities):
    mean = COUNTS @ probabilities
    return mean, (COUNTS - mean) ** 2 @ probabilities


@recomputes("poisson-output-fleet")
def test_poisson_output_fleet(g):
    """The key comes from R's printed digits, so it is near the exact fit and not equal to it."""
    design = np.column_stack([g.use == use for use in ("courier", "sales", "taxi")]).astype(float)
    fit = sm.GLM(g.claims, design, sm.families.Poisson(), exposure=g.years).fit()
    years = np.array([g.n_C, g.n_T]) * g.months / 12
    mean = fit.predict([[1, 0, 0], [0, 0, 1]], exposure=years).sum()
    return {"mu": near(mean, 5e-4), "p": near(stats.poisson.sf(1, mean), 2e-4)}


@recomputes("overdispersed-output")
def test_overdispersed_output(g):
    design = sm.add_constant(np.column_stack([g.beds, g.surgical]))
    fit = sm.GLM(g.claims, design, sm.families.Poisson()).fit(scale="X2")
    return {"phi": near(fit.scale, 0.003), "t": near(fit.tvalues[2], fit.tvalues[2] * 0.002)}


@recomputes("negative-binomial-classes")
def test_negative_binomial_classes(g):
    def visits(shape, mean):
        return stats.nbinom(shape, shape / (shape + mean))

    shape = optimize.brentq(lambda r: visits(r, g.mu_A).var() - g.v_A, 0.1, 20)
    chronic = visits(shape, np.exp(np.log(g.mu_A) + g.b))
    return {"variance": chronic.var(), "tail": chronic.sf(1)}


@recomputes("zero-inflated-moments")
def test_zero_inflated_moments(g):
    def inflated(q, rate):
        return zipoisson.pmf(COUNTS, rate, q)

    found = optimize.least_squares(
        lambda guess: np.subtract(moments(inflated(*guess)), [g.m, g.v]),
        [0.4, 1.5],
        bounds=([0.01, 0.1], [0.99, 10]),
        gtol=1e-13,
    )
    zero = inflated(*found.x)[0]
    return {
        "variance()": lambda s: moments(inflated(s.q, getattr(s, "lambda")))[1],
        "p_0": zero,
        "posterior": found.x[0] / zero,
    }


@recomputes("hurdle-hospital-stays")
def test_hurdle_hospital_stays(g):
    def hurdle(p, rate):
        positive = stats.poisson.pmf(COUNTS[1:], rate)
        return np.array([1 - p, *(p * positive / positive.sum())])

    mean, variance = moments(hurdle(special.expit(g.a0 + g.a1 * g.x), np.exp(g.b0 + g.b1 * g.x)))
    return {
        "mu()": lambda s: moments(hurdle(s.p, getattr(s, "lambda")))[0],
        "mu": mean,
        "variance": variance,
    }
