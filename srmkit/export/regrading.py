"""Applying amendments to a marked script."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from srmkit.export.amendments import Amendments, HandMark, PartRule
from srmkit.export.cell_marking import CellMarker
from srmkit.export.key import Key
from srmkit.export.key_marker import marker_of
from srmkit.export.script import MarkedReply, Script
from srmkit.export.second_answers import SecondAnswer
from srmkit.marking.mark import Mark, Verdict
from srmkit.marking.marker import Marker
from srmkit.marking.reading import Reading
from srmkit.render.json import NumberData
from srmkit.solver.variant import ChoicePart, MatchingPart, NumberPart

_SECOND, _WIDER = "A second answer is accepted.", "The margin is wider."
_FOLLOWS = "This follows from your earlier answer."
_BY_HAND = "Marked by your instructor."


def amended(script: Script, key: Key, amendments: Amendments, cells: CellMarker) -> Script:
    replies, by_hand = iter(script.replies), amendments.hand_marks.get(script.row, {})
    done: list[MarkedReply] = []
    for problem in script.version.problems:
        question = _Question(marker_of(key, problem), cells, str(script.version.version))
        for reply in islice(replies, len(problem.parts)):
            done.append(
                question.amend(reply, amendments.rules[reply.part], by_hand.get(reply.part))
            )
    return replace(script, replies=tuple(done), comment=amendments.comments.get(script.row, ""))


def cautions(script: Script) -> Iterator[str]:
    """Where an amended script may have less than its instructor meant."""
    replies = iter(script.replies)
    for problem in script.version.problems:
        unread = ""
        for part, reply in zip(problem.parts, replies, strict=False):
            mark, where = reply.mark, f"{script.who}, {reply.column}"
            if not mark or reply.needs_review or reply.is_written:
                continue
            if mark.is_correct and reply.earned < reply.worth:
                yield f"{where}: your mark of {reply.earned:g} stands, though the reply is right."
            if unread and reply.worth and reply.awarded is None and not mark.is_correct:
                yield f"{where}: this has no follow-through from {unread}, which cannot be read."
            if isinstance(part, NumberData) and mark.value is None:
                unread = reply.column


class _Question:
    """One student's replies to one problem, amended in turn. What was right stays right."""

    def __init__(self, marker: Marker, cells: CellMarker, version: str) -> None:
        self._marker, self._cells, self._version = marker, cells, version
        self._earlier: list[MarkedReply] = []

    def amend(self, reply: MarkedReply, rule: PartRule, hand: HandMark | None) -> MarkedReply:
        comment = " ".join(
            filter(None, [rule.comment, reply.comment, hand.comment if hand else ""])
        )
        reply = replace(reply, worth=rule.worth, comment=comment)
        if reply.mark and (rule.accepted or rule.margin or any(r.amended for r in self._earlier)):
            reply = self._marked_again(reply, rule)
        if not rule.worth:
            reply = replace(reply, amended="This part is dropped.")
        elif hand and hand.points is not None:
            reply = replace(reply, awarded=hand.points, amended=_BY_HAND)
        elif rule.full_marks:
            reply = replace(reply, awarded=rule.worth, amended="Everyone has full marks for this.")
        elif rule.partial_credit and (share := self._share(reply, rule)):
            reply = replace(reply, awarded=share * rule.worth, amended="Partial credit.")
        self._earlier.append(reply)
        return reply

    def _answers(self, rule: PartRule) -> list[SecondAnswer]:
        """The key's own first."""
        own = SecondAnswer(self._marker.parts[len(self._earlier)], self._marker.sheet)
        accepted = rule.accepted.get(self._version, [])
        answers = [own, *(answer for answer in accepted if answer.either_way is None)]
        for choice in {answer.either_way for answer in accepted} - {None}:
            answers += [_toggled(answer, choice) for answer in answers]
        return answers

    def _marked_again(self, reply: MarkedReply, rule: PartRule) -> MarkedReply:
        attempts = list(self._attempts(reply.typed, rule))
        if reply.is_correct:
            # What was "the right method" may now be simply right.
            mark = attempts[0][0]
            return replace(reply, mark=mark) if mark.is_correct else reply
        for mark, why in attempts:
            if mark.is_correct:
                return replace(reply, mark=mark, amended=why)
        for mark, why in attempts:
            if not mark.costs_attempt and why == _SECOND and not reply.needs_review:
                return replace(reply, mark=mark, amended="This may be a second answer.")
        return reply

    def _attempts(self, typed: str, rule: PartRule) -> Iterator[tuple[Mark, str]]:
        answers = self._answers(rule)
        for n, answer in enumerate(answers):
            yield self._mark(typed, answer), _SECOND if n else _FOLLOWS
        for answer in answers:
            if rule.margin and isinstance(part := answer.part, NumberPart):
                wider = replace(part, tolerance=rule.margin.about(part.answer))
                mark = self._mark(typed, replace(answer, part=wider))
                # Follow-through scales a margin, which would make 0.05 far more than was meant.
                if rule.margin.relative or not mark.followed_through:
                    yield mark, _WIDER

    def _mark(self, typed: str, answer: SecondAnswer) -> Mark:
        position, parts = len(self._earlier), list(self._marker.parts)
        parts[position] = answer.part
        marker = Marker(parts, answer.sheet)
        for n, reply in enumerate(self._earlier):
            if reply.mark:
                marker.remember(n, _to_build_on(reply, isinstance(answer.part, ChoicePart)))
        return self._cells.mark(marker, position, typed) or Mark(Verdict.INCORRECT, "")

    def _share(self, reply: MarkedReply, rule: PartRule) -> float:
        if not reply.mark or reply.is_correct or reply.needs_review:
            return 0
        parts = [each.part for each in self._answers(rule) if isinstance(each.part, ChoicePart)]
        if not parts:
            return 0
        reading = self._marker.read(len(self._earlier), reply.typed)
        return max(_share_right(part, reading) for part in parts)


def _toggled(answer: SecondAnswer, choice: int | None) -> SecondAnswer:
    assert isinstance(answer.part, ChoicePart) and choice is not None
    ticked = tuple(sorted(set(answer.part.answer) ^ {choice}))
    return replace(answer, part=replace(answer.part, answer=ticked))


def _to_build_on(reply: MarkedReply, for_a_choice: bool) -> Mark:
    mark = reply.mark
    assert mark
    if mark.too_rough and not reply.needs_review:
        return replace(mark, verdict=Verdict.INCORRECT, too_rough=False)
    # A choice is decided afresh only from a number that is not the key's.
    if for_a_choice and mark.is_correct and reply.amended:
        return replace(mark, followed_through=True)
    return mark


def _share_right(part: ChoicePart, reading: Reading) -> float:
    if isinstance(part, MatchingPart):
        pairs = zip(reading.matches, part.answer, strict=True)
        return sum(given == right for given, right in pairs) / len(part.answer)
    if not part.several:
        return 0
    wrong = [n for n in range(len(part.choices)) if n not in part.answer]
    # Ticking every box, or ticking at random, is worth nothing before the floor at zero.
    return max(0, _share_ticked(part.answer, reading) - _share_ticked(wrong, reading))


def _share_ticked(choices: Sequence[int], reading: Reading) -> float:
    return len(reading.picks.intersection(choices)) / max(len(choices), 1)
