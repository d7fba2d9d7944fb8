"""One export, from an order to its zip. It runs in a process of its own."""

import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import json

from srmkit.errors import SrmkitError
from srmkit.export.driver import Export
from srmkit.export.earlier import with_latecomers
from srmkit.export.key import KEY_FILE, Key, read_key
from srmkit.files import save_files
from srmkit.verify.problem import cautions_for_a_class
from srmkit.web.teaching.downloads import FAULT, PROGRESS, RECORD, ZIP, Download, Order
from srmkit.web.teaching.reading import ClosedBank, problem_set, with_large_print, without_places
from srmkit.wording import counted


def make(order: Order, earlier_keys: list[Path], folder: Path) -> None:
    """The latest key comes first."""
    try:
        with suppress(KeyboardInterrupt):
            job, notes = _settled(order, list(map(read_key, earlier_keys)))
            notes = _zipped(job, order, folder) + notes
            record = Download(
                number=int(folder.name),
                when=time.strftime("%d %b %Y, %H:%M"),
                title=job.chosen.title,
                code=job.code,
                versions=len(job.recipients),
                is_roster=job.roster,
                formats=order.formats,
                large_print=order.large_print,
                notes=notes,
            )
            save_files({folder / RECORD: json.encode(record)})
    except (SrmkitError, OSError) as error:
        (folder / FAULT).write_text("\n".join(without_places(error)), encoding="utf-8")


def _settled(order: Order, keys: list[Key]) -> tuple[Export, list[str]]:
    """A set that is put back as it was gets its issued papers back, and nobody leaves the list."""
    bank = ClosedBank(order.banks)
    people = order.recipients
    if keys and order.is_roster:
        people = with_latecomers(keys[0], people)

    def following(earlier: Key | None) -> Export:
        chosen = problem_set(order.set_file, bank, order.seed, earlier)
        if (listed := chosen.layout.large_print) is not True:
            chosen = with_large_print(chosen, (*(listed or ()), *order.large_print) or False)
        return Export(
            chosen, people, order.seed, roster=order.is_roster, earlier=earlier, bank=bank
        )

    issued = (job for job in map(following, keys) if job.same_papers)
    job = next(issued, None) or following(keys[0] if keys else None)
    own = [entry.problem() for entry in job.chosen.entries if bank.is_own(entry.header)]
    notes = cautions_for_a_class(own)
    if (unlisted := len(job.recipients) - len(order.recipients)) > 0:
        notes.append(f"It also has {counted(unlisted, 'version')} from the download before it.")
    return job, notes


def _zipped(job: Export, order: Order, folder: Path) -> list[str]:
    def watch(versions: Iterable[Any]) -> Iterator[Any]:
        with (folder / PROGRESS).open("wb", buffering=0) as progress:
            for done, version in enumerate(versions, 1):
                progress.truncate(100 * done // len(job.recipients))
                yield version

    with TemporaryDirectory(dir=folder) as name:
        notes = job.write(order.formats, out := Path(name), watch=watch)
        (out / "set.yaml").write_bytes(order.set_file)
        shutil.copyfile(out / KEY_FILE, folder / KEY_FILE)
        shutil.make_archive(str((folder / ZIP).with_suffix("")), "zip", out)
    return notes
