"""The sections of a printed summary, as lines built from cells that may have been hidden."""

import math

import numpy as np

from srmkit.regression.model import Fit, GlmFit, LinearFit, MixedFit
from srmkit.rprint.cells import Cells
from srmkit.rprint.layout import abbreviate, matrix, named_vector, unnamed_vector, wrap_call

HIDDEN = "???"
# Each section with its lines. A blank line that parts two sections belongs to the second.
Sections = list[tuple[str, list[str]]]

_QUARTILES = ("Min", "1Q", "Median", "3Q", "Max")
_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."))
_LEGEND = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"
_MOST_CORRELATED_TERMS = 12


def linear_sections(fit: LinearFit, cells: Cells) -> Sections:
    cell = _scalars(cells)
    heading = "Weighted Residuals:" if np.ptp(fit.weights) else "Residuals:"
    measures = [
        f"Residual standard error: {cell['sigma']} on {cell['df_residual']} degrees of freedom",
        *_missingness(fit),
    ]
    if "r2" in cell:
        measures += [
            f"Multiple R-squared:  {cell['r2']},\tAdjusted R-squared:  {cell['adj_r2']} ",
            f"F-statistic: {cell['f_value']} on {cell['f_df1']} and {cell['f_df2']} DF,  "
            f"p-value: {cell['f_p']}",
        ]
    return [
        ("call", _call(fit, [])),
        ("residuals", ["", heading, *_residuals(fit, cells, gap=1)]),
        *_tested_coefficients(fit, cells),
        ("fit", ["", *measures, ""]),
    ]


def glm_sections(fit: GlmFit, cells: Cells) -> Sections:
    cell = _scalars(cells)
    family = fit.family.name + (f'(link = "{fit.link.name}")' if fit.request.link else "")
    measures = [
        f"(Dispersion parameter for {fit.family.name} family taken to be {cell['dispersion']})",
        "",
        f"    Null deviance: {cell['null_deviance']}  on {cell['df_null']}  degrees of freedom",
        f"Residual deviance: {cell['deviance']}  on {cell['df_residual']}  degrees of freedom",
        *_missingness(fit),
        f"AIC: {cell['aic']}",
        "",
        f"Number of Fisher Scoring iterations: {cell['iterations']}",
    ]
    return [
        ("call", _call(fit, [f"family = {family}"])),
        ("residuals", ["", "Deviance Residuals: ", *_residuals(fit, cells, gap=2)]),
        *_tested_coefficients(fit, cells),
        ("fit", ["", *measures, ""]),
    ]


def mixed_sections(fit: MixedFit, cells: Cells) -> Sections:
    """The criterion and the variances count as "fit", though lme4 prints them above the table."""
    cell = _scalars(cells)
    method = "REML" if fit.reml else "maximum likelihood "
    call = [
        f"Linear mixed model fit by {method} ['lmerMod']",
        f"Formula: {fit.frame.formula.text}",
        f"   Data: {fit.request.data_name}",
        *([f"Weights: {fit.request.weights}"] if fit.request.weights else []),
        *([f" Offset: {fit.request.offset}"] if fit.request.offset else []),
    ]
    kept = fit.solution.kept.tolist()
    columns = [(heading, [texts[row] for row in kept]) for heading, texts in _estimates(fit, cells)]
    table = matrix([fit.terms[row] for row in kept], columns)
    return [
        ("call", call),
        ("fit", ["", *_criterion(fit, cell)]),
        ("residuals", ["", "Scaled residuals: ", *_residuals(fit, cells, gap=1)]),
        ("fit", ["", "Random effects:", *_random_effects(fit, cell)]),
        ("coefficients", ["", "Fixed effects:", *table]),
        ("fit", _correlations(fit) + _mixed_notes(fit)),
    ]


def _scalars(cells: Cells) -> dict[str, str]:
    return {name: texts[0] for name, texts in cells.items()}


def _call(fit: Fit, family: list[str]) -> list[str]:
    request = fit.request
    arguments = [f"formula = {fit.frame.formula.text}", *family, f"data = {request.data_name}"]
    arguments += [f"weights = {request.weights}"] if request.weights else []
    arguments += [f"offset = {request.offset}"] if request.offset else []
    return ["", "Call:", *wrap_call(f"{fit.kind}({', '.join(arguments)})")]


