"""Remake the files that are derived from the bank: python -m scripts.regenerate"""

import json
import shutil
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from srmkit.bank.catalogue import BUILT_IN, PROBLEM_INDEX, Bank, yaml_files
from srmkit.bank.course import BUILT_IN_LESSONS, LESSON_INDEX, Course
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import EXAMS, skills, topics
from srmkit.course.lesson_text import lesson_blocks
from srmkit.document import Block, Heading, Listing, Paragraph, Words, paragraph
from srmkit.notation import algebra
from srmkit.notation.digits import figures_text
from srmkit.render.markdown import escaped, markdown
from srmkit.render.pictures import Gallery
from srmkit.render.question import label_of, question_blocks, solution_blocks
from srmkit.solver.draw import draw, draw_case
from srmkit.solver.placeholders import Filler
from srmkit.solver.step_graph import algebra_job
from srmkit.solver.variant import NumberPart

SOLUTIONS = Path(__file__).parents[1] / "solutions"
_GENERATED = "<!-- Generated from lessons/ and problems/ by `python -m scripts.regenerate`. -->\n\n"


def algebra_jobs(bank: Bank) -> list[str]:
    return [job for header in bank.headers.values() if (job := algebra_job(bank.problem(header)))]


def header_files() -> dict[Path, bytes]:
    pairs = ((PROBLEM_INDEX, BUILT_IN), (LESSON_INDEX, BUILT_IN_LESSONS))
    return {index.file: index.contents(yaml_files(folder)) for index, folder in pairs}


def solution_files(bank: Bank) -> dict[str, str]:
    """The study manual, by path within solutions/: a folder for each topic, and a page a lesson."""
    course, files, gallery = bank.course, {}, Gallery("../figures/")
    practice: dict[str, list[Problem]] = {id_: [] for id_ in course.headers}
    for header in bank.headers.values():
        teaching = course.teaching(header)
        assert teaching, f"no lesson teaches {header.id}"
        practice[teaching.lesson.id].append(bank.problem(header))
    for lesson in course.headers.values():
        listed = [*lesson.practice, *(problem.id for problem in practice[lesson.id])]
        problems = sorted(practice[lesson.id], key=lambda problem: listed.index(problem.id))
        title, *blocks = lesson_blocks(course.lesson(lesson.id), bank, level=0)
        needs = ", ".join(_link(course.header(id_), "../") for id_ in lesson.requires)
        pieces = (
            _GENERATED + markdown([title], gallery.link),
            f"This builds on: {needs}.\n" if needs else "",
            markdown([*blocks, *_practice(problems)], gallery.link),
            _onward(course, lesson),
        )
        files[_page_of(lesson)] = "\n".join(filter(None, pieces))
    files["README.md"] = _GENERATED + "\n".join(_contents(course))
    return files | {f"figures/{name}": svg + "\n" for name, svg in gallery.files.items()}


def _page_of(lesson: LessonHeader) -> str:
    return f"{lesson.topic}/{lesson.id}.md"


def _link(lesson: LessonHeader, root: str = "") -> str:
    return f"[{escaped(lesson.title)}]({root}{_page_of(lesson)})"


def _onward(course: Course, lesson: LessonHeader) -> str:
    links = [
        f"Next for {exam.name}: {_link(following, '../')}."
        for exam in EXAMS.values()
        for this, following in pairwise(course.for_exam(exam.id))
        if this == lesson
    ]
    return "---\n\n" + " ".join([*links, "[Contents](../README.md)."]) + "\n"


def _contents(course: Course) -> Iterator[str]:
    yield (
        "# Study manual\n\nEach page is a lesson, and then its practice problems with their "
        "solutions. All are model-written.\n`srmkit quiz` asks the same problems with fresh "
        "numbers, and `srmkit manual` makes a PDF of an exam's lessons.\n"
    )
    courses = {exam.name: course.for_exam(exam.id) for exam in EXAMS.values()}
    courses["On neither exam"] = [lesson for lesson in course.for_exam() if not lesson.exams]
    for name, lessons in courses.items():
        if lessons:
            yield f"## {name}\n"
        for topic, chapter in groupby(lessons, lambda lesson: lesson.topic):
            yield f"### {topics()[topic]}\n"
            yield "".join(f"{n}. {_link(lesson)}\n" for n, lesson in enumerate(chapter, 1))


def _practice(problems: list[Problem]) -> Iterator[Block]:
    if problems:
        yield Heading("Practice")
    for problem in problems:
        yield from _concepts(problem) if problem.claims else _worked(problem)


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

    for path, data in header_files().items():
        path.write_bytes(data)
    bank = Bank()
    results = {algebra.digest(job): work(json.loads(job)) for job in algebra_jobs(bank)}
    algebra.WORKED_AHEAD.write_text(json.dumps(results, indent=1, sort_keys=True) + "\n")
    files = solution_files(bank)
    shutil.rmtree(SOLUTIONS, ignore_errors=True)
    for name, text in files.items():
        (SOLUTIONS / name).parent.mkdir(parents=True, exist_ok=True)
        (SOLUTIONS / name).write_text(text, encoding="utf-8", newline="\n")
