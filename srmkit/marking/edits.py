"""The small edits that students make to a formula."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np
from msgspec import Struct

from srmkit.marking import slip_kinds as kinds
from srmkit.marking.slip_kinds import Kind
from srmkit.notation.digits import exact_text
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Evaluator
from srmkit.notation.names import spelling
from srmkit.notation.tree import (
    ONE,
    TWO,
    Binary,
    Call,
    Index,
    Name,
    Negate,
    Node,
    Number,
    children,
    map_children,
)
from srmkit.solver.variant import Worksheet

_COUNT = re.compile(r"[nNmkKpdT]|df")
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}
_FORGOTTEN = {
    "sqrt": kinds.NO_ROOT,
    "ln": kinds.NO_LOG,
    "exp": kinds.NO_EXP,
    "abs": kinds.NO_ABS,
    "pnorm": kinds.NO_AREA,
    "qnorm": kinds.NO_QUANTILE,
}
_MIXED_UP = {
    "ln": {"log10": kinds.LOG_10},
    "max": {"min": kinds.SMALLEST},
    "min": {"max": kinds.LARGEST},
    "mean": {"sum": kinds.TOTAL, "median": kinds.MEDIAN},
    "sum": {"mean": kinds.MEAN},
    "ceil": {"floor": kinds.ROUNDED_DOWN},
    "floor": {"ceil": kinds.ROUNDED_UP},
}

Operands = list[tuple[str, Node]]  # Of a sum or a product, each after its operator.


class Edit(Struct, frozen=True):
    """`new` is written in place of `old`. `terms` fill the braces of the kind's sentence."""

    kind: Kind
    old: Node
    new: Node
    terms: tuple[Node, ...] = ()


