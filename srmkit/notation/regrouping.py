"""Short runs of tokens that a person may have meant in another way than the grammar's."""

from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.lexer import Token
from srmkit.notation.tree import Binary, Name, Node, Number


def regrouped(tokens: list[Token], route: Route) -> list[Token]:
    """The tokens, with each such run made into what it means on this route."""
    tokens, position = list(tokens), 0
    while position < len(tokens) - 2:
        first = tokens[position]
        if isinstance(first.node, Number) and (
            group := _group(tokens[position : position + 5], route)
        ):
            node, length = group
            tokens[position : position + length] = [
                Token("atom", first.text, first.at, first.spaced, node)
            ]
        elif _may_have_lost_power(tokens, position) and route.turns(doubts.LOST_POWER, first.at):
            tokens.insert(position + 1, Token("^", "^", first.at, False))
        position += 1
    return tokens


def _group(run: list[Token], route: Route) -> tuple[Node, int] | None:
    """What the tokens at the start of `run` make together, and how many they are."""
    at = run[0].at
    match [token.node or token.kind for token in run]:
        case [Number() as whole, Number() as top, "/", Number() as bottom, *_]:
            if whole.text.isdigit() and _is_proper(top, bottom):
                sign = "*" if route.turns(doubts.MIXED_NUMBER, at) else "+"
                return Binary(sign, whole, Binary("/", top, bottom)), 4
        case [Number() as top, "/", Number() as bottom, "%", *_] if _is_proper(top, bottom):
            if route.turns(doubts.FRACTION_OF_PERCENT, at):
                return Binary("/", top, bottom), 3
        case [Number() as base, "^", Number() as power, "^", Number()]:
            if route.turns(doubts.TOWER, at):
                return Binary("^", base, power), 3
    return None


def _is_proper(top: Number, bottom: Number) -> bool:
    return (top.text + bottom.text).isdigit() and int(top.text) < int(bottom.text)


def _may_have_lost_power(tokens: list[Token], position: int) -> bool:
    """Pasting flattens a superscript, and leaves (1-p)2, e-0.2 or 1.2 × 10-3."""
    base, sign, power = tokens[position : position + 3]
    if sign.spaced:
        return False
    if base.kind == ")":
        return isinstance(sign.node, Number) and sign.text.isdigit()
    if sign.kind != "-" or power.kind != "atom" or power.spaced:
        return False
    if base.text == "10" and position >= 2 and power.text.isdigit():
        mantissa, times = tokens[position - 2 : position]
        return times.kind == "*" and (times.text != "*" or "." in mantissa.text)
    # Whoever types a * or a ^ has not pasted the reply.
    return base.node == Name("e") and not any(token.text in ("*", "^") for token in tokens)
