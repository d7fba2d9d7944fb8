"""The order of the course, and which lessons a selection means."""

from pathlib import Path

import pytest

from srmkit import Bank
from srmkit.course.contents import chapters_of, reading_time, select_lessons
from srmkit.errors import SrmkitError
from tests.tutor.small_bank import problem_text

BOTH, SRM_ONLY, MAS_ONLY = "glm.predict", "ts.stationarity", "est.sample-moments"


def write(folder, id_, skills="", requires="", practice=""):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, f"{id_}.yaml").write_text(
        f"format: 1\nlesson: {id_}\ntitle: T\nskills: [{skills}]\nrequires: [{requires}]\n"
        f"minutes: 25\npractice: {{{practice}}}\ntext: {{Only: Words.}}\n"
    )


@pytest.fixture(autouse=True)
def small_course(monkeypatch):
    write("built-in", "links", BOTH, practice="listed: Only")
    write("built-in", "offsets", BOTH, "links", "listed: Only")
    write("built-in", "walks", SRM_ONLY)
    write("built-in", "moments", MAS_ONLY)
    Path("order.yaml").write_text("srm: [links, offsets, walks]\nmas-i: [moments, links, offsets]")
    Path("mine").mkdir()
    for id_, skill in [("listed", BOTH), ("unlisted", BOTH), ("untaught", "cluster.concepts")]:
        Path(f"mine/{id_}.yaml").write_text(problem_text(id_, skill))
    monkeypatch.setattr("srmkit.bank.course.BUILT_IN_LESSONS", Path("built-in"))
    monkeypatch.setattr("srmkit.bank.course.ORDER_FILE", Path("order.yaml"))


def ids(lessons):
    return " ".join(header.id for header in lessons)


def order(exam=""):
    return ids(Bank(["mine"]).course.for_exam(exam))


def test_each_exam_has_its_own_order():
    assert order("srm") == "links offsets walks"
    assert order("mas-i") == "moments links offsets"
    assert order() == "links offsets walks moments"


def test_an_own_lesson_follows_its_topic_and_its_prerequisites():
    write("mine", "a-last", BOTH, "b-middle")
    write("mine", "b-middle", BOTH, "walks")
    write("mine", "0-first", BOTH)
    assert order("srm") == "links offsets 0-first walks b-middle a-last"


def test_a_lesson_with_no_skill_ends_every_exams_course():
    write("mine", "notes")
    assert order("srm").endswith("walks notes") and order("mas-i").endswith("offsets notes")


def test_prerequisites_that_loop_or_are_missing_still_give_an_order():
    write("mine", "hen", BOTH, "egg, nothing")
    write("mine", "egg", BOTH, "hen")
    assert sorted(order("srm").split()) == ["egg", "hen", "links", "offsets", "walks"]


def test_a_long_chain_of_prerequisites_gives_an_order():
    for n in range(1100):
        write("mine", f"n{n}", requires=f"n{n + 1}")
    assert order().split()[4:] == [f"n{n}" for n in reversed(range(1100))]


def test_an_id_that_is_taken_is_refused_but_a_folder_may_be_given_twice():
    write("mine", "notes")
    assert "notes" in Bank(["mine", "mine/notes.yaml"]).course.headers
    write("mine", "links")
    with pytest.raises(SrmkitError, match="'links' is taken"):
        order()


def test_a_problem_is_taught_where_it_is_first_listed_or_else_by_its_skill():
    bank = Bank(["mine"])
    listed, unlisted, untaught = (
        bank.course.teaching(bank.headers[id_]) for id_ in ("listed", "unlisted", "untaught")
    )
    assert (listed.lesson.id, listed.passage) == ("links", "Only")
    assert (unlisted.lesson.id, unlisted.passage) == ("offsets", "")
    assert untaught is None


def test_a_lesson_that_is_not_on_an_exam_is_shown_in_its_own_course():
    course = Bank().course
    assert ids(course.around(course.header("links"), "mas-i")) == "moments links offsets"
    assert ids(course.around(course.header("moments"), "srm")) == "moments links offsets"


@pytest.mark.parametrize(
    ("terms", "goal", "expected"),
    [
        ("Walks", "mas-i", "walks"),
        ("listed", "", "links"),
        ("glm", "", "links offsets"),
        (SRM_ONLY, "mas-i", "walks"),
        ("time-series links", "", "links walks"),
        ("MAS1", "srm", "moments links offsets"),
        ("", "mas-i", "moments links offsets walks"),
    ],
)
def test_a_selection(terms, goal, expected):
    assert ids(select_lessons(Bank(["mine"]), terms.split(), goal)) == expected


@pytest.mark.parametrize(("term", "says"), [("ofsets", "'offsets'"), ("untaught", "no lesson")])
def test_a_selection_that_finds_nothing(term, says):
    with pytest.raises(SrmkitError, match=says):
        select_lessons(Bank(["mine"]), [term])


def test_chapters_and_their_times():
    lessons = Bank().course.for_exam("srm")
    assert [reading_time(each.lessons) for each in chapters_of(lessons)] == ["50 min", "25 min"]
    assert reading_time(lessons) == "1 h 15 min" and reading_time([]) == "0 min"
