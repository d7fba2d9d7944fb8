"""LaTeX -> a tree of how it looks. As in TeX, each letter is a symbol and nothing is regrouped."""

import re
from difflib import get_close_matches

from srmkit.errors import did_you_mean
from srmkit.notation import tex_shapes as shapes
from srmkit.notation.errors import NotationError
from srmkit.notation.lexer import SLOT, check_length, slot_of
from srmkit.notation.parser import MAX_DEPTH
from srmkit.notation.tex_symbols import ALPHABETS, BARS, CLOSERS, MARKS, OPENERS
from srmkit.notation.tree import NOTHING, Node, Number, Typeset, children

_TOKEN = re.compile(
    r"\\[A-Za-z]+|\\.|[0-9]+(?:\{,\}[0-9]{3})*(?:\.[0-9]+)?|\.[0-9]+|[A-Za-z]+"
    r"|<=|>=|->|:=|\.\.\.|(?<= )~ |\S",
    re.S,
)
_ENDS_A_ROW = frozenset({"", "}", "&", "\\\\", r"\right", r"\end"})
_FRACTIONS = frozenset({r"\frac", r"\dfrac", r"\tfrac", r"\cfrac"})
_BINOMIALS = frozenset({r"\binom", r"\dbinom", r"\tbinom"})
_WORDS = frozenset({r"\text", r"\textrm", r"\textit", r"\textbf", r"\textnormal", r"\mbox"})
_UPRIGHT = frozenset({r"\mathrm", r"\operatorname"})
_SAME_ALPHABET = {r"\bm": r"\boldsymbol", r"\mathscr": r"\mathcal", r"\mathbbm": r"\mathbb"}
_STACKS = frozenset({r"\overset", r"\stackrel", r"\underset"})
# They change only a size or a gap.
_IGNORED = re.compile(
    r"\\(?:[bB]igg?[lrm]?|middle|displaystyle|textstyle|(?:no)?limits|nonumber|notag|!)"
)
_ENVIRONMENTS = {
    "matrix": "  ", "pmatrix": "()", "bmatrix": "[]", "Bmatrix": "{}", "vmatrix": "||",
    "Vmatrix": "‖‖", "cases": "{ ", "array": "  ", "aligned": "  ", "align": "  ", "split": "  ",
    "gather": "  ", "gathered": "  ", "equation": "  ",
}  # fmt: skip
_COMMANDS = frozenset(
    {*_FRACTIONS, *_BINOMIALS, *_WORDS, *_UPRIGHT, *_STACKS, *ALPHABETS, *MARKS, *shapes.SINGLE}
    | {r"\sqrt", r"\left", r"\right", r"\begin", r"\end"}
)


def read_latex(text: str, names: frozenset[str]) -> Node:
    """`names` may be placeholders even where braces belong to a command or a script."""
    check_length(text)
    for letter in ("epsilon", "phi"):
        if rf"\{letter}" in text and rf"\var{letter}" in text:
            raise NotationError(rf"\{letter} and \var{letter} print alike; use another letter")
    reader = _Reader(text, names)
    tree = reader.row()
    reader.expect("")
    if tree == NOTHING:
        raise NotationError("there is nothing here")
    return tree


def _height(node: Node) -> int:
    return 1 + max(map(_height, children(node)), default=0)


