"""The part of R's expression grammar that model formulas use, read into a tree and never run."""

import re
from dataclasses import dataclass
from functools import lru_cache

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import number_label


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Literal:
    value: float | str


@dataclass(frozen=True)
class Operation:
    """An operator with one or two operands. Brackets are the operator "(", so they print back."""

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple["Node", ...]
    keywords: tuple[str | None, ...]


Node = Name | Literal | Operation | Call

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_BINARY_POWER = {
    "~": 1,
    **dict.fromkeys(("|", "||"), 2),
    "&": 3,
    **dict.fromkeys(COMPARISONS, 5),
    **dict.fromkeys(("+", "-"), 6),
    **dict.fromkeys(("*", "/"), 7),
    **dict.fromkeys(("%in%", "%%", "%/%"), 8),
    ":": 9,
    "^": 11,
}
_UNARY_POWER = {"!": 4, "+": 10, "-": 10}
_UNSPACED = ("/", "^", ":", "%%", "%/%")
_PLAIN_NAME = r"(?:[^\W\d_]|\.(?!\d))[\w.]*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)L?
    |(?P<name>splines::[bn]s|{_PLAIN_NAME}|`[^`]+`)
    |(?P<text>"[^"]*"|'[^']*')
    |(?P<symbol>%in%|%%|%/%|\*\*|\|\||[=!<>]=|[-+*/^:~|&!<>=(),]))""",
    re.VERBOSE,
)
# Keeps every walk over the tree well inside Python's recursion limit.
_MOST_DEPTH = 200


@lru_cache(maxsize=512)
def parse(text: str) -> Node:
    """The tree of a formula, or of an expression in the columns."""
    parser = _Parser(text)
    tree = parser.expression()
    parser.expect("")
    return tree


def deparse(node: Node) -> str:
    """The text with R's spacing, which is what names a term."""
    match node:
        case Name(name):
            return name if re.fullmatch(_PLAIN_NAME, name) else f"`{name}`"
        case Literal(value):
            return f'"{value}"' if isinstance(value, str) else number_label(value)
        case Operation("(", (inner,)):
            return f"({deparse(inner)})"
        case Operation(operator, (operand,)):
            return operator + deparse(operand)
        case Operation(operator, operands):
            return (operator if operator in _UNSPACED else f" {operator} ").join(
                [deparse(operand) for operand in operands]
            )
        case Call(function, arguments, keywords):
            listed = [
                f"{keyword} = {deparse(argument)}" if keyword else deparse(argument)
                for keyword, argument in zip(keywords, arguments, strict=True)
            ]
            return f"{function}({', '.join(listed)})"


def parts_of(node: Node) -> list[Node]:
    """The expression and every expression inside it, from left to right."""
    if isinstance(node, Name | Literal):
        return [node]
    children = node.operands if isinstance(node, Operation) else node.arguments
    return [node, *(part for child in children for part in parts_of(child))]


def names_in(node: Node) -> list[str]:
    """The column names that an expression mentions."""
    return [part.name for part in parts_of(node) if isinstance(part, Name)]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = self._split(text.replace("\u2212", "-").rstrip())
        self.position = 0

    def _split(self, text: str) -> list[tuple[str, str]]:
        tokens, start = [], 0
        while start < len(text):
            found = _TOKEN.match(text, start)
            if not found or not found.lastgroup:
                raise self._fault(f"'{text[start:].lstrip()[0]}' has no meaning there")
            word = found[found.lastgroup]
            tokens.append((found.lastgroup, "^" if word == "**" else word))
            start = found.end()
        return [*tokens, ("end", ""), ("end", "")]

    def _fault(self, reason: str) -> SrmkitError:
        shown = self.text if len(self.text) <= 200 else self.text[:200] + "..."
        return SrmkitError(f"cannot read '{shown}': {reason}")

    def _peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead][1]

    def _take(self) -> tuple[str, str]:
        self.position += 1
        return self.tokens[self.position - 1]

    def expect(self, wanted: str) -> None:
        kind, word = self._take()
        if word == wanted:
            return
        if kind == "end":
            raise self._fault("a bracket is never closed")
        if word == "=":
            raise self._fault("'=' has no meaning there; a model is written y ~ x")
        if kind == "symbol":
            raise self._fault(f"'{word}' is out of place")
        raise self._fault(
            f"an operator is missing before '{word}'; "
            "put a name that has spaces or starts with a digit in backticks, as in `Claim count`"
        )

    def expression(self, floor: int = 0, depth: int = 0) -> Node:
        left = self._operand(depth + 1)
        while (power := _BINARY_POWER.get(self._peek(), 0)) > floor:
            operator = self._take()[1]
            depth += 1
            right_floor = power - 1 if operator == "^" else power
            left = Operation(operator, (left, self.expression(right_floor, depth)))
        return left

    def _operand(self, depth: int) -> Node:
        if depth > _MOST_DEPTH:
            raise self._fault("it is too long; '.' stands for all the other columns")
        kind, word = self._take()
        if kind == "number":
            return Literal(float(word))
        if kind == "text":
            return Literal(word[1:-1])
        if kind == "name":
            return self._call(word, depth) if self._peek() == "(" else Name(word.strip("`"))
        if word in _UNARY_POWER:
            return Operation(word, (self.expression(_UNARY_POWER[word], depth),))
        if word == "(":
            inner = self.expression(0, depth)
            self.expect(")")
            return Operation("(", (inner,))
        raise self._fault(f"something is missing before '{word}'" if word else "it ends too soon")

    def _call(self, function: str, depth: int) -> Call:
        self.expect("(")
        arguments: list[Node] = []
        keywords: list[str | None] = []
        while self._peek() != ")":
            if arguments:
                self.expect(",")
            keyword = None
            if self._peek(1) == "=":
                keyword = self._take()[1]
                self.expect("=")
            keywords.append(keyword)
            arguments.append(self.expression(0, depth + 1))
        self.expect(")")
        return Call(function, tuple(arguments), tuple(keywords))
