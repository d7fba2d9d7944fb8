"""How each part performed, and whether its key looks wrong."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from srmkit.distributions import qbinom
from srmkit.export.key import Key
from srmkit.export.script import MarkedReply, Script
from srmkit.render.json import ChoiceData, PartData

_FEWEST_TO_CORRELATE = 5
# checks/wrong_keys.py measures what these give.
_HARD, _HARDLY_ANY, _UNLIKELY = 0.35, 0.15, 0.02
_FEWEST_OF_THE_BEST, _DEVIATIONS_BELOW_ZERO = 10, 2.33


class Item(Struct, frozen=True):
    part: str
    problem: str
    worth: float
    marked: int
    blank: int
    share_correct: float | None
    discrimination: float | None
    mistakes: list[tuple[str, int]]  # The commonest first.
    doubt: str  # Why the key looks wrong, if it does.


def items_of(key: Key, scripts: Sequence[Script], worths: dict[str, float]) -> Iterator[Item]:
    by_part = [{reply.part: reply for reply in script.replies} for script in scripts]
    for id_, names in key.part_names.items():
        sat = [
            (replies, script.score, problem)
            for script, replies in zip(scripts, by_part, strict=True)
            for problem in script.version.problems
            if problem.id == id_
        ]
        # A question's parts share their working, so the others are the fairer yardstick.
        has_others = any(
            r.worth for own, *_ in sat[:1] for r in own.values() if r.part not in names
        )
        for position, name in enumerate(names):
            own = names if has_others else [name]
            marked = [
                (problem, replies[name], score - sum(replies[part].earned for part in own))
                for replies, score, problem in sat
                if not replies[name].needs_review
            ]
            right = [_is_right(reply) for _, reply, _ in marked]
            credit = [_credit(reply) for _, reply, _ in marked]
            rest = [round(score, 3) for *_, score in marked]
            tried = [n for n, (_, reply, _) in enumerate(marked) if reply.mark]
            keyed = [n for n in tried if not marked[n][1].is_written]
            mistakes = Counter(
                _mistake(reply, problem.parts[position]) for problem, reply, _ in marked
            )
            yield Item(
                name,
                id_,
                worths[name],
                len(marked),
                len(marked) - len(tried),
                statistics.fmean(credit) if marked else None,
                _correlation(credit, rest),
                [(words, count) for words, count in mistakes.most_common() if words],
                key_doubt([right[n] for n in keyed], [rest[n] for n in keyed]),
            )


def _is_right(reply: MarkedReply) -> bool:
    return reply.earned >= reply.worth if reply.worth else reply.is_correct


def _credit(reply: MarkedReply) -> float:
    """Few written answers earn all or nothing, so theirs is the share of the points."""
    if not reply.is_written:
        return _is_right(reply)
    return reply.earned / reply.worth if reply.worth else reply.share or 0


def _mistake(reply: MarkedReply, part: PartData) -> str:
    if not reply.mark or reply.is_correct:
        return ""
    if not reply.mark.mistake and isinstance(part, ChoiceData) and reply.mark.costs_attempt:
        letter = reply.typed.strip("(). ").upper()
        chosen = dict(zip("ABCDEFGHIJ", part.choices, strict=False)).get(letter, "")
        # A number, or "II only", is another answer on each version.
        return f"Chose: {chosen}" * (any(part.labels) or len(chosen) > 30) if chosen else ""
    return reply.mark.mistake


def _correlation(right: Sequence[float], rest: Sequence[float]) -> float | None:
    if len(right) < _FEWEST_TO_CORRELATE or len(set(right)) < 2 or len(set(rest)) < 2:
        return None
    return statistics.correlation(list(map(float, right)), rest)


def key_doubt(right: Sequence[bool], rest: Sequence[float]) -> str:
    """From who was right, among those who answered, and their scores on the rest of the paper."""
    if not right:
        return ""
    middle = sorted(rest, reverse=True)[: max(len(rest) // 2, _FEWEST_OF_THE_BEST)][-1]
    best = [is_right for is_right, score in zip(right, rest, strict=True) if score >= middle]
    matched, count = sum(best), len(best)
    if matched <= _HARDLY_ANY * count and matched < qbinom(_UNLIKELY, count, _HARD):
        return (
            f"Of the {count} strongest students who answered, {matched or 'none'} matched the key."
        )
    correlation = _correlation(right, rest) or 0
    if correlation * math.sqrt(len(right) - 1) < -_DEVIATIONS_BELOW_ZERO:
        return (
            "Those who matched the key did worse on the rest of the paper than those who did not."
        )
    return ""
