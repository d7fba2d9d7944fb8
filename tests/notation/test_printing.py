import pytest

from srmkit.bank.prose import read_line
from srmkit.document import Words, plain
from srmkit.notation.digits import figures_text
from srmkit.notation.errors import NotationError
from srmkit.notation.parser import parse_display, parse_formula
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.printers.text import to_text
from srmkit.render.ascii import encodable


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("1 - (RSS/(n-p-1))/(TSS/(n-1))", "1 − (RSS/(n − p − 1))/(TSS/(n − 1))"),
        ("b + a", "b + a"),
        ("x + -2.0", "x − 2.0"),
        ("x + -2*y", "x − 2y"),
        ("x - -2", "x − (−2)"),
        ("1*x + -1*y", "x − y"),
        ("0.4*1", "0.4 × 1"),
        ("(-2)^2", "(−2)²"),
        ("(1/2)*x", "(1/2) x"),
        ("beta_hat_1*x_bar", "β̂₁ x̄"),
        ("prod(alpha - j for j in 1:k)", "∏[j = 1 to k] (α − j)"),
        ("sum(x^2 for x in v)/n", "(Σ[x in v] x²)/n"),
    ],
)
def test_terminal_maths(formula, text):
    assert to_text(parse_formula(formula)) == text


def test_a_sum_prints_alike_however_it_was_written():
    spellings = "$sum(x_i^2 for i in 1:n)$", r"$\sum_{i=1}^{n} x_i^2$"
    assert {plain(read_line(text)) for text in spellings} == {"Σ[i = 1 to n] x_i²"}


def test_latex_stacks_a_fraction_and_drops_its_brackets():
    assert to_latex(parse_formula("(a+b)/sqrt(n)")) == r"\frac{a + b}{\sqrt{n}}"


def test_prose_maths_keeps_the_brackets_of_a_function():
    assert to_text(parse_display("P(Y = 0 | x) = e^(-mu)")) == "P(Y = 0 | x) = e^(−μ)"


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.1 + 0.2, "0.3"), (2 / 3, "0.6667"), (123456.789, "123457"), (0.99996123, "1.000"),
     (0.015625, "0.015625"), (-0.0, "0"), (2.061153e-9, "2.061e-9")],
)  # fmt: skip
def test_numbers_show_no_binary_noise(value, text):
    assert figures_text(value) == text


@pytest.mark.parametrize(
    "prose", ["From $500 to $600.", "It is $5-$10 or $1,200.", "In US$ it is 5."]
)
def test_dollar_amounts_stay_words(prose):
    line = read_line(prose)
    assert all(isinstance(span, Words) for span in line)
    assert plain(line) == prose


def test_an_amount_and_maths_share_a_sentence():
    assert plain(read_line("It costs $500 when $x = 2$, or $40 ($beta$).")) == (
        "It costs $500 when x = 2, or $40 (β)."
    )


def test_unclosed_maths_is_a_fault():
    with pytest.raises(NotationError, match="never closed"):
        read_line("Find $x + 1 now.")


def test_a_narrow_encoding_gets_stand_ins():
    assert encodable("η̂_A = β₀ − √x² ✓", "cp1252") == "eta_hat_A = beta_0 - sqrt x^2 +"
    assert encodable("Noël’s 2 × 3 ± 1·5", "cp1252") == "Noël's 2 * 3 +- 1*5"
    assert encodable("Noël's rôle: ŷ", "ascii") == "Noel's role: y_hat"


def test_the_mark_of_a_term_insurance_is_not_tidied_away():
    assert to_text(parse_display("A_(x:n)^1 + x^1")).count("¹") == 1


@pytest.mark.parametrize(
    "maths", [r"hat(y) \times 2", r"y_(t-1) + \text{a b}", r"\phi + \varphi", r"x² \le x^{(2)}"]
)
def test_maths_that_the_notation_reads_is_never_refused_as_latex(maths):
    assert read_line(f"${maths}$") == (parse_display(maths),)
