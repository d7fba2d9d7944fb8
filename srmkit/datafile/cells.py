"""Numbers as spreadsheets write them."""

import math
import re

_DECORATION = re.compile(r"^([-+]?)[$€£¥] ?| ?[$€£¥%]$")
_SPELLINGS = {
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d{{0,2}}(?:(?:[{group} '’]\d{{3}})+|(?:,\d\d)+,\d{{3}})"
        rf"|\d+|(?=[{mark}]\d))(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


def cell_number(cell: str, mark: str) -> float | None:
    """The value under this decimal mark. Accountants' brackets make it negative."""
    text = " ".join(cell.split()).replace("−", "-").replace("–", "-")
    if text[:1] == "(" and text[-1:] == ")":
        text = "-" + text[1:-1]
    bare = _DECORATION.sub(r"\1", text)
    if not _SPELLINGS[mark].fullmatch(bare) or (mark == "," and bare.count(",") > 1):
        return None
    plain = re.sub(rf"[^-+\deE{mark}]", "", bare).replace(",", ".")
    value = float(plain) / 100 if text.endswith("%") else float(plain)
    return value if math.isfinite(value) else None


def is_number(cell: str) -> bool:
    return any(cell_number(cell, mark) is not None for mark in ".,")
