"""Fits an R model formula to columns of data."""

from collections.abc import Mapping, Sequence

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Columns, FromFile
from srmkit.regression.bands import Bands
from srmkit.regression.families import find_family
from srmkit.regression.fit import Fit, Request
from srmkit.regression.formula import read_formula
from srmkit.regression.frame import build_frame
from srmkit.regression.glm import GlmFit, fit_glm
from srmkit.regression.linear import LinearFit, fit_linear
from srmkit.regression.mixed import MixedFit, fit_mixed
from srmkit.regression.syntax import deparse, names_in, parse

__all__ = ["Fit", "GlmFit", "LinearFit", "MixedFit", "fit_model"]


def fit_model(
    formula: str,
    columns: Columns,
    *,
    family: str | None = None,
    link: str | None = None,
    weights: str | None = None,
    offset: str | None = None,
    ml: bool = False,
    levels: Mapping[str, Sequence[str]] | None = None,
    data_name: str = "data",
    partial_separation: bool = False,
    bands_of: Fit | None = None,
) -> Fit:
    """R's lm(), or glm() when a family or link is named, or lmer() given a term (1 | group).

    Columns hold floats, with NaN for missing, or text, with "" for missing. `weights` and `offset`
    are expressions in the columns. `levels` lists a factor's leading levels, the base first.
    `partial_separation` accepts a binomial fit in which some estimates are not finite, as R does.
    cut() keeps the breaks that it chose in `bands_of`, a fit of the same formula to other rows.
    """
    parsed = read_formula(formula, _as_spelled(columns, formula))
    chosen_family, chosen_link = find_family(family or "gaussian", link)
    if parsed.group and (chosen_family.name, chosen_link.name) != ("gaussian", "identity"):
        raise SrmkitError(
            "a random intercept can be fitted only to a gaussian, identity-link model"
        )
    if ml and not parsed.group:
        raise SrmkitError("ML or REML is a choice only for a model with a term (1 | group)")
    weights_node = parse(weights) if weights else None
    offset_node = parse(offset) if offset else None
    request = Request(
        data_name=data_name,
        weights=deparse(weights_node) if weights_node else None,
        offset=deparse(offset_node) if offset_node else None,
        link=chosen_link.name if link else None,
    )
    learned = bands_of.frame.learned if bands_of else {}
    bands = {node: found for node, found in learned.items() if isinstance(found, Bands)}
    # Overflow and undefined values are caught by name below, which says more than numpy would.
    with np.errstate(all="ignore"):
        frame = build_frame(parsed, columns, weights_node, offset_node, levels or {}, bands)
        if not frame.matrix.any():
            raise SrmkitError(f"'{parsed.text}' leaves no coefficient to estimate")
        if parsed.group is not None and frame.group is not None:
            return fit_mixed(request, frame, parsed.group, frame.group, reml=not ml)
        if family or link:
            return fit_glm(request, frame, chosen_family, chosen_link, partial_separation)
        return fit_linear(request, frame)


def _as_spelled(columns: Columns, formula: str) -> tuple[str, ...]:
    """A column that the formula calls by R's name for it must not come in again through `.`."""
    if not isinstance(columns, FromFile) or "~" not in formula:
        return tuple(columns)
    spelled = {columns.heading(name): name for name in names_in(parse(formula))}
    return tuple(spelled.get(heading, heading) for heading in columns)
