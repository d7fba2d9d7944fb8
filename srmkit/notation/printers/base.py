"""Where brackets and product signs go, decided once for every output."""

from collections.abc import Sequence
from functools import lru_cache

from srmkit.notation.names import LETTERS, spelling
from srmkit.notation.printers.constructs import Constructs, Edge, Level, Piece
from srmkit.notation.tidy import tidied
from srmkit.notation.tree import (
    ONE,
    Binary,
    Brackets,
    Call,
    Each,
    Index,
    Name,
    Negate,
    Node,
    Number,
    Slot,
    Subscript,
    Typeset,
    Vector,
    Word,
    is_literal,
    map_children,
    names_in,
    signed_number,
)

_LEVELS = {
    **dict.fromkeys((",", ";", "of"), Level.LIST),
    **dict.fromkeys(("|", "where", "if"), Level.GIVEN),
    "or": Level.OR,
    "and": Level.AND,
}
_SIGNS = {"-": "−", "+-": "±", "!=": "≠", "<=": "≤", ">=": "≥", "~=": "≈", "->": "→", "in": "∈"}
_FENCES = {"abs": "||", "floor": "⌊⌋", "ceil": "⌈⌉"}
_POSTFIX = {"factorial": "!", "percent": "%", "transpose": "′"}
_NAMED_BY = {
    "pnorm": Name("Phi"),
    "gamma": Name("Gamma"),
    "qnorm": Binary("^", Name("Phi"), Negate(ONE)),
}


