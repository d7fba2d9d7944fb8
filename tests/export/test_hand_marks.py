"""Written answers and data files on paper, from the export to the totals."""

import csv
import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from openpyxl import Workbook

from tests.coursework import survey_file
from tests.export.files import contents, key, rows, save
from tests.export.test_amendments import Exam, feedback

SHEET = Path("graded/hand-marks.csv")
ESSAY = '=The mean rises,\n\n"roughly" by 2; très bien.'


@pytest.fixture
def exam(run):
    """Parts 1a and 1c are worth a point each, and the essay 1b is worth 2.5."""
    exam = Exam(run, survey_file())
    for replies, essay in zip(exam.replies, [ESSAY, "", "I don't know", "2"], strict=True):
        replies["1b"] = essay
    exam.grade()
    return exam


def fill_in(path=SHEET, **by_id):
    """Each is a mark, or a mark and a comment, under `s` and the student's id."""
    lines = rows(SHEET)
    for line in lines:
        given = by_id.get(f"s{line['id']}", (line["mark"], line["comment"]))
        line["mark"], line["comment"] = given if isinstance(given, tuple) else (given, "")
    save(path, lines[0], (line.values() for line in lines))


def test_a_total_waits_for_its_mark_even_if_the_answer_is_only_on_paper(exam):
    assert exam.marks(None, "score") == ["", "", "2", ""]
    assert "To mark by hand: 3 written answers" in exam.said and not rows("graded/review.csv")
    first, *_ = lines = rows(SHEET)
    assert (first["reply"], first["out_of"], first["mark"]) == ("'" + ESSAY, "2.5", "")
    assert [line["model_answer"] for line in lines] == [
        exam.part(n, "1b")["answer"] for n in range(4)
    ]
    assert "Speaks of the mean. (1 point)" in first["rubric"] and "rises by" not in feedback("007")


def test_marks_are_read_from_the_sheet_which_is_left_as_it_was(exam):
    fill_in(s007=("1,5", "Say whose mean."), s008="2.5", s010="0")
    mine = SHEET.read_bytes()
    for _ in range(2):
        assert exam.marks(None, "score") == ["3.5", "4.5", "2", "2"]
    assert SHEET.read_bytes() == mine and not list(Path("graded").glob("hand-marks-*"))
    assert "1.5 of 2.5. Say whose mean." in feedback("007") and "Model answer" in feedback("007")
    assert rows("graded/items.csv")[1]["share_correct"] == "0.4" and "by hand" not in exam.said


def test_amendments_scale_a_hand_mark_or_replace_it(exam):
    fill_in(s007=("1.5", "Good."), s008="2.5")
    amendments = "questions: {1b: {points: 5}}\nstudents: {008: {1b: 1}, 010: {1b: {mark: 4}}}"
    assert exam.marks(amendments, "1b") == ["3", "1", "0", "4"] and "Good." in feedback("007")
    assert exam.marks("questions: {1b: drop}", "score") == ["2"] * 4
    assert [line["mark"] for line in rows(SHEET)] == ["1.5", "2.5", "", ""]
    exam.grade("questions: {1b: {accept: 2}}", fails=True)
    assert "marked by hand" in exam.said


def test_a_mark_outlasts_its_row_and_a_changed_reply(exam):
    fill_in(s007="1", s010=("2", "Late."))
    last = exam.replies.pop()
    exam.replies[0]["1b"] = "Other words."
    assert exam.marks(None, "1b")[0] == "1"
    assert "Li Wen, 1b: your mark is kept" in exam.said and "reply has changed" in exam.said
    assert rows("graded/hand-marks-replaced-1.csv")[0]["reply"] == "'" + ESSAY
    exam.replies.append(last)
    assert exam.marks(None, "1b") == ["1", "", "0", "2"] and "Late." in feedback("010")


def test_a_sheet_is_read_as_a_spreadsheet_saves_it(exam):
    fill_in(s007="1.5", s008="2")
    header, *body = csv.reader(SHEET.open(encoding="utf-8-sig", newline=""))
    for row in body:
        row[2], row[6], row[7] = row[2].lstrip("0"), row[6].replace(".", ","), "2,50"
    with SHEET.open("w", encoding="cp1252", errors="replace", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *reversed(body)])
    assert exam.marks(None, "1b") == ["1.5", "2", "0", ""] and "changed" not in exam.said


