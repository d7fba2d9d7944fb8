"""Who can read a paper: with a screen reader, in large print, and without seeing the key."""

import re
from collections import Counter
from ctypes import create_string_buffer
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
import typst

from checks.printed_pages import read_page, spoilt
from srmkit.export.formats import FORMATS, pdf
from srmkit.export.typesetting import typeset
from tests.export.files import SAMPLES, key
from tests.export.papers import PRINTED, pages, roster, set_file

MIDTERM = SAMPLES / "midterm.yaml"


def _text(read, element):
    buffer = create_string_buffer(read(element, None, 0))
    read(element, buffer, len(buffer))
    return buffer.raw.decode("utf-16-le").rstrip("\0")


def _below(element):
    if element:
        kind = _text(pdfium.FPDF_StructElement_GetType, element)
        yield kind, _text(pdfium.FPDF_StructElement_GetAltText, element)
        for n in range(pdfium.FPDF_StructElement_CountChildren(element)):
            yield from _below(pdfium.FPDF_StructElement_GetChildAtIndex(element, n))


def structure(file):
    """Each tag, and its text alternative."""
    with pypdfium2.PdfDocument(file) as document:
        for page in document:
            tree = pdfium.FPDF_StructTree_GetForPage(page.raw)
            for n in range(pdfium.FPDF_StructTree_CountChildren(tree)):
                yield from _below(pdfium.FPDF_StructTree_GetChildAtIndex(tree, n))
            pdfium.FPDF_StructTree_Close(tree)


def test_a_sheet_is_tagged(run):
    run("export", MIDTERM, "--seed", 1, "--out", "out")
    tags = list(structure("out/sheets/1.pdf"))
    kinds = Counter(kind for kind, _ in tags)
    assert (kinds["H1"], kinds["H2"], kinds["Figure"]) == (4, 5, 1) and kinds["TH"] > 20
    assert all(text for kind, text in tags if kind == "Formula") and ("Formula", "R²") in tags
    assert re.search("Leverage.*P.*Q", next(text for kind, text in tags if kind == "Figure"))
    with pypdfium2.PdfDocument("out/sheets/1.pdf") as document:
        assert document.get_metadata_value("Title") == "Midterm 1"
    assert re.search(rb"/Lang ?\(en\)", Path("out/sheets/1.pdf").read_bytes())


@pytest.mark.parametrize("options", [[], ["--large-print"]])
def test_typst_finds_nothing_against_pdf_ua(run, monkeypatch, options):
    checked = []

    def strictly(source, title, tagged=False):
        if tagged:
            checked.append(typst.compile(source.encode(), pdf_standards=["ua-1"]))
        return typeset(source, title, tagged)

    monkeypatch.setattr(pdf, "typeset", strictly)
    run("export", MIDTERM, "--seed", 1, "--out", "out", *options)
    assert len(checked) == 2


def type_size(file):
    with pypdfium2.PdfDocument(file) as document:
        sizes = Counter(round(g.size) for page in document for g in read_page(page)[0])
    return sizes.most_common(1)[0][0]


def test_one_student_gets_large_print_on_the_same_numbers_and_keeps_it(run):
    run("export", set_file("hat-matrix"), "--roster", roster(2), *PRINTED, "--out", "out")
    before = key()["versions"]
    run("export", "--key", "out/key.json", "--large-print-for", "l2, ann")
    run("export", "set.yaml", "--out", "out")
    assert key()["versions"] == before
    for stem, is_large in (("101-Ann-L1", False), ("102-Ann-L2", True)):
        sheet = Path("out/sheets", stem)
        assert type_size(sheet.with_suffix(".pdf")) == (18 if is_large else 11)
        assert ("mag=1644" in sheet.with_suffix(".tex").read_text("utf-8")) == is_large
        assert ('"large-print"' in sheet.with_suffix(".html").read_text("utf-8")) == is_large
        with ZipFile(sheet.with_suffix(".docx")) as word:
            assert (b'<w:sz w:val="36"/><w:lang' in word.read("word/styles.xml")) == is_large
    run("export", "--key", "out/key.json", "--no-large-print")
    assert type_size("out/sheets/102-Ann-L2.pdf") == 11


def test_large_print_stays_on_its_pages(run):
    tables = ["normal", "chi-square", "life"]
    chosen = set_file("lm-summary", "leverage-plot", tables=tables, large_print=True)
    run("export", chosen, "--seed", 1, "--out", "out")
    for file in ("out/sheets/1.pdf", "out/solutions/1.pdf"):
        with pypdfium2.PdfDocument(file) as document:
            assert not any(spoilt(*read_page(p), *p.get_size(), side_margin=18) for p in document)


def everything_in(file):
    data = file.read_bytes()
    if file.suffix == ".docx":
        with ZipFile(file) as archive:
            data = b" ".join(map(archive.read, archive.namelist()))
    # A page's font is long enough to hold any few digits.
    text = re.sub(r"base64,[\w+/=]+", "", data.decode(errors="ignore"))
    if file.suffix == ".pdf":
        with pypdfium2.PdfDocument(file) as document:
            metadata = document.get_metadata_dict().values()
        told = [alternative for _, alternative in structure(file)]
        xmp = re.findall(r"<x:xmpmeta.*</x:xmpmeta>", text, re.DOTALL)
        return " ".join([*pages(file), *metadata, *told, *xmp])
    return text


def test_nothing_for_students_holds_an_answer_or_a_seed(run):
    every_format = [word for form in FORMATS for word in ("--format", form)]
    seed = 31415926535897932384626433
    said = run("export", MIDTERM, *every_format, "--seed", seed, "--out", "out")
    problems = key()["versions"][0]["problems"]
    summary = next(p for p in problems if p["id"] == "lm-summary")
    answers = [f"{part['answer']:.6g}"[:5] for part in summary["parts"][3:]]
    reasons = [m["says"][:25] for p in problems for part in p["parts"] for m in part["mistakes"]]
    names = [name for p in problems for name in (p["id"], str(p["seed"]))]
    secrets = [str(seed), f"{seed:x}", *names, *reasons, "Solution"]
    guide = Path("out/who-gets-what.txt").read_text(encoding="utf-8")
    public, private = (re.findall(r"^  (\S+)", half, re.M) for half in guide.split("PRIVATE"))
    assert public == ["sheets/", "print.pdf"] and "For students: sheets/, print.pdf" in said
    listed = {name.rstrip("/") for name in (*public, *private)}
    assert {path.name for path in Path("out").glob("[!.]*")} == {*listed, "who-gets-what.txt"}
    for file in (Path("out/print.pdf"), *Path("out/sheets").rglob("*.*")):
        text = everything_in(file)
        assert not [secret for secret in (*secrets, *answers) if secret in text], file
    solved = everything_in(Path("out/solutions/1.pdf"))
    assert "Solution" in solved and any(answer in solved for answer in answers)


def test_a_data_files_name_can_be_copied_from_its_sheet(run):
    Path("c.csv").write_text("id,name\n20270001,A Long Enough Name\n")
    run("export", "data-repair-costs", "--roster", "c.csv", "--out", "out")
    (data,), (sheet,) = (Path("out/sheets").glob(pattern) for pattern in ("*.csv", "*.pdf"))
    assert data.name in pages(sheet)[0]
