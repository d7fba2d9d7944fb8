"""One driver for every format: draw the versions, hand them to each writer, and save the key."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from srmkit.bank.set_file import ProblemSet
from srmkit.errors import SrmkitError
from srmkit.export.destination import Destination, write
from srmkit.export.formats import writer_class
from srmkit.export.key import KEY_FILE, column_names, key_chunks, version_entry
from srmkit.export.roster import Recipient
from srmkit.export.versions import Assignment, VersionMaker
from srmkit.solver.variant import fingerprint
from srmkit.spreadsheet import csv_bytes

BLANK_RESPONSES = "responses-blank.csv"
MAX_QUESTIONS = 200_000
_REDRAWS = 40
_QUESTIONS_WORTH_A_PROCESS = 40


class _Made(Struct):
    """What is kept of a version once its own files are written."""

    key_entry: bytes
    fingerprints: list[bytes]
    pieces: list[Any]
    notes: set[str]


class _Worker:
    def __init__(self, assignment: Assignment, folder: Path, roster: bool) -> None:
        self.maker, self.roster = VersionMaker(assignment), roster
        self.writers = [writer_class(name)(assignment, folder) for name in assignment.formats]

    def make(self, recipient: Recipient, redraws: Sequence[int] = ()) -> _Made:
        version = self.maker.version(recipient, redraws or [0] * len(self.maker.problems))
        return _Made(
            version_entry(version, self.roster),
            [fingerprint(question.variant) for question in version.questions],
            [writer.version(version) for writer in self.writers],
            set().union(*(writer.notes for writer in self.writers)),
        )


_worker = cache(_Worker)


def _make(job: tuple[Assignment, Path, bool, Recipient]) -> _Made:
    return _worker(*job[:3]).make(job[3])


def export(
    chosen: ProblemSet,
    recipients: Sequence[Recipient],
    formats: Sequence[str],
    seed: int,
    out: Path,
    *,
    roster: bool = False,
    force: bool = False,
    watch: Callable[[Iterable[Any]], Iterable[Any]] = iter,
) -> list[str]:
    """Write the files, and return what the instructor should be told. `watch` sees the progress."""
    if (out / KEY_FILE).exists() and not force:
        raise SrmkitError(
            f"{out / KEY_FILE} is another export's key; choose another --out, or add --force"
        )
    if len(recipients) * len(chosen.entries) > MAX_QUESTIONS:
        raise SrmkitError(f"versions times problems may be at most {MAX_QUESTIONS:,}")
    as_choices = any(not writer_class(name).takes_formulas for name in formats)
    assignment = Assignment(chosen, seed, tuple(dict.fromkeys(formats)), as_choices)
    destination = Destination(out, "export", force, anchor=KEY_FILE)
    with destination as folder:
        worker = _worker(assignment, folder, roster)
        made = list(watch(_all_versions(assignment, folder, roster, recipients)))
        # A roster's sheets are never redrawn to differ, or one student's would depend on another's.
        if not roster:
            _make_distinct(worker, recipients, made)
        for n, writer in enumerate(worker.writers):
            writer.finish([version.pieces[n] for version in made])
        with (folder / KEY_FILE).open("wb") as file:
            entries = (version.key_entry for version in made)
            file.writelines(key_chunks(assignment, worker.maker.problems, roster, entries))
        write(folder, BLANK_RESPONSES, _blank_responses(worker, recipients))
    _worker.cache_clear()
    notes = set().union(*(version.notes for version in made), *(w.notes for w in worker.writers))
    return [*sorted(notes), *_repeats(chosen, made), *destination.notes]


def _all_versions(
    assignment: Assignment, folder: Path, roster: bool, recipients: Sequence[Recipient]
) -> Iterator[_Made]:
    first, *rest = [(assignment, folder, roster, recipient) for recipient in recipients]
    questions = len(rest) * len(assignment.chosen.entries)
    processes = min(os.cpu_count() or 1, len(rest), questions // _QUESTIONS_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(_make, [first, *rest])
        return
    # Where processes fork, they inherit all that drawing a version has imported and worked out.
    _worker(*first[:3]).maker.version(first[3], [0] * len(assignment.chosen.entries))
    with ProcessPoolExecutor(processes) as pool:
        yield from pool.map(_make, [first, *rest], chunksize=min(len(rest) // 12 + 1, 20))


def _make_distinct(worker: _Worker, recipients: Sequence[Recipient], made: list[_Made]) -> None:
    """Redraw a problem that repeats an earlier version's, until its variants run out."""
    seen: list[set[bytes]] = [set() for _ in worker.maker.problems]
    exhausted: set[int] = set()
    for place, recipient in enumerate(recipients):
        redraws = [0] * len(seen)
        for n, first in enumerate(made[place].fingerprints):
            if first in seen[n] and n not in exhausted:
                tries = range(1, _REDRAWS)
                fresh = (
                    r
                    for r in tries
                    if fingerprint(worker.maker.variant(n, recipient, r)) not in seen[n]
                )
                redraws[n] = next(fresh, 0)
                exhausted |= set() if redraws[n] else {n}
        if any(redraws):
            made[place] = worker.make(recipient, redraws)
        for prints, new in zip(seen, made[place].fingerprints, strict=True):
            prints.add(new)


def _repeats(chosen: ProblemSet, made: list[_Made]) -> Iterator[str]:
    for n, entry in enumerate(chosen.entries):
        if (distinct := len(Counter(version.fingerprints[n] for version in made))) < len(made):
            yield (
                f"{entry.header.id} has too few variants for every version to differ: "
                f"{distinct} distinct among {len(made)}."
            )


def _blank_responses(worker: _Worker, recipients: Sequence[Recipient]) -> bytes:
    counts = (
        len(worker.maker.variant(n, recipients[0], 0).parts)
        for n in range(len(worker.maker.problems))
    )
    columns = [name for names in column_names(counts) for name in names]
    rows = ([who.name, who.version, *[""] * len(columns)] for who in recipients)
    return csv_bytes([["name", "version", *columns], *rows])
