from collections import Counter

from srmkit.bank.syllabus import EXAMS, section_of
from srmkit.solver.exam_paper import exam_question, paper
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
