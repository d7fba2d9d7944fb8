"""Responses as forms, learning management systems and spreadsheets save them."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from srmkit.bank.catalogue import Bank
from tests.export.files import SAMPLES, key, part_names, percents, right_answers, rows, save

JSON = ("--format", "json", "--seed", 1, "--out", "out")
WHEN = "9/1/26 10:00"
NAMES = ["Ann Lee", "José Núñez", "Bo O'Neil", "Li Wen", "Li Wen", "Eli Jones"]


def microsoft_forms(students, questions):
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Total points"]
    header += [lead + q for q in questions for lead in ("", "Points - ", "Feedback - ")]
    return header, [
        [n, WHEN, WHEN, s["email"], s["name"], 0, *(c for a in s["answers"] for c in (a, 0, ""))]
        for n, s in enumerate(students, 1)
    ]


def google_forms(students, questions):
    header = ["Timestamp", "Username", "Total score"]
    header += [q + tail for q in questions for tail in ("", " [Score]", " [Feedback]")]
    return header, [
        [WHEN, s["email"], "0.00 / 0", *(c for a in s["answers"] for c in (a, "-- / 0", ""))]
        for s in students
    ]


def canvas(students, questions):
    header = ["name", "id", "sis_id", "section", "section_id", "submitted", "attempt"]
    header += [c for n, q in enumerate(questions, 1) for c in (f"{n}: {q}", "1.0")]
    return [*header, "n correct", "n incorrect", "score"], [
        [
            s["name"],
            f"90{s['id'] - 1}",
            s["id"],
            "A",
            1,
            WHEN,
            1,
            *(c for a in s["answers"] for c in (a, 0)),
            0,
            0,
            0,
        ]
        for s in students
    ]


def moodle(students, questions):
    header = ["Last name", "First name", "Email address", "State", "Grade/10.00"]
    header += [f"{c} {n}" for n in range(1, len(questions) + 1) for c in ("Question", "Response")]
    return header, [
        [*reversed(s["name"].split()), s["email"], "Finished", "-"]
        + [cell for pair in zip(questions, s["answers"], strict=True) for cell in pair]
        for s in students
    ]


def blackboard(students, questions):
    kinds = ("Question ID", "Question", "Answer", "Possible Points", "Auto Score", "Manual Score")
    header = ["Username", "Last Name", "First Name"]
    header += [f"{kind} {n}" for n in range(1, len(questions) + 1) for kind in kinds]
    body = []
    for n, s in enumerate(students):
        pairs = list(zip(questions, s["answers"], strict=True))
        own_order = pairs[n % len(pairs) :] + pairs[: n % len(pairs)]
        cells = (cell for q, a in own_order for cell in ("", f"<p>{q}</p>", a, 1, "", ""))
        body.append([s["email"].split("@")[0], *reversed(s["name"].split()), *cells])
    return header, body


def brightspace(students, questions):
    header = "Org Defined ID,Username,FirstName,LastName,Attempt #,Section #,Q #,Q Type,Q Title,"
    header += "Q Text,Bonus?,Difficulty,Answer,Answer Match,Score,Out Of"
    return header.split(","), [
        [
            s["id"],
            s["email"].split("@")[0],
            *s["name"].split(),
            1,
            "",
            n,
            "WR",
            "",
            q,
            0,
            1,
            a,
            "",
            0,
            1,
        ]
        for s in students
        for n, (q, a) in enumerate(zip(questions, s["answers"], strict=True), 1)
    ]


def blank_sheet(students, questions):
    header = ["name", "Student ID", *(question.split()[0] for question in questions)]
    return header, [[s["name"], s["id"], *s["answers"]] for s in students]


LAYOUTS = [microsoft_forms, google_forms, canvas, moodle, blackboard, brightspace, blank_sheet]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    problems=st.lists(st.sampled_from(list(Bank().headers)), min_size=1, max_size=3, unique=True),
    seed=st.integers(0, 2**128),
    order=st.permutations(range(len(NAMES))),
    listing=st.sampled_from(["ids", "names", "numbered"]),
    options=st.sampled_from([(), ("--multiple-choice",)]),
    asks_version=st.booleans(),
)
def test_a_keys_own_answers_earn_full_marks_under_the_right_ids(
    run, tmp_path, monkeypatch, layout, problems, seed, order, listing, options, asks_version
):
    monkeypatch.chdir(tempfile.mkdtemp(dir=tmp_path))
    # Ids from 1 up are what a form's own count of its responses could be taken for.
    people = [
        {"id": n, "name": name, "email": f"s{n}@example.edu"} for n, name in enumerate(NAMES, 1)
    ]
    id_heading = "Student ID" if listing == "ids" else "Seat"
    save("class.csv", [id_heading, "name", "email"], [person.values() for person in people])
    who = ("--versions", len(people)) if listing == "numbered" else ("--roster", "class.csv")
    if listing == "names":
        # With no id to go by, the email is only another name for a student.
        save("class.csv", ["id", "name", "email"], [["", p["name"], p["email"]] for p in people])
    run("export", *problems, *who, *options, "--format", "json", "--seed", seed, "--out", "out")
    asks_version = asks_version or listing != "ids"
    questions = ["Version number (top right)"] * asks_version
    questions += [f"{part}. A question, in 2 versions?" for part in part_names()]
    versions = key()["versions"]
    for person, version in zip(people, versions, strict=True):
        person["answers"] = [version["version"]] * asks_version + right_answers(version)
    save("replies.csv", *layout([people[n] for n in order], questions))

    scores = percents(run, "out/key.json", "replies.csv")
    if Path("graded/hand-marks.csv").exists():
        lines = [line | {"mark": line["out_of"]} for line in rows("graded/hand-marks.csv")]
        save("graded/hand-marks.csv", lines[0], (line.values() for line in lines))
        scores = percents(run, "out/key.json", "replies.csv")
    assert scores == ["100"] * len(people)
    assert not rows("graded/review.csv")
    for row, n in zip(rows("graded/gradebook.csv"), order, strict=True):
        person, version = people[n], str(versions[n]["version"])
        assert row["version"] == version
        if listing == "numbered":
            assert row["id"] in (str(person["id"]), person["email"], f"s{n + 1}", f"90{n}")
        else:
            assert (row["id"], row["name"]) == (version, person["name"])


def test_a_forms_counter_is_not_an_id(run):
    percents(run, SAMPLES / "seats-key.json", SAMPLES / "msforms-counter.csv")
    ids = [(row["name"], row["id"]) for row in rows("graded/gradebook.csv")]
    assert ids == [("Li Wen", "3"), ("Nia Okafor", "1"), ("Tomas Berg", "2")]


def test_a_namesake_who_gives_the_others_version_is_not_marked(run):
    save("class.csv", ["id", "name"], [[5101, "Ann Lee"], [5102, "Ann Lee"]])
    run("export", "line-from-sums", "--roster", "class.csv", "--format", "json", "--out", "out")
    save("replies.csv", ["id", "name", "version", "1a", "1b"], [[5101, "Ann Lee", 5102, 2.5, 12]])
    assert percents(run, "out/key.json", "replies.csv") == ["", ""]
    assert "another student's id" in rows("graded/review.csv")[0]["why"]


def test_a_row_with_one_students_version_and_anothers_id_is_not_marked(run):
    save(
        "replies.csv", ["student id", "version", *(f"1{p}" for p in "abcdef")], [[2, 1, *"123456"]]
    )
    assert percents(run, SAMPLES / "seats-key.json", "replies.csv") == ["", "", ""]
    assert "another student's id" in rows("graded/review.csv")[0]["why"]


def test_headings_that_are_numbers_are_not_taken_for_a_title(run):
    run("export", "--blueprint", "srm", "-n", 3, "--roster", SAMPLES / "names.csv", *JSON)
    percents(run, "out/key.json", SAMPLES / "mock.csv")
    assert [row["status"] for row in rows("graded/gradebook.csv")] == ["marked", "marked"]


@pytest.mark.parametrize("name", ["pc.xls", "pc.xlsx"])
def test_a_workbooks_percentages(run, name):
    run("export", "ar1-forecast", *JSON)
    assert percents(run, "out/key.json", SAMPLES / name) == ["100"]


def test_a_code_that_a_spreadsheet_made_a_number(run):
    assert (
        percents(run, SAMPLES / "names-key.json", SAMPLES / "code-as-exponent.csv") == ["100"] * 2
    )


def test_headings_that_hold_their_questions(run):
    run("export", "line-from-sums", "--versions", 4, *JSON)
    percents(run, "out/key.json", SAMPLES / "forms-question-headings.csv")
    assert [(row["version"], row["status"]) for row in rows("graded/gradebook.csv")] == [
        (version, "marked") for version in "3412"
    ]


def test_moodles_responses_without_their_questions(run):
    run("export", "line-from-sums", "--roster", SAMPLES / "roster.csv", *JSON)
    first, second = right_answers(key()["versions"][0])
    header = ["Last name", "First name", "Response 1", "Response 2"]
    save("replies.csv", header, [["Lee", "Ann", first, "-"]])
    assert percents(run, "out/key.json", "replies.csv")[0] == "50"
    save("replies.csv", [*header, "Response 3"], [["Lee", "Ann", 1001, first, second]])
    assert "question text" in run("grade", "out/key.json", "replies.csv", fails=True)


@pytest.mark.parametrize(
    "cell",
    [
        "3/8/27",
        "03/08/2027",
        "8.3.27",
        "2027/3/8",
        "8-Mar",
        "8-Mar-27",
        "Mar 8",
        "3/8/27 0:00",
        "46454",
    ],
)
def test_a_fraction_that_became_a_date_is_left_for_review(run, sample_file, cell):
    run("export", sample_file(("ln(lam) + b", "3/8")), *JSON)
    save("replies.csv", ["version", "1a", "1b"], [[1, cell, ""]])
    assert percents(run, "out/key.json", "replies.csv") == [""]
    assert "a date" in rows("graded/review.csv")[0]["why"]


def test_a_version_copied_with_its_code(run):
    run("export", "line-from-sums", *JSON)
    label = f"Version 1 · code {key()['code']}"
    save(
        "replies.csv",
        ["Version", "Q1 (a)", "Q1 (b)"],
        [[label, *right_answers(key()["versions"][0])]],
    )
    assert percents(run, "out/key.json", "replies.csv") == ["100"]
    Path("replies.csv").write_text("version,1a,1b\n1 BBB-BBB,1,2\n")
    assert "BBB-BBB" in run("grade", "out/key.json", "replies.csv", fails=True)


def test_a_row_with_the_wrong_version_is_held(run):
    run("export", "line-from-sums", "--versions", 3, *JSON)
    first, _, third = map(right_answers, key()["versions"])
    save("replies.csv", ["name", "version", "1a", "1b"], [["Ann", 2, *first], ["Bo", 3, *third]])
    assert percents(run, "out/key.json", "replies.csv") == ["100"]
    assert "fit version 1 far better" in rows("graded/review.csv")[0]["why"]
    assert percents(run, "out/key.json", "replies.csv", "--as-given") == ["0", "100"]


def test_a_forms_other_questions_are_passed_over(run):
    run("export", "line-from-sums", "deviance-facts", "--versions", 3, *JSON)
    a, b, choice = right_answers(key()["versions"][1])
    form = {
        "1. Name": "Ann",
        "Which version of R did you use?": 3,
        "2. Version": 2,
        "1a. The slope": a,
        "1a. Show your working": "By hand",
        "1b. The residual": b,
        "2. Which is true?": choice,
    }
    save("replies.csv", form, [form.values()])
    assert "Read 1a from: 1a. The slope" in run("grade", "out/key.json", "replies.csv")
    assert [(row["name"], row["percent"]) for row in rows("graded/gradebook.csv")] == [
        ("Ann", "100")
    ]
    save("replies.csv", [*form, "2. Hours spent"], [form.values()])
    assert "'2. Hours spent' could be 2" in run("grade", "out/key.json", "replies.csv", fails=True)


def test_the_name_settles_which_kind_of_id_is_the_rosters(run):
    run("export", "line-from-sums", "--roster", SAMPLES / "roster.csv", *JSON)
    row = ["Ann Lee", 1002, 1001, *right_answers(key()["versions"][0])]
    save("replies.csv", ["name", "id", "sis_id", "1a", "1b"], [row])
    assert percents(run, "out/key.json", "replies.csv") == ["100", "", ""]
