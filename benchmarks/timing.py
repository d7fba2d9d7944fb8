"""Timing a whole process, alone or beside R."""

import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[1]
SRMKIT = str(Path(sys.executable).with_name("srmkit"))
REXAMS = ["Rscript", str(ROOT / "benchmarks/rexams/bench.R")]

# A child's peak memory counts its parent's at the fork, so a small process starts each command.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


def timed(label, command, runs=5):
    """Print and return the median wall time. Memory is the peak of the largest process."""
    seconds, peak = [], 0
    for _ in range(runs):
        # Like R/exams, each run writes to an empty folder.
        if "--out" in command:
            shutil.rmtree(command[command.index("--out") + 1], ignore_errors=True)
        words = [sys.executable, "-c", LAUNCHER, *map(str, command)]
        child = subprocess.run(words, capture_output=True, text=True)
        if child.returncode:
            print(f"{label:<52} failed")
            return float("nan")
        elapsed, megabytes = child.stdout.split()
        seconds.append(float(elapsed))
        peak = max(peak, int(megabytes))
    spread = f"({min(seconds):.2f} to {max(seconds):.2f})" if runs > 1 else ""
    print(f"{label:<52}{statistics.median(seconds):7.2f} s {peak:5} MB  {spread}", flush=True)
    return statistics.median(seconds)


def beside(ours, label, command, runs=3):
    if shutil.which("Rscript"):
        print(f"{'':<52}{timed(label, command, runs) / ours:7.1f} times ours")


def percentiles(label, seconds):
    median, worst = np.percentile(seconds, [50, 99]) * 1000
    print(f"{label:<52}{median:7.2f} ms median, {worst:.1f} ms at 99%, of {len(seconds)}")
