"""Maths as Typst source."""

from srmkit.notation.names import LETTERS
from srmkit.notation.printers.constructs import Piece
from srmkit.notation.printers.typeset import WIDE_SPACE, TypesetPrinter

_SIGNS = {
    ",": r"\,",
    ";": r"\;",
    "~": "tilde.op",
    " ": "thin",
    WIDE_SPACE: "space.en",
    "@": "thin",
    "′": "'",
    "−": "-",
    "∣": 'class("normal", |)',
    "/": r"\/",
} | {sign: "\\" + sign for sign in "()[]{}$#&"}
_LINES = {"\u0305": "overline", "\u0332": "underline", "⏞": "overbrace", "⏟": "underbrace"}
_ACCENTS = {"hat": "hat", "bar": "macron", "tilde": "tilde", "ddot": "dot.double"}


def typst_string(text: str) -> str:
    """A string literal, which Typst never reads as markup or code."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


class TypstPrinter(TypesetPrinter):
    def row(self, *parts: str) -> str:
        return " ".join(filter(None, parts))

    def number(self, text: str) -> str:
        return text

    def identifier(self, name: str) -> str:
        letter = LETTERS.get(name, name)
        return letter if len(letter) == 1 else f'class("normal", op({typst_string(name)}))'

    def function_name(self, name: str) -> str:
        return f"op({typst_string(name)})"

    def word(self, text: str) -> str:
        return f"upright({typst_string(text)})"

    def sign(self, sign: str, spaced: bool) -> str:
        return f'#h(0.4em) "{sign}" #h(0.4em)' if sign.isalpha() else _SIGNS.get(sign, sign)

    def accented(self, base: str, accent: str) -> str:
        return f"{_ACCENTS[accent]}({base})"

    def subscripted(self, base: str, script: Piece) -> str:
        return f"attach({base}, br: {script.text})"

    def superscripted(self, base: str, script: str) -> str:
        return f"attach({base}, tr: {script})"

    def fenced(self, opener: str, inside: str, closer: str) -> str:
        return f"lr({opener}{inside}{closer})"

    def matrix(self, rows: list[list[str]]) -> str:
        return f'mat(delim: "[", {"; ".join(map(", ".join, rows))})'

    def delimited(self, opener: str, inside: str, closer: str) -> str:
        left, right = (_SIGNS.get(end, end) for end in (opener, closer))
        return f"lr({left}{' ' * (left not in '|‖')}{inside}{' ' * (right not in '|‖')}{right})"

    def grid(self, rows: list[list[str]], flush_left: bool) -> str:
        layout = "align: #left, column-gap: #1em, " * flush_left
        return f"mat(delim: #none, {layout}{'; '.join(map(', '.join, rows))})"

    def marked(self, base: Piece, mark: str) -> str:
        if mark in _LINES:
            return f"{_LINES[mark]}({base.text})"
        return f"accent({base.text}, {typst_string(mark)})"

    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str:
        return self.big_operator(f"limits({base})", *(p.text if p else "" for p in (below, above)))

    def stacked(self, top: str, bottom: str) -> str:
        return f"frac({top}, {bottom})"

    def under_root(self, inside: str) -> str:
        return f"sqrt({inside})"

    def binomial(self, top: str, bottom: str) -> str:
        return f"binom({top}, {bottom})"

    def big_operator(self, sign: str, below: str, above: str) -> str:
        limits = "".join(f", {side}: {text}" for side, text in (("b", below), ("t", above)) if text)
        return f"attach({sign}{limits})" if limits else sign


to_typst = TypstPrinter().print
