"""A variant's derivation: each step as its reason, formula, numbers put in, and value."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.bank.steps import Step
from srmkit.document import (
    Block,
    Blocks,
    Display,
    Line,
    Listing,
    Paragraph,
    Words,
    Working,
    WorkingRow,
    WorkingTable,
)
from srmkit.notation.digits import agrees_to_digits
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import branch_of, evaluate
from srmkit.notation.names import spelling
from srmkit.notation.printers.source import to_source
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import (
    COMPARISONS,
    ONE,
    Binary,
    Call,
    Each,
    Index,
    Name,
    Negate,
    Node,
    Number,
    Subscript,
    Vector,
    Word,
    chain,
    children,
    functions_in,
    is_literal,
    map_children,
    names_in,
    substitute,
)
from srmkit.notation.values import Value, is_numeric
from srmkit.solver.arithmetic import MOST_TERMS, Arithmetic, entries_of
from srmkit.solver.exhibits import filled_exhibit
from srmkit.solver.placeholders import Filler, value_text, word_line
from srmkit.solver.step_graph import graph_of, uses_algebra
from srmkit.solver.variant import ExpressionPart, Variant

_MOST_FIGURES = 15
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


class WorkedStep(Struct, frozen=True):
    name: str
    why: Line
    working: Blocks

    def blocks(self) -> Blocks:
        return (*((Paragraph(self.why),) if self.why else ()), *self.working)


def derive(variant: Variant) -> list[WorkedStep]:
    deriver = Deriver(variant)
    worked = []
    for step in variant.problem.steps.values():
        try:
            worked.append(deriver.step(step))
        except EvaluationError as error:
            raise step.place.error(str(error)) from None
    return worked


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


def is_true_line(arithmetic: Node, result: Node) -> bool:
    """Whether printed arithmetic comes to its printed result, to the digits shown."""
    try:
        value = evaluate(arithmetic, {})
    except EvaluationError:
        return False
    if isinstance(value, float):
        return is_literal(result) and _rounds_to(value, to_source(result))
    values, shown = np.ravel(value).tolist(), list(map(to_source, entries_of(result)))
    return len(values) == len(shown) and all(map(_rounds_to, values, shown))


def _rounds_to(value: float, text: str) -> bool:
    """A short result such as 50 claims to be exact, so 49.9 does not round to it."""
    close = abs(value - float(text)) <= 5e-4 * (abs(value) if float(text) else 1)
    return close and agrees_to_digits(value, text)


class Deriver:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.problem, self.values = variant, variant.problem, variant.values
        self.graph = graph_of(self.problem)
        self.filler = Filler(self.problem, self.values, variant.figures)

    def step(self, step: Step) -> WorkedStep:
        why, tests = self.filler.line(step.why), list[Node]()
        if step.outcomes:
            working = [self._decision(step)]
        else:
            formula = self._taken(self.graph.formulas[step.name], tests)
            working = list(self._calculation(step, formula))
        for test in tests:
            why += (Words(" Here " if why else "Here "), *self._test(test), Words("."))
        if step.exhibit:
            working.append(filled_exhibit(step.exhibit, self.filler))
        return WorkedStep(step.name, why, tuple(working))

    def _shown(self, tree: Node) -> Node:
        return with_symbols(tree, self.problem)

    def _with_more_figures(self) -> Iterator[Arithmetic]:
        """Earlier steps go in as they were shown, and with more figures if the line needs them."""
        for figures in range(self.variant.figures, _MOST_FIGURES + 1):
            yield Arithmetic(Filler(self.problem, self.values, figures))

    def _calculation(self, step: Step, formula: Node) -> Iterator[Block]:
        subject, value = self._shown(Name(step.name)), self.values[step.name]
        lines = [self._shown(formula)]
        match step.formula:
            case Call("solve", (equations, _)):
                yield from (Display(self._shown(self._opened(e))) for e in entries_of(equations))
            case written if uses_algebra(written):
                lines.insert(0, self._shown(written))
        if np.ndim(value) == 1 and is_numeric(value):
            yield from self._vector(step, formula, subject, lines)
            return
        lines += [
            self._shown(part.answer)
            for part in self.variant.parts
            if isinstance(part, ExpressionPart) and part.step == step.name
        ]
        if isinstance(value, Node):
            # With its numbers put in exactly, a formula is worth showing only if it stays short.
            if len(to_source(value)) <= len(to_source(self._opened(formula))) + 12:
                lines.append(self._shown(value))
        elif np.size(value) <= 3 * MOST_TERMS:
            result = self.filler.literal(step.name, value)
            lines += [self._true_arithmetic(formula, result)] if is_numeric(value) else []
            lines.append(result)
        yield Working(subject, _distinct(lines, subject))

    def _opened(self, tree: Node) -> Node:
        inner = names_in(tree) & self.graph.symbolic
        return substitute(tree, {name: self._opened(self.graph.formulas[name]) for name in inner})

    def _taken(self, node: Node, tests: list[Node]) -> Node:
        """The formula with each if() replaced by its branch. Tests on numbers go into `tests`."""
        if "if" not in functions_in(node):
            return node
        if isinstance(node, Call) and node.function == "if":
            test = node.arguments[0]
            if names_in(test) <= self.values.keys() and not np.ndim(
                holds := evaluate(test, self.values)
            ):
                if self._teaches(test):
                    tests.append(test)
                return self._taken(branch_of(node, holds), tests)
        return map_children(node, lambda child: self._taken(child, tests))

    def _teaches(self, test: Node) -> bool:
        """Whether a test compares numbers that the student has, rather than picking the story."""
        known = self.problem.steps.keys() | self.problem.stated
        names = names_in(test)
        numbers = all(name in known and is_numeric(self.values[name]) for name in names)
        return bool(names) and numbers and functions_in(test).isdisjoint({"any", "all", "isin"})

    def _true_arithmetic(self, formula: Node, result: Node) -> Node:
        for arithmetic in self._with_more_figures():
            if is_true_line(line := arithmetic.put_in(formula, self.values), result):
                break
        return line

    def _vector(self, step: Step, formula: Node, subject: Node, head: list[Node]) -> Blocks:
        value = self.values[step.name]
        results = entries_of(self.filler.literal(step.name, value[:MOST_TERMS]))
        if len(value) > MOST_TERMS:
            return (Working(subject, (*head, Vector((*results[:5], Word("…"))))),)
        sums: dict[int, Node] = {}
        for arithmetic in self._with_more_figures():
            for row, line in enumerate(entries_of(arithmetic.put_in(formula, self.values))):
                if row not in sums and is_true_line(line, results[row]):
                    sums[row] = line
            if len(sums) == len(results):
                break
        if all(map(is_literal, sums.values())) and step.rows is None and not _row_test(formula):
            return (Working(subject, _distinct([*head, Vector(tuple(results))], subject)),)
        if isinstance(formula, Each):
            head[-1] = self._shown(formula.body)
        rows = (
            WorkingRow(label, _unless_literal(sums.get(row)), results[row])
            for row, label in enumerate(self._row_labels(step, formula, len(value)))
        )
        return Working(subject, tuple(head)), WorkingTable(tuple(rows))

    def _row_labels(self, step: Step, formula: Node, count: int) -> Iterator[Line]:
        labels = range(1, count + 1) if step.rows is None else evaluate(step.rows, self.values)
        if np.shape(labels) != (count,):
            raise EvaluationError(f"'rows' needs {count} labels")
        lines = [word_line(value_text(label)) for label in labels]
        if isinstance(formula, Each):
            entries = evaluate(formula.over, self.values)
            for row, entry in enumerate(entries if np.ndim(entries) == 1 else ()):
                setting = Binary("=", Name(formula.variable), self.filler.literal("", entry))
                named = step.rows not in (None, formula.over)
                lines[row] = (*lines[row], Words(", "), setting) if named else (setting,)
        elif test := _row_test(formula):
            sides = [evaluate(side, self.values) for side in (test.left, test.right)]
            holds = evaluate(test, self.values)
            for row, pair in enumerate(np.broadcast(*sides) if np.ndim(holds) else ()):
                sign = test.operator if holds[row] else _OPPOSITES[test.operator]
                lines[row] += (Words(", where "), self._in_numbers(sign, test, pair))
        return iter(lines)

    def _decision(self, step: Step) -> Block:
        chosen = set(np.ravel(self.values[step.name]))
        items = []
        for outcome in step.outcomes:
            if outcome.label in chosen:
                test = (
                    (*self._test(outcome.when), Words(": ")) if self._teaches(outcome.when) else ()
                )
                items.append(("→", (*test, *self.filler.line(outcome.text))))
        return Listing(tuple(items), nested=True)

    def _test(self, test: Node) -> Line:
        """What is true of a test's operands, in symbols and then in numbers: |t| = 2.3 > 2."""
        holds = evaluate(test, self.values)
        match test:
            case Binary("and" | "or" as joiner, left, right) if not np.ndim(holds):
                deciding = [side for side in (left, right) if evaluate(side, self.values) == holds]
                lines = [
                    self._test(side) for side in deciding[: 2 if holds == (joiner == "and") else 1]
                ]
                return _both(*lines) if lines[1:] else lines[0]
            case Call("not", (inner,)):
                return self._test(inner)
            case Binary(sign) if sign in COMPARISONS and not np.ndim(holds):
                return (self._comparison(sign if holds else _OPPOSITES[sign], test),)
        return self._shown(test), Words(" holds" if np.all(holds) else " fails")

    def _comparison(self, sign: str, test: Binary) -> Node:
        sides = [evaluate(side, self.values) for side in (test.left, test.right)]
        numbers = self._in_numbers(sign, test, sides)
        if sign == "=" and is_literal(test.right):
            return self._shown(test)
        line: Node = numbers
        if not is_literal(test.left) and not isinstance(test.left, Word):
            line = Binary(sign, Binary("=", self._shown(test.left), numbers.left), numbers.right)
        if not is_literal(test.right) and not isinstance(test.right, Word):
            line = Binary("=", line, self._shown(test.right))
        return line

    def _in_numbers(self, sign: str, test: Binary, sides: Sequence[Value]) -> Binary:
        """A true comparison, with enough figures to look true."""
        for arithmetic in self._with_more_figures():
            left, right = (
                side if is_literal(side) else arithmetic.filler.literal(_name_of(side), value)
                for side, value in zip((test.left, test.right), sides, strict=True)
            )
            line = Binary(sign, left, right)
            if not (is_literal(left) and is_literal(right)) or evaluate(line, {}):
                break
        return line


