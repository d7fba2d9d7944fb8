"""Whether a class's replies are to this key's papers, and not to another export's."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from srmkit.export.key import IssuedVersion, Key
from srmkit.export.script import MarkedReply, Script
from srmkit.render.json import ChoiceData, NumberData, PartData, SelectAllData

# Even a weak class knows this share of its own papers, or makes a mistake that the key lists.
_LEAST_KNOWN = 0.3
_ODDS_TO_REFUSE, _ODDS_TO_DOUBT = 30, 8
_DEVIATIONS_OF_SKILL = 3
_VERSIONS_COMPARED, _VERSIONS_SEARCHED = 20, 200
_FEWEST_TO_TELL = 2
_CHANCE_OF_A_COUNT, _CHANCE_OF_A_DECIMAL = 0.25, 0.03
_CHANCE_AFTER_A_FIT = 0.5

_Trial = tuple[bool, float]  # Whether a reply fits its own paper, and its chance of fitting any.


def is_code_of(key: Key, code: str) -> bool:
    """One wrong letter is a slip of the pen. Another export's code is that near once in 500,000."""
    return sum(ours != theirs for ours, theirs in zip(key.code, code, strict=True)) <= 1


class Fit:
    def __init__(self, key: Key) -> None:
        self._versions = [
            (version, [part for problem in version.problems for part in problem.parts])
            for version in key.versions
        ]
        self._parts = {version.version: parts for version, parts in self._versions}
        self._trials_by_row: dict[int, list[_Trial]] = {}

    def is_chance(self, scripts: Sequence[Script], surely: bool = True) -> bool:
        """Whether the replies fit their own versions no better than they fit the other versions."""
        fits = expected = variance = evidence = 0.0
        for fit, chance in (trial for script in scripts for trial in self._trials(script)):
            known = chance + (1 - chance) * _LEAST_KNOWN
            evidence += math.log(chance / known if fit else (1 - chance) / (1 - known))
            fits, expected, variance = (
                fits + fit,
                expected + chance,
                variance + chance * (1 - chance),
            )
        shows_skill = fits > expected + _DEVIATIONS_OF_SKILL * math.sqrt(variance) + 1
        return (
            evidence > math.log(_ODDS_TO_REFUSE if surely else _ODDS_TO_DOUBT) and not shows_skill
        )

    def better_version(self, script: Script) -> IssuedVersion | None:
        """Another version whose decimal answers these are, where none is the row's own."""
        places = [
            place
            for place, part in enumerate(self._parts[script.version.version])
            if _prior(part) == _CHANCE_OF_A_DECIMAL and script.replies[place].mark
        ]

        def right(parts: list[PartData]) -> int:
            return sum(_fits(script.replies[n], parts[n], mistakes=False) for n in places)

        own = right(self._parts[script.version.version])
        if len(places) < _FEWEST_TO_TELL or 3 * own > len(places):
            return None
        best, parts = max(self._versions[:_VERSIONS_SEARCHED], key=lambda each: right(each[1]))
        return best if right(parts) >= max(own + _FEWEST_TO_TELL, 2 * len(places) / 3) else None

    def _trials(self, script: Script) -> list[_Trial]:
        if script.row not in self._trials_by_row:
            others = self._versions[: _VERSIONS_COMPARED + 1]
            rivals = [parts for version, parts in others if version is not script.version]
            own = self._parts[script.version.version]
            self._trials_by_row[script.row] = list(_trials(script, own, rivals))
        return self._trials_by_row[script.row]


def _trials(script: Script, own: list[PartData], rivals: list[list[PartData]]) -> Iterator[_Trial]:
    places, numbers = iter(range(len(own))), set[float]()
    for problem in script.version.problems:
        has_fitted = False
        for place in islice(places, len(problem.parts)):
            reply, part = script.replies[place], own[place]
            if reply.mark is None or reply.needs_review or not (prior := _prior(part)):
                continue
            if reply.mark.value in numbers:
                continue  # One guess, written in every box.
            numbers |= set() if reply.mark.value is None else {reply.mark.value}
            fit = _fits(reply, part) or (reply.mark.is_correct and not reply.mark.followed_through)
            chance = (sum(_fits(reply, parts[place]) for parts in rivals) + prior) / (
                len(rivals) + 1
            )
            if isinstance(part, NumberData):
                # A few versions cannot show that a coincidence is rare, and one brings on others.
                chance = max(chance, prior, _CHANCE_AFTER_A_FIT * has_fitted)
                has_fitted = has_fitted or fit
            yield fit, chance


def _prior(part: PartData) -> float:
    """0 for a formula, which is often the same on every paper."""
    if isinstance(part, NumberData):
        return _CHANCE_OF_A_COUNT if float(part.answer).is_integer() else _CHANCE_OF_A_DECIMAL
    return 1 / len(part.choices) if isinstance(part, ChoiceData | SelectAllData) else 0


def _fits(reply: MarkedReply, part: PartData, mistakes: bool = True) -> bool:
    if isinstance(part, NumberData):
        value = reply.mark.value if reply.mark else None
        known = (part.answer, *(float(mistake.value) for mistake in part.mistakes if mistakes))
        return value is not None and any(abs(value - each) <= part.tolerance for each in known)
    return set(filter(str.isalpha, reply.typed.upper())) == set(part.answer)
