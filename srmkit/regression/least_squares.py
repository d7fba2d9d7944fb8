"""Weighted least squares by Householder QR, which never squares the condition number."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from srmkit.regression.arrays import Floats, Indices

ALIAS_TOLERANCE = 1e-7
# Blocks of this many rows stay in the processor's cache, and spare a copy of a tall matrix.
_BLOCK_ROWS = 2048


@dataclass(frozen=True, eq=False)
class Solution:
    """`coef` is zero for an aliased column. `triangle` is the R of QR for the `kept` columns."""

    coef: Floats
    kept: Indices
    triangle: Floats

    @cached_property
    def inverse(self) -> Floats:
        return np.asarray(np.linalg.inv(self.triangle), dtype=float)

    def spread(self, values: Floats) -> Floats:
        """One value for each kept column, laid out over all columns with NaN for the aliased."""
        everywhere = np.full(len(self.coef), np.nan)
        everywhere[self.kept] = values
        return everywhere

    def unscaled_covariance(self) -> Floats:
        """The inverse of X'WX, with NaN in the rows and columns of aliased terms."""
        covariance = np.full((len(self.coef),) * 2, np.nan)
        covariance[np.ix_(self.kept, self.kept)] = self.inverse @ self.inverse.T
        return covariance

    def quadratic_forms(self, matrix: Floats) -> Floats:
        """x'(X'WX)^-1 x for each row x. Times the row's weight, this is its leverage."""
        forms = np.empty(len(matrix))
        for rows in _blocks(matrix):
            forms[rows] = ((matrix[rows][:, self.kept] @ self.inverse) ** 2).sum(axis=1)
        return forms


def solve(
    matrix: Floats, target: Floats, weights: Floats, tolerance: float = ALIAS_TOLERANCE
) -> Solution:
    """As in R, a column is aliased when the columns before it explain all but `tolerance` of it."""
    triangle, kept = _without_aliased(reduce_rows(matrix, target, weights), tolerance)
    rank = len(kept)
    coef = np.zeros(matrix.shape[1])
    coef[kept] = np.linalg.solve(triangle[:rank, :rank], triangle[:rank, -1])
    return Solution(coef, kept, triangle[:rank, :rank])


def refine(solution: Solution, matrix: Floats, target: Floats, weights: Floats) -> Solution:
    """Fits the residuals once more, which wins back digits lost to nearly collinear columns."""
    score = (weights * (target - matrix @ solution.coef)) @ matrix
    coef = solution.coef.copy()
    coef[solution.kept] += solution.inverse @ (score[solution.kept] @ solution.inverse)
    return Solution(coef, solution.kept, solution.triangle)


def reduce_rows(matrix: Floats, target: Floats, weights: Floats) -> Floats:
    """The square triangle R of the weighted [X y], which poses the same problem in few rows."""
    width = matrix.shape[1] + 1
    triangle = np.zeros((width, width))
    for rows in _blocks(matrix):
        root = np.sqrt(weights[rows])
        stack = np.empty((width + len(root), width), order="F")
        stack[len(root) :] = triangle
        np.multiply(matrix[rows], root[:, None], out=stack[: len(root), :-1])
        np.multiply(target[rows], root, out=stack[: len(root), -1])
        triangle = _triangulate(stack)
    return triangle


def _blocks(matrix: Floats) -> Iterator[slice]:
    size = max(_BLOCK_ROWS, 8 * matrix.shape[1])
    return (slice(start, start + size) for start in range(0, len(matrix), size))


def _triangulate(matrix: Floats) -> Floats:
    return np.asarray(np.linalg.qr(matrix, mode="r"), dtype=float)


def _without_aliased(triangle: Floats, tolerance: float) -> tuple[Floats, Indices]:
    floors = tolerance * np.sqrt((triangle[:, :-1] ** 2).sum(axis=0))
    kept = np.flatnonzero(floors > 0)
    if len(kept) < len(floors):
        triangle = _triangulate(triangle[:, [*kept, -1]])
    while (aliased := np.abs(triangle.diagonal()[:-1]) < floors[kept]).any():
        first = int(aliased.argmax())
        kept = np.delete(kept, first)
        triangle = np.delete(triangle, first, axis=1)
        triangle[first:-1, first:] = _triangulate(triangle[first:, first:])
        triangle = triangle[:-1]
    return triangle, kept
