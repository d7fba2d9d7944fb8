"""Finds the ratio of the group variance to the residual variance in a random-intercept model.

Given that ratio, generalized least squares splits into the deviations within groups, which do not
depend on it, and the group means. So the rows are read once, and each trial costs one row a group.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats, Indices
from srmkit.regression.least_squares import Solution, reduce_rows

# Trial values of the ratio times the mean group size. Unbalanced data can have several minima.
_GRID = (0.0, *np.logspace(-3, 3, 13), 1e5, 1e8, 1e12, 1e16)


@dataclass(frozen=True, eq=False)
class Trial:
    """The best fit at one ratio. `criterion` is -2 log-likelihood, and `slope` its derivative."""

    ratio: float
    solution: Solution
    residual_variance: float
    criterion: float
    slope: float


@dataclass(frozen=True, eq=False)
class GroupedData:
    """`means` and `within` have the columns of X and then y. `sizes` are sums of weights."""

    sizes: Floats
    means: Floats
    within: Floats
    degrees: int
    log_weights: float
    reml: bool

    @classmethod
    def of(
        cls, matrix: Floats, y: Floats, weights: Floats, codes: Indices, reml: bool
    ) -> "GroupedData":
        sizes = np.bincount(codes, weights).astype(float)
        centred = np.empty((len(y), matrix.shape[1] + 1), order="F")
        means = np.empty((len(sizes), centred.shape[1]))
        for index, column in enumerate([*matrix.T, y]):
            means[:, index] = np.bincount(codes, weights * column) / sizes
            centred[:, index] = column - means[codes, index]
        within = reduce_rows(centred[:, :-1], centred[:, -1], weights)
        degrees = len(y) - matrix.shape[1] if reml else len(y)
        return cls(sizes, means, within, degrees, float(np.log(weights).sum()), reml)

    def best(self) -> Trial:
        grid = [self.trial(step / self.sizes.mean()) for step in _GRID]
        minima = [
            self._root(low, high) for low, high in pairwise(grid) if low.slope < 0 <= high.slope
        ]
        if grid[0].slope >= 0:
            minima.append(grid[0])
        # An exact fit leaves no residual variance, which sends the criterion to minus infinity.
        minima = [trial for trial in minima if np.isfinite(trial.criterion)]
        if not minima:
            raise SrmkitError(
                "the mixed model did not converge: nothing is left to vary within the groups"
            )
        return min(minima, key=lambda trial: trial.criterion)

    def trial(self, ratio: float) -> Trial:
        precisions = self.sizes / (1 + ratio * self.sizes)
        stack = np.vstack([self.within, self.means])
        weights = np.concatenate([np.ones(len(self.within)), precisions])
        reduced = reduce_rows(stack[:, :-1], stack[:, -1], weights)
        triangle, squares = reduced[:-1, :-1], reduced[-1, -1] ** 2
        coef = np.asarray(np.linalg.solve(triangle, reduced[:-1, -1]), dtype=float)
        solution = Solution(coef, np.arange(len(coef)), triangle)
        gaps = self.means[:, -1] - self.means[:, :-1] @ coef
        variance = squares / self.degrees
        criterion = np.log1p(ratio * self.sizes).sum() - self.log_weights
        criterion += self.degrees * (1 + np.log(2 * math.pi * variance))
        slope = precisions.sum() - precisions**2 @ gaps**2 / variance
        if self.reml:
            criterion += 2 * np.log(np.abs(triangle.diagonal())).sum()
            slope -= precisions**2 @ solution.quadratic_forms(self.means[:, :-1])
        return Trial(float(ratio), solution, float(variance), float(criterion), float(slope))

    def _root(self, low: Trial, high: Trial) -> Trial:
        """Bisects on the slope, whose sign stays clear where the criterion is too flat to rank."""
        for _ in range(80):
            if high.ratio - low.ratio <= 1e-11 * high.ratio:
                break
            middle = self.trial((low.ratio + high.ratio) / 2)
            low, high = (middle, high) if middle.slope < 0 else (low, middle)
        return high
