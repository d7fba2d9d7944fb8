"""One driver for every format: settle what the class gets, write its versions, and save the key."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from srmkit.bank.problem import Problem
from srmkit.bank.set_file import ProblemSet
from srmkit.errors import SrmkitError
from srmkit.export.destination import Destination, write
from srmkit.export.earlier import formats_in, is_asked_alike, with_latecomers
from srmkit.export.key import (
    FORMAT,
    KEY_FILE,
    Key,
    Method,
    column_names,
    export_code,
    key_chunks,
)
from srmkit.export.production import Made, Production
from srmkit.export.roster import Recipient, numbered
from srmkit.export.versions import Assignment, Issued, as_issued, model_question
from srmkit.render.json import VariantData, variant_data
from srmkit.solver.snapshot import Snapshot
from srmkit.spreadsheet import csv_bytes

BLANK_RESPONSES = "responses-blank.csv"
MAX_QUESTIONS = 200_000


class Export:
    """An export that has been settled, and not yet written."""

    def __init__(
        self,
        chosen: ProblemSet,
        recipients: Sequence[Recipient],
        seed: int,
        *,
        roster: bool = False,
        earlier: Key | None = None,
        from_key: bool = False,
    ) -> None:
        """Whoever has a question in the `earlier` key gets it again.

        With `from_key` that holds even where `chosen` would ask it in another form.
        """
        self.chosen, self.seed, self.earlier = chosen, seed, earlier
        self.problems = [entry.problem() for entry in chosen.entries]
        first = {p.id: p for p in earlier.versions[0].problems} if earlier else {}
        self.models = [self._model(p, first.get(p.id), from_key) for p in self.problems]
        self.kept = {model.id for model in self.models if model is first.get(model.id)}
        self.roster = roster if recipients or not earlier else earlier.roster
        self.same_papers = bool(earlier and earlier.roster == self.roster) and (
            self.models == list(first.values())
        )
        if earlier and self.same_papers:
            self.code, self.recipients = earlier.code, with_latecomers(earlier, recipients)
        elif from_key:
            raise SrmkitError(
                "with --key, the problems stay the same, and so does the choice "
                "between a roster and numbered versions"
            )
        else:
            self.roster, self.recipients = roster, list(recipients or numbered(1))
            self.code = export_code(seed, roster, self.models, self.problems)
        if len(self.recipients) * len(self.problems) > MAX_QUESTIONS:
            raise SrmkitError(f"versions times problems may be at most {MAX_QUESTIONS:,}")

    def _model(self, problem: Problem, issued: VariantData | None, from_key: bool) -> VariantData:
        if issued and from_key:
            return issued
        model = model_question(problem, self.chosen, self.seed)
        return issued if issued and is_asked_alike(issued, model, self.chosen) else model

    def write(
        self,
        formats: Sequence[str],
        out: Path,
        *,
        in_place: bool = False,
        force: bool = False,
        watch: Callable[[Iterable[Any]], Iterable[Any]] = iter,
    ) -> list[str]:
        """Returns what the instructor should be told. `watch` sees the progress.

        `in_place` says that `out` is the earlier key's own folder.
        """
        updating = in_place and self.same_papers
        if (out / KEY_FILE).exists() and not (updating or force):
            raise SrmkitError(
                f"{out / KEY_FILE} is another export's key; choose another --out, or add --force"
            )
        # Every format in the folder is made again, so that none is left out of date.
        formats = tuple(dict.fromkeys([*formats, *(formats_in(out) if updating else ())]))
        assignment = Assignment(
            self.chosen, self.seed, self.code, self.roster, formats, tuple(self._current_models())
        )
        destination = Destination(out, "export", force, record=KEY_FILE)
        with destination.staging(updating) as folder:
            production = Production(assignment, folder, self.problems)
            made = production.run(self.recipients, self._issued(), watch)
            changes = list(self._changes(made))
            if updating and not force and changes:
                raise SrmkitError(f"{' '.join(changes)} To replace {out / KEY_FILE}, add --force")
            with (folder / KEY_FILE).open("wb") as file:
                file.writelines(key_chunks(self._head(), (version.key_entry for version in made)))
            write(folder, BLANK_RESPONSES, self._blank_responses())
        notes = production.notes.union(*(version.notes for version in made))
        return [*sorted(notes), *self._repeats(made), *changes, *destination.notes]

    def _current_models(self) -> Iterator[VariantData]:
        """A correction may have changed which step each issued part asks for."""
        for problem, model in zip(self.problems, self.models, strict=True):
            first = str(self.earlier.versions[0].version) if self.earlier else ""
            yield variant_data(as_issued(problem, model, first)) if model.id in self.kept else model

    def _issued(self) -> dict[str, Issued]:
        return {
            str(version.version): {p.id: p for p in version.problems if p.id in self.kept}
            for version in (self.earlier.versions if self.earlier else ())
        }

    def _head(self) -> Key:
        chosen = self.chosen
        return Key(
            FORMAT,
            title=chosen.title,
            seed=self.seed,
            roster=self.roster,
            code=self.code,
            course=chosen.course,
            instructions=chosen.instructions,
            paper=chosen.paper,
            blueprint=chosen.blueprint,
            methods={problem.id: Method.of(problem) for problem in self.problems},
            sources={problem.id: Snapshot.of(problem) for problem in self.problems},
            versions=[],
        )

    def _blank_responses(self) -> bytes:
        by_problem = column_names(len(model.parts) for model in self.models)
        columns = [name for names in by_problem for name in names]
        rows = ([who.name, who.version, *[""] * len(columns), self.code] for who in self.recipients)
        return csv_bytes([["name", "version", *columns, "code"], *rows])

    def _renamed(self) -> list[str]:
        versions = self.earlier.versions if self.earlier and self.same_papers else ()
        return [
            f"Version {now.version} was {was.name}'s, and is now {now.name}'s."
            for was, now in zip(versions, self.recipients, strict=False)
            if was.name and was.name != now.name
        ]

    def _changes(self, made: list[Made]) -> Iterator[str]:
        yield from self._renamed()
        for id_, count in Counter(id_ for version in made for id_ in version.corrected).items():
            yield f"{id_} now has other answers in {count} of {len(made)} versions."
        for id_ in sorted({id_ for version in made for id_ in version.reworded}):
            yield f"{id_} now reads differently from the papers that were issued."

    def _repeats(self, made: list[Made]) -> Iterator[str]:
        for n, problem in enumerate(self.problems):
            if (distinct := len({version.fingerprints[n] for version in made})) < len(made):
                yield (
                    f"{problem.id} has too few variants for every version to differ: "
                    f"{distinct} distinct among {len(made)}."
                )
