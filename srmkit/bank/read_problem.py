"""A problem file -> Problem, or all of its faults at once."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from srmkit.bank import file_layout
from srmkit.bank.exhibits import DataSet, Exhibit, Plot
from srmkit.bank.fields import Field
from srmkit.bank.header import read_header
from srmkit.bank.problem import Condition, Given, Problem, Prose
from srmkit.bank.prose import slots_in
from srmkit.bank.read_exhibits import read_exhibit
from srmkit.bank.read_givens import KeptColumns, check_scenarios, declared_names, read_given
from srmkit.bank.read_steps import read_ask, read_case, read_claim, read_step
from srmkit.bank.scope import Scope, read_symbol
from srmkit.bank.steps import AskClaims, AskStep, Step
from srmkit.bank.yaml_file import FileFaults, file_bytes
from srmkit.document import plain
from srmkit.notation.domains import DOMAINS
from srmkit.notation.functions import ALGEBRA, RANDOM
from srmkit.notation.tree import CONSTANTS, Slot, names_in

MAX_NAMES = 200
MAX_PARTS = 26
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*")
_RESERVED = CONSTANTS | {"and", "or", "for", "in", "ln", "log", "exp", "sqrt", "log10", "log2"}
_ONLY_FOR_MARKED_PARTS = ("tolerance", "among", "in_terms_of", "where", "ordered")
Fields = Mapping[str, Field]
Named = TypeVar("Named", Given, Step)


def load_problem(path: Path, data: bytes | None = None, columns: KeptColumns = None) -> Problem:
    """`data` stands in for the file, and `columns` for the tables beside it."""
    source = file_bytes(path) if data is None else data
    root = Field.of_file(path, data=source)
    problem = _read(root, path, source, columns)
    raise_faults(root, path)
    return problem


def raise_faults(root: Field, path: Path) -> None:
    if root.faults:
        raise FileFaults(sorted(root.faults, key=lambda fault: _line_of(fault, path)))


def _line_of(fault: str, path: Path) -> int:
    return int(fault.removeprefix(f"{path}:").partition(":")[0])


def _read(root: Field, path: Path, source: bytes, columns: KeptColumns) -> Problem:
    header = read_header(root, path)
    required = ("about",) if root["claims"] and not root["steps"] else ("text", "steps", "ask")
    root.check_keys(file_layout.PROBLEM, "format", "id", "title", *required)
    setup_fields, given_fields = root["setup"].entries(), root["given"].entries()
    step_fields = root["steps"].entries()
    variable_fields, exhibit_fields = root["variables"].entries(), root["exhibits"].entries()
    invented = [(n, f) for key, f in setup_fields.items() for n in declared_names(key, f)]
    declared = [(n, f) for key, f in given_fields.items() for n in declared_names(key, f)]
    quantities = [*invented, *declared, *variable_fields.items(), *step_fields.items()]
    check_names(root, [*quantities, *exhibit_fields.items()])

    setup_names, given_names = [name for name, _ in invented], [name for name, _ in declared]
    later = [*step_fields, *variable_fields]
    question = Scope(given_names, elsewhere=[*setup_names, *later])
    solution = Scope([*given_names, *step_fields], elsewhere=[*setup_names, *variable_fields])
    drawing = Scope([*setup_names, *given_names], elsewhere=later, allows=RANDOM)
    working = Scope([*given_names, *later], elsewhere=setup_names, allows=ALGEBRA)
    testing = Scope([*setup_names, *solution.names], elsewhere=variable_fields)

    givens = read_givens(root, setup_fields, given_fields, drawing, columns)
    steps = [read_step(name, field, working, solution) for name, field in step_fields.items()]
    for field in variable_fields.values():
        field.check_keys(file_layout.VARIABLE)
    for field in step_fields.values():
        field["show"].option(exhibit_fields, "")
    text = question.blocks(root["text"], frozenset(exhibit_fields))
    exhibits = _exhibits(exhibit_fields, text, steps, question, solution)
    claims = tuple(read_claim(item, question) for item in root["claims"].items())
    asks = [read_ask(f, step_fields, question, working, solution) for f in root["ask"].items()]
    asks = asks or [AskClaims("any", root["claims"].place)]
    _check_asks(root, asks)
    _check_ways_to_answer(root, text, steps)
    _check_written_answers(root, steps)
    for step in steps:
        question.used.update(slot.name for line in step.offered for slot in slots_in(line))
    cases = root["cases"].entries()
    shown = [exhibits[block.name] for block in text if isinstance(block, Slot)]
    _check_showing(root, header.format, text, setup_fields, given_fields)
    return Problem(
        header=header,
        source=source,
        text=text,
        text_place=root["text"].place,
        lesson=solution.line(root["lesson"]),
        givens=givens,
        variables=tuple(variable_fields),
        steps=in_order(root, {step.name: (step, _needs(step)) for step in steps}),
        symbols={n: symbol for n, f in quantities if (symbol := read_symbol(f["symbol"]))},
        domains=dict.fromkeys(variable_fields, "positive")
        | {name: field["is"].option(DOMAINS, "real") for name, field in quantities if field["is"]},
        conditions=tuple(
            _condition(item, testing, required=key == "require")
            for key in ("require", "prefer")
            for item in root[key].items()
        ),
        exhibits=exhibits,
        about=question.line(root["about"]),
        claims=claims,
        asks=tuple(asks),
        cases={name: read_case(f, drawing.names, testing.names) for name, f in cases.items()},
        stated=frozenset(question.used.union(*(e.needs for e in shown))) & question.names,
        printed=frozenset(question.used.union(*(e.needs for e in shown if _is_whole(e))))
        & question.names,
    )


def read_givens(
    root: Field, setup: Fields, shown: Fields, scope: Scope, columns: KeptColumns
) -> dict[str, Given]:
    """In the order in which they take their turns at chance, which decides a seed's numbers."""
    givens = {
        given.name: replace(given, is_setup=section is setup)
        for section in (setup, shown)
        for key, field in section.items()
        for given in read_given(key, field, scope, columns)
    }
    for field in (*setup.values(), *shown.values()):
        check_scenarios(field, givens)
    first = [item.text() for item in root["draw_order"].items()]
    scope.check(root["draw_order"], first)
    order = (name for name in (*first, *givens) if name in givens)
    return in_order(root, {name: (givens[name], givens[name].needs) for name in order})


