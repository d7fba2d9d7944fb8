"""The files that a fit saves. They replace only what an earlier fit saved."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from msgspec import Struct

from srmkit.document import Block
from srmkit.errors import SrmkitError
from srmkit.files import check_replaceable, is_signed, save_files, signed
from srmkit.fit.per_row import FITTED_HEADINGS, fitted_columns
from srmkit.fit.pictures import PICTURE_NAMES, pictures
from srmkit.regression.model import Fit
from srmkit.render.html import Html, page
from srmkit.render.pictures import svg_of
from srmkit.spreadsheet import csv_bytes


class FitSaver(Struct, frozen=True):
    fitted: Path | None
    report: Path | None
    plots: Path | None

    def check(self, inputs: Iterable[Path | None], force: bool) -> None:
        """Before the work, so that a refusal is quick."""
        plots = [self.plots / f"{name}.svg" for name in PICTURE_NAMES] if self.plots else []
        targets = [path for path in (self.fitted, self.report, *plots) if path]
        if len({path.resolve() for path in targets}) < len(targets):
            raise SrmkitError("two outputs have the same file; give each its own")
        data = [path for path in inputs if path and path.exists()]
        for path in targets:
            if path.exists() and any(map(path.samefile, data)):
                raise SrmkitError(f"{path} holds your data; save to another file")
            check_replaceable(path, _is_fitted if path == self.fitted else _is_signed, force)

    def save(self, fit: Fit, title: str, report: Callable[[], list[Block]]) -> None:
        files = {}
        if self.fitted:
            columns = fitted_columns(fit)
            rows = zip(*(column.tolist() for column in columns.values()), strict=True)
            files[self.fitted] = csv_bytes(chain([list(columns)], rows))
        if self.plots:
            for name, figure in pictures(fit).items():
                files[self.plots / f"{name}.svg"] = signed(svg_of(figure), "fit")
        if self.report:
            files[self.report] = signed(page(title, Html().render(report())), "fit")
        save_files(files)


def _is_signed(data: bytes) -> bool:
    return is_signed(data, "fit")


def _is_fitted(data: bytes) -> bool:
    return any(data.startswith(csv_bytes([headings])) for headings in FITTED_HEADINGS)
