"""What a student has to hand during any question: tables, a calculator and a typeset copy."""

import re
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from decimal import Decimal
from pathlib import Path

from srmkit.cli.output import say, say_blocks, say_wrapped
from srmkit.document import Block, Heading
from srmkit.errors import SrmkitError, as_sentence

COMMANDS = (("table", "t", "tables"), ("calc", "calculate"), ("open", "o"))
TAKES_MORE = {"table": lambda rest: rest[0].isalpha() and len(rest.split()) < 5, "calc": bool}
KEYS = ("t tables", "calc 2^10", "o open in browser")
_CALCULATOR_FIGURES = 10


class Desk(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._memory: dict[str, float] = {}
        self._calculated = ""  # The calculator's result, if no answer has come since.

    def with_result(self, reply: str) -> str:
        """`ans` is the latest number, which the marker does not know if it is the calculator's."""
        if not self._calculated:
            return reply
        if reply.strip() == "ans":
            return self._calculated
        return re.sub(r"(?<![^\W\d])ans\b", f"({self._calculated})", reply)

    def note_answer(self, value: float | None) -> None:
        self._calculated = ""
        if value is not None:
            self._memory["ans"] = value

    def use(self, command: str, rest: str, title: str, question: Iterable[Block]) -> None:
        try:
            if command == "table":
                from srmkit.course.exam_tables import exam_table

                say_blocks(exam_table(rest.split()))
            elif command == "calc":
                self._calculate(rest)
            else:
                self._open_in_browser(title, question)
        except SrmkitError as error:
            say_wrapped(as_sentence(str(error)), "  ? ", "yellow")

    def scratch_folder(self) -> Path:
        """It lasts until the desk is left."""
        # Windows cannot delete a file that is still open. And its Store's Python may write to a
        # private copy of the folder, which another program finds only by the resolved path.
        folder = tempfile.TemporaryDirectory(prefix="srmkit-", ignore_cleanup_errors=True)
        return Path(self.enter_context(folder)).resolve()

    def _calculate(self, text: str) -> None:
        from srmkit.marking.calculator import calculate

        if not text:
            raise SrmkitError("say what to work out, as in: calc 1 - e^-0.25")
        self._memory["ans"] = value = calculate(text, self._memory)
        shown = f"{value:.{_CALCULATOR_FIGURES}g}"
        self._calculated = f"{Decimal(shown):f}"
        say(f"  = {shown}")

    def _open_in_browser(self, title: str, question: Iterable[Block]) -> None:
        import webbrowser

        from srmkit.render.html import Html, page

        path = self.scratch_folder() / "question.html"
        path.write_text(page(title, Html().render([Heading(title), *question])), encoding="utf-8")
        opened = webbrowser.open(path.as_uri())
        say(f"  {'Opened' if opened else 'No browser was found. Open'} {path.as_uri()}")
