"""A problem as its file describes it, checked, with no numbers drawn yet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from srmkit.bank.exhibits import DataSet, Exhibit
from srmkit.bank.header import Header
from srmkit.bank.steps import AskClaims, AskStep, Claim, Step
from srmkit.bank.yaml_file import Place
from srmkit.document import Display, Line, Listing, Paragraph
from srmkit.notation.functions import RANDOM
from srmkit.notation.tree import Node, Slot, functions_in
from srmkit.notation.values import Value

# A Slot that stands alone is the place of an exhibit.
Prose: TypeAlias = tuple[Paragraph | Listing | Display | Slot, ...]


class Grid(Struct, frozen=True):
    """Evenly likely values from `first` to `last`."""

    first: Node
    last: Node
    step: Node


class OneOf(Struct, frozen=True):
    options: tuple[Value, ...]


class Linked(Struct, frozen=True):
    """A value that goes with the option drawn for another given."""

    leader: str
    keys: tuple[Value, ...]
    options: tuple[Value, ...]


class Computed(Struct, frozen=True):
    formula: Node


class Model(Struct, frozen=True):
    """A regression fitted to other givens. `called` renames them for the printout."""

    formula: str
    columns: tuple[str, ...]
    called: Mapping[str, Node]
    settings: Mapping[str, Line]


class Given(Struct, frozen=True):
    name: str
    source: Grid | OneOf | Linked | Computed | Model
    place: Place
    needs: frozenset[str] = frozenset()
    size: tuple[Node, ...] = ()
    distinct: bool = False
    sorted: bool = False
    places: int | None = None
    unstated: bool = False
    is_setup: bool = False  # It only helps to invent numbers, and is never shown or set.
    read_from: str = ""  # The exhibit from which the student must read it.
    settable: bool | None = None  # The author's word, where the formula would suggest otherwise.
    from_table: bool = False
    approximate: bool = False  # Measured rather than drawn, and so printed rounded like a step.

    @property
    def is_constant(self) -> bool:
        return isinstance(self.source, OneOf) and len(self.source.options) == 1

    @property
    def is_derived(self) -> bool:
        """Worked out from other givens, with no chance in it."""
        source = self.source
        return isinstance(source, Computed) and functions_in(source.formula).isdisjoint(RANDOM)

    @property
    def takes_chance(self) -> bool:
        return not (self.is_derived or self.is_constant or isinstance(self.source, Linked | Model))


class Condition(Struct, frozen=True):
    """A `require` holds for anyone's numbers. A `prefer` only shapes the drawn ones."""

    test: Node
    text: str
    required: bool
    place: Place
    says: str = ""  # To a student whose own numbers fail it.


class Case(Struct, frozen=True):
    given: Mapping[str, Value]
    expect: Mapping[str, tuple[str, ...]]
    place: Place


# Equality by identity lets the work that is done once for a problem be cached on it.
class Problem(Struct, frozen=True, eq=False, weakref=True, kw_only=True):
    """Givens and steps stand in an order in which each needs only earlier ones."""

    header: Header
    source: bytes
    text: Prose = ()
    text_place: Place
    lesson: Line = ()
    givens: Mapping[str, Given]  # The setup too.
    variables: tuple[str, ...] = ()
    steps: Mapping[str, Step]
    symbols: Mapping[str, Node] = {}
    domains: Mapping[str, str] = {}
    conditions: tuple[Condition, ...] = ()
    exhibits: Mapping[str, Exhibit]
    about: Line = ()
    claims: tuple[Claim, ...] = ()
    asks: tuple[AskStep | AskClaims, ...] = ()
    cases: Mapping[str, Case] = {}
    # The givens that the question shows, if only in a plot or in part.
    stated: frozenset[str] = frozenset()
    # Those of them that it prints whole, which a reply may use by name.
    printed: frozenset[str] = frozenset()

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def format(self) -> int:
        return self.header.format

    @property
    def has_setup_apart(self) -> bool:
        return self.format > 1

    @property
    def used_by_steps(self) -> frozenset[str]:
        return frozenset().union(*(step.uses for step in self.steps.values()))

    @property
    def data_columns(self) -> frozenset[str]:
        """The givens that the student gets in a file."""
        sets = (each for each in self.exhibits.values() if isinstance(each.content, DataSet))
        return frozenset().union(*(exhibit.needs for exhibit in sets))
