"""The shapes in which data reach a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Column = NDArray[Any]
Columns = Mapping[str, Column]

MISSING_CODE = -1
LOGICAL = ("FALSE", "TRUE")


@runtime_checkable
class FromFile(Protocol):
    """Columns that refuse a mix of numbers and words, but hand it over when a factor is meant."""

    def labels(self, name: str) -> Column:
        """The column as text, with "" for a missing value."""

    def heading(self, name: str) -> str:
        """The key of the column that answers to this name, as `Origin Year` does to Origin.Year."""


@dataclass(frozen=True, eq=False)
class Factor:
    """A categorical column: each row holds the position of its level."""

    levels: tuple[str, ...]
    codes: Indices

    def __len__(self) -> int:
        return len(self.codes)

    def take(self, rows: Indices) -> "Factor":
        return Factor(self.levels, self.codes[rows])

    def labels(self) -> Column:
        return np.array([*self.levels, ""])[self.codes]

    def with_levels(self, levels: Sequence[str]) -> "Factor":
        """The same rows under other levels. A row whose level is left out becomes missing."""
        position = {level: code for code, level in enumerate(levels)}
        recode = [position.get(level, MISSING_CODE) for level in self.levels]
        return Factor(tuple(levels), np.array([*recode, MISSING_CODE])[self.codes])

    def with_equal_levels_merged(self) -> "Factor":
        return self.with_levels(list(dict.fromkeys(self.levels)))

    def without_unused_levels(self) -> "Factor":
        counts = np.bincount(self.codes[self.codes >= 0], minlength=len(self.levels))
        return self.with_levels([self.levels[code] for code in np.flatnonzero(counts)])


Value = Column | Factor


def number_label(number: float) -> str:
    """A number as R spells it in a term or a level: 100000 is 1e+05, because that is shorter."""
    rounded = float(f"{number:.15g}") + 0.0
    fixed = np.format_float_positional(rounded, trim="-")
    scientific = np.format_float_scientific(rounded, trim="-", exp_digits=2)
    return fixed if len(fixed) <= len(scientific) else scientific


def is_missing(value: Value) -> Mask:
    """Which rows lack a value."""
    if isinstance(value, Factor):
        return value.codes < 0
    missing: Mask = value == "" if value.dtype.kind == "U" else np.isnan(value)
    return missing if missing.ndim == 1 else np.asarray(missing.any(axis=1))


def is_text(value: Value) -> bool:
    return value.levels != LOGICAL if isinstance(value, Factor) else value.dtype.kind == "U"


def as_factor(value: Value) -> Factor:
    """Numbers sort by size and text by code point, so the base level never depends on locale."""
    if isinstance(value, Factor):
        return value
    distinct = np.unique(value)
    distinct = distinct[~is_missing(distinct)]
    codes = np.where(is_missing(value), MISSING_CODE, np.searchsorted(distinct, value))
    if value.dtype.kind == "U":
        return Factor(tuple(distinct.tolist()), codes)
    factor = Factor(tuple(map(number_label, distinct.tolist())), codes)
    # Numbers that differ only by rounding noise share a label, and so a level.
    return factor.with_equal_levels_merged()
