"""Self-contained pages."""

from srmkit.document import Block
from srmkit.export.writer import SheetWriter
from srmkit.render.html import Html, page


class FormatWriter(SheetWriter):
    suffix = ".html"

    def document(self, folder: str, title: str, blocks: list[Block]) -> str:
        return page(title, Html().render(blocks))
