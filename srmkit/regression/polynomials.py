"""The polynomials behind R's poly()."""

from dataclasses import dataclass

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats


@dataclass(frozen=True)
class Powers:
    degree: int

    def at(self, x: Floats) -> Floats:
        return np.asarray(x[:, None] ** np.arange(1.0, self.degree + 1))


@dataclass(frozen=True)
class OrthogonalPolynomials:
    """A three-term recurrence whose polynomials are orthonormal over the fitted values of x."""

    centres: tuple[float, ...]
    norms: tuple[float, ...]

    @classmethod
    def over(cls, x: Floats, degree: int) -> "OrthogonalPolynomials":
        if len(np.unique(x)) <= degree:
            raise SrmkitError(f"poly() of degree {degree} needs {degree + 1} different values")
        centres, norms = [], [float(np.sqrt(len(x)))]
        previous, current = np.zeros(len(x)), np.full(len(x), 1 / norms[0])
        for _ in range(degree):
            centres.append(float(x @ current**2))
            following = (x - centres[-1]) * current - norms[-1] * previous
            norms.append(float(np.linalg.norm(following)))
            previous, current = current, following / norms[-1]
        return cls(tuple(centres), tuple(norms))

    def at(self, x: Floats) -> Floats:
        """One column for each degree from 1 up."""
        columns = [np.zeros(len(x)), np.full(len(x), 1 / self.norms[0])]
        for centre, norm, next_norm in zip(self.centres, self.norms, self.norms[1:], strict=False):
            columns.append(((x - centre) * columns[-1] - norm * columns[-2]) / next_norm)
        return np.column_stack(columns[2:])
