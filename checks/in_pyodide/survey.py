"""What the engine makes of every built-in problem and lesson, natively and in Pyodide."""

import statistics
import sys
import time
from collections.abc import Iterable

import srmkit
from srmkit.bank.problem import Problem
from srmkit.course.lesson_numbers import figure_blocks
from srmkit.course.lesson_text import lesson_blocks
from srmkit.render.html import Html
from srmkit.render.question import question_blocks, solution_blocks
from srmkit.solver.guided import step_by_step
from srmkit.solver.variant import Variant

SEEDS = (1, 2, 3, 2**40)


def surveyed(variant: Variant) -> dict[str, object]:
    described = srmkit.variant_json(variant)
    marker = srmkit.Marker(variant.parts, variant.worksheet)
    keys = {n: p["answer"] for n, p in enumerate(described["parts"]) if p["kind"] != "written"}
    typed = [(n, " ".join(key) if isinstance(key, list) else str(key)) for n, key in keys.items()]
    return {
        "variant": described,
        "page": Html().render([*question_blocks(variant), *solution_blocks(variant)]),
        "guided steps": [part.step for part in step_by_step(variant).parts],
        "keys are correct": all(marker.mark(*reply).is_correct for reply in typed),
    }


def survey(problems: Iterable[Problem]) -> dict[str, dict[str, object]]:
    found, seconds = {}, []
    for problem in problems:
        for seed in SEEDS:
            start = time.perf_counter()
            variant = srmkit.draw(problem, seed)
            seconds.append(time.perf_counter() - start)
            found[f"{problem.id} --seed {seed}"] = surveyed(variant)
    median, *_, slow = (s * 1000 for s in statistics.quantiles(seconds, n=100)[49:])
    timing = f"a draw takes {median:.1f} ms, and {slow:.0f} ms at the 99th percentile"
    print(f"{sys.platform}: {timing}")
    return found


def survey_lessons(bank: srmkit.Bank) -> dict[str, str]:
    """Each as it is printed, and its figures with every control at each end."""
    found = {}
    for lesson in map(bank.course.lesson, bank.course.headers):
        blocks = list(lesson_blocks(lesson, bank))
        for figure in lesson.figures.values():
            for ends in zip(*((0, len(c.stops) - 1) for c in figure.controls), strict=True):
                blocks += figure_blocks(lesson, figure, ends)
        found[f"lesson {lesson.id}"] = Html().render(blocks)
    return found
