"""A problem's solution and its parts, as its file describes them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from srmkit.bank.exhibits import PlotLayer
from srmkit.bank.yaml_file import Place
from srmkit.document import Line
from srmkit.notation.tree import Node, names_in

ClaimForm: TypeAlias = Literal["any", "roman", "which-true", "which-false", "select-all"]


class Phrase(Struct, frozen=True):
    text: Line
    when: Node | None = None


# It reads as all those of its phrases that hold for the variant, one after another.
Wording: TypeAlias = tuple[Phrase, ...]


class Mistake(Struct, frozen=True):
    formula: Node
    says: Line
    when: Node | None
    place: Place
    feedback_only: bool = False  # It has no say in the draw, and is never an option.


class Outcome(Struct, frozen=True):
    label: str
    text: Line
    when: Node
    says: Line


class MatchItem(Struct, frozen=True):
    text: Line
    formula: Node  # It gives the name of a label.
    why: Wording


class Matching(Struct, frozen=True):
    labels: Mapping[str, Line]
    items: tuple[MatchItem, ...]
    once: bool  # No two items share a label, and the student is told so.


class Criterion(Struct, frozen=True):
    text: Wording
    points: float


class Writing(Struct, frozen=True):
    """An answer in words, which a person marks."""

    model_answer: Wording
    rubric: tuple[Criterion, ...]
    uses: frozenset[str]

    @property
    def points(self) -> float:
        return round(sum(criterion.points for criterion in self.rubric), 9)


class Step(Struct, frozen=True):
    name: str
    formula: Node
    why: Wording
    place: Place
    mistakes: tuple[Mistake, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    rows: Node | None = None
    exhibit: str = ""
    sheet: Line = ()
    tell: Wording = ()
    tell_rows: Wording = ()
    written: Node | Literal["numbers"] | None = None
    hidden: bool = False
    marks: tuple[PlotLayer, ...] = ()  # On the exhibit.
    guide: bool | Line | None = None  # Whether guided practice asks it, or with what prompt.
    match: Matching | None = None
    writing: Writing | None = None

    @property
    def uses(self) -> frozenset[str]:
        return self.writing.uses if self.writing else names_in(self.formula)

    @property
    def is_told(self) -> bool:
        return bool(self.tell or self.tell_rows)

    @property
    def offered(self) -> list[Line]:
        """Its words that are a part of the question."""
        if self.match:
            return [*self.match.labels.values(), *(item.text for item in self.match.items)]
        return [outcome.text for outcome in self.outcomes]


class Tolerance(Struct, frozen=True):
    size: float
    relative: bool


class AskStep(Struct, frozen=True):
    step: str
    prompt: Line
    place: Place
    tolerance: Tolerance | None = None
    among: Node | None = None
    in_terms_of: tuple[str, ...] = ()
    ordered: bool = False
    where: Node | None = None
    hints: tuple[Wording, ...] = ()
    press: str = ""  # The exhibit in which a choice can be pressed.
    at: tuple[Node, ...] = ()  # The choices' x and y, if that is a plot.


class AskClaims(Struct, frozen=True):
    form: ClaimForm
    place: Place
    hints: tuple[Wording, ...] = ()


class Claim(Struct, frozen=True):
    fact: Line
    myth: Line
    why: Line
    apart: frozenset[str]
    why_not: Line = ()
    reading: str = ""
