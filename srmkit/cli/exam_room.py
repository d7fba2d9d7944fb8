"""Sitting a mock exam: no feedback until the end."""

import re
import time
from collections import Counter
from functools import cache, partial

from srmkit.bank.syllabus import EXAMS
from srmkit.cli.output import counted, say, say_blocks, say_wrapped
from srmkit.cli.prompt import Leaving, Prompt, open_in_browser, point_at_fault, show_table
from srmkit.document import Heading, paragraph, table_of
from srmkit.marking.marker import Marker
from srmkit.render.question import question_blocks, solution_blocks
from srmkit.study.attempt import reply_to
from srmkit.study.mock import question
from srmkit.study.sitting import Move, Sitting

_KEYS = (
    "Type an answer, or: Enter next · p previous · go 7 · f flag · l list · t tables · "
    "o open in browser · q pause · finish"
)


def _clock(seconds: float) -> str:
    minutes, seconds = divmod(max(round(seconds), 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


class ExamRoom:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.paper, self.count = sitting, sitting.paper, len(sitting.paper.items)
        self.question = cache(partial(question, sitting.paper))
        self.prompt = Prompt()
        # The clock runs only while the mock is open.
        self.zero = time.monotonic() - sitting.elapsed

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.zero

    @property
    def unanswered(self) -> list[int]:
        return [n for n in range(self.count) if n not in self.sitting.answers]

    def sit(self) -> None:
        sitting = self.sitting
        state = f"Resuming, with {len(sitting.answers)} answered. " if sitting.elapsed else ""
        left = _clock(self.paper.seconds - self.elapsed)
        say_wrapped(
            f"{EXAMS[self.paper.exam].name} mock: "
            f"{counted(self.count, 'question')}. {state}Time left: {left}."
        )
        say_wrapped(_KEYS, style="dim")
        try:
            self._show()
            while self._obey(self.prompt.read().strip()):
                pass
        except (Leaving, KeyboardInterrupt):
            if self.prompt.interactive or self.unanswered:
                sitting.make(Move("visit", sitting.position, self.elapsed))
                say_wrapped(
                    f"Paused, with every answer saved. To resume: srmkit exam {self.paper.exam}"
                    if sitting.log.path
                    else "Stopped. With --no-save, a mock cannot be resumed."
                )
                return
        sitting.end("finish", min(self.elapsed, self.paper.seconds))
        self.report()

    def _show(self) -> None:
        position, left = self.sitting.position, _clock(self.paper.seconds - self.elapsed)
        flag = ", flagged" * (position in self.sitting.flags)
        say()
        heading = Heading(f"Question {position + 1} of {self.count} ({left} left{flag})")
        say_blocks([heading, *question_blocks(self.question(position))])
        if reply := self.sitting.answers.get(position):
            say_wrapped(f"Your answer so far: {reply.typed}", style="dim")

    def _go(self, position: int) -> None:
        self.sitting.make(Move("visit", position % self.count, self.elapsed))
        self._show()

    def _obey(self, line: str) -> bool:
        """Whether the mock goes on."""
        if self.elapsed >= self.paper.seconds:
            say_wrapped("Time is up. That last line does not count.", style="yellow")
            return False
        position = self.sitting.position
        match re.sub(r"^(go?)(?=\d)", r"\1 ", line.lower()).split():
            case [] | ["n" | "next" | "s" | "skip"]:
                self._go(position + 1)
            case ["p" | "previous" | "back"]:
                self._go(position - 1)
            case ["g" | "go", number] if number.isdecimal() and 1 <= int(number[:9]) <= self.count:
                self._go(int(number[:9]) - 1)
            case ["f" | "flag"]:
                self.sitting.make(Move("flag", position, self.elapsed))
                say("  Flagged." if position in self.sitting.flags else "  Flag removed.")
            case ["l" | "list"]:
                self._list()
            case ["t" | "table" | "tables", *request]:
                show_table(request)
            case ["o" | "open"]:
                open_in_browser(self.question(position), f"Question {position + 1}")
            case ["q" | "quit" | "pause"]:
                raise Leaving
            case ["finish" | "submit"]:
                return not self._confirms_finish()
            case ["?" | "h" | "help" | "g" | "go", *_]:
                say_wrapped(_KEYS, "  ")
            case _:
                self._answer(position, line)
        return True

    def _answer(self, position: int, line: str) -> None:
        variant, now = self.question(position), self.elapsed
        mark = Marker(variant.parts, variant.worksheet).mark(0, line)
        # Asking for more digits only of a nearly right answer would be feedback.
        if mark.verdict == "unreadable" and not mark.too_rough:
            point_at_fault(mark, line)
            return
        attempt = f"{self.sitting.id}-{position}"
        reply = reply_to(variant, attempt, "exam", 0, line, mark, now - self.sitting.elapsed)
        self.sitting.make(Move("answer", position, now, reply))
        say(f"  Saved{f', read as {mark.read_as}' if mark.read_as else ''}.")
        if later := [n for n in self.unanswered if n > position] or self.unanswered:
            self._go(later[0])
        else:
            self._list()
            say_wrapped("All are answered. Type finish, or go back to one, as in: go 1")

    def _list(self) -> None:
        answers, flags = self.sitting.answers, self.sitting.flags
        typed = {n: reply.typed[:10].replace(" ", "") for n, reply in answers.items()}
        entries = (f"{n + 1}:{typed.get(n, '_')}{'⚑' * (n in flags)}" for n in range(self.count))
        say_wrapped("  ".join(entries), "  ")

    def _confirms_finish(self) -> bool:
        if not (self.prompt.interactive and self.unanswered):
            return True
        blank = counted(len(self.unanswered), "question")
        return self.prompt.read(f"Finish with {blank} unanswered? (y/n) ").strip().lower() in (
            "y",
            "yes",
        )

    def report(self) -> None:
        """Every derivation, and then the score, so that the score is what stays on the screen."""
        sitting = self.sitting
        for position in range(self.count):
            variant, reply = self.question(position), sitting.answers.get(position)
            outcome = "correct" if sitting.is_right(position) else "incorrect" if reply else "blank"
            own = (
                f"You answered {reply.typed}. {reply.mistake}" if reply else "You left this blank."
            )
            heading = Heading(f"Question {position + 1}, {outcome}: {variant.problem.header.title}")
            say()
            say_blocks(
                [heading, *question_blocks(variant), paragraph(own), *solution_blocks(variant)]
            )
        asked = Counter(item.section for item in self.paper.items)
        right = Counter(
            item.section for n, item in enumerate(self.paper.items) if sitting.is_right(n)
        )
        rows = [
            (s, str(right[s]), str(asked[s])) for s in EXAMS[self.paper.exam].weights if asked[s]
        ]
        table = table_of(("Topic", "Right", "Asked"), rows)
        score = f"Score: {right.total()} of {self.count} ({right.total() / self.count:.0%})"
        say()
        say_blocks([Heading(f"{score}, in {_clock(sitting.elapsed)}"), table])
