"""The intervals into which R's cut() sorts numbers, and their labels."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from srmkit.regression.arrays import MISSING_CODE, Factor, Floats

_MOST_LABEL_DIGITS = 17


@dataclass(frozen=True, eq=False)
class Bands:
    """Each holds its `right` end, or else its left. If `closed`, the outermost holds both."""

    breaks: Floats
    right: bool
    closed: bool
    digits: int
    names: tuple[str, ...] = ()

    def at(self, x: Floats) -> Factor:
        """A value that is in no band is missing."""
        codes = np.searchsorted(self.breaks, x, side="left" if self.right else "right") - 1
        last = len(self.breaks) - 2
        if self.closed:
            codes[x == self.breaks[0]], codes[x == self.breaks[-1]] = 0, last
        codes[codes > last] = MISSING_CODE
        return Factor(self.names or self._intervals(), codes).with_equal_levels_merged()

    def _intervals(self) -> tuple[str, ...]:
        opening, closing = "(]" if self.right else "[)"
        labels = [f"{opening}{low},{high}{closing}" for low, high in pairwise(self._break_texts())]
        if self.closed:
            labels[0] = "[" + labels[0][1:]
            labels[-1] = labels[-1][:-1] + "]"
        return tuple(labels)

    def _break_texts(self) -> list[str]:
        """With the fewest digits that tell the breaks apart."""
        # R pads Inf to the width of -Inf, when there are both.
        infinity = " Inf" if self.breaks[0] == -np.inf else "Inf"
        for digits in range(self.digits, _MOST_LABEL_DIGITS + 1):
            texts = [
                infinity if value == np.inf else f"{value + 0.0:.{digits}g}".replace("inf", "Inf")
                for value in self.breaks
            ]
            if len(set(texts)) == len(texts):
                break
        return texts


def even_breaks(span: Floats, bands: int) -> Floats:
    """The ends move out by a thousandth of the range, so that both extremes fall inside."""
    low, high = span
    breaks = np.linspace(low, high, bands + 1)
    breaks[[0, -1]] = low - (high - low) / 1000, high + (high - low) / 1000
    return np.asarray(breaks)
