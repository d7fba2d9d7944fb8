"""The statistical tables that candidates get."""

from collections.abc import Callable, Sequence

from srmkit.document import Blocks, paragraph, table_of
from srmkit.errors import SrmkitError
from srmkit.notation.digits import places_text
from srmkit.notation.functions import FUNCTIONS

_DEGREES = (*range(1, 31), 40, 50, 60, 120)
_NAMES = {"z": "normal", "chi": "chi-square", "chisq": "chi-square", "chi2": "chi-square"}


def exam_table(request: Sequence[str]) -> Blocks:
    """`request` is a table's name, and then any rows wanted: ["t", "17"] or ["f", "3", "20"]."""
    name, *rest = request or [""]
    build = _TABLES.get(_NAMES.get(name.lower(), name.lower()))
    if build is None:
        raise SrmkitError(f"name a table: {', '.join(_TABLES)}; as in 't 17' or 'normal 1.9'")
    try:
        numbers = [abs(float(text)) for text in rest]
    except ValueError:
        raise SrmkitError("after the table's name, give only the numbers of rows") from None
    if not all(number < 1e6 and (number >= 1 or build is _normal) for number in numbers):
        raise SrmkitError("degrees of freedom run from 1 to a million")
    return build(numbers)


def _value(function: str, places: int, *arguments: float) -> str:
    body = FUNCTIONS[function].body
    assert body is not None
    return places_text(body(*arguments), places)


def _normal(wanted: list[float]) -> Blocks:
    tenths = [int(z * 10 + 1e-9) for z in wanted] or range(36)
    rows = [
        [f"{t / 10:.1f}", *(_value("pnorm", 4, t / 10 + h / 100).lstrip("0") for h in range(10))]
        for t in tenths
    ]
    levels = (0.8, 0.85, 0.9, 0.95, 0.975, 0.99, 0.995)
    return (
        paragraph("Standard normal: the area to the left of z."),
        table_of(["z", *(f".0{h}" for h in range(10))], rows),
        table_of(["Area", *map(str, levels)], [["z", *(_value("qnorm", 3, p) for p in levels)]]),
    )


def _by_degrees(title: str, function: str, areas: Sequence[float], wanted: list[float]) -> Blocks:
    rows = [
        [f"{df:g}", *(_value(function, 3, 1 - a, df) for a in areas)] for df in wanted or _DEGREES
    ]
    caption = f"{title}: the value with this area to its right."
    return paragraph(caption), table_of(["df", *map(str, areas)], rows)


def _f(wanted: list[float]) -> Blocks:
    across = wanted[:1] if wanted[1:] else (1, 2, 3, 4, 5, 6, 8, 10)
    blocks: Blocks = ()
    for area in (0.05, 0.025, 0.01) if wanted else (0.05, 0.01):
        rows = [
            [f"{down:g}", *(_value("qf", 2, 1 - area, top, down) for top in across)]
            for down in wanted[1:] or wanted or _DEGREES
        ]
        caption = f"F with area {area} to its right: numerator df across, denominator df down."
        blocks += (paragraph(caption), table_of(["df", *(f"{top:g}" for top in across)], rows))
    return blocks


_TABLES: dict[str, Callable[[list[float]], Blocks]] = {
    "normal": _normal,
    "t": lambda wanted: _by_degrees("Student's t", "qt", (0.1, 0.05, 0.025, 0.01, 0.005), wanted),
    "chi-square": lambda wanted: _by_degrees(
        "Chi-square", "qchisq", (0.99, 0.975, 0.95, 0.1, 0.05, 0.025, 0.01, 0.005), wanted
    ),
    "f": _f,
}
