"""The rounding that a prompt asks for, such as "to two decimals"."""

import re

from srmkit.document import Blocks, Paragraph, plain

_PLACES = ("zero", "one", "two", "three", "four", "five", "six", *"0123456")
_ASKS_TO_ROUND = re.compile(
    rf"\b({'|'.join(_PLACES)}) decimal|nearest (?:whole|integer|dollar)", re.I
)


def prompt_text(prompt: Blocks) -> str:
    return " ".join(plain(block.line) for block in prompt if isinstance(block, Paragraph))


def places_asked(prompt: Blocks) -> int | None:
    if not (asked := _ASKS_TO_ROUND.search(prompt_text(prompt))):
        return None
    return _PLACES.index(asked[1].lower()) % 7 if asked[1] else 0
