"""Time every command as a whole process: python -m benchmarks [GROUP]...

R and R/exams are timed beside srmkit where they are installed.
"""

import compileall
import os
import sys
import tempfile
from contextlib import chdir

from benchmarks.fitting import fit
from benchmarks.pages import pages
from benchmarks.studying import answers, large_bank, reply, start
from benchmarks.teaching import export, large_class, verify
from benchmarks.timing import ROOT

GROUPS = {
    group.__name__.replace("_", "-"): group
    for group in (start, reply, answers, pages, large_bank, export, large_class, verify, fit)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= GROUPS.keys():
        sys.exit(f"The groups are: {', '.join(GROUPS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(ROOT / "srmkit", quiet=1)
    for name in sys.argv[1:] or GROUPS:
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["SRMKIT_HOME"] = "home"
            GROUPS[name]()
