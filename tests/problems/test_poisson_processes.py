import numpy as np
from scipy import integrate, optimize, stats

from tests.problems.recompute import near, recomputes

RUNS = 200_000


def estimate(sample):
    """A simulated mean, to four standard errors."""
    return near(np.mean(sample), 4 * np.std(sample) / np.sqrt(len(sample)))


@recomputes("two-busy-agents", seeds=4)
def test_two_busy_agents(g):
    rng = np.random.default_rng(1)
    second = rng.exponential(g.theta_2, 2 * RUNS) - g.elapsed
    second = second[second > 0]
    first = rng.exponential(g.theta_1, len(second))
    call = rng.exponential(np.where(first < second, g.theta_1, g.theta_2))
    end = np.minimum(first, second) + call
    return {"last": estimate(end > np.maximum(first, second)), "T": estimate(end)}


@recomputes("overlapping-claim-counts")
def test_overlapping_claim_counts(g):
    """Build the joint distribution of the two counts a month at a time."""
    rate = optimize.brentq(lambda r: stats.poisson.pmf(0, 12 * r) - g.q, 1e-6, 5)
    counts = np.arange(30)
    joint = np.outer(counts == 0, counts == 0).astype(float)
    chances = stats.poisson.pmf(range(12), rate)
    for month in range(int(g.c)):
        in_x, in_y = month < g.b, month >= g.a
        joint = sum(p * np.roll(joint, (k * in_x, k * in_y), (0, 1)) for k, p in enumerate(chances))
    cov = np.cov(np.indices(joint.shape).reshape(2, -1), aweights=joint.ravel())
    return {"rho": cov[0, 1] / np.sqrt(cov[0, 0] * cov[1, 1]), "both": joint[2, 2]}


@recomputes("claim-that-triggers-review")
def test_claim_that_triggers_review(g):
    """Integrate over the gap in progress, given that it has lasted until now."""
    gap = stats.expon(g.latest, g.theta)
    rest = stats.gamma(g.n - g.k - 1, scale=g.theta)
    in_time, _ = integrate.fixed_quad(lambda x: gap.pdf(x) * rest.cdf(g.t - x), g.s, g.t, n=40)
    next_claim, _ = integrate.fixed_quad(lambda x: x * gap.pdf(x), g.s, 40 * g.theta, n=80)
    return {"review": next_claim / gap.sf(g.s) + rest.mean(), "in_time": in_time / gap.sf(g.s)}


@recomputes("referred-claims-race", seeds=4)
def test_referred_claims_race(g):
    rng = np.random.default_rng(1)

    def referrals(rate, chance, count):
        claims_between = rng.geometric(chance, (int(count), RUNS // 2))
        return rng.gamma(claims_between, 1 / rate).cumsum(axis=0)

    motor, home = referrals(g.motor, g.f_M, g.n), referrals(g.home, g.f_H, g.m)
    return {"p": estimate(motor[0] < home[0]), "race": estimate(motor[-1] < home[-1])}


@recomputes("injury-claims-observed")
def test_injury_claims_observed(g):
    totals = np.arange(300)
    prior = stats.poisson.pmf(totals, getattr(g, "lambda") * g.t)
    return {"total": np.average(totals, weights=prior * stats.binom.pmf(g.k, totals, g.p))}


@recomputes("claim-dates-lost")
def test_claim_dates_lost(g):
    """Bayes' rule: the second claim comes at time x, and the remaining claims come after it."""
    rate = getattr(g, "lambda")

    def density(x):
        joint = stats.gamma.pdf(x, 2, scale=1 / rate) * stats.poisson.pmf(g.n - 2, rate * (g.T - x))
        return joint / stats.poisson.pmf(g.n, rate * g.T)

    return {
        "mean_time": integrate.fixed_quad(lambda x: x * density(x), 0, g.T, n=20)[0],
        "between": integrate.fixed_quad(density, g.s, g.t, n=20)[0],
    }


@recomputes("growing-book-claims")
def test_growing_book_claims(g):
    """Solve the forward equations of the counting process."""
    counts = np.arange(30)

    def advance(chances, start, end):
        def flow(t, p):
            return (g.a + g.b * t) * (np.append(0, p[:-1]) - p)

        return integrate.solve_ivp(flow, (start, end), chances, rtol=1e-9, atol=1e-12).y[:, -1]

    launch = (counts == 0).astype(float)
    one_claim = advance(launch, 0, g.t_1) * (counts == 1)
    return {
        "m()": lambda s: counts @ advance(launch, 0, s.t),
        "both": advance(one_claim, g.t_1, g.t_2)[int(g.n)],
    }


@recomputes("accidents-not-yet-reported", seeds=4)
def test_accidents_not_yet_reported(g):
    rng, rate, runs = np.random.default_rng(1), getattr(g, "lambda"), RUNS // 2
    run = np.repeat(np.arange(runs), rng.poisson(rate * g.T, runs))
    reported = rng.uniform(0, g.T, len(run)) + rng.exponential(g.theta, len(run))
    late = np.bincount(run[reported > g.T + g.d], minlength=runs)

    def unreported(s):
        return integrate.fixed_quad(lambda x: rate * stats.expon.sf(s.t, x, g.theta), 0, s.t)[0]

    return {"m()": unreported, "two": estimate(late >= 2)}


@recomputes("compound-poisson-fund")
def test_compound_poisson_fund(g):
    """Find the whole distribution of the total by Fourier transform, and take its moments."""
    totals = np.arange(2**13)
    payment = np.bincount(np.clip(g.x - g.d, 0, None).astype(int), g.p, len(totals))
    chances = np.fft.irfft(np.exp(getattr(g, "lambda") * g.t * (np.fft.rfft(payment) - 1)))
    mean = chances @ totals
    variance = chances @ (totals - mean) ** 2
    return {"V": variance, "short": stats.norm.sf(g.fund, mean, np.sqrt(variance))}


@recomputes("driver-with-unknown-rate", seeds=4)
def test_driver_with_unknown_rate(g):
    rng, drivers = np.random.default_rng(1), stats.gamma(g.shape, scale=g.scale)
    assert np.allclose(drivers.stats(), (g.mu, g.v))
    rates = drivers.rvs(2 * RUNS, rng)
    past = rng.poisson(rates * g.t)
    future = rng.poisson(rates[past == g.n] * g.s)
    return {"V": estimate((past - past.mean()) ** 2), "p_0": estimate(future == 0)}
