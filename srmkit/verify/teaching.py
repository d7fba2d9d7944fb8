"""What a solution and its hints must be, to be as good as a textbook's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from srmkit.bank.problem import Problem
from srmkit.bank.steps import AskStep
from srmkit.bank.yaml_file import Place
from srmkit.document import (
    Line,
    Listing,
    Paragraph,
    Words,
    Working,
    WorkingTable,
    lines_in,
    plain,
    words,
)
from srmkit.notation.names import GREEK
from srmkit.notation.printers.phrasing import is_code, is_tangled
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node
from srmkit.solver.derivation import WorkedStep, derive
from srmkit.solver.hints import Hinter
from srmkit.solver.met_names import MetNames, stem
from srmkit.solver.solution import rubric_listing, steps_for
from srmkit.solver.spoilers import holds_answer
from srmkit.solver.variant import Part, Variant, WrittenPart, part_label

# Enough to meet each wording of a solution, which varies far less than its numbers do.
_VARIANTS_READ = 8
_CODE_IN_WORDS = re.compile(r"\b(?:len|argm(?:in|ax)|which|[pq](?:t|f|norm|chisq)|cumsum|sort)\(")
_UNFILLED_SLOT = re.compile(r"\{[A-Za-z]\w*\[[^{}]*\}")
_WORD = re.compile(rf"(?!(?:{'|'.join(GREEK)})$)[a-z]{{4,}}")
_LOOKS_BACK = re.compile(
    r"\bpart \(?[a-z]\b\)?|\b(?:previous|last|earlier|preceding) (?:part|answer|question)"
    r"|\byour (?:answer|result|estimate)s?\b|^(?:hence|then|now|next,|also|repeat)\b",
    re.I,
)
_POINTS_AT = re.compile(
    r"\b(?:th[eo]se|this|(?:^|(?<=of )|(?<=for )|(?<=from )|(?<=with )|(?<=using ))that)"
    r"((?: (?!(?:is|are|of|in|to|for|by|at|on|with|as|from|the|a)\b)[a-z-]+){1,4})",
    re.I,
)


def code_like_working(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    for variant in variants[:_VARIANTS_READ]:
        for step in derive(variant):
            place = problem.steps[step.name].place
            if step.is_bare:
                yield place.says(
                    "this formula is program code, so its value appears with no working; "
                    "give the step a 'tell' or a 'written', or make it 'hidden'"
                )
            lines = (*lines_in(step.blocks()), *_written_for(step.name, variant))
            for span in (span for line in lines for span in line):
                if code := _code_in(span):
                    yield place.says(f"the solution shows program code, {code}; say it in words")


def _written_for(step: str, variant: Variant) -> Iterator[Line]:
    for part in variant.parts:
        if isinstance(part, WrittenPart) and part.step == step:
            yield from (part.answer, *(line.text for line in part.rubric))


def _code_in(span: Words | Node) -> str:
    """Code that is set as code is meant: a problem may be about R."""
    if isinstance(span, Node):
        return to_text(span) if is_code(span) or is_tangled(span) else ""
    if span.style == "code":
        return ""
    if call := _CODE_IN_WORDS.search(span.text):
        return f"{call[0]}...)"
    return slot[0] if (slot := _UNFILLED_SLOT.search(span.text)) else ""


def undefined_names(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    """Each part is read alone, as in a mock."""
    strangers: dict[str, Place] = {}
    # A word, such as "target", explains itself where the question prints its value.
    plain_words = [words(name) for name in problem.printed if _WORD.fullmatch(name)]
    for variant in variants[:_VARIANTS_READ]:
        worked = {step.name: step for step in derive(variant)}
        for part in variant.parts:
            met = MetNames((*plain_words, *lines_in(variant.text), *_lines_of(part)))
            for step in (worked[name] for name in steps_for(problem, part.step) if name in worked):
                for name in _strangers(step, met):
                    strangers.setdefault(name, problem.steps[step.name].place)
    for name, place in strangers.items():
        yield place.says(
            f"the working uses {name}, which the reader has not met; "
            "say what it is in the 'why', or use 'written'"
        )


def _lines_of(part: Part) -> list[Line]:
    return [*lines_in(part.prompt), *(choice.text for choice in getattr(part, "choices", ()))]


def _strangers(step: WorkedStep, met: MetNames) -> list[str]:
    """Prose, labels and a working's subject introduce names. Formulas and tests only use them."""
    used: list[Line] = [step.branches]
    met.read((step.why, *lines_in(step.exhibit)))
    for block in step.working:
        if isinstance(block, Working):
            met.read([(block.subject,)])
            used.append(block.lines)
        elif isinstance(block, WorkingTable):
            met.read(row.label for row in block.rows)
        elif isinstance(block, Listing) and block.items[0][0]:
            used += lines_in([block])
        else:
            met.read(lines_in([block]))
    trees = (span for line in used for span in line if isinstance(span, Node))
    return [to_text(name) for tree in trees for name in met.strangers(tree)]


def telling_hints(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    """A small number may equal the answer by chance, but not in most variants."""
    counts = Counter[tuple[int, int]]()
    for variant in variants if any(ask.hints for ask in problem.asks) else ():
        hinter = Hinter(variant)
        for position, part in enumerate(variant.parts):
            for rung, hint in enumerate(hinter.written(position), 1):
                counts[position, rung] += holds_answer(hint, part, variant)
    for (position, rung), count in counts.items():
        if 2 * count > len(variants):
            yield problem.asks[position].place.says(f"hints[{rung}] holds the answer")


def telling_model_answers(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    """A quiz shows the model answer and the rubric before it goes on to the next part."""
    counts = Counter[tuple[int, int]]()
    for variant in variants:
        for (position, part), (later, other) in combinations(enumerate(variant.parts), 2):
            if isinstance(part, WrittenPart):
                shown = (Paragraph(part.answer), rubric_listing(part.rubric))
                counts[position, later] += holds_answer(shown, other, variant)
    for (position, later), count in counts.items():
        if 2 * count > len(variants):
            yield problem.asks[position].place.says(
                f"the model answer or rubric gives away part {part_label(later)}; ask that first"
            )


def missing_ideas(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    hinters = list(map(Hinter, variants[:_VARIANTS_READ]))
    for position, ask in enumerate(problem.asks):
        if not any(hinter.has_idea(position) for hinter in hinters):
            yield ask.place.says("no 'why' gives a way in without the answer; write 'hints'")


def leaning_parts(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    """A mock or Canvas shows one part alone, so its prompt can lean only on the text."""
    variant = variants[0]
    text, earlier = list(lines_in(variant.text)), list[Line]()
    for ask, part in zip(problem.asks, variant.parts, strict=True):
        prompt = [block.line for block in part.prompt if isinstance(block, Paragraph)]
        if earlier and isinstance(ask, AskStep):
            for phrase in _leaning(prompt[0], text, earlier):
                yield ask.place.says(
                    f"'{phrase}' leans on an earlier part, which a mock leaves out; say it in full"
                )
        earlier += prompt


def _leaning(prompt: Line, text: list[Line], earlier: list[Line]) -> Iterator[str]:
    wording = plain(prompt)
    yield from (found[0] for found in _LOOKS_BACK.finditer(wording))
    introduced = MetNames((Words(_POINTS_AT.sub("", plain(line))),) for line in earlier).stems
    for found in _POINTS_AT.finditer(wording):
        known = MetNames([*text, (Words(wording[: found.start()]),)]).stems
        only_earlier = introduced - known
        if any(stem(word) in only_earlier for word in found[1].split() if word[3:]):
            yield found[0]
