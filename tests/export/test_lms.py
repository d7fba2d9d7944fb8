"""An LMS gives a reply what the quiz gives it, and can hold all that it is sent."""

import html
import json
import re
import xml.etree.ElementTree as ET
from itertools import combinations
from pathlib import Path
from zipfile import ZipFile

import pytest

from srmkit import check_answer
from tests.export.oversized import OVERSIZED, problem_file


def exported_parts(run, problem, form):
    run("export", problem, "--seed", 13, "--format", form, "--out", "out")
    return json.loads(Path("out/key.json").read_bytes())["versions"][0]["problems"][0]["parts"]


def moodle_gaps():
    text = ET.parse("out/moodle.xml").findtext(".//questiontext/text")
    return [(k, body.split("~")) for k, body in re.findall(r"\{\d+:(\w+):(.*?)(?<!\\)\}", text)]


def canvas_items():
    with ZipFile("out/canvas.zip") as package:
        (name,) = (n for n in package.namelist() if re.fullmatch(r"(\w+)/\1\.xml", n))
        return ET.fromstring(package.read(name)).findall(".//{*}item")


def quiz_marks(part):
    """Whether the quiz accepts each set of letters."""
    letters = "ABCDEFGHIJKL"[: len(part["choices"])]
    sets = (", ".join(picks) for n in range(len(letters)) for picks in combinations(letters, n + 1))
    return {reply: check_answer(part["answer"], reply, "select-all").is_correct for reply in sets}


def select_among(count):
    return problem_file(
        "among",
        given={"listed": {"formula": f"1:{count}"}},
        steps={"y": {"formula": "listed[listed <= min(k, 4)]", "why": "Compare."}},
        ask=[{"step": "y", "prompt": "Which are small?", "among": "listed"}],
    )


@pytest.fixture(params=["in a problem of several parts", "alone"])
def problem(request):
    return select_among(7) if request.param == "alone" else "drop-next-output"


def test_moodle_marks_every_set_of_letters_as_the_quiz_does(run, problem):
    pairs = zip(exported_parts(run, problem, "moodle"), moodle_gaps(), strict=True)
    ((part, (kind, entries)),) = (pair for pair in pairs if pair[0]["kind"] == "select-all")
    assert kind == "MULTICHOICE"
    assert {entry.lstrip("="): entry[0] == "=" for entry in entries} == quiz_marks(part)


def test_canvas_marks_every_set_of_letters_as_the_quiz_does(run, problem):
    pairs = zip(exported_parts(run, problem, "canvas"), canvas_items(), strict=True)
    ((part, item),) = (pair for pair in pairs if pair[0]["kind"] == "select-all")
    (right,) = item.findall(".//{*}varequal")
    labels = item.findall(".//{*}response_label")
    marks = {label.findtext(".//{*}mattext"): label.get("ident") == right.text for label in labels}
    assert marks == quiz_marks(part)
    assert item.findtext(".//{*}fieldentry") == "multiple_dropdowns_question"
    assert item.find(".//{*}setvar").get("action") == "Add"
    stem = item.findtext(".//{*}mattext")
    assert f"[{right.get('respident').removeprefix('response_')}]" in stem and "(E)" in stem


@pytest.mark.parametrize("form", ["moodle", "canvas"])
def test_letters_are_typed_where_a_list_would_be_too_long(run, form):
    (part,) = exported_parts(run, select_among(12), form)
    if form == "moodle":
        ((kind, entries),) = moodle_gaps()
        accepted = [entry[1:] for entry in entries if entry[0] == "="]
    else:
        (item,) = canvas_items()
        kind = item.findtext(".//{*}fieldentry")
        accepted = [right.text for right in item.findall(".//{*}varequal")]
    assert kind in ("SHORTANSWER", "short_answer_question") and "".join(part["answer"]) in accepted
    assert all(check_answer(part["answer"], reply, "select-all").is_correct for reply in accepted)


def test_a_choice_in_a_cloze_is_still_text_once_moodle_has_decoded_it(run):
    listed = {"a": {"text": "x <b>y &", "when": "k > 0"}, "b": {"text": "Other"}}
    steps = {"y": {"why": "Read.", "choose": listed}, "z": {"formula": "k + 1", "why": "Add."}}
    asked = [{"step": step, "prompt": "Which?"} for step in steps]
    exported_parts(run, problem_file("signs", steps=steps, ask=asked), "moodle")
    assert "x &lt;b&gt;y &amp;" in html.unescape("".join(moodle_gaps()[0][1]))


@pytest.mark.parametrize("name", [name for name in OVERSIZED if "steps" in OVERSIZED[name]])
def test_canvas_feedback_fits_its_editor_in_whole_markup(run, name):
    parts = exported_parts(run, problem_file(name, **OVERSIZED[name]), "canvas")
    for part, item in zip(parts, canvas_items(), strict=True):
        feedback = item.findtext(".//{*}itemfeedback//{*}mattext")
        assert len(feedback) <= 5120 and feedback.count("\\(") == feedback.count("\\)")
        *working, answer = ("".join(p.itertext()) for p in ET.fromstring(f"<div>{feedback}</div>"))
        assert len(working) >= 2
        if part["kind"] == "number":
            shown = float(answer.removeprefix("Answer: ").replace(",", ""))
            assert abs(shown - part["answer"]) <= part["tolerance"]
        else:
            assert answer.startswith(f"Answer: ({part['answer']})")
