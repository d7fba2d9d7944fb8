"""A number part as multiple choice: five values, or five ranges.

The key's rank is drawn first and the others are fitted round it, so that neither its letter nor its
place gives it away. All five are written alike.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from statistics import median

from msgspec.structs import replace

from srmkit.notation.digits import clean, count_figures, magnitude, round_figures, round_places
from srmkit.notation.domains import Domain
from srmkit.solver.chance import Chance
from srmkit.solver.variant import Options

COUNT = 5
_TRIES = 40
_SIMPLE_FRACTION = 40

Rounding = Callable[[float], float]


def five_values(
    key: float, tolerance: float, domain: Domain, mistakes: Sequence[float], chance: Chance
) -> Options | None:
    """All five have the same number of figures."""
    figures = _figures_for(key, tolerance)
    roundings = [partial(_to_figures, figures + extra, domain) for extra in range(3)]
    return _spread(key, tolerance, domain, mistakes, chance, roundings)


def five_alike(
    key: float,
    tolerance: float,
    domain: Domain,
    mistakes: Sequence[float],
    chance: Chance,
    asked: int | None = None,
) -> Options | None:
    """All five have the same number of decimals: those `asked` for, if the key can bear that."""
    places = _figures_for(key, tolerance) - 1 - magnitude(key)
    if asked is not None and abs(round_places(key, asked) - key) <= tolerance:
        # A key of 2.50 would stand out among 2.37 and 2.81, so its rivals end in 0 if they can.
        exact = count_figures(key) - 1 - magnitude(key)
        tried = range(min(exact, asked), asked + 1)
    else:
        asked, tried = None, range(places, places + 3)
    roundings = [partial(_to_places, min(n, 0) if domain.whole else n) for n in tried]
    options = _spread(key, tolerance, domain, mistakes, chance, roundings)
    if options is None:
        return None if asked is None else five_alike(key, tolerance, domain, mistakes, chance)
    needed = max(count_figures(value) - 1 - magnitude(value) for value in options.values)
    return replace(options, places=max(needed, 0) if asked is None else asked)


def _figures_for(key: float, tolerance: float) -> int:
    needed = count_figures(key)
    figures = needed if needed <= 4 else 3
    while abs(round_figures(key, figures) - key) > tolerance * 0.9 and figures < needed:
        figures += 1
    return figures


def _to_figures(figures: int, domain: Domain, value: float) -> float:
    if domain.whole and figures > magnitude(value):
        return float(round(value))
    return round_figures(value, max(figures, 1))


def _to_places(places: int, value: float) -> float:
    """NaN, which is never offered, for a value that so few places would misstate."""
    rounded = round_places(value, places)
    return rounded if abs(rounded - value) <= abs(value) / 4 else math.nan


def _spread(
    key: float,
    tolerance: float,
    domain: Domain,
    mistakes: Sequence[float],
    chance: Chance,
    roundings: Sequence[Rounding],
) -> Options | None:
    """`roundings` are the ways to write the options, from the coarsest."""
    ranks = chance.shuffled(range(COUNT))
    mistakes = [value for value in mistakes if domain.holds(value) and value != key]
    # Beside 4/13, options that are not thirteenths could be ruled out unworked.
    simple = Fraction(key).limit_denominator(_SIMPLE_FRACTION)
    is_simple = count_figures(key) > 4 and abs(simple - key) < 1e-10
    lattices = [(simple.denominator, roundings[0])] if is_simple else []
    for rank in ranks:
        for lattice, written in (*lattices, *((0, rounding) for rounding in roundings)):
            spread = _Spread(key, tolerance, domain, mistakes, written, chance)
            spread.denominator = lattice
            if spread.fill(-1, rank) and spread.fill(1, COUNT - 1 - rank):
                return Options(tuple(sorted(spread.values)), rank)
    return None


class _Spread:
    """Options round a key. Fillers are spaced as the mistakes are, on a scale that suits it."""

    def __init__(
        self,
        key: float,
        tolerance: float,
        domain: Domain,
        mistakes: Sequence[float],
        written: Rounding,
        chance: Chance,
    ) -> None:
        self.key, self.domain, self.mistakes = key, domain, mistakes
        self.written, self.chance = written, chance
        self.clearance = tolerance * 2
        self.denominator = 0  # Of the fractions that fillers must be, if any.
        self.values = [self.written(key)]
        self.linear = key in (0, domain.lowest, domain.highest) or key <= -domain.highest
        gaps = [abs(self.scaled(m) - self.scaled(key)) for m in mistakes if self.is_on_scale(m)]
        if self.linear:
            self.gap = median(gaps) if gaps else 0.2 if domain.highest == 1 else 1.0
        else:
            closest = max(4 * tolerance / abs(key), 1e-6)
            self.gap = min(max(median(gaps) * 0.7, closest), 0.7) if gaps else 0.2

    def is_on_scale(self, value: float) -> bool:
        return self.linear or (value * self.key > 0 and abs(value) < self.domain.highest)

    def scaled(self, value: float) -> float:
        """Logs for a size and log-odds for a share, so that no step can leave the domain."""
        if self.linear:
            return value
        size = abs(value)
        return math.log(size / (1 - size) if self.domain.highest == 1 else size)

    def unscaled(self, position: float) -> float:
        if self.linear:
            return position
        size = math.exp(min(position, 600))
        return math.copysign(size / (1 + size) if self.domain.highest == 1 else size, self.key)

    def offer(self, value: float, side: int) -> bool:
        value = self.written(value)
        fits = (value - self.key) * side > self.clearance and self.domain.holds(value)
        if fits and all(abs(value - other) > self.clearance / 2 for other in self.values):
            self.values.append(value)
            return True
        return False

    def fill(self, side: int, wanted: int) -> bool:
        for mistake in self.chance.shuffled(self.mistakes):
            wanted -= wanted > 0 and self.offer(mistake, side)
        outwards = side if self.linear or self.key > 0 else -side
        for attempt in range(_TRIES):
            if not wanted:
                break
            # Stepping on from the outermost option keeps fillers from huddling round the key.
            anchors = [value for value in self.values if self.is_on_scale(value)] or [self.key]
            anchor = (max if side > 0 else min)(anchors) if attempt < _TRIES / 2 else self.key
            stretch = 1 + attempt % (_TRIES / 2) / 3
            step = self.gap * stretch * (0.35 + 1.3 * self.chance.fraction())
            filler = self.unscaled(self.scaled(anchor) + outwards * step)
            if self.denominator:
                filler = round(filler * self.denominator) / self.denominator
            wanted -= self.offer(filler, side)
        return not wanted


def five_ranges(key: float, tolerance: float, domain: Domain, chance: Chance) -> Options | None:
    """Equal ranges with round boundaries, none of them within the key's tolerance."""
    if domain.whole:
        return None
    closeness = min(abs(key) * (0.04 + 0.08 * chance.fraction()) or 1.0, tolerance * 30)
    for rank in chance.shuffled(range(COUNT)):
        for shrink in (1, 2, 5):
            unit = _round_size(max(closeness / shrink, tolerance * 4)) / 5
            lower = (round(key / unit) - 2 - chance.below(2)) * unit
            bounds = tuple(clean(lower + (n - rank + 1) * 5 * unit) for n in range(COUNT - 1))
            inside = domain.lowest < bounds[0] and bounds[-1] < domain.highest
            if inside and all(abs(bound - key) > tolerance for bound in bounds):
                return Options(bounds, rank)
    return None


def _round_size(size: float) -> float:
    unit = 10.0 ** magnitude(size or 1)
    return next(step * unit for step in (1, 2.5, 5, 10) if step * unit >= size)
