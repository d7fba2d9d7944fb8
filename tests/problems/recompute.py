"""The harness with which each computed problem's answers are found again by another route."""

import re
from types import SimpleNamespace

import numpy as np
import pytest

from srmkit.bank.catalogue import BUILT_IN, load
from srmkit.document import plain
from srmkit.errors import SrmkitError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.tree import names_in
from srmkit.solver.draw import altered, draw
from srmkit.solver.own_numbers import own_variant
from srmkit.solver.roles import roles_of
from srmkit.solver.solution import solution
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ExpressionPart, MatchingPart, NumberPart, WrittenPart
from srmkit.verify.changes import changes_to

RECOMPUTED = set()
PLOTS = ("I", "II", "III", "IV", "V")


def near(value, within):
    """For a simulation or a numerical search, whose result is only this close."""
    return pytest.approx(value, abs=within)


def plot_of(g, curve):
    drawn = np.asarray(g.curves)[np.asarray(g.shapes, dtype=int) - 1]
    return [name for name, y in zip(PLOTS, drawn, strict=True) if np.allclose(y, curve, atol=1e-6)]


def recomputes(problem_id, seeds=8, own=(), refused=None):
    """Turn a function from a variant's givens to {step: answer} into a test.

    Every part that depends on the numbers needs an answer: a number; a decision's label; a list of
    them for a select-all or, by item, a matching; or, under the key "step()", a function of
    a formula's symbols. A written part's is a list of phrases that its model answer must hold.

    `own` lists a student's numbers, as "x=[1, 2.5] y=0", which must be solved. `refused` maps
    others to words of their refusal. Each given is also changed a little, unasked. On numbers that
    are set, the function gets no setup, since it no longer fits them.
    """
    RECOMPUTED.add(problem_id)

    def decorate(recompute):
        def test():
            (path,) = BUILT_IN.glob(f"*/{problem_id}.yaml")
            problem = load(path)
            for seed in range(1, seeds + 1):
                _check(draw(problem, seed), recompute, problem.givens, f"at seed {seed}")
            if problem.has_setup_apart:
                assert own or not roles_of(problem).free, (
                    "give it a student's numbers, in own=[...]"
                )
                shown = [name for name, given in problem.givens.items() if not given.is_setup]
                for variant, setting in _set_variants(problem, own):
                    _check(variant, recompute, shown, f"with {setting}")
            for setting, words in (refused or {}).items():
                with pytest.raises(SrmkitError, match=re.escape(words)):
                    own_variant(problem, 1, _settings(setting))

        test.__doc__ = recompute.__doc__
        return test

    return decorate


def _settings(text):
    _, *pairs = re.split(r"(?:^|\s+)(\w+)=", text)
    return dict(zip(pairs[::2], pairs[1::2], strict=True))


def _set_variants(problem, own):
    for setting in own:
        variant = own_variant(problem, 1, _settings(setting))
        solution(variant)
        yield variant, setting
    drawn = draw(problem, 1)
    for change in changes_to(drawn):
        try:
            variant = altered(drawn, change)
        except SrmkitError:
            continue  # `verify` judges refusals.
        yield variant, change


def _check(variant, recompute, names, where):
    problem = variant.problem
    try:
        expected = recompute(SimpleNamespace(**{name: variant.values[name] for name in names}))
    except Exception as error:
        error.add_note(f"recomputing {where}")
        raise
    for part in variant.parts:
        if part.step and graph_of(problem).upstream[part.step] & problem.givens.keys():
            _compare(part, expected, f"{part.step} {where}")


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
    elif isinstance(part, WrittenPart):
        said = plain(part.answer).replace("−", "-")
        assert expected[part.step] and [p for p in expected[part.step] if p not in said] == [], (
            where
        )
    elif isinstance(part, MatchingPart):
        assert list(part.labels_by_file) == list(expected[part.step]), where
    else:
        wanted = {x if isinstance(x, str) else f"{x:.12g}" for x in np.ravel(expected[part.step])}
        assert {part.choices[n].label for n in part.answer} == wanted, where


def _roughly(value, relative):
    return value if hasattr(value, "expected") else pytest.approx(value, rel=relative, abs=1e-9)
