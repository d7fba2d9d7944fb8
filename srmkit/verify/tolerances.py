"""A part's tolerance does not let a known slip through.

The usual tolerance is a share of the whole answer, so it hides a slip in a small piece of it, such
as the margin of an interval with a large centre. A draw avoids that only if no part shows the slip.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from srmkit.bank.problem import Problem
from srmkit.marking.numbers import is_within
from srmkit.marking.slip_kinds import ONE_TAIL, TWO_FOR_Z, TWO_TAILS
from srmkit.marking.slip_search import route_to, search
from srmkit.notation.digits import figures_text, round_figures
from srmkit.notation.evaluate import Evaluator
from srmkit.solver.step_graph import graph_of
from srmkit.solver.student_routes import Routes, routes_of
from srmkit.solver.variant import NumberPart, Variant

_VARIANTS_TRIED = 30
_COINCIDENCES = 0.1  # The share of variants in which a slip may happen to land on the key.
_FINEST_GAP = 0.001  # Any tolerance that parts less than this would fail careful students too.
_TABLE_SLIPS = {
    TWO_FOR_Z: "2 in place of the table's value",
    ONE_TAIL: "one tail in place of two",
    TWO_TAILS: "two tails in place of one",
}


def accepted_slips(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    if not problem.steps:
        return
    tried = variants[:_VARIANTS_TRIED]
    gaps: dict[tuple[int, str], list[float]] = defaultdict(list)
    for variant in tried:
        routes = routes_of(problem, graph_of(problem), variant.values, Evaluator())
        for position, part in enumerate(variant.parts):
            if isinstance(part, NumberPart) and part.answer:
                for slip, gap in _accepted(variant, routes, part).items():
                    gaps[position, slip].append(gap)
    excused = max(int(_COINCIDENCES * len(tried)), 1)
    for (position, slip), sizes in gaps.items():
        if len(sizes) > excused:
            share = figures_text(round_figures(sorted(sizes)[excused] * 100 / 2, 1))
            yield problem.asks[position].place.says(
                f"{slip} is marked correct at {len(sizes)} of {len(tried)} seeds; ask for the "
                f"piece that it moves, or name the decimals and say 'tolerance: {share}%'"
            )


def _accepted(variant: Variant, routes: Routes, part: NumberPart) -> dict[str, float]:
    """Each slip that is let through, with its gap from the key as a share of that.

    A slip that moves the answer no further than honest rounding does is past telling apart.
    """
    honest = (route.get(part.step) for route in routes.honest)
    drift = max((abs(v - part.answer) for v in honest if isinstance(v, float)), default=0)
    return {
        slip: abs(value / part.answer - 1)
        for slip, value in _slips(variant, routes, part)
        if is_within(value, part.answer, part.tolerance)
        and not is_within(value, part.answer, max(2 * drift, _FINEST_GAP * abs(part.answer)))
    }


def _slips(variant: Variant, routes: Routes, part: NumberPart) -> Iterator[tuple[str, float]]:
    for slip, scope in routes.mistaken:
        if part.step in slip.formulas and isinstance(value := scope.get(part.step), float):
            yield f"the mistake in '{slip.step}' on line {slip.mistake.place.line}", value
    if graph_of(variant.problem).uses_tables:
        for found in search(route_to(part.step, variant.worksheet), _TABLE_SLIPS):
            yield _TABLE_SLIPS[found.edit.kind], found.value
