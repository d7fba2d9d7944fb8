"""Handing the engine a set file or a roster that came from a browser."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from srmkit.bank.catalogue import SUFFIXES, Bank
from srmkit.bank.set_file import ProblemSet, Sampler, read_set
from srmkit.bank.yaml_file import FileFaults
from srmkit.errors import SrmkitError
from srmkit.export.key import Key
from srmkit.export.mock_paper import mock_set
from srmkit.export.roster import Recipient, read_roster
from srmkit.export.set_problem import SetProblem

_SET_FILE = "set.yaml"
_PLACE = re.compile(rf"^{_SET_FILE}:\d+: (\S+: )?")


class ClosedBank(Bank):
    """It opens only its own files, whatever path a set file names."""

    def _path_of(self, name: str) -> Path:
        if not name.lower().endswith(SUFFIXES):
            return super()._path_of(name)
        file = Path(name).name
        ids = [f"'{h.id}'" for h in self.headers.values() if h.path.name == file]
        how = f"as {ids[0]}" if ids else "and start with `srmkit web --bank FOLDER`"
        raise SrmkitError(f"here a set cannot name a file, such as {file}; give its id, {how}")


@contextmanager
def _as_file(data: bytes, name: str) -> Iterator[Path]:
    """Messages call it `name`, which is the user's and so is never a path."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(data)
        try:
            yield path
        except SrmkitError as error:
            raise FileFaults(str(error).replace(str(path), name).splitlines()) from None


def problem_set(
    data: bytes, bank: ClosedBank, seed: int, earlier: Key | None = None, name: str = _SET_FILE
) -> ProblemSet:
    sampler = Sampler(seed, frozenset(earlier.problem_ids if earlier else ()))
    with _as_file(data, name) as path:
        chosen = read_set(path, bank, sampler)
    return mock_set(chosen, bank, None, seed, earlier) if chosen.blueprint else chosen


def with_large_print(chosen: ProblemSet, wanted: bool | tuple[str, ...]) -> ProblemSet:
    return replace(chosen, layout=replace(chosen.layout, large_print=wanted))


def faults_of(data: bytes, bank: ClosedBank, seed: int) -> list[str]:
    try:
        with _as_file(data, _SET_FILE) as path:
            for entry in read_set(path, bank, Sampler(seed)).entries:
                if entry.terms.parts or entry.terms.given:
                    SetProblem(entry)
    except FileFaults as error:
        return without_places(error)
    return []


def without_places(error: Exception) -> list[str]:
    """A page shows no file, so a line's number would mean nothing."""
    return [_PLACE.sub("", line) for line in str(error).splitlines()]


def students_in(data: bytes, name: str) -> list[Recipient]:
    with _as_file(data, name) as path:
        return read_roster(path)
