"""Progress as 0.1.0 stored it -> today's entries.

The shapes on both sides are spelled out here, so that a later change cannot alter what this reads.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, json
from msgspec.structs import replace

from srmkit.errors import SrmkitError
from srmkit.study.entries import Ending, Event, Reply, next_rank
from srmkit.study.kept_problems import kept_problem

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


class _Move(Struct):
    kind: str
    position: int
    elapsed: float
    reply: dict[str, Any] | None = None


def read_export(saved: dict[str, Any]) -> tuple[list[Reply], list[Event]]:
    rows = convert(saved["replies"], list[dict[str, Any]])
    replies = [_DEFAULTS | row | {"verdict": _verdict(row["verdict"])} for row in rows]
    return upgraded(convert(replies, list[Reply]), convert(saved["events"], list[Event]))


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


def _verdict(stored: str) -> Ending:
    """A mock's answer that was rounded too far was stored as unreadable, and scored as wrong."""
    return "correct" if stored == "correct" else "revealed" if stored == "revealed" else "incorrect"


def _reply(reply: Reply) -> Reply:
    return replace(
        reply,
        verdict=_verdict(reply.verdict),
        guessable=int(bool(re.fullmatch(r"\W*[A-Za-z]\W*", reply.typed))),
    )


def _events(events: Sequence[Event]) -> Iterator[Event]:
    moves = [
        (event, json.decode(event.data, type=_Move)) for event in events if event.kind == "move"
    ]
    for event in events:
        if event.kind == "paper":
            yield from _paper(event, json.decode(event.data, type=_Paper))
        elif event.kind != "move":
            yield event
    flags: set[tuple[str, int]] = set()
    # An export was sorted by the clock, which can go back. A mock's own time cannot.
    for event, move in sorted(moves, key=lambda pair: pair[1].elapsed):
        flags ^= {(event.subject, move.position)} if move.kind == "flag" else set()
        data = _move(move, (event.subject, move.position) in flags) | {"elapsed": move.elapsed}
        kind = "end" if move.kind in ("finish", "abandon") else "move"
        yield replace(event, kind=kind, data=json.encode(data).decode())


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
        verdict, mistake = _verdict(reply["verdict"]), reply.get("mistake", "")
        return {
            "move": {"type": "Respond", "question": move.position, "text": reply["typed"]},
            "mark": {"verdict": verdict, "message": mistake, "mistake": mistake},
        }
    if move.kind == "flag":
        return {"move": {"type": "Flag", "question": move.position, "on": flagged}}
    if move.kind in ("finish", "abandon"):
        return {"move": {"type": move.kind.capitalize()}}
    return {"move": {"type": "Visit", "question": move.position}}
