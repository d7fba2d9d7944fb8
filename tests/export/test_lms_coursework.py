"""Essays, data files and the digits of a number, as Moodle and Canvas get them."""

import base64
import re
import xml.etree.ElementTree as ET
from decimal import Decimal
from zipfile import ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from srmkit.export.formats.canvas import key_and_margin, scale_for
from srmkit.export.lms import figures_to_type
from srmkit.notation.digits import count_figures, round_figures, round_places
from srmkit.solver.variant import NumberPart
from tests.coursework import survey_file
from tests.export.oversized import problem_file
from tests.export.test_lms import canvas_items, exported_parts, moodle_gaps

sizes = st.builds(lambda m, e: m * 10.0**e, st.floats(1, 9.999), st.integers(-7, 9))
answers = st.builds(lambda size, sign: size * sign, sizes, st.sampled_from([-1, 1]))
shares = st.sampled_from([1e-5, 1e-3, 0.005, 0.03])


def slope_in(text):
    x, y = np.array([(row.split(",")[0], row.split(",")[-1]) for row in text.split("\n")[1:-1]]).T
    return np.polyfit(x.astype(float), y.astype(float), 1)[0]


def test_moodle_has_an_essay_of_its_own_and_the_file_in_each_question(run):
    slope, essay, _ = exported_parts(run, survey_file(), "moodle")
    _, cloze, _, written = ET.parse("out/moodle.xml").getroot()
    assert (cloze.get("type"), written.get("type")) == ("cloze", "essay")
    for question in (cloze, written):
        (file,) = question.findall("questiontext/file")
        assert f'href="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
        assert slope_in(base64.b64decode(file.text).decode()) == pytest.approx(slope["answer"])
    for text in (essay["answer"], *(line["text"] for line in essay["rubric"])):
        assert text in written.findtext("graderinfo/text")
        assert text not in written.findtext("questiontext/text") + ET.tostring(cloze, "unicode")


def test_canvas_has_an_essay_that_nothing_marks_and_the_file_in_its_package(run):
    slope, essay, _ = exported_parts(run, survey_file(), "canvas")
    _, written, _ = items = canvas_items()
    assert written.findtext(".//{*}fieldentry") == "essay_question"
    assert written.find(".//{*}setvar") is None and written.find(".//{*}varequal") is None
    feedback = written.findtext(".//{*}itemfeedback//{*}mattext")
    assert essay["answer"] in feedback and "Speaks of the mean." in feedback
    with ZipFile("out/canvas.zip") as package:
        for item in items:
            (path,) = re.findall(r'FILEBASE\$/([^"]+)', item.findtext(".//{*}mattext"))
            assert f'<file href="{path}"/>' in package.read("imsmanifest.xml").decode()
            assert slope_in(package.read(path).decode()) == pytest.approx(slope["answer"])


def test_anki_leaves_out_a_problem_that_needs_its_file(run):
    assert "cannot hold a data file" in run(
        "export", survey_file(), "--format", "anki", "--out", "o"
    )


def test_moodle_shows_a_short_key_and_marks_by_the_exact_one(run):
    steps = {
        name: {"formula": f, "why": "Work."} for name, f in (("y", "k * pi"), ("z", "k / 7.3e3"))
    }
    asked = [{"step": "y", "prompt": "To two decimals?"}, {"step": "z", "prompt": "What?"}]
    parts = exported_parts(run, problem_file("digits", steps=steps, ask=asked), "moodle")
    shown = f"{parts[0]['answer']:.2f}".rstrip("0"), f"{parts[1]['answer']:.4g}"
    for part, key, (_, entries) in zip(parts, shown, moodle_gaps(), strict=True):
        assert entries == [f"%100%{key}:0", f"%100%{part['answer']}:{part['tolerance']}"]
    text = ET.parse("out/moodle.xml").findtext(".//questiontext/text")
    assert text.count("no commas") == text.count("at least 4 significant figures") == 1


@given(answers, shares)
def test_the_figures_that_are_asked_for_are_enough(answer, share):
    part = NumberPart(prompt=(), answer=answer, tolerance=abs(answer) * share)
    assert abs(round_figures(answer, figures_to_type(part)) - answer) <= part.tolerance / 2 * 1.001


@given(answers, shares, st.sampled_from([-1, -0.3, 0, 0.8, 1]))
def test_canvas_takes_every_right_reply_and_little_else(answer, share, side):
    scale = scale_for(NumberPart(prompt=(), answer=answer, tolerance=abs(answer) * share))
    answer, tolerance = answer * scale, abs(answer) * share * scale
    key, margin = key_and_margin(answer, tolerance)
    typed = answer + side * tolerance
    for reply in (typed, round_places(typed, 4)):
        assert abs(Decimal(reply) - Decimal(key)) <= margin * (1 + 1e-7)
    assert margin <= 1.04 * tolerance + 6e-5 and count_figures(margin) <= 3
    assert share < 0.005 or abs(key) > 1e5 or count_figures(key) <= 5
