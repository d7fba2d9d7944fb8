import re
import xml.etree.ElementTree as ET
from itertools import product
from pathlib import Path

import pytest

import srmkit.render
from srmkit.document import Figure, Listing, Printout, Words, table_of, words
from srmkit.figures.layers import labels
from srmkit.figures.scene import Scene
from srmkit.figures.trees import Branch
from srmkit.notation.printers.mathml import to_mathml
from srmkit.notation.tree import Binary, Call, Name, Number, chain
from srmkit.render.formula_lines import formula_html
from srmkit.render.html import Html, page

FOLDER = Path(srmkit.render.__file__).parent
STYLE = (FOLDER / "document.css").read_text(encoding="utf-8")
LONG_SUM = chain("+", [Binary("*", Number(f"{n}.25"), Number("1.5")) for n in range(6)])


def parsed(html):
    return ET.fromstring(f"<body>{html.replace('<wbr>', '')}</body>")


def pieces(html):
    return ["".join(maths.itertext()) for maths in parsed(html).iter("math")]


def test_a_display_breaks_before_its_loosest_signs_and_a_sentence_after_them():
    assert pieces(formula_html(LONG_SUM, large=True))[:2] == ["0.25×1.5", "+1.25×1.5"]
    assert pieces(formula_html(LONG_SUM))[:2] == ["0.25×1.5+", "1.25×1.5+"]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    "tree",
    [
        Call("exp", (LONG_SUM,)),
        Binary("*", Name("k"), Call("abs", (Binary("-", Name("x"), LONG_SUM),))),
        Binary("=", Name("y"), Call("max", (LONG_SUM, LONG_SUM))),
    ],
)
def test_a_formula_breaks_within_brackets_and_loses_nothing(tree, large):
    cut = pieces(formula_html(tree, large))
    assert "".join(cut) == "".join(ET.fromstring(to_mathml(tree)).itertext())
    assert max(map(len, cut)) < 16


def test_only_what_cannot_break_scrolls():
    assert 'class="scrolls" tabindex="0"' in formula_html(Binary("/", LONG_SUM, Name("n")))
    assert "scrolls" not in formula_html(LONG_SUM)


def test_a_square_stands_over_a_subscript():
    square = to_mathml(Binary("^", Name("s_x"), Number("2")))
    assert [e.text for e in ET.fromstring(square).iter() if e.text] == ["s", "x", "2"]
    assert square.startswith("<msubsup>")


def test_a_full_stop_stays_with_its_maths():
    line = parsed(Html().inline((Name("x"), Words(" and "), Name("y"), Words(". So"))))
    assert "".join(line.find("span[@class='unbroken']").itertext()) == "y."


def test_tables_have_headers_and_lists_have_items():
    table = table_of(["Plan", "Cost"], [["Gold", "12"]])
    body = parsed(Html().render([table, Listing((("(A)", words("x")), ("(B)", words("y"))))]))
    headers = [(cell.get("scope"), cell.text) for cell in body.iter("th")]
    assert headers == [("col", "Plan"), ("col", "Cost"), ("row", "Gold")]
    assert ["".join(item.itertext()) for item in body.find("ol")] == ["(A) x", "(B) y"]


def test_an_authors_text_stays_text_and_nothing_needs_inline_style():
    text = '<b a="1">&'
    scene = Scene(tuple(labels("", 1, 1, text)), text, text, text)
    html = Html().render([Figure(scene), Figure(Branch(text)), Printout(text)])
    body = parsed(html)
    assert body.find(".//b") is None and text in body.find(".//svg").get("aria-label")
    assert "style=" not in html and not re.search('"#[0-9a-f]{3}', html)


def test_a_page_needs_no_other_file_and_holds_a_font_only_for_maths():
    assert re.findall(r'url\("(.{15})', page("", Html().maths(Name("x")))) == ["data:font/woff2"]
    assert "url(" not in page("", "<p>x</p>")


def test_the_style_sheets_fonts_are_shipped():
    named = {FOLDER / name for name in re.findall(r'url\("(.*?)"\)', STYLE)}
    assert named == set(FOLDER.glob("fonts/*.woff2"))


def luminance(colour):
    channels = (byte / 255 for byte in bytes.fromhex(colour))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [0, 1])
def test_every_ink_has_aa_contrast_on_every_ground(theme):
    found = re.findall(r"([\w-]+)(?: \{ color)?: light-dark\(#(\w{6}), #(\w{6})\)", STYLE)
    shades = {name.strip("-"): luminance(colours[theme]) for name, *colours in found}
    grounds = ["paper", "surface", "sunken", *(name for name in shades if name.endswith("soft"))]
    pairs = [
        *product(["ink", "muted", "accent", "right", "wrong", "partial"], grounds),
        *product(["ink-purple", "ink-highlight"], ["surface"]),
    ]
    for pair in pairs:
        dark, light = sorted(shades[name] + 0.05 for name in pair)
        assert light / dark >= 4.5, pair
