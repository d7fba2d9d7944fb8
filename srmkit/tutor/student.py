"""One student: the front ends' way in to every part of studying.

Quizzes and mocks are imported when they are wanted, so that figures and goals need no solver.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import IO, TYPE_CHECKING

from msgspec import Struct

from srmkit.bank.catalogue import Bank
from srmkit.bank.exam_ids import ExamId
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.syllabus import EXAMS
from srmkit.clock import DAY, Clock
from srmkit.errors import SrmkitError
from srmkit.study.goal import Goal, dates_to_come, first_goal_id, goal_in, save_goal
from srmkit.study.home import home, open_store
from srmkit.study.learnt import Standing, learnt_event, learnt_in, next_lesson
from srmkit.study.placement import placement_tests
from srmkit.study.schedule import due_reviews, records_of
from srmkit.study.scoring import was_answered
from srmkit.study.store import Store
from srmkit.tutor.progress import Progress, days_left, progress_of
from srmkit.tutor.requests import Advice, DrillRequest, MockRequest, QuizRequest

if TYPE_CHECKING:
    from srmkit.solver.variant import Variant
    from srmkit.tutor.history import History
    from srmkit.tutor.library import Library
    from srmkit.tutor.mock import Mock
    from srmkit.tutor.placement import Placement, PlacementQuestion
    from srmkit.tutor.plan import Plan
    from srmkit.tutor.quiz import Quiz
    from srmkit.tutor.stored import Paper

_QUIZZES_KEPT_OPEN = 5
_MOCKS_AVOIDED = 5


class Today(Struct, frozen=True):
    goal: Goal | None  # None for a student who has not named an exam.
    days_left: int | None
    due: int
    missed: int
    seen: int
    problems: int
    answers: int  # Given today.


def data_folder() -> Path:
    """Where a question's data file is saved for a student to load."""
    return home() / "data"


