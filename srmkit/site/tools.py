"""Running the programs that build a site: npm, pip, and Pyodide under Node."""

import shutil
import subprocess
from pathlib import Path

from srmkit.errors import SrmkitError

SECONDS_ALLOWED = 600


def from_node(program: str) -> str:
    if found := shutil.which(program):
        return found
    raise SrmkitError(
        f"a site is built with {program}, which was not found; install Node.js 20 or later"
    )


def run(command: list[str], folder: Path, failure: str) -> str:
    """Returns the output. `failure` opens the message if the program fails."""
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
        raise SrmkitError(f"{failure} It did not finish in {SECONDS_ALLOWED} seconds") from None
    if finished.returncode:
        said = "\n".join(finished.stderr.strip().splitlines()[-8:])
        raise SrmkitError(f"{failure} It said:\n{said}")
    return finished.stdout


def run_in_pyodide(pyodide: Path, script: Path, **folders: Path) -> str:
    """The script finds each of the folders at /NAME."""
    command = [from_node("node"), str(Path(__file__).with_name("in_pyodide.mjs"))]
    command += [str(pyodide), str(script.resolve())]
    command += [f"{name}={folder.resolve()}" for name, folder in folders.items()]
    return run(command, pyodide, "Node could not run Pyodide, which needs Node.js 20 or later.")
