"""Totals are reported wherever they stand, and honest rows that add up are left alone."""

from pathlib import Path

import numpy as np
import pytest

from srmkit.datafile.columns import read_columns
from srmkit.errors import SrmkitError

SAMPLES = Path(__file__).with_name("samples")
ROWS = "a,1,3\nb,2,4\nc,3,7\nd,4,8\ne,5,10\n"


def as_text(table):
    header = ",".join(f"x{place}" for place in range(table.shape[1]))
    return "\n".join([header, *(",".join(map(str, row)) for row in table.round(2).tolist())])


@pytest.mark.parametrize(
    ("name", "rows"), [("tot_avg.csv", "row 7: .* and row 8"), ("sub.csv", "row 4: .* and row 8")]
)
def test_every_such_row_is_named(name, rows):
    with pytest.raises(SrmkitError, match=rows):
        read_columns(SAMPLES / name)


@pytest.mark.parametrize(
    ("body", "row"),
    [
        ("Total,15,32\n" + ROWS, 2),
        (",15,32\n" + ROWS, 2),
        (ROWS + "Average,3,6.4\n", 7),
        (ROWS + "Mean,3,6\n", 7),
        (ROWS + "Sum,,32\n", 7),
        (ROWS + "Insgesamt,15,32\n\nSource: a survey\n", 7),
        (ROWS + ",15,32\n,3,6.4\n", 7),
        (ROWS + "Total,16,31\nAverage,3,7\n", 7),
        (ROWS + "Total\t(net),15,0.47\n", 7),
        ("a,1,3\nb,2,4\nf,15,32\nc,3,7\nd,4,8\ne,5,10\n", 4),
        ("a,1,3\nb,2,4\nSubtotal,,\nc,3,7\n", 4),
        ("a,11,3\nb,2,41\n,13,44\nc,32,7\nd,4,18\n,36,25\n,49,69\n", 4),
        ("North,13,44\na,11,3\nb,2,41\nSouth,36,25\nc,32,7\nd,4,18\n", 2),
        ("a,1,3\nb,2,4\nc,3,7\nd,4,8\ne,5,10\nSouth Total,12,25\nf,9,1\n", 7),
        ('a,$490,3\nb,"$1,250",4\nTotal paid,"$1,740",7\n', 4),
        ("a,11,12.5\nb,23,17.1\nc,35,11.9\nd,41,19.3\ne,52,22.8\n,32.4,16.72\n", 7),
        ("a,1.2,12.5\nb,2.3,17.1\nc,3.5,11.9\nd,14.1,19.3\ne,21.2,60.7\n", 6),
        ("a,,410\nb,,275\nc,,96\n,,782\n", 5),
    ],
)
def test_a_total_is_found_wherever_it_stands(save, body, row):
    with pytest.raises(SrmkitError, match=f"row {row}: a row of totals"):
        read_columns(save("id,x,y\n" + body))


def test_a_label_among_numbers(save):
    with pytest.raises(SrmkitError, match="row 4: a row of totals"):
        read_columns(save("year,paid\n2020,40\n2021,35\nAll years,75\n"))


@pytest.mark.parametrize("size", [30, 200_000])
@pytest.mark.parametrize("share", [0, 0.4, 1])
def test_an_unlabelled_total_at_any_size(save, size, share):
    table = np.random.default_rng(1).normal([50, 0], [9, 20], (size, 2)).round(2)
    place = int(share * size)
    with pytest.raises(SrmkitError, match=f"row {place + 2}: a row of totals"):
        read_columns(save(as_text(np.insert(table, place, table.sum(axis=0), axis=0))))


@pytest.mark.parametrize("size", [7, 30, 200_000])
@pytest.mark.parametrize("is_last", [False, True])
def test_an_unlabelled_average_at_either_end(save, size, is_last):
    table = np.random.default_rng(1).normal([50, 0], [9, 20], (size, 2)).round(2)
    place = size * is_last
    with pytest.raises(SrmkitError, match=f"row {place + 2}: a row of totals"):
        read_columns(save(as_text(np.insert(table, place, table.mean(axis=0), axis=0))))


@pytest.mark.parametrize(
    "body",
    [
        ROWS,
        "Shell,12,30\nTotal,9,21\nEni,5,11\n",
        "Alien,12,30\nJaws,9,21\nTotal Recall,5,11\n",
        "Poor,1,10\nAverage,2,20\nGood,3,30\n",
        "Partial,2,1\nPartial,3,1\nTotal,5,2\nPartial,1,1\nTotal,9,4\nTotal,7,3\n",
        "a,1,1\nb,1,1\nc,1,1\nd,1,1\ne,4,4\nf,4,4\ng,2,4\nh,4,3\n",
        "".join(f"a,{2 ** max(n, 0)},{3 * 2 ** max(n, 0)}\n" for n in range(-1, 40)),
        "low,1,1\nmid,2,2\nhigh,3,3\n" * 30,
        "a,-2,-4\nb,-1,1\nc,0,0\nd,1,-1\ne,2,4\n",
        "a,0.125,41.3\nb,0.125,44.9\nc,9.375,52.6\nd,9.375,50.1\ncentre,4.75,47.2\n",
        ROWS + ",3,6\n",
    ],
)
def test_honest_rows_that_add_up_are_data(save, body):
    assert len(read_columns(save("id,x,y\n" + body))["y"]) == body.count("\n")


def test_random_tables_are_data(save):
    chance = np.random.default_rng(2)
    for _ in range(60):
        shape = chance.integers(5, 60), chance.integers(2, 4)
        for table in (chance.poisson(2, shape), chance.integers(-5, 6, shape)):
            assert len(read_columns(save(as_text(table)))["x0"]) == len(table)
