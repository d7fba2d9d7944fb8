"""Reading typed values out of YAML. A fault is noted and reading goes on, so all are found."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from srmkit.bank.yaml_file import MAX_FAULTS, FileFaults, Place, YamlNode, read_yaml
from srmkit.errors import SrmkitError, did_you_mean

NUMBER = re.compile(r"[-+−]?([0-9]++\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
Option = TypeVar("Option", bound=str)


class Field:
    """One value in a file. One that the file leaves out is falsy and reads as empty."""

    def __init__(self, item: YamlNode | None, place: Place, faults: list[str]) -> None:
        self.item, self.place, self.faults = item, place, faults
        self.value = item.value if item else ""

    @classmethod
    def of_file(
        cls, path: Path, enough: frozenset[str] = frozenset(), data: bytes | None = None
    ) -> Field:
        faults: list[str] = []
        item = read_yaml(path, faults, enough, data)
        return cls(item, Place(str(path), item.line, ""), faults)

    def __bool__(self) -> bool:
        return self.item is not None

    def __getitem__(self, key: str) -> Field:
        item = self.value.get(key) if isinstance(self.value, dict) else None
        return self._child(item, f"{self.place.key}.{key}".lstrip("."))

    def _child(self, item: YamlNode | None, key: str) -> Field:
        return Field(item, Place(self.place.file, (item or self.place).line, key), self.faults)

    def fault(self, message: str) -> None:
        if (fault := self.place.says(message)) not in self.faults:
            self.faults.append(fault)
        if len(self.faults) > MAX_FAULTS:
            raise FileFaults(self.faults)

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except SrmkitError as error:
            self.fault(str(error))

    def check_keys(self, known: Collection[str], *required: str) -> Field:
        for key, field in self.entries().items():
            if key not in known:
                cut = field.value == "" and not did_you_mean(key, known)
                advice = "; inside { }, a value that holds a comma needs quotes" if cut else ""
                advice = advice or did_you_mean(key, known) or f"; use: {', '.join(known)}"
                field.fault(f"unknown key '{key}'{advice}")
        if isinstance(self.value, dict) or self.value == "":
            for key in required:
                if self[key].value == "":
                    self.fault(f"'{key}' is missing")
        return self

    def entries(self) -> Mapping[str, Field]:
        if isinstance(self.value, dict):
            return {key: self[key] for key in self.value}
        if self.value != "":
            self.fault("expected keys and values here")
        return {}

    def items(self) -> list[Field]:
        """A list. A single value stands for a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value == "" else [self]
        return [self._child(item, f"{self.place.key}[{n}]") for n, item in enumerate(self.value, 1)]

    def text(self) -> str:
        if isinstance(self.value, str):
            return unicodedata.normalize("NFC", self.value.strip())
        self.fault("expected text here; text that starts with { or [, or holds ': ', needs quotes")
        return ""

    def flag(self) -> bool:
        return _FLAGS[self.option(_FLAGS, "false")]

    def option(self, options: Collection[Option], default: Option) -> Option:
        text = self.text()
        chosen = next((option for option in options if option.lower() == text.lower()), None)
        if text and chosen is None:
            advice = did_you_mean(text, options) or f"; use: {', '.join(options)}"
            self.fault(f"unknown value '{text}'{advice}")
        return chosen or default

    def whole_number(self, lowest: int, highest: int, default: int) -> int:
        text = self.text()
        if NUMBER.fullmatch(text) and (value := to_float(text)).is_integer():  # noqa: SIM102
            if lowest <= value <= highest:
                return int(value)
        if self:
            self.fault(f"expected a whole number from {lowest} to {highest}, not '{text}'")
        return default


def to_float(text: str) -> float:
    return float(text.replace("−", "-"))
