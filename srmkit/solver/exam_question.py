"""One part of a problem, as one of an exam's item types, and how long it takes."""

import numpy as np
from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import Exam
from srmkit.document import lines_in, plain
from srmkit.notation.tree import Binary, Call, names_in, walk
from srmkit.solver.chance import Chance
from srmkit.solver.draw import draw
from srmkit.solver.five_options import COUNT
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.solution import steps_for
from srmkit.solver.variant import ChoicePart, MatchingPart, NumberPart, Part, Variant

_SEEDS_TRIED = 30
_SEED_GAP = 1_000_003
# Of MAS-I's number questions: ranges, then typed answers, then five values.
_RANGES, _FILL_IN = 0.55, 0.3
# A prepared candidate's pace, in minutes. It is a judgement, and no one was timed.
_TO_START, _A_WORD, _A_STATEMENT, _A_STEP, _AN_OPERATION = 0.75, 1 / 120, 0.4, 0.5, 0.08
_MOST_ENTRIES_WORKED = 12  # A longer vector is a plot's, and is read by eye.


def exam_question(
    problem: Problem, exam: Exam, seed: int, part: int | None = None
) -> Variant | None:
    """A variant cut down to this part or, by default, to its last that fits an item type."""
    for attempt in range(_SEEDS_TRIED if problem.claims else 1):
        fitting = fitting_parts(draw(problem, seed + attempt * _SEED_GAP), exam, seed)
        if fitting:
            return fitting.get(max(fitting) if part is None else part)
    return None


def fitting_parts(variant: Variant, exam: Exam, seed: int) -> dict[int, Variant]:
    """By position, each part that can be an item of this exam, as a question of its own."""
    if variant.problem.data_columns:  # An exam room has no software.
        return {}
    style = Chance(variant.problem.id, seed, "item type").fraction()
    items = (_as_item(part, variant.problem, exam, style) for part in variant.parts)
    return {n: replace(variant, parts=(item,)) for n, item in enumerate(items) if item}


def _as_item(part: Part, problem: Problem, exam: Exam, style: float) -> Part | None:
    varied = exam.varied_items
    if varied and isinstance(part, NumberPart) and _RANGES <= style < _RANGES + _FILL_IN:
        return part
    if varied and isinstance(part, MatchingPart):
        return part
    item = as_choice(part, problem, ranges=varied and style < _RANGES)
    fits = (
        isinstance(item, ChoicePart) and len(item.choices) == COUNT and (varied or not item.several)
    )
    return item if fits else None


def minutes_for(question: Variant) -> float:
    """The time to read a question of one part, and to work its steps on a calculator."""
    (part,), problem, values = question.parts, question.problem, question.values
    options = [choice.text for choice in part.choices] if isinstance(part, ChoicePart) else []
    lines = [*lines_in((*question.text, *part.prompt)), *options]
    minutes = _TO_START + _A_WORD * sum(len(plain(line).split()) for line in lines)
    minutes += _A_STATEMENT * len(question.dealt)
    if match := part.step and problem.steps[part.step].match:
        minutes += _A_STATEMENT * len(match.items)
    for step in map(problem.steps.__getitem__, steps_for(problem, part.step)):
        if not step.hidden:
            operations = sum(isinstance(node, Binary | Call) for node in walk(step.formula))
            entries = max((np.size(values.get(n, 1)) for n in names_in(step.formula)), default=1)
            if step.is_told or entries > _MOST_ENTRIES_WORKED:
                operations, entries = min(operations, 8), 1
            minutes += _A_STEP + _AN_OPERATION * operations * entries
    return minutes
