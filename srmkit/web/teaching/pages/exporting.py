"""Making the papers for a class, and downloading them."""

from typing import Any

from srmkit.errors import SrmkitError
from srmkit.export.formats import FORMATS
from srmkit.export.roster import MAX_VERSIONS, Recipient, numbered
from srmkit.web.exchange import Page, Redirect, Response, Visit, go_to
from srmkit.web.teaching.downloads import Order
from srmkit.web.teaching.pages.sets import stem
from srmkit.web.teaching.reading import students_in
from srmkit.web.teaching.shelf import KeptSet
from srmkit.web.teaching.workroom import Workroom


def show(room: Workroom, visit: Visit) -> Page:
    kept = room.kept(visit)
    return room.page("export", kept, formats=FORMATS, students=_students(kept), **_state(kept))


def downloads(room: Workroom, visit: Visit) -> Page:
    kept = room.kept(visit)
    return room.page("downloads", kept, None, **_state(kept))


def _state(kept: KeptSet) -> dict[str, Any]:
    """In this order, so that an export that ends meanwhile is not missed."""
    made = kept.downloads
    return {"is_running": made.is_running, "faults": made.faults, "finished": made.finished()}


def _students(kept: KeptSet) -> list[Recipient]:
    return students_in(data, "the class list") if (data := kept.roster) else []


def take_roster(room: Workroom, visit: Visit) -> Page:
    kept, students = room.kept(visit), students_in(visit.upload, visit.text("name") or "that file")
    kept.keep_roster(visit.upload)
    return room.page("class", kept, students=students)


def start(room: Workroom, visit: Visit) -> Redirect:
    kept, is_roster = room.kept(visit), visit.text("for") == "roster"
    if faults := room.faults(kept, kept.data):
        raise SrmkitError("; ".join(faults))
    if not (formats := [name for name in visit.all("format") if name in FORMATS]):
        raise SrmkitError("tick at least one format")
    if not is_roster:
        people = numbered(visit.optional_number("versions", 1, MAX_VERSIONS) or 1)
    elif not (people := _students(kept)):
        raise SrmkitError("choose the file of your class list first")
    large_print = [name.strip() for name in visit.text("large_print").split(";") if name.strip()]
    order = Order(kept.data, room.bank.folders, kept.seed, people, is_roster, formats, large_print)
    kept.downloads.start(order)
    return go_to("set-export", set=kept.number)


def archive(room: Workroom, visit: Visit) -> Response:
    made, number = room.kept(visit).downloads, visit.number("number")
    if not (download := next((each for each in made.finished() if each.number == number), None)):
        raise SrmkitError("there is no such download")
    name = f"{stem(download.title)}-{number}-{download.code}.zip"
    return Response(200, made.archive(download), "application/zip", filename=name)
