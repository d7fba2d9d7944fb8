"""A variant with its steps asked in turn, and the working that leads up to each."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.bank.prose import slots_in
from srmkit.bank.steps import AskStep, Step
from srmkit.document import Blocks, Line, Paragraph, Words, joined
from srmkit.notation.evaluate import Evaluator, evaluate
from srmkit.notation.tree import Index, Name, Number, Subscript
from srmkit.notation.values import is_numeric
from srmkit.solver.derivation import WorkedStep
from srmkit.solver.hints import carries_idea
from srmkit.solver.parts import PartMaker
from srmkit.solver.placeholders import Filler, value_text, word_line
from srmkit.solver.scribe import with_symbols
from srmkit.solver.solution import step_of
from srmkit.solver.spoilers import holds_answer
from srmkit.solver.step_graph import graph_of
from srmkit.solver.student_routes import routes_of
from srmkit.solver.variant import Part, Variant


def step_by_step(variant: Variant) -> Variant:
    """The problem's own parts stay, and steps become parts too. Of a vector, one entry is asked."""
    chosen = _chosen(variant)
    vectors = tuple(step.name for step in chosen if np.ndim(variant.values[step.name]))
    problem = _with_first_entries(variant.problem, vectors) if vectors else variant.problem
    entries = {name: problem.steps[name].formula for name in map(_first_entry, vectors)}
    values = {**variant.values, **{n: evaluate(f, variant.values) for n, f in entries.items()}}
    graph, filler = graph_of(problem), Filler(problem, values, variant.figures)
    maker = PartMaker(graph, filler, routes_of(problem, graph, values, Evaluator()), variant.seed)

    def asked(step: Step) -> Part:
        name = _first_entry(step.name) if step.name in vectors else step.name
        request, why = _request(step, filler), filler.wording(step.why)
        part = maker.part(AskStep(name, request, step.place))
        has_values = any(slots_in(phrase.text) for phrase in step.why)
        if has_values and holds_answer((Paragraph(why),), part, variant):
            return part
        return replace(part, prompt=(Paragraph(joined((why, filler.line(request)), " ")),))

    parts: list[Part] = []
    for name, step in variant.problem.steps.items():
        own = [part for part in variant.parts if part.step == name]
        parts += own or ([asked(step)] if step in chosen else [])
    parts += (part for part in variant.parts if not part.step)
    formulas = {**variant.worksheet.formulas, **entries}
    worksheet = replace(
        variant.worksheet, formulas=formulas, values=values, symbols=problem.symbols
    )
    return replace(variant, parts=tuple(parts), worksheet=worksheet)


def _chosen(variant: Variant) -> list[Step]:
    """A stored quiz replays by the number of the part, so what format 1 asks must never change."""
    values, own = variant.values, {part.step for part in variant.parts}
    steps = [
        step for step in variant.problem.steps.values() if step.name not in own and not step.writing
    ]
    numbers = [step for step in steps if isinstance(values[step.name], float)]
    if variant.problem.format == 1:
        return numbers
    key = [
        step
        for step in steps
        if is_numeric(value := values[step.name]) and np.ndim(value) <= 1 and np.size(value)
        if carries_idea(step) and (step.guide or not (step.hidden or step.is_told))
    ]
    return key or [s for s in numbers if s.guide is None and not (s.hidden or s.is_told)]


def _first_entry(name: str) -> str:
    return f"{name}[1]"


@lru_cache(maxsize=64)
def _with_first_entries(problem: Problem, vectors: tuple[str, ...]) -> Problem:
    steps, symbols, domains = dict(problem.steps), dict(problem.symbols), dict(problem.domains)
    for vector in vectors:
        name, first = _first_entry(vector), Number("1")
        steps[name] = Step(name, Index(Name(vector), (first,)), (), steps[vector].place)
        symbols[name] = Subscript(with_symbols(Name(vector), problem), first)
        domains[name] = domains.get(vector, "real")
    return replace(problem, steps=steps, symbols=symbols, domains=domains)


def _request(step: Step, filler: Filler) -> Line:
    if isinstance(step.guide, tuple):
        return step.guide
    symbol = with_symbols(Name(step.name), filler.problem)
    if not np.ndim(filler.values[step.name]):
        return Words("Find "), symbol, Words(".")
    if step.rows is None:
        return Words("Find the first value of "), symbol, Words(".")
    label = word_line(value_text(evaluate(step.rows, filler.values)[0]))
    return Words("Find "), symbol, Words(" for "), *label, Words(".")


def lead_ins(variant: Variant, worked: dict[str, WorkedStep]) -> list[dict[str, Blocks]]:
    """For each part of a guided variant, the working that is shown before it, by step."""
    names, asked = list(variant.problem.steps), list(map(step_of, variant.parts))
    leads, start = [], 0
    for own in asked:
        end = names.index(own) if own else start
        steps = (worked[name] for name in names[start:end] if name in worked)
        # The reason for a step that was asked stood in its prompt.
        leads.append(
            {s.name: (replace(s, why=()) if s.name in asked else s).blocks() for s in steps}
        )
        start = end
    return leads
