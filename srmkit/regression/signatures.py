"""The closed list of functions that a formula may call, and how their arguments are matched."""

from collections.abc import Callable
from typing import Any

import numpy as np

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.regression.arrays import Floats
from srmkit.regression.syntax import Call, Node, deparse

ARITHMETIC: dict[str, np.ufunc] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power,
    "%%": np.mod, "%/%": np.floor_divide,
}  # fmt: skip
ELEMENTWISE: dict[str, np.ufunc] = {
    "log2": np.log2, "log10": np.log10, "log1p": np.log1p, "exp": np.exp, "sqrt": np.sqrt,
    "abs": np.abs, "sin": np.sin, "cos": np.cos, "floor": np.floor, "ceiling": np.ceil,
    "round": np.rint, "pmin": np.minimum, "pmax": np.maximum, "as.numeric": np.positive,
    "as.integer": np.trunc,
}  # fmt: skip
STATISTICS: dict[str, Callable[[Floats], Any]] = {
    "mean": np.mean, "median": np.median, "min": np.min, "max": np.max, "sum": np.sum,
    "sd": lambda values: np.std(values, ddof=1),
}  # fmt: skip
# Each function's parameters in R's order. One ending in ? may be left out, and one ending in =
# may be left out and must be named. The functions with ... take their arguments as they come.
_PARAMETERS = {
    **dict.fromkeys([*ELEMENTWISE, "I", "as.factor", "is.na"], "x"),
    **dict.fromkeys([*STATISTICS, "range"], "x na.rm="),
    **dict.fromkeys(["pmin", "pmax"], "x y"),
    **dict.fromkeys(["c", "cbind"], "..."),
    "log": "x base?",
    "scale": "x center? scale?",
    "ifelse": "test yes no",
    "factor": "x levels? labels?",
    "relevel": "x ref",
    "C": "x contr",
    "poly": "x degree? raw=",
    "cut": "x breaks labels? include.lowest? right? dig.lab?",
    "bs": "x df? knots? degree? intercept? Boundary.knots?",
    "ns": "x df? knots? intercept? Boundary.knots?",
    "seq": "from to by? length.out?",
    "quantile": "x probs? na.rm?",
}
_INSTEAD = {
    "ln": "; the natural logarithm is log()",
    "ordered": "; factor() gives the same fitted values",
    "interaction": "; cross factors with *, as in factor(a) * factor(b)",
}


def function_name(call: Call) -> str:
    name = call.function.removeprefix("splines::")
    if name == "offset":
        raise SrmkitError("offset() takes one expression, and is added to the formula as a term")
    if name not in _PARAMETERS:
        hint = _INSTEAD.get(name) or did_you_mean(name, _PARAMETERS)
        hint = hint or f"; it can use {', '.join(sorted(_PARAMETERS, key=str.casefold))}"
        raise SrmkitError(f"a formula cannot use the function '{name}'{hint}")
    return name


def bind(call: Call) -> dict[str, Node]:
    """Matches arguments to parameters as R does: by name or its start, and then by position."""
    function = function_name(call)
    declared = {word.rstrip("?="): word for word in _PARAMETERS[function].split()}
    keywords = [keyword and _completed(keyword, list(declared)) for keyword in call.keywords]
    unnamed = (name for name, word in declared.items() if name not in keywords and word[-1] != "=")
    given = {
        keyword or next(unnamed, "?"): argument
        for keyword, argument in zip(keywords, call.arguments, strict=True)
    }
    required = {name for name, word in declared.items() if name == word}
    if len(given) < len(keywords) or not required <= set(given) <= set(declared):
        listed = ", ".join(declared.values()).replace("?", "").replace("=", " = ...")
        raise SrmkitError(f"'{deparse(call)}' should read {function}({listed})")
    return given


def _completed(keyword: str, names: list[str]) -> str:
    matches = [name for name in names if name.startswith(keyword)]
    return matches[0] if len(matches) == 1 else keyword
