"""A variant with every step asked in turn."""

from msgspec.structs import replace

from srmkit.bank.steps import AskStep, Step
from srmkit.document import Words
from srmkit.notation.evaluate import Evaluator
from srmkit.notation.tree import Name
from srmkit.solver.derivation import with_symbols
from srmkit.solver.parts import PartMaker
from srmkit.solver.placeholders import Filler
from srmkit.solver.step_graph import graph_of
from srmkit.solver.student_routes import routes_of
from srmkit.solver.variant import Part, Variant


def step_by_step(variant: Variant) -> Variant:
    """The problem's own parts stay, and each other step that is one number becomes a part too."""
    problem, values = variant.problem, variant.values
    graph = graph_of(problem)
    routes = routes_of(problem, graph, values, Evaluator())
    maker = PartMaker(graph, Filler(problem, values, variant.figures), routes, variant.seed)

    def asked(step: Step) -> AskStep:
        symbol = with_symbols(Name(step.name), problem)
        lead = (*step.why, Words(" ")) if step.why else ()
        return AskStep(step.name, (*lead, Words("Find "), symbol, Words(".")), step.place)

    parts: list[Part] = []
    for name, step in problem.steps.items():
        own = [part for part in variant.parts if part.step == name]
        parts += own or ([maker.part(asked(step))] if isinstance(values[name], float) else [])
    return replace(variant, parts=(*parts, *(part for part in variant.parts if not part.step)))
