"""Link functions, under R's names."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from srmkit.distributions import pnorm_of_many, qnorm
from srmkit.regression.arrays import Floats

EPSILON = float(np.finfo(float).eps)
Curve = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Link:
    """eta = apply(mu) and mu = invert(eta); slope(eta) is d mu / d eta.

    Under an `asymptotic` link the mean reaches 0 or 1 only as eta goes to infinity.
    """

    name: str
    apply: Curve
    invert: Curve
    slope: Curve
    asymptotic: bool = False


def _inside_unit(probability: Floats) -> Floats:
    # A mean of exactly 0 or 1 would have no variance, and so an infinite weight.
    return np.clip(probability, EPSILON, 1 - EPSILON)


def _positive(values: Floats) -> Floats:
    return np.maximum(values, EPSILON)


def _logistic_density(eta: Floats) -> Floats:
    tail = np.exp(-np.abs(eta))
    return _positive(tail / (1 + tail) ** 2)


def _normal_quantile(mu: Floats) -> Floats:
    """Only starting values come here, and few of those differ."""
    distinct = np.unique(mu)
    quantiles = np.array([qnorm(p) if 0 < p < 1 else np.nan for p in distinct.tolist()])
    return np.asarray(quantiles[np.searchsorted(distinct, mu)])


LINKS = {
    link.name: link
    for link in (
        Link("identity", lambda mu: mu, lambda eta: eta, np.ones_like),
        Link("inverse", lambda mu: 1 / mu, lambda eta: 1 / eta, lambda eta: -1 / eta**2),
        Link("sqrt", np.sqrt, np.square, lambda eta: 2 * eta),
        Link("1/mu^2", lambda mu: mu**-2.0, lambda eta: eta**-0.5, lambda eta: -0.5 * eta**-1.5),
        Link(
            "log",
            np.log,
            lambda eta: _positive(np.exp(eta)),
            lambda eta: _positive(np.exp(eta)),
            asymptotic=True,
        ),
        Link(
            "logit",
            lambda mu: np.log(mu / (1 - mu)),
            lambda eta: _inside_unit(1 / (1 + np.exp(-eta))),
            _logistic_density,
            asymptotic=True,
        ),
        Link(
            "probit",
            _normal_quantile,
            lambda eta: _inside_unit(pnorm_of_many(eta)),
            lambda eta: _positive(np.exp(-(eta**2) / 2) / np.sqrt(2 * np.pi)),
            asymptotic=True,
        ),
        Link(
            "cloglog",
            lambda mu: np.log(-np.log1p(-mu)),
            lambda eta: _inside_unit(-np.expm1(-np.exp(eta))),
            lambda eta: _positive(np.exp(eta - np.exp(eta))),
            asymptotic=True,
        ),
    )
}
