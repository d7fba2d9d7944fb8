"""Text -> tokens. Calculator style, Unicode and common LaTeX all arrive at the same tokens."""

import re
import unicodedata

from msgspec import Struct

from srmkit.notation import doubts
from srmkit.notation.doubts import Route
from srmkit.notation.errors import NotationError, UnknownNameError
from srmkit.notation.functions import ALIASES, FUNCTIONS
from srmkit.notation.letter_runs import LetterRun
from srmkit.notation.names import LETTERS, spell_out
from srmkit.notation.numerals import CURRENCY, Numerals, read_plain_numeral
from srmkit.notation.tree import Binary, Name, Node, Number, Slot, Word
from srmkit.notation.vocabulary import Meaning, Vocabulary

MAX_CHARACTERS = 2_000
MAX_TOKENS = 400
MAX_NAME = 60
SLOT = re.compile(r"\{([A-Za-z]\w*)(?:\[(\d{1,4}(?:, ?\d{1,4})?)\])?(?::([^{}]{1,8}))?\}", re.A)

_KEYWORDS = frozenset({"and", "or", "for", "in"})
_SAME_AS = {
    "-": r"- − – — ‐ ‑ ﹣",
    "+": r"+",
    "*": r"* × · ⋅ ∙ • ∗ ✕ \times \cdot \ast",
    "/": r"/ ÷ ⁄ ∕ \div",
    "^": r"^ ** ˆ",
    "%": r"% \%",
    "'": r"' ′ ’",
    "=": r"= ==",
    "!=": r"!= ≠ \ne \neq",
    "<=": r"<= ≤ \le \leq",
    ">=": r">= ≥ \ge \geq",
    "<": r"< \lt",
    ">": r"> \gt",
    "~=": r"~= ≈ \approx",
    "~": r"~ \sim",
    "in": r"∈ \in",
    "+-": r"± \pm",
    "->": r"-> → \to",
    "...": r"... … \dots \ldots \cdots",
    "|": r"| \mid \vert",
    "(": r"(",
    ")": r")",
    "{": r"{ \{",
    "}": r"} \}",
    "|(": r"\left| \lvert \left\lvert",
    ")|": r"\right| \rvert \right\rvert",
    "⌊": r"⌊ \lfloor",
    "⌋": r"⌋ \rfloor",
    "⌈": r"⌈ \lceil",
    "⌉": r"⌉ \rceil",
    "√": r"√ \sqrt",
    "∑": r"∑ Σ \sum",
    "∏": r"∏ \prod",
    "frac": r"\frac \dfrac \tfrac \cfrac",
    "binom": r"\binom \dbinom",
    ",": r", &",
    "[ [": r"\begin{bmatrix}",
    "] , [": r"\\",
    "] ]": r"\end{bmatrix}",
    "@": r"@ \bullet",
    "": r"\left \right \big \Big \bigl \bigr \Bigl \Bigr \displaystyle \, \; \! \: \quad",
} | {mark: mark for mark in "[]!:;_∝∛"}
_SYMBOLS = {spelled: kind for kind, all_ in _SAME_AS.items() for spelled in all_.split()}
_SYMBOL = re.compile(
    "|".join(
        re.escape(spelled) + ("(?![A-Za-z])" if re.fullmatch(r"\\.*[a-z]", spelled) else "")
        for spelled in sorted(_SYMBOLS, key=len, reverse=True)
    )
)

