"""Turns a formula's left side into the response of a family, or says why it cannot be one."""

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import LOGICAL, Factor, Floats
from srmkit.regression.families import Family, ResponseValues, is_whole
from srmkit.regression.frame import Frame
from srmkit.regression.syntax import Call, deparse


def read_response(frame: Frame, family: Family) -> ResponseValues:
    label = deparse(frame.formula.response)
    y = _as_numbers(frame, family, label)
    if y.ndim == 2:
        return _from_counts(frame, family, y, label)
    if family.is_binomial:
        frame.refuse(
            (y < 0) | (y > 1),
            y,
            f"a binomial response is 0 or 1, a proportion or cbind(successes, failures): "
            f"'{label}' must lie between 0 and 1",
        )
    elif family.is_count:
        frame.refuse(y < 0, y, f"'{label}' is a {family.name} count and cannot be negative")
    elif family.bounds[0] == 0:
        frame.refuse(y <= 0, y, f"the {family.name} family needs '{label}' to be positive")
    return ResponseValues(y, frame.weights, np.ones(len(y)))


def response_warnings(response: ResponseValues, family: Family) -> list[str]:
    if family.name == "poisson" and not is_whole(response.y):
        return [
            "Some counts are not whole numbers, so there is no Poisson likelihood or AIC. "
            "For a rate, model the count with an offset, or use quasipoisson."
        ]
    if family.name == "binomial" and not is_whole(response.y * response.weights, 1e-3):
        return [
            "Some numbers of successes are not whole. "
            "For a proportion, give the number of trials as the weights."
        ]
    return []


def _as_numbers(frame: Frame, family: Family, label: str) -> Floats:
    value = frame.response
    if not isinstance(value, Factor):
        return value
    if not family.is_binomial and value.levels != LOGICAL:
        raise SrmkitError(
            f"the response '{label}' holds text, such as '{value.levels[0]}'; "
            "it must be numbers, unless the family is binomial"
        )
    if len(value.levels) > 2 and not isinstance(frame.formula.response, Call):
        raise SrmkitError(
            f"the response '{label}' has {len(value.levels)} levels; say which is a success, "
            f'as in I({label} == "{value.levels[-1]}")'
        )
    # As in R, the first level is failure and every other is success.
    return (value.codes > 0).astype(float)


def _from_counts(frame: Frame, family: Family, counts: Floats, label: str) -> ResponseValues:
    if not family.is_binomial or counts.shape[1] != 2:
        raise SrmkitError(
            f"the response '{label}' has several columns; "
            "only the binomial family takes that, as cbind(successes, failures)"
        )
    least = counts.min(axis=1)
    frame.refuse(least < 0, least, f"the counts in '{label}' cannot be negative")
    trials = counts.sum(axis=1)
    return ResponseValues(
        counts[:, 0] / np.where(trials > 0, trials, 1), frame.weights * trials, trials
    )
