"""A script for Pyodide, which compiles each folder in /tree and packs it as a file in /packed.

Only the browser's own Python can make its bytecode, and from source it starts three times slower.
"""

import gzip
import py_compile
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def compile_templates(app: Path) -> None:
    sys.path += [str(app), "/libraries"]
    from srmkit.site.engine import TEMPLATES
    from srmkit.web.templates import ENVIRONMENT

    ENVIRONMENT.compile_templates(app / TEMPLATES, ["html"], zip=None, ignore_errors=False)


def compile_modules(folder: Path, optimize: int) -> None:
    for source in sorted(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            cfile=str(source.with_suffix(".pyc")),
            dfile=str(source.relative_to(folder)),
            doraise=True,
            optimize=optimize,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


def zipped(folder: Path) -> bytes:
    """With no dates, and no compression, since that does better on the whole."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.writestr(ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return buffer.getvalue()


def packed(folder: Path) -> bytes:
    if folder.name == "app":
        compile_templates(folder)
    # Docstrings are half of numpy's bytecode, but our own assertions must stay.
    compile_modules(folder, optimize=0 if folder.name == "app" else 2)
    if folder.name == "stdlib":
        return gzip.compress(zipped(folder), mtime=0)  # The browser unpacks this, to start Python.
    smaller: bytes = import_module("compression.zstd").compress(zipped(folder), level=17)
    return smaller


if __name__ == "__main__":
    for each in sorted(Path("/tree").iterdir()):
        Path("/packed", each.name).write_bytes(packed(each))
