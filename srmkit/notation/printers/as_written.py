"""An author's LaTeX in any output. Brackets are added only where one line would mislead."""

from srmkit.notation.printers.base import Printer
from srmkit.notation.printers.constructs import Level, Piece
from srmkit.notation.printers.typeset import WIDE_SPACE, TypesetPrinter
from srmkit.notation.tree import NOTHING, ONE, Name, Negate, Node, Number, Typeset, Word, children

_PLUS, _MINUS, _TIMES = (Typeset("operation", sign) for sign in "+−×")
_PARTS_TERMS = ("operation", "relation", "comma")


def as_written(printer: Printer, node: Typeset) -> Piece:
    if node.shape == "row":
        return _row(printer, node)
    if node.shape == "grid":
        return Piece(_grid(printer, node), Level.LIST)
    if node.shape in ("scripts", "limits"):
        return _scripted(printer, node)
    parts = list(map(printer.piece, node.parts))
    match node.shape:
        case "value":
            return parts[0]
        case "letter":
            return Piece(printer.identifier(node.text), Level.ATOM, "letter", "letter")
        case "function":
            return Piece(printer.function_name(node.text), Level.ATOM, "function", "word")
        case "large":
            return Piece(_large(printer, node.text, "", ""), Level.ATOM, "function", "word")
        case "space":
            is_wide = _is_wide(printer, node)
            return Piece(printer.sign(WIDE_SPACE, False) if is_wide else printer.gap())
        case "mark":
            return Piece(printer.marked(parts[0], node.text), Level.ATOM, "letter", "letter")
        case "fraction":
            return printer.fraction(*parts)
        case "binomial":
            return Piece(printer.binomial(parts[0].text, parts[1].text), Level.ATOM, "function")
        case "root":
            return printer.root(parts[0])
        case "fence":
            opener, closer = (end.strip() for end in node.text)
            return Piece(printer.delimited(opener, parts[0].text, closer))
    return Piece(printer.loose_sign(node.text))


def _on_one_line(printer: Printer) -> bool:
    return not isinstance(printer, TypesetPrinter)


def _grid(printer: Printer, node: Typeset) -> str:
    rows = [[printer.piece(cell).text for cell in children(row)] for row in node.parts]
    if node.text == "aligned" and _on_one_line(printer):
        # A line with nothing on its left carries on the line before.
        return "".join("; " * bool(n and row[0]) + "".join(row) for n, row in enumerate(rows))
    return printer.grid(rows, flush_left=bool(node.text))


def _large(printer: Printer, sign: str, below: str, above: str) -> str:
    return printer.big_operator(sign, below, above).rstrip()


def _scripted(printer: Printer, node: Typeset) -> Piece:
    base = printer.piece(node.parts[0])
    below, above = (_script(printer, part) for part in node.parts[1:])
    if isinstance(sign := node.parts[0], Typeset) and sign.shape == "large":
        lower = below.text if below else printer.word("")
        text = _large(printer, sign.text, lower, above.text if above else "")
        return Piece(text, Level.ATOM, "function", "word")
    if node.shape == "limits":
        level = Level.POWER if _on_one_line(printer) else Level.ATOM
        return Piece(printer.with_limits(base.text, below, above), level, base.first, "word")
    base = printer.at_least(Level.ATOM, base)
    if below:
        base = Piece(printer.subscripted(base.text, below), Level.ATOM, base.first, "letter")
    return printer.raised(base, above) if above else base


def _script(printer: Printer, node: Node) -> Piece | None:
    """On one line, a script that has its own needs brackets."""
    piece = printer.piece(node)
    is_nested = _on_one_line(printer) and "_" in piece.text and piece.first != "bracket"
    return None if node == NOTHING else piece._replace(level=Level.POWER) if is_nested else piece


def _role(node: Node | None) -> str:
    """What an item is to its neighbours. A relation with something over it is still one."""
    match node:
        case None:
            return "relation"
        case Typeset("sign", "," | ";"):
            return "comma"
        case Typeset("scripts", _, (base, *_)) if base == NOTHING:
            return "prefix"
        case Typeset("limits" | "scripts", _, (base, *_)):
            return _role(base) if _role(base) != "value" else "operand"
        case Typeset("operation" | "relation" | "sign" | "space" | "value" as shape):
            return shape
    return "operand"


def _with_values(printer: Printer, parts: tuple[Node, ...]) -> list[Node]:
    """A placeholder's number must not run into its neighbour, nor its minus into another sign."""
    items: list[Node] = []
    for item, following in zip(parts, [*parts[1:], None], strict=True):
        before = items[-1] if items else None
        starts_term = _role(before) in _PARTS_TERMS
        if _role(item) == "value":
            (value,) = children(item)
            if isinstance(value, Negate) and before == _PLUS:
                items[-1], value = _MINUS, value.operand
            leads = isinstance(value, Negate) and _role(before) in ("relation", "comma")
            if value == ONE and starts_term and isinstance(following, Name):
                continue
            if printer.piece(value).level < Level.POWER and not leads:
                value = Typeset("fence", "()", (value,))
            item = Typeset("value", "", (value,))
        last = next((each for each in reversed(items) if _role(each) != "space"), None)
        roles = {_role(last), _role(item)}
        touch = "value" in roles and roles <= {"value", "operand"} and not _is_words(last)
        if touch and printer.piece(item).first == "number":
            items.append(_TIMES)
        items.append(item)
    return items


