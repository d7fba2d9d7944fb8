"""Markdown, with figures as files beside it."""

from srmkit.export.writer import PaperWriter
from srmkit.render.markdown import markdown
from srmkit.render.paper import Paper, masthead
from srmkit.render.pictures import Gallery


class FormatWriter(PaperWriter):
    suffix = ".md"

    def document(self, folder: str, paper: Paper) -> str:
        gallery = Gallery("figures/")
        blocks = (block for passage in paper.passages for block in passage.blocks)
        text = markdown([*masthead(paper, self.chosen.layout.cover), *blocks], gallery.link)
        for name, svg in gallery.files.items():
            self.save(f"{folder}/figures/{name}", svg)
        return text
