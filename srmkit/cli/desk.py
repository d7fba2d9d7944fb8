"""What a student has to hand during any question: tables, a calculator and a typeset copy."""

import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from srmkit.cli.output import say, say_blocks, say_wrapped
from srmkit.document import Block, Heading
from srmkit.errors import SrmkitError, as_sentence

COMMANDS = (("table", "t", "tables"), ("calc", "calculate"), ("open", "o"))
TAKES_MORE = {"table": lambda rest: rest[0].isalpha() and len(rest.split()) < 5, "calc": bool}
_CALCULATOR_FIGURES = 10


class Desk(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._memory: dict[str, float] = {}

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

    def _calculate(self, text: str) -> None:
        from srmkit.marking.calculator import calculate

        if not text:
            raise SrmkitError("say what to work out, as in: calc 1 - e^-0.25")
        self._memory["ans"] = value = calculate(text, self._memory)
        say(f"  = {value:.{_CALCULATOR_FIGURES}g}")

    def _open_in_browser(self, title: str, question: Iterable[Block]) -> None:
        import webbrowser

        from srmkit.render.html import Html, page

        folder = self.enter_context(tempfile.TemporaryDirectory(prefix="srmkit-"))
        path = Path(folder, "question.html")
        path.write_text(page(title, Html().render([Heading(title), *question])), encoding="utf-8")
        opened = webbrowser.open(path.as_uri())
        say(f"  {'Opened' if opened else 'No browser was found. Open'} {path.as_uri()}")
