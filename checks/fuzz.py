"""Coverage-guided fuzzing, with atheris: python checks/fuzz.py TARGET -max_total_time=120

TARGET is answers, formulas, files or edits. Anything but a verdict or a SrmkitError is a finding,
and so is a reply that is read in one way and then marked with a question.
"""

import re
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["srmkit"]):
    import srmkit.marking.formulas
    from srmkit import Bank, Marker, SrmkitError, check_answer, draw
    from srmkit.bank.read_problem import load_problem
    from srmkit.marking.calculator import calculate
    from srmkit.regression.model import fit_model
    from srmkit.render.html import Html
    from srmkit.render.question import question_blocks, solution_blocks
    from srmkit.render.screen import Screen
    from srmkit.render.terminal import Terminal
    from srmkit.rprint.summary import summarise

BANK = Bank()
WITH_VECTORS = srmkit.draw(BANK.problem("fit-metrics"), 1)
SOURCES = [header.path.read_text(encoding="utf-8") for header in BANK.headers.values()]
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
        blocks = [*question_blocks(variant), *solution_blocks(variant)]
        Terminal(Screen()).render(blocks)
        Html().render(blocks)


def edits(data: bytes) -> None:
    """A real problem with a few words swapped, which gets past the YAML parser far more often."""
    choose = atheris.FuzzedDataProvider(data)
    pieces = re.split(r"([\w.]+)", choose.PickValueInList(SOURCES))
    for _ in range(choose.ConsumeIntInRange(1, 3)):
        word = choose.PickValueInList(choose.PickValueInList([pieces[1::2], ODD_VALUES]))
        pieces[2 * choose.ConsumeIntInRange(0, len(pieces) // 2 - 1) + 1] = word
    files("".join(pieces).encode())


SEEDS = {
    edits: [bytes(range(n, n + 24)) for n in range(200)],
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
}

if __name__ == "__main__":
    warnings.simplefilter("error")
    target = {function.__name__: function for function in SEEDS}[sys.argv.pop(1)]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[target]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, "-timeout=45", corpus], target)
        atheris.Fuzz()
