"""All that follows a question: its derivation, the cells that it hid, and its lesson."""

from collections.abc import Iterator

from srmkit.bank.exhibits import Columns, Matrix, ModelPrintout
from srmkit.bank.steps import AskStep
from srmkit.document import Block, Blocks, Paragraph, Words, words
from srmkit.solver.derivation import derive
from srmkit.solver.exhibits import filled_exhibit
from srmkit.solver.placeholders import Filler
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ChoicePart, Variant


def solution(variant: Variant) -> Blocks:
    return tuple(block for passage in solution_passages(variant) for block in passage)


def solution_passages(variant: Variant) -> list[Blocks]:
    """The solution in the pieces in which it can be read one at a time."""
    problem = variant.problem
    filler = Filler(problem, variant.values, variant.figures)
    steps, passages = derive(variant), list[Blocks]()
    if len(variant.parts) < len(problem.asks):
        # A question cut down to one part needs nothing that comes after that part's step.
        asked = {part.step for part in variant.parts}
        last = max((n for n, step in enumerate(steps, 1) if step.name in asked), default=0)
        steps = steps[:last]
        passages.append(tuple(_detours(filler, asked, {step.name for step in steps})))
    passages += [step.blocks() for step in steps]
    for part in variant.parts:
        if isinstance(part, ChoicePart):
            passages.append(part.reasons)
    for name, exhibit in problem.exhibits.items():
        if isinstance(exhibit.content, Columns | Matrix | ModelPrintout) and exhibit.content.hide:
            whole = filled_exhibit(name, filler, whole=True)
            passages.append((Paragraph(words("With nothing hidden:")), whole))
    if problem.lesson:
        passages.append((Paragraph((Words("Lesson. ", "bold"), *filler.line(problem.lesson))),))
    return [passage for passage in passages if passage]


def _detours(filler: Filler, asked: set[str], worked: set[str]) -> Iterator[Block]:
    """Later reasons may lean on the steps of a part that was cut, so they stay, with its prompt."""
    upstream = graph_of(filler.problem).upstream
    spare = worked.difference(asked, *(upstream.get(step, ()) for step in asked))
    for ask in filler.problem.asks:
        if isinstance(ask, AskStep) and ask.step in spare:
            yield Paragraph((Words("Also worked on the way: ", "italic"), *filler.line(ask.prompt)))
