"""Says which rows and terms leave a GLM with no finite estimate, and what to do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Factor, Mask
from srmkit.regression.families import Family, ResponseValues
from srmkit.regression.frame import Frame
from srmkit.regression.least_squares import ALIAS_TOLERANCE, reduce_rows, solve

_MOST_NAMED = 6


@dataclass(frozen=True)
class _Group:
    """A level, or a combination of levels, whose rows all have one outcome."""

    label: str
    outcome: float
    size: int
    base_of: str | None


def separation_error(frame: Frame, response: ResponseValues, runaway: Mask) -> SrmkitError:
    return SrmkitError(
        f"separation: the outcome is predicted perfectly in {runaway.sum():,} of "
        f"{_rows(int(np.count_nonzero(response.weights)))}, so there is no finite estimate for "
        f"{_loose_terms(frame, response, runaway)}; drop a predictor, merge rare levels or add data"
    )


def separation_note(frame: Frame, response: ResponseValues, family: Family, runaway: Mask) -> str:
    unexplained = runaway.copy()
    groups = list(_uniform_groups(frame, response, unexplained))
    sayings = (
        {0: "there is no success", 1: "there is no failure"}
        if family.is_binomial
        else {0: "every count is zero"}
    )
    causes = [
        f"{saying} where {_some(places, 'or')}"
        for outcome, saying in sayings.items()
        if (places := [f"{g.label} ({_rows(g.size)})" for g in groups if g.outcome == outcome])
    ]
    if unexplained.any():
        causes.append(f"the predictors fit {_rows(int(unexplained.sum()), bool(causes))} perfectly")
    advice = "Merge such a level with another" if groups else "Drop a predictor or add data"
    if factor := next((group.base_of for group in groups if group.base_of), None):
        advice += f", or give '{factor}' another base level to compare the rest"
    return (
        f"There is no finite estimate for {_loose_terms(frame, response, runaway)}, because "
        f"{', and '.join(causes)}. As in R, those estimates, their errors and their tests show "
        f"only where the search stopped. {advice}."
    )


def _loose_terms(frame: Frame, response: ResponseValues, runaway: Mask) -> str:
    """The terms that the other rows do not pin down: the null space of those rows' design."""
    counted = response.weights > 0
    whole = solve(frame.matrix, response.y, counted.astype(float))
    rest = reduce_rows(frame.matrix, response.y, (counted & ~runaway).astype(float))[:, whole.kept]
    _, sizes, directions = np.linalg.svd(rest / np.linalg.norm(whole.triangle, axis=0))
    loose = np.linalg.norm(directions[sizes < ALIAS_TOLERANCE], axis=0) > 1e-5
    return _some([f"'{frame.names[index]}'" for index in whole.kept[loose]] or ["some terms"])


def _uniform_groups(frame: Frame, response: ResponseValues, unexplained: Mask) -> Iterator[_Group]:
    """The groups that hold `unexplained` rows, which are crossed off as they are found."""
    counted = np.flatnonzero(response.weights > 0)
    for term in frame.formula.terms:
        factors = {
            frame.formula.labels[index]: value
            for index in sorted(term)
            if isinstance(value := frame.values[index], Factor)
        }
        if len(factors) < len(term):
            continue
        shape = [len(factor.levels) for factor in factors.values()]
        cells = np.ravel_multi_index([f.codes[counted] for f in factors.values()], shape)
        for cell in np.unique(cells[unexplained[counted]]):
            rows = counted[cells == cell]
            outcomes = response.y[rows]
            if outcomes.min() == outcomes.max():
                unexplained[rows] = False
                label = " and ".join(
                    f"{name} is '{factor.levels[factor.codes[rows[0]]]}'"
                    for name, factor in factors.items()
                )
                is_base = cell == 0 and len(term) == 1 and frame.formula.intercept
                base_of = next(iter(factors)) if is_base else None
                yield _Group(label, outcomes[0], len(rows), base_of)


def _rows(count: int, more: bool = False) -> str:
    return f"{count:,} {'more ' * more}row{'s' * (count != 1)}"


def _some(items: Sequence[str], conjunction: str = "and") -> str:
    rest = [f"{len(items) - _MOST_NAMED} more"] * (len(items) > _MOST_NAMED)
    *most, last = [*items[:_MOST_NAMED], *rest]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
