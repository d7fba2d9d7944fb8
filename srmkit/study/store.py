"""Stored progress: append-only tables in SQLite. No other module holds SQL."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import MsgspecError, Struct
from msgspec.structs import astuple, replace

from srmkit.errors import SrmkitError
from srmkit.study.entries import Ending, Event, Mode, Reply, next_rank

_APPLICATION_ID = 0x53524D4B  # "SRMK"
# Each takes the database from one version to the next. A new file goes through them all.
_SCHEMAS = (
    (
        """CREATE TABLE replies (
            attempt TEXT NOT NULL, mode TEXT NOT NULL, problem TEXT NOT NULL, topic TEXT NOT NULL,
            seed TEXT NOT NULL, part INTEGER NOT NULL, parts INTEGER NOT NULL, typed TEXT NOT NULL,
            verdict TEXT NOT NULL, mistake TEXT NOT NULL, followed_through INTEGER NOT NULL,
            hints INTEGER NOT NULL, seconds REAL NOT NULL, given TEXT NOT NULL, at REAL NOT NULL,
            id TEXT NOT NULL UNIQUE)""",
        """CREATE TABLE events (
            kind TEXT NOT NULL, subject TEXT NOT NULL, data TEXT NOT NULL, at REAL NOT NULL,
            id TEXT NOT NULL UNIQUE)""",
        # Only a cache: each row can be made again from the replies up to `last_reply`.
        """CREATE TABLE records (
            problem TEXT PRIMARY KEY, last_reply INTEGER NOT NULL, data TEXT NOT NULL)""",
        f"PRAGMA application_id = {_APPLICATION_ID}",
    ),
    (
        "ALTER TABLE replies ADD COLUMN guessable INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE replies ADD COLUMN source TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE replies ADD COLUMN rank REAL NOT NULL DEFAULT 0",
        "ALTER TABLE events ADD COLUMN rank REAL NOT NULL DEFAULT 0",
        "DROP INDEX IF EXISTS replies_by_problem",
        "DROP INDEX IF EXISTS events_by_subject",
        "CREATE INDEX replies_by_problem ON replies (problem, rank)",
        "CREATE INDEX events_by_subject ON events (subject, rank)",
        "CREATE INDEX events_by_kind ON events (kind, rank)",
        "DELETE FROM records",
    ),
)
SCHEMA_VERSION = len(_SCHEMAS)
_SECONDS_TO_WAIT = 30
_SCORED = "mode, verdict, followed_through > 0, hints > 0"


class DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Tally(Struct, frozen=True):
    """How many replies of some group ended in one way."""

    group: Any
    topic: str
    mode: Mode
    verdict: Ending
    followed_through: int
    hints: int
    count: int


class Store:
    """Threads may share one. Reading never creates the file, and a damaged one is never written."""

    def __init__(self, path: Path | None) -> None:
        """With no path, progress lasts only as long as this object."""
        self.path, self.lock = path, threading.RLock()
        self._on_disk = self._checked = False
        with self._explained():
            self._open(path if path and path.exists() else None)

    def close(self) -> None:
        with self.lock:
            self._db.close()
            self._on_disk = True  # So that it is not opened again.

    def _open(self, path: Path | None) -> None:
        self._db = sqlite3.connect(
            path or ":memory:", _SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
        )
        try:
            if self._version() < SCHEMA_VERSION:
                self._check_whole_file()
                with self._transaction():
                    self._upgrade(self._version())  # Another process may have got here first.
        except BaseException:
            self._db.close()
            raise
        self._on_disk = path is not None

    def _version(self) -> int:
        application, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION_ID:
            raise SrmkitError(
                f"{self.path} is another program's and was left untouched; "
                "set SRMKIT_HOME to another folder"
            )
        if version > SCHEMA_VERSION:
            raise SrmkitError(
                f"{self.path} is from a newer srmkit and was left untouched; upgrade srmkit"
            )
        return int(version) if tables else 0

    def _upgrade(self, version: int) -> None:
        for statement in (statement for schema in _SCHEMAS[version:] for statement in schema):
            self._db.execute(statement)
        if version == 1:
            self._rewrite_format_1()
        self._db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def _rewrite_format_1(self) -> None:
        from srmkit.study.format_1 import upgraded

        replies = [Reply(*row) for row in self._db.execute("SELECT * FROM replies ORDER BY rowid")]
        events = [Event(*row) for row in self._db.execute("SELECT * FROM events ORDER BY rowid")]
        self._db.execute("DELETE FROM replies")
        self._db.execute("DELETE FROM events")
        try:
            self._insert(*upgraded(replies, events))
        except MsgspecError as error:
            raise DamagedError(error) from None

    def _check_whole_file(self) -> None:
        if self._db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedError("it fails SQLite's integrity check")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self.lock:
                yield
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise SrmkitError(
                    f"{self.path} is damaged ({error}) and was left untouched. Move it aside to "
                    "start afresh, or practise with --no-save"
                ) from None
            advice = (
                "Close the program that is using it"
                if code == sqlite3.SQLITE_BUSY
                else "Set SRMKIT_HOME to another folder"
            )
            raise SrmkitError(
                f"progress cannot be kept in {self.path}: "
                f"{getattr(error, 'strerror', None) or error}. {advice}, or practise with --no-save"
            ) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def _follow_the_file(self) -> None:
        """Until the file exists an empty database stands in, and another process may make it."""
        if self.path and not self._on_disk and self.path.exists():
            stand_in = self._db
            try:
                self._open(self.path)
            except BaseException:
                self._db = stand_in
                raise
            stand_in.close()

    def prepare_to_write(self) -> None:
        """Check the whole file once. A front end may do this while the student is reading."""
        with self._explained():
            if self._checked:
                return
            if self.path and not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                sqlite3.connect(self.path).close()
            self._follow_the_file()
            self._check_whole_file()
            self._checked = True

    @contextmanager
    def writing(self) -> Iterator[None]:
        """What is read in this block stays true to its end. All of its writes are kept, or none."""
        with self._explained():
            if self._db.in_transaction:
                yield
                return
            self.prepare_to_write()
            with self._transaction():
                yield

    def _query(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            self._follow_the_file()
            return self._db.execute(sql, values).fetchall()

    def _insert(
        self, replies: Iterable[Reply], events: Iterable[Event], if_there: str = "IGNORE"
    ) -> int:
        added = 0
        for table, kind, entries in (("replies", Reply, replies), ("events", Event, events)):
            places = ", ".join("?" * len(kind.__struct_fields__))
            sql = f"INSERT OR {if_there} INTO {table} VALUES ({places})"
            added += self._db.executemany(sql, map(astuple, entries)).rowcount
        return added

    def add(self, replies: Iterable[Reply] = (), events: Iterable[Event] = ()) -> None:
        """Each goes after the rest of its problem or subject; a new subject, after its kind."""
        with self.writing():
            for reply in replies:
                last = self._query("SELECT max(rank) FROM replies WHERE problem = ?", reply.problem)
                self._insert([replace(reply, rank=next_rank(last[0][0], reply.at))], ())
            for event in events:
                last = self._query(
                    "SELECT coalesce((SELECT max(rank) FROM events WHERE subject = ?),"
                    " (SELECT max(rank) FROM events WHERE kind = ?))",
                    event.subject,
                    event.kind,
                )
                self._insert((), [replace(event, rank=next_rank(last[0][0], event.at))])

    def merge(self, replies: Sequence[Reply], events: Sequence[Event]) -> int:
        """Take another store's entries as they are, and count those that were new.

        Where both have ended the same part, both keep the earlier reply.
        """
        with self.writing():
            rows = self._query("SELECT id, at, verdict, typed FROM replies")
            own = {id_: precedence for id_, *precedence in rows}
            earlier = [r for r in replies if r.id in own and [r.at, r.verdict, r.typed] < own[r.id]]
            return self._insert(earlier, (), "REPLACE") + self._insert(replies, events)

    def replies(self, problem: str | None = None) -> list[Reply]:
        where, values = ("WHERE problem = ?", [problem]) if problem is not None else ("", [])
        rows = self._query(f"SELECT * FROM replies {where} ORDER BY rank, id", *values)
        return [Reply(*row) for row in rows]

    def latest_attempts(self, count: int, skip: int) -> list[tuple[str, str]]:
        """Each as its problem and its id, less formula drills."""
        return self._query(
            "SELECT problem, attempt FROM replies WHERE mode != 'drill' "
            "GROUP BY 1, 2 ORDER BY min(at) DESC, 2 LIMIT ? OFFSET ?",
            count,
            skip,
        )

    def replies_in(self, problem: str, attempt: str) -> list[Reply]:
        sql = "SELECT * FROM replies WHERE problem = ? AND attempt = ? ORDER BY part"
        return [Reply(*row) for row in self._query(sql, problem, attempt)]

    def events(self, subject: str | None = None) -> list[Event]:
        where, values = ("WHERE subject = ?", [subject]) if subject is not None else ("", [])
        rows = self._query(f"SELECT * FROM events {where} ORDER BY rank, id", *values)
        return [Event(*row) for row in rows]

    def count_events(self, subject: str) -> int:
        return int(self._query("SELECT count(*) FROM events WHERE subject = ?", subject)[0][0])

    def subjects(self, kind: str, *, ended: bool, most: int = -1) -> list[str]:
        """Those that have an event of this kind, and have or lack an "end". The latest first."""
        rows = self._query(
            "SELECT subject FROM events AS start WHERE kind = ? AND ? = EXISTS ("
            "  SELECT 1 FROM events INDEXED BY events_by_subject"
            "  WHERE subject = start.subject AND kind = 'end'"
            ") ORDER BY rank DESC, id LIMIT ?",
            kind,
            ended,
            most,
        )
        return [subject for (subject,) in rows]

    def sittings(self, kind: str, since: float, earlier: int) -> list[list[Event]]:
        """The events of those begun since a moment, and of the latest few begun before it."""
        rows = self._query(
            "SELECT * FROM events WHERE subject IN ("
            "  SELECT subject FROM events WHERE kind = ?1 AND at >= ?2 UNION SELECT * FROM ("
            "    SELECT subject FROM events WHERE kind = ?1 AND at < ?2 ORDER BY rank DESC LIMIT ?3"
            ")) ORDER BY subject, rank, id",
            kind,
            since,
            earlier,
        )
        events = (Event(*row) for row in rows)
        return [list(own) for _, own in groupby(events, lambda event: event.subject)]

    def tallies_by_problem(self) -> list[Tally]:
        sql = f"SELECT problem, topic, {_SCORED}, count(*) FROM replies GROUP BY 1, 2, 3, 4, 5, 6"
        return [Tally(*row) for row in self._query(sql)]

    def tallies_by_period(self, start: float, seconds: float, periods: int) -> list[Tally]:
        """The groups count from 0."""
        rows = self._query(
            f"SELECT CAST((at - ?1) / ?2 AS INTEGER), '', {_SCORED}, count(*) FROM replies "
            "WHERE at >= ?1 AND at < ?1 + ?2 * ?3 GROUP BY 1, 3, 4, 5, 6",
            start,
            seconds,
            periods,
        )
        return [Tally(*row) for row in rows]

    def commonest_mistakes(self, most: int) -> list[tuple[str, str, int]]:
        """Each with the problem on which it was last made, and its count."""
        rows = self._query(
            "SELECT mistake, problem, count(*), max(at) FROM replies WHERE mistake != '' "
            "GROUP BY 1 ORDER BY 3 DESC, 4 DESC LIMIT ?",
            most,
        )
        return [row[:3] for row in rows]

    def cached_records(self) -> tuple[dict[str, str], set[str], int]:
        """The cache by problem, the problems that have newer replies, and the newest reply."""
        cached = self._query("SELECT problem, data, last_reply FROM records")
        seen = max((last_reply for *_, last_reply in cached), default=0)
        newer = self._query("SELECT problem, rowid FROM replies WHERE rowid > ?", seen)
        latest = max((rowid for _, rowid in newer), default=seen)
        return {row[0]: row[1] for row in cached}, {problem for problem, _ in newer}, latest

    def cache_records(self, records: Mapping[str, str], last_reply: int) -> None:
        """A cache that cannot be saved only costs time."""
        if records:
            with suppress(SrmkitError), self.writing():
                self._db.executemany(
                    "INSERT INTO records VALUES (?1, ?2, ?3) ON CONFLICT (problem) "
                    "DO UPDATE SET last_reply = ?2, data = ?3 WHERE last_reply <= ?2",
                    [(problem, last_reply, data) for problem, data in records.items()],
                )
