"""key.json: the record of what each student was handed, and all that marking needs."""

import hmac
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from json import detect_encoding
from pathlib import Path
from string import ascii_lowercase

import msgspec
from msgspec import Struct

from srmkit.bank.problem import Problem
from srmkit.bank.set_file import Layout, PaperSize, grouped
from srmkit.bank.set_terms import Terms
from srmkit.errors import SrmkitError
from srmkit.export.roster import Recipient
from srmkit.notation.domains import DOMAINS
from srmkit.notation.printers.source import to_source
from srmkit.notation.printers.text import to_text
from srmkit.render.json import NumberData, VariantData, WrittenData
from srmkit.solver.snapshot import Snapshot
from srmkit.solver.step_graph import graph_of

FORMAT = 2
KEY_FILE, BLANK_RESPONSES = "key.json", "responses-blank.csv"
NOT_ASKED = "(not asked)"  # In the second, where a student's sheet has no such part.
# With no vowel or digit, a code is never a word, and no spreadsheet takes it for a number.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE = re.compile(rf"\b([{_CODE_LETTERS}]{{3}})[-–\s]?([{_CODE_LETTERS}]{{3}})\b", re.IGNORECASE)


class Method(Struct, frozen=True):
    """How one problem's steps follow from each other, which follow-through credit needs."""

    formulas: dict[str, str]
    symbols: dict[str, str]
    printed: list[str]

    @classmethod
    def of(cls, problem: Problem) -> "Method":
        return cls(
            {name: to_source(tree) for name, tree in graph_of(problem).valued.items()},
            {name: to_text(symbol) for name, symbol in problem.symbols.items()},
            sorted(problem.printed),
        )


class IssuedProblem(VariantData, frozen=True):
    points: int | float


class IssuedVersion(Struct, frozen=True, kw_only=True, omit_defaults=True):
    version: int | str
    name: str | None = None  # Only on a roster.
    aliases: tuple[str, ...] = ()
    problems: list[IssuedProblem]  # In the order of this version's own sheet.

    @property
    def recipient(self) -> Recipient:
        return Recipient(str(self.version), self.name or "", self.aliases)

    @property
    def columns(self) -> list[list[str]]:
        """The names of its parts, as its sheet prints them."""
        return column_names(len(problem.parts) for problem in self.problems)


class Planned(Struct, frozen=True, omit_defaults=True):
    """A problem of the set, whichever versions have it."""

    id: str
    points: float
    part_count: int
    terms: Terms = Terms()

    @property
    def part_points(self) -> tuple[float, ...]:
        return self.terms.part_points or (self.points / self.part_count,) * self.part_count


class _Format(Struct, frozen=True):
    format: int


class Key(_Format, frozen=True, kw_only=True):
    title: str
    seed: int
    roster: bool
    code: str = ""
    course: str = ""
    instructions: str = ""
    paper: PaperSize = "letter"
    blueprint: str = ""
    layout: Layout = Layout()
    plan: list[Planned] = []  # In the set's order. `read_key` supplies it for a key of 0.1.0.
    formulas: list[tuple[str, str, str]] = []  # The formula sheet's captions, maths and notes.
    methods: dict[str, Method]
    sources: dict[str, Snapshot] = {}  # Keys of 0.1.0 have none.
    versions: list[IssuedVersion]

    @property
    def problem_ids(self) -> list[str]:
        return [planned.id for planned in self.plan]

    @property
    def numbering_differs(self) -> bool:
        """Whether a number may be one problem on one sheet, and another on the next."""
        return self.layout.shuffle or any(planned.terms.one_of for planned in self.plan)

    @property
    def slots(self) -> list[list[Planned]]:
        """For each question of a paper, the problems that it may be."""
        return slots_of(self.plan)

    @property
    def part_names(self) -> dict[str, list[str]]:
        """By problem, the names that mean the same for all: 1a, or else `lm-summary (a)`."""
        names = column_names(planned.part_count for planned in self.plan)
        if self.numbering_differs:
            names = [
                [planned.id + f" ({name[-1]})" * (len(own) > 1) for name in own]
                for planned, own in zip(self.plan, names, strict=True)
            ]
        return dict(zip(self.problem_ids, names, strict=True))

    @property
    def worths(self) -> dict[str, float]:
        """Each part's points, by its name."""
        names = self.part_names
        pairs = (zip(names[p.id], p.part_points, strict=True) for p in self.plan)
        return {name: worth for parts in pairs for name, worth in parts}

    @property
    def boxes(self) -> list[str]:
        """Every name that a sheet may print for a part, and so a response sheet's columns."""
        boxes, slots = list[str](), self.slots
        for number, slot in enumerate(slots, 1):
            if self.layout.shuffle:
                slot = [p for p in self.plan if p.terms.section == slot[0].terms.section]
            counts = {planned.part_count for planned in slot}
            boxes += sorted({name for count in counts for name in _names(number, count)})
        return boxes


