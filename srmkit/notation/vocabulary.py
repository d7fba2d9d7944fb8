"""The names that a reply may use, and how run-together letters split into them."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import takewhile

from srmkit.errors import did_you_mean
from srmkit.notation.functions import ALIASES, FUNCTIONS
from srmkit.notation.names import GREEK, name_key
from srmkit.notation.tree import Name, Node, Number

# A name's tree, the name of a function, or the "_" before the base of a log.
Meaning = Node | str


@cache
def _functions(all_functions: bool) -> dict[str, str]:
    spellings = {name: name for name in FUNCTIONS} | ALIASES
    return {
        spelled.lower(): name
        for spelled, name in spellings.items()
        if all_functions or FUNCTIONS[name].on_calculator
    }


def _digits(pieces: Sequence[str]) -> list[str]:
    return list(takewhile(lambda piece: piece.isascii() and piece.isdigit(), pieces))


class Vocabulary:
    def __init__(
        self, names: Mapping[str, Node], *, all_functions: bool = False, symbolic: bool = False
    ) -> None:
        """`names` maps each spelling to what it stands for. Earlier spellings win a clash.

        A `symbolic` reply is a formula, which cannot put a symbol's value in its place.
        """
        self.all_functions, self.symbolic = all_functions, symbolic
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

    def split(self, pieces: Sequence[str], avoided: Container[str] = ()) -> list[Meaning] | None:
        """`b1x` as b1 and x; `kln2` as k, ln and 2. The longest first name that works wins.

        The `avoided` spellings are not taken as one name.
        """

        @cache
        def split_from(start: int, function: str) -> tuple[Meaning, ...] | None:
            if start == len(pieces):
                return ()
            if function and (digits := _digits(pieces[start:])):
                return followed((Number("".join(digits)),), start + len(digits))
            if pieces[start].startswith("_"):
                return log_base(start) if function == "ln" else None
            for end in range(min(len(pieces), start + self._longest), start, -1):
                spelled = "".join(pieces[start:end])
                # An underscore belongs to the subscript after it: x_y is not x times y.
                if spelled in avoided or (pieces[end - 1] == "_" and end < len(pieces)):
                    continue
                meaning = self.meaning(spelled)
                if meaning is not None and (whole := followed((meaning,), end)):
                    return whole
            return None

        def followed(head: tuple[Meaning, ...], end: int) -> tuple[Meaning, ...] | None:
            rest = split_from(end, head[-1] if isinstance(head[-1], str) else "")
            return None if rest is None else (*head, *rest)

        def log_base(start: int) -> tuple[Meaning, ...] | None:
            after = pieces[start + 1 :]
            script = (_digits(after) or after[:1]) if pieces[start] == "_" else []
            spelled, end = "".join([pieces[start][1:], *script]), start + 1 + len(script)
            if spelled == "e":
                return split_from(end, "ln")
            base = Number(spelled) if _digits([spelled]) else self.meaning(spelled)
            rest = split_from(end, "ln")
            return ("_", base, *rest) if isinstance(base, Node) and rest is not None else None

        meanings = split_from(0, "")
        return None if meanings is None else list(meanings)

    def suggestion(self, spelled: str) -> str:
        return did_you_mean(spelled, [*self._functions, "e", "pi", *self.spellings])
