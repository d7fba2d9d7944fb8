"""The generalized linear model, as R's glm() fits it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats
from srmkit.regression.families import Family
from srmkit.regression.fit import Request, too_few_rows
from srmkit.regression.frame import Frame
from srmkit.regression.inference import REGRESSION_EXTRAS, REGRESSION_KEYS, RegressionFit
from srmkit.regression.least_squares import solve
from srmkit.regression.links import EPSILON, Link
from srmkit.regression.response import read_response, response_warnings
from srmkit.regression.scoring import Iterations, Scoring
from srmkit.regression.separation import separation_error, separation_note
from srmkit.regression.syntax import deparse


@dataclass(frozen=True, eq=False)
class GlmFit(RegressionFit):
    """Fully converged values; `as_r_stops` is the same fit where R's default rule leaves it."""

    outcome: Iterations

    kind = "glm"
    json_keys = (*REGRESSION_KEYS, "deviance_residuals", "pearson_chi2", "default_control")
    extra_fields = (*REGRESSION_EXTRAS, "working_residuals", "working_weights", "iterations")

    @cached_property
    def as_r_stops(self) -> "GlmFit":
        stop = self.outcome.r_stop
        return replace(self, solution=stop.solution, outcome=replace(self.outcome, final=stop))

    @property
    def default_control(self) -> dict[str, Any]:
        return {
            key: self.as_r_stops.field(key) for key in ("iterations", "coef", "se", "dispersion")
        }

    @property
    def iterations(self) -> int:
        """The number that R reports."""
        return self.outcome.r_stop.number

    @property
    def working_weights(self) -> Floats:
        return self.outcome.final.weights

    @cached_property
    def working_residuals(self) -> Floats:
        return self.residuals / self.link.slope(self.linear_predictor)

    @property
    def summary_residuals(self) -> Floats:
        return self.deviance_residuals if self.df_residual else np.zeros(len(self.y))

    @property
    def deviance(self) -> float:
        return max(self.outcome.final.deviance, 0.0)

    @cached_property
    def null_deviance(self) -> float:
        """The deviance with the intercept and the offset alone."""
        count = len(self.y)
        null = Scoring(np.ones((count, 1)), self.response, self.offset, self.family, self.link)
        with np.errstate(all="ignore"):
            if not self.frame.formula.intercept:
                return null.deviance(self.link.invert(self.offset))
            if self.offset.any():
                return null.run().final.deviance
            return null.deviance(np.full(count, self.observed_total / self.weights.sum()))

    @property
    def pearson_chi2(self) -> float:
        return float(self.pearson_residuals @ self.pearson_residuals)

    @cached_property
    def dispersion(self) -> float:
        if not self.family.estimates_dispersion:
            return 1.0
        # At convergence this is Pearson's chi-squared; short of it, it is what R prints.
        return float(self.working_weights @ self.working_residuals**2) / self.df_residual

    @cached_property
    def loglik(self) -> float:
        return self.family.loglik(self.response, self.fitted, self.deviance)

    @property
    def warnings(self) -> tuple[str, ...]:
        found = response_warnings(self.response, self.family)
        if (runaway := self.outcome.runaway).any():
            return (*found, separation_note(self.frame, self.response, self.family, runaway))
        nearest_bound = np.minimum(self.fitted, 1 - self.fitted).min()
        if self.family.is_binomial and nearest_bound < 10 * EPSILON:
            found.append("Some fitted probabilities are numerically 0 or 1.")
        return tuple(found)


def fit_glm(
    request: Request, frame: Frame, family: Family, link: Link, partial_separation: bool
) -> GlmFit:
    response = read_response(frame, family)
    usable = int(np.count_nonzero(response.weights))
    needed = len(frame.names) + family.estimates_dispersion
    if usable < needed and len(solve(frame.matrix, response.y, response.weights).kept) >= usable:
        raise too_few_rows(frame, usable, needed)
    counted = response.y[response.weights > 0]
    if any((counted == bound).all() for bound in family.bounds):
        raise SrmkitError(
            f"'{deparse(frame.formula.response)}' has the same outcome in every row used, "
            f"so a {family.name} model has nothing to explain"
        )
    outcome = Scoring(frame.matrix, response, frame.offset, family, link).run()
    if family.is_binomial and outcome.runaway.any():
        # When every row is predicted perfectly, no figure of the fit means anything.
        is_complete = outcome.runaway.sum() == usable
        if is_complete or not partial_separation:
            raise separation_error(frame, response, outcome.runaway)
    return GlmFit(request, frame, response, family, link, outcome.final.solution, outcome)
