"""What a learning management system's answer box needs, since it is not our checker.

Moodle and Canvas both add up a share for each ticked box, so neither can mark ticks all or
nothing. A select-all therefore takes its letters as one reply: picked from a list of every set of
them, or typed if that list would be too long.
"""

from collections.abc import Iterator
from itertools import combinations
from string import ascii_uppercase as LETTERS

from msgspec.structs import replace

from srmkit.document import Blocks, Paragraph, Words, paragraph
from srmkit.notation.digits import CLEAN_FIGURES, SHOWN_FIGURES, magnitude, round_figures
from srmkit.notation.domains import DOMAINS
from srmkit.render.question import part_blocks, prompt_blocks
from srmkit.solver.asked_places import rounded_as_asked
from srmkit.solver.solution import points_text, rubric_listing
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant, WrittenPart

_MOST_CHOICES_IN_SETS = 7  # They make a list of 127.
_PICK = "Pick the entry that has all your letters and no others."
_TYPE = "Type all your letters in alphabetical order, with nothing between them, as in ABC."
# Both read 25% as 25 and 1/4 as 1 at best, and a comma in a way that depends on the language.
HOW_TO_TYPE = paragraph(
    "Type a number in plain digits, as in -1234.5: with a decimal point, and with no commas, "
    "fractions, units or % sign.",
    "italic",
)


def with_note(part: Part, note: str) -> Part:
    first, *rest = part.prompt
    assert isinstance(first, Paragraph)
    return replace(part, prompt=(Paragraph((*first.line, Words(f" ({note})"))), *rest))


def above_box(variant: Variant, part: Part, label: str = "") -> Blocks:
    """All of a part that its answer box does not show."""
    if isinstance(part, ChoicePart) and part.several:
        return *part_blocks(variant, part, label), paragraph(_PICK if letter_sets(part) else _TYPE)
    if isinstance(part, NumberPart) and (note := " ".join(_notes_on(part))):
        part = with_note(part, note)
    return prompt_blocks(variant, part, label)


def _notes_on(part: NumberPart) -> Iterator[str]:
    """The quiz asks again for a reply that is rounded too far, but an LMS marks it wrong."""
    if part.in_percent:
        yield "Enter the percentage without its % sign."
    if rounded_as_asked(part):
        return
    if not part.tolerance:
        yield "Give a whole number." if DOMAINS[part.domain].whole else "Give the exact value."
    else:
        yield f"Give at least {figures_to_type(part)} significant figures."


def figures_to_type(part: NumberPart) -> int:
    """Rounding to these takes at most half the margin, and leaves the rest for the working."""
    if not part.answer:
        return SHOWN_FIGURES
    return max(SHOWN_FIGURES, magnitude(part.answer) - magnitude(part.tolerance) + 1)


def key_within(answer: float, gap: float) -> float:
    """The answer to the fewest figures that keep it this close, but with its whole part intact."""
    counts = range(max(SHOWN_FIGURES, magnitude(answer) + 1), CLEAN_FIGURES)
    roundings = (round_figures(answer, figures) for figures in counts)
    return next((key for key in roundings if abs(key - answer) <= gap), answer)


def for_the_grader(part: WrittenPart, points: float) -> Blocks:
    lead = f"The rubric is out of {part.out_of:g}."
    if points != part.out_of:
        lead += f" Scale it to the question's {points_text(points)}."
    model = Paragraph((Words("Model answer. ", "bold"), *part.answer))
    return model, paragraph(lead), rubric_listing(part.rubric)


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
