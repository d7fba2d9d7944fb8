"""Blocks -> Markdown, in GitHub's dialect."""

import re
from collections.abc import Callable, Iterable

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
    WorkingTable,
    is_figure_column,
)
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.tree import Node
from srmkit.render.pictures import description_of, svg_of

_SPECIAL = re.compile(r"[\\`*_\[\]<>|$~&]|^[#+-]|(?<=\s)#|(?<=^\d)[.)](?=\s)")
_MARKS = {"bold": "**", "italic": "*"}


def escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text.replace("\n", " "))


def _maths(tree: Node) -> str:
    # The backticks keep Markdown's own emphasis rules away from _ and * in the LaTeX.
    return f"$`{to_latex(tree).replace('`', '').replace('|', '∣')}`$"


def _span(span: Words | Node) -> str:
    if not isinstance(span, Words):
        return _maths(span)
    if span.style == "code":
        return f"`{span.text.replace('`', '')}`"
    mark, text = _MARKS.get(span.style, ""), escaped(span.text)
    return re.sub(r"\S(.*\S)?", lambda core: mark + core[0] + mark, text)


def inline(line: Line) -> str:
    """Words in one style are joined first, since Markdown cannot end a style and restart it."""
    spans: list[Words | Node] = []
    for span in line:
        before = spans[-1] if spans else None
        if isinstance(span, Words) and isinstance(before, Words) and span.style == before.style:
            spans[-1] = Words(before.text + span.text, span.style)
        else:
            spans.append(span)
    return "".join(map(_span, spans))


def markdown(blocks: Iterable[Block], link: Callable[[str], str]) -> str:
    """`link` turns a figure's SVG into its address."""
    return "\n\n".join(_block(block, link) for block in blocks) + "\n"


def _block(block: Block, link: Callable[[str], str]) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {escaped(text)}"
        case Paragraph(line):
            return inline(line)
        case Listing(((marker, line),), False) if marker:
            return f"**{marker}** {inline(line)}"
        case Listing(items):
            return "\n".join(f"- {f'**{m}** ' if m else ''}{inline(line)}" for m, line in items)
        case Display(tree):
            return _fenced(to_latex(tree), "math")
        case Table(header, rows):
            rule = ["--:" if is_figure_column(block, n) else ":--" for n in range(len(header))]
            return _table(
                list(map(inline, header)), rule, *(list(map(inline, row)) for row in rows)
            )
        case Printout(text):
            return _fenced(text, "text")
        case Figure():
            return f"![{escaped(description_of(block))}]({link(svg_of(block))})"
        case Working() if whole := block.on_one_line():
            return _fenced(to_latex(whole), "math")
        case Working(subject, lines):
            rows_of_maths = " \\\\\n".join(f"&= {to_latex(line)}" for line in lines)
            body = f"\\begin{{aligned}}\n{to_latex(subject)} {rows_of_maths}\n\\end{{aligned}}"
            return _fenced(body, "math")
        case WorkingTable(table_rows):
            cells = (
                [
                    inline(row.label),
                    _maths(row.arithmetic) if row.arithmetic else "",
                    _maths(row.value),
                ]
                for row in table_rows
            )
            return _table(["", "Working", "Value"], [":--", ":--", "--:"], *cells)


def _fenced(text: str, language: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}{language}\n{text}\n{fence}"


def _table(*rows: list[str]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
