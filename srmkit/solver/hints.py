"""A ladder of hints for each part: the idea, then the formula, then the first step worked."""

from collections.abc import Collection
from functools import cached_property
from itertools import zip_longest
from string import ascii_uppercase as LETTERS

from srmkit.bank.steps import AskClaims, AskStep, Step
from srmkit.document import (
    Block,
    Blocks,
    Line,
    Listing,
    Paragraph,
    Words,
    Working,
    WorkingTable,
    paragraph,
    plain,
)
from srmkit.notation.tree import is_literal, names_in
from srmkit.solver.comparisons import teaches
from srmkit.solver.derivation import WorkedStep, derive, has_arithmetic
from srmkit.solver.scribe import Scribe
from srmkit.solver.solution import step_of
from srmkit.solver.spoilers import holds_answer
from srmkit.solver.step_graph import graph_of, uses_algebra
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    Part,
    Variant,
    WrittenPart,
)

Ladder = tuple[Blocks, ...]

# For want of anything better.
_CALCULATING = paragraph("List what the question gives, and recall what ties that to what it asks.")
_CHOOSING = paragraph("Take each choice in turn, and ask what you would see if it were right.")
_JUDGING = paragraph(
    "Judge each statement by itself. Find the word on which it turns, such as a direction, "
    "an 'always' or a method's name, and try it on the simplest case that you know."
)
_MOST_REASONS = 4


