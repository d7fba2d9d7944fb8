"""What must be true of every single variant."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np

from srmkit.bank.fields import NUMBER
from srmkit.bank.problem import Case, Problem
from srmkit.bank.prose import lines_of, slots_in
from srmkit.bank.steps import AskStep
from srmkit.document import (
    Figure,
    Listing,
    Paragraph,
    Targets,
    Working,
    WorkingTable,
    lines_in,
    plain,
)
from srmkit.figures.scene import Scene
from srmkit.figures.svg import PAGE, places_in
from srmkit.marking.marker import Marker
from srmkit.marking.numbers import is_within
from srmkit.notation.digits import agrees_to_digits, clean, count_figures, last_place, round_places
from srmkit.notation.errors import EvaluationError, NotationError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.parser import parse_formula
from srmkit.notation.printers.source import to_source
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node, Vector, is_literal, is_typable, names_in, substitute
from srmkit.notation.values import Value, is_numeric
from srmkit.solver.arithmetic import entries_of
from srmkit.solver.asked_places import places_asked
from srmkit.solver.derivation import derive, is_true_line
from srmkit.solver.placeholders import MOST_FIGURES, Filler, value_text
from srmkit.solver.told_sums import sum_in
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Part,
    Variant,
    WrittenPart,
)

_CLOSEST_TARGETS = 23  # On a phone that is 24 pixels, the least that WCAG 2.2 allows a target.


def variant_faults(variant: Variant) -> Iterator[str]:
    problem = variant.problem
    yield from variant.flaws
    for name in problem.printed:
        value = variant.values[name]
        if isinstance(value, float) and value % 1 and count_figures(value) > MOST_FIGURES:
            yield problem.givens[name].place.says(
                "this is printed with too many digits; add 'round:'"
            )
    Filler(problem, variant.values, variant.figures).line(problem.lesson)
    yield from _rounded_givens(variant)
    yield from _false_lines(variant)
    marker = Marker(variant.parts, variant.worksheet)
    for position, (ask, part) in enumerate(zip(problem.asks, variant.parts, strict=True)):
        yield from map(ask.place.says, _part_faults(marker, position, part))
        if isinstance(ask, AskStep) and isinstance(part, ExpressionPart):
            yield from map(ask.place.says, _formula_faults(variant, marker, position))


def _rounded_givens(variant: Variant) -> Iterator[str]:
    """A question must not print 0.3 where its solution uses 0.27."""
    problem = variant.problem
    for name, places in _places_printed(problem):
        value = variant.values[name]
        if isinstance(value, float) and round_places(value, places) != clean(value):
            yield problem.givens[name].place.says(
                f"the question rounds this, but the solution uses {value_text(value)}; add 'round:'"
            )


@cache
def _places_printed(problem: Problem) -> list[tuple[str, int]]:
    used = problem.used_by_steps
    prompts = (ask.prompt for ask in problem.asks if isinstance(ask, AskStep))
    slots = (slot for line in (*lines_of(problem.text), *prompts) for slot in slots_in(line))
    return [
        (slot.name, slot.places + 2 * slot.is_percent)
        for slot in slots
        if slot.places is not None and slot.name in used
    ]


def _false_lines(variant: Variant) -> Iterator[str]:
    for step in derive(variant):
        pairs: list[tuple[Node, Node]] = []
        for block in step.working:
            if isinstance(block, WorkingTable):
                pairs += [(row.arithmetic, row.value) for row in block.rows if row.arithmetic]
            elif isinstance(block, Working) and all(map(is_literal, entries_of(block.lines[-1]))):
                pairs += [
                    (line, block.lines[-1]) for line in block.lines[-2:-1] if _is_arithmetic(line)
                ]
        told = (block for block in step.working if isinstance(block, Paragraph | Listing))
        for span in (span for line in lines_in(told) for span in line):
            if isinstance(span, Node) and _is_far_off(span):
                false = f"the printed line {to_text(span)} is false"
                yield variant.problem.steps[step.name].place.says(false)
        for line, result in pairs:
            if not is_true_line(line, result):
                false = f"the printed line {to_text(line)} = {to_text(result)} is false"
                yield variant.problem.steps[step.name].place.says(false)


def _is_far_off(equation: Node) -> bool:
    """Further than the rounding of a sentence's numbers can explain."""
    if (found := sum_in(equation)) is None:
        return False
    value, shown = found
    rounding = (2 if "." in shown else 0.5) * last_place(shown.lstrip("-"))
    return abs(value - float(shown)) > max(0.01 * abs(value), rounding)


