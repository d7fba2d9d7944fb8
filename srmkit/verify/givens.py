"""The key answers the printed question, whichever of its numbers a student sets."""

from collections.abc import Iterator, Sequence

import numpy as np

from srmkit.bank.problem import Model, Problem
from srmkit.errors import SrmkitError
from srmkit.notation.digits import clean, exact_text, last_place
from srmkit.notation.values import is_numeric
from srmkit.solver.draw import UnforeseenError, altered
from srmkit.solver.own_numbers import only_the_key_differs
from srmkit.solver.placeholders import value_text
from srmkit.solver.roles import roles_of
from srmkit.solver.solution import solution
from srmkit.solver.variant import Variant
from srmkit.verify.changes import Change, changes_to, with_entry

_SEEDS_FOR_EACH_TRIED = 40
_MOST_TRIED = 3
_MOST_ENTRIES = 40


def unshown_givens(problem: Problem, _: Sequence[Variant]) -> Iterator[str]:
    """Each given is shown, follows from what is shown, or is read from an exhibit."""
    roles = roles_of(problem)
    known = set(roles.sources)
    for name, given in problem.givens.items():
        if name in known or given.is_setup:
            continue
        if isinstance(given.source, Model) and name in problem.stated:
            if name in problem.used_by_steps:
                yield given.place.says(_from_printout(name))
        elif given.read_from or (not given.takes_chance and given.needs <= known):
            known.add(name)
        elif problem.has_setup_apart or name in problem.used_by_steps:
            printouts = [n for n in given.needs & problem.stated if n not in known]
            yield given.place.says(
                _from_printout(min(printouts))
                if printouts
                else "the question neither shows this nor determines it; show it, work it out from "
                "what is shown, say which exhibit it is 'read_from:', or move it to 'setup:'"
            )


def _from_printout(model: str) -> str:
    return (
        "a student sees only the printout; give each field that is used a name of its own, "
        f'as in printed({model}, "coef"), and work from those'
    )


def unexplained_requirements(problem: Problem, _: Sequence[Variant]) -> Iterator[str]:
    for condition in problem.conditions:
        if condition.required and not condition.says:
            yield condition.place.says(
                "write this as {test: ..., says: ...}, with a sentence for a student who fails it"
            )


def unsound_changes(problem: Problem, variants: Sequence[Variant]) -> Iterator[str]:
    """Change one thing at a time: the key moves only with the question, and nothing breaks."""
    faults: dict[str, str] = {}
    for variant in variants[::_SEEDS_FOR_EACH_TRIED][:_MOST_TRIED]:
        for change in (*changes_to(variant), *_unseen_changes(variant, variants[:4])):
            name = next(iter(change))
            if name not in faults and (fault := _fault_after(variant, change)):
                faults[name] = problem.givens[name].place.says(f"{fault} (seed {variant.seed})")
    yield from faults.values()


def _unseen_changes(variant: Variant, others: Sequence[Variant]) -> Iterator[Change]:
    """To what must be inferred, and to each entry of a table or printout that hides some."""
    problem, roles = variant.problem, roles_of(variant.problem)
    for name, given in problem.givens.items():
        value = variant.values[name]
        if name in roles.inferred and given.takes_chance:
            yield from ({name: other.values[name]} for other in others if other is not variant)
        elif name in roles.free and name not in problem.printed and is_numeric(value):
            # By one in the last place, since more decimals would show in the cell's neighbours.
            for position, entry in enumerate(np.ravel(value)[:_MOST_ENTRIES]):
                moved = clean(entry + last_place(exact_text(entry)))
                yield {name: with_entry(value, position, moved)}


def _fault_after(variant: Variant, change: Change) -> str:
    setting = ", ".join(f"{name} = {value_text(value)}" for name, value in change.items())
    try:
        changed = altered(variant, change)
    except UnforeseenError as error:
        if not change.keys() <= set(roles_of(variant.problem).free):
            return ""
        advice = "make the steps allow that, or refuse it with 'is:' or 'require:'"
        return f"a student may set {setting}, but {error.reason}; {advice}"
    except SrmkitError:
        return ""
    if only_the_key_differs(changed, variant):
        return f"{setting} changes the key, but not the question"
    try:
        solution(changed)
    except SrmkitError as error:
        return f"a student may set {setting}, but then the solution fails: {error}"
    return ""
