"""Values as they are printed, and prose with its placeholders filled."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np

from srmkit.bank.problem import Problem
from srmkit.bank.prose import LISTED, SLOT_STYLE, read_line, slots_in
from srmkit.bank.steps import Wording
from srmkit.document import Line, Words, joined, listed
from srmkit.errors import SrmkitError
from srmkit.notation.digits import (
    SHOWN_FIGURES,
    clean,
    count_figures,
    exact_text,
    figures_text,
    places_text,
)
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Scope, evaluate
from srmkit.notation.tree import (
    Call,
    Index,
    Name,
    Node,
    Number,
    Slot,
    Typeset,
    Vector,
    Word,
    map_children,
    signed_number,
)
from srmkit.notation.values import Value, is_truth

# Beyond this many figures, a given was surely meant to be rounded.
MOST_FIGURES = 10


def check_rounded(cells: Iterable[float]) -> None:
    if any(count_figures(cell) > MOST_FIGURES and cell % 1 for cell in cells):
        raise EvaluationError("a cell has too many digits to print; use a given with 'round:'")


@lru_cache(maxsize=4096)
def given_text(value: float, places: int | None) -> str:
    """A given in full, padded to the places of its grid: -2.0, not -2."""
    if places is not None and float(padded := places_text(value, places)) == value:
        return padded
    return exact_text(value)


def value_text(value: Value) -> str:
    """A value as `--set` would take it."""
    if np.ndim(value):
        entries = [*map(value_text, value[:12]), *(["..."] if len(value) > 12 else [])]
        return f"[{', '.join(entries)}]"
    return str(value) if isinstance(value, str) else exact_text(float(value))


def in_words(text: str, commas: bool = False) -> str:
    """A number for prose or a table. Four digits take no comma, since they may be a year."""
    whole, point, fraction = text.removeprefix("-").partition(".")
    if whole.isdigit() and (commas or len(whole) > 4):
        whole = f"{int(whole):,}"
    return "−" * text.startswith("-") + whole + point + fraction


def word_line(word: str) -> Line:
    """A word may hold maths. A student's own word that does not read as prose stays as typed."""
    try:
        line = read_line(str(word))
    except SrmkitError:
        return (Words(word),)
    return (Words(word),) if any(isinstance(span, Slot) for span in line) else line


@lru_cache(maxsize=4096)
def _is_finished(line: Line) -> bool:
    """Whether it reads the same in every variant, and has no empty span to drop."""
    return not slots_in(line) and all(span.text for span in line if isinstance(span, Words))


class Filler:
    """Givens are printed in full; steps are printed to `figures`, or to their own `finer` ones."""

    def __init__(
        self,
        problem: Problem,
        values: Scope,
        figures: int = SHOWN_FIGURES,
        finer: Mapping[str, int] | None = None,
    ) -> None:
        self.problem, self.values, self.figures = problem, values, figures
        self.finer = {} if finer is None else finer

    def number_text(self, name: str, value: float) -> str:
        given = self.problem.givens.get(name)
        if given and not given.approximate:
            return given_text(value, given.places)
        return figures_text(value, max(self.figures, self.finer.get(name, 0)))

    def literal(self, name: str, value: Value) -> Node:
        """The value of a name, or a piece of that value, as maths."""
        if isinstance(value, float):
            if not math.isfinite(value):
                return Name("inf") if value > 0 else Word("undefined")
            return signed_number(self.number_text(name, value))
        if isinstance(value, Node):
            return value
        if isinstance(value, np.ndarray):
            return Vector(tuple(self.literal(name, entry) for entry in value))
        if isinstance(value, str):
            line = word_line(value)
            return line[0] if len(line) == 1 and isinstance(line[0], Node) else Word(str(value))
        if is_truth(value):
            return Number(str(int(value)))
        raise EvaluationError(f"'{name}' is a model; print it with an exhibit")

    def line(self, line: Line) -> Line:
        if _is_finished(line):
            return line
        spans: list[Words | Node] = []
        style = line[0].style if line and isinstance(line[0], Words) else ""
        for span in line:
            if isinstance(span, Words):
                style = span.style
                spans.append(span)
            elif isinstance(span, Slot):
                filled = self._words(span, self._slot_value(span))
                spans += [
                    Words(s.text, s.style or style) if isinstance(s, Words) else s for s in filled
                ]
            else:
                spans.append(self.maths(span))
        return tuple(span for span in spans if not isinstance(span, Words) or span.text)

    def wording(self, wording: Wording) -> Line:
        said = (p.text for p in wording if p.when is None or np.all(evaluate(p.when, self.values)))
        return joined(map(self.line, said), " ")

    def maths(self, node: Node) -> Node:
        match node:
            # Nobody means a whole column of ages by the subscript of \beta_{age}.
            case Typeset("scripts", _, (base, Typeset("value", _, (Slot(name, ()),)), above)):
                if isinstance(self.values[name], np.ndarray):
                    node = Typeset("scripts", parts=(base, Word(name), above))
        if not isinstance(node, Slot):
            return map_children(node, self.maths) if slots_in((node,)) else node
        value = self._slot_value(node)
        if not (node.style and isinstance(value, float)):
            return self.literal(node.name, value)
        number = signed_number(self._styled(node, value))
        return Call("percent", (number,)) if node.is_percent else number

    def _slot_value(self, slot: Slot) -> Value:
        if not slot.positions:
            return self.values[slot.name]
        positions = tuple(Number(str(position)) for position in slot.positions)
        return evaluate(Index(Name(slot.name), positions), self.values)

    def _styled(self, slot: Slot, value: float) -> str:
        shown = value * 100 if slot.is_percent else value
        if slot.places is not None:
            if self.problem.has_setup_apart and slot.name in self.problem.givens:
                return given_text(clean(shown), slot.places)  # What is printed is what is used.
            return places_text(shown, slot.places)
        if slot.is_percent and slot.name in self.problem.givens:
            return exact_text(shown)
        return self.number_text(slot.name, shown)

    def _words(self, slot: Slot, value: Value) -> Line:
        style = SLOT_STYLE.fullmatch(slot.style)
        width = int(style["width"] or 0) if style else 0
        if isinstance(value, str):
            return (Words(value.ljust(width)),) if width else word_line(value)
        if isinstance(value, float):
            text = self._styled(slot, value)
            text = text.rjust(width) if width else in_words(text, "," in slot.style)
            return (Words(text + "%" * slot.is_percent),)
        if np.ndim(value) != 1:
            return (self.literal(slot.name, value),)
        if slot.style == LISTED:
            entries = [self._words(Slot(slot.name), entry) for entry in value]
            return listed(entries) or (Words("none"),)
        joiner = Words("" if width else ", ")
        return tuple(span for entry in value for span in (joiner, *self._words(slot, entry)))[1:]
