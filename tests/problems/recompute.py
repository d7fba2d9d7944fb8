"""The harness with which each computed problem's answers are found again by another route."""

from types import SimpleNamespace

import numpy as np
import pytest

from srmkit.bank.catalogue import BUILT_IN, load
from srmkit.notation.evaluate import evaluate
from srmkit.notation.tree import names_in
from srmkit.solver.draw import draw
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ExpressionPart, NumberPart

RECOMPUTED = set()


def near(value, within):
    """For a simulation or a numerical search, whose result is only this close."""
    return pytest.approx(value, abs=within)


def recomputes(problem_id, seeds=8):
    """Turn a function from a variant's givens to {step: answer} into a test.

    Every part that depends on the numbers needs an answer: a number; a decision's label; a list of
    them for a select-all part; or, under the key "step()", a function of a formula's symbols.
    """
    RECOMPUTED.add(problem_id)

    def decorate(recompute):
        def test():
            (path,) = BUILT_IN.glob(f"*/{problem_id}.yaml")
            problem = load(path)
            upstream = graph_of(problem).upstream
            for seed in range(1, seeds + 1):
                variant = draw(problem, seed)
                expected = recompute(
                    SimpleNamespace(**{n: variant.values[n] for n in problem.givens})
                )
                for part in variant.parts:
                    if part.step and upstream[part.step] & problem.givens.keys():
                        _compare(part, expected, f"{part.step} at seed {seed}")

        test.__doc__ = recompute.__doc__
        return test

    return decorate


def _compare(part, expected, where):
    if isinstance(part, ExpressionPart):
        for size in (0.23, 0.61, 0.87):
            point = {
                n: np.float64(size / k) for k, n in enumerate(sorted(names_in(part.answer)), 1)
            }
            wanted = _roughly(expected[f"{part.step}()"](SimpleNamespace(**point)), 1e-5)
            assert evaluate(part.answer, point) == wanted, where
    elif isinstance(part, NumberPart):
        assert part.answer == _roughly(expected[part.step], 1e-6), where
    else:
        wanted = {x if isinstance(x, str) else f"{x:.12g}" for x in np.ravel(expected[part.step])}
        assert {part.choices[n].label for n in part.answer} == wanted, where


def _roughly(value, relative):
    return value if hasattr(value, "expected") else pytest.approx(value, rel=relative, abs=1e-9)
