"""The sheet on which an instructor marks written answers. No mark on it is ever dropped."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple, replace

from srmkit.bank.yaml_file import FileFaults
from srmkit.datafile.layout import read_text_rows
from srmkit.errors import SrmkitError
from srmkit.export.key import Key
from srmkit.export.script import MarkedReply, Script, points_from
from srmkit.render.json import WrittenData
from srmkit.solver.solution import points_text
from srmkit.spreadsheet import csv_bytes, unguarded

HAND_MARKS_FILE = "hand-marks.csv"
_NEEDED = ("mark", "out_of", "comment", "ref")


class _Line(Struct, frozen=True):
    """A row of the sheet, whose headings are these names."""

    part: str = ""
    on_sheet: str = ""
    id: str = ""
    name: str = ""
    version: str = ""
    reply: str = ""
    mark: str = ""
    out_of: str = ""
    comment: str = ""
    model_answer: str = ""
    rubric: str = ""
    question: str = ""
    ref: str = ""  # A spreadsheet may change ids and names, so this alone says whose row it is.

    @property
    def is_filled(self) -> bool:
        return bool(self.mark or self.comment)

    @property
    def where(self) -> str:
        return f"{self.name or self.id or f'version {self.version}'}, {self.part}"


class HandMarks:
    def __init__(
        self, key: Key, scripts: Sequence[Script], kept: Path, given: Sequence[Path]
    ) -> None:
        """`kept` is the sheet of an earlier run, if there was one. Those `given` add to it.

        Raises FileFaults.
        """
        self._key, self._kept = key, kept
        self.notes: list[str] = []
        order = {part: n for n, part in enumerate(key.worths)}
        lines = (line for script in scripts for line in self._blank_lines(script))
        self._blank = {line.ref: line for line in sorted(lines, key=lambda line: order[line.part])}
        self._faults: list[str] = []
        self._earlier = self._read(kept) if kept.is_file() else {}
        self._filled = {ref: line for ref, line in self._earlier.items() if line.is_filled}
        self._take([path for path in given if path.resolve() != kept.resolve()])
        self._check_marks()
        if self._faults:
            raise FileFaults(self._faults)

    def _ref(self, script: Script, part: str) -> str:
        who = script.id or script.name.casefold() or script.row
        digest = sha256(repr((str(script.version.version), who, part)).encode()).hexdigest()
        return f"{self._key.code}/{digest[:10]}"

    def _blank_lines(self, script: Script) -> Iterator[_Line]:
        parts = (part for problem in script.version.problems for part in problem.parts)
        for reply, part in zip(script.replies, parts, strict=True):
            if isinstance(part, WrittenData):
                yield _Line(
                    reply.part,
                    reply.column,
                    script.id,
                    script.name,
                    str(script.version.version),
                    reply.typed,
                    out_of=f"{part.out_of:g}",
                    model_answer=part.answer,
                    rubric="\n".join(rubric_lines(part)),
                    question=part.prompt.strip(),
                    ref=self._ref(script, reply.part),
                )

    def _read(self, path: Path) -> dict[str, _Line]:
        table = read_text_rows(path, lambda cells: "ref" in map(_heading, cells))
        headings, lines = list(map(_heading, table.header)), dict[str, _Line]()
        if lacking := [name for name in _NEEDED if headings.count(name) != 1]:
            raise SrmkitError(
                f"{path} needs one column headed '{lacking[0]}', as grade's {HAND_MARKS_FILE} has"
            )
        for row in table.rows:
            cells = zip(headings, map(unguarded, row.cells), strict=True)
            line = _Line(**{name: cell for name, cell in cells if name in _Line.__struct_fields__})
            if line.is_filled and (fault := self._fault_in(line, lines.get(line.ref))):
                self._faults.append(f"{path}, row {row.number}: {fault}")
            if line.is_filled or line.ref not in lines:
                lines[line.ref] = line
        return lines

    def _fault_in(self, line: _Line, earlier: _Line | None) -> str:
        if not line.ref:
            return "this has lost its ref, which says whose mark it is"
        if not line.ref.startswith(f"{self._key.code}/"):
            return f"this marks another export's paper; this key's code is {self._key.code}"
        if earlier and earlier.is_filled and _differ(earlier, line):
            return f"{line.where} is marked twice"
        try:
            _share(line)
        except SrmkitError as error:
            return f"{line.where}: {error}"
        return ""

    def _take(self, paths: Sequence[Path]) -> None:
        """A blank never erases, so graders who share the work may each hand in a whole sheet."""
        given: dict[str, tuple[Path, _Line]] = {}
        for path in paths:
            for line in (line for line in self._read(path).values() if line.is_filled):
                other, first = given.setdefault(line.ref, (path, line))
                if _differ(first, line):
                    self._faults.append(f"{other} and {path} differ on {line.where}")
        for ref, (path, line) in given.items():
            was = self._filled.get(ref, _Line())
            if was.mark and line.mark and _number(was.mark) != _number(line.mark):
                self._faults.append(
                    f"{line.where}: {path} has {line.mark}, but {self._kept} has {was.mark}. "
                    "Empty the one that is out of date"
                )
            marked = line if line.mark or not was.mark else was
            self._filled[ref] = replace(marked, comment=line.comment or was.comment)

    def _check_marks(self) -> None:
        for ref, line in self._filled.items():
            if not (now := self._blank.get(ref)):
                self.notes.append(f"{line.where}: your mark is kept, but has no marked paper.")
            elif line.mark and _number(line.out_of) != now.out_of:
                self._faults.append(
                    f"{now.where}: this was marked out of {line.out_of}, but its rubric is out of "
                    f"{now.out_of}. Correct its mark and its out_of"
                )
            elif now.reply and line.reply and _letters(now.reply) != _letters(line.reply):
                self.notes.append(f"{now.where}: the reply has changed since; your mark stands.")

    def applied(self, script: Script) -> Script:
        def marked(reply: MarkedReply) -> MarkedReply:
            line = self._filled.get(self._ref(script, reply.part))
            return replace(reply, share=_share(line), comment=line.comment) if line else reply

        return replace(script, replies=tuple(map(marked, script.replies)))

    def sheet(self) -> bytes | None:
        """The instructor's own file, unless it lacks something. None if there is no need."""
        lines = dict(self._blank)
        for ref, line in self._filled.items():
            now = lines.get(ref, line)
            reply = now.reply or line.reply  # They may have copied it from the paper.
            lines[ref] = replace(now, reply=reply, mark=line.mark, comment=line.comment)
        if self._earlier and all(_is_on(self._earlier, line) for line in lines.values()):
            return self._kept.read_bytes()
        return (
            csv_bytes([_Line.__struct_fields__, *map(astuple, lines.values())]) if lines else None
        )


