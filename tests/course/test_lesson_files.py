"""Reading a lesson's file, and what `verify` finds in it."""

import json
import re
from pathlib import Path

import pytest

from srmkit import Bank
from srmkit.bank.read_lesson import load_lesson
from srmkit.bank.yaml_file import FileFaults
from srmkit.course.lesson_numbers import changed_by, figure_blocks, values_of
from srmkit.document import plain
from tests.course.own_lesson import LESSON, edited_course
from tests.test_docs import first_yaml

CONTROL = "k: {label: Loading $k$, from: 1, to: 9}"
STATES = "states: [{k: 2, order: rising}, {k: 5, order: falling}]"
WORKED = "{problem: course-claims, seed: 1, parts: a}"


def with_passages(count, length):
    return "\ntext:\n" + "".join(f"  More {n}: {'x' * length}\n" for n in range(count))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("minutes:", "minuets:", "minutes"),
        ("minutes: 5", "minutes: 0", "1 to 120"),
        ("format: 1", "format: 9", "format"),
        ("[glm.predict]", "[glm.predikt]", "glm.predict"),
        ("course-claims: Adding up", "course-claims: Addin up", "Adding up"),
        ("course-claims: Adding up", "course-claims.yaml: Adding up", "an id"),
        ("[ar1-model]", "[AR1 model]", "an id"),
        (WORKED, "{problem: mine/course-claims.yaml}", "an id"),
        ("{total}", "{totl}", "total"),
        ("    {worked}\n", "", "never shown"),
        ("  loaded: k * total", "  loaded: k * total\n  growth: 1", "growth"),
        ("total: sum(cost)", "total: loaded", "loaded"),
        ("total: sum(cost)", "total: sum(rnorm(3, 0, 1))", "rnorm"),
        ("show: [costs,", "show: [cots,", "costs"),
        (CONTROL, "total: {label: Total, from: 1, to: 9}", "a constant"),
        (CONTROL, "cost: {label: Cost, from: 1, to: 9}", "a constant"),
        ("from: 1, to: 9", "from: 9, to: 1", "2 to 201 stops"),
        ("from: 1, to: 9", "from: 1, to: 202", "2 to 201 stops"),
        ("from: 1, to: 9", "from: 1, to: 9, by: 0", "2 to 201 stops"),
        ("from: 1, to: 9", "from: 1e308, to: -1e308", "2 to 201 stops"),
        ("from: 1, to: 9", "from: low, to: 9", "2 to 201 stops"),
        ("from: 1, to: 9", "from: 1, to: 9, one_of: [2, 5]", "not both"),
        ("[rising, falling]", "[rising, falling, rising]", "twice"),
        ("{k: 5, order", "{k: 5.5, order", "not one of the control's stops"),
        ("{k: 5, order: falling}", "{k: 5}", "order"),
        (STATES, "", "1 to 4 settings"),
        ("parts: b, leave", "parts: [a, b], leave", "has one part"),
        ("    equals: total\n", "", "equals"),
        ("{c_i: ", "{'c_(': ", "with"),
        ("show: [costs,", "show: [" + "costs, " * 8, "show: a figure has at most 8"),
        (CONTROL, f"{CONTROL}\n      a: b\n      c: d", "controls: a figure has at most 3"),
        pytest.param("    {worked}\n", "    {worked}\n" * 57, "at most 60", id="placed"),
        pytest.param("\ntext:\n", with_passages(28, 1), "30 passages", id="passages"),
        pytest.param("\ntext:\n", with_passages(1, 10_001), "10,000 char", id="passage"),
        pytest.param("\ntext:\n", with_passages(5, 10_000), "50,000 char", id="text"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_line(old, new, says):
    with pytest.raises(FileFaults) as caught:
        load_lesson(edited_course((old, new)))
    assert says in str(caught.value)
    assert all(re.match(rf"mine.{LESSON}\.yaml:\d+: ", fault) for fault in caught.value.faults)


def test_a_lesson_has_some_text():
    Path("bare.yaml").write_text("format: 1\nlesson: bare\ntitle: Bare\ntext: {}\n")
    with pytest.raises(FileFaults, match="text"):
        load_lesson(Path("bare.yaml"))


def test_a_title_is_matched_however_its_spaces_and_accents_were_typed():
    changes = (": Adding up", ": Résumé\u00a0 up"), ("Adding up: |", "Re\u0301sume\u0301 up: |")
    lesson = load_lesson(edited_course(*changes))
    assert lesson.passage(lesson.header.practice["course-claims"]).title == "Résumé up"


def test_all_the_faults_are_said_at_once():
    with pytest.raises(FileFaults) as caught:
        load_lesson(edited_course(("minutes: 5", "minutes: 0"), ("{total}", "{totl}")))
    assert len(caught.value.faults) == 2


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ([("[ar1-model]", "[ar2-model]")], "unknown lesson 'ar2-model'"),
        ([("[ar1-model]", f"[{LESSON}]")], "its own prerequisites"),
        ([("course-claims: Adding", "course-clams: Adding")], "unknown problem 'course-clams'"),
        ([("come to {total}", "come to 975")], "975 is typed by hand"),
        ([("come to {total}", "come to $T = 0.5$")], "0.5 is typed by hand"),
        ([("Loaded by {k}", "Loaded by 20%")], "20% is typed by hand"),
        ([("    {worked}\n", "    {worked}\n\n    {finish}\n")], "shown twice"),
        ([("**loading**", "loading")], "never introduces the term 'loading'"),
        ([("k * total", "total / (k - 2)")], "finite"),
        ([("k * cost,", "cost / (k - 7),")], "at k = 7"),
        ([("k * cost[4 - (1:3)]", "k * cost")], "moving 'order' changes nothing"),
        ([("[costs, {", "[{exhibit: costs, when: k < 8}, {")], "no panel"),
        ([("+ 0.137", "- 0.137")], "but course-claims has"),
        ([("equals: total", "equals: k")], "must use a step"),
        ([("equals: total", "equals: total\n    when: k > 99")], "none of 40 seeds"),
        ([("{c_i: ", "{k + 1: k, c_i: ")], "would go untested"),
        ([(WORKED, "{problem: course-clams}")], "unknown problem 'course-clams'"),
        ([("parts: a}", "parts: c}")], "has no part (c)"),
        ([("course-sign, leave: 1", "echo, leave: 1")], "hold the answer"),
    ],
)
def test_verify_finds_a_planted_fault(run, changes, says):
    path = edited_course(*changes)
    path.with_name("echo.yaml").write_text(
        "format: 1\nid: echo\ntitle: Echo\ngiven: {x: {from: 111, to: 999}}\ntext: It is {x}.\n"
        "steps:\n  a: {formula: 2.1*x, why: Scale.}\n  b: {formula: abs(a), why: Again.}\n"
        "ask: [{step: b, prompt: Find b.}]\n"
    )
    said = run("verify", path, fails=True)
    assert says in said and f"{path}:" in said


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("minutes: 5", "minutes: five"),
        ("format: 1", "format: 9"),
        ("[glm.predict]", "[glm.predikt]"),
        ("[ar1-model]", "{ar1-model: yes}"),
        ("lesson: course-loading", "lesson: Course Loading"),
        ("lesson: course-loading", "lesson: [course-loading]"),
        ("title: A loading on <b>costs</b>", "title:"),
        ("course-claims: Adding up", "course-claims: [Adding up]"),
    ],
)
def test_a_faulty_header_stops_only_those_who_open_the_lesson(run, old, new):
    path = edited_course((old, new))
    quiz = run("quiz", "course-claims", "--bank", "mine", typed="skip\nskip\nquit\n")
    assert f"Taught in: srmkit learn {LESSON}" in quiz
    assert LESSON in run("learn", "--list", "--bank", "mine")
    assert f"{path}:" in run("learn", LESSON, "--bank", "mine", fails=True)
    assert f"{path}:" in run("verify", path, fails=True)


