"""What a student waits for."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import srmkit
from benchmarks.timing import REXAMS, ROOT, SRMKIT, beside, percentiles, timed
from srmkit.cli.output import screen
from srmkit.cli.question_text import asked_blocks, solved_blocks
from srmkit.clock import Clock
from srmkit.render.terminal import Terminal
from srmkit.study.entries import Reply
from srmkit.study.home import open_store
from srmkit.study.schedule import records_of
from srmkit.study.store import Store
from srmkit.tutor.moves import Answer, Next
from srmkit.tutor.requests import QuizRequest
from srmkit.tutor.student import Student


def with_history(count):
    os.environ["SRMKIT_HOME"] = f"home-{count}"
    ids, now = [header.id for header in srmkit.Bank().select(["srm"])], time.time()
    given, store = json.dumps({f"x{n}": n / 7 for n in range(8)}), open_store()
    store.add(
        Reply(str(n // 2), "quiz", ids[n // 2 % len(ids)], "least-squares", "1", n % 2, 2, "0.5",
              "correct" if n % 7 else "incorrect", "", 0, 0, 30, given,
              now - (count - n) * 1e7 / count, str(n))
        for n in range(count)
    )  # fmt: skip
    records_of(store, now)
    store.close()


def first_question(label, *more):
    """To the end of the first question, which is all that a student waits for."""
    seconds = []
    for _ in range(21):
        start = time.perf_counter()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([SRMKIT, "quiz", *more], **pipes) as child:
            next(line for line in child.stdout if b"1 of" in line)
            seconds.append(time.perf_counter() - start)
            child.communicate()
    median = statistics.median(seconds)
    print(f"{label:<52}{median:7.2f} s           ({min(seconds):.2f} to {max(seconds):.2f})")
    return median


def start():
    ours = first_question("quiz, first question")
    beside(ours, "R/exams, one exercise", [*REXAMS, "first", 1], 5)
    for words in (
        "--help",
        "list",
        "stats",
        "show poisson-exposure",
        "solve lm-summary",
        "solve poisson-exposure --symbolic",
        "tables t",
        "formulas",
        "learn ar1-model",
        "learn --list",
        "list gini",
        "glossary",
        "plan",
        "placement",
        "formulas --drill --no-save",
        "new lm-copy --from lm-summary --out own",
        "exam srm --no-save",
        "goal srm",
    ):
        timed(words, [SRMKIT, *words.split()])
    timed("manual srm", [SRMKIT, "manual", "srm", "--out", "srm.pdf"], 1)
    timed(
        "Python: check_answer",
        [sys.executable, "-c", "import srmkit; srmkit.check_answer('1', '2')"],
    )
    for count in (5_000, 50_000):
        with_history(count)
        first_question(f"quiz, first question, {count:,} replies stored")
        for words in ("stats", "plan", "learn"):
            timed(f"{words}, {count:,} replies stored", [SRMKIT, words])
        exporting = [SRMKIT, "progress", "export", f"{count}.json"]
        timed(f"progress export, {count:,} replies stored", exporting, 1)


def reply():
    """Within one quiz over the whole bank, with imports loaded, as a terminal quiz has them."""
    bank, terminal, questions, feedback = srmkit.Bank(), Terminal(screen()), [], []
    student = Student(bank, Store(Path("replies.sqlite")), Clock())
    quiz = student.start_quiz(QuizRequest(("srm", "mas-i"), count=2 * len(bank.headers)))
    quiz.prepare()
    while not (view := quiz.view()).is_over:
        question = view.question
        variant = srmkit.draw(bank.problem(question.problem), question.seed)
        for position, part in enumerate(srmkit.variant_json(variant)["parts"]):
            start = time.perf_counter()
            quiz.do(Answer(question.id, position, str(part["answer"]).strip("[]").replace("'", "")))
            if (after := quiz.view().question).solution:
                terminal.render(solved_blocks(after))
            feedback.append(time.perf_counter() - start)
        start = time.perf_counter()
        quiz.do(Next(question.id))
        terminal.render(asked_blocks(quiz.view().question))
        questions.append(time.perf_counter() - start)
    percentiles("next question", questions)
    percentiles("reply to feedback", feedback)


def answers():
    lines = (ROOT / "tests/marking/typed.jsonl").read_text(encoding="utf-8").splitlines()
    srmkit.check_answer("x", "x", "expression")
    seconds = {"number": [], "expression": []}
    for row in map(json.loads, lines):
        start = time.perf_counter()
        srmkit.check_answer(row["expected"], row["typed"], row["kind"])
        seconds[row["kind"]].append(time.perf_counter() - start)
    for kind, own in seconds.items():
        percentiles(f"check_answer, {kind}", own)


def large_bank():
    Path("more").mkdir()
    for header in srmkit.Bank().headers.values():
        for copy in range(9):
            text = header.path.read_bytes().replace(b"\nid: ", f"\nid: copy{copy}-".encode(), 1)
            Path("more", f"{copy}-{header.path.name}").write_bytes(text)
    os.environ["SRMKIT_HOME"] = "home-scale"
    first_question("quiz, first question")
    first_question("quiz, first question, ten times the bank", "--bank", "more")
    timed("list, ten times the bank", [SRMKIT, "list", "--bank", "more"])