def _check_showing(root: Field, version: int, text: Prose, setup: Fields, shown: Fields) -> None:
    for field in (field[key] for field in setup.values() for key in file_layout.SHOWING):
        if field:
            field.fault("the setup is never shown or set; move this to 'given:'")
    for field in shown.values():
        field["read_from"].option([block.name for block in text if isinstance(block, Slot)], "")
        if version > 1 and field["unstated"]:
            field["unstated"].fault("name the exhibit that shows this, with 'read_from:'")
    newer = (field[key] for field in shown.values() for key in ("read_from", "settable"))
    files = (field["data"] for field in root["exhibits"].entries().values())
    for field in (root["setup"], *newer, *files):
        if field and version == 1:
            field.fault("this needs 'format: 2'")


def _condition(item: Field, scope: Scope, required: bool) -> Condition:
    test = item
    if required and isinstance(item.value, dict):
        test = item.check_keys(file_layout.REQUIREMENT, *file_layout.REQUIREMENT)["test"]
    says = plain(Scope((), scope.names).line(item["says"]))
    return Condition(scope.formula(test), test.text(), required, item.place, says)


def _is_whole(exhibit: Exhibit) -> bool:
    content = exhibit.content
    return not isinstance(content, Plot | DataSet) and not getattr(content, "hide", ())


def _needs(step: Step) -> frozenset[str]:
    """A step also waits for what its mistakes use, so that each can be tried in its place."""
    others = (names_in(mistake.formula) - {step.name} for mistake in step.mistakes)
    return step.uses.union(*others)


