import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import srmkit


def disagreements(name):
    rows = map(json.loads, Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines())
    marked = (
        (row, srmkit.check_answer(row["expected"], row["typed"], row["kind"])) for row in rows
    )
    return {row["typed"]: mark.verdict for row, mark in marked if mark.verdict != row["verdict"]}


@pytest.mark.parametrize("name", ["typed.jsonl", "two_readings.jsonl"])
def test_the_model_labelled_answers_get_their_verdicts(name):
    assert disagreements(name) == {}


def test_no_held_out_answer_is_misjudged_and_one_is_sent_back():
    assert disagreements("typed-held-out.jsonl") == {",4375": "unreadable"}


@pytest.mark.parametrize(
    "typed",
    ["qf(0.95, df2=10, df1=3)", "qt(df=8, 0.975)", "qt(0.025, ncp=8)", "max(1, df=8)", "qt(p=p=1)"],
)
def test_an_argument_that_is_named_out_of_its_place_is_sent_back(typed):
    assert srmkit.check_answer("3.708", typed).verdict == "unreadable"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("0.2", "2×10^-1"),
        ("0.2", "2 x 10^-1"),
        ("0.2", "2·10⁻¹"),
        ("0.5", r"\frac12"),
        ("0.5", r"$\frac{1}{2}$"),
        ("0.5", r"\boxed{0.5}"),
        ("0.375", "3/8 = 0.375"),
        ("0.183", "P(N>=1) = 0.183"),
        ("0.183", "18.3 %"),
        ("0.183", "18.3 percent"),
        ("0.91", "R^2 = 0.91"),
        ("0.2019", r"\hat{\mu} \approx 0.202"),
        ("12500", "12 500"),
        ("12500", "12'500"),
        ("12500", "12{,}500"),
        ("123456", "1,23,456"),
        ("438", "438 €"),
        ("-438", "$-438"),
        ("19900", "200!/(198!*2!)"),
        ("120", "choose(10,3)"),
        ("3", "log_2(8)"),
        ("3", "log(8, 2)"),
        ("2", r"\sqrt[3]{8}"),
        ("2", "∛8"),
        ("0.866", "√3/2"),
        ("3.14159", "PI()"),
        ("0.975", "Φ(1.96)"),
        ("1.96", "qnorm(0.975)"),
        ("2.306", "qt(0.975, df=8)"),
        ("2.306", "t = qt(p = 1 - 0.05/2,df = max(8, 2))"),
        ("3.708", "qf(0.95, df1 = 3, df2 = 10) = 3.708"),
        ("0.05", "1 - pchisq(q=5.991, df=2)"),
        ("8", "2**3"),
        ("1/3", "0.333..."),
        ("5", "+5"),
        ("5", "5."),
        ("5", "５"),
        ("-0.693", "ln(0,5)"),
        ("1004.9", "1000"),
        ("6", "2x3"),
        ("0.5", "the answer is 0.5"),
        ("1500", "1.5E3"),
        ("0.3", "(0,3)"),
        ("0.75", "1-[0,25]"),
        ("-0.693", "ln0.5"),
        ("-0.693", "ln0,5"),
        ("0.5", "sqrt0.25"),
        ("3.219", "LOG25"),
        ("6", r"3\;\max(1,2)"),
        ("0.693", r"\log2"),
    ],
)
def test_right_numbers(key, typed):
    assert srmkit.check_answer(key, typed).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("p^2*(1-p)", "p^2(1-p)"),
        ("x^2*exp(-x)", "x^2e^-x"),
        ("lambda*t", "Lambda t"),
        ("x_bar/n", r"\bar{x}/n"),
        ("xbar/n", "x̄/n"),
        ("gamma*(1+x)", "γ(1+x)"),
        ("log(x)^2", "ln^2(x)"),
        ("log(x)*log(y)", "ln x ln y"),
        ("sigma^2/n", r"\frac{\sigma^2}n"),
        ("x/(1+x)", r"\left(1+\frac1x\right)^{-1}"),
        ("1-cos(x)^2-sin(x)^2", "0"),
        ("sqrt(x-900)^2", "x-900"),
        ("binomial(n,2)", "n(n-1)/2"),
        ("gamma(a+1)", "aΓ(a)"),
        ("exp(-900*x)/(1+exp(-900*x))", "1-1/(1+e^(-900x))"),
        ("y_hat+1", "ŷ+1"),
        ("a*b", "a×b"),
        ("1/(1-R2)", "1/(1-R^2)"),
        ("1/(1-R2)", "1/(1-R²)"),
        ("x^n", "xⁿ"),
        ("k*ln(25)", "klog25"),
        ("n*ln(2)", "nlog2"),
        ("log2y+1", "1+log2y"),
        ("x^(n-1)", "xⁿ⁻¹"),
    ],
)
def test_right_formulas(key, typed):
    assert srmkit.check_answer(key, typed, kind="expression").verdict == "correct"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("abs(x-50000)", "50000-x"),
        ("x", "x+1e-60"),
        ("x", "floor(x)"),
        ("x", "sqrt(-x)^2"),
        ("max(x,y)", "x"),
        ("x", "x*sin(x)/sin(x)+exp(-x-90)"),
        ("1", "cos(2*pi)^2+1e-99"),
    ],
)
def test_formulas_that_differ_anywhere_are_not_accepted(key, typed):
    assert srmkit.check_answer(key, typed, kind="expression").verdict != "correct"


