"""Bands such as 6-9 and 10+, which make categories of the whole numbers beside them."""

import math
import re
from collections.abc import Iterable

_MOST_VALUES = 100
_BETWEEN = re.compile(r"(\d+) ?(?:[-–]|to) ?(\d+)")
_FROM = re.compile(r"(\d+) ?(?:\+|or more|(?:and|or) over)|(?:>=|≥) ?(\d+)", re.IGNORECASE)
_UP_TO = re.compile(r"(\d+) (?:or|and) (?:less|fewer|under)|(?:<=|≤) ?(\d+)", re.IGNORECASE)
_OVER = re.compile(r"(?:>|over) ?(\d+)", re.IGNORECASE)
_UNDER = re.compile(r"(?:<|under) ?(\d+)", re.IGNORECASE)


def are_bands(words: Iterable[str], numbers: set[float]) -> bool:
    """A band that holds one of the numbers is a slip, as is one among measurements."""
    if len(numbers) > _MOST_VALUES or not all(number.is_integer() for number in numbers):
        return False
    return all(
        band and band[0] < band[1] and not any(band[0] <= n <= band[1] for n in numbers)
        for band in map(_limits, words)
    )


def _limits(word: str) -> tuple[float, float] | None:
    if found := _BETWEEN.fullmatch(word):
        return float(found[1]), float(found[2])
    if found := _FROM.fullmatch(word):
        return float(found[1] or found[2]), math.inf
    if found := _UP_TO.fullmatch(word):
        return -math.inf, float(found[1] or found[2])
    if found := _OVER.fullmatch(word):
        return float(found[1]) + 1, math.inf
    if found := _UNDER.fullmatch(word):
        return -math.inf, float(found[1]) - 1
    return None
