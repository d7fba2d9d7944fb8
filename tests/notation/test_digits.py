import pytest

from srmkit.notation.digits import exact_text, figures_text, places_text


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [
        (2.675, 2, "2.68"),
        (-0.125, 2, "-0.13"),
        (6.0, 12, "6.000000000000"),
        (9e13, 0, "90000000000000"),
    ],
)
def test_halves_go_away_from_zero_and_nothing_else_moves(value, places, text):
    assert places_text(value, places) == text


def test_long_numbers_keep_their_digits():
    assert exact_text(987654321098765.0) == figures_text(987654321098765.0) == "987654321098765"
