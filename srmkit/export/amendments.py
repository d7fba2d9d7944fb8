"""Reading an instructor's amendments. Every fault is found, with its line, before any applies."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase

from msgspec import Struct

from srmkit.bank.fields import NUMBER, Field, to_float
from srmkit.bank.set_terms import LEAST_POINTS, MOST_POINTS, text_up_to
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.export.identity import Directory, name_words
from srmkit.export.key import IssuedProblem, IssuedVersion, Key
from srmkit.export.part_labels import parts_called
from srmkit.export.roster import loosely
from srmkit.export.script import Script, points_from
from srmkit.export.second_answers import IssuedPart, SecondAnswer, second_answers
from srmkit.render.json import MatchingData, NumberData, PartData, SelectAllData, WrittenData

_KEYS = ("code", "partial-credit", "questions", "students")
_CHANGES = ("drop", "full-marks", "points", "accept", "margin", "partial-credit", "comment")
_LONGEST_COMMENT = 5000
_MOST_ANSWERS = 20  # To one part, besides one for each version.


class Margin(Struct, frozen=True):
    size: float
    relative: bool

    def about(self, answer: float) -> float:
        return self.size * abs(answer) if self.relative else self.size


@dataclass
class PartRule:
    """How one part is marked for the whole class."""

    worth: float
    full_marks: bool = False
    partial_credit: bool = False
    margin: Margin | None = None
    comment: str = ""
    accepted: dict[str, list[SecondAnswer]] = field(default_factory=dict)  # By version.


class HandMark(Struct, frozen=True):
    points: float | None
    comment: str


class Amendments:
    def __init__(self, path: Path, key: Key, scripts: Sequence[Script]) -> None:
        """Raises FileFaults."""
        self._key, self._scripts, self._directory = key, scripts, Directory(key)
        self._places = {
            name: (id_, position)
            for id_, names in key.part_names.items()
            for position, name in enumerate(names)
        }
        self.notes: list[str] = []
        self.hand_marks: dict[int, dict[str, HandMark]] = defaultdict(dict)  # By row and part.
        self.comments: dict[int, str] = {}  # By row.
        root = Field.of_file(path).check_keys(_KEYS)
        if root["code"] and loosely(root["code"].text()) != loosely(key.code):
            root["code"].fault(f"these amend another export; this key's code is {key.code}")
            raise FileFaults(root.faults)
        partial_credit = root["partial-credit"].flag()
        self.rules = {
            name: PartRule(worth, partial_credit=partial_credit)
            for name, worth in key.worths.items()
        }
        self._read_questions(root["questions"])
        seen: set[int] = set()
        for label, entry in root["students"].entries().items():
            with entry.noting_faults():
                self._read_student(label, entry, seen)
        if root.faults:
            raise FileFaults(root.faults)

    def _read_questions(self, questions: Field) -> None:
        named: list[tuple[list[str], Field]] = []
        for label, entry in questions.entries().items():
            with entry.noting_faults():
                parts = parts_called(label, self._key, self._key.versions)
                if any(parts == earlier for earlier, _ in named):
                    raise SrmkitError("this is amended twice; put its changes together")
                named.append((parts, entry))
                self._note_new_letter(parts, entry)
        # What is said of a part overrides what is said of its question.
        for parts, entry in sorted(named, key=lambda each: -len(each[0])):
            with entry.noting_faults():
                self._read_changes(parts, entry)
        if not any(rule.worth for rule in self.rules.values()):
            questions.fault("every part is dropped")
        self._check_one_total(questions)

    def _note_new_letter(self, parts: list[str], entry: Field) -> None:
        """A set that chose parts b and d knows them by other letters than its sheets do."""
        id_, position = self._places[parts[0]]
        chosen = next(planned.terms.parts for planned in self._key.plan if planned.id == id_)
        if len(parts) == 1 and chosen[1:] and chosen[position] != position:
            printed, own = ascii_lowercase[position], ascii_lowercase[chosen[position]]
            note = f"this is ({printed}) as the sheets print it, which the set file calls {own}."
            self.notes.append(entry.place.says(note))

    def _check_one_total(self, questions: Field) -> None:
        names = self._key.part_names
        for slot in self._key.slots:
            totals = {p.id: sum(self.rules[name].worth for name in names[p.id]) for p in slot}
            if not math.isclose(min(totals.values()), max(totals.values())):
                listed = ", ".join(f"{id_} {total:g}" for id_, total in totals.items())
                questions.fault(
                    f"students had one of these, which would now differ in points: {listed}. "
                    "Give full-marks in place of drop, or make them worth the same"
                )

    def _read_changes(self, parts: list[str], entry: Field) -> None:
        if isinstance(entry.value, dict):
            entry.check_keys(_CHANGES)
            drop, full_marks = entry["drop"].flag(), entry["full-marks"].flag()
        elif (word := entry.text().lower()) in ("drop", "full-marks"):
            drop, full_marks = word == "drop", word == "full-marks"
        else:
            raise SrmkitError(f"write drop or full-marks, or give any of: {', '.join(_CHANGES)}")
        rules = [self.rules[name] for name in parts]
        if (drop or not rules[0].worth) and (full_marks or entry["points"]):
            raise SrmkitError("what is dropped can have no points or marks")
        points = points_from(entry["points"].text(), MOST_POINTS) if entry["points"] else None
        if points is not None and points < LEAST_POINTS:
            raise SrmkitError(f"points start at {LEAST_POINTS}; for no points, write drop")
        before = sum(rule.worth for rule in rules)
        for rule in rules:
            rule.worth = 0 if drop else points * (rule.worth / before) if points else rule.worth
            rule.full_marks = full_marks or (rule.full_marks and not entry["full-marks"])
            rule.comment = _comment(entry) or rule.comment
            if entry["partial-credit"]:
                rule.partial_credit = entry["partial-credit"].flag()
        if entry["partial-credit"] and not self._of_kind(parts, SelectAllData, MatchingData):
            entry["partial-credit"].fault("only a select-all or a matching earns partial credit")
        if entry["margin"]:
            with entry["margin"].noting_faults():
                self._read_margin(parts, entry["margin"].text())
        if entry["accept"] and self._of_kind(parts, WrittenData) and not parts[1:]:
            raise SrmkitError("a written answer is marked by hand, so it has no second answer")
        if entry["accept"] and parts[1:]:
            raise SrmkitError(f"say which part has the second answer: {', '.join(parts)}")
        if len(entry["accept"].items()) > (most := _MOST_ANSWERS + len(self._key.versions)):
            raise SrmkitError(f"a part takes at most {most:,} second answers")
        for answer in entry["accept"].items() or [entry["accept"]] * bool(entry["accept"]):
            with answer.noting_faults():
                self._read_second_answer(parts[0], answer)

    def _issued(self, name: str, versions: Sequence[IssuedVersion]) -> dict[str, IssuedProblem]:
        """A part's problem, as each version that has it has it."""
        id_, _ = self._places[name]
        return {str(v.version): p for v in versions for p in v.problems if p.id == id_}

    def _of_kind(self, parts: list[str], *kinds: type) -> list[PartData]:
        issued = (
            problem.parts[self._places[name][1]]
            for name in parts
            for problem in self._issued(name, self._key.versions).values()
        )
        return [part for part in issued if isinstance(part, kinds)]

    def _read_margin(self, parts: list[str], text: str) -> None:
        size, relative = text.lstrip("± ").removesuffix("%").strip(), text.endswith("%")
        if (
            not NUMBER.fullmatch(size)
            or to_float(size) <= 0
            or (relative and to_float(size) >= 100)
        ):
            raise SrmkitError(f"expected a margin such as 2% or 0.05, not '{text}'")
        margin = Margin(to_float(size) / (100 if relative else 1), relative)
        numbers = [p for p in self._of_kind(parts, NumberData) if isinstance(p, NumberData)]
        if not numbers:
            raise SrmkitError("only a typed number has a margin")
        if all(margin.about(part.answer) <= part.tolerance for part in numbers):
            raise SrmkitError(f"{text} is no wider than the margin that every version has")
        for name in parts:
            self.rules[name].margin = margin

    def _read_second_answer(self, name: str, entry: Field) -> None:
        versions, answer = self._key.versions, entry
        if is_named := isinstance(entry.value, dict):
            answer = entry.check_keys(("version", "answer"), "version")["answer"]
            labels = [label.text() for label in entry["version"].items()]
            versions = versions if labels == ["all"] else list(map(self._version, labels))
        if not versions:
            raise SrmkitError("'version' is missing")
        problems, (id_, position) = self._issued(name, versions), self._places[name]
        lacking = [v.version for v in versions if str(v.version) not in problems]
        if not problems or (lacking and versions is not self._key.versions):
            raise SrmkitError(f"version {lacking[0]} does not have {id_}")
        issued = {v: IssuedPart(self._key, problem, position) for v, problem in problems.items()}
        found = second_answers(answer.text(), issued, is_named)
        for version, second in found.items():
            self.rules[name].accepted.setdefault(version, []).append(second)
        if len(found) < len(issued):
            reach = f"this names an answer on only {len(found)} of {len(issued)} versions."
            self.notes.append(entry.place.says(reach))

    def _version(self, label: str) -> IssuedVersion:
        found = self._directory.called(label)
        if len(found) != 1:
            names = (version.name or "" for version in self._key.versions)
            raise SrmkitError(_not_one(label, len(found), did_you_mean(label, names)))
        return found[0]

    def _paper_of(self, label: str) -> tuple[int | None, IssuedVersion]:
        """The row is None for a student on the roster whose paper is not marked."""
        if self._key.roster:
            version = self._version(label)
            return next((s.row for s in self._scripts if s.version is version), None), version
        found = [script for script in self._scripts if script.id == label] or [
            script
            for script in self._scripts
            if name_words(label) == name_words(script.name or script.who)
            or (script.id and loosely(label) == loosely(script.id))
        ]
        if not (found or any(script.id for script in self._scripts)):
            found = [script for script in self._scripts if str(script.version.version) == label]
        if len(found) != 1:
            names = (script.who for script in self._scripts)
            raise SrmkitError(_not_one(label, len(found), did_you_mean(label, names)))
        return found[0].row, found[0].version

    def _read_student(self, label: str, entry: Field, seen: set[int]) -> None:
        (row, version), marks = self._paper_of(label), dict[str, HandMark]()
        for name, given in entry.entries().items():
            with given.noting_faults():
                if name != "comment":
                    part, *others = parts_called(name, self._key, [version])
                    if not self._issued(part, [version]):
                        raise SrmkitError("this student's sheet does not have that problem")
                    if others:
                        raise SrmkitError(f"say which part: {', '.join([part, *others])}")
                    if part in marks:
                        raise SrmkitError("this part is marked twice")
                    marks[part] = _hand_mark(given, self.rules[part].worth)
        comment = _comment(entry)
        if row is None:
            self.notes.append(entry.place.says("not applied: this student has no marked row."))
        elif row in seen:
            raise SrmkitError("this student is listed twice; put their marks together")
        else:
            seen.add(row)
            self.hand_marks[row], self.comments[row] = marks, comment


def _comment(entry: Field) -> str:
    return text_up_to(entry["comment"], _LONGEST_COMMENT)


def _not_one(label: str, count: int, advice: str) -> str:
    if count:
        return f"'{label}' could be {count} students; give an id that only one has"
    return f"there is no student or version '{label}'{advice}"


def _hand_mark(entry: Field, worth: float) -> HandMark:
    has_keys = isinstance(entry.value, dict)
    mark = entry.check_keys(("mark", "comment"))["mark"] if has_keys else entry
    if mark and not worth:
        raise SrmkitError("this part is dropped, so it can have no mark")
    return HandMark(points_from(mark.text(), worth) if mark else None, _comment(entry))
