"""Keeping numbered versions apart, by redrawing a problem that repeats an earlier version's."""

from collections.abc import Sequence

from msgspec import Struct

from srmkit.export.roster import Recipient
from srmkit.export.versions import Issued, VersionMaker
from srmkit.solver.variant import fingerprint

_MOST_DRAWS = 40


class Order(Struct, frozen=True):
    """What one version is to be made from."""

    recipient: Recipient
    dealt: Sequence[int]  # The positions in the set of their problems, as their sheet has them.
    redraws: Sequence[int]
    issued: Issued


class Redraws:
    """Which draw of one problem each version gets. It is redrawn until its variants run out."""

    def __init__(self, maker: VersionMaker, position: int, orders: Sequence[Order]) -> None:
        self.maker, self.position, self.orders = maker, position, orders
        self._settled: list[int] = []  # By the version's place among the orders.
        self._seen: set[bytes] = set()
        self._has_repeated = self._has_run_out = False

    def foreseen(self, place: int) -> int:
        """A problem that has repeated is drawn ahead, which costs less than remaking a version."""
        while self._has_repeated and len(self._settled) <= place:
            self._settle_next(None)
        return self._settled[place] if self._has_repeated else 0

    def settled(self, place: int, made: bytes | None) -> int:
        """Ask for each place in turn, with the fingerprint of the question that it was given."""
        if place == len(self._settled):
            self._settle_next(made)
        return self._settled[place]

    def _settle_next(self, first: bytes | None) -> None:
        order = self.orders[len(self._settled)]
        may_repeat = self.position in order.dealt and not self._has_run_out
        self._settled.append(self._first_new(order, first) if may_repeat else 0)

    def _first_new(self, order: Order, first: bytes | None) -> int:
        is_issued = self.maker.problems[self.position].problem.id in order.issued
        for redraw in range(_MOST_DRAWS):
            drawn = first if first and not redraw else self._fingerprint(order, redraw)
            if is_issued or drawn not in self._seen:
                self._seen.add(drawn)
                return redraw
            self._has_repeated = True
        self._has_run_out = True
        return 0

    def _fingerprint(self, order: Order, redraw: int) -> bytes:
        variant = self.maker.question(self.position, order.recipient, redraw, order.issued)
        return fingerprint(variant)
