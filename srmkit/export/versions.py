"""One student's set of problems."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.set_file import ProblemSet, grouped
from srmkit.bank.syllabus import EXAMS
from srmkit.document import Blocks
from srmkit.errors import SrmkitError
from srmkit.export.key import Planned
from srmkit.export.question_form import has_form_of, in_form_of
from srmkit.export.reissue import reissued
from srmkit.export.roster import Recipient
from srmkit.export.set_problem import SetProblem
from srmkit.render.json import VariantData, variant_data
from srmkit.solver.exam_paper import usual_question
from srmkit.solver.exam_question import exam_question
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.variant import Variant

Issued = Mapping[str, VariantData]  # The questions that one student already has, by problem.
_DRAWS_FOR_A_FORM = 20


class Assignment(Struct, frozen=True):
    """What is the same for the whole class."""

    chosen: ProblemSet
    seed: int
    code: str
    roster: bool
    formats: tuple[str, ...]
    models: tuple[VariantData, ...]  # For each problem, a question in the form that all get.
    plan: tuple[Planned, ...]
    appendices: tuple[Blocks, ...]  # The formula sheet and the tables.


class Question(Struct, frozen=True):
    number: int
    variant: Variant
    planned: Planned

    @property
    def points(self) -> float:
        points = self.planned.points
        return int(points) if points == int(points) else points

    @property
    def part_points(self) -> tuple[float, ...]:
        return self.planned.part_points


class Version(Struct, frozen=True):
    recipient: Recipient
    code: str
    questions: tuple[Question, ...]

    @property
    def label(self) -> str:
        return f"Version {self.recipient.version} · code {self.code}"


def model_question(asked: SetProblem, chosen: ProblemSet, seed: int) -> VariantData:
    """Version 1's question, whether or not the class has a version 1."""
    problem, terms = asked.problem, asked.terms
    own_seed = _seed_of(seed, Recipient("1"), 0)
    if chosen.blueprint:
        exam = EXAMS[chosen.blueprint]
        if (usual := usual_question(problem, exam, seed)) is None:
            raise SrmkitError(f"{problem.id} gives no question for {exam.name}")
        return variant_data(exam_question(problem, exam, own_seed, usual.part) or usual.variant)
    variant = asked.draw(own_seed)
    parts = list(asked.parts_of(variant))
    if (terms.answers or chosen.answers) == "multiple-choice":
        parts = [as_choice(part, problem) or part for part in parts]
    return variant_data(replace(variant, parts=tuple(parts)))


def _seed_of(seed: int, recipient: Recipient, purpose: int | str) -> int:
    text = f"{seed} {recipient.drawn_as or recipient.version} {purpose}"
    return int.from_bytes(sha256(text.encode()).digest()[:5])


class VersionMaker:
    def __init__(self, assignment: Assignment, problems: Sequence[SetProblem]) -> None:
        self.assignment, self.problems = assignment, problems

    def dealt(self, recipient: Recipient) -> list[int]:
        """The positions in the set of this student's problems, in the order of their sheet.

        They depend on the seed and the version, and not on who else is in the class.
        """
        chosen, seed = self.assignment.chosen, self.assignment.seed

        def rank(position: int, purpose: str, who: Recipient = recipient) -> int:
            return _seed_of(seed, who, f"{purpose} {chosen.entries[position].header.id}")

        def pick(slot: list[int]) -> int:
            if self.assignment.roster:
                return min(slot, key=lambda position: rank(position, "one of"))
            # Numbered versions take turns, so that even two of them differ.
            turns = sorted(slot, key=lambda position: rank(position, "one of", Recipient("1")))
            return turns[int(recipient.version) % len(turns)]

        dealt = [pick(slot) if slot[1:] else slot[0] for slot in chosen.slots]
        if not chosen.layout.shuffle:
            return dealt
        sections = grouped(dealt, lambda position: chosen.entries[position].terms.section)
        return [n for each in sections for n in sorted(each, key=lambda n: rank(n, "order"))]

    def question(self, position: int, who: Recipient, redraw: int, issued: Issued) -> Variant:
        asked = self.problems[position]
        if asked.problem.id in issued:
            return as_issued(asked, issued[asked.problem.id], who.version)
        return self.variant(position, who, redraw)

    def version(self, recipient: Recipient, variants: Mapping[int, Variant]) -> Version:
        """`variants` are in the order wanted, by their positions in the set."""
        questions = (
            Question(number, variant, self.assignment.plan[position])
            for number, (position, variant) in enumerate(variants.items(), 1)
        )
        return Version(recipient, self.assignment.code, tuple(questions))

    def variant(self, position: int, recipient: Recipient, redraw: int) -> Variant:
        """Its numbers depend on the seed, the problem and the version, and on nothing else."""
        asked, model = self.problems[position], self.assignment.models[position]
        seed = _seed_of(self.assignment.seed, recipient, redraw)
        # Now and then an answer has no five fair options, and other numbers are needed.
        for attempt in range(_DRAWS_FOR_A_FORM):
            variant = in_form_of(asked.draw(seed + attempt, model), model, asked.terms.parts)
            if has_form_of(variant, model):
                break
        return variant


def as_issued(asked: SetProblem, issued: VariantData, version: str) -> Variant:
    try:
        return reissued(asked, issued)
    except SrmkitError as error:
        raise SrmkitError(
            f"{issued.id} no longer fits the paper that version {version} was given: "
            f"{getattr(error, 'reason', error)}. `srmkit export --key` makes those papers again "
            "as they were. For new papers, use another --out or another --seed"
        ) from None
