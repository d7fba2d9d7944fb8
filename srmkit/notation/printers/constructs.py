"""What each output must be able to spell, and the pieces that it is handed."""

from abc import ABC, abstractmethod
from enum import IntEnum, auto
from typing import Literal, NamedTuple


class Level(IntEnum):
    """How tightly a piece holds together."""

    LIST = auto()
    GIVEN = auto()
    OR = auto()
    AND = auto()
    RELATION = auto()
    RANGE = auto()
    SUM = auto()
    NEGATIVE = auto()
    OPEN = auto()  # A sum sign, which would swallow a factor that followed it.
    PRODUCT = auto()
    POWER = auto()
    ATOM = auto()


# What a piece starts or ends with, which decides whether a product needs its sign.
Edge = Literal["number", "letter", "word", "bracket", "function", "loose", "slash"]


class Piece(NamedTuple):
    text: str
    level: Level = Level.ATOM
    first: Edge = "bracket"
    last: Edge = "bracket"


class Constructs(ABC):
    """Subclasses supply the spelling of each construct, given its parts already spelled."""

    @abstractmethod
    def number(self, text: str) -> str: ...
    @abstractmethod
    def identifier(self, name: str) -> str: ...
    @abstractmethod
    def function_name(self, name: str) -> str: ...
    @abstractmethod
    def word(self, text: str) -> str: ...
    @abstractmethod
    def sign(self, sign: str, spaced: bool) -> str: ...
    @abstractmethod
    def accented(self, base: str, accent: str) -> str: ...
    @abstractmethod
    def subscripted(self, base: str, script: Piece) -> str: ...
    @abstractmethod
    def fenced(self, opener: str, inside: str, closer: str) -> str: ...
    @abstractmethod
    def matrix(self, rows: list[list[str]]) -> str: ...
    @abstractmethod
    def raised(self, base: Piece, exponent: Piece) -> Piece: ...
    @abstractmethod
    def fraction(self, top: Piece, bottom: Piece) -> Piece: ...
    @abstractmethod
    def root(self, inside: Piece) -> Piece: ...
    @abstractmethod
    def binomial(self, top: str, bottom: str) -> str: ...
    @abstractmethod
    def big_operator(self, sign: str, below: str, above: str) -> str: ...

    # Only an author's LaTeX needs these four.
    @abstractmethod
    def delimited(self, opener: str, inside: str, closer: str) -> str:
        """Any two brackets, either of which may be missing."""

    @abstractmethod
    def marked(self, base: Piece, mark: str) -> str:
        """`mark` is a combining character, or a brace that lies on its side."""

    @abstractmethod
    def grid(self, rows: list[list[str]], flush_left: bool) -> str: ...
    @abstractmethod
    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str: ...

    def row(self, *parts: str) -> str:
        return "".join(parts)

    def loose_sign(self, sign: str) -> str:
        """One that lacks an operand or a partner, as in x_+ or a lone bracket."""
        return self.sign(sign, False)

    def gap(self) -> str:
        return self.sign(" ", False)
