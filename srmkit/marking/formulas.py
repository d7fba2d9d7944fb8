"""Reading and marking a formula."""

import math
from collections.abc import Iterable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from srmkit.document import plain
from srmkit.marking.mark import Mark, Verdict, correct, incorrect, unreadable
from srmkit.marking.printed_symbols import with_names
from srmkit.marking.reading import NO_VALUE, Reading
from srmkit.marking.reply_text import formulas_in
from srmkit.notation.digits import count_figures
from srmkit.notation.doubts import Route
from srmkit.notation.equality import are_equal, is_ever_real, wide_value
from srmkit.notation.errors import EvaluationError, NotationError
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import (
    TWO,
    Binary,
    Call,
    Name,
    Negate,
    Node,
    Number,
    children,
    map_children,
    names_in,
    substitute,
    walk,
)
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.variant import ExpressionPart

_NEAR_ZERO = (0.13, 0.47, 0.89)
_WIDELY = (0.0013, *_NEAR_ZERO, 1.7, 47.0, 890.0)


class FormulaReader(Struct, frozen=True):
    vocabulary: Vocabulary
    symbols: Mapping[str, Node]
    domains: Mapping[str, str]
    where: Node | None
    as_printed: bool = False  # A symbol such as E[X] may be typed as it is printed.

    def read(self, reply: str, route: Route) -> Reading:
        reply = with_names(reply, self.symbols) if self.as_printed else reply
        *working, tree = formulas_in(reply, self.vocabulary, route)
        _check_constants(tree)
        if not all(self._equal(side, tree) for side in working):
            raise NotationError("the sides of '=' differ; give just the formula")
        # A comparison looks further for real values, as sqrt(x - 90000) needs.
        if not (is_ever_real(tree, self.domains) or self._equal(tree, tree)):
            raise EvaluationError(NO_VALUE)
        shown = substitute(_unrooted(tree), self.symbols)
        return Reading(tree, read_as=to_text(shown, tidy=False))

    def same(self, one: Reading, other: Reading) -> bool:
        assert one.tree is not None and other.tree is not None
        return self._equal(one.tree, other.tree)

    def describe(self, reading: Reading) -> str:
        return reading.read_as

    def _equal(self, one: Node, other: Node) -> bool:
        return are_equal(one, other, self.domains, self.where)


def mark_formula(part: ExpressionPart, reading: Reading) -> Mark:
    assert reading.tree is not None
    return replace(_judge(part, reading.tree), read_as=reading.read_as)


def _unrooted(node: Node) -> Node:
    """Where the symbol is s², a typed s is its root, and so a typed s^2 is the symbol again."""
    match node:
        case Binary("^", Call("sqrt", (Name() as name,)), power) if power == TWO:
            return name
    return map_children(node, _unrooted)


def _judge(part: ExpressionPart, tree: Node) -> Mark:
    equal = partial(are_equal, domains=part.symbols, where=part.where)
    if equal(tree, part.answer):
        return correct()
    for mistake in part.mistakes:
        if equal(tree, mistake.value):
            return incorrect(plain(mistake.says))
    # Such a reply may be right by a relation between the symbols, as q = 1 - p is.
    if part.from_memory and frozenset() < names_in(tree) < part.symbols.keys():
        return unreadable("that leaves out a symbol; the sheet's formula uses all that are listed")
    if equal(Negate(tree), part.answer):
        return incorrect("The form is right, but the sign is wrong.")
    # A worked solution prints such a number as a decimal, and working as it does must be right.
    if (
        (part.step or names_in(part.answer))
        and _has_unwritable_number(part.answer)
        and _is_rounded_key(part, tree, _WIDELY, 2e-3)
    ):
        return correct()
    if _is_rounded_key(part, tree, _NEAR_ZERO, 0.015):
        advice = "That is close, but not equal; write each number exactly, as in 1/3."
        return Mark(Verdict.INCORRECT, advice, too_rough=True)
    return incorrect()


def _check_constants(node: Node) -> None:
    """Refuse a number such as 9^9^9^9, beside which the rest of the formula is lost."""
    if names_in(node):
        for child in children(node):
            _check_constants(child)
    elif math.isinf(wide_value(node, {})):
        raise EvaluationError("a number in that is too large")


def _has_unwritable_number(key: Node) -> bool:
    """Whether a key holds a constant such as ln(2), which anyone would turn into a decimal."""
    return any(isinstance(node, Call) and not names_in(node) for node in walk(key))


def _is_rounded_key(part: ExpressionPart, tree: Node, sizes: Iterable[float], gap: float) -> bool:
    decimals = (float(n.text) for n in walk(tree) if isinstance(n, Number) and "." in n.text)
    if not any(count_figures(decimal) > 1 for decimal in decimals):
        return False
    names = sorted(names_in(tree) | names_in(part.answer))
    points = [{name: size / (n + 1) for n, name in enumerate(names)} for size in sizes]
    pairs = ((wide_value(tree, point), wide_value(part.answer, point)) for point in points)
    real = [(typed, key) for typed, key in pairs if math.isfinite(key)]
    return len(real) > 2 and all(math.isclose(typed, key, rel_tol=gap) for typed, key in real)
