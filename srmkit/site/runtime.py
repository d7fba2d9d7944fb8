"""Pyodide and the engine's libraries for it, fetched once with npm and pip, and packed."""

import gzip
import shutil
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from msgspec import Struct
from platformdirs import user_cache_path

from srmkit.errors import SrmkitError
from srmkit.site import packing, trimming
from srmkit.site.tools import from_node, run, run_in_pyodide

PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
WHEELS = (
    "fsrs==6.3.4",
    "jinja2==3.1.6",
    "mpmath==1.3.0",
    "msgspec==0.23.0",
    "numpy==2.6.0",
    "typing_extensions==4.16.0",
)
# These have no wheel for Pyodide. Another platform's serves, less its compiled part.
BORROWED_WHEELS = ("markupsafe==3.0.4", "pyyaml==6.0.5")
BORROWED_PLATFORM = "manylinux2014_x86_64"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# The files that decide what the cache holds.
_RECIPE = (
    __file__,
    packing.__file__,
    trimming.__file__,
    Path(__file__).with_name("in_pyodide.mjs"),
)
_NO_NETWORK = "could not fetch what a browser needs. The first time takes a network connection."


class Runtime(Struct, frozen=True):
    """Folders in the user's cache, which are to be read and not changed."""

    pyodide: Path  # Holds `PYODIDE_FILES`.
    libraries: Path  # The wheels, unpacked whole, with their licences.
    packed: Path  # What a browser downloads: loader, wasm, stdlib and libraries.


def fetch_runtime() -> Runtime:
    """Only the first call for these versions needs npm and the network."""
    recipe = b"".join(Path(file).read_bytes() for file in _RECIPE)
    name = f"pyodide-{PYODIDE}-{sha256(recipe).hexdigest()[:12]}"
    folder = user_cache_path("srmkit", appauthor=False) / name
    try:
        if not folder.is_dir():
            _fill(folder)
    except OSError as error:
        # Another process may have filled it first.
        if not folder.is_dir():
            raise SrmkitError(f"cannot save Pyodide in {folder}: {error.strerror}") from None
    # The Microsoft Store's Python has a private cache, which Node finds only by its resolved path.
    return _runtime_in(folder.resolve())


def _runtime_in(folder: Path) -> Runtime:
    return Runtime(folder / "pyodide", folder / "libraries", folder / "packed")


def _fill(folder: Path) -> None:
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as name:
        scratch = Path(name).resolve()
        runtime = _runtime_in(scratch / "whole")
        _fetch_pyodide(scratch, runtime.pyodide)
        _fetch_libraries(scratch, runtime.libraries)
        _pack(scratch / "tree", runtime)
        (scratch / "whole").rename(folder)


def _fetch_pyodide(downloads: Path, target: Path) -> None:
    run([from_node("npm"), "pack", f"pyodide@{PYODIDE}"], downloads, f"npm {_NO_NETWORK}")
    target.mkdir(parents=True)
    with tarfile.open(downloads / f"pyodide-{PYODIDE}.tgz") as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (target / name).write_bytes(member.read())


def _fetch_libraries(downloads: Path, target: Path) -> None:
    for wheel in _download(WHEELS, PLATFORM, downloads / "wheels"):
        shutil.unpack_archive(wheel, target, "zip")
    for wheel in _download(BORROWED_WHEELS, BORROWED_PLATFORM, downloads / "borrowed"):
        with ZipFile(wheel) as archive:
            archive.extractall(target, [n for n in archive.namelist() if not n.endswith(".so")])


def _download(pins: tuple[str, ...], platform: str, folder: Path) -> list[Path]:
    folder.mkdir()
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--disable-pip-version-check", "--platform", platform, "--python-version", PYTHON]
    run([*command, *pins], folder, f"pip {_NO_NETWORK}")
    return sorted(folder.glob("*.whl"))


def _pack(tree: Path, runtime: Runtime) -> None:
    """All is compressed here, so a site's server need not know how to."""
    shutil.unpack_archive(runtime.pyodide / "python_stdlib.zip", tree / "stdlib")
    trimming.trim(tree / "stdlib", trimming.UNUSED_STANDARD)
    shutil.copytree(runtime.libraries, tree / "libraries")
    trimming.trim(tree / "libraries", trimming.UNUSED_LIBRARIES)
    runtime.packed.mkdir()
    run_in_pyodide(runtime.pyodide, Path(packing.__file__), tree=tree, packed=runtime.packed)
    for name, file in (("loader", "pyodide.asm.mjs"), ("wasm", "pyodide.asm.wasm")):
        data = (runtime.pyodide / file).read_bytes()
        (runtime.packed / name).write_bytes(gzip.compress(data, mtime=0))