class Hinter:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.problem = variant, variant.problem
        self.graph, self.scribe = graph_of(self.problem), Scribe(variant)

    @cached_property
    def worked(self) -> dict[str, WorkedStep]:
        return {step.name: step for step in derive(self.variant)}

    def ladder(self, position: int, shown: Collection[str] = ()) -> Ladder:
        """`shown` are the steps whose working the student has already seen."""
        idea, formula, *rest = self._rungs(position, shown)
        if not (idea or formula):
            is_choice = isinstance(self.variant.parts[position], ChoicePart)
            idea = (_CHOOSING if is_choice else _CALCULATING,)
        return tuple(filter(None, (idea, formula, *rest)))

    def has_idea(self, position: int) -> bool:
        return bool(self._rungs(position, ())[0])

    def _rungs(self, position: int, shown: Collection[str]) -> list[Blocks]:
        part, written = self.variant.parts[position], self.written(position)
        if isinstance(part, ChoicePart) and not part.step:
            rungs = [(_JUDGING,), self._rivals(part), self._one_settled(part)]
        elif isinstance(part, WrittenPart):
            why = self.worked[part.step].why
            rungs = [(Paragraph(why),) if why else (), ()]
        else:
            rungs = self._from_steps(part, self._route(position, shown), has_idea=any(written[:1]))
        return [own or default for own, default in zip_longest(written, rungs, fillvalue=())]

    def written(self, position: int) -> Ladder:
        """The rungs that the author wrote."""
        ask = self._ask_of(position)
        lines = map(self.scribe.said, ask.hints if ask else ())
        return tuple((Paragraph(line),) if line else () for line in lines)

    def _ask_of(self, position: int) -> AskStep | AskClaims | None:
        """None for a part that guided practice or a drill has added."""
        steps = [part.step for part in self.variant.parts]
        asks = [a for a in self.problem.asks if getattr(a, "step", "") == steps[position]]
        return next(iter(asks[steps[:position].count(steps[position]) :]), None)

    def _route(self, position: int, shown: Collection[str]) -> list[WorkedStep]:
        """The steps that this part adds to the earlier ones."""
        *earlier, own = map(step_of, self.variant.parts[: position + 1])
        done = set(shown).union(*(self.graph.upstream.get(step, ()) for step in earlier)) - {own}
        return [s for name, s in self.worked.items() if name in self.graph.upstream[own] - done]

    def _from_steps(self, part: Part, route: list[WorkedStep], has_idea: bool) -> list[Blocks]:
        def is_safe(*blocks: Block) -> bool:
            return not holds_answer(blocks, part, self.variant)

        reasons = {
            step.name: step.why
            for step in route
            if self._is_reason(step, part) and is_safe(Paragraph(step.why))
        }
        idea = [] if has_idea else self._outline(list(reasons))
        formulas: list[Block] = []
        for step in route:
            if step.name in reasons and step.name not in idea:
                formulas.append(Paragraph(step.why))
            if step.formula and not self._is_the_formula_asked(step.name, part):
                formula = Working(self.scribe.symbol(step.name), (step.formula,))
                formulas += [formula] * is_safe(formula)
        starts = next(filter(None, (self._starts(part, step) for step in route)), [])
        start = next((blocks for blocks in starts if is_safe(*blocks)), ())
        plan = [reasons[name] for name in idea]
        return [_as_blocks(plan), tuple(formulas), start or self._one_ruled_out(part)]

    def _is_reason(self, worked: WorkedStep, part: Part) -> bool:
        """The reason for a judgement with no numbers in it is its answer, in other words."""
        outcomes = self.problem.steps[worked.name].outcomes
        is_judgement = outcomes and not any(teaches(o.when, self.scribe) for o in outcomes)
        in_prompt = any(plain(worked.why) in plain(getattr(b, "line", ())) for b in part.prompt)
        return bool(worked.why) and not (is_judgement or in_prompt)

    def _outline(self, names: list[str]) -> list[str]:
        """A long route is cut down to its ends and the steps that carry its idea."""
        if len(names) <= _MOST_REASONS:
            return names
        first, *middle, last = names
        key = [name for name in middle if carries_idea(self.problem.steps[name])]
        return [first, *key[: _MOST_REASONS - 2], last]

    def _is_the_formula_asked(self, name: str, part: Part) -> bool:
        """Unless it builds on other formulas, a step's formula is most of a typed answer."""
        if not isinstance(part, ExpressionPart) or name != part.step:
            return False
        formula = self.problem.steps[name].formula
        return not uses_algebra(formula) and names_in(formula).isdisjoint(self.graph.symbolic)

    def _starts(self, part: Part, worked: WorkedStep) -> list[Blocks]:
        """Ways to begin on a step, best first. None finishes a step that a part asks for."""
        step = self.problem.steps[worked.name]
        if step.outcomes or worked.mark or (step.tell and isinstance(part, ChoicePart)):
            return []
        is_asked = step.name in map(step_of, self.variant.parts)
        lead = (Paragraph(worked.branches),) if worked.branches else ()
        match worked.working:
            case (*head, WorkingTable(rows)) if rows[1:] and step.name != part.step:
                return [(*head, WorkingTable((row,))) for row in rows]
            case (*_, Listing(items)) if items[1:] and step.name != part.step:
                return [(Listing((item,)),) for item in items]
            case working if not is_asked and _is_work(working):
                return [(*lead, *working)]
            case (Working(subject, (*_, numbers, result)),) if is_literal(result):
                if not (names_in(numbers) or isinstance(part, ExpressionPart)):
                    return [(*lead, Working(subject, (numbers,)))]
        return []

    def _one_ruled_out(self, part: Part) -> Blocks:
        if isinstance(part, MatchingPart):
            return self._one_settled(part)
        if not isinstance(part, ChoicePart) or not (wrong := _spare_choices(part)):
            return ()
        for n in wrong:
            says = part.choices[n].feedback
            if says and not holds_answer((Paragraph(says),), part, self.variant):
                return (Paragraph((Words(f"It is not ({LETTERS[n]}). "), *says)),)
        return (paragraph(f"It is not ({LETTERS[wrong[0]]})."),)

    def _rivals(self, part: ChoicePart) -> Blocks:
        """Each statement's other wording shows what it turns on, but not which way."""
        line = self.scribe.filler.line
        pairs = [(line(claim.fact), line(claim.myth)) for claim in self.problem.claims]
        rival = dict(pairs) | {myth: fact for fact, myth in pairs}
        lead = paragraph("Set each statement against its rival here. Just one of the two is true.")
        items = tuple((marker, rival[text]) for marker, text in _statements(part))
        return lead, Listing(items, nested=True)

    def _one_settled(self, part: ChoicePart) -> Blocks:
        (reasons,) = part.reasons
        assert isinstance(reasons, Listing)
        is_menu = len(reasons.items) != len(part.choices)
        takes_any = is_menu or part.several or isinstance(part, MatchingPart)
        places = [0] if takes_any else _spare_choices(part)
        return (Listing((reasons.items[places[0]],)),)


def carries_idea(step: Step) -> bool:
    """By default, a step does if students go wrong at it or it is on the formula sheet."""
    return bool(step.mistakes or step.sheet) if step.guide is None else bool(step.guide)


def _is_work(working: Blocks) -> bool:
    return has_arithmetic(working) or any(isinstance(block, Paragraph) for block in working)


def _spare_choices(part: ChoicePart) -> list[int]:
    """The wrong choices, if ruling one of them out would leave another."""
    wrong = [n for n in range(len(part.choices)) if n not in part.answer]
    return wrong if wrong[1:] else []


def _statements(part: ChoicePart) -> tuple[tuple[str, Line], ...]:
    if isinstance(numbered := part.prompt[-1], Listing):
        return numbered.items
    return tuple((f"({LETTERS[n]})", choice.text) for n, choice in enumerate(part.choices))


def _as_blocks(lines: list[Line]) -> Blocks:
    if lines[1:]:
        return (Listing(tuple((f"{n}.", line) for n, line in enumerate(lines, 1))),)
    return tuple(map(Paragraph, lines))
