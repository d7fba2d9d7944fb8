"""What Word and LaTeX share: a paper that another program lays out, so that we can only guess."""

from functools import lru_cache
from typing import NamedTuple

from srmkit.document import Block, Figure, Printout, WorkingRow
from srmkit.figures.trees import Branch
from srmkit.notation.printers.text import to_text
from srmkit.notation.tidy import tidied
from srmkit.notation.tree import ONE, TWO, Binary, Call, Name, Node, chain, map_children
from srmkit.render.page_fit import POINTS_A_PIXEL, TEXT_WIDTH, drawing_of, fitted_printout
from srmkit.render.paper import LARGE_FIGURE, LARGE_WIDTH, alternative_text

_TALLEST_FIGURE = 600  # In points.
_SMALLEST_TREE = 0.5  # In points a pixel, below which its words are too small to read.
_WIDEST_UNBROKEN = 66  # In characters of plain text.
_PRINTOUT_SIZE, _PRINTOUT_COLUMNS = 9, 80


class Picture(NamedTuple):
    svg: str
    description: str
    width: float  # In points.
    height: float

    def enlarged(self) -> "Picture":
        """For large print."""
        scale = min(LARGE_WIDTH / TEXT_WIDTH, LARGE_FIGURE / self.height)
        return self._replace(width=self.width * scale, height=self.height * scale)


@lru_cache(maxsize=64)  # A solution repeats its sheet's figures.
def picture_of(figure: Figure) -> Picture:
    drawing = drawing_of(figure)
    left, top, right, bottom = drawing.bounds()
    width, height = right - left, bottom - top
    scale = min(POINTS_A_PIXEL, TEXT_WIDTH / width, _TALLEST_FIGURE / height)
    return Picture(drawing.svg(), alternative_text(figure), width * scale, height * scale)


def legible(block: Block) -> Block:
    """A tree that would be drawn too small becomes its outline."""
    match block:
        case Figure(Branch() as root):
            bounds = drawing_of(block).bounds()
            if picture_of(block).width < _SMALLEST_TREE * (bounds.right - bounds.left):
                return Printout("\n".join(root.outline()))
    return block


def printout_lines(printout: Printout) -> tuple[list[str], float]:
    return fitted_printout(printout.text, _PRINTOUT_SIZE, _PRINTOUT_COLUMNS)


def equation_of(row: WorkingRow) -> Node:
    return chain("=", [row.arithmetic, row.value]) if row.arithmetic else row.value


def breakable(tree: Node) -> Node:
    """The tidied formula, with no fraction bar, root sign or power of e too wide for a line."""
    return _loosened(tidied(tree))


def _loosened(node: Node) -> Node:
    if not _is_wide(node):
        return node
    match node := map_children(node, _loosened):
        case Binary("/", top, bottom) if _is_wide(top) or _is_wide(bottom):
            return Binary("//", top, bottom)
        case Call("sqrt", (inside,)):
            return Binary("^", inside, Binary("/", ONE, TWO))
        case Binary("^", Name("e"), power):
            return Call("exp", (power,))
    return node


def _is_wide(node: Node) -> bool:
    return len(to_text(node, tidy=False)) > _WIDEST_UNBROKEN
