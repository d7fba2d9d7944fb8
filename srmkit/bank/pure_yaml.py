"""PyYAML's parser in pure Python, made to accept what libyaml accepts. A browser has no libyaml."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import yaml
from yaml.scanner import ScannerError

# The stubs leave the scanner's methods untyped.
_BaseLoader: Any = yaml.BaseLoader
_TAB_AS_SPACE = {"\t": " "}


class PureLoader(_BaseLoader):  # type: ignore[misc]
    """PyYAML decides by `peek` and copies by `prefix`, so a disguised character keeps its value."""

    _disguises: Mapping[str, str] = {}

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        return self._disguises.get(character, character)

    @contextmanager
    def _disguising(self, disguises: Mapping[str, str]) -> Iterator[None]:
        before, self._disguises = self._disguises, disguises
        yield
        self._disguises = before

    def scan_to_next_token(self) -> None:
        """A tab may separate, though it may not indent. Any line may start with a BOM."""
        super().scan_to_next_token()
        while (self.peek() == "\t" and (self.flow_level or not self.allow_simple_key)) or (
            self.peek() == "\ufeff" and not self.column
        ):
            self.column += self.peek() == "\ufeff"
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        """A question mark does not end a value inside { } or [ ]."""
        with self._disguising({"?": "q"}):
            return super().scan_plain()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        start = self.pointer
        with self._disguising(_TAB_AS_SPACE):
            spaces = super().scan_plain_spaces(indent, start_mark)
        later_lines = self.buffer[start : self.pointer].splitlines()[1:]
        if any("\t" in line[:indent] for line in later_lines):
            raise ScannerError(problem="found a tab in indentation", problem_mark=self.get_mark())
        return spaces

    def scan_directive(self) -> Any:
        with self._disguising(_TAB_AS_SPACE):
            return super().scan_directive()

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        """A tab or a comment may come straight after | or >."""
        with self._disguising({"\t": " ", "#": " "}):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._disguising(_TAB_AS_SPACE):
            super().scan_block_scalar_ignored_line(start_mark)
