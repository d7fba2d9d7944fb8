"""A paper's structure, which every printed format sets in its own way."""

from msgspec import Struct

from srmkit.document import Blocks, Figure, Heading, paragraph
from srmkit.figures.description import sentences
from srmkit.render.pictures import description_of

# Large print lies on its side, so that a line, a table or a printout is as long as on other papers.
LARGE_TYPE = 18 / 11
LARGE_WIDTH, LARGE_FIGURE = 720, 380  # In points: the text's width, and a figure's most height.


class Passage(Struct, frozen=True):
    blocks: Blocks
    on_one_page: bool = False
    room: float = 0  # Left blank after it to work in, in points.
    with_next: bool = False  # It stays on the page on which the next passage starts.
    starts_page: bool = False


class Paper(Struct, frozen=True):
    title: str
    course: str
    version: str
    name: str
    asks_name: bool
    size: str  # "letter" or "a4".
    passages: tuple[Passage, ...]
    large_print: bool = False


def alternative_text(figure: Figure) -> str:
    """All that a reader who cannot see it needs."""
    return " ".join([f"{description_of(figure)}.", *sentences(figure.picture)])


def masthead(paper: Paper, on_a_cover: bool) -> Blocks:
    """For a format that has no running head."""
    byline = " · ".join(filter(None, [paper.course, paper.name, paper.version]))
    blank = [paragraph(f"Name: {'_' * 30}")] * (on_a_cover and paper.asks_name)
    return Heading(paper.title, 0), paragraph(byline), *blank
