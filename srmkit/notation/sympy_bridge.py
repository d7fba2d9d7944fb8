"""Tree <-> sympy, node by node. No text is ever handed to sympy to parse."""

from collections.abc import Mapping
from typing import Any

import sympy
from sympy.core.function import AppliedUndef

from srmkit.notation.errors import EvaluationError
from srmkit.notation.functions import ALGEBRA, FUNCTIONS
from srmkit.notation.tree import (
    ONE,
    Binary,
    Call,
    Each,
    Index,
    Name,
    Negate,
    Node,
    Number,
    Vector,
    Word,
    chain,
)

_CONSTANTS = {"e": sympy.E, "pi": sympy.pi, "inf": sympy.oo}
_ASSUMPTIONS = {
    "positive": {"positive": True},
    "probability": {"positive": True},
    "from-one": {"positive": True},
    "nonnegative": {"nonnegative": True},
    "count": {"positive": True, "integer": True},
    "integer": {"integer": True},
}
_OUR_NAMES = {function.sympy: name for name, function in FUNCTIONS.items() if function.sympy}
_MAX_POWER = 10_000


class Bridge:
    """What sympy has no notion of, such as a sum over data, crosses as an unknown function."""

    def __init__(self, domains: Mapping[str, str]) -> None:
        self.domains = domains
        self.known: dict[str, Any] = dict(_CONSTANTS)

    def to_sympy(self, node: Node) -> Any:
        match node:
            case Number(text):
                return sympy.Rational(text)
            case Name(name) if name in self.known:
                return self.known[name]
            case Name(name):
                assumed = _ASSUMPTIONS.get(self.domains.get(name, ""), {"real": True})
                return sympy.Symbol(name, **assumed)
            case Word(text):
                return sympy.Symbol(f'"{text}')
            case Negate(operand):
                return -self.to_sympy(operand)
            case Binary(operator, left, right):
                return _combine(operator, self.to_sympy(left), self.to_sympy(right))
            case Call("solve", (equations, unknowns)):
                return self._solve(equations, unknowns)
            case Call(function, arguments):
                return _apply(function, [self.to_sympy(argument) for argument in arguments])
            case Vector(items):
                return _opaque("[]", *map(self.to_sympy, items))
            case Index(base, indices):
                return _index(self.to_sympy(base), [self.to_sympy(index) for index in indices])
            case Each(body, variable, over):
                return _opaque("for", *map(self.to_sympy, (body, Name(variable), over)))
        raise EvaluationError("this notation has no value")

    def _solve(self, equations: Node, unknowns: Node) -> Any:
        sides = []
        for equation in equations.items if isinstance(equations, Vector) else [equations]:
            if not (isinstance(equation, Binary) and equation.operator == "="):
                raise EvaluationError("solve() needs an equation, such as score = 0")
            sides.append(self.to_sympy(equation.left) - self.to_sympy(equation.right))
        several = unknowns.items if isinstance(unknowns, Vector) else [unknowns]
        symbols = [self.to_sympy(unknown) for unknown in several]
        solutions = sympy.solve(sides, symbols, dict=True)
        if len(solutions) != 1 or set(solutions[0]) != set(symbols):
            raise EvaluationError(
                f"sympy finds {len(solutions)} solutions, not one; say with 'is:' which values "
                "the unknown and the givens can take"
            )
        found = [solutions[0][symbol] for symbol in symbols]
        return _opaque("[]", *found) if isinstance(unknowns, Vector) else found[0]


def _opaque(name: str, *arguments: Any) -> Any:
    return sympy.Function(name, real=True)(*arguments)


def _index(base: Any, indices: list[Any]) -> Any:
    listed = isinstance(base, AppliedUndef) and base.name == "[]"
    if listed and len(indices) == 1 and indices[0] in range(1, len(base.args) + 1):
        return base.args[indices[0] - 1]
    return _opaque("index", base, *indices)


def _combine(operator: str, left: Any, right: Any) -> Any:
    match operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "/":
            return left / right
        case "^" if right.is_number and abs(right) > _MAX_POWER:
            raise EvaluationError("that power is too large for symbolic work")
        case "^":
            return left**right
    return _opaque(f"operator {operator}", left, right)


