"""A question that was handed out, solved again on its own numbers and with its own options."""

import math
import re
from contextlib import suppress
from string import ascii_uppercase as LETTERS

from msgspec.structs import replace

from srmkit.bank.catalogue import BUILT_IN
from srmkit.bank.problem import Model, Problem
from srmkit.document import Listing, paragraph, plain, words
from srmkit.errors import SrmkitError
from srmkit.export.question_form import (
    DifferentQuestionError,
    asked_like,
    matching_parts,
)
from srmkit.export.set_problem import SetProblem
from srmkit.notation.digits import count_figures, last_place, round_figures
from srmkit.notation.values import Value
from srmkit.render.json import (
    ChoiceData,
    MatchingData,
    NumberData,
    PartData,
    SelectAllData,
    VariantData,
    has_givens,
    part_data,
    value_from_json,
)
from srmkit.solver.draw import solve_with
from srmkit.solver.multiple_choice import are_ranges
from srmkit.solver.student_routes import usual_tolerance
from srmkit.solver.variant import Choice, ChoicePart, MatchingPart, NumberPart, Part, Variant

_UNEXPLAINED = "These statements have since been reworded, and the key keeps only their answer."
_NUMBER = re.compile(r"[-−]?[0-9][0-9,]*\.?[0-9]*")


def reissued(asked: SetProblem, issued: VariantData) -> Variant:
    """The problem may be a corrected one. Its answers then fit the question as it was issued."""
    problem, variant = asked.problem, _solved(asked, issued)
    parts = matching_parts(variant, issued, asked.terms.parts, by_prompt=True)
    pairs = zip(parts, issued.parts, strict=True)
    return replace(variant, parts=tuple(_reissued_part(problem, *pair) for pair in pairs))


def _reissued_part(problem: Problem, part: Part, issued: PartData) -> Part:
    formed = asked_like(part, issued, problem)
    if part.step or not isinstance(issued, ChoiceData | SelectAllData):
        return _with_issued_choices(part, formed, issued)
    now = part_data(formed)
    if (now.prompt, getattr(now, "choices", None)) == (issued.prompt, issued.choices):
        return formed
    # An author may have corrected a claim, but the built-in ones are only ever reworded.
    if not problem.header.path.is_relative_to(BUILT_IN):
        raise DifferentQuestionError("its pool now deals other statements")
    return _statements_as_issued(issued)


def _statements_as_issued(issued: ChoiceData | SelectAllData) -> ChoicePart:
    """From the key's own text, which explains only the options that were not to be chosen."""
    question, *lines = issued.prompt.splitlines()
    numbered = tuple((n, words(text)) for n, text in (line.split(None, 1) for line in lines))
    says = {str(mistake.value): words(mistake.says) for mistake in issued.mistakes}
    reasons = tuple((f"({letter})", line) for letter, line in says.items())
    return ChoicePart(
        prompt=(paragraph(question), *([Listing(numbered, nested=True)] if numbered else [])),
        choices=tuple(
            Choice(words(text), says.get(letter, ()))
            for letter, text in zip(LETTERS, issued.choices, strict=False)
        ),
        answer=tuple(map(LETTERS.index, issued.answer)),
        several=isinstance(issued, SelectAllData),
        reasons=(Listing(reasons) if reasons else paragraph(_UNEXPLAINED),),
    )


def _solved(asked: SetProblem, issued: VariantData) -> Variant:
    # The key rounds away binary noise, so the seed is the better source while it still holds.
    with suppress(SrmkitError):
        variant = asked.draw(issued.seed, issued)
        if has_givens(variant, issued.given):
            return variant
    givens = _issued_givens(asked.problem, issued)
    return solve_with(asked.problem, issued.seed, givens, asked.claim_forms(issued))


def _issued_givens(problem: Problem, issued: VariantData) -> dict[str, Value]:
    """What was drawn or shown stays. A correction may change the rest, such as a constant."""
    kept = {}
    for name, given in problem.givens.items():
        worked_out = given.is_derived or given.is_constant or isinstance(given.source, Model)
        if name in issued.given and (name in problem.stated or given.from_table or not worked_out):
            kept[name] = value_from_json(issued.given[name])
        elif given.takes_chance:
            raise DifferentQuestionError(f"it now draws '{name}', which the papers do not have")
    return kept


