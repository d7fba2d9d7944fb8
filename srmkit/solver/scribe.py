"""What the steps of one solution share: their symbols, and the digits of each quantity."""

from functools import cached_property, lru_cache

import numpy as np

from srmkit.bank.problem import Problem
from srmkit.bank.steps import Wording
from srmkit.document import Line, Words, lines_in
from srmkit.notation.evaluate import evaluate
from srmkit.notation.names import spelling
from srmkit.notation.printers.phrasing import is_code, phrased
from srmkit.notation.tidy import without_idle_powers
from srmkit.notation.tree import (
    ONE,
    Binary,
    Call,
    Index,
    Name,
    Negate,
    Node,
    Number,
    Subscript,
    chain,
    functions_in,
    map_children,
    names_in,
    substitute,
    walk,
)
from srmkit.solver.met_names import MetNames
from srmkit.solver.placeholders import Filler
from srmkit.solver.precision import Precision
from srmkit.solver.told_sums import with_honest_sign
from srmkit.solver.variant import Variant


@lru_cache(maxsize=20_000)
def with_symbols(tree: Node, problem: Problem) -> Node:
    """A formula as the reader should see it: in symbols, with x[2] as a subscript."""

    def subscripted(node: Node) -> Node:
        match node := map_children(node, subscripted):
            case Index(Name(name) as base, indices) if not spelling(name).scripts:
                if all(map(_is_position, indices)):
                    return Subscript(base, chain(",", list(indices)))
            case Call("inv", (matrix,)):
                return Binary("^", matrix, Negate(ONE))
            case Call("matpow", (matrix, power)):
                return Binary("^", matrix, power)
            case Binary("@", left, right):
                return Binary("*", left, right)
        return node

    return subscripted(substitute(tree, problem.symbols))


def _is_position(index: Node) -> bool:
    if isinstance(index, Binary) and index.operator in ("+", "-"):
        return _is_position(index.left) and _is_position(index.right)
    return isinstance(index, Number | Name)


@lru_cache(maxsize=4096)
def _in_a_sentence(maths: Node, prunes_powers: bool) -> Node:
    maths = with_honest_sign(without_idle_powers(maths) if prunes_powers else maths)
    return phrased(maths) if is_code(maths) else maths


class Scribe:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.problem, self.values = variant, variant.problem, variant.values
        self.precision = Precision(variant)
        self.filler = Filler(self.problem, self.values, variant.figures, self.precision.finer)
        self.hidden = frozenset(name for name, s in self.problem.steps.items() if s.hidden)

    def symbol(self, name: str) -> Node:
        return with_symbols(Name(name), self.problem)

    def shown(self, tree: Node) -> Node | None:
        """A formula in the reader's terms, or None if it cannot be put in them."""
        tree = self._without_machinery(tree)
        shown = phrased(with_symbols(tree, self.problem))
        return None if names_in(tree) & self.hidden or is_code(shown) else shown

    def _without_machinery(self, node: Node) -> Node:
        """A hidden step or a length stands as its value."""
        if not (names_in(node) & self.hidden or "len" in functions_in(node)):
            return node
        source = node.base if isinstance(node, Index) else node
        name = source.name if isinstance(source, Name) else ""
        is_length = isinstance(node, Call) and node.function == "len"
        if (name in self.hidden or is_length) and names_in(node) <= self.values.keys():
            value = self.values[name] if node == Name(name) else evaluate(node, self.values)
            counts_picked = is_length and any(isinstance(part, Index) for part in walk(node))
            if not np.ndim(value) and not counts_picked:
                return self.filler.literal(name, value)
        return map_children(node, self._without_machinery)

    def said(self, wording: Wording, filler: Filler | None = None) -> Line:
        line = (filler or self.filler).wording(wording)
        written = (span for phrase in wording for span in phrase.text if isinstance(span, Node))
        # A power of 1 that the author wrote is meant. One that a placeholder brought is not.
        prunes = all(without_idle_powers(span) == span for span in written)
        return tuple(s if isinstance(s, Words) else _in_a_sentence(s, prunes) for s in line)

    @cached_property
    def _met(self) -> MetNames:
        steps = self.problem.steps.values()
        met = MetNames(lines_in(self.variant.text))
        met.read(phrase.text for step in steps for phrase in step.why)
        met.read(line for part in self.variant.parts for line in lines_in(part.prompt))
        return met

    def is_nameless(self, tree: Node) -> bool:
        """Whether it uses only givens for which the reader has met no symbol."""
        names = names_in(tree)
        return bool(names) and all(
            name in self.problem.givens and self._met.strangers(self.symbol(name)) for name in names
        )
