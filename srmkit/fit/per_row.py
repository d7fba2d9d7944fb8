"""A value for each row: of the data that were fitted, or of new rows."""

import numpy as np

from srmkit.regression.arrays import Columns, Floats
from srmkit.regression.model import Fit, MixedFit

_COMMON = ("row", "observed")
_MIXED = ("marginal", "blup", "conditional", "residual", "leverage")
_LINEAR = {
    "link": "linear_predictor",
    "response": "fitted",
    "residual": "residuals",
    "pearson_residual": "pearson_residuals",
    "standardized_residual": "standardized_residuals",
    "leverage": "hat",
    "cooks_distance": "cooks",
}
_GLM = _LINEAR | {"deviance_residual": "deviance_residuals"}
FITTED_HEADINGS = tuple((*_COMMON, *headings) for headings in (_MIXED, _LINEAR, _GLM))


def fitted_columns(fit: Fit) -> dict[str, Floats]:
    """`row` counts the data's rows from 1, and skips those that were dropped."""
    common = dict(zip(_COMMON, (fit.rows.astype(float), fit.y), strict=True))
    if isinstance(fit, MixedFit):
        blups = fit.group_effects[fit.group.codes]
        values = fit.fitted_marginal, blups, fit.fitted, fit.residuals, fit.hat
        return common | dict(zip(_MIXED, values, strict=True))
    fields = _GLM if fit.kind == "glm" else _LINEAR
    return common | {heading: fit.field(name) for heading, name in fields.items()}


def predicted_columns(fit: Fit, new: Columns) -> dict[str, Floats]:
    response = fit.predict(new)
    rows = {"row": np.arange(1, len(response) + 1, dtype=float)}
    if isinstance(fit, MixedFit):
        matrix, offset = fit.frame.new_rows(new)
        return rows | {"marginal": matrix @ fit.solution.coef + offset, "conditional": response}
    return rows | {"link": fit.predict(new, "link"), "response": response}
