"""What a front end is given to show. No view holds an answer that has not been earned."""

from typing import Literal

from msgspec import Struct

from srmkit.bank.course import Teaching
from srmkit.bank.lesson_header import LessonHeader
from srmkit.document import Block, Blocks, Line, Listing, Targets, plain
from srmkit.marking.choices import ChoiceReader
from srmkit.marking.mark import Mark
from srmkit.marking.matches import MatchReader
from srmkit.marking.reading import Reader, Reading, readings_of
from srmkit.notation.errors import NotationError
from srmkit.render.question import answer_block, label_of, prompt_blocks
from srmkit.solver.solution import points_text, solution_passages
from srmkit.solver.variant import (
    ChoicePart,
    ExpressionPart,
    Matches,
    MatchingPart,
    Part,
    RubricLine,
    Variant,
    WrittenPart,
    points_in,
)
from srmkit.study.entries import Ending, Mode

Kind = Literal["number", "expression", "choice", "select-all", "matching", "written"]
LONGEST_WRITING = 5000


class Prompt(Struct, frozen=True):
    """What one part asks."""

    label: str
    kind: Kind
    blocks: Blocks
    choices: tuple[Line, ...]
    to_match: Listing | None = None
    targets: Targets | None = None

    @classmethod
    def of(cls, variant: Variant, position: int) -> "Prompt":
        part, label = variant.parts[position], label_of(variant, position)
        blocks = prompt_blocks(variant, part, label)
        if isinstance(part, ChoicePart):
            texts = tuple(choice.text for choice in part.choices)
            if isinstance(part, MatchingPart) and isinstance(items := blocks[-1], Listing):
                return cls(label, "matching", blocks[:-1], texts, items)
            kind: Kind = "select-all" if part.several else "choice"
            return cls(label, kind, blocks, texts, targets=part.targets)
        if isinstance(part, WrittenPart):
            return cls(label, "written", blocks, ())
        return cls(
            label, "expression" if isinstance(part, ExpressionPart) else "number", blocks, ()
        )


class Solution(Struct, frozen=True):
    passages: tuple[Blocks, ...]
    answers: Block
    right_choices: tuple[tuple[int, ...], ...]  # For each part.

    @classmethod
    def of(cls, variant: Variant, passages: tuple[Blocks, ...] = ()) -> "Solution":
        right = (part.answer if isinstance(part, ChoicePart) else () for part in variant.parts)
        return cls(
            passages or tuple(solution_passages(variant)), answer_block(variant), tuple(right)
        )


class Result(Struct, frozen=True):
    """How a part ended."""

    ending: Ending
    typed: str = ""
    mark: Mark | None = None


class Writing(Struct, frozen=True):
    """A written answer that has been handed in, beside what it should be."""

    text: str
    model_answer: Line
    rubric: tuple[RubricLine, ...]
    met: frozenset[int] | None = None  # The lines of the rubric, once the student has ticked them.

    @classmethod
    def of(cls, part: Part, text: str, met: frozenset[int] | None = None) -> "Writing | None":
        return cls(text, part.answer, part.rubric, met) if isinstance(part, WrittenPart) else None

    @property
    def self_mark(self) -> str:
        earned = points_in(line for n, line in enumerate(self.rubric) if n in (self.met or ()))
        return f"You gave yourself {earned:g} of {points_text(points_in(self.rubric))}."


class PartView(Struct, frozen=True):
    prompt: Prompt
    lead_in: Blocks = ()  # In guided practice, the working that comes before it.
    hints: tuple[Blocks, ...] = ()
    has_another_hint: bool = False
    result: Result | None = None
    writing: Writing | None = None

    @property
    def picks(self) -> frozenset[int]:
        """The choices that the student's reply named."""
        return self._reading().picks

    @property
    def matches(self) -> Matches:
        return self._reading().matches

    def _reading(self) -> Reading:
        prompt = self.prompt
        if not (prompt.choices and self.result and self.result.typed):
            return Reading()
        reader: Reader = ChoiceReader(list(map(plain, prompt.choices)), prompt.kind != "choice")
        if prompt.to_match:
            reader = MatchReader(len(prompt.to_match.items), len(prompt.choices))
        try:
            return readings_of(self.result.typed, reader).found[0]
        except NotationError:
            return Reading()


class QuestionView(Struct, frozen=True):
    id: str
    title: str
    problem: str  # Empty unless the bank has this very problem, so that its id finds it.
    seed: int
    mode: Mode
    text: Blocks
    parts: tuple[PartView, ...]  # Those that the student has reached.
    part_count: int
    solution: Solution | None  # Once the question is over.
    teaching: Teaching | None = None  # Once a part is missed, the passage to read.

    @property
    def open_part(self) -> int | None:
        return None if self.solution else len(self.parts) - 1


class QuestionScore(Struct, frozen=True):
    id: str
    title: str
    results: tuple[Result, ...]


class QuizScore(Struct, frozen=True):
    answered: int
    right: int
    helped: int  # Of those that were right.
    passed_over: int
    written: int  # These are in none of the other counts.
    questions: tuple[QuestionScore, ...]


class PracticeView(Struct, frozen=True):
    """How near a lesson's practice is to its end."""

    lesson: LessonHeader | None  # None if it has left the bank.
    right: int  # In a row, unaided.
    needed: int
    is_stuck: bool  # It has been missed so often that the student may want a way round.
    following: LessonHeader | None  # The lesson to go on to, once it is done or stuck.

    @property
    def is_done(self) -> bool:
        return self.right == self.needed


class QuizView(Struct, frozen=True):
    id: str
    number: int
    total: int
    is_extra: bool
    question: QuestionView
    can_retry: bool
    should_guide: bool  # It was missed, and has steps to be guided through.
    is_over: bool
    practice: PracticeView | None
    ahead: LessonHeader | None  # The lesson to read, if the quiz goes ahead of what was taught.


class QuestionState(Struct, frozen=True):
    """A mock's question, as the list of them shows it."""

    typed: str
    flagged: bool
    seen: bool
    is_partial: bool = False  # A matching in which some items are blank.

    @property
    def is_answered(self) -> bool:
        return bool(self.typed) and not self.is_partial


class MockView(Struct, frozen=True):
    id: str
    exam: str
    position: int
    seconds_left: float
    is_paused: bool
    is_over: bool
    is_scored: bool
    questions: tuple[QuestionState, ...]
    text: Blocks
    prompt: Prompt | None  # None if the question cannot be set.
    picks: frozenset[int]
    struck: frozenset[int]
    read_as: str
    matches: Matches


class QuestionResult(Struct, frozen=True):
    title: str
    section: str
    result: Result | None  # None if the question could not be set.
    flagged: bool
    seconds: float

    @property
    def is_right(self) -> bool:
        return self.result is not None and self.result.ending == "correct"

    @property
    def needs_review(self) -> bool:
        return self.result is not None and (self.flagged or not self.is_right)


class SectionResult(Struct, frozen=True):
    name: str
    right: int
    asked: int


class MockResults(Struct, frozen=True):
    id: str
    exam: str
    at: float
    right: int
    asked: int
    seconds: float
    sections: tuple[SectionResult, ...]
    questions: tuple[QuestionResult, ...]
