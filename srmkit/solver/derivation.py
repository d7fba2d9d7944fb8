"""A variant's derivation: each step as its reason, formula, numbers put in, and value."""

from collections.abc import Collection, Iterator
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.bank.prose import slots_in
from srmkit.bank.steps import Step
from srmkit.document import (
    Block,
    Blocks,
    Display,
    Line,
    Listing,
    Paragraph,
    Table,
    Words,
    Working,
    WorkingRow,
    WorkingTable,
    joined,
    listed,
)
from srmkit.notation.collecting import collected
from srmkit.notation.digits import agrees_to_digits
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import branch_of, evaluate
from srmkit.notation.printers.phrasing import AREAS, QUANTILES, is_code, is_test, phrased
from srmkit.notation.printers.source import to_source
from srmkit.notation.tidy import without_idle_numbers, without_idle_powers
from srmkit.notation.tree import (
    COMPARISONS,
    Binary,
    Call,
    Each,
    Index,
    Name,
    Node,
    Number,
    Vector,
    Word,
    chain,
    functions_in,
    is_literal,
    map_children,
    names_in,
    substitute,
)
from srmkit.notation.values import is_numeric, is_words
from srmkit.solver.arithmetic import MOST_TERMS, Arithmetic, entries_of
from srmkit.solver.comparisons import in_numbers, name_of, teaches, truth_of
from srmkit.solver.exhibits import marked_exhibit
from srmkit.solver.placeholders import Filler, value_text, word_line
from srmkit.solver.repeats import distinct_lines
from srmkit.solver.scribe import Scribe, with_symbols
from srmkit.solver.sentences import MarkedRow, extreme, table_reading
from srmkit.solver.step_graph import graph_of, uses_algebra
from srmkit.solver.variant import ExpressionPart, Variant

# In a line of arithmetic these stand as their values, since no calculator has them.
_LOOKED_UP = frozenset({*QUANTILES, *AREAS, "argmin", "argmax"})


class WorkedStep(Struct, frozen=True):
    name: str
    why: Line = ()
    branches: Line = ()  # The tests that chose its formula.
    working: Blocks = ()
    exhibit: Blocks = ()
    formula: Node | None = None  # As the working prints it.
    mark: MarkedRow | None = None
    is_bare: bool = False  # Its formula is code, and so its value comes from nowhere.

    def blocks(self) -> Blocks:
        lead, working = joined((self.why, self.branches), " "), self.working
        if working and isinstance(working[0], Paragraph):
            lead, working = joined((lead, working[0].line), " "), working[1:]
        return (*((Paragraph(lead),) if lead else ()), *working, *self.exhibit)


