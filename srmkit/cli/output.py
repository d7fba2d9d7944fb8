"""Printing to whatever standard output turns out to be."""

from __future__ import annotations

import errno
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import click

from srmkit.render.ascii import encodable
from srmkit.render.screen import Look, Screen

if TYPE_CHECKING:
    from srmkit.document import Block

T = TypeVar("T")
_WIDEST_PROSE = 100


def screen() -> Screen:
    colour = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    width = min(shutil.get_terminal_size().columns, _WIDEST_PROSE)
    return Screen(width, colour, sys.stdout.encoding or "utf-8")


def say(text: str = "") -> None:
    click.echo(encodable(text, sys.stdout.encoding or "utf-8"))


def say_wrapped(text: str, first: str = "", style: Look = "") -> None:
    page = screen()
    say(
        "\n".join(
            page.styled(line, style) for line in page.wrapped(page.fit(text), page.fit(first))
        )
    )


def say_blocks(blocks: Iterable[Block], indent: str = "") -> None:
    from srmkit.render.terminal import Terminal

    say(Terminal(screen()).render(blocks, indent))


def say_json(data: object) -> None:
    import msgspec

    text = msgspec.json.format(msgspec.json.encode(data)).decode()
    # Escapes keep the JSON valid in any output encoding.
    click.echo(re.sub(r"[^\0-\x7f]+", lambda run: json.dumps(run[0])[1:-1], text))


def warn(text: str) -> None:
    click.echo(f"Note: {text}", err=True)


def with_progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    """A bar on standard error, for a person who is watching a long run."""
    hidden = length < 10 or not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden=hidden, file=sys.stderr) as bar:
        yield from bar


@contextmanager
def closed_pipe_as_broken() -> Iterator[None]:
    """click ends quietly on a broken pipe, but Windows calls one an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno != errno.EINVAL or _can_print():
            raise
        # What is still buffered must not fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise BrokenPipeError(errno.EPIPE, "Broken pipe") from None


def _can_print() -> bool:
    try:
        say()
    except OSError:
        return False
    return True
