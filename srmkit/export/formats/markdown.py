"""Markdown, with figures as files beside it."""

from srmkit.document import Block
from srmkit.export.writer import SheetWriter
from srmkit.render.markdown import markdown
from srmkit.render.pictures import Gallery


class FormatWriter(SheetWriter):
    suffix = ".md"

    def document(self, folder: str, title: str, blocks: list[Block]) -> str:
        gallery = Gallery("figures/")
        text = markdown(blocks, gallery.link)
        for name, svg in gallery.files.items():
            self.save(f"{folder}/figures/{name}", svg)
        return text
