"""Problems and variants as the JSON that scripts depend on."""

from collections.abc import Mapping
from string import ascii_uppercase as LETTERS
from typing import Any

import numpy as np

from srmkit.document import Blocks, plain
from srmkit.notation.digits import clean
from srmkit.notation.printers.source import to_source
from srmkit.notation.tree import Node
from srmkit.notation.values import Value, is_truth
from srmkit.render.screen import Screen
from srmkit.render.terminal import Terminal
from srmkit.solver.variant import ChoicePart, ExpressionPart, NumberPart, Part, Variant

Json = dict[str, Any]
_UNWRAPPED = Terminal(Screen(width=10_000))


def variant_json(variant: Variant, closed_forms: Mapping[str, Node] | None = None) -> Json:
    forms = {step: {"symbolic": to_source(form)} for step, form in (closed_forms or {}).items()}
    problem, values = variant.problem, variant.values
    return {
        "id": problem.id,
        "seed": variant.seed,
        "title": problem.header.title,
        "given": given_json(variant),
        "text": _text(variant.text),
        "steps": [{"name": name, "value": json_value(values[name])} for name in problem.steps],
        "parts": [part_json(part) | forms.get(part.step, {}) for part in variant.parts],
    }


def given_json(variant: Variant) -> Json:
    values = ((name, json_value(variant.values[name])) for name in variant.problem.givens)
    return {name: value for name, value in values if value is not None}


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


def _text(blocks: Blocks) -> str:
    return _UNWRAPPED.render(blocks)


def part_json(part: Part) -> Json:
    common = {"prompt": _text(part.prompt), "step": part.step}
    if isinstance(part, ChoicePart):
        wrong = (
            n for n, choice in enumerate(part.choices) if n not in part.answer and choice.feedback
        )
        return {
            "kind": "select-all" if part.several else "choice",
            **common,
            "answer": part.letters if part.several else part.letters[0],
            "choices": [plain(choice.text) for choice in part.choices],
            "labels": [choice.label for choice in part.choices],
            "mistakes": [
                {"value": LETTERS[n], "says": plain(part.choices[n].feedback)} for n in wrong
            ],
        }
    assert isinstance(part, NumberPart | ExpressionPart)
    common["answer"] = json_value(part.answer)
    mistakes = [{"value": json_value(m.value), "says": plain(m.says)} for m in part.mistakes]
    if isinstance(part, ExpressionPart):
        common |= {"where": json_value(part.where)} if part.where else {}
        return {"kind": "expression", **common, "symbols": dict(part.symbols), "mistakes": mistakes}
    number = {"kind": "number", **common, "tolerance": part.tolerance, "is": part.domain}
    for key, name, options in (
        ("options", "values", part.options),
        ("ranges", "bounds", part.ranges),
    ):
        if options:
            number[key] = {
                name: json_value(list(options.values)),
                "answer": LETTERS[options.answer],
            }
    return number | {"mistakes": mistakes}
