"""Which parts an instructor means by `2`, `2b`, `lm-summary` or `lm-summary (b)`."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.export.key import IssuedVersion, Key
from srmkit.export.responses import named_exactly

_ID_AND_LETTER = re.compile(r"([\w-]+)(?:[ .]*\(([a-z])\)|[ .]+([a-z]))?")


def parts_called(label: str, key: Key, sheets: Sequence[IssuedVersion]) -> list[str]:
    """A part, or all the parts of a question. A number must mean the same on all `sheets`."""
    names = key.part_names
    number = "" if re.search(r"\d\W+\d", label) else named_exactly(label)  # 1.2 is not 12.
    meanings = [_by_number(number, names, sheet) for sheet in sheets]
    by_id = _by_id(label, names)
    found = {tuple(parts) for parts in (*meanings, by_id) if parts}
    if len(found) > 1 or (any(meanings) and not all(meanings)):
        example = next(parts[0] for parts in meanings if parts)
        raise SrmkitError(
            f"{label} is not the same question on every sheet. Name the problem, as in "
            f"'{example}'. The problems are: {', '.join(names)}"
        )
    if not found:
        advice = did_you_mean(label, names) or f"; the paper has {', '.join(key.worths)}"
        raise SrmkitError(f"there is no such part{advice}")
    return list(found.pop())


def _by_number(number: str, names: dict[str, list[str]], sheet: IssuedVersion) -> list[str]:
    for place, (problem, columns) in enumerate(zip(sheet.problems, sheet.columns, strict=True), 1):
        if number == str(place):
            return names[problem.id]
        if number in columns:
            return [names[problem.id][columns.index(number)]]
    return []


def _by_id(label: str, names: dict[str, list[str]]) -> list[str]:
    """A letter is the one that the sheets print, which for chosen parts starts again from a."""
    found = _ID_AND_LETTER.fullmatch(label.strip().lower())
    if not found or found[1] not in names:
        return []
    parts, letter = names[found[1]], found[2] or found[3]
    return parts[ascii_lowercase.index(letter) :][:1] if letter else parts
