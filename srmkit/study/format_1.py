"""Progress as 0.1.0 stored it -> today's entries.

The shapes on both sides are spelled out here, so that a later change cannot alter what this reads.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert, json
from msgspec.structs import replace

from srmkit.errors import SrmkitError
from srmkit.study.entries import Event, Reply, next_rank
from srmkit.study.kept_problems import kept_problem
from srmkit.study.scoring import TOO_ROUGH

_DEFAULTS = {"mistake": "", "followed_through": 0, "hints": 0, "seconds": 0.0, "given": "{}"}


class _Item(Struct):
    problem: str
    section: str
    source: bytes
    path: str


class _Paper(Struct):
    exam: str
    seed: int
    seconds: float
    items: list[_Item]


class _Answer(Struct):
    typed: str
    verdict: str
    mistake: str = ""


class _Move(Struct):
    kind: Literal["answer", "flag", "visit", "finish", "abandon"]
    position: int
    elapsed: float
    reply: _Answer | None = None

    @property
    def ends(self) -> bool:
        return self.kind in ("finish", "abandon")


class _Export(Struct):
    replies: list[dict[str, Any]]
    events: list[Event]


def read_export(saved: object) -> tuple[list[Reply], list[Event]]:
    export = convert(saved, _Export)
    rows = [_DEFAULTS | row | {"verdict": _verdict(row.get("verdict"))} for row in export.replies]
    return upgraded(convert(rows, list[Reply]), export.events)


def upgraded(replies: Sequence[Reply], events: Sequence[Event]) -> tuple[list[Reply], list[Event]]:
    """Both come in the order in which they were stored."""
    ranks: dict[str, float] = {}

    def rank(group: str, at: float) -> float:
        ranks[group] = next_rank(ranks.get(group), at)
        return ranks[group]

    return (
        [replace(_reply(r), rank=rank(f"problem {r.problem}", r.at)) for r in replies],
        [replace(e, rank=rank(e.subject, e.at)) for e in _events(events)],
    )


def _verdict(stored: Any) -> Any:
    """A mock's answer that was rounded too far was stored as unreadable, and scored as wrong."""
    return "incorrect" if stored == "unreadable" else stored


def _reply(reply: Reply) -> Reply:
    return replace(
        reply,
        verdict=_verdict(reply.verdict),
        guessable=int(bool(re.fullmatch(r"\W*[A-Za-z]\W*", reply.typed))),
    )


def _events(events: Sequence[Event]) -> Iterator[Event]:
    mocks = defaultdict(list)
    for event in events:
        if event.kind == "paper":
            yield from _paper(event, json.decode(event.data, type=_Paper))
        elif event.kind == "move":
            mocks[event.subject].append((event, json.decode(event.data, type=_Move)))
        else:
            yield event
    for moves in mocks.values():
        yield from _moves(moves)


def _moves(moves: Sequence[tuple[Event, _Move]]) -> Iterator[Event]:
    flags: set[int] = set()
    # An export was sorted by the clock, which can go back. A mock's own time cannot.
    for event, move in sorted(moves, key=lambda pair: (pair[1].ends, pair[1].elapsed)):
        if move.kind == "flag":
            flags ^= {move.position}
        data = _move(move, move.position in flags) | {"elapsed": move.elapsed}
        yield replace(event, kind="end" if move.ends else "move", data=json.encode(data).decode())
    if not move.ends:  # Its clock ran only while it was open.
        data = {"move": {"type": "Pause"}, "elapsed": move.elapsed}
        yield replace(event, id=f"{event.id}-pause", data=json.encode(data).decode())


def _paper(event: Event, paper: _Paper) -> Iterator[Event]:
    items = []
    for item in paper.items:
        copy = kept_problem(item.problem, _snapshot(item), event.at)
        items.append({"problem": item.problem, "section": item.section, "source": copy.id})
        yield copy
    data = {"exam": paper.exam, "seed": paper.seed, "seconds": paper.seconds, "items": items}
    yield replace(event, data=json.encode(data).decode())


def _snapshot(item: _Item) -> object:
    """A table that the problem reads was not stored, so it is copied now if it is still there."""
    if re.search(rb"\bfile\W*:", item.source):
        from srmkit.bank.read_problem import load_problem
        from srmkit.solver.snapshot import Snapshot

        with suppress(SrmkitError):
            return Snapshot.of(load_problem(Path(item.path), item.source))
    return {"source": item.source}


def _move(move: _Move, flagged: bool) -> dict[str, Any]:
    if reply := move.reply:
        verdict, mistake = _verdict(reply.verdict), reply.mistake
        message = TOO_ROUGH if reply.verdict == "unreadable" else mistake
        return {
            "move": {"type": "Respond", "question": move.position, "text": reply.typed},
            "mark": {"verdict": verdict, "message": message, "mistake": mistake},
        }
    if move.kind == "flag":
        return {"move": {"type": "Flag", "question": move.position, "on": flagged}}
    if move.ends:
        return {"move": {"type": move.kind.capitalize()}}
    return {"move": {"type": "Visit", "question": move.position}}
