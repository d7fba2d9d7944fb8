"""Whether a class's replies are to this key's papers, and not to another export's."""

import math
from collections.abc import Iterator, Sequence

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
        # Another version's questions are found by problem, and its answer boxes by number.
        self._rivals = [
            (version, {problem.id: problem.parts for problem in version.problems})
            for version in key.versions[: _VERSIONS_COMPARED + 1]
        ]
        self._searched = [(v, _by_column(v)) for v in key.versions[:_VERSIONS_SEARCHED]]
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
        own = _by_column(script.version)
        replies = [
            reply
            for reply in script.replies
            if _prior(own[reply.column]) == _CHANCE_OF_A_DECIMAL and reply.mark
        ]

        def right(parts: dict[str, PartData]) -> int:
            pairs = ((reply, parts.get(reply.column)) for reply in replies)
            return sum(isinstance(p, NumberData) and _fits(r, p, mistakes=False) for r, p in pairs)

        if len(replies) < _FEWEST_TO_TELL or 3 * right(own) > len(replies):
            return None
        best, parts = max(self._searched, key=lambda each: right(each[1]))
        enough = max(right(own) + _FEWEST_TO_TELL, 2 * len(replies) / 3)
        return best if right(parts) >= enough else None

    def _trials(self, script: Script) -> list[_Trial]:
        if script.row not in self._trials_by_row:
            rivals = [parts for version, parts in self._rivals if version is not script.version]
            self._trials_by_row[script.row] = list(_trials(script, rivals))
        return self._trials_by_row[script.row]


def _by_column(version: IssuedVersion) -> dict[str, PartData]:
    pairs = zip(version.columns, version.problems, strict=True)
    return {name: part for names, p in pairs for name, part in zip(names, p.parts, strict=True)}


def _trials(script: Script, others: list[dict[str, list[PartData]]]) -> Iterator[_Trial]:
    replies, numbers = iter(script.replies), set[float]()
    for problem in script.version.problems:
        rivals, has_fitted = [other[problem.id] for other in others if problem.id in other], False
        for place, (part, reply) in enumerate(zip(problem.parts, replies, strict=False)):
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
