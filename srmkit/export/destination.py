"""An output folder that gets all of its files or none, and never mixes two runs."""

import shutil
import tempfile
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from srmkit.errors import SrmkitError


class Destination:
    """Gives a folder to write in, whose files move to `out` only if nothing goes wrong.

    A hidden list in `out` has each file's checksum. With it, a later run removes what is out of
    date, and sets aside what the user has since changed.
    """

    def __init__(self, out: Path, job: str, force: bool, anchor: str = "") -> None:
        """Earlier files stay valid if the file named `anchor` comes out the same."""
        if out.exists() and not out.is_dir():
            raise SrmkitError(f"{out} is a file, not a folder")
        self.out, self.force, self.anchor = out, force, anchor
        self.listing = out / f".srmkit-{job}.json"
        self.notes: list[str] = []

    def __enter__(self) -> Path:
        out = self.out.resolve()
        nearest = next(folder for folder in (out, *out.parents) if folder.exists())
        self.stage = Path(tempfile.mkdtemp(prefix=".srmkit-", dir=nearest))
        return self.stage

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                self._deliver()
        finally:
            shutil.rmtree(self.stage, ignore_errors=True)

    def _deliver(self) -> None:
        files = (file for file in self.stage.rglob("*") if file.is_file())
        fresh = {file.relative_to(self.stage).as_posix(): _checksum(file) for file in files}
        for name in fresh:
            self._check_room(self.out / name)
        earlier = self._earlier_files()
        same_run = self.anchor in earlier and earlier[self.anchor] == fresh[self.anchor]
        others = earlier.keys() - fresh.keys() if same_run or not self.force else ()
        kept = {name: earlier.pop(name) for name in others}
        for name, checksum in earlier.items():
            self._retire(self.out / name, checksum)
        for name in fresh:
            (self.out / name).parent.mkdir(parents=True, exist_ok=True)
            (self.stage / name).replace(self.out / name)
        self.listing.write_bytes(msgspec.json.encode(kept | fresh, order="sorted"))

    def _check_room(self, target: Path) -> None:
        if target.is_dir() or (target.exists() and not self.force):
            raise SrmkitError(f"{target} exists; choose another --out, or add --force")
        if target.parent.exists() and not target.parent.is_dir():
            raise SrmkitError(f"{target.parent} is a file, not a folder")

    def _earlier_files(self) -> dict[str, int]:
        with suppress(OSError, msgspec.DecodeError):
            listed = msgspec.json.decode(self.listing.read_bytes(), type=dict[str, int])
            return {name: listed[name] for name in listed if self._holds(self.out / name)}
        return {}

    def _holds(self, path: Path) -> bool:
        return path.is_file() and path.resolve().is_relative_to(self.out.resolve())

    def _retire(self, path: Path, checksum: int) -> None:
        if _checksum(path) == checksum:
            path.unlink()
            return
        names = (path.with_stem(f"{path.stem}-edited-{n}") for n in count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        self.notes.append(f"You had changed {path}, so it is kept as {aside.name}.")


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum


def write(folder: Path, name: str, data: bytes | str) -> None:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
