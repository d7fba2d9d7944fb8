import random
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
import typst

from srmkit.bank.prose import read_blocks, read_line
from srmkit.document import Display, Words, plain
from srmkit.notation.errors import NotationError
from srmkit.notation.parser import parse_display, parse_formula
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.printers.mathml import to_mathml
from srmkit.notation.printers.omml import to_omml
from srmkit.notation.printers.text import to_text
from srmkit.notation.printers.typst import to_typst
from srmkit.notation.tex_shapes import SINGLE
from srmkit.notation.tex_symbols import MARKS
from srmkit.notation.tree import Name, Slot, map_children, signed_number

VALUES = {"b": "-2", "one": "1", "rate": "0.5"}
# Each line holds LaTeX and, after a tab, what a terminal prints.
EVERYDAY = [
    line.split("\t")
    for line in Path(__file__).with_name("everyday_latex.tsv").read_text("utf-8").splitlines()
]


def filled(node):
    if isinstance(node, Slot):
        return signed_number(VALUES[node.name])
    return map_children(node, filled)


def maths(text):
    (tree,) = read_line(f"${text}$", frozenset(VALUES))
    return filled(tree)


def typeset(trees):
    for tree in trees:
        fromstring(f"<math>{to_mathml(tree)}</math>")
        fromstring(f'<m:oMath xmlns:m="m" xmlns:w="w">{to_omml(tree)}</m:oMath>')
    return typst.compile("\n".join(f"$ {to_typst(tree)} $" for tree in trees).encode())


@pytest.mark.parametrize(("latex", "printed"), EVERYDAY)
def test_everyday_latex_prints_as_written(latex, printed):
    assert plain(read_line(f"${latex}$")) == printed


def test_every_snippet_and_symbol_is_typeset_and_has_a_latex_spelling():
    commands = [f"a {name} b" for name in SINGLE if name.startswith("\\")]
    marks = [f"{name}{{xy}}" for name in MARKS]
    trees = [maths(text) for text in [*(latex for latex, _ in EVERYDAY), *commands, *marks]]
    assert typeset(trees).startswith(b"%PDF")
    spelled = (to_latex(tree) for tree in trees)
    assert [text for text in spelled if not text.isascii() and r"\text" not in text] == []


@pytest.mark.parametrize(
    ("latex", "printed"),
    [
        (r"\hat y = {one} x + {b} z", "y\u0302 = x − 2z"),
        (r"\mu - {b} + {b}^2", "μ − (−2) + (−2)²"),
        (r"\mu = {b}", "μ = −2"),
        (r"\mu {b}", "μ(−2)"),
        (r"2{rate} \mu + {rate}\,{rate}", "2 × 0.5μ + 0.5 × 0.5"),
        (r"\frac{rate}{n} + \ln {rate}", "0.5/n + ln 0.5"),
        (r"\frac{ b }{n} + \hat{b} + \mathbf{b}", "b/n + b̂ + 𝐛"),
        (r"\frac{\ln x}{2} + \frac12 x + \sqrt n y", "(ln x)/2 + (1/2) x + (√n) y"),
        (r"\alpha\beta \times n", "αβ × n"),
        (r"1 \cdot x + 0", "1 ⋅ x + 0"),
        ("s^2_x", "s_x²"),
        ("x_iy_i", "x_i y_i"),
        ("|x| + 1", "|x| + 1"),
        ("(0, 1]", "(0, 1]"),
        (r"\frac{σ²}{2} + 1e-3 \mu", "σ²/2 + 1 × 10⁻³ μ"),
        (r"n! = \prod^n k", "n! = ∏[to n] k"),
        ("e^{-lambda t}", "e^(−λ t)"),
    ],
)
def test_nothing_turns_into_another_formula(latex, printed):
    assert to_text(maths(latex)) == printed


def test_a_plain_symbol_is_the_name_that_a_formula_uses():
    assert maths(r"\hat{\beta}_1") == Name("beta_hat_1")


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\fraq{1}{2}", r"did you mean '\\frac'"),
        (r"\frac{1}", "missing after"),
        (r"\left( x", r"'\\right' is missing"),
        (r"\mu}", "closes nothing"),
        (r"\mu_1_2 \sim \mathcal{N}", "need braces"),
        (r"\mu & \mathcal{N}", "belongs in a matrix"),
        (r"\color{red} x", "cannot be printed"),
        (r"\input{x}", "cannot be printed"),
        (r"\mathbb{\alpha}", "has no"),
        (r"\text{\alpha} \sim \mathcal{N}", "inside"),
        (r"\phi + \varphi \sim \mathcal{N}", "print alike"),
        (r"\begin{array}{c|c} 1 & 2 \end{array}", "rules"),
        (r"\begin{cases} 1 \end{matrix}", "another name"),
        (r"\mathbf{x} + sqrt(2)", "one spelling"),
        ("e^{rat}", "did you mean 'rate'"),
        (r"\begin{matrix}" + "&" * 20 + r"\\" * 19 + r"1\end{matrix}", "more than 400"),
        (r"\mu " * 501 + r"\mathcal{N}", "2,000 characters"),
        (r"\sqrt" * 99 + "2", "nested"),
        (r"\mu" + "(" * 300 + "x" + ")" * 300, "nested"),
        (r"\mu" + r"{a \over " * 99 + "b" + "}" * 99, "nested"),
    ],
)
def test_what_cannot_be_printed_is_refused(latex, message):
    with pytest.raises(NotationError, match=message):
        maths(latex)


def test_any_jumble_is_typeset_or_refused():
    tokens = r"x 2 { } { } ^ _ ' ( ) [ ] | \| , ; : + - = / \frac \sqrt \hat \sum \int \, {b} \lim"
    chance, trees = random.Random(1), []
    for _ in range(1500):
        text = " ".join(chance.choices(tokens.split(), k=chance.randint(1, 7)))
        try:
            trees.append(maths(rf"\displaystyle {text}"))
        except NotationError:
            continue
    assert len(trees) > 300
    assert all(to_latex(tree) and to_text(tree) for tree in trees)
    assert typeset(trees).startswith(b"%PDF")


@pytest.mark.parametrize(
    "text", [r"\[ \mu \]", "$$\n\\mu\n$$", r"\begin{equation*}\mu\end{equation*}"]
)
def test_a_display_may_be_written_in_any_usual_way(text):
    assert read_blocks(f"So\n{text}\nholds.", frozenset())[1] == Display(Name("mu"))


def test_latex_among_words():
    line = read_line(r"\(\mu\) is 5\% of $ \theta $, \emph{not} $5 or C:\data")
    assert plain(line) == r"μ is 5% of θ, not $5 or C:\data"
    assert Words("not", "italic") in line


@pytest.mark.parametrize(("mark", "style"), [("**", "bold"), ("*", "italic")])
@pytest.mark.parametrize("inside", ["the $t^*$ test", "$mu$ alone", "up to $5", "a $x*y$"])
def test_styled_words_may_hold_maths(mark, style, inside):
    line = read_line(f"{mark}{inside}{mark}")
    assert plain(line) == plain(read_line(inside))
    assert {span.style for span in line if isinstance(span, Words)} == {style}


def test_a_word_may_have_single_quotes_and_a_transpose_keeps_its_meaning():
    assert parse_formula("if(f = 'diesel', A' @ B', 0)") == parse_formula(
        'if(f = "diesel", transpose(A) @ transpose(B), 0)'
    )
    assert to_text(parse_display("b''(theta)")) == "b′′(θ)"
