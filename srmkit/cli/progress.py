"""stats, goal and progress."""

from __future__ import annotations

import time
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from srmkit.cli.options import bank_option, exam_argument, json_option, open_bank
from srmkit.cli.output import counted, how_soon, say, say_json, screen
from srmkit.cli.studying import open_log

if TYPE_CHECKING:
    from srmkit.study.goal import ExamId


@click.command()
@json_option
@bank_option
def stats(as_json: bool) -> None:
    """Show your progress, and what to do next."""
    from srmkit.cli.stats_report import report_lines
    from srmkit.study.summary import summarise

    summary = summarise(open_log(), list(open_bank().headers.values()), time.time())
    if as_json:
        say_json(summary)
    else:
        say("\n".join(report_lines(summary, screen())))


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
    from srmkit.study.goal import Goal, set_goal

    if day and day.date() < date.today():
        raise click.BadParameter(f"{day.date()} has passed")
    set_goal(open_log(), Goal(exam, day.date() if day else None))
    when = f", {how_soon((day.date() - date.today()).days)}" if day else ""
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
    from srmkit.study.transfer import export_progress

    say(f"Saved {counted(export_progress(open_log(), file), 'reply', 'replies')} to {file}")


@progress.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_(file: Path) -> None:
    """Add the progress in FILE. What is here already is not added twice."""
    from srmkit.study.transfer import import_progress

    say(f"Added {counted(import_progress(open_log(), file), 'new entry', 'new entries')}.")
