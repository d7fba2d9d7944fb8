"""Distribution functions and quantiles, under R's names and by lower tail.

scipy does not run in a browser, and mpmath's series fail at the degrees of freedom of a large fit.
So every law here but the normal is a case of one incomplete beta function. It takes the odds
x / (1 - x), which keep their figures in both tails. A parameter out of range raises ValueError.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from srmkit.errors import SrmkitError

# The work grows with the smaller of a beta law's two shapes.
MAX_SHAPE = 1e8
# A shape this large is infinite to a float's figures. It turns the beta law into the gamma.
_ENDLESS = 1e24
_NORMAL_GRID = 512
_NORMAL_REACH = 9


class TooLargeError(SrmkitError):
    """A parameter past `MAX_SHAPE`."""


def pnorm(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def qnorm(p: float) -> float:
    from statistics import NormalDist

    return NormalDist().inv_cdf(p)


def pnorm_of_many(z: NDArray[np.float64]) -> NDArray[np.float64]:
    """`pnorm` at numpy's speed, and level beyond nine standard deviations.

    It is the tabled area at the nearest grid point, plus the sliver from there to z.
    """
    z = np.clip(z, -_NORMAL_REACH, _NORMAL_REACH)
    nearest = np.rint(np.nan_to_num(z) * _NORMAL_GRID)
    width = z - nearest / _NORMAL_GRID
    square = (z - width / 2) ** 2
    sliver = np.exp(-square / 2) * width * (1 + (square - 1) * width**2 / 24)
    tabled = _normal_table()[nearest.astype(np.intp) + _NORMAL_REACH * _NORMAL_GRID]
    return np.asarray(tabled + sliver / math.sqrt(2 * math.pi))


@cache
def _normal_table() -> NDArray[np.float64]:
    last = _NORMAL_REACH * _NORMAL_GRID
    return np.array([pnorm(point / _NORMAL_GRID) for point in range(-last, last + 1)])


def pt(t: float, df: float) -> float:
    tail = pf(_reciprocal(t * t), df, 1) / 2
    return tail if t < 0 else 1 - tail


def qt(p: float, df: float) -> float:
    return math.copysign(math.sqrt(_reciprocal(qf(2 * min(p, 1 - p), df, 1))), p - 0.5)


def pf(x: float, df1: float, df2: float) -> float:
    a, b = _shapes(df1 / 2, df2 / 2)
    return _beta_area(a, b, x * (a / b))


def qf(p: float, df1: float, df2: float) -> float:
    a, b = _shapes(df1 / 2, df2 / 2)
    return _beta_odds(a, b, p) * (b / a)


def pchisq(x: float, df: float) -> float:
    a, b = _shapes(df / 2, math.inf)
    return _beta_area(a, b, x / 2 / b)


def qchisq(p: float, df: float) -> float:
    return 2 * qgamma(p, df / 2)


def qgamma(p: float, shape: float) -> float:
    return shape * qf(p, 2 * shape, math.inf)


def qpois(p: float, mean: float) -> float:
    def area_to(k: int) -> float:
        return _beta_area(_ENDLESS, k + 1, _reciprocal(mean / _ENDLESS))

    return _first_count(p, area_to, mean, mean)


def qbinom(p: float, trials: float, probability: float) -> float:
    if not (0 <= probability <= 1 and trials >= 0):
        raise ValueError

    def area_to(k: int) -> float:
        if k >= trials:
            return 1
        return _beta_area(*_shapes(trials - k, k + 1), (1 - probability) * _reciprocal(probability))

    mean = trials * probability
    return _first_count(p, area_to, mean, mean * (1 - probability))


def _first_count(p: float, area_to: Callable[[int], float], mean: float, variance: float) -> int:
    """The least count with area `p` at or below it, found by stepping from a normal guess."""
    k = guess = max(round(mean + qnorm(p) * math.sqrt(variance)), 0)
    while area_to(k) < p:
        k += 1
    while 0 < k <= guess and area_to(k - 1) >= p:
        k -= 1
    return k


def _reciprocal(x: float) -> float:
    return 1 / x if x else math.inf


def _shapes(a: float, b: float) -> tuple[float, float]:
    if not (a > 0 and b > 0):
        raise ValueError
    if min(a, b) > MAX_SHAPE:
        raise TooLargeError(f"a distribution's parameters run up to {MAX_SHAPE:,.0f}")
    return min(a, _ENDLESS), min(b, _ENDLESS)


def _beta_area(a: float, b: float, odds: float) -> float:
    if not 0 < odds < math.inf:
        return odds if math.isnan(odds) else float(odds > 0)
    return math.exp(_log_beta_area(a, b, odds)[0])


@lru_cache(maxsize=1024)
def _beta_odds(a: float, b: float, p: float) -> float:
    """The odds with area `p` below, by Halley's method on log area against log odds.

    That curve is concave, so the method needs no bracket.
    """
    if p > 0.5:
        return _reciprocal(_beta_odds(b, a, 1 - p))
    if p == 0 or math.isnan(p):
        return p
    odds = a / b * math.exp(math.asinh(qnorm(p) * math.sqrt(1 / a + 1 / b)))
    for _ in range(200):
        log_area, slope = _log_beta_area(a, b, odds)
        miss = log_area - math.log(p)
        bend = (slope - (a - b * odds) / (1 + odds)) / slope
        odds *= math.exp(-miss / slope / max(1 + miss * bend / 2, 0.5))
        if abs(miss) < 1e-6 or not 1e-307 < odds < math.inf:
            return odds
    raise ValueError


def _log_beta_area(a: float, b: float, odds: float) -> tuple[float, float]:
    """The log of the area below `odds`, and its slope against log odds."""
    x, y = odds / (1 + odds), 1 / (1 + odds)
    # log(x^a y^b / B(a, b)), measured from its peak so that huge terms need not cancel.
    below_peak = a * y - b * x
    log_density = (
        _log_peak(a, b)
        + a * (math.log1p(-below_peak / a) if below_peak < a / 2 else math.log(x * (1 + b / a)))
        + b * (math.log1p(below_peak / b) if below_peak > -b / 2 else math.log(y * (1 + a / b)))
    )
    if (b + 0.5) * x < (a + 0.5) * y:
        slope = _density_over_area(a, b, x, y)
        return log_density - math.log(slope), slope
    density = math.exp(log_density)
    above = density / _density_over_area(b, a, y, x)
    return math.log1p(-above), density / (1 - above)


def _density_over_area(a: float, b: float, x: float, y: float) -> float:
    """DiDonato and Morris's continued fraction, by Lentz's method. It is quick below the peak."""
    lead = a * y - b * x + 1
    value = upper = a * lead / (a + 1)
    lower = 0.0
    for m in count(1):
        share = m * (b - m) * x / (a + (2 * m - 1))
        top = share * (a + (m - 1)) * (a + b + (m - 1)) * x / (a + (2 * m - 1))
        bottom = m + share + (a + m) * (lead + m * (1 + y)) / (a + (2 * m + 1))
        lower = 1 / (bottom + top * lower)
        upper = bottom + top / upper
        value *= upper * lower
        if not abs(upper * lower - 1) > 5e-16:
            break
    return value


@lru_cache(maxsize=1024)
def _log_peak(a: float, b: float) -> float:
    corrections = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
    return math.log(a * b / (a + b) / (2 * math.pi)) / 2 + corrections


def _stirling_error(z: float) -> float:
    """How far log gamma(z) is above Stirling's formula."""
    if z < 15:
        return math.lgamma(z) - (z - 0.5) * math.log(z) + z - math.log(2 * math.pi) / 2
    w = 1 / z**2
    return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z
