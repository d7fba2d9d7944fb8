"""Columns of numbers or labels, ready for fitting."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from srmkit.datafile.body import read_large, read_small
from srmkit.datafile.cells import cell_number, is_number
from srmkit.datafile.layout import Source
from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Column

_NO_TEXT = frozenset({"", "NA", "#N/A"})
_TRUTHS = ("true", "false")
_NO_NUMBER = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "."})


def read_columns(path: str | Path) -> "DataColumns":
    """The columns, ready for fitting. R's column of row names is left out."""
    source = Source(Path(path))
    if all(is_number(cell) for cell in source.header.cells if cell):
        raise source.fault(source.header.number, "the table needs a first row of column names")
    return DataColumns(source, read_large(source) or read_small(source))


class DataColumns(Mapping[str, Column]):
    """Columns of floats (NaN is missing) or of text ("" is missing), typed when first used.

    So a column that mixes numbers and words raises SrmkitError only if a model needs it.
    `notes` gathers what the user should be told about the columns used so far.
    """

    def __init__(self, source: "Source", cells: Callable[[int, bool], Column]) -> None:
        self._source, self._cells = source, cells
        self.notes: list[str] = []
        self._typed: dict[str, Column] = {}
        self._places: dict[str, list[int]] = {}
        for place, name in enumerate(source.header.cells[: source.header.extent]):
            if name:
                self._places.setdefault(" ".join(name.split()), []).append(place)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __getitem__(self, name: str) -> Column:
        if name not in self._typed:
            cells = self._cells(self._place(name), True)
            self._typed[name] = cells if cells.dtype.kind == "f" else self._interpret(name, cells)
        return self._typed[name]

    def labels(self, name: str) -> Column:
        """The column as text, whatever it holds."""
        return _labels(self._cells(self._place(name), False).tolist())

    def _place(self, name: str) -> int:
        if len(self._places[name]) > 1:
            raise self._source.fault(self._source.header.number, f"two columns are named '{name}'")
        return self._places[name][0]

    def _interpret(self, name: str, column: Column) -> Column:
        cells = column.tolist()
        counts = {cell: n for cell, n in Counter(cells).items() if cell.lower() not in _NO_NUMBER}
        point, comma = (
            {c: v for c in counts if (v := cell_number(c, m)) is not None} for m in ".,"
        )
        numbers = self._choose_reading(name, point, comma)
        words = [cell for cell in counts if cell not in numbers]
        mostly_numbers = 2 * sum(counts[cell] for cell in numbers) >= sum(counts.values())
        if words and not mostly_numbers and len(numbers) <= len(words):
            self._check_spellings(name, counts)
            return _labels(cells)
        if words:
            advice = f"correct or empty that cell, or use factor({name}) if these are categories"
            raise self._bad_cell(name, words[0], f"which is not a number like the rest; {advice}")
        if any("%" in cell for cell in numbers):
            for cell in (cell for cell in numbers if "%" not in cell and numbers[cell]):
                raise self._bad_cell(name, cell, "among percentages; write them all one way")
        return np.array([numbers.get(cell, np.nan) for cell in cells])

    def _check_spellings(self, name: str, counts: Mapping[str, int]) -> None:
        """North and north would be fitted as two levels. Short codes such as Aa and aa are."""
        usual: dict[str, str] = {}
        for cell in sorted(counts, key=counts.__getitem__, reverse=True):
            label = _label(cell)
            loose = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
            if usual.setdefault(loose, label) != label and loose[2:] and loose not in _TRUTHS:
                advice = f"write them one way, or use factor({name}) to keep them apart"
                raise self._bad_cell(
                    name, cell, f"where other rows have '{usual[loose]}'; {advice}"
                )

    def _choose_reading(
        self, name: str, point: dict[str, float], comma: dict[str, float]
    ) -> dict[str, float]:
        """1,250 and 1.250 have two readings, which the column or else the file must settle."""
        if len(point) != len(comma) or point == comma:
            return max(point, comma, key=len)
        unsure = next((cell for cell in point if point[cell] != comma.get(cell, point[cell])), "")
        delimiter, mark = self._source.delimiter, self._source.decimal_mark
        if not unsure or any("$" in cell for cell in point) or unsure in self._source.stored:
            return point
        if mark:
            return point if mark == "." else comma
        if delimiter == "," or ("." in unsure and delimiter != ";"):
            return point
        plain = [abs(value) for cell, value in point.items() if value == comma.get(cell)]
        if plain and median(plain) >= 100:
            # Beside 490 and 700, the separator marks thousands.
            return max(point, comma, key=lambda reading: abs(reading[unsure]))
        raise self._bad_cell(
            name,
            unsure,
            f"which could be {point[unsure]:g} or {comma[unsure]:g}; remove the thousands "
            "separators, or write one of the decimals with a fourth place",
        )

    def _bad_cell(self, name: str, cell: str, reason: str) -> SrmkitError:
        place = self._place(name)
        number = next((row.number for row in self._source.body() if row.cells[place] == cell), 0)
        return self._source.fault(number, f"'{name}' has '{cell[:60]}', {reason}")


def _label(cell: str) -> str:
    return "" if cell in _NO_TEXT else unicodedata.normalize("NFC", " ".join(cell.split()))


def _labels(cells: Sequence[str]) -> Column:
    spelled = {cell: _label(cell) for cell in set(cells)}
    if {label.lower() for label in spelled.values()} <= {*_TRUTHS, ""}:
        spelled = {cell: label.upper() for cell, label in spelled.items()}
    return np.array([spelled[cell] for cell in cells], dtype=str)
