"""Blocks -> HTML."""

import base64
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from html import escape
from itertools import repeat
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import TypeAlias

from srmkit.document import (
    Block,
    DataFile,
    Display,
    Figure,
    Heading,
    Line,
    Listing,
    Paragraph,
    Printout,
    Table,
    Targets,
    Words,
    Working,
    WorkingRow,
    WorkingTable,
    is_figure_column,
    words,
)
from srmkit.figures.description import sentences
from srmkit.figures.scene import Scene
from srmkit.figures.svg import PAGE, drawn, places_in
from srmkit.figures.targets import patch
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.tree import Binary, Node
from srmkit.render.formula_lines import EQUALS, formula_html
from srmkit.render.pictures import description_of, svg_of

_MATHS_FONT = "fonts/stix-two-math.woff2"
_WIDEST_FITTED = 1.06 * PAGE.width
_TAGS = {"bold": "strong", "italic": "em", "code": "code"}
_PUNCTUATED_MATHS = re.compile(r"<math>(?:[^<]|<(?!/math>))*+</math>[.,;:?)]+")
_GUEST_STYLES = {
    "figure": "text-align:right;padding:2px 10px",
    "label": "text-align:left;padding:2px 10px",
    "cell": "padding:2px 4px;vertical-align:baseline",
    "data": "border-collapse:collapse;border-top:1px solid;border-bottom:1px solid;margin:1em 0",
    "working": "margin:0 0 1em 2em",
    "listing": "margin-bottom:1em",
}

_LaidOut: TypeAlias = Listing | Display | Table | Printout | Figure | Working | WorkingTable


def embedded(text: str, kind: str = "image/svg+xml") -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode()).decode()}"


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


class _Markup(ABC):
    """What is the same in any HTML."""

    @abstractmethod
    def maths(self, tree: Node, large: bool = False) -> str: ...
    @abstractmethod
    def _laid_out(self, block: _LaidOut) -> str: ...

    @abstractmethod
    def _address(self, file: DataFile) -> str: ...

    def text(self, text: str) -> str:
        return escape(text, quote=False)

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
            case DataFile(line, name):
                link = f'<a href="{self._address(block)}" download="{escape(name)}">'
                shown = self.inline(words(name, "code"))
                return f"<p>{self.inline(line).replace(shown, f'{link}{shown}</a>', 1)}</p>"
            case Paragraph(line):
                return f"<p>{self.inline(line)}</p>"
        return self._laid_out(block)


class Html(_Markup):
    """For an element of class "document", in a page that has document.css."""

    def __init__(self, targets: Targets | None = None) -> None:
        """Each of the `targets` gets its option's letter, as `data-press`."""
        self.targets = targets

    def maths(self, tree: Node, large: bool = False) -> str:
        return formula_html(tree, large)

    def _address(self, file: DataFile) -> str:
        return embedded(file.text, "text/csv")

    def inline(self, line: Line) -> str:
        if len(line) == 1 and not isinstance(line[0], Words):
            return self.maths(
                line[0], True
            )  # With no words beside it, a fraction can be full size.
        return _PUNCTUATED_MATHS.sub(_unbroken, super().inline(line))

    def _laid_out(self, block: _LaidOut) -> str:
        match block:
            case Listing():
                return self._listing(block)
            case Display(tree):
                return f'<p class="display">{self.maths(tree, True)}</p>'
            case Table() if self.targets and block == self.targets.exhibit:
                return self._table(block, self.targets.rows) + _how_to_press("row")
            case Table():
                return self._table(block)
            case Printout(text):
                return f'<pre class="scrolls" tabindex="0">{self.text(text)}</pre>'
            case Figure() if self.targets and block == self.targets.exhibit:
                return _figure(block, self.targets.points) + _how_to_press("shaded point")
            case Figure():
                return _figure(block)
            case Working(subject, lines):
                kind = "sides brief" if block.on_one_line() else "sides"
                sides = f'<div class="{kind}">{"".join(map(self._side, lines))}</div>'
                return f'<div class="working"><span>{self.maths(subject, True)}</span>{sides}</div>'
            case WorkingTable(rows):
                return f'<dl class="workings">{"".join(map(self._working_row, rows))}</dl>'

    def _side(self, tree: Node) -> str:
        return f'<span class="side">{EQUALS}<span>{self.maths(tree, True)}</span></span>'

    def _working_row(self, row: WorkingRow) -> str:
        worked = Binary("=", row.arithmetic, row.value) if row.arithmetic else row.value
        label = self.inline((*row.label, Words(":")))
        return f"<div><dt>{label}</dt><dd>{self.maths(worked, True)}</dd></div>"

    def _listing(self, listing: Listing) -> str:
        nested = " nested" * listing.nested
        if not any(marker for marker, _ in listing.items):
            items = "".join(f"<li>{self.inline(line)}</li>" for _, line in listing.items)
            return f'<ul class="bullets{nested}">{items}</ul>'
        items = "".join(
            f'<li><span class="marker">{self.text(marker or "•")}</span> '
            f"<span>{self.inline(line)}</span></li>"
            for marker, line in listing.items
        )
        # Without the role, Safari does not count a list that has markers of its own.
        return f'<ol class="listing{nested}" role="list">{items}</ol>'

    def _table(self, table: Table, pressable: tuple[int, ...] = ()) -> str:
        kinds = [' class="figure"' * is_figure_column(table, n) for n in range(len(table.header))]

        def row(cells: Iterable[Line], scopes: Iterable[str]) -> str:
            return "".join(
                f'<th scope="{scope}"{kind}>{text}</th>'
                if scope and text
                else f"<td{kind}>{text}</td>"
                for text, kind, scope in zip(map(self.inline, cells), kinds, scopes, strict=False)
            )

        scopes = ["" if n or kind else "row" for n, kind in enumerate(kinds)]
        marks = {place: f' data-press="{LETTERS[n]}"' for n, place in enumerate(pressable)}
        body = "".join(
            f"<tr{marks.get(n, '')}>{row(cells, scopes)}</tr>" for n, cells in enumerate(table.rows)
        )
        head = f"<thead><tr>{row(table.header, repeat('col'))}</tr></thead>"
        return _scrolling(f"<table>{head}<tbody>{body}</tbody></table>")


