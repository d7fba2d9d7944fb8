"""What a quiz and a mock share: each is its stored moves, and nothing else."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from srmkit.bank.syllabus import topic_of
from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.marking.mark import Mark
from srmkit.marking.reading import Reading
from srmkit.notation.tree import substitute
from srmkit.solver.variant import ChoicePart, Variant, WrittenPart
from srmkit.study.entries import Ending, Event, Mode, Reply, fresh_id
from srmkit.tutor.library import Library
from srmkit.tutor.stored import Moved

if TYPE_CHECKING:
    from srmkit.marking.marker import Marker

MAX_REPLY = 2100  # Longer than any reply that can be read.
State = TypeVar("State")
Move = TypeVar("Move")


class UnknownSittingError(SrmkitError):
    pass


class Decision(Struct, frozen=True):
    """All that a move stores."""

    moved: Moved
    replies: Sequence[Reply] = ()
    events: Sequence[Event] = ()  # Copies of problems, or the end of a lesson.
    ends: bool = False


class Sitting(ABC, Generic[State, Move]):
    kind: str  # Of its first event.

    def __init__(
        self, library: Library, clock: Clock, id_: str, unsaved: Sequence[Event] = ()
    ) -> None:
        """A new sitting's first events are `unsaved` until its first move, or until `save`."""
        self.library, self.store, self.clock, self.id = library, library.store, clock, id_
        self._unsaved = unsaved
        self._replay([event for event in unsaved if event.subject == id_] or self.store.events(id_))

    @abstractmethod
    def _begin(self, first: Event) -> State: ...

    @abstractmethod
    def _apply(self, state: State, moved: Moved, at: float) -> None:
        """Moves from two devices may have been merged, so any move may be out of date."""

    @abstractmethod
    def _decide(self, state: State, move: Move) -> Decision | Mark | None:
        """What to store; or why a reply was not taken; or None, if the move does not apply."""

    def _replay(self, events: Sequence[Event]) -> None:
        if not events or events[0].kind != self.kind:
            raise UnknownSittingError("that is not in your progress")
        self._state, self._event_ids = self._begin(events[0]), {events[0].id}
        for event in events[1:]:
            self._take(event)

    def _take(self, event: Event) -> None:
        self._event_ids.add(event.id)
        if event.kind in ("move", "end"):
            self._apply(self._state, msgspec.json.decode(event.data, type=Moved), event.at)

    def _current(self) -> State:
        """Call with the store's lock. Another tab or terminal may have moved."""
        if not self._unsaved and self.store.count_events(self.id) != len(self._event_ids):
            self._replay(self.store.events(self.id))
        return self._state

    def save(self) -> None:
        with self.store.lock:
            self.store.add(events=self._unsaved)
            self._unsaved = ()

    def do(self, move: Move, move_id: str = "") -> Mark | None:
        """Make a move, which is on disk before this returns. A repeated `move_id` does nothing.

        Returns a mark only for a reply that was not taken, and cost nothing.
        """
        event_id = f"{self.id}-{move_id}" if move_id else fresh_id()
        with self.store.lock:
            with self.store.writing():
                state = self._current()
                decided = None if event_id in self._event_ids else self._decide(state, move)
                if not isinstance(decided, Decision):
                    return decided
                event = self.event("end" if decided.ends else "move", decided.moved, event_id)
                self.store.add(decided.replies, [*self._unsaved, *decided.events, event])
            self._unsaved = ()
            self._take(event)
            self._moved_here(state)
        return None

    def _moved_here(self, state: State) -> None:
        """This object, and no other, has just stored a move."""

    def event(self, kind: str, data: Struct, id_: str) -> Event:
        return event_of(kind, self.id, data, self.clock.now(), id_)


def event_of(kind: str, subject: str, data: Struct, at: float, id_: str = "") -> Event:
    return Event(kind, subject, msgspec.json.encode(data).decode(), at, id_ or fresh_id())


def storable(text: str, longest: int = MAX_REPLY) -> str:
    """A terminal can hand over half a character."""
    return text[:longest].encode(errors="replace").decode()


class Showing(Struct, frozen=True):
    """One showing of a problem, as its replies record it."""

    attempt: str
    mode: Mode
    problem: str
    source: str
    variant: Variant | None  # None for a mock's question that 0.1.0 kept without its table.

    def reply(
        self,
        position: int,
        ending: Ending,
        at: float,
        seconds: float,
        typed: str = "",
        mark: Mark | None = None,
        hints: int = 0,
    ) -> Reply:
        variant = self.variant
        part = variant and variant.parts[position]
        return Reply(
            attempt=self.attempt,
            mode=self.mode,
            problem=self.problem,
            topic=topic_of(variant.problem.header.skills if variant else ()),
            seed=str(variant.seed) if variant else "",
            part=position,
            parts=sum(not isinstance(p, WrittenPart) for p in variant.parts) if variant else 1,
            typed=typed,
            verdict=ending,
            mistake=mark.mistake if mark else "",
            followed_through=int(bool(mark and mark.followed_through)),
            hints=hints,
            seconds=round(seconds, 2),
            given=_given_text(variant) if variant else "{}",
            at=at,
            # The same on every device, so that a part is never counted twice.
            id=f"{self.attempt}-{position}",
            guessable=int(type(part) is ChoicePart and not part.several),
            source=self.source,
        )


def read_in_symbols(marker: "Marker", position: int, text: str) -> Reading:
    """How a reply is read, with its names as the question prints them."""
    reading = marker.read(position, text)
    return replace(reading, tree=reading.tree and substitute(reading.tree, marker.sheet.symbols))


def _given_text(variant: Variant) -> str:
    from srmkit.render.json import given_json

    return json.dumps(given_json(variant), separators=(",", ":"))


def ending_of(mark: Mark) -> Ending:
    return "correct" if mark.is_correct else "incorrect"
