"""Moving progress between machines, as one JSON file."""

from pathlib import Path

import msgspec

from srmkit.errors import SrmkitError
from srmkit.files import save_files
from srmkit.study.goal import Goal
from srmkit.study.log import Event, Log, Reply
from srmkit.study.records import records_of
from srmkit.study.sitting import Move, Paper

FORMAT = 1
_PAYLOADS = {"goal": Goal, "paper": Paper, "move": Move}
_LATEST_TIME = 2.0**32


class _Version(msgspec.Struct):
    format: int


class _Saved(_Version):
    replies: list[Reply]
    events: list[Event]


def export_progress(log: Log, path: Path) -> int:
    """Returns the number of replies. An existing file is never replaced."""
    saved = _Saved(FORMAT, log.replies(), log.events())
    if path.is_file():
        raise SrmkitError(f"{path} exists; name a new file")
    save_files({path: msgspec.json.encode(saved)})
    return sum(reply.verdict != "revealed" for reply in saved.replies)


def import_progress(log: Log, path: Path) -> int:
    """Returns the number of entries that were new. A faulty file adds nothing."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise SrmkitError(f"{path} is from a newer srmkit; upgrade srmkit")
        saved = msgspec.json.decode(text, type=_Saved)
        for event in saved.events:
            msgspec.json.decode(event.data, type=_PAYLOADS[event.kind])
        if not all(
            0 < reply.at < _LATEST_TIME and 0 < reply.parts < 1000 for reply in saved.replies
        ):
            raise ValueError("a reply has an impossible time or number of parts")
        added = log.append(saved.replies, saved.events)
    except (msgspec.DecodeError, KeyError, ValueError, OverflowError, RecursionError) as error:
        raise SrmkitError(f"{path} is not a progress file from srmkit: {error}") from None
    records_of(log)
    return added