@lru_cache(maxsize=32)  # A sheet and its solutions show the same figures.
def _figure(figure: Figure, pressable: tuple[tuple[float, float], ...] = ()) -> str:
    drawing = drawn(figure.picture, PAGE)
    if pressable and isinstance(figure.picture, Scene):
        centres = places_in(figure.picture, PAGE, pressable)
        for letter, centre in zip(LETTERS, centres, strict=False):
            corners = " ".join(f"{z.real:.1f},{z.imag:.1f}" for z in patch(centre, centres))
            drawing.lettering.append(f'<polygon points="{corners}" data-press="{letter}"/>')
    bounds, label = drawing.bounds(), escape(description_of(figure))
    named = f' role="img" aria-label="{label}"'
    if bounds.right - bounds.left > _WIDEST_FITTED:
        # Shrunk to fit a phone, its lettering would be too small.
        picture = _scrolling(drawing.svg(named))
    else:
        kind = "plot" if isinstance(figure.picture, Scene) else "tree"
        picture = drawing.svg(f'{named} class="{kind}"')
    told = "".join(f"<li>{escape(text)}</li>" for text in sentences(figure.picture))
    details = f"<details><summary>Describe this figure</summary><ul>{told}</ul></details>"
    return f"<figure>{picture}{details}</figure>"


def _unbroken(found: re.Match[str]) -> str:
    return f'<span class="unbroken">{found[0]}</span>'


def _how_to_press(what: str) -> str:
    return f'<p class="quiet" aria-hidden="true">Press a {what} to choose it.</p>'


def _scrolling(content: str) -> str:
    return f'<div class="scrolls" tabindex="0">{content}</div>'


class GuestHtml(_Markup):
    """For a host that typesets LaTeX and has no style sheet of ours: Moodle, Canvas or Anki.

    `link` turns a figure's SVG into its address. A data file's name goes after `files_at`.
    """

    def __init__(self, link: Callable[[str], str] = embedded, files_at: str = "") -> None:
        self.link, self.files_at = link, files_at

    def _address(self, file: DataFile) -> str:
        return escape(self.files_at + file.name)

    def maths(self, tree: Node, large: bool = False) -> str:
        return r"\(" + r"\displaystyle " * large + escape(to_latex(tree), quote=False) + r"\)"

    def text(self, text: str) -> str:
        return super().text(_unlike_markup(text))

    def _laid_out(self, block: _LaidOut) -> str:
        match block:
            case Listing(items, nested):
                rows = [[self.text(marker or "•"), self.inline(line)] for marker, line in items]
                return self._aligned("choices" if nested else "listing", rows)
            case Display(tree):
                return f"<p>{self.maths(tree, True)}</p>"
            case Table():
                return self._table(block)
            case Printout(text):
                return f"<pre>{self.text(text)}</pre>"
            case Figure():
                address, alt = escape(self.link(svg_of(block))), escape(description_of(block))
                return f'<p><img src="{address}" alt="{alt}"></p>'
            case Working() if whole := block.on_one_line():
                return f"<p{_styling('working')}>{self.maths(whole, True)}</p>"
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
        cell = f"<td{_styling('cell')}>"
        body = "".join(f"<tr>{''.join(f'{cell}{text}</td>' for text in row)}</tr>" for row in rows)
        return f'<table role="presentation"{_styling(role)}>{body}</table>'

    def _table(self, table: Table) -> str:
        roles = [
            "figure" if is_figure_column(table, n) else "label" for n in range(len(table.header))
        ]

        def row(cells: Iterable[Line], tag: str) -> str:
            pairs = zip(cells, roles, strict=True)
            return "".join(f"<{tag}{_styling(role)}>{self.inline(c)}</{tag}>" for c, role in pairs)

        body = "".join(f"<tr>{row(cells, 'td')}</tr>" for cells in table.rows)
        head = f"<thead><tr>{row(table.header, 'th')}</tr></thead>"
        return f"<table{_styling('data')}>{head}<tbody>{body}</tbody></table>"


@lru_cache(maxsize=4096)
def _unlike_markup(text: str) -> str:
    r"""A word joiner keeps the host from taking \( or $$ or {1:...} in words for its own markup."""
    return re.sub(r"[\\{]|\$(?=\$)", "\\g<0>\u2060", text)


def _styling(role: str) -> str:
    return f' style="{_GUEST_STYLES[role]}"' if role in _GUEST_STYLES else ""
