"""Observed against fitted totals, and whether the model was bound to match them."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from srmkit.stats.arrays import Floats
from srmkit.stats.least_squares import solve
from srmkit.stats.model import Fit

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
    constant. So a group balances if its indicator is in the model, and that weight is the same
    throughout the group.
    """
    matrix = fit.frame.matrix
    if np.abs(members - matrix @ solve(matrix, members, np.ones(len(members))).coef).max() > 1e-8:
        return False
    if is_canonical(fit):
        return True
    ratio = (fit.link.slope(fit.linear_predictor) / fit.family.variance(fit.fitted))[members > 0]
    return bool(np.allclose(ratio, ratio[:1], rtol=1e-9, atol=0))
