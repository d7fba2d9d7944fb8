"""Numbers as decimal text, rounded as people round: halves go away from zero."""

import math
from functools import lru_cache

# A double is good to 15 figures; the last three hold the noise of a few operations.
CLEAN_FIGURES = 12
SHOWN_FIGURES = 4
# A number that ends within this many figures is shown whole rather than rounded.
SHORT_FIGURES = 6
# Lifts a half that binary left just short. Past the clean figures it would show, so it is not used.
_NUDGE = 1 + 1e-13


def clean(value: float) -> float:
    """`value` without binary noise: 0.1 + 0.2 is 0.3."""
    return float(value) if float(value).is_integer() else float(f"{value:.{CLEAN_FIGURES}g}")


def magnitude(value: float) -> int:
    """The power of ten of the first figure."""
    return math.floor(math.log10(abs(value) * _NUDGE)) if value else 0


def round_places(value: float, places: int) -> float:
    if math.isfinite(value) and magnitude(value) + places < CLEAN_FIGURES:
        value *= _NUDGE
    return round(float(value), places) + 0.0


def round_figures(value: float, figures: int) -> float:
    return float(f"{value * (_NUDGE if figures <= CLEAN_FIGURES else 1):.{figures - 1}e}")


def count_figures(value: float) -> int:
    """How many significant figures it takes to write `value` exactly."""
    return len(f"{abs(value):.{CLEAN_FIGURES - 1}e}".partition("e")[0].rstrip("0")) - 1


def exact_text(value: float) -> str:
    return figures_text(value, 15 if float(value).is_integer() else CLEAN_FIGURES)


def places_text(value: float, places: int) -> str:
    return f"{round_places(value, places):.{max(places, 0)}f}"


@lru_cache(maxsize=4096)
def figures_text(value: float, figures: int = SHOWN_FIGURES) -> str:
    """`value` to so many figures. Short numbers and whole parts are never rounded."""
    if not math.isfinite(value):
        return str(value)
    if value == 0:
        return "0"
    needed = count_figures(value)
    if needed <= max(figures, SHORT_FIGURES):
        figures = needed
    power = magnitude(round_figures(value, figures))
    if -6 <= power < 15:
        return places_text(value, max(figures - 1 - power, 0))
    return f"{round_figures(value, figures) / 10.0**power:.{figures - 1}f}e{power}"


def last_place(text: str) -> float:
    """The size of one unit in the last digit of a written number."""
    mantissa, _, exponent = text.lower().partition("e")
    return float(f"1e{int(exponent or 0) - len(mantissa.partition('.')[2])}")


def agrees_to_digits(value: float, text: str) -> bool:
    """Whether `text` is `value` correctly rounded."""
    return abs(value - float(text)) <= last_place(text) / 2 + abs(value) * 1e-11
