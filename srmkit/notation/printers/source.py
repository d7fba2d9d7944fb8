"""Maths as an author would type it: plain ASCII that `parse_formula` reads to the same value."""

from srmkit.notation.tree import (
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
)

_LEVELS = {"or": 1, "and": 2, ":": 4, "+": 5, "-": 5, "*": 6, "/": 6, "@": 6, "^": 8}
_COMPARISON, _NEGATIVE, _ATOM = 3, 5, 9


def to_source(node: Node) -> str:
    match node:
        case Number(text) | Name(text):
            return text
        case Word(text):
            return f'"{text}"'
        case Negate(operand):
            return "-" + _at_least(_NEGATIVE + 1, operand)
        case Binary(operator, left, right):
            level = _level(node)
            nests_left = level not in (_COMPARISON, _LEVELS["^"])
            sign = operator if level > _LEVELS["+"] or operator == ":" else f" {operator} "
            return _at_least(level + (not nests_left), left) + sign + _at_least(level + 1, right)
        case Call(function, arguments):
            return f"{function}({', '.join(map(to_source, arguments))})"
        case Vector(items):
            return f"[{', '.join(map(to_source, items))}]"
        case Index(base, indices):
            return f"{_at_least(_ATOM, base)}[{', '.join(map(to_source, indices))}]"
        case Each(body, variable, over):
            return f"[{to_source(body)} for {variable} in {_at_least(_LEVELS[':'], over)}]"
    raise TypeError(node)


def _level(node: Node) -> int:
    if isinstance(node, Binary):
        return _LEVELS.get(node.operator, _COMPARISON)
    return _NEGATIVE if isinstance(node, Negate) else _ATOM


def _at_least(level: int, node: Node) -> str:
    return to_source(node) if _level(node) >= level else f"({to_source(node)})"
