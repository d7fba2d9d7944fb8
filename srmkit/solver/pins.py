"""Values that stand in for drawn ones, and the refusal of those that the question cannot have."""

import numpy as np

from srmkit.bank.problem import Given, Linked, Model, OneOf, Problem
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.notation.domains import DOMAINS
from srmkit.notation.evaluate import Scope
from srmkit.notation.values import Value, is_numeric, is_words
from srmkit.solver.placeholders import value_text
from srmkit.solver.roles import reached, roles_of

_SHAPES = ("a single value", "a vector, such as [1, 2, 3]", "a matrix, such as [[1, 2], [3, 4]]")


def given_named(problem: Problem, name: str) -> Given:
    if name not in problem.givens:
        names = roles_of(problem).free if problem.has_setup_apart else list(problem.givens)
        advice = did_you_mean(name, names) or f"; it has: {', '.join(names) or 'none to set'}"
        raise SrmkitError(f"{problem.id} has no given '{name}'{advice}")
    return problem.givens[name]


def options_of(problem: Problem, name: str) -> tuple[Value, ...]:
    """All that a given can be, where the problem knows what to do with no other value."""
    source = problem.givens[name].source
    if not isinstance(source, OneOf | Linked):
        return ()
    deciding = problem.used_by_steps
    if problem.has_setup_apart:
        if name in roles_of(problem).rows:
            return source.options
        deciding = deciding.union(*(given.needs for given in problem.givens.values()))
    return source.options if name in deciding and isinstance(source.options[0], str) else ()


def _own_story(problem: Problem, pinned: Scope) -> set[str]:
    """The rows that are given whole and play no part in the key, which may be new ones."""
    rows = roles_of(problem).rows
    models = (name for name, given in problem.givens.items() if isinstance(given.source, Model))
    deciding = reached(problem, problem.used_by_steps, stop=models)
    bound = {first for name, first in rows.items() if name in deciding or name not in pinned}
    return {name for name, first in rows.items() if first not in bound}


def check_values(problem: Problem, pinned: Scope) -> None:
    """Refuse, by name, values that a given cannot have whatever the others are."""
    own_story = _own_story(problem, pinned)
    for name, value in pinned.items():
        given, domain = given_named(problem, name), DOMAINS[problem.domains.get(name, "real")]
        if isinstance(given.source, Model) and not problem.has_setup_apart:
            raise SrmkitError(f"{name} is a fitted model; set its data instead")
        if not np.size(value):
            raise SrmkitError(f"{name} cannot be empty")
        if is_numeric(value) and not (np.isfinite(value).all() and domain.holds(value)):
            must = f"{'each entry' if np.ndim(value) else 'it'} must be {domain.description}"
            raise SrmkitError(f"{name} = {value_text(value)} is impossible: {must}")
        options = () if name in own_story else options_of(problem, name)
        for entry in (np.ravel(value) if given.size else [value]) if options else ():
            if not any(np.array_equal(entry, option) for option in options):
                listed = ", ".join(dict.fromkeys(map(value_text, options)))
                raise SrmkitError(f"{name} must be one of: {listed}")


def check_shown(problem: Problem, names: Scope) -> None:
    """A student may state what the question shows, and nothing else."""
    roles = roles_of(problem)
    for name in names if problem.has_setup_apart else ():
        is_model = isinstance(given_named(problem, name).source, Model)
        is_shown = name in problem.stated and not is_model
        if name in roles.free or (is_shown and roles.follows(name)):
            continue
        if name in problem.data_columns:
            reason = "it is a column of the data file, and `srmkit fit` takes data of your own"
        elif is_shown:
            reason = "the rest of the question is drawn to agree with it"
        elif sources := roles.sources.get(name):
            reason = f"it follows from {', '.join(sorted(sources))}"
        else:
            reason = "it is a fitted model" if is_model else "the question does not show it"
        raise SrmkitError(
            f"{name} cannot be set: {reason}. You can set: {', '.join(roles.free) or 'nothing'}"
        )


def check_kind(name: str, own: Value, drawn: Value) -> None:
    if np.ndim(own) != np.ndim(drawn):
        raise SrmkitError(f"{name} must be {_SHAPES[np.ndim(drawn)]}")
    if is_words(own) != is_words(drawn):
        raise SrmkitError(f"{name} must be {'a word' if is_words(drawn) else 'a number'}")


def with_rows_picked(problem: Problem, pinned: Scope) -> Scope:
    """Any value in a row of values that go together picks the row, and so sets its first."""
    own_story = _own_story(problem, pinned)
    rows = {name: first for name, first in roles_of(problem).rows.items() if name not in own_story}
    picked = {name: value for name, value in pinned.items() if name not in rows}
    for leader in {rows[name] for name in pinned if name in rows}:
        own = [name for name in pinned if rows.get(name) == leader]
        for key, *row in zip(*(options_of(problem, n) for n in (leader, *own)), strict=True):
            if all(map(np.array_equal, row, map(pinned.__getitem__, own))):
                picked[leader] = key
                break
        else:
            raise SrmkitError(f"those values of {' and '.join(own)} do not go together")
    return picked


def idle_names(problem: Problem, pinned: Scope) -> frozenset[str]:
    """The setup that only served to invent what is now set, and so has no more say."""
    roles = roles_of(problem)
    replaced = [name for name in pinned if not roles.follows(name)]
    shown = (name for name, given in problem.givens.items() if not given.is_setup)
    return frozenset(problem.givens) - reached(problem, shown, stop=replaced) - set(replaced)


def check_replacement(problem: Problem, given: Given, pinned: Scope, drawn: Value) -> None:
    """Format 1 lets a hidden given be set too, unless that would split key and question."""
    name, own = given.name, pinned[given.name]
    check_kind(name, own, drawn)
    if np.array_equal(own, drawn):
        return
    if given.is_constant and name not in problem.stated:
        raise SrmkitError(f"{name} cannot be set: the question's wording fixes it")
    if _follows_from_shown(given, problem):
        sources = ", ".join(sorted(given.needs))
        raise SrmkitError(f"{name} cannot be set alone: it follows from {sources}")
    if hidden := _hidden_from_student(problem, pinned) & reached(problem, given.needs):
        sources = ", ".join(sorted(hidden))
        raise SrmkitError(f"{name} cannot be set alone: it is drawn to agree with {sources}")


def _follows_from_shown(given: Given, problem: Problem) -> bool:
    """Whether the question fixes a given, as a printout does each number that is read from it."""
    stated = [problem.givens[name] for name in problem.stated]
    shown = problem.stated.union(*(g.needs for g in stated if isinstance(g.source, Model)))
    return bool(given.is_derived and given.needs) and all(
        name in shown or _follows_from_shown(problem.givens[name], problem) for name in given.needs
    )


def _hidden_from_student(problem: Problem, pinned: Scope) -> set[str]:
    """The draws that the key uses, and that the student must infer from what is shown."""
    unshown = reached(problem, problem.used_by_steps, [*problem.stated, *pinned])
    givens = (problem.givens[name] for name in unshown)
    return {g.name for g in givens if not (g.is_derived or g.is_constant)}
