"""An SVG drawing that grows to hold its text, and keeps its labels apart."""

import cmath
import math
import unicodedata
from enum import Enum
from functools import lru_cache
from html import escape
from typing import NamedTuple

LINE_HEIGHT = 14
_WIDTHS = dict.fromkeys(" .,:;'|()iljtfI", 4.0) | dict.fromkeys("MWmw%@—", 11.5)
_SHARE_BEFORE = {"start": 0.0, "middle": 0.5, "end": 1.0}
# Where a label may go instead: the nearest places first, and of those the highest.
_MOVES = [
    distance * cmath.exp(1j * math.radians(angle))
    for distance in (3, 6, 10, 14, 19, 25, 32, 40, 50, 62, 76)
    for angle in (-90, -45, -135, 0, 180, 90, 45, 135)
]
# A label this near its place needs no line to it, and a short line would pass for a minus sign.
_NEAR = 8


class Ink(Enum):
    """The colours of an image. In a page, document.css gives each name its theme's colour."""

    PLAIN = "#222"
    FAINT = "#777"
    GROUND = "#fff"
    BLUE = "#1f4e8c"
    RED = "#b5442c"
    GREEN = "#2c7a4b"
    PURPLE = "#7a4b9c"
    OCHRE = "#8a6d1a"
    HIGHLIGHT = "#b85400"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def moved(self, by: complex) -> "Box":
        across, down = by.real, by.imag
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def meets(self, other: "Box") -> bool:
        level = self.top < other.bottom and other.top < self.bottom
        return level and self.left < other.right and other.left < self.right


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """At size 12. It errs on the wide side, since the reader's font is not known."""
    return math.fsum(
        _WIDTHS.get(c)
        or (12 if unicodedata.east_asian_width(c) in "WF" else 6.4 + 2.2 * c.isupper())
        for c in text
    )


class Drawing:
    """An image by itself or, if it is `themed`, part of a page whose style sheet colours it."""

    def __init__(self, width: float, height: float, themed: bool) -> None:
        self.least, self.themed = Box(0, 0, width, height), themed
        self.shapes: list[str] = []
        self.lettering: list[str] = []  # It is painted last, over the shapes.
        self.written: list[Box] = []
        self.reserved: list[Box] = []  # What else a label must not cover.

    def paint(self, part: str, ink: Ink) -> str:
        """The attributes that colour a shape's "fill" or "stroke"."""
        if self.themed:
            return f' {part}="currentColor" class="ink-{ink.name.lower()}"'
        return f' {part}="{ink.value}"'

    def path(
        self, points: list[tuple[float, float]], ink: Ink = Ink.PLAIN, style: str = ""
    ) -> None:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        paint = self.paint("stroke", ink)
        self.shapes.append(f'<polyline points="{corners}" fill="none"{paint}{style}/>')

    def bar(self, box: Box) -> None:
        tint = ' fill="currentColor" fill-opacity="0.3"' if self.themed else ' fill="#b9cbe4"'
        self.shapes.append(_rectangle(box, tint + self.paint("stroke", Ink.BLUE)))

    def text(self, x: float, y: float, text: str, anchor: str = "middle", style: str = "") -> None:
        if text:
            self.written.append(_box(x, y, text, anchor))
            self.lettering.append(_text(x, y, text, anchor, style))

    def upright_text(self, x: float, y: float, text: str, anchor: str = "middle") -> None:
        """Text that reads upwards."""
        left, top, right, bottom = _box(0, 0, text, anchor)
        self.written.append(Box(x + top, y - right, x + bottom, y - left))
        self.lettering.append(
            _text(x, y, text, anchor, f' transform="rotate(-90 {x:.1f} {y:.1f})"')
        )

    def label(self, x: float, y: float, text: str, anchor: str = "middle", style: str = "") -> None:
        """Text among the shapes. If it has to move aside, a line leads back to its place."""
        if not text:
            return
        box = _box(x, y, text, anchor).grown(1.5, 0)
        taken = [*self.reserved, *self.written]
        moves = (by for by in (0j, *_MOVES) if not any(map(box.moved(by).meets, taken)))
        if (move := next(moves, None)) is not None:
            self.written.append(box := box.moved(move))
            if not box.grown(_NEAR, _NEAR).meets(Box(x, y, x, y)):
                self.path(
                    [(x, y), (x + move.real, y + move.imag)], Ink.FAINT, ' stroke-dasharray="1 2"'
                )
            x, y = x + move.real, y + move.imag
        # One patch behind it all: a halo round each glyph rubs out the decimal point before it.
        self.lettering += [self._blank(box), _text(x, y, text, anchor, style)]

    def bounds(self) -> Box:
        lefts, tops, rights, bottoms = zip(self.least, *self.written, strict=True)
        corner = math.floor(min(lefts)), math.floor(min(tops))
        return Box(*corner, math.ceil(max(rights)), math.ceil(max(bottoms)))

    def svg(self, attributes: str = "") -> str:
        left, top, right, bottom = bounds = self.bounds()
        width, height = right - left, bottom - top
        size = f'width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
        marks = "".join([*self.shapes, *self.lettering])
        if self.themed:
            return f'<svg {size} font-size="12" fill="currentColor"{attributes}>{marks}</svg>'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="12" '
            f'font-family="Libertinus Serif, Georgia, serif"{attributes}>'
            f"{self._blank(bounds)}{marks}</svg>"
        )

    def _blank(self, box: Box) -> str:
        return _rectangle(box, self.paint("fill", Ink.GROUND))


def _box(x: float, y: float, text: str, anchor: str) -> Box:
    width = text_width(text)
    left = x - width * _SHARE_BEFORE[anchor]
    return Box(left - 1, y - 5.5, left + width + 1, y + 7.5)


def _text(x: float, y: float, text: str, anchor: str, style: str) -> str:
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}"{style}>{escape(text)}</text>'


def _rectangle(box: Box, paint: str) -> str:
    size = f'width="{box.right - box.left:.1f}" height="{box.bottom - box.top:.1f}"'
    return f'<rect x="{box.left:.1f}" y="{box.top:.1f}" {size}{paint}/>'
