"""Hints are a ladder that stops short of the answer, and guided practice asks the idea."""

import json
import re

import pytest

from srmkit.document import lines_in, plain
from srmkit.marking.marker import Marker
from srmkit.solver.draw import draw
from srmkit.solver.guided import lead_ins, step_by_step
from srmkit.solver.hints import Hinter
from srmkit.solver.solution import solution
from srmkit.solver.spoilers import holds_answer
from srmkit.solver.variant import NumberPart

ONLY_MU = ("  - {step: eta, prompt: Find eta.}\n", "")


def text_of(blocks):
    return " ".join(map(plain, lines_in(blocks)))


def hints_of(run, path):
    return json.loads(run("solve", path, "--seed", 1, "--json"))["parts"][-1]["hints"]


def test_the_ladder_is_the_idea_the_formula_and_the_first_step(run, sample_file):
    idea, formula, start = hints_of(run, sample_file(ONLY_MU))
    assert "Add them." in idea and "=" not in idea
    assert "μ = exp(η)" in formula and not re.search(r"\d", formula)
    assert re.fullmatch(r"η = ln\(lam\) \+ b\s+= ln\(.*\s+= [\d.]+", start)


def test_an_authors_idea_takes_the_first_rung(run, sample_file):
    hints = hints_of(run, sample_file(("Find mu.", "Find mu., hints: Undo the log.")))
    assert hints[0] == "Undo the log." and hints[1].startswith("Invert the link.")


def test_a_reason_that_holds_the_answer_is_left_out(run, sample_file):
    hints = hints_of(run, sample_file(("Invert the link.", "It comes to {mu}.")))
    assert hints and "comes to" not in "".join(hints)


def test_every_part_in_the_bank_has_hints_without_its_answer(bank):
    for header in bank.headers.values():
        variant = draw(bank.problem(header), 1)
        hinter = Hinter(variant)
        for position, part in enumerate(variant.parts):
            ladder, written = hinter.ladder(position), hinter.written(position)
            assert ladder, header.id
            for hint in (hint for hint in ladder if hint not in written and part.step):
                assert not holds_answer(hint, part, variant), header.id
                if isinstance(part, NumberPart) and part.answer % 1:
                    assert not text_of(hint).endswith(f" {part.answer:.4g}"), header.id


@pytest.mark.parametrize("seed", range(1, 13))
def test_a_pools_hints_settle_one_statement_and_never_the_odd_one(bank, seed):
    variant = draw(bank.problem("count-model-facts"), seed)
    (part,), (*unsettled, (settled,)) = variant.parts, Hinter(variant).ladder(0)
    assert not re.search(r"True\.|False\.", " ".join(map(text_of, unsettled)))
    ((marker, _),) = settled.items
    assert part.several or marker != f"({part.letters[0]})"


def test_guided_boosting_asks_for_the_boosting(bank):
    variant = step_by_step(draw(bank.problem("boost-two-rounds"), 11))
    assert [part.step for part in variant.parts] == ["f_1[1]", "r[1]", "Y_2", "f_new"]
    y, rate = variant.values["y"], variant.values["lambda"]
    marker = Marker(variant.parts, variant.worksheet)
    assert "subtracted the whole" in marker.mark(1, str(y[0] - y[:3].mean())).message
    assert marker.mark(1, str(y[0] - rate * y[:3].mean())).is_correct
    hinter = Hinter(variant)
    leads = lead_ins(variant, hinter.worked)
    assert [list(lead) for lead in leads] == [["U_1", "R_1"], ["f_1"], ["r"], ["Y_2", "O_2"]]
    assert all(map(hinter.ladder, range(4))) and "Part (d)" in text_of(solution(variant))


def test_an_author_can_choose_the_guided_steps_but_not_in_format_1(sample):
    def asked(*changes):
        variant = draw(sample(ONLY_MU, *changes), 1)
        return [part.step for part in step_by_step(variant).parts]

    newer, skipped = ("format: 1", "format: 2"), ("Add them.", "Add them.\n    guide: false")
    assert asked(newer) == asked(skipped) == ["eta", "mu"]
    assert asked(newer, skipped) == ["mu"]
