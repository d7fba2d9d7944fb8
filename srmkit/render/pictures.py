"""A figure as an image, with words for a reader who cannot see it."""

from hashlib import sha256

from srmkit.document import Figure
from srmkit.figures.scene import Scene
from srmkit.figures.svg import IMAGE, drawn


def svg_of(figure: Figure) -> str:
    return drawn(figure.picture, IMAGE).svg()


def description_of(figure: Figure) -> str:
    return figure.picture.description() if isinstance(figure.picture, Scene) else "Decision tree"


class Gallery:
    """Collects the figures of a document as files, named by their content."""

    def __init__(self, prefix: str = "") -> None:
        self.prefix, self.files = prefix, dict[str, str]()

    def link(self, svg: str) -> str:
        name = f"srmkit-{sha256(svg.encode()).hexdigest()[:16]}.svg"
        self.files[name] = svg
        return self.prefix + name
