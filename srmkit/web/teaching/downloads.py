"""A set's exports. None is ever replaced, so every paper that was handed out keeps its key.

Each is made in a process of its own: a class takes seconds, and a threaded server must not fork.
"""

import threading
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path

from msgspec import Struct, json

from srmkit.export.key import KEY_FILE
from srmkit.export.roster import Recipient
from srmkit.processes import start_in_background
from srmkit.web.teaching.folders import new_numbered, numbered_in

ZIP, RECORD, PROGRESS, FAULT = "papers.zip", "record.json", "progress", "fault"


class Order(Struct, frozen=True):
    set_file: bytes
    banks: list[Path]
    seed: int
    recipients: list[Recipient]
    is_roster: bool
    formats: list[str]
    large_print: list[str]  # Besides any that the set file names.


class Download(Struct, frozen=True):
    number: int
    when: str
    title: str
    code: str
    versions: int
    is_roster: bool
    formats: list[str]
    large_print: list[str]  # Besides any that the set file names.
    notes: list[str]


class Downloads:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._latest: tuple[BaseProcess, Path] | None = None
        self._lock = threading.Lock()

    def finished(self) -> list[Download]:
        """The latest first."""
        records = (self.folder / str(n) / RECORD for n in reversed(numbered_in(self.folder)))
        return [json.decode(path.read_bytes(), type=Download) for path in records if path.exists()]

    def archive(self, download: Download) -> bytes:
        return (self.folder / str(download.number) / ZIP).read_bytes()

    def start(self, order: Order) -> None:
        """A second press, while the first is being served, starts nothing.

        It follows on from those for a class list, or those of numbered versions.
        """
        with self._lock:
            if self.is_running:
                return
            alike = (each for each in self.finished() if each.is_roster == order.is_roster)
            # The latest of each code holds all that came before it.
            latest = {each.code: each.number for each in reversed(list(alike))}
            earlier = [self.folder / str(n) / KEY_FILE for n in sorted(latest.values())[::-1]]
            folder = new_numbered(self.folder)
            self._latest = start_in_background(partial(_make, order, earlier, folder)), folder

    @property
    def _unfinished(self) -> tuple[BaseProcess, Path] | None:
        return None if self._latest and (self._latest[1] / RECORD).exists() else self._latest

    @property
    def is_running(self) -> bool:
        return bool((attempt := self._unfinished) and attempt[0].is_alive())

    @property
    def percent_done(self) -> int:
        """The file grows by a byte for each, so that it can be read while it is written."""
        with suppress(FileNotFoundError):
            return (self._latest[1] / PROGRESS).stat().st_size if self._latest else 0
        return 0

    @property
    def faults(self) -> list[str]:
        """Why the latest attempt failed, if it did."""
        if self.is_running or not (failed := self._unfinished):
            return []
        with suppress(FileNotFoundError):
            return (failed[1] / FAULT).read_text(encoding="utf-8").splitlines()
        return ["the export was stopped; the terminal that runs srmkit may say why"]


def _make(order: Order, earlier_keys: list[Path], folder: Path) -> None:
    from srmkit.web.teaching.making import make  # Which the server need not wait to import.

    make(order, earlier_keys, folder)