def _both(first: Line, second: Line) -> Line:
    """a < 2 = t and t = 2 < b read better as one chain."""

    def continued(start: Binary, link: Node, node: Node) -> Node:
        if node == link:
            return start
        if not isinstance(node, Binary):
            return node
        return Binary(node.operator, continued(start, link, node.left), node.right)

    match first, second:
        case (Binary("=", Binary(_, _, number), name) as start,), (Binary() as rest,):
            if (whole := continued(start, Binary("=", name, number), rest)) != rest:
                return (whole,)
    return *first, Words(" and "), *second


def _row_test(formula: Node) -> Binary | None:
    """The comparison that picks each entry of `if(a < b, ...)`."""
    match formula:
        case Call("if", (Binary(sign) as test, _, _)) if sign in COMPARISONS:
            return test
    return None


def _name_of(node: Node) -> str:
    return node.name if isinstance(node, Name) else ""


def _unless_literal(line: Node | None) -> Node | None:
    return None if line is None or is_literal(line) else line


def _distinct(lines: list[Node], subject: Node) -> tuple[Node, ...]:
    """Drop a line that says nothing new, such as a number that is only rounded on the next."""
    repeats_subject = lines[1:] and _look(lines[0]) == _look(subject)
    kept = list(dict.fromkeys(lines[1:] if repeats_subject else lines))
    return (*(line for line in kept[:-1] if not _is_data(line)), kept[-1])


_look = lru_cache(maxsize=4096)(to_text)


def _is_data(node: Node) -> bool:
    return isinstance(node, Number) or (
        isinstance(node, Vector | Negate) and all(map(_is_data, children(node)))
    )
