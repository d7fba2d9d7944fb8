"""Past attempts, which can be opened again."""

from contextlib import suppress

from msgspec import MsgspecError, Struct, json

from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.marking.marker import Marker
from srmkit.render.json import has_givens
from srmkit.solver.variant import Variant
from srmkit.study.entries import Ending, Mode, Reply
from srmkit.study.scoring import was_answered
from srmkit.tutor.library import Library, asked_as
from srmkit.tutor.mock import Mock
from srmkit.tutor.views import PartView, Prompt, QuestionView, Result, Solution, Writing

_ATTEMPTS_A_PAGE = 30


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
        """The latest attempts but for the first `skip`, and the next page's `skip`, if any."""
        found = self.store.latest_attempts(_ATTEMPTS_A_PAGE + 1, skip)
        page = [self._listed(self.store.replies_in(*each)) for each in found[:_ATTEMPTS_A_PAGE]]
        return page, skip + len(page) if len(found) > len(page) else None

    def _listed(self, replies: list[Reply]) -> PastAttempt:
        first, header = replies[0], self.library.bank.headers.get(replies[0].problem)
        endings = tuple(reply.verdict for reply in replies)
        title = header.title if header else first.problem
        return PastAttempt(first.attempt, first.problem, title, first.at, first.mode, endings)

    def attempt(self, problem: str, id_: str) -> QuestionView:
        """With its solution, unless the question was left unfinished."""
        replies = {reply.part: reply for reply in self.store.replies_in(problem, id_)}
        if not replies:
            raise SrmkitError("that attempt is not in your progress")
        first = replies[min(replies)]
        if first.mode == "exam":
            mock_id, _, number = id_.rpartition("-")
            mock = Mock(self.library, self.clock, mock_id)
            if number.isdecimal() and (view := mock.review(int(number))):
                return view
        variant = self._variant(first)
        marker, parts = Marker(variant.parts, variant.worksheet), []
        for position in range(min(max(replies) + 1, len(variant.parts))):
            reply = replies.get(position)
            mark = writing = None
            if reply and was_answered(reply):
                writing = Writing.of(variant.parts[position], reply.typed)
                mark = None if writing else marker.mark(position, reply.typed)
            result = Result(reply.verdict, reply.typed, mark) if reply else Result("skipped")
            parts.append(PartView(Prompt.of(variant, position), result=result, writing=writing))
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
            self.library.teaching(variant.problem, (reply.verdict for reply in replies.values())),
        )

    def _variant(self, reply: Reply) -> Variant:
        """0.1.0 kept no copy of a quiz's problem, so the bank's must give the same numbers."""
        gone = SrmkitError("that problem has changed since, so the attempt cannot be shown")
        if not reply.seed.removeprefix("-").isdecimal() or reply.mode in ("exam", "drill"):
            raise gone
        if reply.source:
            return self.library.variant(reply.source, int(reply.seed), reply.mode, "")
        if header := self.library.bank.headers.get(reply.problem):
            variant = asked_as(self.library.bank.problem(header), int(reply.seed), reply.mode)
            with suppress(MsgspecError):
                given = json.decode(reply.given, type=dict)
                if len(variant.parts) == reply.parts and has_givens(variant, given):
                    return variant
        raise gone
