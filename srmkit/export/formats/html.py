"""Self-contained pages."""

from srmkit.export.writer import PaperWriter
from srmkit.render.html import Html, page
from srmkit.render.paper import Paper, Passage, masthead


class FormatWriter(PaperWriter):
    suffix = ".html"

    def document(self, folder: str, paper: Paper) -> str:
        head = Html().render(masthead(paper, self.chosen.layout.cover))
        body = "\n".join([head, *map(_passage, paper.passages)])
        if paper.large_print:
            body = f'<div class="large-print">{body}</div>'
        return page(paper.title, body)


def _passage(passage: Passage) -> str:
    kinds = (
        "on-one-page " * passage.on_one_page
        + "with-next " * passage.with_next
        + "starts-page " * passage.starts_page
    )
    html = Html().render(passage.blocks)
    if passage.room:
        html += f'<div class="room" style="height: {passage.room:.0f}pt"></div>'
    return f'<div class="{kinds.strip()}">{html}</div>' if kinds else html
