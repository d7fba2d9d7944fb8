"""How R arranges text on a console 80 characters wide."""

import re
from collections.abc import Callable, Sequence

WIDTH = 80
_INDENT = "    "
# Quoted text is matched too, so that no break falls inside it.
_CALL_BREAKS = re.compile(r'`[^`]*`|"[^"]*"|(, | (?:[-+*~|&<>]|[=!<>]=) )')


def named_vector(names: Sequence[str], cells: Sequence[str], gap: int = 1) -> list[str]:
    """Names over values, in columns of one width."""
    width = max(map(len, [*names, *cells]))
    per_line = max(1, WIDTH // (width + gap))
    return [
        "".join(text.rjust(width) + " " * gap for text in row[start : start + per_line])
        for start in range(0, len(cells), per_line)
        for row in (names, cells)
    ]


def unnamed_vector(cells: Sequence[str], gap: int = 1) -> list[str]:
    """Values, with the position of each line's first in square brackets."""
    width, margin = max(map(len, cells)) + gap, len(f"[{len(cells)}]")
    per_line = max(1, (WIDTH - margin) // width)
    return [
        f"[{start + 1}]".rjust(margin)
        + "".join(cell.rjust(width) for cell in cells[start : start + per_line])
        for start in range(0, len(cells), per_line)
    ]


def matrix(
    row_names: Sequence[str],
    columns: Sequence[tuple[str, Sequence[str]]],
    justify: Callable[[str, int], str] = str.rjust,
) -> list[str]:
    """Headed columns beside the row names. Those that do not fit continue in a block below."""
    margin = max(map(len, row_names))
    labels = [name.ljust(margin) for name in ("", *row_names)]
    finished: list[str] = []
    block = labels
    for heading, cells in columns:
        width = max(map(len, [heading, *cells]))
        if block is not labels and len(block[0]) + 1 + width >= WIDTH:
            finished += block
            block = labels
        block = [
            f"{line} {justify(cell, width)}"
            for line, cell in zip(block, [heading, *cells], strict=True)
        ]
    return finished + block


def wrap_call(text: str, cutoff: int = 60) -> list[str]:
    """Breaks a call after the first comma or spaced operator that lies past the cutoff."""
    pieces: list[str] = []
    start = 0
    for found in _CALL_BREAKS.finditer(text):
        if found[1] and found.end() - start + (len(_INDENT) if pieces else 0) > cutoff:
            pieces.append(text[start : found.end()])
            start = found.end()
    first, *rest = [*pieces, text[start:]]
    return [first, *(_INDENT + piece for piece in rest)]


def abbreviate(name: str, length: int) -> str:
    """R's abbreviate(): drops vowels, then small letters, then anything, from the right."""
    letters = list(name)
    for kind, ends_only in (
        ("[aeiou]", True),
        ("[aeiou]", False),
        ("[a-z]", True),
        ("[a-z]", False),
        (r"\S", False),
    ):
        for place in range(len(letters) - 1, 0, -1):
            if len(letters) - letters.count(" ") <= length:
                break
            ends_word = letters[place + 1 : place + 2] in ([], [" "])
            droppable = letters[place - 1] != " " and (ends_word or not ends_only)
            if droppable and re.fullmatch(kind, letters[place]):
                del letters[place]
    for place in range(len(letters) - 1, 0, -1):
        if len(letters) > length and letters[place] == " ":
            del letters[place]
    return "".join(letters)
