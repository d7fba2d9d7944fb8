import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from srmkit.bank.catalogue import load
from srmkit.document import plain
from srmkit.errors import SrmkitError
from srmkit.marking.reading import Reading
from srmkit.render.screen import Screen
from srmkit.render.terminal import Terminal
from srmkit.solver.draw import draw
from srmkit.study.entries import Reply
from srmkit.tutor.moves import Answer, Finish, Hint, Next, Retry, Skip
from srmkit.tutor.requests import DrillRequest, MockRequest
from srmkit.tutor.sitting import UnknownSittingError, storable
from srmkit.tutor.views import QuestionScore, QuizScore, Result
from tests.study.histories import START
from tests.tutor.small_bank import PICK, RIGHT, SLIP, problem_text, start, work


def text_of(*blocks):
    return Terminal(Screen(200)).render(blocks)


def test_a_view_shows_the_question_and_no_unearned_answer(student):
    variant = draw(student.bank.problem("line"), 3)
    a, b = (f"{part.answer:.4g}"[:3] for part in variant.parts)
    quiz = start(student, "line", "walk", seed=3)
    view = quiz.view()
    question = view.question
    assert (view.id, view.number, view.total, view.is_extra) == (quiz.id, 1, 2, False)
    assert (question.title, question.problem, question.seed) == ("About line", "line", 3)
    assert (question.mode, question.text, question.part_count) == ("quiz", variant.text, 2)
    (part,) = question.parts
    assert (part.prompt.kind, part.prompt.choices, part.lead_in) == ("number", (), ())
    assert "a" in part.prompt.label and "(a) Find a." in text_of(*part.prompt.blocks)
    shown = repr(replace(view, id="", question=replace(question, id="")))
    assert a not in shown and b not in shown and "Find b" not in shown
    assert work(quiz, "x").view().question.solution is None
    solution = work(quiz, "x").view().question.solution
    assert a in text_of(solution.answers) and "Shift it." in repr(solution.passages)
    assert solution.right_choices == ((), ())


def test_looking_changes_nothing(student):
    quiz = work(start(student, "line"), "h+")
    before, view = student.export_progress(), quiz.view()
    quiz.read("12"), quiz.score(), quiz.position(), quiz.question(view.question.id), quiz.prepare()
    student.today(), student.progress(), student.history().page(), student.open_quizzes()
    assert (student.export_progress(), quiz.view()) == (before, view)


def test_a_quiz_is_stored_only_once_it_has_begun_or_is_saved(student):
    quiz = start(student, "line")
    assert not quiz.has_begun and student.store.events() == []
    quiz.save()
    assert quiz.has_begun and student.quiz(quiz.id).view() == quiz.view()


def test_a_reply_is_stored_with_its_circumstances(student, clock):
    quiz = start(student, "line", seed=3)
    clock.wait(5)
    work(quiz, "h")
    clock.wait(7.126)
    work(quiz, "m")
    id_, x = quiz.view().question.id, draw(student.bank.problem("line"), 3).values["x"]
    (reply,) = student.store.replies()
    assert json.loads(reply.given) == {"x": x} and " " not in reply.given
    assert reply == Reply(
        id_, "quiz", "line", "least-squares", "3", 0, 2, SLIP, "incorrect", "Multiply.", 0, 1,
        12.13, reply.given, clock.now(), f"{id_}-0", 0, reply.source, clock.now(),
    )  # fmt: skip
    assert student.store.events(reply.source)[0].kind == "problem"


@pytest.mark.parametrize(("away", "seconds"), [(20, 20), (-20, 0), (90_000, 3600)])
def test_the_time_on_a_part_runs_from_the_one_before_and_is_bounded(student, clock, away, seconds):
    quiz = start(student, "line")
    clock.wait(9)
    work(quiz, "+")
    clock.moment += away
    work(quiz, "s")
    assert [(r.seconds, r.mistake) for r in student.store.replies()] == [(9, ""), (seconds, "")]


