"""Checking one answer with no problem round it."""

import math
from collections.abc import Mapping
from string import ascii_uppercase as LETTERS

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.marking.choices import ChoiceReader
from srmkit.marking.mark import Mark
from srmkit.marking.marker import Marker
from srmkit.notation.domains import DOMAINS
from srmkit.notation.doubts import Route
from srmkit.notation.evaluate import evaluate
from srmkit.notation.parser import parse_formula
from srmkit.notation.tree import names_in
from srmkit.solver.student_routes import usual_tolerance
from srmkit.solver.variant import Choice, ChoicePart, ExpressionPart, NumberPart, Part

KINDS = ("number", "expression", "choice", "select-all")


def check_answer(
    expected: str | float | list[str],
    typed: str,
    kind: str = "number",
    *,
    tolerance: float | None = None,
    symbols: Mapping[str, str] | None = None,
) -> Mark:
    """Mark `typed` against `expected`, which is a formula, a number or letters.

    `tolerance` is absolute, and replaces 0.5% of the key. `symbols` gives the domains, such as
    "real" or "probability", of symbols that are not positive. Any `typed` gets a verdict; a faulty
    `expected` raises SrmkitError.
    """
    if kind not in KINDS:
        raise SrmkitError(f"unknown kind '{kind}'; use: {', '.join(KINDS)}")
    if not set((symbols or {}).values()) <= DOMAINS.keys():
        raise SrmkitError(f"a symbol's domain is one of: {', '.join(DOMAINS)}")
    key = " ".join(expected) if isinstance(expected, list) else str(expected)
    return Marker([_part(key, kind, tolerance, symbols or {})]).mark(0, typed)


def _part(key: str, kind: str, tolerance: float | None, symbols: Mapping[str, str]) -> Part:
    if kind == "expression":
        tree = parse_formula(key)
        domains = dict.fromkeys(sorted(names_in(tree)), "positive") | dict(symbols)
        return ExpressionPart(prompt=(), answer=tree, symbols=domains)
    if kind == "number":
        answer = evaluate(parse_formula(key), {})
        if np.ndim(answer) or not isinstance(answer, float) or not math.isfinite(answer):
            raise SrmkitError(f"the key '{key}' is not a finite number")
        margin = usual_tolerance(answer) if tolerance is None else tolerance
        return NumberPart(prompt=(), answer=float(answer), tolerance=margin)
    several = kind == "select-all"
    picks = sorted(ChoiceReader([""] * len(LETTERS), several).read(key, Route()).picks)
    listed = tuple(Choice((), label=letter) for letter in LETTERS[: max(5, picks[-1] + 1)])
    return ChoicePart(prompt=(), choices=listed, answer=tuple(picks), several=several)
