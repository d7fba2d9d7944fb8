"""The linear model with one random intercept, as lme4's lmer() fits it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Columns, Factor, Floats
from srmkit.regression.families import find_family
from srmkit.regression.fit import Fit, Request, too_few_rows
from srmkit.regression.frame import Frame
from srmkit.regression.least_squares import solve
from srmkit.regression.response import read_response
from srmkit.regression.syntax import Node, deparse
from srmkit.regression.variables import TermEvaluator
from srmkit.regression.variance_ratio import GroupedData, Trial


@dataclass(frozen=True, eq=False)
class MixedFit(Fit):
    """`fitted` is conditional: it includes each group's predicted intercept."""

    group_node: Node
    group: Factor
    grouped: GroupedData
    best: Trial

    kind = "lmer"
    json_keys = (
        "sigma", "reml_criterion", "variance_components", "singular", "blups", "fitted_marginal",
        "fitted_conditional", "deviance",
    )  # fmt: skip
    extra_fields = (
        "group_variance", "residual_variance", "group_sd", "group_count", "group_effects",
        "credibility", "icc", "criterion",
    )  # fmt: skip

    @property
    def reml(self) -> bool:
        return self.grouped.reml

    @property
    def group_name(self) -> str:
        return deparse(self.group_node).replace("`", "")

    @property
    def group_count(self) -> int:
        return len(self.group.levels)

    @property
    def dispersion(self) -> float:
        return self.best.residual_variance

    @property
    def residual_variance(self) -> float:
        return self.dispersion

    @property
    def sigma(self) -> float:
        return math.sqrt(self.dispersion)

    @property
    def group_variance(self) -> float:
        return self.best.ratio * self.dispersion

    @property
    def group_sd(self) -> float:
        return math.sqrt(self.group_variance)

    @property
    def icc(self) -> float:
        """The correlation between two rows of one group."""
        return self.best.ratio / (1 + self.best.ratio)

    @property
    def variance_components(self) -> dict[str, Any]:
        return {
            "group": self.group_name,
            "group_variance": self.group_variance,
            "residual_variance": self.residual_variance,
        }

    @property
    def singular(self) -> bool:
        return self.group_sd < 1e-4 * self.sigma

    @property
    def criterion(self) -> float:
        """-2 times the log-likelihood that was maximised, restricted or not."""
        return self.best.criterion

    @property
    def reml_criterion(self) -> float | None:
        return self.criterion if self.reml else None

    @property
    def deviance(self) -> float | None:
        return None if self.reml else self.criterion

    @property
    def xlevels(self) -> dict[str, tuple[str, ...]]:
        is_text = not all(
            level.lstrip("-").replace(".", "").isdigit() for level in self.group.levels
        )
        return super().xlevels | ({self.group_name: self.group.levels} if is_text else {})

    @property
    def loglik(self) -> float:
        return -self.criterion / 2

    @property
    def parameter_count(self) -> int:
        return self.rank + 2

    @cached_property
    def credibility(self) -> Floats:
        """The share of each group's mean marginal residual that its intercept takes up."""
        scaled = self.best.ratio * self.grouped.sizes
        return scaled / (1 + scaled)

    @cached_property
    def group_effects(self) -> Floats:
        means = self.grouped.means
        return self.credibility * (means[:, -1] - means[:, :-1] @ self.best.solution.coef)

    @property
    def blups(self) -> dict[str, Any]:
        return {"levels": self.group.levels, "values": self.group_effects}

    @cached_property
    def fitted_marginal(self) -> Floats:
        return self.frame.matrix @ self.solution.coef + self.offset

    @cached_property
    def linear_predictor(self) -> Floats:
        return self.fitted_marginal + self.group_effects[self.group.codes]

    @property
    def fitted_conditional(self) -> Floats:
        return self.fitted

    @property
    def summary_residuals(self) -> Floats:
        return self.residuals * np.sqrt(self.weights) / self.sigma

    @cached_property
    def hat(self) -> Floats:
        shrunk_means = self.credibility[:, None] * self.grouped.means[:, :-1]
        rest = self.frame.matrix[:, self.solution.kept] - shrunk_means[self.group.codes]
        own_group = (self.credibility / self.grouped.sizes)[self.group.codes]
        return self.weights * (own_group + self.best.solution.quadratic_forms(rest))

    @property
    def warnings(self) -> tuple[str, ...]:
        if not self.singular:
            return ()
        return (f"The fit is singular: the variance of '{self.group_name}' is estimated as zero.",)

    def _new_linear_predictor(self, columns: Columns) -> Floats:
        """A row of an unseen or blank group gets the marginal value."""
        group = TermEvaluator(columns).factor(self.group_node).with_levels(self.group.levels)
        effects = np.append(self.group_effects, 0.0)[group.codes]
        return np.asarray(super()._new_linear_predictor(columns) + effects)


def fit_mixed(request: Request, frame: Frame, node: Node, group: Factor, reml: bool) -> MixedFit:
    family, link = find_family("gaussian", None)
    response = read_response(frame, family)
    y, weights = response.y - frame.offset, response.weights
    frame.refuse(weights == 0, weights, "a mixed model needs positive weights")
    _check_groups(deparse(node), group)
    ordinary = solve(frame.matrix, y, weights)
    if len(y) < len(ordinary.kept) + 2:
        raise too_few_rows(frame, len(y), len(frame.names) + 2)
    grouped = GroupedData.of(frame.matrix[:, ordinary.kept], y, weights, group.codes, reml)
    best = grouped.best()
    coef = np.nan_to_num(ordinary.spread(best.solution.coef))
    solution = replace(ordinary, coef=coef, triangle=best.solution.triangle)
    return MixedFit(request, frame, response, family, link, solution, node, group, grouped, best)


def _check_groups(label: str, group: Factor) -> None:
    if len(group.levels) < 2:
        raise SrmkitError(f"a random intercept needs at least two groups, and '{label}' has one")
    if len(group.levels) == len(group):
        raise SrmkitError(
            f"too few rows: each group of '{label}' has only one, so the group variance "
            "cannot be told from the residual variance"
        )
