"""A reply -> the formulas in it, without the label, the dollar signs or the full stop."""

import re
from collections.abc import Iterator, Mapping

from srmkit.notation.errors import NotationError
from srmkit.notation.lexer import MAX_CHARACTERS
from srmkit.notation.parser import parse_reply
from srmkit.notation.tree import TWO, Binary, Call, Name, Node
from srmkit.notation.vocabulary import Vocabulary

_MATHS_WRAPPER = re.compile(r"\s*(?:\$\$?(.+?)\$\$?|\\\((.+)\\\)|\\\[(.+)\\\])\s*", re.DOTALL)
_SQUARES = frozenset({"R2", "r2", "s2", "sigma2"})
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


def formulas_in(reply: str, vocabulary: Vocabulary, decimal_commas: bool = False) -> list[Node]:
    """One formula, or each side of a chain such as `3/8 = 0.375`. The last is the answer."""
    if len(reply) > MAX_CHARACTERS:
        raise NotationError(f"that is too long: the limit is {MAX_CHARACTERS:,} characters")
    sides = list(_sides(_undecorated(reply)))
    if len(sides) > 1 and (not sides[0].strip() or _LABEL.fullmatch(sides[0])):
        del sides[0]
    if len(sides) > 5:
        raise NotationError("there are too many equals signs")
    return [parse_reply(side, vocabulary, decimal_commas=decimal_commas) for side in sides]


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


def spellings(meanings: Mapping[str, Node], symbols: Mapping[str, Node]) -> dict[str, Node]:
    """Each name, then each symbol that it is printed as: b0 also answers to beta_0."""
    known = dict(meanings)
    for name, meaning in meanings.items():
        match symbols.get(name):
            case Name(symbol):
                known.setdefault(symbol, meaning)
            case Binary("^", Name(root), power) if power == TWO:
                known.setdefault(root, Call("sqrt", (meaning,)))
            case None if name in _SQUARES and name[:-1] + "1" not in meanings:
                known.setdefault(name[:-1], Call("sqrt", (meaning,)))
    # A hat or an ℓ is hard to type, so the plain letter will do wherever that is unambiguous.
    for spelled, meaning in list(known.items()):
        known.setdefault(re.sub("^el(?=l(?![a-z]))", "", spelled.replace("_hat", "")), meaning)
    return known
