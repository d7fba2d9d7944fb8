"""The rows of data under a header. duckdb reads those of a large file, for speed."""

import math
import re
from collections.abc import Callable, Iterator

import numpy as np

from srmkit.datafile.cells import cell_number, is_number
from srmkit.datafile.layout import Source, TextRow
from srmkit.regression.arrays import Column

_LARGE_BYTES = 2_000_000
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)
# With fewer, a row of data could be the sum of the others by chance.
_FEWEST_TERMS = 4


def _is_footnote(row: TextRow) -> bool:
    return len(row.cells) > 1 and row.extent == 1 and not row.has_number


def _is_totals(last: TextRow, above: list[TextRow]) -> bool:
    """Whether a row alone is labelled as a total, or each of its numbers is its column's sum."""

    def column(place: int) -> Iterator[str]:
        return (row.cells[place] for row in above)

    def adds_up(place: int, mark: str) -> bool:
        total = cell_number(last.cells[place], mark) or 0
        terms = [number for cell in column(place) if (number := cell_number(cell, mark))]
        return len(terms) >= _FEWEST_TERMS and math.isclose(sum(terms), total, rel_tol=1e-4)

    labelled = (n for n, cell in enumerate(last.cells) if _TOTAL.fullmatch(cell))
    if any(last.cells[place] not in column(place) for place in labelled):
        return True
    # R numbers the rows in a first column, a row of totals included.
    places = [n for n, cell in enumerate(last.cells) if is_number(cell)]
    places = places[1:] if last.cells[0] == str(len(above) + 1) else places
    return len(places) > 1 and any(all(adds_up(n, mark) for n in places) for mark in ".,")


def read_small(source: Source) -> Callable[[int, bool], Column]:
    rows = list(source.body())
    while rows and _is_footnote(rows[-1]):
        rows.pop()
    if not rows:
        raise source.fault(source.header.number, "there are no rows of data below the column names")
    if _is_totals(rows[-1], rows[:-1]):
        raise source.fault(rows[-1].number, "a row of totals would be fitted as data; delete it")
    return lambda place, _: np.array([row.cells[place] for row in rows], dtype=object)


def read_large(source: Source) -> Callable[[int, bool], Column] | None:
    """The cells of a large, regular text file, as floats where asked for and plainly written."""
    path = source.path.resolve()
    is_plain = source.delimiter and source.header.number == 1 and not set("*?[") & set(str(path))
    if not is_plain or path.stat().st_size < _LARGE_BYTES:
        return None
    import duckdb

    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    database = duckdb.connect(config={**offline, "temp_directory": ""})
    names = [f"c{place}" for place in range(len(source.header.cells))]
    try:
        database.execute(
            "CREATE TABLE cells AS FROM read_csv(?, delim = ?, columns = ?, header = true,"
            """ auto_detect = false, quote = '"', escape = '"', compression = 'none',"""
            f" hive_partitioning = false) WHERE trim(concat({', '.join(names)})) <> ''",
            [str(path), source.delimiter, dict.fromkeys(names, "VARCHAR")],
        )
    except duckdb.Error:
        return None
    found = database.execute("FROM cells ORDER BY rowid DESC LIMIT 1").fetchone() or ("",)
    last = TextRow(0, tuple((cell or "").strip() for cell in found))
    if not last.extent or _is_footnote(last) or any(map(_TOTAL.fullmatch, last.cells)):
        return None

    def column(place: int, as_numbers: bool) -> Column:
        cell = names[place]
        if as_numbers and (source.decimal_mark or source.delimiter != ";"):
            plain = f"translate({cell}, ',.', '.?')" if source.decimal_mark == "," else cell
            number = f"CASE WHEN coalesce({cell}, 'NA') = 'NA' THEN 'NaN' ELSE {plain} END"
            query = f"SELECT coalesce(try_cast({number} AS DOUBLE), 'Inf') AS x FROM cells"
            numbers = np.asarray(database.execute(query).fetchnumpy()["x"])
            if not np.isinf(numbers).any():
                return numbers
        texts = database.execute(f"SELECT coalesce({cell}, '') AS x FROM cells").fetchnumpy()["x"]
        return np.array([text.strip() for text in texts], dtype=object)

    return column
