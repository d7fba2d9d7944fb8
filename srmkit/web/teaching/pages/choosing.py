"""Searching the bank, reading a problem, and putting it in the set."""

from srmkit.course.search import search as search_course
from srmkit.render.question import question_blocks
from srmkit.solver.draw import draw
from srmkit.tutor.views import Solution
from srmkit.web.exchange import Page, Redirect, Visit
from srmkit.web.pages.bank import filtered
from srmkit.web.teaching.workroom import Workroom

_AT_ONCE = 100


def search(room: Workroom, visit: Visit) -> Page:
    """The instructor's own problems come first, unless words rank them or are an id."""
    bank = room.bank
    problems, filters = filtered(visit, bank, visit.exam() if "exam" in visit.fields else "")
    problems.sort(key=lambda header: not bank.is_own(header))
    found = search_course(bank, visit.text("words"), (), problems).problems
    found.sort(key=lambda header: header.id != visit.text("words").strip().lower())
    most = visit.number("most") or _AT_ONCE
    return room.page(
        "search", room.kept(visit), found=found, most=most, at_once=_AT_ONCE, **filters
    )


def problem(room: Workroom, visit: Visit) -> Page:
    bank, seed = room.bank, visit.seed() or 1
    variant = draw(bank.problem(header := visit.header("id", bank)), seed)
    blocks = {"question": question_blocks(variant), "solution": Solution.of(variant)}
    return room.page("problem", room.kept(visit), None, header=header, seed=seed, **blocks)


def pick(room: Workroom, visit: Visit) -> Page:
    kept, header = room.kept(visit), visit.header("id", room.bank)
    if visit.text("wanted"):
        with room.checked_edit(kept, only_adds=True) as draft:
            draft.add([header.id])
    else:
        with kept.editing() as draft:
            for row in reversed([row for row in draft.rows if row.problem_id == header.id]):
                draft.remove(draft.position(row.name))
    return room.page("picked", kept, header=header)


def add_all(room: Workroom, visit: Visit) -> Redirect:
    known = room.bank.headers
    with room.checked_edit(room.kept(visit), only_adds=True) as draft:
        draft.add([id_ for id_ in dict.fromkeys(visit.text("ids").split()) if id_ in known])
    return Redirect(visit.text("search"))
