"""Marking the parts of one problem in turn, with the student's earlier answers in mind."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from srmkit.document import plain
from srmkit.marking import suspects
from srmkit.marking.calculator import NumberReader
from srmkit.marking.choices import ChoiceReader, mark_choice
from srmkit.marking.entries import with_entry_from
from srmkit.marking.evidence import Suspect
from srmkit.marking.mark import Mark, Verdict, correct, unreadable
from srmkit.marking.matches import MatchReader, mark_matches
from srmkit.marking.numbers import NumberContext, is_within, margin_at, mark_number
from srmkit.marking.reading import Reader, Reading, mark_reply, read_reply, unread
from srmkit.marking.slip_search import route_to
from srmkit.marking.spellings import spellings
from srmkit.notation.digits import exact_text, figures_text
from srmkit.notation.domains import DOMAINS
from srmkit.notation.errors import EvaluationError, NotationError, UnknownNameError
from srmkit.notation.evaluate import Evaluator
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Index, Name, Node, Number, signed_number
from srmkit.notation.values import Value, is_numeric
from srmkit.notation.vocabulary import Vocabulary
from srmkit.solver.parts import labels_of
from srmkit.solver.student_routes import rework
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    MatchingPart,
    NumberPart,
    Part,
    Worksheet,
    WrittenPart,
    part_label,
)

NO_WORKSHEET = Worksheet({}, {}, {}, frozenset())
_WITH_UNIT = re.compile(
    r"\s*[-−$£€]*[0-9.,]+(?: +(?=[A-Za-z]{2})| ?(?=(?:[kKmM]|bn)\b))([A-Za-z][A-Za-z -]{0,31})\.?"
)
_MOST_ENTRIES_BY_NAME = 20


class Marker:
    """The one checker behind the quiz, the mock exam and grading."""

    def __init__(self, parts: Sequence[Part], worksheet: Worksheet = NO_WORKSHEET) -> None:
        self.parts, self.sheet = parts, worksheet
        self._numbers: dict[int, Mark] = {}  # The marked number replies, by part.
        self._formula_slips: dict[str, int] = {}  # The part at which each listed mistake was typed.

    def read(self, position: int, reply: str) -> Reading:
        """How a reply is read, with no hint of whether it is right. It changes nothing."""
        try:
            return read_reply(reply, self._reader(position))
        except (NotationError, EvaluationError) as error:
            return unread(self._refusal(self.parts[position], reply, error))

    def mark(self, position: int, reply: str) -> Mark:
        """Mark a reply to the part at `position`, counted from 0. Any text gets a verdict."""
        part = self.parts[position]
        try:
            mark = mark_reply(reply, self._reader(position), partial(self._judge, position, reply))
        except (NotationError, EvaluationError) as error:
            return self._refusal(part, reply, error)
        self.remember(position, mark)
        return mark

    def remember(self, position: int, mark: Mark) -> None:
        """Take account of a mark that was given earlier, as later parts may build on it."""
        if mark.value is not None and mark.costs_attempt:
            self._numbers[position] = mark
        if isinstance(self.parts[position], ExpressionPart) and mark.mistake:
            self._formula_slips[mark.mistake] = position

    def _reader(self, position: int) -> Reader:
        part, symbols = self.parts[position], self.sheet.symbols
        if isinstance(part, WrittenPart):
            raise EvaluationError("a written answer is marked by a person")
        if isinstance(part, MatchingPart):
            return MatchReader(len(part.answer), len(part.choices))
        if isinstance(part, ChoicePart):
            return ChoiceReader([plain(choice.text) for choice in part.choices], part.several)
        if isinstance(part, ExpressionPart):
            # The arithmetic of formulas loads only for a student who meets one.
            from srmkit.marking.formulas import FormulaReader

            vocabulary = self._formula_vocabulary(part)
            return FormulaReader(vocabulary, symbols, part.symbols, part.where, part.from_memory)
        assert isinstance(part, NumberPart)
        scope = self._printed() | {self.parts[n].step: v for n, v in self._own(position).items()}
        vocabulary = self._calculator(position, scope)
        return NumberReader(vocabulary, scope, symbols, in_percent=part.in_percent)

    def _judge(self, position: int, reply: str, reading: Reading) -> Mark:
        part = self.parts[position]
        if isinstance(part, MatchingPart):
            return mark_matches(part, reading.matches)
        if isinstance(part, ChoicePart):
            mark = mark_choice(part, reading.picks)
            if mark.is_correct:
                return mark
            return self._decided_from_own(position, part, reading.picks) or mark
        if isinstance(part, ExpressionPart):
            from srmkit.marking.formulas import mark_formula

            return mark_formula(part, reading)
        assert isinstance(part, NumberPart)
        context = NumberContext(
            partial(self._suspects, position, part), partial(self._worked_from_own, position, part)
        )
        return mark_number(part, context, reply, reading)

    def _refusal(self, part: Part, reply: str, error: NotationError | EvaluationError) -> Mark:
        if isinstance(error, UnknownNameError):
            return unreadable(self._why_unknown(part, reply, error), error.at)
        if isinstance(error, EvaluationError) or isinstance(part, ChoicePart):
            return unreadable(str(error))
        return unreadable(str(error), error.at)

    def _symbol(self, name: str) -> str:
        return to_text(self.sheet.symbols.get(name, Name(name)))

    def _printed(self) -> dict[str, Value]:
        values = self.sheet.values
        return {n: values[n] for n in values if n in self.sheet.printed and is_numeric(values[n])}

    def _own(self, position: int) -> dict[int, Value]:
        step = self.parts[position].step
        earlier = (n for n in sorted(self._numbers) if n < position and self.parts[n].step != step)
        return {n: np.float64(self._numbers[n].value) for n in earlier}

    def _calculator(self, position: int, scope: dict[str, Value]) -> Vocabulary:
        names = spellings({name: Name(name) for name in scope}, self.sheet.symbols)
        for spelled, meaning in list(names.items()):
            if isinstance(meaning, Name) and np.ndim(scope[meaning.name]) == 1:
                for entry in range(1, min(len(scope[meaning.name]), _MOST_ENTRIES_BY_NAME) + 1):
                    names.setdefault(f"{spelled}_{entry}", Index(meaning, (Number(str(entry)),)))
        if own := self._own(position):
            names.setdefault("ans", Name(self.parts[max(own)].step))
        return Vocabulary(names)

    def _formula_vocabulary(self, part: ExpressionPart) -> Vocabulary:
        symbols = spellings({name: Name(name) for name in part.symbols}, self.sheet.symbols)
        numbers: dict[str, Node] = {
            name: signed_number(exact_text(value))
            for name, value in self._printed().items()
            if not np.ndim(value) and name not in part.symbols
        }
        givens = spellings(numbers, self.sheet.symbols)
        names = symbols | {name: givens[name] for name in givens if name not in symbols}
        return Vocabulary(names, symbolic=True)

    def _why_unknown(self, part: Part, reply: str, error: UnknownNameError) -> str:
        def spells(steps: Sequence[str]) -> bool:
            names = spellings({step: Name(step) for step in steps}, self.sheet.symbols)
            return error.name in Vocabulary(names)

        if isinstance(part, NumberPart) and (found := _WITH_UNIT.fullmatch(reply)):
            return f"leave out '{found[1]}', and give the number in the units that are asked for"
        if part.step and spells([part.step]):
            return "that is the name of what is asked for; work it out"
        if spells(list(self.sheet.formulas)):
            return f"'{error.name}' is a step that you have not answered; work it out"
        return str(error)

    def _upstream(self, step: str) -> list[str]:
        return list(route_to(step, self.sheet).formulas)[:-1]

    def _own_route(self, step: str, own: dict[int, Value]) -> Worksheet:
        """The way to a step when the student's own answers stand in for the right ones."""
        replaced = {self.parts[n].step: value for n, value in own.items()}
        route = route_to(step, self.sheet)
        formulas = {name: tree for name, tree in route.formulas.items() if name not in replaced}
        for name in sorted(replaced.keys() - route.formulas.keys()):
            formulas |= with_entry_from(name, replace(route, formulas=formulas))
        values = rework(formulas, {**route.values, **replaced}, Evaluator())
        return replace(route, formulas=formulas, values=values)

    def _from_own(self, step: str, own: dict[int, Value]) -> Value:
        return self._own_route(step, own).values.get(step)

    def _suspects(self, position: int, part: NumberPart) -> Iterator[Suspect]:
        yield from suspects.listed(part)
        yield from suspects.last_moves(part.answer)
        yield from suspects.other_steps(part, self._upstream(part.step), self.sheet)
        yield from suspects.found(part, route_to(part.step, self.sheet))
        if self._slipped(own := self._usable(position)):
            # A second slip, on top of an earlier wrong answer.
            yield from suspects.found(part, self._own_route(part.step, own))

    def _usable(self, position: int, in_lists: bool = False) -> dict[int, Value]:
        """The earlier answers that this part builds on, less stock and impossible ones."""
        route, usable = route_to(self.parts[position].step, self.sheet), {}
        for n, value in self._own(position).items():
            part, mark = self.parts[n], self._numbers[n]
            assert isinstance(part, NumberPart)
            listed = any(is_within(value, mistake.value, 0) for mistake in part.mistakes)
            earnest = value not in suspects.STOCK_ANSWERS or (listed and value != 0)
            is_used = part.step in route.formulas or (
                in_lists and with_entry_from(part.step, route)
            )
            if is_used and (mark.is_correct or (earnest and DOMAINS[part.domain].holds(value))):
                usable[n] = value
        return usable

    def _ways_from_own(self, position: int) -> list[dict[int, Value]]:
        """A student may carry an answer into the list that it belongs to, or work that afresh."""
        afresh, carried = self._usable(position), self._usable(position, in_lists=True)
        return [afresh] if carried.keys() == afresh.keys() else [afresh, carried]

    def _slipped(self, own: dict[int, Value]) -> list[int]:
        marks = self._numbers
        return [n for n in own if not marks[n].is_correct or marks[n].followed_through]

    def _worked_from_own(self, position: int, part: NumberPart, value: float) -> Mark | None:
        for mistake in part.mistakes:
            source = self._formula_slips.get(plain(mistake.says), position)
            if source < position and is_within(
                value, mistake.value, margin_at(part, mistake.value)
            ):
                return self._followed([source], f"it is {figures_text(part.answer)}")
        marks = (self._worked_from(own, part, value) for own in self._ways_from_own(position))
        return next(filter(None, marks), None)

    def _worked_from(self, own: dict[int, Value], part: NumberPart, value: float) -> Mark | None:
        expected = self._from_own(part.step, own) if own else None
        if not isinstance(expected, float) or not is_within(
            value, expected, margin_at(part, expected)
        ):
            return None
        if not (slipped := self._slipped(own)):
            return correct()  # The earlier answers were right, and only rounded.
        # No method shows in a reply that only repeats one, or that any wild one would have led to.
        idle = [
            *suspects.STOCK_ANSWERS,
            self._from_own(part.step, dict.fromkeys(slipped, np.float64(0))),
        ]
        if value in own.values() or any(
            isinstance(v, float) and is_within(value, v, margin_at(part, expected)) for v in idle
        ):
            return None
        return self._followed(slipped, f"it is {figures_text(part.answer)}")

    def _decided_from_own(
        self, position: int, part: ChoicePart, picks: frozenset[int]
    ) -> Mark | None:
        picked = {part.choices[n].label for n in picks}
        for own in self._ways_from_own(position) if any(c.label for c in part.choices) else ():
            if slipped := self._slipped(own):
                decision = self._from_own(part.step, own)
                if decision is not None and set(labels_of(decision)) == picked:
                    return self._followed(slipped, f"it is {', '.join(part.letters)}")
        return None

    def _followed(self, slipped: list[int], outcome: str) -> Mark:
        labels = " and ".join(map(part_label, slipped))
        symbols = " and ".join(self._symbol(self.parts[n].step) for n in slipped)
        message = f"Right method, from your answer to {labels}. With the right {symbols} {outcome}."
        return Mark(Verdict.CORRECT, message, followed_through=True)
