"""export."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from srmkit.cli.options import (
    EXAM,
    EXISTING_FILE,
    bank_option,
    difficulty_option,
    force_option,
    open_bank,
    selection_argument,
)
from srmkit.cli.output import say_wrapped, warn, with_progress
from srmkit.export import SECRET_BITS
from srmkit.export.formats import FORMATS
from srmkit.wording import counted

if TYPE_CHECKING:
    from srmkit.bank.catalogue import Bank
    from srmkit.bank.set_file import ProblemSet
    from srmkit.export.driver import Export
    from srmkit.export.key import Key


@click.command()
@selection_argument
@click.option("--format", "formats", type=click.Choice(FORMATS), multiple=True,
              help="pdf by default. May be repeated.")  # fmt: skip
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="The folder to write.")
@click.option("--versions", type=click.IntRange(1, 20_000), help="How many versions; 1 by default.")
@click.option("--roster", type=EXISTING_FILE, help="A class list, for one version each.")
@click.option("--key", "key_path", type=EXISTING_FILE,
              help="Make an earlier export's papers again, with the same numbers.")  # fmt: skip
@click.option("--seed", type=click.IntRange(-(10**15), 2**SECRET_BITS), metavar="N",
              help="The same seed gives the same numbers. A secret by default.")  # fmt: skip
@click.option(
    "-n", "count", type=click.IntRange(1), help="Take this many of the selected problems."
)
@difficulty_option
@click.option("--blueprint", type=EXAM, help="Set a mock paper instead.")
@click.option("--multiple-choice", "answers", flag_value="multiple-choice", default=None,
              help="Give every part options.")  # fmt: skip
@click.option("--title", help="The heading of each sheet.")
@click.option("--course", help="Printed at the top of each page.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False))
@click.option("--large-print/--no-large-print", default=None, help="18-point type for everyone.")
@click.option("--large-print-for", metavar="STUDENT", multiple=True,
              help="18-point type for this id, name or version. May be repeated.")  # fmt: skip
@force_option
@bank_option
def export(
    formats: tuple[str, ...],
    out: Path | None,
    versions: int | None,
    roster: Path | None,
    key_path: Path | None,
    seed: int | None,
    force: bool,
    large_print: bool | None,
    large_print_for: tuple[str, ...],
    **choice: Any,
) -> None:
    """Write a problem set for a class, with its key.

    SELECTION is any mix of ids, skills, topics and exams, or a set file.
    With --key, it names any corrected problem files.

    \b
    Examples:
      srmkit export poisson-exposure lm-summary --versions 30 --out week3
      srmkit export week4.yaml --roster class.csv --format moodle --out week4
      srmkit export --key week4/key.json --roster late.csv
      srmkit export --key week4/key.json --large-print-for 1042
      srmkit export --blueprint srm --out mock
    """
    import secrets

    from srmkit.export.audience import summary
    from srmkit.export.driver import Export
    from srmkit.export.earlier import formats_in, key_in
    from srmkit.export.key import KEY_FILE, read_key
    from srmkit.export.roster import numbered, read_roster

    if versions and roster:
        raise click.UsageError("give --versions or --roster, not both")
    if large_print is not None and large_print_for:
        raise click.UsageError("--large-print-for names some students, so give it alone")
    earlier: Key | None
    if key_path:
        out, earlier = out or key_path.parent, read_key(key_path)
        if seed not in (None, earlier.seed):
            raise click.UsageError("--key keeps its own numbers, so it does not go with --seed")
    elif out:
        earlier = key_in(out, seed)
    else:
        raise click.UsageError("name the folder to write, with --out")
    seed = earlier.seed if earlier else secrets.randbits(SECRET_BITS) if seed is None else seed
    bank = open_bank()
    chosen = _chosen(bank, seed, earlier, bool(key_path), **choice)
    chosen = _with_large_print(chosen, large_print, large_print_for)
    _check_own_problems(chosen, bank)
    people = read_roster(roster) if roster else numbered(versions or 0)
    job = Export(
        chosen,
        people,
        seed,
        roster=bool(roster),
        earlier=earlier,
        from_key=bool(key_path),
        bank=bank,
    )
    notes = job.write(
        formats or (key_path and formats_in(key_path.parent)) or ["pdf"],
        out,
        in_place=not key_path or key_path.resolve() == (out / KEY_FILE).resolve(),
        force=force,
        watch=lambda made: with_progress(made, len(job.recipients), "Writing versions"),
    )
    for note in notes:
        warn(note)
    if not key_path and people and (unlisted := len(job.recipients) - len(people)) > 0:
        warn(f"Also kept: {counted(unlisted, 'earlier version')} that you did not list this time.")
    size = f"{counted(len(job.recipients), 'version')} of {counted(len(chosen.slots), 'problem')}"
    say_wrapped(
        f"Wrote {size} to {out}, with the code {job.code}. {_what_was_kept(job)}"
        f"Keep {out / KEY_FILE} for grading, and away from students."
    )
    for audience, files in summary(out):
        say_wrapped(files, f"{audience}: ")


def _with_large_print(
    chosen: ProblemSet, for_all: bool | None, students: tuple[str, ...]
) -> ProblemSet:
    from msgspec.structs import replace

    before = chosen.layout.large_print
    named = students and (*(before if isinstance(before, tuple) else ()), *students)
    wanted = named or (before if for_all is None else for_all)
    return replace(chosen, layout=replace(chosen.layout, large_print=wanted))


def _what_was_kept(job: Export) -> str:
    if not job.earlier:
        return ""
    if not job.same_papers:
        return f"These are other papers than {job.earlier.code}, drawn from the same seed. "
    late = job.recipients[len(job.earlier.versions) :]
    names = ", ".join(who.name or who.version for who in late[:5]) + ", ..." * (len(late) > 5)
    return (
        f"The {counted(len(job.earlier.versions), 'version')} in the earlier key kept "
        f"the same numbers{f'; new are {names}' * bool(late)}. "
    )


def _check_own_problems(chosen: ProblemSet, bank: Bank) -> None:
    if own := [e.problem() for e in chosen.entries if not e.copy and bank.is_own(e.header)]:
        from srmkit.verify.problem import cautions_for_a_class

        for caution in cautions_for_a_class(own):
            warn(caution)


def _chosen(
    bank: Bank,
    seed: int,
    earlier: Key | None,
    from_key: bool,
    selection: tuple[str, ...],
    count: int | None,
    difficulty: frozenset[int],
    **settings: Any,
) -> ProblemSet:
    """Options override a set file's settings, or a key's."""
    from msgspec.structs import replace

    from srmkit.bank.coursework import less_unasked_coursework
    from srmkit.bank.set_file import Entry, ProblemSet, Sampler, read_set, set_file_among
    from srmkit.export.earlier import set_of
    from srmkit.export.mock_paper import mock_set
    from srmkit.export.people import tidy

    file = set_file_among(selection)
    overrides = {name: tidy(value) for name, value in settings.items() if value}
    if from_key and (count or difficulty or settings["blueprint"] or settings["answers"]):
        raise click.UsageError(
            "--key keeps its own questions; leave out the options that choose them"
        )
    if earlier and from_key and not file:
        return replace(
            set_of(earlier, bank, bank.select(selection) if selection else ()), **overrides
        )
    if bool(selection) == bool(settings["blueprint"]):
        raise click.UsageError("name the problems, or give --blueprint, but not both")
    if difficulty and (file or settings["blueprint"]):
        raise click.UsageError("--difficulty does not go with a set file or a blueprint")
    sampler = Sampler(seed, frozenset(earlier.problem_ids if earlier else ()))
    chosen = replace(read_set(file, bank, sampler) if file else ProblemSet(), **overrides)
    if chosen.blueprint:
        return mock_set(chosen, bank, count, seed, earlier)
    entries = chosen.entries or tuple(
        map(Entry, less_unasked_coursework(bank.select(selection, difficulty), bank, selection))
    )
    slots = [[entries[n] for n in slot] for slot in replace(chosen, entries=entries).slots]
    kept = sampler.sample([slot[0].header for slot in slots], count)
    entries = tuple(entry for slot in slots if slot[0].header in kept for entry in slot)
    if settings["answers"]:
        entries = tuple(replace(e, terms=replace(e.terms, answers=None)) for e in entries)
    return replace(chosen, entries=entries)
