"""A formula with the numbers put in: sums written out term by term, and branches decided."""

from collections.abc import Callable

import numpy as np

from srmkit.notation.digits import count_figures, exact_text
from srmkit.notation.evaluate import Scope, branch_of, evaluate
from srmkit.notation.functions import FUNCTIONS
from srmkit.notation.tidy import tidied
from srmkit.notation.tree import (
    CONSTANTS,
    ONE,
    ZERO,
    Binary,
    Call,
    Each,
    Index,
    Name,
    Negate,
    Node,
    Number,
    Vector,
    chain,
    children,
    is_literal,
    map_children,
    names_in,
    signed_number,
    substitute,
)
from srmkit.notation.values import Value, is_numeric
from srmkit.solver.placeholders import Filler
from srmkit.solver.step_graph import Formulas

MOST_TERMS = 16
_ARITHMETIC = frozenset("+-*/^")
_SHORT_FIGURES = 8


class Arithmetic:
    """A vector comes out as a Vector of one formula for each entry."""

    def __init__(self, filler: Filler, kept: frozenset[str] = frozenset()) -> None:
        """Names in `kept` stay symbols."""
        self.filler, self.kept = filler, kept

    def put_in(self, node: Node, scope: Scope) -> Node:
        match node:
            case Name(name) if name in self.kept or (name in CONSTANTS and name not in scope):
                return node
            case Name(name):
                return self.filler.literal(name, scope[name])
            case Number():
                return node
            case Negate(operand):
                return _entrywise(Negate, self.put_in(operand, scope))
            case Binary(sign, left, right) if sign in _ARITHMETIC:
                operands = self.put_in(left, scope), self.put_in(right, scope)
                return _entrywise(lambda a, b: Binary(sign, a, b), *operands)
            case Binary("@", left, right):
                return _matrix_product(self._operand(left, scope), self._operand(right, scope))
            case Vector(items):
                return Vector(tuple(self.put_in(item, scope) for item in items))
            case Each(body, variable, over):
                entries = evaluate(over, scope)
                return Vector(tuple(self.put_in(body, {**scope, variable: e}) for e in entries))
            case Call():
                return self._call(node, scope)
        return self._value(node, scope)

    def _value(self, node: Node, scope: Scope) -> Node:
        source = node
        while isinstance(source, Index):
            source = source.base
        name = source.name if isinstance(source, Name) else ""
        return self.filler.literal(name, evaluate(node, scope))

    def _operand(self, node: Node, scope: Scope) -> Node:
        return self.put_in(node, scope) if names_in(node) & self.kept else self._value(node, scope)

    def _call(self, node: Call, scope: Scope) -> Node:
        name, arguments = node.function, node.arguments
        if name == "if":
            return self._choice(node, scope)
        shape = FUNCTIONS[name].shape
        if name != "not" and (shape == "entrywise" or (name in ("min", "max") and arguments[1:])):
            filled = [self.put_in(argument, scope) for argument in arguments]
            return _entrywise(lambda *entries: Call(name, entries), *filled)
        if name not in _WRITTEN_OUT:
            return self._value(node, scope)
        if not names_in(node) & self.kept:
            size = np.size(evaluate(arguments[0], scope))
            if not 0 < size <= MOST_TERMS * (3 if name in ("rowsums", "colsums") else 1):
                return self._value(node, scope)
        first, *rest = (self.put_in(argument, scope) for argument in arguments)
        return _WRITTEN_OUT[name](first, *rest) if isinstance(first, Vector) else first

    def _choice(self, node: Call, scope: Scope) -> Node:
        test = evaluate(node.arguments[0], scope)
        if not np.ndim(test):
            return self.put_in(branch_of(node, test), scope)
        branches = [self.put_in(branch_of(node, holds), scope) for holds in (False, True)]
        truths = self.filler.literal("", test)
        return _entrywise(lambda truth, no, yes: no if truth == ZERO else yes, truths, *branches)


def _entrywise(combine: Callable[..., Node], *operands: Node) -> Node:
    depth = max(map(_depth, operands))
    if not depth:
        return combine(*operands)
    deepest = [o.items if isinstance(o, Vector) and _depth(o) == depth else None for o in operands]
    length = len(next(items for items in deepest if items is not None))
    rows = [items or (o,) * length for items, o in zip(deepest, operands, strict=True)]
    return Vector(tuple(_entrywise(combine, *row) for row in zip(*rows, strict=True)))


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, node.items[:1]), default=0) if isinstance(node, Vector) else 0


