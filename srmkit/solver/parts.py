"""What a problem asks of its steps -> parts with their answers, margins and diagnoses."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeGuard

import numpy as np

from srmkit.bank.read_steps import MAX_CHOICES
from srmkit.bank.steps import AskStep, Writing
from srmkit.bank.yaml_file import Place
from srmkit.document import Line, Paragraph, plain, words
from srmkit.notation.digits import CLEAN_FIGURES, clean, round_figures
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Evaluator, Scope, evaluate
from srmkit.notation.tree import Node, Vector, names_in, substitute
from srmkit.notation.values import Value, describe_shape
from srmkit.solver.arithmetic import exact_formula
from srmkit.solver.asked_places import places_asked
from srmkit.solver.chance import Chance
from srmkit.solver.five_options import five_alike, five_ranges, five_values
from srmkit.solver.matching import matching_part
from srmkit.solver.placeholders import Filler, in_words, value_text, word_line
from srmkit.solver.step_graph import Slip, StepGraph
from srmkit.solver.student_routes import (
    FINE_TABLES,
    Routes,
    covering_tolerance,
    mistaken_routes,
    stated_tolerance,
    usual_tolerance,
)
from srmkit.solver.targets import targets_of
from srmkit.solver.variant import (
    Choice,
    ChoicePart,
    ExpressionPart,
    NumberPart,
    Part,
    RubricLine,
    WrittenPart,
    WrongAnswer,
)

# An answer that the exam's tables move by more than this share makes a poor question.
WIDEST_TOLERANCE = 0.04
_UNSEEN_DRIFT = 0.0004


class PartMaker:
    def __init__(self, graph: StepGraph, filler: Filler, routes: Routes, seed: int) -> None:
        self.graph, self.filler, self.routes, self.seed = graph, filler, routes, seed
        self.problem, self.values = filler.problem, filler.values
        self.diagnosed: set[Place] = set()

    def _is_formula(self, ask: AskStep) -> bool:
        return bool(ask.in_terms_of) or ask.step in self.graph.symbolic

    def _is_number(self, ask: AskStep) -> bool:
        step = self.problem.steps[ask.step]
        is_worded = ask.among is not None or step.outcomes or step.writing
        return not (is_worded or self._is_formula(ask)) and isinstance(self.values[ask.step], float)

    def _tolerance(self, ask: AskStep) -> float:
        answer = self.values[ask.step]
        honest = (route.get(ask.step) for route in self.routes.honest)
        return covering_tolerance(stated_tolerance(self.problem, ask, answer), answer, honest)

    @cached_property
    def _for_feedback(self) -> tuple[tuple[Slip, Scope], ...]:
        """Worked only for the draw that is used, and outside its allowance of arithmetic."""
        slips = [slip for slip in self.graph.slips if slip.mistake.feedback_only]
        return mistaken_routes(self.graph, slips, self.values, Evaluator())

    def _offered(self, step: str) -> Iterator[tuple[Slip, Scope]]:
        return ((slip, scope) for slip, scope in self.routes.mistaken if step in slip.formulas)

    def _mistaken(self, step: str) -> Iterator[tuple[Slip, Scope]]:
        """The mistakes that may be options, and then those that are only for feedback."""
        yield from self._offered(step)
        yield from ((slip, scope) for slip, scope in self._for_feedback if step in slip.formulas)

    def flaws(self, asks: list[AskStep]) -> list[str]:
        """Why these numbers would make an unfair question. Another draw may not."""
        flaws, shows = [], dict[int, bool]()
        for ask in asks:
            answer = self.values[ask.step]
            if self._is_number(ask):
                margin = self._tolerance(ask)
                stated = stated_tolerance(self.problem, ask, answer)
                if margin > max(WIDEST_TOLERANCE * abs(answer) * bool(stated), stated):
                    flaws.append(ask.place.says("rounding or table values move the answer too far"))
                for slip, scope in self._offered(ask.step):
                    wrong = scope.get(ask.step)
                    hidden = isinstance(wrong, float) and abs(wrong - answer) <= _clear_of(margin)
                    shows[id(slip)] = shows.get(id(slip), False) or not hidden
            elif self._is_formula(ask):
                shows |= {id(slip): True for slip, _ in self._offered(ask.step)}
            elif not all(np.array_equal(r.get(ask.step, ""), answer) for r in self.routes.honest):
                flaws.append(ask.place.says("rounding or table values change the decision"))
        inside = "this mistake lands inside the tolerance; tighten that, or give it a 'when'"
        unseen = (slip for slip, _ in self.routes.mistaken if not shows.get(id(slip), True))
        return flaws + [slip.mistake.place.says(inside) for slip in unseen]

    def part(self, ask: AskStep) -> Part:
        chance = Chance(self.problem.id, self.seed, ask.step)
        if match := self.problem.steps[ask.step].match:
            return matching_part(ask, match, labels_of(self.values[ask.step]), self.filler, chance)
        if writing := self.problem.steps[ask.step].writing:
            return self._written(ask, writing)
        if self._is_formula(ask):
            return self._expression(ask, chance)
        if self._is_number(ask):
            return self._number(ask, chance)
        return self._choice(ask, chance)

    def _prompt(self, ask: AskStep) -> tuple[Paragraph]:
        return (Paragraph(self.filler.line(ask.prompt)),)

    def _diagnosis(self, slip: Slip) -> Line:
        self.diagnosed.add(slip.mistake.place)
        return self.filler.line(slip.mistake.says)

    def _written(self, ask: AskStep, writing: Writing) -> WrittenPart:
        said = self.filler.wording
        rubric = tuple(RubricLine(said(each.text), each.points) for each in writing.rubric)
        answer = said(writing.model_answer)
        if not (answer and all(line.text for line in rubric)):
            raise EvaluationError(
                "no phrase of the model answer, or of a line of its rubric, holds"
            )
        return WrittenPart(prompt=self._prompt(ask), step=ask.step, answer=answer, rubric=rubric)

    def _number(self, ask: AskStep, chance: Chance) -> NumberPart:
        answer, tolerance = clean(self.values[ask.step]), round_figures(self._tolerance(ask), 12)
        mistakes: list[WrongAnswer] = []
        distractors: list[float] = []
        for slip, scope in self._mistaken(ask.step):
            if not _is_wrong(wrong := scope.get(ask.step), answer, tolerance):
                continue
            if all(abs(wrong - other.value) > 1e-9 * abs(wrong) for other in mistakes):
                self.diagnosed.add(slip.mistake.place)
            # Marking is told of every mistake, so that it can see when two fit one reply.
            results = [wrong, *self._from_tables(slip, ask.step, wrong)]
            says = self.filler.line(slip.mistake.says)
            mistakes += [
                WrongAnswer(clean(v), says) for v in results if _is_wrong(v, answer, tolerance)
            ]
            reach = min(usual_tolerance(wrong), tolerance) + 1e-9 * abs(wrong)
            if not slip.mistake.feedback_only and all(abs(wrong - d) > reach for d in distractors):
                distractors.append(clean(wrong))
        prompt, name = self._prompt(ask), self.problem.domains.get(ask.step, "real")
        if self.problem.format == 1:
            # Paused mocks and issued keys rely on the options that each seed has always had.
            options = five_values(answer, tolerance, DOMAINS[name], distractors, chance)
        else:
            places = places_asked(prompt)
            options = five_alike(answer, tolerance, DOMAINS[name], distractors, chance, places)
        return NumberPart(
            prompt=prompt,
            step=ask.step,
            answer=answer,
            tolerance=tolerance,
            domain=name,
            mistakes=tuple(mistakes),
            options=options,
            ranges=five_ranges(answer, tolerance, DOMAINS[name], chance),
        )

    def _from_tables(self, slip: Slip, step: str, wrong: float) -> Iterator[float]:
        """Where a mistake leads with the exam's tables, if that is visibly somewhere else."""
        slips = [slip] if self.graph.uses_tables else []
        for _, scope in mistaken_routes(self.graph, slips, self.values, Evaluator(FINE_TABLES)):
            if _is_wrong(result := scope.get(step), wrong, _UNSEEN_DRIFT * abs(wrong)):
                yield result

    def _expression(self, ask: AskStep, chance: Chance) -> ExpressionPart:
        kept = frozenset({*ask.in_terms_of, *self.problem.variables})
        answer = exact_formula(ask.step, self.graph.formulas, self.filler, kept)
        if isinstance(answer, Vector):
            raise EvaluationError("a part needs one formula, not a vector of them")
        mistakes: dict[Node, Line] = {}
        offered = 0
        for slip, scope in self._mistaken(ask.step):
            formulas = {**self.graph.formulas, **slip.formulas}
            try:
                wrong = exact_formula(ask.step, formulas, Filler(self.problem, scope), kept)
            except (EvaluationError, KeyError):
                continue
            if wrong != answer and wrong not in mistakes:
                mistakes[wrong] = self._diagnosis(slip)
                offered += not slip.mistake.feedback_only
        # A variable that the answer lacks is still a fair, if wrong, thing to type.
        symbols = sorted(kept | names_in(answer))
        return ExpressionPart(
            prompt=self._prompt(ask),
            step=ask.step,
            answer=answer,
            symbols={name: self.problem.domains.get(name, "positive") for name in symbols},
            mistakes=tuple(WrongAnswer(*mistake) for mistake in mistakes.items()),
            order=tuple(chance.shuffled(range(offered + 1))),
            where=ask.where and self._with_numbers(ask.where, kept),
        )

    def _with_numbers(self, test: Node, kept: frozenset[str]) -> Node:
        exact = Filler(self.problem, self.values, CLEAN_FIGURES)
        return substitute(
            test, {n: exact.literal(n, self.values[n]) for n in names_in(test) - kept}
        )

    def _choice(self, ask: AskStep, chance: Chance) -> ChoicePart:
        value, line = self.values[ask.step], self.filler.line
        diagnoses = {
            value_text(scope[ask.step]): self._diagnosis(slip)
            for slip, scope in reversed(list(self._mistaken(ask.step)))
            if ask.step in scope and not np.array_equal(scope[ask.step], value)
        }
        if outcomes := self.problem.steps[ask.step].outcomes:
            # An outcome's own words come first: a student may pick it without making any slip.
            choices = [
                Choice(line(o.text), line(o.says) or diagnoses.get(o.label, ()), o.label)
                for o in outcomes
            ]
        elif ask.among is not None:
            choices = self._candidates(evaluate(ask.among, self.values), diagnoses)
        else:
            raise EvaluationError(
                f"'{ask.step}' is {describe_shape(value)} and not a number; "
                "ask for a step that is one number, or give the choices with 'among:'"
            )
        listed, choices = choices, choices if ask.ordered else chance.shuffled(choices)
        right = set(labels_of(value))
        answer = tuple(n for n, choice in enumerate(choices) if choice.label in right)
        if len({plain(choice.text) for choice in choices}) < len(choices):
            raise EvaluationError("two choices read the same")
        if len(answer) != len(right) or not right:
            raise EvaluationError(f"the answer {value_text(value)} is not among the choices")
        return ChoicePart(
            prompt=self._prompt(ask),
            step=ask.step,
            choices=tuple(choices),
            answer=answer,
            several=bool(np.ndim(value)),
            targets=targets_of(ask, listed, choices, self.filler) if ask.press else None,
        )

    def _candidates(self, among: Value, diagnoses: dict[str, Line]) -> list[Choice]:
        if np.ndim(among) != 1 or not 2 <= len(among) <= MAX_CHOICES:
            raise EvaluationError(f"'among' must be a vector of 2 to {MAX_CHOICES} choices")
        return [
            Choice(
                word_line(entry) if isinstance(entry, str) else words(in_words(label)),
                diagnoses.get(label, ()),
                label,
            )
            for entry, label in zip(among, labels_of(among), strict=True)
        ]


def labels_of(value: Value) -> list[str]:
    """The choices that a step's value picks."""
    return [value_text(entry) for entry in np.ravel(value)]


def _is_wrong(value: Value, answer: float, tolerance: float) -> TypeGuard[float]:
    usable = isinstance(value, float) and abs(value) < 1e300
    return usable and abs(value - answer) > tolerance + 1e-9 * abs(answer)


def _clear_of(margin: float) -> float:
    """A mistake must stay wrong after its maker has rounded it."""
    return 2 * margin + 1e-9
