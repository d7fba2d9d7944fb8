"""An instructor's sets, each in a numbered folder beside the progress file.

    set.yaml       the set file
    seed           the secret behind its numbers, which goes nowhere but into a key
    roster         the class list, as it was uploaded
    downloads/N/   each export that was made, with its key

A set keeps one seed for good, as an export's folder does.
"""

import secrets
import shutil
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from srmkit.errors import SrmkitError
from srmkit.export import SECRET_BITS
from srmkit.files import save_files
from srmkit.web.teaching.downloads import Downloads
from srmkit.web.teaching.draft import Draft
from srmkit.web.teaching.folders import new_numbered, numbered_in

_STEPS_BACK = 100


class KeptSet:
    def __init__(self, folder: Path) -> None:
        self.folder, self.number = folder, int(folder.name)
        self.downloads = Downloads(folder / "downloads")
        self._file, self._roster = folder / "set.yaml", folder / "roster"
        self._history: deque[bytes] = deque(maxlen=_STEPS_BACK)
        self._lock = threading.RLock()

    @property
    def data(self) -> bytes:
        with self._lock:
            return self._file.read_bytes()

    @property
    def draft(self) -> Draft:
        return Draft(self.data)

    @property
    def seed(self) -> int:
        return int((self.folder / "seed").read_bytes())

    @property
    def changed_at(self) -> float:
        return self._file.stat().st_mtime

    @contextmanager
    def editing(self) -> Iterator[Draft]:
        """The draft is saved, unless the block fails."""
        with self._lock:
            before = self.data
            yield (draft := Draft(before))
            if (after := draft.to_bytes()) != before:
                save_files({self._file: after})
                self._history.append(before)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        with self._lock:
            if self._history:
                save_files({self._file: self._history[-1]})
                self._history.pop()

    @property
    def roster(self) -> bytes | None:
        return self._roster.read_bytes() if self._roster.exists() else None

    def keep_roster(self, data: bytes) -> None:
        save_files({self._roster: data})


class Shelf:
    def __init__(self, folder: Path) -> None:
        """Nothing is written until there is a set."""
        self.folder = folder
        self._opened: dict[int, KeptSet] = {}

    def get(self, number: int) -> KeptSet:
        folder = self.folder / str(number)
        if not (folder / "seed").exists():
            raise SrmkitError("there is no such set")
        return self._opened.setdefault(number, KeptSet(folder))

    def all(self) -> list[tuple[KeptSet, Draft]]:
        """The latest first. One that cannot be read does not hide the others."""
        found = []
        for number in numbered_in(self.folder):
            with suppress(SrmkitError, OSError):
                found.append((kept := self.get(number), kept.draft))
        return sorted(found, key=lambda pair: -pair[0].changed_at)

    def new(self, draft: Draft) -> KeptSet:
        folder = new_numbered(self.folder)
        seed = str(secrets.randbits(SECRET_BITS)).encode()
        save_files({folder / "set.yaml": draft.to_bytes(), folder / "seed": seed})
        return self.get(int(folder.name))

    def delete(self, kept: KeptSet) -> None:
        """Its emptied folder stays, so that a page left open cannot edit a later set."""
        if kept.downloads.finished() or kept.downloads.is_running:
            raise SrmkitError("this set holds the keys of its papers, so it is kept")
        shutil.rmtree(kept.folder)
        kept.folder.mkdir()
