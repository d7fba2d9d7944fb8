"""The process that `algebra` starts: a job on standard input, its results on standard output."""

import json
import sys
from typing import Any

from srmkit.errors import SrmkitError
from srmkit.notation.parser import parse_formula
from srmkit.notation.printers.source import to_source
from srmkit.notation.sympy_bridge import Bridge, from_sympy


def work(job: dict[str, Any]) -> list[dict[str, str]]:
    bridge = Bridge(job["domains"])
    outcomes = []
    for name, source in job["formulas"]:
        try:
            bridge.known[name] = bridge.to_sympy(parse_formula(source))
            result = to_source(from_sympy(bridge.known[name]))
            parse_formula(result)  # A result past the limits of the notation is this step's fault.
            outcomes.append({"result": result})
        except (SrmkitError, NotImplementedError, ValueError, TypeError, AttributeError) as error:
            outcomes.append({"error": str(error) or "sympy cannot do this"})
    return outcomes


if __name__ == "__main__":
    json.dump(work(json.load(sys.stdin)), sys.stdout)
