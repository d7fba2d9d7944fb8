"""A quiz: a run of questions, each with its hints, marks and solution."""

from collections.abc import Sequence
from importlib import import_module

from msgspec import Struct, json
from msgspec.structs import replace

from srmkit.clock import Clock
from srmkit.marking.mark import Mark, unreadable
from srmkit.marking.reading import Reading
from srmkit.solver.variant import WrittenPart
from srmkit.study import scoring
from srmkit.study.entries import Event, fresh_id
from srmkit.study.goal import Goal, goal_in
from srmkit.study.learnt import learnt_event, learnt_in, next_lesson
from srmkit.study.schedule import scheduler
from srmkit.tutor.attempt import Attempt
from srmkit.tutor.lesson_practice import Run, run_of
from srmkit.tutor.library import Library
from srmkit.tutor.moves import Answer, Finish, Hint, Next, QuizMove, Retry, Reveal, SelfMark
from srmkit.tutor.posing import Poser
from srmkit.tutor.sitting import (
    Decision,
    Sitting,
    UnknownSittingError,
    ending_of,
    event_of,
    read_in_symbols,
    storable,
)
from srmkit.tutor.stored import Moved, Posed, QuizPlan
from srmkit.tutor.views import (
    LONGEST_WRITING,
    PracticeView,
    QuestionScore,
    QuestionView,
    QuizScore,
    QuizView,
    Result,
)

# Longer than this on one part, and the student had gone away.
_MOST_SECONDS = 3600
_WANTED_LATER = ("marking.marker", "marking.formulas", "render.json", "rprint.summary")


class _State(Struct):
    plan: QuizPlan
    attempts: dict[str, Attempt]
    since: float  # When the open part was reached.
    ended: bool = False

    @property
    def attempt(self) -> Attempt:
        return next(reversed(self.attempts.values()))

    @property
    def posed(self) -> list[Posed]:
        return [attempt.posed for attempt in self.attempts.values()]

    @property
    def number(self) -> int:
        asked = sum(not posed.extra for posed in self.posed)
        return asked if self.plan.lesson else min(asked, self.plan.total)

    @property
    def run(self) -> Run:
        return run_of(self.attempts.values(), self.plan.total)

    @property
    def total(self) -> int:
        """For a lesson's practice, as few questions as may yet finish it."""
        return self.number + self.run.to_come if self.plan.lesson else self.plan.total


