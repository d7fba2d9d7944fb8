"""The tests and per-row diagnostics that least squares and GLMs share."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from srmkit.distributions import pnorm, pt
from srmkit.regression.arrays import Floats
from srmkit.regression.fit import Fit

REGRESSION_KEYS = ("p", "df_residual", "deviance", "null_deviance", "df_null", "cooks")
REGRESSION_EXTRAS = ("pearson_residuals", "standardized_residuals", "studentized_residuals")


@dataclass(frozen=True, eq=False)
class RegressionFit(Fit):
    """A model with fixed effects only. Diagnostics are NaN in a row whose leverage is 1."""

    @property
    @abstractmethod
    def working_weights(self) -> Floats:
        """The weights of the last least-squares problem solved."""

    @property
    def parameter_count(self) -> int:
        return self.rank + self.family.estimates_dispersion

    @property
    def df_null(self) -> int:
        return self.n - self.frame.formula.intercept

    @cached_property
    def p(self) -> Floats:
        below = (-np.abs(self.stat)).tolist()
        if self.stat_name != "t":
            return np.array([2 * pnorm(z) for z in below])
        df = self.df_residual
        return np.array([2 * pt(t, df) if df else np.nan for t in below])

    @cached_property
    def hat(self) -> Floats:
        leverage = self.working_weights * self.solution.quadratic_forms(self.frame.matrix)
        return np.where(leverage > 1 - 1e-12, 1.0, leverage)

    @cached_property
    def pearson_residuals(self) -> Floats:
        return self.residuals * np.sqrt(self.weights / self.family.variance(self.fitted))

    @cached_property
    def deviance_residuals(self) -> Floats:
        shares = self.weights * self.family.unit_deviance(self.y, self.fitted)
        return np.copysign(np.sqrt(np.maximum(shares, 0)), self.residuals)

    @property
    def _unexplained(self) -> Floats:
        return np.where(self.hat < 1, 1 - self.hat, np.nan)

    @cached_property
    def standardized_residuals(self) -> Floats:
        """R's rstandard()."""
        return self.deviance_residuals / np.sqrt(self.dispersion * self._unexplained)

    @cached_property
    def studentized_residuals(self) -> Floats:
        """R's rstudent(): each row is judged against the fit that leaves it out."""
        squares = self.deviance_residuals**2
        jump = squares + self.hat * self.pearson_residuals**2 / self._unexplained
        if self.family.estimates_dispersion:
            others = squares.sum() - squares / self._unexplained
            jump = jump * (self.df_residual - 1) / others
        return np.copysign(np.sqrt(jump), self.residuals)

    @cached_property
    def cooks(self) -> Floats:
        deleted = self.pearson_residuals / self._unexplained
        return deleted**2 * self.hat / (self.dispersion * self.rank)
