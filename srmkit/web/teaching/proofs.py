"""Version 1 of a set, exported to be looked at."""

import re
import threading
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import typst
from markupsafe import Markup
from msgspec.structs import replace

from srmkit.export.driver import Export
from srmkit.export.key import KEY_FILE, read_key
from srmkit.web.teaching.reading import ClosedBank, problem_set, with_large_print

_PAGE = '#set page(width: auto, height: auto, margin: 0pt)\n#image("/sheet.pdf", page: {})'
_DOTS_AN_INCH = 130
# Only print has it, and the app's policy refuses the style that gives its height.
_ROOM_TO_WORK = re.compile(r'<div class="room"[^>]*></div>')
_PRINTING = threading.Lock()  # Neither PDFium nor a Typst compiler serves two threads.
_FOLDERS = ("sheets", "solutions")


class Proof:
    def __init__(self, set_file: bytes, bank: ClosedBank, seed: int) -> None:
        chosen = problem_set(set_file, bank, seed)
        # Students who are listed for large print are not on this list of one.
        chosen = with_large_print(chosen, chosen.layout.large_print is True)
        # The bank remembers the problems that it has read.
        remembered = tuple(replace(entry, copy=bank) for entry in chosen.entries)
        self._export = Export(replace(chosen, entries=remembered), [], seed, bank=bank)
        with TemporaryDirectory() as name:
            self._export.write(["html"], out := Path(name))
            slots = read_key(out / KEY_FILE).slots
            self.sheet, self.solutions = (_body(out / each / "1.html") for each in _FOLDERS)
        self.questions, self.points = len(slots), sum(slot[0].points for slot in slots)

    @cached_property
    def _pdf(self) -> bytes:
        with _PRINTING, TemporaryDirectory() as name:
            self._export.write(["pdf"], out := Path(name))
            return (out / "sheets/1.pdf").read_bytes()

    @cached_property
    def page_sizes(self) -> list[tuple[float, float]]:
        pdf = self._pdf
        with _PRINTING, pypdfium2.PdfDocument(pdf) as document:
            return [document.get_page_size(n) for n in range(len(document))]

    def picture(self, page: int) -> bytes:
        """A picture and not the PDF, so that no paper is handed out before its key is kept."""
        with TemporaryDirectory() as name:
            Path(name, "sheet.pdf").write_bytes(self._pdf)
            source = _PAGE.format(page).encode()
            painter = typst.Compiler(root=name, ignore_system_fonts=True)
            png = painter.compile(source, format="png", ppi=_DOTS_AN_INCH)
        assert isinstance(png, bytes)
        return png


def _body(page: Path) -> Markup:
    inside = page.read_text(encoding="utf-8").partition("<main")[2].partition(">")[2]
    return Markup(_ROOM_TO_WORK.sub("", inside.rpartition("</main>")[0]))
