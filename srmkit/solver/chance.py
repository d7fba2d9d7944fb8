"""Seeded chance that is the same on every platform.

Python promises only that `random.random()` keeps its stream, so all else is built on that.
"""

import math
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from srmkit.distributions import qbinom, qgamma, qpois
from srmkit.notation.errors import EvaluationError
from srmkit.notation.functions import RANDOM, Body
from srmkit.notation.kernels import entrywise
from srmkit.notation.values import Value, as_count

T = TypeVar("T")
_LARGEST_COUNT = 1e6


class Chance:
    def __init__(self, *purpose: object) -> None:
        """Each purpose has its own stream, so that no draw disturbs another."""
        self.fraction = random.Random("\x1f".join(map(str, purpose))).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def distinct_below(self, count: int, wanted: int) -> list[int]:
        if wanted > count:
            raise EvaluationError(f"{wanted} distinct values cannot be drawn from {count}")
        moved: dict[int, int] = {}
        drawn = []
        for position in range(wanted):
            other = position + self.below(count - position)
            drawn.append(moved.get(other, other))
            moved[other] = moved.get(position, position)
        return drawn

    def bodies(self) -> dict[str, Body]:
        return {name: getattr(self, name) for name in RANDOM}

    def _many(self, count: Value, one: Callable[[], float]) -> Value:
        """A count of 1 gives a number, not a vector."""
        count = as_count(count, "the number of draws")
        return one() if count == 1 else np.array([one() for _ in range(count)])

    def _open_fraction(self) -> float:
        return self.fraction() or 0.5

    def _normal(self) -> float:
        radius = math.sqrt(-2 * math.log(self._open_fraction()))
        return radius * math.cos(2 * math.pi * self.fraction())

    def rnorm(self, count: Value, mean: Value = 0.0, sd: Value = 1.0) -> Value:
        return mean + sd * self._many(count, self._normal)

    def runif(self, count: Value, lowest: Value = 0.0, highest: Value = 1.0) -> Value:
        return lowest + (highest - lowest) * self._many(count, self.fraction)

    def rexp(self, count: Value, mean: Value = 1.0) -> Value:
        return -mean * np.log(self._many(count, self._open_fraction))

    def rgamma(self, count: Value, shape: Value, scale: Value = 1.0) -> Value:
        return scale * entrywise(qgamma)(self._many(count, self._open_fraction), shape)

    def rpois(self, count: Value, mean: Value) -> Value:
        fractions = self._many(count, self._open_fraction)
        if not np.all((mean >= 0) & (mean < _LARGEST_COUNT)):
            raise EvaluationError(f"rpois() needs a mean from 0 to {_LARGEST_COUNT:,.0f}")
        return entrywise(qpois)(fractions, mean)

    def rbinom(self, count: Value, trials: Value, probability: Value) -> Value:
        fractions = self._many(count, self._open_fraction)
        if np.all(trials == 1):
            return 1.0 * (fractions < probability)
        return entrywise(qbinom)(fractions, trials, probability)

    def rshares(self, count: Value, unit: Value) -> Value:
        """Positive multiples of `unit` that add to 1."""
        units = as_count(1 / unit, "one over the unit")
        cuts = sorted(self.distinct_below(units - 1, as_count(count, "the number of shares") - 1))
        return np.diff([-1, *cuts, units - 1]) / units

    def sample(self, items: Value, count: Value = None) -> Value:
        count = len(items) if count is None else as_count(count, "the size of a sample")
        picks = items[self.distinct_below(len(items), count)]
        return picks[0] if count == 1 else picks

    def resample(self, items: Value, count: Value) -> Value:
        return items[self._many(count, lambda: self.below(len(items)))]