def test_an_unreadable_or_rough_reply_costs_nothing(student):
    Path("own.yaml").write_text(problem_text("own", x="7.3"))
    quiz = start(student, "own.yaml")
    id_ = quiz.view().question.id
    assert quiz.do(Answer(id_, 0, "0.3.1")).verdict == "unreadable"
    assert quiz.do(Answer(id_, 0, "15")).too_rough
    assert quiz.view().question.open_part == 0 and student.store.replies() == []


def test_reading_a_reply_knows_the_earlier_answers(student):
    quiz = work(start(student, "line"), "x")
    assert quiz.read("ans + 4").value == 5
    assert work(quiz, "s").read("4") == Reading()


def test_a_repeated_or_late_move_does_nothing(student):
    quiz = start(student, "line", "walk")
    id_ = quiz.view().question.id
    for _ in range(6):
        quiz.do(Answer(id_, 0, RIGHT[0]))
        student.quiz(quiz.id).do(Hint(id_, 1), "press")
    for late in (Skip(id_, 0), Hint(id_, 0), Next(id_), Retry(id_), Skip("other", 1)):
        quiz.do(late)
    assert [len(part.hints) for part in quiz.view().question.parts] == [0, 1]
    assert len(student.store.replies()) == 1 and student.store.count_events(quiz.id) == 4


def test_hints_run_out_and_come_back_after_a_restart(student, restarted):
    quiz = work(start(student, "line"), "s")
    assert quiz.view().question.parts[1].has_another_hint
    part = work(quiz, "h" * 9).view().question.parts[1]
    assert part.hints and not part.has_another_hint
    assert restarted().quiz(quiz.id).view() == quiz.view()
    work(quiz, "+")
    assert student.store.replies()[-1].hints == len(part.hints)


def test_credit_follows_through_across_a_restart(student, restarted):
    quiz = restarted().quiz(work(start(student, "line"), "m").id)
    quiz.do(Answer(quiz.view().question.id, 1, "ans + 700"))
    assert student.store.replies()[-1].followed_through == 1
    assert (quiz.score().right, quiz.score().helped) == (1, 1)


def test_the_score(student):
    quiz = work(start(student, "line", count=5), "++>h+x>ss>w>")
    score = quiz.score()
    assert replace(score, questions=()) == QuizScore(4, 3, 1, 3, 0, ())
    last = score.questions[-1]
    assert len(score.questions) == 4
    assert last == QuestionScore(last.id, "About line", (Result("revealed"),))
    assert quiz.question(last.id).solution and quiz.question("other") is None
    assert score.questions[0].results[0].typed == RIGHT[0]


def test_a_retry_has_new_numbers_and_is_not_one_of_the_total(student):
    quiz = start(student, "line", "walk", seed=3)
    assert not work(quiz, "x").view().can_retry
    view = work(quiz, "+").view()
    assert view.can_retry and view.should_guide
    quiz.do(Retry(view.question.id, guided=True))
    view = quiz.view()
    assert (view.number, view.is_extra, view.question.mode, view.question.seed) == (
        1,
        True,
        "guided",
        4,
    )
    view = work(quiz, "++").view()
    assert view.can_retry and not view.should_guide and quiz.score().helped == 2
    assert view.question.parts[1].lead_in
    quiz.do(Retry(view.question.id))
    assert (quiz.view().question.mode, quiz.view().question.seed) == ("quiz", 5)
    assert work(quiz, "w>").position() == (2, 2, "About walk")
    assert {reply.problem for reply in student.store.replies()} == {"line"}


def test_a_quiz_ends_after_its_last_question_or_when_it_is_finished(student):
    done, left = work(start(student, "line"), "++"), work(start(student, "line", "walk"), "++")
    assert done.position() is None and left.position() == (1, 2, "About line")
    assert [quiz.id for quiz in student.open_quizzes()] == [left.id]
    assert work(done, ">").view().is_over and not done.view().can_retry
    left.do(Finish())
    assert work(left, ">").view().number == 1 and student.open_quizzes() == []
    assert set(student.store.subjects("quiz", ended=True)) == {done.id, left.id}


