"""Asking a problem in the form that a model question has, so that a class gets one form."""

from msgspec.structs import replace

from srmkit.bank.problem import Problem
from srmkit.bank.steps import ClaimForm
from srmkit.errors import SrmkitError
from srmkit.render.json import ChoiceData, PartData, SelectAllData, VariantData
from srmkit.solver.claims import form_of_question
from srmkit.solver.multiple_choice import are_ranges, as_choice
from srmkit.solver.variant import ChoicePart, Part, Variant


class DifferentQuestionError(SrmkitError):
    """A problem no longer asks what it asked when it was handed out."""


def claim_forms(model: VariantData) -> list[ClaimForm]:
    return [form_of_question(part.prompt) for part in model.parts if not part.step]


def matching_parts(variant: Variant, model: VariantData) -> list[Part]:
    """A mock paper's question is one part of its problem. Any other has them all."""
    if len(model.parts) == len(variant.parts):
        return list(variant.parts)
    asked = [part for part in variant.parts if part.step == model.parts[0].step]
    if len(model.parts) > 1 or not asked:
        raise DifferentQuestionError("it now has other parts")
    return asked[-1:]


def in_form_of(variant: Variant, model: VariantData) -> Variant:
    pairs = zip(matching_parts(variant, model), model.parts, strict=True)
    return replace(variant, parts=tuple(_like(*pair, variant.problem) for pair in pairs))


def has_form_of(variant: Variant, model: VariantData) -> bool:
    return all(
        isinstance(part, ChoicePart) or not isinstance(like, ChoiceData | SelectAllData)
        for part, like in zip(variant.parts, model.parts, strict=True)
    )


def _like(part: Part, model: PartData, problem: Problem) -> Part:
    if not isinstance(model, ChoiceData | SelectAllData):
        return part
    return as_choice(part, problem, ranges=are_ranges(model.choices)) or part
