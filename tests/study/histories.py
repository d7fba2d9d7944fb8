"""Made-up histories, and a clock that moves only when it is told to."""

from datetime import UTC, datetime
from pathlib import Path

from srmkit.bank.header import Header
from srmkit.clock import DAY, Clock
from srmkit.study.entries import Event, Reply, fresh_id
from srmkit.study.schedule import record_from

START = datetime(2030, 1, 7, 12, tzinfo=UTC).timestamp()  # Noon on a Monday.
_ENDINGS = {"+": "correct", "x": "incorrect", "s": "skipped", "w": "revealed", "_": "blank"}


class SetClock(Clock):
    def __init__(self, day=0, zone=UTC):
        super().__init__(zone)
        self.moment, self.ticks = START + day * DAY, 50.0

    def now(self):
        return self.moment

    def steady(self):
        return self.ticks

    def wait(self, seconds=0, days=0):
        self.moment += seconds + days * DAY
        self.ticks += seconds + days * DAY


def showing(signs, day=0, problem="p", **fields):
    """A sign a part: + right, h right with a hint, f followed through, x wrong, s, w or _."""
    attempt = fresh_id()
    usual = {"mode": "quiz", "topic": "", "seed": "1", "parts": len(signs), "typed": ""}
    usual |= {"mistake": "", "seconds": 0.0, "given": "{}", "at": START + day * DAY}
    return [
        Reply(
            attempt=attempt,
            problem=problem,
            part=part,
            verdict=_ENDINGS.get(sign, "correct"),
            hints=int(sign == "h"),
            followed_through=int(sign == "f"),
            id=f"{attempt}-{part}",
            **usual | fields,
        )
        for part, sign in enumerate(signs)
    ]


def record(*showings, **more):
    return record_from([reply for replies in showings for reply in replies], **more)


def event(id_, subject="s", kind="move", at=START):
    return Event(kind, subject, "{}", at, id_)


def header(id_, *skills, difficulty=3):
    return Header(id_, id_, skills, difficulty, Path(id_), format=1)
