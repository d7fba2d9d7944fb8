"""What a set file says of one problem: its parts, points, room to work and fixed givens."""

import math
import re
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from srmkit.bank.fields import NUMBER, Field, to_float
from srmkit.errors import SrmkitError

Answers = Literal["free", "multiple-choice"]
ANSWERS: tuple[Answers, ...] = ("free", "multiple-choice")
TERM_KEYS = ("points", "parts", "space", "answers", "given")
LEAST_POINTS, MOST_POINTS = 0.01, 1000  # Less could round to a paper out of 0.
_UNITS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "line": 16.5, "lines": 16.5}  # In points.
_MOST_SPACE = 20 * _UNITS["cm"]


class Terms(Struct, frozen=True, omit_defaults=True):
    """How a problem is asked. Whatever is empty is left to the problem, or to the set."""

    parts: tuple[int, ...] = ()  # Positions among the problem's own.
    part_points: tuple[float, ...] = ()
    space: tuple[float, ...] = ()  # After each part, in points.
    answers: Answers | None = None
    given: tuple[tuple[str, str], ...] = ()  # Names, and values as they were typed.
    section: int | None = None
    one_of: str = ""  # The first of the problems of which each student gets one.


def read_terms(fields: dict[str, Field], id_: str, asked: int) -> tuple[float | None, Terms]:
    """The points in all, if they are given, and the rest. The problem has `asked` parts."""
    parts = _parts(fields["parts"], id_, asked)
    count = len(parts) or asked
    points = _for_each_part(fields["points"], id_, count, "points")
    space = _for_each_part(fields["space"], id_, count, "spaces")
    worths = tuple(map(_points, points))
    given = fields["given"].entries()
    return round(math.fsum(worths), 9) or None, Terms(
        parts if len(parts) < asked else (),
        worths if worths[1:] else (),
        tuple(map(_length, space)) * (count if len(space) == 1 else 1),
        fields["answers"].option(ANSWERS, "free") if fields["answers"] else None,
        tuple(sorted((name, _typed(value)) for name, value in given.items())),
    )


def text_up_to(field: Field, longest: int) -> str:
    """For text that is repeated for every student."""
    if len(text := field.text()) > longest:
        field.fault(f"this text is over the limit of {longest:,} characters")
    return text


def _parts(field: Field, id_: str, asked: int) -> tuple[int, ...]:
    known = list(ascii_lowercase[:asked])
    letters = [word for item in field.items() for word in re.findall(r"\w+", item.text().lower())]
    if field and not (letters and set(letters) <= set(known)):
        raise SrmkitError(f"the parts of {id_} are: {', '.join(known)}")
    if letters != sorted(set(letters)):
        raise SrmkitError("list each part once, in order, since a later one may build on another")
    return tuple(map(known.index, letters))


def _for_each_part(field: Field, id_: str, count: int, what: str) -> list[str]:
    if isinstance(field.value, list) and len(field.value) != count:
        raise SrmkitError(
            f"the list of {what} has {len(field.value)}, but {id_} is set with {count} "
            f"part{'s' * (count > 1)}. Give one for each part, or one value with no brackets"
        )
    return [item.text().replace(",", ".") for item in field.items()]


def _points(text: str) -> float:
    if not (NUMBER.fullmatch(text) and 0 < to_float(text) <= MOST_POINTS):
        raise SrmkitError(f"points run from above 0 to {MOST_POINTS}, so '{text}' will not do")
    if to_float(text) < LEAST_POINTS:
        raise SrmkitError(f"points start at {LEAST_POINTS}, so '{text}' will not do")
    return to_float(text)


def _length(text: str) -> float:
    if text.lower() in ("0", "none"):
        return 0
    found = re.fullmatch(rf"((?:[0-9]*\.)?[0-9]+) *({'|'.join(_UNITS)})", text.lower())
    if not found or (length := float(found[1]) * _UNITS[found[2]]) > _MOST_SPACE:
        raise SrmkitError(f"expected a space up to 20cm, such as 5cm, 2in or 8 lines, not '{text}'")
    return round(length, 1)


def _typed(field: Field) -> str:
    if isinstance(field.value, list):
        return f"[{', '.join(map(_typed, field.items()))}]"
    return field.text()
