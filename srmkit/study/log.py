"""Stored progress: append-only tables in SQLite, from which every figure is derived."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct, field, json
from msgspec.structs import astuple

from srmkit.errors import SrmkitError

SCHEMA_VERSION = 1
_APPLICATION_ID = 0x53524D4B  # "SRMK"
_SCHEMA = (
    """CREATE TABLE replies (
        attempt TEXT NOT NULL, mode TEXT NOT NULL, problem TEXT NOT NULL, topic TEXT NOT NULL,
        seed TEXT NOT NULL, part INTEGER NOT NULL, parts INTEGER NOT NULL, typed TEXT NOT NULL,
        verdict TEXT NOT NULL, mistake TEXT NOT NULL, followed_through INTEGER NOT NULL,
        hints INTEGER NOT NULL, seconds REAL NOT NULL, given TEXT NOT NULL, at REAL NOT NULL,
        id TEXT NOT NULL UNIQUE)""",
    "CREATE INDEX replies_by_problem ON replies (problem, at)",
    """CREATE TABLE events (
        kind TEXT NOT NULL, subject TEXT NOT NULL, data TEXT NOT NULL, at REAL NOT NULL,
        id TEXT NOT NULL UNIQUE)""",
    "CREATE INDEX events_by_subject ON events (subject, at)",
    # Only a cache: each row can be made again from the replies up to `last_reply`.
    (
        "CREATE TABLE records (problem TEXT PRIMARY KEY, "
        "last_reply INTEGER NOT NULL, data TEXT NOT NULL)"
    ),
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


def fresh_id() -> str:
    return os.urandom(12).hex()


class Reply(Struct, frozen=True):
    attempt: str  # Shared by the replies to one showing of a problem.
    mode: str  # quiz, guided, exam or drill.
    problem: str
    topic: str
    seed: str
    part: int
    parts: int
    typed: str
    verdict: str  # correct, incorrect, or revealed if the student asked for the solution.
    mistake: str = ""
    followed_through: int = 0
    hints: int = 0
    seconds: float = 0.0
    given: str = "{}"  # The drawn values, as JSON.
    at: float = field(default_factory=time.time)
    id: str = field(default_factory=fresh_id)

    @property
    def is_clean(self) -> bool:
        return self.verdict == "correct" and not self.followed_through and not self.hints


class Event(Struct, frozen=True):
    """A change of plan, or a move in a mock exam."""

    kind: str
    subject: str
    data: str  # JSON
    at: float = field(default_factory=time.time)
    id: str = field(default_factory=fresh_id)

    @classmethod
    def of(cls, kind: str, subject: str, data: object) -> "Event":
        return cls(kind, subject, json.encode(data).decode())


def home() -> Path:
    if folder := os.environ.get("SRMKIT_HOME"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("srmkit", appauthor=False)


class Log:
    """Reading never creates or changes the file, and nothing is written to a damaged one."""

    def __init__(self, path: Path | None) -> None:
        """With no path, progress lasts only as long as this object."""
        self.path = path
        self._writable = False
        with self._explained():
            self._open(path if path and path.exists() else None)

    @classmethod
    def at_home(cls) -> "Log":
        return cls(home() / "progress.sqlite")

    def _open(self, path: Path | None) -> None:
        self.on_disk = path is not None
        self._db = sqlite3.connect(path or ":memory:", timeout=30, isolation_level=None)
        if self._is_blank():
            with self._transaction():
                # Another quiz may have got here first.
                for statement in _SCHEMA if self._is_blank() else ():
                    self._db.execute(statement)
        if self._db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it is not srmkit's")
        if self._db.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
            raise SrmkitError(
                f"{path} is from a newer srmkit and was left untouched; upgrade srmkit"
            )

    def _is_blank(self) -> bool:
        return not self._db.execute("SELECT 1 FROM sqlite_master").fetchone()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise SrmkitError(
                f"progress cannot be kept in {self.path}: "
                f"{getattr(error, 'strerror', None) or error}. "
                "Set SRMKIT_HOME to another folder, or practise with --no-save"
            ) from None
        except sqlite3.DatabaseError as error:
            raise SrmkitError(
                f"{self.path} is damaged ({error}) and was left untouched. Move it aside to start "
                "afresh, or practise with --no-save"
            ) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def prepare_to_write(self) -> None:
        """Check the whole file once. A quiz does this while its first question is being read."""
        if self._writable:
            return
        with self._explained():
            if self.path and not self.on_disk:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._db.close()
                self._open(self.path)
            if self._db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        self._writable = True

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    def write(self, *statements: tuple[str, Iterable[tuple[object, ...]]]) -> int:
        """Commit all of the statements or none, and count the rows that changed."""
        self.prepare_to_write()
        with self._explained(), self._transaction():
            return sum(self._db.executemany(sql, rows).rowcount for sql, rows in statements)

    def append(self, replies: Iterable[Reply] = (), events: Iterable[Event] = ()) -> int:
        """Add what is not here already."""

        def insert(table: str, kind: type[Struct]) -> str:
            return (
                f"INSERT OR IGNORE INTO {table} VALUES "
                f"({', '.join('?' * len(kind.__struct_fields__))})"
            )

        return self.write(
            (insert("replies", Reply), map(astuple, replies)),
            (insert("events", Event), map(astuple, events)),
        )

    def replies(self, problem: str | None = None) -> list[Reply]:
        where, values = ("WHERE problem = ?", [problem]) if problem else ("", [])
        rows = self.query(f"SELECT * FROM replies {where} ORDER BY at, part", *values)
        return [Reply(*row) for row in rows]

    def events(self, subject: str | None = None) -> list[Event]:
        where, values = ("WHERE subject = ?", [subject]) if subject else ("", [])
        return [
            Event(*row) for row in self.query(f"SELECT * FROM events {where} ORDER BY at", *values)
        ]
