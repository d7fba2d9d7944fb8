"""What must be true of a problem across its seeds."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from srmkit.bank.problem import Linked, Model, Problem
from srmkit.bank.read_problem import load_problem
from srmkit.bank.steps import AskStep
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError
from srmkit.notation.tree import Node
from srmkit.solver.draw import draw, draw_case
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ChoicePart, Variant, WrittenPart, answer_of, fingerprint
from srmkit.verify.givens import unshown_givens
from srmkit.verify.standards import FIRST_BOUND_FORMAT, STANDARDS
from srmkit.verify.variant import case_faults, variant_faults

FEWEST_VARIANTS = 20
# With fewer seeds than this, an answer may repeat by chance.
_SEEDS_TO_JUDGE_VARIETY = 20
_MOST_FAILED_DRAWS = 3


class Report(Struct, frozen=True):
    path: Path
    id: str
    faults: tuple[str, ...]
    variants: int = 0
    advice: tuple[str, ...] = ()  # What would be faults in a file of a later format.


def verify_file(path: Path, seeds: int, fewest_variants: int = FEWEST_VARIANTS) -> Report:
    try:
        problem = load_problem(path)
        graph_of(problem)
    except FileFaults as error:
        return Report(path, "", tuple(error.faults))
    except SrmkitError as error:
        return Report(path, "", (str(error),))
    # Faults that differ only in their numbers are reported once, from the first seed.
    by_place: dict[str, str] = {}
    variants, failed = list[Variant](), 0
    for seed in range(1, seeds + 1):
        try:
            variant = draw(problem, seed)
            faults = list(variant_faults(variant))
            variants.append(variant)
        except SrmkitError as error:
            faults, failed = [str(error)], failed + 1
        for fault in faults:
            by_place.setdefault(_without_numbers(fault), f"{fault} (seed {seed})")
        if failed == _MOST_FAILED_DRAWS or (failed and not variants):
            break
    faults = [*unstated_givens(problem), *by_place.values(), *failed_cases(problem)]
    distinct = len(set(map(fingerprint, variants)))
    if len(variants) >= _SEEDS_TO_JUDGE_VARIETY:
        faults += _idle_mistakes(problem, variants)
    if len(variants) >= _SEEDS_TO_JUDGE_VARIETY and not is_fixed(problem):
        faults += _monotony(problem, variants)
        if distinct < (wanted := min(fewest_variants, len(variants) // 2)):
            few = f"only {distinct} distinct variants, not {wanted}; widen the givens"
            faults.append(problem.text_place.says(few))
    advice = _shortfalls(problem, variants) if variants else []
    if problem.format >= FIRST_BOUND_FORMAT:
        faults, advice = faults + advice, []
    return Report(path, problem.id, tuple(dict.fromkeys(faults)), distinct, tuple(advice))


def is_fixed(problem: Problem) -> bool:
    """With nothing to draw, it is meant to be the same for everyone."""
    return not (problem.claims or any(given.takes_chance for given in problem.givens.values()))


def _without_numbers(fault: str) -> str:
    return re.sub(r"[-−]?[0-9.]+(e-?\d+)?(?!\d*[:\]])", "", fault)[:220]


def _shortfalls(problem: Problem, variants: list[Variant]) -> list[str]:
    found: dict[str, str] = {}
    for standard in STANDARDS:
        try:
            for line in standard(problem, variants):
                found.setdefault(_without_numbers(line), line)
        except SrmkitError as error:
            found.setdefault(_without_numbers(str(error)), str(error))
    return list(found.values())


def failed_cases(problem: Problem) -> Iterator[str]:
    for name, case in problem.cases.items():
        try:
            yield from case_faults(draw_case(problem, 1, name), case)
        except SrmkitError as error:
            yield case.place.says(str(error))


def unstated_givens(problem: Problem) -> Iterator[str]:
    """A student can use only what the question shows, or what follows from that."""
    if problem.has_setup_apart:
        yield from unshown_givens(problem, ())
        return
    known = set(problem.stated)
    for given in problem.givens.values():
        if isinstance(given.source, Linked) and given.name in known:
            known.add(given.source.leader)
    for name, given in problem.givens.items():
        follows = given.is_constant or given.is_derived or isinstance(given.source, Linked | Model)
        if given.unstated or (follows and given.needs <= known):
            known.add(name)
    used = problem.used_by_steps
    for name, given in problem.givens.items():
        if name in used - known:
            yield given.place.says(
                f"the solution uses '{name}', but the question never shows it; "
                f"put {{{name}}} in the text, or say 'unstated: true'"
            )


def _monotony(problem: Problem, variants: list[Variant]) -> Iterator[str]:
    for position, ask in enumerate(problem.asks):
        parts = [variant.parts[position] for variant in variants]
        if isinstance(parts[0], WrittenPart):  # An explanation may fit any numbers.
            continue
        answers = set(map(answer_of, parts))
        if (
            isinstance(ask, AskStep)
            and not graph_of(problem).upstream[ask.step] & problem.givens.keys()
        ):
            # A point of principle keeps its answer, but not its letter.
            answers = {part.answer for part in parts if isinstance(part, ChoicePart)} or answers
        if len(answers) == 1 and not isinstance(next(iter(answers)), Node):
            yield ask.place.says("the answer is the same at every seed")


def _idle_mistakes(problem: Problem, variants: list[Variant]) -> Iterator[str]:
    seen = frozenset().union(*(variant.diagnosed for variant in variants))
    for step in problem.steps.values():
        for mistake in step.mistakes:
            if mistake.place not in seen:
                yield mistake.place.says(
                    "this mistake never leads to a wrong answer of its own: no part "
                    "depends on it, or an earlier mistake gives the same"
                )


def cautions_for_a_class(problems: Sequence[Problem]) -> list[str]:
    """Raises SrmkitError for a key that contradicts its author's own figures."""
    if faults := [fault for problem in problems for fault in failed_cases(problem)]:
        raise SrmkitError("\n".join(faults))
    return [caution for problem in problems for caution in unstated_givens(problem)]
