"""A written part in the terminal: taking the answer, and the student's marking of it."""

import re
from collections.abc import Callable

from srmkit.cli.output import say, say_blocks, say_wrapped
from srmkit.cli.prompt import Keyboard, Leaving
from srmkit.document import Paragraph, Words
from srmkit.solver.solution import rubric_listing
from srmkit.tutor.views import Writing

HOW_TO_WRITE = "Write your answer, and end it with an empty line."


def write_on(keyboard: Keyboard, first_line: str, hand_in: Callable[[str], None]) -> None:
    """What has been written is handed in even if the student leaves, so that it is not lost."""
    lines = [first_line]
    try:
        while (line := keyboard.read()).strip():
            lines.append(line)
    finally:
        hand_in("\n".join(lines))


def say_model_answer(writing: Writing) -> None:
    model = Paragraph((Words("Model answer. ", "bold"), *writing.model_answer))
    say()
    say_blocks([model, rubric_listing(writing.rubric, numbered=True)], indent="  ")


def ticks(keyboard: Keyboard, writing: Writing) -> frozenset[int]:
    """The lines of the rubric that the student says their answer meets."""
    lines = {str(n + 1): n for n in range(len(writing.rubric))}
    while True:
        reply = keyboard.choice("Which of these does your answer do? Numbers, all or none")
        if reply in ("q", "quit", "exit"):
            raise Leaving
        if reply in ("all", "none", "0"):
            return frozenset(lines.values() if reply == "all" else ())
        named = set(re.findall(r"[^\s,.;]+", reply)) - {"and"}
        if named and named <= lines.keys():
            return frozenset(map(lines.__getitem__, named))
        say_wrapped(f"Give numbers from 1 to {len(lines)}, with spaces between.", "  ? ", "yellow")
