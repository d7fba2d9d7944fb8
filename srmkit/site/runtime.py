"""Pyodide and the engine's libraries for it, fetched once with npm and pip."""

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from msgspec import Struct
from platformdirs import user_cache_path

from srmkit.errors import SrmkitError

PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
WHEELS = (
    "fsrs==6.3.4",
    "mpmath==1.3.0",
    "msgspec==0.23.0",
    "numpy==2.6.0",
    "typing_extensions==4.16.0",
)
# PyYAML has no wheel for Pyodide. Another platform's serves, less its compiled part.
PYYAML, PYYAML_PLATFORM = "pyyaml==6.0.5", "manylinux2014_x86_64"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
SECONDS_ALLOWED = 600


class Runtime(Struct, frozen=True):
    """Two folders in the user's cache, which are to be read and not changed."""

    pyodide: Path  # Holds `PYODIDE_FILES`.
    libraries: Path  # The wheels, unpacked with their licences, for `sys.path`.


def fetch_runtime() -> Runtime:
    """Only the first call for these versions needs npm and the network."""
    pins = sha256(repr((PLATFORM, WHEELS, PYYAML, PYODIDE_FILES)).encode()).hexdigest()[:12]
    folder = user_cache_path("srmkit", appauthor=False) / f"pyodide-{PYODIDE}-{pins}"
    try:
        if not folder.is_dir():
            _fill(folder)
    except OSError as error:
        # Another process may have filled it first.
        if not folder.is_dir():
            raise SrmkitError(f"cannot save Pyodide in {folder}: {error.strerror}") from None
    return _runtime_in(folder)


def _runtime_in(folder: Path) -> Runtime:
    return Runtime(folder / "pyodide", folder / "libraries")


def _fill(folder: Path) -> None:
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as name:
        downloads = Path(name)
        runtime = _runtime_in(downloads / "whole")
        _fetch_pyodide(downloads, runtime.pyodide)
        for wheel in _download(WHEELS, PLATFORM, downloads / "wheels"):
            shutil.unpack_archive(wheel, runtime.libraries, "zip")
        (pyyaml,) = _download((PYYAML,), PYYAML_PLATFORM, downloads / "pyyaml")
        with ZipFile(pyyaml) as archive:
            pure = [member for member in archive.namelist() if not member.endswith(".so")]
            archive.extractall(runtime.libraries, pure)
        (downloads / "whole").rename(folder)


def _fetch_pyodide(downloads: Path, target: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise SrmkitError("Pyodide is fetched with npm, which was not found; install Node.js")
    _run("npm", [npm, "pack", f"pyodide@{PYODIDE}"], downloads)
    target.mkdir(parents=True)
    with tarfile.open(downloads / f"pyodide-{PYODIDE}.tgz") as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (target / name).write_bytes(member.read())


def _download(pins: tuple[str, ...], platform: str, folder: Path) -> list[Path]:
    folder.mkdir()
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--disable-pip-version-check", "--platform", platform, "--python-version", PYTHON]
    _run("pip", [*command, *pins], folder)
    return sorted(folder.glob("*.whl"))


def _run(tool: str, command: list[str], folder: Path) -> None:
    try:
        finished = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS_ALLOWED,
        )
    except subprocess.TimeoutExpired:
        raise SrmkitError(f"{tool} did not finish in {SECONDS_ALLOWED} seconds") from None
    if finished.returncode:
        said = "\n".join(finished.stderr.strip().splitlines()[-8:])
        raise SrmkitError(
            f"{tool} could not fetch what a browser needs. The first time takes a network "
            f"connection. {tool} said:\n{said}"
        )
