"""A set as an LMS draws it: pools of questions, from each of which a student gets one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import shorten

from msgspec import Struct

from srmkit.bank.set_file import grouped
from srmkit.export.key import slots_of
from srmkit.export.versions import Assignment

_LONGEST_NAME = 200  # Both systems keep 255 characters.


class Pooled(Struct, frozen=True):
    """One version of a problem, or of those of its parts that the LMS asks together."""

    problem: str
    pool: str
    points: float
    xml: str
    files: dict[str, str] = {}  # By their paths in a package.


class Pool(Struct, frozen=True):
    section: str
    name: str
    questions: list[Pooled]

    @property
    def points(self) -> float:
        return self.questions[0].points


def pools_of(
    questions: Iterable[Pooled], assignment: Assignment, host: str, notes: set[str]
) -> Iterator[Pool]:
    """In the set's order. The problems of a `one_of` share their pools, if their points match."""
    by_problem: dict[str, list[list[Pooled]]] = defaultdict(list)
    for pool in grouped(questions, lambda question: question.pool):
        by_problem[pool[0].problem].append(pool)

    def points_of(id_: str) -> list[float]:
        return [round(pool[0].points, 9) for pool in by_problem[id_]]

    for slot in slots_of(assignment.plan):
        ids = [planned.id for planned in slot if planned.id in by_problem]
        # Each pool is drawn by itself, so any mix of them must come to the same total.
        alike = max(grouped(ids, lambda id_: tuple(points_of(id_))), key=len, default=[])
        if unlike := [id_ for id_ in ids if id_ not in alike]:
            notes.add(
                f"{', '.join(unlike)}: left out of {host}, which draws its parts one by one and "
                f"so cannot offer it in place of {alike[0]}. Give them the same parts and points."
            )
        place = slot[0].terms.section
        section = "" if place is None else assignment.chosen.layout.sections[place].title
        for pools in zip(*(by_problem[id_] for id_ in alike), strict=True):
            name = shorten(" or ".join(pool[0].pool for pool in pools), _LONGEST_NAME)
            yield Pool(section, name, [question for pool in pools for question in pool])
