"""The numerical bodies of those functions that numpy does not supply as they are."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, reduce

import numpy as np

from srmkit import distributions, life_table
from srmkit.errors import SrmkitError
from srmkit.notation.digits import round_figures, round_places
from srmkit.notation.errors import EvaluationError
from srmkit.notation.values import NOISE, Value, as_count, as_number, stack

_MOST_CHOSEN = 520  # 1,040 choose 520 is already past the range of a float.


def entrywise(scalar: Callable[..., float]) -> Callable[..., Value]:
    """Apply a function of floats to numbers or arrays, with NaN outside its domain."""

    def guarded(*arguments: float) -> float:
        try:
            return scalar(*map(float, arguments))
        except ValueError:
            return math.nan
        except OverflowError:
            return math.inf
        except distributions.TooLargeError as error:
            raise EvaluationError(str(error)) from None

    def apply(*arguments: Value) -> Value:
        if any(isinstance(argument, np.ndarray) for argument in arguments):
            entries = np.broadcast(*arguments)
            return np.array([guarded(*entry) for entry in entries], float).reshape(entries.shape)
        return np.float64(guarded(*arguments))

    return apply


def _binomial(n: float, k: float) -> float:
    if n.is_integer() and k.is_integer() and n >= 0:
        if min(k, n - k) > _MOST_CHOSEN:
            return math.inf
        return float(math.comb(int(n), int(k))) if k >= 0 else 0.0
    with suppress(ValueError, ArithmeticError):
        return math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1)
    # A gamma is at a pole, or past the range of a float.
    from srmkit.notation.intervals import Interval

    with suppress(ArithmeticError):
        return float(Interval.of(n).binomial(Interval.of(k)))
    return math.nan


binomial = entrywise(_binomial)
gamma = entrywise(math.gamma)
pnorm = entrywise(distributions.pnorm)
qnorm = entrywise(distributions.qnorm)
rounded = entrywise(lambda x, places=0: round_places(x, int(places)))
signif = entrywise(lambda x, figures: round_figures(x, min(int(figures), 15)))


def floor(x: Value) -> Value:
    return np.floor(x + np.abs(x) * NOISE * (x != np.floor(x)))


def total(x: Value) -> Value:
    result = np.sum(x)
    return np.float64(0) if abs(result) < NOISE * np.abs(x).sum() else result


def extreme(pairwise: np.ufunc) -> Callable[..., Value]:
    """`max(x)` is the largest entry of x; `max(x, 0)` compares entry by entry."""
    return lambda *xs: pairwise.reduce(np.ravel(xs[0])) if len(xs) == 1 else reduce(pairwise, xs)


def sequence(first: Value, last: Value, step: Value = 1.0) -> Value:
    count = as_count(max(floor((last - first) / step) + 1, 0), "the length of a sequence")
    return np.round(first + step * np.arange(count), 12)


def repeat(x: Value, times: Value) -> Value:
    counts = [as_count(count, "the number of repeats") for count in np.ravel(times)]
    as_count(sum(counts) * (1 if np.ndim(times) else np.size(x)), "the length of the result")
    return np.repeat(x, counts) if np.ndim(times) else np.tile(x, counts[0])


def only(entries: Value) -> Value:
    if len(entries) != 1:
        raise EvaluationError(f"exactly one choice must be right, but {len(entries)} are")
    return entries[0]


def join(*parts: Value) -> Value:
    return stack([entry for part in parts for entry in np.ravel(part)])


def column_bind(*parts: Value) -> Value:
    rows = max(len(np.atleast_1d(part)) for part in parts)
    return np.column_stack([part if np.ndim(part) else np.full(rows, part) for part in parts])


def recur(start: Value, multiplier: Value, inputs: Value) -> Value:
    """y[t] = multiplier * y[t-1] + inputs[t], from y[0] = start."""
    series, level = [], float(start)
    for shock in inputs.tolist():
        level = multiplier * level + shock
        series.append(level)
    return np.array(series)


def autocorrelations(series: Value, lags: Value) -> Value:
    centred = series - total(series) / len(series)
    products = np.correlate(centred, centred, "full")[len(centred) - 1 :]
    return products[1 : as_count(lags, "the number of lags") + 1] / products[0]


def eigenvectors(matrix: Value) -> Value:
    """Columns by falling eigenvalue. Each one's first entry is positive, so platforms agree."""
    vectors = np.linalg.eigh(matrix)[1][:, ::-1]
    first = np.argmax(np.abs(vectors) > 1e-9, axis=0)
    return vectors * np.sign(vectors[first, np.arange(len(vectors))])


def distances(points: Value) -> Value:
    as_count(len(points) * 10, "ten times the number of points")
    rows = points.reshape(len(points), -1)
    return np.linalg.norm(rows[:, None] - rows[None], axis=2)


def merges(distance_matrix: Value, linkage: Value) -> Value:
    """Rows of (cluster, cluster, height). Points are 1 to n, and merge i makes cluster n + i."""
    rules: dict[str, Callable[[list[float]], float]] = {
        "single": min,
        "complete": max,
        "average": lambda gaps: sum(gaps) / len(gaps),
    }
    if linkage not in rules or len(distance_matrix) > 40:
        raise EvaluationError(f"merges takes at most 40 points and one of: {', '.join(rules)}")
    gap = as_number(distance_matrix).tolist()
    clusters = {point + 1: [point] for point in range(len(gap))}
    rows = []
    while len(clusters) > 1:
        height, first, second = min(
            (rules[linkage]([gap[i][j] for i in clusters[a] for j in clusters[b]]), a, b)
            for a in clusters
            for b in clusters
            if a < b
        )
        rows.append([first, second, height])
        clusters[len(gap) + len(rows)] = clusters.pop(first) + clusters.pop(second)
    return np.array(rows, dtype=float)


@lru_cache(maxsize=4)
def summary_of(fit: Value) -> Value:
    """A problem reads many cells of one printout, which is laid out once."""
    from srmkit.rprint.summary import RSummary, summarise

    return fit if isinstance(fit, RSummary) else summarise(fit)


def life_table_entries(column: Value, ages: Value) -> Value:
    if not isinstance(column, str) or column not in life_table.COLUMNS:
        raise EvaluationError(f"the life table's columns are {', '.join(life_table.COLUMNS)}")
    try:
        return entrywise(lambda age: life_table.entry(column, life_table.whole_age(age)))(ages)
    except SrmkitError as error:
        raise EvaluationError(str(error)) from None
