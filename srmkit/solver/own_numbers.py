"""A student's own values for a problem's givens: reading them, and refusing what cannot be."""

import re
from collections.abc import Iterable, Mapping

import numpy as np

from srmkit.bank.problem import Given, Linked, Model, OneOf, Problem
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.notation.dependencies import upstream_of
from srmkit.notation.domains import DOMAINS
from srmkit.notation.evaluate import Scope, evaluate
from srmkit.notation.parser import parse_formula, parse_reply
from srmkit.notation.values import Value, as_number, is_numeric, is_words
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.placeholders import value_text

_SHAPES = ("a single value", "a vector, such as [1, 2, 3]", "a matrix, such as [[1, 2], [3, 4]]")


def check_replacement(problem: Problem, given: Given, pinned: Scope, drawn: Value) -> None:
    """Refuse a value that would leave the question saying one thing and the key another."""
    name, own = given.name, pinned[given.name]
    if np.ndim(own) != np.ndim(drawn):
        raise SrmkitError(f"{name} must be {_SHAPES[np.ndim(drawn)]}")
    if is_words(own) != is_words(drawn):
        raise SrmkitError(f"{name} must be {'a word' if is_words(drawn) else 'a number'}")
    if np.array_equal(own, drawn):
        return
    if given.is_constant and name not in problem.stated:
        raise SrmkitError(f"{name} cannot be set: the question's wording fixes it")
    if _follows_from_shown(given, problem):
        sources = ", ".join(sorted(given.needs))
        raise SrmkitError(f"{name} cannot be set alone: it follows from {sources}")
    if hidden := _hidden_from_student(problem, pinned) & _reached(problem, given.needs):
        sources = ", ".join(sorted(hidden))
        raise SrmkitError(f"{name} cannot be set alone: it is drawn to agree with {sources}")


def _follows_from_shown(given: Given, problem: Problem) -> bool:
    """Whether the question fixes a given, as a printout does each number that is read from it."""
    stated = [problem.givens[name] for name in problem.stated]
    shown = problem.stated.union(*(g.needs for g in stated if isinstance(g.source, Model)))
    return bool(given.is_derived and given.needs) and all(
        name in shown or _follows_from_shown(problem.givens[name], problem) for name in given.needs
    )


def _reached(problem: Problem, start: Iterable[str], stop: Iterable[str] = ()) -> set[str]:
    """These givens and all that they need, without passing through `stop`."""
    stop = frozenset(stop)
    upstream = upstream_of({name: given.needs - stop for name, given in problem.givens.items()})
    return set().union(*(upstream[name] for name in set(start) & upstream.keys() - stop))


def _hidden_from_student(problem: Problem, pinned: Scope) -> set[str]:
    """The draws that the key uses, and that the student must infer from what is shown."""
    unshown = _reached(problem, problem.used_by_steps, [*problem.stated, *pinned])
    givens = (problem.givens[name] for name in unshown)
    return {g.name for g in givens if not (g.is_derived or g.is_constant)}


def check_pinned(problem: Problem, pinned: Scope) -> None:
    """Refuse, by name, values that the problem cannot have."""
    deciding = problem.used_by_steps
    for name, value in pinned.items():
        source, domain = _given(problem, name).source, DOMAINS[problem.domains.get(name, "real")]
        if isinstance(source, Model):
            raise SrmkitError(f"{name} is a fitted model; set its data instead")
        if not np.size(value):
            raise SrmkitError(f"{name} cannot be empty")
        if is_numeric(value) and not (np.isfinite(value).all() and domain.holds(value)):
            must = f"{'each entry' if np.ndim(value) else 'it'} must be {domain.description}"
            raise SrmkitError(f"{name} = {value_text(value)} is impossible: {must}")
        if isinstance(value, str) and isinstance(source, OneOf | Linked) and name in deciding:
            words = [option for option in source.options if isinstance(option, str)]
            if words and value not in words:
                raise SrmkitError(f"{name} must be one of: {', '.join(words)}")


def read_settings(problem: Problem, settings: Mapping[str, str]) -> dict[str, Value]:
    """The values of `--set NAME=VALUE`."""
    return {name: _read_value(_given(problem, name), text) for name, text in settings.items()}


def _given(problem: Problem, name: str) -> Given:
    if name not in problem.givens:
        advice = did_you_mean(name, problem.givens) or f"; it has: {', '.join(problem.givens)}"
        raise SrmkitError(f"{problem.id} has no given '{name}'{advice}")
    return problem.givens[name]


def _read_value(given: Given, text: str) -> Value:
    text, source = text.strip(), given.source
    if isinstance(source, OneOf | Linked) and is_words(source.options[0]):
        if not text.startswith("["):
            return text
        return np.array([word.strip(" \"'") for word in text.strip("[]").split(",")])
    try:
        if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            raise SrmkitError("write it without the comma, or with a decimal point")
        tree = parse_formula(text) if text.startswith("[") else parse_reply(text, Vocabulary({}))
        value = evaluate(tree, {})
        return value if is_words(value) else as_number(value)
    except SrmkitError as error:
        raise SrmkitError(f"cannot read {given.name}={text[:60]}: {error}") from None
