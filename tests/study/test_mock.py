import json
import re
import time
from collections import Counter

import pytest

from srmkit import Marker
from srmkit.bank.syllabus import EXAMS, section_of
from srmkit.course.formula_sheet import drill_question, sheet_entries
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import is_typable, substitute
from srmkit.render.screen import Screen
from srmkit.render.terminal import Terminal
from srmkit.solver.exam_paper import exam_question, paper
from srmkit.solver.solution import solution
from srmkit.solver.variant import ChoicePart, NumberPart


def test_an_srm_paper_follows_the_blueprint(bank):
    exam = EXAMS["srm"]
    for seed in range(4):
        problems = paper(bank, exam, 35, seed)
        assert len({problem.id for problem in problems}) == 35
        assert 16 <= sum(bool(problem.claims) for problem in problems) <= 19
        counts = Counter(section_of(problem.header.skills, "srm") for problem in problems)
        assert all(abs(counts[section] - 35 * exam.share(section)) < 1 for section in exam.weights)
        parts = [exam_question(problem, exam, seed).parts for problem in problems]
        assert all(len(part.choices) == 5 and not part.several for (part,) in parts)


def test_a_mas_i_paper_has_its_item_types(bank):
    exam = EXAMS["mas-i"]
    parts = [
        exam_question(p, exam, seed).parts[0]
        for seed in range(3)
        for p in paper(bank, exam, 45, seed)
    ]
    choices = [part for part in parts if isinstance(part, ChoicePart)]
    assert any(isinstance(part, NumberPart) for part in parts)
    assert any(part.several for part in choices)
    assert any("Less than" in str(part.choices[0].text) for part in choices)


def keys(bank, count, seed):
    exam = EXAMS["srm"]
    return [
        exam_question(p, exam, seed).parts[0].letters[0] for p in paper(bank, exam, count, seed)
    ]


def test_a_mock_can_be_flagged_paused_changed_and_finished(run, bank):
    first, second, third = keys(bank, 3, 5)
    wrong = "A" if first != "A" else "B"
    before = run("exam", "srm", "-n", 3, "--seed", 5, typed=f"f\n{wrong}\n{second}\nq\n")
    assert "Paused" in before and not re.search("Solution|Correct|✓|✗", before)
    after = run("exam", "srm", typed=f"l\n{third}\ngo 1\n{first}\nfinish\n")
    assert "Resuming, with 2 answered" in after and f"1:{wrong}⚑" in after
    assert "Score: 3 of 3" in after and after.count("\nSolution\n") == 1
    assert json.loads(run("stats", "--json"))["attempts"] == 3
    assert run("exam", "srm", "--review", "--all").count("\nSolution\n") == 3


def test_an_answer_after_the_time_limit_does_not_count(run, bank, monkeypatch):
    ticks = iter(range(0, 10**9, 100_000))
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    text = run("exam", "srm", "-n", 2, "--seed", 5, typed=f"{keys(bank, 2, 5)[0]}\n")
    assert "Time is up" in text and "Score: 0 of 2" in text


def test_a_paused_mock_is_not_replaced_unasked(run):
    run("exam", "srm", "-n", 3, typed="a\n")
    assert "--new" in run("exam", "srm", "-n", 5, fails=True)
    assert "5 questions" in run("exam", "srm", "-n", 5, "--new", typed="")


@pytest.mark.parametrize(
    ("words", "entry"),
    [
        (["normal"], r"1\.9 .*\.9750"),
        (["t"], r"17 .* 2\.110"),
        (["chi-square", 3], r"7\.815"),
        (["f", 3, 20], r"3\.10"),
    ],
)
def test_the_exams_tables(run, words, entry):
    assert re.search(entry, run("tables", *words))


def test_the_formula_sheet_and_its_drill(run, sample_file):
    path = sample_file(("why: Add them.", "sheet: The linear predictor"))
    assert "η = ln(lam) + b" in run("formulas", path)
    assert "Take the log." in run("formulas", path, "--drill", typed="lam + b\n")
    assert "1 of 1 answer correct" in run("formulas", path, "--drill", typed="ln(lam e^b)\n")


def test_each_drilled_formula_is_right_as_the_sheet_prints_it(bank):
    entries = sheet_entries(map(bank.problem, bank.headers.values()))
    drilled = [variant for entry in entries if (variant := drill_question(*entry, 1))]
    assert len(drilled) > 50
    for variant in drilled:
        symbols = {name: s for name, s in variant.problem.symbols.items() if is_typable(s)}
        typed = to_text(substitute(variant.parts[0].answer, symbols))
        assert Marker(variant.parts, variant.worksheet).mark(0, typed).is_correct, typed


def test_a_cut_down_question_says_what_else_its_working_answers(bank):
    problem = bank.problem("rising-hazard-pump")
    shown = Terminal(Screen(200)).render(solution(exam_question(problem, EXAMS["mas-i"], 1)))
    assert shown.startswith("Also worked on the way: ")


def test_a_time_limit_that_is_no_number_stores_nothing(run, home):
    assert "minutes" in run("exam", "srm", "--minutes", "nan", fails=True)
    assert not home.exists()
