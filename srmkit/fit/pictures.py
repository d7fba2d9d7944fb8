"""The diagnostic plots of a fit."""

from itertools import chain

import numpy as np

from srmkit.document import Figure
from srmkit.figures.layers import hline, line, points
from srmkit.figures.scene import Scene, Shape
from srmkit.notation.kernels import qnorm
from srmkit.regression.arrays import Floats
from srmkit.regression.model import Fit, GlmFit

PICTURE_NAMES = ("actual-fitted", "residuals-fitted", "qq", "leverage")
MOST_POINTS = 1500
_EXTREMES = 50


def pictures(fit: Fit) -> dict[str, Figure]:
    """By file name. A large fit shows its most extreme rows and an even sample of the rest."""
    scaled = fit.summary_residuals if fit.kind == "lmer" else fit.field("standardized_residuals")
    # A row of weight zero is no observation, and a point with a NaN is not drawn.
    fitted, scaled = (np.where(fit.weights > 0, column, np.nan) for column in (fit.fitted, scaled))
    ordered = np.sort(scaled[np.isfinite(scaled)])
    ranks = _thinned(ordered)
    # R's plotting positions.
    offset = 3 / 8 if len(ordered) <= 10 else 1 / 2
    normal = qnorm((ranks + 1 - offset) / (len(ordered) + 1 - 2 * offset))
    residual = "Deviance residual" if isinstance(fit, GlmFit) else "Residual"
    residuals = fit.deviance_residuals if isinstance(fit, GlmFit) else fit.residuals
    scenes = (
        _scene("Actual against fitted", "Fitted", "Actual", fitted, fit.y, True),
        _scene("Residuals against fitted", "Fitted", residual, fitted, residuals),
        _scene(
            "Normal QQ plot",
            "Normal quantile",
            "Standardized residual",
            normal,
            ordered[ranks],
            True,
        ),
        _scene(
            "Residuals against leverage",
            "Leverage",
            "Standardized residual",
            fit.field("hat"),
            scaled,
        ),
    )
    return dict(zip(PICTURE_NAMES, map(Figure, scenes), strict=True))


def _thinned(*columns: Floats) -> np.ndarray:
    count = len(columns[0])
    if count <= MOST_POINTS:
        return np.arange(count)
    ends = (np.argsort(column)[np.r_[:_EXTREMES, -_EXTREMES:0]] for column in columns)
    return np.unique([*np.linspace(0, count - 1, MOST_POINTS).astype(int), *chain(*ends)])


def _scene(title: str, across: str, up: str, x: Floats, y: Floats, diagonal: bool = False) -> Scene:
    known = np.isfinite(x) & np.isfinite(y)
    x, y = x[known], y[known]
    shown = _thinned(x, y)
    ends = np.array([x.min(), x.max()]) if len(x) else x
    shapes: tuple[Shape, ...] = (
        *(line("", ends, ends) if diagonal else hline("", 0.0)),
        *points("", x[shown], y[shown]),
    )
    sampled = f" ({len(shown):,} of {len(x):,} rows)" * (len(shown) < len(x))
    return Scene(shapes, across, up, title + sampled)
