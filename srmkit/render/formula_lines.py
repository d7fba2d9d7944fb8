"""A formula as HTML that can run over several lines, since browsers do not break MathML.

It is cut into several <math> elements, at its loosest signs first. What cannot be cut, such as a
long fraction, scrolls in a box of its own if the page is too narrow for it.
"""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element, fromstring

from srmkit.notation.printers.mathml import MathMLPrinter, to_mathml
from srmkit.notation.tree import Node

EQUALS = f"<math><mrow>{MathMLPrinter().sign('=', spaced=True)}</mrow></math>"

# Widths, in ems.
_LEFT_WHOLE = 8
_ROOM_ON_A_PHONE = 12.5  # What is in brackets is cut only past this.

_LOOSEST_FIRST = (
    {",", ";"},
    {"and", "or", "for", "at", "as"},
    set("=≠<>≤≥≈→∼∈|"),
    set("+−±"),
    set("×/"),
)
_ENDS_A_LINE = {",", ";", "/"}
_OPENERS = set("([|⌊⌈")
Run = list[Element]


def formula_html(tree: Node, large: bool = False) -> str:
    """A `large` formula has lines to itself, and keeps each term together if there is room."""
    return _html(to_mathml(tree), large)


@lru_cache(maxsize=4096)
def _html(markup: str, large: bool) -> str:
    return _set(_flattened(fromstring(f"<math>{markup}</math>")), large)


def _flattened(row: Element) -> Run:
    """Its children, with any row opened that is not in brackets of its own."""
    return [
        inner
        for child in row
        for inner in (_flattened(child) if child.tag == "mrow" and not _fenced(child) else [child])
    ]


def _fenced(row: Element) -> bool:
    return row.tag == "mrow" and len(row) == 3 and row[0].tag == "mo" and row[0].text in _OPENERS


def _set(run: Run, large: bool, before: str = "", after: str = "") -> str:
    """`before` and `after` are markup that must stay with the run's first and last pieces."""
    width = sum(map(_width, run))
    if width > _LEFT_WHOLE and len(pieces := _cut(run, large, width)) > 1:
        last = len(pieces) - 1
        parts = (
            _set(piece, large, before * (n == 0), after * (n == last))
            for n, piece in enumerate(pieces)
        )
        return f'<span class="clause">{"".join(parts)}</span>' if large else "<wbr>".join(parts)
    widest = max(run, key=_width, default=None)
    if widest is not None and width > _ROOM_ON_A_PHONE and _fenced(widest):
        place, (opener, inside, closer) = run.index(widest), widest
        before += _markup([*run[:place], opener])
        after = _markup([closer, *run[place + 1 :]]) + after
        return _set(_flattened(inside) if inside.tag == "mrow" else [inside], large, before, after)
    style = ' displaystyle="true"' * large
    maths = f"<math{style}><mrow>{before}{_markup(run)}{after}</mrow></math>"
    if (before or after) and width <= _ROOM_ON_A_PHONE:
        width = _width(fromstring(maths))
    return (
        f'<span class="scrolls" tabindex="0">{maths}</span>' if width > _ROOM_ON_A_PHONE else maths
    )


def _cut(run: Run, large: bool, width: float) -> list[Run]:
    for signs in _LOOSEST_FIRST:
        if places := list(_places(run, signs, large)):
            break
    else:
        # Factors with no sign between them part only where they must.
        places = [n for n in range(1, len(run)) if _starts_factor(run[n - 1], run[n])]
        places *= width > _ROOM_ON_A_PHONE
    return [run[start:end] for start, end in zip([0, *places], [*places, len(run)], strict=True)]


def _places(run: Run, signs: set[str], large: bool) -> Iterator[int]:
    """As in a book, a sign starts the new line of a display, and ends the old line of a text."""
    for n, element in enumerate(run[1:-1], 1):
        sign = (element.text or "").strip()
        is_between = element.tag == "mo" and element.get("form") == "infix"
        if sign in signs and (is_between or sign == "/"):
            yield n + (sign in _ENDS_A_LINE or not large)


def _starts_factor(previous: Element, element: Element) -> bool:
    return element.tag == "mspace" or (_fenced(element) and previous.tag in ("mrow", "mfrac"))


@lru_cache(maxsize=512)  # Each cut asks again about the same elements.
def _width(element: Element) -> float:
    """A generous guess."""
    widths = list(map(_width, element))
    match element.tag:
        case "mfrac" | "mover" | "munderover" | "mtable":
            return max(widths, default=0) + 0.2
        case "msub" | "msup" | "msubsup":
            return widths[0] + 0.75 * max(widths[1:])
        case "msqrt" | "mtd":
            return sum(widths) + 1
        case "mo":
            text = element.text or ""
            if element.get("form") == "infix" and text not in _ENDS_A_LINE:
                return 0.75 + 0.5 * len(text)
            return 1.4 if text in "∑∏∫" else 0.5
        case "mspace":
            return 0.3
    return sum(widths) + sum(0.75 if c.isupper() else 0.52 for c in element.text or "")


def _markup(run: Run) -> str:
    """ElementTree's own writer takes several times as long."""
    parts = []
    for element in run:
        attributes = "".join(f' {name}="{value}"' for name, value in element.items())
        inside = escape(element.text or "", quote=False) + _markup(list(element))
        parts.append(f"<{element.tag}{attributes}>{inside}</{element.tag}>")
    return "".join(parts)
