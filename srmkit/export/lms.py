"""What a learning management system's answer box needs, since it is not our checker.

Moodle and Canvas both add up a share for each ticked box, so neither can mark ticks all or
nothing. A select-all therefore takes its letters as one reply: picked from a list of every set of
them, or typed if that list would be too long.
"""

from itertools import combinations
from string import ascii_uppercase as LETTERS

from msgspec.structs import replace

from srmkit.document import Blocks, Paragraph, Words, paragraph
from srmkit.render.question import part_blocks, prompt_blocks
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant

_MOST_CHOICES_IN_SETS = 7  # They make a list of 127.
_PICK = "Pick the entry that has all your letters and no others."
_TYPE = "Type all your letters in alphabetical order, with nothing between them, as in ABC."


def with_note(part: Part, note: str) -> Part:
    first, *rest = part.prompt
    assert isinstance(first, Paragraph)
    return replace(part, prompt=(Paragraph((*first.line, Words(f" ({note})"))), *rest))


def above_box(variant: Variant, part: Part, label: str = "") -> Blocks:
    """All of a part that its answer box does not show."""
    if isinstance(part, ChoicePart) and part.several:
        return *part_blocks(variant, part, label), paragraph(_PICK if letter_sets(part) else _TYPE)
    if isinstance(part, NumberPart) and part.in_percent:
        part = with_note(part, "Enter the percentage without its sign.")
    return prompt_blocks(variant, part, label)


def letter_sets(part: ChoicePart) -> dict[str, bool]:
    """Each entry of a select-all's list, and whether it is right. Empty if letters are typed."""
    count = len(part.choices)
    if count > _MOST_CHOICES_IN_SETS:
        return {}
    sets = (picks for size in range(count) for picks in combinations(LETTERS[:count], size + 1))
    return {", ".join(picks): set(picks) == set(part.letters) for picks in sets}


def typed_letters(part: ChoicePart) -> list[str]:
    """The spellings that earn a typed select-all its marks. Both systems ignore case."""
    return list(dict.fromkeys(between.join(part.letters) for between in ("", " ", ",", ", ")))
