"""A scene or a decision tree as SVG, in inks that survive a monochrome printer."""

import math
from collections.abc import Iterator
from html import escape

from srmkit.figures.scene import Bar, Curve, Guide, Labels, Outline, Points, Scene, Shape
from srmkit.figures.trees import Branch

WIDTH, HEIGHT = 480, 300
_INKS = ("#1f4e8c", "#b5442c", "#2c7a4b", "#7a4b9c", "#8a6d1a", "#333333")
_DASHES = ("none", "7 3", "2 3", "9 3 2 3", "12 4", "4 4")
_CHARACTER_WIDTH = 6.6
_HALO = ' stroke="#fff" stroke-width="4" paint-order="stroke"'


def _document(width: float, height: float, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-size="12" '
        'font-family="Libertinus Serif, Georgia, serif">'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, text: str, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}"{more}>{escape(text)}</text>'


def _path(points: list[tuple[float, float]], ink: str = "#222", more: str = "") -> str:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{corners}" fill="none" stroke="{ink}"{more}/>'


def _dot(x: float, y: float, series: int) -> str:
    ink = _INKS[series % len(_INKS)]
    if series % 3 == 2:
        return f'<path d="M{x - 3:.1f} {y - 3:.1f}l6 6m0 -6l-6 6" stroke="{ink}"/>'
    paint = f'fill="none" stroke="{ink}"' if series % 3 else f'fill="{ink}"'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{3 if series % 3 else 2.3}" {paint}/>'


def scene_svg(scene: Scene) -> str:
    plot = _Plot(scene)
    parts = [*plot.frame(), *(part for shape in scene.shapes for part in plot.draw(shape))]
    return _document(WIDTH, HEIGHT + 18 * bool(scene.legend()), parts)


class _Plot:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.x_axis, self.y_axis = scene, scene.axis("x"), scene.axis("y")
        self.curves = [m for m in scene.shapes if isinstance(m, Curve) and m.name and not m.arrow]
        widest_tick = max((len(text) for _, text in self.y_axis.ticks), default=0)
        widest_name = max((len(curve.name) for curve in self.curves), default=0)
        self.left = 30 + widest_tick * _CHARACTER_WIDTH
        self.right = WIDTH - 14 - widest_name * _CHARACTER_WIDTH
        self.top, self.bottom = 28 if scene.title else 10, HEIGHT - 42

    def across(self, x: float) -> float:
        return self.left + self.x_axis.share(x) * (self.right - self.left)

    def down(self, y: float) -> float:
        return self.bottom - self.y_axis.share(y) * (self.bottom - self.top)

    def frame(self) -> Iterator[str]:
        left, right, top, bottom = self.left, self.right, self.top, self.bottom
        yield _path([(left, top), (left, bottom), (right, bottom)])
        for value, text in self.x_axis.ticks:
            x = self.across(value)
            yield _path([(x, bottom), (x, bottom + 4)]) + _text(x, bottom + 13, text)
        for value, text in self.y_axis.ticks:
            y = self.down(value)
            yield _path([(left - 4, y), (left, y)]) + _text(left - 7, y, text, "end")
        middle, halfway = (left + right) / 2, (top + bottom) / 2
        yield _text(middle, 12, self.scene.title, more=' font-weight="bold"')
        yield _text(middle, bottom + 31, self.scene.x_label)
        yield _text(10, halfway, self.scene.y_label, more=f' transform="rotate(-90 10 {halfway})"')
        for series, name in enumerate(self.scene.legend()):
            yield _dot(left, HEIGHT + 6, series) + _text(left + 8, HEIGHT + 6, name, "start")
            left += 30 + len(name) * _CHARACTER_WIDTH

    def draw(self, shape: Shape) -> Iterator[str]:
        xs = [self.across(x) for x in shape.x] or [self.left, self.right]
        ys = [self.down(y) for y in shape.y] or [self.top, self.bottom]
        match shape:
            case Points() if shape.x:
                series = self.scene.legend().index(shape.name) if shape.name else 0
                yield from (_dot(x, y, series) for x, y in zip(xs, ys, strict=True))
            case Guide():
                yield _path([(xs[0], ys[0]), (xs[-1], ys[-1])], "#777", ' stroke-dasharray="4 4"')
            case Bar():
                size = f'width="{abs(xs[1] - xs[0]):.1f}" height="{abs(ys[1] - ys[0]):.1f}"'
                corner = f'x="{min(xs):.1f}" y="{min(ys):.1f}"'
                yield f'<rect {corner} {size} fill="#b9cbe4" stroke="{_INKS[0]}"/>'
            case Outline():
                yield _path(list(zip(xs, ys, strict=True)))
            case Labels() if shape.x:
                yield from (
                    _text(*label, more=_HALO) for label in zip(xs, ys, shape.texts, strict=True)
                )
            case Curve(arrow=True):
                yield from _arrow(xs, ys, shape.name)
            case Curve() if shape.x:
                series = self.curves.index(shape) % len(_INKS) if shape.name else 0
                style = f' stroke-width="1.5" stroke-dasharray="{_DASHES[series]}"'
                yield _path(list(zip(xs, ys, strict=True)), _INKS[series], style)
                yield _text(xs[-1] + 5, ys[-1], shape.name, "start", f' fill="{_INKS[series]}"')


def _arrow(xs: list[float], ys: list[float], name: str) -> Iterator[str]:
    x, y, angle = xs[1], ys[1], math.atan2(ys[1] - ys[0], xs[1] - xs[0])
    barbs = [(x - 8 * math.cos(angle + a), y - 8 * math.sin(angle + a)) for a in (-0.4, 0.4)]
    yield _path([(xs[0], ys[0]), (x, y)], _INKS[1]) + _path([barbs[0], (x, y), barbs[1]], _INKS[1])
    centre = min(x, WIDTH - len(name) * _CHARACTER_WIDTH / 2)
    yield _text(centre, y + (10 if y > ys[0] else -9), name, more=f' fill="{_INKS[1]}"')


def tree_svg(root: Branch) -> str:
    level_height, parts, left_edge = 56, [], 10.0

    def place(branch: Branch, depth: int) -> float:
        """Draw a subtree, and return where its root stands."""
        nonlocal left_edge
        y = 16 + depth * level_height
        if branch.yes is None or branch.no is None:
            room = max(len(branch.text) * _CHARACTER_WIDTH + 16, 84)
            left_edge += room
            parts.append(_text(left_edge - room / 2, y, branch.text, more=' font-weight="bold"'))
            return left_edge - room / 2
        left, right = place(branch.yes, depth + 1), place(branch.no, depth + 1)
        fork, foot = y + 12, y + level_height - 11
        parts.append(_path([(left, foot), (left, fork), (right, fork), (right, foot)]))
        parts.append(_text((left + right) / 2, y, branch.text))
        parts.append(_text(left + 4, fork + 14, "yes", "start", ' font-style="italic"'))
        parts.append(_text(right - 4, fork + 14, "no", "end", ' font-style="italic"'))
        return (left + right) / 2

    place(root, 0)
    return _document(left_edge + 10, 32 + root.depth() * level_height, parts)
