"""The first page: a welcome, or today's work."""

from typing import get_args

from msgspec import Struct

from srmkit.bank.catalogue import Bank
from srmkit.bank.exam_ids import ExamId
from srmkit.bank.syllabus import EXAMS, Exam, exams_of, topic_of, topics
from srmkit.tutor.requests import QuizRequest
from srmkit.web.exchange import Page, Reaction, Visit
from srmkit.web.pages.quiz import opened


class ExamCard(Struct, frozen=True):
    exam: Exam
    problems: int


def exam_cards(bank: Bank) -> list[ExamCard]:
    headers = bank.headers.values()
    return [ExamCard(e, sum(e.id in exams_of(h.skills) for h in headers)) for e in EXAMS.values()]


def show(visit: Visit) -> Reaction:
    student = visit.student
    if visit.text("problem"):
        return opened(visit, QuizRequest((visit.header("problem").id,), seed=visit.seed()))
    today = student.today()
    unfinished = {
        "quizzes": [(quiz.id, quiz.position()) for quiz in student.open_quizzes()],
        "mocks": [(mock.id, mock.paper.exam, mock.questions()) for mock in student.paused_mocks()],
    }
    if today.goal is None:
        return Page("welcome.html", {"exams": exam_cards(student.bank), **unfinished})
    own = {topic_of(header.skills) for header in today.goal.among(student.bank.headers.values())}
    return Page(
        "today.html", {"today": today, "topics": [t for t in topics() if t in own], **unfinished}
    )


def begin(visit: Visit) -> Reaction:
    exam, goal = visit.option("exam", get_args(ExamId)), visit.student.goal()
    if goal is None or goal.exam != exam:
        visit.student.set_goal(exam)
    return opened(visit, QuizRequest())
