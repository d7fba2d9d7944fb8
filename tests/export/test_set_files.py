"""What a set file can ask of a paper, and what it is refused."""

import html
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from checks.printed_pages import export_faults
from tests.export.files import SAMPLES, key
from tests.export.papers import PRINTED, ids, pages, set_file


def export(run, *words, **options):
    return run("export", *words, "--seed", 1, "--out", "out", **options)


def text_of(sheet):
    if sheet.suffix == ".pdf":
        text = " ".join(pages(sheet))
    elif sheet.suffix == ".docx":
        with ZipFile(sheet) as archive:
            text = archive.read("word/document.xml").decode()
    else:
        text = sheet.read_text(encoding="utf-8")
    if sheet.suffix in (".docx", ".html"):
        text = html.unescape(re.sub(r"<[^>]*>", "", text))
    return " ".join(re.sub(r"\\(?=\W)", "", text).replace("~", " ").split())


def test_a_midterm_reads_alike_in_every_printed_format(run):
    said = export(run, SAMPLES / "midterm.yaml", *PRINTED)
    assert "one_of leaves it out" in " ".join(said.split())
    (version,) = key()["versions"]
    assert ids(version)[0] == "linear-model-assumptions" and len(set(ids(version))) == 5
    in_order = (
        "Midterm 1.*14 October.*75 minutes.*15 points.*Score.*Part A .1 point.*Problem 1 "
        r".*Further problems .14 points.*F statistic\. \S*2 points.*Formula sheet.*Hat matrix"
        ".*Tables.*Student.s t.*63.657.*F with area 0.05"
    )
    sheets = sorted(Path("out/sheets").glob("1.*"))
    assert len(sheets) == 5
    for sheet in sheets:
        assert re.search(in_order, text_of(sheet)), sheet
        assert "srmkit solve" not in text_of(sheet)
    assert "Problem 1 (" not in pages("out/sheets/1.pdf")[0]
    assert not list(export_faults(Path("out")))


def test_a_long_course_is_given_in_full_in_every_format(run):
    course = "Applied regression " * 6 + "for actuaries"
    export(run, set_file("hat-matrix", course=course, title="Quiz"), *PRINTED)
    assert all(f"{course}: Quiz" in text_of(sheet) for sheet in Path("out/sheets").glob("1.*"))


def test_chosen_parts_are_the_problems_own_on_the_same_numbers(run):
    export(run, "lm-summary", "--versions", 2, "--format", "json")
    whole = [version["problems"][0]["parts"] for version in key()["versions"]]
    chosen = set_file({"id": "lm-summary", "parts": ["b", "e"]})
    assert "--force" in export(run, chosen, "--format", "json", fails=True)
    export(run, chosen, "--versions", 2, "--format", "json", "--force")
    cut = [version["problems"][0]["parts"] for version in key()["versions"]]
    assert cut == [[parts[1], parts[4]] for parts in whole]


@pytest.mark.parametrize(
    ("first", "second", "refusal"),
    [
        ("The slope is {b}. Find eta.", "Find mu.", "needs b, which only part a states"),
        ("Find eta.", "With a slope of {b}, find mu from part (a).", "needs the parts before"),
        ("Find eta, if the slope is {b}.", "Find mu, if the slope is {b}.", ""),
    ],
)
def test_a_part_that_leans_on_an_omitted_one_is_refused(run, sample_file, first, second, refusal):
    changes = ("Find eta.", f"'{first}'"), ("Find mu.", f"'{second}'")
    sample_file((" and the slope is {b}", ""), *changes)
    chosen = set_file({"id": "sample.yaml", "parts": "b"})
    said = export(run, chosen, "--format", "json", fails=bool(refusal))
    assert refusal in " ".join(said.split())


def test_a_fixed_given_is_on_every_paper_and_the_rest_are_drawn(run, sample_file):
    sample_file()
    fixed = {"id": "sample.yaml", "given": {"lam": 4}}
    rows = {"id": "slope-test-output", "given": {"n": 30}}
    export(run, set_file(fixed, rows), "--versions", 4, "--format", "json")
    samples, slopes = zip(*(version["problems"] for version in key()["versions"]), strict=True)
    assert {p["given"]["lam"] for p in samples} == {4}
    assert len({p["given"]["b"] for p in samples}) == 4
    assert all("on 27 degrees of freedom" in p["text"] for p in slopes)


