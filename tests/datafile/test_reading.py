"""A table as people save it reads the same as a clean one, or is refused with its row."""

import os

import numpy as np
import openpyxl
import pytest

from srmkit.datafile.columns import read_columns
from srmkit.datafile.layout import TextRow, read_text_rows
from srmkit.errors import SrmkitError
from srmkit.regression.model import fit_model

CLEAN = "y,x,g\n490,1.5,a\n1250,,b\n-3,2.25,a\n"
EXPECTED = {"y": [490, 1250, -3], "x": [1.5, np.nan, 2.25], "g": ["a", "b", "a"]}
SAVED_AS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": "y;x;g\n490;1,5;a\n1.250;;b\n-3;2,25;a\n",
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "title": "Milk, 2024\n\n" + CLEAN,
    "padded title": "Milk,,\n,,\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,\n"),
    "padding": CLEAN.replace(",", " , "),
    "footnote": CLEAN + "\nSource: a survey\n",
    "write.csv": '"","y","x","g"\n"1",490,1.5,"a"\n"2",1250,NA,"b"\n"3",-3,2.25,"a"\n',
    "write.table": "y\tx\tg\n1\t490\t1.5\ta\n2\t1250\tNA\tb\n3\t-3\t2.25\ta\n",
    "money": 'y,x,g\n$490,150%,a\n"$1,250",n/a,b\n($3),225%,a\n',
    "wide title": "Prices, by volume, 2024\n" + CLEAN,
    "tabs and thousands": "y\tx\tg\n490\t1.5\ta\n1,250\t\tb\n-3\t2.25\ta\n",
    "thousands": CLEAN.replace("1250", '"1,250"'),
}


def assert_expected(table):
    np.testing.assert_equal({name: column.tolist() for name, column in table.items()}, EXPECTED)


@pytest.mark.parametrize("style", SAVED_AS)
def test_every_way_of_saving_gives_the_same_columns(save, style):
    assert_expected(read_columns(save(SAVED_AS[style])))


def test_unicode_text_from_a_spreadsheet(save):
    assert_expected(read_columns(save(SAVED_AS["tabs"], encoding="utf-16")))


def test_a_file_name_is_never_a_pattern(save):
    save("y,x,g\n1,2,c\n", "t1.csv")
    assert_expected(read_columns(save(CLEAN, "t[1].csv")))


def test_a_separator_beside_hundreds_marks_thousands(save):
    assert read_columns(save("y\tx\n1,250\t1\n490\t2\n"))["y"].tolist() == [1250, 490]


def test_decimal_commas_in_every_cell(save):
    assert read_columns(save("a;b\n1,5;2,5\n3,5;4,5\n"))["b"].tolist() == [2.5, 4.5]


def test_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in ([], ["Milk"], list("yxg"), [490, 1.5, "a"], ["$1,250", None, "b"], [-3, 2.25, "a"]):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert_expected(read_columns(tmp_path / "book.xlsx"))
    assert read_text_rows(tmp_path / "book.xlsx").rows[0] == TextRow(4, ("490", "1.5", "a"))


def test_a_workbooks_text_is_read_as_it_is_shown(tmp_path):
    book = openpyxl.Workbook()
    for row in (list("abcde"), [7, 0.09078, "#NAME?", "=1-0.124", 2.5]):
        book.active.append(row)
    book.active["A2"].number_format, book.active["B2"].number_format = "000", "0.000%"
    book.save(tmp_path / "book.xlsx")
    (row,) = read_text_rows(tmp_path / "book.xlsx").rows
    assert row.cells == ("007", "9.078%", "#NAME?", "=1-0.124", "2.5")


def test_hidden_sheets_are_skipped_and_like_ones_are_refused(tmp_path):
    book = openpyxl.Workbook()
    for sheet, y in ((book.create_sheet("old"), 1), (book.create_sheet("new"), 2)):
        for row in (["y", "x"], [y, 5]):
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(SrmkitError, match="'old' and 'new' have the same columns"):
        read_columns(tmp_path / "book.xlsx")
    book["old"].sheet_state = "hidden"
    book.save(tmp_path / "book.xlsx")
    assert read_columns(tmp_path / "book.xlsx")["y"].tolist() == [2]


