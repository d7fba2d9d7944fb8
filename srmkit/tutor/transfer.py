"""Moving progress between devices, as one JSON file."""

from json import detect_encoding
from typing import IO, Any

import msgspec
from msgspec import Struct

from srmkit.errors import SrmkitError
from srmkit.study import goal, kept_problems
from srmkit.study.entries import Event, Reply
from srmkit.study.format_1 import read_export
from srmkit.study.scoring import was_answered
from srmkit.study.store import Store
from srmkit.tutor.library import KeptProblem
from srmkit.tutor.stored import SHAPES

FORMAT = 2
MAX_MEGABYTES = 200
_SHAPES = SHAPES | {goal.KIND: goal.Goal, kept_problems.KIND: KeptProblem}


class _Format(Struct):
    format: int


class _Saved(_Format):
    replies: list[Reply]
    events: list[Event]


def exported(store: Store) -> tuple[bytes, int]:
    """The file, and the number of answers in it."""
    with store.lock:
        events = store.events()  # First, so that no move is saved without its reply.
        saved = _Saved(FORMAT, store.replies(), events)
    return msgspec.json.encode(saved), sum(map(was_answered, saved.replies))


def import_into(store: Store, file: IO[bytes], name: str) -> int:
    """Returns the number of entries that were new. A faulty file adds nothing."""
    if len(data := file.read(MAX_MEGABYTES * 10**6 + 1)) > MAX_MEGABYTES * 10**6:
        raise SrmkitError(f"{name} is over the limit of {MAX_MEGABYTES} MB")
    try:
        replies, events = _entries(msgspec.json.decode(data.decode(detect_encoding(data))), name)
        for event in events:
            _check(event)
        return store.merge(replies, events)
    except (msgspec.MsgspecError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise SrmkitError(f"{name} is not a progress file from srmkit: {error}") from None


def _entries(saved: Any, name: str) -> tuple[list[Reply], list[Event]]:
    if (version := msgspec.convert(saved, _Format).format) > FORMAT:
        raise SrmkitError(f"{name} is from a newer srmkit; upgrade srmkit")
    if version < FORMAT:
        return read_export(saved)
    entries = msgspec.convert(saved, _Saved)
    return entries.replies, entries.events


def _check(event: Event) -> None:
    msgspec.json.decode(event.data, type=_SHAPES[event.kind])
    if (event.kind == goal.KIND) != (event.subject == goal.KIND):
        raise ValueError("a goal is out of place")
    if event.kind == kept_problems.KIND and {event.id, event.subject} != {
        kept_problems.digest_of(event.data)
    }:
        raise ValueError("a copy of a problem has been changed")
