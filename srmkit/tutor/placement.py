"""The placement test, as a front end sits it.

Its answers are no part of the student's history: a miss on what was never taught needs no review.
"""

from collections.abc import Collection, Iterator, Sequence
from operator import itemgetter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.syllabus import EXAMS
from srmkit.clock import Clock
from srmkit.document import Blocks
from srmkit.errors import SrmkitError
from srmkit.marking.mark import Mark
from srmkit.marking.marker import Marker
from srmkit.marking.reading import Reading
from srmkit.solver.chance import Chance
from srmkit.solver.draw import draw
from srmkit.solver.exam_question import exam_question
from srmkit.solver.variant import ChoicePart, NumberPart, Variant, guessing_chance
from srmkit.study import placement as rules
from srmkit.study.goal import Goal, goal_in
from srmkit.study.learnt import learnt_event, learnt_in
from srmkit.study.placement import Answered, Begun, Stopped, Test, Undone, placement_event
from srmkit.study.store import Store
from srmkit.tutor.planning import seed_or_fresh
from srmkit.tutor.sitting import read_in_symbols
from srmkit.tutor.views import Prompt

# The chance of guessing a typed number. A round one, such as 0, 0.5 or 3, may well be guessed.
_LUCK_OF_A_NUMBER, _LUCK_OF_A_ROUND_NUMBER = 1 / 50, 1 / 3
_QUICK_QUESTIONS = 2  # A run opens with ideas, and only then asks for a calculation.


class PlacementQuestion(Struct, frozen=True):
    id: str
    number: int
    topic: str
    text: Blocks
    prompt: Prompt


class TopicResult(Struct, frozen=True):
    topic: str
    right: int
    asked: int
    known: int  # Of its lessons.
    lessons: int


class PlacementView(Struct, frozen=True):
    stage: Literal["unbegun", "asking", "over"]
    question: PlacementQuestion | None = None
    results: tuple[TopicResult, ...] = ()  # Of the latest test, once it is over.
    untested: int = 0  # Lessons that it had no time to reach.
    skipped: int = 0  # Lessons that undoing would put back.


