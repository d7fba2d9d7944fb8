"""A reply -> the formulas in it, without the label, the dollar signs or the full stop."""

import re
from collections.abc import Iterator

from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.errors import NotationError
from srmkit.notation.lexer import check_length
from srmkit.notation.numerals import CURRENCY
from srmkit.notation.parser import parse_reply
from srmkit.notation.tree import Node, signed_number
from srmkit.notation.vocabulary import Vocabulary

_BARE_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,20})(?:\.[0-9]{1,30})?")
_MATHS_WRAPPER = re.compile(r"\s*(?:\$\$?(.+?)\$\$?|\\\((.+)\\\)|\\\[(.+)\\\])\s*", re.DOTALL)
_BOXED = re.compile(r"\\boxed(?=\{)")
_LEAD_IN = re.compile(
    r"\s*(?:(?:the )?ans(?:wer)?(?: is\b|\s*:)|about\b|approx(?:imately\b|\.|\b)|roughly\b|~)", re.I
)
_EQUALS = re.compile(r"[=≈≃≅]+|\\approx|\\simeq|[(\[{]|[)\]}]")
# `mu`, `R^2`, `P(N >= 1)` or `E[X]`: a name and no arithmetic.
_LABEL = re.compile(
    r"\s*[^\W\d_][\w\u0300-\u036f '′-]*(?:\^?2|²)?(?:[(\[].*[)\]])?\s*"
    r"|\s*\\[\w\\{}^ ]+(?:\(.*\))?\s*"
)
_AMOUNT = rf"[{CURRENCY}]?\.?[0-9](?:[0-9.,·' ]*[0-9])?"
_IN_BRACKETS = re.compile(
    rf"\s*[{CURRENCY}]? ?\( ?{_AMOUNT} ?[%{CURRENCY}]? ?\) ?[%{CURRENCY}]?\s*"
)
_RECURRING = re.compile(r"(\s*[-−]?[0-9]+)[.,]([0-9]{0,9})\(([0-9]{1,9})\)\s*")
_EXCLAIMED = re.compile(rf"(\s*[-−]?{_AMOUNT}%?) ?!\s*")
_WITH_MAGNITUDE = re.compile(rf"(\s*[-−]?{_AMOUNT}) ?([kKmM])\s*")


def formulas_in(
    reply: str, vocabulary: Vocabulary, route: Route, *, numeric_answer: bool = False
) -> list[Node]:
    """One formula, or each side of a chain such as `3/8 = 0.375`. The last is the answer."""
    if _BARE_DECIMAL.fullmatch(reply):  # Most replies are, and need no parser.
        return [signed_number(reply)]
    check_length(reply)
    sides = list(_sides(_undecorated(reply)))
    if len(sides) > 1 and (not sides[0].strip() or _LABEL.fullmatch(sides[0])):
        del sides[0]
    if len(sides) > 5:
        raise NotationError("there are too many equals signs")
    if numeric_answer:
        sides[-1] = _as_written_number(sides[-1], vocabulary, route)
    return [parse_reply(side, vocabulary, route) for side in sides]


def _undecorated(reply: str) -> str:
    """Decoration turns into spaces, so that an error still points at the right place."""
    reply = re.sub(r"(?<!\.)\.\s*\Z|(?<=\d)(?:\.\.\.|…)\s*\Z", "", reply)
    if (found := _MATHS_WRAPPER.fullmatch(reply)) and found.lastindex:
        reply = " " * found.start(found.lastindex) + found[found.lastindex]
    if found := _LEAD_IN.match(reply):
        reply = " " * found.end() + reply[found.end() :]
    return _BOXED.sub("      ", reply).replace("\\$", " $")


def _sides(text: str) -> Iterator[str]:
    depth = start = 0
    for found in _EQUALS.finditer(text):
        if found[0] in "([{)]}":
            depth += 1 if found[0] in "([{" else -1
        elif depth == 0:
            yield " " * start + text[start : found.start()]
            start = found.end()
    yield " " * start + text[start:]


def _as_written_number(side: str, vocabulary: Vocabulary, route: Route) -> str:
    """A lone number may be dressed in a way that would be arithmetic anywhere else."""
    at = len(side) - len(side.lstrip())
    if _IN_BRACKETS.fullmatch(side) and route.turns(doubts.NEGATIVE_IN_BRACKETS, at):
        return "-" + side
    if (found := _RECURRING.fullmatch(side)) and route.turns(doubts.RECURRING, at):
        return f"{found[1]}.{found[2]}{found[3] * 15}"
    if (found := _EXCLAIMED.fullmatch(side)) and route.turns(doubts.EXCLAMATION, at):
        return found[1]
    # Unless the letter is a symbol, it may be a unit, and the reply is sent back for that.
    found = _WITH_MAGNITUDE.fullmatch(side)
    if found and found[2] in vocabulary and route.turns(doubts.MAGNITUDE, at):
        return f"{found[1]}e{3 if found[2] in 'kK' else 6}"
    return side
