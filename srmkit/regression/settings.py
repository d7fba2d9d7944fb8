"""Reads the arguments that say how to transform a column: flags, counts, breaks and knots."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Floats
from srmkit.regression.signatures import ARITHMETIC, bind
from srmkit.regression.syntax import Call, Node, Operation, deparse

LIST_FUNCTIONS = ("c", "seq", "range", "quantile")
MOST_LISTED = 1000


@dataclass(frozen=True)
class Settings:
    """`evaluate` and `learned` are those of the evaluator that these settings serve."""

    evaluate: Callable[[Node], Floats]
    learned: dict[Node, Any]

    def flag(self, node: Node | None, default: bool = False) -> bool:
        if node is None:
            return default
        if (value := self.number(node)) not in (0, 1):
            raise SrmkitError(f"'{deparse(node)}' stands where TRUE or FALSE belongs")
        return bool(value)

    def count(self, node: Node, what: str, least: int, most: int) -> int:
        values = self.evaluate(node)
        if len(values) != 1 or values[0] not in range(least, most + 1):
            raise SrmkitError(
                f"{what} must be a whole number from {least} to {most:,}, not '{deparse(node)}'"
            )
        return int(values[0])

    def number(self, node: Node) -> float:
        values = self.numbers(node)
        if len(values) != 1:
            raise SrmkitError(f"'{deparse(node)}' gives {len(values)} numbers, where one belongs")
        return float(values[0])

    def numbers(self, node: Node) -> Floats:
        """A short list, such as c(25, 40), 1:5, seq(20, 80, by = 10) or quantile(age)."""
        values = self._list(node)
        if len(values) > MOST_LISTED or np.isnan(values).any():
            raise _not_a_list(node)
        return values

    def _list(self, node: Node) -> Floats:
        match node:
            case Operation("(", (inner,)):
                return self.numbers(inner)
            case Operation(":", (first, last)):
                return self._sequence(node, {"from": first, "to": last})
            case Operation(operator, (left, right)) if operator in ARITHMETIC:
                one, other = self.numbers(left), self.numbers(right)
                if len(one) != len(other) and 1 not in (len(one), len(other)):
                    raise SrmkitError(f"'{deparse(node)}' joins lists of different lengths")
                return np.asarray(ARITHMETIC[operator](one, other))
            case Call("c", items):
                return np.concatenate([np.empty(0), *map(self.numbers, items)])
            case Call("seq"):
                return self._sequence(node, bind(node))
            case Call("range" | "quantile"):
                return self._quantiles(node)
        return self.evaluate(node)

    def _sequence(self, node: Node, given: Mapping[str, Node]) -> Floats:
        first, last = self.number(given["from"]), self.number(given["to"])
        if "length.out" in given:
            if "by" in given:
                raise SrmkitError(f"'{deparse(node)}' takes by or length.out, and not both")
            length = self.count(given["length.out"], "length.out", 1, MOST_LISTED)
            return np.linspace(first, last, length)
        step = self.number(given["by"]) if "by" in given else np.copysign(1, last - first)
        steps = np.divide(last - first, step) + 1e-10
        if not 0 <= steps < MOST_LISTED:
            raise _not_a_list(node)
        values = first + step * np.arange(int(steps) + 1.0)
        return np.asarray(values.clip(min(first, last), max(first, last)))

    def _quantiles(self, call: Call) -> Floats:
        if call not in self.learned:
            given = bind(call)
            usual = np.linspace(0, 1, 2 if call.function == "range" else 5)
            shares = self.numbers(given["probs"]) if "probs" in given else usual
            if ((shares < 0) | (shares > 1)).any():
                raise SrmkitError(f"'{deparse(call)}' needs probabilities from 0 to 1")
            self.learned[call] = quantiles(self.evaluate(given["x"]), shares)
        return np.asarray(self.learned[call])


def quantiles(values: Floats, shares: Floats) -> Floats:
    """In R's own arithmetic, since a last bit decides the band of a value that is on a break."""
    ordered = np.sort(values[~np.isnan(values)])
    if not len(ordered):
        return np.full(len(shares), np.nan)
    place = 1 + (len(ordered) - 1) * shares
    below, above = (ordered[side(place).astype(int) - 1] for side in (np.floor, np.ceil))
    part = place - np.floor(place)
    return np.asarray(np.where(below == above, below, (1 - part) * below + part * above))


def _not_a_list(node: Node) -> SrmkitError:
    return SrmkitError(f"'{deparse(node)}' is not a list of at most {MOST_LISTED:,} numbers")
