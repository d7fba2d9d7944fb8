"""LaTeX for pdflatex, with figures as files beside it."""

from functools import partial
from hashlib import sha256

from srmkit.export.writer import PaperWriter
from srmkit.render.editable import Picture
from srmkit.render.latex import Latex
from srmkit.render.paper import Paper


class FormatWriter(PaperWriter):
    suffix = ".tex"

    def document(self, folder: str, paper: Paper) -> str:
        latex = Latex(partial(self._figure, folder), partial(self._lettering, folder))
        return latex.document(paper)

    def _figure(self, folder: str, picture: Picture) -> str:
        from srmkit.export.images import figure_pdf

        return self._saved(folder, picture.svg, figure_pdf(picture))

    def _lettering(self, folder: str, text: str) -> str:
        from srmkit.export.images import lettering_pdf

        return self._saved(folder, text, lettering_pdf(text))

    def _saved(self, folder: str, source: str, pdf: bytes) -> str:
        self.check_glyphs(source)
        path = f"figures/srmkit-{sha256(source.encode()).hexdigest()[:16]}.pdf"
        self.save(f"{folder}/{path}", pdf)
        return path
