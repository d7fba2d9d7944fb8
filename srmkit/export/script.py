"""One student's marked answers."""

from msgspec import Struct

from srmkit.export.key import IssuedVersion
from srmkit.marking.mark import Mark


class MarkedReply(Struct, frozen=True):
    part: str  # Its name for the whole class.
    column: str  # Its name on this student's sheet.
    typed: str
    worth: float  # 0 if the part is dropped.
    mark: Mark | None  # None for a blank.
    awarded: float | None = None  # Points that an amendment gives, whatever the mark.
    amended: str = ""  # Which amendment, in words for the student.
    comment: str = ""

    @property
    def is_correct(self) -> bool:
        return self.mark is not None and self.mark.is_correct

    @property
    def needs_review(self) -> bool:
        is_open = self.worth > 0 and self.awarded is None
        return is_open and self.mark is not None and not self.mark.costs_attempt

    @property
    def earned(self) -> float:
        return self.worth * self.is_correct if self.awarded is None else self.awarded


class Script(Struct, frozen=True):
    row: int
    id: str
    name: str
    version: IssuedVersion
    replies: tuple[MarkedReply, ...]
    comment: str = ""

    @property
    def who(self) -> str:
        return self.name or self.id or f"version {self.version.version}"

    @property
    def score(self) -> float:
        return round(sum(reply.earned for reply in self.replies), 4)

    @property
    def out_of(self) -> float:
        return round(sum(reply.worth for reply in self.replies), 4)

    @property
    def waiting(self) -> list[str]:
        """The parts that hold up the total."""
        return [reply.column for reply in self.replies if reply.needs_review]
