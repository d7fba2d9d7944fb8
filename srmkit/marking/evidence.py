"""Whether a typed number is evidence enough of one slip.

Each slip that might explain a reply is weighed against the others, and against all the slips that
nobody has thought of. Few digits, or a round number, are therefore weak evidence.
"""

import math
from collections.abc import Callable, Iterable

from msgspec import Struct

from srmkit.notation.digits import count_figures, last_place, magnitude, round_figures

# A slip is named when it has this share of all the weight.
SURE_ENOUGH = 0.95
_UNFORESEEN = 0.2  # The share of wrong replies that come from no slip that we can name.
# How often a long number is typed with one figure, with two, and with any larger number of them.
_TYPED_WITH = (0.004, 0.03, 0.3)
# How far a student's rounded working moves a result, as a share of it, and how often; widest last.
_DRIFTS = ((0.0, 0.7), (0.0001, 0.12), (0.0004, 0.12), (0.001, 0.06))
_SHORT = 3  # Figures.
_SAME = 1e-9


class Suspect(Struct, frozen=True):
    """A slip that may have been made. Its words are put together only if it is named."""

    values: tuple[float, ...]  # Where it leads: worked exactly, and then by any other route.
    weight: float  # The share of wrong replies that it is taken to explain.
    words: Callable[[], tuple[str, str]]  # For all who make it, and for this student.
    is_listed: bool = False


class Typed(Struct, frozen=True):
    value: float
    unit: float  # The size of its last digit.

    @classmethod
    def of(cls, value: float, digits: str) -> "Typed":
        """`digits` are those of a reply that is only a number; arithmetic has none."""
        if digits and float(digits):
            return cls(value, last_place(digits) * abs(value / float(digits)))
        return cls(value, _unit(value, min(count_figures(value), 6)))

    @property
    def habit(self) -> float:
        """The chance that a long number is typed to this many figures."""
        figures = magnitude(self.value) - magnitude(self.unit) + 1
        return _TYPED_WITH[min(max(figures, 1), len(_TYPED_WITH)) - 1]

    def chance_from(self, result: float) -> float:
        """The chance of typing this, for a student whose slip leads to `result`."""
        gap = abs(self.value - result)
        if not math.isfinite(gap) or gap > self._reach(result, _DRIFTS[-1][0]):
            return 0.0
        if gap <= _SAME * abs(result):
            return 1.0
        reaches = ((self._reach(result, drift), share) for drift, share in _DRIFTS)
        return self.habit * sum(
            share * self.unit / (2 * reach) for reach, share in reaches if gap <= reach
        )

    def _reach(self, result: float, drift: float) -> float:
        return self.unit / 2 * 1.001 + drift * abs(result)

    def chance_by_accident(self, key: float) -> float:
        """Unforeseen slips land thickest near the key, and are often round where it is."""
        size = max(abs(key), abs(self.value))
        density = 0.16 / (abs(self.value - key) + 0.05 * size)
        chance = density * self.unit * self.habit
        if (figures := count_figures(self.value)) <= _SHORT:
            # The zeros of 1200 count for less than digits would, but not for nothing.
            spacing = math.sqrt(self.unit * _unit(self.value, figures))
            chance += density * spacing * (0.5 if count_figures(key) <= _SHORT else 0.05)
        return chance


def _unit(value: float, figures: int) -> float:
    return 10.0 ** (magnitude(value) - figures + 1)


def culprit(typed: Typed, key: float, suspects: Iterable[Suspect]) -> Suspect | None:
    """The slip that explains the reply, if one does so far better than anything else."""
    if not typed.value or not typed.unit:
        return None  # Too many slips lead to 0.
    groups = _grouped(s for s in suspects if any(map(typed.chance_from, s.values)))
    ranked = sorted((_Account.of(group, typed) for group in groups), key=lambda a: -a.fit)
    if not ranked or ranked[0].is_disputed:
        return None
    best, *others = ranked
    words = best.slip.words()[0]
    doubt = sum(other.fit for other in others if other.slip.words()[0] != words)
    doubt += _UNFORESEEN * typed.chance_by_accident(key)
    return best.slip if best.fit >= SURE_ENOUGH * (best.fit + doubt) else None


def _grouped(suspects: Iterable[Suspect]) -> list[list[Suspect]]:
    """Slips that lead to the very same number are mostly one slip, described in several ways."""
    groups: list[tuple[set[float], list[Suspect]]] = []
    for suspect in suspects:
        values, members = {round_figures(value, 9) for value in suspect.values}, [suspect]
        for group in [group for group in groups if not values.isdisjoint(group[0])]:
            groups.remove(group)
            values, members = values | group[0], group[1] + members
        groups.append((values, members))
    return [members for _, members in groups]


class _Account(Struct, frozen=True):
    """What slips that lead to one number make of a reply. The likeliest speaks for them."""

    slip: Suspect
    fit: float
    is_disputed: bool  # The author has two explanations of this number.

    @classmethod
    def of(cls, group: list[Suspect], typed: Typed) -> "_Account":
        slip = max(group, key=lambda suspect: suspect.weight)
        chance = max(typed.chance_from(value) for suspect in group for value in suspect.values)
        listed = {suspect.words() for suspect in group if suspect.is_listed}
        return cls(slip, slip.weight * chance, len(listed) > 1)
