"""The givens that a student may replace with their own."""

from msgspec import Struct

from srmkit.notation.tree import Name, Node
from srmkit.notation.values import is_numeric
from srmkit.render.json import json_value
from srmkit.solver.variant import Variant


class Settable(Struct, frozen=True):
    name: str
    symbol: Node
    text: str


def settable_givens(variant: Variant) -> list[Settable]:
    problem, values = variant.problem, variant.values
    return [
        Settable(name, problem.symbols.get(name, Name(name)), str(json_value(values[name])))
        for name in problem.givens
        if name in problem.stated and is_numeric(values[name])
    ]
