"""How well some text answers a query, whatever its plurals, apostrophes and spelling."""

import math
import re
import unicodedata

from srmkit.course.other_names import OTHER_NAMES
from srmkit.errors import SrmkitError

MOST_CHARACTERS, MOST_WORDS = 200, 20
_WORD = re.compile(r"(?:[^\W_][-^])?[^\W_]+")  # K-means and R^2 are one word each.
_GAP = r"\w*\W+"
_FILLERS = frozenset({"a", "an", "and", "for", "in", "is", "of", "the", "to", "what"})
_ENDING = re.compile(
    r"(?<=\w{4})(?:ing|ed|ity|ies|ices|y)$|(?<=\w\w(?:\w[sx]|sh|ch))es$|(?<=\w\w[^s])s$"
)
# Each is a way to spell one thing, and a pattern for all of its ways.
_SPELLINGS = {
    "s[ck](?=ed)": "s[ck]",
    "(?<=..[iy])[sz]": "[sz]",
    "(?<=...)ou?r": "ou?r",
    "(?<=...t)(?:re?|er)$": "e?r",
    "(?<=...)ll?": "ll?",
    "(?<=..[ix])x$": "[xc]",
    "[-^]": r"\W?",
}
_PIECE = re.compile("|".join(f"({way})" for way in _SPELLINGS) + "|.")
# In turn, what a word is worth in a name, in a description, and in passing.
_WEIGHTS = (12, 4, 1)
IN_PASSING = _WEIGHTS[1]


def folded(text: str) -> str:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("–", "-"))
        text = re.sub("[\u0300-\u036f]", "", letters)
    return text.casefold().replace("'", "").replace("$", "")


class Query:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_CHARACTERS or len(words := _WORD.findall(folded(text))) > MOST_WORDS:
            limit = f"{MOST_WORDS} words and {MOST_CHARACTERS} characters"
            raise SrmkitError(f"a search holds at most {limit}")
        telling = [word for word in words if word not in _FILLERS] or words
        self._words = [re.compile(_any_name(word)) for word in telling]
        self._phrase = re.compile(_GAP.join(map(_any_name, words)) + r"\w*")

    def __bool__(self) -> bool:
        return bool(self._words)

    def score(self, name: str, description: str = "", body: str = "") -> float:
        """0 unless each word is in one of them, and under IN_PASSING if only the body has any."""
        texts, total = list(map(folded, (name, description, body))), 0.0
        if not self:
            return 0
        for word in self._words:
            weights = (w for w, text in zip(_WEIGHTS, texts, strict=True) if word.search(text))
            if not (weight := next(weights, 0)):
                return 0
            total += weight / len(self._words)
        # The whole phrase counts for more, and most where there is little else in the name.
        if found := self._phrase.search(texts[0]):
            total += _WEIGHTS[0] * len(found[0]) / len(texts[0])
        mentions = len(self._phrase.findall(f"{texts[1]} {texts[2]}"))
        return total + 2 * (1 - math.exp(-mentions / 4))


def _any_name(word: str) -> str:
    """A pattern for the word, or for what the lessons call the same thing."""
    if not (name := OTHER_NAMES.get(word) or OTHER_NAMES.get(word.removesuffix("s"))):
        return _pattern(word)
    spelt_out = _GAP.join(map(_pattern, _WORD.findall(folded(name))))
    return f"(?:{_pattern(word)}|{spelt_out})"


def _pattern(word: str) -> str:
    """A long word may go on, as "boost" does in "boosted". A short one may only be plural."""
    stem, ways = _ENDING.sub("", word), list(_SPELLINGS.values())
    first, *rest = (
        ways[piece.lastindex - 1] if piece.lastindex else re.escape(piece[0])
        for piece in _PIECE.finditer(stem)
    )
    # A pattern that starts with a letter is far quicker to look for than one that starts with \b.
    start = rf"{first}(?<![^\W_].)"
    return "[-^]?".join([start, *rest]) + (
        r"s?(?![^\W\d_])" if len(re.sub(r"\W", "", stem)) < 4 else ""
    )
