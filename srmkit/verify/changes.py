"""Small changes to what a question shows, of the kinds that a student's own numbers bring."""

from collections.abc import Iterator

import numpy as np

from srmkit.notation.domains import DOMAINS
from srmkit.notation.values import Value, is_words
from srmkit.solver.pins import options_of
from srmkit.solver.roles import roles_of
from srmkit.solver.variant import Variant

Change = dict[str, Value]


def changes_to(variant: Variant) -> Iterator[Change]:
    """Other options, other decimals, zeros, and shorter and longer vectors."""
    problem = variant.problem
    by_length: dict[int, Change] = {}
    for name in roles_of(problem).free:
        value, options = variant.values[name], options_of(problem, name)
        if options and not problem.givens[name].size:
            yield from ({name: option} for option in options if not np.array_equal(option, value))
        elif not is_words(value):
            whole = DOMAINS[problem.domains.get(name, "real")].whole
            for position in sorted({0, np.size(value) - 1}):
                yield {name: _nudged(value, position, whole)}
            yield {name: with_entry(value, 0, 0.0)}
        if np.ndim(value) == 1 and len(value) > 2 and name not in roles_of(problem).rows:
            by_length.setdefault(len(value), {})[name] = value
    for vectors in by_length.values():
        yield {name: vector[:-1] for name, vector in vectors.items()}
        yield {name: np.append(vector, _next_entry(vector)) for name, vector in vectors.items()}


def _nudged(value: Value, position: int, whole: bool) -> Value:
    entry = float(np.ravel(value)[position])
    return with_entry(value, position, entry + 1 if whole else float(f"{entry * 0.93 or 0.1:.4g}"))


def with_entry(value: Value, position: int, entry: float) -> Value:
    changed = np.array(value, dtype=float)
    changed.flat[position] = entry
    return changed[()]


def _next_entry(vector: Value) -> Value:
    return f"{vector[-1]}2" if is_words(vector) else np.round(2 * vector[-1] - vector[-2], 9)
