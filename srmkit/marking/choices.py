"""Marking a choice, or a set of them."""

import re
from string import ascii_uppercase as LETTERS

from srmkit.document import plain
from srmkit.marking.mark import Mark, Verdict, correct, incorrect
from srmkit.notation.errors import NotationError
from srmkit.solver.variant import ChoicePart

_AROUND_LETTERS = re.compile(r"\band\b|\boption\b|[\s,;.()\[\]&+/]", re.IGNORECASE)

_LETTER_AND_TEXT = re.compile(r"\(?([a-z])[).:]? (.+)")


def _loosely(text: str) -> str:
    return " ".join(text.casefold().replace("−", "-").split()).rstrip(".")


def picked(part: ChoicePart, reply: str) -> frozenset[int]:
    """The positions that a reply names, by letter, by a choice's whole text, or by both."""
    known = LETTERS[: len(part.choices)]
    letters = _AROUND_LETTERS.sub("", reply).upper()
    texts = [_loosely(plain(choice.text)) for choice in part.choices]
    text = _loosely(reply)
    lettered = _LETTER_AND_TEXT.fullmatch(text)
    if letters and set(letters) <= set(known) and len(set(letters)) == len(letters):
        positions = frozenset(map(known.index, letters))
    elif text and text in texts:
        positions = frozenset({texts.index(text)})
    elif lettered and (lettered[1].upper(), lettered[2]) in zip(known, texts, strict=True):
        positions = frozenset({known.index(lettered[1].upper())})
    else:
        wanted = "letters, such as A C," if part.several else "one letter"
        raise NotationError(f"give {wanted} from A to {known[-1]}")
    if len(positions) > 1 and not part.several:
        raise NotationError("only one choice is right here; give one letter")
    return positions


def mark_choice(part: ChoicePart, positions: frozenset[int]) -> Mark:
    if positions == set(part.answer):
        return correct()
    if not part.several:
        return incorrect(plain(part.choices[min(positions)].feedback))
    notes = (
        f"({LETTERS[n]}) {'does not belong' if n in positions else 'is missing'}."
        for n in sorted(positions ^ set(part.answer))
    )
    return Mark(Verdict.INCORRECT, " ".join(notes))
