"""Marking a number: comparing it, and saying what went wrong."""

import math
import re
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from srmkit.marking.calculator import READ_FIGURES, written_digits
from srmkit.marking.evidence import Suspect, Typed, culprit
from srmkit.marking.mark import Mark, Verdict, correct, incorrect
from srmkit.marking.reading import Reading
from srmkit.notation.digits import agrees_to_digits, figures_text
from srmkit.notation.domains import DOMAINS
from srmkit.notation.tree import Node
from srmkit.solver.student_routes import usual_tolerance
from srmkit.solver.variant import NumberPart

_PLAIN_NUMBER = re.compile(r"\s*[-+]?[0-9]*\.?[0-9]*\s*")


class NumberContext(Struct, frozen=True):
    """What the rest of the problem adds to the marking of a number that is not the key."""

    suspects: Callable[[], Iterable[Suspect]]
    follow_through: Callable[[float], Mark | None]


def is_within(value: float, target: float, tolerance: float) -> bool:
    """Nothing is near an infinite target, although its margin is infinite too."""
    return math.isfinite(target) and abs(value - target) <= tolerance + 1e-11 * abs(target)


def margin_at(part: NumberPart, target: float) -> float:
    """The part's strictness, carried over to another number."""
    if not part.answer or not target:
        return usual_tolerance(target)
    return part.tolerance / abs(part.answer) * abs(target)


def mark_number(part: NumberPart, context: NumberContext, reply: str, reading: Reading) -> Mark:
    tree, value = reading.tree, reading.value
    assert tree is not None and value is not None
    mark = _judge(part, tree, value, context)
    echo = "" if _PLAIN_NUMBER.fullmatch(reply) else figures_text(value, _echo_figures(part))
    return replace(mark, value=value, read_as=echo)


def _echo_figures(part: NumberPart) -> int:
    return 4 if part.tolerance >= usual_tolerance(part.answer) * 0.99 else READ_FIGURES


def _judge(part: NumberPart, tree: Node, value: float, context: NumberContext) -> Mark:
    if is_within(value, part.answer, part.tolerance):
        return correct()
    if followed := context.follow_through(value):
        return followed
    figures = max((_figures_if_rounded(v, tree, value) for v in _right_values(part)), default=0)
    nearest = min(part.mistakes, key=lambda mistake: abs(mistake.value - value), default=None)
    near_a_mistake = nearest and is_within(value, nearest.value, margin_at(part, nearest.value))
    if figures > 1 or (figures and not near_a_mistake):
        # One figure is as likely a guess as a rounding, so it is not called unreadable.
        verdict = Verdict.UNREADABLE if figures > 1 else Verdict.INCORRECT
        return Mark(verdict, "That is rounded too far to mark; give more digits.", too_rough=True)
    return _diagnosed(part, Typed.of(value, written_digits(tree)), context)


def _right_values(part: NumberPart) -> list[float]:
    """What a reply may be a rounding of. A margin is wider than usual to take in table values."""
    if part.tolerance > usual_tolerance(part.answer) * 1.01:
        return [part.answer + side * part.tolerance for side in (-1, 0, 1)]
    return [part.answer] if part.tolerance else []


def _diagnosed(part: NumberPart, typed: Typed, context: NumberContext) -> Mark:
    if slip := culprit(typed, part.answer, context.suspects()):
        mistake, message = slip.words()
        return Mark(Verdict.INCORRECT, message, mistake=mistake)
    domain = DOMAINS[part.domain]
    if domain.holds(typed.value):
        return incorrect()
    return Mark(Verdict.INCORRECT, f"The answer must be {domain.description}.")


def _figures_if_rounded(target: float, tree: Node, value: float) -> int:
    """How many figures the reply has, if it is `target` correctly rounded; otherwise 0."""
    written = written_digits(tree)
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
