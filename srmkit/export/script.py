"""One student's marked answers."""

from msgspec import Struct

from srmkit.export.key import IssuedVersion
from srmkit.marking.mark import Mark


class MarkedReply(Struct, frozen=True):
    column: str
    typed: str
    worth: float
    mark: Mark | None  # None for a blank.

    @property
    def needs_review(self) -> bool:
        return self.mark is not None and not self.mark.costs_attempt

    @property
    def earned(self) -> float:
        return self.worth if self.mark and self.mark.is_correct else 0.0


class Script(Struct, frozen=True):
    row: int
    id: str
    name: str
    version: IssuedVersion
    replies: tuple[MarkedReply, ...]
