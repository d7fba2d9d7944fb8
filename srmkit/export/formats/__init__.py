"""The output formats. A new one is a module here that defines `FormatWriter`."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from srmkit.export.writer import Writer

FORMATS = tuple(sorted(file.stem for file in Path(__file__).parent.glob("[a-z]*.py")))


def writer_class(name: str) -> type[Writer]:
    writer: type[Writer] = import_module(f"{__name__}.{name}").FormatWriter
    return writer
