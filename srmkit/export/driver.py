"""One driver for every format: draw the versions, hand them to each writer, and save the key."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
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

    def make(self, recipient: Recipient, redraws: Sequence[int]) -> _Made:
        version = self.maker.version(recipient, redraws)
        return _Made(
            version_entry(version, self.roster),
            [fingerprint(question.variant) for question in version.questions],
            [writer.version(version) for writer in self.writers],
            set().union(*(writer.notes for writer in self.writers)),
        )


_worker = cache(_Worker)


_Setting = tuple[Assignment, Path, bool]
_Job = tuple[Recipient, Sequence[int]]


def _make(setting: _Setting, job: _Job) -> _Made:
    return _worker(*setting).make(*job)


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
        setting = assignment, folder, roster
        worker, no_redraws = _worker(*setting), [0] * len(chosen.entries)
        made = list(watch(_made(setting, [(who, no_redraws) for who in recipients])))
        # A roster's sheets are never redrawn to differ, or one student's would depend on another's.
        if not roster:
            again = dict(_redraws(worker.maker, recipients, made))
            for place, version in zip(again, _made(setting, [*again.values()]), strict=True):
                made[place] = version
        for n, writer in enumerate(worker.writers):
            writer.finish([version.pieces[n] for version in made])
        with (folder / KEY_FILE).open("wb") as file:
            entries = (version.key_entry for version in made)
            file.writelines(key_chunks(assignment, worker.maker.problems, roster, entries))
        write(folder, BLANK_RESPONSES, _blank_responses(worker, recipients))
    _worker.cache_clear()
    notes = set().union(*(version.notes for version in made), *(w.notes for w in worker.writers))
    return [*sorted(notes), *_repeats(chosen, made), *destination.notes]


def _made(setting: _Setting, jobs: Sequence[_Job]) -> Iterator[_Made]:
    maker, make = _worker(*setting).maker, partial(_make, setting)
    questions = len(jobs) * len(maker.problems)
    processes = min(os.cpu_count() or 1, len(jobs), questions // _QUESTIONS_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(make, jobs)
        return
    # Where processes fork, they inherit all that drawing a version has imported and worked out.
    maker.version(*jobs[0])
    with ProcessPoolExecutor(processes) as pool:
        yield from pool.map(make, jobs, chunksize=min(len(jobs) // 40 + 1, 20))


def _redraws(
    maker: VersionMaker, recipients: Sequence[Recipient], made: list[_Made]
) -> Iterator[tuple[int, _Job]]:
    """Redraw a problem that repeats an earlier version's, until its variants run out."""
    seen: list[set[bytes]] = [set() for _ in maker.problems]
    exhausted: set[int] = set()
    for place, recipient in enumerate(recipients):
        redraws = [0] * len(seen)
        for n, drawn in enumerate(made[place].fingerprints):
            if drawn in seen[n] and n not in exhausted:
                others = (fingerprint(maker.variant(n, recipient, r)) for r in range(1, _REDRAWS))
                fresh = (pair for pair in enumerate(others, 1) if pair[1] not in seen[n])
                redraws[n], drawn = next(fresh, (0, drawn))
                exhausted |= set() if redraws[n] else {n}
            seen[n].add(drawn)
        if any(redraws):
            yield place, (recipient, redraws)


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
