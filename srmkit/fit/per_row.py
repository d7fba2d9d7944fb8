"""A value for each row: of the data that were fitted, or of new rows."""

import numpy as np

from srmkit.regression.arrays import Columns, Floats
from srmkit.regression.model import Fit, MixedFit


def fitted_columns(fit: Fit) -> dict[str, Floats]:
    """`row` counts the data's rows from 1, and skips those that were dropped."""
    common = {"row": fit.rows.astype(float), "observed": fit.y}
    if isinstance(fit, MixedFit):
        scales = {
            "marginal": fit.fitted_marginal,
            "blup": fit.group_effects[fit.group.codes],
            "conditional": fit.fitted,
        }
        return common | scales | {"residual": fit.residuals, "leverage": fit.hat}
    fields = {
        "link": "linear_predictor",
        "response": "fitted",
        "residual": "residuals",
        "pearson_residual": "pearson_residuals",
        "standardized_residual": "standardized_residuals",
        "leverage": "hat",
        "cooks_distance": "cooks",
    } | ({"deviance_residual": "deviance_residuals"} if fit.kind == "glm" else {})
    return common | {heading: fit.field(name) for heading, name in fields.items()}


def predicted_columns(fit: Fit, new: Columns) -> dict[str, Floats]:
    response = fit.predict(new)
    rows = {"row": np.arange(1, len(response) + 1, dtype=float)}
    if isinstance(fit, MixedFit):
        matrix, offset = fit.frame.new_rows(new)
        return rows | {"marginal": matrix @ fit.solution.coef + offset, "conditional": response}
    return rows | {"link": fit.predict(new, "link"), "response": response}
