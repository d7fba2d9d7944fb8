"""An output folder that gets all of a run's files or none, and never mixes two runs."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from srmkit.errors import SrmkitError
from srmkit.files import Changes


class Destination:
    """A hidden list in the folder has the checksum of each file that was written there.

    With it, a later run removes what is out of date, and sets aside what the user has changed.
    """

    def __init__(self, out: Path, job: str, force: bool, record: str = "") -> None:
        """The file named `record` is never lost: if it is replaced, it is kept by another name."""
        if out.exists() and not out.is_dir():
            raise SrmkitError(f"{out} is a file, not a folder")
        self.out, self.force, self.record = out, force, record
        self.listing = out / f".srmkit-{job}.json"
        self.notes: list[str] = []

    @contextmanager
    def staging(self, updating: bool = False) -> Iterator[Path]:
        """A folder to write in. With `updating`, our own earlier files need no force to replace."""
        with Changes(self.out) as changes:
            stage = changes.scratch / "new"
            stage.mkdir()
            yield stage
            self._deliver(stage, changes, updating)

    def _deliver(self, stage: Path, changes: Changes, updating: bool) -> None:
        files = sorted(file for file in stage.rglob("*") if file.is_file())
        fresh = {file.relative_to(stage).as_posix(): _checksum(file) for file in files}
        earlier = self._earlier_files()
        if not self.force:
            for name in fresh:
                self._check_free(name, earlier if updating else {}, fresh[name])
        outdated = earlier.keys() - fresh.keys() if self.force or updating else set()
        for name in sorted(outdated):
            self._retire(name, earlier[name], changes)
        for name, checksum in fresh.items():
            if self._make_room(name, earlier.get(name), checksum, changes):
                changes.move(stage / name, self.out / name)
        listed = {name: earlier[name] for name in earlier.keys() - outdated} | fresh
        (stage / self.listing.name).write_bytes(msgspec.json.encode(listed, order="sorted"))
        changes.move(stage / self.listing.name, self.listing)

    def _check_free(self, name: str, ours: dict[str, int], checksum: int) -> None:
        path = self.out / name
        if not path.exists() or (name == self.record and path.is_file()):
            return
        # What the user has changed can stay as it is, if there is nothing new to put in its place.
        if name not in ours or ours[name] not in (checksum, _checksum(path)):
            state = "has been edited" if name in ours else "exists"
            raise SrmkitError(f"{path} {state}; choose another --out, or add --force")

    def _make_room(self, name: str, listed: int | None, checksum: int, changes: Changes) -> bool:
        """Whether the new file is to go in."""
        path = self.out / name
        if path.is_dir():
            raise SrmkitError(f"{path} is a folder, not a file")
        if path.parent.exists() and not path.parent.is_dir():
            raise SrmkitError(f"{path.parent} is a file, not a folder")
        if not path.exists():
            return True
        if _checksum(path) == checksum:
            return False
        if name == self.record:
            kept = _set_aside(path, "replaced", changes)
            self.notes.append(f"The earlier {name} is kept as {kept.name}.")
        elif listed == checksum and not self.force:
            return False
        else:
            self._retire(name, listed, changes)
        return True

    def _retire(self, name: str, listed: int | None, changes: Changes) -> None:
        path = self.out / name
        if _checksum(path) == listed:
            changes.remove(path)
        else:
            kept = _set_aside(path, "edited", changes)
            self.notes.append(f"{path} was not as srmkit wrote it, so it is kept as {kept.name}.")

    def _earlier_files(self) -> dict[str, int]:
        with suppress(FileNotFoundError, msgspec.DecodeError):
            listed = msgspec.json.decode(self.listing.read_bytes(), type=dict[str, int])
            return {name: listed[name] for name in listed if self._holds(self.out / name)}
        return {}

    def _holds(self, path: Path) -> bool:
        return path.is_file() and path.resolve().is_relative_to(self.out.resolve())


def _set_aside(path: Path, why: str, changes: Changes) -> Path:
    names = (path.with_stem(f"{path.stem}-{why}-{n}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    changes.move(path, aside)
    return aside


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
