"""Everything that `srmkit fit` can print or save."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from srmkit.cli.options import open_student, seed_or_fresh
from srmkit.cli.output import say, say_blocks, say_json, warn
from srmkit.datafile.columns import read_columns
from srmkit.document import Block, Heading, Printout, paragraph, table_of
from srmkit.errors import SrmkitError
from srmkit.fit import assessment
from srmkit.fit.balance import balances
from srmkit.fit.holdout import Errors, held_out_errors
from srmkit.fit.job import Job
from srmkit.fit.per_row import predicted_columns
from srmkit.fit.pictures import pictures
from srmkit.fit.saving import FitSaver
from srmkit.regression.model import MixedFit
from srmkit.rprint.summary import summarise

_USUAL_FOLDS = 10


class Wishes(msgspec.Struct, frozen=True):
    data: Path
    explain: str | None
    check: bool
    folds: int | None
    holdout: float | None
    plots: bool
    save_plots: Path | None
    fitted: Path | None
    predict: Path | None
    report: Path | None
    quiz: bool
    force: bool
    seed: int | None
    as_json: bool

    @property
    def checks(self) -> bool:
        return self.check or bool(self.folds or self.holdout)


def carry_out(job: Job, wishes: Wishes) -> None:
    saver = FitSaver(wishes.fitted, wishes.report, wishes.save_plots)
    saver.check([wishes.data, wishes.predict], wishes.force)
    output = _Output(job, wishes)
    for note in output.notes:
        warn(note)
    if wishes.quiz:
        output.quiz()
    elif wishes.as_json:
        say_json(output.json())
    else:
        extras = list(output.blocks(wishes.explain, wishes.checks, wishes.plots))
        say(summarise(output.fit).text().rstrip("\n") + "\n")
        say_blocks(extras)
    saver.save(output.fit, job.formula, output.report)


class _Output:
    def __init__(self, job: Job, wishes: Wishes) -> None:
        self.job, self.wishes, self.fit = job, wishes, job.fit()
        new = read_columns(wishes.predict) if wishes.predict else None
        self.predictions = None if new is None else predicted_columns(self.fit, new)
        read = [*job.table.notes, *(() if new is None else new.notes)]
        notes = [*read, self.fit.frame.dropped_note, *self.fit.warnings]
        self.notes = [note for note in dict.fromkeys(notes) if note]

    @cached_property
    def held_out(self) -> Errors | str:
        wishes = self.wishes
        try:
            folds = wishes.folds or _USUAL_FOLDS
            return held_out_errors(self.job, self.fit, folds, wishes.holdout, wishes.seed or 1)
        except SrmkitError as error:
            return str(error)

    def blocks(self, fields: str | None, checks: bool, plots: bool) -> Iterator[Block]:
        fit, wishes = self.fit, self.wishes
        yield assessment.in_sample_line(fit)
        if fields:
            from srmkit.fit.explain import explain

            yield from explain(fit, fields)
        if checks:
            folds = min(wishes.folds or _USUAL_FOLDS, len(fit.y))
            method = (
                f"{wishes.holdout:.0%} held out"
                if wishes.holdout
                else f"{folds}-fold cross-validation"
            )
            yield from assessment.error_blocks(fit, method, self.held_out)
            yield from assessment.balance_blocks(fit, balances(fit))
            yield from assessment.identity_blocks(fit)
            if isinstance(fit, MixedFit):
                yield from (Heading("Predicted random intercepts"), assessment.blup_table(fit))
        if plots:
            yield Heading("Plots")
            yield from pictures(fit).values()
        if self.predictions:
            rows = zip(*self.predictions.values(), strict=True)
            cells = ([f"{value:.7g}".replace("nan", "NA") for value in row] for row in rows)
            yield from (Heading("Predictions"), table_of(list(self.predictions), cells))

    def json(self) -> object:
        more: dict[str, object] = {}
        if self.wishes.checks:
            more |= {"held_out": self.held_out, "balance": list(balances(self.fit))}
        if self.predictions:
            more["predictions"] = {
                name: column.tolist() for name, column in self.predictions.items()
            }
        return self.fit.as_json() | more

    def quiz(self) -> None:
        from srmkit.cli.dialogue import Dialogue
        from srmkit.fit.quiz import quiz_on

        variant = quiz_on(self.fit, seed_or_fresh(self.wishes.seed))
        Dialogue(open_student(no_save=True).quiz_on(variant), is_saved=False).run()

    def report(self) -> list[Block]:
        summary = Printout(summarise(self.fit).text().strip("\n"))
        notes = (paragraph(note, "bold") for note in self.notes)
        return [Heading(self.job.formula, 0), summary, *notes, *self.blocks("all", True, True)]
