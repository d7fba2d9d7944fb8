"""Whether a class's replies are to this key's papers, and not to another export's."""

import math
from collections.abc import Iterable, Iterator, Sequence

from srmkit.export.key import IssuedVersion, Key
from srmkit.export.script import MarkedReply, Script
from srmkit.render.json import ChoiceData, NumberData, PartData, SelectAllData

# Even a weak class knows this share of its own papers, or makes a mistake that the key lists.
_LEAST_KNOWN = 0.3
_ODDS_TO_DOUBT = 30
_DEVIATIONS_OF_SKILL = 3
_VERSIONS_COMPARED = 20
_CHANCE_OF_A_COUNT, _CHANCE_OF_A_DECIMAL = 0.25, 0.03


def is_code_of(key: Key, code: str) -> bool:
    """One wrong letter is a slip of the pen. Another export's code is that near once in 500,000."""
    return sum(ours != theirs for ours, theirs in zip(key.code, code, strict=True)) <= 1


def fits_only_by_chance(key: Key, scripts: Sequence[Script]) -> bool:
    """Whether the replies fit their own versions no better than they fit the other versions."""
    others = [(version, _parts(version)) for version in key.versions[: _VERSIONS_COMPARED + 1]]
    fits = expected = variance = evidence = 0.0
    for fit, chance in (trial for script in scripts for trial in _trials(script, others)):
        known = chance + (1 - chance) * _LEAST_KNOWN
        evidence += math.log(chance / known if fit else (1 - chance) / (1 - known))
        fits, expected, variance = fits + fit, expected + chance, variance + chance * (1 - chance)
    shows_skill = fits > expected + _DEVIATIONS_OF_SKILL * math.sqrt(variance) + 1
    return evidence > math.log(_ODDS_TO_DOUBT) and not shows_skill


def _parts(version: IssuedVersion) -> list[PartData]:
    return [part for problem in version.problems for part in problem.parts]


def _trials(
    script: Script, others: Iterable[tuple[IssuedVersion, list[PartData]]]
) -> Iterator[tuple[bool, float]]:
    """For each reply, whether it fits its own paper, and the chance that it would fit any."""
    rivals = [parts for version, parts in others if version is not script.version]
    numbers = set[float]()
    for place, (reply, part) in enumerate(zip(script.replies, _parts(script.version), strict=True)):
        if reply.mark is None or reply.needs_review or not (prior := _prior(part)):
            continue
        if reply.mark.value is not None:
            if reply.mark.value in numbers:
                continue  # One guess, written in every box.
            numbers.add(reply.mark.value)
        elsewhere = sum(_fits(reply, parts[place]) for parts in rivals)
        right = reply.mark.is_correct and not reply.mark.followed_through
        chance = (elsewhere + prior) / (len(rivals) + 1)
        # A few versions cannot show that a coincidence is rare.
        yield right or _fits(reply, part), max(chance, prior if isinstance(part, NumberData) else 0)


def _prior(part: PartData) -> float:
    """0 for a formula, which is often the same on every paper."""
    if isinstance(part, NumberData):
        return _CHANCE_OF_A_COUNT if float(part.answer).is_integer() else _CHANCE_OF_A_DECIMAL
    return 1 / len(part.choices) if isinstance(part, ChoiceData | SelectAllData) else 0


def _fits(reply: MarkedReply, part: PartData) -> bool:
    if isinstance(part, NumberData):
        value = reply.mark.value if reply.mark else None
        known = (part.answer, *(float(mistake.value) for mistake in part.mistakes))
        return value is not None and any(abs(value - each) <= part.tolerance for each in known)
    return set(filter(str.isalpha, reply.typed.upper())) == set(part.answer)
