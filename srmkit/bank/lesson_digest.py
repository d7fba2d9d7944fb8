"""A lesson's words and formulas as they are written. The whole course's are quick to read."""

from collections.abc import Mapping

from msgspec import Struct

from srmkit.bank.fields import Field
from srmkit.bank.header import check_format
from srmkit.bank.lesson_header import LESSON_FORMAT, LessonHeader
from srmkit.bank.yaml_file import FileFaults

_KEYS = frozenset({"format", "text", "terms", "formulas"})


class WrittenFormula(Struct, frozen=True, omit_defaults=True):
    name: str
    caption: str
    maths: str
    where: str = ""
    symbols: tuple[str, ...] = ()  # What `with` gives a meaning to, such as E[X].


class Card(Struct, frozen=True):
    """All that a drill needs to ask a formula. It keeps a copy, so this is a stored format."""

    lesson: str
    skills: tuple[str, ...]
    formula: WrittenFormula

    @property
    def id(self) -> str:
        return f"{self.lesson}:{self.formula.name}"


class Digest(Struct, frozen=True):
    header: LessonHeader
    text: Mapping[str, str]  # By the title of each passage.
    formulas: tuple[WrittenFormula, ...]
    terms: Mapping[str, str]

    def passage_of(self, formula: WrittenFormula) -> str:
        return self.passage_with(f"{{{formula.name}}}")

    def passage_with(self, markup: str) -> str:
        """The title of the first that holds it, if any does."""
        markup = markup.casefold()
        return next((t for t, text in self.text.items() if markup in text.casefold()), "")


def read_digest(header: LessonHeader, data: bytes | None) -> Digest:
    """`data` stands in for the file."""
    root = Field.of_file(header.path, _KEYS, data)
    check_format(root, LESSON_FORMAT)
    text = {
        title: " ".join(field.text().split()) for title, field in root["text"].entries().items()
    }
    formulas = tuple(
        WrittenFormula(
            name,
            field["caption"].text(),
            field["maths"].text(),
            field["where"].text(),
            tuple(field["with"].entries()),
        )
        for name, field in root["formulas"].entries().items()
    )
    terms = {term: field.text() for term, field in root["terms"].entries().items()}
    if root.faults:
        raise FileFaults(root.faults)
    return Digest(header, text, formulas, terms)
