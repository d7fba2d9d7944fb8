"""Error in sample, beside error on rows that the fit did not see."""

import math

import numpy as np
from msgspec import Struct

from srmkit.errors import SrmkitError
from srmkit.fit.job import Job, SomeRows
from srmkit.regression.arrays import Floats
from srmkit.regression.model import Fit
from srmkit.solver.chance import Chance


class Errors(Struct, frozen=True):
    """Unweighted, on the response scale. R² is 1 - SSE/SST, about these rows' own mean.

    A row of weight zero is no observation, so it is not scored.
    """

    rows: int
    r2: float
    mae: float
    rmse: float


def errors_of(fit: Fit, predicted: Floats) -> Errors:
    known = np.isfinite(predicted) & (fit.weights > 0)
    observed, misses = fit.y[known], (fit.y - predicted)[known]
    spread, squares = float(observed.var()), float((misses**2).mean())
    r2 = 1 - squares / spread if spread else math.nan
    return Errors(len(misses), r2, float(np.abs(misses).mean()), math.sqrt(squares))


def held_out_errors(job: Job, fit: Fit, folds: int, share: float | None, seed: int) -> Errors:
    """By k-fold cross-validation, or on one `share` of the rows.

    A row is left unscored if the other rows lack its level of some factor.
    """
    rows, observations = fit.frame.rows, np.flatnonzero(fit.weights)
    order = np.array(Chance("folds", seed).shuffled(observations.tolist()))
    tests = np.array_split(order, min(folds, len(order)))
    if share:
        tests = [order[: max(round(share * len(order)), 1)]]
    predicted = np.full(len(rows), np.nan)
    for test in tests:
        train = np.setdiff1d(observations, test, assume_unique=True)
        for factor in fit.frame.factors.values():
            test = test[np.isin(factor.codes[test], np.unique(factor.codes[train]))]
        if not len(test):
            continue
        try:
            refit = job.fit(SomeRows(job.table, rows[train]), bands_of=fit)
            predicted[test] = refit.predict(SomeRows(job.table, rows[test]))
        except SrmkitError as error:
            raise SrmkitError(f"with some rows held out, {error}") from None
    if not np.isfinite(predicted).any():
        raise SrmkitError("no row can be predicted from the others")
    return errors_of(fit, predicted)