@pytest.mark.parametrize("last", ["10,7.5,Total", "10,7.5,", "10,7.5,All", "9,,Total"])
def test_a_row_of_totals_is_refused_however_it_is_labelled(save, last):
    with pytest.raises(SrmkitError, match="row 6: a row of totals"):
        read_columns(save(f"y,x,g\n1,2,a\n2,1.5,b\n3,3,a\n4,1,b\n{last}\n"))


def test_a_level_spelt_in_two_ways_is_reported(save):
    table = read_columns(
        save("y,g,k\n1,North,Aa\n2,north,aa\n4,North,AA\n3,Sé,aa\n6,Se\u0301,AA\n")
    )
    with pytest.raises(SrmkitError, match="row 3: 'g' has 'north', where other rows have 'North'"):
        fit_model("y ~ g", table)
    assert [len(fit_model(f, table).terms) for f in ("y ~ factor(g)", "y ~ k")] == [3, 3]


def test_a_level_called_total_is_data(save):
    assert len(read_columns(save("loss,y\nTotal,5\nPartial,2\nTotal,7\n"))["y"]) == 3


def test_a_title_as_wide_as_the_header(save):
    table = read_text_rows(save("Class list\nname\nAl\n"), lambda cells: "name" in cells)
    assert (table.header, len(table.rows)) == (("name",), 1)


def test_a_stray_word_matters_only_where_numbers_are_needed(save):
    table = read_columns(save("y,x,z\n1,1,4\n\n2,2,2\n4,2+,7\n3,1,1\n5,2,0\n"))
    assert fit_model("y ~ z", table).n == 5
    assert fit_model("y ~ . - x", table).terms == ("(Intercept)", "z")
    assert fit_model("y ~ factor(x)", table).terms[-1] == "factor(x)2+"
    with pytest.raises(SrmkitError, match=r"row 5: 'x' has '2\+'"):
        fit_model("y ~ x", table)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y;x\n1,250;1\n3;2\n", r"row 2: .* could be 1250 or 1\.25"),
        ("y,x\n1,2\n1,250,3\n4,5\n", "row 3: there are more cells"),
        ("y,x\n1,2\n3,4\nTotal,6\n", "row 4: a row of totals"),
        ("y,y\n1,2\n", "two columns are named 'y'"),
        ("y,x\n5%,1\n7,2\n", "row 3: .* among percentages"),
        ('y,x\n1,2\n"3,4\n5,6\n7,8\n', "row 3: a quote"),
        ("1,2\n3,4\n", "column names"),
        ("y,x\n", "no rows"),
        ("\n", "empty"),
        ("", "empty"),
        ("\ufeff", "empty"),
    ],
)
def test_doubtful_tables_are_refused(save, text, message):
    with pytest.raises(SrmkitError, match=message):
        read_columns(save(text))["y"]


def test_unreadable_files_are_named(save, tmp_path):
    for path, message in [
        (tmp_path / "absent.csv", "no such file"),
        (save("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", encoding="latin-1"), "not a text file"),
        (save("<html><table></table></html>", "page.xls"), "a web page"),
        (save("PK\x03\x04 cut short", "damaged.csv"), "not a workbook"),
    ]:
        with pytest.raises(SrmkitError, match=message):
            read_text_rows(path)


def test_text_rows_keep_their_spelling_and_row_numbers(save):
    table = read_text_rows(save('Class list\n\nid,name,q1\n007, Ann ,NA\n\n012,"Lee, Bo"\n'))
    assert table.header == ("id", "name", "q1")
    assert [(row.number, row.cells) for row in table.rows] == [
        (4, ("007", "Ann", "NA")),
        (6, ("012", "Lee, Bo", "")),
    ]


@pytest.mark.parametrize("names", [["Ann", "Bo Lee"], ["Lee, Ann", "Kim, Bo"], ["007", "012"]])
def test_one_column(save, names):
    table = read_text_rows(save("\n".join(["student", *names])))
    assert table.header == ("student",)
    assert [row.cells for row in table.rows] == [(name,) for name in names]


def test_a_file_past_a_limit_is_refused(save):
    path = save("id\n" + "7\n" * 100_001)
    with pytest.raises(SrmkitError, match="100,000 rows"):
        read_text_rows(path)
    workbook = save("PK\x03\x04", "book.xlsx")
    os.truncate(workbook, 101 * 10**6)
    with pytest.raises(SrmkitError, match="limit of 100 MB"):
        read_columns(workbook)
