"""Every slip that could explain a wrong number: listed, found by search, or in the last move."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from srmkit.document import plain
from srmkit.marking.evidence import Suspect
from srmkit.marking.slip_kinds import COMMON, ORDINARY, RARE
from srmkit.marking.slip_search import search
from srmkit.marking.slip_words import sentences_of, symbol_of
from srmkit.notation.digits import count_figures
from srmkit.solver.variant import NumberPart, Worksheet

STOCK_ANSWERS = (0.0, 1.0, -1.0)
_LISTED = 0.2
_IF_ROUND = 0.2


def listed(part: NumberPart) -> Iterator[Suspect]:
    for mistake in part.mistakes:
        yield Suspect((mistake.value,), _LISTED, _saying(plain(mistake.says)), is_listed=True)


def found(part: NumberPart, route: Worksheet) -> Iterator[Suspect]:
    """`route` has only the formulas that lead to the part's step."""
    for slip in search(route):
        routes = (slip.value,) if slip.from_table is None else (slip.value, slip.from_table)
        words = partial(sentences_of, slip, part.step, route)
        # Slips of method often lead to the same round number as some small edit does.
        share = _IF_ROUND if count_figures(slip.value) <= 2 else 1
        yield Suspect(routes, slip.edit.kind.weight * share, words)


def other_steps(part: NumberPart, before: list[str], sheet: Worksheet) -> Iterator[Suspect]:
    """Stopping at one of the steps `before` the answer, or answering another question."""
    for step in sheet.formulas:
        value = sheet.values[step]
        if step != part.step and isinstance(value, float) and value not in STOCK_ANSWERS:
            early = step in before
            says = _other_step(symbol_of(step, sheet), early)
            yield Suspect((value,), 2 * COMMON if early else ORDINARY, _saying(says))


def _other_step(symbol: str, early: bool) -> str:
    if early:
        return f"That is {symbol and symbol + ', '}a step on the way; the question goes further."
    return f"That is {symbol or 'another quantity in this problem'}, which is not asked for here."


# What may happen to a right result at the last moment: its weight, where it leads, and the words.
_LAST_MOVES: tuple[tuple[float, Callable[[float], float], str], ...] = (
    (2 * COMMON, lambda key: -key, "The size is right, but the sign is wrong."),
    (COMMON, lambda key: key * 100, "That is 100 times too large: a percentage needs its % sign."),
    (
        COMMON,
        lambda key: key / 100,
        "That is 100 times too small: look for a stray %, or a missing factor of 100.",
    ),
    (
        1.5 * COMMON,
        lambda key: 1 - key if 0 < key < 1 else math.nan,
        "That is the complement of what is asked for: one minus the answer.",
    ),
    (2 * ORDINARY, lambda key: 1 / key, "That is the reciprocal of the answer."),
    (ORDINARY, lambda key: key * key, "That is the square of the answer."),
    (ORDINARY, lambda key: abs(key) ** 0.5, "That is the square root of the answer."),
    (ORDINARY, lambda key: key * 2, "That is twice the answer."),
    (ORDINARY, lambda key: key / 2, "That is half of the answer."),
    (RARE, lambda key: math.log(abs(key)), "That is the log of the answer."),
)


def last_moves(key: float) -> Iterator[Suspect]:
    if key:
        for weight, move, says in _LAST_MOVES:
            yield Suspect((move(key),), weight, _saying(says))


def _saying(says: str) -> Callable[[], tuple[str, str]]:
    return lambda: (says, says)
