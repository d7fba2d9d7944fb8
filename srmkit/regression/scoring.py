"""Fisher scoring for a GLM, as iteratively reweighted least squares."""

import math
from dataclasses import dataclass, replace

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats, Mask
from srmkit.regression.families import Family, ResponseValues
from srmkit.regression.least_squares import Solution, solve
from srmkit.regression.links import Link

_R_DEVIANCE_TOLERANCE = 1e-8
_R_ALIAS_TOLERANCE = 1e-11
_R_MOST_ITERATIONS = 25
_MOST_ITERATIONS = 300
_MOST_HALVINGS = 40


@dataclass(frozen=True, eq=False)
class Iterate:
    """Where an iteration ended. `weights` are the working weights that it started from."""

    number: int
    solution: Solution
    weights: Floats
    eta: Floats
    mu: Floats
    deviance: float


@dataclass(frozen=True, eq=False)
class Iterations:
    """R stops when the deviance settles, which can leave the fourth digit of an error wrong.

    So `final` goes on to convergence, and `r_stop` keeps what R would print. `runaway` marks the
    rows whose means head for a bound for ever. If there are any, `final` is where R stops too.
    """

    final: Iterate
    r_stop: Iterate
    runaway: Mask


@dataclass(frozen=True, eq=False)
class Scoring:
    matrix: Floats
    response: ResponseValues
    offset: Floats
    family: Family
    link: Link

    def run(self) -> Iterations:
        current, r_stop, last_move = self._start(), None, math.inf
        previous = current
        for _ in range(_MOST_ITERATIONS):
            earlier, previous, current = previous, current, self._step(current)
            if r_stop is None and _deviance_settled(previous, current):
                r_stop = current
            if r_stop is None and current.number < _R_MOST_ITERATIONS:
                continue
            move = self._relative_move(previous, current)
            # A small move that has stopped shrinking is rounding noise.
            if move < 1e-10 or last_move <= move < 1e-7:
                return Iterations(current, r_stop or current, np.zeros(len(self.matrix), bool))
            if (runaway := self._runaway(previous, current)).any():
                return Iterations(r_stop or current, r_stop or current, runaway)
            if _swings_back(earlier, previous, current):
                current = self._step(previous, share=0.5)
            last_move = move
        raise self._no_convergence()

    def deviance(self, mu: Floats) -> float:
        return float(self.response.weights @ self.family.unit_deviance(self.response.y, mu))

    def _start(self) -> Iterate:
        mu = self.family.start(self.response)
        if not np.isfinite(self.link.apply(mu)).all():
            mu = np.full(len(mu), np.abs(mu).mean())
        nothing = Solution(np.zeros(self.matrix.shape[1]), np.arange(0), np.zeros((0, 0)))
        return Iterate(0, nothing, mu, self.link.apply(mu), mu, self.deviance(mu))

    def _step(self, current: Iterate, share: float = 1.0) -> Iterate:
        slope = self.link.slope(current.eta)
        weights = self.response.weights * slope**2 / self.family.variance(current.mu)
        target = current.eta - self.offset + (self.response.y - current.mu) / slope
        if not (np.isfinite(weights).all() and np.isfinite(target).all()):
            raise self._no_convergence()
        solution = solve(self.matrix, target, weights, _R_ALIAS_TOLERANCE)
        if share < 1:
            coef = share * solution.coef + (1 - share) * current.solution.coef
            solution = replace(solution, coef=coef)
        # The start is closer to the data than any fit can be, so the first step may go uphill.
        ceiling = current.deviance + 1e-7 * (current.deviance + 0.1) if current.number else math.inf
        for _ in range(_MOST_HALVINGS):
            eta = self.matrix @ solution.coef + self.offset
            mu = self.link.invert(eta)
            if self._is_valid(eta, mu) and (deviance := self.deviance(mu)) < ceiling:
                return Iterate(current.number + 1, solution, weights, eta, mu, deviance)
            safe = current.solution.coef if current.number else self._flat_coefficients()
            solution = replace(solution, coef=(solution.coef + safe) / 2)
        raise self._no_convergence()

    def _flat_coefficients(self) -> Floats:
        """Coefficients that give every row about the mean, to retreat to from a bad first step."""
        y, weights = self.response.y, self.response.weights
        eta = self.link.apply(np.full(len(y), np.average(y, weights=weights)))
        return solve(self.matrix, np.nan_to_num(eta) - self.offset, weights).coef

    def _is_valid(self, eta: Floats, mu: Floats) -> bool:
        low, high = self.family.bounds
        return bool(low < mu.min() and mu.max() < high) and (
            self.link.name != "sqrt" or bool(eta.min() > 0)
        )

    def _relative_move(self, previous: Iterate, current: Iterate) -> float:
        # Under the other links eta has the response's units, so 1 is no natural scale for it.
        scale = max(float(np.abs(current.eta).max()), 1.0 if self.link.asymptotic else 1e-300)
        return float(np.abs(current.eta - previous.eta).max()) / scale

    def _runaway(self, previous: Iterate, current: Iterate) -> Mask:
        """The rows that move in a direction along which the likelihood rises for ever, if any."""
        coef = current.solution.coef
        if self.link.asymptotic and (self.family.is_binomial or self.family.is_count):
            for direction in (coef - previous.solution.coef, coef):
                if self._only_helps(shift := self.matrix @ direction):
                    moved = np.abs(shift) * (self.response.weights > 0)
                    return np.asarray(moved > 1e-6 * moved.max())
        return np.zeros(len(self.matrix), dtype=bool)

    def _only_helps(self, shift: Floats) -> bool:
        """Whether the shift moves only rows at a bound, and each of them towards that bound."""
        counted = self.response.weights > 0
        y, shift = self.response.y[counted], shift[counted]
        size = np.abs(shift).max()
        can_rise = (y == 1) & (self.family.is_binomial and self.link.name != "log")
        harmful = ((shift > 1e-7 * size) & ~can_rise) | ((shift < -1e-7 * size) & (y != 0))
        return bool(size > 1e-3 and not harmful.any())

    def _no_convergence(self) -> SrmkitError:
        causes = (
            "a predictor may separate the successes from the failures; try fewer terms"
            if self.family.is_binomial and self.link.name != "log"
            else "the best fit may put a mean out of range; try another link or fewer terms"
        )
        return SrmkitError(
            f"the {self.family.name} fit with the {self.link.name} link did not converge: {causes}"
        )


def _deviance_settled(previous: Iterate, current: Iterate) -> bool:
    change = abs(current.deviance - previous.deviance)
    return change < _R_DEVIANCE_TOLERANCE * (abs(current.deviance) + 0.1)


def _swings_back(earlier: Iterate, previous: Iterate, current: Iterate) -> bool:
    """Under a link that is not canonical, full steps can circle the maximum for ever."""
    before, now = previous.eta - earlier.eta, current.eta - previous.eta
    return bool(now @ before < -0.8 * (before @ before))
