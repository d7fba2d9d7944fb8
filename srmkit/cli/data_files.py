"""Putting a question's data files where a student in a terminal can load them."""

from collections.abc import Iterable
from pathlib import Path

from srmkit.cli.output import say
from srmkit.document import Block, files_in


def save_data_files(blocks: Iterable[Block], folder: Path | None = None) -> None:
    """By default, they go beside the student's progress."""
    for file in files_in(blocks):
        from srmkit.tutor.student import data_folder

        path = (folder or data_folder()).resolve() / file.name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = file.text.encode()
        # A spreadsheet may hold the file open, or the student may have changed it.
        while path.exists() and path.read_bytes() != data:
            path = path.with_stem(f"{path.stem}-fresh")
        if not path.exists():
            path.write_bytes(data)
        say()
        say(f"The data are saved in {path.as_posix()}")  # R takes no bare backslash.
