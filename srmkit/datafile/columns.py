"""Columns of numbers or labels, ready for fitting."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from srmkit.datafile.bands import are_bands
from srmkit.datafile.cells import cell_number, is_number
from srmkit.datafile.grid import Grid
from srmkit.datafile.layout import Source, TextRow
from srmkit.datafile.numbers import Numbers, read_numbers
from srmkit.datafile.totals import find_totals
from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Column, Indices

_NO_TEXT = frozenset({"", "NA", "#N/A"})
_TRUTHS = ("true", "false")
_NO_NUMBER = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", ".", "?"})
_SAMPLE_CELLS = 30
_R_KEYWORDS = re.compile(
    "if|else|repeat|while|function|for|next|break|in|TRUE|FALSE|NULL|Inf|NaN|NA"
)


def read_columns(path: str | Path) -> "DataColumns":
    """The columns, ready for fitting. R's column of row names is left out."""
    source = Source(Path(path))
    if all(is_number(cell) for cell in source.header.cells if cell):
        raise source.fault(source.header.number, "the table needs a first row of column names")
    return DataColumns(source)


class DataColumns(Mapping[str, Column]):
    """Columns of floats (NaN is missing) or of text ("" is missing), typed when first used.

    So a column that mixes numbers and words raises SrmkitError only if a model needs it.
    `notes` gathers what the user should be told about the columns used so far.
    A column also answers to R's name for it, such as Origin.Year, which is not among the keys.
    """

    def __init__(self, source: Source) -> None:
        self._source, self._rows = source, _without_footnotes(source)
        self.notes: list[str] = []
        self._typed: dict[str, Column] = {}
        self._numbers: dict[int, Numbers] = {}
        self._places: dict[str, list[int]] = {}
        for place, name in enumerate(source.header.cells[: source.header.extent]):
            if name:
                self._places.setdefault(" ".join(name.split()), []).append(place)
        self._aliases = _r_aliases(source.header.cells)
        self._refuse_totals()

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, name: object) -> bool:
        return name in self._places or name in self._aliases

    def __getitem__(self, name: str) -> Column:
        if name not in self._typed:
            self._typed[name] = self._interpret(name)
        return self._typed[name]

    def heading(self, name: str) -> str:
        """The key of the column that answers to this name."""
        return name if name in self._places else self._aliases.get(name, name)

    def labels(self, name: str) -> Column:
        """The column as text, whatever it holds."""
        return _labels(*self._rows.column(self._place(name)).distinct())

    def _place(self, name: str) -> int:
        place, *others = self._places[self.heading(name)]
        if others:
            raise self._source.fault(self._source.header.number, f"two columns are named '{name}'")
        return place

    def _numbers_at(self, place: int) -> Numbers:
        if place not in self._numbers:
            self._numbers[place] = read_numbers(self._rows.column(place), self._source)
        return self._numbers[place]

    def _refuse_totals(self) -> None:
        labels, numbers = [], []
        for place, heading in enumerate(self._source.header.cells[: self._source.header.extent]):
            cells = self._rows.column(place)
            sample = cells.take(np.flatnonzero(cells.starts < cells.ends)[:_SAMPLE_CELLS]).texts()
            filled = [cell for cell in sample if cell.lower() not in _NO_NUMBER]
            is_numeric = bool(heading) and 2 * sum(map(is_number, filled)) >= len(filled)
            if is_numeric:
                numbers.append(self._numbers_at(place).values)
            if not is_numeric or _words(self._numbers_at(place)):
                labels.append(cells)
        if totals := self._rows.numbers[find_totals(labels, numbers)].tolist():
            first, *others = totals
            listed = ", ".join(map(str, others[:5])) + (" and so on" if others[5:] else "")
            also = f", and row{'s' * bool(others[1:])} {listed}" if others else ""
            raise self._source.fault(
                first, f"a row of totals would be fitted as data; delete it{also}"
            )

    def _interpret(self, name: str) -> Column:
        numbers = self._numbers_at(self._place(name))
        values, words = numbers.values, _words(numbers)
        if not words:
            self._check_numbers(name, numbers)
            self._note_missing_marks(name, numbers)
            return values
        found = values[~np.isnan(values)]
        distinct = set(np.unique(found).tolist())
        if len(found) < sum(words.values()) and len(distinct) <= len(words):
            self._check_spellings(name, words)
        elif are_bands(words, distinct):
            band = next(iter(words))
            self.notes.append(f"'{name}' has bands such as '{band}', so it is read as categories.")
        else:
            word = next(iter(words))
            advice = f"correct or empty that cell, or use factor({name}) if these are categories"
            raise self._bad_cell(name, word, f"which is not a number like the rest; {advice}")
        return _labels(numbers.texts, numbers.codes) if not found.size else self.labels(name)

    def _check_numbers(self, name: str, numbers: Numbers) -> None:
        if cell := numbers.doubtful:
            point, comma = (cell_number(cell, mark) for mark in ".,")
            raise self._bad_cell(
                name,
                cell,
                f"which could be {point:g} or {comma:g}; remove the thousands "
                "separators, or write one of the decimals with a fourth place",
            )
        cells = self._rows.column(self._place(name))
        if b"%" in cells.data and (is_percent := cells.contain(b"%")).any():
            bare = np.flatnonzero(~is_percent & (np.abs(numbers.values) > 0))
            for cell in cells.take(bare[:1]).texts():
                raise self._bad_cell(name, cell, "among percentages; write them all one way")

    def _note_missing_marks(self, name: str, numbers: Numbers) -> None:
        self.notes += (
            f"'{name}' has '{mark}' in {count:,} row{'s' * (count > 1)}, read as missing."
            for mark, count in numbers.counts().items()
            if mark.lower() in _NO_NUMBER and mark not in ("", "NA")
        )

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

    def _bad_cell(self, name: str, cell: str, reason: str) -> SrmkitError:
        texts, codes = self._rows.column(self._place(name)).distinct()
        number = self._rows.numbers[np.argmax(codes == texts.index(cell))]
        return self._source.fault(number, f"'{name}' has '{cell[:60]}', {reason}")


