"""One drawn instance of a problem. It settles every number, margin and order of choices."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from math import perm
from string import ascii_uppercase as LETTERS

import numpy as np
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.bank.yaml_file import Place
from srmkit.document import Blocks, Line, Targets
from srmkit.notation.digits import clean
from srmkit.notation.domains import DOMAINS
from srmkit.notation.tree import Node
from srmkit.notation.values import Value, is_numeric

BLANK = "?"
Matches = tuple[int | None, ...]  # For each item, the position of the label given to it, if any.


class WrongAnswer(Struct, frozen=True):
    """Where a listed mistake leads: a number, or a formula."""

    value: Value
    says: Line


class Options(Struct, frozen=True):
    """Five rising values, or the four boundaries of five ranges. `answer` counts from 0."""

    values: tuple[float, ...]
    answer: int
    places: int | None = None  # The decimals of every value, unless they share their figures.


class Part(Struct, frozen=True, kw_only=True):
    prompt: Blocks
    step: str = ""  # Empty for a question from a pool of claims.


class NumberPart(Part, frozen=True, kw_only=True):
    answer: float
    tolerance: float
    domain: str = "real"
    mistakes: tuple[WrongAnswer, ...] = ()
    options: Options | None = None
    ranges: Options | None = None

    @property
    def in_percent(self) -> bool:
        return DOMAINS[self.domain].in_percent


class ExpressionPart(Part, frozen=True, kw_only=True):
    answer: Node
    symbols: Mapping[str, str]  # The domain of each symbol that the answer may use.
    mistakes: tuple[WrongAnswer, ...] = ()
    order: tuple[int, ...] = ()  # Of the answer (0) and the mistakes, when shown as choices.
    where: Node | None = None  # A test on the symbols, outside which the answer is not asked for.
    from_memory: bool = False  # A formula of the sheet, which is wanted in all of its own symbols.


class Choice(Struct, frozen=True):
    text: Line
    feedback: Line = ()  # For a student who is wrong about this choice.
    label: str = ""  # The value of the step that makes this choice right.


class ChoicePart(Part, frozen=True, kw_only=True):
    choices: tuple[Choice, ...]
    answer: tuple[int, ...]
    several: bool = False
    reasons: Blocks = ()
    targets: Targets | None = None

    @property
    def letters(self) -> list[str]:
        return [LETTERS[position] for position in self.answer]


class MatchingPart(ChoicePart, frozen=True, kw_only=True):
    """Its prompt ends in a list of items, its choices are labels, and `answer` has one for each."""

    order: tuple[int, ...] = ()  # Where each item stands in the file.
    once: bool = False
    pairings: tuple[tuple[int, ...], ...] = ()  # The answer and four others, as options.

    @property
    def labels_by_file(self) -> tuple[str, ...]:
        """The value of its step."""
        pairs = sorted(zip(self.order, self.answer, strict=True))
        return tuple(self.choices[label].label for _, label in pairs)


class RubricLine(Struct, frozen=True):
    text: Line
    points: float


class WrittenPart(Part, frozen=True, kw_only=True):
    """A person marks it."""

    answer: Line
    rubric: tuple[RubricLine, ...]

    @property
    def out_of(self) -> float:
        return points_in(self.rubric)


def points_in(rubric: Iterable[RubricLine]) -> float:
    return clean(sum(line.points for line in rubric))


class Worksheet(Struct, frozen=True):
    """All that marking needs besides the parts, so that a saved key can do without the bank."""

    formulas: Mapping[str, Node]  # Of the steps that have a value, in working order.
    values: Mapping[str, Value]  # Of the givens and the steps.
    symbols: Mapping[str, Node]
    printed: frozenset[str]  # The givens that a reply may use by name.


class Variant(Struct, frozen=True):
    problem: Problem
    seed: int
    text: Blocks
    parts: tuple[Part, ...]
    worksheet: Worksheet
    figures: int  # The significant figures to which the solution shows its steps.
    flaws: tuple[str, ...] = ()  # Preferences that no draw could meet.
    diagnosed: frozenset[Place] = frozenset()  # The mistakes that show in some part.
    dealt: frozenset[int] = frozenset()  # The positions in its pool of the claims that it shows.

    @property
    def values(self) -> Mapping[str, Value]:
        return self.worksheet.values


def part_label(position: int) -> str:
    return f"({LETTERS[position % 26].lower() * (1 + position // 26)})"


def matches_text(matches: Matches) -> str:
    """1B 2A 3C."""
    letters = (BLANK if label is None else LETTERS[label] for label in matches)
    return " ".join(f"{n}{letter}" for n, letter in enumerate(letters, 1))


def guessing_chance(part: ChoicePart) -> float:
    if not isinstance(part, MatchingPart):
        return 1 / len(part.choices)
    labels, items = len(part.choices), len(part.answer)
    return 1 / float(perm(labels, items) if part.once else labels**items)


def answer_of(part: Part) -> object:
    """The answer apart from its letter, where the choices have labels."""
    if isinstance(part, MatchingPart):
        return part.labels_by_file
    if isinstance(part, ChoicePart):
        return tuple(sorted(part.choices[n].label or str(n) for n in part.answer))
    return getattr(part, "answer", None)


def fingerprint(variant: Variant) -> bytes:
    """Equal for variants that pose one question. A new story round the same numbers is not new."""
    # A fitted model counts by its responses.
    values = (getattr(v := variant.values[name], "y", v) for name in sorted(variant.problem.stated))
    digest = sha256(b"".join(np.asarray(value).tobytes() for value in values if is_numeric(value)))
    for part in variant.parts:
        if isinstance(part, ChoicePart) and not part.step:
            digest.update(repr((part.prompt, part.choices)).encode())
        elif not isinstance(part, ChoicePart) or part.choices[0].label:
            digest.update(repr(answer_of(part)).encode())
    return digest.digest()
