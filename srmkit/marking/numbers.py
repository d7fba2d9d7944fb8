"""Marking a number: reading it, comparing it, and saying what went wrong."""

import math
import re
from collections.abc import Callable, Mapping

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from srmkit.document import plain
from srmkit.marking.mark import Mark, Verdict, correct, incorrect, unreadable
from srmkit.marking.reading import formulas_in
from srmkit.notation.digits import agrees_to_digits, figures_text
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError, NotationError
from srmkit.notation.evaluate import Scope, evaluate
from srmkit.notation.lexer import CURRENCY
from srmkit.notation.tree import Call, Negate, Node, Number, functions_in, names_in
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.student_routes import usual_tolerance
from srmkit.solver.variant import NumberPart

_PLAIN_NUMBER = re.compile(r"\s*[-+]?[0-9]*\.?[0-9]*\s*")
_COMMA_BETWEEN_DIGITS = re.compile(r"[0-9],[0-9]")


class NumberContext(Struct, frozen=True):
    """What the rest of the problem adds to the marking of one number."""

    vocabulary: Vocabulary
    scope: Scope = {}
    earlier_steps: Mapping[str, float] = {}  # By their symbols.
    follow_through: Callable[[float], Mark | None] = lambda _: None


def is_within(value: float, target: float, tolerance: float) -> bool:
    return abs(value - target) <= tolerance + 1e-11 * abs(target)


def margin_at(part: NumberPart, target: float) -> float:
    """The part's strictness, carried over to another number."""
    if not part.answer or not target:
        return usual_tolerance(target)
    return part.tolerance / abs(part.answer) * abs(target)


def mark_number(part: NumberPart, reply: str, context: NumberContext) -> Mark:
    """Raises NotationError if the reply cannot be read."""
    try:
        tree, value = _read(part, reply, context, decimal_commas=False)
    except (NotationError, EvaluationError):
        if asking := _other_reading(part, reply, context, None):
            return asking
        raise
    mark = _judge(part, tree, value, context)
    if not mark.is_correct and (asking := _other_reading(part, reply, context, value)):
        return asking
    echo = "" if _PLAIN_NUMBER.fullmatch(reply) else figures_text(value, _echo_figures(part))
    return replace(mark, value=value, read_as=echo)


def _echo_figures(part: NumberPart) -> int:
    return 4 if part.tolerance >= usual_tolerance(part.answer) * 0.99 else 7


def _read(
    part: NumberPart, reply: str, context: NumberContext, decimal_commas: bool
) -> tuple[Node, float]:
    *working, tree = formulas_in(reply, context.vocabulary, decimal_commas)
    value, written = _value_of(tree, context.scope), _written(tree)
    for side in working:
        other = _value_of(side, context.scope)
        rounded = written and agrees_to_digits(
            abs(other) * (100 if _is_percent(tree) else 1), written
        )
        if not (
            is_within(value, other, usual_tolerance(other)) or (rounded and other * value >= 0)
        ):
            sides = f"{figures_text(other)} and {figures_text(value)}"
            raise NotationError(f"the sides of '=' are {sides}; give just one")
    in_percent = part.domain == "percent" and "percent" in functions_in(tree)
    return tree, value * 100 if in_percent else value


def _value_of(tree: Node, scope: Scope) -> float:
    value = evaluate(tree, scope)
    if np.ndim(value):
        raise EvaluationError("that is a whole vector; give one number")
    if not math.isfinite(value):
        from srmkit.notation.equality import wide_value

        try:
            value = wide_value(tree, {n: scope[n] for n in names_in(tree) if not np.ndim(scope[n])})
        except EvaluationError:
            value = math.nan
    if math.isnan(value):
        raise EvaluationError("that has no value; look for a division by zero or a bad log or root")
    if abs(value) > 1e300:
        raise EvaluationError("that is too large")
    return float(value)


def _other_reading(
    part: NumberPart, reply: str, context: NumberContext, first: float | None
) -> Mark | None:
    """If only a decimal comma would make the reply right, ask which was meant."""
    if not _COMMA_BETWEEN_DIGITS.search(reply) or any(sign in reply for sign in CURRENCY[:2]):
        return None
    try:
        tree, value = _read(part, reply, context, decimal_commas=True)
    except (NotationError, EvaluationError):
        return None
    if not _judge(part, tree, value, context).is_correct:
        return None
    readings = f"could be {figures_text(first, 7)} or" if first is not None else "may be"
    return unreadable(f"that {readings} {figures_text(value, 7)}; write it with no comma")


def _judge(part: NumberPart, tree: Node, value: float, context: NumberContext) -> Mark:
    if is_within(value, part.answer, part.tolerance):
        return correct()
    if followed := context.follow_through(value):
        return followed
    figures = max((_figures_if_rounded(v, tree, value) for v in _right_values(part)), default=0)
    nearest = min(part.mistakes, key=lambda mistake: abs(mistake.value - value), default=None)
    if nearest and figures < 2 and is_within(value, nearest.value, margin_at(part, nearest.value)):
        return incorrect(plain(nearest.says))
    if figures:
        # One figure is as likely a guess as a rounding, so it is not called unreadable.
        verdict = Verdict.UNREADABLE if figures > 1 else Verdict.INCORRECT
        return Mark(verdict, "That is rounded too far to mark; give more digits.", too_rough=True)
    if nearest and part.tolerance and _figures_if_rounded(nearest.value, tree, value) > 1:
        return incorrect(plain(nearest.says))
    return incorrect(_common_slip(part, value, context))


def _right_values(part: NumberPart) -> list[float]:
    """What a reply may be a rounding of. A margin is wider than usual to take in table values."""
    if part.tolerance > usual_tolerance(part.answer) * 1.01:
        return [part.answer + side * part.tolerance for side in (-1, 0, 1)]
    return [part.answer] if part.tolerance else []


def _common_slip(part: NumberPart, value: float, context: NumberContext) -> str:
    for symbol, step_value in context.earlier_steps.items():
        if is_within(value, step_value, usual_tolerance(step_value)):
            return f"That is {symbol}, a step on the way; the question goes further."
    slips = {
        -1: "The size is right, but the sign is wrong.",
        100: "That is 100 times too large: a percentage needs its % sign.",
        0.01: "That is 100 times too small: look for a stray %, or a missing factor of 100.",
    }
    for factor, says in slips.items():
        if part.answer and is_within(value / factor, part.answer, part.tolerance):
            return says
    domain = DOMAINS[part.domain]
    return "" if domain.holds(value) else f"The answer must be {domain.description}."


def _is_percent(tree: Node) -> bool:
    return "percent" in functions_in(tree)


def _written(tree: Node) -> str:
    """The digits of a reply that is only a number, perhaps with a sign or a percent sign."""
    match tree:
        case Number(text):
            return text
        case Negate(inner) | Call("percent", (inner,)):
            return _written(inner)
    return ""


def _figures_if_rounded(target: float, tree: Node, value: float) -> int:
    """How many figures the reply has, if it is `target` correctly rounded; otherwise 0."""
    written = _written(tree)
    if not written or value * target <= 0:
        return 0
    mantissa, e, exponent = written.partition("e")
    if "." not in mantissa and not exponent:
        # The zeros that end a whole number may only be holding places.
        stripped = mantissa.rstrip("0")
        mantissa, e, exponent = stripped, "e", str(len(mantissa) - len(stripped))
    in_written_units = abs(target) * float(written) / abs(value)
    rounded = agrees_to_digits(in_written_units, mantissa + e + exponent)
    return len(mantissa.replace(".", "").lstrip("0")) if rounded else 0
