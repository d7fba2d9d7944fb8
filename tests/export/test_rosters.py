import pytest

from srmkit.errors import SrmkitError
from srmkit.export.roster import read_roster
from tests.export.files import SAMPLES, save


def students(path):
    return [(who.version, who.name) for who in read_roster(path)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("canvas-points-possible.csv", [("4411", "Okafor, Nia"), ("4412", "Berg, Tomas")]),
        ("canvas-posting-row.csv", [("4411", "Okafor, Nia"), ("4412", "Berg, Tomas")]),
        ("brightspace-full.csv", [("002001", "Nia Okafor"), ("002002", "Tomas Berg")]),
        ("classroom.csv", [("nokafor", "Nia Okafor"), ("tberg", "")]),
    ],
)
def test_a_class_list_as_its_system_saves_it(name, expected):
    assert students(SAMPLES / name) == expected


def test_excels_plain_csv_on_windows():
    assert students(SAMPLES / "roster-cp1252.csv") == [
        ("2001", "Zoé Müller"),
        ("2002", "Tomas Berg"),
    ]


def test_blackboards_xls_is_tab_separated_text():
    listed = students(SAMPLES / "blackboard-utf16.xls")
    assert len(listed) == 15 and listed[0] == ("002001", "Nia Okafor")


def test_a_preview_account_gets_no_paper(tmp_path):
    body = [["Lee", "Ann", "alee", "1"], ["Ray_PreviewUser", "Di", "dray_previewuser", ""]]
    save("class.csv", ["Last Name", "First Name", "Username", "Student ID"], body)
    assert students(tmp_path / "class.csv") == [("1", "Ann Lee")]


def test_moodles_participants_may_have_no_id_number(tmp_path):
    body = [["Ann", "Lee", "", "a@example.edu"], ["", "", "", "b@example.edu"]]
    save("class.csv", ["First name", "Last name", "ID number", "Email address"], body)
    ann, other = read_roster(tmp_path / "class.csv")
    assert (ann.name, ann.aliases, other.version) == (
        "Ann Lee",
        ("a@example.edu",),
        "b@example.edu",
    )


def test_no_code_made_from_a_name_looks_like_a_number(tmp_path):
    save("class.csv", ["name"], [[f"Student {n}"] for n in range(3000)])
    for who in read_roster(tmp_path / "class.csv"):
        with pytest.raises(ValueError, match="could not convert"):
            float(who.version)


def test_a_row_that_names_nobody_is_refused(tmp_path):
    save("class.csv", ["name", "id", "section"], [["Ann", "1", "A"], ["", "", "B"]])
    with pytest.raises(SrmkitError, match="row 3: there is no name or id"):
        read_roster(tmp_path / "class.csv")


def test_an_id_that_was_saved_as_a_decimal(tmp_path):
    save("class.csv", ["id", "name"], [["1001.0", "Ann"], ["10.05", "Bo"]])
    assert students(tmp_path / "class.csv") == [("1001", "Ann"), ("10.05", "Bo")]
