"""The rounding that a prompt asks for, such as "to two decimals"."""

import re
from functools import lru_cache

from srmkit.document import Blocks, Paragraph, plain
from srmkit.notation.digits import figures_text, magnitude, places_text, round_figures
from srmkit.solver.variant import NumberPart

_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", *"0123456")
_ASKS_TO_ROUND = re.compile(
    rf"\b({'|'.join(_COUNTS)}) decimal|nearest (?:whole|integer|dollar)", re.I
)
_ASKS_FOR_FIGURES = re.compile(rf"\b({'|'.join(_COUNTS)}) significant (?:figure|digit)", re.I)


def prompt_text(prompt: Blocks) -> str:
    return " ".join(plain(block.line) for block in prompt if isinstance(block, Paragraph))


@lru_cache(maxsize=1024)  # Most prompts are the same in every variant.
def places_asked(prompt: Blocks) -> int | None:
    if not (asked := _ASKS_TO_ROUND.search(prompt_text(prompt))):
        return None
    return _count(asked[1]) if asked[1] else 0


@lru_cache(maxsize=1024)
def _figures_asked(prompt: Blocks) -> int:
    asked = _ASKS_FOR_FIGURES.search(prompt_text(prompt))
    return _count(asked[1]) if asked else 0


def _count(word: str) -> int:
    return _COUNTS.index(word.lower()) % 7


def rounded_as_asked(part: NumberPart) -> str | None:
    """None if the prompt asks for no rounding, or for one that would be marked wrong."""
    places = places_asked(part.prompt)
    if places is None and (figures := _figures_asked(part.prompt)):
        places = figures - 1 - magnitude(round_figures(part.answer, figures))
    if places is None:
        return None
    text = places_text(part.answer, places)
    return text if abs(float(text) - part.answer) <= part.tolerance else None


def answer_text(part: NumberPart, figures: int) -> str:
    return rounded_as_asked(part) or figures_text(part.answer, figures)
