"""Tables from courses fit as they do in R 4, which gave these coefficients."""

from pathlib import Path

import pytest

from srmkit.datafile.columns import read_columns
from srmkit.errors import SrmkitError
from srmkit.regression.model import fit_model

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize(
    ("name", "formula", "expected"),
    [
        ("question-mark.csv", "mpg ~ power", [42.517, -0.17318]),
        ("age-bands.csv", "cost ~ age", [4.5, 2.5, -2, 2, 3.5, 2, 2, -1]),
        ("spaced-heading.csv", "paid ~ Origin.Year", [6.666667, 3]),
        ("spaced-heading.csv", "paid ~ `Origin Year`", [6.666667, 3]),
        ("spaced-heading.csv", "paid ~ .", [6.666667, 3]),
        ("spaces.data", "mpg ~ weight", [43.89781, -0.00729927]),
    ],
)
def test_coefficients(name, formula, expected):
    fit = fit_model(formula, read_columns(SAMPLES / name))
    assert list(fit.coef) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("name", "column", "note"),
    [
        ("question-mark.csv", "power", "'power' has '?' in 2 rows, read as missing"),
        ("age-bands.csv", "age", "'age' has bands such as '6-9'"),
    ],
)
def test_a_choice_is_noted_once_the_column_is_used(name, column, note):
    table = read_columns(SAMPLES / name)
    assert table.notes == []
    assert len(table[column]) == len(table[column])
    assert [text[: len(note)] for text in table.notes] == [note]


@pytest.mark.parametrize("cells", ["1 2 7 6-9", "1.5 2.5 3.5 10+", "1 2 3 9-6", "1 2 3 -"])
def test_what_is_no_band_is_a_slip(save, cells):
    with pytest.raises(SrmkitError, match=r"row 5: .* not a number like the rest"):
        read_columns(save("x,y\n" + "".join(f"{cell},1\n" for cell in cells.split())))["x"]


def test_a_blank_level_is_missing():
    assert read_columns(SAMPLES / "blank-level.csv")["trade"].tolist()[3:5] == ["", "farm"]


def test_the_names_that_r_gives(save):
    table = read_columns(save("1x,x (%),if,a b,a-b,c d,c.d\n1,2,3,4,5,6,7\n"))
    assert [table[name][0] for name in ("X1x", "x....", "if.", "c.d")] == [1, 2, 3, 7]
    assert "a.b" not in table


@pytest.mark.parametrize(
    "text",
    [
        'mpg\thp\tname\n18.0   130.0\t"ford torino"\n 9.5   ?  \t"amc rebel"\n',
        '"mpg" "hp" "name"\n"a" 18 130 "ford torino"\n"b" 9.5 NA "amc rebel"\n',
        '# Two cars\n  mpg  hp name\n  18  130 "ford torino"\n\n  9,5  . "amc rebel"\n',
        "Cars of 1970\nmpg\thp\tname\n18\t130\tford torino\n9.5\t\tamc rebel\n",
    ],
)
def test_columns_parted_by_spaces(save, text):
    table = read_columns(save(text))
    assert list(table) == ["mpg", "hp", "name"]
    assert (table["mpg"].tolist(), table["name"][1]) == ([18, 9.5], "amc rebel")


def test_a_short_row_among_spaces_does_not_say_which_cell_it_lacks(save):
    with pytest.raises(SrmkitError, match="row 4: there are fewer cells"):
        read_columns(save("y x z\n1 2 3\n4 5 7\n7   9\n2 2 1\n"))
