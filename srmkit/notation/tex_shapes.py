"""The nodes for what LaTeX says. A plain symbol becomes the name that a formula would use."""

import re

from srmkit.notation import tex_symbols as tex
from srmkit.notation.errors import NotationError
from srmkit.notation.lexer import SLOT, slot_of
from srmkit.notation.names import ACCENTS, LETTERS, spelling
from srmkit.notation.tree import NOTHING, Name, Node, Number, Shape, Typeset, Word, map_children

MAX_CELLS = 400
SPACE, WIDE = Typeset("space"), Typeset("space", "wide")
CLOSING = frozenset({*tex.CLOSERS.values()})
_BAR = "∣"  # One that encloses nothing, and takes no space.
_OPENED_BY = {")": "([", "]": "[(", "}": "{", "⟩": "⟨", "⌋": "⌊", "⌉": "⌈", "|": "|", "‖": "‖"}
_TAKES_LIMITS = frozenset("lim limsup liminf max min sup inf argmax argmin plim".split())  # noqa: SIM905
_FUNCTIONS = _TAKES_LIMITS | frozenset(
    "ln log exp sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan arg det dim ker gcd "  # noqa: SIM905
    "Pr Var Cov Corr logit".split()
)
_ACCENT_NAMES = {mark: name for name, mark in ACCENTS.items()}


def _shaped(shape: Shape, table: dict[str, str]) -> dict[str, Node]:
    """By command, and by the character itself."""
    return {key: Typeset(shape, sign) for command, sign in table.items() for key in (command, sign)}


SINGLE: dict[str, Node] = {
    **_shaped("letter", tex.ORDINARY),
    **_shaped("sign", {s: s for s in ",;!/.?"} | {r"\%": "%", r"\prime": "′", r"\$": "$"}),
    **_shaped("sign", {r"\#": "#", r"\&": "&"}),
    **_shaped("relation", tex.RELATIONS | {"=": "=", "<=": "≤", ">=": "≥", "->": "→", ":=": ":="}),
    **_shaped("operation", tex.OPERATIONS | {"+": "+", "-": "−", "*": "∗", "·": "⋅"}),
    **_shaped("large", tex.LARGE),
    **_shaped("sign", tex.OPENERS | tex.CLOSERS | tex.BARS),
    **{key: Name(n) for n, letter in LETTERS.items() for key in (n, "\\" + n, letter)},
    **{
        key: Typeset("function", name)
        for name in _FUNCTIONS - {"inf"}
        for key in (name, "\\" + name)
    },
    **dict.fromkeys((r"\,", r"\:", r"\;", "\\ ", "~"), SPACE),
    **dict.fromkeys((r"\quad", r"\qquad"), WIDE),
    r"\inf": Typeset("function", "inf"),
    r"\infty": Name("inf"),
    r"\varepsilon": Name("epsilon"),
    r"\varphi": Name("phi"),
    r"\bmod": Typeset("relation", "mod"),
    "~ ": Typeset("relation", "~"),  # With a space on each side, it is not meant as one.
    "...": Typeset("letter", "…"),
}


def first_symbol(token: str) -> str:
    """Letters that touch are a product, unless they spell a function or a Greek letter."""
    is_run = token.isalpha() and token not in SINGLE and not (token.isupper() and token[2:])
    return token[0] if is_run else token


def symbol(token: str) -> Node | None:
    if token in SINGLE:
        return SINGLE[token]
    if re.match(r"\.?[0-9]", token):
        groups = [Number(group) for group in token.split("{,}")]
        return groups[0] if len(groups) == 1 else Word(token.replace("{,}", ","))
    if token.isalpha() and token[1:]:  # Such as SSE, whose script belongs to all of it.
        return Typeset("row", "word", tuple(map(Name, token)))
    return Name(token) if token.isalpha() else None


def _is(node: Node, shape: Shape) -> bool:
    return isinstance(node, Typeset) and node.shape == shape


def row(items: list[Node]) -> Node:
    """A bar that found no partner means "given", unless it ends the row or an annuity's term."""
    kept = [item for item in items if item != NOTHING]
    for place, item in enumerate(kept):
        if item == Typeset("sign", "|"):
            is_between = 0 < place < len(kept) - 1 and not _is(kept[place - 1], "mark")
            kept[place] = Typeset("relation", "|") if is_between else Typeset("sign", _BAR)
    return kept[0] if len(kept) == 1 else Typeset("row", "", tuple(kept))


def closed(items: list[Node], closer: Typeset) -> Node:
    """All since the matching bracket, which is taken from `items`; or else the bare `closer`."""
    for place in reversed(range(len(items))):
        item = items[place]
        if not (isinstance(item, Typeset) and item.shape == "sign"):
            continue
        if item.text in _OPENED_BY[closer.text] and (items[place + 1 :] or item != closer):
            inside = row(items[place + 1 :])
            del items[place:]
            return Typeset("fence", item.text + closer.text, (inside,))
        if item.text in "([{⟨⌊⌈":
            break
    return closer


