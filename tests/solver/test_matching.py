"""Matching parts, from a file to a mark and to a gradebook."""

import re
import xml.etree.ElementTree as ET
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from srmkit.bank.catalogue import load
from srmkit.bank.set_file import Entry
from srmkit.bank.syllabus import EXAMS
from srmkit.document import plain
from srmkit.errors import SrmkitError
from srmkit.export.reissue import reissued
from srmkit.export.set_problem import SetProblem
from srmkit.marking.marker import Marker
from srmkit.render.json import variant_data
from srmkit.solver.draw import draw
from srmkit.solver.exam_question import exam_question
from srmkit.solver.hints import Hinter
from srmkit.solver.variant import MatchingPart
from srmkit.verify.problem import verify_file
from tests.export.files import key, percents, save
from tests.export.test_lms import canvas_items

FILE = """
format: 2
id: signs
title: Signs
skills: [glm.predict]
given:
  x: {from: 1, to: 99}
text: Let $x = {x}$.
steps:
  kinds:
    why: Compare each with nothing.
    match:
      labels: {up: Positive, down: Negative, flat: Zero, odd: Undefined}
      items:
        - {text: Its opposite, label: down, why: The sign turns.}
        - {text: Its excess over 50.5, formula: 'if(x > 50.5, "up", "down")', why: Subtract.}
        - {text: Its excess over itself, label: flat, why: Nothing is left.}
ask:
  - {step: kinds, prompt: Match each to its sign.}
"""
IN_ORDER = ("its sign.}", "its sign., ordered: true}"), ("from: 1", "from: 60")


def written(*changes):
    text = FILE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("signs.yaml").write_text(text)
    return Path("signs.yaml").resolve()


def signs(x):
    excess = "Positive" if x > 50.5 else "Negative"
    return {
        "Its opposite": "Negative",
        "Its excess over 50.5": excess,
        "Its excess over itself": "Zero",
    }


def labels_wanted(issued):
    """From the words of an exported question."""
    items = re.findall(r"\d\. (.+)", issued["parts"][0]["prompt"])
    return [signs(issued["given"]["x"])[item] for item in items]


def pairing(labels):
    return "; ".join(f"{n}: {label}" for n, label in enumerate(labels, 1))


def test_only_the_right_labels_are_right_however_they_are_shuffled():
    problem, keys = load(written()), set()
    for seed in range(20):
        variant = draw(problem, seed)
        (part,), marker = variant.parts, Marker(variant.parts)
        wanted = [signs(variant.values["x"])[plain(text)] for _, text in part.prompt[-1].items]
        labels = dict(zip("ABCD", (plain(choice.text) for choice in part.choices), strict=True))
        for reply in product("ABCD", repeat=3):
            is_right = [labels[letter] for letter in reply] == wanted
            assert marker.mark(0, " ".join(reply)).is_correct == is_right
        for (_, reason), label in zip(part.reasons[0].items, wanted, strict=True):
            assert f": {label}. " in plain(reason)
        keys.add(part.answer)
    assert len(keys) > 10


@pytest.fixture
def marker():
    """Its key is 1B 2A 3C."""
    return Marker(draw(load(written(*IN_ORDER)), 1).parts)


@pytest.mark.parametrize(
    "reply",
    [
        *("B A C", "bac", "b, a and c.", "(B) (A) (C)", "B-A-C", "Ｂ Ａ Ｃ", "B\nA\nC"),
        *("1B 2A 3C", "1-b, 2-a, 3-c", "3c 1b 2a", "1. B; 2. A; 3. C", "1→B 2→A 3→C", "A2 B1 C3"),
        *("1=(b) 2=(a) 3=(c)", "1 is B, 2 is A and 3 is C"),
    ],
)
def test_a_right_reply_is_right_however_it_is_typed(marker, reply):
    mark = marker.mark(0, reply)
    assert mark.is_correct and marker.read(0, reply).read_as == "1B 2A 3C"


@pytest.mark.parametrize(
    "reply",
    ["", "?", "???", "B A", "B A C D", "B A E", "1B 1A 3C", "1B 2A 4C", "1B A 3C", "2 1 3", "Zero"],
)
def test_a_reply_that_cannot_be_read_one_way_costs_nothing(marker, reply):
    mark = marker.mark(0, reply)
    assert not mark.costs_attempt and "each of the 3 items" in mark.message


def test_feedback_names_the_wrong_items(marker):
    assert marker.mark(0, "A B C").message == "Items 1 and 2 are not matched correctly."
    assert marker.mark(0, "1B 2A 3?").message == "Item 3 is not matched correctly."


