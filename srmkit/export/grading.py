"""Marking a class's responses against a saved key."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from srmkit.errors import SrmkitError
from srmkit.export.belonging import fits_only_by_chance, is_code_of
from srmkit.export.cell_marking import CellMarker
from srmkit.export.identity import Directory, UnplacedError
from srmkit.export.key import CODE, IssuedVersion, Key
from srmkit.export.key_marker import marker_of
from srmkit.export.responses import ResponseRow, read_responses
from srmkit.export.script import MarkedReply, Script


class Query(Struct, frozen=True):
    """Something that the instructor must decide."""

    row: int | None
    student: str
    column: str
    typed: str
    why: str


class _Paper(Struct, frozen=True):
    """A row whose version is known."""

    row: ResponseRow
    id: str
    name: str
    version: IssuedVersion

    @property
    def who(self) -> str:
        return self.name or self.id or f"version {self.version.version}"


class Grading:
    def __init__(self, key: Key, responses: Path, code: str = "") -> None:
        """`code` is the one on the students' papers, for rows that do not give it."""
        self.key, self.queries, self.notes = key, list[Query](), list[str]()
        self.parts = [name for names in key.columns for name in names]
        rows = read_responses(responses, self.parts, key.roster)
        self._check_codes([row.code for row in rows if any(row.replies)], code, responses)
        self._directory = Directory(key)
        papers = [paper for row in rows if (paper := self._paper(row))]
        self._cells = CellMarker([reply for paper in papers for reply in paper.row.replies])
        self.scripts = [self._script(paper) for paper in self._one_each(papers)]
        self._check_fit({row.number for row in rows if row.code or code}, responses)
        listed = {paper.version.version for paper in papers}
        for version in key.versions if key.roster else ():
            if version.version not in listed:
                who = version.name or str(version.version)
                self.queries.append(Query(None, who, "", "", "There is no row for this student."))

    def _check_codes(self, codes: list[str], given: str, path: Path) -> None:
        if given and not (found := CODE.fullmatch(given.strip())):
            raise SrmkitError(f"'{given}' is not a code; one is printed beside each version")
        stated = (
            [f"{found[1]}-{found[2]}".upper()] if given and found else list(filter(None, codes))
        )
        if stated and not any(is_code_of(self.key, code) for code in stated):
            raise SrmkitError(
                f"{path} answers the papers with the code {stated[0]}, but this key is for "
                f"{self.key.code}. Grade it with its own export's key"
            )

    def _check_fit(self, coded_rows: set[int], path: Path) -> None:
        doubt = "the replies match this key no more often than chance would"
        if fits_only_by_chance(self.key, [s for s in self.scripts if s.row not in coded_rows]):
            raise SrmkitError(
                f"{path}: {doubt}, so they seem to answer another export's papers, or to have "
                f"the wrong versions. If the papers are this key's, add --code {self.key.code}"
            )
        if coded_rows and fits_only_by_chance(self.key, self.scripts):
            self.notes.append(f"{doubt.capitalize()}. Do the papers have the code {self.key.code}?")

    def _paper(self, row: ResponseRow) -> _Paper | None:
        own_id = next(iter(row.ids), "")
        if not (own_id or row.name or any(row.replies) or (self.key.roster and row.version)):
            return None  # A version that nobody sat.
        try:
            if row.code and not is_code_of(self.key, row.code):
                raise UnplacedError(f"The code {row.code} is another export's.")
            version = self._directory.version_of(row)
        except UnplacedError as error:
            why = f"{error} The row is not marked."
            self.queries.append(Query(row.number, row.name or own_id, "", "", why))
            return None
        if self.key.roster:
            return _Paper(row, str(version.version), version.name or row.name, version)
        return _Paper(row, own_id, row.name, version)

    def _one_each(self, papers: list[_Paper]) -> Iterator[_Paper]:
        by_student: dict[object, list[_Paper]] = defaultdict(list)
        for paper in papers:
            by_name = (paper.name.casefold(), paper.version.version) if paper.name else None
            by_student[paper.id or by_name or paper.row.number].append(paper)
        for own in by_student.values():
            first, numbers = own[0], ", ".join(str(paper.row.number) for paper in own)
            if len({(paper.version.version, paper.row.replies) for paper in own}) > 1:
                why = f"Rows {numbers} repeat this student with different answers. None is marked."
            elif not any(first.row.replies):
                why = "The row has no answers, and is not marked."
            else:
                why = f"Rows {numbers} are the same, and are marked once." * (len(own) > 1)
                yield first
            if why:
                self.queries.append(Query(first.row.number, first.who, "", "", why))

    def _script(self, paper: _Paper) -> Script:
        cells, replies, row = iter(paper.row.replies), [], paper.row.number
        for problem, names in zip(paper.version.problems, self.key.columns, strict=True):
            marker = marker_of(self.key, problem)
            for position, column in enumerate(names):
                typed = next(cells)
                mark = self._cells.mark(marker, position, typed) if typed else None
                replies.append(MarkedReply(column, typed, problem.points / len(names), mark))
                if mark and replies[-1].needs_review:
                    self.queries.append(Query(row, paper.who, column, typed, mark.message))
        return Script(row, paper.id, paper.name, paper.version, tuple(replies))
