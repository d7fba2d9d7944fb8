"""What the bank as a whole promises."""

import json
import re
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path
from statistics import mean

import numpy as np
import pytest

from checks.claim_wording import Guesser
from scripts.regenerate import SOLUTIONS, algebra_jobs, solution_files
from srmkit.bank.syllabus import EXAMS, exams_of, section_of, skills, topic_of
from srmkit.document import plain
from srmkit.notation import algebra
from srmkit.notation.digits import count_figures
from srmkit.notation.equality import are_equal
from srmkit.notation.parser import parse_formula
from srmkit.notation.sympy_worker import work
from srmkit.solver.draw import draw
from srmkit.solver.exam_question import exam_question
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.variant import ChoicePart, ExpressionPart, NumberPart, WrittenPart
from srmkit.verify.problem import verify_file
from tests.problems.recompute import RECOMPUTED

STALE = "run `python -m scripts.regenerate`"


@pytest.fixture(scope="module")
def problems(bank):
    return [bank.problem(header) for header in bank.headers.values()]


@pytest.fixture(scope="module")
def computed(problems):
    return [problem for problem in problems if not problem.claims]


def test_files_are_named_for_their_topic_and_id(bank):
    for header in bank.headers.values():
        assert header.path.parts[-2:] == (topic_of(header.skills), f"{header.id}.yaml")


def test_the_problems_verify(swept):
    assert [fault for h in swept for fault in verify_file(h.path, 3).faults] == []


def test_every_skill_has_three_problems(bank):
    counts = Counter(skill for header in bank.headers.values() for skill in header.skills)
    assert [skill for skill in skills() if counts[skill] < 3] == []


@pytest.mark.parametrize("exam", EXAMS.values(), ids=EXAMS)
def test_every_skill_is_covered(bank, exam):
    own = bank.select([exam.id])
    wanted = {skill.id for skill in skills().values() if exam.id in skill.sections}
    assert wanted - {skill for header in own for skill in header.skills} == set()
    assert len(own) >= 400


@pytest.mark.parametrize("exam", EXAMS.values(), ids=EXAMS)
def test_the_bank_is_weighted_about_as_the_exam_is(bank, exam):
    own = bank.select([exam.id])
    counts = Counter(section_of(header.skills, exam.id) for header in own)
    assert all(abs(counts[s] / len(own) - exam.share(s)) < 0.08 for s in exam.weights), counts


def test_every_conceptual_skill_has_a_pool(problems):
    claims = Counter()
    for problem in problems:
        claims[problem.header.skills[0]] += len(problem.claims)
    assert [
        skill.id for skill in skills().values() if skill.kind == "K" and claims[skill.id] < 10
    ] == []


def test_every_computed_problem_has_its_independent_test(computed):
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.problems.{path.stem}")
    assert {problem.id for problem in computed} == RECOMPUTED


def test_every_computed_problem_teaches(computed):
    for problem in computed:
        steps = problem.steps.values()
        diagnoses = sum(len(s.mistakes) + sum(bool(o.says) for o in s.outcomes) for s in steps)
        diagnoses += sum(len(s.match.items) for s in steps if s.match)  # Each is marked apart.
        diagnoses += sum(len(s.writing.rubric) for s in steps if s.writing)
        assert problem.lesson and all(s.why or s.hidden for s in steps) and diagnoses >= 2, (
            problem.id
        )


def test_the_bank_is_at_exam_level(computed):
    srm = [problem for problem in computed if "srm" in exams_of(problem.header.skills)]
    assert mean(len(problem.steps) >= 3 for problem in srm) >= 0.5
    assert sum(problem.header.difficulty >= 4 for problem in srm) >= 40
    own = [problem for problem in computed if exams_of(problem.header.skills) == ("mas-i",)]
    formulas = [p for p in own if p.variables or any(ask.in_terms_of for ask in p.asks)]
    assert len(formulas) >= 25


def test_every_problem_gives_an_exam_question(problems):
    for problem in problems:
        for exam in exams_of(problem.header.skills):
            assert exam_question(problem, EXAMS[exam], 1), problem.id


def test_guessing_scores_about_a_fifth(problems):
    scores = defaultdict(list)

    def guess(name, sizes, key):
        """Pick the largest, and split a tie."""
        best = np.flatnonzero(np.isclose(sizes, np.max(sizes), rtol=1e-9, atol=0))
        scores[name].append((key in best) / len(best))

    for problem in problems:
        for part in (
            part
            for seed in range(24 if problem.claims else 6)
            for part in draw(problem, seed).parts
            if not isinstance(part, WrittenPart)
        ):
            item = as_choice(part, problem)
            if item.several or len(item.choices) != 5:
                continue
            (key,) = item.answer
            for letter in range(5):
                scores[f"letter {letter}"].append(key == letter)
            lengths = [len(plain(choice.text)) for choice in item.choices]
            kind = "words" if isinstance(part, ChoicePart | ExpressionPart) else "values"
            guess(f"longest {kind}", lengths, key)
            guess(f"shortest {kind}", np.negative(lengths), key)
            if isinstance(part, NumberPart):
                values = np.array(part.options.values)
                gaps = np.abs(values[:, None] - values) + np.diag([np.inf] * 5)
                scores["middle value"].append(key == 2)
                guess("closest to another", -gaps.min(axis=1), key)
                guess("closest to the mean", -abs(values - values.mean()), key)
                guess("fewest digits", [-count_figures(value) for value in values], key)
    shares = {name: round(mean(own), 3) for name, own in scores.items()}
    print(shares)
    assert all(0.14 < share < 0.26 for share in shares.values()), shares


def test_a_claims_style_does_not_signal_falsehood(problems):
    pairs = [(plain(c.fact), plain(c.myth)) for problem in problems for c in problem.claims]
    unequal = [(fact, myth) for fact, myth in pairs if len(fact) != len(myth)]
    assert 0.43 < mean(len(myth) > len(fact) for fact, myth in unequal) < 0.57
    for tell in ("always|never|only|must|all|every", "can|may|tends?|usually|often"):
        facts, myths = (
            sum(bool(re.search(rf"\b({tell})\b", t)) for t in side)
            for side in zip(*pairs, strict=True)
        )
        assert 0.38 < myths / (facts + myths) < 0.62, tell


def test_a_guesser_learns_little_from_a_claims_words(bank):
    guesser = Guesser(bank)
    assert len(guesser.texts) >= 2 * 1500
    # Far below chance would be as telling as far above it.
    assert 0.46 <= guesser.statement_score() <= 0.54
    assert 0.15 <= guesser.question_score() <= 0.25


def test_the_algebra_worked_ahead_is_what_sympy_gives(bank):
    stored = json.loads(algebra.WORKED_AHEAD.read_bytes())
    jobs = {algebra.digest(job): json.loads(job) for job in algebra_jobs(bank)}
    assert stored.keys() == jobs.keys(), STALE
    for digest, job in jobs.items():
        for old, new in zip(stored[digest], work(job), strict=True):
            # Another release of sympy may arrange a result differently.
            if old != new and "result" in old and "result" in new:
                assert are_equal(parse_formula(old["result"]), parse_formula(new["result"]), {})


def test_the_solutions_are_fresh(bank):
    files = (path for path in SOLUTIONS.rglob("*") if path.is_file())
    stored = {path.relative_to(SOLUTIONS).as_posix(): path.read_text("utf-8") for path in files}
    fresh = solution_files(bank)
    assert [name for name in fresh | stored if fresh.get(name) != stored.get(name)] == [], STALE
