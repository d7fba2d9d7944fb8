"""Coverage-guided fuzzing, with atheris: python checks/fuzz.py TARGET -max_total_time=120

TARGET is answers, formulas, files, edits, lessons, lesson_edits, prose or searches; or, for what an
instructor supplies, sets, rosters, coursework, keys, essays, hand_marks, amendments or gradebooks.
Anything but a verdict or a SrmkitError is a finding, and so is a reply that is read in one way and
then marked with a question.
"""

import random
import re
import sys
import tempfile
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["srmkit"]):
    import fuzz_teaching

    import srmkit.marking.formulas
    from srmkit import Bank, Marker, SrmkitError, check_answer, draw
    from srmkit.bank.prose import lines_of, read_blocks
    from srmkit.bank.read_lesson import load_lesson
    from srmkit.bank.read_problem import load_problem
    from srmkit.course.lesson_numbers import figure_blocks
    from srmkit.course.lesson_text import lesson_blocks
    from srmkit.course.matching import Query
    from srmkit.document import Block
    from srmkit.marking.calculator import calculate
    from srmkit.notation.printers.latex import to_latex
    from srmkit.notation.printers.mathml import to_mathml
    from srmkit.notation.printers.omml import to_omml
    from srmkit.notation.printers.text import to_text
    from srmkit.notation.printers.typst import to_typst
    from srmkit.notation.tree import Node
    from srmkit.regression.model import fit_model
    from srmkit.render.html import Html
    from srmkit.render.question import question_blocks, solution_blocks
    from srmkit.render.screen import Screen
    from srmkit.render.terminal import Terminal
    from srmkit.rprint.summary import summarise

BANK = Bank()
WITH_VECTORS = srmkit.draw(BANK.problem("fit-metrics"), 1)
SOURCES = [header.path.read_text(encoding="utf-8") for header in BANK.headers.values()]
LESSONS = [header.path for header in BANK.course.headers.values()]
EVERYDAY_LATEX = Path(__file__).parents[1] / "tests/notation/everyday_latex.tsv"
ODD_VALUES = [
    "0",
    "-1",
    "0.5",
    "1e99",
    "1e-99",
    "inf",
    "true",
    "",
    "(1:3)",
    "(1:0)",
    '"a"',
    "(0/0)",
]
ROWS = np.arange(1.0, 13)
COLUMNS = {"y": ROWS**1.5 % 7, "x": ROWS, "z": ROWS**2 % 5, "g": np.array(list("abc") * 4)}


def answers(data: bytes) -> None:
    typed = data.decode(errors="ignore")
    check_answer("0.25", typed)
    check_answer("beta0*x/(1+E)", typed, "expression")
    marker = Marker(WITH_VECTORS.parts, WITH_VECTORS.worksheet)
    reading, mark = marker.read(1, typed), marker.mark(1, typed)
    assert not reading.is_clear or mark.costs_attempt or mark.too_rough
    with suppress(SrmkitError):
        calculate(typed, {"ans": 2, "e": 3, "p": 0.5, "t": 4, "x": 5})


def formulas(data: bytes) -> None:
    with suppress(SrmkitError):
        summarise(fit_model(data.decode(errors="ignore"), COLUMNS)).text()


def files(data: bytes) -> None:
    with suppress(SrmkitError):
        variant = draw(load_problem(Path("fuzzed.yaml"), data), 1)
        render([*question_blocks(variant), *solution_blocks(variant)])


