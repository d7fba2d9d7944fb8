"""Symbolic work. sympy cannot be interrupted, so it runs in a process with a time limit."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from srmkit.notation.errors import EvaluationError
from srmkit.notation.parser import parse_formula
from srmkit.notation.printers.source import to_source
from srmkit.notation.tree import Node

SECONDS_ALLOWED = 20
# What sympy makes of the built-in bank, so that no student waits for it.
WORKED_AHEAD = Path(__file__).with_name("worked_ahead.json")
Outcomes = list[dict[str, str]]

# Results are filed under a digest of the whole job, so an edited problem never gets a stale one.
_known: dict[str, Outcomes] = {}


def request(formulas: Sequence[tuple[str, Node]], domains: Mapping[str, str]) -> str:
    """A job for sympy. A formula may use the name of an earlier one."""
    sources = [[name, to_source(tree)] for name, tree in formulas]
    return json.dumps({"formulas": sources, "domains": domains}, sort_keys=True)


def digest(job: str) -> str:
    return sha256(job.encode()).hexdigest()


def work_ahead(jobs: Iterable[str | None]) -> dict[str, Outcomes]:
    """The results of some problems' `algebra_job`, as JSON data for `remember`."""
    return {digest(job): _outcomes(job) for job in jobs if job}


def remember(results: Mapping[str, Outcomes]) -> None:
    """Take what `work_ahead` gave, here or elsewhere, so that those jobs need no sympy."""
    for job_digest, outcomes in results.items():
        _known.setdefault(job_digest, outcomes)


def carry_out(job: str) -> tuple[Node | EvaluationError, ...]:
    """For each formula of the job, its result or the reason that it has none."""
    return tuple(
        EvaluationError(outcome["error"])
        if "error" in outcome
        else parse_formula(outcome["result"])
        for outcome in _outcomes(job)
    )


def _outcomes(job: str) -> Outcomes:
    key = digest(job)
    return _shipped().get(key) or _known.get(key) or _known.setdefault(key, _run_worker(job))


@cache
def _shipped() -> dict[str, Outcomes]:
    results: dict[str, Outcomes] = json.loads(WORKED_AHEAD.read_bytes())
    return results


def _run_worker(job: str) -> Outcomes:
    import subprocess

    try:
        finished = subprocess.run(
            [sys.executable, "-m", "srmkit.notation.sympy_worker"],
            input=job,
            capture_output=True,
            errors="replace",  # The job and its results are ASCII, but a warning need not be.
            timeout=SECONDS_ALLOWED,
            check=True,
            # `-m` imports from the working folder, which must not be one that holds users' files.
            cwd=Path(__file__).parents[2],
        )
    except subprocess.TimeoutExpired:
        raise EvaluationError(f"sympy did not finish in {SECONDS_ALLOWED} seconds") from None
    except OSError:
        raise EvaluationError("this needs sympy, which cannot be started here") from None
    except subprocess.CalledProcessError as failure:
        raise EvaluationError(f"sympy failed: {failure.stderr.strip()[-200:]}") from None
    outcomes: Outcomes = json.loads(finished.stdout)
    return outcomes
