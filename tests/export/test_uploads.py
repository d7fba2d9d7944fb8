"""grade --gradebook."""

from pathlib import Path

import pytest

from tests.export.files import SAMPLES, key, part_names, right_answers, save

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,HW1 (901),Midterm (902),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,30.00,(read only)
"Berg, Tomas",4412,U2002,tberg,A,7.00,,70
"Okafor, Nia",4411,U2001,nokafor,A,9.00,,90
"Wen, Li",4413,U2003,lwen,A,8.00,,80
"Student, Test",4499,,7f3c9a1be2,A,,,
"""
MOODLE = """\
"First name","Last name","ID number","Email address","Quiz: Midterm (Real)","Course total (Real)"
Nia,Okafor,U2001,nia@example.edu,-,9.00
Tomas,Berg,,tomas@example.edu,-,7.00
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Availability","Total [Total Pts: up to 9 Score] |1",\
"Midterm [Total Pts: 12 Score] |77"
"Okafor","Nia","nokafor","Yes","9",""
"Berg","Tomas","tberg","Yes","7",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Midterm Points Grade <Numeric MaxPoints:60 Weight:20>,\
End-of-Line Indicator
#002001,Okafor,Nia,,#
#002002,Berg,Tomas,,#
"""


@pytest.fixture
def upload(run):
    """The first student scores 6 of 6, the second 5, and so on."""

    def grade(gradebook, *options, roster=None, title="Midterm", first=(), fails=False):
        Path("lms.csv").write_bytes(
            gradebook if isinstance(gradebook, bytes) else gradebook.encode()
        )
        Path("class.csv").write_bytes(roster.encode() if roster else Path("lms.csv").read_bytes())
        settings = ("--roster", "class.csv", "--title", title, "--format", "json", "--seed", 1)
        run("export", "poisson-exposure", *settings, "--out", "out")
        versions = key()["versions"][:5]
        body = [[v["version"], *[""] * n, *right_answers(v)[n:]] for n, v in enumerate(versions)]
        body[0][1 : 1 + len(first)] = first
        save("r.csv", ["version", *part_names()], body)
        command = ("grade", "out/key.json", "r.csv", "--gradebook", "lms.csv", "--force")
        said = " ".join(run(*command, *options, fails=fails).split())
        if fails:
            assert not Path("graded").exists()
            return said
        return Path("graded/upload.csv").read_text(encoding="utf-8-sig").splitlines(), said

    return grade


def test_canvas(upload):
    lines, said = upload(CANVAS, roster="id,name\nU2001,Nia Okafor\nU2002,Tomas Berg\nU9,Zed Ray")
    assert lines == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Midterm (902)",
        "Points Possible,,,,,30.00",
        '"Berg, Tomas",4412,U2002,tberg,A,25',
        '"Okafor, Nia",4411,U2001,nokafor,A,30',
    ]
    assert "Zed Ray (U9): They are not in" in said and "Wen, Li (4413): No paper" in said
    assert "scaled" in said and "Test" not in said


def test_moodle_gets_no_id_column_with_a_gap(upload):
    lines, _ = upload(MOODLE)
    assert lines == [
        "First name,Last name,Email address,Quiz: Midterm (Real)",
        "Nia,Okafor,nia@example.edu,6",
        "Tomas,Berg,tomas@example.edu,5",
    ]


def test_blackboard(upload):
    assert upload(BLACKBOARD)[0] == [
        '"Last Name","First Name","Username","Midterm [Total Pts: 12 Score] |77"',
        '"Okafor","Nia","nokafor","12"',
        '"Berg","Tomas","tberg","10"',
    ]


@pytest.mark.parametrize(
    ("points", "mark"),
    [("1,000", "1000"), ("1.000,50", "1000.5"), ("12.125", "12.125"), ("0", "6")],
)
def test_a_columns_points_however_they_are_written(upload, points, mark):
    assert upload(BLACKBOARD.replace("12 Score", f"{points} Score"))[0][1].endswith(f'"{mark}"')


def test_brightspace(upload):
    assert upload(BRIGHTSPACE)[0][1:] == ["#002001,60,#", "#002002,50,#"]


@pytest.mark.parametrize(
    ("sample", "heading", "second"),
    [
        ("canvas-posting-row.csv", "Section,Exam 901", "Points Possible,,,,,6"),
        ("blackboard-utf16.xls", '"Student ID","Exam 901"', '"nokafor","002001","6"'),
        ("brightspace-full.csv", "Exam 901 Points Grade,End-of-Line Indicator", "#nokafor,6,#"),
    ],
)
def test_a_new_column_is_not_taken_for_an_old_one(upload, sample, heading, second):
    lines, said = upload((SAMPLES / sample).read_bytes(), title="Exam (901)")
    assert lines[0].endswith(heading) and lines[1].endswith(second) and "new column" in said


def test_a_make_ups_mark_does_not_hold_up_the_others(upload):
    gradebook = CANVAS.replace("lwen,A,8.00,,", "lwen,A,8.00,25.00,")
    lines, said = upload(gradebook, roster="id,name\nU2002,Tomas Berg\n")
    assert lines[2:] == ['"Berg, Tomas",4412,U2002,tberg,A,30'] and "replaces" not in said


def test_marks_are_replaced_only_in_a_column_that_is_named(upload):
    assert "has marks already" in upload(CANVAS, title="HW1", fails=True)
    assert "did you mean 'HW1'" in upload(CANVAS, "--column", "HW 1", title="HW1", fails=True)
    lines, said = upload(CANVAS, "--column", "hw1", title="HW1")
    assert lines[2].endswith("tberg,A,10") and "replaces 3 marks" in said


def test_a_total_in_review_is_left_out(upload):
    lines, said = upload(CANVAS.replace("10.00", "n/a"), first=["0.3.1"])
    assert len(lines) == 4 and "tberg" not in "".join(lines) and "waits for review" in said


@pytest.mark.parametrize(
    ("roster", "why"),
    [
        ("id,name\nU2001,Nia Okafor\nU2003,Tomas Berg", "their id is Wen, Li's"),
        ("id,name\nU2001,Nia Okafor\n4412,Tomas Wen", "their id is Berg, Tomas's"),
        ("id,name\nU2001,Nia Okafor\nX77,Tomas Berg", "with another id"),
        ("name\nNia Okafor\nLi Wen\nLi Wen", "Another student has their name"),
        ("id,name\nU2001,Nia Okafor\nU2003,Li Wen\nlwen,Li Wen", "Several papers"),
    ],
)
def test_a_doubtful_match_gets_no_mark(upload, roster, why):
    lines, said = upload(CANVAS, roster=roster)
    assert lines[2:] == ['"Okafor, Nia",4411,U2001,nokafor,A,30'] and why in said


def test_a_namesake_in_another_class_gets_no_mark(upload):
    assert "none of these students" in upload(CANVAS, roster="id,name\nU7777,Li Wen", fails=True)


def test_another_kind_of_file_is_refused(upload):
    assert "is not a gradebook" in upload("id,name\n1,Ann\n", fails=True)
