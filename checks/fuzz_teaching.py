"""The targets of fuzz.py that are an instructor's files. Each replaces one file of a small exam."""

import csv
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from srmkit import SrmkitError, draw
from srmkit.bank.read_problem import load_problem
from srmkit.export.driver import Export
from srmkit.export.grading import Grading
from srmkit.export.item_analysis import items_of
from srmkit.export.key import BLANK_RESPONSES, KEY_FILE, read_key
from srmkit.export.reports import report_files
from srmkit.export.upload import Upload
from srmkit.render.html import Html
from srmkit.render.question import question_blocks, solution_blocks
from srmkit.spreadsheet import csv_bytes
from srmkit.web.teaching.draft import Draft
from srmkit.web.teaching.reading import ClosedBank, faults_of, problem_set, students_in

SET = b"""\
title: Midterm
cover: true
shuffle: true
tables: [t]
sections:
  - title: Part A
    instructions: Show your **working**.
    problems:
      - {id: poisson-exposure, parts: [a, b], points: [1, 2.5], space: 5cm, given: {b0: -2}}
      - explain-a-slope
problems:
  - {one_of: [linear-model-assumptions, {id: hat-matrix}], points: 6}
"""
AMENDMENTS = b"""\
partial-credit: true
questions:
  poisson-exposure (a): {accept: [exp(b0), {version: 7, answer: 2}], margin: 5%, points: 3}
  poisson-exposure (b): drop
  linear-model-assumptions: full-marks
students:
  Ann Lee: {comment: Good., explain-a-slope (b): {mark: 0.5, comment: Right method.}}
"""
GRADEBOOKS = [
    b"Student,ID,SIS Login ID,Section,Midterm (9)\nPoints Possible,,,,20\nAnn Lee,7,al,A,\n",
    b"First name,Last name,ID number,Email address,Quiz: Midterm (Real)\nAnn,Lee,7,al,-\n",
    b"Last Name,First Name,Username,Midterm [Total Pts: 20 Score] |9\nLee,Ann,7,\n",
    b"OrgDefinedId,Midterm Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#7,,#\n",
]


class Midterm:
    def __init__(self, folder: Path) -> None:
        self._folder, self._bank = folder, ClosedBank()
        students = students_in(b"id,name\n7,Ann Lee\n8,Bo Li\n", "class")
        chosen = problem_set(SET, self._bank, 1)
        Export(chosen, students, 1, roster=True, bank=self._bank).write(["json"], folder)
        self._key = read_key(folder / KEY_FILE)
        self._replies = self._file(self._responses("2"), "replies.csv")
        blank = Grading(self._key, self._replies, as_given=True)
        blank.mark_by_hand(folder / "none", ())
        self._marks = _filled((blank.hand_sheet or b"").decode("utf-8-sig"), "1")
        self._marked = self._file(self._marks, "marks.csv")

    def seeds(self) -> dict[Callable[[bytes], None], list[bytes]]:
        return {
            self.sets: [SET, b"blueprint: srm\nquestions: 2", b"problems: [{from: srm, count: 1}]"],
            self.rosters: GRADEBOOKS,
            self.coursework: [h.path.read_bytes() for h in self._bank.select(["coursework"])],
            self.keys: [(self._folder / KEY_FILE).read_bytes()],
            self.essays: [b'=The mean rises,\n\n"roughly" by 2.', b"I don't know"],
            self.hand_marks: [self._marks],
            self.amendments: [AMENDMENTS],
            self.gradebooks: GRADEBOOKS,
        }

    def sets(self, data: bytes) -> None:
        """As the browser takes one: whatever it accepts, it must be able to write again."""
        try:
            problem_set(data, self._bank, 1)
        except SrmkitError:
            return
        rewritten = Draft(data).to_bytes()
        problem_set(rewritten, self._bank, 1)
        faults_of(rewritten, self._bank, 1)

    def rosters(self, data: bytes) -> None:
        with suppress(SrmkitError):
            stems = [student.file_stem.casefold() for student in students_in(data, "class")]
            assert len(set(stems)) == len(stems) and not set("".join(stems)) & set("/\\.:")

    def coursework(self, data: bytes) -> None:
        with suppress(SrmkitError):
            variant = draw(load_problem(Path("fuzzed.yaml"), data), 1)
            Html().render([*question_blocks(variant), *solution_blocks(variant)])

    def keys(self, data: bytes) -> None:
        with suppress(SrmkitError):
            _report(Grading(read_key(self._file(data)), self._replies, as_given=True))

    def essays(self, data: bytes) -> None:
        """The sheet that quotes a reply must read back."""
        replies = self._file(self._responses(data.decode(errors="ignore")))
        try:
            grading = Grading(self._key, replies, as_given=True)
        except SrmkitError:
            return
        grading.mark_by_hand(self._folder / "none", ())
        if grading.hand_sheet:
            grading.mark_by_hand(self._file(grading.hand_sheet), ())
        _report(grading)

    def hand_marks(self, data: bytes) -> None:
        with suppress(SrmkitError):
            _report(self._grading(self._file(data)))

    def amendments(self, data: bytes) -> None:
        grading = self._grading(self._marked)
        with suppress(SrmkitError):
            grading.amend(self._file(data))
            _report(grading)

    def gradebooks(self, data: bytes) -> None:
        with suppress(SrmkitError):
            Upload(self._grading(self._marked), self._file(data), None)

    def _grading(self, marks: Path) -> Grading:
        grading = Grading(self._key, self._replies, as_given=True)
        grading.mark_by_hand(self._folder / "none", [marks])
        return grading

    def _responses(self, reply: str) -> bytes:
        return _filled((self._folder / BLANK_RESPONSES).read_text(encoding="utf-8-sig"), reply)

    def _file(self, data: bytes, name: str = "fuzzed") -> Path:
        (path := self._folder / name).write_bytes(data)
        return path


def _filled(sheet: str, text: str) -> bytes:
    return csv_bytes([cell or text for cell in row] for row in csv.reader(io.StringIO(sheet)))


def _report(grading: Grading) -> None:
    dict(report_files(grading, list(items_of(grading.key, grading.scripts, grading.worths))))
    assert all(0 <= script.score <= script.out_of for script in grading.scripts)
