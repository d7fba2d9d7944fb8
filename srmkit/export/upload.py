"""Putting each total on its own student's row of an LMS's gradebook, or on none."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from srmkit.errors import SrmkitError
from srmkit.export.grading import Grading
from srmkit.export.identity import UnplacedError, name_words
from srmkit.export.lms_gradebook import Enrolment, LmsGradebook
from srmkit.export.roster import loosely
from srmkit.export.script import Script
from srmkit.wording import counted


class Upload:
    def __init__(self, grading: Grading, path: Path, column: str | None) -> None:
        book = LmsGradebook(path)
        target = book.column(grading.key.title if column is None else column, column is not None)
        self.left_out: list[tuple[str, str]] = []  # Who, and why.
        placed = self._placed(grading, book)
        if grading.scripts and not placed:
            who, why = self.left_out[0]
            raise SrmkitError(f"{path} has none of these students. For one, {who}: {why}")
        scores = {}
        for student in book.students:
            script = placed.get(student)
            if not script:
                why = "No paper is matched to them."
            elif script.waiting:
                why = "Their total waits for review."
            elif script.row in grading.doubted_rows:
                why = "Their replies may be to another paper. If not, add --as-given."
            else:
                scores[student] = script.score
                continue
            self.left_out.append((_called(student.name, student.ids[0]), why))
        self.data = book.upload(target, scores, grading.out_of)
        replaced = sum(bool(book.mark_in(target, student)) for student in scores)
        if replaced and column is None:
            raise SrmkitError(
                f"{path}: '{target.heading}' has marks already. To replace them, add "
                f'--column "{target.title}"'
            )
        self.summary = " ".join(
            filter(
                None,
                [
                    f"upload.csv has {counted(len(scores), 'mark')} for {book.system}, "
                    f"under '{target.heading}'.",
                    f"It replaces {counted(replaced, 'mark')} there." * bool(replaced),
                    book.advice(target, grading.out_of).strip(),
                    _lost_zeros(placed),
                ],
            )
        )

    def _placed(self, grading: Grading, book: LmsGradebook) -> dict[Enrolment, Script]:
        register, claims = _Register(grading, book), defaultdict(list)
        for script in grading.scripts:
            try:
                claims[register.row_of(script)].append(script)
            except UnplacedError as error:
                self.left_out.append((_called(script.name, script.id) or script.who, str(error)))
        for student, scripts in claims.items():
            for script in scripts if scripts[1:] else ():
                why = f"Several papers match row {student.row.number} of the gradebook."
                self.left_out.append((_called(script.name, script.id), why))
        return {student: scripts[0] for student, scripts in claims.items() if not scripts[1:]}


class _Register:
    """Stricter than placing a response, where the replies themselves would show a wrong guess."""

    def __init__(self, grading: Grading, book: LmsGradebook) -> None:
        self._by_id: dict[str, set[Enrolment]] = defaultdict(set)
        self._by_name: dict[str, list[Enrolment]] = defaultdict(list)
        for student in book.students:
            self._by_name[name_words(student.name)].append(student)
            for id_ in student.ids:
                self._by_id[_plain(id_)].add(student)
        key, scripts = grading.key, grading.scripts
        names = [v.name or "" for v in key.versions] if key.roster else [s.name for s in scripts]
        self._namesakes = Counter(map(name_words, names))
        self._shares_ids = any(self._agrees(s, row) for s in scripts for row in self._rows(s))

    def row_of(self, script: Script) -> Enrolment:
        by_id = self._rows(script)
        agreeing = [student for student in by_id if self._agrees(script, student)]
        if len(agreeing) == 1:
            return agreeing[0]
        if agreeing:
            raise UnplacedError("Several rows of the gradebook have their id.")
        if by_id:
            other = min(student.name for student in by_id)
            raise UnplacedError(f"In the gradebook, their id is {other}'s.")
        named = self._by_name.get(name_words(script.name), []) if script.name else []
        if not named:
            raise UnplacedError("They are not in the gradebook.")
        if named[1:] or self._namesakes[name_words(script.name)] > 1:
            raise UnplacedError("Another student has their name, and no id tells them apart.")
        has_like_id = not set(map(_shape, _ids(script))).isdisjoint(map(_shape, named[0].ids))
        if has_like_id or (script.id and self._shares_ids):
            raise UnplacedError("The gradebook has their name, but with another id.")
        return named[0]

    def _rows(self, script: Script) -> set[Enrolment]:
        return {student for id_ in _ids(script) for student in self._by_id.get(_plain(id_), ())}

    def _agrees(self, script: Script, student: Enrolment) -> bool:
        """One id can be a coincidence, so the name or a second id must bear it out."""
        ours, theirs = (set(name_words(name).split()) for name in (script.name, student.name))
        shared = set(map(_plain, _ids(script))) & set(map(_plain, student.ids))
        is_anothers = ours != theirs and ours and name_words(script.name) in self._by_name
        return len(shared) > 1 or ((ours <= theirs or theirs <= ours) and not is_anothers)


def _lost_zeros(placed: dict[Enrolment, Script]) -> str:
    """Either spelling may be the LMS's own, so the upload keeps the gradebook's."""
    for student, script in placed.items():
        for id_ in _ids(script):
            if id_ not in student.ids and id_.isdigit() and (bare := _plain(id_)) in student.ids:
                return (
                    f"The gradebook has the id {bare} where the papers have {id_}. If a "
                    "spreadsheet dropped those zeros, download it again, and do not save over it."
                )
    return ""


def _ids(script: Script) -> list[str]:
    return [id_ for id_ in (script.id, *script.version.aliases) if id_]


def _plain(id_: str) -> str:
    """Without the zeros that a spreadsheet drops."""
    return loosely(id_) if id_.isdigit() else id_.casefold()


def _shape(id_: str) -> str:
    return re.sub("[0-9]", "9", re.sub(r"[^\W\d]", "a", id_))


def _called(name: str, id_: str) -> str:
    return f"{name} ({id_})" if name and id_ else name or id_
