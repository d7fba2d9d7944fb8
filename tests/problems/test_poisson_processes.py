from itertools import pairwise

import numpy as np
from scipy import integrate, optimize, stats

from tests.problems.recompute import near, recomputes

RUNS = 200_000


def estimate(sample):
    """A simulated mean, to four standard errors."""
    return near(np.mean(sample), 4 * np.std(sample) / np.sqrt(len(sample)))


@recomputes(
    "two-busy-agents",
    seeds=4,
    own=["theta_1=2.5 theta_2=2.5 elapsed=0"],
    refused={"theta_1=0": "above 0"},
)
def test_two_busy_agents(g):
    rng = np.random.default_rng(1)
    second = rng.exponential(g.theta_2, 2 * RUNS) - g.elapsed
    second = second[second > 0]
    first = rng.exponential(g.theta_1, len(second))
    call = rng.exponential(np.where(first < second, g.theta_1, g.theta_2))
    end = np.minimum(first, second) + call
    return {"last": estimate(end > np.maximum(first, second)), "T": estimate(end)}


@recomputes(
    "overlapping-claim-counts",
    own=["q=0.5 a=0 b=1.5 c=4", "a=3 b=3 c=6"],
    refused={"q=1": "below 1"},
)
def test_overlapping_claim_counts(g):
    """Build the joint distribution of the two counts, at most a month at a time."""
    rate = optimize.brentq(lambda r: stats.poisson.pmf(0, 12 * r) - g.q, 1e-6, 5)
    counts = np.arange(30)
    joint = np.outer(counts == 0, counts == 0).astype(float)
    for start, end in pairwise(np.union1d(np.arange(g.c), [g.a, g.b, g.c])):
        chances = stats.poisson.pmf(range(12), rate * (end - start))
        in_x, in_y = start < g.b, start >= g.a
        joint = sum(p * np.roll(joint, (k * in_x, k * in_y), (0, 1)) for k, p in enumerate(chances))
    cov = np.cov(np.indices(joint.shape).reshape(2, -1), aweights=joint.ravel())
    return {"rho": cov[0, 1] / np.sqrt(cov[0, 0] * cov[1, 1]), "both": joint[2, 2]}


@recomputes(
    "claim-that-triggers-review",
    own=["theta=2.5 k=1 n=2 latest=3 s=3 t=4.5", "k=2 n=12 theta=5"],
    refused={"k=4 n=4": "still be to come"},
)
def test_claim_that_triggers_review(g):
    """Integrate over the gap in progress, given that it has lasted until now."""
    gap, more = stats.expon(g.latest, g.theta), g.n - g.k - 1

    def rest_within(days):
        return stats.gamma.cdf(days, more, scale=g.theta) if more else 1

    in_time, _ = integrate.fixed_quad(lambda x: gap.pdf(x) * rest_within(g.t - x), g.s, g.t, n=40)
    next_claim, _ = integrate.fixed_quad(lambda x: x * gap.pdf(x), g.s, g.s + 40 * g.theta, n=80)
    return {"review": next_claim / gap.sf(g.s) + more * g.theta, "in_time": in_time / gap.sf(g.s)}


@recomputes(
    "referred-claims-race",
    seeds=4,
    own=["motor=2.5 home=4 f_M=1 f_H=0.5 n=1 m=1", "n=6 m=5"],
    refused={"n=0": "at least one referral"},
)
def test_referred_claims_race(g):
    rng = np.random.default_rng(1)

    def referrals(rate, chance, count):
        claims_between = rng.geometric(chance, (int(count), RUNS // 2))
        return rng.gamma(claims_between, 1 / rate).cumsum(axis=0)

    motor, home = referrals(g.motor, g.f_M, g.n), referrals(g.home, g.f_H, g.m)
    return {"p": estimate(motor[0] < home[0]), "race": estimate(motor[-1] < home[-1])}


@recomputes(
    "injury-claims-observed",
    own=["lambda=2.5 p=0.5 t=1.5 k=0", "p=1 k=7"],
    refused={"p=0 k=3": "no injury claims"},
)
def test_injury_claims_observed(g):
    totals = np.arange(300)
    prior = stats.poisson.pmf(totals, getattr(g, "lambda") * g.t)
    return {"total": np.average(totals, weights=prior * stats.binom.pmf(g.k, totals, g.p))}


@recomputes(
    "claim-dates-lost",
    own=["n=2 s=0 t=2.5 T=2.5", "n=10 s=0.25 t=1.5 T=6"],
    refused={"n=1": "a second claim", "s=3 t=13 T=12": "within the period"},
)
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


@recomputes(
    "growing-book-claims",
    own=["a=0 b=1.25 t_1=1 t_2=1.5 n=1", "a=2 b=0 t_1=0.5 t_2=3 n=6"],
    refused={"t_1=3 t_2=2": "before the second"},
)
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


@recomputes(
    "accidents-not-yet-reported",
    seeds=4,
    own=["d=0", "lambda=2.25 theta=0.5 T=1.5 d=0.25"],
    refused={"theta=0": "above 0"},
)
def test_accidents_not_yet_reported(g):
    rng, rate, runs = np.random.default_rng(1), getattr(g, "lambda"), RUNS // 2
    run = np.repeat(np.arange(runs), rng.poisson(rate * g.T, runs))
    reported = rng.uniform(0, g.T, len(run)) + rng.exponential(g.theta, len(run))
    late = np.bincount(run[reported > g.T + g.d], minlength=runs)

    def unreported(s):
        return integrate.fixed_quad(lambda x: rate * stats.expon.sf(s.t, x, g.theta), 0, s.t)[0]

    return {"m()": unreported, "two": estimate(late >= 2)}


@recomputes(
    "compound-poisson-fund",
    own=["d=0", "x=[0.5, 12.25] p=[0.9, 0.1] d=1.5 lambda=30 t=0.5 fund=15"],
    refused={"p=[0.5, 0.2, 0.2, 0.2]": "add to 1", "d=100 fund=50": "must exceed the deductible"},
)
def test_compound_poisson_fund(g):
    """Losses of each size arrive as independent Poisson counts."""
    paid, expected = np.clip(g.x - g.d, 0, None), getattr(g, "lambda") * g.t
    means, variances = stats.poisson.stats(expected * g.p)
    mean, variance = paid @ means, paid**2 @ variances
    if np.all(paid % 1 == 0):
        # A Fourier transform gives the whole distribution of a total of whole amounts.
        totals = np.arange(2**13)
        payment = np.bincount(paid.astype(int), g.p, len(totals))
        chances = np.fft.irfft(np.exp(expected * (np.fft.rfft(payment) - 1)))
        assert np.allclose([mean, variance], [chances @ totals, chances @ (totals - mean) ** 2])
    return {"V": variance, "short": stats.norm.sf(g.fund, mean, np.sqrt(variance))}


@recomputes(
    "driver-with-unknown-rate",
    seeds=4,
    own=["mu=0.5 v=0.125 n=0 t=1.5 s=0.5"],
    refused={"v=0": "above 0"},
)
def test_driver_with_unknown_rate(g):
    rng, drivers = np.random.default_rng(1), stats.gamma(g.mu**2 / g.v, scale=g.v / g.mu)
    assert np.allclose(drivers.stats(), (g.mu, g.v))
    rates = drivers.rvs(2 * RUNS, rng)
    past = rng.poisson(rates * g.t)
    future = rng.poisson(rates[past == g.n] * g.s)
    return {"V": estimate((past - past.mean()) ** 2), "p_0": estimate(future == 0)}
