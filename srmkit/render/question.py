"""A variant as blocks: the question that a student reads, and its answers."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase as LETTERS

from msgspec.structs import replace

from srmkit.document import (
    Block,
    Blocks,
    Heading,
    Line,
    Listing,
    Paragraph,
    Words,
    Working,
    joined,
    paragraph,
    plain,
    words,
)
from srmkit.notation.collecting import collected
from srmkit.notation.tree import Name, Node, Word, is_typable, names_in, signed_number
from srmkit.solver.asked_places import answer_text
from srmkit.solver.placeholders import in_words
from srmkit.solver.scribe import with_symbols
from srmkit.solver.solution import solution
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Part,
    Variant,
    WrittenPart,
    matches_text,
    part_label,
)

_SHORT_CHOICE = 30


def label_of(variant: Variant, position: int) -> str:
    return part_label(position) if len(variant.parts) > 1 else ""


def prompt_blocks(variant: Variant, part: Part, label: str = "") -> Blocks:
    """The prompt, with what kind of reply it wants, but without any choices."""
    first, *rest = part.prompt
    assert isinstance(first, Paragraph)
    line = (*first.line, *_instruction(variant, part))
    return (Listing(((label, line),)) if label else Paragraph(line)), *rest


def part_blocks(variant: Variant, part: Part, label: str = "") -> Blocks:
    if not isinstance(part, ChoicePart):
        return prompt_blocks(variant, part, label)
    return *prompt_blocks(variant, part, label), choice_listing(c.text for c in part.choices)


def choice_listing(texts: Iterable[Line]) -> Listing:
    return Listing(tuple((f"({LETTERS[n]})", text) for n, text in enumerate(texts)), nested=True)


def _instruction(variant: Variant, part: Part) -> Line:
    if isinstance(part, MatchingPart):
        rule = "No letter is used twice." if part.once else "A letter may be used more than once."
        return words(f" (Give a letter for each number. {rule})")
    if isinstance(part, ChoicePart) and part.several and part.step:
        return words(" (Select all that apply.)")
    if isinstance(part, ExpressionPart) and not part.from_memory:  # That says it itself.
        symbols = (_how_to_type(name, variant) for name in sorted(names_in(part.answer)))
        listed = [span for symbol in symbols for span in (Words(", "), *symbol)][1:]
        return (Words(" (A formula in "), *listed, Words(".)")) if listed else ()
    return ()


def _how_to_type(name: str, variant: Variant) -> Line:
    symbol = with_symbols(Name(name), variant.problem)
    return (symbol,) if is_typable(symbol) else (symbol, Words(" typed as "), Words(name, "code"))


def question_blocks(variant: Variant) -> Blocks:
    parts = (
        part_blocks(variant, part, label_of(variant, n)) for n, part in enumerate(variant.parts)
    )
    return *variant.text, *(block for blocks in parts for block in blocks)


def answer_line(variant: Variant, part: Part) -> Line:
    if isinstance(part, NumberPart):
        text = answer_text(part, variant.figures)
        if "e" in text:
            return (signed_number(text),)
        return words(in_words(text) + "%" * part.in_percent)
    if isinstance(part, ExpressionPart):
        return (with_symbols(collected(part.answer), variant.problem),)
    if isinstance(part, WrittenPart):
        return part.answer
    if isinstance(part, MatchingPart):
        return words(matches_text(part.answer))
    assert isinstance(part, ChoicePart)
    return _chosen(part)


def _chosen(part: ChoicePart) -> Line:
    """Several choices go by their letters alone, unless their words are short."""
    texts = [part.choices[n].text for n in part.answer]
    if part.several and any(len(plain(text)) > _SHORT_CHOICE for text in texts):
        return words(", ".join(part.letters))
    pairs = zip(part.letters, texts, strict=True)
    lines = [(Words(f"({letter}) "), *text) for letter, text in pairs]
    return joined(lines, " " if all(plain(text).endswith(".") for text in texts) else "; ")


def answer_block(variant: Variant) -> Block:
    lines = [answer_line(variant, part) for part in variant.parts]
    if len(lines) == 1:
        return Paragraph(lines[0])
    return Listing(tuple((part_label(n), line) for n, line in enumerate(lines)))


def solution_blocks(variant: Variant, level: int = 2) -> Blocks:
    answers = "Answers" if len(variant.parts) > 1 else "Answer"
    return (
        Heading("Solution", level),
        *solution(variant, level + 1),
        Heading(answers, level),
        answer_block(variant),
    )


def closed_form_blocks(variant: Variant, forms: Mapping[str, Node]) -> Blocks:
    # Words such as "cut" describe a given within its step, but do not tell it from the others.
    symbols = {n: s for n, s in variant.problem.symbols.items() if not isinstance(s, Word)}
    problem = replace(variant.problem, symbols=symbols)
    workings: list[Block] = [
        Working(with_symbols(Name(step), variant.problem), (with_symbols(form, problem),))
        for step, form in forms.items()
    ]
    return Heading("In closed form", 2), *(workings or [paragraph("No answer here is a formula.")])
