"""One student's set of problems."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.catalogue import load
from srmkit.bank.problem import Problem
from srmkit.bank.set_file import ProblemSet
from srmkit.bank.syllabus import EXAMS
from srmkit.document import Heading
from srmkit.errors import SrmkitError
from srmkit.export.roster import Recipient
from srmkit.solver.draw import draw
from srmkit.solver.exam_paper import exam_question
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.variant import ExpressionPart, Variant


class Assignment(Struct, frozen=True):
    """What is the same for the whole class."""

    chosen: ProblemSet
    seed: int
    formats: tuple[str, ...]
    formulas_as_choices: bool  # One of the formats cannot mark a typed formula.


class Question(Struct, frozen=True):
    number: int
    variant: Variant
    points: float

    @property
    def heading(self) -> Heading:
        points = f"{self.points:g} point{'s' * (self.points != 1)}"
        return Heading(f"Problem {self.number} ({points})")

    @property
    def solved_heading(self) -> Heading:
        """A title can hint at the method, so only the solution has it."""
        return Heading(f"Problem {self.number}. {self.variant.problem.header.title}")


class Version(Struct, frozen=True):
    recipient: Recipient
    questions: tuple[Question, ...]

    @property
    def label(self) -> str:
        return f"Version {self.recipient.version}"


class VersionMaker:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.problems = [load(entry.header.path) for entry in assignment.chosen.entries]

    def version(self, recipient: Recipient, redraws: Sequence[int]) -> Version:
        questions = []
        for n, (entry, redraw) in enumerate(
            zip(self.assignment.chosen.entries, redraws, strict=True)
        ):
            variant = self.variant(n, recipient, redraw)
            questions.append(Question(n + 1, variant, entry.points or len(variant.parts)))
        return Version(recipient, tuple(questions))

    def variant(self, position: int, recipient: Recipient, redraw: int) -> Variant:
        """Its numbers depend on the seed, the problem and the version, and on nothing else."""
        problem, chosen = self.problems[position], self.assignment.chosen
        digest = sha256(f"{self.assignment.seed} {recipient.version} {redraw}".encode()).digest()
        seed = int.from_bytes(digest[:5])
        if not chosen.blueprint:
            return self._with_choices(problem, draw(problem, seed))
        if (variant := exam_question(problem, EXAMS[chosen.blueprint], seed)) is None:
            raise SrmkitError(
                f"{problem.id} gives no exam question for version {recipient.version}"
            )
        return variant

    def _with_choices(self, problem: Problem, variant: Variant) -> Variant:
        every_part = self.assignment.chosen.answers == "multiple-choice"
        parts = tuple(
            as_choice(part, problem) or part
            if every_part
            or (self.assignment.formulas_as_choices and isinstance(part, ExpressionPart))
            else part
            for part in variant.parts
        )
        return replace(variant, parts=parts)
