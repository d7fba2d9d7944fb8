"""What the two-dimensional outputs share: a fraction bar or a script needs no brackets."""

from abc import abstractmethod

from srmkit.notation.printers.base import Printer
from srmkit.notation.printers.constructs import Level, Piece

WIDE_SPACE = "\u2002"


class TypesetPrinter(Printer):
    @abstractmethod
    def stacked(self, top: str, bottom: str) -> str: ...
    @abstractmethod
    def superscripted(self, base: str, script: str) -> str: ...
    @abstractmethod
    def under_root(self, inside: str) -> str: ...

    def raised(self, base: Piece, exponent: Piece) -> Piece:
        return Piece(
            self.superscripted(base.text, exponent.text), Level.POWER, base.first, "letter"
        )

    def fraction(self, top: Piece, bottom: Piece) -> Piece:
        # It starts like a number, so that 2 times a half never reads as two and a half.
        return Piece(self.stacked(top.text, bottom.text), Level.POWER, "number", "letter")

    def set_apart(self, clause: Piece) -> Piece:
        spaced = self.row(self.sign(WIDE_SPACE, True), clause.text)
        return Piece(spaced, clause.level, clause.first, clause.last)

    def root(self, inside: Piece) -> Piece:
        return Piece(self.under_root(inside.text), Level.POWER, "letter", "letter")