class Printer(Constructs):
    """Takes a tree apart into the constructs that a subclass spells."""

    def print(self, tree: Node, *, tidy: bool = True) -> str:
        return self._whole(tidied(tree) if tidy else tree)

    # The same symbols and formulas recur in every variant, and printers last as long as we do.
    @lru_cache(maxsize=8192)  # noqa: B019
    def _whole(self, tree: Node) -> str:
        text = self.piece(tree).text
        # A line of arithmetic that needs one times sign has them throughout.
        return self.piece(_with_signs(tree)).text if self.sign("×", True) in text else text

    @lru_cache(maxsize=8192)  # noqa: B019
    def piece(self, node: Node) -> Piece:
        match node:
            case Number(text) if "e" in text:
                mantissa, power = text.split("e")
                scale = Binary("^", Number("10"), signed_number(power))
                return self.piece(Binary("*", Number(mantissa), scale))
            case Number(text):
                return Piece(self.number(text), Level.ATOM, "number", "number")
            case Name(name):
                return self._name(name)
            case Word(text) | Slot(text):
                return Piece(self.word(text), Level.ATOM, "word", "word")
            case Negate(operand):
                inner = self.at_least(Level.OPEN, self.piece(operand))
                text = self.row(self.sign("−", False), inner.text)
                last = "loose" if inner.level == Level.OPEN else inner.last
                level = Level.SUM if inner.level == Level.OPEN else Level.NEGATIVE
                return Piece(text, level, "number", last)
            case Binary():
                return self._binary(node)
            case Call():
                return self._call(node)
            case Subscript(base, script):
                head = self.at_least(Level.ATOM, self.piece(base))
                text = self.subscripted(head.text, self.piece(script))
                return Piece(text, Level.ATOM, head.first, "letter")
            case Typeset():
                from srmkit.notation.printers.as_written import as_written

                return as_written(self, node)
        return self._bracketed(node)

    def at_least(self, level: Level, piece: Piece) -> Piece:
        return piece if piece.level >= level else Piece(self.fenced("(", piece.text, ")"))

    def listed(self, items: Sequence[Node], brackets: str = "()") -> str:
        parts = [self._item(item) for item in items]
        comma = self.sign(",", True)
        inside = self.row(*[text for part in parts for text in (comma, part)][1:])
        return self.fenced(brackets[0], inside, brackets[1])

    def _item(self, node: Node) -> str:
        if not isinstance(node, Each):
            return self.piece(node).text
        over = self.at_least(Level.RANGE, self.piece(node.over)).text
        loop = self.sign("for", True), self._name(node.variable).text, self.sign("∈", True), over
        return self.row(self.piece(node.body).text, *loop)

    def _name(self, name: str) -> Piece:
        base, accent, scripts = spelling(name)
        text = self.identifier(base)
        text = self.accented(text, accent) if accent else text
        if scripts:
            text = self.subscripted(text, Piece(self.name_scripts(scripts)))
        edge: Edge = "letter" if len(base) == 1 or base in LETTERS else "word"
        return Piece(text, Level.ATOM, edge, edge)

    def name_scripts(self, scripts: tuple[str, ...]) -> str:
        parts = [self.number(s) if s.isdigit() else self.identifier(s) for s in scripts]
        return self.row(*[text for part in parts for text in (self.sign(",", False), part)][1:])

    def _bracketed(self, node: Node) -> Piece:
        match node:
            case Vector(items) if items and all(isinstance(row, Vector) for row in items):
                rows = [row.items for row in items if isinstance(row, Vector)]
                return Piece(self.matrix([[self.piece(c).text for c in row] for row in rows]))
            case Vector(items):
                return Piece(self.listed(items, "[]"), Level.ATOM, "number", "loose")
            case Each():
                return Piece(self.listed([node], "[]"), Level.ATOM, "number", "loose")
            case Brackets(Name("pre"), (script, base)):
                text = self.row(
                    self.subscripted(self.word(""), self.piece(script)), self.piece(base).text
                )
                return Piece(text, Level.ATOM, "number", "letter")
            case Brackets(None, items):
                return Piece(self.listed(items))
            case Index(base, items) | Brackets(Node() as base, items):
                round_ = isinstance(node, Brackets) and node.opener == "("
                level = Level.ATOM if isinstance(node, Index) else Level.POWER
                head = self.at_least(level, self.piece(base))
                text = self.row(head.text, self.listed(items, "()" if round_ else "[]"))
                return Piece(text, Level.ATOM, "number" if head.first == "number" else "function")
        raise TypeError(node)

    def _binary(self, node: Binary) -> Piece:
        operator, right_tree = node.operator, node.right
        if operator == "+" and (positive := _without_leading_minus(right_tree)):
            operator, right_tree = "-", positive
        left_tree = _with_slashes(node.left) if operator == "/" else node.left
        right_tree = _with_slashes(right_tree) if operator in ("/", "^") else right_tree
        left, right = self.piece(left_tree), self.piece(right_tree)
        match operator:
            case "//":
                return self.slashed(left, right)
            case "*" if _starts_negative(right_tree) and not names_in(node):
                return self._product(left, right, "×")
            case "*" | "×" | "@":
                return self._product(left, right, operator)
            case "/":
                return self.fraction(left, right)
            case "^":
                return self.raised(self.at_least(Level.ATOM, left), right)
            case "+" | "-" | "+-":
                level = Level.SUM
                left, right = self.at_least(level, left), self.at_least(Level.OPEN, right)
            case ":" if min(left.level, right.level) > Level.RELATION:
                left, right = self.at_least(Level.POWER, left), self.at_least(Level.POWER, right)
                return Piece(self.row(left.text, self.sign(":", False), right.text), Level.RANGE)
            case _:
                level = Level.GIVEN if operator == ":" else _LEVELS.get(operator, Level.RELATION)
                # A test between two tests must not read as a chain such as a < b < c.
                tighter = Level(level + 1)
                left = self.at_least(
                    tighter if right.level == level == Level.RELATION else level, left
                )
                right = self.at_least(tighter, right)
                if operator == "," and right.level == Level.RELATION:
                    right = self.set_apart(right)
        sign = self.sign(_SIGNS.get(operator, operator), spaced=node.left != Word(""))
        return Piece(self.row(left.text, sign, right.text), level, left.first, right.last)

    def set_apart(self, clause: Piece) -> Piece:
        """A condition after a comma, such as the x > 0 that follows a density."""
        return clause

    def _product(self, left: Piece, right: Piece, operator: str) -> Piece:
        matrices = operator == "@"
        if left.level != Level.NEGATIVE or left.last == "slash":
            left = self.at_least(Level.PRODUCT, self.as_factor(left))
        if right.level != Level.OPEN:
            # x * (A @ B) is not (x * A) @ B, so a product on the right keeps its brackets.
            keeps = matrices or self.sign("@", True) in right.text
            right = self.at_least(Level.POWER if keeps else Level.PRODUCT, self.as_factor(right))
        edges = left.last, right.first
        is_spelled = operator == "×" and right.first == "bracket"
        if matrices:
            sign = self.sign("@", True)
        elif is_spelled or right.first == "number" or "word" in edges or left.last == "loose":
            sign = self.sign("×", True)
        elif right.first == "bracket" or edges == ("number", "letter"):
            sign = ""
        else:
            sign = self.sign(" ", False)
        level = min(left.level, right.level, Level.PRODUCT)
        if (left.level, right.level) == (Level.NEGATIVE, Level.OPEN):
            level = Level.SUM
        return Piece(self.row(left.text, sign, right.text), level, left.first, right.last)

    def slashed(self, top: Piece, bottom: Piece) -> Piece:
        if top.level != Level.NEGATIVE or top.last == "slash":
            top = self.at_least(Level.PRODUCT, self.as_factor(top))
        text = self.row(top.text, self.sign("/", False), self.at_least(Level.POWER, bottom).text)
        return Piece(text, min(top.level, Level.PRODUCT), top.first, "slash")

    def as_factor(self, piece: Piece) -> Piece:
        """Brackets round a/b keep what follows it from seeming to be below the line."""
        return Piece(self.fenced("(", piece.text, ")")) if piece.last == "slash" else piece

    def _call(self, node: Call) -> Piece:
        name, arguments = node.function, node.arguments
        match name, arguments:
            case "sqrt", (inside,):
                return self.root(self.piece(inside))
            case "abs" | "floor" | "ceil", (inside,):
                opener, closer = _FENCES[name][0], _FENCES[name][1]
                text = self.fenced(opener, self.piece(inside).text, closer)
                return Piece(text, Level.ATOM, "function", "loose")
            case "factorial" | "percent" | "transpose", (inside,):
                base = self.piece(inside)
                primes = name == "transpose" and base.level == Level.POWER and base.last == "letter"
                twice = primes and isinstance(inside, Call) and inside.function == name
                base = base if twice else self.at_least(Level.ATOM, base)
                text = self.row(base.text, self.sign(_POSTFIX[name], False))
                return Piece(text, Level.POWER, base.first, "letter")
            case "binomial", (top, bottom):
                text = self.binomial(self.piece(top).text, self.piece(bottom).text)
                return Piece(text, Level.ATOM, "function")
            case "sum" | "prod", (inside,):
                return self.summation("∑" if name == "sum" else "∏", inside)
            case "sum" | "prod", (term, below, *above):
                limits = self.piece(below).text, "".join(self.piece(n).text for n in above)
                sign = self.big_operator("∑" if name == "sum" else "∏", *limits)
                inner = self.at_least(Level.OPEN, self.as_factor(self.piece(term))).text
                return Piece(self.row(sign, inner), Level.OPEN, "function", "loose")
            case "integral", (body, variable, lower, upper):
                sign = self.big_operator("∫", self.piece(lower).text, self.piece(upper).text)
                inner = self.at_least(Level.OPEN, self.piece(body)).text
                tail = self.sign(" ", False), self.identifier("d"), self.piece(variable).text
                return Piece(self.row(sign, inner, *tail), Level.OPEN, "function", "loose")
            case "derivative", (body, variable, *order):
                return self._derivative(body, variable, order)
            case "at", (body, *pairs):
                settings = [
                    Binary("=", *pair) for pair in zip(pairs[::2], pairs[1::2], strict=False)
                ]
                return self._phrase(body, "at", settings)
            case "limit", (body, variable, target):
                return self._phrase(body, "as", [Binary("->", variable, target)])
            case "expand" | "factor" | "simplify", (inside,):
                return self.piece(inside)
        head = self.piece(_NAMED_BY[name]).text if name in _NAMED_BY else self.function_name(name)
        return Piece(self.row(head, self.listed(arguments)), Level.ATOM, "function")

    def summation(self, sign: str, inside: Node) -> Piece:
        below = above = ""
        if isinstance(inside, Each):
            variable, over, inside = Name(inside.variable), inside.over, inside.body
            if isinstance(over, Binary) and over.operator == ":":
                below = self.piece(Binary("=", variable, over.left)).text
                above = self.piece(over.right).text
            else:
                below = self.piece(Binary("in", variable, over)).text
        term = self.at_least(Level.OPEN, self.as_factor(self.piece(inside)))
        text = self.row(self.big_operator(sign, below, above), term.text)
        return Piece(text, Level.OPEN, "function", "loose")

    def _derivative(self, body: Node, variable: Node, order: list[Node]) -> Piece:
        top = Piece(self.identifier("d"), Level.ATOM, "letter")
        by = self.piece(variable)
        if order:
            top, by = self.raised(top, self.piece(order[0])), self.raised(by, self.piece(order[0]))
        operator = self.fraction(top, Piece(self.row(self.identifier("d"), by.text)))
        inner = self.at_least(Level.POWER, self.piece(body))
        text = self.row(operator.text, self.sign(" ", False), inner.text)
        return Piece(text, Level.OPEN, "function", "loose")

    def _phrase(self, body: Node, preposition: str, settings: Sequence[Node]) -> Piece:
        parts = [self.at_least(Level.SUM, self.piece(body)).text]
        for position, setting in enumerate(settings):
            parts += [self.sign("," if position else preposition, True), self.piece(setting).text]
        return Piece(self.row(*parts), Level.RELATION)


def _without_leading_minus(node: Node) -> Node | None:
    if isinstance(node, Negate):
        return node.operand
    if isinstance(node, Binary) and node.operator in ("*", "×", "/", "//"):
        left = _without_leading_minus(node.left)
        return left and Binary(node.operator, left, node.right)
    return None


def _starts_negative(factor: Node) -> bool:
    """Whether it is a negative number or a power of one, as in 3 * (-2)^2."""
    base = factor.left if isinstance(factor, Binary) and factor.operator == "^" else factor
    return isinstance(base, Negate) and is_literal(base)


def _with_signs(node: Node) -> Node:
    match node := map_children(node, _with_signs):
        case Binary("*", left, right) if not names_in(node):
            return Binary("×", left, right)
    return node


@lru_cache(maxsize=8192)
def _with_slashes(node: Node) -> Node:
    """A fraction within a fraction or a power would be too small to read if it were stacked."""
    node = map_children(node, _with_slashes)
    return (
        Binary("//", node.left, node.right)
        if isinstance(node, Binary) and node.operator == "/"
        else node
    )