def _residuals(fit: Fit, cells: Cells, gap: int) -> list[str]:
    if "residual_quantiles" in cells:
        return named_vector(_QUARTILES, cells["residual_quantiles"], gap)
    if fit.df_residual == 0:
        return unnamed_vector(cells["summary_residuals"], gap)
    return named_vector([str(row) for row in fit.rows], cells["summary_residuals"], gap)


def _estimates(fit: Fit, cells: Cells) -> list[tuple[str, list[str]]]:
    return [
        ("Estimate", cells["coef"]),
        ("Std. Error", cells["se"]),
        (f"{fit.stat_name} value", cells["stat"]),
    ]


def _tested_coefficients(fit: LinearFit | GlmFit, cells: Cells) -> Sections:
    aliased = len(fit.terms) - fit.rank
    note = f" ({aliased} not defined because of singularities)" if aliased else ""
    columns = [*_estimates(fit, cells), (f"Pr(>|{fit.stat_name}|)", cells["p"])]
    marks = cells.get("stars") or [stars(p) for p in fit.p.tolist()]
    width = max(map(len, marks))
    if width:
        shown = zip(marks, cells["p"], strict=True)
        columns.append(("", [("" if HIDDEN in p else mark).ljust(width) for mark, p in shown]))
    return [
        ("coefficients", ["", f"Coefficients:{note}", *matrix(fit.terms, columns)]),
        ("legend", ["---", _LEGEND] if width else []),
    ]


def stars(p: float) -> str:
    return next((mark for level, mark in _STARS if p <= level), "")


def _missingness(fit: Fit) -> list[str]:
    count = fit.frame.total_rows - len(fit.frame.rows)
    noun = "observation" if count == 1 else "observations"
    return [f"  ({count} {noun} deleted due to missingness)"] if count else []


def _criterion(fit: MixedFit, cell: dict[str, str]) -> list[str]:
    if fit.reml:
        return [f"REML criterion at convergence: {cell['reml_criterion']}"]
    texts = [cell[name] for name in ("aic", "bic", "loglik", "deviance")]
    headings = ("AIC", "BIC", "logLik", "deviance", "df.resid")
    return named_vector(headings, [*texts, str(fit.n - fit.parameter_count)])


def _random_effects(fit: MixedFit, cell: dict[str, str]) -> list[str]:
    columns = [
        ("Groups", [fit.group_name, "Residual"]),
        ("Name", ["(Intercept)", ""]),
        ("Variance", [cell["group_variance"], cell["residual_variance"]]),
        ("Std.Dev.", [cell["group_sd"], cell["sigma"]]),
    ]
    counts = f"Number of obs: {cell['n']}, groups:  {fit.group_name}, {cell['group_count']}"
    return [*matrix(["", ""], columns, str.ljust), counts]


def _correlations(fit: MixedFit) -> list[str]:
    if not 1 < fit.rank <= _MOST_CORRELATED_TERMS:
        return []
    kept = fit.solution.kept
    correlation = (fit.covariance / np.outer(fit.se, fit.se))[np.ix_(kept, kept)]
    texts = [[f"{round(value, 3) + 0.0:.3f}" for value in row] for row in correlation.tolist()]
    width = max(len(text) for row in texts for text in row)
    names = [fit.terms[row] for row in kept]
    columns = [
        (heading, [""] * column + [row[column].rjust(width) for row in texts[column + 1 :]])
        for column, heading in enumerate(_distinct_abbreviations(names, 6)[:-1])
    ]
    table = matrix(_distinct_abbreviations(names, 11)[1:], columns, str.ljust)
    return ["", "Correlation of Fixed Effects:", *table]


def _distinct_abbreviations(names: list[str], length: int) -> list[str]:
    short = [abbreviate(name, length) for name in names]
    for longer in range(length + 1, max(map(len, names)) + 1):
        short = [
            abbreviate(name, longer) if short.count(text) > 1 else text
            for name, text in zip(names, short, strict=True)
        ]
    return short


def _mixed_notes(fit: MixedFit) -> list[str]:
    notes = []
    if dropped := sum(map(math.isnan, fit.coef)):
        what = "column / coefficient" if dropped == 1 else "columns / coefficients"
        notes += [
            "fit warnings:",
            f"fixed-effect model matrix is rank deficient so dropping {dropped} {what}",
        ]
    if fit.singular:
        # lme4's line about its optimizer is left out, because no such optimizer ran here.
        notes += ["boundary (singular) fit: see help('isSingular')"]
    return notes
