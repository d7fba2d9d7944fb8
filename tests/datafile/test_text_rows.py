"""Rosters and response sheets come back as typed, whatever program saved them."""

import datetime
import random
import shutil
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from srmkit.datafile.columns import read_columns
from srmkit.datafile.layout import TextRow, read_text_rows
from srmkit.datafile.text import read_text
from srmkit.errors import SrmkitError

SAMPLES = Path(__file__).with_name("samples")
NAMES = ["Zoë Müller", "José Peña", "Åsa Öberg", "Siân O’Neil", "Šárka", "Þór", "Weiß", "É", "Ann"]
ODS = """<office:document-content xmlns:office="{0}office:1.0" xmlns:table="{0}table:1.0"
 xmlns:text="{0}text:1.0"><office:body><office:spreadsheet><table:table table:name="A">{1}
</table:table></office:spreadsheet></office:body></office:document-content>"""


def has_name(cells):
    return "name" in cells


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_short_lists_of_names_are_never_garbled(save, encoding):
    chance = random.Random(1)
    for _ in range(60):
        text = "\n".join(["name", *chance.sample(NAMES, chance.randint(1, 3))])
        assert read_text(save(text.replace("\n", "\r\n"), encoding=encoding)) == text


def test_a_roster_from_excel_on_windows():
    assert read_text_rows(SAMPLES / "roster-cp1252.csv").rows[0].cells == ("Zoé Müller", "2001")


def test_text_named_as_a_workbook():
    table = read_text_rows(SAMPLES / "blackboard-utf16.xls")
    assert (len(table.rows), table.rows[0].cells) == (15, ("Okafor", "Nia", "nokafor", "002001"))


@pytest.mark.parametrize("sample", ["pc.xls", "pc.xlsx"])
@pytest.mark.parametrize("name", ["a.xls", "a.xlsx", "a.csv", "a.ods", "a"])
def test_a_workbook_is_read_as_shown_under_any_name(tmp_path, sample, name):
    (row,) = read_text_rows(shutil.copy(SAMPLES / sample, tmp_path / name)).rows
    assert row.cells == ("Ann", "1", "76.75%", "5.59%", "87.71%")


def test_an_open_document_is_read_as_shown(tmp_path):
    def cell(kind, value, shown, repeats=1):
        return (
            f'<table:table-cell office:value-type="{kind}" office:value="{value}" table:number-'
            f'columns-repeated="{repeats}"><text:p>{shown}</text:p></table:table-cell>'
        )

    header = "".join(cell("float", n, n) for n in range(4))
    body = cell("percentage", 0.0559, "6%", 2) + cell("float", 7, "007") + cell("float", 0.25, 0.3)
    rows = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'
        for repeats, cells in ((2, "<table:table-cell/>"), (1, header), (2, body))
    )
    with ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", ODS.format("urn:oasis:names:tc:opendocument:xmlns:", rows))
    shown = ("5.59%", "5.59%", "007", "0.25")
    assert read_text_rows(tmp_path / "a.ods").rows == (TextRow(4, shown), TextRow(5, shown))


def test_dates_are_iso_text_and_errors_are_no_numbers(tmp_path):
    book = openpyxl.Workbook()
    moment = datetime.datetime(2027, 3, 8, 9, 30)
    for row in (list("abc"), [moment.date(), moment, 1], ["", "two\nlines", "#DIV/0!"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert [row.cells for row in read_text_rows(tmp_path / "a.xlsx").rows] == [
        ("2027-03-08", "2027-03-08T09:30:00", "1"),
        ("", "two\nlines", "#DIV/0!"),
    ]
    with pytest.raises(SrmkitError, match="row 3: 'c' has '#DIV/0!'"):
        read_columns(tmp_path / "a.xlsx")["c"]


@pytest.mark.parametrize("is_header", [has_name, lambda _: False])
def test_headings_that_are_numbers(is_header):
    table = read_text_rows(SAMPLES / "mock.csv", is_header)
    assert (table.header, len(table.rows)) == (("name", "version", "1", "2", "3"), 2)


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_a_forms_headings_and_ragged_rows(save, delimiter):
    question = 'Find "b", then;\nround it, or not, ' + "x" * 200_000
    quoted = '"' + question.replace('"', '""') + '"'
    rows = [["Week 1; a, b"]] * 30 + [["name", quoted, quoted], ["Ann", '"a,\nb"'], ["Total"]]
    table = read_text_rows(save("\n".join(map(delimiter.join, rows))), has_name)
    assert table.header == ("name", question, question)
    assert table.rows == (TextRow(32, ("Ann", "a,\nb", "")), TextRow(33, ("Total", "", "")))


@pytest.mark.parametrize("rows", ['"Ann,1\nBo,2\n', '"Ann,1\n"Bo",2\n', 'Ann,"\nBo,"\n'])
def test_a_stray_quote_does_not_swallow_rows(save, rows):
    with pytest.raises(SrmkitError, match="row 2: a quote is opened"):
        read_text_rows(save("name,id\n" + rows), has_name)
