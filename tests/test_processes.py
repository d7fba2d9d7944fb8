"""Work in other processes gives what it gives in one, and ends with its command."""

import subprocess
import sys
from itertools import count, islice
from pathlib import Path

from srmkit.processes import map_in_processes

PATIENCE = 120  # Seconds, after which a process is taken to hang.


def run_python(source):
    Path("script.py").write_text(source)
    return subprocess.run([sys.executable, "script.py"], capture_output=True, timeout=PATIENCE)


def test_tasks_are_taken_as_they_are_needed_and_answered_in_order():
    results = map_in_processes(abs, count(0, -1), processes=2, batch_size=3)
    assert list(islice(results, 50)) == list(range(50))
    results.close()


def test_a_process_that_has_typeset_can_share_out_more_typesetting():
    done = run_python("""
from srmkit.cli import main
from srmkit.export import production

if __name__ == "__main__":
    production.cores_for = lambda tasks: 2
    for out in "first", "second":
        main(["export", "fit-metrics", "--versions", "2", "--out", out], standalone_mode=False)
""")
    assert done.returncode == 0, done.stderr
    assert Path("second/solutions/2.pdf").exists()


def test_background_work_is_interrupted_and_tidies_up_when_its_parent_ends():
    done = run_python("""
import os, tempfile, time
from srmkit.processes import start_in_background

def work():
    with tempfile.TemporaryDirectory(dir="."):
        os.mkdir("begun")
        while True:
            time.sleep(0.01)

if __name__ == "__main__":
    start_in_background(work)
    while not os.path.exists("begun"):
        time.sleep(0.01)
""")
    assert (done.returncode, done.stderr) == (0, b"")
    assert sorted(path.name for path in Path().iterdir()) == ["begun", "script.py"]