def check_names(root: Field, declared: list[tuple[str, Field]]) -> None:
    if len(declared) > MAX_NAMES:
        raise FileFaults([root.place.says(f"a file declares at most {MAX_NAMES} names")])
    seen: dict[str, Field] = {}
    for name, field in declared:
        if not _NAME.fullmatch(name) or len(name) > 40:
            field.fault(f"'{name}' is not a name: use letters, digits and single underscores")
        elif name in _RESERVED:
            field.fault(f"'{name}' already has a meaning; use another name, with 'symbol: {name}'")
        elif name in seen:
            field.fault(f"'{name}' is already declared on line {seen[name].place.line}")
        seen[name] = field


def _check_asks(root: Field, asks: list[AskStep | AskClaims]) -> None:
    if root["ask"] and not (root["ask"].items() or root["claims"]):
        root["ask"].fault("there must be at least one part")
    if len(asks) > MAX_PARTS:
        root["ask"].fault(f"a problem has at most {MAX_PARTS} parts")
    from_pool = any(isinstance(ask, AskClaims) for ask in asks)
    if root["ask"].items() and from_pool != bool(root["claims"]):
        root["ask"].fault("'claims:' and a part '- claims: any' need each other")
    if root["claims"] and root["steps"] and not root["about"]:
        root.fault("'about' is missing")


def _check_ways_to_answer(root: Field, text: Prose, steps: list[Step]) -> None:
    matchings = {step.name for step in steps if step.match}
    decisions = {step.name for step in steps if step.outcomes}
    asks = root["ask"].items()
    for ask in asks:
        ask["press"].option([block.name for block in text if isinstance(block, Slot)], "")
        step = ask["step"].text()
        if ask["press"] and not (ask["among"] or step in decisions):
            ask["press"].fault("only a choice can be pressed: use 'among', 'choose' or 'select'")
        for key in ("among", "in_terms_of"):
            if ask[key] and step in matchings:
                ask[key].fault(f"a matching has no '{key}'")
    for name in sorted(matchings - {ask["step"].text() for ask in asks}):
        root["steps"][name].fault("no part asks for this matching")


def _check_written_answers(root: Field, steps: list[Step]) -> None:
    written = {step.name for step in steps if step.writing}
    asks = [ask for ask in root["ask"].items() if ask["step"].text() in written]
    for field in (ask[key] for ask in asks for key in _ONLY_FOR_MARKED_PARTS):
        if field:
            field.fault("a person marks a written answer, so this has no effect")
    for name in sorted(written - {ask["step"].text() for ask in asks}):
        root["steps"][name].fault("no part asks for this written answer")
    for step in steps:
        for name in sorted(_needs(step) & written):
            root["steps"][step.name].fault(f"'{name}' is a written answer, and has no value")


def _exhibits(
    fields: Fields, text: Prose, steps: list[Step], question: Scope, solution: Scope
) -> dict[str, Exhibit]:
    """An exhibit in the question may use only givens. One in the solution may use steps too."""
    in_question = {block.name for block in text if isinstance(block, Slot)}
    exhibits = {}
    for name, field in fields.items():
        exhibits[name] = read_exhibit(field, question if name in in_question else solution)
        is_after_a_step = any(step.exhibit == name for step in steps)
        if field["data"] and is_after_a_step:
            field.fault("a data file goes with the question, and cannot be shown after a step")
        elif text and name not in in_question and not is_after_a_step:
            field.fault(f"this is never shown; put {{{name}}} on a line of its own in the text")
    return exhibits


def in_order(root: Field, graph: Mapping[str, tuple[Named, frozenset[str]]]) -> dict[str, Named]:
    """The file's order, except that whatever is needed comes before its use."""
    ordered: dict[str, Named] = {}

    def visit(name: str, trail: list[str]) -> None:
        item, needs = graph[name]
        if name in trail:
            cycle = " -> ".join([*trail[trail.index(name) :], name])
            root.faults.append(item.place.says(f"these need each other in a cycle: {cycle}"))
        elif name not in ordered:
            for other in graph:
                if other in needs:
                    visit(other, [*trail, name])
            ordered[name] = item

    for name in graph:
        visit(name, [])
    return ordered
