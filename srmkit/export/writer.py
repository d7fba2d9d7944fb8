"""What the driver asks of a format."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from srmkit.export.destination import write
from srmkit.export.papers import papers_of
from srmkit.export.versions import Assignment, Question, Version
from srmkit.render.paper import Paper
from srmkit.solver.multiple_choice import as_choice, whole_pairings
from srmkit.solver.variant import ExpressionPart, MatchingPart, Part


class Writer(ABC):
    """`version` may run in another process, so all that `finish` needs is in what it returns."""

    # A pool of questions is made from every problem, in the set's order, whatever a sheet has.
    makes_a_pool = True

    def __init__(self, assignment: Assignment, folder: Path) -> None:
        self.assignment, self.chosen, self.folder = assignment, assignment.chosen, folder
        self.notes: set[str] = set()

    @abstractmethod
    def version(self, version: Version) -> Any:
        """Write this version's own files, and return its piece of any shared file."""

    def finish(self, pieces: Sequence[Any]) -> None:  # noqa: B027
        """Write the shared files, if the format has any."""

    def save(self, name: str, data: bytes | str) -> None:
        write(self.folder, name, data)

    def check_glyphs(self, text: str) -> None:
        """Text that we typeset or draw needs a font on this computer."""
        from srmkit.export.typesetting import missing_glyphs

        if note := missing_glyphs(text):
            self.notes.add(note)

    def markable_parts(self, question: Question, host: str) -> Iterator[tuple[int, Part]]:
        """The parts that an LMS can mark, with a note about each that changes its form."""
        problem = question.variant.problem
        for position, part in enumerate(question.variant.parts):
            if isinstance(part, MatchingPart):
                # Their own matching types give a share of the marks for each item.
                self.notes.add(
                    f"{problem.id}: the matching is asked as five whole pairings, for {host}."
                )
                yield position, whole_pairings(part)
            elif not isinstance(part, ExpressionPart):
                yield position, part
            elif choice := as_choice(part, problem):
                self.notes.add(
                    f"{problem.id}: the formula for '{part.step}' is asked as a choice, for {host}."
                )
                yield position, choice
            else:
                self.notes.add(
                    f"{problem.id}: {host} cannot mark the formula for '{part.step}', which has no "
                    "listed mistakes to make choices from, so that part is left out there."
                )


class PaperWriter(Writer):
    """A format with a sheet and a worked solution for each version."""

    makes_a_pool = False
    suffix: str

    @abstractmethod
    def document(self, folder: str, paper: Paper) -> bytes | str: ...

    def version(self, version: Version) -> Any:
        for folder, paper in papers_of(self.assignment, version).items():
            name = f"{folder}/{version.recipient.file_stem}{self.suffix}"
            self.save(name, self.document(folder, paper))