class Placement:
    def __init__(self, bank: Bank, store: Store, clock: Clock) -> None:
        self.bank, self.store, self.clock = bank, store, clock

    def lessons(self) -> list[LessonHeader]:
        """Those that a new test would cover."""
        learnt = learnt_in(self.store)
        course = self.bank.course.for_exam((goal_in(self.store) or Goal()).exam)
        return [h for h in course if learnt.get(h.id) not in ("done", "known")]

    def begin(self, topics: Collection[str] = (), seed: int | None = None) -> None:
        """On these topics, or on all."""
        runs = tuple(
            run
            for run in rules.runs_of([h for h in self.lessons() if h.topic in topics or not topics])
            if len({h.id for id_ in run.lessons for h in self._problems(id_)}) >= rules.FEWEST_RIGHT
        )
        if not runs:
            raise SrmkitError("no lesson is left there that the test could ask enough about")
        self._record(Begun(seed_or_fresh(seed), runs))

    def view(self) -> PlacementView:
        if not (tests := rules.placement_tests(self.store)):
            return PlacementView("unbegun")
        test, skipped = tests[-1], len(self._skipped())
        if (variant := self._question(test)) and (run := test.open_run()) is not None:
            number, topic = (
                sum(bool(a.problem) for a in test.answers) + 1,
                test.begun.runs[run].topic,
            )
            question = PlacementQuestion(
                _id_of(test, variant), number, topic, variant.text, Prompt.of(variant, 0)
            )
            return PlacementView("asking", question, skipped=skipped)
        untested = sum(len(test.begun.runs[run].lessons) for run in test.waiting())
        return PlacementView("over", None, tuple(_results(test)), untested, skipped)

    def variant(self) -> Variant | None:
        """The open question with its key, which is not for showing."""
        tests = rules.placement_tests(self.store)
        return self._question(tests[-1]) if tests else None

    def read(self, text: str) -> Reading:
        variant = self.variant()
        return read_in_symbols(_marker(variant), 0, text) if variant else Reading()

    def answer(self, question: str, text: str | None) -> Mark | None:
        """No text says "I don't know". Returns a mark only for a reply that was not taken."""
        with self.store.writing():
            if not (tests := rules.placement_tests(self.store)):
                return None
            test, stored = tests[-1], len(tests[-1].answers)
            variant, run, now = self._question(test), test.open_run(), self.clock.now()
            if not variant or run is None or question != _id_of(test, variant):
                return None
            mark = None if text is None else _marker(variant).mark(0, text)
            if mark and not mark.costs_attempt:
                return mark
            is_right = bool(mark and mark.is_correct)
            shows = self._shown_by(variant.problem.id, test.begun.runs[run].lessons)
            test.take(Answered(run, variant.problem.id, is_right, _luck(variant), shows), now)
            events = [placement_event(answer, now) for answer in test.answers[stored:]]
            if test.verdict(run):
                events.append(learnt_event(test.shown_in(run), "known", now))
            self.store.add(events=events)
        return None

    def stop(self) -> None:
        """What has been passed stays passed."""
        self._record(Stopped())

    def undo(self) -> int:
        """Put back every lesson that a test has skipped, and count them."""
        with self.store.writing():
            skipped = self._skipped()
            self.store.add(events=[learnt_event(skipped, "known", self.clock.now(), holds=False)])
            self._record(Undone())
        return len(skipped)

    def _record(self, what: Begun | Stopped | Undone) -> None:
        self.store.add(events=[placement_event(what, self.clock.now())])

    def _skipped(self) -> list[str]:
        learnt, tests = learnt_in(self.store), rules.placement_tests(self.store)
        return sorted({id_ for test in tests for id_ in test.known if learnt.get(id_) == "known"})

    def _problems(self, lesson: str) -> list[Header]:
        header, listed = self.bank.course.headers.get(lesson), self.bank.headers
        own = [listed[id_] for id_ in (header.practice if header else ()) if id_ in listed]
        return (goal_in(self.store) or Goal()).among(own)

    def _shown_by(self, problem: str, run: Sequence[str]) -> tuple[str, ...]:
        """The first lesson of the run that lists a problem, and all that it builds on."""
        headers = self.bank.course.headers
        lessons = [headers[id_] for id_ in run if id_ in headers]
        shown = {next(lesson.id for lesson in lessons if problem in lesson.practice)}
        for lesson in reversed(lessons):
            shown.update(lesson.requires if lesson.id in shown else ())
        return tuple(id_ for id_ in run if id_ in shown)

    def _question(self, test: Test) -> Variant | None:
        """A run that has no more to ask is not passed, and `test` is told so."""
        while (run := test.open_run()) is not None:
            if variant := next(filter(None, self._candidates(test, run)), None):
                return variant
            test.take(Answered(run, "", False, 1.0), test.last_at)
        return None

    def _candidates(self, test: Test, run: int) -> Iterator[Variant | None]:
        """From the run's least asked lessons, and of those the latest, which build on the rest."""
        seed, wants_ideas = test.begun.seed, len(test.answers_to(run)) < _QUICK_QUESTIONS
        ranked = []
        for place, lesson in enumerate(test.begun.runs[run].lessons):
            own = Chance(seed, lesson).shuffled(self._problems(lesson))
            asked = sum(header.id in test.problems for header in own)
            ranked += [
                ((asked, bool(problem.claims) != wants_ideas, -place, header.difficulty), problem)
                for header in own
                if header.id not in test.problems and (problem := self.bank.problem(header))
            ]
        for _, problem in sorted(ranked, key=itemgetter(0)):
            if problem.claims:  # Both exams ask these, and SRM always with five options.
                yield exam_question(problem, EXAMS["srm"], seed)
            elif not problem.data_columns:
                yield _last_part_of(draw(problem, seed))


def _last_part_of(variant: Variant) -> Variant | None:
    parts = [part for part in variant.parts if isinstance(part, NumberPart | ChoicePart)]
    return replace(variant, parts=(parts[-1],)) if parts else None


def _luck(variant: Variant) -> float:
    (part,) = variant.parts
    if isinstance(part, ChoicePart):
        return guessing_chance(part)
    assert isinstance(part, NumberPart)
    is_round = abs(float(f"{part.answer:.1g}") - part.answer) <= part.tolerance
    return _LUCK_OF_A_ROUND_NUMBER if is_round else _LUCK_OF_A_NUMBER


def _marker(variant: Variant) -> Marker:
    return Marker(variant.parts, variant.worksheet)


def _id_of(test: Test, variant: Variant) -> str:
    return f"{test.begun.seed}-{variant.problem.id}"


def _results(test: Test) -> Iterator[TopicResult]:
    runs, known = test.begun.runs, set(test.known)
    for topic in dict.fromkeys(runs[answer.run].topic for answer in test.answers):
        answers = [a for a in test.answers if runs[a.run].topic == topic and a.problem]
        lessons = {lesson for run in runs if run.topic == topic for lesson in run.lessons}
        right = sum(answer.is_right for answer in answers)
        yield TopicResult(topic, right, len(answers), len(lessons & known), len(lessons))
