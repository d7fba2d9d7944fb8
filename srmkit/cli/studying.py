"""quiz, exam, formulas and tables."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from srmkit.cli.options import (
    NumberRange,
    bank_option,
    difficulty_option,
    exam_argument,
    force_option,
    open_bank,
    seed_option,
    seed_or_fresh,
    selection_argument,
)
from srmkit.cli.output import say, say_blocks
from srmkit.errors import SrmkitError

if TYPE_CHECKING:
    from srmkit.study.goal import ExamId
    from srmkit.study.log import Log

_USUAL_LENGTH = 10
count_option = click.option(
    "-n", "count", type=click.IntRange(1, 10_000), help="How many questions."
)
no_save_option = click.option("--no-save", is_flag=True, help="Keep no progress.")


def open_log(no_save: bool = False) -> Log:
    from srmkit.study.log import Log

    log = Log(None) if no_save else Log.at_home()
    click.get_current_context().call_on_close(log.close)
    return log


@click.command()
@selection_argument
@count_option
@seed_option
@difficulty_option
@click.option("--guided", is_flag=True, help="Be asked each step in turn.")
@click.option("--due", is_flag=True, help="Do only the reviews that are due.")
@click.option("--missed", is_flag=True, help="Redo the problems that you last got wrong.")
@no_save_option
@bank_option
def quiz(
    selection: tuple[str, ...],
    count: int | None,
    seed: int | None,
    difficulty: frozenset[int],
    guided: bool,
    due: bool,
    missed: bool,
    no_save: bool,
) -> None:
    """Practise, with fresh numbers each time.

    With no SELECTION, due reviews come first and then your weak and unseen skills.
    SELECTION is any mix of ids, skills, topics and exams, or a set file.

    \b
    Examples:
      srmkit quiz
      srmkit quiz poisson-exposure territory-balance
      srmkit quiz time-series -n 5 --guided
    """
    from srmkit.bank.set_file import expanded
    from srmkit.cli.dialogue import Dialogue
    from srmkit.study.practice import Practice

    bank, log = open_bank(), open_log(no_save)
    terms = expanded(bank, selection, seed_or_fresh(seed))
    practice, headers = Practice(bank, log, seed), bank.select(terms, difficulty)
    if missed:
        headers = practice.missed(headers)
    if due:
        headers = practice.due(headers)
    if not (terms or missed or due):
        headers = practice.for_goal(headers)
    named = bool(terms) and all(map(bank.names_one_problem, terms))
    total = count or (len(headers) if named else min(len(headers), _USUAL_LENGTH))
    variants = practice.in_order(headers) if named else practice.coached(headers, total)
    mode = "guided" if guided else "quiz"
    Dialogue(log, mode, lambda variant: practice.fresh_variant(variant.problem)).run(
        variants, total
    )


@click.command()
@exam_argument
@count_option
@click.option("--minutes", type=NumberRange(0, 1440, min_open=True), help="Another time limit.")
@seed_option
@click.option("--new", is_flag=True, help="Give up a paused mock and start another.")
@click.option("--review", is_flag=True, help="Show the results of your last mock again.")
@no_save_option
@bank_option
def exam(
    exam: ExamId,
    count: int | None,
    minutes: float | None,
    seed: int | None,
    new: bool,
    review: bool,
    no_save: bool,
) -> None:
    """Sit a timed mock exam, or resume a paused one.

    \b
    Examples:
      srmkit exam srm
      srmkit exam mas-i -n 10
    """
    from srmkit.cli.exam_room import ExamRoom
    from srmkit.study.mock import set_paper
    from srmkit.study.sitting import Sitting, last_finished, unfinished

    log = open_log(no_save)
    if review:
        if not (finished := last_finished(log, exam)):
            raise SrmkitError(f"you have not finished a mock of {exam} yet")
        ExamRoom(finished).report()
        return
    sitting = next((s for s in unfinished(log) if s.paper.exam == exam), None)
    if new or sitting is None:
        paper = set_paper(open_bank(), exam, count, minutes, seed_or_fresh(seed))
        if sitting:
            sitting.end("abandon", sitting.elapsed)
        sitting = Sitting.begin(log, paper)
    elif count not in (None, len(sitting.paper.items)) or seed not in (None, sitting.paper.seed):
        raise SrmkitError(
            f"another mock is paused; resume it with `srmkit exam {exam}`, or add --new"
        )
    ExamRoom(sitting).sit()


@click.command()
@selection_argument
@click.option("--drill", is_flag=True, help="Be asked for the formulas from memory.")
@count_option
@seed_option
@click.option("--html", "page_path", type=click.Path(dir_okay=False, path_type=Path),
              help="Write the sheet, typeset, to this file.")  # fmt: skip
@force_option
@no_save_option
@bank_option
def formulas(
    selection: tuple[str, ...],
    drill: bool,
    count: int | None,
    seed: int | None,
    page_path: Path | None,
    force: bool,
    no_save: bool,
) -> None:
    """Print the formula sheet, or drill it.

    \b
    Examples:
      srmkit formulas srm --html sheet.html
      srmkit formulas time-series --drill
    """
    from srmkit.cli.dialogue import Dialogue
    from srmkit.files import check_replaceable, is_signed, save_files, signed
    from srmkit.render.html import Html, page
    from srmkit.solver.chance import Chance
    from srmkit.study.formula_sheet import drill_question, entry_blocks, sheet_blocks, sheet_entries

    bank, seed = open_bank(), seed_or_fresh(seed)
    if not (entries := sheet_entries(map(bank.problem, bank.select(selection)))):
        raise SrmkitError("no step of those problems is on the formula sheet")
    if drill:
        from itertools import islice

        questions = (drill_question(*entry, seed) for entry in Chance(seed).shuffled(entries))
        chosen = list(islice(filter(None, questions), count or _USUAL_LENGTH))
        Dialogue(
            open_log(no_save),
            "drill",
            explain=lambda asked: entry_blocks(
                asked.problem, asked.problem.steps[asked.parts[0].step]
            ),
        ).run(chosen, len(chosen))
    elif page_path:
        check_replaceable(page_path, lambda data: is_signed(data, "formulas"), force)
        sheet = page("Formula sheet", Html().render(sheet_blocks(entries)))
        save_files({page_path: signed(sheet, "formulas")})
        say(f"Wrote {len(entries)} formulas to {page_path}")
    else:
        say_blocks(sheet_blocks(entries))


@click.command()
@click.argument("request", nargs=-1, metavar="normal|t|chi-square|f [ROW]...")
def tables(request: tuple[str, ...]) -> None:
    """Print one of the exam's statistical tables.

    \b
    Examples:
      srmkit tables normal
      srmkit tables t 17
      srmkit tables f 3 20
    """
    from srmkit.study.exam_tables import exam_table

    say_blocks(exam_table(request))
