"""Whose paper a row of responses is."""

import math
import re
import unicodedata
from collections import defaultdict
from difflib import SequenceMatcher

from srmkit.errors import SrmkitError
from srmkit.export.key import IssuedVersion, Key
from srmkit.export.responses import ResponseRow
from srmkit.export.roster import loosely
from srmkit.notation.digits import last_place

_SCIENTIFIC = re.compile(r"[0-9]+([.,][0-9]+)?(e\+?[0-9]+)?", re.IGNORECASE)
_LEAST_LIKENESS = 0.6


class UnplacedError(SrmkitError):
    """A row that is not surely one student's."""


class Directory:
    def __init__(self, key: Key) -> None:
        self.key = key
        self._labels: dict[str, list[IssuedVersion]] = defaultdict(list)
        self._aliases: dict[str, list[IssuedVersion]] = defaultdict(list)
        self._names: dict[str, list[IssuedVersion]] = defaultdict(list)
        for version in key.versions:
            self._labels[loosely(str(version.version))].append(version)
            logins = (label.partition("@")[0] for label in (str(version.version), *version.aliases))
            for alias in set(map(loosely, (*version.aliases, *logins))):
                self._aliases[alias].append(version)
            if version.name:
                self._names[name_words(version.name)].append(version)

    def version_of(self, row: ResponseRow) -> IssuedVersion:
        named = self._names.get(name_words(row.name), [])
        by_ids = [
            found for id_ in row.ids if self.key.roster and (found := self._by_label(id_, row))
        ]
        # Where ids of several kinds disagree, the name says which is the roster's kind.
        by_ids.sort(key=lambda each: not any(_is_among(version, named) for version in each))
        found = (row.version and self._by_label(row.version, row)) or next(iter(by_ids), named)
        found = [version for version in found if _is_among(version, named)] or found
        if len(found) != 1:
            label = row.version or row.name or next(iter(row.ids), "")
            raise UnplacedError(f"'{label}' is not one student or version in the key.")
        (version,) = found
        owner = f"Version {version.version} is {version.name or 'another student'}'s, but the row"
        if self.key.roster and row.name and not self._could_be(row.name, version):
            raise UnplacedError(f"{owner} has another name.")
        # The name outweighs a stray id, unless a namesake shares it.
        is_named = len(named) == 1 and named[0] is version
        if not is_named and not all(_is_among(version, each) for each in by_ids):
            raise UnplacedError(f"{owner} has another student's id.")
        return version

    def called(self, label: str) -> list[IssuedVersion]:
        """Every version that has this id or name, with no allowance for a misspelling."""
        exact = [v for v in self._labels.get(loosely(label), []) if str(v.version) == label]
        by_id = self._labels.get(loosely(label)) or self._aliases.get(loosely(label))
        return exact or by_id or self._names.get(name_words(label), [])

    def _by_label(self, label: str, row: ResponseRow) -> list[IssuedVersion]:
        for spelling in (label, label.partition("@")[0]):
            if found := self._labels.get(loosely(spelling)) or self._aliases.get(loosely(spelling)):
                return [version for version in found if str(version.version) == label] or found
        named = self._names.get(name_words(row.name), [])
        return [
            version
            for version in (named if row.name else self.key.versions)
            if _shows_as(str(version.version), label, rounded=bool(named))
        ]

    def _could_be(self, name: str, version: IssuedVersion) -> bool:
        """A short or misspelt name will do, unless it is another student's."""
        typed, listed = name_words(name), name_words(version.name or "")
        if typed in self._names:
            return _is_among(version, self._names[typed])
        shares_a_word = not set(typed.split()).isdisjoint(listed.split())
        likeness = SequenceMatcher(None, typed, listed).ratio()
        return not listed or shares_a_word or likeness >= _LEAST_LIKENESS


def _is_among(version: IssuedVersion, versions: list[IssuedVersion]) -> bool:
    return any(version is other for other in versions)


def _shows_as(version: str, cell: str, rounded: bool) -> bool:
    """Whether a spreadsheet that took the version for a number could have saved it as this."""
    if not (_SCIENTIFIC.fullmatch(version) and _SCIENTIFIC.fullmatch(cell)):
        return False
    number, shown = float(version.replace(",", ".")), cell.replace(",", ".")
    reach = last_place(shown) / 2 if rounded and "e" in shown.lower() else 0
    return math.isfinite(number) and abs(number - float(shown)) <= reach


def name_words(name: str) -> str:
    """A name in any order and case, with or without accents: "Lee, Zoë" is "lee zoe"."""
    bare = "".join(c for c in unicodedata.normalize("NFD", name) if not "\u0300" <= c <= "\u036f")
    return " ".join(sorted(re.findall(r"\w+", bare.casefold()))) or name
