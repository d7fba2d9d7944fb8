"""What a user asks to have fitted, so that it can be fitted again on some of the rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from srmkit.datafile.columns import DataColumns, read_columns
from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Column, Columns, Indices
from srmkit.regression.model import Fit, fit_model

_FAMILY_CALL = re.compile(r"""([\w.]+)\s*\(\s*(?:link\s*=\s*)?["']?([^"')]*)["']?\s*\)""")


class Job(Struct, frozen=True):
    table: DataColumns
    data_name: str
    formula: str
    family: str | None = None
    link: str | None = None
    weights: str | None = None
    offset: str | None = None
    ml: bool = False
    levels: Mapping[str, Sequence[str]] = {}

    def fit(self, columns: Columns | None = None, bands_of: Fit | None = None) -> Fit:
        family, link = self.family, self.link
        if call := _FAMILY_CALL.fullmatch(family or ""):
            if link and call[2] and link != call[2].strip():
                raise SrmkitError(f"--family says the link is {call[2]}, but --link says {link}")
            family, link = call[1], call[2].strip() or link
        return fit_model(
            self.formula,
            self.table if columns is None else columns,
            family=family,
            link=link,
            weights=self.weights,
            offset=self.offset,
            ml=self.ml,
            levels=self.levels,
            data_name=self.data_name,
            partial_separation=True,
            bands_of=bands_of,
        )


def open_data(name: str) -> tuple[DataColumns, str]:
    """A file's columns and what to call them. `stackloss` needs no file."""
    path = Path(name)
    if name == "stackloss" and not path.exists():
        path = Path(__file__).with_name("stackloss.csv")
    return read_columns(path), path.stem


class SomeRows(Mapping[str, Column]):
    """A view that reads only the columns that a model uses."""

    def __init__(self, columns: DataColumns, rows: Indices) -> None:
        self._columns, self._rows = columns, rows

    def __getitem__(self, name: str) -> Column:
        return self._columns[name][self._rows]

    def labels(self, name: str) -> Column:
        return self._columns.labels(name)[self._rows]

    def heading(self, name: str) -> str:
        return self._columns.heading(name)

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)
