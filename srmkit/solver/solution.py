"""All that follows a question: its derivation by parts, the cells that it hid, and its lesson."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from srmkit.bank.exhibits import Columns, Matrix, ModelPrintout
from srmkit.bank.problem import Problem
from srmkit.bank.steps import AskStep
from srmkit.document import (
    Block,
    Blocks,
    Heading,
    Listing,
    Paragraph,
    Words,
    Working,
    WorkingTable,
    paragraph,
)
from srmkit.notation.evaluate import evaluate
from srmkit.solver.asked_places import rounded_as_asked
from srmkit.solver.derivation import WorkedStep, derive
from srmkit.solver.exhibits import filled_exhibit
from srmkit.solver.placeholders import Filler, in_words
from srmkit.solver.sentences import with_mark
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import (
    ChoicePart,
    NumberPart,
    Part,
    RubricLine,
    Variant,
    WrittenPart,
    part_label,
)


def solution(variant: Variant, level: int = 3, with_lesson: bool = True) -> Blocks:
    passages = solution_passages(variant, level, with_lesson)
    return tuple(block for passage in passages for block in passage)


def solution_passages(variant: Variant, level: int = 3, with_lesson: bool = True) -> list[Blocks]:
    """The solution in the pieces in which it can be read one at a time.

    Where there are several parts, the first passage of each starts with a heading of `level`.
    A part that is wholly worked on the way to an earlier one shares that part's heading.
    """
    problem = variant.problem
    filler = Filler(problem, variant.values, variant.figures)
    by_part = _steps_by_part(variant)
    worked = _marked(derive(variant, {name for names in by_part for name in names}))
    passages = [tuple(_detours(filler, variant.parts, set(worked)))]
    sections: dict[int, tuple[list[int], list[Blocks]]] = {}
    for position, (part, names) in enumerate(zip(variant.parts, by_part, strict=True)):
        steps = (worked[name] for name in names if name in worked)
        own = [step.blocks() + _rounding(part, step) for step in steps]
        if isinstance(part, ChoicePart) and part.reasons:
            own.append(part.reasons)
        if isinstance(part, WrittenPart):
            own.append((paragraph("A full answer does these things:"), rubric_listing(part.rubric)))
        home = position if own else _where_worked(step_of(part), by_part)
        sections.setdefault(home, ([], own))[0].append(position)
    for positions, own in sections.values():
        if len(by_part) > 1:
            first, *rest = own or [()]
            own = [(_heading(positions, level), *first), *rest]
        passages += own
    for name, exhibit in problem.exhibits.items():
        if isinstance(exhibit.content, Columns | Matrix | ModelPrintout) and exhibit.content.hide:
            whole = filled_exhibit(name, filler, whole=True)
            passages.append((paragraph("With nothing hidden:"), whole))
    if problem.lesson and with_lesson:
        passages.append((Paragraph((Words("Lesson. ", "bold"), *filler.line(problem.lesson))),))
    return [passage for passage in passages if passage]


def _rounding(part: Part, step: WorkedStep) -> Blocks:
    """The last step from a working's result to the answer, where the prompt asks for rounding."""
    if not isinstance(part, NumberPart) or part.step != step.name:
        return ()
    match rounded_as_asked(part), step.working:
        case str(text), (*_, Working(_, (*_, result))) if evaluate(result, {}) != float(text):
            return (paragraph(f"This rounds to {in_words(text)}{'%' * part.in_percent}."),)
    return ()


def rubric_listing(rubric: Sequence[RubricLine], numbered: bool = False) -> Listing:
    items = (
        (f"{n}." * numbered, (*line.text, Words(f" ({points_text(line.points)})")))
        for n, line in enumerate(rubric, 1)
    )
    return Listing(tuple(items), nested=True)


def points_text(points: float) -> str:
    return f"{points:g} point{'s' * (round(points, 9) != 1)}"


def step_of(part: Part) -> str:
    """Guided practice may ask for one entry of a step, as r[2]."""
    return part.step.partition("[")[0]


@lru_cache(maxsize=1024)
def steps_for(problem: Problem, asked: str) -> Sequence[str]:
    """The steps that make a solution to one part, in order.

    The reasons of format 1 may lean on any step before them. In format 2 a part has the steps that
    it needs, and the asides, which no part needs, that stand between it and the part before.
    """
    names = list(problem.steps)
    before = names[: names.index(asked) + 1] if asked else []
    if problem.format == 1:
        return before
    upstream = graph_of(problem).upstream
    asks = {ask.step for ask in problem.asks if isinstance(ask, AskStep)}
    needed = frozenset().union(*(upstream[step] for step in asks))
    start = max((n for n, name in enumerate(before[:-1], 1) if name in asks), default=0)
    own = [name for name in before[start:] if name == asked or name not in needed]
    return [name for name in before if any(name in upstream[step] for step in own)]


def _steps_by_part(variant: Variant) -> list[list[str]]:
    """Each step goes with the first part that has it, and any others end a whole solution."""
    problem, by_part, placed = variant.problem, [], set[str]()
    for part in variant.parts:
        by_part.append([name for name in steps_for(problem, step_of(part)) if name not in placed])
        placed.update(by_part[-1])
    if by_part and len(variant.parts) >= len(problem.asks):
        by_part[-1] += [name for name in problem.steps if name not in placed]
    return by_part


def _marked(steps: list[WorkedStep]) -> dict[str, WorkedStep]:
    worked = {step.name: step for step in steps}
    for mark in dict.fromkeys(step.mark for step in steps):
        if mark and mark.step in worked:
            blocks = worked[mark.step].working
            marked = (with_mark(b, mark) if isinstance(b, WorkingTable) else b for b in blocks)
            worked[mark.step] = replace(worked[mark.step], working=tuple(marked))
    return worked


def _where_worked(step: str, by_part: list[list[str]]) -> int:
    return next(position for position, names in enumerate(by_part) if step in names)


def _heading(positions: list[int], level: int) -> Heading:
    *others, last = map(part_label, positions)
    return Heading(f"Parts {', '.join(others)} and {last}" if others else f"Part {last}", level)


def _detours(filler: Filler, parts: Sequence[Part], worked: set[str]) -> Iterator[Block]:
    """Where the steps of a part that was cut have to stay, so does its prompt."""
    upstream = graph_of(filler.problem).upstream
    spare = worked.difference(*(upstream.get(step_of(part), ()) for part in parts))
    for ask in filler.problem.asks:
        if isinstance(ask, AskStep) and ask.step in spare:
            yield Paragraph((Words("Also worked on the way: ", "italic"), *filler.line(ask.prompt)))
