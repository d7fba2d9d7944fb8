"""learn."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import click

from srmkit.cli.options import bank_option, complete_selection, json_option, open_student
from srmkit.cli.output import say, say_blocks, say_json, say_wrapped, screen
from srmkit.cli.studying import no_save_option
from srmkit.wording import counted

if TYPE_CHECKING:
    from srmkit.bank.lesson_header import LessonHeader
    from srmkit.render.screen import Look
    from srmkit.tutor.student import Student

_LISTED_KEYS = ("id", "title", "topic", "skills", "requires", "minutes", "readings")
_COLOURS: dict[str, Look] = {"next": "bold", "read": "yellow", "done": "green", "known": "green"}


def _complete(ctx: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from srmkit.bank.course import Course

    lessons = [id_ for id_ in Course().headers if id_.startswith(start)]
    return [*lessons, *complete_selection(ctx, parameter, start)]


@click.command()
@click.argument("selection", nargs=-1, shell_complete=_complete)
@click.option("--list", "listing", is_flag=True, help="List the lessons, and what you have done.")
@json_option
@click.option("--passage", default="", metavar="TITLE", help="Go straight to this passage.")
@click.option("--known/--not-known", default=None,
              help="Say that you know these lessons already, or take that back.")  # fmt: skip
@no_save_option
@bank_option
def learn(
    selection: tuple[str, ...],
    listing: bool,
    as_json: bool,
    passage: str,
    known: bool | None,
    no_save: bool,
) -> None:
    """Read your next lesson, or list the course.

    SELECTION is a lesson's id, or else a problem, a skill, a topic or an exam.
    Sent to a file or a pipe, the lesson is printed whole.

    \b
    Examples:
      srmkit learn
      srmkit learn time-series --list
      srmkit learn ar1-model --passage traps
    """
    if sum((listing or as_json, bool(passage), known is not None)) > 1:
        raise click.UsageError("give only one of --list, --passage and --known")
    if not selection and (passage or known is not None):
        raise click.UsageError("name the lesson too, as in: srmkit learn ar1-model")
    student = open_student(no_save)
    lessons = _selected(student, selection, every=as_json)
    if as_json:
        learnt = student.learnt()
        rows = ({key: getattr(header, key) for key in _LISTED_KEYS} for header in lessons)
        say_json([row | {"standing": learnt.get(row["id"])} for row in rows])
    elif listing:
        _list(lessons, student.learnt(), student.next_lesson(lessons))
    elif known is not None:
        student.mark_known([header.id for header in lessons], known)
        say(f"Marked {counted(len(lessons), 'lesson')} as {'known' if known else 'not known'}.")
    elif header := lessons[0] if len(lessons) == 1 else student.next_lesson(lessons):
        _read(student, header, passage, lessons)
    else:
        say_wrapped(
            f"You have finished all {counted(len(lessons), 'lesson')}. "
            "`srmkit quiz` keeps them fresh, and `srmkit learn ID` opens one again."
        )


def _selected(student: Student, selection: Sequence[str], every: bool) -> list[LessonHeader]:
    from srmkit.course.contents import select_lessons

    goal = student.goal()
    exam = goal.exam if goal else ""
    return select_lessons(student.bank, selection or [exam] * bool(exam and not every), exam)


def _read(student: Student, header: LessonHeader, passage: str, among: list[LessonHeader]) -> None:
    from srmkit.course.lesson_text import lesson_blocks

    if _at_terminal():
        from srmkit.cli.lesson_reader import LessonReader

        LessonReader(student, among).run(header, passage)
    else:
        say_blocks(lesson_blocks(student.bank.course.lesson(header.id), student.bank, only=passage))


def _at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _list(
    lessons: list[LessonHeader], learnt: Mapping[str, str], next_: LessonHeader | None
) -> None:
    from srmkit.course.contents import chapters_of, reading_time

    page, id_width = screen(), max(len(header.id) for header in lessons)
    for chapter in chapters_of(lessons):
        say_wrapped(f"{chapter.title} ({reading_time(chapter.lessons)})", style="bold")
        for header in chapter.lessons:
            standing = learnt.get(header.id, "next" if header == next_ else "")
            sign = page.styled(f"{standing:<5}", _COLOURS.get(standing, ""))
            start = f"  {sign} {header.id:<{id_width}} {header.minutes:>3} min  "
            say("\n".join(page.wrapped(page.fit(header.title), start)))
        say()
    left = [header for header in lessons if learnt.get(header.id, "read") == "read"]
    finished = f"{len(lessons) - len(left)} of {counted(len(lessons), 'lesson')} done or known"
    say_wrapped(f"{finished}; {reading_time(left)} to go." if left else f"{finished}.")
    if next_:
        say_wrapped(f"Next: srmkit learn {next_.id}")