class Student:
    def __init__(self, bank: Bank, store: Store, clock: Clock) -> None:
        self.bank, self.store, self.clock = bank, store, clock

    @classmethod
    def at_home(cls, bank: Bank, save: bool = True) -> Student:
        return cls(bank, open_store() if save else Store(None), Clock())

    def close(self) -> None:
        self.store.close()

    @property
    def is_saved(self) -> bool:
        return self.store.path is not None

    @cached_property
    def _library(self) -> Library:
        from srmkit.tutor.library import Library

        return Library(self.bank, self.store)

    def goal(self) -> Goal | None:
        """None for a student who has not named an exam."""
        return goal_in(self.store)

    def set_goal(
        self,
        exam: ExamId,
        day: date | None = None,
        hours: float | None = None,
        weekdays: Iterable[int] = (),
    ) -> None:
        """`hours` are a week's. Monday is 0, and with no weekdays any day will do."""
        if day and day < self.clock.today():
            raise SrmkitError(f"{day} has passed")
        try:
            goal = Goal(exam, day, hours, tuple(sorted(set(weekdays))))
        except ValueError as error:
            raise SrmkitError(str(error)) from None
        save_goal(self.store, goal, self.clock.now())

    def exam_dates(self) -> Mapping[ExamId, date]:
        """Those that have not passed."""
        return dates_to_come(self.store, self.clock.today())

    def amend_goal(
        self,
        exam: ExamId,
        day: date | None = None,
        hours: float | None = None,
        weekdays: Iterable[int] = (),
    ) -> None:
        """What is not given stays as it was: the hours, the weekdays, and that exam's own date."""
        was = self.goal() or Goal()
        day, hours = day or self.exam_dates().get(exam), was.hours if hours is None else hours
        self.set_goal(exam, day, hours, weekdays or was.weekdays)

    def lessons(self) -> list[LessonHeader]:
        """Those of the student's exam, in order."""
        return self.bank.course.for_exam((self.goal() or Goal()).exam)

    def plan(self) -> Plan:
        from srmkit.tutor.plan import plan_of

        return plan_of(self)

    def calendar(self) -> str:
        """The plan, as the text of an iCalendar file."""
        from srmkit.tutor.calendar_file import calendar_of

        return calendar_of(self.plan(), first_goal_id(self.store), self.clock.now())

    def placement(self) -> Placement:
        from srmkit.tutor.placement import Placement

        return Placement(self.bank, self.store, self.clock)

    def open_placement_question(self) -> PlacementQuestion | None:
        """Where a placement test was left, unless it is over."""
        tests = placement_tests(self.store)
        is_open = tests and tests[-1].open_run() is not None
        return self.placement().view().question if is_open else None

    def learnt(self) -> Mapping[str, Standing]:
        """By lesson id. A lesson that has not been touched is absent."""
        return learnt_in(self.store)

    def mark_read(self, lesson_id: str) -> None:
        """A lesson that has no problem to practise is then done."""
        practice = self.bank.course.header(lesson_id).practice.keys() & self.bank.headers
        standing: Standing = "read" if practice else "done"
        if self.learnt().get(lesson_id) not in (standing, "done"):
            self.store.add(events=[learnt_event([lesson_id], standing, self.clock.now())])

    def mark_known(self, lesson_ids: Iterable[str], known: bool = True) -> None:
        if ids := [self.bank.course.header(id_).id for id_ in lesson_ids]:
            self.store.add(events=[learnt_event(ids, "known", self.clock.now(), known)])

    def next_lesson(self, among: Sequence[LessonHeader] | None = None) -> LessonHeader | None:
        """None once all are done or known. By default, they are those of the student's exam."""
        if among is None:
            among = self.lessons()
        return next_lesson(among, self.learnt())

    def today(self) -> Today:
        named, records = self.goal(), records_of(self.store, self.clock.now())
        goal, clock = named or Goal(), self.clock
        own = goal.among(self.bank.headers.values())
        tallies = self.store.tallies_by_period(clock.start_of(clock.today()), DAY, 1)
        return Today(
            named,
            days_left(goal, clock),
            len(due_reviews(own, records, goal.day, clock)),
            sum(records[id_].missed for id_ in self.bank.headers if id_ in records),
            sum(header.id in records for header in own),
            len(own),
            sum(tally.count for tally in tallies if was_answered(tally)),
        )

    def progress(self) -> Progress:
        mocks = self.paused_mocks()
        unfinished = [Advice("Finish your paused mock", MockRequest(m.paper.exam)) for m in mocks]
        unscored = sum(bool(question.typed) for mock in mocks for question in mock.questions())
        goal = self.goal() or Goal()
        return progress_of(self.store, self.clock, self.bank, goal, unfinished, unscored)

    def history(self) -> History:
        from srmkit.tutor.history import History

        return History(self._library, self.clock)

    def start_quiz(self, request: QuizRequest | DrillRequest, id_: str = "") -> Quiz:
        """A lesson's practice that was left is taken up again."""
        from srmkit.tutor.planning import new_drill, new_practice, new_quiz

        if isinstance(request, DrillRequest):
            return new_drill(self._library, self.clock, request, id_)
        if request.lesson:
            left = self.open_quizzes() if request.seed is None else []
            same = (quiz for quiz in left if quiz.lesson == request.lesson)
            return next(same, None) or new_practice(self._library, self.clock, request, id_)
        return new_quiz(self._library, self.clock, request, id_)

    def start_quiz_once(self, request: QuizRequest | DrillRequest, request_id: str = "") -> Quiz:
        """A quiz that is stored at once. A request that is repeated with its id gets the same."""
        id_ = f"asked-{request_id}" if request_id else ""
        with self.store.writing():
            if id_ and self.store.count_events(id_):
                return self.quiz(id_)
            quiz = self.start_quiz(request, id_)
            quiz.save()
        return quiz

    def quiz_on(self, variant: Variant) -> Quiz:
        from srmkit.tutor.planning import quiz_on

        return quiz_on(self._library, self.clock, variant)

    def quiz(self, id_: str) -> Quiz:
        from srmkit.tutor.quiz import Quiz

        return Quiz(self._library, self.clock, id_)

    def open_quizzes(self) -> list[Quiz]:
        """The latest few that have work left, the latest first."""
        quizzes = map(self.quiz, self.store.subjects("quiz", ended=False, most=_QUIZZES_KEPT_OPEN))
        return [quiz for quiz in quizzes if quiz.position()]

    def start_mock(self, request: MockRequest) -> Mock:
        """Any mock of the same exam that is paused is given up."""
        from srmkit.tutor.mock import Mock
        from srmkit.tutor.moves import Abandon
        from srmkit.tutor.planning import seed_or_fresh

        # A seed that is given sets the same paper for everyone.
        last = self._last_papers(request.exam) if request.seed is None else []
        mock = Mock.start(self._library, self.clock, request, seed_or_fresh(request.seed), last)
        with self.store.writing():
            for paused in self.paused_mocks(request.exam):
                paused.do(Abandon())
            mock.save()
        return mock

    def _last_papers(self, exam: str) -> list[Paper]:
        """As many of the latest as hold the questions of five whole mocks."""
        ended = map(self.mock, self.store.subjects("paper", ended=True))
        mocks = chain(self.paused_mocks(exam), ended)
        papers: list[Paper] = []
        for paper in (mock.paper for mock in mocks if mock.paper.exam == exam):
            if sum(len(each.items) for each in papers) >= _MOCKS_AVOIDED * EXAMS[exam].questions:
                break
            papers.append(paper)
        return papers

    def mock_to_sit(self, request: MockRequest) -> Mock:
        """The exam's paused mock if it has one, so that a second press never loses it."""
        with self.store.writing():
            return next(iter(self.paused_mocks(request.exam)), None) or self.start_mock(request)

    def mock(self, id_: str) -> Mock:
        from srmkit.tutor.mock import Mock

        return Mock(self._library, self.clock, id_)

    def paused_mocks(self, exam: str = "") -> list[Mock]:
        """The latest first."""
        mocks = map(self.mock, self.store.subjects("paper", ended=False))
        return [mock for mock in mocks if exam in ("", mock.paper.exam)]

    def finished_mocks(self, exam: str = "") -> Iterator[Mock]:
        """The latest first."""
        mocks = map(self.mock, self.store.subjects("paper", ended=True))
        return (mock for mock in mocks if exam in ("", mock.paper.exam) and mock.is_scored())

    def export_progress(self) -> tuple[bytes, int]:
        """The file, and the number of answers in it."""
        from srmkit.tutor.transfer import exported

        return exported(self.store)

    def import_progress(self, file: IO[bytes], name: str) -> int:
        """Returns the number of entries that were new."""
        from srmkit.tutor.library import Library
        from srmkit.tutor.transfer import import_into

        added = import_into(Library(self.bank, self.store), self.clock, file, name)
        records_of(self.store, self.clock.now())  # Now, so that the next quiz does not wait.
        return added