def test_verify_passes_the_lesson_as_it_stands(run):
    assert run("verify", edited_course()) == "No faults in 1 lesson.\n"


def test_a_move_works_out_only_what_the_figure_needs_and_leaves_the_text_alone():
    lesson = load_lesson(edited_course())
    figure = lesson.figures["growth"]
    assert changed_by(lesson, figure) == ["shown"]
    plot, _table, caption = figure_blocks(lesson, figure, (8, 1))
    assert plot.picture.shapes[0].y == (4635, 3060, 1080)
    assert plain(caption.line).startswith("Loaded by 9, and falling. That is as high")
    assert values_of(lesson)["loaded"] == 1950


def test_simulated_values_keep_their_random_numbers_when_a_control_moves():
    noisy = ("{file: claims.csv, column: cost}", '{formula: "rnorm(3, k, 1)"}')
    lesson = load_lesson(edited_course(noisy, ("k * cost,", "cost - k,")))
    one, other = (figure_blocks(lesson, lesson.figures["growth"], (n, 0))[0] for n in (0, 6))
    assert one.picture.shapes[0].y == pytest.approx(other.picture.shapes[0].y)
    assert len(set(one.picture.shapes[0].y)) == 3


def test_the_guides_lesson_joins_the_course_from_an_instructors_folder(run):
    Path("mine").mkdir()
    Path("mine/rate-changes.yaml").write_text(first_yaml("docs/writing-lessons.md"), "utf-8")
    assert "No faults in 1 lesson" in run("verify", "mine")
    assert "relativity of 1.35" in run("learn", "rate-changes", "--bank", "mine")
    listed = json.loads(run("learn", "srm", "--list", "--json", "--bank", "mine"))
    assert [row["id"] for row in listed if row["topic"] == "generalized-linear-models"][-1] == (
        "rate-changes"
    )
    assert "rate-changes" not in Bank(["mine"]).headers
