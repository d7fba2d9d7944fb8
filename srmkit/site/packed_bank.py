"""A bank as a browser gets it: listed, parsed, and with its tables read and its algebra worked."""

from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.problem import Problem
from srmkit.bank.yaml_file import parsed_copy
from srmkit.solver.snapshot import Snapshot


class _Packed(Struct):
    headers: list[Header]  # Each has its id for a path, since an author's paths are private.
    snapshots: dict[str, Snapshot]


def pack_bank(bank: Bank) -> bytes:
    headers = [replace(header, path=Path(id_)) for id_, header in bank.headers.items()]
    snapshots = {
        id_: replace(Snapshot.of(bank.problem(header)), source=parsed_copy(header.path))
        for id_, header in bank.headers.items()
    }
    return msgpack.encode(_Packed(headers, snapshots), enc_hook=str)


class PackedBank(Bank):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        packed = msgpack.decode(data, type=_Packed, dec_hook=lambda _, name: Path(name))
        self.headers = {header.id: header for header in packed.headers}
        self._snapshots = packed.snapshots

    def _load(self, path: Path) -> Problem:
        if snapshot := self._snapshots.get(str(path)):
            return snapshot.problem(str(path))
        return super()._load(path)
