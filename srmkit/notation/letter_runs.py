"""What a run of letters and digits in a reply means, where it could split in several ways."""

import re
from collections.abc import Sequence
from itertools import pairwise

from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.tree import ONE, Call, Number
from srmkit.notation.vocabulary import Meaning, Vocabulary

# Built-in names that are as likely to be the product of two symbols.
_TWO_LETTERS = frozenset({"pi", "pt", "qt", "pf", "qf", "sd"})
_LOG_AND_DIGITS = re.compile(
    r"(log(?:2|10))(?:(?P<digit>[0-9])|(?P<factor>[^\W_])|[.,][0-9]|\s*(?:[-+*/)]|$))", re.I
)
_POWER_SIGN = re.compile(r"\s*(?:\^|\*\*|[⁰¹²³⁴-⁹⁻ⁿˣ])")


class LetterRun:
    """`pieces` are the run as the lexer spells it. It lies from `at` to `end` in `text`."""

    def __init__(
        self,
        pieces: Sequence[str],
        text: str,
        at: int,
        end: int,
        vocabulary: Vocabulary,
        route: Route,
    ) -> None:
        self.pieces, self.at = pieces, at
        self.written, self.after = text[at:end], text[end:]
        self.vocabulary, self.route = vocabulary, route

    def meanings(self) -> tuple[list[Meaning], int] | None:
        """Its meanings, and how many digits at its end start a number, as the 0 of ln0.5 does."""
        spelled = "".join(self.pieces)
        if spelled == "loge" and self.after.startswith("("):
            return ["ln"], 0
        if (meanings := self.vocabulary.split(self.pieces)) is None:
            return None
        avoided = self._two_symbols(meanings) | self._logs_without_base(spelled, meanings)
        if avoided and (meanings := self.vocabulary.split(self.pieces, avoided)) is None:
            return None
        digits = self.written[len(self.written.rstrip("0123456789")) :]
        if digits and meanings[-1] == Number(digits) and len(meanings) > 1:
            head = self.vocabulary.split(self.pieces[: -len(digits)], avoided)
            if head == meanings[:-1]:
                return self._with_constant_e(meanings[:-1]), len(digits)
        return self._with_constant_e(meanings), 0

    def _two_symbols(self, meanings: list[Meaning]) -> set[str]:
        """Where p and t are symbols, pt is their product unless a bracket follows."""
        pairs = _TWO_LETTERS.intersection(map("".join, pairwise(self.pieces)))
        clashes = {pair for pair in pairs if all(letter in self.vocabulary for letter in pair)}
        if not clashes:
            return clashes
        uncalled = isinstance(meanings[-1], str) and not self.after.startswith("(")
        return clashes if uncalled != self.route.turns(doubts.TWO_LETTERS, self.at) else set()

    def _logs_without_base(self, spelled: str, meanings: list[Meaning]) -> set[str]:
        """The 2 of log2/3 is no base. That of log25 is unlikely to be, and that of log2x may be."""
        found = _LOG_AND_DIGITS.search(spelled + self.after[:9])
        if not found or found.start() >= len(spelled) or found[1].lower() not in meanings:
            return set()
        if found["digit"]:
            is_base = self.route.turns(doubts.LOST_BASE, self.at)
        else:
            is_base = bool(found["factor"]) and not self.route.turns(doubts.BASE_OR_FACTOR, self.at)
        return set() if is_base else {found[1]}

    def _with_constant_e(self, meanings: list[Meaning]) -> list[Meaning]:
        """A problem may have a symbol e of its own."""
        if "e" not in self.pieces or "e" not in self.vocabulary.spellings:
            return meanings
        symbol, constant = self.vocabulary.meaning("e"), Call("exp", (ONE,))
        if self.vocabulary.symbolic:
            raised = meanings[-1] == symbol and _POWER_SIGN.match(self.after)
            if raised and self.route.turns(doubts.SYMBOL_E_RAISED, self.at):
                return [*meanings[:-1], constant]
        elif symbol in meanings and not self.route.turns(doubts.SYMBOL_E, self.at):
            return [constant if meaning == symbol else meaning for meaning in meanings]
        return meanings
