"""The bank goes out in each format, and is read back and compared with key.json."""

import html
import json
import re
import tempfile
import xml.etree.ElementTree as ET
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from msgspec.structs import replace

from srmkit.bank.set_file import Entry, ProblemSet
from srmkit.export.driver import Export
from srmkit.export.roster import numbered
from srmkit.notation.digits import agrees_to_digits
from tests.export.files import key

NUMBER = re.compile(r"-?\d[\d,]*\.?\d*")


@pytest.fixture
def exported(swept):
    def problems_in(form, headers=None):
        chosen = ProblemSet(tuple(map(Entry, headers or swept)), title="A/B <set>")
        notes = Export(chosen, numbered(1), 7).write([form], Path("out"), force=True)
        assert not [note for note in notes if "left out" in note]
        problems = key("out")["versions"][0]["problems"]
        if form in ("moodle", "canvas"):  # There alone, a formula or a matching becomes a choice.
            choices = Export(replace(chosen, answers="multiple-choice"), numbered(1), 7)
            recast = "expression", "matching"
            choices.write(["json"], Path("choices"), force=True)
            for own, other in zip(problems, key("choices")["versions"][0]["problems"], strict=True):
                pairs = zip(own["parts"], other["parts"], strict=True)
                own["parts"] = [choice if p["kind"] in recast else p for p, choice in pairs]
        return problems

    return problems_in


def numbered_letters(part):
    return [f"{n}{letter}" for n, letter in enumerate(part["answer"], 1)]


def assert_answers_appear(problems, answer_texts):
    assert len(answer_texts) == len(problems)
    for problem, text in zip(problems, answer_texts, strict=True):
        text = html.unescape(text).replace("−", "-")
        printed = [found.replace(",", "") for found in NUMBER.findall(text)]
        for part in problem["parts"]:
            if part["kind"] == "number" and abs(part["answer"]) > 1e-6:
                close = (n for n in printed if abs(float(n) - part["answer"]) <= part["tolerance"])
                assert any(agrees_to_digits(part["answer"], n) for n in close), problem["id"]
            elif part["kind"] == "matching":
                assert " ".join(numbered_letters(part)) in text, problem["id"]
            elif part["kind"] in ("choice", "select-all"):
                # Short choices are printed with their words, as "(A) age; (B) mileage".
                with_words = ".*".join(rf"\({letter}\) " for letter in part["answer"])
                assert ", ".join(part["answer"]) in text or re.search(with_words, text), problem[
                    "id"
                ]


def after_answers(text):
    return [
        re.sub("<[^>]*>", "", piece)
        for piece in re.findall(r"Answers?</h3>(.*?)(?:<h2>|$)", text, re.S)
    ]


def test_html(exported):
    problems = exported("html")
    page = Path("out/solutions/1.html").read_text(encoding="utf-8")
    assert_answers_appear(problems, after_answers(page))
    assert not re.search(r"<script|(src|href)=\"(?!data:)", page)
    for maths in re.findall("<math.*?</math>", page):
        ET.fromstring(maths)


def test_markdown(exported):
    problems = exported("markdown")
    page = Path("out/solutions/1.md").read_text(encoding="utf-8")
    assert_answers_appear(
        problems, re.findall(r"### Answers?\n(.*?)(?:\n## |$)", page.replace("\\", ""), re.S)
    )
    assert all(
        Path("out/solutions", link).exists() for link in re.findall(r"\]\((figures/.*?)\)", page)
    )


def test_json(exported):
    problems = exported("json")
    sheet = json.loads(Path("out/sheets/1.json").read_bytes())["problems"]
    texts = ([re.sub(r"\S+\.csv", "", p["text"]) for p in each] for each in (sheet, problems))
    assert next(texts) == next(texts)


def test_pdf(exported):
    problems = exported("pdf")
    with pypdfium2.PdfDocument("out/keys.pdf") as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    text = " ".join(re.sub(r"^Version 1 · code [A-Z-]{7}", "", page) for page in pages)
    labelled = [
        (f"{number}{letter * (len(problem['parts']) > 1)}", part)
        for number, problem in enumerate(problems, 1)
        for letter, part in zip("abcdefghij", problem["parts"], strict=False)
    ]
    # Line breaks do not survive extraction, so each entry runs up to the next label.
    words = text.replace(",", "").replace("−", "-").split()
    end = words.index(labelled[0][0])
    for (label, part), (following, _) in pairwise([*labelled, ("end", None)]):
        start, end = end + 1, [*words, "end"].index(following, end + 2)
        if part["kind"] == "number" and abs(part["answer"]) > 1e-3:
            answer, *margin = map(float, NUMBER.findall(" ".join(words[start:end])))
            assert abs(answer - part["answer"]) <= part["tolerance"], label
            assert sum(margin) == pytest.approx(part["tolerance"], rel=0.06), label
        elif part["kind"] in ("choice", "select-all"):
            assert words[start:end] == list(part["answer"]), label
        elif part["kind"] == "matching":
            assert words[start:end] == numbered_letters(part), label


