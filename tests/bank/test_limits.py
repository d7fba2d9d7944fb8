"""Files that are far larger, or far more faulty, than any that a person writes."""

import pytest

from srmkit.bank.catalogue import load
from srmkit.datafile.layout import read_text_rows
from srmkit.errors import SrmkitError
from tests.coursework import survey_file
from tests.export.files import save
from tests.export.papers import set_file


def test_reading_stops_at_a_hundred_faults(run):
    said = run("show", set_file(*(f"unknown-{n}" for n in range(900))), fails=True)
    assert said.count("no problem, skill") == 100 and "Only the first 100 faults" in said


def test_endless_digits_are_no_number(run):
    file = set_file({"id": "lm-summary", "points": "1" * 300_000 + "x"})
    assert "points run from" in run("show", file, fails=True)


def test_a_data_file_has_at_most_a_hundred_columns():
    columns = "".join(f"c{n}: x, " for n in range(98))
    with pytest.raises(SrmkitError, match="at most 100"):
        load(survey_file(("{x: x, ", "{x: x, " + columns)))


def test_a_table_of_text_is_limited_in_cells_and_in_bytes(tmp_path):
    save("wide.csv", ["name"] * 5000, [["a"]] * 2001)
    with pytest.raises(SrmkitError, match="10,000,000 cells"):
        read_text_rows("wide.csv", lambda cells: len(cells) > 1)
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(10**8 + 1)
    with pytest.raises(SrmkitError, match="limit of 100 MB"):
        read_text_rows("large.csv")


def test_a_character_that_xml_cannot_hold_is_refused(run):
    file = set_file("lm-summary", title="Exam \uffff")
    assert "control character" in run("export", file, "--out", "out", fails=True)
