"""One part's worked solution, abridged to fit a field of limited size."""

from collections.abc import Callable

from msgspec.structs import replace

from srmkit.document import (
    Block,
    Figure,
    Paragraph,
    Printout,
    Table,
    Words,
    Working,
    WorkingTable,
    paragraph,
    words,
)
from srmkit.render.question import answer_line
from srmkit.solver.solution import solution
from srmkit.solver.variant import ChoicePart, Part, Variant

_ROWS_KEPT = 3
_COLON = Words(": ")
_LEFT_OUT = paragraph("Some of the working is left out, for lack of room.", "italic")


def feedback_blocks(
    variant: Variant, part: Part, size_of: Callable[[Block], int], room: int
) -> list[Block]:
    """Blocks whose sizes add up to at most `room`. The answer is always there.

    The largest blocks are abridged first, and only then do any go. None is ever cut in two.
    """
    answer = Paragraph((Words("Answer: ", "bold"), *answer_line(variant, part)))
    if isinstance(part, ChoicePart) and size_of(answer) > room // 4:
        answer = Paragraph((Words("Answer: ", "bold"), Words(", ".join(part.letters))))
    blocks = list(solution(replace(variant, parts=(part,))))
    sizes, room = list(map(size_of, blocks)), room - size_of(answer)
    if sum(sizes) <= room:
        return [*blocks, answer]
    room -= size_of(_LEFT_OUT)
    for n in sorted(range(len(blocks)), key=lambda n: -sizes[n]):
        if sum(sizes) > room:
            blocks[n] = _abridged(blocks[n])
            sizes[n] = size_of(blocks[n])
    # Exhibits go before the steps do, and the steps nearest the answer stay longest.
    exhibits = [n for n, b in enumerate(blocks) if isinstance(b, Table | Printout | Figure)]
    for n in (*(n for n, size in enumerate(sizes) if size > room), *exhibits, *range(len(blocks))):
        if sum(sizes) > room:
            sizes[n] = 0
    return [_LEFT_OUT, *(block for block, size in zip(blocks, sizes, strict=True) if size), answer]


def _abridged(block: Block) -> Block:
    """A working keeps its results and loses its arithmetic. A table keeps its first rows."""
    match block:
        case Working(subject, lines) if len(lines) > 2:
            return Working(subject, (lines[0], lines[-1]))
        case WorkingTable(rows) if rows:
            first, *rest = rows
            worked = (first.arithmetic, Words(" = ")) if first.arithmetic else ()
            values = (span for row in rest for span in (Words("; "), *row.label, _COLON, row.value))
            return Paragraph((*first.label, _COLON, *worked, first.value, *values))
        case Table(header, rows) if len(rows) > _ROWS_KEPT + 1:
            return Table(header, (*rows[:_ROWS_KEPT], (words("⋮"),) * len(header)))
    return block
