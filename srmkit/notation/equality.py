"""Whether two formulas are equal, by seeded sampling in interval arithmetic.

An interval is sure to hold the true value. If the difference of two formulas excludes zero at one
point, they differ for certain, so rounding can never condemn a right answer.
"""

import math
import operator
import random
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

import numpy as np

from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.functions import FUNCTIONS
from srmkit.notation.intervals import ONE, PI, Interval
from srmkit.notation.tree import CONSTANTS, Binary, Call, Name, Negate, Node, Number, names_in, walk

Point = Mapping[str, Interval]
Formula = Callable[[Point], Interval]

_AGREEING_BITS = 200
_POINTS_WANTED = 40
_POINTS_TRIED = 400
_FEWEST_POINTS = 3
_OPERATORS: dict[str, Callable[[Interval, Interval], Interval]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


def are_equal(
    one: Node, other: Node, domains: Mapping[str, str], where: Node | None = None
) -> bool:
    """Whether they agree wherever both are real and `where` holds. Names default to positive."""
    if one == other and is_ever_real(one, domains):
        return True
    trees = (one, other, where) if where else (one, other)
    names = sorted(frozenset().union(*map(names_in, trees)))
    landmarks = [float(n.text) for tree in trees for n in walk(tree) if isinstance(n, Number)]
    agreed = 0
    first, second = _compiled(one), _compiled(other)
    for point in islice(_points(names, domains, landmarks), _POINTS_TRIED if names else 1):
        if where and not evaluate(where, {n: np.float64(float(point[n])) for n in names}).all():
            continue
        if not ((left := _real_value(first, point)) and (right := _real_value(second, point))):
            continue
        difference = left - right
        if not difference.may_be_zero():
            return False
        agreed += difference.is_narrow_beside(ONE if left.may_be_zero() else left, _AGREEING_BITS)
        if agreed == _POINTS_WANTED:
            break
    return agreed >= (_FEWEST_POINTS if names else 1)


def is_ever_real(tree: Node, domains: Mapping[str, str]) -> bool:
    formula, points = _compiled(tree), _points(sorted(names_in(tree)), domains, [])
    return any(_real_value(formula, point) for point in islice(points, 60))


def wide_value(tree: Node, values: Mapping[str, float]) -> float:
    """The value of a formula whose parts may overflow a float, as in 200!/198!."""
    if not names_in(tree) <= values.keys():
        raise EvaluationError("this needs a number for each name")
    formula = _compiled(tree)
    try:
        value = float(formula({name: Interval.of(value) for name, value in values.items()}))
    except ArithmeticError as error:
        return math.inf if isinstance(error, OverflowError) else math.nan
    return value if abs(value) < 1e300 else math.inf


def _real_value(formula: Formula, point: Point) -> Interval | None:
    try:
        return formula(point)
    except ArithmeticError:
        return None


def _points(
    names: list[str], domains: Mapping[str, str], landmarks: list[float]
) -> Iterator[Point]:
    """Narrow and wide scales in turn, and the sides of each constant, where a kink may hide."""
    chance = random.Random(0).random
    landmarks = [mark for mark in landmarks if 0 < mark < 1e300] or [1.0]
    scales: list[Callable[[], float]] = [
        lambda: chance(),
        lambda: 1 + 9 * chance(),
        lambda: 10 ** (2 * chance() - 1),
        lambda: 10 ** (8 * chance() - 4),
        lambda: landmarks[int(chance() * len(landmarks))] * 4 ** (2 * chance() - 1),
        lambda: 1.0 + int(12 * chance()),
    ]

    def within(domain: str, size: float) -> float:
        sign = -1 if chance() < 0.5 else 1
        match domain:
            case "probability":
                return size / (1 + size)
            case "correlation":
                return sign * size / (1 + size)
            case "up-to-one":
                return 1 - size
            case "from-one":
                return 1 + size
            case "count" | "integer":
                return (1 + int(size)) * (sign if domain == "integer" else 1)
        return sign * size if domain == "real" else size

    while True:
        for scale in scales:
            yield {name: Interval.of(within(domains.get(name, ""), scale())) for name in names}


def _compiled(node: Node) -> Formula:
    """A formula as a function of a point."""
    match node:
        case Binary(sign, left, right) if sign in _OPERATORS:
            combine, first, second = _OPERATORS[sign], _compiled(left), _compiled(right)
            return lambda point: combine(first(point), second(point))
        case Name("e" | "pi" as name):
            constant = ONE.exp() if name == "e" else PI
            return lambda point: point.get(name, constant)
        case Name(name) if name not in CONSTANTS:
            return operator.itemgetter(name)
        case Number(text):
            return lambda _: Interval.of_decimal(text)
        case Negate(operand):
            inner = _compiled(operand)
            return lambda point: -inner(point)
        case Call(function, arguments) if precise := FUNCTIONS[function].precise:
            formulas = list(map(_compiled, arguments))
            return lambda point: precise(*(formula(point) for formula in formulas))
        case Call(function):
            raise EvaluationError(f"{function}() cannot be part of a formula answer")
    raise EvaluationError("a formula answer can hold only numbers, symbols and functions")
