"""The folder in which a student's progress is kept."""

import os
from contextlib import closing, suppress
from pathlib import Path

from srmkit import windows
from srmkit.study.store import Store

_FILE = "progress.sqlite"
_PRIVATE_COPIES = f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/srmkit/{_FILE}"


def home() -> Path:
    """Not the data folder on Windows, since each version of the Microsoft Store's Python has a
    private copy of that, which is deleted with it.
    """
    if folder := os.environ.get("SRMKIT_HOME"):
        return Path(folder).expanduser()
    return Path.home() / ".srmkit" if windows.IS_WINDOWS else _user_data_folder()


def open_store() -> Store:
    """With whatever 0.1.0 left in Windows' data folder, or in any copy of it."""
    path = home() / _FILE
    if windows.IS_WINDOWS and not os.environ.get("SRMKIT_HOME"):
        folder = _user_data_folder()
        for earlier in (*sorted(folder.parent.glob(_PRIVATE_COPIES)), folder / _FILE):
            if earlier.exists():
                _take_in(earlier, path)
    return Store(path)


def _user_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("srmkit", appauthor=False)


def _take_in(earlier: Path, path: Path) -> None:
    with closing(Store(earlier)) as old, closing(Store(path)) as new:
        new.merge(old.replies(), old.events())
    with suppress(OSError):  # It is then merged again next time, which adds nothing twice.
        earlier.replace(earlier.with_stem("progress-moved"))
