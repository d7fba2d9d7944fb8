"""The work that is done once for a problem, whatever its numbers: sympy's, and who needs whom."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from srmkit.bank.problem import Condition, Problem
from srmkit.bank.steps import AskStep, Mistake
from srmkit.notation import algebra
from srmkit.notation.dependencies import upstream_of
from srmkit.notation.errors import EvaluationError
from srmkit.notation.functions import ALGEBRA, FUNCTIONS
from srmkit.notation.tree import (
    Call,
    Name,
    Node,
    children,
    functions_in,
    names_in,
    substitute,
    walk,
)

Formulas = Mapping[str, Node]

MAX_WRITTEN_OUT = 5000


class Slip(Struct, frozen=True):
    """A mistake, and the formulas of the steps that it changes, in working order."""

    step: str
    mistake: Mistake
    formulas: Formulas


class StepGraph(Struct, frozen=True):
    formulas: Formulas  # With derivatives, integrals and equations worked out.
    symbolic: frozenset[str]  # The steps that still hold a variable, and so are formulas.
    upstream: Mapping[str, frozenset[str]]  # All that each name depends on, itself included.
    slips: tuple[Slip, ...]
    conditions_after: Mapping[str, tuple[Condition, ...]]  # Each is tested as soon as it can be.
    uses_tables: bool
    written: frozenset[str]

    @property
    def valued(self) -> Formulas:
        """The steps that come to a value, which is all that marking works from."""
        without = self.symbolic | self.written
        return {name: tree for name, tree in self.formulas.items() if name not in without}


def uses_algebra(tree: Node) -> bool:
    return not functions_in(tree).isdisjoint(ALGEBRA)


@lru_cache(maxsize=2048)
def graph_of(problem: Problem) -> StepGraph:
    upstream = _upstream(problem)
    symbolic = _symbolic_steps(problem)
    mistakes = [(name, m) for name, step in problem.steps.items() for m in step.mistakes]
    _check_written_out_size(problem, symbolic, upstream)
    formulas, *slipped = _worked(problem, symbolic)
    for (name, mistake), changed in zip(mistakes, slipped, strict=True):
        if name not in changed:
            raise mistake.place.error("sympy cannot work this mistake")
    order = ["", *problem.givens, *problem.steps]
    conditions: dict[str, tuple[Condition, ...]] = {}
    for condition in problem.conditions:
        last = max(names_in(condition.test), key=order.index, default=order[-1])
        conditions[last] = (*conditions.get(last, ()), condition)
    return StepGraph(
        formulas,
        symbolic,
        upstream,
        tuple(Slip(*pair, changed) for pair, changed in zip(mistakes, slipped, strict=True)),
        conditions,
        any(
            FUNCTIONS[name].from_table for tree in formulas.values() for name in functions_in(tree)
        ),
        frozenset(name for name, step in problem.steps.items() if step.writing),
    )


def _check_written_out_size(
    problem: Problem, symbolic: frozenset[str], upstream: Mapping[str, frozenset[str]]
) -> None:
    """A formula answer has its earlier steps put in, which can double its size at each step."""
    typed = symbolic | {a.step for a in problem.asks if isinstance(a, AskStep) and a.in_terms_of}
    needed = frozenset().union(*(upstream[name] for name in typed))
    sizes: dict[str, int] = {}
    for name, step in problem.steps.items():
        if name in needed:
            sizes[name] = max(
                sum(sizes.get(node.name, 1) if isinstance(node, Name) else 1 for node in walk(tree))
                for tree in (step.formula, *(mistake.formula for mistake in step.mistakes))
            )
            if sizes[name] > MAX_WRITTEN_OUT:
                too_long = f"with earlier steps put in, this has over {MAX_WRITTEN_OUT:,} terms"
                raise step.place.error(too_long)


def _upstream(problem: Problem) -> dict[str, frozenset[str]]:
    needs = dict.fromkeys(problem.variables, frozenset[str]())
    needs |= {name: given.needs for name, given in problem.givens.items()}
    needs |= {name: step.uses for name, step in problem.steps.items()}
    return upstream_of(needs)


def _symbolic_steps(problem: Problem) -> frozenset[str]:
    free = {name: frozenset({name}) for name in problem.variables}

    def free_in(node: Node) -> frozenset[str]:
        match node:
            case Name(name):
                return free.get(name, frozenset())
            case Call("solve", (body, unknowns)):
                return free_in(body) - names_in(unknowns)
            case Call("integral" | "limit", (body, variable, *rest)):
                return (free_in(body) - names_in(variable)).union(*map(free_in, rest))
            case Call("at", (body, *pairs)):
                bound = frozenset().union(*map(names_in, pairs[::2]))
                return (free_in(body) - bound).union(*map(free_in, pairs[1::2]))
        return frozenset().union(*map(free_in, children(node)))

    for name, step in problem.steps.items():
        free[name] = free_in(step.formula)
    return frozenset(name for name in problem.steps if free[name])


def _versions(problem: Problem) -> list[Formulas]:
    """The steps as written, and then those that each mistake changes."""
    upstream = _upstream(problem)
    written = {name: step.formula for name, step in problem.steps.items()}
    slipped: list[Formulas] = [
        {later: tree for later, tree in written.items() if name in upstream[later]}
        | {name: substitute(mistake.formula, {name: written[name]})}
        for name, step in problem.steps.items()
        for mistake in step.mistakes
    ]
    return [written, *slipped]


def algebra_job(problem: Problem) -> str | None:
    """One job for the right solution and every mistaken one, each under its own names."""
    versions, symbolic = _versions(problem), _symbolic_steps(problem)
    if not any(uses_algebra(tree) for version in versions for tree in version.values()):
        return None
    formulas = []
    for number, version in enumerate(versions):
        renamed = {name: Name(f"{name}_v0") for name in symbolic}
        renamed |= {name: Name(f"{name}_v{number}") for name in symbolic & version.keys()}
        formulas += [
            (f"{name}_v{number}", substitute(tree, renamed))
            for name, tree in version.items()
            if name in symbolic or uses_algebra(tree)
        ]
    used = frozenset().union(*(names_in(tree) for _, tree in formulas))
    return algebra.request(formulas, {n: d for n, d in problem.domains.items() if n in used})


def _worked(problem: Problem, symbolic: frozenset[str]) -> list[Formulas]:
    """A mistaken version loses the steps that sympy cannot work, such as an unsolvable score."""
    versions = _versions(problem)
    if (job := algebra_job(problem)) is None:
        return versions
    try:
        results = iter(algebra.carry_out(job))
    except EvaluationError as error:
        first = next(iter(problem.steps.values()))
        raise first.place.error(str(error)) from None
    worked: list[Formulas] = []
    for version in versions:
        formulas: dict[str, Node] = {}
        for name, tree in version.items():
            result = next(results) if name in symbolic or uses_algebra(tree) else tree
            if not uses_algebra(tree):
                formulas[name] = tree
            elif isinstance(result, Node):
                formulas[name] = result
            elif not worked:
                raise problem.steps[name].place.error(str(result))
            elif formulas:
                formulas[name] = Name("unworkable")
        worked.append(formulas if next(iter(version)) in formulas else {})
    return worked