def _is_arithmetic(line: Node) -> bool:
    try:
        return not names_in(line) and is_numeric(evaluate(line, {}))
    except EvaluationError:
        return False


def _target_faults(targets: Targets) -> Iterator[str]:
    if isinstance(targets.exhibit, Figure) and isinstance(scene := targets.exhibit.picture, Scene):
        across, up = scene.axis("x"), scene.axis("y")
        if not all(0 <= across.share(x) <= 1 and 0 <= up.share(y) <= 1 for x, y in targets.points):
            yield "a point to press is outside the plot"
        pairs = combinations(places_in(scene, PAGE, targets.points), 2)
        if any(abs(one - other) < _CLOSEST_TARGETS for one, other in pairs):
            yield "two points are too close to press on a phone; keep them apart with 'prefer'"


def _part_faults(marker: Marker, position: int, part: Part) -> Iterator[str]:
    if isinstance(part, WrittenPart):
        if len({plain(line.text) for line in part.rubric}) < len(part.rubric):
            yield "two lines of the rubric read the same"
        return
    if isinstance(part, ChoicePart):
        if part.targets:
            yield from _target_faults(part.targets)
        if isinstance(part, MatchingPart) and any(
            re.fullmatch("[A-Ha-h]", plain(choice.text)) for choice in part.choices
        ):
            yield "a label would be taken for an option's letter; use P, Q, R instead"
        if len({plain(choice.text) for choice in part.choices}) < len(part.choices):
            yield "two choices read the same"
        key = " ".join(part.letters)
    elif isinstance(part, NumberPart):
        if part.options is None:
            yield "no five distinct options fit this answer"
        elif (
            sum(abs(v - part.answer) <= part.tolerance + 1e-9 * abs(v) for v in part.options.values)
            != 1
        ):
            yield "not exactly one of the five options is right"
        yield from _rounding_faults(part)
        key = repr(part.answer)
    else:
        assert isinstance(part, ExpressionPart)
        key = to_source(part.answer)
        for mistake in part.mistakes:
            if marker.mark(position, to_source(mistake.value)).is_correct:
                yield f"the mistake {to_text(mistake.value)} equals the answer"
    if not (mark := marker.mark(position, key)).is_correct:
        yield f"the key {key} is not marked correct: {mark.message}"


def _rounding_faults(part: NumberPart) -> Iterator[str]:
    """A student who rounds as the prompt says must be right, in an LMS too."""
    places = places_asked(part.prompt)
    if places is not None and not is_within(
        round_places(part.answer, places), part.answer, part.tolerance
    ):
        yield "the answer, rounded as the prompt asks, is outside the tolerance"


def _formula_faults(variant: Variant, marker: Marker, position: int) -> Iterator[str]:
    """A formula is right when copied as it is printed, and gives its step's number."""
    part = variant.parts[position]
    assert isinstance(part, ExpressionPart)
    symbols = {name: s for name, s in variant.problem.symbols.items() if is_typable(s)}
    printed = to_text(substitute(part.answer, symbols))
    if not (mark := marker.mark(position, printed)).is_correct:
        yield f"the key as printed, {printed}, is not marked correct: {mark.message}"
    value = variant.values[part.step]
    if is_numeric(value) and not np.allclose(evaluate(part.answer, variant.values), value, 1e-9):
        yield f"the formula {to_text(part.answer)} does not give the step's value"


def case_faults(variant: Variant, case: Case) -> Iterator[str]:
    for name, expected in case.expect.items():
        value = variant.values[name]
        entries = entries_of(value) if isinstance(value, Vector) else np.ravel(value)
        if len(entries) != len(expected) or not all(map(_matches, entries, expected)):
            found = to_text(value) if isinstance(value, Node) else value_text(value)
            yield case.place.says(f"{name} comes to {found}, not {', '.join(expected)}")
    yield from _false_lines(variant)


def _matches(value: Value, expected: str) -> bool:
    if isinstance(value, Node):
        from srmkit.notation.equality import are_equal

        try:
            return are_equal(value, parse_formula(expected), {})
        except NotationError:
            return False
    if isinstance(value, str):
        return value == expected
    return bool(NUMBER.fullmatch(expected)) and agrees_to_digits(float(value), expected)
