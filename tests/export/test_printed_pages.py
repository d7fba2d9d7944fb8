"""Nothing is lost on paper, however big it is; and the check that says so can fail."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
import typst

from checks.printed_pages import export_faults, pdf_faults
from srmkit.notation.printers.typst import typst_string
from tests.export.oversized import OVERSIZED, SENTENCE, problem_file

HERE = Path(__file__).parent
SAID = "The slope is −7.3"


def figure(drawn):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40" '
        f'font-family="Libertinus Serif">{drawn}</svg>'
    )
    return f'#image(bytes({typst_string(svg)}), format: "svg")'


def words_at(x, more=""):
    return f'<text x="{x}" y="20"{more}>{SAID}</text>'


LINE = '<path d="M0 5L200 25" stroke="#000"/>'
PATCH = '<rect x="5" y="5" width="120" height="25" fill="#fff"/>'
PLANTED = {
    "clean": (SAID, set()),
    "kerned maths": (f"{SAID} $P_(i j) + f^2 + sqrt(hat(beta)_1)$", set()),
    "a clean figure": (figure(words_at(10)), set()),
    "a patch between a line and a label": (figure(LINE + PATCH + words_at(10)), set()),
    "a missing sign": ("The slope is 7.3", {"lost"}),
    "a missing point": ("The slope is −73", {"lost"}),
    "text on text": (f"#place(dx: 2pt, dy: 2pt)[Another line]\n{SAID}", {"overprinted"}),
    "past the margin": (f"#move(dx: 15cm)[{SAID}]", {"off the page"}),
    "below the page": (f"#move(dy: 26.8cm)[{SAID}]", {"off the page", "lost"}),
    "tiny type": (f"#scale(30%)[{SAID}]", {"too small"}),
    "a label cut by its figure's edge": (figure(words_at(130)), {"off the page"}),
    "labels that collide": (figure(words_at(10) + words_at(60)), {"overprinted"}),
    "a line through a label": (figure(LINE + words_at(10)), {"overprinted"}),
    "a patch over a label": (figure(words_at(10) + PATCH), {"overprinted"}),
    "halos that rub out a point": (
        figure(words_at(10, ' stroke="#fff" stroke-width="4" paint-order="stroke"')),
        {"overprinted"},
    ),
}


@pytest.mark.parametrize("planted", PLANTED)
def test_the_check_finds_what_is_planted(planted):
    markup, kinds = PLANTED[planted]
    source = f'#set page("a4", margin: 2.4cm)\nProblem 1.\n\n{markup}'
    pdf = typst.compile(source.encode(), ignore_system_fonts=True)
    faults = pdf_faults(pdf, ["", f"Problem 1. {SAID}"])
    assert {(fault.kind, fault.problem) for fault in faults} == {(kind, 1) for kind in kinds}


def faults_in(run, *selection):
    run("export", *selection, "--seed", 1, "--format", "pdf", "--format", "html", "--out", "out")
    return list(export_faults(Path("out")))


def pages(file):
    with pypdfium2.PdfDocument(file) as document:
        return [page.get_textpage().get_text_range() for page in document]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_problem_is_printed_whole(run, name, paper):
    assert not faults_in(run, problem_file(name, **OVERSIZED[name]), "--paper", paper)


def test_figures_with_labels_are_legible(run):
    assert not faults_in(run, "lasso-path-prediction", "roc-audit-cutoff", "biplot-ranking")


def test_a_long_table_starts_at_once_and_goes_on_overleaf_with_its_header(run):
    assert not faults_in(run, HERE / "long-table.yaml")
    printed = pages("out/sheets/1.pdf")
    cells = [re.findall(r"\d+\.\d\d", page) for page in printed]
    assert sum(map(len, cells)) == 2 * 200 and cells[0]
    assert all(
        re.search(r"\bx\s+y\s+\d", page)
        for page, found in zip(printed, cells, strict=True)
        if found
    )


def test_long_names_and_titles_are_printed_whole(run):
    name, course = f"{'Wolfeschlegelstein' * 6} Jr", SENTENCE * 6
    Path("class.csv").write_text(f"id,name\n{'7' * 30},{name}\n", encoding="utf-8")
    chosen = {"title": "W" * 90, "course": course, "instructions": "_" * 300}
    Path("set.yaml").write_text(json.dumps(chosen | {"problems": ["hat-matrix"]}), encoding="utf-8")
    assert not faults_in(run, "set.yaml", "--roster", "class.csv")
    (sheet,) = Path("out/sheets").glob("*.pdf")
    printed = re.sub(r"\W", "", pages(sheet)[0])
    assert all(re.sub(r"\W", "", text) in printed for text in (name, course, "_" * 300))
