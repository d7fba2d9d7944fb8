"""The formula sheet and its drill, from the steps that the bank marks with `sheet:`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.bank.steps import Step
from srmkit.bank.syllabus import topic_of, topics
from srmkit.document import Block, Heading, Paragraph, Words, Working, plain
from srmkit.notation.functions import FUNCTIONS
from srmkit.notation.tree import Binary, Call, Name, Negate, Node, Number, names_in, walk
from srmkit.solver.draw import draw
from srmkit.solver.placeholders import Filler
from srmkit.solver.scribe import with_symbols
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ExpressionPart, Variant, WrongAnswer

Entry = tuple[Problem, Step]


def sheet_entries(problems: Iterable[Problem]) -> list[Entry]:
    """In the order of the syllabus, and each caption once."""
    entries: dict[str, Entry] = {}
    for problem in problems:
        for step in problem.steps.values():
            if step.sheet:
                entries.setdefault(plain(step.sheet), (problem, step))
    return sorted(entries.values(), key=lambda entry: list(topics()).index(_topic(entry)))


def _topic(entry: Entry) -> str:
    return topic_of(entry[0].header.skills)


def entry_blocks(problem: Problem, step: Step) -> tuple[Paragraph, Working]:
    formula = with_symbols(graph_of(problem).formulas[step.name], problem)
    return Paragraph(step.sheet), Working(with_symbols(Name(step.name), problem), (formula,))


def sheet_blocks(entries: list[Entry]) -> Iterator[Block]:
    for topic, group in groupby(entries, _topic):
        yield Heading(topics()[topic])
        for entry in group:
            yield from entry_blocks(*entry)


def drill_question(problem: Problem, step: Step, seed: int) -> Variant | None:
    """None for a formula over a whole data set, which cannot be typed as a reply."""
    formula = graph_of(problem).formulas[step.name]
    if not _is_typable(formula):
        return None
    variant, names = draw(problem, seed), names_in(formula)
    if any(np.ndim(variant.values.get(name, 0)) for name in names):
        return None
    filler = Filler(problem, variant.values)
    symbol = with_symbols(Name(step.name), problem)
    part = ExpressionPart(
        prompt=(Paragraph((*step.sheet, Words(". Write "), symbol, Words("."))),),
        step=step.name,
        answer=formula,
        symbols={name: problem.domains.get(name, "positive") for name in sorted(names)},
        mistakes=tuple(
            WrongAnswer(mistake.formula, filler.line(mistake.says))
            for mistake in step.mistakes
            if _is_typable(mistake.formula) and names_in(mistake.formula) <= names
        ),
    )
    worksheet = replace(variant.worksheet, printed=frozenset())
    return replace(variant, text=(), parts=(part,), worksheet=worksheet)


def _is_typable(formula: Node) -> bool:
    return all(
        isinstance(node, Name | Number | Negate)
        or (isinstance(node, Binary) and node.operator in ("+", "-", "*", "/", "^"))
        or (isinstance(node, Call) and FUNCTIONS[node.function].precise is not None)
        for node in walk(formula)
    )
