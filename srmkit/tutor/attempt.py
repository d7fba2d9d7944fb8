"""One question of a quiz: where the student has got to in it, and the help that they have had."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from srmkit.solver.guided import lead_ins
from srmkit.solver.hints import Hinter
from srmkit.solver.variant import Variant
from srmkit.study.entries import Ending, Mode
from srmkit.study.scoring import is_clean, is_judged
from srmkit.tutor.library import Library
from srmkit.tutor.sitting import Showing
from srmkit.tutor.stored import Posed
from srmkit.tutor.views import PartView, Prompt, QuestionView, Result, Solution, Writing

if TYPE_CHECKING:
    from srmkit.marking.marker import Marker


class ScoredPart(Struct, frozen=True):
    mode: Mode
    verdict: Ending
    followed_through: int
    hints: int


class Attempt:
    def __init__(self, posed: Posed, library: Library) -> None:
        self.posed, self.library = posed, library
        self.results: list[Result] = []  # Parts are done in order.
        self.hints: Counter[int] = Counter()
        # By part. A written part stays open until its rubric is ticked.
        self.written: dict[int, str] = {}
        self.ticked: dict[int, frozenset[int]] = {}

    @property
    def open_part(self) -> int | None:
        revealed = self.results and self.results[-1].ending == "revealed"
        return None if revealed or len(self.results) >= self.posed.parts else len(self.results)

    @property
    def scored(self) -> list[ScoredPart]:
        return [
            ScoredPart(
                self.posed.mode, r.ending, bool(r.mark and r.mark.followed_through), self.hints[n]
            )
            for n, r in enumerate(self.results)
        ]

    @property
    def is_clean_so_far(self) -> bool:
        unaided = self.posed.mode != "guided" and not self.hints.total()
        return unaided and all(map(is_clean, filter(is_judged, self.scored)))

    def fit_to_variant(self) -> None:
        """A later release may guide the same problem in fewer parts."""
        if (parts := len(self.variant.parts)) < self.posed.parts:
            self.posed = replace(self.posed, parts=parts)
            del self.results[parts:]

    @property
    def variant(self) -> Variant:
        posed = self.posed
        return self.library.variant(posed.source, posed.seed, posed.mode, posed.step)

    @property
    def showing(self) -> Showing:
        posed = self.posed
        return Showing(posed.attempt, posed.mode, posed.problem, posed.source, self.variant)

    def marker(self) -> "Marker":
        """One that knows the student's answers so far."""
        from srmkit.marking.marker import Marker  # Not before the first question is shown.

        marker = Marker(self.variant.parts, self.variant.worksheet)
        for position, result in enumerate(self.results):
            if result.mark:
                marker.remember(position, result.mark)
        return marker

    def name(self) -> str:
        """What tells it from the rest of its quiz, since a drill's questions share a title."""
        posed = self.posed
        return (posed.step and self.library.caption(posed.source, posed.step)) or posed.title

    def view(self) -> QuestionView:
        self.fit_to_variant()
        posed, variant = self.posed, self.variant
        card = self.library.card(posed.source) if posed.mode == "drill" else None
        return QuestionView(
            posed.attempt,
            posed.title,
            self.library.id_in_bank(variant.problem),
            posed.seed,
            posed.mode,
            variant.text,
            tuple(self.part_views()),
            posed.parts,
            None if self.open_part is not None else self._solution(),
            self.library.teaching(
                card or variant.problem, (result.ending for result in self.results)
            ),
        )

    def _solution(self) -> Solution:
        if self.posed.mode != "drill":
            return Solution.of(self.variant)
        from srmkit.course.drill import card_answer
        from srmkit.course.formula_sheet import step_entry

        if card := self.library.card(self.posed.source):
            return Solution.of(self.variant, (card_answer(card),))
        problem = self.variant.problem
        entry = step_entry(problem, problem.steps[self.posed.step])
        return Solution.of(self.variant, (entry.blocks(),))

    def part_views(self) -> Iterator[PartView]:
        hinter, guided = Hinter(self.variant), self.posed.mode == "guided"
        leads = lead_ins(self.variant, hinter.worked) if guided else []
        results = [*self.results, *[None] * (self.open_part is not None)]
        for position, result in enumerate(results):
            lead_in = tuple(chain(*leads[position].values())) if guided else ()
            count, shown = self.hints[position], set(chain(*leads[: position + 1]))
            # Every part has a first hint, so the ladder can wait until that is asked for.
            ladder = hinter.ladder(position, shown) if count else ()
            # A drill asks for a formula alone, and hints are about a problem that it does not show.
            more = self.posed.mode != "drill" and (not count or count < len(ladder))
            writing, prompt = None, Prompt.of(self.variant, position)
            if text := self.written.get(position):
                writing = Writing.of(self.variant.parts[position], text, self.ticked.get(position))
            yield PartView(prompt, lead_in, ladder[:count], more, result, writing)
