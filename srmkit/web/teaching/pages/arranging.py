"""The set itself: its order, its points, and the paper's settings."""

import re
from collections.abc import Iterator
from itertools import count
from string import ascii_lowercase

from srmkit.bank.catalogue import Bank
from srmkit.errors import SrmkitError
from srmkit.render.question import question_blocks
from srmkit.solver.draw import draw
from srmkit.web.exchange import Page, Visit
from srmkit.web.teaching.draft import Row, listed
from srmkit.web.teaching.workroom import Workroom

_STEPS = {"up": -1, "down": 1}


def show(room: Workroom, visit: Visit, said: str = "", focus: str = "") -> Page:
    kept = room.kept(visit)
    rows = list(_numbered(kept.draft.rows, room.bank))
    return room.page("set", kept, "set", rows=rows, said=said, focus=focus)


def faults(room: Workroom, visit: Visit) -> Page:
    """The page asks for these once it is shown, so that a move does not wait for them."""
    kept = room.kept(visit)
    found = [] if kept.draft.is_empty else room.faults(kept, kept.data)
    return Page("teaching/faults.html", {"faults": found})


def _numbered(rows: list[Row], bank: Bank) -> Iterator[tuple[Row, str, str]]:
    """Each with its label, and its number as far as every entry is one question."""
    numbers, is_known = count(1), True
    for row in rows:
        is_known &= row.is_heading or "one_of" in row.fields or row.problem_id in bank.headers
        number = f"{next(numbers)}. " if is_known and not row.is_heading else ""
        yield row, _label(row, bank), number


def _label(row: Row, bank: Bank) -> str:
    def titles(key: str) -> list[str]:
        terms = map(str, listed(row.fields.get(key)))
        return [h.title if (h := bank.headers.get(term.lower())) else term for term in terms]

    if row.is_heading:
        return str(row.fields.get("title", "Section"))
    if alternatives := titles("one_of"):
        return f"One of: {'; '.join(alternatives)}"
    named = "; ".join([*titles("id"), *titles("from")])
    is_single = (row.problem_id or named) in bank.headers and "from" not in row.fields
    return named if is_single else f"{row.fields.get('count', 'All')} from {named}"


def arrange(room: Workroom, visit: Visit) -> Page:
    """None of these is checked, since a faulty set is mended by them."""
    kept, move = room.kept(visit), visit.option("move", (*_STEPS, "remove", "undo", "section"))
    if move == "section":
        return _add_section(room, visit)
    if move == "undo":
        kept.undo()
        return show(room, visit, "Undone.")
    with kept.editing() as draft:
        position = draft.position(visit.text("row"))
        label = _label(draft.rows[position], room.bank)
        if move == "remove":
            draft.remove(position)
        else:
            draft.move(position, position + _STEPS[move])
    if move != "remove":
        return show(room, visit, f"Moved {label} {move}.")
    neighbours = draft.rows[position:] or draft.rows[-1:]
    return show(room, visit, f"Removed {label}.", neighbours[0].name if neighbours else "")


def _add_section(room: Workroom, visit: Visit) -> Page:
    """The first takes in every problem. A later one starts last, to be moved up or filled."""
    with room.kept(visit).editing() as draft:
        sections = sum(row.is_heading for row in draft.rows)
        draft.add_section(f"Part {sections + 1}")
        name = draft.rows[-1].name
        if not sections:
            draft.move(draft.position(name), 0)
    return show(room, visit, "Added a section.", name)


def change(room: Workroom, visit: Visit) -> Page:
    kept, value = room.kept(visit), visit.text("value").strip()
    with room.checked_edit(kept) as draft:
        draft.change(visit.text("row"), visit.text("key"), value)
    return room.page("changed", kept)


def entry(room: Workroom, visit: Visit) -> Page:
    kept, bank = room.kept(visit), room.bank
    draft = kept.draft
    row, rows = draft.row(visit.text("row")), list(_numbered(draft.rows, bank))
    header = bank.headers.get(row.problem_id)
    variant = draw(bank.problem(header), 1) if header else None
    letters = ascii_lowercase[: len(variant.parts)] if variant else ""
    asked = re.findall("[a-z]", "".join(listed(row.fields.get("parts"))).lower()) or letters
    points = row.fields.get("points")
    context = {
        "question": question_blocks(variant) if variant else (),
        "parts": [(letter, letter in asked) for letter in letters],
        "points": dict(zip(asked, points, strict=False)) if isinstance(points, list) else {},
    }
    return room.page("entry", kept, None, row=row, label=_label(row, bank), rows=rows, **context)


def set_parts(room: Workroom, visit: Visit) -> Page:
    """The parts and their points change together, since one list must fit the other."""
    name, asked = visit.text("row"), visit.all("part")
    if not asked:
        raise SrmkitError("tick at least one part")
    points = [visit.text(f"points-{letter}").strip() for letter in asked]
    with room.checked_edit(kept := room.kept(visit)) as draft:
        draft.change(name, "parts", asked if len(asked) < visit.number("of") else "")
        if any(points):
            draft.change(name, "points", [each or "1" for each in points])
        elif isinstance(draft.row(name).fields.get("points"), list):
            draft.change(name, "points", "")
    return room.page("changed", kept)


def place(room: Workroom, visit: Visit) -> Page:
    """Puts an entry before another, or last."""
    name, before = visit.text("row"), visit.text("before")
    with room.kept(visit).editing() as draft:
        position = draft.position(name)
        to = draft.position(before) if before else len(draft.rows)
        draft.move(position, to - (to > position))
    return show(room, visit, "Moved.", name)