def derive(variant: Variant, names: Collection[str] | None = None) -> list[WorkedStep]:
    """All the steps but the hidden ones, or those of them that are named."""
    deriver = Deriver(variant)
    steps = [s for s in variant.problem.steps.values() if names is None or s.name in names]
    steps = [step for step in steps if not step.hidden]
    worked: dict[str, WorkedStep] = {}
    digits: dict[str, list[Node | int | None]] = {}
    # A later line settles the figures of what it uses, so the work goes backwards. Whatever then
    # shows a quantity to other figures is written again.
    while stale := [s for s in steps if digits.get(s.name) != deriver.digits_of(s)]:
        for step in reversed(stale):
            try:
                worked[step.name] = deriver.step(step)
            except EvaluationError as error:
                raise step.place.error(str(error)) from None
            digits[step.name] = deriver.digits_of(step)
    return [worked[step.name] for step in steps]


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
        self.graph, self.scribe = graph_of(self.problem), Scribe(variant)
        self.filler, self.precision = self.scribe.filler, self.scribe.precision

    def digits_of(self, step: Step) -> list[Node | int | None]:
        """A step's fraction, and the figures of each quantity that it may print."""
        names = _printed_in(self.problem, step.name)
        return [self.precision.fractions.get(step.name), *map(self.precision.finer.get, names)]

    def step(self, step: Step) -> WorkedStep:
        if step.is_told:
            _, mark = extreme(step.name, self.graph.formulas[step.name], self.scribe)
            worked = WorkedStep(step.name, working=tuple(self._told(step)), mark=mark)
        elif step.match or step.writing:
            worked = WorkedStep(step.name)  # Its part has the reasons, or the rubric.
        elif step.outcomes:
            worked = WorkedStep(step.name, working=(self._decision(step),))
        else:
            worked = self._computed(step)
        return replace(worked, why=self.scribe.said(step.why), exhibit=self._exhibit(step))

    def _exhibit(self, step: Step) -> Blocks:
        if not step.exhibit:
            return ()
        block = marked_exhibit(step.exhibit, step.marks, self.filler)
        return () if isinstance(block, Table) and not block.rows else (block,)

    def _told(self, step: Step) -> Iterator[Block]:
        if sentence := self.scribe.said(step.tell):
            yield Paragraph(sentence)
        if step.tell_rows:
            if not np.ndim(value := self.values[step.name]):
                raise EvaluationError("'tell_rows' needs a step that is a vector")
            rows = (self._row_filler(row, len(value)) for row in range(len(value)))
            lines = (self.scribe.said(step.tell_rows, filler) for filler in rows)
            if items := tuple(("", line) for line in lines if line):
                yield Listing(items, nested=True)

    def _row_filler(self, row: int, count: int) -> Filler:
        entries = {
            name: value[row]
            for name, value in self.values.items()
            if isinstance(value, np.ndarray) and len(value) == count
        }
        return Filler(
            self.problem, {**self.values, **entries}, self.filler.figures, self.filler.finer
        )

    def _computed(self, step: Step) -> WorkedStep:
        tests = list[Node]()
        formula = self._taken(self.graph.formulas[step.name], tests)
        truths = listed([line for test in tests if (line := truth_of(test, self.scribe))])
        branches = (Words("Here "), *truths, Words(".")) if truths else ()
        if step.written is None and step.name not in self.graph.symbolic:
            sentences, mark = extreme(step.name, formula, self.scribe)
            if sentences := sentences or table_reading(step.name, formula, self.scribe):
                return WorkedStep(step.name, (), branches, sentences, mark=mark)
        head = self._formula_lines(step, formula)
        working = tuple(self._calculation(step, formula, head))
        is_code_alone = step.written is None and not head and not _only_fetches(formula)
        is_bare = is_code_alone and not has_arithmetic(working)
        is_general = head and names_in(head[0]) and not isinstance(formula, Name | Index)
        general = head[0] if is_general or (head and step.written) else None
        return WorkedStep(step.name, (), branches, working, formula=general, is_bare=is_bare)

    def _formula_lines(self, step: Step, formula: Node) -> list[Node]:
        if step.written is not None:
            return [phrased(step.written)] if isinstance(step.written, Node) else []
        if _only_fetches(formula) and self.scribe.is_nameless(formula):
            return []
        value = self.values[step.name]
        if isinstance(formula, Each) and np.ndim(value) == 1:
            formula = formula.body
        if isinstance(formula, Index) and is_words(value) and is_test(formula.indices[0]):
            formula = Index(Word("those"), formula.indices)
        is_solved = isinstance(step.formula, Call) and step.formula.function == "solve"
        trees = [step.formula] * (uses_algebra(step.formula) and not is_solved) + [formula]
        return [line for tree in trees if (line := self.scribe.shown(tree))]

    def _calculation(self, step: Step, formula: Node, head: list[Node]) -> Iterator[Block]:
        subject, value, lines = self.scribe.symbol(step.name), self.values[step.name], list(head)
        match step.formula:
            case Call("solve", (equations, _)):
                opened = (self.scribe.shown(self._opened(e)) for e in entries_of(equations))
                yield from (Display(equation) for equation in opened if equation)
        if np.ndim(value) == 1 and is_numeric(value):
            yield from self._vector(step, formula, subject, lines)
            return
        answers = [
            part.answer
            for part in self.variant.parts
            if isinstance(part, ExpressionPart) and part.step == step.name
        ]
        lines += [with_symbols(f, self.problem) for key in answers for f in (key, collected(key))]
        if isinstance(value, Node):
            # With its numbers put in exactly, a formula is worth showing only if it stays short.
            is_short = len(to_source(value)) <= len(to_source(self._opened(formula))) + 12
            if not lines or (is_short and not answers):
                lines.append(with_symbols(value, self.problem))
        elif is_words(value) and np.ndim(value) == 1:
            entries = entries_of(self.filler.literal(step.name, value[: 3 * MOST_TERMS]))
            lines.append(chain(",", entries) if entries else Word("none"))
        elif np.size(value) <= 3 * MOST_TERMS:
            result = self.filler.literal(step.name, value)
            if is_numeric(value) and not _counts(formula):
                lines += self._look_ups(formula)
                arithmetic = self._true_arithmetic(formula, result)
                lines += filter(None, (arithmetic, self.precision.fractions.get(step.name)))
            lines.append(result)
        if lines:
            yield Working(subject, distinct_lines(lines, subject))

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
                if teaches(test, self.scribe):
                    tests.append(test)
                return self._taken(branch_of(node, holds), tests)
        return map_children(node, lambda child: self._taken(child, tests))

    def _look_ups(self, formula: Node) -> list[Node]:
        """The line that shows where in a table to look, before the one that has what is there."""
        if functions_in(formula).isdisjoint({*QUANTILES, *AREAS}):
            return []
        line = phrased(Arithmetic(self.filler).put_in(formula, self.values))
        return [] if is_code(line) else [line]

    def _numbers(self, formula: Node, filler: Filler) -> Node:
        def settled(node: Node) -> Node:
            match node := map_children(node, settled):
                case Call(function) if function in _LOOKED_UP:
                    return filler.literal("", evaluate(node, {}))
                case Call("min" | "max", (only,)):
                    return only
                case Call("round", (number, Number("0"))):
                    return Call("round", (number,))
            return node

        line = Arithmetic(filler).put_in(formula, self.values)
        has_calls = functions_in(formula) & {*_LOOKED_UP, "min", "max", "round"}
        return settled(line) if has_calls else line

    def _true_arithmetic(self, formula: Node, result: Node) -> Node:
        return self.precision.true_line(
            formula,
            lambda filler: without_idle_numbers(self._numbers(formula, filler)),
            lambda line: not is_true_line(line, result),
        )

    def _vector(self, step: Step, formula: Node, subject: Node, head: list[Node]) -> Blocks:
        value = self.values[step.name]
        results = entries_of(self.filler.literal(step.name, value[:MOST_TERMS]))
        if len(value) > MOST_TERMS:
            return (Working(subject, (*head, Vector((*results[:5], Word("…"))))),)

        def true_lines(filler: Filler) -> list[Node | None]:
            rows = map(without_idle_powers, entries_of(self._numbers(formula, filler)))
            lines = zip(rows, results, strict=True)
            return [line if is_true_line(line, result) else None for line, result in lines]

        sums = self.precision.true_line(formula, true_lines, lambda rows: rows.count(None))
        if isinstance(formula, Each) and _counts(formula.body):
            sums = [None] * len(sums)
        sums = [None if line is None or is_literal(line) else line for line in sums]
        by_row = any(sums) or step.rows or _row_test(formula) or isinstance(formula, Each)
        if not (by_row and results):
            whole = Vector(tuple(results)) if results else Word("none")
            return (Working(subject, distinct_lines([*head, whole], subject)),)
        labels = self._row_labels(step, formula, len(value))
        table = WorkingTable(tuple(map(WorkingRow, labels, sums, results)))
        if not head:
            is_introduced = subject in self.scribe.said(step.why)
            lead = Paragraph((Words("The values of "), subject, Words(" are:")))
            return (table,) if is_introduced else (lead, table)
        return Working(subject, tuple(head)), table

    def _row_labels(self, step: Step, formula: Node, count: int) -> Iterator[Line]:
        labels = range(1, count + 1) if step.rows is None else evaluate(step.rows, self.values)
        if np.shape(labels) != (count,):
            raise EvaluationError(f"'rows' needs {count} labels")
        lines = [word_line(value_text(label)) for label in labels]
        if isinstance(formula, Each):
            entries, over = evaluate(formula.over, self.values), name_of(formula.over)
            named = step.rows not in (None, formula.over)
            only_counts_rows = named and np.array_equal(entries, range(1, count + 1))
            for row, entry in enumerate(entries if np.ndim(entries) == 1 else ()):
                setting = Binary("=", Name(formula.variable), self.filler.literal(over, entry))
                if not only_counts_rows:
                    lines[row] = (*lines[row], Words(", "), setting) if named else (setting,)
        elif test := _row_test(formula):
            sides = [evaluate(side, self.values) for side in (test.left, test.right)]
            holds = evaluate(test, self.values)
            for row, pair in enumerate(np.broadcast(*sides) if np.ndim(holds) else ()):
                if isinstance(pair[0], str):
                    lines[row] += (Words(", "), *word_line(pair[not np.ndim(sides[0])]))
                else:
                    truth = in_numbers(test, holds[row], pair, self.scribe)
                    lines[row] += (Words(", where "), truth)
        return iter(lines)

    def _decision(self, step: Step) -> Block:
        chosen, items = set(np.ravel(self.values[step.name])), []
        for outcome in step.outcomes:
            if outcome.label in chosen:
                test = outcome.when
                truth = truth_of(test, self.scribe) if teaches(test, self.scribe) else ()
                items.append(("→", joined((truth, self.filler.line(outcome.text)), ": ")))
        return Listing(tuple(items), nested=True)


