"""Word files, whose equations can be edited."""

from srmkit.export.writer import PaperWriter
from srmkit.render.docx.package import docx
from srmkit.render.editable import Picture
from srmkit.render.paper import Paper


class FormatWriter(PaperWriter):
    suffix = ".docx"

    def document(self, folder: str, paper: Paper) -> bytes:
        return docx(paper, self._png)

    def _png(self, picture: Picture) -> bytes:
        from srmkit.export.images import figure_png

        self.check_glyphs(picture.svg)
        return figure_png(picture)
