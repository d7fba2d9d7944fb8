"""Blocks -> HTML."""

import base64
import re
from collections.abc import Callable, Iterable
from functools import cache
from html import escape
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
    WorkingTable,
    is_figure_column,
)
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.printers.mathml import to_mathml
from srmkit.notation.tree import Node
from srmkit.render.pictures import description_of, svg_of

_MATHS_FONT = "fonts/stix-two-math.woff2"
_TAGS = {"bold": "strong", "italic": "em", "code": "code"}


def embedded(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


@cache
def _style_sheet(with_maths: bool) -> str:
    """Of the fonts it holds only that for maths, which a phone may have nothing in place of."""
    folder = Path(__file__).parent
    style = "".join((folder / name).read_text("utf-8") for name in ("document.css", "page.css"))
    if with_maths:
        font = base64.b64encode((folder / _MATHS_FONT).read_bytes()).decode()
        style = style.replace(_MATHS_FONT, f"data:font/woff2;base64,{font}")
    return re.sub(r'(?m)^@font-face.*"fonts/.*|(?s:/\*.*?\*/)|^\s+', "", style)


def page(title: str, body: str) -> str:
    """A whole document, which needs no other file and runs no script."""
    style = _style_sheet(with_maths="<math" in body)
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f'<body><main class="document">{body}</main></body></html>\n'
    )


class Html:
    """For a page of our own, with MathML. `link` turns a figure's SVG into its address."""

    def __init__(self, link: Callable[[str], str] = embedded) -> None:
        self.link = link

    def maths(self, tree: Node, large: bool = False) -> str:
        style = ' displaystyle="true"' if large else ""
        return f"<math{style}>{to_mathml(tree)}</math>"

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def styling(self, role: str) -> str:
        return f' class="{role}"'

    def inline(self, line: Line) -> str:
        spans = []
        for span in line:
            if not isinstance(span, Words):
                spans.append(self.maths(span))
            elif span.style:
                spans.append(f"<{_TAGS[span.style]}>{self.text(span.text)}</{_TAGS[span.style]}>")
            else:
                spans.append(self.text(span.text))
        return "".join(spans)

    def render(self, blocks: Iterable[Block]) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Heading(text, level):
                return f"<h{level + 1}>{self.text(text)}</h{level + 1}>"
            case Paragraph(line):
                return f"<p>{self.inline(line)}</p>"
            case Listing(items, nested):
                rows = [[self.text(marker or "•"), self.inline(line)] for marker, line in items]
                return self._aligned("choices" if nested else "listing", rows)
            case Display(tree):
                return f"<p{self.styling('display')}>{self.maths(tree, True)}</p>"
            case Table():
                return self._table(block)
            case Printout(text):
                return f"<pre>{self.text(text)}</pre>"
            case Figure():
                address, alt = escape(self.link(svg_of(block))), escape(description_of(block))
                return f'<p{self.styling("display")}><img src="{address}" alt="{alt}"></p>'
            case Working() if whole := block.on_one_line():
                return f"<p{self.styling('working')}>{self.maths(whole, True)}</p>"
            case Working(subject, lines):
                rows = [["", "=", self.maths(line, True)] for line in lines]
                rows[0][0] = self.maths(subject, True)
                return self._aligned("working", rows)
            case WorkingTable(table_rows):
                rows = [
                    [
                        self.inline(row.label) + ":",
                        self.maths(row.arithmetic, True) if row.arithmetic else "",
                        "=" if row.arithmetic else "",
                        self.maths(row.value),
                    ]
                    for row in table_rows
                ]
                return self._aligned("working", rows)

    def _aligned(self, role: str, rows: list[list[str]]) -> str:
        cell = f"<td{self.styling('cell')}>"
        body = "".join(f"<tr>{''.join(f'{cell}{text}</td>' for text in row)}</tr>" for row in rows)
        return f'<table role="presentation"{self.styling(role)}>{body}</table>'

    def _table(self, table: Table) -> str:
        roles = [
            "figure" if is_figure_column(table, n) else "label" for n in range(len(table.header))
        ]

        def row(cells: Iterable[Line], tag: str) -> str:
            pairs = zip(cells, roles, strict=True)
            return "".join(
                f"<{tag}{self.styling(role)}>{self.inline(c)}</{tag}>" for c, role in pairs
            )

        body = "".join(f"<tr>{row(cells, 'td')}</tr>" for cells in table.rows)
        head = f"<thead><tr>{row(table.header, 'th')}</tr></thead>"
        return f"<table{self.styling('data')}>{head}<tbody>{body}</tbody></table>"


class GuestHtml(Html):
    """For a host that typesets LaTeX and has no style sheet of ours: Moodle, Canvas or Anki."""

    _STYLES = (
        ("figure", "text-align:right;padding:2px 10px"),
        ("label", "text-align:left;padding:2px 10px"),
        ("cell", "padding:2px 4px;vertical-align:baseline"),
        (
            "data",
            "border-collapse:collapse;border-top:1px solid;border-bottom:1px solid;margin:1em 0",
        ),
        ("working", "margin:0 0 1em 2em"),
        ("listing", "margin-bottom:1em"),
    )

    def maths(self, tree: Node, large: bool = False) -> str:
        return r"\(" + r"\displaystyle " * large + escape(to_latex(tree), quote=False) + r"\)"

    def text(self, text: str) -> str:
        # A word joiner keeps the host from taking \( or $$ or {1:...} in words for its own markup.
        return super().text(re.sub(r"[\\{]|\$(?=\$)", "\\g<0>\u2060", text))

    def styling(self, role: str) -> str:
        return "".join(f' style="{style}"' for name, style in self._STYLES if name == role)