_LETTER = r"[A-Za-zÀ-ÖØ-öø-ȳΑ-ΡΤ-ωµϕϑϵℓℎℯⅇ∞ḡ𝐀-𝟋]"
_COMMAND = r"\\(?:var)?(?:" + "|".join([*LETTERS, "infty"]) + r")(?![A-Za-z])"
_INSIDE = rf"(?:{_LETTER}|{_COMMAND}|[0-9_, ]|_\{{\w+\}}|\\(?:mathrm|text)\{{\w+\}})"
_ACCENT = r"(?P<accent>hat|bar|tilde|ddot|overline)"
_PIECE = re.compile(
    rf"(?:\\(?:wide)?|(?=[a-z]+\()){_ACCENT}\s*"
    rf"(?:[({{](?P<under>{_INSIDE}{{1,40}})[)}}]|(?P<bare>{_COMMAND}|{_LETTER}))"
    rf"|\\(?:mathrm|text|mathit|operatorname)\s*\{{(?P<upright>{_INSIDE}{{1,40}})\}}"
    rf"|_\{{(?P<script>{_INSIDE}{{1,40}})\}}"
    rf"|(?P<command>{_COMMAND})"
    rf"|\\(?P<function>(?:ln|log|exp|sin|cos|tan|sinh|cosh|tanh|min|max|arctan)(?![A-Za-z]))"
    rf"|(?P<subscript>[₀-₉ₐ-ₜᵢⱼ]+)"
    rf"|(?P<character>_(?=\w|\\)|[0-9\u0302-\u0308]|{_LETTER})"
)
_SPACE = re.compile(r"(?:\s|\\ |[\u200b-\u200f\u2061-\u2064\ufeff])+")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱʲᵏᵐᵖʳᵗˣʸᵃᵇᵝᶿ]+")
# LaTeX lets s^2_1 mean s_1^2.
_POWER_THEN_SUBSCRIPT = re.compile(r"(\^[0-9]|\^\{[-\w]{1,9}\}|[²³])(_\w\b|_\{\w{1,40}\}|[₀-₉]+)")
# Full-width forms; Arabic, Persian and Devanagari digits and marks; a calculator's small E.
_TO_ASCII = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | {zero + digit: ord("0") + digit for zero in (0x660, 0x6F0, 0x966) for digit in range(10)}
    | str.maketrans("。٫٬٪ᴇ", "..,%E")
)
_AFTER_NUMBER = re.compile(r"(?P<percent>per ?cent\b)|[xX] ?(?=(?P<ten>10 ?[\^⁻⁰¹²³⁴-⁹])|\.?[0-9])")
_COMMA_ENDS_LOG = re.compile(r"(?!0,)[^(),;]*(?:\([^()]*\)[^(),;]*)*[0-9],([1-9][0-9]?) ?\)")
_VULGAR = re.compile(r"(?:([0-9]+) ?)?([¼-¾⅐-⅞])")
_QUOTED = re.compile(r'"([^"]*)"|\\text\{"([^"]*)"\}')
_SINGLY_QUOTED = re.compile(r"'([^'\"]+)'")
_BEFORE_A_WORD = frozenset({"(", "[", ",", "=", "!=", "in"})  # Elsewhere, ' is a transpose.
_ARGUMENT_NAME = re.compile(r"(\w+) *=(?!=)")
_BARE_ARGUMENT = re.compile(r"[0-9A-Za-z]")


class Token(Struct, frozen=True):
    kind: str  # "atom", "function", "end", or the sign or keyword itself.
    text: str
    at: int
    spaced: bool
    node: Node | None = None


class _OpenBracket(Struct):
    holds_list: bool  # Whether commas part its items.
    r_names: list[str]  # Of the arguments that are still to come.


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"that is too long: the limit is {MAX_CHARACTERS:,} characters")


def slot_of(found: re.Match[str]) -> Slot:
    positions = tuple(map(int, found[2].split(","))) if found[2] else ()
    return Slot(found[1], positions, found[3] or "")


