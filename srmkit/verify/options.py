"""No option is one that a student could rule out as impossible."""

import re
from collections.abc import Iterator, Sequence

from srmkit.bank.problem import Problem
from srmkit.bank.steps import AskStep
from srmkit.notation.digits import figures_text
from srmkit.notation.domains import DOMAINS
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Call, Name
from srmkit.solver.asked_places import prompt_text
from srmkit.solver.variant import NumberPart, Variant

# What a prompt asks for, up to the word that ends its name: "the adjusted R²", not "of the model".
_ASKED_FOR = re.compile(
    r"\b(?:find|estimate|calculate|compute|give|what is|what|(?=how many)) ?(.*?)"
    r"(?: (?:of(?! freedom| squares| variation)|for|in|that|at|when|if|from|to|between|with|under"
    r"|on|by|per|is|does|do|among|after|as|over)\b|[,.?]|$)",
    re.I,
)
# The first that matches a name decides.
_IMPLIED = {
    "real": r"\b(?:log|logarithm|ln|change|difference|bias|effect|ratio|odds|coefficient)\b",
    "from-one": r"variance inflation factor|\bVIF",
    "up-to-one": r"(?:adjusted|test|holdout) R|\bR2?_adj",
    "correlation": r"correlation",
    "probability": r"probability|chance|proportion|p-value|\bpower|error rate|leverage|\bshare"
    r"|sensitivity|specificity|accuracy|Gini index|\bAUC|reliability"
    r"|\bR(?:_\w+)?²|R-squared|\bR2(?:\b|_)",
    "nonnegative": r"(?:expected|mean|average|fitted|predicted) (?:\w+ )?(?:number|count)"
    r"|\bvariance|deviance|standard (?:deviation|error)|sum of squares|squared error|\bR?MSE\b"
    r"|absolute|distance|width|entropy|(?:chi-square|\bF) statistic",
    "count": r"degrees of freedom|how many|\b(?:number|count)$",
}
_AS_PERCENT = {"probability": "percent-share", "nonnegative": "percent-size"}
_VAGUE = ("positive", "nonnegative", "percent")
_IMPLIED_BY_FUNCTION = {
    **dict.fromkeys(("pnorm", "pt", "pchisq", "pf"), "probability"),
    **dict.fromkeys(("sqrt", "abs", "exp", "var", "sd"), "nonnegative"),
    "cor": "correlation",
    "len": "count",
}


def impossible_options(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    for position, ask in enumerate(problem.asks):
        parts = [p for v in variants if isinstance(p := v.parts[position], NumberPart)]
        if not (isinstance(ask, AskStep) and parts):
            continue
        for name in _implied_domains(problem, parts[0]):
            name = _AS_PERCENT.get(name, "percent") if parts[0].in_percent else name
            # A guess that any key contradicts was a wrong guess.
            if all(DOMAINS[name].holds(part.answer) for part in parts) and (
                values := [value for part in parts for value in _outside(name, part)]
            ):
                yield ask.place.says(
                    f"an option shows {figures_text(values[0])}, but the answer must be "
                    f"{DOMAINS[name].description}; give the step '{ask.step}' an 'is: {name}'"
                )
                break


def _implied_domains(problem: Problem, part: NumberPart) -> Iterator[str]:
    """From the prompt, the symbol and the formula. Any but a vague `is:` overrules them."""
    if part.step in problem.domains and part.domain not in _VAGUE:
        return
    asked = _ASKED_FOR.findall(prompt_text(part.prompt))[-1:]
    for text in (*asked, to_text(problem.symbols.get(part.step, Name(part.step)))):
        if name := next((n for n, words in _IMPLIED.items() if re.search(words, text)), ""):
            yield name
        if name == "probability":
            yield "up-to-one"  # For an R² that is negative at some seeds.
    formula = problem.steps[part.step].formula
    if isinstance(formula, Call) and formula.function in _IMPLIED_BY_FUNCTION:
        yield _IMPLIED_BY_FUNCTION[formula.function]


def _outside(name: str, part: NumberPart) -> Iterator[float]:
    domain = DOMAINS[name]
    yield from (v for v in (part.options.values if part.options else ()) if not domain.holds(v))
    bounds = part.ranges.values if part.ranges else ()
    yield from (bound for bound in bounds if not domain.lowest <= bound <= domain.highest)