def _with_issued_choices(typed: Part, formed: Part, issued: PartData) -> Part:
    """Students answered by letter, so the options and their order must be those that they saw."""
    if isinstance(typed, MatchingPart) and not _same_items(formed, issued):
        raise DifferentQuestionError("it now has other items to match, or other labels")
    if not isinstance(issued, ChoiceData | SelectAllData):
        if type(part_data(formed)) is not type(issued):
            raise DifferentQuestionError("a part is now of another kind")
        return formed
    offered = formed.choices if isinstance(formed, ChoicePart) else ()
    same_options = [plain(choice.text) for choice in offered] == issued.choices
    if isinstance(typed, NumberPart):
        return formed if same_options else _among_issued_numbers(typed, issued)
    if not isinstance(formed, ChoicePart) or formed.several != isinstance(issued, SelectAllData):
        raise DifferentQuestionError("a part is now of another kind")
    return formed if same_options else _in_issued_order(formed, issued)


def _same_items(part: Part, issued: PartData) -> bool:
    """The prompt's first line may be reworded. Whole pairings are found again by their words."""
    now = part_data(part)
    if isinstance(now, MatchingData) and now.choices != getattr(issued, "choices", None):
        return False
    return now.prompt.partition("\n")[2] == issued.prompt.partition("\n")[2]


def _in_issued_order(part: ChoicePart, issued: ChoiceData | SelectAllData) -> ChoicePart:
    """An option is known by its words, and by its label only if it has been reworded."""
    texts = [plain(choice.text) for choice in part.choices]
    places = {
        n: issued.choices.index(text) for n, text in enumerate(texts) if text in issued.choices
    }
    for n, choice in enumerate(part.choices):
        for place, label in enumerate(issued.labels):
            if label and label == choice.label and place not in places.values():
                places.setdefault(n, place)
    if not set(part.answer) <= places.keys():
        raise DifferentQuestionError("its answer is now none of the options that were offered")
    known = {place: part.choices[n] for n, place in places.items()}
    choices = (known.get(place, Choice(words(text))) for place, text in enumerate(issued.choices))
    return replace(
        part, choices=tuple(choices), answer=tuple(sorted(places[n] for n in part.answer))
    )


def _among_issued_numbers(part: NumberPart, issued: ChoiceData | SelectAllData) -> ChoicePart:
    def holds(text: str, value: float) -> bool:
        shown = [found.replace("−", "-").replace(",", "") for found in _NUMBER.findall(text)]
        if not are_ranges(issued.choices):
            return bool(shown) and _is_rounding(shown[0], value, part.tolerance)
        low = float(shown[0]) if text.startswith("At least") else -math.inf
        return low <= value < (float(shown[-1]) if "less than" in text.lower() else math.inf)

    right = [n for n, text in enumerate(issued.choices) if holds(text, part.answer)]
    if len(right) != 1:
        raise DifferentQuestionError("its answer is now none of the options that were offered")
    choices = (
        Choice(
            words(text),
            next((m.says for m in part.mistakes if n not in right and holds(text, m.value)), ()),
        )
        for n, text in enumerate(issued.choices)
    )
    return ChoicePart(prompt=part.prompt, step=part.step, choices=tuple(choices), answer=(*right,))


def _is_rounding(shown: str, value: float, tolerance: float) -> bool:
    """Options drop and pad zeros, so 9,440 may stand for 9,435, but 1 cannot stand for 0.6."""
    gap = abs(float(shown) - value)
    if gap <= last_place(shown) / 2 * 1.001:
        return gap <= max(tolerance, usual_tolerance(value))
    return gap <= tolerance and round_figures(value, count_figures(float(shown)) or 1) == float(
        shown
    )


def has_other_answers(new: VariantData, old: VariantData) -> bool:
    def differs(one: PartData, other: PartData) -> bool:
        if isinstance(one, NumberData) and isinstance(other, NumberData):
            return not math.isclose(one.answer, other.answer, rel_tol=1e-9, abs_tol=1e-12)
        return one.answer != other.answer

    return any(map(differs, new.parts, old.parts))


def is_reworded(new: VariantData, old: VariantData) -> bool:
    def wording(each: VariantData) -> object:
        return each.text, [(part.prompt, getattr(part, "choices", ())) for part in each.parts]

    return wording(new) != wording(old)
