import math

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st

from srmkit.notation.equality import are_equal, is_ever_real, wide_value
from srmkit.notation.evaluate import evaluate
from srmkit.notation.functions import FUNCTIONS
from srmkit.notation.intervals import BITS, Interval
from srmkit.notation.parser import parse_formula

PRECISE = [name for name, function in FUNCTIONS.items() if function.precise]


def equal(one, other, domain="positive"):
    return are_equal(parse_formula(one), parse_formula(other), {"x": domain})


@pytest.mark.parametrize(
    ("one", "other", "domain"),
    [
        ("(x + 1e60) - 1e60", "x", "real"),
        ("(0.1 + 0.2) * x", "0.3 * x", "real"),
        ("ln(exp(x))", "x", "real"),
        ("1 - 1/(1 + exp(x))", "(1 + tanh(x/2))/2", "real"),
        ("cosh(x)^2 - sinh(x)^2", "sin(x)^2 + cos(x)^2", "real"),
        ("tan(atan(x))", "x", "real"),
        ("pnorm(x) + pnorm(-x)", "1", "real"),
        ("gamma(x + 1)", "x * gamma(x)", "real"),
        ("binomial(x, 2)", "x * (x - 1)/2", "count"),
        ("(-1)^(x + 2)", "(-1)^x", "integer"),
        ("max(x, 0) - min(x, 0)", "sign(x) * x", "real"),
        ("floor(0.1 * x * 10)", "floor(x)", "positive"),
        ("ceil(x)", "-floor(-x)", "real"),
        ("log10(x) * ln(10)", "log2(x) * ln(2)", "positive"),
        ("exp(-exp(x))^2", "exp(-2 * exp(x))", "positive"),
        ("x^0.1 * x^0.9", "sqrt(x)^2", "positive"),
        ("0^x", "0 * x", "positive"),
    ],
)
def test_rounding_never_condemns_a_right_answer(one, other, domain):
    assert equal(one, other, domain)
    assert equal(other, one, domain)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x + 1e-150", "x"),
        ("exp(-900 - x)", "exp(-901 - x)"),
        ("(x + 10^400) - 10^400", "2 * x"),
        ("sin(1e300 * x)", "0 * x"),
        ("min(x, 5000)", "x"),
        ("x/(x - x)", "x"),
        ("sqrt(-x)", "sqrt(-x)"),
        ("x^x^x^x^x^x", "x"),
        ("gamma(gamma(gamma(x + 9)))", "x"),
        ("pnorm(exp(exp(x + 9)))", "x"),
    ],
)
def test_rounding_never_passes_a_wrong_answer(one, other):
    assert not equal(one, other)
    assert not equal(other, one)


@pytest.mark.parametrize("name", PRECISE)
def test_a_function_of_intervals_is_the_same_as_of_floats(name):
    tree = parse_formula(f"{name}(x, 2)" if FUNCTIONS[name].most > 1 else f"{name}(x)")
    for x in (-3.25, -0.5, 0.25, 1.0, 1.4616321, 7.0, 12.5):
        expected = evaluate(tree, {"x": x})
        assert wide_value(tree, {"x": x}) == pytest.approx(expected, rel=1e-12, nan_ok=True)


@given(st.decimals(-60, 60, places=6))
def test_an_interval_holds_the_true_value(number):
    finer = mpmath.MPContext()
    finer.prec = 2 * BITS
    x = Interval.of_decimal(f"{number:f}")
    exact = finer.mpf(f"{number:f}")
    cases = [(x.exp(), finer.exp), (x.sin(), finer.sin), (x.pnorm(), finer.ncdf)]
    cases += [(x.tanh(), finer.tanh), (x.reciprocal_gamma(), finer.rgamma)]
    cases += [(x.log(), finer.log), (x**x, lambda x: x**x)] if number > 0 else []
    for interval, function in cases:
        low, high = map(finer.make_mpf, interval.ends)
        assert low <= function(exact) <= high


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("factorial(200)/factorial(198)", 39800),
        ("exp(800) * exp(-800) - 1", 0),
        ("binomial(3, 5)", 0),
        ("exp(-9^9^9)", 0),
        ("9^9^9^9", math.inf),
        ("10^999999999", math.inf),
        ("1/0", math.nan),
        ("ln(0)", math.nan),
        ("gamma(-2)", math.nan),
        ("(-8)^(1/3)", math.nan),
    ],
)
def test_a_value_whose_parts_leave_the_range_of_a_float(formula, expected):
    value = wide_value(parse_formula(formula), {})
    assert value == pytest.approx(expected, abs=0, rel=1e-15, nan_ok=True)


def test_a_formula_may_be_real_for_only_some_values():
    assert is_ever_real(parse_formula("ln(x - 5)"), {})
    assert not is_ever_real(parse_formula("ln(x - 5)"), {"x": "probability"})
