"""A set file as plain text and lists, to edit. What it means, and whether it is valid, is for
`read_set` to say, so a key that no page offers passes through unharmed."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from srmkit.bank.set_file import AFTER_SECTIONS, ProblemSet
from srmkit.bank.yaml_file import YamlNode, read_yaml
from srmkit.errors import SrmkitError

_LISTS = ("sections", "problems")
_NAMING_KEYS = ("id", "from", "one_of")


class _Quoted(str):
    """Quotes tell the text '30' from the number."""


class Row(Struct, frozen=True):
    """An entry in a list of problems, or the heading of a section."""

    name: str  # What a page calls it by, wherever it has been moved to.
    fields: dict[str, Any]
    is_heading: bool

    @property
    def problem_id(self) -> str:
        """Empty unless it names one thing."""
        id_ = self.fields.get("id")
        return id_.strip().lower() if isinstance(id_, str) else ""

    @property
    def extras(self) -> list[str]:
        """What it sets, besides its problems and their points."""
        unsaid = (*_NAMING_KEYS, "count", "points", "title")
        return [f"{key}: {_in_words(v)}" for key, v in self.fields.items() if key not in unsaid]


class Draft:
    def __init__(self, data: bytes) -> None:
        root = _plain(read_yaml(Path("set.yaml"), [], data=data))
        if not isinstance(root, dict):
            raise SrmkitError("this is not a set file")
        self.settings = {key: value for key, value in root.items() if key not in _LISTS}
        self._items: list[tuple[bool, dict[str, Any]]] = []
        for key in (key for key in root if key in _LISTS):
            for holder in listed(root[key]) if key == "sections" else [root]:
                if holder is not root:
                    self._items.append((True, {k: v for k, v in holder.items() if k != "problems"}))
                elif self._items and root[key]:
                    self.add_section(AFTER_SECTIONS)
                self._items += [(False, keys) for keys in _entries(holder)]

    @property
    def is_empty(self) -> bool:
        return not (self._items or "blueprint" in self.settings)

    @property
    def title(self) -> str:
        return str(self.settings.get("title") or ProblemSet().title)

    @property
    def rows(self) -> list[Row]:
        seen: Counter[str] = Counter()
        rows = []
        for is_heading, keys in self._items:
            terms = (str(term) for key in _NAMING_KEYS for term in listed(keys.get(key)))
            name = "section" if is_heading else "-".join("+".join(terms).split())
            seen[name] += 1
            rows.append(Row(f"{name}~{seen[name]}", keys, is_heading))
        return rows

    @property
    def problem_ids(self) -> set[str]:
        return {row.problem_id for row in self.rows} - {""}

    def position(self, name: str) -> int:
        if name not in (names := [row.name for row in self.rows]):
            raise SrmkitError("that is no longer in the set")
        return names.index(name)

    def row(self, name: str) -> Row:
        return self.rows[self.position(name)]

    def add(self, problem_ids: list[str]) -> None:
        held = self.problem_ids
        self._items += [(False, {"id": id_}) for id_ in problem_ids if id_ not in held]

    def add_section(self, title: str) -> None:
        self._items.append((True, {"title": title}))

    def remove(self, position: int) -> None:
        del self._items[position]

    def move(self, position: int, to: int) -> None:
        self._items.insert(max(to, 0), self._items.pop(position))

    def change(self, row: str, key: str, value: str | list[str]) -> None:
        """With no `row`, it is a setting of the paper. An empty value leaves the key out."""
        keys = self.row(row).fields if row else self.settings
        if key in (*_LISTS, *_NAMING_KEYS):
            raise SrmkitError(f"'{key}' is not a setting")
        if value:
            keys[key] = value
        else:
            keys.pop(key, None)

    def to_bytes(self, without: Collection[str] = ()) -> bytes:
        """`without` are keys to leave out of every entry."""
        root: dict[str, Any] = dict(self.settings) or {"title": self.title}
        holder = root
        for is_heading, fields in self._items:
            keys = {key: value for key, value in fields.items() if key not in without}
            if is_heading:
                root.setdefault("sections", []).append(holder := keys | {"problems": []})
            else:
                is_bare = list(keys) == ["id"] and isinstance(keys["id"], str)
                holder.setdefault("problems", []).append(keys["id"] if is_bare else keys)
        text = yaml.serialize(_node(root), Dumper=yaml.BaseDumper, allow_unicode=True, width=200)
        return text.encode()


def listed(value: Any) -> list[Any]:
    """In a set file, a single value stands for a list of one."""
    return value if isinstance(value, list) else [value] if value else []


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} = {_in_words(item)}" for key, item in value.items())
    return value if isinstance(value, str) else ", ".join(map(_in_words, value))


def _entries(holder: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for entry in listed(holder.get("problems")):
        yield entry if isinstance(entry, dict) else {"id": entry}


def _plain(node: YamlNode) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items()}
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    return _Quoted(node.value) if node.quoted else node.value


def _node(value: Any, key: str = "", inline: bool = False) -> yaml.Node:
    """Laid out as the manual writes a set file, with a line for each problem."""
    if isinstance(value, dict):
        pairs = [(_node(name), _node(item, name, inline)) for name, item in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=inline)
    if isinstance(value, list):
        items = [_node(item, inline=key != "sections") for item in value]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=key not in _LISTS)
    style = "|" if "\n" in value else "'" if isinstance(value, _Quoted) else None
    return yaml.ScalarNode("tag:yaml.org,2002:str", str(value), style=style)
