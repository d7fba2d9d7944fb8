"""A decision tree, and its outline for a terminal."""

from __future__ import annotations

from msgspec import Struct


class Branch(Struct, frozen=True):
    """A test with both its branches, or a leaf."""

    text: str
    yes: Branch | None = None
    no: Branch | None = None

    def depth(self) -> int:
        return 1 + max(self.yes.depth(), self.no.depth()) if self.yes and self.no else 0

    def outline(self) -> list[str]:
        if self.yes is None or self.no is None:
            return [self.text]
        (yes, *under_yes), (no, *under_no) = self.yes.outline(), self.no.outline()
        return [
            f"{self.text}?",
            f"├─ yes: {yes}",
            *(f"│       {line}" for line in under_yes),
            f"└─ no:  {no}",
            *(f"        {line}" for line in under_no),
        ]
