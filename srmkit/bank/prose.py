"""Authors' prose -> blocks of words, maths and placeholders."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from srmkit.bank.problem import Prose
from srmkit.document import Display, Line, Listing, Paragraph, Style, Words
from srmkit.notation.errors import NotationError
from srmkit.notation.lexer import SLOT, slot_of
from srmkit.notation.prose_maths import Names, parse_prose_maths
from srmkit.notation.tree import Node, Slot, walk

MAX_PROSE = 10_000
LISTED = "and"  # The style that prints a vector as "P, Q and R".
SLOT_STYLE = re.compile(
    rf"(?P<width>[1-9]\d?)?(?P<commas>,)?(?:\.(?P<places>\d))?(?P<percent>%)?|{LISTED}"
)
# Maths hugs its dollar signs, and its last one does not start an amount.
_HUGGED = r"\$(?![\s$])(?:\\.|[^$\\])+(?<!\s)\$(?![0-9{])"
_LOOSE_LATEX = r"\$(?![0-9{$])(?=[^$]*\\[A-Za-z])[^$]+\$(?![0-9{])"
_MATHS = rf"{_HUGGED}|{_LOOSE_LATEX}"
_STYLED = rf"(?:[^*$]|{_HUGGED}|(?!{_HUGGED})\$)"
_MARKUP = re.compile(
    r"\\(?P<escaped>[$*{}`\\%&#_])"
    r"|`(?P<code>[^`]+)`"
    rf"|\*\*(?P<bold>(?:{_STYLED}|(?<= )\*[A-Za-z][^*$]*\*(?= ))+)\*\*"
    rf"|(?<![\w*])\*(?P<italic>(?=[A-Za-z$]){_STYLED}+)(?<! )\*(?!\w)"
    r"|\\(?P<font>textbf|textit|emph|texttt)\{(?P<set>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+)\}"
    r"|\$\$(?P<doubled>[^$]+)\$\$|\\\((?P<round>.+?)\\\)|\\\[(?P<square>.+?)\\\]"
    rf"|(?P<maths>{_MATHS})"
    r"|(?P<stray>\$(?=[A-Za-z(\\]))"
    rf"|(?P<slot>(?a:{SLOT.pattern}))"
)
# A display may run over several lines, if it has them to itself.
_DISPLAY = re.compile(
    r"^[ \t]*(?:\$\$(?P<dollars>(?:\\.|[^$\\])+)\$\$|\\\[(?P<square>(?:\\[^\[\]]|[^\\])+)\\\]"
    r"|(?P<whole>\\begin\{(?P<name>(?:equation|align|gather)\*?)\}"
    r"(?:(?!\\begin\{(?P=name)\}).)+?\\end\{(?P=name)\}))[ \t]*$",
    re.M | re.S,
)
_STEP = re.compile(r"([0-9]+)\. ")
_COMMAND = re.compile(r"\\[A-Za-z]+$")
_AMOUNT = re.compile(r"[0-9{]")
_STYLES: dict[str, Style] = {
    "code": "code", "bold": "bold", "italic": "italic",
    "texttt": "code", "textbf": "bold", "textit": "italic", "emph": "italic",
}  # fmt: skip


@lru_cache(maxsize=4096)
def read_line(text: str, names: Names = frozenset()) -> Line:
    """`names` tell a placeholder in LaTeX, as in e^{b}, from a group of letters, as in Y_{ij}."""
    _check_length(text)
    return tuple(_spans(re.sub(r"[ \t\n]+", " ", text), names))


def _check_length(text: str) -> None:
    if len(text) > MAX_PROSE:
        raise NotationError(f"this text is over the limit of {MAX_PROSE:,} characters")


def read_verbatim(text: str, style: Style = "") -> Line:
    """Text in which only placeholders are special."""
    spans: list[Words | Node] = []
    at = 0
    for found in SLOT.finditer(text):
        spans += [Words(text[at : found.start()], style), slot_of(found)]
        at = found.end()
    return (*spans, Words(text[at:], style))


def read_blocks(
    text: str, exhibits: frozenset[str], numbered: bool = False, names: Names = frozenset()
) -> Prose:
    """Blank lines part paragraphs; `- ` starts a bullet; `$$...$$` or `{exhibit}` has its line.

    If `numbered`, `1. ` starts a step of a list.
    """
    pieces: list[list[str]] = []  # [kind, text]
    for line in map(str.strip, _DISPLAY.sub(_on_one_line, text).splitlines()):
        if line.startswith("- "):
            pieces.append(["bullet", line[2:]])
        elif numbered and (step := _STEP.match(line)) and _starts_step(step[1], pieces):
            pieces.append(["step", line[step.end() :]])
        elif len(line) > 4 and line.startswith("$$") and line.endswith("$$"):
            pieces.append(["display", line[2:-2]])
        elif line[1:-1] in exhibits and line.startswith("{"):
            pieces.append(["exhibit", line[1:-1]])
        elif line and pieces and pieces[-1][0] in ("bullet", "step", "paragraph"):
            pieces[-1][1] += " " + line
        else:
            pieces.append(["paragraph" if line else "gap", line])
    blocks: list[Paragraph | Listing | Display | Slot] = []
    for kind, run in groupby(pieces, key=lambda piece: piece[0]):
        texts = [text for _, text in run]
        if kind == "bullet":
            blocks.append(Listing(tuple(("", read_line(text, names)) for text in texts)))
        elif kind == "step":
            steps = ((f"{n}.", read_line(text, names)) for n, text in enumerate(texts, 1))
            blocks.append(Listing(tuple(steps)))
        elif kind == "paragraph":
            blocks += [Paragraph(read_line(text, names)) for text in texts]
        elif kind == "display":
            blocks += [Display(_maths(text, names)) for text in texts]
        elif kind == "exhibit":
            blocks += map(Slot, texts)
    return tuple(blocks)


def _on_one_line(display: re.Match[str]) -> str:
    maths = display["dollars"] or display["square"] or display["whole"]
    return f"$${' '.join(maths.split())}$$"


def _starts_step(number: str, pieces: list[list[str]]) -> bool:
    """A sentence that wraps just before its last word, a number, starts no list."""
    before = pieces[-1] if pieces else ["gap", ""]
    return before[0] == "step" or (number == "1" and (before[0] == "gap" or before[1][-1] == ":"))


@lru_cache(maxsize=4096)
def slots_in(line: Line) -> tuple[Slot, ...]:
    nodes = (node for span in line if isinstance(span, Node) for node in walk(span))
    return tuple(node for node in nodes if isinstance(node, Slot))


def lines_of(prose: Prose) -> Iterator[Line]:
    for block in prose:
        match block:
            case Paragraph(line):
                yield line
            case Listing(items):
                yield from (line for _, line in items)
            case Display(tree):
                yield (tree,)


def _maths(text: str, names: Names) -> Node:
    try:
        return parse_prose_maths(text, names)
    except NotationError as error:
        raise NotationError(f"in ${text[:60]}$: {error}") from None


def _spans(text: str, names: Names) -> Iterator[Words | Node]:
    at = 0
    while found := _MARKUP.search(text, at):
        if found.start() > at:
            yield Words(text[at : found.start()])
        at = found.end()
        if found["stray"]:
            raise NotationError(
                f"the maths at '{text[found.start() :][:20]}' is never closed; "
                "leave no space just inside its dollar signs, or write \\$ for a dollar"
            )
        if found["maths"]:
            try:
                tree = _maths(maths := found["maths"][1:-1], names)
            except NotationError:
                if not _AMOUNT.match(maths) or "\\" in maths or text[at : at + 1] in " .,;:)?":
                    raise
                at = found.start() + 1
                yield Words("$")
            else:
                yield tree
        elif maths := found["doubled"] or found["round"] or found["square"]:
            yield _maths(maths, names)
        elif found["slot"]:
            command = _COMMAND.search(text, max(found.start() - 30, 0), found.start())
            if command and found[0][1:-1].isalpha() and found[0][1:-1] not in names:
                raise NotationError(
                    f"{command[0]} does not work among words; use *italic*, **bold**, or a "
                    "line that starts with '- '"
                )
            yield from (span for span in read_verbatim(found[0]) if isinstance(span, Slot))
        elif found["escaped"]:
            yield Words(found["escaped"])
        else:
            kind = found["font"] or str(found.lastgroup)
            yield from _styled(found["set"] or found[kind], _STYLES[kind], names)
    if at < len(text):
        yield Words(text[at:])


def _styled(text: str, style: Style, names: Names) -> Line:
    if style == "code" or not re.search(r"[$*\\]", text):
        return read_verbatim(text, style)
    # A placeholder takes the style of the words before it.
    spans = (Words("", style), *_spans(text, names))
    return tuple(Words(s.text, s.style or style) if isinstance(s, Words) else s for s in spans)
