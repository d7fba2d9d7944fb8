"""Remake the files that are derived from the bank: python -m scripts.regenerate"""

import json
import shutil
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from srmkit.bank.catalogue import Bank
from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import EXAMS, exams_of, skills, topic_of, topics
from srmkit.course.formula_sheet import entry_blocks, sheet_entries
from srmkit.document import Block, Heading, Listing, Paragraph, Words, paragraph
from srmkit.notation import algebra
from srmkit.notation.digits import figures_text
from srmkit.render.markdown import markdown
from srmkit.render.pictures import Gallery
from srmkit.render.question import label_of, question_blocks, solution_blocks
from srmkit.solver.draw import draw, draw_case
from srmkit.solver.placeholders import Filler
from srmkit.solver.step_graph import algebra_job
from srmkit.solver.variant import NumberPart

SOLUTIONS = Path(__file__).parents[1] / "solutions"
_GENERATED = "<!-- Generated from problems/ by `python -m scripts.regenerate`. -->\n\n"


def algebra_jobs(bank: Bank) -> list[str]:
    return [job for header in bank.headers.values() if (job := algebra_job(bank.problem(header)))]


def solution_files(bank: Bank) -> dict[str, str]:
    """The study manual, by path within solutions/."""
    order, gallery = list(topics()), Gallery("figures/")
    problems = [bank.problem(header) for header in bank.headers.values()]
    problems.sort(key=lambda problem: order.index(topic_of(problem.header.skills)))
    files, rows = {}, []
    for topic, group in groupby(problems, lambda problem: topic_of(problem.header.skills)):
        own = list(group)
        files[f"{topic}.md"] = _GENERATED + markdown(_chapter(topics()[topic], own), gallery.link)
        exams = [
            e.name for e in EXAMS.values() if any(e.id in exams_of(p.header.skills) for p in own)
        ]
        rows.append(
            f"| [{topics()[topic]}]({topic}.md) | {', '.join(exams) or 'Neither'} | {len(own)} |"
        )
    files["README.md"] = (
        f"{_GENERATED}# Study manual\n\nEach chapter has its formulas, its concepts, and then one "
        "worked variant of each problem.\n`srmkit quiz TOPIC` asks the same problems with fresh "
        "numbers.\n\n| Chapter | Exams | Problems |\n|---|---|--:|\n" + "\n".join(rows) + "\n"
    )
    return files | {f"figures/{name}": svg + "\n" for name, svg in gallery.files.items()}


def _chapter(name: str, problems: list[Problem]) -> Iterator[Block]:
    yield Heading(name, 0)
    if entries := sheet_entries(problems):
        yield Heading("Formulas")
        yield from (block for entry in entries for block in entry_blocks(*entry))
    for title, blocks_of, pools in (
        ("Concepts", _concepts, True),
        ("Worked problems", _worked, False),
    ):
        if chosen := [problem for problem in problems if bool(problem.claims) == pools]:
            yield Heading(title)
            yield from (block for problem in chosen for block in blocks_of(problem))


def _byline(problem: Problem, command: str) -> Iterator[Block]:
    header = problem.header
    yield Heading(header.title, 2)
    skill = skills()[header.skills[0]].description
    yield Paragraph(
        (Words(f"Skill: {skill}. Difficulty {header.difficulty}. "), Words(command, "code"))
    )


def _concepts(problem: Problem) -> Iterator[Block]:
    line = Filler(problem, draw(problem, 1).values).line
    yield from _byline(problem, f"srmkit quiz {problem.id} -n 5")
    yield Listing(tuple(("", (*line(c.fact), Words(" "), *line(c.why))) for c in problem.claims))
    yield Paragraph((Words("Lesson. ", "bold"), *line(problem.lesson)))


def _worked(problem: Problem) -> Iterator[Block]:
    textbook = problem.cases.get("textbook")
    variant = draw_case(problem, 1, "textbook") if textbook else draw(problem, 1)
    yield from _byline(
        problem, f"srmkit solve {problem.id} {'--case textbook' if textbook else '--seed 1'}"
    )
    yield from (*question_blocks(variant), *solution_blocks(variant, level=3))
    slips = {
        mistake.says: (
            label_of(variant, n),
            (Words(f"{figures_text(mistake.value)}: "), *mistake.says),
        )
        for n, part in reversed(list(enumerate(variant.parts)))
        if isinstance(part, NumberPart)
        for mistake in part.mistakes
    }
    if slips:
        yield paragraph("If you got something else:", "bold")
        yield Listing(tuple(sorted(slips.values(), key=lambda item: item[0])), nested=True)


if __name__ == "__main__":
    from srmkit.notation.sympy_worker import work

    bank = Bank()
    results = {algebra.digest(job): work(json.loads(job)) for job in algebra_jobs(bank)}
    algebra.WORKED_AHEAD.write_text(json.dumps(results, indent=1, sort_keys=True) + "\n")
    files = solution_files(bank)
    shutil.rmtree(SOLUTIONS, ignore_errors=True)
    (SOLUTIONS / "figures").mkdir(parents=True)
    for name, text in files.items():
        (SOLUTIONS / name).write_text(text, encoding="utf-8", newline="\n")