def moodle_parts(question):
    """For each part: (key, tolerance) or the right letters."""
    if question.get("type") == "essay":
        return ["written"]
    if question.get("type") == "numerical":
        *_, answer = question.findall("answer[@fraction='100']")
        return [(float(answer.findtext("text")), float(answer.findtext("tolerance")))]
    if question.get("type") == "multichoice":
        shares = [float(answer.get("fraction")) for answer in question.iter("answer")]
        return [[chr(65 + n) for n, share in enumerate(shares) if share > 0]]
    gaps = re.findall(r"\{1:(\w+):(.*?)(?<!\\)\}", question.findtext("questiontext/text"))
    return [
        tuple(map(float, re.findall(r"%100%([^:]+):([^~#]+)", body)[-1]))
        if kind == "NUMERICAL"
        else re.search(r"(?:^|~)=\(?([A-Z](?:, [A-Z])*)", body)[1].split(", ")
        for kind, body in gaps
    ]


def expected(part):
    if part["kind"] == "written":
        return "written"
    return (part["answer"], part["tolerance"]) if part["kind"] == "number" else list(part["answer"])


def test_moodle(exported):
    problems, found = exported("moodle"), defaultdict(list)
    entries = list(ET.parse("out/moodle.xml").getroot())
    for category, question in zip(entries[::2], entries[1::2], strict=True):
        name = category.findtext("category/text").removeprefix("$course$/top/A//B <set>/")
        found[name.split()[0]] += moodle_parts(question)
        for field in (question.find("questiontext"), question.find("generalfeedback")):
            linked = set(re.findall(r"@@PLUGINFILE@@/([\w.-]+)", field.findtext("text")))
            assert linked == {file.get("name") for file in field.iter("file")}
    assert list(found.items()) == [(p["id"], list(map(expected, p["parts"]))) for p in problems]


def test_canvas(exported):
    parts = [part for problem in exported("canvas") for part in problem["parts"]]
    with ZipFile("out/canvas.zip") as package:
        manifest = ET.fromstring(package.read("imsmanifest.xml"))
        files = [file.get("href") for file in manifest.findall(".//{*}file")]
        assert set(files) == set(package.namelist()) - {"imsmanifest.xml"}
        quiz, _ = (ET.fromstring(package.read(name)) for name in files[:2])
    for part, group in zip(parts, quiz.findall(".//{*}section/{*}section"), strict=True):
        right = group.find(".//{*}respcondition[@continue='No']/{*}conditionvar")
        if part["kind"] == "written":
            assert right is None and "Model answer" in group.findtext(
                ".//{*}itemfeedback//{*}mattext"
            )
            continue
        if part["kind"] == "number":
            times = re.search(r"your answer times ([\d,]+)", group.findtext(".//{*}mattext"))
            scale = float(times[1].replace(",", "")) if times else 1
            key, low, high = (
                float(right.findtext(f".//{{*}}var{tag}")) for tag in ("equal", "gte", "lte")
            )
            answer, margin = (value * scale for value in expected(part))
            assert key == pytest.approx((low + high) / 2, rel=1e-11, abs=1e-12)
            for gap in (answer - low, high - answer):
                assert margin - 1e-9 * abs(answer) <= gap <= 1.06 * margin + 6e-5
            assert low <= round(key, 4) <= high
        else:
            (pick,) = right.findall("{*}varequal")
            entry = group.findtext(f".//{{*}}response_label[@ident='{pick.text}']//{{*}}mattext")
            assert re.match(r"\(?([A-Z](?:, [A-Z])*)", entry)[1].split(", ") == expected(part)
        feedback = group.findtext(".//{*}itemfeedback//{*}mattext")
        assert len(feedback) <= 5120 and "Answer: " in feedback


@pytest.mark.parametrize("interrupted", [False, True])
def test_an_anki_export_leaves_no_database_behind(run, tmp_path, monkeypatch, interrupted):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    if interrupted:
        monkeypatch.setattr(ZipFile, "write", interrupt)
    run("export", "residual-plot", "--format", "anki", "--out", "out", fails=interrupted)
    assert not [*Path("temp").iterdir(), *Path().rglob("*.anki2*")]
    assert Path("out/deck.apkg").exists() != interrupted


def test_anki_imports_the_deck_and_a_second_import_adds_nothing(exported, swept, tmp_path):
    without_files = [h for h in swept if "coursework/data-files" not in h.skills]
    collection = Collection(str(tmp_path / "collection.anki2"))
    for _ in range(2):
        problems = exported("anki", without_files)
        collection.import_anki_package(
            ImportAnkiPackageRequest(package_path=str(tmp_path / "out/deck.apkg"))
        )
    notes = [collection.get_note(id_) for id_ in collection.find_notes("")]
    backs = [next(n["Solution"] for n in notes if problem["id"] in n.tags) for problem in problems]
    assert len(notes) == len(problems) and not collection.media.check().missing
    collection.close()
    assert_answers_appear(problems, [after_answers(back)[0] for back in backs])
