"""Options and arguments that several commands share."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from srmkit.bank.exam_ids import ExamId

if TYPE_CHECKING:
    from srmkit.bank.catalogue import Bank
    from srmkit.tutor.student import Student


def _remember_folders(ctx: click.Context, _: click.Parameter, folders: tuple[Path, ...]) -> None:
    ctx.meta.setdefault("srmkit.banks", []).extend(folders)


def open_bank() -> Bank:
    """The built-in bank, with every `--bank` given before or after the command."""
    from srmkit.bank.catalogue import Bank

    return Bank(click.get_current_context().meta.get("srmkit.banks", ()))


def open_student(no_save: bool = False) -> Student:
    from srmkit.tutor.student import Student

    student = Student.at_home(open_bank(), save=not no_save)
    click.get_current_context().call_on_close(student.close)
    return student


def complete_selection(_: click.Context, __: click.Parameter, start: str) -> list[str]:
    from srmkit.bank.catalogue import Bank

    return sorted(term for term in Bank().terms() if term.startswith(start))


def complete_id(_: click.Context, __: click.Parameter, start: str) -> list[str]:
    from srmkit.bank.catalogue import Bank

    return [id_ for id_ in Bank().headers if id_.startswith(start)]


def _levels(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> frozenset[int]:
    levels: set[int] = set()
    for piece in ",".join(texts).split(",") if texts else ():
        ends = piece.strip().split("-")
        if len(ends) > 2 or not set(ends) <= set("12345") or ends[0] > ends[-1]:
            raise click.BadParameter("give levels from 1 to 5, as in 3 or 3-5 or 1,2")
        levels.update(range(int(ends[0]), int(ends[-1]) + 1))
    return frozenset(levels)


class NumberRange(click.FloatRange):
    """click's own range lets `nan` through, since every comparison with it is false."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a number", param, ctx)
        return number


bank_option = click.option(
    "--bank",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    expose_value=False,
    callback=_remember_folders,
    metavar="DIR",
    help="Add a folder of your own problems.",
)
selection_argument = click.argument("selection", nargs=-1, shell_complete=complete_selection)
difficulty_option = click.option(
    "--difficulty", multiple=True, callback=_levels, metavar="LEVELS", help="Only these, as in 3-5."
)
EXAM = click.Choice(get_args(ExamId), case_sensitive=False)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
exam_argument = click.argument("exam", type=EXAM)
force_option = click.option("--force", is_flag=True, help="Replace what is already there.")
seed_option = click.option(
    "--seed",
    type=click.IntRange(-(10**15), 10**15),
    metavar="N",
    help="The same seed gives the same numbers.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def seed_or_fresh(seed: int | None) -> int:
    import random

    return random.randrange(1, 1_000_000) if seed is None else seed
