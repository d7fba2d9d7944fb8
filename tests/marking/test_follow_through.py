"""One slip costs one part, across the whole bank."""

import numpy as np
import pytest

from srmkit import Marker, draw
from srmkit.notation.domains import DOMAINS
from srmkit.notation.evaluate import Evaluator
from srmkit.solver.student_routes import rework
from srmkit.solver.variant import NumberPart


def marks_after_a_slip(variant, position):
    """Of the later numbers, each worked correctly from a plausible wrong answer."""
    sheet, part = variant.worksheet, variant.parts[position]
    domain, marker = DOMAINS[part.domain], Marker(variant.parts, sheet)
    wrong = np.float64(part.answer + 2 if domain.whole else part.answer * 0.93)
    if (
        not domain.holds(wrong)
        or wrong in (0, 1, -1)
        or marker.mark(position, f"{wrong}").is_correct
    ):
        return
    later = {name: formula for name, formula in sheet.formulas.items() if name != part.step}
    values = rework(later, {**sheet.values, part.step: wrong}, Evaluator())
    for n, other in enumerate(variant.parts):
        if (
            n > position
            and isinstance(other, NumberPart)
            and np.isfinite(values.get(other.step, np.nan))
        ):
            yield marker.mark(n, f"{values[other.step]:.10g}")


def test_every_part_that_is_worked_from_a_slip_earns_credit(bank):
    problems = (p for p in map(bank.problem, bank.headers.values()) if len(p.asks) > 1)
    marks = [
        (variant.problem.id, mark)
        for variant in (draw(problem, 1) for problem in problems)
        for position, part in enumerate(variant.parts)
        if isinstance(part, NumberPart)
        for mark in marks_after_a_slip(variant, position)
    ]
    assert sum(mark.followed_through for _, mark in marks) > 100
    assert [id_ for id_, mark in marks if not mark.is_correct] == []


def marker_of(bank, id_):
    variant = draw(bank.problem(id_), 1)
    return Marker(variant.parts, variant.worksheet)


@pytest.mark.parametrize(
    ("id_", "first", "position", "follows", "does_not"),
    [
        ("drop-next-output", "-1.5", 1, "A B D", "A C"),
        ("drop-next-output", "-0.1", 2, "C", "B"),
        ("tree-lapse-ranking", "0.825", 1, "A", None),
        ("nearest-after-scaling", "0.6", 1, "A", None),
    ],
)
def test_a_wrong_entry_is_carried_into_its_list(bank, id_, first, position, follows, does_not):
    marker = marker_of(bank, id_)
    assert not marker.mark(position, follows).is_correct
    assert not marker.mark(0, first).is_correct
    assert marker.mark(position, follows).followed_through
    assert not does_not or not marker.mark(position, does_not).is_correct


def test_a_reply_may_land_near_an_earlier_one_but_may_not_repeat_it(bank):
    marker = marker_of(bank, "poisson-exposure")
    marker.mark(3, "0.009")
    assert marker.mark(5, "0.00896").followed_through
    assert not marker.mark(5, "0.009").is_correct
