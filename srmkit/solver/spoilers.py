"""Whether some help gives a part's answer away."""

import re
from collections.abc import Iterator

from srmkit.document import Blocks, Line, Words, lines_in, plain
from srmkit.notation.digits import agrees_to_digits, count_figures
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Binary, Node, Number, Subscript, Word, children, walk
from srmkit.solver.scribe import with_symbols
from srmkit.solver.variant import ChoicePart, ExpressionPart, NumberPart, Part, Variant, WrittenPart

_NUMBER = re.compile(r"(?<![\w.])(\d+(?:,\d{3})*(?:\.\d+)?)(%?)")
_TELLING_FIGURES = 3  # A number this long that the answer rounds to is the answer.


def holds_answer(blocks: Blocks, part: Part, variant: Variant) -> bool:
    lines = list(lines_in(blocks))
    if isinstance(part, NumberPart):
        return any(_is_answer(text, part) for line in lines for text in _numbers(line))
    if isinstance(part, ExpressionPart):
        forms = {part.answer, variant.values[part.step]}
        texts = {to_text(with_symbols(f, variant.problem)) for f in forms if isinstance(f, Node)}
        maths = (span for line in lines for span in line if isinstance(span, Node))
        return any(to_text(side) in texts for tree in maths for side in _sides(tree))
    if isinstance(part, WrittenPart):
        return plain(part.answer) in " ".join(map(plain, lines))
    assert isinstance(part, ChoicePart)
    text = " ".join(map(_readable, lines))
    named = {n for n, choice in enumerate(part.choices) if _names(text, choice.text)}
    return named >= set(part.answer) and len(named) < len(part.choices)


def _is_answer(text: str, part: NumberPart) -> bool:
    """Signs are ignored, since a minus may belong to the sum and not to the number."""
    size, value = abs(part.answer), float(text)
    is_rounding = count_figures(value) >= _TELLING_FIGURES and agrees_to_digits(size, text)
    return is_rounding or abs(value - size) <= part.tolerance


def _numbers(line: Line) -> Iterator[str]:
    for span in line:
        if isinstance(span, Node):
            yield from _operands(span)
            continue
        for digits, percent in _NUMBER.findall(span.text):
            yield (text := digits.replace(",", ""))
            if percent:
                yield f"{text}e-2"


def _operands(node: Node) -> Iterator[str]:
    match node:
        case Number(text):
            yield text
        case Subscript(base) | Binary("^", base, Number()):
            yield from _operands(base)
        case _:
            yield from (text for child in children(node) for text in _operands(child))


def _sides(tree: Node) -> list[Node]:
    if isinstance(tree, Binary) and tree.operator == "=":
        return [*_sides(tree.left), *_sides(tree.right)]
    return [tree]


def _readable(line: Line) -> str:
    """Short maths is left out but for its words, so that P(X > 1) does not name a choice P."""
    return "".join(
        span.text
        if isinstance(span, Words)
        else f" {' '.join(n.text for n in walk(span) if isinstance(n, Word | Number))} "
        for span in line
    )


def _names(text: str, choice: Line) -> bool:
    wording = " ".join(_readable(choice).split()).rstrip(".")
    is_label = len(plain(choice)) < 4
    pattern = rf"(?<![\w.]){re.escape(wording)}(?!\w|\.\d)"
    return bool(wording and re.search(pattern, " ".join(text.split()), 0 if is_label else re.I))
