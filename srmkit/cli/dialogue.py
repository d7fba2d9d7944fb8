"""A quiz as a conversation: question, reply, feedback, derivation."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from srmkit.cli.output import counted, say, say_blocks, say_wrapped, screen
from srmkit.cli.prompt import Leaving, Prompt, open_in_browser, point_at_fault, show_table
from srmkit.document import Blocks, Heading
from srmkit.marking.mark import Mark
from srmkit.render.question import label_of, part_blocks, solution_blocks
from srmkit.solver.guided import step_by_step
from srmkit.solver.variant import ChoicePart, Variant
from srmkit.study.attempt import Attempt
from srmkit.study.log import Log

_KEYS = "h hint · s skip · w worked solution · t tables · o open in browser · q quit"
_COMMANDS = {
    "hint": ("h", "?"),
    "skip": ("s",),
    "solution": ("w", "show", "solve"),
    "table": ("t", "tables"),
    "open": ("o",),
    "quit": ("q", "exit"),
    "help": (),
}


class Dialogue:
    def __init__(
        self,
        log: Log,
        mode: str = "quiz",
        retry: Callable[[Variant], Variant] | None = None,
        explain: Callable[[Variant], Blocks] = solution_blocks,
    ) -> None:
        """`retry` makes the fresh variant on which a missed problem is offered step by step."""
        self.log, self.mode, self.retry, self.explain = log, mode, retry, explain
        self.prompt = Prompt()
        self.attempts: list[Attempt] = []

    def run(self, variants: Iterable[Variant], total: int) -> None:
        if self.prompt.interactive:
            say_wrapped(_KEYS, style="dim")
        with suppress(Leaving, KeyboardInterrupt):
            for number, variant in zip(range(1, total + 1), variants, strict=False):
                attempt = self._problem(variant, self.mode, f"{number} of {total}")
                self._pause(attempt, more=number < total)
        self._summary()

    def _problem(self, variant: Variant, mode: str, count: str) -> Attempt:
        variant = step_by_step(variant) if mode == "guided" else variant
        self.attempts.append(attempt := Attempt(variant, self.log, mode))
        say()
        say_blocks([Heading(f"{count}: {_title(attempt)}"), *variant.text])
        for position in range(len(variant.parts)):
            if mode == "guided" and (working := attempt.steps_before(position)):
                say()
                say_blocks(working)
            say()
            say_blocks(part_blocks(variant, variant.parts[position], label_of(variant, position)))
            self.log.prepare_to_write()
            if not self._part(attempt, position):
                break
        say()
        say_blocks(self.explain(variant))
        if mode != "drill" and variant.problem.header.skills:
            say_wrapped(
                f"Again: srmkit solve {variant.problem.id} --seed {variant.seed}", style="dim"
            )
        return attempt

    def _part(self, attempt: Attempt, position: int) -> bool:
        """Whether to go on to the next part."""
        while True:
            reply = self.prompt.read()
            match _command(attempt, position, reply):
                case "quit":
                    raise Leaving
                case "skip":
                    return True
                case "solution":
                    attempt.give_up(position)
                    return False
                case "hint" if blocks := attempt.hint(position):
                    say_blocks(blocks, indent="  ")
                case "hint":
                    say("  There is no further hint; w shows the solution.")
                case "table":
                    show_table(reply.split()[1:])
                case "open":
                    open_in_browser(attempt.variant, _title(attempt))
                case "help":
                    say_wrapped(_KEYS, "  ")
                case _:
                    mark = attempt.answer(position, reply)
                    _feedback(mark, reply)
                    if mark.costs_attempt:
                        return True

    def _pause(self, attempt: Attempt, more: bool) -> None:
        """Let a person finish reading. A pipe is never asked anything but the questions."""
        while self.prompt.interactive:
            variant = attempt.variant
            retry = self.retry if attempt.was_missed and variant.problem.steps else None
            if not (more or retry):
                return
            say()
            offer = "g: step by step on fresh numbers · " * bool(retry)
            key = (
                self.prompt.read(screen().fit(f"{offer}Enter: go on · q: quit > ")).strip().lower()
            )
            if key in ("q", "quit"):
                raise Leaving
            if key != "g" or not retry:
                return
            attempt = self._problem(retry(variant), "guided", "Step by step")

    def _summary(self) -> None:
        marks = [
            (attempt, n, mark) for attempt in self.attempts for n, mark in attempt.marks.items()
        ]
        right = [(attempt, n, mark) for attempt, n, mark in marks if mark.is_correct]
        helped = sum(bool(m.followed_through or a.hints.get(n)) for a, n, m in right)
        say()
        say_blocks([Heading("Summary")])
        aside = f", {helped} with a hint or from an earlier slip" if helped else ""
        say_wrapped(f"{len(right)} of {counted(len(marks), 'answer')} correct{aside}.")
        for attempt in self.attempts:
            if attempt.marks:
                signs = "".join(_sign(mark)[0] for mark in attempt.marks.values())
                say_wrapped(f"{_title(attempt)}  {signs}", "  ")


def _title(attempt: Attempt) -> str:
    return "From memory" if attempt.mode == "drill" else attempt.variant.problem.header.title


def _command(attempt: Attempt, position: int, reply: str) -> str:
    """A single letter is a command, unless this part could take it as an answer."""
    first, *rest = reply.lower().split() or [""]
    name = next((n for n, keys in _COMMANDS.items() if first.lstrip(":") in (n, *keys)), "")
    if rest and not (name == "table" and rest[0][0].isalpha() and len(rest) < 5):
        return ""
    part = attempt.variant.parts[position]
    if len(first) == 1 and isinstance(part, ChoicePart):
        return "" if 0 <= ord(first) - ord("a") < len(part.choices) else name
    is_symbol = len(first) == 1 and reply.strip() in getattr(part, "symbols", ())
    return "" if is_symbol else name


def _sign(mark: Mark) -> tuple[str, str]:
    if mark.followed_through:
        return "◐", "yellow"
    return ("✓", "green") if mark.is_correct else ("✗", "red")


def _feedback(mark: Mark, reply: str) -> None:
    if mark.read_as:
        say_wrapped(f"read as {mark.read_as}", "  ", "dim")
    if mark.costs_attempt:
        sign, colour = _sign(mark)
        say_wrapped(mark.message, f"  {sign} ", colour)
    else:
        point_at_fault(mark, reply)
