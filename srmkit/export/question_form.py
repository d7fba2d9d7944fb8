"""Asking a problem in the form that a model question has, so that a class gets one form."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.errors import SrmkitError
from srmkit.render.json import ChoiceData, PartData, SelectAllData, VariantData, part_data
from srmkit.solver.multiple_choice import are_ranges, as_choice
from srmkit.solver.variant import ChoicePart, Part, Variant


class DifferentQuestionError(SrmkitError):
    """A problem no longer asks what it asked when it was handed out."""


def matching_parts(
    variant: Variant, model: VariantData, chosen: Sequence[int] = (), by_prompt: bool = False
) -> list[Part]:
    """The variant's parts in the model's order. A mock paper's question is only one of them.

    `chosen` are the positions of the parts that a set asks, if it does not ask them all.
    `by_prompt` is for a model with the variant's own numbers, whose prompts say what was asked.
    """
    spare = list(variant.parts)
    if chosen:
        spare = [spare[n] for n in sorted(range(len(spare)), key=lambda n: n not in chosen)]
    elif len(model.parts) not in (1, len(spare)):
        raise DifferentQuestionError("it now has other parts")
    elif len(model.parts) < len(spare):
        spare.reverse()
    matched: dict[int, Part] = {}
    tests: list[Callable[[Part, PartData], bool]] = [
        lambda part, like: by_prompt and part_data(part).prompt == like.prompt,
        lambda part, like: part.step == like.step,
        lambda *_: not chosen and len(model.parts) == len(variant.parts),
    ]
    for fits in tests:
        for n, like in enumerate(model.parts):
            places = (m for m, part in enumerate(spare) if n not in matched and fits(part, like))
            if (place := next(places, None)) is not None:
                matched[n] = spare.pop(place)
    if len(matched) < len(model.parts):
        raise DifferentQuestionError("it now has other parts")
    return [matched[n] for n in range(len(model.parts))]


def in_form_of(variant: Variant, model: VariantData, chosen: Sequence[int]) -> Variant:
    pairs = zip(matching_parts(variant, model, chosen), model.parts, strict=True)
    return replace(variant, parts=tuple(asked_like(*pair, variant.problem) for pair in pairs))


def has_form_of(variant: Variant, model: VariantData) -> bool:
    return all(
        isinstance(part, ChoicePart) or not isinstance(like, ChoiceData | SelectAllData)
        for part, like in zip(variant.parts, model.parts, strict=True)
    )


def asked_like(part: Part, model: PartData, problem: Problem) -> Part:
    if not isinstance(model, ChoiceData | SelectAllData):
        return part
    return as_choice(part, problem, ranges=are_ranges(model.choices)) or part
