"""Moving progress between devices, as one JSON file."""

from json import detect_encoding
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.study import goal, kept_problems
from srmkit.study.entries import Event, Reply
from srmkit.study.format_1 import read_export
from srmkit.study.scoring import was_answered
from srmkit.study.store import Store
from srmkit.tutor.library import CannotAskError, KeptProblem, Library
from srmkit.tutor.mock import Mock
from srmkit.tutor.quiz import Quiz
from srmkit.tutor.sitting import UnknownSittingError
from srmkit.tutor.stored import SHAPES, Moved, Paper, Posed, QuizPlan

FORMAT = 2
MAX_MEGABYTES = 200
_SHAPES = SHAPES | {goal.KIND: goal.Goal, kept_problems.KIND: KeptProblem}


class _Format(Struct):
    format: Annotated[int, Meta(ge=1)]


class _Saved(_Format):
    replies: list[Reply]
    events: list[Event]


def exported(store: Store) -> tuple[bytes, int]:
    """The file, and the number of answers in it."""
    with store.lock:
        events = store.events()  # First, so that no move is saved without its reply.
        saved = _Saved(FORMAT, store.replies(), events)
    return msgspec.json.encode(saved), sum(map(was_answered, saved.replies))


def import_into(library: Library, clock: Clock, file: IO[bytes], name: str) -> int:
    """Returns the number of entries that were new. A faulty file adds nothing."""
    if len(data := file.read(MAX_MEGABYTES * 10**6 + 1)) > MAX_MEGABYTES * 10**6:
        raise SrmkitError(f"{name} is over the limit of {MAX_MEGABYTES} MB")
    try:
        replies, events = _entries(msgspec.json.decode(data.decode(detect_encoding(data))), name)
        sources = {source for event in events for source in _sources_of(event)}
        with library.store.writing():
            added = library.store.merge(replies, events)
            _check_sittings(library, clock, events, sources)
        return added
    except (
        msgspec.MsgspecError,
        ValueError,
        RecursionError,
        CannotAskError,
        UnknownSittingError,
    ) as error:
        raise SrmkitError(f"{name} is not a progress file from srmkit: {error}") from None


def _entries(saved: object, name: str) -> tuple[list[Reply], list[Event]]:
    if (version := msgspec.convert(saved, _Format).format) > FORMAT:
        raise SrmkitError(f"{name} is from a newer srmkit; upgrade srmkit")
    if version == 1:
        return read_export(saved)
    entries = msgspec.convert(saved, _Saved)
    return entries.replies, entries.events


def _sources_of(event: Event) -> list[str]:
    """The copies of problems that an event needs. Raises ValueError for a faulty one."""
    if event.kind not in _SHAPES:
        raise ValueError("an entry is of no known kind")
    data = msgspec.json.decode(event.data, type=_SHAPES[event.kind])
    if (event.kind == goal.KIND) != (event.subject == goal.KIND):
        raise ValueError("a goal is out of place")
    if event.kind == kept_problems.KIND and {event.id, event.subject} != {
        kept_problems.digest_of(event.data)
    }:
        raise ValueError("a copy of a problem has been changed")
    match data:
        case QuizPlan(files=files):
            return list(files.values())
        case Paper(items=items):
            return [item.source for item in items]
        case Moved(posed=Posed(source=source)):
            return [source]
    return []


def _check_sittings(library: Library, clock: Clock, events: list[Event], sources: set[str]) -> None:
    """Together with what was here already, each quiz and mock must be whole."""

    def kinds_of(subject: str) -> list[str]:
        return [event.kind for event in library.store.events(subject)]

    if any(kinds_of(source) != [kept_problems.KIND] for source in sources):
        raise ValueError("a copy of a problem is missing")
    for subject in {event.subject for event in events if event.kind in SHAPES}:
        first, *later = kinds_of(subject) or [""]
        if first not in (Quiz.kind, Mock.kind) or not set(later) <= {"move", "end"}:
            raise ValueError("a quiz or a mock has lost its start")
        if first == Quiz.kind and (quiz := Quiz(library, clock, subject)).position():
            quiz.view()
