"""Marking a class's responses against a saved key."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from srmkit.errors import SrmkitError
from srmkit.export.amendments import Amendments
from srmkit.export.belonging import Fit, is_code_of
from srmkit.export.cell_marking import CellMarker, is_no_answer
from srmkit.export.hand_marks import HandMarks
from srmkit.export.identity import Directory, UnplacedError
from srmkit.export.key import IssuedVersion, Key
from srmkit.export.key_marker import marker_of
from srmkit.export.regrading import amended, cautions
from srmkit.export.responses import ResponseRow, boxes_for, read_responses
from srmkit.export.script import MarkedReply, Script
from srmkit.marking.mark import Mark
from srmkit.processes import cores_for, map_in_processes
from srmkit.render.json import WrittenData

_OVERRIDE = "add --as-given"
_REPLIES_WORTH_A_PROCESS, _PAPERS_A_BATCH = 1500, 10


class Query(Struct, frozen=True):
    """Something that the instructor must decide."""

    row: int | None
    student: str
    column: str
    typed: str
    why: str


class Move(Struct, frozen=True):
    """One student's script by the key alone, and as amended."""

    before: Script
    after: Script

    @property
    def replies(self) -> list[tuple[MarkedReply, MarkedReply]]:
        """Those whose points or standing moved."""
        return [
            (old, new)
            for old, new in zip(self.before.replies, self.after.replies, strict=True)
            if (old.earned, old.worth, old.needs_review)
            != (new.earned, new.worth, new.needs_review)
        ]


class _Paper(Struct, frozen=True):
    """A row whose version is known."""

    row: ResponseRow
    id: str
    name: str
    version: IssuedVersion

    @property
    def who(self) -> str:
        return self.name or self.id or f"version {self.version.version}"

    @property
    def is_all_written(self) -> bool:
        problems = self.version.problems
        return all(isinstance(part, WrittenData) for problem in problems for part in problem.parts)

    def typed(self, column: str) -> str:
        filled = (self.row.replies[box] for box in boxes_for(column) if box in self.row.replies)
        return min(filled, key=is_no_answer, default="")


