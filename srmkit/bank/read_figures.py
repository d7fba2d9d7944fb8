"""A lesson's `figures:` section."""

from collections.abc import Mapping

import numpy as np

from srmkit.bank import lesson_layout
from srmkit.bank.exhibits import Exhibit
from srmkit.bank.fields import Field
from srmkit.bank.lesson import Control, LessonFigure, Panel, Positions
from srmkit.bank.problem import Given
from srmkit.bank.read_steps import read_wording
from srmkit.bank.scope import Scope, read_literal
from srmkit.bank.yaml_file import FileFaults
from srmkit.notation.values import Value

MOST_PANELS, MOST_CONTROLS, MOST_STOPS, MOST_STATES = 8, 3, 201, 4


def read_figure(
    field: Field, outer: Scope, givens: Mapping[str, Given], exhibits: Mapping[str, Exhibit]
) -> LessonFigure:
    field.check_keys(lesson_layout.FIGURE, "show", "caption")
    for key, count, limit in (
        ("show", len(field["show"].items()), MOST_PANELS),
        ("controls", len(field["controls"].entries()), MOST_CONTROLS),
    ):
        if count > limit:
            raise FileFaults([field[key].place.says(f"a figure has at most {limit} of these")])
    scope = outer.fresh()
    panels = tuple(_panel(item, scope, exhibits) for item in field["show"].items())
    caption = read_wording(field["caption"], scope)
    controls = tuple(
        _control(name, entry, givens) for name, entry in field["controls"].entries().items()
    )
    states = tuple(_state(item, controls) for item in field["states"].items())
    if controls and not 1 <= len(states) <= MOST_STATES:
        field["states"].fault(f"list 1 to {MOST_STATES} settings of the controls, to show on paper")
    shown = (exhibits[panel.exhibit].needs for panel in panels if panel.exhibit)
    needs = frozenset(scope.used.union(*shown))
    return LessonFigure(panels, caption, controls, states or ((),), needs, field.place)


def _panel(item: Field, scope: Scope, exhibits: Mapping[str, Exhibit]) -> Panel:
    if not isinstance(item.value, dict):
        return Panel(item.option(exhibits, ""))
    item.check_keys(lesson_layout.PANEL, "exhibit")
    return Panel(item["exhibit"].option(exhibits, ""), scope.optional_formula(item["when"]))


def _control(name: str, field: Field, givens: Mapping[str, Given]) -> Control:
    ends = () if field["one_of"] else ("from", "to")
    field.check_keys(lesson_layout.CONTROL, "label", *ends)
    if name not in givens or not givens[name].is_constant or givens[name].from_table:
        field.fault(f"a control moves a constant under 'given:', and '{name}' is not one")
    stops = [read_literal(item) for item in field["one_of"].items()] or _grid(field)
    if not 2 <= len(stops) <= MOST_STOPS or any(np.ndim(stop) for stop in stops):
        field.fault(f"a control has 2 to {MOST_STOPS} stops, each a number or a word")
        stops = []
    if field["one_of"] and any(field[key] for key in ("from", "to", "by")):
        field.fault("give 'one_of', or 'from' and 'to', but not both")
    if len(set(stops)) < len(stops):
        field.fault("a stop is listed twice")
    return Control(name, Scope(()).line(field["label"]), tuple(stops))


def _grid(field: Field) -> list[Value]:
    first, last = read_literal(field["from"]), read_literal(field["to"])
    step = read_literal(field["by"]) if field["by"] else 1.0
    if not all(isinstance(number, float) for number in (first, last, step)) or step <= 0:
        return []
    count = int(min((last - first) / step + 1e-9, MOST_STOPS)) + 1
    return [np.round(first + step * n, 10) + 0.0 for n in range(count)]


def _state(item: Field, controls: tuple[Control, ...]) -> Positions:
    names = [control.name for control in controls]
    item.check_keys(names, *names)
    positions = []
    for control in controls:
        value = read_literal(item[control.name])
        if not np.ndim(value) and value in control.stops:
            positions.append(control.stops.index(value))
        elif item[control.name] and control.stops:
            item[control.name].fault("this is not one of the control's stops")
    return tuple(positions)
