"""print(summary(fit)) as R shows it, with cells that a problem can hide."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.model import Fit, GlmFit, LinearFit, MixedFit
from srmkit.rprint.cells import VECTOR_FIELDS, Cells, glm_cells, linear_cells, mixed_cells
from srmkit.rprint.numbers import read_back
from srmkit.rprint.sections import HIDDEN, Sections, glm_sections, linear_sections, mixed_sections

SECTIONS = ("call", "residuals", "coefficients", "legend", "fit")


@dataclass(frozen=True, eq=False)
class RSummary:
    """Every number is rounded once, so hiding one cell changes no other."""

    cells: Cells
    arrange: Callable[[Cells], Sections]

    @property
    def field_names(self) -> tuple[str, ...]:
        return tuple(self.cells)

    def text(
        self, hide: Collection[tuple[str, int | None]] = (), only: Collection[str] = ()
    ) -> str:
        """The printout, or `only` some sections of it, without R's blank lines around them.

        `hide` pairs a field with a row from 1, or with None for all of the field.
        """
        for section in only:
            _require("section", section, SECTIONS)
        lines = [
            line
            for section, lines in self.arrange(self._hiding(hide))
            if not only or section in only
            for line in lines
        ]
        text = "\n".join(lines)
        return (text.strip("\n") if only else text) + "\n"

    def printed(self, field: str) -> Any:
        """The value that a reader sees, rounding included: a float, or an array for a column."""
        _require("field", field, self.field_names)
        values = [read_back(text) for text in self.cells[field]]
        return np.array(values) if field in VECTOR_FIELDS else values[0]

    def _hiding(self, hide: Collection[tuple[str, int | None]]) -> Cells:
        cells = {field: list(texts) for field, texts in self.cells.items()}
        for field, row in hide:
            _require("field", field, self.field_names)
            texts = cells[field]
            if row is not None and not 1 <= row <= len(texts):
                raise SrmkitError(f"'{field}' has no row {row}; its rows are 1 to {len(texts)}")
            for index in range(len(texts)) if row is None else [row - 1]:
                texts[index] = HIDDEN.rjust(len(texts[index]))
        return cells


def summarise(fit: Fit) -> RSummary:
    """A GLM is shown where R's default rule stops, so a last digit may differ from the fit's."""
    with np.errstate(all="ignore"):
        if isinstance(fit, LinearFit):
            return RSummary(linear_cells(fit), partial(linear_sections, fit))
        if isinstance(fit, GlmFit):
            return RSummary(glm_cells(fit.as_r_stops), partial(glm_sections, fit.as_r_stops))
        if isinstance(fit, MixedFit):
            return RSummary(mixed_cells(fit), partial(mixed_sections, fit))
    raise TypeError(f"no summary is laid out for {type(fit).__name__}")


def _require(noun: str, name: str, known: tuple[str, ...]) -> None:
    if name not in known:
        raise SrmkitError(
            f"this summary has no {noun} '{name}' (it has {', '.join(known)})"
            + did_you_mean(name, known)
        )
