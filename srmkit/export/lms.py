"""What a learning management system's answer box needs said, since it is not our checker."""

from msgspec.structs import replace

from srmkit.document import Paragraph, Words
from srmkit.solver.variant import NumberPart, Part


def with_note(part: Part, note: str) -> Part:
    first, *rest = part.prompt
    assert isinstance(first, Paragraph)
    return replace(part, prompt=(Paragraph((*first.line, Words(f" ({note})"))), *rest))


def plain_numbers_only(part: Part) -> Part:
    if isinstance(part, NumberPart) and part.domain == "percent":
        return with_note(part, "Enter the percentage without its sign.")
    return part