def edits(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    files(edited(choose.PickValueInList(SOURCES), choose))


def lessons(data: bytes, path: Path = Path("fuzzed.yaml")) -> None:
    """The whole lesson, and each figure with its controls at their far ends."""
    with suppress(SrmkitError):
        lesson = load_lesson(path, data)
        for figure in lesson.figures.values():
            ends = tuple(len(control.stops) - 1 for control in figure.controls)
            render(figure_blocks(lesson, figure, ends))
        render(list(lesson_blocks(lesson, BANK)))


def lesson_edits(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    path = choose.PickValueInList(LESSONS)
    lessons(edited(path.read_text(encoding="utf-8"), choose), path)


def prose(data: bytes) -> None:
    """Whatever is read must print in every format."""
    try:
        blocks = read_blocks(data.decode(errors="ignore"), frozenset(), True, frozenset({"n"}))
    except SrmkitError:
        return
    for tree in (span for line in lines_of(blocks) for span in line if isinstance(span, Node)):
        for printer in (to_text, to_latex, to_mathml, to_omml, to_typst):
            printer(tree)


def searches(data: bytes) -> None:
    with suppress(SrmkitError):
        Query(data.decode(errors="ignore")).score("Cook's distance", "R^2 | K-means", SOURCES[0])


def render(blocks: Sequence[Block]) -> None:
    Terminal(Screen()).render(blocks)
    Html().render(blocks)


def edited(source: str, choose: atheris.FuzzedDataProvider) -> bytes:
    """A real file with a few words swapped, which gets past the YAML parser far more often."""
    pieces = re.split(r"([\w.]+)", source)
    for _ in range(choose.ConsumeIntInRange(1, 3)):
        word = choose.PickValueInList(choose.PickValueInList([pieces[1::2], ODD_VALUES]))
        pieces[2 * choose.ConsumeIntInRange(0, len(pieces) // 2 - 1) + 1] = word
    return "".join(pieces).encode()


def mutated(data: bytes, longest: int, seed: int) -> bytes:
    """Half of the time, whole words change."""
    text, noise = data.decode(errors="ignore"), random.Random(seed).randbytes(24)
    if seed % 2 and re.search(r"\w", text):
        return edited(text, atheris.FuzzedDataProvider(noise))[:longest]
    return bytes(atheris.Mutate(data, longest))


CHOICES = [random.Random(n).randbytes(24) for n in range(200)]
SEEDS = {
    edits: CHOICES,
    lesson_edits: CHOICES,
    answers: [
        rb"\frac{e^{-1.6}}{\sqrt[3]{2}}\left|\hat{\mu}_{1}\right|",
        "mu = 1,234.5e-3% ≈ √(β₀x²)½".encode(),
        b"max(x_1, sum(y))! ln^2 log_2(8) binom(4,2) pnorm(b0)",
        "1·2 e-3 + 3/1.2x10-3 + log25 log_e(2)^2^2 + 1 1/2% + 2pt max(1,2, 3)".encode(),
    ],
    formulas: [
        b"y ~ x*factor(z) + I(x^2) - 1",
        b"log(y+1) ~ . + offset(x) + (1|g)",
        b"y ~ poly(`x`,2):g",
    ],
    files: [source.encode() for source in SOURCES[::6]],
    lessons: [path.read_bytes() for path in LESSONS[::10]],
    prose: [
        b"**A $%s$** costs $5.\n\n1. {n:.2}" % row.split(b"\t")[0]
        for row in EVERYDAY_LATEX.read_bytes().splitlines()
    ],
    searches: [b"cook's distances", b"R^2 of k-means UMVUE", "Bühlmann modelling".encode()],
}

if __name__ == "__main__":
    warnings.simplefilter("error")
    name = sys.argv.pop(1)
    with tempfile.TemporaryDirectory() as corpus, tempfile.TemporaryDirectory() as scratch:
        is_teaching = name not in (function.__name__ for function in SEEDS)
        seeds = fuzz_teaching.Midterm(Path(scratch)).seeds() if is_teaching else SEEDS
        target = {function.__name__: function for function in seeds}[name]
        for number, seed in enumerate(seeds[target]):
            Path(corpus, str(number)).write_bytes(seed)
        mutator = {"custom_mutator": mutated} if is_teaching else {}
        atheris.Setup([*sys.argv, "-timeout=45", corpus], target, **mutator)
        atheris.Fuzz()