def test_the_latest_few_open_quizzes_are_offered(student):
    ids = [work(start(student, "line"), "+").id for _ in range(6)]
    assert [quiz.id for quiz in student.open_quizzes()] == ids[:0:-1]


def test_an_id_that_is_no_quiz_is_refused(student):
    for id_ in ("unknown", student.start_mock(MockRequest("srm", 1)).id):
        with pytest.raises(UnknownSittingError, match=r"^that is not in your progress$"):
            student.quiz(id_)


def test_a_choice_is_stored_as_guessable(student):
    Path("pick.yaml").write_text(PICK)
    quiz = start(student, "pick.yaml")
    question = quiz.view().question
    prompt = question.parts[0].prompt
    assert (prompt.kind, list(map(plain, prompt.choices))) == ("choice", [*"SQTP", "G2"])
    assert prompt.label == "" and "Which is it?" in text_of(*prompt.blocks)
    quiz.do(Answer(question.id, 0, "S"))
    assert quiz.view().question.solution.right_choices == ((0,),)
    assert quiz.view().question.parts[0].picks == {0}
    assert [(r.verdict, r.guessable) for r in student.store.replies()] == [("correct", 1)]


def test_a_select_all_is_not_guessable(student):
    Path("pick.yaml").write_text(PICK.replace("choose:", "select:"))
    quiz = start(student, "pick.yaml")
    assert quiz.view().question.parts[0].prompt.kind == "select-all"
    work(quiz, "s")
    assert student.store.replies()[0].guessable == 0


def test_a_drill_asks_for_a_formula_and_leaves_the_schedule_alone(student):
    quiz = student.start_quiz(DrillRequest(("line", "walk"), seed=4))
    question = quiz.view().question
    assert (question.title, question.mode, question.seed) == ("From memory", "drill", 4)
    assert question.parts[0].prompt.kind == "expression"
    view = work(quiz, "+").view()
    assert quiz.score().questions[0].title.startswith("The scaled")
    assert not view.can_retry and "The scaled" in text_of(*view.question.solution.passages[0])
    quiz.do(Retry(question.id))
    assert work(quiz, ">x>").view().is_over
    assert sorted(reply.problem for reply in student.store.replies()) == ["line", "walk"]
    assert (student.today().seen, student.today().missed) == (0, 0)


def test_a_question_that_no_file_gives_can_be_asked_once(student):
    Path("own.yaml").write_text(problem_text("own"))
    quiz = student.quiz_on(draw(load(Path("own.yaml")), 8))
    view = work(quiz, "+x").view()
    question = view.question
    assert (question.title, question.problem, question.seed) == ("About own", "", 8)
    assert (question.mode, view.total, view.can_retry, quiz.score().right) == ("quiz", 1, False, 1)
    assert [(r.problem, r.at) for r in student.store.replies()] == [("own", START)] * 2


def test_a_quiz_opens_when_a_later_release_asks_fewer_parts(student, restarted, monkeypatch):
    quiz = work(start(student, "line", guided=True), "+")
    monkeypatch.setattr(
        "srmkit.solver.guided.step_by_step", lambda whole: replace(whole, parts=whole.parts[:1])
    )
    question = restarted().quiz(quiz.id).view().question
    assert question.solution and question.part_count == 1
    assert restarted().quiz(quiz.id).read("1") == Reading()
    restarted().quiz(quiz.id).do(Next(question.id))
    assert restarted().quiz(quiz.id).view().is_over


def test_a_missing_copy_of_a_problem_is_named(student, other_device):
    quiz = work(start(student, "line"), "+")
    other_device.store.add(events=student.store.events(quiz.id))
    with pytest.raises(
        SrmkitError, match=r"^this question's problem is missing from your progress$"
    ):
        other_device.quiz(quiz.id).view()


def test_half_a_character_is_never_stored():
    assert storable("1\udc80") == "1?"
