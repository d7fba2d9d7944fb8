"""The run of problems in one quiz."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, cycle
from random import Random

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import exams_of
from srmkit.errors import SrmkitError
from srmkit.solver.draw import draw
from srmkit.solver.variant import Variant
from srmkit.study.coach import Coach, due_reviews
from srmkit.study.goal import Goal, goal_of
from srmkit.study.log import Log
from srmkit.study.records import records_of


class Practice:
    """With a seed, the run does not depend on the student's history, so a class can share it."""

    def __init__(self, bank: Bank, log: Log, seed: int | None) -> None:
        self.bank, self.log, self.seed = bank, log, seed
        self.chance = Random(seed)
        self.showings: Counter[str] = Counter()

    def for_goal(self, headers: Sequence[Header]) -> list[Header]:
        """What a bare quiz draws on: the student's exam, and problems of their own."""
        exam = self._goal().exam
        return [h for h in headers if exam in exams_of(h.skills) or not h.skills] or list(headers)

    def missed(self, headers: Sequence[Header]) -> list[Header]:
        records = records_of(self.log)
        if not (missed := [h for h in headers if h.id in records and records[h.id].missed]):
            raise SrmkitError("there is no past miss to redo")
        return missed

    def due(self, headers: Sequence[Header]) -> list[Header]:
        if not (due := due_reviews(headers, records_of(self.log), goal_of(self.log), date.today())):
            raise SrmkitError("no review is due today")
        return due

    def _goal(self) -> Goal:
        return goal_of(self.log) if self.seed is None else Goal()

    def in_order(self, headers: Sequence[Header]) -> Iterator[Variant]:
        return (self.fresh_variant(self.bank.problem(header)) for header in cycle(headers))

    def coached(self, headers: Sequence[Header], length: int) -> Iterator[Variant]:
        coach = Coach(headers, self._goal(), self.chance, length)
        for _ in count():
            header = coach.pick(records_of(self.log) if self.seed is None else {}, time.time())
            yield self.fresh_variant(self.bank.problem(header))

    def fresh_variant(self, problem: Problem) -> Variant:
        """A problem's first showing under a seed is the variant that `solve` gives for it."""
        seed = self.chance.randrange(1, 1_000_000) if self.seed is None else self.seed
        self.showings[problem.id] += 1
        return draw(problem, seed + self.showings[problem.id] - 1)
