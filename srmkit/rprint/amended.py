"""A summary with some cells replaced by a reader's own, which no other cell may contradict."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from srmkit.distributions import pnorm, pt
from srmkit.errors import SrmkitError
from srmkit.regression.model import Fit
from srmkit.rprint.cells import VECTOR_FIELDS
from srmkit.rprint.numbers import DIGITS, format_numbers, format_p_values
from srmkit.rprint.sections import stars
from srmkit.rprint.summary import RSummary, summarise

UNKNOWN = "."
_ALL_FIGURES = 12
_DEGREES = ("df_residual", "df_null", "f_df2")
# The cells of each group fix one another, given the rest of the printout.
_TIED = (
    ("r2", "adj_r2", "f_value", "f_p"),
    ("deviance", "aic", "bic", "loglik"),
    ("group_variance", "group_sd"),
    ("residual_variance", "sigma"),
    _DEGREES,
)


def amended(fit: Fit, own: Mapping[str, Any], wanted: Collection[str]) -> RSummary:
    """The tests follow the estimates. Of the other cells that rest on the data, `wanted` stay."""
    summary = summarise(fit)
    for field, value in own.items():
        if np.size(value) != (count := len(summary.cells[field])):
            raise SrmkitError(f"the printout's {field} has {count} entries, not {np.size(value)}")
        if field in _DEGREES and value < 1:
            raise SrmkitError(f"the printout's {field} must be at least 1")
    changed = {f for f, value in own.items() if not np.array_equal(value, summary.printed(f))}
    if not changed:
        return summary
    for group in _TIED:
        if not changed.isdisjoint(group) and (left := set(group) & set(wanted) - own.keys()):
            raise SrmkitError(f"the printout's {', '.join(sorted(left))} must then be set too")
    kept = {*wanted, "coef", "se", "stat", "p", "f_df1", "n", "group_count"}
    kept |= set(_DEGREES) if changed.isdisjoint(_DEGREES) else set()
    cells = {
        f: texts if f in kept else [UNKNOWN] * len(texts) for f, texts in summary.cells.items()
    }
    cells |= {field: _exactly(value) for field, value in own.items()}
    if not changed.isdisjoint(VECTOR_FIELDS) or "df_residual" in changed:
        cells |= _tests(fit, summary, own, changed, wanted)
    return replace(summary, cells=cells)


def _exactly(value: Any) -> list[str]:
    return format_numbers(np.ravel(value).tolist(), _ALL_FIGURES)


def _tests(
    fit: Fit, summary: RSummary, own: Mapping[str, Any], changed: set[str], wanted: Collection[str]
) -> dict[str, list[str]]:
    """Of an estimate, its standard error and their ratio, any two give the third."""
    coef, se, stat = (own.get(field, summary.printed(field)) for field in ("coef", "se", "stat"))
    if "p" in changed and {"se", "stat"}.isdisjoint(wanted):
        unknown = [UNKNOWN] * len(coef)
        return {"se": unknown, "stat": unknown, "stars": list(map(stars, own["p"]))}
    cells = {}
    with np.errstate(all="ignore"):
        if "stat" not in changed:
            stat = coef / se
            cells["stat"] = format_numbers(np.round(stat, DIGITS - 1).tolist(), DIGITS)
        elif "se" not in changed:
            se = coef / stat
            cells["se"] = format_numbers(se.tolist(), DIGITS + 1)
        elif "coef" not in changed:
            cells["coef"] = format_numbers((stat * se).tolist(), DIGITS + 1)
        elif not np.allclose(coef / se, stat, rtol=0.01, atol=0.006):
            raise SrmkitError("each test statistic must be its estimate over its standard error")
    if not (np.isfinite(se) & (se > 0)).all():
        raise SrmkitError("each test statistic must have the sign of its estimate")
    if "p" not in summary.cells:
        return cells
    df = own.get("df_residual", fit.df_residual)
    p = [2 * (pt(-abs(s), df) if fit.stat_name == "t" else pnorm(-abs(s))) for s in stat.tolist()]
    if "p" not in changed:
        cells["p"] = format_p_values(p, DIGITS - 1)
    elif not np.allclose(own["p"], p, rtol=0.1, atol=0.0005):
        raise SrmkitError("each p-value must be that of its test statistic")
    return cells | {"stars": list(map(stars, p))}
