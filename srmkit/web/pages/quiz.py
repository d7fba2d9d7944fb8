"""Practice."""

import re
from string import ascii_uppercase as LETTERS

from srmkit.bank.syllabus import topic_of
from srmkit.errors import SrmkitError
from srmkit.marking.mark import Mark
from srmkit.solver.variant import BLANK
from srmkit.tutor.moves import Answer, Finish, Hint, Next, QuizMove, Retry, Reveal, SelfMark, Skip
from srmkit.tutor.quiz import Quiz
from srmkit.tutor.requests import DrillRequest, QuizRequest
from srmkit.web.exchange import Page, Reaction, Redirect, Visit, go_to, query_of

_MOST_QUESTIONS = 200


def opened(visit: Visit, request: QuizRequest | DrillRequest) -> Redirect:
    quiz = visit.student.start_quiz_once(request, visit.text("move_id")[:32])
    return go_to("quiz", id=quiz.id)


def start(visit: Visit) -> Reaction:
    among, only = tuple(visit.text("among").split()), visit.text("only")
    terms = among or tuple(filter(None, visit.all("select")))
    if terms and not set(terms) <= visit.student.bank.terms():
        raise SrmkitError("this bank has no problem on that")
    count = visit.optional_number("count", 1, _MOST_QUESTIONS)
    if only == "formulas":
        return opened(
            visit, DrillRequest(terms, count, exam=visit.exam() if "exam" in visit.fields else "")
        )
    level = visit.optional_number("difficulty", 1, 5)
    request = QuizRequest(
        terms,
        count,
        difficulty=frozenset([level] if level else []),
        guided=bool(visit.text("guided")),
        due=only == "due",
        missed=only == "missed",
        mixed=bool(among),
    )
    return opened(visit, request)


def show(visit: Visit) -> Page:
    return _page(visit, visit.student.quiz(visit.text("id")))


def _page(visit: Visit, quiz: Quiz, refusal: Mark | None = None) -> Page:
    location = query_of("quiz", id=quiz.id)
    if earlier := quiz.question(visit.text("earlier")):
        return Page("attempt.html", {"question": earlier, "back": f"./?{location}"})
    view = quiz.view()
    if view.is_over:
        return Page("quiz_summary.html", {"quiz": view, "score": quiz.score()}, location)
    header = visit.student.bank.headers.get(view.question.problem)
    context = {
        "quiz": view,
        "topic": topic_of(header.skills) if header else "",
        "refusal": refusal,
        "draft": visit.text("text") if refusal else "",
    }
    return Page("quiz.html", context, location)


def reply_in(visit: Visit) -> str:
    """What was typed, or the ticked options, in brackets so that they are only letters."""
    if any(not match.endswith(BLANK) for match in visit.all("match")):
        return " ".join(visit.all("match"))
    picks = visit.all("pick")
    return " ".join(f"({pick})" for pick in picks if pick in tuple(LETTERS)) or visit.text("text")


def _ticked(visit: Visit) -> frozenset[int]:
    return frozenset(int(line) for line in visit.all("met") if re.fullmatch("[0-9]{1,2}", line))


def move(visit: Visit) -> Reaction:
    question, part = visit.text("question"), visit.number("part")
    moves: dict[str, QuizMove] = {
        "answer": Answer(question, part, reply_in(visit)),
        "self-mark": SelfMark(question, part, _ticked(visit)),
        "hint": Hint(question, part),
        "skip": Skip(question, part),
        "reveal": Reveal(question),
        "again": Retry(question),
        "guide": Retry(question, guided=True),
        "next": Next(question),
        "finish": Finish(),
        "discard": Finish(),
    }
    name = visit.option("move", moves)
    quiz = visit.student.quiz(visit.text("id"))
    refusal = quiz.do(moves[name], move_id_of(visit, name))
    return go_to("") if name == "discard" else _page(visit, quiz, refusal)


def move_id_of(visit: Visit, name: str) -> str:
    """A form's buttons share its id, and each may be pressed once."""
    return f"{visit.text('move_id')[:32]}-{name}" if visit.text("move_id") else ""


def reading(visit: Visit) -> Page:
    text = visit.text("text")
    quiz = visit.student.quiz(visit.text("id"))
    return Page("reading.html", {"reading": quiz.read(text) if text.strip() else None})