def rubric_lines(part: WrittenData) -> list[str]:
    return [f"{line.text} ({points_text(line.points)})" for line in part.rubric]


def _is_on(sheet: dict[str, _Line], line: _Line) -> bool:
    def gist(each: _Line) -> list[str]:
        texts = each.reply, each.model_answer, each.rubric
        return [each.mark, each.comment, *map(_letters, texts)]

    return line.ref in sheet and gist(sheet[line.ref]) == gist(line)


def _share(line: _Line) -> float | None:
    if not line.mark:
        return None
    if not re.fullmatch(r"([0-9]*\.)?[0-9]+", most := _number(line.out_of)) or not float(most):
        raise SrmkitError("its out_of has been lost")
    return points_from(line.mark, float(most)) / float(most)


def _differ(one: _Line, other: _Line) -> bool:
    return (_number(one.mark), one.comment) != (_number(other.mark), other.comment)


def _number(text: str) -> str:
    """As it was before a spreadsheet gave it a comma or more zeros."""
    text = text.replace(",", ".")
    return text.rstrip("0").rstrip(".") if "." in text else text


def _heading(cell: str) -> str:
    return cell.strip().lower().replace(" ", "_")


def _letters(text: str) -> str:
    """All of a text that every spreadsheet and encoding leaves alone."""
    return re.sub("[^A-Za-z0-9]", "", text)
