"""Check that every problem is the same in Pyodide as here: python checks/in_pyodide

It needs Node.js, and the network on its first run.
"""

import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from survey import SEEDS, survey

import srmkit
from srmkit.bank.catalogue import BUILT_IN
from srmkit.bank.yaml_file import parsed_copy
from srmkit.site.runtime import fetch_runtime

HERE = Path(__file__).parent


def survey_in_pyodide(files: list[Path]) -> dict[str, object]:
    """Every other file goes as a parsed copy, so that both ways of reading are tried."""
    runtime = fetch_runtime()
    with tempfile.TemporaryDirectory() as name:
        package = Path(name, "srmkit")
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(srmkit.__file__).parent, package, ignore=skipped)
        shutil.copytree(BUILT_IN, package / "problems", dirs_exist_ok=True)
        for file in files[::2]:
            (package / "problems" / file.relative_to(BUILT_IN)).write_bytes(parsed_copy(file))
        command = ["node", HERE / "run.mjs", runtime.pyodide, "survey"]
        command += [name, runtime.libraries, HERE]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def differences(here: object, there: object, where: str = "") -> Iterator[str]:
    """Floats may differ in their last figures, as two maths libraries do. Text may not."""
    match here, there:
        case dict(), dict() if here.keys() == there.keys():
            for key in here:
                yield from differences(here[key], there[key], f"{where}/{key}")
        case list(), list() if len(here) == len(there):
            for position, pair in enumerate(zip(here, there, strict=True)):
                yield from differences(*pair, f"{where}/{position}")
        case float(), float() if math.isclose(here, there, rel_tol=1e-9, abs_tol=1e-12):
            pass
        case _ if here != there:
            one, other = str(here), str(there)
            at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
            near = slice(max(at - 40, 0), at + 40)
            yield f"{where}: {one[near]!r} here, but {other[near]!r} in Pyodide"


if __name__ == "__main__":
    files = srmkit.Bank().files([])
    native = json.loads(json.dumps(survey(files)))
    faults = list(differences(native, survey_in_pyodide(files)))
    faults += [
        f"{name}: a key is refused" for name in native if not native[name]["keys are correct"]
    ]
    print(*faults, f"{len(files)} problems, {len(SEEDS)} seeds: {len(faults)} faults", sep="\n")
    sys.exit(bool(faults))
