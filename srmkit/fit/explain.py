"""Where each number of a summary comes from."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from srmkit.document import Block, Heading, paragraph
from srmkit.errors import SrmkitError
from srmkit.fit.worked import counts_of, worked
from srmkit.notation.values import Value
from srmkit.regression.model import Fit, GlmFit, LinearFit, MixedFit
from srmkit.solver.arithmetic import MOST_TERMS
from srmkit.solver.derivation import derive

_MOST_NORMAL_EQUATIONS = 6


class Account(NamedTuple):
    """The steps that give a field, the figures that they need, and what must be said besides."""

    steps: tuple[str, ...] = ()
    figures: Mapping[str, Value] = {}
    remark: str = ""


def explain(fit: Fit, wanted: str = "all") -> Iterator[Block]:
    fields = _FIELDS[fit.kind]
    chosen = [key for key in fields if wanted.lower() in ("all", key.lower())]
    if not chosen:
        raise SrmkitError(f"this model has no field '{wanted}'; it has: {', '.join(fields)}")
    for key in chosen:
        title, account_of = fields[key]
        yield Heading(f"{key}. {title}" if len(key) == 1 else title)
        with np.errstate(all="ignore"):
            account = account_of(fit)
        if account.remark:
            yield paragraph(account.remark)
        if not account.steps:
            continue
        try:
            variant = worked(fit, account.steps, {**counts_of(fit), **account.figures}, asked=False)
        except SrmkitError:
            yield paragraph("This field has no finite value for this fit.")
            continue
        for step in derive(variant):
            if step.name in account.steps:
                yield from step.blocks()


def _per_term(fit: Fit, step: str, remark: str = "", **figures: Value) -> Account:
    kept = fit.solution.kept[:MOST_TERMS]
    unscaled = (fit.solution.inverse**2).sum(axis=1)[:MOST_TERMS]
    columns = {"terms": np.array(fit.terms), "b": fit.coef, "se": fit.se, "t": fit.stat}
    if fit.rank > MOST_TERMS:
        remark += f" The first {MOST_TERMS} terms are shown."
    shown = {name: column[kept] for name, column in columns.items()}
    return Account((step,), {**shown, "C_diag": unscaled, **figures}, remark.strip())


def _is_weighted(fit: Fit) -> bool:
    return bool((fit.weights != 1).any())


def _quartiles(fit: Fit) -> Account:
    residuals = np.sort(fit.summary_residuals)
    positions = (len(residuals) - 1) * np.array([0.25, 0.5, 0.75])
    figures = {
        "n": len(residuals),
        "lower": residuals[np.floor(positions).astype(int)],
        "upper": residuals[np.ceil(positions).astype(int)],
    }
    kinds = {
        "lm": "Each residual is multiplied by the root of its weight." * _is_weighted(fit),
        "glm": (
            "These are deviance residuals: the signed roots of each row's share of the deviance."
        ),
        "lmer": "These residuals are conditional, and divided by the residual standard deviation.",
    }
    return Account(("position", "quartile"), figures, kinds[fit.kind])


def _estimates(fit: Fit) -> Account:
    method = "They are computed by a QR decomposition, which is more accurate than inverting X′X."
    if _is_weighted(fit):
        return Account(remark=f"With weights W, the estimates are (X′WX)⁻¹X′Wy. {method}")
    kept, inverse = fit.solution.kept, fit.solution.inverse
    covariance, products = inverse @ inverse.T, ((fit.y - fit.offset) @ fit.frame.matrix)[kept]
    if fit.rank > _MOST_NORMAL_EQUATIONS or not np.allclose(
        covariance @ products, fit.coef[kept], 1e-7, 0
    ):
        return Account(remark=f"The estimates are (X′X)⁻¹X′y. {method}")
    offset = "The offset is subtracted from y first." * bool(fit.offset.any())
    return _per_term(fit, "estimate", offset, C=covariance, Xty=products)


def _errors(fit: LinearFit) -> Account:
    remark = "With weights W, read X′X as X′WX." * _is_weighted(fit)
    return _per_term(fit, "standard_error", remark, RSS=fit.rss)


def _sums(fit: LinearFit, *steps: str) -> Account:
    remark = "With no intercept, R takes the total sum of squares about 0 and not about the mean. "
    remark *= not fit.frame.formula.intercept and steps != ("sigma",)
    remark += "The sums of squares are weighted." * _is_weighted(fit)
    if "F" in steps and not fit.f_df1:
        return Account(remark="A model with no slopes has no F test.")
    return Account(steps, {"RSS": fit.rss, "TSS": fit.tss, "R2": fit.r2}, remark.strip())


def _p_values(fit: Fit) -> Account:
    return _per_term(fit, "p_from_t" if fit.stat_name == "t" else "p_from_z")


def _deviances(fit: GlmFit) -> Account:
    figures = {"D": fit.deviance, "D_0": fit.null_deviance}
    if fit.family.estimates_dispersion or not np.isfinite(fit.loglik):
        remark = (
            "A deviance adds up the squared deviance residuals: "
            "the residual deviance for this model, "
            "and the null deviance for one with no predictors. R does not divide by the dispersion."
        )
        return Account(("drop", "explained"), figures, remark)
    best = fit.loglik + fit.deviance / 2
    figures |= {"loglik": fit.loglik, "loglik_max": best, "loglik_0": best - fit.null_deviance / 2}
    return Account(("deviance", "null_deviance", "drop", "explained"), figures)


def _dispersion(fit: GlmFit) -> Account:
    fixed = f"The {fit.family.name} family fixes the dispersion at 1. This estimate checks that."
    remark = "" if fit.family.estimates_dispersion else fixed
    return Account(("dispersion",), {"X2": fit.pearson_chi2}, remark)


def _aic(fit: Fit) -> Account:
    if not np.isfinite(fit.loglik):
        return Account(remark="This model has no likelihood, and so no AIC.")
    return Account(("AIC",), {"loglik": fit.loglik, "k": fit.parameter_count})


def _groups(fit: MixedFit) -> Account:
    means = fit.grouped.means
    figures = {
        "var_b": fit.group_variance,
        "var_e": fit.residual_variance,
        "group": np.array(fit.group.levels[:MOST_TERMS]),
        "size": fit.grouped.sizes[:MOST_TERMS].astype(float),
        "r_bar": (means[:, -1] - means[:, :-1] @ fit.best.solution.coef)[:MOST_TERMS],
    }
    remark = f"The first {MOST_TERMS} groups are shown." * (fit.group_count > MOST_TERMS)
    return Account(("icc", "blup"), figures, remark)


_SCORING = (
    "The estimates maximise the likelihood, and have no closed form. Fisher scoring finds them by "
    "repeating a weighted least squares fit until the deviance stops falling."
)
_Fields = dict[str, tuple[str, Callable[[Any], Account]]]
_RATIOS: _Fields = {"D": ("Test statistics", lambda fit: _per_term(fit, "ratio"))}
_FIELDS: dict[str, _Fields] = {
    "lm": {
        "A": ("Residual quantiles", _quartiles),
        "B": ("Estimates", _estimates),
        "C": ("Standard errors", _errors),
        **_RATIOS,
        "E": ("p-values", _p_values),
        "F": ("Residual standard error", lambda fit: _sums(fit, "sigma")),
        "G": ("Residual degrees of freedom", lambda _: Account(("G",))),
        "H": ("R-squared and adjusted R-squared", lambda fit: _sums(fit, "r_squared", "adjusted")),
        "I": ("F statistic", lambda fit: _sums(fit, "F", "F_tail")),
    },
    "glm": {
        "A": ("Residual quantiles", _quartiles),
        "B": ("Estimates", lambda _: Account(remark=_SCORING)),
        "C": ("Standard errors", lambda fit: _per_term(fit, "glm_error", phi=fit.dispersion)),
        **_RATIOS,
        "E": ("p-values", _p_values),
        "G": ("Residual degrees of freedom", lambda _: Account(("G",))),
        "deviance": ("Deviances", _deviances),
        "dispersion": ("Dispersion", _dispersion),
        "AIC": ("AIC", _aic),
    },
    "lmer": {
        "A": ("Residual quantiles", _quartiles),
        **_RATIOS,
        "groups": ("Random intercepts", _groups),
        "AIC": ("AIC", _aic),
    },
}
