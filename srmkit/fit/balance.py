"""Observed against fitted totals, and whether the model was bound to match them."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from srmkit.regression.arrays import Floats
from srmkit.regression.least_squares import solve
from srmkit.regression.model import Fit

MOST_LEVELS = 30


class Balance(Struct, frozen=True):
    group: str
    observed: float
    fitted: float
    forced: bool


def balances(fit: Fit) -> Iterator[Balance]:
    """Overall and by factor level. Totals use the prior weights."""
    groups = {"All rows": np.ones(len(fit.y))}
    for name, factor in fit.frame.factors.items():
        for code, level in enumerate(factor.levels[:MOST_LEVELS]):
            groups[f"{name} = {level}"] = (factor.codes == code).astype(float)
    for label, members in groups.items():
        weights = fit.weights * members
        yield Balance(
            label, float(weights @ fit.y), float(weights @ fit.fitted), _forced(fit, members)
        )


def is_canonical(fit: Fit) -> bool:
    return fit.link.name == fit.family.links[0]


def _forced(fit: Fit, members: Floats) -> bool:
    """The score equations weight each residual by slope / variance, which a canonical link makes
    constant. A group must balance if some mix of the model's columns undoes that weight for its
    members and is zero for everyone else.
    """
    matrix, undoing = fit.frame.matrix, members
    if not is_canonical(fit):
        undoing = members * fit.family.variance(fit.fitted) / fit.link.slope(fit.linear_predictor)
    nearest = matrix @ solve(matrix, undoing, np.ones(len(members))).coef
    return bool(np.abs(undoing - nearest).max() <= 1e-8 * np.abs(undoing).max())
