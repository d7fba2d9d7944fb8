"""stats, goal and progress."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from srmkit.cli.options import bank_option, exam_argument, json_option, open_student
from srmkit.cli.output import say, say_json, screen
from srmkit.errors import SrmkitError
from srmkit.wording import counted, how_soon

if TYPE_CHECKING:
    from srmkit.bank.exam_ids import ExamId


@click.command()
@json_option
@bank_option
def stats(as_json: bool) -> None:
    """Show your progress, and what to do next."""
    from srmkit.cli.stats_report import report_json, report_lines

    figures = open_student().progress()
    if as_json:
        say_json(report_json(figures))
    else:
        say("\n".join(report_lines(figures, screen())))


@click.command()
@exam_argument
@click.argument("day", required=False, type=click.DateTime(["%Y-%m-%d"]), metavar="[YYYY-MM-DD]")
def goal(exam: ExamId, day: datetime | None) -> None:
    """Name your exam and its date.

    A bare quiz then keeps to that exam, and no review is scheduled past the date.

    \b
    Example:
      srmkit goal mas-i 2099-04-28
    """
    from srmkit.bank.syllabus import EXAMS

    student = open_student()
    student.set_goal(exam, day.date() if day else None)
    when = f", {how_soon((day.date() - student.clock.today()).days)}" if day else ""
    say(f"You are studying for {EXAMS[exam].name}{when}.")


@click.group()
def progress() -> None:
    """Move your progress between machines.

    \b
    Example:
      srmkit progress export mine.json
      srmkit progress import mine.json
    """


@progress.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export_(file: Path) -> None:
    """Save all your progress to a new FILE."""
    from srmkit.files import save_files

    if file.is_file():
        raise SrmkitError(f"{file} exists; name a new file")
    data, replies = open_student().export_progress()
    save_files({file: data})
    say(f"Saved {counted(replies, 'reply', 'replies')} to {file}")


@progress.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_(file: Path) -> None:
    """Add the progress in FILE. What is here already is not added twice."""
    with file.open("rb") as saved:
        added = open_student().import_progress(saved, str(file))
    say(f"Added {counted(added, 'new entry', 'new entries')}.")
