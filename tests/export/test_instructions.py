"""A set file's instructions are typeset like a problem's text, and any text will do."""

from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from srmkit.bank.set_file import ProblemSet
from srmkit.document import Display, Words, plain
from srmkit.export.instructions import instruction_blocks
from srmkit.render.html import Html


def blocks_of(text):
    return instruction_blocks(ProblemSet(instructions=text))


def test_every_format_that_shows_them_typesets_them(run):
    formats = [f"--format={name}" for name in ("pdf", "html", "markdown", "canvas")]
    run("export", Path(__file__).with_name("instructions-markup.yaml"), *formats, "--out", "out")
    with pypdfium2.PdfDocument("out/sheets/1.pdf") as document:
        printed = document[0].get_textpage().get_text_range()
    assert "\nTime: 75 minutes. 14" in printed and "\n• Give four" in printed
    assert not {"*", "$"} & set(printed) and "𝛽" in printed
    page = Path("out/sheets/1.html").read_text(encoding="utf-8")
    assert "<strong>Time: 75 minutes.</strong>" in page and "You may use <math>" in page
    page = Path("out/sheets/1.md").read_text(encoding="utf-8")
    assert "\n**Time: 75 minutes.**" in page and "\n- Give four" in page and "use $`\\hat" in page
    with ZipFile("out/canvas.zip") as package:
        (meta,) = (package.read(n).decode() for n in package.namelist() if "_meta" in n)
    assert "&lt;strong&gt;Time" in meta and "You may use \\(\\hat" in meta


@pytest.mark.parametrize(
    "text",
    [
        "Give amounts in $.",
        "It costs $5, or $10 if late.",
        "Use data$claims and data$age.",
        "Write {name} and {x[1]:.2} on {each page",
        "Starred (*) parts: 2 * 3, and ** too.",
        "Unclosed $x + 1 and a ` tick",
        "Not maths: $x +* )$ nor ${n} + 1$",
        "$$ ) ( $$",
        "{exhibit}",
        "word " * 3000 + "end",
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_markup_stays_text(text):
    (block,) = blocks_of(text)
    assert plain(block.line) == text


def test_markup_still_works_beside_what_is_not():
    block, display = blocks_of("**Write {name}** in $US, with `d$x{i}` and $x^2$.\n$$x^2$$")
    assert plain(block.line) == "Write {name} in $US, with d$x{i} and x²."
    assert block.line[0].style == "bold" and not isinstance(block.line[-2], Words)
    assert isinstance(display, Display)


@given(st.lists(st.sampled_from([*"$*`{}\\ \nx1^(", "$$", "**", "\n- ", "{x}"]), max_size=14))
def test_any_text_is_set_with_none_of_its_words_lost(pieces):
    text = "".join(pieces)
    assert Html().render(blocks_of(text)).count("x") >= text.count("x")
