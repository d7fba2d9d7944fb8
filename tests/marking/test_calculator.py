import math

import pytest

from srmkit import SrmkitError
from srmkit.marking.calculator import calculate


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1-e^(-ans)", 1 - math.exp(-0.2)),
        ("ANS*β₀", 0.6),
        ("5!", 120),
        ("(438)", 438),
        ("= 18,3%", 0.183),
        ("200!/198!", 39800),
        ("pnorm(0)", 0.5),
    ],
)
def test_a_line_has_its_value(text, value):
    assert calculate(text, {"ans": 0.2, "beta_0": 3}) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "nothing here"),
        ("ans", "unknown name"),
        ("1/0", "no value"),
        ("1/2pi", "could mean"),
        ("1,234*2", "could mean"),
        ("9^9^9^9", "too large"),
        ("(10^200)!", "too large"),
        ("1+" * 5000, "too long"),
        ("rnorm(5)", "unknown name"),
    ],
)
def test_a_line_without_one_value_is_refused(text, said):
    with pytest.raises(SrmkitError, match=said):
        calculate(text, {})
