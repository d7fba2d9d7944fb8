"""Each answer as one formula in the givens, composed and simplified by sympy."""

import numpy as np

from srmkit.notation import algebra
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import branch_of, evaluate
from srmkit.notation.tree import Call, Node, map_children, names_in, substitute, walk
from srmkit.notation.values import is_numeric
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import ExpressionPart, NumberPart, Variant

_MOST_NODES = 250


def closed_forms(variant: Variant) -> dict[str, Node]:
    """By step, for every part that is a number or a formula."""
    formulas = graph_of(variant.problem).formulas
    composed: dict[str, Node] = {}
    for name, formula in formulas.items():
        whole = substitute(_branch_taken(formula, variant), composed)
        # Past this size a formula teaches nothing, so it keeps the names of its steps.
        composed[name] = whole if sum(1 for _ in walk(whole)) <= _MOST_NODES else formula
    asked = {
        p.step: composed[p.step]
        for p in variant.parts
        if isinstance(p, NumberPart | ExpressionPart)
    }
    job = [(f"answer{n}", Call("simplify", (tree,))) for n, tree in enumerate(asked.values())]
    try:
        results = algebra.carry_out(algebra.request(job, variant.problem.domains)) if job else ()
    except EvaluationError:
        return asked
    return {
        name: result if isinstance(result, Node) and _agrees(result, name, variant) else asked[name]
        for name, result in zip(asked, results, strict=True)
    }


def _branch_taken(node: Node, variant: Variant) -> Node:
    """A choice made by a word, such as the link, belongs to the story and not to the algebra."""
    if isinstance(node, Call) and node.function == "if":
        test = node.arguments[0]
        if all(isinstance(variant.values.get(name), str) for name in names_in(test)):
            return _branch_taken(branch_of(node, evaluate(test, variant.values)), variant)
    return map_children(node, lambda child: _branch_taken(child, variant))


def _agrees(form: Node, step: str, variant: Variant) -> bool:
    """sympy takes a vector for a number, so what it returns is checked against the key."""
    answer = variant.values[step]
    try:
        return not is_numeric(answer) or np.allclose(
            evaluate(form, variant.values), answer, 1e-9, 1e-12
        )
    except EvaluationError:
        return False
