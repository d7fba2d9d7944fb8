"""grade."""

from pathlib import Path
from textwrap import shorten

import click

from srmkit.cli.options import EXISTING_FILE, force_option
from srmkit.cli.output import say, say_wrapped, warn
from srmkit.errors import SrmkitError
from srmkit.wording import counted

_QUERIES_PRINTED = 30
_HEADING_SHOWN = 56


@click.command()
@click.argument("key", type=EXISTING_FILE)
@click.argument("responses", type=EXISTING_FILE)
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR",
              help="The folder to write; `graded` beside RESPONSES by default.")  # fmt: skip
@click.option("--as-given", is_flag=True, help="Mark rows that seem to answer other papers.")
@force_option
def grade(key: Path, responses: Path, out: Path | None, as_given: bool, force: bool) -> None:
    """Mark a class's responses against an export's key.

    RESPONSES is the export's responses-blank.csv, filled in, or a form's responses.

    \b
    Example:
      srmkit grade week3/key.json responses.csv
    """
    from srmkit.export.destination import Destination, write
    from srmkit.export.grading import Grading
    from srmkit.export.key import read_key
    from srmkit.export.reports import report_files

    grading, out = Grading(read_key(key), responses, as_given), out or responses.parent / "graded"
    destination = Destination(out, "grade", force)
    with destination.staging() as folder:
        for name, data in report_files(grading):
            if (out / name).resolve() == responses.resolve():
                raise SrmkitError(f"{responses} would be replaced; choose another --out")
            write(folder, name, data)
    for note in (*grading.notes, *destination.notes):
        warn(note)
    for name, heading in grading.headings.items():
        say_wrapped(
            shorten(heading, _HEADING_SHOWN, placeholder="..."), f"Read {name} from: ", "dim"
        )
    say(
        f"Marked {counted(len(grading.scripts), 'student')}. The "
        f"gradebook, items and feedback are in {out}."
    )
    if grading.queries:
        say(f"For you to decide ({len(grading.queries)}, all listed in {out / 'review.csv'}):")
    for query in grading.queries[:_QUERIES_PRINTED]:
        where = [
            f"row {query.row}" * bool(query.row),
            query.student,
            query.column,
            repr(query.typed[:40]) * bool(query.typed),
        ]
        say_wrapped(f"{', '.join(filter(None, where))}: {query.why}", "  - ")
