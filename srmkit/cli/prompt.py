"""Reading a student's lines, from a terminal or a pipe, and telling a command from an answer."""

import io
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module

from srmkit.cli.output import say, say_wrapped, screen
from srmkit.marking.reading import Reading
from srmkit.render.screen import Look, width_of

_PROMPT = "> "
# A number may touch its command, as in g7.
_WORD_AND_REST = re.compile(r"([A-Za-z]+(?=\d+$)|\S*)\s*(.*)", re.DOTALL)
# The words for each command. The first is its name.
Commands = Sequence[Sequence[str]]
UNSURE = "unsure"


class Leaving(Exception):
    """The input has ended, or the student has asked to stop."""


class Keyboard:
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            # Windows would read a pipe in its legacy code page, but editors save UTF-8.
            encoding = None if self.interactive else "utf-8"
            sys.stdin.reconfigure(encoding=encoding, errors="replace")

    def read(self, prompt: str = _PROMPT) -> str:
        try:
            return self._typed(prompt) if self.interactive else self._piped(prompt)
        except (EOFError, KeyboardInterrupt):
            say()
            raise Leaving from None

    def choice(self, offer: str) -> str:
        say()
        return self.read(screen().fit(f"{offer} > ")).strip().lower().removeprefix(":")

    def _typed(self, prompt: str) -> str:
        # Importing readline is what turns line editing on. Windows edits lines without it.
        with suppress(ImportError):
            import_module("readline")
        return input(prompt)

    def _piped(self, prompt: str) -> str:
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line.rstrip("\r\n").lstrip("\ufeff")
        say(prompt + "".join(c if c.isprintable() else " " for c in line[:200]))
        return line


def command_in(
    line: str,
    commands: Commands,
    takes_more: Mapping[str, Callable[[str], object]],
    kind: str,
    read: Callable[[str], Reading],
) -> tuple[str, str]:
    """A command's name and the rest of its line, or no name for an answer.

    A line that can be read as an answer to a part of this `kind` is never taken for a command,
    unless it starts with a colon. If it may well be either, the student is asked, and it is UNSURE.
    """
    first, rest = _WORD_AND_REST.findall(line.strip().removeprefix(":").lstrip())[0]
    name = next((words[0] for words in commands if first.lower() in words), "")
    if not name or (rest and not (name in takes_more and takes_more[name](rest))):
        return "", ""
    if line.lstrip().startswith(":"):
        return name, rest
    if kind == "written":  # A sentence may well start with "Table" or "Calculate".
        return ("", "") if rest and first != "calc" else (name, rest)
    reading = read(line)
    if not (reading.is_clear or reading.alternatives):
        return name, rest
    if kind in ("choice", "select-all", "matching") or (
        kind == "expression" and len(line.strip()) == 1
    ):
        return "", ""
    either = f"For the command, type :{line.strip()}. For your answer, type ={line.strip()}"
    say_wrapped(either, "  ? ", "yellow")
    return UNSURE, ""


def say_keys(keys: Sequence[str], example: str, style: Look = "") -> None:
    """No line breaks inside a key."""
    lines = [keys[0]]
    for key in keys[1:]:
        longer = f"{lines[-1]} · {key}"
        lines[-1:] = [longer] if len(longer) <= screen().width else [lines[-1], key]
    for line in (*lines, f"If one could be your answer, put a colon first, as in :{example}"):
        say_wrapped(line, style=style)


def point_at_fault(message: str, at: int | None, reply: str) -> None:
    if at is not None and reply.strip() and len(reply) + len(_PROMPT) < screen().width:
        say(" " * (len(_PROMPT) + width_of(screen().fit(reply[:at]))) + "^")
    say_wrapped(message, "  ? ", "yellow")
