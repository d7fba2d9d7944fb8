"""Numbers as intervals that are sure to hold the true value.

Only mpmath's lowest layer is used, where precision is an argument and not a setting. A result that
may not be real raises ArithmeticError, and one too large to bound raises OverflowError.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from threading import Lock
from typing import Any

from mpmath import libmp
from mpmath.libmp import libmpi

BITS = 640
# mpmath's functions are good to a few units in the last place, so they get this many bits more.
_GUARD_BITS = 32
# The time that a function takes grows with the size of its argument.
_LARGEST = 2**200
# mpmath fills its tables of constants and coefficients with no lock of its own.
_MPMATH = Lock()

Bound = Any  # One of mpmath's raw floats.
Ends = tuple[Bound, Bound]


def _outward_rounded(operation: Callable[..., Ends]) -> Callable[..., Interval]:
    def apply(left: Interval, right: Interval | int) -> Interval:
        other = right if isinstance(right, Interval) else Interval.of(right)
        return Interval(*operation(left.ends, other.ends, BITS))

    return apply


class Interval:
    __slots__ = ("ends",)

    def __init__(self, low: Bound, high: Bound) -> None:
        self.ends = low, high

    @staticmethod
    def of(number: float) -> Interval:
        if isinstance(number, float) and not math.isfinite(number):
            raise ArithmeticError if math.isnan(number) else OverflowError
        bound = libmp.from_int(number) if isinstance(number, int) else libmp.from_float(number)
        return Interval(bound, bound)

    @staticmethod
    @lru_cache(maxsize=1024)
    def of_decimal(text: str) -> Interval:
        mantissa, _, exponent = text.lower().partition("e")
        whole, _, fraction = mantissa.partition(".")
        digits, power = Interval.of(int(whole + fraction)), int(exponent or 0) - len(fraction)
        scale = _TEN ** Interval.of(abs(power))
        return digits / scale if power < 0 else digits * scale

    def __float__(self) -> float:
        """The middle, which is infinite past the range of a float."""
        if self.may_be_zero() and self.is_narrow_beside(ONE, BITS // 2):
            return 0.0
        return float(libmp.to_float(libmpi.mpi_mid(self.ends, 53)))

    def is_above(self, number: int) -> bool:
        return bool(libmp.mpf_gt(self.ends[0], libmp.from_int(number)))

    def may_be_zero(self) -> bool:
        return bool(libmp.mpf_sign(self.ends[0]) <= 0 <= libmp.mpf_sign(self.ends[1]))

    def is_narrow_beside(self, other: Interval, bits: int) -> bool:
        width = libmpi.mpi_delta(self.ends, 53)
        return bool(libmp.mpf_le(libmp.mpf_shift(width, bits), abs(other).ends[1]))

    def _is_whole(self) -> bool:
        return bool(self.ends[0] == self.ends[1] == libmp.mpf_floor(self.ends[0]))

    def _is_huge(self) -> bool:
        return bool(libmp.mpf_gt(abs(self).ends[1], _HUGE.ends[0]))

    __add__ = _outward_rounded(libmpi.mpi_add)
    __sub__ = _outward_rounded(libmpi.mpi_sub)
    __mul__ = _outward_rounded(libmpi.mpi_mul)
    _divided = _outward_rounded(libmpi.mpi_div)

    def __truediv__(self, other: Interval | int) -> Interval:
        if isinstance(other, Interval) and other.may_be_zero():
            raise ZeroDivisionError
        return self._divided(other)

    def __neg__(self) -> Interval:
        return Interval(*libmpi.mpi_neg(self.ends))

    def __abs__(self) -> Interval:
        return Interval(*libmpi.mpi_abs(self.ends))

    def __pow__(self, power: Interval) -> Interval:
        if power._is_whole() and not power._is_huge():
            times = int(libmp.to_int(power.ends[0]))
            product = Interval(*libmpi.mpi_pow_int(self.ends, abs(times), BITS))
            return ONE / product if times < 0 else product
        if self.ends == ZERO.ends and power.is_above(0):
            return ZERO
        return self.sqrt() if power.ends == _HALF.ends else (power * self.log()).exp()

    def sqrt(self) -> Interval:
        if libmp.mpf_sign(self.ends[0]) < 0:
            raise ArithmeticError
        return Interval(*libmpi.mpi_sqrt(self.ends, BITS))

    def exp(self) -> Interval:
        if self._is_huge():
            if not (-self).is_above(0):
                raise OverflowError
            highest = Interval(self.ends[1], self.ends[1]).max(-_HUGE)
            return Interval(libmp.fzero, highest.exp().ends[1])
        return ONE if self.ends == ZERO.ends else _bounded(libmpi.mpi_exp, self.ends)

    def log(self, base: int = 0) -> Interval:
        if not self.is_above(0):
            raise ArithmeticError
        natural = _bounded(libmpi.mpi_log, self.ends)
        return natural / Interval.of(base).log() if base else natural

    def sin(self) -> Interval:
        return self._periodic(libmpi.mpi_sin)

    def cos(self) -> Interval:
        return self._periodic(libmpi.mpi_cos)

    def _periodic(self, function: Callable[..., Ends]) -> Interval:
        if self._is_huge():
            return Interval(libmp.fnone, libmp.fone)
        return _bounded(function, self.ends)

    def atan(self) -> Interval:
        return _bounded(libmpi.mpi_atan, self.ends)

    def tanh(self) -> Interval:
        small = (abs(self) * -2).exp()
        return self.sign() * (ONE - small) / (ONE + small)

    def pnorm(self) -> Interval:
        if self._is_huge():
            raise OverflowError
        return _bounded(_erfc, (-self / Interval.of(2).sqrt()).ends) / 2

    def gamma(self) -> Interval:
        if self._is_huge():
            raise OverflowError
        if not self.is_above(0):
            return ONE / self.reciprocal_gamma()
        if self._is_whole() and not self.is_above(100):
            return Interval.of(math.factorial(libmp.to_int(self.ends[0]) - 1))
        return _bounded(libmpi.mpi_gamma, self.ends)

    def reciprocal_gamma(self) -> Interval:
        """Zero at the poles of gamma."""
        if self.is_above(0):
            return ONE / self.gamma()
        if self._is_whole():
            return ZERO
        if not (reflected := ONE - self).is_above(0):
            raise ArithmeticError
        return (PI * self).sin() * reflected.gamma() / PI

    def binomial(self, k: Interval) -> Interval:
        return (self + 1).gamma() * (k + 1).reciprocal_gamma() * (self - k + 1).reciprocal_gamma()

    def floor(self) -> Interval:
        return Interval(*map(libmp.mpf_floor, self.ends))

    def sign(self) -> Interval:
        return Interval(*(libmp.from_int(libmp.mpf_sign(end)) for end in self.ends))

    def max(self, *others: Interval) -> Interval:
        lows, highs = zip(self.ends, *(other.ends for other in others), strict=True)
        return Interval(reduce(_larger, lows), reduce(_larger, highs))

    def min(self, *others: Interval) -> Interval:
        return -(-self).max(*(-other for other in others))


def _larger(one: Bound, other: Bound) -> Bound:
    return one if libmp.mpf_gt(one, other) else other


def _erfc(ends: Ends, bits: int) -> Ends:
    return libmp.mpf_erfc(ends[1], bits), libmp.mpf_erfc(ends[0], bits)


# A reply, its key and the key's mistakes share most of their terms, at the same points.
@lru_cache(maxsize=2048)
def _bounded(function: Callable[..., Ends], *arguments: Ends) -> Interval:
    """One of mpmath's inexact functions, widened by far more than its own error."""
    with _MPMATH:
        ends = function(*arguments, BITS + _GUARD_BITS)
    return Interval(*ends) * _SLACK


ZERO, ONE, _HALF, _TEN, _HUGE = map(Interval.of, (0, 1, 0.5, 10, _LARGEST))
_SLACK = Interval(*(libmp.from_man_exp(2**BITS + side, -BITS) for side in (-1, 1)))
PI = _bounded(libmpi.mpi_pi)
