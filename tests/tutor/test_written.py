"""A written part in a quiz, and keeping coursework out of ordinary study."""

import io
import re
from pathlib import Path

import pytest

from srmkit.bank.catalogue import Bank, load
from srmkit.bank.coursework import is_coursework
from srmkit.document import files_in, plain
from srmkit.render.screen import Screen
from srmkit.solver.draw import draw
from srmkit.study.goal import Goal
from srmkit.study.schedule import records_of
from srmkit.study.store import Store
from srmkit.tutor.moves import Answer, Reveal, SelfMark, Skip
from srmkit.tutor.requests import QuizRequest
from srmkit.tutor.student import Student
from srmkit.tutor.views import LONGEST_WRITING
from tests.coursework import survey_file

WORDS = "The mean rises.\n\n<b>By about 2</b>, I think. " + "Très bien. " * 300 + "End."


@pytest.fixture
def newcomer(clock):
    survey_file()
    return lambda: Student(Bank(["mine"]), Store(None), clock)


def at_the_essay(student, is_right=True):
    quiz = student.start_quiz(QuizRequest(("survey",), seed=1))
    slope, id_ = draw(load(Path("mine/survey.yaml")), 1).parts[0].answer, quiz.view().question.id
    quiz.do(Answer(id_, 0, str(slope if is_right else 77)))
    return quiz, id_, slope


def test_the_model_answer_is_seen_only_once_an_answer_is_in(newcomer):
    quiz, id_, _ = at_the_essay(newcomer())
    quiz.do(SelfMark(id_, 1, frozenset({0})))
    assert "Write your answer" in quiz.do(Answer(id_, 1, " \n ")).message
    assert "at most" in quiz.do(Answer(id_, 1, "x" * (LONGEST_WRITING + 1))).message
    assert "rises by" not in repr(quiz.view()) and "Speaks" not in repr(quiz.view())
    quiz.do(Answer(id_, 1, WORDS.replace("\n", "\r\n")))
    for late in (Answer(id_, 1, "A copy of the model."), Skip(id_, 1), Reveal(id_)):
        quiz.do(late)
    part = quiz.view().question.parts[-1]
    assert (part.result, part.writing.text, part.writing.met) == (None, WORDS, None)
    assert plain(part.writing.model_answer).startswith("The mean rises by ")


def test_writing_and_ticks_go_with_progress_to_another_device(newcomer):
    here, there = newcomer(), newcomer()
    quiz, id_, _ = at_the_essay(here)
    quiz.do(Answer(id_, 1, WORDS))
    there.import_progress(io.BytesIO(here.export_progress()[0]), "mine.json")
    (resumed,) = there.open_quizzes()
    assert resumed.view() == quiz.view()
    resumed.do(SelfMark(id_, 1, frozenset({1, 9})))
    here.import_progress(io.BytesIO(there.export_progress()[0]), "mine.json")
    _, essay, last = quiz.view().question.parts
    assert essay.writing.self_mark == "You gave yourself 1.5 of 2.5 points." and not last.result
    assert here.history().attempt("survey", id_).parts[1].writing.text == WORDS


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.parametrize("met", [(), (0, 1)])
def test_a_self_mark_moves_no_figure(newcomer, is_right, met):
    quiz, id_, slope = at_the_essay(student := newcomer(), is_right)
    quiz.do(Answer(id_, 1, WORDS)), quiz.do(SelfMark(id_, 1, frozenset(met)))
    quiz.do(Answer(id_, 2, str(10 * slope)))
    record = records_of(student.store, student.clock.now())["survey"]
    share = 1 if is_right else 0.5
    assert (record.last.success, record.last.is_test, record.missed) == (share, True, not is_right)
    (topic,) = (row for row in student.progress().topics if row.replies)
    assert (topic.replies, topic.accuracy) == (2, share)
    assert (quiz.score().answered, quiz.score().written) == (2, 1)


def test_a_question_that_is_all_writing_is_seen_but_is_no_test(bank, clock):
    student = Student(bank, Store(None), clock)
    quiz = student.start_quiz(QuizRequest(("explain-a-residual-plot",)))
    id_ = quiz.view().question.id
    quiz.do(Answer(id_, 0, WORDS)), quiz.do(SelfMark(id_, 0, frozenset(range(4))))
    (record,) = records_of(student.store, clock.now()).values()
    assert (record.last.is_test, record.last.success, record.missed) == (False, 0, False)


def test_coursework_is_asked_only_by_its_id_or_its_tag(bank, clock):
    def pool(**request):
        student = Student(bank, Store(None), clock)
        return set(student.start_quiz(QuizRequest(**request))._state.plan.pool)

    coursework = {h.id for h in bank.headers.values() if is_coursework(h)}
    assert not coursework & {h.id for h in Goal().among(bank.headers.values())}
    assert not coursework & pool(selection=("least-squares", "count.poisson-offset"))
    assert not coursework & pool(difficulty=frozenset({3}))
    assert not coursework & pool(lesson="reading-a-summary", seed=1)
    assert pool(selection=("lm-summary", "explain-a-slope"), mixed=True) == {"lm-summary"}
    assert pool(selection=("Coursework",)) == coursework
    assert coursework & pool(selection=("least-squares", "explain-a-slope")) == {"explain-a-slope"}


def test_in_a_terminal_a_half_marked_answer_is_resumed(run):
    path = survey_file()
    first = run("quiz", path, "--seed", 1, typed="s\nTable 2 shows it.\nh\n\nq\n")
    saved = Path(re.search("saved in (.*)", first)[1])
    assert saved.read_bytes() == files_in(draw(load(path), 1).text)[0].text.encode()
    saved.write_text("my own notes")
    second = run("quiz", "--resume", typed="3\n2\ns\n")
    assert "> Table 2 shows it.\n> h\n" in second and "Give numbers from 1 to 2" in second
    assert "1.5 of 2.5 points" in second and "1 written answer" in second
    assert saved.read_text() == "my own notes"
    assert Path(re.search("saved in (.*)", second)[1]).read_text("utf-8").startswith("x,zone,y\n")


def test_writing_that_is_cut_short_is_kept(run):
    run("quiz", "explain-two-intervals", typed="The manager is wrong")
    assert "> The manager is wrong\n" in run("quiz", "--resume", typed="q\n")


def test_a_self_mark_prints_in_colour(run, monkeypatch):
    monkeypatch.setattr("srmkit.cli.output.screen", lambda: Screen(colour=True))
    assert "Summary" in run("quiz", "explain-a-slope", "--seed", 2, typed="-354\nLower.\n\nall\n")