def test_graders_hand_in_their_own_copies(exam):
    fill_in(s007="1")
    fill_in("a.csv", s007="2", s008="0.5")
    book, lines = Workbook(), rows(SHEET)
    lines[0]["mark"], lines[3]["mark"] = "", 2.5
    for row in (lines[0], *(line.values() for line in lines)):
        book.active.append(list(row))
    book.save("b.xlsx")
    exam.grade(None, "--marks", "a.csv", "--marks", "b.xlsx", fails=True)
    assert "a.csv has 2, but" in exam.said
    fill_in(s007="")
    exam.grade(None, "--marks", "a.csv", "--marks", "b.xlsx")
    assert exam.marks(None, "1b") == ["2", "0.5", "0", "2.5"]
    fill_in("a.csv", s008="1"), fill_in("c.csv", s008="2")
    exam.grade(None, "--marks", "a.csv", "--marks", "c.csv", fails=True)
    assert "a.csv and c.csv differ on Bo Chen, 1b" in exam.said


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (",1.25,2.5,", ",3,2.5,", "row 3: Bo Chen, 1b: the points here run from 0 to 2.5"),
        (",1.25,2.5,", ",-1,2.5,", "run from 0 to 2.5"),
        (",1.25,2.5,", ",good,2.5,", "expected a number of points"),
        (",1.25,2.5,", ",1.25,10,", "its rubric is out of 2.5"),
        (",1.25,2.5,", ",1.25,,", "out_of has been lost"),
        (",[A-Z]{3}-[A-Z]{3}/", ",BBB-BBB/", "another export's paper"),
        (r",[A-Z]{3}-[A-Z]{3}/\w+", ",", "lost its ref"),
        (",mark,", ",score,", "one column headed 'mark'"),
    ],
)
def test_a_faulty_sheet_is_refused_and_nothing_changes(exam, old, new, fault):
    fill_in(s008="1.25")
    SHEET.write_bytes(re.sub(old, new, SHEET.read_bytes().decode()).encode())
    before = contents("graded")
    exam.grade(fails=True)
    assert fault in exam.said and contents("graded") == before


def test_a_paper_of_essays_needs_no_typing(run):
    Exam(run, "explain-two-intervals")
    run("grade", "out/key.json", "out/responses-blank.csv", "--out", "graded")
    assert [line["part"] for line in rows(SHEET)] == ["1a"] * 4 + ["1b"] * 4
    fill_in(s007="2")
    run("grade", "out/key.json", "out/responses-blank.csv", "--out", "graded", "--force")
    assert [(r["score"], r["out_of"]) for r in rows("graded/gradebook.csv")[:2]] == [
        ("4", "5"),
        ("", "5"),
    ]


def test_follow_through_needs_no_fitted_model(run):
    steps = """  b: {formula: 'field(fit, "coef")', why: Fit., tell: Done.}
  rise: {formula: "b[1] + 10 * slope","""
    exam = Exam(run, survey_file(("  rise: {formula: 10 * slope,", steps)))
    exam.replies[0] |= {"1a": "7.7", "1c": str(exam.values(0)["b"][0] + 77)}
    assert [exam.grade()[0][part] for part in ("1a", "1c")] == ["0", "1"]


def test_each_sheet_cites_its_own_file_and_the_key_gives_the_same_again(run):
    save("class.csv", ["id", "name"], [("007", "Zoë O'Neil"), ("008", "Bo")])
    run("export", "lm-summary", survey_file(), "--roster", "class.csv", "--out", "out")
    Path("mine/survey.yaml").unlink()
    run("export", "--key", "out/key.json", "--format", "markdown", "--out", "again")
    for version, stem in zip(key()["versions"], ("007-Zoë-O-Neil", "008-Bo"), strict=True):
        file = Path(f"out/sheets/{stem}-q2-survey.csv")
        with pypdfium2.PdfDocument(f"out/sheets/{stem}.pdf") as sheet:
            text = "".join(page.get_textpage().get_text_range() for page in sheet)
        assert file.name in re.sub(r"[\s\u200b]", "", text) and "rises by" not in text
        x, y = (np.array([row[name] for row in rows(file)], float) for name in "xy")
        assert np.polyfit(x, y, 1)[0] == pytest.approx(version["problems"][1]["parts"][0]["answer"])
        assert Path("again/sheets", file.name).read_bytes() == file.read_bytes()


def test_a_topic_sets_no_coursework(run):
    Path("set.yaml").write_text("problems: [{from: pca.interpret}, explain-a-slope]")
    for selection, expected in (("pca.interpret", []), ("set.yaml", ["explain-a-slope"])):
        run("export", selection, "--format", "json", "--out", "out", "--force")
        assert [id_ for id_ in key()["methods"] if id_.startswith("explain")] == expected


def test_one_of_several_essays_is_worth_the_longest_rubric(run):
    Path("set.yaml").write_text("problems: [{one_of: [explain-a-slope, explain-a-component]}]")
    run("export", "set.yaml", "--format", "json", "--out", "out")
    assert ([planned["points"] for planned in key()["plan"]], key()["format"]) == ([5, 5], 2)