class Grading:
    def __init__(self, key: Key, path: Path, as_given: bool = False) -> None:
        """With `as_given`, a row is marked against its version however badly its replies fit."""
        self.key, self.queries, self.notes = key, list[Query](), list[str]()
        self.doubted_rows: set[int] = set()  # Marked, but perhaps against the wrong paper.
        self.worths = key.worths
        self.parts, self._names = list(self.worths), key.part_names
        self.moves: list[Move] | None = None  # Once amended.
        self.hand_sheet: bytes | None = None
        responses = read_responses(path, key)
        self.headings = responses.headings
        self._check_codes([row.code for row in responses.rows if row.code and row.replies], path)
        self._directory = Directory(key)
        papers = [paper for row in responses.rows if (paper := self._paper(row))]
        self._cells = CellMarker(
            [reply for paper in papers for reply in paper.row.replies.values()]
        )
        sound = (paper for paper in self._one_each(papers) if self._follows_sheet(paper, as_given))
        marks = self._marks_by_row(papers)
        self.scripts = [self._script(paper, marks[paper.row.number]) for paper in sound]
        if not as_given:
            self._check_fit({row.number for row in responses.rows if row.code}, path)
        listed = {paper.version.version for paper in papers}
        for version in key.versions if key.roster else ():
            if version.version not in listed:
                why = "There is no row for this student, or none that is surely theirs."
                self.queries.append(Query(None, version.name or str(version.version), "", "", why))

    @property
    def out_of(self) -> float:
        parts = (name for first, *_ in self.key.slots for name in self._names[first.id])
        return round(float(sum(self.worths[name] for name in parts)), 4)

    @property
    def to_mark_by_hand(self) -> int:
        return sum(r.is_written and r.needs_review for s in self.scripts for r in s.replies)

    def mark_by_hand(self, kept: Path, given: Sequence[Path]) -> None:
        """`kept` is the sheet of an earlier run, if there was one."""
        marks = HandMarks(self.key, self.scripts, kept, given)
        self.scripts = list(map(marks.applied, self.scripts))
        self.hand_sheet = marks.sheet()
        self.notes += marks.notes

    def amend(self, path: Path) -> None:
        amendments = Amendments(path, self.key, self.scripts)
        moves = [Move(s, amended(s, self.key, amendments, self._cells)) for s in self.scripts]
        self.moves = [move for move in moves if move.replies]
        self.scripts = [move.after for move in moves]
        self.worths = {name: rule.worth for name, rule in amendments.rules.items()}
        self.notes += amendments.notes
        rows = {script.row for script in self.scripts}
        self.queries = [query for query in self.queries if not (query.column and query.row in rows)]
        for script in self.scripts:
            self._query_replies(script)
            self.notes += cautions(script)

    def _query_replies(self, script: Script) -> None:
        for reply in script.replies:
            if reply.mark and reply.needs_review and not reply.is_written:
                where = script.row, script.who, reply.column, reply.typed
                self.queries.append(Query(*where, reply.mark.message))

    def _check_codes(self, codes: list[str], path: Path) -> None:
        if codes and not any(is_code_of(self.key, code) for code in codes):
            raise SrmkitError(
                f"{path} answers the papers with the code {codes[0]}, but this key is for "
                f"{self.key.code}. Grade it with its own export's key"
            )

    def _check_fit(self, coded_rows: set[int], path: Path) -> None:
        fit, doubt = Fit(self.key), "match this key no more often than chance would"
        if fit.is_chance([script for script in self.scripts if script.row not in coded_rows]):
            if not coded_rows:
                raise SrmkitError(
                    f"{path}: the replies {doubt}, so they seem to answer another export's "
                    f"papers, or to have the wrong versions. If not, {_OVERRIDE}"
                )
        elif fit.is_chance(self.scripts, surely=False):
            self.notes.append(f"The replies {doubt}. Are they to this export's papers?")
        for script in list(self.scripts):
            strange = script.row not in coded_rows and fit.is_chance([script], surely=False)
            if other := not self.key.roster and fit.better_version(script):
                self._hold(script, f"The replies fit version {other.version} far better.")
            elif strange and coded_rows:
                self._hold(script, f"The row has no code, and its replies {doubt}.")
            elif strange:
                self.doubted_rows.add(script.row)
                if not self.notes:
                    why = f"The replies {doubt}. They are marked, but was this another paper?"
                    self.queries.append(Query(script.row, script.name or script.id, "", "", why))

    def _hold(self, script: Script, why: str) -> None:
        self.scripts.remove(script)
        advice = f"{why} The row is not marked: correct it, or {_OVERRIDE}."
        self.queries.append(Query(script.row, script.name or script.id, "", "", advice))

    def _paper(self, row: ResponseRow) -> _Paper | None:
        own_id = next(iter(row.ids), "")
        if not (own_id or row.name or row.replies or (self.key.roster and row.version)):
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
            if len({(paper.version.version, *paper.row.replies.items()) for paper in own}) > 1:
                why = f"Rows {numbers} repeat this student with different answers. None is marked."
            elif not (first.row.replies or first.is_all_written):
                why = "The row has no answers, and is not marked."
            else:
                why = f"Rows {numbers} are the same, and are marked once." * (len(own) > 1)
                yield first
            if why:
                self.queries.append(Query(first.row.number, first.who, "", "", why))

    def _follows_sheet(self, paper: _Paper, as_given: bool) -> bool:
        """An answer to a part that the sheet lacks shows that the row has some other numbering."""
        given = {box: typed for box, typed in paper.row.replies.items() if not is_no_answer(typed)}
        own = [boxes_for(name) for names in paper.version.columns for name in names]
        twice = [boxes for boxes in own if len({given[box] for box in boxes if box in given}) > 1]
        strays = [box for box in given if not any(box in boxes for boxes in own)]
        if twice:
            why = f"{' and '.join(twice[0])} are one part on this student's sheet, but differ."
        elif strays and not as_given:
            why = (
                f"This student's sheet has no {', '.join(strays[:6])}. Enter answers by its own "
                f"numbers, or {_OVERRIDE}."
            )
        else:
            return True
        self.queries.append(
            Query(paper.row.number, paper.who, "", "", f"{why} The row is not marked.")
        )
        return False

    def _marks_by_row(self, papers: list[_Paper]) -> dict[int, list[list[Mark | None]]]:
        """On every core where that pays: naming the slip in a wrong reply takes a search."""
        replies = sum(len(paper.row.replies) for paper in papers)
        processes = cores_for(replies // _REPLIES_WORTH_A_PROCESS)
        mark = partial(_marks, replace(self.key, versions=[], sources={}), self._cells)
        marks = map_in_processes(mark, papers, processes, _PAPERS_A_BATCH)
        with closing(marks):
            return dict(zip((paper.row.number for paper in papers), marks, strict=True))

    def _script(self, paper: _Paper, marks: list[list[Mark | None]]) -> Script:
        replies = []
        version = paper.version
        for problem, columns, own in zip(version.problems, version.columns, marks, strict=True):
            for position, column in enumerate(columns):
                part = self._names[problem.id][position]
                reply = MarkedReply(
                    part, column, paper.typed(column), self.worths[part], own[position]
                )
                is_written = isinstance(problem.parts[position], WrittenData)
                replies.append(replace(reply, is_written=is_written))
        script = Script(paper.row.number, paper.id, paper.name, version, tuple(replies))
        self._query_replies(script)
        return script


def _marks(key: Key, cells: CellMarker, paper: _Paper) -> list[list[Mark | None]]:
    """For each problem, for each part."""
    markers = (marker_of(key, problem) for problem in paper.version.problems)
    return [
        [cells.mark(marker, n, paper.typed(column)) for n, column in enumerate(columns)]
        for marker, columns in zip(markers, paper.version.columns, strict=True)
    ]
