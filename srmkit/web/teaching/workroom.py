"""What the instructor's pages share."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from srmkit.bank.set_terms import TERM_KEYS
from srmkit.errors import SrmkitError
from srmkit.web.exchange import Page, Visit, query_of
from srmkit.web.pages.preview import stamp_of
from srmkit.web.teaching.draft import Draft
from srmkit.web.teaching.reading import ClosedBank, faults_of
from srmkit.web.teaching.shelf import KeptSet, Shelf

if TYPE_CHECKING:
    from srmkit.web.teaching.proofs import Proof


class Workroom:
    def __init__(self, folder: Path, banks: list[Path]) -> None:
        self.shelf, self._banks = Shelf(folder), banks
        self._bank_at = lru_cache(1)(lambda _stamp: ClosedBank(banks))
        self._proof, self._proofing = lru_cache(4)(_new_proof), threading.Lock()
        self._faults = lru_cache(4)(faults_of)

    @property
    def bank(self) -> ClosedBank:
        """Read afresh once one of the instructor's own files has been saved."""
        return self._bank_at(stamp_of(self._banks))

    def kept(self, visit: Visit) -> KeptSet:
        return self.shelf.get(visit.number("set"))

    def faults(self, kept: KeptSet, set_file: bytes) -> list[str]:
        return self._faults(set_file, self.bank, kept.seed)

    @contextmanager
    def checked_edit(self, kept: KeptSet, only_adds: bool = False) -> Iterator[Draft]:
        """A set may have faults, as when it is empty, but this edit may not add one.

        Checking an entry's terms reads its whole problem, which adding another does not call for.
        """
        unchecked = TERM_KEYS if only_adds else ()
        with kept.editing() as draft:
            before = draft.to_bytes(unchecked)
            yield draft
            faults = self.faults(kept, draft.to_bytes(unchecked))
            if new := [fault for fault in faults if fault not in self.faults(kept, before)]:
                raise SrmkitError("; ".join(new))

    def proof(self, kept: KeptSet) -> Proof:
        """Of the set as it is once its turn has come, so that a run of edits costs one proof."""
        with self._proofing:
            return self._proof(kept.data, self.bank, kept.seed)

    def page(self, template: str, kept: KeptSet, at: str | None = None, **context: object) -> Page:
        """`at` is the page for the address bar, where this answers a post."""
        shared = {"kept": kept, "draft": kept.draft, "bank": self.bank, "said": ""}
        location = at and query_of(at, set=kept.number)
        return Page(f"teaching/{template}.html", shared | context, location)


def _new_proof(set_file: bytes, bank: ClosedBank, seed: int) -> Proof:
    from srmkit.web.teaching.proofs import Proof  # A student should not wait for Typst to load.

    return Proof(set_file, bank, seed)
