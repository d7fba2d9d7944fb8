"""Symbolic work. sympy cannot be interrupted, so it runs in a process with a time limit."""

import json
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from srmkit.notation.errors import EvaluationError
from srmkit.notation.parser import parse_formula
from srmkit.notation.printers.source import to_source
from srmkit.notation.tree import Node

SECONDS_ALLOWED = 20


def request(formulas: Sequence[tuple[str, Node]], domains: Mapping[str, str]) -> str:
    """A job for sympy. A formula may use the name of an earlier one."""
    sources = [[name, to_source(tree)] for name, tree in formulas]
    return json.dumps({"formulas": sources, "domains": domains}, sort_keys=True)


@lru_cache(maxsize=1024)
def carry_out(job: str) -> tuple[Node | EvaluationError, ...]:
    """For each formula of the job, its result or the reason that it has none."""
    import subprocess

    try:
        finished = subprocess.run(
            [sys.executable, "-m", "srmkit.notation.sympy_worker"],
            input=job,
            capture_output=True,
            encoding="utf-8",
            timeout=SECONDS_ALLOWED,
            check=True,
            # `-m` imports from the working folder, which must not be one that holds users' files.
            cwd=Path(__file__).parents[2],
        )
    except subprocess.TimeoutExpired:
        raise EvaluationError(f"sympy did not finish in {SECONDS_ALLOWED} seconds") from None
    except subprocess.CalledProcessError as failure:
        raise EvaluationError(f"sympy failed: {failure.stderr.strip()[-200:]}") from None
    return tuple(
        EvaluationError(outcome["error"])
        if "error" in outcome
        else parse_formula(outcome["result"])
        for outcome in json.loads(finished.stdout)
    )
