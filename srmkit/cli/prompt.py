"""Reading a student's lines, from a terminal or a pipe, and what any prompt can do for them."""

import io
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from srmkit.cli.output import say, say_blocks, say_wrapped, screen
from srmkit.document import Heading
from srmkit.errors import SrmkitError
from srmkit.marking.mark import Mark
from srmkit.render.question import question_blocks
from srmkit.render.screen import width_of
from srmkit.solver.variant import Variant

_PROMPT = "> "
_SLOW_IMPORTS = ("srmkit.marking.formulas", "srmkit.rprint.summary", "fsrs")


def load_slow_imports() -> None:
    for module in _SLOW_IMPORTS:
        import_module(module)


class Leaving(Exception):
    """The input has ended, or the student has asked to stop."""


class Prompt:
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        self._has_waited = False
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def read(self, prompt: str = _PROMPT) -> str:
        try:
            return self._typed(prompt) if self.interactive else self._piped(prompt)
        except (EOFError, KeyboardInterrupt):
            say()
            raise Leaving from None

    def _typed(self, prompt: str) -> str:
        if not self._has_waited:
            self._has_waited = True
            # Importing readline is what turns line editing on. Windows edits lines without it.
            with suppress(ImportError):
                import_module("readline")
            # What later questions need is loaded while the student reads the first.
            threading.Thread(target=load_slow_imports).start()
        return input(prompt)

    def _piped(self, prompt: str) -> str:
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line.rstrip("\r\n").lstrip("\ufeff")
        say(prompt + "".join(c if c.isprintable() else " " for c in line[:200]))
        return line


def point_at_fault(mark: Mark, reply: str) -> None:
    if mark.at is not None and reply.strip() and len(reply) + len(_PROMPT) < screen().width:
        say(" " * (len(_PROMPT) + width_of(screen().fit(reply[: mark.at]))) + "^")
    say_wrapped(mark.message, "  ? ", "yellow")


def show_table(request: Sequence[str]) -> None:
    from srmkit.study.exam_tables import exam_table

    try:
        say_blocks(exam_table(request))
    except SrmkitError as error:
        say_wrapped(f"{str(error).capitalize()}.", "  ? ", "yellow")


def open_in_browser(variant: Variant, title: str) -> None:
    import webbrowser

    from srmkit.render.html import Html, page

    body = Html().render([Heading(title), *question_blocks(variant)])
    with tempfile.NamedTemporaryFile(
        "w", prefix="srmkit-", suffix=".html", encoding="utf-8", delete=False
    ) as file:
        file.write(page(title, body))
    address = Path(file.name).as_uri()
    say(f"  {'Opened' if webbrowser.open(address) else 'No browser was found. Open'} {address}")
