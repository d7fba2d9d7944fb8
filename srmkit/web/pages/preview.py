"""An author's own file as it is on disk now, with its faults. Only `srmkit web` has these pages."""

import hashlib
from contextlib import suppress
from pathlib import Path

from srmkit.bank.catalogue import Bank, files_under, load
from srmkit.bank.course import reads_as_lesson
from srmkit.bank.read_lesson import load_lesson
from srmkit.course.lesson_page import passages_of
from srmkit.errors import SrmkitError
from srmkit.render.question import question_blocks
from srmkit.solver.draw import draw
from srmkit.tutor.views import Solution
from srmkit.web.exchange import Handler, Page, Response, Visit
from srmkit.web.lesson_views import shown

SEEDS = 20  # The fewest by which `verify` judges variety.


def show(visit: Visit) -> Page:
    bank = Bank(visit.student.bank.folders)  # The student's own remembers what it has read.
    if not bank.folders:
        raise SrmkitError("to preview your own files, start with `srmkit web --bank FOLDER`")
    stamp, files = stamp_of(bank.folders), _files(bank)
    # An address can name only what is in the folders.
    pinned = visit.text("file") if visit.text("file") in files else ""
    name = pinned or max(files, key=lambda name: _saved(files[name]), default="")
    seed = 1 if (asked := visit.seed()) is None else asked
    context: dict[str, object] = {"faults": [], "advice": [], "problem": None, "lesson": None}
    if name:
        path = files[name]
        context |= _lesson(path, bank) if reads_as_lesson(path) else _problem(path, bank, seed)
    place = {"files": list(files), "name": name, "pinned": pinned, "seed": seed, "seeds": SEEDS}
    return Page("preview.html", context | place | {"stamp": stamp})


def stamp(visit: Visit) -> Response:
    return Response(200, stamp_of(visit.student.bank.folders), "text/plain")


PAGES: dict[str, Handler] = {"preview": show, "preview-stamp": stamp}


def _files(bank: Bank) -> dict[str, Path]:
    with suppress(SrmkitError):  # There may be none yet.
        return {str(path): path for path in bank.files(bank.folders)}
    return {}


def _saved(path: Path) -> int:
    """An editor may take a file away for a moment as it saves."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def stamp_of(folders: list[Path]) -> str:
    """It changes with any file, or with anything beside one, which may be its table."""
    files = files_under(folders)
    near = {other for folder in {f.parent for f in files} for other in folder.glob("[!.]*")}
    times = [(path, _saved(path)) for path in sorted(near)]
    return hashlib.sha256(repr(times).encode()).hexdigest()


def _problem(path: Path, bank: Bank, seed: int) -> dict[str, object]:
    from srmkit.verify.problem import verify_file

    report = verify_file(path, SEEDS)
    faults, problem = list(report.faults), None
    try:
        variant = draw(load(path), seed)
        problem = variant.problem.header.title, question_blocks(variant), Solution.of(variant)
    except SrmkitError as error:
        faults = faults or [str(error)]
    return {"faults": faults or _bank_faults(bank), "advice": report.advice, "problem": problem}


def _lesson(path: Path, bank: Bank) -> dict[str, object]:
    from srmkit.verify.lesson import lesson_faults

    faults, page = lesson_faults(path, bank), None
    try:
        lesson = load_lesson(path)
        passages = passages_of(lesson, bank)
        pieces = [(each.title, [shown(lesson, p) for p in each.pieces]) for each in passages]
        page = lesson.header.title, pieces
    except SrmkitError as error:
        faults = faults or [str(error)]
    return {"faults": faults or _bank_faults(bank), "lesson": page}


def _bank_faults(bank: Bank) -> list[str]:
    """What would stop any command, such as an id that is taken."""
    try:
        _ = bank.headers, bank.course.headers
    except SrmkitError as error:
        return str(error).splitlines()
    return []
