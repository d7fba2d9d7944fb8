from datetime import date
from pathlib import Path

import pytest

from srmkit.errors import SrmkitError
from srmkit.study.goal import Goal
from srmkit.tutor.moves import Finish, Respond
from srmkit.tutor.progress import Habit, TopicFigures, Week
from srmkit.tutor.requests import Advice, GoalRequest, MockRequest, QuizRequest
from srmkit.tutor.student import Student, Today
from tests.study.histories import showing
from tests.tutor.small_bank import ON_SRM, problem_text, start, work


def topic(student, name):
    return next((row for row in student.progress().topics if row.topic == name), None)


def advised(student, says):
    return next((each.request for each in student.progress().next if says in each.says), None)


def test_a_newcomer(student):
    progress = student.progress()
    assert student.today() == Today(None, None, 0, 0, 0, 7, 0)
    assert (progress.attempts, progress.goal, progress.readiness) == (0, Goal("srm"), None)
    assert len(progress.topics) == 6 and topic(student, "own-problems") is None
    assert set(progress.skills.values()) == {"unseen"} and progress.trend == []
    assert progress.next == [
        Advice("Start a new topic", QuizRequest(("statistical-learning",))),
        Advice("Name your exam and its date", GoalRequest("srm")),
    ]


def test_a_student_at_home_keeps_progress_there_unless_told_not_to(small_bank, home):
    for save in (False, True):
        student = Student.at_home(small_bank, save) if not save else Student.at_home(small_bank)
        work(start(student, "line"), "+")
        assert student.is_saved == (home / "progress.sqlite").exists() == save
        student.close()


def test_accuracy_is_the_share_right_unaided(student):
    work(start(student, "walk", count=4), "++>+h+>xs>w")
    assert topic(student, "time-series") == TopicFigures("time-series", 2, 1, 7, 3 / 7)
    assert topic(student, "clustering") == TopicFigures("clustering", 1, 0, 0, None)
    assert student.progress().attempts == student.today().answers == 5
    assert student.progress().skills["ts.stationarity"] == "weak"
    assert student.progress().readiness.sections["Time Series Models"].score < 0.5


def test_guided_work_does_not_lower_accuracy(student):
    work(start(student, "walk", guided=True, count=3), "++>++>++")
    assert topic(student, "time-series") == TopicFigures("time-series", 2, 1, 0, None)
    assert advised(student, "weakest") is None and student.progress().trend == []


def test_the_weakest_topic_is_guided_and_then_tested(student, clock):
    work(start(student, "line", "cluster", "walk", count=9), "++>+x>+x>++>+x>xx>++>++>+x")
    work(start(student, "tree", count=2), "xx>xx")  # Too few replies to judge by.
    assert Advice("Work on your weakest topic", QuizRequest(("time-series",), guided=True)) in (
        student.progress().next
    )
    clock.wait(1)
    work(start(student, "trend", guided=True), "++")
    assert advised(student, "weakest") == QuizRequest(("time-series",))
    clock.wait(1)
    work(start(student, "walk"), "xx")
    assert advised(student, "weakest").guided


@pytest.mark.parametrize(("signs", "weak"), [("+++xx", True), ("+++++++xxx", False)])
def test_a_topic_is_weak_below_seventy_percent_of_five_replies(student, signs, weak):
    student.store.add(showing(signs, problem="walk", topic="time-series"))
    assert bool(advised(student, "weakest")) == weak


def test_the_figures_are_those_of_the_goal(student):
    work(start(student, "arrivals", "line", "walk"), "w>++>++")
    assert topic(student, "poisson-processes") is None
    assert student.today() == Today(None, None, 0, 1, 2, 7, 4)
    assert "poisson.exponential-properties" not in student.progress().skills
    student.set_goal("mas-i", date(2030, 1, 27))
    progress, goal = student.progress(), Goal("mas-i", date(2030, 1, 27))
    assert student.today() == Today(goal, 20, 0, 1, 2, 4, 4)
    assert (progress.goal, progress.days_left) == (goal, 20)
    assert topic(student, "poisson-processes") == TopicFigures("poisson-processes", 1, 1, 1, 0)
    assert topic(student, "time-series") is None and "B Statistics" in progress.readiness.sections
    assert advised(student, "Name") is None


def test_a_problem_outside_the_bank_counts_but_one_of_another_exam_does_not(student):
    Path("own.yaml").write_text(problem_text("own"))
    work(start(student, "own.yaml", count=3), "+x>xx>xx")
    student.store.add(showing("x", problem="arrivals", topic="time-series"))
    assert topic(student, "own-problems") == TopicFigures("own-problems", 0, 0, 6, 1 / 6)
    assert topic(student, "time-series").replies == 0
    assert advised(student, "weakest") is None


def test_reviews_are_counted_for_today_and_the_week(student, clock):
    for problem, day in (("line", -4), ("walk", -7), ("tree", -6)):
        student.store.add(showing("x" if problem == "line" else "h", day, problem))
    progress = student.progress()
    assert (progress.due_today, progress.due_within_a_week, student.today().due) == (1, 2, 1)
    assert progress.next[0] == Advice("Do today's reviews, and some new problems", QuizRequest())
    student.set_goal("srm", clock.today())
    progress = student.progress()
    assert (progress.due_today, progress.due_within_a_week, student.today().due) == (3, 3, 3)


def test_a_goal_cannot_be_in_the_past_and_one_that_has_passed_is_asked_for_again(student, clock):
    with pytest.raises(SrmkitError, match="2030-01-06 has passed"):
        student.set_goal("srm", date(2030, 1, 6))
    student.set_goal("srm")
    clock.moment -= 60
    student.set_goal("mas-i", date(2030, 1, 7))
    assert student.today().days_left == 0
    clock.wait(days=1)
    assert student.today().days_left is None and advised(student, "Name") == GoalRequest("mas-i")


def test_the_trend_is_of_eight_weeks_from_monday(student, clock):
    for signs, day in (("x", -50), ("+x", -49), ("+", -1), ("+++x", 0), ("+", 7)):
        student.store.add(showing(signs, day))
    clock.wait(days=6)
    assert student.progress().trend == [
        Week(date(2029, 11, 19), 2, 0.5),
        Week(date(2029, 12, 31), 1, 1),
        Week(date(2030, 1, 7), 4, 0.75),
    ]
    assert student.today().answers == 0


def test_the_commonest_mistakes_name_where_they_were_last_made(student):
    for n in range(6):
        student.store.add(showing("x", n - 9, mistake=f"Slip {n}."))
    student.store.add([*showing("x", -1, "line", mistake="Slip 0."), *showing("xxx")])
    habits = student.progress().mistakes
    assert habits == [
        Habit("Slip 0.", "line", 2),
        *(Habit(f"Slip {n}.", "p", 1) for n in (5, 4, 3, 2)),
    ]


def test_a_mock_is_advised_once_every_topic_is_seen_and_none_is_paused(student):
    student.store.add([reply for id_ in ON_SRM for reply in showing("+", problem=id_)])
    assert student.progress().next[0] == Advice("Sit a mock", MockRequest("srm"))
    mock = student.start_mock(MockRequest("srm", 2))
    mock.do(Respond(0, "a"))
    assert student.progress().next[0] == Advice("Finish your paused mock", MockRequest("srm"))
    assert advised(student, "Sit") is None and student.progress().attempts == 8
    mock.do(Finish())
    assert student.progress().attempts == 8