def entries_of(node: Node) -> list[Node]:
    return (
        [e for item in node.items for e in entries_of(item)] if isinstance(node, Vector) else [node]
    )


def _columns(matrix: Vector) -> Vector:
    return Vector(tuple(map(Vector, zip(*map(entries_of, matrix.items), strict=True))))


def _sum(terms: Node) -> Node:
    return chain("+", entries_of(terms))


def _matrix_product(left: Node, right: Node) -> Node:
    def dot(one: Node, other: Node) -> Node:
        return _sum(_entrywise(lambda a, b: Binary("*", a, b), one, other))

    match _depth(left), _depth(right), left, right:
        case 1, 1, _, _:
            return dot(left, right)
        case 2, 1, Vector(rows), _:
            return Vector(tuple(dot(row, right) for row in rows))
        case 1, 2, _, Vector() as matrix:
            return Vector(tuple(dot(left, column) for column in _columns(matrix).items))
        case _, _, Vector(rows), _:
            return Vector(tuple(_matrix_product(row, right) for row in rows))
    return Binary("@", left, right)


def _as_call(name: str) -> Callable[..., Node]:
    return lambda *arguments: Call(name, arguments)


_WRITTEN_OUT: dict[str, Callable[..., Node]] = {
    "sum": _sum,
    "prod": lambda terms: chain("*", entries_of(terms)),
    "mean": lambda terms: Binary("/", _sum(terms), Number(str(len(entries_of(terms))))),
    "max": lambda terms: Call("max", tuple(entries_of(terms))),
    "min": lambda terms: Call("min", tuple(entries_of(terms))),
    "rowsums": lambda matrix: Vector(tuple(map(_sum, matrix.items))),
    "colsums": lambda matrix: Vector(tuple(map(_sum, _columns(matrix).items))),
    "diff": lambda x: Vector(tuple(map(Binary, "-" * len(x.items), x.items[1:], x.items))),
} | {name: _as_call(name) for name in ("median", "var", "sd", "cor", "argmin", "argmax")}


def exact_formula(name: str, formulas: Formulas, filler: Filler, kept: frozenset[str]) -> Node:
    """A step as a formula in `kept`. No rounded number enters it: a third stays 1/3."""
    values = filler.values

    def holds_symbol(step: str) -> bool:
        return step in kept or (
            step in formulas and any(map(holds_symbol, names_in(formulas[step])))
        )

    def opened(tree: Node) -> Node:
        inner = (step for step in names_in(tree) - kept if step in formulas)
        needed = (step for step in inner if holds_symbol(step) or not _is_short(values.get(step)))
        return substitute(tree, {step: opened(formulas[step]) for step in needed})

    exact = Arithmetic(Filler(filler.problem, values, figures=12), kept)
    return tidied(_folded(exact.put_in(opened(formulas[name]), values)))


def _is_short(value: Value) -> bool:
    if value is None or isinstance(value, Node):
        return False
    return not is_numeric(value) or all(count_figures(x) <= _SHORT_FIGURES for x in np.ravel(value))


def _folded(node: Node) -> Node:
    """Do the arithmetic that comes out even, as anyone would before writing the formula down."""
    if is_literal(node):
        return node
    if not names_in(node):
        value = evaluate(node, {})
        if isinstance(value, float) and np.isfinite(value) and _is_short(value):
            return signed_number(exact_text(value))
    return _with_one_coefficient(map_children(node, _folded))


def _with_one_coefficient(node: Node) -> Node:
    """0.2 t^2 / 2 becomes 0.1 t^2, and t * -3 becomes -3 t."""
    if not (isinstance(node, Binary) and node.operator in ("*", "/")):
        return node
    top, bottom = _factors(node.left), _factors(node.right)
    if node.operator == "*":
        top, bottom = top + bottom, []
    numbers, rest = [f for f in top if is_literal(f)], [f for f in top if not is_literal(f)]
    if not (numbers and rest and all(map(is_literal, bottom))):
        return node
    coefficient = _folded(Binary("/", chain("*", numbers), chain("*", bottom or [ONE])))
    if coefficient == ZERO:
        return ZERO
    return chain("*", [coefficient, *rest]) if is_literal(coefficient) else node


def _factors(node: Node) -> list[Node]:
    is_product = isinstance(node, Binary) and node.operator == "*"
    return (
        [factor for child in children(node) for factor in _factors(child)] if is_product else [node]
    )
