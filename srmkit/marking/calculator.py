"""Working out typed arithmetic: a numeric reply, or a line on the student's calculator."""

import math
from collections.abc import Mapping

import numpy as np
from msgspec import Struct

from srmkit.marking.reading import NO_VALUE, Reading, readings_of
from srmkit.marking.reply_text import formulas_in
from srmkit.marking.spellings import spellings
from srmkit.notation import doubts
from srmkit.notation.digits import agrees_to_digits, figures_text
from srmkit.notation.doubts import Route
from srmkit.notation.errors import EvaluationError, NotationError
from srmkit.notation.evaluate import Scope, evaluate
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import (
    Call,
    Name,
    Negate,
    Node,
    Number,
    functions_in,
    names_in,
    substitute,
)
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.student_routes import usual_tolerance

READ_FIGURES = 7


def calculate(text: str, names: Mapping[str, float] | None = None) -> float:
    """The value of a line in the notation of replies, where `names` stand for numbers.

    Raises SrmkitError if it has no value or several readings. A NotationError says where.
    """
    scope = {name: np.float64(value) for name, value in (names or {}).items()}
    vocabulary = Vocabulary(spellings({name: Name(name) for name in scope}, {}))
    reader = NumberReader(vocabulary, scope, is_answer=False)
    readings = readings_of(text, reader)
    if len(readings.found) > 1:
        raise readings.question(reader.describe)
    value = readings.found[0].value
    assert value is not None
    return value


class NumberReader(Struct, frozen=True):
    vocabulary: Vocabulary
    scope: Scope
    symbols: Mapping[str, Node] = {}
    in_percent: bool = False  # The question asks for a percentage.
    is_answer: bool = True

    def read(self, reply: str, route: Route) -> Reading:
        *working, tree = formulas_in(reply, self.vocabulary, route, numeric_answer=self.is_answer)
        value = _value_of(tree, self.scope)
        for side in working:
            _check_working(_value_of(side, self.scope), tree, value)
        if not self.in_percent:
            return Reading(tree, value, read_as=figures_text(value, READ_FIGURES))
        if _is_percent(tree) or (0 < abs(value) <= 1 and route.turns(doubts.PROPORTION, 0)):
            value *= 100
        return Reading(tree, value, read_as=figures_text(value, READ_FIGURES) + "%")

    def same(self, one: Reading, other: Reading) -> bool:
        assert one.value is not None and other.value is not None
        return math.isclose(one.value, other.value, rel_tol=1e-11)

    def describe(self, reading: Reading) -> str:
        assert reading.tree is not None
        if self.in_percent or written_digits(reading.tree):
            return reading.read_as
        return to_text(substitute(reading.tree, self.symbols), tidy=False)


def written_digits(tree: Node) -> str:
    """The digits of a reply that is only a number, perhaps with a sign or a percent sign."""
    match tree:
        case Number(text):
            return text
        case Negate(inner) | Call("percent", (inner,)):
            return written_digits(inner)
    return ""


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
        raise EvaluationError(NO_VALUE)
    if abs(value) > 1e300:
        raise EvaluationError("that is too large")
    return float(value)


def _check_working(side: float, answer: Node, value: float) -> None:
    """The sides of an equals sign must agree, but for rounding."""
    written = written_digits(answer)
    rounded = written and agrees_to_digits(abs(side) * (100 if _is_percent(answer) else 1), written)
    near = math.isclose(value, side, rel_tol=0, abs_tol=usual_tolerance(side) * (1 + 1e-9))
    if not (near or (rounded and side * value >= 0)):
        sides = f"{figures_text(side)} and {figures_text(value)}"
        raise NotationError(f"the sides of '=' are {sides}; give just one")


def _is_percent(tree: Node) -> bool:
    return "percent" in functions_in(tree)
