"""The linear model, as R's lm() fits it."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from srmkit.distributions import pf
from srmkit.regression.arrays import Floats
from srmkit.regression.families import find_family, normal_loglik
from srmkit.regression.fit import Request, too_few_rows
from srmkit.regression.frame import Frame
from srmkit.regression.inference import REGRESSION_EXTRAS, REGRESSION_KEYS, RegressionFit
from srmkit.regression.least_squares import refine, solve
from srmkit.regression.response import read_response


@dataclass(frozen=True, eq=False)
class LinearFit(RegressionFit):
    """Sums of squares are weighted, and are about zero when there is no intercept."""

    kind = "lm"
    json_keys = (*REGRESSION_KEYS, "sigma", "r2", "adj_r2", "f")
    extra_fields = (*REGRESSION_EXTRAS, "f_value", "f_df1", "f_df2", "f_p", "rss", "tss")

    @property
    def working_weights(self) -> Floats:
        return self.weights

    @property
    def summary_residuals(self) -> Floats:
        return self.pearson_residuals

    @cached_property
    def rss(self) -> float:
        return float(self.weights @ self.residuals**2)

    @cached_property
    def explained(self) -> float:
        """The regression sum of squares.

        An offset is given, so it explains nothing. R 4.2 counts it, which invalidates its F test.
        """
        if self.f_df1 == 0:
            return 0.0
        part = self.fitted - self.offset
        if self.frame.formula.intercept:
            part = part - self.weights @ part / self.weights.sum()
        return float(self.weights @ part**2)

    @property
    def tss(self) -> float:
        return self.explained + self.rss

    @property
    def deviance(self) -> float:
        return self.rss

    @property
    def null_deviance(self) -> float:
        return self.tss

    @property
    def dispersion(self) -> float:
        return self.rss / self.df_residual

    @property
    def sigma(self) -> float:
        return math.sqrt(self.dispersion)

    @property
    def r2(self) -> float:
        return self.explained / self.tss if self.tss else math.nan

    @property
    def adj_r2(self) -> float:
        return 1 - (1 - self.r2) * self.df_null / self.df_residual

    @property
    def f_df1(self) -> int:
        return self.rank - self.frame.formula.intercept

    @property
    def f_df2(self) -> int:
        return self.df_residual

    @property
    def f_value(self) -> float:
        with np.errstate(all="ignore"):
            return float(np.divide(self.explained, self.f_df1 * self.dispersion))

    @property
    def f_p(self) -> float:
        if not self.f_df1:
            return np.nan
        # The upper tail of F is the lower tail of 1/F, which keeps a tiny p-value's figures.
        return pf(1 / self.f_value, self.f_df2, self.f_df1) if self.f_value else 1.0

    @property
    def f(self) -> dict[str, float] | None:
        if self.f_df1 == 0:
            return None
        return {"value": self.f_value, "df1": self.f_df1, "df2": self.f_df2, "p": self.f_p}

    @property
    def loglik(self) -> float:
        return normal_loglik(self.weights, self.rss)

    @property
    def warnings(self) -> tuple[str, ...]:
        if self.rss > 1e-26 * float(self.weights @ self.y**2):
            return ()
        return ("The fit is essentially perfect, so its errors and tests are rounding noise.",)


def fit_linear(request: Request, frame: Frame) -> LinearFit:
    family, link = find_family("gaussian", None)
    response = read_response(frame, family)
    problem = frame.matrix, response.y - frame.offset, response.weights
    fit = LinearFit(request, frame, response, family, link, refine(solve(*problem), *problem))
    if fit.df_residual < 1:
        raise too_few_rows(frame, fit.n, len(frame.names) + 1)
    return fit
