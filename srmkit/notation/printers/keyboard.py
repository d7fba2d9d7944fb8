"""Maths as it is printed, but in what any keyboard has."""

from srmkit.notation.printers.constructs import Level, Piece
from srmkit.notation.printers.text import TextPrinter

_SIGNS = {"−": "-", "×": "*", " ": "*", "′": "'", "≤": "<=", "≥": ">=", "≠": "!="}


class KeyboardPrinter(TextPrinter):
    def identifier(self, name: str) -> str:
        return name

    def sign(self, sign: str, spaced: bool) -> str:
        return super().sign(_SIGNS.get(sign, sign), spaced)

    def accented(self, base: str, accent: str) -> str:
        return f"{base}_{accent}"

    def subscripted(self, base: str, script: Piece) -> str:
        text = self.at_least(Level.ATOM, script).text.replace(" ", "")
        return f"{base}_{text}" if base else f"{text}_"

    def raised(self, base: Piece, exponent: Piece) -> Piece:
        power = self.at_least(Level.ATOM, exponent).text
        return Piece(f"{base.text}^{power}", Level.POWER, base.first, "loose")

    def root(self, inside: Piece) -> Piece:
        return Piece(f"sqrt({inside.text})", Level.ATOM, "function")

    def row(self, *parts: str) -> str:
        """A number and a name keep their sign, since 2e3 or 2E_1 would be read as one number."""
        if len(parts) == 3 and not parts[1] and parts[2][:1].isalpha():
            return f"{parts[0]}*{parts[2]}"
        return super().row(*parts)


to_keyboard = KeyboardPrinter().print
