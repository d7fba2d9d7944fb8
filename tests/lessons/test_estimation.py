import numpy as np
from pytest import approx
from scipy import stats

from tests.lessons.outside import printed

CLAIMS = np.array([3.4, 10.4, 1.3, 5.2, 15.8, 2.6, 7.9])
COUNTS = np.array([0, 2, 1, 4, 1])


def test_sample_variance():
    expected = approx(np.var(CLAIMS, ddof=1))
    assert printed("samples", "variance", x=CLAIMS) == expected
    assert printed("samples", "shortcut", x=CLAIMS) == expected


def test_extremes_of_a_sample():
    n, below = 6, 0.7
    values_below = stats.binom(n, below)
    assert printed("sorted-samples", "largest", F=below, n=n) == approx(values_below.pmf(n))
    assert printed("sorted-samples", "smallest", F=below, n=n) == approx(values_below.pmf(0))


def test_order_statistics():
    n, k, y, claim = 7, 3, 2.5, stats.expon(scale=4)
    level = stats.beta(k, n + 1 - k)
    density = printed("sorted-samples", "ranked", n=n, k=k, F=claim.cdf(y), f=claim.pdf(y))
    assert density == approx(level.pdf(claim.cdf(y)) * claim.pdf(y))
    simulated = np.sort(np.random.default_rng(1).uniform(size=(20_000, n)))[:, k - 1]
    assert printed("sorted-samples", "level", n=n, k=k) == approx(simulated.mean(), rel=0.01)


def test_matching_moments():
    moment = printed("fitting-by-matching", "moment", x=CLAIMS, k=3)
    assert moment == approx(stats.moment(CLAIMS, 3, center=0))
    claim = stats.gamma(2.5, scale=3)
    shape = printed("fitting-by-matching", "gamma_shape", m_1=claim.moment(1), m_2=claim.moment(2))
    assert shape == approx(2.5)


def test_maximum_likelihood():
    loglik = printed("maximum-likelihood", "loglik", densities=stats.expon.pdf(CLAIMS, scale=4))
    assert loglik == approx(-stats.expon.nnlf((0, 4), CLAIMS))
    assert printed("maximum-likelihood", "normal", x=CLAIMS) == approx(
        stats.norm.fit(CLAIMS)[1] ** 2
    )


def test_censored_and_truncated_likelihood():
    deductible, limits = 1, [20, 25]
    loss = stats.lomax(3, scale=10)
    reported = stats.lomax(3, loc=deductible, scale=10 + deductible)
    loglik = printed(
        "incomplete-data",
        "general",
        exact=loss.pdf(CLAIMS),
        censored=loss.sf(limits),
        truncated=loss.sf([deductible] * (len(CLAIMS) + len(limits))),
    )
    assert loglik == approx(reported.logpdf(CLAIMS).sum() + reported.logsf(limits).sum())


def test_grouped_likelihood_is_multinomial_less_a_constant():
    counts, gaps = [6, 3, 4], []
    for mean in (4, 9):
        edges = stats.expon.cdf([0, 5, 10, np.inf], scale=mean)
        ours = printed(
            "incomplete-data", "grouped", counts=counts, upper=edges[1:], lower=edges[:-1]
        )
        gaps.append(ours - stats.multinomial.logpmf(counts, sum(counts), np.diff(edges)))
    assert gaps[0] == approx(gaps[1])


def test_information_is_the_variance_of_the_score():
    step = 1e-3
    claims = stats.gamma.ppf((np.arange(2000) + 0.5) / 2000, 3, scale=2)
    low, middle, high = (stats.gamma.logpdf(claims, 3, scale=2 + h) for h in (-step, 0, step))
    curvatures = (low - 2 * middle + high) / step**2
    information = printed("fisher-information", "information", curvatures=curvatures)
    assert information == approx(np.var((high - low) / (2 * step)), rel=0.01)


def test_the_bound_for_a_function_is_met_by_the_mean_of_exponentials():
    n, rate, step = 8, 0.25, 1e-5
    claims = stats.expon.ppf((np.arange(20_000) + 0.5) / 20_000, scale=1 / rate)
    low, high = (stats.expon(scale=1 / (rate + h)) for h in (-step, step))
    information = np.var((high.logpdf(claims) - low.logpdf(claims)) / (2 * step))
    slope = (high.mean() - low.mean()) / (2 * step)
    bound = printed(
        "fisher-information", "function_bound", slope=slope, information=information, n=n
    )
    assert bound == approx(stats.gamma.var(n, scale=1 / (n * rate)), rel=0.01)


def test_variance_with_two_parameters():
    expected = np.linalg.inv(30 * np.array([[0.6, 0.25], [0.25, 0.4]]))[0, 0]
    variance = printed("fisher-information", "two_parameters", I_11=0.6, I_12=0.25, I_22=0.4, n=30)
    assert variance == approx(expected)


def test_mean_of_the_sufficient_statistic():
    """A gamma with known shape has p = -1/scale and q = -shape ln(scale)."""
    n, shape, scale = 5, 3, 2.5
    slopes = {"p_slope": 1 / scale**2, "q_slope": -shape / scale}
    mean = printed("sufficient-statistics", "total_mean", n=n, **slopes)
    assert mean == approx(stats.gamma.mean(n * shape, scale=scale))


def test_the_poisson_factorises_and_is_in_the_exponential_class():
    chances = stats.poisson.pmf(COUNTS, 1.7)
    assert printed("sufficient-statistics", "factors", x=COUNTS, theta=1.7) == approx(
        chances.prod()
    )
    assert printed("sufficient-statistics", "family", x=COUNTS, theta=1.7) == approx(chances)


def test_the_scaled_maximum_is_unbiased():
    largest = np.random.default_rng(1).uniform(0, 40, size=(20_000, 5)).max(axis=1)
    estimate = printed("sufficient-statistics", "uniform", n=5, Y_n=largest.mean())
    assert estimate == approx(40, rel=0.005)


def test_variance_of_the_sufficient_statistic():
    n, shape, scale = 5, 3, 2.5
    slopes = {"p_slope": 1 / scale**2, "q_slope": -shape / scale}
    bends = {"p_bend": -2 / scale**3, "q_bend": shape / scale**2}
    variance = printed("sufficient-statistics", "total_variance", n=n, **slopes, **bends)
    assert variance == approx(stats.gamma.var(n * shape, scale=scale))


def test_the_estimate_of_a_function_of_the_upper_end_is_unbiased():
    n, end = 5, 40
    largest = stats.beta(n, 1, scale=end).ppf((np.arange(2000) + 0.5) / 2000)
    log = {"value": np.log(largest), "slope": 1 / largest}
    estimates = printed("sufficient-statistics", "uniform_function", n=n, Y_n=largest, **log)
    assert estimates.mean() == approx(np.log(end), rel=1e-4)
