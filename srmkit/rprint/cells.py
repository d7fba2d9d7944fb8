"""The text of each number in a summary, rounded as R rounds it, before any layout."""

import math
from collections.abc import Mapping

import numpy as np

from srmkit.regression.arrays import Floats
from srmkit.regression.model import Fit, GlmFit, LinearFit, MixedFit
from srmkit.rprint.numbers import (
    DIGITS,
    format_general,
    format_number,
    format_numbers,
    format_p_values,
    zap_small,
)

# A field's printed cells: one for each coefficient or residual, or just one for a scalar.
Cells = Mapping[str, list[str]]
COEFFICIENT_FIELDS = ("coef", "se", "stat", "p")
VECTOR_FIELDS = (*COEFFICIENT_FIELDS, "residual_quantiles", "summary_residuals")


def linear_cells(fit: LinearFit) -> Cells:
    scalars = {
        "sigma": format_number(float(f"{fit.sigma:.{DIGITS}g}")),
        "df_residual": str(fit.df_residual),
    }
    if fit.f_df1:
        scalars |= {
            "r2": format_general(fit.r2),
            "adj_r2": format_general(fit.adj_r2),
            "f_value": format_general(fit.f_value),
            "f_df1": str(fit.f_df1),
            "f_df2": str(fit.f_df2),
            "f_p": format_p_values([fit.f_p], DIGITS)[0],
        }
    return _coefficients(fit, fit.p) | _residuals(fit) | _single(scalars)


def glm_cells(fit: GlmFit) -> Cells:
    null_deviance, deviance = format_numbers([fit.null_deviance, fit.deviance], DIGITS + 1)
    df_null = str(fit.df_null)
    scalars = {
        "dispersion": format_number(fit.dispersion),
        "null_deviance": null_deviance,
        "deviance": deviance,
        "df_null": df_null,
        "df_residual": str(fit.df_residual).rjust(len(df_null)),
        "aic": "NA" if math.isnan(fit.aic) else format_number(fit.aic, DIGITS + 1),
        "iterations": str(fit.iterations),
    }
    return _coefficients(fit, fit.p) | _residuals(fit) | _single(scalars)


def mixed_cells(fit: MixedFit) -> Cells:
    variances = format_numbers([fit.group_variance, fit.residual_variance], DIGITS)
    deviations = format_numbers([fit.group_sd, fit.sigma], DIGITS)
    names = ("group_variance", "residual_variance", "group_sd", "sigma")
    scalars = dict(zip(names, variances + deviations, strict=True))
    scalars |= {"n": str(fit.n), "group_count": str(fit.group_count)}
    if fit.reml:
        scalars["reml_criterion"] = format_number(round(fit.criterion, 1))
    else:
        measures = {name: fit.field(name) for name in ("aic", "bic", "loglik", "deviance")}
        texts = format_numbers(round(value, 1) for value in measures.values())
        scalars |= dict(zip(measures, texts, strict=True))
    return _coefficients(fit, None) | _residuals(fit) | _single(scalars)


def _single(scalars: Mapping[str, str]) -> dict[str, list[str]]:
    return {name: [text] for name, text in scalars.items()}


def _residuals(fit: Fit) -> dict[str, list[str]]:
    if fit.df_residual > 5 or isinstance(fit, MixedFit):
        quantiles = zap_small(fit.residual_quantiles, DIGITS + 1)
        return {"residual_quantiles": format_numbers(quantiles, DIGITS)}
    residuals = fit.summary_residuals.tolist()
    if isinstance(fit, GlmFit):
        residuals = zap_small(residuals, DIGITS + 1)
    return {"summary_residuals": format_numbers(residuals, DIGITS)}


def _coefficients(fit: Fit, p: Floats | None) -> dict[str, list[str]]:
    kept = fit.solution.kept
    estimates = _estimates_and_errors([*fit.coef[kept].tolist(), *fit.se[kept].tolist()])
    statistics = [round(value, DIGITS - 1) for value in fit.stat[kept].tolist()]
    columns = {
        "coef": estimates[: len(kept)],
        "se": estimates[len(kept) :],
        "stat": format_numbers(statistics, DIGITS),
    }
    if p is not None:
        columns["p"] = format_p_values(p[kept].tolist(), DIGITS - 1)
    cells = {}
    for name, texts in columns.items():
        by_row = dict(zip(kept.tolist(), texts, strict=True))
        cells[name] = [by_row.get(row, "NA") for row in range(len(fit.terms))]
    return cells


def _estimates_and_errors(values: list[float]) -> list[str]:
    """The two columns share their decimals: enough for the smallest entry of either."""
    sizes = [abs(value) for value in values if value and np.isfinite(value)]
    places = max(1, DIGITS - 1 - math.floor(math.log10(min(sizes, default=1))))
    return format_numbers([round(value, places) for value in values], DIGITS)
