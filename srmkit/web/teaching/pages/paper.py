"""The paper, as version 1 will be."""

from contextlib import suppress

from srmkit.errors import SrmkitError
from srmkit.web.exchange import Page, Response, Visit
from srmkit.web.teaching.reading import without_places
from srmkit.web.teaching.workroom import Workroom

_VIEWS = {"sheet": "Questions", "solutions": "Solutions", "print": "As printed"}


def show(room: Workroom, visit: Visit) -> Page:
    kept = room.kept(visit)
    view = visit.option("view", _VIEWS) if visit.text("view") else "sheet"
    try:
        proof = room.proof(kept)
        sizes = proof.page_sizes if view == "print" else []
    except SrmkitError as error:
        return room.page("paper", kept, faults=without_places(error))
    return room.page("paper", kept, views=_VIEWS, view=view, proof=proof, sizes=sizes, faults=[])


def picture(room: Workroom, visit: Visit) -> Response:
    proof = room.proof(room.kept(visit))
    page = visit.optional_number("number", 1, len(proof.page_sizes)) or 1
    return Response(200, proof.picture(page), "image/png")


def total(room: Workroom, visit: Visit) -> Page:
    """Pages ask for this once they are shown, and so the paper is ready before it is wanted."""
    proof, sizes = None, []
    with suppress(SrmkitError):
        proof = room.proof(room.kept(visit))
        sizes = proof.page_sizes if visit.text("printed") else []
    return Page("teaching/total.html", {"proof": proof, "sizes": sizes})
