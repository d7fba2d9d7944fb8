"""Setting a mock exam's paper, and finding its questions again."""

from pathlib import Path

from srmkit.bank.catalogue import Bank
from srmkit.bank.read_problem import load_problem
from srmkit.bank.syllabus import EXAMS, section_of
from srmkit.errors import SrmkitError
from srmkit.solver.exam_paper import exam_question, paper
from srmkit.solver.variant import Variant
from srmkit.study.goal import ExamId
from srmkit.study.sitting import Item, Paper


def set_paper(
    bank: Bank, exam_id: ExamId, count: int | None, minutes: float | None, seed: int
) -> Paper:
    """A shorter mock gets the real exam's time for each question."""
    exam = EXAMS[exam_id]
    count = count or exam.questions
    items = tuple(
        Item(h.id, section_of(h.skills, exam_id), h.path.read_bytes(), str(h.path.resolve()))
        for h in (problem.header for problem in paper(bank, exam, count, seed))
    )
    return Paper(exam_id, seed, 60 * (minutes or exam.minutes * count / exam.questions), items)


def question(paper: Paper, position: int) -> Variant:
    item = paper.items[position]
    variant = exam_question(
        load_problem(Path(item.path), item.source), EXAMS[paper.exam], paper.seed
    )
    if variant is None:
        raise SrmkitError(
            f"{item.problem} no longer gives an exam question; start again with --new"
        )
    return variant