def scripted(base: Node, below: Node, above: Node, primes: int) -> Node:
    marks = [Typeset("sign", "′")] * primes
    if above == Typeset("sign", "′"):
        above, marks = NOTHING, [*marks, above]
    if marks and above != NOTHING:
        above, marks = row([*marks, above]), []
    if base == Typeset("sign", "|") and (below, above) != (NOTHING, NOTHING):
        base = Typeset("sign", _BAR)
    if isinstance(base, Name) and (script := _plain_script(below)) and not _has_script(base):
        base, below = Name(f"{base.name}_{script}"), NOTHING
    if (below, above) != (NOTHING, NOTHING):
        limits = isinstance(base, Typeset) and base.text in {*_TAKES_LIMITS, "⏟", "⏞"}
        base = Typeset("limits" if limits else "scripts", "", (base, below, above))
    return Typeset("row", "word", (base, *marks)) if marks else base


def _has_script(name: Name) -> bool:
    return bool(spelling(name.name).scripts)


def _plain_script(node: Node) -> str:
    match node:
        case Number(text) if text.isdigit():
            return text
        case Name(text) | Word(text) if text.isalpha() and text.isascii() and text not in ACCENTS:
            return text if isinstance(node, Name) or (text[1:] and text not in LETTERS) else ""
    return ""


def marked(base: Node, mark: str) -> Node:
    if isinstance(base, Name) and mark in _ACCENT_NAMES and not spelling(base.name).accent:
        letter, _, scripts = spelling(base.name)
        return Name("_".join([letter, _ACCENT_NAMES[mark], *scripts]))
    return Typeset("mark", mark, (base,))


def annuity_angle(term: Node) -> Node:
    return row([Typeset("mark", tex.MARKS[r"\overline"], (term,)), Typeset("sign", _BAR)])


def in_font(node: Node, alphabet: str) -> Node:
    if not isinstance(node, Name | Number):
        return map_children(node, lambda part: in_font(part, alphabet))
    base, accent, scripts = spelling(node.name) if isinstance(node, Name) else (node.text, "", ())
    letters = [tex.in_alphabet(c, alphabet) for c in LETTERS.get(base, base)]
    if None in letters:
        raise NotationError(f"'{alphabet}' has no '{LETTERS.get(base, base)}'")
    if accent or scripts:
        return Name("_".join(filter(None, [*letters, accent, *scripts])))
    names = tuple(Name(letter) for letter in letters if letter)
    return Typeset("row", "word", names) if names[1:] else names[0]


def upright(node: Node) -> Node:
    """Letters that touch become one word, as in \\mathrm{Var}."""
    if isinstance(node, Name) and node.name.isalpha() and node.name not in LETTERS:
        return Word(node.name)
    if isinstance(node, Typeset) and node.shape == "row":
        parts: list[Node] = []
        for part in map(upright, node.parts):
            if parts and isinstance(last := parts[-1], Word) and isinstance(part, Word):
                parts[-1] = Word(last.text + part.text)
            else:
                parts.append(part)
        node = row(parts)
        is_operator = isinstance(node, Word) and node.text in _TAKES_LIMITS
        return Typeset("function", getattr(node, "text", "")) if is_operator else node
    return map_children(node, upright) if _is(node, "scripts") else node


def words(text: str) -> Node:
    """What \\text holds. Its outer spaces become gaps, which no output trims."""
    if slot := SLOT.search(text):
        value = Typeset("value", "", (slot_of(slot),))
        return row([words(text[: slot.start()]), value, words(text[slot.end() :])])
    if found := re.search(r"\\[A-Za-z]+|(?<!\\)\$", text):
        raise NotationError(f"'{found[0]}' cannot be printed inside \\text; end the text first")
    plain = re.sub(r"\\(.)|[{}]", lambda found: found[1] or "", text.replace("~", " "))
    gaps = [WIDE if end == " " else NOTHING for end in (plain[:1], plain[-1:])]
    return row([gaps[0], Word(plain.strip()), gaps[1]]) if plain.strip() else gaps[0]


def root(inside: Node, degree: Node) -> Node:
    if degree == NOTHING:
        return Typeset("root", "", (inside,))
    power = Typeset("fraction", "", (Number("1"), degree))
    base = inside if isinstance(inside, Name | Number) else Typeset("fence", "()", (inside,))
    return Typeset("scripts", "", (base, NOTHING, power))


def negated(token: str) -> Node:
    if not (sign := {"=": "≠", r"\in": "∉", r"\sim": "≁"}.get(token)):
        raise NotationError(f"'\\not{token}' cannot be printed")
    return Typeset("relation", sign)


def grid(rows: list[list[Node]], kind: str) -> Node:
    if rows[1:] and rows[-1] == [NOTHING]:
        rows = rows[:-1]
    width = max(map(len, rows))
    if width * len(rows) > MAX_CELLS:
        raise NotationError(f"rows times columns come to more than {MAX_CELLS}")
    lines = (Typeset("row", "", (*cells, *[NOTHING] * (width - len(cells)))) for cells in rows)
    if kind.endswith("matrix") or kind in ("array", "substack"):
        return Typeset("grid", "", tuple(lines))
    if width == len(rows) == 1:
        return rows[0][0]
    return Typeset("grid", "cases" if kind == "cases" else "aligned", tuple(lines))
