"""Folders that are named 1, 2, 3."""

from pathlib import Path


def numbered_in(parent: Path) -> list[int]:
    return sorted(int(path.name) for path in parent.glob("*") if path.name.isdecimal())


def new_numbered(parent: Path) -> Path:
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold keys.
    folder = parent / str(max(numbered_in(parent), default=0) + 1)
    folder.mkdir()
    return folder