def _apply(function: str, arguments: list[Any]) -> Any:
    if function in ALGEBRA:
        return _algebra(function, *arguments)
    over_a_vector = FUNCTIONS[function].shape == "summary" and len(arguments) == 1
    if FUNCTIONS[function].sympy and not over_a_vector:
        return getattr(sympy, FUNCTIONS[function].sympy)(*arguments)
    return _opaque(function, *arguments)


def _algebra(function: str, body: Any, *rest: Any) -> Any:
    if function in ("derivative", "integral", "limit") and not rest[0].is_Symbol:
        raise EvaluationError(f"the second value of {function}() must be a variable")
    match function:
        case "derivative":
            return _shortest(sympy.diff(body, *rest), sympy.expand, sympy.powsimp)
        case "integral":
            return _shortest(sympy.integrate(body, rest, conds="none"), sympy.simplify)
        case "limit":
            return sympy.limit(body, *rest)
        case "at":
            return body.subs(dict(zip(rest[::2], rest[1::2], strict=True)), simultaneous=True)
        case "expand":
            return sympy.expand(sympy.expand_log(body, force=True))
        case "factor":
            return sympy.factor(body)
    return _shortest(body, sympy.simplify)


def _shortest(expression: Any, *rewrites: Any) -> Any:
    return min([expression, *(rewrite(expression) for rewrite in rewrites)], key=sympy.count_ops)


def from_sympy(expression: Any) -> Node:
    for name, constant in _CONSTANTS.items():
        if expression is constant:
            return Name(name)
    if expression.is_Symbol:
        name = expression.name
        return Word(name[1:]) if name.startswith('"') else Name(name)
    if expression.is_Add:
        return _from_sum(expression)
    if expression.is_Integer and expression >= 0:
        return Number(str(expression))
    if expression.is_Rational or expression.is_Mul or _is_reciprocal(expression):
        return _from_product(expression)
    if expression.is_Pow:
        base = from_sympy(expression.base)
        if expression.exp == sympy.S.Half:
            return Call("sqrt", (base,))
        return Binary("^", base, from_sympy(expression.exp))
    name = type(expression).__name__
    if isinstance(expression, AppliedUndef):
        return _from_opaque(name, tuple(map(from_sympy, expression.args)))
    if name in _OUR_NAMES:
        return Call(_OUR_NAMES[name], tuple(map(from_sympy, expression.args)))
    raise EvaluationError(f"sympy finds no closed form, only {str(expression)[:120]}")


def _is_reciprocal(factor: Any) -> bool:
    return bool(factor.is_Pow and factor.exp.could_extract_minus_sign() and factor.exp.is_number)


def _from_sum(expression: Any) -> Node:
    """Added terms come first, so that 1 - p is not written -p + 1."""
    terms = sorted(expression.as_ordered_terms(), key=lambda term: term.could_extract_minus_sign())
    tree = from_sympy(terms[0])
    for term in terms[1:]:
        subtracted = term.could_extract_minus_sign()
        tree = Binary("-" if subtracted else "+", tree, from_sympy(-term if subtracted else term))
    return tree


def _from_product(expression: Any) -> Node:
    coefficient, rest = expression.as_coeff_Mul(rational=True)
    top: list[Node] = [Number(str(abs(coefficient.p)))] if abs(coefficient.p) != 1 else []
    bottom: list[Node] = [Number(str(coefficient.q))] if coefficient.q != 1 else []
    for factor in [] if rest == 1 else rest.as_ordered_factors():
        if _is_reciprocal(factor):
            bottom.append(from_sympy(factor.base**-factor.exp))
        else:
            top.append(from_sympy(factor))
    tree = chain("*", top or [ONE])
    tree = Binary("/", tree, chain("*", bottom)) if bottom else tree
    return Negate(tree) if coefficient < 0 else tree


def _from_opaque(name: str, parts: tuple[Node, ...]) -> Node:
    match name.split(), parts:
        case ["[]"], _:
            return Vector(parts)
        case ["index"], (base, *indices):
            return Index(base, tuple(indices))
        case ["for"], (body, Name(variable), over):
            return Each(body, variable, over)
        case ["operator", operator], (left, right):
            return Binary(operator, left, right)
    return Call(name, parts)
