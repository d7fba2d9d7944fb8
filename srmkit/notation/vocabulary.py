"""The names that a reply may use, and how run-together letters split into them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from srmkit.errors import did_you_mean
from srmkit.notation.functions import ALIASES, FUNCTIONS
from srmkit.notation.names import GREEK, name_key
from srmkit.notation.tree import Name, Node, Number

# A name's tree, or the name of a function.
Meaning = Node | str


@cache
def _functions(all_functions: bool) -> dict[str, str]:
    spellings = {name: name for name in FUNCTIONS} | ALIASES
    return {
        spelled.lower(): name
        for spelled, name in spellings.items()
        if all_functions or FUNCTIONS[name].on_calculator
    }


class Vocabulary:
    def __init__(self, names: Mapping[str, Node], *, all_functions: bool = False) -> None:
        """`names` maps each spelling to what it stands for. Earlier spellings win a clash."""
        self.all_functions = all_functions
        self.spellings = list(names)
        self._functions = _functions(all_functions)
        self._names: dict[str, Node] = {}
        for spelled, tree in [*names.items(), ("e", Name("e")), ("pi", Name("pi"))]:
            self._names.setdefault(name_key(spelled), tree)
        # Case tells N from n and Theta from theta, but nobody means another thing by rss than RSS.
        self._caseless = {
            key.lower(): tree for key, tree in self._names.items() if len(key.split(" ")[0]) > 1
        }
        self._longest = max(map(len, [*self._names, *self._functions])) + 4

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._names

    def meaning(self, spelled: str) -> Meaning | None:
        key = name_key(spelled)
        if key in self._names:
            return self._names[key]
        if spelled in ALIASES and spelled in GREEK:
            return ALIASES[spelled]
        if key.lower() in self._caseless:
            return self._caseless[key.lower()]
        return None if key == "phi" else self._functions.get(key.lower())

    def split(self, pieces: Sequence[str]) -> list[Meaning] | None:
        """`b1x` as b1 and x; `kln2` as k, ln and 2. The longest first name that works wins."""

        @cache
        def split_from(start: int, after_function: bool) -> tuple[Meaning, ...] | None:
            if start == len(pieces):
                return ()
            if after_function and (digits := re.fullmatch(r"\d+", "".join(pieces[start:]))):
                return (Number(digits[0]),)
            if pieces[start].startswith("_"):
                return None
            for end in range(min(len(pieces), start + self._longest), start, -1):
                meaning = self.meaning("".join(pieces[start:end]))
                rest = None if meaning is None else split_from(end, isinstance(meaning, str))
                if meaning is not None and rest is not None:
                    return meaning, *rest
            return None

        meanings = split_from(0, False)
        return None if meanings is None else list(meanings)

    def suggestion(self, spelled: str) -> str:
        return did_you_mean(spelled, [*self._functions, "e", "pi", *self.spellings])
