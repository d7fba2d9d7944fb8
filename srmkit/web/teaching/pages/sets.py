"""The list of sets, and set files in and out."""

from srmkit.bank.set_file import ProblemSet
from srmkit.bank.syllabus import slug
from srmkit.web.exchange import Page, Redirect, Response, Visit, go_to
from srmkit.web.teaching.draft import Draft
from srmkit.web.teaching.reading import problem_set
from srmkit.web.teaching.workroom import Workroom

_LONGEST_FILE_NAME = 60


def show(room: Workroom, visit: Visit) -> Page:
    context = {"sets": room.shelf.all(), "day_of": visit.student.clock.day_of}
    return Page("teaching/sets.html", context | {"folder": room.shelf.folder})


def new(room: Workroom, visit: Visit) -> Redirect:
    """An untouched set serves again, so a double click makes one."""
    blank = Draft(f"title: {ProblemSet().title}".encode())
    return go_to("set-search", set=_set_like(room, blank))


def open_file(room: Workroom, visit: Visit) -> Redirect:
    """A file that is one of the sets opens that set, with its numbers and its keys."""
    problem_set(visit.upload, room.bank, seed=0, name=visit.text("name") or "that file")
    return go_to("set", set=_set_like(room, Draft(visit.upload)))


def _set_like(room: Workroom, draft: Draft) -> int:
    data = draft.to_bytes()
    same = (kept for kept, other in room.shelf.all() if other.to_bytes() == data)
    return (next(same, None) or room.shelf.new(draft)).number


def copy(room: Workroom, visit: Visit) -> Redirect:
    draft = room.kept(visit).draft
    draft.change("", "title", f"{draft.title} (copy)")
    return go_to("set", set=room.shelf.new(draft).number)


def delete(room: Workroom, visit: Visit) -> Redirect:
    room.shelf.delete(room.kept(visit))
    return go_to("sets")


def set_file(room: Workroom, visit: Visit) -> Response:
    kept = room.kept(visit)
    return Response(200, kept.data, "application/yaml", filename=f"{stem(kept.draft.title)}.yaml")


def stem(title: str) -> str:
    return slug(title)[:_LONGEST_FILE_NAME] or "set"
