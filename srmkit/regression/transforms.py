"""What poly(), cut(), bs() and ns() learn from the fitted data, and then apply to any rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats, Value
from srmkit.regression.bands import Bands, even_breaks
from srmkit.regression.polynomials import OrthogonalPolynomials, Powers
from srmkit.regression.settings import MOST_LISTED, Settings, quantiles
from srmkit.regression.signatures import bind, function_name
from srmkit.regression.splines import Spline
from srmkit.regression.syntax import Call, Node, deparse

_MOST_DEGREE = 25
_MOST_KNOTS = 100


class Transform(Protocol):
    def at(self, x: Floats) -> Value: ...


@dataclass(frozen=True, eq=False)
class Learner:
    """`x` holds the finite values of the column that `call` transforms."""

    call: Call
    x: Floats
    settings: Settings

    @property
    def given(self) -> Mapping[str, Node]:
        return bind(self.call)

    def polynomial(self) -> Transform:
        degree = self._count("degree", 1, _MOST_DEGREE, default=1)
        if self.settings.flag(self.given.get("raw")):
            return Powers(degree)
        return OrthogonalPolynomials.over(self.x, degree)

    def bands(self, names: tuple[str, ...]) -> Bands:
        breaks = np.sort(self.settings.numbers(self.given["breaks"]))
        if len(breaks) == 1:
            breaks = even_breaks(self._range(), self._count("breaks", 2, MOST_LISTED))
        if len(breaks) < 2 or len(np.unique(breaks)) < len(breaks):
            raise self._fault("needs breaks that all differ")
        if names and len(names) != len(breaks) - 1:
            raise self._fault(f"needs one label for each of its {len(breaks) - 1} bands")
        return Bands(
            breaks,
            right=self.settings.flag(self.given.get("right"), default=True),
            closed=self.settings.flag(self.given.get("include.lowest")),
            digits=self._count("dig.lab", 1, 17, default=3),
            names=names,
        )

    def spline(self) -> Spline:
        natural = function_name(self.call) == "ns"
        degree = self._count("degree", 1, _MOST_DEGREE, default=3)
        intercept = self.settings.flag(self.given.get("intercept"))
        boundary = self._listed("Boundary.knots", self._range)
        if len(boundary) != 2 or boundary[0] == boundary[1]:
            raise self._fault("needs two different boundary knots")

        def spread_evenly() -> Floats:
            without_knots = (1 if natural else degree) + intercept
            count = max(self._count("df", 1, _MOST_KNOTS, default=1) - without_knots, 0)
            inside = self.x[(boundary[0] <= self.x) & (self.x <= boundary[1])]
            return quantiles(inside, np.linspace(0, 1, count + 2)[1:-1])

        knots = self._listed("knots", spread_evenly)
        if len(knots) > _MOST_KNOTS or not np.isfinite([*knots, *boundary]).all():
            raise self._fault(f"needs finite knots, and at most {_MOST_KNOTS}")
        return Spline(knots, boundary, degree, intercept, natural)

    def _range(self) -> Floats:
        if not len(self.x) or not np.ptp(self.x):
            raise self._fault("needs at least two different values")
        return np.array([self.x.min(), self.x.max()])

    def _count(self, name: str, least: int, most: int, default: int = 0) -> int:
        if name not in self.given:
            return default
        what = f"in {self.call.function}(), {name}"
        return self.settings.count(self.given[name], what, least, most)

    def _listed(self, name: str, default: Callable[[], Floats]) -> Floats:
        return np.sort(self.settings.numbers(self.given[name])) if name in self.given else default()

    def _fault(self, reason: str) -> SrmkitError:
        return SrmkitError(f"'{deparse(self.call)}' {reason}")
