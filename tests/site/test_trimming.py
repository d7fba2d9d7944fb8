"""An import inside a function would otherwise fail only when a student reached it."""

import ast
import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

import srmkit
from srmkit.site import runtime, trimming

# A site has these problems' tables already read, and is told its home.
NEVER_REACHED = {("read_givens", "srmkit.datafile.columns"), ("home", "platformdirs")}
PINNED = {pin.split("==")[0] for pin in runtime.WHEELS + runtime.BORROWED_WHEELS} | {"yaml"}


def imports_in(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def is_shipped(module, own):
    top, path = module.split(".")[0], module.replace(".", "/")
    if top == "srmkit":
        return (own / path).is_dir() or (own / f"{path}.py").is_file()
    unused = (*trimming.UNUSED_STANDARD, *trimming.UNUSED_LIBRARIES)
    trimmed = any(fnmatch(f"{path}.py", p) or f"{path}/".startswith(f"{p}/") for p in unused)
    return not trimmed and (top in PINNED or top in sys.stdlib_module_names)


def test_what_a_site_ships_imports_nothing_that_it_leaves_out(tmp_path):
    own = shutil.copytree(Path(srmkit.__file__).parent, tmp_path / "srmkit")
    trimming.trim(own, trimming.UNUSED_OWN)
    wanted = {(file.stem, module) for file in own.rglob("*.py") for module in imports_in(file)}
    assert {pair for pair in wanted if not is_shipped(pair[1], tmp_path)} == NEVER_REACHED
