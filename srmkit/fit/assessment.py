"""What a fit does and does not show, as blocks."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from srmkit.document import Block, Heading, Listing, Paragraph, Table, paragraph, table_of, words
from srmkit.fit.balance import MOST_LEVELS, Balance, is_canonical
from srmkit.fit.holdout import Errors, errors_of
from srmkit.notation.digits import count_figures, figures_text, magnitude, places_text
from srmkit.regression.model import Fit, LinearFit, MixedFit


def _short(value: float) -> str:
    """Four figures, trailing zeros included."""
    if not math.isfinite(value):
        return "NA"
    if not 1e-4 < abs(value) < 1e9 or count_figures(value) < 4:
        return figures_text(value)
    return places_text(value, max(3 - magnitude(value), 0))


def _cells(errors: Errors) -> list[str]:
    r2 = places_text(errors.r2, 3) if math.isfinite(errors.r2) else "NA"
    return [r2, _short(errors.mae), _short(errors.rmse)]


def _is_plain(fit: Fit) -> bool:
    """Whether this is least squares of the kind for which the textbook identities hold."""
    unadjusted = (fit.weights == 1).all() and not fit.offset.any()
    return isinstance(fit, LinearFit) and fit.frame.formula.intercept and bool(unadjusted)


def in_sample_line(fit: Fit) -> Paragraph:
    r2, mae, rmse = _cells(errors_of(fit, fit.fitted))
    # Elsewhere this R-squared would differ from the one in the summary just above it.
    return paragraph(f"In sample: {f'R-squared {r2}, ' * _is_plain(fit)}MAE {mae}, RMSE {rmse}.")


def error_blocks(fit: Fit, method: str, held_out: Errors | str) -> Iterator[Block]:
    """`held_out` is the reason, if there is no such error."""
    rows = [("In sample", errors_of(fit, fit.fitted))]
    rows += [] if isinstance(held_out, str) else [(method, held_out)]
    yield Heading("Fitting and predicting")
    yield table_of(
        ["", "Rows", "R-squared", "MAE", "RMSE"],
        ([name, str(e.rows), *_cells(e)] for name, e in rows),
    )
    if isinstance(held_out, str):
        yield paragraph(f"{method} is not possible: {held_out}.")
    measure = (
        ""
        if _is_plain(fit)
        else "These are unweighted, on the response scale, and about the mean. "
    )
    yield paragraph(
        f"{measure}In-sample error understates the error on "
        "new data on average, though not on every "
        "split. A high R-squared shows neither causation nor that the model has the right form."
    )


def balance_blocks(fit: Fit, balances: Iterable[Balance]) -> Iterator[Block]:
    def total(value: float) -> str:
        return figures_text(round(value, 8 - magnitude(np.abs(fit.weights * fit.y).sum() or 1)), 6)

    yield Heading("Observed and fitted totals")
    yield table_of(
        ["", "Observed", "Fitted", "Must match"],
        (
            [b.group, total(b.observed), total(b.fitted), "yes" if b.forced else "no"]
            for b in balances
        ),
    )
    link = (
        f"The {fit.link.name} link is {'' if is_canonical(fit) else 'not '}canonical "
        f"for the {fit.family.name} family, so"
    )
    rule = "an intercept forces the grand total, and a factor's main effect forces its levels."
    if not fit.frame.formula.intercept:
        rule += " This model has no intercept."
    if not is_canonical(fit):
        rule = "totals match only in special cases, such as one factor and no offset."
    notes = ["A match that is forced is no evidence of a good model."]
    notes += ["Totals are weighted."] * bool((fit.weights != 1).any())
    if any(len(factor.levels) > MOST_LEVELS for factor in fit.frame.factors.values()):
        notes.append(f"Only a factor's first {MOST_LEVELS} levels are shown.")
    yield paragraph(" ".join([link, rule, *notes]))


def identity_blocks(fit: Fit) -> Iterator[Block]:
    if not isinstance(fit, LinearFit):
        return
    yield Heading("Identities of least squares")
    if not _is_plain(fit):
        yield paragraph("The usual identities need an intercept, no weights and no offset.")
        return
    facts = [
        (
            "The residuals add to 0, so the fitted values average "
            f"{_short(fit.y.mean())}, as the responses do."
        )
    ]
    if fit.f_df1 and not fit.warnings:
        facts += [
            "The residuals are uncorrelated with the fitted values.",
            (
                "The responses and fitted values have correlation "
                f"{_short(math.sqrt(fit.r2))}, whose square is R-squared."
            ),
        ]
    yield Listing(tuple(("", words(fact)) for fact in facts))


def blup_table(fit: MixedFit) -> Table:
    rows: Sequence[Sequence[str]] = [
        [level, _short(effect)]
        for level, effect in zip(fit.group.levels, fit.group_effects, strict=True)
    ]
    return table_of([fit.group_name, "BLUP"], rows)
