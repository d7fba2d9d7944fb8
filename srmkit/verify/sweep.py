"""Checking many files, on every core where that pays."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from srmkit.processes import cores_for, process_pool
from srmkit.verify.problem import FEWEST_VARIANTS, Report, verify_file

_DRAWS_WORTH_A_PROCESS = 1500


def sweep(paths: Sequence[Path], seeds: int, fewest: int = FEWEST_VARIANTS) -> Iterator[Report]:
    check = partial(verify_file, seeds=seeds, fewest_variants=fewest)
    workers = cores_for(min(len(paths), len(paths) * seeds // _DRAWS_WORTH_A_PROCESS))
    if workers < 2:
        yield from _with_unique_ids(map(check, paths))
        return
    with process_pool(workers) as pool:
        yield from _with_unique_ids(pool.map(check, paths))


def _with_unique_ids(reports: Iterator[Report]) -> Iterator[Report]:
    owners: dict[str, Path] = {}
    for report in reports:
        owner = owners.setdefault(report.id, report.path)
        if report.id and owner != report.path:
            taken = f"{report.path}: the id '{report.id}' is taken by {owner}"
            report = replace(report, faults=(*report.faults, taken))
        yield report
