"""Maths on one line of a terminal. The parser reads it back, but for a sum's limits."""

import re

from srmkit.notation.names import ACCENTS, LETTERS
from srmkit.notation.printers.base import Printer
from srmkit.notation.printers.constructs import Level, Piece
from srmkit.notation.tree import Each, Node

_LOWERED = str.maketrans("0123456789kmnst", "₀₁₂₃₄₅₆₇₈₉ₖₘₙₛₜ")
_RAISED = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SIGNS = {"∑": "Σ", "∈": "in", "∣": "|"}


class TextPrinter(Printer):
    def number(self, text: str) -> str:
        return text

    def identifier(self, name: str) -> str:
        return LETTERS.get(name, name)

    def function_name(self, name: str) -> str:
        return name

    def word(self, text: str) -> str:
        return text

    def sign(self, sign: str, spaced: bool) -> str:
        sign = _SIGNS.get(sign, sign)
        if not spaced:
            return sign
        return f"{sign} " if sign in ",;:" else f" {sign} "

    def accented(self, base: str, accent: str) -> str:
        return base + ACCENTS[accent] if len(base) == 1 else f"{base}_{accent}"

    def name_scripts(self, scripts: tuple[str, ...]) -> str:
        return "_".join(map(self.identifier, scripts))

    def subscripted(self, base: str, script: Piece) -> str:
        # Not every font has lowered letters, so they are used only in front, where `_` will not do.
        if re.fullmatch("[0-9]+(, [0-9]+)*" if base else "[0-9kmnst]+", script.text):
            return base + script.text.replace(" ", "").translate(_LOWERED)
        return f"{base}_{self.at_least(Level.ATOM, script).text.replace(' ', '')}"

    def fenced(self, opener: str, inside: str, closer: str) -> str:
        return f"abs({inside})" if opener == "|" and "|" in inside else opener + inside + closer

    def matrix(self, rows: list[list[str]]) -> str:
        return "[" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]"

    def raised(self, base: Piece, exponent: Piece) -> Piece:
        if re.fullmatch("−?[0-9]+", exponent.text):
            text = base.text + exponent.text.translate(_RAISED)
            return Piece(text, Level.POWER, base.first, "letter")
        if exponent.text == "*":
            return Piece(base.text + "*", Level.POWER, base.first, "letter")
        exponent = self.at_least(Level.ATOM, exponent)
        return Piece(f"{base.text}^{exponent.text}", Level.POWER, base.first, "loose")

    def fraction(self, top: Piece, bottom: Piece) -> Piece:
        return self.slashed(top, bottom)

    def root(self, inside: Piece) -> Piece:
        bare = inside.level == Level.ATOM and inside.first in ("number", "letter", "word")
        text = inside.text if bare else f"({inside.text})"
        return Piece(f"√{text}", Level.POWER, "function", "loose" if bare else "bracket")

    def binomial(self, top: str, bottom: str) -> str:
        return f"choose({top}, {bottom})"

    def big_operator(self, sign: str, below: str, above: str) -> str:
        limits = f"{below} to {above}".lstrip() if above else below
        return self.sign(sign, False) + (f"[{limits}] " if limits else "")

    def delimited(self, opener: str, inside: str, closer: str) -> str:
        return opener + inside + (closer or "}" * (opener == "{"))

    def grid(self, rows: list[list[str]], flush_left: bool) -> str:
        return "; ".join(", ".join(cell.rstrip(", ") for cell in row) for row in rows)

    def marked(self, base: Piece, mark: str) -> str:
        if mark in "⏟⏞":
            return f"[{base.text}]"
        if mark in "\u0305\u0332" and base.text.isalnum():
            return "".join(character + mark for character in base.text)
        return (f"({base.text})" if base.text[1:] else base.text) + mark

    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str:
        text = f"{base}_({below.text})" if below else base
        return self.raised(Piece(text), above).text if above else text

    def summation(self, sign: str, inside: Node) -> Piece:
        if isinstance(inside, Each):
            return super().summation(sign, inside)
        term = self.piece(inside)
        # A bare product after the sign would leave the reader unsure where the sum stops.
        text = self.at_least(Level.POWER, term).text
        gap = " " * (term.level >= Level.POWER and term.first in ("function", "word"))
        return Piece(self.sign(sign, False) + gap + text, Level.OPEN, "function", "loose")


to_text = TextPrinter().print
