"""A mock exam in progress, rebuilt from its moves so that a crash loses none of them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, json

from srmkit.study.goal import ExamId
from srmkit.study.log import Event, Log, Reply, fresh_id


class Item(Struct, frozen=True):
    """A question. The problem's file is kept, so that editing it cannot disturb a paused mock."""

    problem: str
    section: str
    source: bytes
    path: str


class Paper(Struct, frozen=True):
    exam: ExamId
    seed: int
    seconds: float
    items: tuple[Item, ...]


class Move(Struct, frozen=True):
    kind: Literal["answer", "flag", "visit", "finish", "abandon"]
    position: int
    elapsed: float
    reply: Reply | None = None  # Marked when it is given, and shown only at the end.


class Sitting:
    def __init__(self, log: Log, id_: str) -> None:
        self.log, self.id = log, id_
        self.reload()

    @classmethod
    def begin(cls, log: Log, paper: Paper) -> "Sitting":
        id_ = fresh_id()
        log.append(events=[Event.of("paper", id_, paper)])
        return cls(log, id_)

    def reload(self) -> None:
        self.answers: dict[int, Reply] = {}
        self.flags: set[int] = set()
        self.position, self.elapsed, self.ending = 0, 0.0, ""
        for event in self.log.events(self.id):
            if event.kind == "paper":
                self.paper = json.decode(event.data, type=Paper)
            else:
                self._apply(json.decode(event.data, type=Move))

    def _apply(self, move: Move) -> None:
        self.position, self.elapsed = move.position, max(self.elapsed, move.elapsed)
        if move.reply:
            self.answers[move.position] = move.reply
        elif move.kind == "flag":
            self.flags ^= {move.position}
        elif move.kind in ("finish", "abandon"):
            self.ending = move.kind

    def make(self, move: Move, replies: Iterable[Reply] = ()) -> None:
        self.log.append(replies, [Event.of("move", self.id, move)])
        self._apply(move)

    def end(self, kind: Literal["finish", "abandon"], elapsed: float) -> None:
        """The answers join the student's history only now, when they can no longer change."""
        self.reload()  # Another terminal may have answered too.
        self.make(Move(kind, self.position, elapsed), self.answers.values())

    def is_right(self, position: int) -> bool:
        return position in self.answers and self.answers[position].verdict == "correct"


def _sittings(log: Log, ending: str) -> list[str]:
    rows = log.query(
        "SELECT subject FROM events WHERE kind = 'paper' AND ? = coalesce(("
        "  SELECT json_extract(data, '$.kind') FROM events AS moves"
        "  WHERE moves.subject = events.subject AND moves.kind = 'move'"
        "  AND json_extract(data, '$.kind') IN ('finish', 'abandon')), '') ORDER BY at DESC",
        ending,
    )
    return [subject for (subject,) in rows]


def unfinished(log: Log) -> list[Sitting]:
    """The latest first."""
    return [Sitting(log, id_) for id_ in _sittings(log, "")]


def last_finished(log: Log, exam: str) -> Sitting | None:
    sittings = (Sitting(log, id_) for id_ in _sittings(log, "finish"))
    return next((sitting for sitting in sittings if sitting.paper.exam == exam), None)
