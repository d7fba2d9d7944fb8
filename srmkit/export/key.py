"""key.json: every version's answers, and all that marking needs once the bank has changed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.document import words
from srmkit.errors import SrmkitError
from srmkit.export.roster import Recipient
from srmkit.export.versions import Assignment, Version
from srmkit.marking.marker import Marker
from srmkit.notation.errors import NotationError
from srmkit.notation.parser import parse_display, parse_formula
from srmkit.notation.printers.source import to_source
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node
from srmkit.notation.values import Value
from srmkit.render.json import variant_json
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import (
    Choice,
    ChoicePart,
    ExpressionPart,
    NumberPart,
    Part,
    Worksheet,
    WrongAnswer,
)

FORMAT = 1
KEY_FILE = "key.json"


class Method(Struct, frozen=True):
    """How one problem's steps follow from each other, which follow-through credit needs."""

    formulas: dict[str, str]
    symbols: dict[str, str]
    printed: list[str]


class SavedMistake(Struct, frozen=True):
    value: float | str
    says: str


class SavedPart(Struct, frozen=True):
    kind: Literal["number", "expression", "choice", "select-all"]
    answer: float | str | list[str]
    step: str = ""
    tolerance: float = 0.0
    domain: str = msgspec.field(default="real", name="is")
    symbols: dict[str, str] = {}
    where: str = ""
    choices: list[str] = []
    labels: list[str] = []
    mistakes: list[SavedMistake] = []


class SavedStep(Struct, frozen=True):
    name: str
    value: Any


class SavedProblem(Struct, frozen=True):
    id: str
    points: float
    given: dict[str, Any]
    steps: list[SavedStep]
    parts: list[SavedPart]


class SavedVersion(Struct, frozen=True):
    version: int | str
    problems: list[SavedProblem]
    name: str = ""

    @property
    def recipient(self) -> Recipient:
        return Recipient(str(self.version), self.name)


class _Format(Struct, frozen=True):
    format: int


class Key(_Format, frozen=True):
    title: str
    seed: int
    roster: bool
    methods: dict[str, Method]
    versions: list[SavedVersion]

    def marker(self, problem: SavedProblem) -> Marker:
        method = self.methods[problem.id]
        values = problem.given | {step.name: step.value for step in problem.steps}
        sheet = Worksheet(
            {name: parse_formula(source) for name, source in method.formulas.items()},
            {name: _value(value) for name, value in values.items()},
            dict(_symbols(method)),
            frozenset(method.printed),
        )
        return Marker(list(map(_part, problem.parts)), sheet)


def version_entry(version: Version, roster: bool) -> bytes:
    who = version.recipient
    problems = [variant_json(q.variant) | {"points": q.points} for q in version.questions]
    label = {"version": who.version, "name": who.name} if roster else {"version": int(who.version)}
    return msgspec.json.encode(label | {"problems": problems})


def key_chunks(
    assignment: Assignment, problems: Iterable[Problem], roster: bool, entries: Iterable[bytes]
) -> Iterator[bytes]:
    """The file in pieces, with a line for each version."""
    methods = {problem.id: _method(problem) for problem in problems}
    head = Key(FORMAT, assignment.chosen.title, assignment.seed, roster, methods, [])
    yield msgspec.json.encode(head).removesuffix(b"]}")
    for number, entry in enumerate(entries):
        yield (b",\n" if number else b"\n") + entry
    yield b"\n]}\n"


def read_key(path: Path) -> Key:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    try:
        if msgspec.json.decode(text, type=_Format).format > FORMAT:
            raise SrmkitError(f"{path} is from a newer srmkit; upgrade srmkit")
        key = msgspec.json.decode(text, type=Key)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SrmkitError(f"{path} is not a key from `srmkit export`: {error}") from None
    shapes = {tuple((p.id, len(p.parts)) for p in version.problems) for version in key.versions}
    if len(shapes) != 1 or not {id_ for id_, _ in shapes.pop()} <= key.methods.keys():
        raise SrmkitError(f"{path} is damaged: its versions do not all hold the same problems")
    return key


def _method(problem: Problem) -> Method:
    graph = graph_of(problem)
    return Method(
        {
            name: to_source(tree)
            for name, tree in graph.formulas.items()
            if name not in graph.symbolic
        },
        {name: to_text(symbol) for name, symbol in problem.symbols.items()},
        sorted(problem.printed),
    )


def _symbols(method: Method) -> Iterator[tuple[str, Node]]:
    for name, text in method.symbols.items():
        # A symbol that does not read back is only worded less well in feedback.
        with suppress(NotationError):
            yield name, parse_display(text)


def _value(saved: Any) -> Value:
    if isinstance(saved, str | bool):
        return saved
    array = np.array(saved)
    return (array.astype(float) if array.dtype.kind == "i" else array)[()]


def _part(saved: SavedPart) -> Part:
    if saved.kind == "number":
        numbers = tuple(WrongAnswer(float(m.value), words(m.says)) for m in saved.mistakes)
        return NumberPart(
            prompt=(),
            step=saved.step,
            answer=float(str(saved.answer)),
            tolerance=saved.tolerance,
            domain=saved.domain,
            mistakes=numbers,
        )
    if saved.kind == "expression":
        formulas = tuple(
            WrongAnswer(parse_formula(str(m.value)), words(m.says)) for m in saved.mistakes
        )
        answer = parse_formula(str(saved.answer))
        return ExpressionPart(
            prompt=(),
            step=saved.step,
            answer=answer,
            symbols=saved.symbols,
            mistakes=formulas,
            where=parse_formula(saved.where) if saved.where else None,
        )
    says = {mistake.value: words(mistake.says) for mistake in saved.mistakes}
    listed = zip(LETTERS, saved.choices, saved.labels, strict=False)
    right = saved.answer if isinstance(saved.answer, list) else [str(saved.answer)]
    return ChoicePart(
        prompt=(),
        step=saved.step,
        choices=tuple(
            Choice(words(text), says.get(letter, ()), label) for letter, text, label in listed
        ),
        answer=tuple(map(LETTERS.index, right)),
        several=saved.kind == "select-all",
    )


def column_names(part_counts: Iterable[int]) -> list[list[str]]:
    """The headings of a response sheet, by problem: 1a, 1b, 2."""
    return [
        [f"{number}{LETTERS[part].lower() * (count > 1)}" for part in range(count)]
        for number, count in enumerate(part_counts, 1)
    ]
