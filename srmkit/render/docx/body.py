"""Blocks -> WordprocessingML, in the styles of `styles.xml`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, pairwise, zip_longest

from srmkit.document import (
    Block,
    Display,
    Figure,
    Heading,
    Line,
    Listing,
    Paragraph,
    Printout,
    Table,
    Words,
    Working,
    WorkingRow,
    WorkingTable,
    is_figure_column,
    plain,
)
from srmkit.figures.drawing import text_width
from srmkit.notation.printers.omml import NOTHING, xml_text
from srmkit.notation.tree import Node
from srmkit.render.docx.equations import EQUALS, equation_lines, equation_width
from srmkit.render.editable import (
    Picture,
    equation_of,
    legible,
    picture_of,
    printout_lines,
)
from srmkit.render.page_fit import TEXT_WIDTH, column_bands, may_split
from srmkit.render.paper import Passage

TAB = "<w:r><w:tab/></w:r>"
_STYLES = {"": "", "bold": "<w:b/>", "italic": "<w:i/>", "code": '<w:rStyle w:val="Code"/>'}
_KEEP = "<w:keepNext/>"
_TWIPS, _EMUS = 20, 12700  # In a point.
_EM, _INDENT, _CELL_PADDING = 11, 20, 12  # In points.
_INLINE_ROOM, _SHORT_SUBJECT = 30, 11  # In ems.
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"


def run(text: str, style: str = "") -> str:
    style = style and f"<w:rPr>{style}</w:rPr>"
    return f'<w:r>{style}<w:t xml:space="preserve">{xml_text(text)}</w:t></w:r>'


def paragraph(style: str, content: str, settings: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{content}</w:p>'


class Body:
    def __init__(self, link: Callable[[Picture], str], large_print: bool = False) -> None:
        """`link` gives the id of the relationship that leads to a picture."""
        self.link, self.figure_numbers = link, count(1)
        self.is_large = large_print

    def passage(self, passage: Passage) -> Iterator[str]:
        if passage.starts_page:
            yield paragraph("Gap", "", f"{_KEEP}<w:pageBreakBefore/>")
        for block, after in pairwise([*map(legible, passage.blocks), None]):
            # Words stay on the page of what they introduce.
            leads = isinstance(block, Paragraph) and isinstance(after, Working | Printout | Table)
            if block is not None:
                yield self._block(block, _KEEP * (passage.on_one_page or leads))
        if passage.room or passage.on_one_page:
            # The height of a line, unlike the space after one, is not cut at the foot of a page.
            height = f'w:line="{max(passage.room, 1) * _TWIPS:.0f}" w:lineRule="exact"'
            yield paragraph("Gap", "", f"{_KEEP * passage.with_next}<w:spacing {height}/>")

    def _block(self, block: Block, keep: str) -> str:
        match block:
            case Heading(text, level):
                return paragraph(f"Heading{min(max(level, 1), 3)}", run(text))
            case Paragraph(line):
                return paragraph("Normal", _inline(line), keep)
            case Listing(items, nested):
                # Markers are written out, so that an edit cannot make them differ from the key's.
                lines = (run(marker or "•") + TAB + _inline(line) for marker, line in items)
                return "".join(paragraph("Choice" if nested else "Item", x, keep) for x in lines)
            case Display(tree):
                return "".join(_equation(tree, TEXT_WIDTH - _INDENT, "Equation", keep))
            case Table():
                return "".join(_band(block, widths, keep) for widths in column_bands(block))
            case Printout():
                lines_, size = printout_lines(block)
                runs = (run(line, f'<w:sz w:val="{int(2 * size)}"/>') for line in lines_)
                whole = "<w:keepLines/>" * (not may_split([block]))
                return paragraph("Printout", "<w:r><w:br/></w:r>".join(runs), keep + whole)
            case Figure():
                return paragraph("Figure", self._drawing(picture_of(block)), keep)
            case Working() if one_line := block.on_one_line():
                return self._block(Display(one_line), keep)
            case Working(subject, sides):
                return _working(subject, sides)
            case WorkingTable(rows):
                return _workings(rows)

    def _drawing(self, picture: Picture) -> str:
        number = next(self.figure_numbers)
        shown = picture.enlarged() if self.is_large else picture
        size = f'cx="{shown.width * _EMUS:.0f}" cy="{shown.height * _EMUS:.0f}"'
        names = f'id="{number}" name="Figure {number}" descr="{xml_text(picture.description)}"'
        return (
            f'<w:r><w:drawing><wp:inline xmlns:wp="{_DRAWING}/wordprocessingDrawing">'
            f'<wp:extent {size}/><wp:docPr {names}/><a:graphic xmlns:a="{_DRAWING}/main">'
            f'<a:graphicData uri="{_DRAWING}/picture"><pic:pic xmlns:pic="{_DRAWING}/picture">'
            f"<pic:nvPicPr><pic:cNvPr {names}/><pic:cNvPicPr/></pic:nvPicPr>"
            f'<pic:blipFill><a:blip r:embed="{self.link(picture)}"/>'
            "<a:stretch><a:fillRect/></a:stretch></pic:blipFill>"
            f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>'
            "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )


def _inline(line: Line, room: float = _INLINE_ROOM) -> str:
    spans = (
        run(span.text, _STYLES[span.style])
        if isinstance(span, Words)
        else run(" ").join(f"<m:oMath>{part}</m:oMath>" for part in equation_lines(span, room))
        for span in line
    )
    # An equation with a paragraph to itself would be centred.
    return "".join(spans) + run(NOTHING) * (len(line) == 1 and isinstance(line[0], Node))


def _equation(tree: Node, width: float, style: str, keep: str = "", before: str = "") -> list[str]:
    """A paragraph for each of its lines."""
    first, *rest = equation_lines(tree, width // _EM - 2)
    left = '<m:oMathParaPr><m:jc m:val="left"/></m:oMathParaPr>'
    further = f'<w:ind w:firstLine="{_EM * _TWIPS}"/>'
    return [
        paragraph(style, f"<m:oMathPara>{left}<m:oMath>{line}</m:oMath></m:oMathPara>", settings)
        for line, settings in [(before + first, keep), *((line, keep + further) for line in rest)]
    ]


def _working(subject: Node, sides: Sequence[Node]) -> str:
    """A table without rules lines up the equals signs, in a way that both programs show."""
    room, ems = TEXT_WIDTH - _INDENT, equation_width(subject)
    if ems > _SHORT_SUBJECT:
        above, beside, left = _equation(subject, room, "Equation", _KEEP), [], float(_INDENT)
    else:
        above, beside, left = [], _equation(subject, room, "Working"), (ems + 0.5) * _EM
    lines = (x for side in sides for x in _equation(side, room - left, "Working", before=EQUALS))
    rows = zip_longest(beside, lines, fillvalue="")
    return "".join(above) + _table("Steps", [left, room - left], rows)


def _workings(rows: Sequence[WorkingRow]) -> str:
    if not rows:
        return ""
    room = TEXT_WIDTH - _INDENT
    left = min(max(_cell_width(row.label) for row in rows), room / 3)
    cells = (
        pair
        for row in rows
        for pair in zip_longest(
            [paragraph("Working", _inline((*row.label, Words(":"))))],
            _equation(equation_of(row), room - left, "Working"),
            fillvalue="",
        )
    )
    return _table("Steps", [left, room - left], cells)


def _cell_width(cell: Line) -> float:
    widths = (
        text_width(plain((span,))) if isinstance(span, Words) else equation_width(span) * _EM
        for span in cell
    )
    return sum(widths) + _CELL_PADDING


def _band(table: Table, band: dict[int, float | None], keep: str) -> str:
    rows = table.header, *table.rows
    wanted = [width or max(_cell_width(row[n]) for row in rows) for n, width in band.items()]
    widths = [width * min(1, TEXT_WIDTH / sum(wanted)) for width in wanted]
    aligns = ['<w:jc w:val="right"/>' * is_figure_column(table, n) for n in band]
    whole = _KEEP * (not may_split([table]))
    cells = (
        [
            paragraph(
                "Cell",
                _inline(row[n], max(width // _EM, _SHORT_SUBJECT)),
                (keep or whole * (place < len(rows))) + align,
            )
            for n, width, align in zip(band, widths, aligns, strict=True)
        ]
        for place, row in enumerate(rows, 1)
    )
    return _table("Data", widths, cells, keep)


def _table(style: str, widths: list[float], rows: Iterable[Sequence[str]], keep: str = "") -> str:
    twips, has_header = [round(width * _TWIPS) for width in widths], style == "Data"
    place = (
        '<w:jc w:val="center"/>'
        if has_header
        else f'<w:tblInd w:w="{_INDENT * _TWIPS}" w:type="dxa"/>'
    )
    markup = [
        f'<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{sum(twips)}" w:type="dxa"/>',
        f'{place}<w:tblLook w:val="{"0020" if has_header else "0000"}"/></w:tblPr><w:tblGrid>',
        *(f'<w:gridCol w:w="{width}"/>' for width in twips),
        "</w:tblGrid>",
    ]
    for n, row in enumerate(rows):
        markup.append("<w:tr>" + "<w:trPr><w:tblHeader/></w:trPr>" * (has_header and n == 0))
        markup += (
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/><w:vAlign w:val="center"/></w:tcPr>'
            f"{cell or paragraph('Working', '')}</w:tc>"
            for width, cell in zip(twips, row, strict=True)
        )
        markup.append("</w:tr>")
    # Two tables with nothing between them would become one.
    return f"{''.join(markup)}</w:tbl>{paragraph('Gap', '', keep)}"