class _Reader:
    def __init__(self, text: str, names: frozenset[str]) -> None:
        self.text, self.names = text, names
        self.at = self.depth = 0

    def peek(self) -> str:
        while found := _TOKEN.search(self.text, self.at):
            if not _IGNORED.fullmatch(found[0]):
                self.at = found.start()
                return shapes.first_symbol(found[0])
            self.at = found.end()
        return ""

    def take(self) -> str:
        token = self.peek()
        self.at += len(token)
        return token

    def skip(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, wanted: str) -> None:
        if (token := self.take()) == wanted:
            return
        if token in ("&", "\\\\"):
            raise NotationError(rf"'{token}' belongs in a matrix, cases or \begin{{aligned}}")
        raise NotationError(f"'{wanted}' is missing" if wanted else f"'{token}' closes nothing")

    def row(self, until: str = "") -> Node:
        items: list[Node] = []
        while (token := self.peek()) not in _ENDS_A_ROW and token != until:
            if token in (r"\over", r"\choose"):
                self.take()
                parts = shapes.row(items), self.nested_row()
                return Typeset("fraction" if token == r"\over" else "binomial", "", parts)
            base = NOTHING if token in ("_", "^") else self.atom()
            if isinstance(base, Typeset) and base.shape == "sign" and base.text in shapes.CLOSING:
                base = shapes.closed(items, base)
                if _height(base) > 2 * MAX_DEPTH:
                    raise NotationError(f"this is nested more than {MAX_DEPTH} deep")
            items.append(self.with_scripts(base))
        return shapes.row(items)

    def nested_row(self) -> Node:
        self.descend()
        tree = self.row()
        self.depth -= 1
        return tree

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise NotationError(f"this is nested more than {MAX_DEPTH} deep")

    def with_scripts(self, base: Node) -> Node:
        scripts: dict[str, Node] = {}
        primes = 0
        while (mark := self.peek()) in ("_", "^", "'"):
            self.take()
            if mark == "'":
                primes += 1
            elif mark in scripts:
                raise NotationError(f"two of '{mark}' on one symbol need braces")
            else:
                scripts[mark] = self.argument(mark, whole_number=True)
        return shapes.scripted(base, scripts.get("_", NOTHING), scripts.get("^", NOTHING), primes)

    def argument(self, command: str, whole_number: bool = False, letters: bool = False) -> Node:
        """With `letters`, as under a hat, a name in braces is never a placeholder."""
        if (token := self.peek()) in (*_ENDS_A_ROW, "_", "^"):
            raise NotationError(f"something is missing after '{command}'")
        if token[0].isdigit() and not whole_number:  # \frac12 is one half.
            self.at += 1
            return Number(token[0])
        slot = SLOT.match(self.text, self.at)
        if slot and not (slot[2] or slot[3]) and (letters or slot[1] not in self.names):
            if not letters:
                self.check_spelling(slot[1])
            return self.group()
        return self.atom()

    def check_spelling(self, name: str) -> None:
        if name[2:] and (near := get_close_matches(name, self.names, 1, 0.75)):
            raise NotationError(
                f"unknown name '{name}'; did you mean '{near[0]}'? "
                f"For the letters themselves, write {{ {name} }}"
            )

    def group(self) -> Node:
        self.expect("{")
        tree = self.nested_row()
        self.expect("}")
        return tree

    def atom(self) -> Node:
        if self.peek() == "{":
            if not (slot := SLOT.match(self.text, self.at)):
                return self.group()
            self.at = slot.end()
            return Typeset("value", "", (slot_of(slot),))
        token = self.take()
        if (single := shapes.symbol(token)) is not None:
            return single
        self.descend()
        tree = self.command(_SAME_ALPHABET.get(token, token))
        self.depth -= 1
        return tree

    def command(self, name: str) -> Node:
        if name in _FRACTIONS or name in _BINOMIALS:
            parts = self.argument(name), self.argument(name)
            return Typeset("fraction" if name in _FRACTIONS else "binomial", "", parts)
        if name in MARKS:
            return shapes.marked(self.argument(name, letters=True), MARKS[name])
        if name in ALPHABETS:
            return shapes.in_font(self.argument(name, letters=True), name)
        if name in _WORDS:
            return shapes.words(self.raw(name))
        if name in _UPRIGHT:
            self.skip("*")
            return shapes.upright(self.argument(name, letters=True))
        if name in _STACKS:
            note, base = self.argument(name, letters=True), self.argument(name, letters=True)
            if name == r"\overset" and note == Typeset("operation", "∘"):
                return shapes.marked(base, MARKS[r"\mathring"])
            limits = (note, NOTHING) if name == r"\underset" else (NOTHING, note)
            return Typeset("limits", "", (base, *limits))
        match name:
            case r"\mathit":
                return self.argument(name, letters=True)
            case r"\xrightarrow":
                below, above = self.optional(), self.argument(name, letters=True)
                return Typeset("limits", "", (Typeset("relation", "⟶"), below, above))
            case r"\sqrt":
                degree = self.optional()
                return shapes.root(self.argument(name), degree)
            case r"\angl" | r"\angln":
                term = shapes.symbol("n") if name == r"\angln" else self.argument(name)
                return shapes.annuity_angle(term or NOTHING)
            case r"\substack":
                self.expect("{")
                rows = self.rows()
                self.expect("}")
                return shapes.grid(rows, "substack")
            case r"\not":
                return shapes.negated(self.take())
            case r"\left":
                opener, inside = self.delimiter(name), self.row()
                self.expect(r"\right")
                return Typeset("fence", opener + self.delimiter(r"\right"), (inside,))
            case r"\begin":
                return self.environment(self.raw(name))
        advice = did_you_mean(name, _COMMANDS) if name[2:] else ""
        raise NotationError(f"'{name}' cannot be printed{advice}".replace("\\\\", "\\"))

    def optional(self) -> Node:
        if not self.skip("["):
            return NOTHING
        tree = self.row(until="]")
        self.expect("]")
        return tree

    def raw(self, command: str) -> str:
        self.peek()
        found = re.compile(r"\{((?:\\.|[^{}\\]|\{[^{}]*\})*)\}").match(self.text, self.at)
        if not found:
            raise NotationError(f"'{command}' needs something in braces")
        self.at = found.end()
        return found[1]

    def delimiter(self, command: str) -> str:
        """A space stands for none."""
        self.peek()
        token = "." if self.text.startswith(".", self.at) else self.peek()
        self.at += len(token)
        if not (bracket := (OPENERS | CLOSERS | BARS | {".": " "}).get(token)):
            raise NotationError(f"'{command}' needs a bracket after it")
        return bracket

    def environment(self, name: str) -> Node:
        if (kind := name.removesuffix("*")) not in _ENVIRONMENTS:
            raise NotationError(f"'{name}' cannot be printed{did_you_mean(kind, _ENVIRONMENTS)}")
        if kind == "array" and not re.fullmatch("[lcr ]+", self.raw(name)):
            raise NotationError("an array's rules cannot be printed; use a table exhibit")
        grid = shapes.grid(self.rows(), kind)
        self.expect(r"\end")
        if self.raw(r"\end") != name:
            raise NotationError(rf"\begin{{{name}}} is ended by another name")
        brackets = _ENVIRONMENTS[kind]
        return Typeset("fence", brackets, (grid,)) if brackets.strip() else grid

    def rows(self) -> list[list[Node]]:
        rows = [[self.row()]]
        while (token := self.peek()) in ("&", "\\\\"):
            self.take()
            if token != "&":
                if gap := re.compile(r"\[[0-9.]+ ?(?:pt|ex|em|mm)\]").match(self.text, self.at):
                    self.at = gap.end()
                rows.append([])
            rows[-1].append(self.row())
        return rows
