"""Which rows lack a value that a model needs, and why."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from srmkit.errors import SrmkitError
from srmkit.regression.arrays import Factor, Mask, Value, as_factor, is_missing, is_text
from srmkit.regression.syntax import Call, Name, Node, deparse, names_in, parts_of
from srmkit.regression.variables import TermEvaluator

_MOST_CAUSES = 6


class Cause(NamedTuple):
    """`subject` is a column or an expression, and `fault` reads like "is missing"."""

    subject: Node
    fault: str


@dataclass(frozen=True, eq=False)
class Gaps:
    """`causes` counts the rows that each one touches. A row may have several."""

    incomplete: Mask
    causes: Mapping[Cause, int]

    def note(self, categories: Collection[Node]) -> str:
        """For the user, or "" if no row is dropped. A blank in `categories` could be a level."""
        if not self.causes:
            return ""
        causes = sorted(self.causes, key=self.causes.__getitem__, reverse=True)
        shown = [
            f"'{deparse(cause.subject)}' {cause.fault} in {self.causes[cause]:,}"
            for cause in causes[:_MOST_CAUSES]
        ]
        shown += [f"and {len(causes) - len(shown)} more causes"] * (len(causes) > len(shown))
        dropped = f"{self.incomplete.sum():,} of {len(self.incomplete):,}"
        note = f"Dropped {dropped} rows: {'; '.join(shown)}."
        columns = [node for node, _ in causes if isinstance(node, Name) and node in categories]
        if columns:
            blank = columns[0].name
            note += f" To keep the blanks of '{blank}', fill them with a word such as 'none'."
        return note


def find_gaps(values: Mapping[Node, Value], evaluator: TermEvaluator, count: int) -> Gaps:
    """Refuses what complete data made undefined. R would quietly drop the log of a negative."""
    masks: dict[Cause, Mask] = {}
    for node, value in values.items():
        for cause, mask in _causes(node, value, evaluator):
            masks[cause] = masks.get(cause, False) | mask
    incomplete = np.logical_or.reduce([np.zeros(count, dtype=bool), *masks.values()])
    for node, value in values.items():
        if not isinstance(value, Factor) and not is_text(value) and not np.isfinite(value).all():
            finite = np.isfinite(value).reshape(count, -1).all(axis=1)
            if (undefined := np.asarray(~finite & ~incomplete)).any():
                raise SrmkitError(_undefined_message(node, evaluator, undefined))
    return Gaps(incomplete, {cause: int(mask.sum()) for cause, mask in masks.items()})


def how_many_in_all(faulty: Mask) -> str:
    """The tail of a message that names the first faulty row."""
    count = int(faulty.sum())
    return f" ({count:,} such rows in all)" if count > 1 else ""


def _causes(node: Node, value: Value, evaluator: TermEvaluator) -> list[tuple[Cause, Mask]]:
    missing = is_missing(value)
    if not missing.any():
        return []
    suspects = {
        Cause(part, "has no band" if isinstance(part, Call) else "is 0/0"): evaluator.voids[part]
        for part in parts_of(node)
        if part in evaluator.voids
    }
    for name, source in _sources(node, evaluator).items():
        suspects[Cause(Name(name), "is missing")] = is_missing(source)
    found = [(cause, missing & mask) for cause, mask in suspects.items()]
    if isinstance(value, Factor):
        explained = np.logical_or.reduce([np.zeros_like(missing), *(mask for _, mask in found)])
        found.append((Cause(node, "has no level"), missing & ~explained))
    return [(cause, mask) for cause, mask in found if mask.any()]


def _sources(node: Node, evaluator: TermEvaluator) -> dict[str, Value]:
    names = [name for name in dict.fromkeys(names_in(node)) if name in evaluator.columns]
    return {name: evaluator.lenient_value(Name(name)) for name in names}


def _undefined_message(node: Node, evaluator: TermEvaluator, faulty: Mask) -> str:
    row = int(faulty.argmax())
    cells = [
        f"{name} is {as_factor(source).take(np.array([row])).labels()[0] or 'missing'}"
        for name, source in _sources(node, evaluator).items()
    ]
    where = f", where {' and '.join(cells)}" if cells else ""
    message = f"'{deparse(node)}' is not a finite number in data row {row + 1}{where}"
    is_log = isinstance(node, Call) and node.function.startswith("log")
    advice = "; a logarithm needs a positive value, so correct or remove such rows"
    return message + how_many_in_all(faulty) + (advice if is_log else "")
