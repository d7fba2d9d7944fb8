"""Changing a user's files all at once, or not at all."""

import os
import shutil
import zlib
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from srmkit.errors import SrmkitError
from srmkit.windows import check_new_name


class Changes:
    """Moves of files, all of which are undone if the `with` block fails or is interrupted.

    Nothing is deleted until every move has been made, since Windows refuses to touch an open file.
    """

    def __init__(self, near: Path) -> None:
        """`scratch` is a hidden folder on the disk of `near`, so that a move is a rename."""
        check_new_name(near)
        near = near.resolve()
        existing = next((folder for folder in (near, *near.parents) if folder.is_dir()), None)
        if not existing:
            raise SrmkitError(f"{near}: its drive is not connected")
        self.scratch = existing / f".srmkit-{os.urandom(4).hex()}"
        self._moves: list[tuple[Path, Path]] = []
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        try:
            self.scratch.mkdir()
        except (KeyboardInterrupt, SystemExit):
            shutil.rmtree(self.scratch, ignore_errors=True)
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            self._undo()
        try:
            shutil.rmtree(self.scratch)
        except OSError:
            pass  # A virus scanner may hold a new file for a moment.
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def move(self, source: Path, target: Path) -> None:
        if target.exists():
            self.remove(target)
        for folder in reversed([above for above in target.parents if not above.exists()]):
            self._new_folders.append(folder)
            folder.mkdir()
        # Noted first, since a signal can come between the move and the next line.
        self._moves.append((source, target))
        try:
            source.rename(target)
        except PermissionError as error:
            held = target if source.is_relative_to(self.scratch) else source
            raise SrmkitError(
                f"{held}: {error.strerror}. If it is open in another program, close it and try "
                "again. Nothing was changed"
            ) from None

    def remove(self, path: Path) -> None:
        self.move(path, self.scratch / f"old-{len(self._moves)}-{path.name}")

    def _undo(self) -> None:
        try:
            for source, target in reversed(self._moves):
                if not source.exists():
                    target.rename(source)
        except OSError as error:
            raise SrmkitError(
                f"the old files could not be put back ({error.strerror}); "
                f"they are in {self.scratch}"
            ) from None
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def check_replaceable(path: Path, is_ours: Callable[[bytes], bool], force: bool) -> None:
    if path.is_dir():
        raise SrmkitError(f"{path} is a folder, not a file")
    if path.is_file() and not (force or is_ours(path.read_bytes())):
        raise SrmkitError(
            f"{path} is not this command's earlier output; name another file, or add --force"
        )


def save_files(files: Mapping[Path, bytes]) -> None:
    with ExitStack() as stack:
        for path, data in files.items():
            if str(path).upper() not in ("NUL", "CON"):  # Windows' /dev/null and /dev/tty.
                check_new_name(path)
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # A pipe or a device, such as /dev/stdout.
                continue
            changes = stack.enter_context(Changes(path.resolve().parent))
            (changes.scratch / "new").write_bytes(data)
            changes.move(changes.scratch / "new", path.resolve())


def signed(markup: str, job: str) -> bytes:
    """HTML or SVG, with a last line by which `job` knows the file for its own, and unedited."""
    data = markup.encode()
    return data + _signature(data, job)


def is_signed(data: bytes, job: str) -> bool:
    size = len(_signature(b"", job))
    return data[-size:] == _signature(data[:-size], job)


def _signature(data: bytes, job: str) -> bytes:
    return f"<!-- srmkit {job} {zlib.crc32(data):08x} -->\n".encode()
