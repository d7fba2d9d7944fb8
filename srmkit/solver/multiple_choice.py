"""A number, formula or matching part, shown as a choice."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from srmkit.bank.problem import Problem
from srmkit.document import Line, words
from srmkit.notation.digits import count_figures, exact_text, last_place, magnitude, places_text
from srmkit.solver.five_options import COUNT
from srmkit.solver.matching import pairing_text
from srmkit.solver.placeholders import in_words
from srmkit.solver.scribe import with_symbols
from srmkit.solver.variant import (
    Choice,
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Options,
    Part,
    WrittenPart,
)

_FIRST_RANGE = "Less than "


def as_choice(part: Part, problem: Problem, *, ranges: bool = False) -> ChoicePart | None:
    """None for a written answer, or a formula with no listed mistake to make a choice from."""
    if isinstance(part, WrittenPart):
        return None
    if isinstance(part, MatchingPart):
        return whole_pairings(part)
    if isinstance(part, ChoicePart):
        return part
    if isinstance(part, ExpressionPart):
        return _formulas(part, problem) if len(part.order) > 1 else None
    assert isinstance(part, NumberPart)
    if ranges and part.ranges:
        options, choices = part.ranges, _ranges(part, part.ranges)
    elif part.options:
        options, choices = part.options, _values(part, part.options)
    else:
        return None
    return ChoicePart(prompt=part.prompt, step=part.step, choices=choices, answer=(options.answer,))


def are_ranges(texts: Sequence[str]) -> bool:
    return texts[0].startswith(_FIRST_RANGE)


def whole_pairings(part: MatchingPart) -> ChoicePart:
    return ChoicePart(
        prompt=part.prompt,
        step=part.step,
        choices=tuple(Choice(pairing_text(part, pairing)) for pairing in part.pairings),
        answer=(part.pairings.index(part.answer),),
        reasons=part.reasons,
    )


def _formulas(part: ExpressionPart, problem: Problem) -> ChoicePart:
    candidates = [(part.answer, ()), *((mistake.value, mistake.says) for mistake in part.mistakes)]
    order = [n for n in part.order if n < COUNT]
    choices = tuple(
        Choice((with_symbols(candidates[n][0], problem),), candidates[n][1]) for n in order
    )
    return ChoicePart(
        prompt=part.prompt,
        step=part.step,
        choices=choices,
        answer=(order.index(0),),
    )


def _written(part: NumberPart, texts: list[str]) -> list[str]:
    commas = any(abs(float(text)) >= 10_000 for text in texts)
    return [in_words(text, commas) + "%" * part.in_percent for text in texts]


def _values(part: NumberPart, options: Options) -> tuple[Choice, ...]:
    figures = max(map(count_figures, options.values))
    whole = all(value.is_integer() for value in options.values)
    places = [0 if whole else figures - 1 - magnitude(value) for value in options.values]
    if options.places is not None:
        places = [options.places] * COUNT
    texts = [places_text(value, max(n, 0)) for value, n in zip(options.values, places, strict=True)]

    def unit(value: float) -> float:
        if options.places is None:
            return 10.0 ** (magnitude(value) - figures + 1)
        return min(10.0 ** (magnitude(v) - count_figures(v) + 1) for v in options.values if v)

    def diagnosis(value: float) -> Line:
        reach = unit(value) / 2 * 1.001
        return _sole(m.says for m in part.mistakes if abs(m.value - value) <= reach)

    return tuple(
        Choice(words(text), () if n == options.answer else diagnosis(options.values[n]))
        for n, text in enumerate(_written(part, texts))
    )


def _ranges(part: NumberPart, ranges: Options) -> tuple[Choice, ...]:
    places = max(-magnitude(last_place(exact_text(bound))) for bound in ranges.values)
    bounds = _written(part, [places_text(bound, max(places, 0)) for bound in ranges.values])
    between = (f"At least {low}, but less than {high}" for low, high in pairwise(bounds))
    texts = [_FIRST_RANGE + bounds[0], *between, f"At least {bounds[-1]}"]
    # The end ranges hold too many wrong answers to be put down to any one mistake.
    says = {
        n: _sole(m.says for m in part.mistakes if low <= m.value < high)
        for n, (low, high) in enumerate(pairwise(ranges.values), 1)
        if n != ranges.answer
    }
    return tuple(Choice(words(text), says.get(n, ())) for n, text in enumerate(texts))


def _sole(diagnoses: Iterable[Line]) -> Line:
    """Nothing, where different mistakes lead to one option."""
    distinct = set(diagnoses)
    return distinct.pop() if len(distinct) == 1 else ()
