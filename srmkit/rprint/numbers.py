"""R's rules for turning numbers into text."""

import math
import sys
from collections.abc import Iterable

DIGITS = 4
_SMALLEST_P = sys.float_info.epsilon


def format_numbers(values: Iterable[float], digits: int = 7) -> list[str]:
    """R's format(): one width and one layout, in which every number shows `digits` figures.

    Trailing zeros that all can spare are dropped. Fixed notation wins unless it is wider.
    """
    numbers = [float(value) + 0.0 for value in values]
    finite = [number for number in numbers if math.isfinite(number)]
    layout = _layout(finite, digits) if finite else ""
    texts = [
        format(number, layout) if math.isfinite(number) else _not_finite(number)
        for number in numbers
    ]
    width = max(map(len, texts), default=0)
    return [text.rjust(width) for text in texts]


def format_number(value: float, digits: int = 7) -> str:
    return format_numbers([value], digits)[0]


def format_general(value: float, digits: int = DIGITS) -> str:
    """R's formatC(), which pads to one more than the digits."""
    text = f"{value:.{digits}g}" if math.isfinite(value) else _not_finite(value)
    return text.rjust(digits + 1)


def format_p_values(values: Iterable[float], digits: int) -> list[str]:
    """R's format.pval(): small and ordinary values are formatted apart, and tiny ones bounded."""
    numbers = list(values)
    texts: dict[int, str] = {}
    for low, high in ((_SMALLEST_P, 1e-4), (1e-4, math.inf)):
        places = [place for place, number in enumerate(numbers) if low <= number < high]
        texts.update(zip(places, format_numbers([numbers[i] for i in places], digits), strict=True))
    bound = _p_bound(max(1, digits - 2), max(map(len, texts.values()), default=0))
    return [
        texts.get(place, "NaN" if math.isnan(number) else bound)
        for place, number in enumerate(numbers)
    ]


def zap_small(values: Iterable[float], digits: int) -> list[float]:
    """R's zapsmall(): rounds away what is negligible beside the largest value."""
    numbers = [float(value) for value in values]
    largest = max((abs(number) for number in numbers if math.isfinite(number)), default=0)
    places = max(0, math.floor(digits - math.log10(largest) + 0.5)) if largest else digits
    return [round(number, places) for number in numbers]


def read_back(text: str) -> float:
    """The number that a printed cell shows. A bound such as <2e-16 gives the bound."""
    cell = text.strip().removeprefix("<")
    return math.nan if cell == "NA" else float(cell)


def _layout(numbers: list[float], digits: int) -> str:
    figures, decimals = 1, 0
    for number in numbers:
        mantissa, exponent = f"{abs(number):.{digits - 1}e}".split("e")
        needed = max(1, len(mantissa.replace(".", "").rstrip("0")))
        figures = max(figures, needed)
        decimals = max(decimals, needed - 1 - int(exponent))
    layouts = f".{decimals}f", f".{figures - 1}e"
    return min(layouts, key=lambda layout: max(len(format(number, layout)) for number in numbers))


def _not_finite(number: float) -> str:
    if math.isnan(number):
        return "NaN"
    return "Inf" if number > 0 else "-Inf"


def _p_bound(digits: int, width_of_others: int) -> str:
    if width_of_others and digits + 6 > width_of_others:
        digits = max(1, width_of_others - 7)
    gap = "" if digits == 1 and width_of_others <= 6 else " "
    return f"<{gap}{format_number(_SMALLEST_P, digits)}"
