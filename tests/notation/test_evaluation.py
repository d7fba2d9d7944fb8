import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from scipy.cluster import hierarchy
from statsmodels.tsa.stattools import acf

from srmkit.notation import algebra
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Evaluator, evaluate
from srmkit.notation.functions import FUNCTIONS
from srmkit.notation.parser import parse_formula
from srmkit.solver.chance import Chance

X = np.array([3.0, 1, 4, 1.5, 9, 2.6])


def value(formula):
    return evaluate(parse_formula(formula), {"x": X})


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("0.1 + 0.2 = 0.3", True),
        ("floor(0.29 * 100)", 29),
        ("round(2.675, 2)", 2.68),
        ("1 < x[1] <= 3", True),
        ("sum(x[x > 2.9])", 16),
        ("[[1, 2], [3, 4]]'[1]", [1, 3]),
        ("[k^2 for k in 1:4-1]", [1, 4, 9]),
        ("if(x > 3, 1, x > 2, 2, 3)", [2, 3, 1, 3, 1, 2]),
        ("recur(1, 0.5, [1, 2])", [1.5, 2.75]),
        ("qt(0.975, 17)", stats.t.ppf(0.975, 17)),
        ("qchisq(0.95, 3)", stats.chi2.ppf(0.95, 3)),
        ("pf(2.5, 3, 20)", stats.f.cdf(2.5, 3, 20)),
        ("pnorm(-1.2)", stats.norm.cdf(-1.2)),
        ("acf(x, 2)", acf(X, nlags=2)[1:]),
        ('merges(dist(x), "average")\'[3]', hierarchy.linkage(X[:, None], "average")[:, 2]),
    ],
)
def test_values(formula, expected):
    assert value(formula) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("x + [1]", "cannot combine 6 entries and 1 entries"),
        ("x[0]", "from 1 to 6"),
        ('1 + "a"', "a word"),
        ("inv([[1, 2], [2, 4]])", "invertible"),
        ("1:10^9", "the limit is"),
        ("identity(1500)", "at most"),
        ("sum(sum(sum(a*b*c for a in 1:2000) for b in 1:2000) for c in 1:2000)", "more arithmetic"),
    ],
)
def test_refusals(formula, message):
    with pytest.raises(EvaluationError, match=message):
        value(formula)


@pytest.mark.parametrize(
    ("formula", "law"),
    [
        ("rnorm(2000, 3, 2)", stats.norm(3, 2)),
        ("rexp(2000, 4)", stats.expon(scale=4)),
        ("rgamma(2000, 2, 3)", stats.gamma(2, scale=3)),
        ("rpois(2000, 0.4)", stats.poisson(0.4)),
        ("rpois(2000, 30)", stats.poisson(30)),
        ("rbinom(2000, 7, 0.3)", stats.binom(7, 0.3)),
        ("rbinom(2000, 1, 0.3)", stats.binom(1, 0.3)),
    ],
)
def test_simulated_data_follow_their_law(formula, law):
    sample = Evaluator(Chance(1).bodies()).value(parse_formula(formula), {})
    for point in law.ppf([0.1, 0.5, 0.9]):
        assert np.mean(sample <= point) == pytest.approx(law.cdf(point), abs=0.035)


def test_sympy_is_stopped_at_its_time_limit(monkeypatch):
    monkeypatch.setattr(algebra, "SECONDS_ALLOWED", 0.5)
    job = algebra.request([("y", parse_formula("expand((a + b + c + d + 1)^900)"))], {})
    with pytest.raises(EvaluationError, match="did not finish"):
        algebra.carry_out(job)


def test_every_function_is_documented():
    page = (Path(__file__).parents[2] / "docs/notation.md").read_text(encoding="utf-8")
    assert set(FUNCTIONS) <= set(re.findall(r"`(\w+)[`(]", page))
