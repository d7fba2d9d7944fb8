"""A scene or a decision tree as SVG, in inks that survive a monochrome printer."""

import math
from itertools import pairwise
from textwrap import wrap

from srmkit.figures.drawing import LINE_HEIGHT, Box, Drawing, text_width
from srmkit.figures.scene import Bar, Curve, Guide, Labels, Outline, Points, Scene, Shape
from srmkit.figures.trees import Branch

WIDTH, HEIGHT = 480, 300
_NARROWEST_PLOT = 260
_LEVEL_HEIGHT = 56
_INKS = ("#1f4e8c", "#b5442c", "#2c7a4b", "#7a4b9c", "#8a6d1a", "#333333")
_DASHES = ("none", "7 3", "2 3", "9 3 2 3", "12 4", "4 4")
_BOLD, _ITALIC = ' font-weight="bold"', ' font-style="italic"'


def scene_svg(scene: Scene) -> str:
    plot = _Plot(scene)
    plot.frame()
    plot.captions()
    for shape in scene.shapes:
        plot.draw(shape)
    # A label may itself be a point of the data, so it has the first claim on its place.
    for shape in sorted(scene.shapes, key=lambda shape: not isinstance(shape, Labels)):
        plot.name(shape)
    return plot.drawing.svg()


class _Plot:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.x_axis, self.y_axis = scene, scene.axis("x"), scene.axis("y")
        self.curves = [m for m in scene.shapes if isinstance(m, Curve) and m.name and not m.arrow]
        widest_tick = max((text_width(text) for _, text in self.y_axis.ticks), default=0)
        widest_name = max((text_width(curve.name) for curve in self.curves), default=0)
        self.left, self.top = 30 + widest_tick, 28 if scene.title else 10
        narrowest = max(_NARROWEST_PLOT, LINE_HEIGHT * len(self.x_axis.ticks))
        self.right = max(WIDTH - 14 - widest_name, self.left + narrowest)
        self.bottom = max(HEIGHT - 42, self.top + LINE_HEIGHT * len(self.y_axis.ticks))
        self.drawing = Drawing(WIDTH, HEIGHT)

    def across(self, x: float) -> float:
        return self.left + self.x_axis.share(x) * (self.right - self.left)

    def down(self, y: float) -> float:
        return self.bottom - self.y_axis.share(y) * (self.bottom - self.top)

    def frame(self) -> None:
        drawing, left, right, top, bottom = (
            self.drawing,
            self.left,
            self.right,
            self.top,
            self.bottom,
        )
        drawing.path([(left, top), (left, bottom), (right, bottom)])
        # Labels stay out of the margins, where they would pass for ticks.
        drawing.reserved += [Box(-math.inf, -math.inf, left, math.inf)]
        drawing.reserved += [Box(-math.inf, bottom, math.inf, math.inf)]
        ticks = [(self.across(value), text) for value, text in self.x_axis.ticks]
        crowded = any(
            abs(x - next_x) < (text_width(text) + text_width(next_text)) / 2 + 2
            for (x, text), (next_x, next_text) in pairwise(ticks)
        )
        for x, text in ticks:
            drawing.path([(x, bottom), (x, bottom + 4)])
            if crowded:
                drawing.upright_text(x, bottom + 7, text, "end")
            else:
                drawing.text(x, bottom + 13, text)
        for value, text in self.y_axis.ticks:
            y = self.down(value)
            drawing.path([(left - 4, y), (left, y)])
            drawing.text(left - 7, y, text, "end")

    def captions(self) -> None:
        drawing, scene, middle = self.drawing, self.scene, (self.left + self.right) / 2
        y = max(self.bottom + 20, *(box.bottom for box in drawing.written)) - 3
        for n, line in enumerate(reversed(wrap(scene.title, 64))):
            drawing.text(middle, 12 - n * LINE_HEIGHT, line, style=_BOLD)
        for n, line in enumerate(reversed(wrap(scene.y_label, 44))):
            drawing.upright_text(10 - n * LINE_HEIGHT, (self.top + self.bottom) / 2, line)
        for line in wrap(scene.x_label, 72):
            y += LINE_HEIGHT
            drawing.text(middle, y, line)
        x, y = self.left, y + LINE_HEIGHT + 3
        for series, name in enumerate(scene.legend()):
            if x > self.left and x + text_width(name) > self.right:
                x, y = self.left, y + LINE_HEIGHT
            self._dot(x, y, series)
            drawing.text(x + 8, y, name, "start")
            x += 30 + text_width(name)

    def _places(self, shape: Shape) -> tuple[list[float], list[float]]:
        xs, ys = [self.across(x) for x in shape.x], [self.down(y) for y in shape.y]
        return xs or [self.left, self.right], ys or [self.top, self.bottom]

    def draw(self, shape: Shape) -> None:
        drawing, (xs, ys) = self.drawing, self._places(shape)
        match shape:
            case Points() if shape.x:
                series = self.scene.legend().index(shape.name) if shape.name else 0
                for x, y in zip(xs, ys, strict=True):
                    self._dot(x, y, series)
            case Guide():
                drawing.path([(xs[0], ys[0]), (xs[-1], ys[-1])], "#777", ' stroke-dasharray="4 4"')
            case Bar():
                size = f'width="{abs(xs[1] - xs[0]):.1f}" height="{abs(ys[1] - ys[0]):.1f}"'
                corner = f'x="{min(xs):.1f}" y="{min(ys):.1f}"'
                drawing.shapes.append(f'<rect {corner} {size} fill="#b9cbe4" stroke="{_INKS[0]}"/>')
            case Outline():
                drawing.path(list(zip(xs, ys, strict=True)))
            case Curve(arrow=True):
                x, y, angle = xs[1], ys[1], math.atan2(ys[1] - ys[0], xs[1] - xs[0])
                first, second = (
                    (x - 8 * math.cos(angle + a), y - 8 * math.sin(angle + a)) for a in (-0.4, 0.4)
                )
                drawing.path([(xs[0], ys[0]), (x, y)], _INKS[1])
                drawing.path([first, (x, y), second], _INKS[1])
            case Curve() if shape.x:
                series = self._series(shape)
                style = f' stroke-width="1.5" stroke-dasharray="{_DASHES[series]}"'
                drawing.path(list(zip(xs, ys, strict=True)), _INKS[series], style)

    def name(self, shape: Shape) -> None:
        match shape:
            case Labels() if shape.x:
                for x, y, text in zip(*self._places(shape), shape.texts, strict=True):
                    self.drawing.label(x, y, text)
            case Curve(arrow=True):
                (_, x), (start, y) = self._places(shape)
                beyond = y + (9 if y > start else -10)
                self.drawing.label(x, beyond, shape.name, style=f' fill="{_INKS[1]}"')
            case Curve() if shape.x and shape.name:
                x, y = self.across(shape.x[-1]) + 6, self.down(shape.y[-1])
                self.drawing.label(
                    x, y, shape.name, "start", f' fill="{_INKS[self._series(shape)]}"'
                )

    def _series(self, curve: Curve) -> int:
        return self.curves.index(curve) % len(_INKS) if curve.name else 0

    def _dot(self, x: float, y: float, series: int) -> None:
        ink = _INKS[series % len(_INKS)]
        if series % 3 == 2:
            dot = f'<path d="M{x - 3:.1f} {y - 3:.1f}l6 6m0 -6l-6 6" stroke="{ink}"/>'
        else:
            paint = f'fill="none" stroke="{ink}"' if series % 3 else f'fill="{ink}"'
            dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{3 if series % 3 else 2.3}" {paint}/>'
        self.drawing.shapes.append(dot)
        self.drawing.reserved.append(Box(x - 2.3, y - 2.3, x + 2.3, y + 2.3))


