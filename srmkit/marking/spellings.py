"""The spellings by which a reply may name a problem's quantities."""

import re
from collections.abc import Mapping

from srmkit.notation.tree import TWO, Binary, Call, Name, Node

_SQUARES = frozenset({"R2", "r2", "s2", "sigma2"})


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