class Lexer:
    """With a vocabulary it reads a person's reply; without one, an author's formula."""

    def __init__(self, text: str, vocabulary: Vocabulary | None, prose: bool, route: Route) -> None:
        self.text, self.vocabulary, self.prose = text.translate(_TO_ASCII), vocabulary, prose
        if vocabulary:
            self.text = _POWER_THEN_SUBSCRIPT.sub(r"\2\1", self.text)
        self.route = route
        self.numerals = vocabulary and Numerals(self.text, vocabulary, route)
        self.tokens: list[Token] = []
        self.at, self.spaced = 0, False
        self.brackets: list[_OpenBracket] = []
        self.bare_arguments = 0  # LaTeX reads \frac12 as one half.

    def run(self) -> list[Token]:
        check_length(self.text)
        while self.at < len(self.text):
            if found := _SPACE.match(self.text, self.at):
                self.at, self.spaced = found.end(), True
            else:
                self.at = self._token()
            if len(self.tokens) > MAX_TOKENS:
                raise NotationError(f"that is too long: the limit is {MAX_TOKENS} terms and signs")
        self._emit("end", "")
        return self.tokens

    def _emit(self, kind: str, text: str, node: Node | None = None) -> None:
        self.tokens.append(Token(kind, text, self.at, self.spaced, node))
        self.spaced = False

    def _token(self) -> int:
        """Emit what starts here, and return where it ends."""
        text, at = self.text, self.at
        bare, self.bare_arguments = self.bare_arguments, 0
        if bare and _BARE_ARGUMENT.match(text, at):
            self.bare_arguments = bare - 1
            if text[at].isdigit():
                self._emit("atom", text[at], Number(text[at]))
            else:
                self._name([text[at]], at + 1)
            return at + 1
        if self.prose and (found := SLOT.match(text, at)):
            self._emit("atom", found[0], slot_of(found))
        elif found := self._argument_name():
            pass
        elif found := _VULGAR.match(text, at):
            top, bottom = unicodedata.normalize("NFKD", found[2]).split("⁄")
            part = Binary("/", Number(top), Number(bottom))
            self._emit("atom", found[0], Binary("+", Number(found[1]), part) if found[1] else part)
        elif numeral := self._numeral():
            plain, end = numeral
            self._emit("atom", text[at:end], Number(plain))
            return end
        elif found := self._sign_in_words():
            if found["ten"] and self._is_symbol(text[at]) and self.route.turns(doubts.LETTER_X, at):
                self._name([text[at]], at + 1)
            self._emit("%" if found["percent"] else "*", found[0])
        elif found := _SUPERSCRIPT.match(text, at):
            self._superscript(unicodedata.normalize("NFKD", found[0]))
        elif self._reads_everything() and (found := _QUOTED.match(text, at)):
            self._emit("atom", found[0], Word(found[1] or found[2] or ""))
        elif self._word_may_start() and (found := _SINGLY_QUOTED.match(text, at)):
            self._emit("atom", found[0], Word(found[1]))
        elif self.prose and text.startswith("+-", at):
            self._emit("+-", "±")
            return at + 2
        elif text[at] in CURRENCY and self.vocabulary:
            return at + 1
        elif text[at] == "Σ" and self._knows_sigma():
            scripts, end = self._pieces(text, at + 1)
            return self._name(["Sigma", *scripts], end)
        elif text[at] != "_" and (run := self._pieces(text, at))[0]:
            return self._name(*run)
        elif found := _SYMBOL.match(text, at):
            self._symbol(found[0])
        else:
            stray = re.match(r"\\[A-Za-z]{1,20}|.", text[at:], re.DOTALL)
            raise NotationError(
                f"{stray and stray[0]!r} has no meaning here".replace("\\\\", "\\"), at
            )
        return found.end()

    def _argument_name(self) -> re.Match[str] | None:
        """The `df =` of a reply's qt(0.975, df = 8), if that is the argument's place anyway."""
        found = self.vocabulary and _ARGUMENT_NAME.match(self.text, self.at)
        if not (found and self.brackets and self.tokens[-1].kind in ("(", ",")):
            return None
        return found if self.brackets[-1].r_names[:1] == [found[1]] else None

    def _reads_everything(self) -> bool:
        return self.vocabulary is None or self.vocabulary.all_functions

    def _word_may_start(self) -> bool:
        is_authors = self.vocabulary is None
        return is_authors and (not self.tokens or self.tokens[-1].kind in _BEFORE_A_WORD)

    def _knows_sigma(self) -> bool:
        """Whether Σ is one of the problem's letters, rather than a sum."""
        names = self.vocabulary.spellings if self.vocabulary else ()
        return any(name.startswith("Sigma") for name in names)

    def _numeral(self) -> tuple[str, int] | None:
        if not self.numerals:
            return read_plain_numeral(self.text, self.at)
        in_list = bool(self.brackets) and self.brackets[-1].holds_list
        return self.numerals.read(self.at, self._reads_everything() or in_list)

    def _superscript(self, power: str) -> None:
        *inner, _ = Lexer(power, self.vocabulary, self.prose, self.route).run()
        self._emit("^", "^")
        self._emit("{", "")
        for token in inner:
            self._emit(token.kind, token.text, token.node)
        self._emit("}", "")

    def _sign_in_words(self) -> re.Match[str] | None:
        """The word percent, or an x that stands for times, after a number."""
        if not (self.vocabulary and self.tokens and isinstance(self.tokens[-1].node, Number)):
            return None
        found = _AFTER_NUMBER.match(self.text, self.at)
        has_an_x = any(name[0] in "xX" for name in self.vocabulary.spellings)
        return found if found and (found["percent"] or found["ten"] or not has_an_x) else None

    def _is_symbol(self, spelled: str) -> bool:
        return self.vocabulary is not None and spelled in self.vocabulary

    def _symbol(self, spelled: str) -> None:
        for kind in _SYMBOLS[spelled].split():
            if kind in ("(", "[", "{"):
                self.brackets.append(self._opened())
            elif kind in (")", "]", "}"):
                del self.brackets[-1:]
            elif kind in (",", ";") and self.brackets:
                del self.brackets[-1].r_names[:1]
            self.bare_arguments = 2 if kind == "frac" else 0
            self._emit(kind, spelled)

    def _opened(self) -> _OpenBracket:
        if not (self.tokens and self.tokens[-1].kind == "function"):
            return _OpenBracket(False, [])
        name = self.tokens[-1].text
        has_base = name == "ln" and self._log_has_base()
        return _OpenBracket(has_base or FUNCTIONS[name].most > 1, list(FUNCTIONS[name].r_names))

    def _log_has_base(self) -> bool:
        """Whether the comma of log(8,2) comes before a base, rather than being a decimal mark."""
        found = self.vocabulary and _COMMA_ENDS_LOG.match(self.text, self.at + 1)
        if not found:
            return False
        spelled_log = self.text[: self.at].rstrip().lower().endswith("log")
        common_base = found[1] in ("2", "10")
        if not (spelled_log or common_base):
            return False
        return (spelled_log and common_base) != self.route.turns(doubts.COMMA_IN_LOG, self.at)

    def _pieces(self, text: str, at: int) -> tuple[list[str], int]:
        """A run of letters and digits, in the pieces that it may not be split within."""
        pieces: list[str] = []
        while (found := _PIECE.match(text, at)) and len(pieces) <= MAX_NAME:
            if found["script"] and self.prose and SLOT.match(text, at + 1):
                break
            if inside := found["under"] or found["bare"] or found["upright"] or found["script"]:
                parts = re.split("[ ,]+", inside.strip())
                piece = "_".join("".join(self._pieces(part, 0)[0]) for part in parts)
                accent = (found["accent"] or "").replace("overline", "bar")
                piece = f"{piece}_{accent}_" if accent else "_" * bool(found["script"]) + piece
            elif found["command"]:
                piece = found["command"][1:].removeprefix("var").replace("infty", "inf")
            elif found["subscript"]:
                piece = "_" + unicodedata.normalize("NFKD", found["subscript"])
            else:
                piece = found["function"] or spell_out(found["character"])
            pieces.append(piece)
            at = found.end()
        return pieces, at

    def _name(self, pieces: list[str], end: int) -> int:
        """Emit what a run of letters means, and return where the next token starts."""
        written = self.text[self.at : end]
        spelled = re.sub("_+", "_", "".join(pieces)).strip("_")
        if len(pieces) > MAX_NAME or not spelled:
            raise NotationError(f"'{written[:20]}' is not a name", self.at)
        if spelled in _KEYWORDS and not self._is_symbol(spelled):
            self._emit(spelled, written)
            return end
        if self.vocabulary is None:
            meanings, unread = [self._authors_meaning(spelled, self.text[end : end + 1])], 0
        else:
            run = LetterRun(pieces, self.text, self.at, end, self.vocabulary, self.route)
            if not (found := run.meanings()):
                message = f"unknown name '{written}'{self.vocabulary.suggestion(spelled)}"
                raise UnknownNameError(message, self.at, spelled)
            meanings, unread = found
        for meaning in meanings:
            if isinstance(meaning, str):
                self._emit("_" if meaning == "_" else "function", meaning)
            else:
                self._emit("atom", written, meaning)
        return end - unread

    def _authors_meaning(self, spelled: str, following: str) -> Meaning:
        """Only a bracket makes a name a function, so `gamma` and `rank` stay free as names."""
        function = ALIASES.get(spelled, spelled)
        always = function in ("ln", "exp", "sqrt", "log10", "log2")
        return function if function in FUNCTIONS and (always or following == "(") else Name(spelled)
