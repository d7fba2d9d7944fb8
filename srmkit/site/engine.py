"""The app as it runs in a browser's worker, which calls it from browser/worker.js."""

import gc
import os
import pkgutil
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from jinja2 import ModuleLoader
from msgspec import json

import srmkit
from srmkit.errors import SrmkitError
from srmkit.site.packed_bank import PackedBank
from srmkit.tutor.student import Student
from srmkit.tutor.transfer import MAX_MEGABYTES
from srmkit.web.app import App, refusal
from srmkit.web.templates import ENVIRONMENT

# What a site's archive holds beside the package.
BANK = "srmkit-bank.msgpack"
TEMPLATES = "srmkit-templates"
_WARMING_SECONDS = 0.01
_STORE_FAULTS = {
    "is damaged": "the progress in this browser is damaged, and was left untouched. To start "
    "afresh, clear this site's data in your browser's settings; then import a backup, if you "
    "have one",
    "is from a newer": "a newer version of this site has saved your progress; reload the page",
}


class Engine:
    longest_body = MAX_MEGABYTES * 10**6

    def __init__(self) -> None:
        installed = Path(srmkit.__file__).parents[1]
        os.environ["SRMKIT_HOME"] = str(Path.home())
        self._bank = PackedBank((installed / BANK).read_bytes())
        self.progress_path = str(Student.at_home(self._bank).store.path)
        self._app: App | None = None
        self._warming = self._warm_up_steps()
        self._is_in_lesson = False
        ENVIRONMENT.loader = ModuleLoader(installed / TEMPLATES)
        gc.freeze()

    def reopen(self) -> None:
        """Forget all that was read from the progress file, which has been replaced."""
        if self._app:
            self._app.student.close()
        self._app = None

    def handle(self, method: str, query: str, body: Any) -> str:
        """`body` is a JavaScript array of bytes. Returns the response as JSON."""
        try:
            self._app = self._app or App(Student.at_home(self._bank), host="site")
            response = self._app.respond(method, query, body.to_bytes())
        except SrmkitError as error:
            response = refusal(self._for_a_browser(error), "site", method, query)
        self._is_in_lesson = response.location.startswith("page=lesson")
        return json.encode(response).decode()

    def _for_a_browser(self, error: SrmkitError) -> SrmkitError:
        """The store advises on files and options, and a browser has neither."""
        if self.progress_path not in str(error):
            return error
        reasons = (said for sign, said in _STORE_FAULTS.items() if sign in str(error))
        return SrmkitError(next(reasons, "your progress cannot be saved; reload the page"))

    def warm_up(self) -> bool:
        """Do a little of what would slow a later request. Returns whether any is left."""
        if self._is_in_lesson:
            return False  # A figure may be moved at any moment, and an import cannot be cut short.
        deadline = time.monotonic() + _WARMING_SECONDS
        return any(time.monotonic() > deadline for _ in self._warming)

    def _warm_up_steps(self) -> Iterator[None]:
        for name in ("fsrs", *shipped_modules()):
            import_module(name)
            yield
        if self._app:
            with suppress(SrmkitError):  # The next move will report it.
                self._app.student.store.prepare_to_write()
        gc.freeze()


def shipped_modules() -> Iterator[str]:
    return (module.name for module in pkgutil.walk_packages(srmkit.__path__, "srmkit."))
