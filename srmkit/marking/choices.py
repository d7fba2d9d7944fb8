"""Reading and marking a choice, or a set of them."""

import re
from string import ascii_uppercase as LETTERS

from msgspec import Struct

from srmkit.document import plain
from srmkit.marking.mark import Mark, Verdict, correct, incorrect
from srmkit.marking.reading import Reading
from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.errors import NotationError
from srmkit.solver.variant import ChoicePart

_AROUND_LETTERS = re.compile(r"\band\b|\boption\b|[\s,;.()\[\]&+/]", re.IGNORECASE)

_LETTER_AND_TEXT = re.compile(r"\(?([a-z])[).:]? (.+)")


def _loosely(text: str) -> str:
    return " ".join(text.casefold().replace("−", "-").split()).rstrip(".")


class ChoiceReader(Struct, frozen=True):
    texts: list[str]
    several: bool

    def read(self, reply: str, route: Route) -> Reading:
        picks = self._picks(reply, route)
        if len(picks) > 1 and not self.several:
            raise NotationError("only one choice is right here; give one letter")
        return Reading(picks=picks, read_as=", ".join(LETTERS[n] for n in sorted(picks)))

    def same(self, one: Reading, other: Reading) -> bool:
        return one.picks == other.picks

    def describe(self, reading: Reading) -> str:
        return f"({reading.read_as})"

    def _picks(self, reply: str, route: Route) -> frozenset[int]:
        """The positions that a reply names, by letter, by a choice's whole text, or by both."""
        known = LETTERS[: len(self.texts)]
        letters = _AROUND_LETTERS.sub("", reply).upper()
        texts, text = list(map(_loosely, self.texts)), _loosely(reply)
        by_letter = letters and set(letters) <= set(known) and len(set(letters)) == len(letters)
        if text and text in texts and (not by_letter or route.turns(doubts.TEXT_OF_CHOICE, 0)):
            return frozenset({texts.index(text)})
        if by_letter:
            return frozenset(map(known.index, letters))
        lettered = _LETTER_AND_TEXT.fullmatch(text)
        if lettered and (lettered[1].upper(), lettered[2]) in zip(known, texts, strict=True):
            return frozenset({known.index(lettered[1].upper())})
        wanted = "letters, such as A C," if self.several else "one letter"
        raise NotationError(f"give {wanted} from A to {known[-1]}")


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