def _without_footnotes(source: Source) -> Grid:
    def is_footnote(index: int) -> bool:
        row = TextRow(0, source.body.row(index))
        return source.header.extent > 1 and row.extent == 1 and not row.has_number

    size = len(source.body)
    while size and is_footnote(size - 1):
        size -= 1
    if not size:
        raise source.fault(source.header.number, "there are no rows of data below the column names")
    return source.body.take(slice(size))


def _r_aliases(headings: Sequence[str]) -> dict[str, str]:
    """The key for each name that R's make.names() gives to just one heading."""
    keys: dict[str, list[str]] = {}
    for heading in filter(None, headings):
        start = "" if re.match(r"[^\W\d_]|\.(?!\d)", heading) else "X"
        end = "." if _R_KEYWORDS.fullmatch(heading) else ""
        alias = start + re.sub(r"[^\w.]", ".", heading) + end
        keys.setdefault(alias, []).append(" ".join(heading.split()))
    return {alias: found[0] for alias, found in keys.items() if len(set(found)) == 1}


def _words(numbers: Numbers) -> dict[str, int]:
    return {text: n for text, n in numbers.counts().items() if text.lower() not in _NO_NUMBER}


def _label(cell: str) -> str:
    return "" if cell in _NO_TEXT else unicodedata.normalize("NFC", " ".join(cell.split()))


def _labels(texts: Sequence[str], codes: Indices) -> Column:
    labels = list(map(_label, texts))
    if {label.lower() for label in labels} <= {*_TRUTHS, ""}:
        labels = [label.upper() for label in labels]
    return np.array(labels, dtype=str)[codes]
