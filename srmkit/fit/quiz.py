"""A question on the printout of a user's own fit."""

import math
from contextlib import suppress

from msgspec.structs import replace

from srmkit.document import Printout
from srmkit.errors import SrmkitError
from srmkit.fit.worked import counts_of, worked
from srmkit.notation.values import Value
from srmkit.regression.model import Fit, GlmFit, LinearFit, MixedFit
from srmkit.rprint.summary import summarise
from srmkit.solver.chance import Chance
from srmkit.solver.student_routes import covering_tolerance
from srmkit.solver.variant import NumberPart, Variant

# A hidden cell is asked for only if the printed digits recover it this closely.
_CLOSE_ENOUGH = 0.01
_HIDES = {"G": ("df_residual", "f_df2"), "adjusted": ("adj_r2",), "F_back": ("f_value",)}
_PRINTED = {
    "s": "sigma", "R2": "r2", "D": "deviance", "D_0": "null_deviance", "var_b": "group_variance",
    "var_e": "residual_variance",
}  # fmt: skip


def quiz_on(fit: Fit, seed: int) -> Variant:
    summary = summarise(fit)
    coef, se, stat = (summary.printed(field) for field in ("coef", "se", "stat"))
    clear_first = sorted(
        Chance(seed).shuffled(list(fit.solution.kept)), key=lambda n: abs(stat[n]) < 1
    )
    one, other = clear_first[0], clear_first[1 % len(clear_first)]
    figures: dict[str, Value] = {
        **counts_of(fit),
        **{name: summary.printed(f) for name, f in _PRINTED.items() if f in summary.field_names},
        "term": fit.terms[one],
        "b_one": coef[one],
        "se_one": se[one],
        "other": fit.terms[other],
        "b_other": coef[other],
        "t_other": stat[other],
    }
    exact = {"one_ratio": fit.stat[one], **({"one_error": fit.se[other]} if other != one else {})}
    exact |= _exact_values(fit)
    steps = [step for step in exact if _recovers(fit, step, figures, exact[step])]
    if not steps:
        raise SrmkitError("this printout has too few digits to ask about")
    cells = {"one_ratio": [("stat", one + 1)], "one_error": [("se", other + 1)]}
    hidden: list[tuple[str, int | None]] = [cell for step in steps for cell in cells.get(step, ())]
    hidden += [
        (f, None) for step in steps for f in _HIDES.get(step, ()) if f in summary.field_names
    ]
    variant = worked(fit, steps, figures, asked=True)
    parts = tuple(
        replace(
            part,
            tolerance=covering_tolerance(part.tolerance, part.answer, [float(exact[part.step])]),
        )
        for part in variant.parts
        if isinstance(part, NumberPart)
    )
    printout = Printout(summary.text(hidden).strip("\n"))
    return replace(variant, text=(*variant.text, printout), parts=parts, seed=seed)


def _exact_values(fit: Fit) -> dict[str, float]:
    if isinstance(fit, MixedFit):
        return {"icc": fit.icc}
    exact: dict[str, float] = {"G": fit.df_residual}
    if isinstance(fit, LinearFit):
        exact["RSS_back"] = fit.rss
        exact |= {"adjusted": fit.adj_r2, "F_back": fit.f_value} if fit.f_df1 else {}
    elif isinstance(fit, GlmFit) and fit.null_deviance - fit.deviance > 1e-6:
        exact["drop"] = fit.null_deviance - fit.deviance
        exact["explained"] = exact["drop"] / fit.null_deviance
    return exact


def _recovers(fit: Fit, step: str, figures: dict[str, Value], exact: float) -> bool:
    with suppress(SrmkitError):
        value = worked(fit, [step], figures, asked=True).values[step]
        return math.isclose(value, exact, rel_tol=_CLOSE_ENOUGH)
    return False