def test_a_fixed_cell_of_a_printout_is_printed_again_from_the_key(run):
    export(run, set_file({"id": "slope-test-output", "given": {"df": 40}}), "--format", "json")
    before = key()["versions"]
    run("export", "--key", "out/key.json", "--versions", 2)
    assert key()["versions"][:1] == before
    assert all("on 40 degrees" in v["problems"][0]["text"] for v in key()["versions"])


def test_tables_are_those_that_the_chosen_parts_need(run):
    for parts, is_needed in (("a", False), ("b", True)):
        chosen = set_file({"id": "slope-test-output", "parts": parts}, tables=True)
        export(run, chosen, "--format", "markdown", "--force")
        sheet = text_of(Path("out/sheets/1.md"))
        assert ("Student's t" in sheet) == is_needed and "F with area" not in sheet


@pytest.mark.parametrize("space", ["1cm", "3cm", "4.5cm", "6cm", "8cm"])
def test_no_part_or_heading_is_left_alone_on_a_page(run, space):
    sections = [
        {"title": f"Part {title}", "problems": [{"id": id_, "space": space}]}
        for title, id_ in (("A", "hat-matrix"), ("B", "lm-summary"))
    ]
    export(run, set_file(sections=sections))
    *before, last = (page for page in pages("out/sheets/1.pdf") if "further working" not in page)
    assert "(e) " in last and "(f) " in last
    assert all("(a) " in page for page in (*before, last) if re.search(r"Problem \d|Part ", page))


def test_space_is_left_after_each_part(run):
    export(
        run, set_file({"id": "lm-summary", "space": "20cm"}), "--format", "latex", "--format", "pdf"
    )
    source = Path("out/sheets/1.tex").read_text(encoding="utf-8")
    lengths = re.findall(r"\\workspace\{([\d.]+)cm", source)
    assert sum(map(float, lengths)) == pytest.approx(120, abs=2)
    assert len(pages("out/sheets/1.pdf")) >= 6


def test_a_count_takes_a_one_of_whole(run):
    chosen = set_file({"one_of": ["hat-matrix", "leverage-plot"]})
    export(run, chosen, "-n", 1, "--versions", 2, "--format", "json")
    assert sorted(map(ids, key()["versions"])) == [["hat-matrix"], ["leverage-plot"]]


@pytest.mark.parametrize(
    ("entry", "settings", "refusal"),
    [
        ({"id": "hat-matrix", "points": [1, 2]}, {}, "has 2, but hat-matrix is set with 3 parts"),
        ({"id": "hat-matrix", "points": [1, 0, 2]}, {}, "'0' will not do"),
        ({"id": "hat-matrix", "parts": ["d"]}, {}, "are: a, b, c"),
        ({"id": "hat-matrix", "parts": []}, {}, "are: a, b, c"),
        ({"id": "hat-matrix", "parts": ["c", "a"]}, {}, "in order"),
        ({"id": "hat-matrix", "space": 5}, {}, "such as 5cm"),
        ({"id": "hat-matrix", "space": "9in"}, {}, "up to 20cm"),
        ({"id": "hat-matrix", "given": {"zz": 1}}, {}, "no given 'zz'"),
        ({"id": "slope-test-output", "given": {"b": 1}}, {}, "b cannot be set"),
        ({"one_of": []}, {}, "list the problems"),
        ({"one_of": ["hat-matrix", "hat-matrix"]}, {}, "listed twice"),
        ({"one_of": [{"id": "hat-matrix", "points": 2}, {"id": "lm-summary", "points": 3}]}, {},
         "must be worth the same"),
        ("hat-matrix", {"tables": ["student"]}, "name a table"),
        ("hat-matrix", {"formula_sheet": ["no-such"]}, "formula_sheet: no lesson"),
        ("hat-matrix", {"sections": [{"title": "A", "problems": []}]}, "has no problems"),
        ("hat-matrix", {"large_print": ["Ann"]}, "no student or version 'Ann'"),
    ],
)  # fmt: skip
def test_what_cannot_be_set_is_refused(run, entry, settings, refusal):
    assert refusal in " ".join(export(run, set_file(entry, **settings), fails=True).split())
    assert not Path("out").exists()


def test_a_formula_sheet_has_what_a_problem_needs_from_an_earlier_lesson(run):
    run(
        "export", set_file("lm-summary", formula_sheet=True), "--format", "markdown", "--out", "out"
    )
    sheet = Path("out/sheets/1.md").read_text(encoding="utf-8").partition("Formula sheet")[2]
    assert "Overall F statistic" in sheet and "Adjusted" in sheet
    assert "Hat matrix" not in sheet