class Editor:
    """Suggests only the edits that make sense for one variant's values."""

    def __init__(self, sheet: Worksheet, evaluator: Evaluator) -> None:
        self.values, self.printed, self.symbols = sheet.values, sheet.printed, sheet.symbols
        self.evaluator = evaluator

    def versions(self, node: Node, within: str = "") -> Iterator[tuple[Edit, Node]]:
        """Each edit, with the formula that it makes. `within` is the operator that holds `node`."""
        for edit in self._edits(node, within):
            yield edit, edit.new
        operator = getattr(node, "operator", "")
        for position, child in self._open_to_slips(node):
            for edit, changed in self.versions(child, operator):
                yield edit, _with_child(node, position, changed)

    def _open_to_slips(self, node: Node) -> list[tuple[int, Node]]:
        """A slip in a test or a position is a slip of method, which no small edit describes."""
        listed = list(enumerate(children(node)))
        match node:
            case Call("if"):
                return [*listed[1::2], listed[-1]]
            case Call("qnorm" | "qt" | "qchisq" | "qf"):
                return listed[1:]
            case Index():
                return []
            case Binary(operator) if operator not in "+-*/^@":
                return []
        return listed

    def _number(self, node: Node) -> float:
        """NaN for anything but one number."""
        try:
            value = self.evaluator.value(node, self.values)
        except EvaluationError:
            return np.nan
        return value if isinstance(value, float) else np.nan

    def _edits(self, node: Node, within: str) -> Iterator[Edit]:
        match node:
            case Binary("+" | "-") if within not in ("+", "-"):
                yield from self._of_sum(node)
            case Binary("*" | "/") if within not in ("*", "/"):
                yield from _of_product(node)
            case Binary("^", base, power) if power == TWO:
                yield Edit(kinds.NO_SQUARE, node, base, (base,))
            case Binary("^", base, power):
                yield Edit(kinds.NO_POWER, node, base, (node,))
            case Negate(operand):
                yield Edit(kinds.NO_MINUS, node, operand, (operand,))
            case Call():
                yield from _of_call(node)
                yield from self._of_table(node)
            case Index(base, (position,)) if not np.isnan(self._number(position)):
                for operator, kind in (("+", kinds.NEXT_ENTRY), ("-", kinds.ENTRY_BEFORE)):
                    yield Edit(kind, node, Index(base, (Binary(operator, position, ONE),)))
            case Name(name) if isinstance(self.values.get(name), float):
                yield from self._of_name(node, within)

    def _of_sum(self, node: Binary) -> Iterator[Edit]:
        terms = _operands(node, "+")
        if node.operator == "-" and node.left == ONE:
            yield _swap(kinds.NO_COMPLEMENT, node, node.right)
        elif node.operator == "-" and len(terms) == 2:
            yield _swap(kinds.REVERSED, node, Binary("-", node.right, node.left))
        is_count = self._is_count(terms[0][1]) and self._number(node).is_integer()
        if is_count:
            yield from _off_by_one(node, terms)
        for position, (sign, term) in enumerate(terms):
            before, after = terms[:position], terms[position + 1 :]
            if is_count and position:
                yield _swap(kinds.UNADJUSTED, node, _joined(before + after))
            elif before or term != ONE or sign == after[0][0]:
                yield Edit(kinds.DROPPED_TERM, node, _joined(before + after), (term,))
            if position:
                flipped = _joined([*before, (_INVERSE[sign], term), *after])
                yield Edit(kinds.ADDED if sign == "-" else kinds.SUBTRACTED, node, flipped, (term,))
        if is_count and len(terms) > 2:
            yield _swap(kinds.UNADJUSTED, node, terms[0][1])

    def _is_count(self, node: Node) -> bool:
        if not isinstance(node, Name):
            return isinstance(node, Call) and node.function == "len"
        if not isinstance(self.symbols.get(node.name, node), Name):
            return False
        return bool(_COUNT.fullmatch(self._letter(node.name))) and self._number(node).is_integer()

    def _letter(self, name: str) -> str:
        """What a quantity is printed as, less its accent and subscripts."""
        symbol = self.symbols.get(name)
        return spelling(symbol.name if isinstance(symbol, Name) else name).base

    def _of_name(self, node: Name, within: str) -> Iterator[Edit]:
        value, letter = self.values[node.name], self._letter(node.name)
        if self._is_count(node):
            if within not in ("+", "-"):
                yield from _off_by_one(node, [("+", node)])
        elif within in ("*", "/"):
            yield _swap(kinds.SQUARED, node, Binary("^", node, TWO))
        if within in ("*", "/"):
            yield _swap(kinds.ROOTED, node, Call("sqrt", (node,)))
        if 0 < value < 1 and within != "-":
            yield _swap(kinds.COMPLEMENT, node, Binary("-", ONE, node))
        if 0 < value < 1 and node.name in self.printed:
            yield Edit(kinds.PERCENT, node, Binary("*", Number("100"), node), (node,))
        for other, its_value in self.values.items():
            alike = self._letter(other) == letter and isinstance(its_value, float)
            if alike and other in self.printed and its_value != value:
                yield _swap(kinds.NEIGHBOUR, node, Name(other))

    def _of_table(self, node: Call) -> Iterator[Edit]:
        if node.function in ("pnorm", "pt", "pchisq", "pf"):
            yield Edit(kinds.OTHER_TAIL, node, Binary("-", ONE, node))
        if node.function not in ("qnorm", "qt", "qchisq", "qf"):
            return
        area = self._number(node.arguments[0])
        if node.function == "qt":
            yield Edit(kinds.Z_FOR_T, node, Call("qnorm", node.arguments[:1]))
        if node.function in ("qnorm", "qt") and abs(area - 0.975) < 1e-9:
            yield Edit(kinds.TWO_FOR_Z, node, TWO)
        # The formula does not say how many tails it has in mind, so both slips are tried.
        tail = min(area, 1 - area)
        for kind, share in ((kinds.ONE_TAIL, 2), (kinds.TWO_TAILS, 0.5)):
            if tail <= 0.1 + 1e-9:
                other = Number(exact_text(tail * share if area < 0.5 else 1 - tail * share))
                yield Edit(kind, node, _with_child(node, 0, other))


