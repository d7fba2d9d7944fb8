"""A set file's points, parts, sections and `one_of`, as Moodle and Canvas get them."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path
from zipfile import ZipFile

import pytest

SET = """
title: Midterm
sections:
  - title: A/B
    instructions: No notes.
    problems:
      - {id: lm-summary, parts: [a, b, c], points: [1, 0.5, 2]}
      - {id: explain-a-slope, points: [2, 6]}
  - title: Last
    problems:
      - {one_of: [data-policy-lapses, data-territory-components, data-claim-counts], points: 6}
"""


@pytest.fixture
def said(run):
    Path("set.yaml").write_text(SET)
    formats = "--format", "moodle", "--format", "canvas"
    return " ".join(run("export", "set.yaml", "--versions", 2, *formats, "--out", "out").split())


def test_moodle(said):
    pools = {}
    for entry in ET.parse("out/moodle.xml").getroot():
        if entry.get("type") == "category":
            name = entry.findtext("category/text").removeprefix("$course$/top/Midterm/")
            questions = pools[
                name, re.search(r"mark of (.*)\.", entry.findtext("info/text"))[1]
            ] = []
        else:
            questions.append(re.findall(r"\{(\d+):NUM", entry.findtext("questiontext/text")))
    either = "Last/data-policy-lapses or data-territory-components or data-claim-counts"
    assert pools == {
        ("A//B/lm-summary", "3.5"): [["2", "1", "4"]] * 2,
        ("A//B/explain-a-slope", "2"): [[], []],
        ("A//B/explain-a-slope (b)", "6"): [[], []],
        (either, "6"): [["2"] * 3] * 2 + [["3"] * 2] * 2 + [["2"] * 3] * 2,
    }
    assert "Set 3.5 as the question's mark" in said and "paste your instructions" in said


def test_canvas(said):
    with ZipFile("out/canvas.zip") as package:
        quiz, meta = (ET.fromstring(package.read(name)) for name in package.namelist()[1:3])
        assert not [name for name in package.namelist() if "territories" in name]
    groups = [
        (group.get("title"), group.findtext(".//{*}points_per_item"), len(group.findall("{*}item")))
        for group in quiz.findall(".//{*}section/{*}section")
    ]
    assert [group[1:] for group in groups] == [
        *((points, 2) for points in ("1", "0.5", "2", "2", "6")),
        *[("2", 4)] * 3,
    ]
    assert groups[-1][0] == "Last: data-policy-lapses part 3 or data-claim-counts part 3"
    assert meta.findtext("{*}points_possible") == "17.5"
    assert "No notes." in meta.findtext("{*}description")
    assert "data-territory-components: left out of Canvas" in said