def test_a_declared_domain_decides_equality():
    assert (
        srmkit.check_answer("x", "sqrt(x^2)", "expression", symbols={"x": "real"}).verdict
        == "incorrect"
    )
    assert srmkit.check_answer(
        "1-p", "|1-p|", "expression", symbols={"p": "probability"}
    ).is_correct


@pytest.mark.parametrize(
    ("key", "typed", "verdict", "said"),
    [
        ("0.5", "-0.5", "incorrect", "sign"),
        ("0.183", "18.3", "incorrect", "100 times too large"),
        ("18.3", "0.183", "incorrect", "100 times too small"),
        ("1/6", "0.17", "unreadable", "more digits"),
        ("1.234", "1,234", "unreadable", "1234 or 1.234"),
        ("0.5", "0.5 = 0.7", "unreadable", "give just one"),
        ("1", "1000000!", "unreadable", "too large"),
        ("1", "9^9^9^9", "unreadable", "too large"),
        ("1", "1/2pi", "unreadable", "(1/2) π or 1/(2π)"),
        ("1", "(1+2", "unreadable", "never closed"),
        ("1", "__import__('os')", "unreadable", "unknown name"),
        ("1", "1+" * 900 + "1", "unreadable", "too long"),
        ("1", "(" * 150 + "1" + ")" * 150, "unreadable", "nested"),
    ],
)
def test_the_message_names_the_cause(key, typed, verdict, said):
    mark = srmkit.check_answer(key, typed)
    assert mark.verdict == verdict
    assert said in mark.message.lower()


def test_an_unreadable_reply_points_at_its_fault():
    assert srmkit.check_answer("1", "mu = 2*epx(1)").at == 7


def test_only_a_reply_that_is_not_a_plain_number_is_echoed():
    assert srmkit.check_answer("0.1353", "e^-2").read_as == "0.1353"
    assert srmkit.check_answer("0.1353", "0.1353").read_as == ""


@pytest.mark.parametrize("typed", ["b", "B", "(B)", "b.", " b) "])
def test_a_choice(typed):
    assert srmkit.check_answer("B", typed, kind="choice").verdict == "correct"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("a c", "correct"),
        ("A,C", "correct"),
        ("ca", "correct"),
        ("A and C", "correct"),
        ("a", "incorrect"),
        ("abc", "incorrect"),
        ("a z", "unreadable"),
        ("", "unreadable"),
    ],
)
def test_select_all(typed, verdict):
    assert srmkit.check_answer(["A", "C"], typed, kind="select-all").verdict == verdict


PIECES = [
    *"0123456789xe+-*/^()[]{}|.,!%=_ '$",
    "\\frac",
    "\\sqrt",
    "ln",
    "max",
    "²",
    "½",
    "√",
    "β₀",
    "\\hat",
    "sum",
]


@settings(max_examples=600)
@given(
    typed=st.one_of(
        st.text(max_size=30), st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
    ),
    case=st.sampled_from([("2", "number"), ("x*beta0", "expression"), ("A", "choice")]),
)
def test_any_text_gets_a_verdict(typed, case):
    mark = srmkit.check_answer(case[0], typed, case[1])
    assert mark.verdict in ("correct", "incorrect", "unreadable")
    assert mark.message


def test_capital_sigma_is_a_letter_where_the_key_uses_it():
    assert srmkit.check_answer("Sigma_xx/n", "Σ_xx/n", kind="expression").is_correct


@pytest.mark.parametrize("typed", ["s^2_1/n", r"\frac{s^{2}_{1}}{n}", "s²₁/n"])
def test_a_power_may_come_before_a_subscript(typed):
    assert srmkit.check_answer("s1^2/n", typed, kind="expression").is_correct
