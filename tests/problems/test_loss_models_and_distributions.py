import numpy as np
from scipy import integrate, optimize, special, stats

from tests.problems.recompute import near, recomputes


def area(f, low=0, high=np.inf):
    return integrate.quad(f, low, high)[0]


def spread_of(payment, density, low=0, high=np.inf):
    first, second = (area(lambda x, k=k: payment(x) ** k * density(x), low, high) for k in (1, 2))
    return np.sqrt(second - first**2)


@recomputes("claim-count-ratios")
def test_claim_count_ratios(g):
    def misfit(guess):
        return np.diff(stats.nbinom.logpmf([0, 1, 2], *guess)) - np.log([g.c1, g.c2])

    bounds = [0.1, 0.01], [20, 0.99]
    count = stats.nbinom(*optimize.least_squares(misfit, [2, 0.5], bounds=bounds, gtol=1e-14).x)
    return {"V": count.var(), "given_some": count.sf(2) / count.sf(0)}


@recomputes("lognormal-large-claim")
def test_lognormal_large_claim(g):
    sigma = optimize.brentq(lambda s: stats.lognorm.mean(s, scale=g.M) - g.m, 0.1, 3)
    claim = stats.lognorm(sigma, scale=g.M)
    return {"spread": claim.std(), "x_p": claim.ppf(g.p)}


@recomputes("inflated-settlement")
def test_inflated_settlement(g):
    """The density is found above 1, and carried below 1 by the power law that it follows."""
    rate = getattr(g, "lambda")
    times = np.array([1.0, 4.0, 9.0]) + np.array([[-1e-4], [1e-4]])
    factors = np.exp(g.delta * times)
    density = np.diff(stats.expon.cdf(times, scale=1 / rate), axis=0) / np.diff(factors, axis=0)
    law = np.polyfit(np.log(factors.mean(axis=0)), np.log(density[0]), 1)
    spread = spread_of(
        lambda t: g.b * np.exp(g.delta * t), lambda t: rate * np.exp(-rate * t), high=30 / g.delta
    )
    return {"density()": lambda s: np.exp(np.polyval(law, np.log(s.y))), "spread": spread}


@recomputes("two-lines-normal", seeds=4)
def test_two_lines_normal(g):
    def matrix(covariance):
        return np.array([[g.sigma_X**2, covariance], [covariance, g.sigma_Y**2]])

    covariance = optimize.brentq(lambda c: matrix(c).sum() - g.sigma_T**2, -200, 200)
    rng = np.random.default_rng(1)
    motor, property_ = rng.multivariate_normal([g.mu_X, g.mu_Y], matrix(covariance), 400_000).T
    return {"C": covariance, "p": near(np.mean(motor > g.k * property_), 0.002)}


@recomputes("two-exponential-mixture")
def test_two_exponential_mixture(g):
    means = np.array([g.theta_1, g.theta_2])

    def density(x):
        return [g.w, 1 - g.w] @ (np.exp(-x / means) / means)

    return {
        "S()": lambda s: area(density, s.x),
        "V": spread_of(lambda x: x, density) ** 2,
        "excess": area(lambda x: (x - g.d) * density(x), g.d) / area(density, g.d),
    }


@recomputes("uncertain-recovery-rate")
def test_uncertain_recovery_rate(g):
    nodes, weights = special.roots_legendre(60)
    rates = g.a + (g.b - g.a) * (nodes + 1) / 2

    def density(x):
        return weights @ (rates * np.exp(-rates * x)) / weights.sum()

    return {
        "S()": lambda s: area(density, s.x),
        "m1": area(lambda x: x * density(x)),
        "V": spread_of(lambda x: x, density) ** 2,
    }


@recomputes("tail-expectation-gap", seeds=4)
def test_tail_expectation_gap(g):
    def beyond(model):
        """The mean of the percentiles above p, spaced so as to tame the far tail."""

        def percentile(s):
            return model.isf((1 - g.p) * s**10) * 10 * s**9

        return integrate.fixed_quad(percentile, 0, 1, n=100)[0]

    pareto = stats.lomax(g.alpha, scale=g.theta)
    return {
        "h()": lambda s: pareto.pdf(s.x) / pareto.sf(s.x),
        "pareto": beyond(pareto),
        "gap": beyond(pareto) - beyond(stats.expon(scale=pareto.mean())),
    }


@recomputes("coverage-after-inflation")
def test_coverage_after_inflation(g):
    """Apply the policy to next year's losses. The key differs by the rounding of the table."""
    loss = stats.lomax(g.shape, scale=g.scale * (1 + g.r))
    within = integrate.fixed_quad(lambda x: (x - g.d) * loss.pdf(x), g.d, g.u, n=30)[0]
    cost = g.c * (within + (g.u - g.d) * loss.sf(g.u))
    per_payment = cost / loss.sf(g.d)
    return {"per_loss": near(cost, 0.12), "per_payment": near(per_payment, per_payment * 0.0006)}


@recomputes("raised-deductible-spread")
def test_raised_deductible_spread(g):
    def expected(payment, start, mean):
        return area(lambda x: payment(x) * np.exp(-x / mean) / mean, start, 50 * mean)

    def eliminated(mean):
        return 1 - expected(lambda x: x - g.d0, g.d0, mean) / mean

    mean = optimize.brentq(lambda m: eliminated(m) - g.LER, 100, 10_000)
    spread = spread_of(lambda x: x - g.d, lambda x: np.exp(-x / mean) / mean, g.d, 50 * mean)
    return {"franchise": expected(lambda x: x, g.d, mean), "spread": spread}


@recomputes("aggregate-safety-loading", seeds=4)
def test_aggregate_safety_loading(g):
    """Negative binomial counts have the stated moments, and both they and gammas add up."""
    rng, p = np.random.default_rng(1), g.m / g.v
    counts = rng.negative_binomial(g.n * g.m * p / (1 - p), p, 200_000)
    totals = rng.gamma(counts * g.alpha, g.theta)
    loading = stats.norm.ppf(g.p, totals.mean(), totals.std()) / totals.mean() - 1
    return {"spread": near(totals.std(), totals.std() * 0.005), "k": near(loading, loading * 0.005)}


@recomputes("stop-loss-small-claims")
def test_stop_loss_small_claims(g):
    """Claims of each size arrive as independent Poisson counts, so list all their combinations."""
    counts = np.indices((25, 25, 25)).reshape(3, -1).T
    means = getattr(g, "lambda") * np.array([g.f1, g.f2, g.f3])
    chance, total = stats.poisson.pmf(counts, means).prod(axis=1), counts @ [1, 2, g.top]
    return {"reach": chance[total >= 3].sum(), "ceded": chance @ np.maximum(total - 3, 0)}
