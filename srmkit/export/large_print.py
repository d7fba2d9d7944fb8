"""Whose papers are in large print."""

from collections.abc import Sequence

from srmkit.errors import SrmkitError, did_you_mean
from srmkit.export.key import Key
from srmkit.export.roster import Recipient, loosely

Wanted = bool | tuple[str, ...] | None


def who_gets_large_print(
    wanted: Wanted, earlier: Key | None, people: Sequence[Recipient]
) -> Wanted:
    """Everyone, or some versions. Nobody loses it in a later export unless that says so."""
    before = earlier.layout.large_print if earlier else None
    if isinstance(wanted, bool):
        return wanted or None
    if wanted is None and not isinstance(before, tuple):
        return before
    kept = {who.version for who in people} & set(before if isinstance(before, tuple) else ())
    return tuple(sorted(kept.union(_version_of(label, people) for label in wanted or ()))) or None


def _version_of(label: str, people: Sequence[Recipient]) -> str:
    from srmkit.export.identity import name_words  # It brings in the whole reader of responses.

    found = (
        [who for who in people if who.version == label]
        or [who for who in people if loosely(label) in map(loosely, (who.version, *who.aliases))]
        or [who for who in people if who.name and name_words(who.name) == name_words(label)]
    )
    if found[1:]:
        raise SrmkitError(f"large print: '{label}' could be {len(found)} students; give an id")
    if not found:
        advice = did_you_mean(label, (who.name for who in people))
        raise SrmkitError(f"large print: there is no student or version '{label}'{advice}")
    return found[0].version
