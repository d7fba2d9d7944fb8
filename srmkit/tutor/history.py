"""Past attempts, which can be opened again."""

import json
from collections import defaultdict

from msgspec import Struct

from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.marking.marker import Marker
from srmkit.render.json import has_givens
from srmkit.solver.variant import Variant
from srmkit.study.entries import Ending, Mode, Reply
from srmkit.study.scoring import was_answered
from srmkit.tutor.library import Library, asked_as
from srmkit.tutor.mock import Mock
from srmkit.tutor.views import PartView, Prompt, QuestionView, Result, Solution

_REPLIES_A_PAGE = 60


class PastAttempt(Struct, frozen=True):
    id: str
    problem: str
    title: str
    at: float
    mode: Mode
    endings: tuple[Ending, ...]


class History:
    def __init__(self, library: Library, clock: Clock) -> None:
        self.library, self.store, self.clock = library, library.store, clock

    def page(self, skip: int = 0) -> tuple[list[PastAttempt], int | None]:
        """The latest attempts after `skip` replies, and the `skip` of the next page, if any."""
        replies = self.store.latest_replies(_REPLIES_A_PAGE + 1, skip)
        more = len(replies) > _REPLIES_A_PAGE
        if more:  # The page must not end in the middle of an attempt.
            cut = replies[-1].attempt
            replies = [reply for reply in replies if reply.attempt != cut] or replies
        attempts = defaultdict(list)
        for reply in replies:
            if reply.mode != "drill":
                attempts[reply.attempt].append(reply)
        return list(map(self._listed, attempts.values())), skip + len(replies) if more else None

    def _listed(self, replies: list[Reply]) -> PastAttempt:
        first, header = replies[0], self.library.bank.headers.get(replies[0].problem)
        endings = tuple(reply.verdict for reply in sorted(replies, key=lambda reply: reply.part))
        title = header.title if header else first.problem
        return PastAttempt(first.attempt, first.problem, title, first.at, first.mode, endings)

    def attempt(self, problem: str, id_: str) -> QuestionView:
        """With its solution, unless the question was left unfinished."""
        replies = {r.part: r for r in self.store.replies(problem) if r.attempt == id_}
        if not replies:
            raise SrmkitError("that attempt is not in your progress")
        first = replies[min(replies)]
        if first.mode == "exam":
            mock_id, _, number = id_.rpartition("-")
            mock = Mock(self.library, self.clock, mock_id)
            if number.isdecimal() and mock.is_scored() and (view := mock.review(int(number))):
                return view
        variant = self._variant(first)
        marker, parts = Marker(variant.parts, variant.worksheet), []
        for position in range(min(max(replies) + 1, len(variant.parts))):
            reply = replies.get(position)
            mark = marker.mark(position, reply.typed) if reply and was_answered(reply) else None
            result = Result(reply.verdict, reply.typed, mark) if reply else Result("skipped")
            parts.append(PartView(Prompt.of(variant, position), result=result))
        is_over = len(parts) == len(variant.parts) or replies[max(replies)].verdict == "revealed"
        return QuestionView(
            id_,
            variant.problem.header.title,
            self.library.id_in_bank(variant.problem),
            variant.seed,
            first.mode,
            variant.text,
            tuple(parts),
            len(variant.parts),
            Solution.of(variant) if is_over else None,
        )

    def _variant(self, reply: Reply) -> Variant:
        """0.1.0 kept no copy of a quiz's problem, so the bank's must give the same numbers."""
        gone = SrmkitError("that problem has changed since, so the attempt cannot be shown")
        if not reply.seed.lstrip("-").isdecimal() or reply.mode in ("exam", "drill"):
            raise gone
        if reply.source:
            return self.library.variant(reply.source, int(reply.seed), reply.mode, "")
        if header := self.library.bank.headers.get(reply.problem):
            variant = asked_as(self.library.bank.problem(header), int(reply.seed), reply.mode)
            if len(variant.parts) == reply.parts and has_givens(variant, json.loads(reply.given)):
                return variant
        raise gone
