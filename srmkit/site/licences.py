"""The notices that must go with the software that a site passes on."""

import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from srmkit.site.runtime import PYODIDE, PYTHON, Runtime

_PACKAGE = Path(__file__).parents[1]
_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE")
# npm's package has no licence files.
_PYODIDE = f"""\
Pyodide is used under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}, with the notices of what it is
built from, which include Emscripten (MIT), CPython and SQLite (public domain).
"""
_PYTHON = """\
Copyright (c) 2001 Python Software Foundation; All Rights Reserved
Python is used under the PSF License Agreement: https://docs.python.org/3/license.html
Its standard library is included as bytecode, less the modules that srmkit does not use.
"""


def licences(runtime: Runtime) -> str:
    libraries = sorted(distributions(path=[str(runtime.libraries)]), key=lambda d: d.name.lower())
    notices = {
        "srmkit": "\n".join(_texts(distribution("srmkit"))),
        f"Pyodide {PYODIDE}": _PYODIDE,
        f"Python {PYTHON}": "\n".join([_PYTHON, *_python_licence()]),
        **{f"{each.name} {each.version}": "\n".join(_texts(each)) for each in libraries},
        "STIX Two fonts": (_PACKAGE / "render/fonts/OFL.txt").read_text(encoding="utf-8"),
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in notices.items())


def _texts(package: Distribution) -> Iterator[str]:
    for file in sorted(package.files or ()):
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(_LICENCE_FILES):
            yield file.read_text(encoding="utf-8")


def _python_licence() -> list[str]:
    """The text that came with this Python, which Windows keeps in a different place."""
    files = (
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    return [file.read_text(encoding="utf-8") for file in files if file.is_file()][:1]
