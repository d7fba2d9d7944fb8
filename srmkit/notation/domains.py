"""The values that a quantity can take, as an author declares them with `is:`."""

import math

import numpy as np
from msgspec import Struct

from srmkit.notation.values import Value


class Domain(Struct, frozen=True):
    description: str
    lowest: float = -math.inf
    highest: float = math.inf
    whole: bool = False
    in_percent: bool = False

    def holds(self, value: Value) -> bool:
        slack = 1e-12 * (self.highest < math.inf)
        inside = (value >= self.lowest - slack) & (value <= self.highest + slack)
        if self.whole:
            inside &= abs(value - np.rint(value)) < 1e-9
        return bool(inside.all() if isinstance(inside, np.ndarray) else inside)


DOMAINS = {
    "real": Domain("a number"),
    "positive": Domain("above 0", lowest=1e-300),
    "nonnegative": Domain("0 or more", lowest=0),
    "probability": Domain("between 0 and 1", 0, 1),
    "correlation": Domain("between -1 and 1", -1, 1),
    "up-to-one": Domain("1 or less", highest=1),
    "from-one": Domain("1 or more", lowest=1),
    "count": Domain("a whole number, 0 or more", lowest=0, whole=True),
    "integer": Domain("a whole number", whole=True),
    "percent": Domain("a percentage", in_percent=True),
    "percent-size": Domain("a percentage, 0 or more", lowest=0, in_percent=True),
    "percent-share": Domain("a percentage between 0 and 100", 0, 100, in_percent=True),
}
