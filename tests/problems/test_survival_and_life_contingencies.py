from functools import partial

import numpy as np
from scipy import integrate, optimize, stats

from tests.problems.recompute import near, recomputes

YEARS = np.arange(80)


def area(f, low, high):
    return integrate.quad(f, low, high)[0]


def deaths(g, age):
    """The chance of dying in each future year, from the stated force and not from the table."""

    def force(x):
        return g.law_a + g.law_b * g.law_c**x

    hazards = [integrate.fixed_quad(force, age + k, age + k + 1)[0] for k in YEARS]
    return -np.diff(np.exp(-np.cumsum([0, *hazards])))


def as_printed(value):
    """The key comes from a rounded table, so it is near the law's value and not equal to it."""
    return near(value, value * 0.0005)


def paid_until_death(g, due):
    """For death in each year, the present value of 1 at each start of a year that is due."""
    return np.cumsum(due * (1 + g.i) ** -YEARS)


@recomputes("rising-hazard-pump")
def test_rising_hazard_pump(g):
    """Run the population of pumps down at the stated hazard."""

    def working(start, end):
        def decay(t, alive):
            return -(g.a + g.b * t) * alive

        return integrate.solve_ivp(decay, (start, end), [1], rtol=1e-9, atol=1e-12).y[0, -1]

    return {
        "S()": lambda s: working(0, s.t),
        "q": 1 - working(g.s, g.s + g.k),
        "remaining": optimize.brentq(lambda t: working(g.s, g.s + t) - 0.5, 0.1, 8, xtol=1e-8),
    }


@recomputes("limiting-age-lifetime")
def test_limiting_age_lifetime(g):
    def force(alpha, x):
        return stats.beta.pdf(x, 1, alpha, 0, g.omega) / stats.beta.sf(x, 1, alpha, 0, g.omega)

    life = stats.beta(1, optimize.brentq(lambda a: force(a, g.y) - g.mu, 0.1, 5), 0, g.omega)
    p = life.sf(g.z + g.n) / life.sf(g.z)
    dying = area(lambda t: t * life.pdf(g.z + t), 0, g.n) / life.sf(g.z)
    return {"force()": lambda s: force(s.alpha, s.x), "p": p, "lived": dying + g.n * p}


@recomputes(
    "life-table-cohort",
    own=["age=[90, 91, 92, 93] l=[1000, 720.5, 310, 0] x=91 n=0 m=2 N=1"],
    refused={"n=7": "The table must have", "l=[5, 6, 4, 3, 2]": "cannot rise with age"},
)
def test_life_table_cohort(g):
    """Chain the survival rates from row to row, and add up the deaths in the period."""
    alive, q = 1.0, 0.0
    for age, rate in zip(g.age[:-1], g.l[1:] / g.l[:-1], strict=True):
        if age >= g.x:
            q += alive * (1 - rate) * (g.x + g.n <= age < g.x + g.n + g.m)
            alive *= rate
    return {"q": q, "spread": stats.binom.std(int(g.N), q)}


@recomputes("rated-life-expectancy")
def test_rated_life_expectancy(g):
    later = deaths(g, g.x + 2)
    first, second = g.k1 * deaths(g, g.x)[0], g.k2 * deaths(g, g.x + 1)[0]
    patient = np.array([first, (1 - first) * second, *((1 - first) * (1 - second) * later)])
    return {
        "e2": near(YEARS @ later, 0.002),
        "e_patient": near(np.arange(len(patient)) @ patient, 0.003),
    }


@recomputes("couple-second-death")
def test_couple_second_death(g):
    """List every pair of years of death."""
    chance = np.outer(deaths(g, g.x), deaths(g, g.y))
    first, last = np.minimum.outer(YEARS, YEARS), np.maximum.outer(YEARS, YEARS)
    return {
        "one": as_printed(chance[(first < 10) & (last >= 10)].sum()),
        "second": as_printed(chance[(last >= 10) & (last < 15)].sum()),
    }


@recomputes("survivor-pension", seeds=4)
def test_survivor_pension(g):
    lives = np.random.default_rng(1).exponential([1 / g.mu_x, 1 / g.mu_y], (300_000, 2))
    first, last = (-np.expm1(-g.delta * np.sort(lives)) / g.delta).T
    value = np.mean(g.B * first + g.C * (last - first))
    return {
        "either()": lambda s: 1 - stats.expon.cdf(s.t, scale=[1 / g.mu_x, 1 / g.mu_y]).prod(),
        "EPV": near(value, value * 0.003),
    }


@recomputes("stepped-endowment")
def test_stepped_endowment(g):
    benefit = np.select([YEARS < 10, YEARS < 20], [g.b1, g.b2], g.M)
    values = deaths(g, g.x) * benefit * (1 + g.i) ** -np.minimum(YEARS + 1, 20)
    return {"early": as_printed(values[:10].sum()), "EPV": as_printed(values.sum())}


@recomputes("guaranteed-deferred-annuity")
def test_guaranteed_deferred_annuity(g):
    def value(age):
        wait = int(g.start - age)
        paid = paid_until_death(g, wait <= YEARS)
        paid[wait : wait + 10] = paid[wait + 9]
        return deaths(g, age) @ paid

    return {"at_start": as_printed(value(g.start)), "income": as_printed(g.price / value(g.x))}


@recomputes("limited-pay-premium")
def test_limited_pay_premium(g):
    chance, paid = deaths(g, g.x), paid_until_death(g, g.n > YEARS)
    benefit = g.b * (1 + g.i) ** -(YEARS + 1)
    premium = optimize.brentq(lambda p: chance @ (benefit - p * paid), 0, g.b)
    return {"a_term": as_printed(chance @ paid), "P": as_printed(premium)}


@recomputes("premium-with-refund")
def test_premium_with_refund(g):
    chance, covered = deaths(g, g.x), YEARS < 3

    def expected_loss(premium):
        benefit = covered * (g.b + premium * (YEARS + 1)) * (1 + g.i) ** -(YEARS + 1)
        return chance @ (benefit - premium * paid_until_death(g, covered))

    premium = optimize.brentq(expected_loss, 0, g.b)
    return {"fixed": as_printed(expected_loss(0)), "P": as_printed(premium)}


@recomputes("pareto-policy-limit", seeds=4)
def test_pareto_policy_limit(g):
    density = partial(stats.lomax.pdf, c=g.alpha, scale=g.theta)

    def cost(u):
        below = integrate.fixed_quad(lambda x: x * density(x), 0, u, n=60)[0]
        return below + u * stats.lomax.sf(u, g.alpha, scale=g.theta)

    limit = optimize.brentq(lambda u: cost(u) - (1 + g.r) * cost(g.u0), g.u0, 2000)
    return {"limited()": lambda s: cost(s.u), "u_new": limit}