def slots_of(plan: Sequence[Planned]) -> list[list[Planned]]:
    return grouped(plan, lambda planned: planned.terms.one_of or planned.id)


def arrangement(plan: Sequence[Planned], shuffle: bool) -> list[object]:
    """All that decides who is asked what, besides the problems. Empty if nothing does."""
    said = [(p.terms.parts, p.terms.given, p.terms.one_of) for p in plan]
    sections = [[p.id for p in group] for group in grouped(plan, lambda p: p.terms.section)]
    return [said, shuffle and sections] if shuffle or any(map(any, said)) else []


def oldest_format(plan: Sequence[Planned], shuffle: bool, models: Sequence[VariantData]) -> int:
    """A reader of format 1 numbers every sheet alike, shares points equally and marks no essay."""
    differs = shuffle or any(p.terms.one_of or p.terms.part_points for p in plan)
    has_essay = any(isinstance(part, WrittenData) for model in models for part in model.parts)
    return FORMAT if differs or has_essay else 1


def export_code(
    seed: int,
    roster: bool,
    models: Sequence[VariantData],
    problems: Sequence[Problem] = (),
    arranged: Sequence[object] = (),
) -> str:
    """Tells one export's papers from another's, and gives nothing of a secret seed away."""
    asked = [(m.id, m.given, [type(part).__name__ for part in m.parts]) for m in models]
    # Other formulas or conditions can change the numbers of some versions and not of the model.
    rules = [(Method.of(p).formulas, [to_source(c.test) for c in p.conditions]) for p in problems]
    papers = msgspec.json.encode([roster, asked, rules, *arranged])
    digest = hmac.digest(str(seed).encode(), papers, "sha256")
    letters = "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:6])
    return f"{letters[:3]}-{letters[3:]}"


def key_chunks(head: Key, versions: Iterable[bytes]) -> Iterator[bytes]:
    """The file in pieces, with a line for each version."""
    yield msgspec.json.encode(head).removesuffix(b"]}")
    for number, version in enumerate(versions):
        yield (b",\n" if number else b"\n") + version
    yield b"\n]}\n"


def read_key(path: Path) -> Key:
    data = path.read_bytes()
    text = data.decode(detect_encoding(data), errors="replace")
    try:
        if msgspec.json.decode(text, type=_Format).format > FORMAT:
            raise SrmkitError(f"{path} is from a newer srmkit; upgrade srmkit")
        key = msgspec.json.decode(text, type=Key)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SrmkitError(f"{path} is not a key from `srmkit export`: {error}") from None
    if key.versions and not key.plan:
        plan = [Planned(p.id, p.points, len(p.parts)) for p in key.versions[0].problems]
        key = msgspec.structs.replace(key, plan=plan)
    if not _is_whole(key):
        raise SrmkitError(f"{path} is damaged: its versions do not all hold the set's problems")
    if key.code and not (CODE.fullmatch(key.code) and "-" in key.code):
        raise SrmkitError(f"{path} is damaged: '{key.code}' is no export's code")
    for version in key.versions:
        for problem in version.problems:
            if not _can_be_marked(problem, key.methods[problem.id]):
                raise SrmkitError(f"{path} is damaged at {problem.id}, version {version.version}")
    code = key.code or export_code(key.seed, key.roster, key.versions[0].problems)
    return msgspec.structs.replace(key, code=code)


def _is_whole(key: Key) -> bool:
    slots = {(p.id, p.part_count, p.points): n for n, slot in enumerate(key.slots) for p in slot}
    every = list(range(len(key.slots)))
    orders = (
        [slots.get((p.id, len(p.parts), p.points), -1) for p in version.problems]
        for version in key.versions
    )
    return (
        bool(key.versions and key.plan)
        and len(set(key.problem_ids)) == len(key.plan)
        and all(_is_sound(planned, key) for planned in key.plan)
        and all((sorted(order) if key.layout.shuffle else order) == every for order in orders)
    )


def _is_sound(planned: Planned, key: Key) -> bool:
    terms, count = planned.terms, planned.part_count
    return (
        planned.id in key.methods
        and 0 < count <= len(ascii_lowercase)
        and {len(terms.parts), len(terms.part_points), len(terms.space)} <= {0, count}
        and min(planned.part_points) > 0
        and math.isclose(sum(planned.part_points), planned.points)
        and terms.section in (None, *range(len(key.layout.sections)))
    )


def _can_be_marked(problem: IssuedProblem, method: Method) -> bool:
    valued = {*problem.given, *(step.name for step in problem.steps)}
    domains = {part.domain for part in problem.parts if isinstance(part, NumberData)}
    return method.formulas.keys() <= valued and domains <= DOMAINS.keys()


def column_names(part_counts: Iterable[int]) -> list[list[str]]:
    """The names of one sheet's parts, by problem: 1a, 1b, 2."""
    return [_names(number, count) for number, count in enumerate(part_counts, 1)]


def _names(number: int, count: int) -> list[str]:
    return [f"{number}{ascii_lowercase[part] * (count > 1)}" for part in range(count)]
