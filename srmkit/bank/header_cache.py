"""Headers remembered between runs, for a bank so large that reading them is a wait.

An entry is used only while its file's size, times and inode are unchanged. Problems themselves are
always read afresh.
"""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from msgspec import DecodeError, msgpack
from platformdirs import user_cache_path

from srmkit.bank import syllabus
from srmkit.bank.header import Header

# A file that has only just changed could change again within one tick of its clock.
SETTLING_SECONDS = 3

_Entries = dict[str, tuple[str, str, tuple[str, ...], int]]


def cached_headers(
    paths: Sequence[Path], read: Callable[[Path], Header | None]
) -> list[Header | None]:
    # Another install may know other skills, so each has its own store.
    install = _stamp(syllabus.SKILLS_FILE.stat())
    store = user_cache_path("srmkit", appauthor=False) / f"headers-{install}"
    known: _Entries = {}
    with suppress(OSError, DecodeError):
        known = msgpack.decode(store.read_bytes(), type=_Entries)
    current: _Entries = {}
    headers, settled = [], time.time() - SETTLING_SECONDS
    for path in paths:
        status = path.stat()
        key = f"{path} {_stamp(status)}"
        headers.append(header := Header(*known[key], path) if key in known else read(path))
        if header and max(status.st_mtime, status.st_ctime) < settled:
            current[key] = header.id, header.title, header.skills, header.difficulty
    if current.keys() != known.keys():
        _save(store, current)
    return headers


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_ino}-{status.st_size}-{status.st_mtime_ns}-{status.st_ctime_ns}"


def _save(store: Path, entries: _Entries) -> None:
    """A cache that cannot be saved only costs time."""
    with suppress(OSError, UnicodeError):
        store.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=store.parent, delete=False) as file:
            file.write(msgpack.encode(entries))
        Path(file.name).replace(store)
