"""export and grade."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from srmkit.cli.options import (
    bank_option,
    difficulty_option,
    open_bank,
    seed_option,
    seed_or_fresh,
    selection_argument,
)
from srmkit.cli.output import counted, say, say_wrapped, warn, with_progress
from srmkit.errors import SrmkitError
from srmkit.export.formats import FORMATS

if TYPE_CHECKING:
    from srmkit.bank.set_file import ProblemSet

_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_QUERIES_PRINTED = 30
force_option = click.option("--force", is_flag=True, help="Replace what is already there.")


@click.command()
@selection_argument
@click.option("--format", "formats", type=click.Choice(FORMATS), multiple=True, default=["pdf"],
              show_default=True, help="May be repeated.")  # fmt: skip
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR",
              help="The folder to write.")  # fmt: skip
@click.option("--versions", type=click.IntRange(1, 20_000), help="How many versions; 1 by default.")
@click.option("--roster", type=_EXISTING_FILE, help="A class list, for one version each.")
@seed_option
@click.option(
    "-n", "count", type=click.IntRange(1), help="Take this many of the selected problems."
)
@difficulty_option
@click.option("--blueprint", type=click.Choice(["srm", "mas-i"]), help="Set a mock paper instead.")
@click.option("--multiple-choice", "answers", flag_value="multiple-choice", default=None,
              help="Give every part options.")  # fmt: skip
@click.option("--title", help="The heading of each sheet.")
@click.option("--course", help="Printed at the top of each page.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False))
@force_option
@bank_option
def export(
    formats: tuple[str, ...],
    out: Path,
    versions: int | None,
    roster: Path | None,
    seed: int | None,
    force: bool,
    **choice: Any,
) -> None:
    """Write a problem set for a class, with its key.

    SELECTION is any mix of ids, skills, topics and exams, or a set file.

    \b
    Examples:
      srmkit export poisson-exposure lm-summary --versions 30 --seed 1 --out week3
      srmkit export week3.yaml --roster class.csv --format moodle --out week3
      srmkit export --blueprint srm --out mock
    """
    from srmkit.export import driver
    from srmkit.export.roster import numbered, read_roster

    if versions and roster:
        raise click.UsageError("give --versions or --roster, not both")
    seed = seed_or_fresh(seed)
    chosen = _chosen(seed, **choice)
    _check_own_problems(chosen)
    people = read_roster(roster) if roster else numbered(versions or 1)
    notes = driver.export(
        chosen,
        people,
        formats,
        seed,
        out,
        roster=bool(roster),
        force=force,
        watch=lambda made: with_progress(made, len(people), "Writing versions"),
    )
    for note in notes:
        warn(note)
    size = f"{counted(len(people), 'version')} of {counted(len(chosen.entries), 'problem')}"
    say(f"Wrote {size} to {out}, with seed {seed}. Keep {out / 'key.json'} for grading.")


def _check_own_problems(chosen: ProblemSet) -> None:
    """A key that contradicts its author's own figures must not reach a class."""
    from srmkit.bank.catalogue import BUILT_IN, load

    for path in (entry.header.path for entry in chosen.entries):
        if not path.is_relative_to(BUILT_IN):
            from srmkit.verify.problem import failed_cases, unstated_givens

            problem = load(path)
            if faults := list(failed_cases(problem)):
                raise SrmkitError("\n".join(faults))
            for fault in unstated_givens(problem):
                warn(fault)


def _chosen(
    seed: int,
    selection: tuple[str, ...],
    count: int | None,
    difficulty: frozenset[int],
    **settings: Any,
) -> ProblemSet:
    """Options override a set file's settings."""
    from msgspec.structs import replace

    from srmkit.bank.set_file import Entry, ProblemSet, read_set, sample, set_file_among
    from srmkit.bank.syllabus import EXAMS
    from srmkit.export.roster import tidy
    from srmkit.solver.exam_paper import paper

    if bool(selection) == bool(settings["blueprint"]):
        raise click.UsageError("name the problems, or give --blueprint, but not both")
    bank, file = open_bank(), set_file_among(selection)
    if difficulty and (file or settings["blueprint"]):
        raise click.UsageError("--difficulty does not go with a set file or a blueprint")
    chosen = read_set(file, bank, seed) if file else ProblemSet()
    chosen = replace(chosen, **{key: tidy(value) for key, value in settings.items() if value})
    if chosen.blueprint:
        exam = EXAMS[chosen.blueprint]
        problems = paper(bank, exam, count or chosen.questions or exam.questions, seed)
        title = (
            f"Mock paper for {exam.name}" if chosen.title == ProblemSet().title else chosen.title
        )
        return replace(chosen, title=title, entries=tuple(Entry(p.header) for p in problems))
    entries = chosen.entries or tuple(map(Entry, bank.select(selection, difficulty)))
    kept = sample([entry.header for entry in entries], count, seed)
    return replace(chosen, entries=tuple(entry for entry in entries if entry.header in kept))


@click.command()
@click.argument("key", type=_EXISTING_FILE)
@click.argument("responses", type=_EXISTING_FILE)
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR",
              help="The folder to write; `graded` beside RESPONSES by default.")  # fmt: skip
@force_option
def grade(key: Path, responses: Path, out: Path | None, force: bool) -> None:
    """Mark a class's responses against an export's key.

    RESPONSES is the export's responses-blank.csv, filled in.

    \b
    Example:
      srmkit grade week3/key.json responses.csv
    """
    from srmkit.export.destination import Destination, write
    from srmkit.export.grading import Grading
    from srmkit.export.key import read_key
    from srmkit.export.reports import report_files

    grading, out = Grading(read_key(key), responses), out or responses.parent / "graded"
    destination = Destination(out, "grade", force)
    with destination as folder:
        for name, data in report_files(grading):
            if (out / name).resolve() == responses.resolve():
                raise SrmkitError(f"{responses} would be replaced; choose another --out")
            write(folder, name, data)
    for note in destination.notes:
        warn(note)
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
