"""The one request handler. Every page is a query on one address, so any file server can host it."""

from collections.abc import Mapping
from urllib.parse import parse_qs

from srmkit.bank.catalogue import Bank
from srmkit.errors import SrmkitError, as_sentence
from srmkit.tutor.student import Student
from srmkit.web.exchange import Handler, Host, Page, Redirect, Response, Visit
from srmkit.web.pages import (
    bank,
    course,
    home,
    mock,
    passage,
    plan,
    progress,
    quiz,
    reference,
    settings,
)
from srmkit.web.templates import render

MAX_FORM_BYTES = 100_000
_MAX_FIELDS = 300
SHOWN: dict[str, Handler] = {
    "": home.show,
    "quiz": quiz.show,
    "quiz-reading": quiz.reading,
    "passage": passage.show,
    "course": course.contents,
    "lesson": course.lesson,
    "lesson-figure": course.figure,
    "lesson-turn": course.turn,
    "lesson-reading": course.reading,
    "plan": plan.show,
    "calendar": plan.calendar,
    "placement": plan.placement,
    "placement-reading": plan.placement_reading,
    "mocks": mock.choose,
    "mock": mock.show,
    "review": mock.review,
    "progress": progress.show,
    "history": progress.history,
    "attempt": progress.attempt,
    "bank": bank.search,
    "problem": bank.problem,
    "report": bank.report,
    "tables": reference.tables,
    "formulas": reference.formulas,
    "glossary": reference.glossary,
    "calculator": reference.calculator,
    "settings": settings.show,
    "backup": settings.backup,
}
POSTED: dict[str, Handler] = {
    "begin": home.begin,
    "start-quiz": quiz.start,
    "quiz": quiz.move,
    "lesson": course.mark,
    "start-mock": mock.start,
    "mock": mock.move,
    "mock-typing": mock.typing,
    "mock-tick": mock.tick,
    "placement": plan.placement_move,
    "known": plan.mark_known,
    "goal": settings.set_goal,
    "import": settings.restore,
}


class App:
    def __init__(
        self,
        student: Student,
        host: Host = "local",
        more: Mapping[str, Handler] | None = None,
        more_posted: Mapping[str, Handler] | None = None,
    ) -> None:
        """`more` and `more_posted` are pages that only this host has."""
        self.student, self.host = student, host
        self.shown, self.posted = {**SHOWN, **(more or {})}, {**POSTED, **(more_posted or {})}

    def handle(self, method: str, query: str, body: bytes = b"") -> Response:
        """A post is answered with the page that it leads to, or with a message in plain text."""
        try:
            return self.respond(method, query, body)
        except SrmkitError as error:
            return refusal(error, self.host, method, query)

    def respond(self, method: str, query: str, body: bytes) -> Response:
        fields = _fields_in(query)
        name = fields.get("page", [""])[-1]
        if not (handler := (self.posted if method == "POST" else self.shown).get(name)):
            raise SrmkitError("there is no such page")
        form = {} if is_upload(name) else _fields_in(body.decode(errors="replace"))
        match handler(Visit(self.student, self.host, fields | form, body)):
            case Redirect(onward):
                return self.respond("GET", onward, b"")
            case Page(template, context, location):
                location = query if location is None else location
                text = render(template, host=self.host, location=location, **context)
                return Response(200, text, location=location)
            case response:
                return response


def is_upload(page: str) -> bool:
    """Whether what is posted to a page is a file, and not a form."""
    return page.startswith("import")


def refusal(error: SrmkitError, host: Host, method: str, query: str) -> Response:
    message = as_sentence(str(error))
    if method == "POST":
        return Response(400, message, "text/plain")
    text = render("fault.html", host=host, location=query[:2000], message=message)
    return Response(404, text, location=query[:2000])


def _fields_in(text: str) -> dict[str, list[str]]:
    if len(text) > MAX_FORM_BYTES or text.count("&") >= _MAX_FIELDS:
        raise SrmkitError("that is too long")
    return parse_qs(text, keep_blank_values=True)


def shell(bank: Bank) -> str:
    """What a static site shows while its engine starts. Each visit makes its own move ids."""
    return render("shell.html", host="site", location="", move_id=str, exams=home.exam_cards(bank))
