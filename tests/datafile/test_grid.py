"""The reader agrees with the csv module, and with itself at every size."""

import csv
import io
import random

import numpy as np
import pytest

from srmkit.datafile import grid
from srmkit.datafile.cells import cell_number
from srmkit.datafile.columns import read_columns
from srmkit.datafile.layout import Source
from srmkit.datafile.numbers import read_numbers
from srmkit.errors import SrmkitError

SPELLINGS = [
    *["1_1", "1_2", "1_000", "0x1F", "0b1", "inf", "-Inf", "Infinity", "nan", "NaN", "1d3", "1L"],
    *["1e3", "1E+3", "1e", "1e999", "+5", "--5", "5.", ".5", ".", "-", "e", "007", "0", "-0", "12"],
    *["1.250", "1,250", "1,5", "0,250", "2.5", "490", "5%", "$7", "(3)", "−4", "٣", "6-9", "1'000"],
    *["", " 8", "8 ", "\t8", "\xa08", "1 000", '"9"', '" 9 "', '""', '9"', '"1,5"', "NA", "?"],
    *["true", "2020-01-02", "0.1234567890123456789", "1" * 40, "0." + "0" * 40 + "1"],
]


def outcome(path, rows):
    try:
        return read_columns(path)["x"][:rows].tolist()
    except SrmkitError as error:
        return str(error)


@pytest.mark.parametrize("block_bytes", [1, 7, 1000])
def test_cells_are_those_of_the_csv_module(monkeypatch, block_bytes):
    monkeypatch.setattr(grid, "_BLOCK_BYTES", block_bytes)
    chance = random.Random(block_bytes)
    for _ in range(400):
        text = "".join(chance.choices('""",,\n aé', k=chance.randrange(40)))
        rows = csv.reader(io.StringIO(text), skipinitialspace=True)
        expected = {n: tuple(map(str.strip, row)) for n, row in enumerate(rows, 1)}
        found = grid.split(grid.padded(text), ",")
        cells = {number: found.row(index) for index, number in enumerate(found.numbers)}
        assert cells.items() <= expected.items(), text
        assert all(n in cells for n, row in expected.items() if set("".join(row)) & set("aé"))


@pytest.mark.parametrize("delimiter", ",;")
def test_a_table_and_the_same_table_repeated_read_alike(save, delimiter):
    chance = random.Random(delimiter)
    for _ in range(60):
        cells = chance.choices([s for s in SPELLINGS if delimiter not in s], k=chance.randint(1, 3))
        rows = "".join(f"a{delimiter}{cell}{delimiter}b\n" for cell in cells * 3)
        once, often = (
            outcome(save(delimiter.join("gxh") + "\n" + rows * times), 9) for times in (3, 400)
        )
        np.testing.assert_equal(once, often, err_msg=str(cells))


@pytest.mark.parametrize("rows", [300, 200_001])
def test_codes_are_categories_at_any_size(save, rows):
    table = read_columns(save("y,x\n" + "1.5,1_1\n2.5,1_2\n4.5,2_1\n" * (rows // 3)))
    assert table["x"].tolist() == ["1_1", "1_2", "2_1"] * (rows // 3)


@pytest.mark.parametrize(("mark", "other"), [(".", "0.5"), (",", "0,5")])
def test_a_column_reads_each_cell_as_it_is_read_alone(save, mark, other):
    for cell in SPELLINGS:
        found = outcome(save("x;g\n" + f"{other};a\n{other}5;a\n" * 2 + f"{cell};a\n"), 5)
        (text,) = next(csv.reader([cell], delimiter=";")) or [""]
        if (value := cell_number(text, mark)) is None:
            assert "row 6" in found or np.isnan(found[4]), cell
        else:
            assert "among percentages" in found or found[4] == value, cell


@pytest.mark.parametrize("mark", ".,")
def test_numbers_read_in_bulk_are_those_read_one_by_one(save, mark):
    chance = random.Random(mark)
    pieces = [*"0123456789" * 2, "000", "250", *".,.,-+e$€%() '−٣_"]
    cells = ["".join(chance.choices(pieces, k=chance.randint(1, 7))) for _ in range(20_000)]
    source = Source(save("g;x\n" + "".join(f"a;{c}\n" for c in [f"0{mark}5"] * 99 + cells)))
    expected = np.array([cell_number(cell, mark) for cell in cells], float)
    found = read_numbers(source.body.column(1), source).values[99:]
    np.testing.assert_allclose(found, expected, rtol=1e-15)


def test_a_late_cell_settles_the_decimal_mark(save):
    table = read_columns(save("x;g\n" + "1,250;a\n" * 40_000 + "1,5;a\n"))
    assert table["x"][[0, -1]].tolist() == [1.25, 1.5]


def test_long_cells_that_begin_alike_stay_apart(save):
    names = ["é" * 40 + end for end in "aba"]
    assert read_columns(save("y,g\n" + "".join(f"1,{n}\n" for n in names)))["g"].tolist() == names
