"""The problems that can be asked: the built-in bank and a user's own folders."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from srmkit.bank.fields import Field
from srmkit.bank.header import HEADER_KEYS, Header, read_header
from srmkit.bank.header_index import HeaderIndex
from srmkit.bank.lesson_header import is_lesson_file
from srmkit.bank.syllabus import OWN_SKILL, exams_of, skills, slug, topic_of
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError, did_you_mean

if TYPE_CHECKING:
    from srmkit.bank.course import Course
    from srmkit.bank.problem import Problem


def shipped(name: str) -> Path:
    """A wheel carries such a folder inside the package; a checkout has it beside the package."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


BUILT_IN = shipped("problems")
SUFFIXES = (".yaml", ".yml")


def yaml_files(path: Path) -> list[Path]:
    """The YAML files under a folder, less hidden ones such as editors' lock files."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for folder, below, names in os.walk(path):
        below[:] = sorted(name for name in below if name[0] != ".")
        wanted = sorted(n for n in names if n[0] != "." and n.lower().endswith(SUFFIXES))
        found += map(Path(folder).joinpath, wanted)
    return found


def files_under(folders: Iterable[Path]) -> list[Path]:
    return [file for folder in folders for file in yaml_files(folder)]


def is_set_file(root: Field) -> bool:
    return bool(root["problems"] or root["blueprint"] or root["sections"]) and not root["id"]


def load(path: Path) -> Problem:
    # Listing the bank should not pay for importing the whole reader.
    from srmkit.bank.read_problem import load_problem

    return load_problem(path)


class Bank:
    def __init__(self, folders: Iterable[Path | str] = ()) -> None:
        """`folders` hold a user's own problems, which join the built-in ones."""
        self.folders = [Path(folder) for folder in folders]
        self._loaded: dict[Path, Problem] = {}

    @cached_property
    def headers(self) -> dict[str, Header]:
        """By id, in the order of the syllabus."""
        found = PROBLEM_INDEX.by_id(yaml_files(BUILT_IN), files_under(self.folders))
        rank = {skill: position for position, skill in enumerate(skills())}

        def position(header: Header) -> tuple[int, str, int, str]:
            main = header.skills[0] if header.skills else ""
            return rank.get(main, len(rank)), main, header.difficulty, header.id

        return {header.id: header for header in sorted(found.values(), key=position)}

    @cached_property
    def course(self) -> Course:
        from srmkit.bank.course import Course

        return Course(self.folders)

    def problem(self, which: str | Header) -> Problem:
        """By its header, its id, or the path of its file."""
        path = which.path if isinstance(which, Header) else self._path_of(which)
        if path not in self._loaded:
            self._loaded[path] = self._load(path)
        return self._loaded[path]

    def _load(self, path: Path) -> Problem:
        return load(path)

    def _path_of(self, name: str) -> Path:
        if name.lower().endswith(SUFFIXES):
            return Path(name)
        if name.lower() not in self.headers:
            raise SrmkitError(f"unknown problem '{name}'{self._advice(name, self.headers)}")
        return self.headers[name.lower()].path

    def select(self, terms: Sequence[str], difficulties: Iterable[int] = ()) -> list[Header]:
        """The problems that any term names: an id, a file, a skill, a topic or an exam."""
        chosen = (
            {h.id: h for term in terms for h in self._named_by(term)} if terms else self.headers
        )
        levels = set(difficulties)
        selected = [h for h in chosen.values() if not levels or h.difficulty in levels]
        if not selected:
            raise SrmkitError("no problem fits that selection")
        return selected

    def _named_by(self, term: str) -> list[Header]:
        if term.lower().endswith(SUFFIXES):
            return [self.problem(term).header]
        if term.lower() in self.headers:
            return [self.headers[term.lower()]]
        if found := [h for h in self.headers.values() if tag_in(term) in tags_of(h.skills)]:
            return found
        advice = self._advice(term, self.terms())
        if "-" in term and not self.folders:
            advice = (
                f"{advice}{'' if advice.endswith('?') else '.'} For your own, add --bank FOLDER"
            )
        raise SrmkitError(f"no problem, skill, topic or exam is '{term}'{advice}")

    def names_one_problem(self, term: str) -> bool:
        return term.lower().endswith(SUFFIXES) or term.lower() in self.headers

    def is_term(self, term: str) -> bool:
        """Whether it can be part of a selection."""
        tags = (tags_of(header.skills) for header in self.headers.values())
        return self.names_one_problem(term) or any(tag_in(term) in own for own in tags)

    @property
    def has_own(self) -> bool:
        return bool(self.folders)

    def is_own(self, header: Header) -> bool:
        """Whether a problem is the user's, and not built in."""
        return not header.path.is_relative_to(BUILT_IN)

    def terms(self) -> set[str]:
        return {tag for h in self.headers.values() for tag in (h.id, *tags_of(h.skills))}

    def files(self, paths: Sequence[Path]) -> list[Path]:
        """The problem and lesson files under some paths, faulty ones included; by default, all."""
        files = []
        for path in paths or (BUILT_IN, *shipped("lessons").glob("*/"), *self.folders):
            if path.is_dir():
                files += [file for file in yaml_files(path) if not _reads_as_set_file(file)]
            else:
                files.append(path if path.exists() else self._path_of(str(path)))
        if not files:
            raise SrmkitError(f"there is no problem file (*.yaml) in {paths[0]}")
        return files

    def _advice(self, name: str, known: Iterable[str]) -> str:
        starting = [other for other in sorted(known) if other.startswith(name)][:3]
        return (
            did_you_mean(name, known, most=3)
            or (f"; did you mean {' or '.join(map(repr, starting))}?" if starting else "")
            or "; `srmkit list` shows the bank"
        )


def _header_of(path: Path) -> Header | None:
    root = Field.of_file(path, enough=HEADER_KEYS)
    if is_set_file(root) or is_lesson_file(root):
        return None
    header = read_header(root, path)
    if root.faults or not header.id:
        load(path)  # Reports the faults of the whole file.
        raise FileFaults(root.faults)
    return header


PROBLEM_INDEX = HeaderIndex("problem_headers.json", Header, _header_of)


def _reads_as_set_file(path: Path) -> bool:
    try:
        return is_set_file(Field.of_file(path, enough=frozenset({"id"})))
    except FileFaults:
        return False


def tag_in(term: str) -> str:
    if OWN_SKILL.fullmatch(term.lower()):
        return term.lower()
    return {"mas1": "mas-i", "masi": "mas-i", "mas-1": "mas-i"}.get(slug(term), slug(term))


def tags_of(skill_ids: tuple[str, ...]) -> set[str]:
    """The skills, topics and exams that select whatever has these skills."""
    tags = {topic_of(skill_ids), *exams_of(skill_ids), *skill_ids}
    for skill in map(skills().__getitem__, skill_ids):
        tags |= {skill.topic, skill.id.partition(".")[0], *map(slug, skill.sections.values())}
    return tags
