"""What an earlier export settles for a later one: its problems, students, numbers and formats."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from srmkit.bank.catalogue import BUILT_IN, Bank
from srmkit.bank.header import Header
from srmkit.bank.set_file import Entry, ProblemSet
from srmkit.errors import SrmkitError
from srmkit.export.key import KEY_FILE, Key, Planned, read_key
from srmkit.export.roster import Recipient, loosely
from srmkit.render.json import NumberData, VariantData

_TRACES = {
    "pdf": "sheets/*.pdf",
    "docx": "sheets/*.docx",
    "latex": "sheets/*.tex",
    "html": "sheets/*.html",
    "markdown": "sheets/*.md",
    "json": "sheets/*.json",
    "moodle": "moodle.xml",
    "canvas": "canvas.zip",
    "anki": "deck.apkg",
}


def key_in(folder: Path, seed: int | None) -> Key | None:
    """The key whose numbers an export into this folder keeps, unless it has another seed."""
    if (folder / KEY_FILE).is_file():
        with suppress(SrmkitError):
            key = read_key(folder / KEY_FILE)
            return key if seed in (None, key.seed) else None
    return None


def formats_in(folder: Path) -> list[str]:
    return [name for name, trace in _TRACES.items() if any(folder.glob(trace))]


def set_of(key: Key, bank: Bank, corrected: Sequence[Header]) -> ProblemSet:
    """The key's own copy of each problem, unless the instructor has named or brought another."""
    if strays := [header.id for header in corrected if header.id not in key.methods]:
        raise SrmkitError(f"{strays[0]} is not in that key, which has: {', '.join(key.methods)}")
    own = [header for header in bank.headers.values() if not header.path.is_relative_to(BUILT_IN)]
    files = {header.id: header for header in (*own, *corrected)}
    entries = (_entry(planned, key, bank, files) for planned in key.plan)
    return ProblemSet(
        tuple(entries),
        key.title,
        key.course,
        key.instructions,
        paper=key.paper,
        blueprint=key.blueprint,
        layout=key.layout,
    )


def _entry(planned: Planned, key: Key, bank: Bank, files: Mapping[str, Header]) -> Entry:
    if planned.id in key.sources and planned.id not in files:
        snapshot = key.sources[planned.id]
        return Entry(snapshot.problem(planned.id).header, planned.points, snapshot, planned.terms)
    if header := files.get(planned.id) or bank.headers.get(planned.id):
        return Entry(header, planned.points, terms=planned.terms)
    raise SrmkitError(f"that key has no copy of {planned.id}; name its file, or add --bank")


def first_issued(key: Key) -> dict[str, tuple[str, VariantData]]:
    """For each problem that anyone has, the first version that has it, and its question."""
    return {p.id: (str(v.version), p) for v in reversed(key.versions) for p in v.problems}


def is_asked_alike(issued: VariantData, model: VariantData, chosen: ProblemSet) -> bool:
    """Whether a question that was issued is the one that is wanted, and not, say, its options."""
    if chosen.blueprint:
        return len(issued.parts) == 1
    typed = ([isinstance(part, NumberData) for part in each.parts] for each in (issued, model))
    return next(typed) == next(typed)


def with_latecomers(key: Key, recipients: Sequence[Recipient]) -> list[Recipient]:
    """Everyone who was handed a paper, and then whoever is new."""
    everyone = {str(version.version): version.recipient for version in key.versions}
    known = {loosely(version): who for version, who in everyone.items()}
    for who in recipients:
        # The same student may come with other zeros, or on a list that puts another id first.
        alike = (known.get(loosely(label)) for label in (who.version, *who.aliases))
        same = everyone.get(who.version) or next(
            (o for o in alike if o and o.name == who.name), who
        )
        everyone[same.version] = replace(
            who,
            version=same.version,
            name=who.name or same.name,
            aliases=who.aliases or same.aliases,
        )
    return list(everyone.values())
