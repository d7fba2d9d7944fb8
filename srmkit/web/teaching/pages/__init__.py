"""The instructor's pages, by their names in an address."""

from collections.abc import Callable
from functools import partial

from srmkit.errors import SrmkitError
from srmkit.web.exchange import Handler, Reaction, Visit
from srmkit.web.teaching.pages import arranging, choosing, exporting, paper, sets
from srmkit.web.teaching.workroom import Workroom

_Handler = Callable[[Workroom, Visit], Reaction]
SHOWN: dict[str, _Handler] = {
    "sets": sets.show,
    "set-file": sets.set_file,
    "set-search": choosing.search,
    "set-problem": choosing.problem,
    "set": arranging.show,
    "set-faults": arranging.faults,
    "set-entry": arranging.entry,
    "set-paper": paper.show,
    "set-picture": paper.picture,
    "set-total": paper.total,
    "set-export": exporting.show,
    "set-downloads": exporting.downloads,
    "set-zip": exporting.archive,
}
POSTED: dict[str, _Handler] = {
    "set-new": sets.new,
    "set-copy": sets.copy,
    "set-delete": sets.delete,
    "import-set": sets.open_file,
    "set-pick": choosing.pick,
    "set-add-all": choosing.add_all,
    "set": arranging.arrange,
    "set-place": arranging.place,
    "set-parts": arranging.set_parts,
    "set-change": arranging.change,
    "import-roster": exporting.take_roster,
    "set-export": exporting.start,
}


def handlers(room: Workroom, pages: dict[str, _Handler]) -> dict[str, Handler]:
    return {name: partial(_handle, handler, room) for name, handler in pages.items()}


def _handle(handler: _Handler, room: Workroom, visit: Visit) -> Reaction:
    try:
        return handler(room, visit)
    except OSError as error:
        raise SrmkitError(f"sets cannot be kept in {room.shelf.folder}: {error.strerror}") from None
