"""The headers of the built-in problems and lessons, read before they ship.

Parsing a thousand files would be a third of the wait for a first question. Each header is filed
under its file's name and checksum, so a file that has been edited or added is simply parsed.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Generic, TypeVar
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from srmkit.bank.header import Header
from srmkit.bank.lesson_header import LessonHeader
from srmkit.errors import SrmkitError

Kind = TypeVar("Kind", bound=Header | LessonHeader)


class HeaderIndex(Generic[Kind]):
    def __init__(self, name: str, kind: type[Kind], parse: Callable[[Path], Kind | None]) -> None:
        """`parse` gives None for a file of another kind."""
        self.file = Path(__file__).with_name(name)
        self._kind, self._parse = kind, parse

    def by_id(self, built_in: Iterable[Path], own: Iterable[Path]) -> dict[str, Kind]:
        found: dict[str, Kind] = {}
        for header in filter(None, [*self._looked_up(built_in), *map(self._parse, own)]):
            other = found.setdefault(header.id, header)
            if other is not header and not other.path.samefile(header.path):
                raise SrmkitError(f"{header.path}: the id '{header.id}' is taken by {other.path}")
        return found

    def _looked_up(self, paths: Iterable[Path]) -> Iterator[Kind | None]:
        known = json.decode(
            self.file.read_bytes(),
            type=dict[str, self._kind],  # type: ignore[name-defined]
            dec_hook=lambda *_: self.file,  # Any path will do, until the true one replaces it.
        )
        for path in paths:
            header = known.get(_label(path))
            yield replace(header, path=path) if header else self._parse(path)

    def contents(self, paths: Iterable[Path]) -> bytes:
        """What `file` should hold: a line for each header, with no path."""
        lines = (
            json.encode({_label(header.path): header}, enc_hook=lambda _: "")[1:-1]
            for header in filter(None, map(self._parse, paths))
        )
        return b"{\n" + b",\n".join(lines) + b"\n}\n"


def _label(path: Path) -> str:
    return f"{path.name} {crc32(path.read_bytes()):08x}"