def _is_words(node: Node | None) -> bool:
    """Whether a number may follow it with no sign: ln 2, or "if" 3."""
    match node:
        case Typeset("row" | "scripts" | "limits", _, (first, *_)):
            return any(map(_is_words, node.parts if node.shape == "row" else [first]))
    return isinstance(node, Word) or getattr(node, "shape", "") in ("function", "large")


def _row(printer: Printer, node: Typeset) -> Piece:
    if not node.parts:
        return Piece(printer.word(""))
    if node.text == "word":
        pieces = list(map(printer.piece, node.parts))
        return Piece(printer.row(*(p.text for p in pieces)), Level.ATOM, pieces[0].first, "letter")
    items = _with_values(printer, node.parts)
    roles = [_role(None), *map(_role, items), _role(None)]
    texts, pieces, sums = list[str](), list[Piece](), list[int]()
    for place, item in enumerate(items):
        before, role, after = roles[place : place + 3]
        piece = printer.piece(item)
        if isinstance(item, Typeset) and role in _PARTS_TERMS and not item.parts:
            tight = _in_a_number(items, place)
            piece = Piece(_sign(printer, item, before, after, tight), Level.SUM)
        elif (
            isinstance(item, Word)
            and item.text.isalpha()
            and item.text[1:]
            and _opens(items, place + 1)
        ):
            piece = piece._replace(text=printer.function_name(item.text))
        elif _would_swallow(item, piece, items[place - 1] if place else None, before, after):
            piece = Piece(printer.fenced("(", piece.text, ")"))
        if pieces and _needs_gap(printer, pieces[-1], before, piece, role):
            texts.append(printer.gap())
        if _is_large(item):
            sums.append(len(texts))
        if role == "relation" and children(item):
            texts += [printer.gap(), piece.text, printer.gap()]
        elif role != "space" or not {before, after} & {*_PARTS_TERMS} or _is_wide(printer, item):
            texts.append(piece.text)
        pieces.append(piece)
    for start in reversed(sums):  # Word's sum sign must hold what follows it.
        texts[start:] = [printer.row(*texts[start:])]
    is_product = all(p.level >= Level.PRODUCT and p.last != "slash" for p in pieces)
    runs_on = Typeset("sign", "/") in items or any(map(_is_words, items))
    level = Level.PRODUCT if is_product and not runs_on else Level.SUM
    return Piece(printer.row(*texts), level, pieces[0].first, pieces[-1].last)


def _sign(printer: Printer, sign: Typeset, before: str, after: str, tight: bool) -> str:
    if sign.text == "∈" and _on_one_line(printer):
        return " ∈ "  # A script would close up "in".
    if sign.shape == "sign" or not {before, after} & {*_PARTS_TERMS}:
        return printer.sign(sign.text, not tight)
    if sign.shape == "operation":
        return printer.loose_sign(sign.text)
    if before in _PARTS_TERMS or after != "operation":
        return printer.row(printer.gap(), printer.loose_sign(sign.text), printer.gap())
    return printer.sign(sign.text, True)


def _is_large(node: Node) -> bool:
    match node:
        case Typeset("large") | Typeset("scripts", _, (Typeset("large"), *_)):
            return True
    return False


def _opens(items: list[Node], place: int) -> bool:
    return any(getattr(item, "shape", "") == "fence" for item in items[place : place + 1])


def _is_wide(printer: Printer, space: Node) -> bool:
    return not _on_one_line(printer) and space != Typeset("space")


def _in_a_number(items: list[Node], place: int) -> bool:
    """The comma of 10,000. That of N(0,100) may part two numbers, so it keeps its gap."""
    match items[max(place - 1, 0) : place + 2]:
        case [Number(), Typeset("sign", ","), Number(right)]:
            return right.startswith("0") and len(right.partition(".")[0]) == 3
    return False


def _would_swallow(item: Node, piece: Piece, left: Node | None, before: str, after: str) -> bool:
    """On one line, a/b or √n seems to take in a factor beside it."""
    if getattr(item, "shape", "") == "root":
        return piece.last == "loose" and after in ("operand", "value")
    divides = left == Typeset("operation", "÷")
    return piece.last == "slash" and (divides or not {before, after} <= {*_PARTS_TERMS})


def _needs_gap(
    printer: Printer, left: Piece, left_role: str, right: Piece, right_role: str
) -> bool:
    if left_role not in ("operand", "value") or right_role not in ("operand", "value", "prefix"):
        return False
    if right_role == "prefix" or left.last == "loose":
        return True
    if right.first == "bracket" or (left.last, right.first) == ("number", "letter"):
        return False
    if (left.last, right.first) == ("letter", "letter"):  # x_i y is not x_iy.
        return _on_one_line(printer) and len(left.text) > 1
    return True