def tree_width(root: Branch) -> float:
    return sum(_reach(root))


def _reach(branch: Branch) -> tuple[float, float]:
    """How far a subtree spreads to the left and to the right of its root."""
    own = text_width(branch.text) / 2 + 8
    if branch.yes is None or branch.no is None:
        return (max(own * 1.1, 42),) * 2
    (far_left, inner_left), (inner_right, far_right) = _reach(branch.yes), _reach(branch.no)
    arm = (inner_left + inner_right) / 2
    return max(own, arm + far_left), max(own, arm + far_right)


def tree_svg(root: Branch) -> str:
    drawing = Drawing(tree_width(root) + 20, 32 + root.depth() * _LEVEL_HEIGHT)

    def draw(branch: Branch, x: float, y: float) -> None:
        if branch.yes is None or branch.no is None:
            drawing.text(x, y, branch.text, style=_BOLD)
            return
        arm = (_reach(branch.yes)[1] + _reach(branch.no)[0]) / 2
        left, right, fork, foot = x - arm, x + arm, y + 12, y + _LEVEL_HEIGHT - 11
        drawing.path([(left, foot), (left, fork), (right, fork), (right, foot)])
        drawing.text(x, y, branch.text)
        drawing.text(left + 4, fork + 14, "yes", "start", _ITALIC)
        drawing.text(right - 4, fork + 14, "no", "end", _ITALIC)
        draw(branch.yes, left, y + _LEVEL_HEIGHT)
        draw(branch.no, right, y + _LEVEL_HEIGHT)

    draw(root, 10 + _reach(root)[0], 16)
    return drawing.svg()
