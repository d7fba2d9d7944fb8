"""The quiz's own marker, made from a key alone."""

from collections.abc import Iterator
from contextlib import suppress
from string import ascii_uppercase as LETTERS

from srmkit.document import words
from srmkit.errors import SrmkitError
from srmkit.export.key import IssuedProblem, Key, Method
from srmkit.marking.marker import Marker
from srmkit.notation.errors import NotationError
from srmkit.notation.parser import parse_display, parse_formula
from srmkit.notation.tree import Name, Node, functions_in
from srmkit.render.json import (
    ExpressionData,
    MatchingData,
    NumberData,
    PartData,
    SelectAllData,
    WrittenData,
    value_from_json,
)
from srmkit.solver.variant import (
    Choice,
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Part,
    RubricLine,
    Worksheet,
    WrittenPart,
    WrongAnswer,
)


def marker_of(key: Key, problem: IssuedProblem) -> Marker:
    method = key.methods[problem.id]
    values = problem.given | {step.name: step.value for step in problem.steps}
    try:
        formulas = {name: parse_formula(source) for name, source in method.formulas.items()}
        for name, tree in formulas.items():
            # A key holds no fitted model, so a step that is read from one stands as its value.
            if "field" in functions_in(tree):
                formulas[name], values[f"{name}_fitted"] = Name(f"{name}_fitted"), values[name]
        sheet = Worksheet(
            formulas,
            {name: value_from_json(value) for name, value in values.items()},
            dict(_symbols(method)),
            frozenset(method.printed),
        )
        return Marker(list(map(_part, problem.parts)), sheet)
    except (KeyError, ValueError, TypeError, SrmkitError) as error:
        raise SrmkitError(f"the key is damaged at {problem.id}: {error}") from None


def _symbols(method: Method) -> Iterator[tuple[str, Node]]:
    for name, text in method.symbols.items():
        # A symbol that does not read back is only worded less well in feedback.
        with suppress(NotationError):
            yield name, parse_display(text)


def _part(saved: PartData) -> Part:
    if isinstance(saved, NumberData):
        return NumberPart(
            prompt=(),
            step=saved.step,
            answer=float(saved.answer),
            tolerance=saved.tolerance,
            domain=saved.domain,
            mistakes=tuple(WrongAnswer(float(m.value), words(m.says)) for m in saved.mistakes),
        )
    if isinstance(saved, ExpressionData):
        return ExpressionPart(
            prompt=(),
            step=saved.step,
            answer=parse_formula(saved.answer),
            symbols=saved.symbols,
            mistakes=tuple(
                WrongAnswer(parse_formula(str(m.value)), words(m.says)) for m in saved.mistakes
            ),
            where=parse_formula(saved.where) if saved.where else None,
        )
    if isinstance(saved, WrittenData):
        rubric = tuple(RubricLine(words(line.text), line.points) for line in saved.rubric)
        return WrittenPart(prompt=(), step=saved.step, answer=words(saved.answer), rubric=rubric)
    says = {mistake.value: words(mistake.says) for mistake in saved.mistakes}
    listed = zip(LETTERS, saved.choices, saved.labels, strict=False)
    kind = MatchingPart if isinstance(saved, MatchingData) else ChoicePart
    return kind(
        prompt=(),
        step=saved.step,
        choices=tuple(
            Choice(words(text), says.get(letter, ()), label) for letter, text, label in listed
        ),
        answer=tuple(map(LETTERS.index, saved.answer)),
        several=isinstance(saved, SelectAllData),
    )
