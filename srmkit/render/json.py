"""Problems and variants as the JSON that scripts depend on. key.json holds the same shapes."""

from collections.abc import Mapping
from string import ascii_uppercase as LETTERS
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace

from srmkit.document import Blocks, plain
from srmkit.notation.digits import clean
from srmkit.notation.printers.source import to_source
from srmkit.notation.tree import Node
from srmkit.notation.values import Value, is_truth
from srmkit.render.screen import Screen
from srmkit.render.terminal import Terminal
from srmkit.solver.hints import Hinter
from srmkit.solver.roles import roles_of
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Part,
    Variant,
    WrittenPart,
)

Json = dict[str, Any]
_UNWRAPPED = Terminal(Screen(width=10_000))


class MistakeData(Struct, frozen=True):
    value: int | float | str
    says: str


class _PartData(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    prompt: str
    step: str
    mistakes: list[MistakeData]
    symbolic: str = ""


class NumberData(_PartData, frozen=True, kw_only=True, tag="number"):
    answer: int | float
    tolerance: float
    domain: str = field(name="is")
    options: Json | None = None
    ranges: Json | None = None


class ExpressionData(_PartData, frozen=True, kw_only=True, tag="expression"):
    answer: str
    symbols: dict[str, str]
    where: str = ""


class _ChoicesData(_PartData, frozen=True, kw_only=True):
    choices: list[str]
    labels: list[str]


class ChoiceData(_ChoicesData, frozen=True, kw_only=True, tag="choice"):
    answer: str


class SelectAllData(_ChoicesData, frozen=True, kw_only=True, tag="select-all"):
    answer: list[str]


class MatchingData(_ChoicesData, frozen=True, kw_only=True, tag="matching"):
    answer: list[str]  # A letter for each of the items that end the prompt.


class RubricData(Struct, frozen=True):
    text: str
    points: int | float


class WrittenData(_PartData, frozen=True, kw_only=True, tag="written"):
    answer: str
    rubric: list[RubricData]

    @property
    def out_of(self) -> float:
        return clean(sum(line.points for line in self.rubric))


PartData = NumberData | ExpressionData | ChoiceData | SelectAllData | MatchingData | WrittenData


class StepData(Struct, frozen=True):
    name: str
    value: Any


class VariantData(Struct, frozen=True):
    id: str
    seed: int
    title: str
    given: Json
    text: str
    steps: list[StepData]
    parts: list[PartData]


def variant_json(variant: Variant, closed_forms: Mapping[str, Node] | None = None) -> Json:
    data, forms = variant_data(variant), closed_forms or {}
    parts = [
        replace(part, symbolic=to_source(forms[part.step])) if part.step in forms else part
        for part in data.parts
    ]
    as_json: Json = msgspec.to_builtins(replace(data, parts=parts))
    return as_json | {"settable": list(roles_of(variant.problem).free)}


def solved_json(variant: Variant, closed_forms: Mapping[str, Node]) -> Json:
    """With each part's hints, which an export has no use for."""
    as_json, hinter = variant_json(variant, closed_forms), Hinter(variant)
    for position, part in enumerate(as_json["parts"]):
        part["hints"] = [_text(hint).strip() for hint in hinter.ladder(position)]
    return as_json


def variant_data(variant: Variant) -> VariantData:
    problem, values = variant.problem, variant.values
    return VariantData(
        problem.id,
        variant.seed,
        problem.header.title,
        given_json(variant),
        _text(variant.text),
        [
            StepData(name, json_value(values[name]))
            for name, step in problem.steps.items()
            if not step.writing
        ],
        list(map(part_data, variant.parts)),
    )


def given_json(variant: Variant) -> Json:
    """The setup too, so that the variant can be solved again from these alone."""
    values = ((name, json_value(variant.values.get(name))) for name in variant.problem.givens)
    return {name: value for name, value in values if value is not None}


def has_givens(variant: Variant, saved: Json) -> bool:
    """Whether these are the numbers that were saved. Worked-out names may have come or gone."""
    givens = variant.problem.givens
    return all(
        saved[name] == value if name in saved else not givens[name].takes_chance
        for name, value in given_json(variant).items()
    )


def json_value(value: Value) -> Any:
    """None for a fitted model, which follows from the data beside it."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 1e15 else clean(value)
    if isinstance(value, np.ndarray):
        return [json_value(entry) for entry in value.tolist()]
    if isinstance(value, list):
        return [json_value(entry) for entry in value]
    if isinstance(value, Node):
        return to_source(value)
    if isinstance(value, str):
        return str(value)
    return bool(value) if is_truth(value) else None


def value_from_json(saved: Any) -> Value:
    if isinstance(saved, str):
        return saved
    array = np.array(saved)
    return (array.astype(float) if array.dtype.kind == "i" else array)[()]


def _text(blocks: Blocks) -> str:
    return _UNWRAPPED.render(blocks)


def part_data(part: Part) -> PartData:
    common: Json = {"prompt": _text(part.prompt), "step": part.step}
    if isinstance(part, WrittenPart):
        rubric = [RubricData(plain(r.text), json_value(float(r.points))) for r in part.rubric]
        return WrittenData(answer=plain(part.answer), rubric=rubric, mistakes=[], **common)
    if isinstance(part, ChoicePart):
        common |= {
            "choices": [plain(choice.text) for choice in part.choices],
            "labels": [choice.label for choice in part.choices],
            "mistakes": [
                MistakeData(LETTERS[n], plain(choice.feedback))
                for n, choice in enumerate(part.choices)
                if n not in part.answer and choice.feedback
            ],
        }
        if isinstance(part, MatchingPart):
            return MatchingData(answer=part.letters, **common)
        if part.several:
            return SelectAllData(answer=part.letters, **common)
        return ChoiceData(answer=part.letters[0], **common)
    assert isinstance(part, NumberPart | ExpressionPart)
    common["answer"] = json_value(part.answer)
    common["mistakes"] = [MistakeData(json_value(m.value), plain(m.says)) for m in part.mistakes]
    if isinstance(part, ExpressionPart):
        where = to_source(part.where) if part.where else ""
        return ExpressionData(symbols=dict(part.symbols), where=where, **common)
    for key, name, options in (
        ("options", "values", part.options),
        ("ranges", "bounds", part.ranges),
    ):
        if options:
            values = json_value(list(options.values))
            common[key] = {name: values, "answer": LETTERS[options.answer]}
    return NumberData(tolerance=float(part.tolerance), domain=part.domain, **common)