def test_the_last_hint_settles_one_item():
    variant = draw(load(written()), 1)
    (listing,) = Hinter(variant).ladder(0)[-1]
    assert listing.items == variant.parts[0].reasons[0].items[:1]


def test_only_mas_i_mocks_ask_it_as_a_matching():
    problem = load(written())
    assert isinstance(exam_question(problem, EXAMS["mas-i"], 1).parts[0], MatchingPart)
    (part,) = exam_question(problem, EXAMS["srm"], 1).parts
    assert not isinstance(part, MatchingPart) and len(set(part.choices)) == 5


def test_a_vote_among_the_five_pairings_does_not_find_the_key():
    problem, found = load(written()), 0
    for seed in range(400):
        (part,) = draw(problem, seed).parts
        votes = Counter(pair for each in part.pairings for pair in enumerate(each))
        best = max(part.pairings, key=lambda each: sum(votes[pair] for pair in enumerate(each)))
        found += best == part.answer
    assert found / 400 < 0.28


def test_pairings_keep_the_rule_that_no_label_is_used_twice(bank):
    for seed in range(20):
        (part,) = draw(bank.problem("match-links-to-means"), seed).parts
        assert len(set(part.pairings)) == 5 and {len(set(each)) for each in part.pairings} == {3}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("label: flat", "label: level", "unknown value 'level'"),
        ('"up"', '"over"', "'over' is not one of the labels"),
        ("      items:", "      once: true\n      items:", "two items have the same label"),
        ("odd: Undefined", "odd: Zero", "two labels read the same"),
        ("odd: Undefined", "odd: B", "taken for an option's letter"),
        ("text: Its opposite", "text: Its excess over itself", "two items read the same"),
        ("        - {text: Its opp", "#", "expected 3 to 5 items"),
        ("    match:", "    tell: So.\n    match:", "a matching has no 'tell'"),
        ("its sign.}", "its sign., among: x}", "a matching has no 'among'"),
    ],
)
def test_verify_names_an_authors_slip(old, new, message):
    assert message in " ".join(verify_file(written((old, new)), 10).faults)


def test_papers_are_graded_from_the_key(run):
    formats = [word for form in ("pdf", "html", "anki") for word in ("--format", form)]
    run("export", written(), "--versions", 4, "--seed", 1, *formats, "--out", "out")
    replies, styles = [], ["{}{}{}", "3{2} 1{0} 2{1}", "D D D", "{} {} {}"]
    for version, typed in zip(key()["versions"], styles, strict=True):
        (issued,) = version["problems"]
        letters = ["ABCD"[issued["parts"][0]["choices"].index(x)] for x in labels_wanted(issued)]
        replies.append([version["version"], typed.format(*letters)])
    save("replies.csv", ["version", "1"], replies)
    assert percents(run, "out/key.json", "replies.csv") == ["100", "100", "0", "100"]


@pytest.mark.parametrize("seed", range(4))
def test_moodle_and_canvas_credit_only_the_right_pairing(run, seed):
    formats = "--format", "moodle", "--format", "canvas"
    said = run("export", written(), "--seed", seed, *formats, "--out", "out")
    wanted = pairing(labels_wanted(key()["versions"][0]["problems"][0]))
    answers = ET.parse("out/moodle.xml").findall(".//answer")
    assert [a.findtext("text") for a in answers if a.get("fraction") != "0"] == [wanted]
    (item,) = canvas_items()
    right = item.find(f".//{{*}}response_label[@ident='{item.findtext('.//{*}varequal')}']")
    assert right.findtext(".//{*}mattext")[4:] == wanted
    assert len(answers) == 5 and "pairings" in said


def test_a_corrected_matching_is_reissued_only_with_the_items_that_were_seen():
    issued = variant_data(draw(load(written()), 1))

    def corrected(change):
        return reissued(SetProblem(Entry(load(written(change)).header)), issued)

    (part,) = corrected(("label: flat", "label: odd")).parts
    assert part.labels_by_file[2] == "odd"
    for change in (("Its opposite", "Its square"), ("Undefined", "Unknown")):
        with pytest.raises(SrmkitError, match="other items to match"):
            corrected(change)


def test_it_is_answered_at_a_terminal(run):
    said = run("quiz", written(*IN_ORDER), "-n", 1, typed="B A\nb a c\n")
    assert "1. Its opposite" in said and "each of the 3 items" in said and "Correct." in said
