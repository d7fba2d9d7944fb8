"""A student's own values for a problem's givens: which there are, reading them, and solving."""

import csv
import math
import re
from collections.abc import Iterator, Mapping

import numpy as np
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.errors import SrmkitError
from srmkit.notation.digits import exact_text
from srmkit.notation.doubts import Route, find_readings
from srmkit.notation.evaluate import Scope, evaluate
from srmkit.notation.parser import parse_formula, parse_reply
from srmkit.notation.tree import Name, Node
from srmkit.notation.values import Value, as_number, is_words, stack
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.draw import draw, draw_case, drawn_values
from srmkit.solver.pins import given_named, options_of
from srmkit.solver.roles import roles_of
from srmkit.solver.variant import ChoicePart, Variant, answer_of


class Settable(Struct, frozen=True):
    name: str
    symbol: Node  # As the solution prints it.
    text: str  # Its present value, as `read_settings` reads it back.
    options: tuple[str, ...]  # All that it can be, or none where any value may be typed.


def settable_givens(variant: Variant) -> list[Settable]:
    """What a student can set. The other things that the question shows follow from these."""
    problem = variant.problem
    return [
        Settable(
            name,
            problem.symbols.get(name, Name(name)),
            _text(variant.values[name]),
            ()
            if problem.givens[name].size
            else tuple(dict.fromkeys(map(_text, options_of(problem, name)))),
        )
        for name in roles_of(problem).free
    ]


def own_variant(
    problem: Problem, seed: int, settings: Mapping[str, str], case: str | None = None
) -> Variant:
    """The variant with the values that were typed, on top of those of a stored case.

    Raises SrmkitError, in words for the student, if the problem cannot have them.
    """

    def with_values(own: Scope) -> Variant:
        return draw_case(problem, seed, case, own) if case else draw(problem, seed, own)

    variant = with_values(read_settings(problem, settings))
    if settings and only_the_key_differs(variant, with_values({})):
        raise SrmkitError(f"{', '.join(settings)} cannot be set: the question would not show it")
    return variant


def only_the_key_differs(one: Variant, other: Variant) -> bool:
    def question(variant: Variant) -> object:
        choices = (p.choices if isinstance(p, ChoicePart) else () for p in variant.parts)
        texts = [{choice.text for choice in each} for each in choices]
        return variant.text, [part.prompt for part in variant.parts], texts

    def agree(answer: object, another: object) -> bool:
        if isinstance(answer, float) and isinstance(another, float):
            return math.isclose(answer, another, rel_tol=1e-9, abs_tol=1e-12)
        return answer == another

    keys = map(answer_of, one.parts), map(answer_of, other.parts)
    return question(one) == question(other) and not all(map(agree, *keys))


def read_settings(problem: Problem, settings: Mapping[str, str]) -> dict[str, Value]:
    """The values of `--set NAME=VALUE`. Each number is read as a reply is."""
    values = {}
    for name, text in settings.items():
        given_named(problem, name)
        try:
            if is_words(drawn_values(problem, 1)[name]):
                values[name] = _words(text.strip())
            else:
                values[name] = _numbers(text.strip(), problem.domains.get(name) == "percent")
        except SrmkitError as error:
            raise SrmkitError(f"cannot read {name}={text[:60]}: {error}") from None
    return values


def _text(value: Value) -> str:
    if not np.ndim(value):
        return str(value) if isinstance(value, str) else exact_text(float(value))
    entries = (
        '"' + entry.replace('"', '""') + '"'
        if isinstance(entry, str) and re.search(r'[",]', entry)
        else _text(entry)
        for entry in value
    )
    return f"[{', '.join(entries)}]"


def _words(text: str) -> Value:
    if not text.startswith("["):
        return text
    inside = " ".join(text[1:].removesuffix("]").split())
    if inside.startswith("["):
        return stack([_words(row) for row in _entries(inside, ",")])
    (words,) = csv.reader([inside], skipinitialspace=True)
    return np.array([word.strip(" '") for word in words])


def _numbers(text: str, in_percent: bool) -> Value:
    if not text.startswith("["):
        return _number(text.removesuffix("%") if in_percent else text)
    if not re.fullmatch(r"\[\[.*\]\s*\]|\[\s*(\[[^][]*\][,;\s]*)+\]|\[[^][]+\]", text, re.S) or (
        " for " in text or text.startswith("[[[")
    ):
        return as_number(evaluate(parse_formula(text), {}))
    inside = text[1:-1]
    has_semicolons = len(list(_entries(inside, ";"))) > 1
    entries = list(_entries(inside, ";" if has_semicolons else ","))
    if not has_semicolons and _may_be_cut(entries):
        raise SrmkitError("a comma may be part of a number; leave it out, or put ; between entries")
    return stack([_numbers(entry.strip(), in_percent) for entry in entries])


def _entries(inside: str, separator: str) -> Iterator[str]:
    depth = start = 0
    for at, character in enumerate(inside):
        depth += (character in "([{") - (character in ")]}")
        if character == separator and depth == 0:
            yield inside[start:at]
            start = at + 1
    yield inside[start:]


def _may_be_cut(entries: list[str]) -> bool:
    """As in [1,200, 950] and [10,000]."""
    later = entries[1:]
    touching = [entry for entry in later if entry[:1].isdigit()]
    is_mixed = bool(touching) and any(entry[:1].isspace() for entry in later)
    return is_mixed or any(re.match(r"0\d", entry) for entry in touching)


def _number(text: str) -> Value:
    def read(route: Route) -> Value:
        return as_number(evaluate(parse_reply(text, Vocabulary({}), route), {}))

    readings = find_readings(read, lambda one, other: bool(np.allclose(one, other, 1e-11, 0)))
    if len(readings.found) > 1:
        raise readings.question(_text)
    return readings.found[0]
