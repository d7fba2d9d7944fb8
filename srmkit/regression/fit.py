"""What every fitted model offers. Anything beyond the coefficients is computed on first use."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import LOGICAL, Columns, Factor, Floats, Indices
from srmkit.regression.design import widest_factor_hint
from srmkit.regression.families import Family, ResponseValues
from srmkit.regression.frame import Frame
from srmkit.regression.least_squares import Solution
from srmkit.regression.links import Link
from srmkit.regression.syntax import deparse

_SHARED_KEYS = (
    "terms", "coef", "se", "stat", "stat_name", "aic", "loglik", "dispersion", "mae", "rmse", "n",
    "rank", "dropped_rows", "xlevels", "observed_total", "fitted_total", "fitted",
    "linear_predictor", "residuals", "hat",
)  # fmt: skip
_SHARED_EXTRAS = ("y", "weights", "offset", "rows", "covariance", "residual_quantiles", "bic")
# Keys that every model's JSON has, as null where they do not apply.
_NULLABLE_KEYS = (
    "p", "sigma", "df_residual", "r2", "adj_r2", "f", "deviance", "null_deviance", "df_null",
    "cooks",
)  # fmt: skip
_PER_ROW_KEYS = (
    "fitted", "linear_predictor", "residuals", "hat", "cooks", "deviance_residuals",
    "fitted_marginal", "fitted_conditional",
)  # fmt: skip


@dataclass(frozen=True)
class Request:
    """The arguments that a printout repeats back."""

    data_name: str
    weights: str | None
    offset: str | None
    link: str | None


@dataclass(frozen=True, eq=False)
class Fit(ABC):
    """Per-row values cover the rows used. An aliased coefficient is NaN."""

    request: Request
    frame: Frame
    response: ResponseValues
    family: Family
    link: Link
    solution: Solution

    kind: ClassVar[str]
    json_keys: ClassVar[tuple[str, ...]]
    extra_fields: ClassVar[tuple[str, ...]]

    @property
    def field_names(self) -> tuple[str, ...]:
        return _SHARED_KEYS + self.json_keys + _SHARED_EXTRAS + self.extra_fields

    def field(self, name: str) -> Any:
        """The exact value. Arrays are read-only, because later values are computed from them."""
        if name not in self.field_names:
            hint = did_you_mean(name, self.field_names)
            hint = hint or f"; its fields are {', '.join(self.field_names)}"
            raise SrmkitError(f"this {self.kind} fit has no field '{name}'{hint}")
        with np.errstate(all="ignore"):
            value = getattr(self, name)
        if isinstance(value, np.ndarray):
            value = value.view()
            value.flags.writeable = False
        return value

    def as_json(self, per_row: bool = True) -> dict[str, Any]:
        """Plain values, with None for whatever is not finite or does not apply."""
        keys = [key for key in _SHARED_KEYS + self.json_keys if per_row or key not in _PER_ROW_KEYS]
        found = {key: _plain(self.field(key)) for key in keys}
        absent = {key: None for key in _NULLABLE_KEYS if key not in found}
        return found | absent | {"warnings": list(self.warnings)}

    def predict(self, columns: Columns, scale: str = "response") -> Floats:
        """The mean, or the linear predictor, for new rows. An incomplete row gives NaN."""
        if scale not in ("response", "link"):
            raise SrmkitError(f"there is no scale '{scale}'; use 'response' or 'link'")
        with np.errstate(all="ignore"):
            eta = self._new_linear_predictor(columns)
            return eta if scale == "link" else self.link.invert(eta)

    def _new_linear_predictor(self, columns: Columns) -> Floats:
        matrix, offset = self.frame.new_rows(columns)
        return matrix @ self.solution.coef + offset

    @property
    @abstractmethod
    def dispersion(self) -> float: ...

    @property
    @abstractmethod
    def loglik(self) -> float: ...

    @property
    @abstractmethod
    def parameter_count(self) -> int:
        """The coefficients and variances that AIC charges for."""

    @property
    @abstractmethod
    def summary_residuals(self) -> Floats:
        """The kind of residual that R's summary of this model describes."""

    @property
    def warnings(self) -> tuple[str, ...]:
        """Reasons to distrust a fit that nevertheless exists, as whole sentences."""
        return ()

    @property
    def terms(self) -> tuple[str, ...]:
        return self.frame.names

    @property
    def y(self) -> Floats:
        return self.response.y

    @property
    def weights(self) -> Floats:
        return self.response.weights

    @property
    def offset(self) -> Floats:
        return self.frame.offset

    @property
    def rows(self) -> Indices:
        """The data rows used, counted from 1."""
        return self.frame.rows + 1

    @property
    def dropped_rows(self) -> Indices:
        return np.delete(np.arange(1, self.frame.total_rows + 1), self.frame.rows)

    @cached_property
    def n(self) -> int:
        """As in R, a row of weight zero is not an observation."""
        return int(np.count_nonzero(self.weights))

    @property
    def rank(self) -> int:
        return len(self.solution.kept)

    @property
    def df_residual(self) -> int:
        return self.n - self.rank

    @property
    def xlevels(self) -> dict[str, tuple[str, ...]]:
        factors = self.frame.factors
        if isinstance(self.frame.response, Factor):
            factors = {deparse(self.frame.formula.response): self.frame.response} | factors
        return {
            label.strip("`") if label.count("`") == 2 and label[0] == label[-1] else label: levels
            for label, factor in factors.items()
            if (levels := factor.levels) != LOGICAL
        }

    @cached_property
    def coef(self) -> Floats:
        return self.solution.spread(self.solution.coef[self.solution.kept])

    @cached_property
    def covariance(self) -> Floats:
        return self.dispersion * self.solution.unscaled_covariance()

    @cached_property
    def se(self) -> Floats:
        return self.solution.spread(np.sqrt(self.dispersion * (self.solution.inverse**2).sum(1)))

    @cached_property
    def stat(self) -> Floats:
        with np.errstate(all="ignore"):
            return self.coef / self.se

    @property
    def stat_name(self) -> str:
        return "t" if self.family.estimates_dispersion else "z"

    @cached_property
    def linear_predictor(self) -> Floats:
        return self.frame.matrix @ self.solution.coef + self.offset

    @cached_property
    def fitted(self) -> Floats:
        return self.link.invert(self.linear_predictor)

    @cached_property
    def residuals(self) -> Floats:
        return self.y - self.fitted

    @cached_property
    def residual_quantiles(self) -> Floats:
        return np.asarray(np.quantile(self.summary_residuals, [0, 0.25, 0.5, 0.75, 1]))

    @property
    def mae(self) -> float:
        return float(np.abs(self.residuals).mean())

    @property
    def rmse(self) -> float:
        return math.sqrt((self.residuals**2).mean())

    @property
    def observed_total(self) -> float:
        return float(self.weights @ self.y)

    @property
    def fitted_total(self) -> float:
        return float(self.weights @ self.fitted)

    @property
    def aic(self) -> float:
        return 2 * self.parameter_count - 2 * self.loglik

    @property
    def bic(self) -> float:
        return math.log(self.n) * self.parameter_count - 2 * self.loglik


def too_few_rows(frame: Frame, usable: int, needed: int) -> SrmkitError:
    dropped = frame.total_rows - len(frame.rows)
    return SrmkitError(
        f"too few rows: this model needs at least {needed:,}, and the data have {usable:,}"
        + (f" after dropping {dropped:,} with missing values" if dropped else "")
        + widest_factor_hint(frame.formula, frame.values)
    )


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return np.where(np.isfinite(value), value.astype(object), np.array(None)).tolist()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    return value
