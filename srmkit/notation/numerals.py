"""Numbers as people write them: 12,500 and 0,25 and 1.234,56 and 2 450 300."""

import re
from typing import Literal

from srmkit.notation.errors import NotationError

# "separate": commas part the arguments of a function. "natural": 1,234 is thousands and 0,25 a
# decimal. "decimal": every comma between digits is a decimal mark.
Commas = Literal["separate", "natural", "decimal"]

_EXPONENT = r"(?P<exponent>[eE][-+−–]?[0-9]+)?"
_GAP = r"(?:[ \u00a0\u2009\u202f'’]|\\,)"
_PLAIN = re.compile(rf"(?P<body>[0-9]*\.[.0-9]*[0-9]|[0-9]+(?:\.(?!\.))?){_EXPONENT}")
_PUNCTUATED = re.compile(
    rf"(?P<body>(?:[1-9][0-9]{{0,2}}(?:{_GAP}[0-9]{{3}}(?![0-9]))+|\.?[0-9]+)"
    rf"(?:(?:\.+|,|\{{,\}})[0-9]+)*(?:\.(?!\.))?){_EXPONENT}"
)
_DECIMAL_POINT = re.compile(r"[0-9]*\.?[0-9]*")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+(,[0-9]+)?")
_GROUPED = re.compile(r"[1-9]([0-9]{0,2}(,[0-9]{3})+|[0-9]?(,[0-9]{2})+,[0-9]{3})(\.[0-9]*)?")
MAX_EXPONENT = 300


def read_numeral(text: str, at: int, commas: Commas) -> tuple[str, int] | None:
    """The plain decimal that starts at `at`, and where it ends."""
    found = (_PLAIN if commas == "separate" else _PUNCTUATED).match(text, at)
    if not found:
        return None
    body = re.sub(_GAP, "", found["body"]).replace("{,}", ",")
    grouped = _GROUPED.fullmatch(body)
    if _DECIMAL_POINT.fullmatch(body):
        plain = body
    elif _DECIMAL_COMMA.fullmatch(body) and (commas == "decimal" or not grouped):
        plain = body.replace(".", "").replace(",", ".")
    elif grouped:
        plain = body.replace(",", "")
    else:
        raise NotationError(f"the points and commas in '{found['body'][:30]}' fit no number", at)
    whole, _, fraction = plain.partition(".")
    plain = (whole.lstrip("0") or "0") + (f".{fraction}" if fraction else "")
    if found["exponent"]:
        power = int(re.sub("[−–]", "-", found["exponent"][1:]))
        if abs(power) > MAX_EXPONENT:
            raise NotationError("that power of ten is too large", at)
        plain += f"e{power}"
    return plain, found.end()
