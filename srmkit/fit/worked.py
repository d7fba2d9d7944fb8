"""A fit's figures put through the problem engine, which derives and marks them like any others."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from srmkit.bank.problem import OneOf, Problem
from srmkit.bank.read_problem import load_problem
from srmkit.bank.steps import AskStep
from srmkit.notation.tree import Name
from srmkit.notation.values import Value
from srmkit.regression.model import Fit
from srmkit.solver.draw import solve
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import Variant


@cache
def _template() -> Problem:
    return load_problem(Path(__file__).with_name("fields.yaml"))


def counts_of(fit: Fit) -> dict[str, Value]:
    intercept = fit.frame.formula.intercept
    return {"n": fit.n, "p": fit.rank - intercept, "intercept": intercept}


def worked(
    fit: Fit, steps: Collection[str], figures: Mapping[str, Value], *, asked: bool
) -> Variant:
    """The template cut down to `steps`. Figures that are not `asked` about are printed rounded."""
    template = _template()
    needed = frozenset().union(*(graph_of(template).upstream[step] for step in steps))
    values = {
        n: v if isinstance(v, str | np.ndarray) else np.float64(v) for n, v in figures.items()
    }
    givens = {
        name: replace(given, source=OneOf((values[name],)), approximate=not asked)
        if name in values
        else given
        for name, given in template.givens.items()
    }
    statistic = dict.fromkeys(("t", "t_other", "ratio", "one_ratio"), Name(fit.stat_name))
    problem = replace(
        template,
        givens=givens,
        steps={name: step for name, step in template.steps.items() if name in needed},
        asks=tuple(
            a for a in template.asks if asked and isinstance(a, AskStep) and a.step in steps
        ),
        symbols={**template.symbols, **statistic},
        printed=frozenset(),
    )
    return solve(problem)
