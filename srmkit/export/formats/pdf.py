"""Printed sheets, worked solutions and keys, typeset by Typst."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pypdfium2

from srmkit.document import Heading, Listing, Words, joined, plain, words
from srmkit.export.key import column_names
from srmkit.export.papers import title_and_head
from srmkit.export.typesetting import PAPERS, template, typeset
from srmkit.export.versions import Version
from srmkit.export.writer import PaperWriter
from srmkit.notation.digits import figures_text, round_figures
from srmkit.notation.printers.typst import typst_string
from srmkit.render import typst as markup
from srmkit.render.paper import LARGE_TYPE, Paper, Passage
from srmkit.render.question import answer_line
from srmkit.solver.solution import rubric_listing
from srmkit.solver.variant import ChoicePart, MatchingPart, NumberPart, WrittenPart

_BLANK_NAME = "[Name: #box(width: 9cm, stroke: (bottom: 0.4pt))]"
_KEY_ROWS_A_COLUMN = 30
_KEY_WIDTH = 770  # In characters, times the size of their type.
_KEYS_AT_ONCE = 30


class FormatWriter(PaperWriter):
    suffix = ".pdf"

    def version(self, version: Version) -> tuple[str, str]:
        super().version(version)
        who = version.recipient
        label, name = map(markup.breakable_string, (version.label, who.name))
        return who.file_stem, f"({label}, {name}, {_key(version)})"

    def document(self, folder: str, paper: Paper) -> bytes:
        lines = [line for passage in paper.passages for line in _lines(passage)]
        lines += ["#even-pages()"] * (folder == "sheets")
        self.check_glyphs(f"{paper.version} {paper.name}")
        self.check_glyphs(" ".join([paper.title, paper.course, *lines]))
        texts = PAPERS[paper.size], paper.title, paper.course, paper.version
        arguments = [
            *map(markup.breakable_string, texts),
            _BLANK_NAME if paper.asks_name else markup.breakable_string(paper.name),
            str(LARGE_TYPE if paper.large_print else 1),
            typst_string("\n".join(lines)),
        ]
        return typeset(_call("sheet", arguments), paper.title, tagged=True)

    def finish(self, pieces: Sequence[tuple[str, str]]) -> None:
        sheets = (self.folder / "sheets" / f"{stem}.pdf" for stem, _ in pieces)
        _join(sheets, self.folder / "print.pdf")
        keys = [key for _, key in pieces]
        batches = (keys[n : n + _KEYS_AT_ONCE] for n in range(0, len(keys), _KEYS_AT_ONCE))
        _join(map(self._keys, batches), self.folder / "keys.pdf")

    def _keys(self, keys: Sequence[str]) -> bytes:
        title, head = title_and_head(self.chosen)
        settings = map(markup.breakable_string, (PAPERS[self.chosen.paper], f"{title}: key", head))
        return typeset(_call("keys", [*settings, *keys]), f"{title}: key")


def _call(function: str, arguments: Iterable[str]) -> str:
    return f"{template('sheet')}\n#{function}({', '.join(arguments)})"


def _lines(passage: Passage) -> Iterator[str]:
    if passage.starts_page:
        yield "#pagebreak(weak: true)"
    if passage.on_one_page or passage.room:
        headed = any(isinstance(block, Heading) for block in passage.blocks[:1])
        flags = str((not passage.on_one_page, passage.with_next, headed)).lower()
        yield f"#passage(..{flags}, {passage.room:.1f}pt)[{markup.typst(passage.blocks)}]"
    else:
        yield from markup.paragraphs(passage.blocks)


def _key(version: Version) -> str:
    names = column_names(len(question.variant.parts) for question in version.questions)
    items = []
    for question, labels in zip(version.questions, names, strict=True):
        for label, part in zip(labels, question.variant.parts, strict=True):
            line = answer_line(question.variant, part)
            if isinstance(part, ChoicePart) and not isinstance(part, MatchingPart):
                line = (Words(", ".join(part.letters)),)
            elif isinstance(part, WrittenPart):
                rubric = (line for _, line in rubric_listing(part.rubric).items)
                line = joined((line, words("Rubric:", "bold"), *rubric), " ")
            elif isinstance(part, NumberPart) and part.tolerance:
                line += (Words(f" ± {figures_text(round_figures(part.tolerance, 2))}"),)
            items.append((label, line))
    size = 11 if len(items) <= 3 * _KEY_ROWS_A_COLUMN else 9
    longest = max(len(f"{label} {plain(line)}") for label, line in items)
    across = min(-(-len(items) // _KEY_ROWS_A_COLUMN), 3, _KEY_WIDTH // (size * longest) or 1)
    listing = markup.typst([Listing(tuple(items))])
    return f"text({size}pt, columns({across}, gutter: 1em)[{listing}])"


def _join(sources: Iterator[Path | bytes], target: Path) -> None:
    with pypdfium2.PdfDocument.new() as joined:
        for source in sources:
            with pypdfium2.PdfDocument(source) as document:
                joined.import_pages(document)
        joined.save(target)
