import math
from itertools import product

import numpy as np
import pytest
from scipy import special, stats

from srmkit import distributions
from srmkit.notation.errors import EvaluationError, TooMuchWorkError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.parser import parse_formula

DEGREES = (0.3, 1, 2, 3, 4.5, 7, 17, 29, 31, 120, 1001, 54321, 1e6)
AREAS = (1e-30, 1e-12, 1e-5, 0.001, 0.025, 0.2, 0.49, 0.51, 0.8, 0.95, 0.999, 1 - 1e-9)
FAR_AREAS = (1e-250, 1e-100)
LAWS = [
    *(("t", stats.t, (df,)) for df in (*DEGREES, 1e9)),
    *(("chisq", stats.chi2, (df,)) for df in DEGREES),
    *(("f", stats.f, pair) for pair in product((1, 2, 4.5, 29, 1001, 1e6), repeat=2)),
]


def near(expected, rel):
    return pytest.approx(expected, rel=rel, abs=0, nan_ok=True)


def value_of(formula):
    return evaluate(parse_formula(formula), {})


@pytest.mark.parametrize(("name", "law", "degrees"), LAWS)
def test_areas_and_quantiles_are_scipys_far_into_the_tails(name, law, degrees):
    area, quantile = (getattr(distributions, kind + name) for kind in "pq")
    rel = 1e-12 if max(degrees) < 200 else 1e-9
    for p in AREAS + (FAR_AREAS if min(degrees) > 2 else ()):
        x = quantile(p, *degrees)
        assert area(x, *degrees) == near(p, rel)
        # scipy too keeps its figures only in the smaller tail.
        if p < 0.5:
            assert law.cdf(x, *degrees) == near(p, rel)
        else:
            assert law.sf(x, *degrees) == near(1 - p, rel)


def test_many_normal_areas_are_scipys():
    z = np.append(np.random.default_rng(1).uniform(-9, 9, 20_000), [np.nan, np.inf, 50])
    np.testing.assert_allclose(distributions.pnorm_of_many(z), special.ndtr(z), rtol=1e-13)


@pytest.mark.parametrize("mean", [1e-4, 0.4, 3, 22.5, 800, 999_999])
def test_poisson_quantiles_are_scipys(mean):
    areas = [1e-12, *np.random.default_rng(1).random(100), 1 - 1e-9]
    assert [distributions.qpois(p, mean) for p in areas] == list(stats.poisson.ppf(areas, mean))


@pytest.mark.parametrize("trials", [0, 2, 13, 400, 1e6])
@pytest.mark.parametrize("chance", [0, 0.001, 0.3, 0.97, 1])
def test_binomial_quantiles_are_scipys(trials, chance):
    areas = [1e-12, *np.random.default_rng(1).random(50), 1 - 1e-9]
    found = [distributions.qbinom(p, trials, chance) for p in areas]
    assert found == list(stats.binom.ppf(areas, trials, chance))


@pytest.mark.parametrize("shape", [0.05, 0.5, 1, 12, 5000])
def test_gamma_quantiles_are_scipys(shape):
    for p in AREAS[1:]:
        assert distributions.qgamma(p, shape) == near(special.gammaincinv(shape, p), 1e-11)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("pt(0, 5)", 0.5),
        ("qt(0.5, 5)", 0),
        ("pt(-inf, 5)", 0),
        ("pt(inf, 5)", 1),
        ("qt(0, 5)", -math.inf),
        ("qt(1, 5)", math.inf),
        ("qt(0.975, inf)", stats.norm.ppf(0.975)),
        ("qf(0.95, 3, inf)", stats.chi2.ppf(0.95, 3) / 3),
        ("pchisq(-1, 3)", 0),
        ("pchisq(1e300, 3)", 1),
        ("qchisq(0, 3)", 0),
        ("qchisq(1, 3)", math.inf),
        *((formula, math.nan) for formula in ("qt(1.1, 5)", "qf(-0.1, 2, 3)", "pt(1, 0)")),
        *((formula, math.nan) for formula in ("pt(0/0, 5)", "qt(0/0, 5)", "pchisq(1, 0/0)")),
    ],
)
def test_the_edges(formula, expected):
    assert value_of(formula) == near(expected, 1e-13)


@pytest.mark.parametrize("n", [-2.5, -3, 0.5, 7, 40.25, 300.5, 2000, 1e9])
@pytest.mark.parametrize("k", [-1, 0, 0.5, 3, 19, 1000])
def test_binomial_coefficients_are_scipys(n, k):
    assert value_of(f"binomial({n}, {k})") == near(special.binom(n, k), 1e-9)


def test_endless_work_is_refused():
    with pytest.raises(EvaluationError, match="run up to"):
        value_of("pchisq(1e18, 1e18)")
    with pytest.raises(TooMuchWorkError):
        value_of("sum(sum(qt(0.9, rep(5, 2000))) for i in 1:2000)")


def test_quantiles_are_found_for_any_degrees_of_freedom():
    chance = np.random.default_rng(1)
    for df1, df2 in (10 ** chance.uniform(-0.5, 8, (500, 2))).tolist():
        p = 10 ** chance.uniform(-20, 0)
        assert special.fdtr(df1, df2, distributions.qf(p, df1, df2)) == near(p, 1e-7)
