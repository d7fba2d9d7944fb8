"""A problem as a set asks it: perhaps with some givens fixed, and only some of its parts."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from msgspec.structs import replace

from srmkit.bank.problem import Case, Model, Problem
from srmkit.bank.prose import lines_of, slots_in
from srmkit.bank.set_file import Entry
from srmkit.bank.steps import AskClaims, AskStep, ClaimForm
from srmkit.document import Line, Words
from srmkit.errors import SrmkitError
from srmkit.notation.tree import Slot, names_in
from srmkit.render.json import VariantData
from srmkit.solver.claims import form_of_question
from srmkit.solver.draw import draw, draw_case
from srmkit.solver.roles import reached
from srmkit.solver.step_graph import graph_of
from srmkit.solver.variant import Part, Variant

_FIXED = "fixed by the set"
_LOOKS_BACK = re.compile(
    r"\bparts? \(?[a-z]\b|(?<!\w)\([a-z]\)|^(hence|now|then|next|repeat|and)\b"
    r"|\b(previous|preceding|earlier|last|first) (part|question|answer|result)s?\b"
    r"|\b(from|using|use|with|to) your\b|\b(you|just) (have )?(found|computed|calculated)\b"
    r"|\b(found|computed|calculated|defined|described) (above|earlier|before)\b",
    re.IGNORECASE,
)


class SetProblem:
    def __init__(self, entry: Entry) -> None:
        """Raises SrmkitError if the problem cannot be asked on the entry's terms."""
        self.problem, self.terms = entry.problem(), entry.terms
        try:
            if self.terms.parts:
                _check_stands_alone(self.problem, self.terms.parts)
            if self.terms.given:
                self.problem = _with_fixed(self.problem, dict(self.terms.given))
        except SrmkitError as error:
            raise SrmkitError(f"{self.problem.id}, as the set asks it: {error}") from None

    def draw(self, seed: int, like: VariantData | None = None) -> Variant:
        """With all of the problem's parts. Statements are asked in the form that `like` has."""
        if not self.terms.given:
            return draw(self.problem, seed, forms=self.claim_forms(like) if like else ())
        try:
            return draw_case(self.problem, seed, _FIXED)
        except SrmkitError as error:
            raise SrmkitError(f"{self.problem.id}, with the set's givens: {error}") from None

    def parts_of(self, variant: Variant) -> tuple[Part, ...]:
        return tuple(variant.parts[position] for position in self.terms.parts) or variant.parts

    def claim_forms(self, like: VariantData) -> list[ClaimForm]:
        forms = [form_of_question(part.prompt) for part in like.parts if not part.step]
        if not self.terms.parts:
            return forms
        # A part that is left out is dealt all the same.
        chosen = iter(forms)
        return [
            next(chosen, ask.form) if position in self.terms.parts else ask.form
            for position, ask in enumerate(self.problem.asks)
            if isinstance(ask, AskClaims)
        ]

    def cautions(self, variant: Variant) -> Iterator[str]:
        if self.terms.given and variant.flaws:
            yield (
                f"{self.problem.id}: with the givens that you fixed, some versions are not as "
                f"the problem prefers ({variant.flaws[0]}). Read their solutions."
            )


def _with_fixed(problem: Problem, typed: dict[str, str]) -> Problem:
    """Like an author's case, and unlike a student, a set may fix what the question hides."""
    from srmkit.solver.own_numbers import own_variant, read_settings

    if "n" in typed and "n" not in problem.givens and (size := _sample_size(problem)):
        typed.setdefault(size, typed.pop("n"))
    values = read_settings(problem, typed)
    if shown := {name: text for name, text in typed.items() if not problem.givens[name].is_setup}:
        own_variant(problem, 1, shown)  # It refuses what would split the key from the question.
    return replace(problem, cases={**problem.cases, _FIXED: Case(values, {}, problem.text_place)})


def _sample_size(problem: Problem) -> str:
    """The given that counts the rows of a fitted model's data, whatever its name."""
    models = (given for given in problem.givens.values() if isinstance(given.source, Model))
    data = reached(problem, [name for model in models for name in model.needs])
    sizes = {name for n in data for size in problem.givens[n].size for name in names_in(size)}
    return sizes.pop() if len(sizes) == 1 else ""


def _check_stands_alone(problem: Problem, chosen: tuple[int, ...]) -> None:
    if chosen[-1] >= len(problem.asks):
        raise SrmkitError(f"it now has no part {ascii_lowercase[chosen[-1]]}")
    asks = {n: ask for n, ask in enumerate(problem.asks) if isinstance(ask, AskStep)}
    named = {n: _named_in([a.prompt, *problem.steps[a.step].offered]) for n, a in asks.items()}
    exhibits = (problem.exhibits[block.name] for block in problem.text if isinstance(block, Slot))
    shown = _named_in(lines_of(problem.text)).union(
        *(exhibit.needs for exhibit in exhibits), *(named.get(n, ()) for n in chosen)
    )
    omitted = [n for n in range(len(problem.asks)) if n not in chosen]
    for n in sorted(asks.keys() & set(chosen)):
        steps = graph_of(problem).upstream[asks[n].step] & problem.steps.keys()
        used = {name for step in steps for name in problem.steps[step].uses}
        lacking = reached(problem, used, stop={*shown, *asks[n].in_terms_of})
        for other in omitted:
            if needed := lacking & named.get(other, set()):
                raise SrmkitError(
                    f"part {ascii_lowercase[n]} needs {', '.join(sorted(needed))}, which only "
                    f"part {ascii_lowercase[other]} states. Set that part too"
                )
        prose = "".join(s.text if isinstance(s, Words) else "_" for s in asks[n].prompt)
        if (found := _LOOKS_BACK.search(prose)) and any(other < n for other in omitted):
            raise SrmkitError(
                f"part {ascii_lowercase[n]} says '{found[0]}', so it needs the parts before it. "
                "Set those too, or reword it"
            )


def _named_in(lines: Iterable[Line]) -> set[str]:
    return {slot.name for line in lines for slot in slots_in(line)}
