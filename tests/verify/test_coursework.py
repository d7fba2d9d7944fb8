"""What an author is told of a written part or a data file."""

import csv
import io

import pytest

from srmkit.bank.catalogue import load
from srmkit.bank.syllabus import EXAMS
from srmkit.document import files_in, plain
from srmkit.solver.draw import draw
from srmkit.solver.exam_question import exam_question
from srmkit.verify.problem import verify_file
from tests.coursework import survey_file

RUBRIC = "      - Speaks of the mean.\n"
ESSAY = "  - {step: meaning, prompt: Interpret the slope.}\n"


def test_the_sample_has_no_fault():
    assert verify_file(survey_file(), 20).faults == ()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("    rubric:", "    hidden: true\n    rubric:", "a written answer has no 'hidden'"),
        ("    model_answer:", "    formula: 1\n    tell:", "'rubric' needs 'model_answer'"),
        ("    rubric:", "    rows:", "'rubric' is missing"),
        ("points: 1.5", "points: 0", "expected a number above 0"),
        ("points: 1.5", "points: lots", "expected a number above 0"),
        (RUBRIC, "      - Units: dollars\n", "needs quotes"),
        ("Regress", "\\underline{only}", "\\underline does not work among words"),
        (RUBRIC, RUBRIC * 2, "two lines of the rubric read the same"),
        (RUBRIC, "      - {text: [{when: slope < 0, text: Falls.}]}\n", "no phrase"),
        ("rises by {slope}", "rises by {slop}", "unknown name 'slop'"),
        ("rises by {slope}", "rises by {rise}", "gives away part (c)"),
        ("rises by {slope}", "rises by argmax(x)", "program code"),
        ("    why: Think of two groups.\n", "", "write 'hints'"),
        (ESSAY, "", "no part asks for this written answer"),
        ("Interpret the slope.", "Interpret it., tolerance: 1%", "has no effect"),
        ("10 * slope", "10 * meaning", "'meaning' is a written answer"),
        ("format: 2", "format: 1", "needs 'format: 2'"),
        ("{x: x,", "{x: round(x),", "the name of a given"),
        ("{x: x,", "{the x: x,", "a heading starts with a letter"),
        ("{x: x,", "{x: rows,", "cannot be used here"),
        ("{x: x,", "{x: fit,", "must be a vector"),
        ("{x: x,", "{", "neither shows this nor determines it"),
        (", round: 2}", "}", "too many digits"),
        ("südlich], size: rows", "südlich], size: 3", "equally long"),
        ("südlich", "NA", "would not read 'NA' as a word"),
        ("südlich", '"=1+1"', "would not read '=1+1' as a word"),
        ('"north, far", südlich', '"1", "2"', "as numbers"),
        ("ten units.}", "ten units., show: survey}", "cannot be shown after a step"),
    ],
)
def test_a_fault_is_named(old, new, fault):
    faults = verify_file(survey_file((old, new)), 4).faults
    assert any(fault in each for each in faults), faults


def test_a_file_reads_back_and_is_named_for_its_contents():
    problem = load(survey_file())
    one, again, other = (files_in(draw(problem, seed).text)[0] for seed in (1, 1, 2))
    assert one == again and one.name != other.name
    rows = list(csv.DictReader(io.StringIO(one.text)))
    assert [row["zone"] for row in rows] == draw(problem, 1).values["zone"].tolist()


@pytest.mark.parametrize("exam", EXAMS.values(), ids=EXAMS)
def test_a_mock_has_neither_a_file_nor_a_written_part(exam):
    assert exam_question(load(survey_file()), exam, 1) is None
    printed = load(survey_file(("{data:", "{table:")))
    assert [bool(exam_question(printed, exam, 1, part)) for part in range(3)] == [True, False, True]


def test_a_subscript_that_names_a_column_stays_a_name():
    variant = draw(load(survey_file(("Regress", "Find $\\beta_{zone}$. Regress"))), 1)
    assert plain(variant.text[0].line).startswith("Find β_zone.")
