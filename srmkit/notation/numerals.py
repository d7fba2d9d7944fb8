"""Numbers as people write them: 12,500 and 0,25 and 1.234,56 and 2 450 300 and 1·2 e-3."""

import re

from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.errors import NotationError
from srmkit.notation.vocabulary import Vocabulary

CURRENCY = "$£€¥₹"
MAX_EXPONENT = 300

_GAP = re.compile(r"(?:[ \u00a0\u2009\u202f'’]|\\,)")
_PLAIN = re.compile(r"[0-9]*\.[.0-9]*[0-9]|[0-9]+(?:\.(?!\.))?")
_PUNCTUATED = re.compile(
    rf"(?:[1-9][0-9]{{0,2}}(?:{_GAP.pattern}[0-9]{{3}}(?![0-9]))+|\.?[0-9]+)"
    rf"(?:(?:\.+|,|\{{,\}})[0-9]+)*(?:\.(?!\.))?"
)
_DECIMAL_POINT = re.compile(r"[0-9]*\.?[0-9]*")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_GROUPED = re.compile(r"[1-9]([0-9]{0,2}(,[0-9]{3})+|[0-9]?(,[0-9]{2})+,[0-9]{3})(\.[0-9]*)?")
# What else in a text shows whether its writer's decimal mark is a point or a comma.
_POINT_HABIT = re.compile(r"[$£]|(?<![0-9])0?\.[0-9]|\.(?![0-9]{3}(?![0-9]))[0-9]")
_COMMA_HABIT = re.compile(rf"[{CURRENCY}]|(?<![0-9])0,[0-9]|[0-9],[0-9]{{1,2}}(?![0-9])")
_SEMICOLON = re.compile(r"(?<!\\);")  # LaTeX's \; is a space.
_RAISED_POINT = re.compile(r"([·⋅∙•'’])(?!10 ?[\^⁻⁰¹²³⁴-⁹])([0-9]++)(?![.,][0-9])")
_RAISED_BELOW_ONE = re.compile(r"\s*[-+−–]?0[·⋅∙•][0-9]+\s*%?\s*")
_EXPONENT = re.compile(r"(?P<letter>[eE])(?P<sign>[-+−–]?)(?P<digits>[0-9]+)")
_LOOSE_EXPONENT = re.compile(
    r"\s*(?P<letter>[eE])\s*(?P<sign>[-+−–]?)(?P<gap>\s*)(?P<digits>[0-9]++)(?!\.[0-9])"
)
_SCIENTIFIC_MANTISSA = re.compile(r"[1-9]\.[0-9]+")
_FACTOR = re.compile(r"[^\W\d]|[(√]")


def read_plain_numeral(text: str, at: int) -> tuple[str, int] | None:
    """The number that starts at `at` in an author's formula, and where it ends."""
    if not (found := _PLAIN.match(text, at)):
        return None
    if not _DECIMAL_POINT.fullmatch(found[0]):
        raise _misfit(found[0], at)
    return _joined(found[0], _EXPONENT.match(text, found.end()), at, found.end())


class Numerals:
    """Reads the numbers in a person's reply."""

    def __init__(self, text: str, vocabulary: Vocabulary, route: Route) -> None:
        self.text, self.vocabulary, self.route = text, vocabulary, route

    def read(self, at: int, in_list: bool) -> tuple[str, int] | None:
        """The plain decimal that starts at `at`, and where it ends."""
        found = _PUNCTUATED.match(self.text, at)
        if found and in_list and "," in found[0] and self._commas_part_values(at):
            found = _PLAIN.match(self.text, at)
        if not found:
            return None
        digits, end = self._unpunctuated(found[0], at), found.end()
        raised = _RAISED_POINT.match(self.text, end)
        if raised and digits.isdigit() and self._is_decimal_point(raised):
            digits, end = f"{digits}.{raised[2]}", raised.end()
        exponent = _LOOSE_EXPONENT.match(self.text, end)
        if exponent and not self._is_power_of_ten(digits, exponent):
            exponent = None
        return _joined(digits, exponent, at, end)

    def _commas_part_values(self, at: int) -> bool:
        """Those who write decimal commas part values with a semicolon, or a comma and a space."""
        if _SEMICOLON.search(self.text):
            return False
        return not (", " in self.text and self.route.turns(doubts.COMMA_IN_LIST, at))

    def _unpunctuated(self, written: str, at: int) -> str:
        body = _GAP.sub("", written).replace("{,}", ",")
        if _DECIMAL_POINT.fullmatch(body):
            with_points = body
        else:
            with_points = body.replace(",", "") if _GROUPED.fullmatch(body) else ""
        if not _DECIMAL_COMMA.fullmatch(body):
            if not with_points:
                raise _misfit(written, at)
            return with_points
        if not with_points:
            continental = True
        elif "," in body:
            unsure = not _POINT_HABIT.search(self.text)
            continental = unsure and self.route.turns(doubts.DECIMAL_COMMA, at)
        else:
            unsure = bool(_COMMA_HABIT.search(self.text)) and not _POINT_HABIT.search(self.text)
            continental = unsure and self.route.turns(doubts.THOUSANDS_POINT, at)
        return body.replace(".", "").replace(",", ".") if continental else with_points

    def _is_decimal_point(self, raised: re.Match[str]) -> bool:
        """Nobody means a product by 1'5, by 1·05, or by 0·125 on its own."""
        mark, fraction = raised.groups()
        if mark in "'’" or re.match("0[0-9]", fraction) or _RAISED_BELOW_ONE.fullmatch(self.text):
            return True
        return self.route.turns(doubts.RAISED_POINT, raised.start())

    def _is_power_of_ten(self, mantissa: str, exponent: re.Match[str]) -> bool:
        """Whether the e of 2e-3 is a calculator's, rather than the constant or a symbol."""
        letter, digits, at = exponent["letter"], exponent["digits"], exponent.start("letter")
        spaced = bool(re.search(r"\s", exponent[0]))
        if not exponent["sign"]:
            named = letter + digits in self.vocabulary
            return not (named and (spaced or self.route.turns(doubts.LETTER_E, at)))
        if letter not in self.vocabulary or re.match("0[0-9]", digits):
            return True
        if len(digits) > 2:
            return not spaced
        is_symbol = letter in self.vocabulary.spellings
        scientific = not is_symbol and (
            mantissa == "1"
            or (
                bool(_SCIENTIFIC_MANTISSA.fullmatch(mantissa))
                and not _FACTOR.match(self.text, exponent.end())
            )
        )
        if not spaced:
            doubt = doubts.SYMBOL_CAPITAL_E if letter == "E" else doubts.LETTER_E
            return scientific or not self.route.turns(doubt, at)
        if scientific and not exponent["gap"]:
            return not self.route.turns(doubts.LETTER_E, at)
        return (scientific or not exponent["gap"]) and self.route.turns(doubts.SPACED_EXPONENT, at)


def _joined(digits: str, exponent: re.Match[str] | None, at: int, end: int) -> tuple[str, int]:
    whole, _, fraction = digits.partition(".")
    plain = (whole.lstrip("0") or "0") + (f".{fraction}" if fraction else "")
    if not exponent:
        return plain, end
    power = int(exponent["digits"])
    if power > MAX_EXPONENT:
        raise NotationError("that power of ten is too large", at)
    return f"{plain}e{power if exponent['sign'] in '+' else -power}", exponent.end()


def _misfit(written: str, at: int) -> NotationError:
    return NotationError(f"the points and commas in '{written[:30]}' fit no number", at)
