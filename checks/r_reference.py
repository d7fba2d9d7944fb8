"""Compares srmkit's fits and printouts with a folder of reference fits made in R.

Usage: python checks/r_reference.py FOLDER

The folder holds cases.json and, for each case, its data, its expected values and R's printout.
"""

import argparse
import difflib
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from srmkit.datafile.columns import read_columns
from srmkit.errors import SrmkitError
from srmkit.regression.model import Fit, fit_model
from srmkit.rprint.summary import summarise

TOLERANCE = 1e-6
VARIANCE_TOLERANCE = 1e-5
CERTIFIED_DIGITS = 9
# A value this small, beside others that are not, is a rounded zero.
NOISE = 1e-9
NOT_FIT_VALUES = ("certified", "prints_the_same")
# All that means anything when the residuals are rounding noise.
EXACT_FIT_KEYS = ("terms", "coef", "fitted", "hat", "r2", "n", "rank", "df_residual")


def fit_case(folder: Path, case: dict[str, Any]) -> Fit:
    is_glm = case["kind"] == "glm"
    return fit_model(
        case["formula"],
        read_columns(folder / case["data"]),
        family=case["family"] if is_glm else None,
        link=case["link"] if is_glm else None,
        weights=case["weights"],
        offset=case["offset"],
        ml=case["reml"] is False,
        levels=case["levels"],
        data_name=Path(case["data"]).stem,
    )


def differences(ours: Any, theirs: Any, key: str = "") -> Iterator[str]:
    if isinstance(theirs, dict) and isinstance(ours, dict) and key != "xlevels":
        for name in theirs.keys() - NOT_FIT_VALUES:
            yield from differences(ours.get(name, "absent"), theirs[name], f"{key} {name}".strip())
    elif not agree(ours, theirs, key):
        yield f"{key}: {ours!s:.150} against R's {theirs!s:.150}"


def agree(ours: Any, theirs: Any, key: str) -> bool:
    if np.shape(ours) != np.shape(theirs) or isinstance(theirs, dict):
        return bool(ours == theirs)
    if any(isinstance(item, str | dict) for item in [*np.ravel(ours), *np.ravel(theirs)]):
        return bool(ours == theirs)
    found, wanted = np.array(ours, dtype=float), np.array(theirs, dtype=float)
    relative = VARIANCE_TOLERANCE if "variance" in key else TOLERANCE
    floor = 0.0 if key in ("p", "f p", "se") else NOISE
    if any(word in key for word in ("residuals", "blups", "cooks")):
        # These are differences, so their error goes with the largest and not with each.
        floor = max(1e-7, relative * np.nan_to_num(np.abs(wanted)).max(initial=0))
    return bool(np.allclose(found, wanted, rtol=relative, atol=floor, equal_nan=True))


def certified_digits(fit: Fit, certified: dict[str, Any]) -> float:
    """The fewest correct digits in any of NIST's values that is neither zero nor infinite."""
    worst = 1e-16
    for key, value in certified.items():
        wanted = np.array(value, dtype=float)
        if np.all(np.isfinite(wanted) & (wanted != 0)):
            found = fit.field("f_value" if key == "f" else key)
            worst = max(worst, float(np.abs(found / wanted - 1).max()))
    return float(-np.log10(worst))


def printout_differences(fit: Fit, wanted: str) -> list[str]:
    changes = difflib.ndiff(summarise(fit).text().splitlines(), wanted.splitlines())
    return [line for line in changes if line[0] in "+-"]


def check_case(folder: Path, case: dict[str, Any], counts: Counter[str]) -> list[str]:
    expected = json.loads((folder / case["expected"]).read_text(encoding="utf-8"))
    fit = fit_case(folder, case)
    is_exact = abs(expected["rmse"]) < NOISE
    compared = expected
    if is_exact and case["kind"] == "lm":
        compared = {key: expected[key] for key in EXACT_FIT_KEYS}
    faults = list(differences(fit.as_json(), compared))
    counts["values"] += not faults
    if "certified" in expected:
        digits = certified_digits(fit, expected["certified"])
        print(f"{case['name']}: {digits:.1f} digits of NIST's certified values")
        faults += [f"fewer than {CERTIFIED_DIGITS} digits"] * (digits < CERTIFIED_DIGITS)
    changed = printout_differences(fit, (folder / case["summary"]).read_text(encoding="utf-8"))
    counts["printouts"] += not changed
    counts["noise"] += bool(changed) and is_exact
    return faults if is_exact else faults + changed


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare srmkit with reference fits made in R.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cases = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    counts: Counter[str] = Counter()
    for case in cases:
        try:
            faults = check_case(folder, case, counts)
        except SrmkitError as error:
            faults = [str(error)]
        if faults:
            counts["misses"] += 1
            print(f"MISS {case['name']}", *faults, sep="\n    ")
    print(f"Values agree in {counts['values']} of {len(cases)} cases.")
    print(
        f"Printouts are identical in {counts['printouts']}; "
        f"{counts['noise']} more are exact fits, which print rounding noise."
    )
    return 1 if counts["misses"] or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
