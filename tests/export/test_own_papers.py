"""Papers that differ by student: what each is dealt, and how it is graded and amended."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.export.files import key, percents, rows, save
from tests.export.papers import answers, ids, roster, save_rows, set_file, sit

PROBLEMS = (
    {"id": "lm-summary", "parts": ["a", "c", "f"], "points": [1, 2, 4]},
    "slope-test-output",
    {"one_of": ["hat-matrix", "leverage-plot"], "points": 6},
)


def export(run, *words, out="out", **options):
    return run("export", *words, "--seed", 1, "--format", "json", "--out", out, **options)


@pytest.fixture
def versions(run):
    export(run, set_file(*PROBLEMS, shuffle=True), "--roster", roster(8))
    return key()["versions"]


def graded(run, amendments=None, fails=False):
    Path("amend.yaml").write_text(json.dumps(amendments or {}))
    words = ["--amend", "amend.yaml"] * bool(amendments)
    said = run("grade", "out/key.json", "replies.csv", "--force", *words, fails=fails)
    return " ".join(said.split()) if fails else rows("graded/gradebook.csv")


def test_each_student_has_their_own_order_and_the_same_total(versions):
    assert len({tuple(ids(version)) for version in versions}) > 3 and key()["format"] == 2
    for version in versions:
        assert len({"hat-matrix", "leverage-plot"} & set(ids(version))) == 1
        sheet = next(Path("out/sheets").glob(f"{version['version']}*"))
        printed = json.loads(sheet.read_text(encoding="utf-8"))["problems"]
        assert [p["text"] for p in printed] == [p["text"] for p in version["problems"]]
        assert sum(p["points"] for p in printed) == 15


def test_a_paper_does_not_depend_on_the_rest_of_the_class(run, versions):
    export(run, "set.yaml", "--roster", roster(1, first=5), out="alone")
    assert key("alone")["versions"] == versions[4:5]


@pytest.mark.parametrize("again", [["--key", "out/key.json"], ["set.yaml"]])
def test_latecomers_get_what_they_would_have_had(run, again):
    chosen = set_file(*PROBLEMS, shuffle=True, answers="multiple-choice", cover=True)
    export(run, chosen, "--roster", roster(6), out="whole")
    export(run, chosen, "--roster", roster(1))
    export(run, *again, "--roster", roster(5, first=2))
    assert key() == key("whole")


@pytest.mark.parametrize(
    "change", [{"shuffle": False}, {"shuffle": True, "problems": PROBLEMS[:2]}]
)
def test_another_numbering_is_other_papers(run, versions, change):
    code = key()["code"]
    again = set_file(*PROBLEMS, **change), "--roster", "class.csv"
    assert "--force" in export(run, *again, fails=True)
    assert "with --key" in export(run, *again, "--key", "out/key.json", fails=True)
    export(run, *again, "--force")
    assert key()["code"] != code


def test_a_correction_reaches_the_chosen_part_wherever_it_stands(run, sample_file):
    sample_file()
    chosen = set_file({"id": "sample.yaml", "parts": "b"}, "hat-matrix", shuffle=True)
    export(run, chosen, "--versions", 4)
    before = key()["versions"]
    asks = "  - {step: eta, prompt: Find eta.}\n"
    corrected = sample_file(("exp(eta)", "2 * exp(eta)"), (asks, ""), more=asks)
    export(run, "--key", "out/key.json", corrected, "--force")
    for old, new in zip(before, key()["versions"], strict=True):
        place = ids(old).index("sample")
        ((was,), (now,)) = (version["problems"][place]["parts"] for version in (old, new))
        assert now["step"] == "mu" and now["answer"] == pytest.approx(2 * was["answer"])


def test_marks_go_by_problem_and_feedback_by_the_sheet(run, versions):
    sit(wrong=[("lm-summary", "c")])
    for row, version in zip(graded(run), versions, strict=True):
        assert (row["score"], row["out_of"]) == ("11", "15")
        assert [row[f"lm-summary ({letter})"] for letter in "abc"] == ["1", "2", "0"]
        assert row["leverage-plot"] == "6" * ("leverage-plot" in ids(version))
        note = next(Path("graded/feedback").glob(f"{version['version']}*")).read_text("utf-8")
        assert f"{ids(version).index('lm-summary') + 1}c. You wrote: -" in note
    items = {row["part"]: row for row in rows("graded/items.csv")}
    assert [items[f"lm-summary ({x})"]["share_correct"] for x in "bc"] == ["1", "0"]
    assert int(items["leverage-plot"]["marked"]) + int(items["hat-matrix (a)"]["marked"]) == 8


def test_a_form_needs_only_lettered_boxes(run, versions):
    boxes = [f"{number}{letter}" for number in "123" for letter in "abc"]
    body = []
    for version in versions:
        own = {name.ljust(2, "a"): typed for name, typed in answers(version).items()}
        body.append([version["version"], *(own.get(box, "n/a") for box in boxes)])
    save("form.csv", ["Your version", *(f"{box}. Your answer" for box in boxes)], body)
    assert percents(run, "out/key.json", "form.csv") == ["100"] * 8


def test_a_row_in_another_sheets_numbering_is_not_marked(run, versions):
    filled = sit()
    other = next(v for v in versions if answers(v).keys() - answers(versions[0]).keys())
    save_rows([filled[0] | dict.fromkeys(answers(versions[0]), "") | answers(other), *filled[1:]])
    assert [row["status"] for row in graded(run)] == ["marked"] * 7 + ["not marked"]
    assert "sheet has no" in rows("graded/review.csv")[0]["why"]


def test_an_amendment_follows_its_problem(run, versions):
    sit(wrong=[("lm-summary", "c"), ("hat-matrix", "a")])
    changes = {"lm-summary (c)": "drop", "hat-matrix a": "full-marks"}
    assert {(r["score"], r["out_of"]) for r in graded(run, {"questions": changes})} == {
        ("11", "11")
    }
    row = graded(run, {"questions": {"lm-summary": {"points": 14}}})[0]
    assert [row[f"lm-summary ({letter})"] for letter in "abc"] == ["2", "4", "0"]


def test_a_part_that_changed_its_letter_is_pointed_out(run, versions):
    sit()
    Path("amend.yaml").write_text("questions: {lm-summary (c): drop}")
    said = run("grade", "out/key.json", "replies.csv", "--amend", "amend.yaml")
    assert "(c) as the sheets print it, which the set file calls f" in " ".join(said.split())


def test_a_second_answer_is_worked_for_those_who_have_the_problem(run, versions):
    filled = sit()
    for row, version in zip(filled, versions, strict=True):
        if "hat-matrix" in ids(version):
            box = f"{ids(version).index('hat-matrix') + 1}c"
            row[box] = 7 + float(row[box])
    save_rows(filled)
    assert {row["score"] for row in graded(run)} == {"13", "15"}
    changes = {"questions": {"hat-matrix (c)": {"accept": "7 + change"}}}
    assert {row["score"] for row in graded(run, changes)} == {"15"}


def test_a_hand_mark_goes_by_the_students_own_sheet(run, versions):
    sit()
    marks = {v["version"]: {f"{ids(v).index('lm-summary') + 1}c": 3.5} for v in versions}
    assert {row["lm-summary (c)"] for row in graded(run, {"students": marks})} == {"3.5"}


def test_an_amendment_that_could_hit_another_problem_is_refused(run, versions):
    sit()
    lacking = next(v["version"] for v in versions if "leverage-plot" not in ids(v))
    named = {"accept": {"version": lacking, "answer": "A"}}
    for amendments, refusal in (
        ({"questions": {"1": "drop"}}, "not the same question on every sheet"),
        ({"questions": {"2b": "drop"}}, "not the same question on every sheet"),
        ({"questions": {"lm-summary (f)": "drop"}}, "no such part"),
        ({"questions": {"leverage-plot": "drop"}}, "would now differ in points"),
        ({"questions": {"leverage-plot": named}}, "does not have leverage-plot"),
        ({"students": {lacking: {"leverage-plot": 1}}}, "sheet does not have that problem"),
    ):
        assert refusal in graded(run, amendments, fails=True)


def test_a_number_serves_where_it_is_the_same_for_all(run):
    export(run, set_file(*PROBLEMS), "--versions", 2)
    sit()
    assert {row["out_of"] for row in graded(run, {"questions": {"1c": "drop"}})} == {"11"}
    assert "every sheet" in graded(run, {"questions": {"3": "full-marks"}}, fails=True)


def test_a_key_with_a_problem_twice_on_one_sheet_is_damaged(run, versions):
    sit()
    damaged = key()
    damaged["versions"][0]["problems"][0] = versions[0]["problems"][1]
    Path("out/key.json").write_text(json.dumps(damaged))
    assert "damaged" in graded(run, fails=True)


def test_an_lms_gets_every_problem_under_its_own_name(run, versions):
    run("export", "--key", "out/key.json", "--format", "moodle")
    _, *categories = Path("out/moodle.xml").read_text("utf-8").split('<question type="category">')
    pools = [Counter(re.findall(r"<name><text>(\S+) ", category)) for category in categories]
    assert pools == [
        {"lm-summary": 8},
        {"slope-test-output": 8},
        {"hat-matrix": 8, "leverage-plot": 8},
    ]
