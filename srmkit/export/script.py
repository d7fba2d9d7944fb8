"""One student's marked answers."""

from msgspec import Struct

from srmkit.bank.fields import NUMBER, to_float
from srmkit.errors import SrmkitError
from srmkit.export.key import IssuedVersion
from srmkit.marking.mark import Mark

_THIRDS = 0.005  # A part worth 2/3 may be given 0.67.


class MarkedReply(Struct, frozen=True):
    part: str  # Its name for the whole class.
    column: str  # Its name on this student's sheet.
    typed: str
    worth: float  # 0 if the part is dropped.
    mark: Mark | None  # None for a blank.
    awarded: float | None = None  # Points that an amendment gives, whatever the mark.
    amended: str = ""  # Which amendment, in words for the student.
    comment: str = ""
    is_written: bool = False
    share: float | None = None  # Of a written answer's rubric, once it has been marked by hand.

    @property
    def is_correct(self) -> bool:
        return self.mark is not None and self.mark.is_correct

    @property
    def needs_review(self) -> bool:
        is_open = self.worth > 0 and self.awarded is None and self.share is None
        return is_open and self.mark is not None and not self.mark.costs_attempt

    @property
    def earned(self) -> float:
        share = self.is_correct if self.share is None else self.share
        return self.worth * share if self.awarded is None else self.awarded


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


def points_from(text: str, most: float) -> float:
    """As an instructor types them."""
    decimal = text.replace(",", ".") if len(text.partition(",")[2]) < 3 else text
    if not NUMBER.fullmatch(decimal):
        raise SrmkitError(f"expected a number of points, such as 0.5, not '{text}'")
    is_rounded = abs(to_float(decimal) - most) < _THIRDS and round(most, 2) != most
    if not (0 <= to_float(decimal) <= most or is_rounded):
        raise SrmkitError(f"the points here run from 0 to {most:.4g}, so {text} will not do")
    return most if is_rounded else to_float(decimal)
