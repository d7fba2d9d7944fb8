"""An output folder that gets all of its files or none."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from srmkit.errors import SrmkitError


@contextmanager
def staged(out: Path, force: bool) -> Iterator[Path]:
    """A folder to write in, whose files move to `out` only if nothing goes wrong."""
    if out.exists() and not out.is_dir():
        raise SrmkitError(f"{out} is a file, not a folder")
    nearest = next(folder for folder in (out.resolve(), *out.resolve().parents) if folder.exists())
    stage = Path(tempfile.mkdtemp(prefix=".srmkit-", dir=nearest))
    try:
        yield stage
        moves = {file: out / file.relative_to(stage) for file in stage.rglob("*") if file.is_file()}
        for target in moves.values():
            if target.is_dir() or (target.exists() and not force):
                raise SrmkitError(f"{target} exists; choose another --out, or add --force")
            if target.parent.exists() and not target.parent.is_dir():
                raise SrmkitError(f"{target.parent} is a file, not a folder")
        for file, target in moves.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def write(folder: Path, name: str, data: bytes | str) -> None:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
