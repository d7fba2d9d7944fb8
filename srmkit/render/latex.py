"""A paper -> LaTeX for pdflatex, with the commands of `preamble.tex`."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from srmkit.document import (
    Block,
    Display,
    Figure,
    Heading,
    Line,
    Listing,
    Paragraph,
    Printout,
    Table,
    Words,
    Working,
    WorkingRow,
    WorkingTable,
    is_figure_column,
    plain,
)
from srmkit.notation.printers.pdflatex import escaped, to_breakable_pdflatex, to_pdflatex
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Node
from srmkit.render.editable import (
    Picture,
    breakable,
    equation_of,
    legible,
    picture_of,
    printout_lines,
)
from srmkit.render.page_fit import LONG_WORD, TEXT_WIDTH, column_bands, fits_a_page
from srmkit.render.paper import LARGE_WIDTH, Paper, Passage

_STYLES = {"bold": "textbf", "italic": "emph", "code": "texttt"}
_SECTIONS = ("section", "subsection", "subsubsection")
_SHORT_MATHS, _LINE_OF_MATHS = 40, 72  # In characters of plain text.
_CELL_PADDING, _CENTIMETRE = 12, 72 / 2.54  # In points.
# Large print is an ordinary page, magnified. Its lengths are given as they are before that.
_MAGNIFIED = 18 / 10.95
_LONG_SIDES = {"letter": 792, "a4": 842}
_TOO_LONG_A_WORD = re.compile(rf"([!-~]{{{LONG_WORD + 1},}})")
# In a printout only these mean anything to TeX, or are not printed as they are.
_NOT_VERBATIM = re.compile(r"[\\{}`]|[^ -~]+")
# What pdflatex's usual fonts have.
_LATIN = "\n -~\xa0-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e"
_LATIN += "\u0218-\u021b‘’‚“”„–—…•†‡‰‹›€™←→↑↓"
_OTHER = f"(?:[^\\W\\d_][\u0300-\u036f]+|[^{_LATIN}])"
# Words that are written from right to left keep their order only within one picture.
_OTHER_SCRIPT = re.compile(f"{_OTHER}(?:(?:(?<=[\u0590-\u08ff]) )?{_OTHER}){{0,{LONG_WORD}}}")


class Latex:
    def __init__(self, figure: Callable[[Picture], str], lettering: Callable[[str], str]) -> None:
        """Each gives the path of a PDF: of a figure, and of text that pdflatex has no font for."""
        self.figure, self.lettering = figure, lettering
        self.is_large = False

    def document(self, paper: Paper) -> str:
        self.is_large = paper.large_print
        name = r"Name: \rule[-2pt]{9cm}{0.4pt}" if paper.asks_name else _text(paper.name)
        body = [
            rf"\newcommand{{\course}}{{{_text(paper.course)}}}",
            rf"\newcommand{{\version}}{{{_text(paper.version)}}}",
            r"\begin{document}",
            rf"\masthead{{{_text(paper.title)}}}{{{name}}}",
            *filter(None, self._passages(paper.passages)),
            "\\end{document}\n",
        ]
        preamble = Path(__file__).with_name("preamble.tex").read_text(encoding="utf-8")
        preamble += _large_print(paper.size) * self.is_large
        return f"\\documentclass[11pt,{paper.size}paper]{{article}}\n{preamble}\n" + (
            _OTHER_SCRIPT.sub(self._lettered, "\n\n".join(body))
        )

    def _lettered(self, found: re.Match[str]) -> str:
        line_start = found.string.rfind("\n", 0, found.start()) + 1
        if found.string.startswith(r"\includegraphics", line_start):  # Its text is not printed.
            return found[0]
        return rf"\lettering{{{found[0]}}}{{{self.lettering(found[0])}}}"

    def _passages(self, passages: tuple[Passage, ...]) -> Iterator[str]:
        held: list[str] = []
        for passage, after in pairwise([*passages, Passage(())]):
            if passage.starts_page:
                yield r"\clearpage"
            held.append(self._passage(passage))
            if not (passage.with_next and after.on_one_page):
                yield _environment("together", "\n".join(held)) if held[1:] else held[0]
                yield r"\nopagebreak" * passage.with_next
                held.clear()

    def _passage(self, passage: Passage) -> str:
        source, is_boxed = "", passage.on_one_page
        for block in map(legible, passage.blocks):
            text = self._block(block, is_boxed)
            # A blank line before a display would add an empty line to the page.
            source += ("\n" if text.startswith((r"\[", r"\begin{align")) else "\n\n") + text
        if passage.room:
            source += (
                f"\n\n\\workspace{{{passage.room / _CENTIMETRE:.1f}{'true' * self.is_large}cm}}"
            )
        return _environment("together", source.strip()) if is_boxed else source.strip()

    def _block(self, block: Block, is_boxed: bool) -> str:
        match block:
            case Heading(text, level):
                return rf"\{_SECTIONS[min(max(level, 1), len(_SECTIONS)) - 1]}*{{{_text(text)}}}"
            case Paragraph(line):
                return _inline(line)
            case Listing(items, nested):
                rows = (rf"\item[{{{_text(m or '•')}}}] {_inline(line)}" for m, line in items)
                return _environment("choices" if nested else "items", "\n".join(rows))
            case Display(tree):
                return _displayed(tree)
            case Table():
                return "\n\n".join(self._bands(block, is_boxed))
            case Printout():
                lines, size = printout_lines(block)
                text = "\n".join(_NOT_VERBATIM.sub(_verbatim, line) for line in lines)
                return _environment("printout", text, f"{{{size:.1f}}}")
            case Figure():
                picture = picture_of(block)
                width = picture.enlarged().width / _MAGNIFIED if self.is_large else picture.width
                options = f"width={width:.0f}bp, alt={{{escaped(picture.description)}}}"
                image = rf"\includegraphics[{options}]{{{self.figure(picture)}}}"
                return _environment("center", image)
            case Working() if whole := block.on_one_line():
                return _displayed(whole)
            case Working(subject, sides):
                return _working(subject, sides)
            case WorkingTable(table_rows):
                return _workings(table_rows)

    def _bands(self, table: Table, is_boxed: bool) -> Iterator[str]:
        share = LARGE_WIDTH / _MAGNIFIED / TEXT_WIDTH if self.is_large else 1
        for band in column_bands(table):
            is_long = any(band.values()) or not fits_a_page([table], 0, self.is_large)
            widths = {n: width and width * share for n, width in band.items()}
            yield _band(table, widths, is_long and not is_boxed)


def _large_print(size: str) -> str:
    margin = (_LONG_SIDES[size] - LARGE_WIDTH) // 2
    return (
        f"% Large print.\n\\geometry{{mag={1000 * _MAGNIFIED:.0f}, truedimen, landscape, "
        f"hmargin={margin}truebp, top=66truebp, bottom=46truebp, headsep=8pt, footskip=16pt}}\n"
        "\\setlength{\\headwidth}{\\textwidth}\n\\let\\small\\normalsize\n"
    )


def _environment(name: str, body: str, arguments: str = "") -> str:
    return f"\\begin{{{name}}}{arguments}\n{body}\n\\end{{{name}}}"


def _verbatim(found: re.Match[str]) -> str:
    return rf"\symbol{{{ord(found[0])}}}" if found[0] in ("\\", "{", "}") else escaped(found[0])


def _text(text: str) -> str:
    """An address or a long rule may break anywhere."""
    pieces = enumerate(_TOO_LONG_A_WORD.split(text))
    return "".join(
        r"\allowbreak{}".join(map(escaped, p)) if n % 2 else escaped(p) for n, p in pieces
    )


def _inline(line: Line) -> str:
    return "".join(map(_span, line))


def _span(span: Words | Node) -> str:
    if not isinstance(span, Words):
        return rf"\({to_pdflatex(span) if _length(span) <= _SHORT_MATHS else _breakable(span)}\)"
    return rf"\{_STYLES[span.style]}{{{_text(span.text)}}}" if span.style else _text(span.text)


def _length(tree: Node) -> int:
    return len(to_text(tree))


def _breakable(tree: Node) -> str:
    return to_breakable_pdflatex(breakable(tree), tidy=False)


def _flowing(lines: Iterable[str]) -> str:
    return _environment("longmaths", "\n".join(rf"\item {line}" for line in lines))


def _large(maths: str) -> str:
    return rf"\(\displaystyle {maths}\)"


def _displayed(tree: Node) -> str:
    if _length(tree) > _LINE_OF_MATHS:
        return _flowing([_large(_breakable(tree))])
    return rf"\[ {to_pdflatex(tree)} \]"


def _working(subject: Node, sides: tuple[Node, ...]) -> str:
    if _length(subject) + max(map(_length, sides)) <= _LINE_OF_MATHS:
        rows = " \\\\\n".join(f"&= {to_pdflatex(side)}" for side in sides)
        return _environment("align*", f"{to_pdflatex(subject)} {rows}")
    first, *rest = map(_breakable, sides)
    opening = _large(f"{_breakable(subject)} = {first}")
    return _flowing([opening, *(r"\quad" + _large(f"{{}} = {side}") for side in rest)])


def _workings(rows: tuple[WorkingRow, ...]) -> str:
    if not rows:
        return ""
    labels = max(len(plain(row.label)) for row in rows)
    if labels + max(_length(equation_of(row)) for row in rows) > _LINE_OF_MATHS:
        return _flowing(
            rf"{{{_inline(row.label)}:}}\quad {_large(_breakable(equation_of(row)))}"
            for row in rows
        )
    lines = (
        rf"&\text{{{_inline(r.label)}:}}\quad && {{{to_pdflatex(equation_of(r))}}}" for r in rows
    )
    return _environment("alignat*", " \\\\\n".join(lines), "{2}")


def _band(table: Table, widths: dict[int, float | None], is_long: bool) -> str:
    columns = "".join(_column(is_figure_column(table, n), width) for n, width in widths.items())
    header, *rows = (
        # After the end of a row, a bracket or a star would be taken for its argument.
        re.sub(r"^\s*[\[*]", r"{}\g<0>", " & ".join(_inline(row[n]) for n in widths)) + r" \\"
        for row in (table.header, *table.rows)
    )
    body = "\n".join(
        [r"\toprule", header, r"\midrule" + r"\endhead" * is_long, *rows, r"\bottomrule"]
    )
    if is_long:
        return _environment("small", _environment("longtable", body, f"{{{columns}}}"))
    return _environment("center", r"\small" + _environment("tabular", body, f"{{{columns}}}"))


def _column(is_figures: bool, width: float | None) -> str:
    if width is None:
        return "r" if is_figures else "l"
    return f"{'R' if is_figures else 'L'}{{{width - _CELL_PADDING:.0f}pt}}"
