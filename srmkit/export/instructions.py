"""A set file's instructions, as blocks."""

from collections.abc import Iterator

from srmkit.bank.set_file import ProblemSet
from srmkit.document import Block, paragraph


def instruction_blocks(chosen: ProblemSet) -> Iterator[Block]:
    paragraphs = (" ".join(text.split()) for text in chosen.instructions.split("\n\n"))
    return (paragraph(text, "italic") for text in paragraphs if text)