@lru_cache(maxsize=1024)
def _printed_in(problem: Problem, name: str) -> tuple[str, ...]:
    step = problem.steps[name]
    phrases = (*step.why, *step.tell, *step.tell_rows)
    slots = (slot.name for phrase in phrases for slot in slots_in(phrase.text))
    shown = problem.exhibits[step.exhibit].needs if step.exhibit else ()
    return name, *names_in(step.formula), *slots, *shown


def _only_fetches(formula: Node) -> bool:
    """Whether it just reads or adds up numbers that are to hand."""
    match formula:
        case Binary("+", left, right):
            return _only_fetches(left) and _only_fetches(right)
        case Index(Name(), places):
            return all(isinstance(place, Name | Number) for place in places)
    return isinstance(formula, Name)


def _counts(formula: Node) -> bool:
    """A count needs no line of ones and zeros."""
    return isinstance(formula, Call) and formula.function == "sum" and is_test(formula.arguments[0])


def has_arithmetic(working: Blocks) -> bool:
    return any(
        (isinstance(block, Working) and block.lines[1:])
        or (isinstance(block, WorkingTable) and any(row.arithmetic for row in block.rows))
        for block in working
    )


def _row_test(formula: Node) -> Binary | None:
    """The comparison that picks each entry of `if(a < b, ...)`."""
    match formula:
        case Call("if", (Binary(sign) as test, _, _)) if sign in COMPARISONS:
            return test
    return None
