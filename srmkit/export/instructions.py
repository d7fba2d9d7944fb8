"""A set file's instructions: a problem's markup, in which whatever is not valid stays text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from srmkit.bank.prose import lines_of, read_blocks, slots_in
from srmkit.bank.set_file import ProblemSet
from srmkit.document import Block, Blocks, Display, Line, Listing, Paragraph, Words, paragraph
from srmkit.notation.errors import NotationError

_MAY_FAIL = re.compile(
    r"\\[$*{}`\\]|(?P<code>`[^`]+`)"
    # A dollar that follows a letter is R's, or a currency's.
    r"|(?P<maths>^ *\$\$.+\$\$ *$|(?<![A-Za-z])\$[^\s$](?:[^$]*[^\s$])?\$(?![0-9{]))"
    r"|(?P<sign>[${])",
    re.MULTILINE,
)
# Noncharacters stand in for signs that are only text, since a backslash does not work in bold.
_HIDDEN = str.maketrans("${", "\ufdd0\ufdd1")
_SHOWN = str.maketrans("\ufdd0\ufdd1", "${")


def instruction_blocks(chosen: ProblemSet) -> Blocks:
    return marked_up(chosen.instructions)


@lru_cache(maxsize=32)
def marked_up(text: str) -> Blocks:
    return tuple(block for passage in re.split(r"\n\s*\n", text) for block in _read(passage))


def _read(passage: str) -> Iterator[Block]:
    try:
        prose = read_blocks(_MAY_FAIL.sub(_hidden_unless_valid, passage), frozenset())
    except NotationError:
        yield paragraph(" ".join(passage.split()))
        return
    for block in prose:
        match block:
            case Paragraph(line):
                yield Paragraph(_shown(line))
            case Listing(items):
                yield Listing(tuple((marker, _shown(line)) for marker, line in items))
            case Display():
                yield block


def _hidden_unless_valid(found: re.Match[str]) -> str:
    is_text = found["code"] or found["sign"] or (found["maths"] and not _is_maths(found[0]))
    return found[0].translate(_HIDDEN) if is_text else found[0]


def _is_maths(text: str) -> bool:
    """A set has no values, so maths with a placeholder is not."""
    try:
        return not any(map(slots_in, lines_of(read_blocks(text, frozenset()))))
    except NotationError:
        return False


def _shown(line: Line) -> Line:
    return tuple(
        Words(span.text.translate(_SHOWN), span.style) if isinstance(span, Words) else span
        for span in line
    )
