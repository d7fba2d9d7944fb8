"""Mock exams."""

from itertools import islice
from typing import get_args

import msgspec

from srmkit.bank.exam_ids import ExamId
from srmkit.errors import SrmkitError
from srmkit.marking.mark import Mark
from srmkit.tutor import moves
from srmkit.tutor.mock import Mock
from srmkit.tutor.requests import MOST_MINUTES, MockRequest
from srmkit.web.exchange import Page, Reaction, Response, Visit, go_to, query_of
from srmkit.web.pages.quiz import reply_in

_PAST_MOCKS_LISTED = 10
_MOST_QUESTIONS = 100
_WARNING_MINUTES = (30, 15, 5, 1)


def choose(visit: Visit) -> Page:
    student = visit.student
    goal, finished = student.goal(), islice(student.finished_mocks(), _PAST_MOCKS_LISTED)
    return Page(
        "mocks.html",
        {
            "exam": goal.exam if goal else "srm",
            "mocks": [(m.id, m.paper.exam, m.questions()) for m in student.paused_mocks()],
            "finished": [(mock.id, mock.paper.exam, *mock.score()) for mock in finished],
            "day_of": student.clock.day_of,
        },
    )


def start(visit: Visit) -> Reaction:
    exam = visit.option("exam", get_args(ExamId))
    count = visit.optional_number("count", 1, _MOST_QUESTIONS)
    request = MockRequest(
        exam, count, visit.optional_number("minutes", 1, MOST_MINUTES), visit.seed()
    )
    return go_to("mock", id=visit.student.mock_to_sit(request).id)


def _mock(visit: Visit) -> Mock:
    return visit.student.mock(visit.text("id"))


def show(visit: Visit, refusal: Mark | None = None) -> Reaction:
    mock = _mock(visit)
    view, location = mock.view(), query_of("mock", id=mock.id)
    if view.is_scored:
        return Page("mock_results.html", {"results": mock.results()}, location)
    if view.is_over:
        return go_to("mocks")
    context = {"mock": view, "warnings": _WARNING_MINUTES}
    if view.is_paused:
        return Page("mock_paused.html", context, location)
    if visit.text("at") == "end" and not refusal:
        return Page("mock_finishing.html", context, query_of("mock", id=mock.id, at="end"))
    typed = visit.text("text") if refusal else view.questions[view.position].typed
    return Page("mock.html", context | {"refusal": refusal, "draft": typed}, location)


def move(visit: Visit) -> Reaction:
    """Whatever was changed on the screen is saved before any other move."""
    mock, question = _mock(visit), visit.number("question")
    if visit.text("edited") and (refusal := mock.do(moves.Respond(question, reply_in(visit)))):
        return show(visit, refusal)
    plain: dict[str, moves.MockMove] = {
        "clear": moves.Respond(question, ""),
        "flag": moves.Flag(question),
        "unflag": moves.Flag(question, on=False),
        "pause": moves.Pause(),
        "resume": moves.Resume(),
        "finish": moves.Finish(),
        "abandon": moves.Abandon(),
    }
    if visit.text("move"):
        mock.do(plain[visit.option("move", plain)])
    if visit.text("go"):
        mock.do(moves.Visit(visit.number("go")))
    for name, on in (("strike", True), ("unstrike", False)):
        if visit.text(name):
            mock.do(moves.Strike(question, visit.number(name), on))
    return show(visit)


def typing(visit: Visit) -> Page:
    """As on the real screen, what is typed is kept without being sent."""
    mock, question, text = _mock(visit), visit.number("question"), visit.text("text")
    mock.do(moves.Respond(question, text))
    return Page("reading.html", {"reading": mock.read(text, question) if text.strip() else None})


def tick(visit: Visit) -> Response:
    mock = _mock(visit)
    mock.do(moves.Tick())
    view = mock.view()
    state = {"running": not (view.is_over or view.is_paused), "secondsLeft": view.seconds_left}
    return Response(200, msgspec.json.encode(state).decode(), "application/json")


def review(visit: Visit) -> Page:
    mock, position = _mock(visit), visit.number("question")
    results, question = mock.results(), mock.review(position)
    if question is None:
        raise SrmkitError("that mock has no such question")
    later = (n for n, each in enumerate(results.questions) if n > position and each.needs_review)
    context = {"results": results, "question": question, "position": position}
    return Page("mock_review.html", context | {"following": next(later, None)})
