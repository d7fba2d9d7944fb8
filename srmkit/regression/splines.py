"""The spline bases behind R's bs() and ns(), column for column."""

from dataclasses import dataclass

import numpy as np

from srmkit.regression.arrays import Floats


@dataclass(frozen=True, eq=False)
class Spline:
    """Beyond its `boundary` a spline carries on as its end piece, or as a line if `natural`."""

    inner_knots: Floats
    boundary: Floats
    degree: int
    intercept: bool
    natural: bool

    def at(self, x: Floats) -> Floats:
        if not self.natural:
            return self._b_splines(x)
        inside = np.clip(x, *self.boundary)
        basis = self._b_splines(inside) + (x - inside)[:, None] * self._b_splines(inside, 1)
        # The last columns of Q mix the B-splines so that none bends at either boundary.
        mixes = np.linalg.qr(self._b_splines(self.boundary, 2).T + 0.0, mode="complete").Q
        return np.asarray(basis @ mixes[:, 2:])

    def _b_splines(self, x: Floats, derivative: int = 0) -> Floats:
        """By the Cox-de Boor recursion, from an indicator of the piece that each x falls in."""
        knots = np.sort(np.r_[np.repeat(self.boundary, self.degree + 1), self.inner_knots])
        low, high = self.boundary
        pieces = np.flatnonzero((np.diff(knots) > 0) & (low <= knots[:-1]) & (knots[1:] <= high))
        piece = pieces[np.searchsorted(knots[pieces[1:]], x, side="right")]
        basis = (piece[:, None] == np.arange(len(knots) - 1)).astype(float)
        for degree in range(1, self.degree + 1):
            widths = knots[degree:] - knots[:-degree]
            scaled = basis / np.where(widths > 0, widths, np.inf)
            rising, falling = scaled[:, :-1], scaled[:, 1:]
            if degree > self.degree - derivative:
                basis = degree * (rising - falling)
            else:
                beyond = x[:, None] - knots
                basis = beyond[:, : -degree - 1] * rising - beyond[:, degree + 1 :] * falling
        return np.asarray(basis if self.intercept else basis[:, 1:])
