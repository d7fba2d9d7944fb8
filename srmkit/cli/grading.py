"""grade."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from srmkit.cli.options import EXISTING_FILE, force_option
from srmkit.cli.output import say, say_wrapped, warn
from srmkit.errors import SrmkitError
from srmkit.wording import counted

if TYPE_CHECKING:
    from srmkit.export.grading import Move, Query
    from srmkit.export.script import Script

_LINES_PRINTED = 30
_HEADING_SHOWN = 56


@click.command()
@click.argument("key", type=EXISTING_FILE)
@click.argument("responses", type=EXISTING_FILE)
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR",
              help="The folder to write; `graded` beside RESPONSES by default.")  # fmt: skip
@click.option("--amend", type=EXISTING_FILE, metavar="FILE",
              help="Drop parts, accept other answers, change points or set marks.")  # fmt: skip
@click.option("--marks", type=EXISTING_FILE, metavar="FILE", multiple=True,
              help="A filled-in copy of hand-marks.csv. May be repeated.")  # fmt: skip
@click.option("--gradebook", type=EXISTING_FILE, metavar="LMS_FILE",
              help="Also write upload.csv, in the layout of this download.")  # fmt: skip
@click.option("--column", metavar="NAME",
              help="The gradebook's column to fill; the export's title by default.")  # fmt: skip
@click.option("--as-given", is_flag=True, help="Mark rows that seem to answer other papers.")
@force_option
def grade(
    key: Path,
    responses: Path,
    out: Path | None,
    amend: Path | None,
    marks: tuple[Path, ...],
    gradebook: Path | None,
    column: str | None,
    as_given: bool,
    force: bool,
) -> None:
    """Mark a class's responses against an export's key.

    RESPONSES is the export's responses-blank.csv, filled in, or a form's responses. Mark any
    written answers in the hand-marks.csv that this writes, and then grade again with --force.

    \b
    Examples:
      srmkit grade week3/key.json responses.csv
      srmkit grade week3/key.json responses.csv --amend amend.yaml --force

    \b
    An amendments file:
      questions:
        2: drop
        1b: {accept: exp(b0), margin: 2%, points: 3}
      students:
        1042: {1c: {mark: 0.5, comment: Right method.}}
    """
    from srmkit.export.destination import Destination, write
    from srmkit.export.grading import Grading
    from srmkit.export.hand_marks import HAND_MARKS_FILE
    from srmkit.export.item_analysis import items_of
    from srmkit.export.key import read_key
    from srmkit.export.reports import CHANGES_FILE, GRADEBOOK_FILE, changed_totals, report_files
    from srmkit.export.upload import Upload

    out = out or responses.parent / "graded"
    if column is not None and not gradebook:
        raise click.UsageError("--column needs --gradebook")
    if not amend and (out / CHANGES_FILE).exists():
        raise SrmkitError(
            f"the marks in {out} were amended. Give --amend again or, to mark by the key alone, "
            "choose another --out"
        )
    grading = Grading(read_key(key), responses, as_given)
    grading.mark_by_hand(out / HAND_MARKS_FILE, marks)
    if amend:
        grading.amend(amend)
    upload = Upload(grading, gradebook, column) if gradebook else None
    items = list(items_of(grading.key, grading.scripts, grading.worths))
    files = dict(report_files(grading, items)) | ({"upload.csv": upload.data} if upload else {})
    changed = list(changed_totals(out / GRADEBOOK_FILE, grading))
    inputs = {path.resolve(): path for path in (responses, amend, gradebook) if path}
    destination = Destination(out, "grade", force, record=HAND_MARKS_FILE)
    with destination.staging() as folder:
        for name, data in files.items():
            if given := inputs.get((out / name).resolve()):
                raise SrmkitError(f"{given} would be replaced; choose another --out")
            write(folder, name, data)
    for note in (*grading.notes, *destination.notes):
        warn(note)
    for name, heading in grading.headings.items():
        say_wrapped(
            shorten(heading, _HEADING_SHOWN, placeholder="..."), f"Read {name} from: ", "dim"
        )
    say(
        f"Marked {counted(len(grading.scripts), 'student')}. The "
        f"gradebook, report and feedback are in {out}."
    )
    if grading.moves is not None:
        _say_moves(grading.moves, out / CHANGES_FILE)
    if changed:
        say(f"Since you last graded into {out}, {counted(len(changed), 'total')} changed:")
        _say_some(changed)
    for item in items:
        if item.doubt and item.worth:
            say_wrapped(f"Check the key of {item.part}. {item.doubt}")
    _say_queries(grading.queries, out / "review.csv")
    if unmarked := grading.to_mark_by_hand:
        say_wrapped(
            f"To mark by hand: {counted(unmarked, 'written answer')}. Fill in the marks in "
            f"{out / HAND_MARKS_FILE}, and grade again with --force; add --marks if you save "
            "them as another file. Those totals wait until then."
        )
    if upload:
        say_wrapped(upload.summary)
        if upload.left_out:
            say(f"Not in the upload ({len(upload.left_out)}):")
        for who, why in upload.left_out:
            say_wrapped(f"{who}: {why}", "  - ")


def _say_moves(moves: Sequence[Move], listing: Path) -> None:
    if not moves:
        say("The amendments moved nobody's marks.")
        return
    say(f"The amendments moved the marks of {counted(len(moves), 'student')} (all in {listing}):")

    def own_parts(move: Move) -> list[str]:
        """Less those whose points changed for the whole class."""
        return [new.part for _, new in move.replies if new.amended and new.worth]

    _say_some(
        [
            f"{move.after.who}: {_total(move.before)} -> {_total(move.after)} "
            f"({', '.join(new.part for _, new in move.replies)})"
            for move in sorted(moves, key=lambda move: not own_parts(move))
        ]
    )


def _say_some(lines: Sequence[str]) -> None:
    for line in lines[:_LINES_PRINTED]:
        say_wrapped(line, "  - ")
    if lines[_LINES_PRINTED:]:
        say(f"  and {len(lines) - _LINES_PRINTED} more")


def _total(script: Script) -> str:
    return "in review" if script.waiting else f"{script.score:g} of {script.out_of:g}"


def _say_queries(queries: Sequence[Query], listing: Path) -> None:
    if queries:
        say(f"For you to decide ({len(queries)}, all listed in {listing}):")
    for query in queries[:_LINES_PRINTED]:
        where = [
            f"row {query.row}" * bool(query.row),
            query.student,
            query.column,
            repr(query.typed[:40]) * bool(query.typed),
        ]
        say_wrapped(f"{', '.join(filter(None, where))}: {query.why}", "  - ")
