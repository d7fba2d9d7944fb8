"""The exponential families of a GLM, under R's names."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import Floats
from srmkit.regression.links import LINKS, Link


@dataclass(frozen=True, eq=False)
class ResponseValues:
    """What is modelled. For a binomial, y is a proportion, and the weights include the trials."""

    y: Floats
    weights: Floats
    trials: Floats


@dataclass(frozen=True)
class Family:
    """The first of `links` is canonical. The mean lies strictly between the `bounds`."""

    name: str
    links: tuple[str, ...]
    bounds: tuple[float, float]
    variance: Callable[[Floats], Floats]
    unit_deviance: Callable[[Floats, Floats], Floats]
    loglik: Callable[[ResponseValues, Floats, float], float]
    start: Callable[[ResponseValues], Floats] = lambda response: response.y
    estimates_dispersion: bool = True

    @property
    def is_binomial(self) -> bool:
        return self.bounds == (0, 1)

    @property
    def is_count(self) -> bool:
        return self.name.endswith("poisson")


def _log_ratio_term(y: Floats, mu: Floats) -> Floats:
    """y log(y / mu), which tends to 0 with y."""
    return np.asarray(y * np.log(np.where(y > 0, y / mu, 1.0)))


def _log_factorial(values: Floats) -> Floats:
    distinct = np.unique(values)
    logs = np.array([math.lgamma(value + 1) for value in distinct.tolist()])
    return np.asarray(logs[np.searchsorted(distinct, values)])


def is_whole(values: Floats, tolerance: float = 1e-7) -> bool:
    return bool((np.abs(values - np.round(values)) <= tolerance * np.maximum(values, 1)).all())


def normal_loglik(weights: Floats, deviance: float) -> float:
    """At the maximum-likelihood variance, deviance / n. Rows of weight zero do not count."""
    weights = weights[weights > 0]
    if deviance <= 0:
        return math.inf
    spread = len(weights) * (math.log(2 * math.pi * deviance / len(weights)) + 1)
    return float(np.log(weights).sum() - spread) / 2


def _poisson_loglik(response: ResponseValues, mu: Floats, deviance: float) -> float:
    y = response.y
    if not is_whole(y):
        return -math.inf
    return float(response.weights @ (y * np.log(mu) - mu - _log_factorial(y)))


def _binomial_loglik(response: ResponseValues, mu: Floats, deviance: float) -> float:
    trials = response.trials if (response.trials > 1).any() else response.weights
    size, wins = np.round(trials), np.round(trials * response.y)
    ways = _log_factorial(size) - _log_factorial(wins) - _log_factorial(size - wins)
    repeats = response.weights / np.where(trials > 0, trials, 1.0)
    return float(repeats @ (ways + wins * np.log(mu) + (size - wins) * np.log1p(-mu)))


def _gamma_loglik(response: ResponseValues, mu: Floats, deviance: float) -> float:
    if deviance <= 0:
        return math.inf
    # R's convention: the dispersion here is the mean deviance, not the one in the summary.
    shape = float(response.weights.sum()) / deviance
    scaled = shape * response.y / mu
    density = shape * np.log(scaled) - scaled - np.log(response.y) - math.lgamma(shape)
    return float(response.weights @ density)


def _inverse_gaussian_loglik(response: ResponseValues, mu: Floats, deviance: float) -> float:
    if deviance <= 0:
        return math.inf
    total = float(response.weights.sum())
    spread = total * (math.log(2 * math.pi * deviance / total) + 1)
    return -(spread + 3 * float(response.weights @ np.log(response.y))) / 2


def _quasi(family: Family) -> Family:
    return replace(
        family, name="quasi" + family.name, loglik=lambda *_: math.nan, estimates_dispersion=True
    )


_POISSON = Family(
    "poisson",
    links=("log", "identity", "sqrt"),
    bounds=(0, math.inf),
    variance=lambda mu: mu,
    unit_deviance=lambda y, mu: 2 * (_log_ratio_term(y, mu) - (y - mu)),
    loglik=_poisson_loglik,
    start=lambda response: response.y + 0.1,
    estimates_dispersion=False,
)
_BINOMIAL = Family(
    "binomial",
    links=("logit", "probit", "cloglog", "log"),
    bounds=(0, 1),
    variance=lambda mu: mu * (1 - mu),
    unit_deviance=lambda y, mu: 2 * (_log_ratio_term(y, mu) + _log_ratio_term(1 - y, 1 - mu)),
    loglik=_binomial_loglik,
    start=lambda response: (response.weights * response.y + 0.5) / (response.weights + 1),
    estimates_dispersion=False,
)
_GAUSSIAN = Family(
    "gaussian",
    links=("identity", "log", "inverse"),
    bounds=(-math.inf, math.inf),
    variance=np.ones_like,
    unit_deviance=lambda y, mu: (y - mu) ** 2,
    loglik=lambda response, mu, deviance: normal_loglik(response.weights, deviance),
)
_GAMMA = Family(
    "Gamma",
    links=("inverse", "log", "identity", "sqrt"),
    bounds=(0, math.inf),
    variance=np.square,
    unit_deviance=lambda y, mu: 2 * ((y - mu) / mu - np.log(y / mu)),
    loglik=_gamma_loglik,
)
_INVERSE_GAUSSIAN = Family(
    "inverse.gaussian",
    links=("1/mu^2", "inverse", "log", "identity"),
    bounds=(0, math.inf),
    variance=lambda mu: mu**3,
    unit_deviance=lambda y, mu: (y - mu) ** 2 / (y * mu**2),
    loglik=_inverse_gaussian_loglik,
)
FAMILIES = {
    family.name: family
    for family in (
        _GAUSSIAN,
        _POISSON,
        _quasi(_POISSON),
        _BINOMIAL,
        _quasi(_BINOMIAL),
        _GAMMA,
        _INVERSE_GAUSSIAN,
    )
}


def find_family(name: str, link: str | None) -> tuple[Family, Link]:
    """The family, in any letter case, with the named link or else its canonical one."""
    family = {known.casefold(): found for known, found in FAMILIES.items()}.get(name.casefold())
    if family is None:
        hint = did_you_mean(name, FAMILIES) or f"; the families are {', '.join(FAMILIES)}"
        raise SrmkitError(f"there is no family '{name}'{hint}")
    chosen = (link or family.links[0]).casefold()
    if chosen not in family.links:
        raise SrmkitError(
            f"the {family.name} family has no link '{link}'; "
            f"its links are {', '.join(family.links)}"
        )
    return family, LINKS[chosen]
