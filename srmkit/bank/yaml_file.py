"""YAML as text with line numbers. Nothing is converted until its reader knows what it should be."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from msgspec import DecodeError, Struct, json

from srmkit.errors import SrmkitError

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
MAX_ITEMS = 50_000  # Counted with aliases expanded.
MAX_FAULTS = 100
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# No YAML can start so. A paused mock may hold a parsed copy, so its layout is a stored format.
_PARSED = b"\0parsed YAML 1\n"
_QUOTING = (
    "Put quotes round a value that starts with { [ * ` \" or holds ': ', "
    "and round a formula with [ ] inside { } or [ ]"
)
_BACKSLASH = "In double quotes a backslash makes one, so put LaTeX in 'single quotes'"
_PASTED = {
    b"\t": "Indent with spaces, not tabs",
    b"```": "Remove the ``` lines",
    "\u00a0".encode(): "Replace the non-breaking space near here with a plain one",
}


class FileFaults(SrmkitError):
    """Everything that is wrong with one file, a fault to a line."""

    def __init__(self, faults: list[str]) -> None:
        self.faults = list(dict.fromkeys(faults))
        if len(self.faults) > MAX_FAULTS:
            self.faults[MAX_FAULTS:] = [f"Only the first {MAX_FAULTS} faults are listed."]
        super().__init__("\n".join(self.faults))


class PlacedError(SrmkitError):
    """A fault at a place in a file. `reason` says it without the place or the advice to authors."""

    reason: str


class Place(Struct, frozen=True):
    """Where in a file something was written."""

    file: str
    line: int
    key: str

    def says(self, message: str) -> str:
        return f"{self.file}:{self.line}: {self.key + ': ' if self.key else ''}{message}"

    def error(self, reason: str, advice: str = "") -> PlacedError:
        error = PlacedError(self.says(f"{reason}; {advice}" if advice else reason))
        error.reason = reason
        return error


class YamlNode(Struct, array_like=True):
    line: int
    value: str | list[YamlNode] | dict[str, YamlNode]
    quoted: bool = False
    size: int = 1


def file_bytes(path: Path) -> bytes:
    """No more than it takes to tell that a file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileFaults([f"{path}: {error.strerror}"]) from None


def read_yaml(
    path: Path, faults: list[str], enough: frozenset[str] = frozenset(), data: bytes | None = None
) -> YamlNode:
    """The one document in a file, or in `data` that was saved from it.

    Either may be a `parsed_copy`. Reading YAML stops early once the top level has all the keys
    in `enough`.
    """
    data = file_bytes(path) if data is None else data
    if len(data) > MAX_BYTES:
        raise FileFaults([f"{path}: the file is over the limit of {MAX_BYTES:,} bytes"])
    if data.startswith(_PARSED):
        return _from_parsed(path, data.removeprefix(_PARSED))
    try:
        events = iter(_loader()(data).get_event, None)
        return _Builder(str(path), events, faults, enough).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        nearby = b"".join(data.splitlines()[max(line - 2, 0) : line])
        advice = next((advice for sign, advice in _PASTED.items() if sign in nearby), _QUOTING)
        raise FileFaults([f"{path}:{line}: not valid YAML: {error.problem}. {advice}"]) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise FileFaults([f"{path}:{line}: {error.reason}; save the file as UTF-8 text"]) from None


def parsed_copy(path: Path) -> bytes:
    """What to save in place of a file, so that it reads quickly where there is no libyaml."""
    faults: list[str] = []
    root = read_yaml(path, faults)
    if faults:
        raise FileFaults(faults)
    copy = _PARSED + json.encode(root)
    return copy if len(copy) <= MAX_BYTES else file_bytes(path)


def _from_parsed(path: Path, data: bytes) -> YamlNode:
    with suppress(DecodeError, UnicodeError, RecursionError):
        root = json.decode(data, type=YamlNode)
        if _is_within_limits(root):
            return root
    raise FileFaults([f"{path}: this parsed copy of a file is damaged"])


def _is_within_limits(root: YamlNode) -> bool:
    texts: list[str] = []
    level = [root]
    for _ in range(MAX_DEPTH + 1):
        values, level = [node.value for node in level], []
        for value in values:
            if isinstance(value, str):
                texts.append(value)
            elif isinstance(value, list):
                level += value
            else:
                texts += value
                level += value.values()
    return not level and not _CONTROL.search("".join(texts))


def _loader() -> Any:
    if yaml.__with_libyaml__:
        return yaml.CBaseLoader
    from srmkit.bank.pure_yaml import PureLoader

    return PureLoader


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(
        self, file: str, events: Iterator[Any], faults: list[str], enough: frozenset[str]
    ) -> None:
        self.file, self.events, self.faults, self.enough = file, events, faults, enough
        self.anchors: dict[str, YamlNode] = {}

    def refusal(self, line: int, message: str) -> FileFaults:
        return FileFaults([*self.faults, Place(self.file, line, "").says(message)])

    def document(self) -> YamlNode:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise self.refusal(1, "the file is empty")
        root = self.item(next(self.events), 0)
        for event in () if self.enough else self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise self.refusal(_line_of(event), "a file holds one document")
        return root

    def item(self, event: Any, depth: int) -> YamlNode:
        line = _line_of(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(line, f"'*{event.anchor}' names no earlier anchor. {_QUOTING}")
            return self.anchors[event.anchor]
        if event.tag:
            raise self.refusal(line, f"tags such as '{event.tag}' are not allowed")
        if depth > MAX_DEPTH:
            raise self.refusal(line, f"this is nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.ScalarEvent):
            if _CONTROL.search(event.value):
                raise self.refusal(line, f"this holds a control character. {_BACKSLASH}")
            first_line = line + (event.style in ("|", ">"))
            item = YamlNode(first_line, event.value, bool(event.style), 1 + len(event.value) // 100)
        elif isinstance(event, yaml.SequenceStartEvent):
            item = self.sequence(line, depth)
        else:
            item = self.mapping(line, depth)
        if item.size > MAX_ITEMS:
            raise self.refusal(line, f"this expands to more than {MAX_ITEMS:,} items")
        if event.anchor:
            self.anchors[event.anchor] = item
        return item

    def sequence(self, line: int, depth: int) -> YamlNode:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.item(event, depth + 1))
        return YamlNode(line, items, size=1 + sum(item.size for item in items))

    def mapping(self, line: int, depth: int) -> YamlNode:
        entries: dict[str, YamlNode] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.item(event, depth + 1), self.item(next(self.events), depth + 1)
            if not isinstance(key.value, str):
                raise self.refusal(key.line, f"a key must be plain text. {_QUOTING}")
            if key.value in entries:
                repeat = f"repeated key; it was first given near line {entries[key.value].line}"
                self.faults.append(Place(self.file, key.line, key.value).says(repeat))
            # The two parsers place an empty value differently, so it goes on its key's line.
            written = isinstance(value.value, str) and (value.value or value.quoted)
            entries[key.value] = (
                value if written else YamlNode(key.line, value.value, size=value.size)
            )
            if depth == 0 and self.enough and self.enough <= entries.keys():
                break
        return YamlNode(line, entries, size=1 + sum(item.size for item in entries.values()))
