"""Laying text out for a terminal: its width, its colours and its encoding."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Literal

from srmkit.render.ascii import encodable

Look = Literal["", "bold", "dim", "italic", "red", "green", "yellow", "cyan", "code"]
_CODES: dict[Look, int] = {
    "bold": 1, "dim": 2, "italic": 3, "red": 31, "green": 32, "yellow": 33, "cyan": 36, "code": 36,
}  # fmt: skip
_ESCAPE = re.compile(r"\x1b\[\d+m")
GLUE = "\u00a0"  # A space at which a line does not break.


def width_of(text: str) -> int:
    if "\x1b" in text:
        text = _ESCAPE.sub("", text)
    if text.isascii():
        return len(text)
    return sum(map(_columns_of, text))


@cache
def _columns_of(char: str) -> int:
    return 0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) == "W")


def padded(text: str, width: int, right: bool = False) -> str:
    gap = " " * (width - width_of(text))
    return gap + text if right else text + gap


class Screen:
    def __init__(self, width: int = 80, colour: bool = False, encoding: str = "utf-8") -> None:
        self.width, self.colour, self.encoding = width, colour, encoding

    def styled(self, text: str, style: Look) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self.colour and style and text else text

    def fit(self, text: str) -> str:
        return encodable(text, self.encoding)

    def wrapped(self, text: str, first: str = "", width: int = 0) -> list[str]:
        """Lines of `text`, of which the first starts with `first` and the rest hang under it."""
        indent = width_of(first)
        room = max((width or self.width) - indent, 10)
        if width_of(text) <= room:
            return [first + text.replace(GLUE, " ")]
        lines: list[str] = []
        used = room
        for unit in text.split(" "):
            for word in unit.split(GLUE) if width_of(unit) > room else [unit]:
                size = width_of(word)
                if used + 1 + size > room:
                    lines.append(word)
                    used = size
                else:
                    lines[-1] += " " + word
                    used += 1 + size
        margins = [first, *[" " * indent] * len(lines)]
        return [m + line.replace(GLUE, " ") for m, line in zip(margins, lines, strict=False)]

    def columns(
        self, header: list[str], rows: list[list[str]], right: Sequence[bool], width: int = 0
    ) -> list[str]:
        """A table. One that is too wide continues below, with its first column repeated."""
        sizes = [max(map(width_of, column)) for column in zip(header, *rows, strict=True)]
        groups = [[0]]
        for column in range(1, len(sizes)):
            if groups[-1][1:] and sum(sizes[n] + 2 for n in (*groups[-1], column)) > (
                width or self.width
            ):
                groups.append([0])
            groups[-1].append(column)
        lines: list[str] = []
        for group in groups:
            rule = [self.fit("─") * size for size in sizes]
            head, under, *body = (
                "  " + "  ".join(padded(row[n], sizes[n], right[n]) for n in group)
                for row in (header, rule, *rows)
            )
            lines += ["", head, self.styled(under, "dim"), *body]
        return lines[1:]
