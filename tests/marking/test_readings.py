import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srmkit import Marker, SrmkitError, check_answer, draw
from srmkit.document import Words
from srmkit.notation.parser import parse_formula
from srmkit.notation.tree import Name, Number
from srmkit.solver.variant import Choice, ChoicePart, ExpressionPart, NumberPart, Worksheet

LINES = Path(__file__).with_name("two_readings.jsonl").read_text(encoding="utf-8").splitlines()
LABELLED = [json.loads(line) for line in LINES]
PIECES = [*"0123,.·e-+/^x ()!%√E", "234", "10", "log", "ln", " e-", "1/2", "×", "k", "€"]
REPLIES = st.one_of(
    st.sampled_from([row["typed"] for row in LABELLED]),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join),
)


def givens(**values):
    return Worksheet({}, {n: np.float64(v) for n, v in values.items()}, {}, frozenset(values))


def number(key, domain="real", margin=0.005, **values):
    part = NumberPart(prompt=(), answer=key, tolerance=abs(key) * margin, domain=domain)
    return Marker([part], givens(**values))


def formula(key):
    symbols = dict.fromkeys("xkE", "positive")
    return Marker([ExpressionPart(prompt=(), answer=parse_formula(key), symbols=symbols)])


def choice(texts, key):
    choices = tuple(Choice((Words(text),)) for text in texts)
    return Marker([ChoicePart(prompt=(), choices=choices, answer=(key,))])


def assert_marked_as_read(markers, reply):
    (reading,) = {marker.read(0, reply) for marker in markers}
    for mark in (marker.mark(0, reply) for marker in markers):
        if reading.is_clear:
            assert not mark.alternatives and (mark.verdict != "unreadable" or mark.too_rough)
        elif mark.alternatives or not reading.alternatives:
            assert (mark.verdict, mark.message) == ("unreadable", reading.message)
    if reading.alternatives:
        assert len(reading.alternatives) > 1
        assert " or ".join(reading.alternatives) in reading.message
    return reading


@settings(max_examples=500)
@given(reply=REPLIES, domain=st.sampled_from(["real", "percent"]))
def test_a_number_is_read_alike_whatever_the_key_and_is_marked_as_read(reply, domain):
    keys = [0.0012, 1.234, 1234.0, -438.0, 0.2, 5.0, 64.0, 2 * np.e - 1]
    markers = [number(key, domain, margin, k=3) for key in keys for margin in (0.005, 0)]
    reading = assert_marked_as_read(markers, reply)
    if reading.is_clear:
        assert number(reading.value, domain, k=3).mark(0, reply).is_correct


@settings(max_examples=300)
@given(reply=REPLIES)
def test_a_formula_is_read_alike_whatever_the_key_and_is_marked_as_read(reply):
    assert_marked_as_read([formula(key) for key in ("x/2", "2*e+3*x", "2*ln(x)", "2000*x")], reply)


@pytest.mark.parametrize(
    "typed",
    ["0.125", "1.234", "1.2e-3", "1.2E-3", "5e-05", "1e-3", "$12,500", "0,25", "1,234.5", "2e^-2"],
)
def test_an_everyday_number_has_one_reading(typed):
    assert number(7).read(0, typed).is_clear


@pytest.mark.parametrize(
    "typed", ["2*e-1", "2*10^-1", "(1-0.2)^2", "(ln(3))^2", "2^(3^2)", "(√2)/3", "log(8, 2)", "2*k"]
)
def test_following_the_advice_ends_the_doubt(typed):
    assert number(7, k=3).read(0, typed).is_clear


@given(typed=st.from_regex(r"-?[0-9]{1,5}(\.[0-9]{1,5})?", fullmatch=True))
def test_a_bare_decimal_is_read_as_the_parser_reads_it(typed):
    assert number(7).read(0, typed) == number(7).read(0, f"= {typed}")


def test_a_reading_gives_the_tree_the_value_and_the_text():
    reading = number(7).read(0, "1.2 E-3")
    assert (reading.tree, reading.value, reading.read_as) == (Number("1.2e-3"), 0.0012, "0.0012")
    assert formula("k").read(0, "log_e(x)").read_as == "ln(x)"
    assert choice(["one", "two"], 0).read(0, "two").read_as == "B"


def test_a_reading_points_at_its_doubt_or_its_fault():
    reading = number(7).read(0, "3 + 1,234")
    assert (reading.tree, reading.at) == (None, 4)
    assert reading.alternatives == ("3 + 1234", "3 + 1.234")
    assert number(7).read(0, "2*epx(1)").at == 2


def test_reading_leaves_no_answer_behind(bank):
    variant = draw(bank.problem("poisson-exposure"), 3)
    marker = Marker(variant.parts, variant.worksheet)
    assert marker.read(0, "-2.8").is_clear
    assert not marker.read(1, "exp(ans)").is_clear
    marker.mark(0, "-2.8")
    assert marker.read(1, "exp(ans)").value == pytest.approx(np.exp(-2.8))


@pytest.mark.parametrize(
    ("marker", "typed", "verdict"),
    [
        (number(18.3, "percent"), "0.183", "unreadable"),
        (number(18.3, "percent"), "0.183%", "incorrect"),
        (number(0.183, "percent"), "0.183", "correct"),
        (number(12500, k=3), "12.5k", "unreadable"),
        (number(37.5, k=3), "12.5k", "correct"),
        (number(2.5e6, m=4), "2.5m", "unreadable"),
        (number(9, e=3), "e^2", "unreadable"),
        (number(np.e**2, e=3), "e^2", "unreadable"),
        (number(np.e**2, e=3), "exp(2)", "correct"),
        (number(0.0012, e=3), "1.2e-3", "correct"),
        (number(0.6, e=3), "1.2e-3", "unreadable"),
        (number(0.0012, x=3), "1.2x10^-3", "correct"),
        (number(1 / 6), "0·17", "unreadable"),
        (number(7 / 6), "1·17", "unreadable"),
        (choice("CAB", 0), "C", "unreadable"),
        (choice("CAB", 0), "(C)", "incorrect"),
        (choice("CAB", 2), "C", "correct"),
        (choice("CAB", 1), "C", "incorrect"),
    ],
)
def test_doubts_that_come_from_the_question(marker, typed, verdict):
    assert marker.mark(0, typed).verdict == verdict


def test_a_symbol_printed_as_e_may_be_the_constant_when_raised():
    part = ExpressionPart(prompt=(), answer=parse_formula("exp(b)"), symbols={"b": "positive"})
    marker = Marker([part], Worksheet({}, {}, {"b": Name("e")}, frozenset()))
    assert len(marker.mark(0, "e^b").alternatives) == 2
    assert marker.read(0, "exp(e)").is_clear and marker.read(0, "(e)^2").is_clear


def test_a_heap_of_doubts_is_refused():
    heap = "1,234 + 1·96 + 2e-1 + 2^3^2 + √2/3 + ln(2)^2 + 3/4% + (3)2"
    assert "too many ways" in check_answer("1", heap).message


@pytest.mark.parametrize("text", ["1/2 x", "e^2 x", "ln x/y", r"2\frac12"])
def test_an_author_is_asked_too(text):
    with pytest.raises(SrmkitError, match=r"could mean .* or "):
        parse_formula(text)


def test_numbers_are_marked_alike_from_several_threads():
    def mark(row):
        return check_answer(row["expected"], row["typed"])

    rows = [row for row in LABELLED if row["kind"] == "number"] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(mark, rows)) == list(map(mark, rows))
