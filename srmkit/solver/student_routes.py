"""The other ways that students work: rounding as they go, using tables, or making a mistake."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import numpy as np
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.bank.steps import AskStep
from srmkit.notation.digits import SHOWN_FIGURES, figures_text, round_figures
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError, TooMuchWorkError
from srmkit.notation.evaluate import Evaluator, Scope
from srmkit.notation.functions import FUNCTIONS, Body
from srmkit.notation.values import Value, is_numeric
from srmkit.solver.step_graph import Formulas, Slip, StepGraph

RELATIVE_TOLERANCE = 0.005
ZERO_TOLERANCE = 1e-6
_MOST_FIGURES = 10
_TABLES: list[dict[str, Body]] = [
    {name: partial(f.from_table, extra_places) for name, f in FUNCTIONS.items() if f.from_table}
    for extra_places in (0, 1)
]
FINE_TABLES = _TABLES[1]  # With quantiles to three places, as most students take them.


class Routes(Struct, frozen=True):
    figures: int  # The fewest at which rounding each step still reaches the answers.
    honest: tuple[Scope, ...]
    mistaken: tuple[tuple[Slip, Scope], ...]  # Less those that are only for feedback.


def usual_tolerance(answer: float) -> float:
    """Any correct rounding to three or more figures lies within this."""
    return abs(answer) * RELATIVE_TOLERANCE or ZERO_TOLERANCE


def stated_tolerance(problem: Problem, ask: AskStep, answer: float) -> float:
    if ask.tolerance:
        return ask.tolerance.size * (abs(answer) if ask.tolerance.relative else 1)
    return 0.0 if DOMAINS[problem.domains.get(ask.step, "real")].whole else usual_tolerance(answer)


def covering_tolerance(stated: float, answer: float, honest: Iterable[Value]) -> float:
    """Wide enough for each honest result, however its last step is rounded."""
    tightened = stated < usual_tolerance(answer)
    gaps = [
        abs(result - answer)
        for value in honest
        if isinstance(value, float) and np.isfinite(value) and value != answer
        for result in [value, *(() if tightened else (round_figures(value, n) for n in (3, 4)))]
    ]
    widest = max(gaps, default=0.0)
    return stated if widest <= stated + 1e-12 * abs(answer) else widest * 1.01


def rework(
    formulas: Formulas, values: Scope, evaluator: Evaluator, figures: int | None = None
) -> dict[str, Value]:
    """Evaluate steps afresh. One that cannot be worked is left out, with all that need it."""
    scope = {name: value for name, value in values.items() if name not in formulas}
    for name, formula in formulas.items():
        try:
            value = evaluator.value(formula, scope)
        except TooMuchWorkError:
            raise
        except EvaluationError:
            continue
        scope[name] = _as_shown(value, figures) if figures and is_numeric(value) else value
    return scope


def _as_shown(value: Value, figures: int) -> Value:
    if isinstance(value, float):
        return np.float64(figures_text(value, figures))
    shown = [float(figures_text(entry, figures)) for entry in value.ravel().tolist()]
    return np.reshape(shown, value.shape)


def routes_of(problem: Problem, graph: StepGraph, values: Scope, evaluator: Evaluator) -> Routes:
    formulas = _numeric(graph, graph.formulas)
    asks = [ask for ask in problem.asks if isinstance(ask, AskStep) and ask.step in formulas]
    for figures in range(SHOWN_FIGURES, _MOST_FIGURES + 1):
        rounded = rework(formulas, values, evaluator, figures)
        if all(_reaches(problem, ask, values[ask.step], rounded.get(ask.step)) for ask in asks):
            break
    honest = [rounded]
    for table in _TABLES if graph.uses_tables else ():
        honest += [rework(formulas, values, Evaluator(table), n) for n in (None, figures)]
    offered = [slip for slip in graph.slips if not slip.mistake.feedback_only]
    return Routes(figures, tuple(honest), mistaken_routes(graph, offered, values, evaluator))


def mistaken_routes(
    graph: StepGraph, slips: Iterable[Slip], values: Scope, evaluator: Evaluator
) -> tuple[tuple[Slip, Scope], ...]:
    """Where each slip leads, if it is possible with these values."""
    mistaken = []
    for slip in slips:
        with suppress(EvaluationError):
            if slip.mistake.when is None or np.all(evaluator.value(slip.mistake.when, values)):
                mistaken.append((slip, rework(_numeric(graph, slip.formulas), values, evaluator)))
    return tuple(mistaken)


def _numeric(graph: StepGraph, formulas: Formulas) -> Formulas:
    return {name: tree for name, tree in formulas.items() if name not in graph.symbolic}


def _reaches(problem: Problem, ask: AskStep, answer: Value, result: Value) -> bool:
    if not (isinstance(answer, float) and isinstance(result, float)):
        return not isinstance(answer, str | np.ndarray) or np.array_equal(answer, result)
    # Half the margin is left for students who round some steps and not others.
    return abs(result - answer) <= stated_tolerance(problem, ask, answer) / 2 + 1e-12 * abs(answer)
