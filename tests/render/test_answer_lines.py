import pytest

from srmkit import draw
from srmkit.document import plain
from srmkit.render.question import answer_line


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("Find mu.", "7.295"),
        ("Find mu to two decimal places.", "7.29"),
        ("Find mu to five decimals.", "7.29488"),
    ],
)
def test_an_answer_is_rounded_as_its_prompt_asks(sample, asked, shown):
    variant = draw(
        sample(("formula: exp(eta)", "formula: 7.294876 + 0 * eta"), ("Find mu.", asked)), 1
    )
    assert plain(answer_line(variant, variant.parts[-1])) == shown