class Quiz(Sitting[_State, QuizMove]):
    kind = "quiz"

    @classmethod
    def start(
        cls,
        library: Library,
        clock: Clock,
        plan: QuizPlan,
        first: Posed,
        copies: Sequence[Event] = (),
        id_: str = "",
    ) -> "Quiz":
        id_, now = id_ or fresh_id(), clock.now()
        opening = (
            event_of("quiz", id_, plan, now),
            event_of("move", id_, Moved(Next(""), posed=first), now),
        )
        return cls(library, clock, id_, [*copies, *opening])

    def _replay(self, events: Sequence[Event]) -> None:
        super()._replay(events)
        if not self._state.attempts:
            raise UnknownSittingError("that quiz has no question")

    def _begin(self, first: Event) -> _State:
        return _State(json.decode(first.data, type=QuizPlan), {}, first.at)

    def _apply(self, state: _State, moved: Moved, at: float) -> None:
        move = moved.move
        attempt = state.attempts.get(getattr(move, "question", ""))
        if moved.posed:
            state.attempts[moved.posed.attempt] = Attempt(moved.posed, self.library)
        elif isinstance(move, Finish | Next):
            state.ended = True
        elif (
            attempt
            and (part := attempt.open_part) is not None
            and getattr(move, "part", part) == part
        ):
            if isinstance(move, Hint):
                attempt.hints[part] += 1
                return
            if part in attempt.written:
                if isinstance(move, SelfMark):
                    attempt.ticked[part] = move.met
                    attempt.results.append(Result("written", attempt.written[part]))
            elif isinstance(move, Answer) and not moved.mark:
                attempt.written[part] = move.text
            elif not isinstance(move, SelfMark):
                attempt.results.append(_result_of(moved))
        else:
            return
        state.since = at

    def _decide(self, state: _State, move: QuizMove) -> Decision | Mark | None:
        attempt = state.attempt
        if state.ended:
            return None
        if isinstance(move, Finish):
            return Decision(Moved(move), ends=True)
        if move.question != attempt.posed.attempt:
            return None
        attempt.fit_to_variant()
        if isinstance(move, Next | Retry):
            return None if attempt.open_part is not None else self._onward(state, move)
        if (part := attempt.open_part) is None or getattr(move, "part", part) != part:
            return None
        asked = attempt.variant.parts[part]
        if isinstance(move, SelfMark) != (part in attempt.written):
            return None
        if isinstance(move, SelfMark):
            met = move.met & set(range(len(asked.rubric) if isinstance(asked, WrittenPart) else 0))
            return Decision(Moved(replace(move, met=met)))
        if isinstance(move, Hint):
            *_, view = attempt.part_views()
            return Decision(Moved(move)) if view.has_another_hint else None
        moved = _answered(attempt, move) if isinstance(move, Answer) else Moved(move)
        return moved if isinstance(moved, Mark) else self._replied(state, part, moved)

    def _replied(self, state: _State, part: int, moved: Moved) -> Decision:
        attempt = state.attempt
        result, now = _result_of(moved), self.clock.now()
        seconds = min(max(now - state.since, 0), _MOST_SECONDS)
        reply = attempt.showing.reply(
            part, result.ending, now, seconds, result.typed, result.mark, attempt.hints[part]
        )
        is_unspoilt = scoring.is_clean(reply) or not scoring.is_judged(reply)
        is_last = part == attempt.posed.parts - 1 and is_unspoilt
        if is_last and state.plan.lesson and state.run.hangs_on_this:
            return Decision(moved, [reply], [learnt_event([state.plan.lesson], "done", now)])
        return Decision(moved, [reply])

    def _onward(self, state: _State, move: Next | Retry) -> Decision | None:
        poser = Poser(self.library, self.clock, state.plan, state.posed)
        if isinstance(move, Retry):
            if not self._can_retry(state.attempt):
                return None
            posed = poser.again(state.attempt.posed, "guided" if move.guided else "quiz")
            return Decision(Moved(move, posed=posed), events=poser.copies)
        place = state.run.place if state.plan.lesson else None
        following = poser.next(place) if state.number < state.total else None
        return Decision(Moved(move, posed=following), events=poser.copies, ends=following is None)

    def _can_retry(self, attempt: Attempt) -> bool:
        return attempt.posed.mode != "drill" and not self.library.is_adopted(attempt.posed.source)

    def view(self) -> QuizView:
        with self.store.lock:
            state = self._current()
            attempt, question = state.attempt, state.attempt.view()
            can_retry = not state.ended and attempt.open_part is None and self._can_retry(attempt)
            practice, ahead = self._practice(state) if self.lesson else None, state.plan.ahead
            missed = any(map(scoring.is_miss, attempt.scored))
            struggles = missed or bool(practice and practice.is_stuck and not attempt.posed.extra)
            if struggles and can_retry and not question.teaching:  # It took hints, and no miss.
                teaching = self.library.bank.course.teaching(attempt.variant.problem.header)
                question = replace(question, teaching=teaching)
            return QuizView(
                self.id,
                state.number,
                state.total,
                attempt.posed.extra,
                question,
                can_retry and not practice,  # It brings a missed problem back by itself.
                can_retry and struggles and bool(attempt.variant.problem.steps),
                state.ended,
                practice,
                self.library.bank.course.headers.get(ahead) if ahead else None,
            )

    def _practice(self, state: _State) -> PracticeView:
        course, run, id_ = self.library.bank.course, state.run, state.plan.lesson
        following = None
        if run.is_done or run.is_stuck:
            lessons = course.for_exam((goal_in(self.store) or Goal()).exam)
            following = next_lesson(lessons, learnt_in(self.store), after=id_)
        return PracticeView(course.headers.get(id_), run.right, run.needed, run.is_stuck, following)

    def question(self, id_: str) -> QuestionView | None:
        """An earlier question, as it was left."""
        with self.store.lock:
            attempt = self._current().attempts.get(id_)
            return attempt.view() if attempt else None

    def position(self) -> tuple[int, int, str] | None:
        """The question's number, the total and its title; or None, if there is no work left."""
        with self.store.lock:
            state = self._current()
            if state.ended or (state.number == state.total and state.attempt.open_part is None):
                return None
            return state.number, state.total, state.attempt.posed.title

    def read(self, text: str) -> Reading:
        """How a reply to the open part would be read, with no hint of whether it is right."""
        with self.store.lock:
            attempt = self._current().attempt
            attempt.fit_to_variant()
            part = attempt.open_part
            return Reading() if part is None else read_in_symbols(attempt.marker(), part, text)

    def score(self) -> QuizScore:
        with self.store.lock:
            attempts = [attempt for attempt in self._current().attempts.values() if attempt.results]
            scored = [reply for attempt in attempts for reply in attempt.scored]
            replies = list(filter(scoring.is_judged, scored))
            right = [reply for reply in replies if not scoring.is_miss(reply)]
            answered = sum(map(scoring.was_answered, replies))
            return QuizScore(
                answered,
                len(right),
                len(right) - sum(map(scoring.is_clean, right)),
                len(replies) - answered,
                len(scored) - len(replies),
                tuple(QuestionScore(a.posed.attempt, a.name(), (*a.results,)) for a in attempts),
            )

    @property
    def lesson(self) -> str:
        """The id of the lesson whose practice this is, if any."""
        return self._state.plan.lesson

    @property
    def has_begun(self) -> bool:
        return not self._unsaved

    def prepare(self, thoroughly: bool = True) -> None:
        """Do now, while the student reads, what would otherwise slow their next moves."""
        self.store.prepare_to_write()
        if thoroughly:
            scheduler()
            self.library.bank.course.teaching(self._state.attempt.variant.problem.header)
            for module in _WANTED_LATER:
                import_module(f"srmkit.{module}")


def _answered(attempt: Attempt, move: Answer) -> Moved | Mark:
    """What to store, or why the reply is handed back. A written answer is stored with no mark."""
    if not isinstance(attempt.variant.parts[move.part], WrittenPart):
        mark = attempt.marker().mark(move.part, move.text)
        return Moved(replace(move, text=storable(move.text)), mark) if mark.costs_attempt else mark
    text = "\n".join(move.text.strip().splitlines())
    if not text:
        return unreadable("write your answer first")
    if len(text) > LONGEST_WRITING:
        return unreadable(f"an answer holds at most {LONGEST_WRITING:,} characters")
    return Moved(replace(move, text=storable(text, LONGEST_WRITING)))


def _result_of(moved: Moved) -> Result:
    if isinstance(moved.move, Answer):
        ending = ending_of(moved.mark) if moved.mark else "written"
        return Result(ending, moved.move.text, moved.mark)
    return Result("revealed" if isinstance(moved.move, Reveal) else "skipped")
