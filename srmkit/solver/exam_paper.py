"""A paper to an exam's blueprint: which problems it holds, and one question from each."""

from collections.abc import Mapping

from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import Exam, section_of
from srmkit.errors import SrmkitError
from srmkit.solver.chance import Chance
from srmkit.solver.draw import draw
from srmkit.solver.five_options import COUNT
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant

_SEEDS_TRIED = 30
# Of MAS-I's number questions: ranges, then typed answers, then five values.
_RANGES, _FILL_IN = 0.55, 0.3


def apportion(total: int, shares: Mapping[str, float], chance: Chance) -> dict[str, int]:
    """Whole counts that add to `total`, each within one of its share and right on average."""
    counts, reached = {}, chance.fraction()
    scale = total / sum(shares.values())
    for name, share in shares.items():
        counts[name] = int(reached + share * scale + 1e-9) - int(reached + 1e-9)
        reached += share * scale
    return counts


def paper(bank: Bank, exam: Exam, count: int, seed: int) -> list[Problem]:
    """Distinct problems in the sections' proportions, in a shuffled order."""
    chance = Chance("paper", exam.id, seed)
    counts = apportion(count, {section: exam.share(section) for section in exam.weights}, chance)
    conceptual = apportion(round(count * exam.conceptual_share), counts, chance)
    chosen: list[Problem] = []
    for section, wanted in counts.items():
        headers = [h for h in bank.headers.values() if section_of(h.skills, exam.id) == section]
        room = {True: conceptual[section], False: wanted - conceptual[section]}
        taken, spare = list[Problem](), list[Problem]()
        for header in chance.shuffled(headers):
            if len(taken) == wanted:
                break
            problem = bank.problem(header)
            if exam_question(problem, exam, seed) is None:
                continue
            pool = bool(problem.claims)
            fresh = all(other.header.skills[0] != header.skills[0] for other in taken)
            (taken if room[pool] > 0 and fresh else spare).append(problem)
            room[pool] -= fresh
        chosen += (taken + spare)[:wanted]
    if len(chosen) < count:
        raise SrmkitError(
            f"the bank has only {len(chosen)} of the {count} questions for this paper"
        )
    return chance.shuffled(chosen)


def exam_question(problem: Problem, exam: Exam, seed: int) -> Variant | None:
    """A variant cut down to its last part that fits one of the exam's item types."""
    for attempt in range(_SEEDS_TRIED if problem.claims else 1):
        variant = draw(problem, seed + attempt * 1_000_003)
        style = Chance(problem.id, seed, "item type").fraction()
        for part in reversed(variant.parts):
            if item := _as_item(part, problem, exam, style):
                return replace(variant, parts=(item,))
    return None


def _as_item(part: Part, problem: Problem, exam: Exam, style: float) -> Part | None:
    varied = exam.varied_items
    if varied and isinstance(part, NumberPart) and _RANGES <= style < _RANGES + _FILL_IN:
        return part
    item = as_choice(part, problem, ranges=varied and style < _RANGES)
    fits = (
        isinstance(item, ChoicePart) and len(item.choices) == COUNT and (varied or not item.several)
    )
    return item if fits else None