def _of_product(node: Binary) -> Iterator[Edit]:
    factors = _operands(node, "*")
    for position, (operator, factor) in enumerate(factors):
        if factor == ONE:
            continue
        before, after = factors[:position], factors[position + 1 :]
        dropped = kinds.DROPPED_FACTOR if operator == "*" else kinds.DROPPED_DIVISOR
        # Nobody leaves out the whole top of a fraction.
        if any(other == "*" for other, _ in before + after):
            yield Edit(dropped, node, _joined(before + after), (factor,))
        if not position:
            continue
        flipped = _joined([*before, (_INVERSE[operator], factor), *after])
        yield Edit(kinds.DIVIDED if operator == "*" else kinds.MULTIPLIED, node, flipped, (factor,))
        if operator == "/" and position > 1 and before[-1][0] == "*":
            top = before[-1][1]
            turned = _joined([*before[:-1], ("*", factor), ("/", top), *after])
            yield Edit(kinds.INVERTED, node, turned, (Binary("/", top, factor),))
    if node.operator == "/" and node.left != ONE:
        yield Edit(kinds.INVERTED, node, Binary("/", node.right, node.left), (node,))


def _of_call(node: Call) -> Iterator[Edit]:
    inside = node.arguments[0]
    if node.function in _FORGOTTEN:
        yield Edit(_FORGOTTEN[node.function], node, inside, (inside,))
    for other, kind in _MIXED_UP.get(node.function, {}).items():
        yield Edit(kind, node, Call(other, node.arguments))
    match node:
        case Call("sqrt", (Binary("*" | "/" as operator, left, right),)):
            for outside, new in (
                (right, Binary(operator, Call("sqrt", (left,)), right)),
                (left, Binary(operator, left, Call("sqrt", (right,)))),
            ):
                yield Edit(kinds.SHORT_ROOT, node, new, (outside,))
        case Call("sum", (Binary("^", base, power),)) if power == TWO:
            yield Edit(kinds.SUM_SQUARED, node, Binary("^", Call("sum", (base,)), TWO))
        case Call("min" | "max", (free, Name() | Number() as limit)):
            kind = kinds.NO_CAP if node.function == "min" else kinds.NO_FLOOR
            yield Edit(kind, node, free, (limit,))
        case Call("var" | "sd"):
            share = Binary("-", ONE, Binary("/", ONE, Call("len", (inside,))))
            shrink = share if node.function == "var" else Call("sqrt", (share,))
            yield Edit(kinds.DIVISOR_N, node, Binary("*", node, shrink))


def _off_by_one(node: Node, terms: Operands) -> Iterator[Edit]:
    """n - 2 becomes n - 1 or n - 3. Dropping a constant of 1 is another edit's work."""
    sign, last = terms[-1]
    constant = int(f"{sign}{last.text}") if isinstance(last, Number) and last.text.isdigit() else 0
    for step, kind in ((1, kinds.ONE_MORE), (-1, kinds.ONE_FEWER)):
        if moved := constant + step:
            ending = ("+" if moved > 0 else "-", Number(str(abs(moved))))
            yield _swap(kind, node, _joined([*(terms[:-1] if constant else terms), ending]))


def _swap(kind: Kind, old: Node, new: Node) -> Edit:
    return Edit(kind, old, new, (old, new))


def _operands(node: Node, operator: str) -> Operands:
    """The terms of a sum or the factors of a product, with its brackets undone."""
    family = ("+", "-") if operator in "+-" else ("*", "/")
    if not (isinstance(node, Binary) and node.operator in family):
        return [(operator, node)]
    second = operator if node.operator == family[0] else _INVERSE[operator]
    return _operands(node.left, operator) + _operands(node.right, second)


def _joined(operands: Operands) -> Node:
    (operator, tree), *rest = operands
    tree = Negate(tree) if operator == "-" else Binary("/", ONE, tree) if operator == "/" else tree
    for operator, operand in rest:
        tree = Binary(operator, tree, operand)
    return tree


@lru_cache(maxsize=8192)
def _with_child(node: Node, position: int, child: Node) -> Node:
    replaced = list(children(node))
    replaced[position] = child
    in_turn = iter(replaced)
    return map_children(node, lambda _: next(in_turn))


def everywhere(changes: Mapping[Node, Node], node: Node) -> Node:
    """The formula with each change made at every place that it can be."""
    if node in changes:
        return changes[node]
    return map_children(node, lambda child: everywhere(changes, child))
