"""What Windows does not allow in a path, and what its shells leave for a program to do."""

import glob
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from srmkit.errors import SrmkitError

IS_WINDOWS = sys.platform == "win32"
_LONGEST_FOLDER = 247  # A file's path may be 12 characters longer.
_FORBIDDEN = re.compile(r'[<>:"|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)
_FROM_HOME = re.compile(r"~($|[\\/])")
# A formula may hold a star too, but it ends neither in one nor in a file's suffix.
_FILE_PATTERN = re.compile(r"\*$|[*?].*\.(ya?ml|csv|xlsx?|json)$", re.IGNORECASE)


def check_new_name(path: Path) -> None:
    """Writing to `aux.html` or `10:30.html` can seem to work, and leave no file of that name."""
    if not IS_WINDOWS:
        return
    for name in (each.name for each in (path, *path.parents) if not each.is_dir()):
        if found := _FORBIDDEN.search(name):
            raise SrmkitError(f"{path}: Windows allows no {found[0]} in a name")
        if found := _DEVICE.fullmatch(name):
            raise SrmkitError(f"{path}: Windows keeps the name {found[1]} for a device")


def length_advice(path: str) -> str:
    """For a path that failed, since Windows reports one that is too long as missing."""
    if IS_WINDOWS and len(str(Path(path).absolute())) > _LONGEST_FOLDER:
        return ". The path may be too long for Windows; use a folder with a shorter one"
    return ""


def expanded_arguments(words: Iterable[str]) -> Iterator[str]:
    """The files that `~\\mine` and `*.yaml` stand for, and every other word as it was typed.

    click's own expansion reads `marks[1].csv` as `marks1.csv`, `$$` as `$`, and `~x` as a user.
    """
    for word in words:
        if _FROM_HOME.match(word):
            word = f"{Path.home()}{word[1:]}"
        yield from (_FILE_PATTERN.search(word) and _files_matching(word)) or [word]


def _files_matching(pattern: str) -> list[str]:
    # Path.glob refuses a pattern that starts at a drive.
    return sorted(glob.glob(pattern.replace("[", "[[]"), recursive=True))  # noqa: PTH207
