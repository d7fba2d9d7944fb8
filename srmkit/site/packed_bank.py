"""A bank as a browser gets it: listed, parsed, and with its tables read and its algebra worked."""

from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.course import Course
from srmkit.bank.header import Header
from srmkit.bank.lesson import Lesson
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.problem import Problem
from srmkit.bank.yaml_file import parsed_copy
from srmkit.solver.snapshot import Snapshot, table_columns


class _PackedCourse(Struct):
    headers: list[LessonHeader]
    orders: dict[str, list[str]]
    snapshots: dict[str, Snapshot]


class _Packed(Struct):
    headers: list[Header]  # Each has its id for a path, since an author's paths are private.
    snapshots: dict[str, Snapshot]
    own: list[str]
    course: _PackedCourse


def pack_bank(bank: Bank) -> bytes:
    headers = [replace(header, path=Path(id_)) for id_, header in bank.headers.items()]
    snapshots = {
        id_: replace(Snapshot.of(bank.problem(header)), source=parsed_copy(header.path))
        for id_, header in bank.headers.items()
    }
    own = sorted(id_ for id_, header in bank.headers.items() if bank.is_own(header))
    return msgpack.encode(_Packed(headers, snapshots, own, _pack_course(bank.course)), enc_hook=str)


def _pack_course(course: Course) -> _PackedCourse:
    headers = [replace(header, path=Path(f"{id_}.yaml")) for id_, header in course.headers.items()]
    snapshots = {
        id_: Snapshot(parsed_copy(header.path), table_columns(course.lesson(id_).numbers))
        for id_, header in course.headers.items()
    }
    return _PackedCourse(headers, course.orders, snapshots)


class PackedBank(Bank):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        packed = msgpack.decode(data, type=_Packed, dec_hook=lambda _, name: Path(name))
        self.headers = {header.id: header for header in packed.headers}
        self.course = PackedCourse(packed.course)
        self._snapshots, self._own = packed.snapshots, packed.own

    @property
    def has_own(self) -> bool:
        return bool(self._own)

    def is_own(self, header: Header) -> bool:
        return header.id in self._own

    def _load(self, path: Path) -> Problem:
        if snapshot := self._snapshots.get(str(path)):
            return snapshot.problem(str(path))
        return super()._load(path)


class PackedCourse(Course):
    def __init__(self, packed: _PackedCourse) -> None:
        super().__init__()
        self.headers = {header.id: header for header in packed.headers}
        self.orders = packed.orders
        self._snapshots = packed.snapshots

    def _source(self, id_: str) -> bytes:
        return self._snapshots[id_].source

    def _load(self, header: LessonHeader) -> Lesson:
        from srmkit.bank.read_lesson import load_lesson  # A first question does not wait for it.

        snapshot = self._snapshots[header.id]
        return load_lesson(header.path, snapshot.source, snapshot.arrays())
