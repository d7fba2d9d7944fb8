"""One driver for every format: settle what the class gets, write its versions, and save the key."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.set_file import Entry, ProblemSet
from srmkit.errors import SrmkitError
from srmkit.export.appendices import appendices, lesson_formulas
from srmkit.export.audience import GUIDE_FILE, guide
from srmkit.export.destination import Destination, write
from srmkit.export.earlier import first_issued, formats_in, is_asked_alike, with_latecomers
from srmkit.export.key import (
    BLANK_RESPONSES,
    KEY_FILE,
    NOT_ASKED,
    Key,
    Method,
    Planned,
    arrangement,
    column_names,
    export_code,
    key_chunks,
    oldest_format,
)
from srmkit.export.large_print import who_gets_large_print
from srmkit.export.production import Made, Production
from srmkit.export.roster import Recipient, numbered
from srmkit.export.set_problem import SetProblem
from srmkit.export.versions import Assignment, Issued, as_issued, model_question
from srmkit.render.json import VariantData, WrittenData, variant_data
from srmkit.solver.snapshot import Snapshot
from srmkit.spreadsheet import csv_bytes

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
        bank: Bank | None = None,
    ) -> None:
        """Whoever has a question in the `earlier` key gets it again.

        With `from_key` that holds even where `chosen` would ask it in another form.
        The `bank` has the lessons for a formula sheet.
        """
        self.chosen, self.seed, self.earlier = chosen, seed, earlier
        self.asked = list(map(SetProblem, chosen.entries))
        self.problems = [asked.problem for asked in self.asked]
        self._first = first_issued(earlier) if earlier else {}
        self._earlier_plan = earlier.plan if earlier else []
        self.kept: set[str] = set()
        self.models = [self._model(asked, from_key) for asked in self.asked]
        self.plan = list(map(self._planned, chosen.entries, self.models))
        self.roster = roster if recipients or not earlier else earlier.roster
        arranged = arrangement(self.plan, chosen.layout.shuffle)
        self.same_papers = bool(
            earlier
            and earlier.roster == self.roster
            and [model.id for model in self.models] == earlier.problem_ids
            and self.kept == self._first.keys()
            and arranged == arrangement(earlier.plan, earlier.layout.shuffle)
        )
        if earlier and self.same_papers:
            self.code, self.recipients = earlier.code, with_latecomers(earlier, recipients)
        elif from_key:
            raise SrmkitError(
                "with --key, the problems stay the same, with their parts, givens and order; so "
                "does the choice between a roster and numbered versions"
            )
        else:
            self.roster, self.recipients = roster, list(recipients or numbered(1))
            self.code = export_code(seed, roster, self.models, self.problems, arranged)
        if len(self.recipients) * len(self.problems) > MAX_QUESTIONS:
            raise SrmkitError(f"versions times problems may be at most {MAX_QUESTIONS:,}")
        large_print = who_gets_large_print(chosen.layout.large_print, earlier, self.recipients)
        self.chosen = replace(chosen, layout=replace(chosen.layout, large_print=large_print))
        if earlier and from_key and earlier.layout.formula_sheet == chosen.layout.formula_sheet:
            self.formulas = earlier.formulas
        else:
            self.formulas = lesson_formulas(chosen.layout, self.problems, bank)
        self.appendices = appendices(chosen.layout, self.formulas, self.asked, self.models)

    def _model(self, asked: SetProblem, from_key: bool) -> VariantData:
        id_, terms = asked.problem.id, asked.terms
        before = {(p.id, p.terms.parts, p.terms.given) for p in self._earlier_plan}
        if id_ not in self._first or (id_, terms.parts, terms.given) not in before:
            return model_question(asked, self.chosen, self.seed)
        _, issued = self._first[id_]
        if not from_key:
            model = model_question(asked, self.chosen, self.seed)
            if not is_asked_alike(issued, model, self.chosen):
                return model
        self.kept.add(id_)
        return issued

    def _planned(self, entry: Entry, model: VariantData) -> Planned:
        terms, count = entry.terms, len(model.parts)
        if {len(terms.part_points), len(terms.space)} - {0, count}:
            raise SrmkitError(
                f"{model.id} now has other parts than the set gave points or space to"
            )
        if terms.one_of:
            # A latecomer may be the first to get this problem, when only the key is at hand.
            terms = replace(terms, answers=terms.answers or self.chosen.answers)
        usual = tuple(p.out_of if isinstance(p, WrittenData) else 1.0 for p in model.parts)
        if not entry.points and count > 1 and set(usual) != {1}:
            terms = replace(terms, part_points=usual)
        return Planned(model.id, float(entry.points or round(sum(usual), 9)), count, terms)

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
            self.chosen,
            self.seed,
            self.code,
            self.roster,
            formats,
            tuple(self._current_models()),
            tuple(self.plan),
            self.appendices,
        )
        destination = Destination(out, "export", force, record=KEY_FILE)
        with destination.staging(updating) as folder:
            production = Production(assignment, folder, self.asked)
            made = production.run(self.recipients, self._issued(), self._dealt(), watch)
            changes = list(self._changes(made))
            if updating and not force and changes:
                raise SrmkitError(f"{' '.join(changes)} To replace {out / KEY_FILE}, add --force")
            head = self._head()
            with (folder / KEY_FILE).open("wb") as file:
                file.writelines(key_chunks(head, (version.key_entry for version in made)))
            write(folder, BLANK_RESPONSES, self._blank_responses(head.boxes, made))
            write(folder, GUIDE_FILE, guide(folder))
        notes = production.notes.union(*(version.notes for version in made))
        return [
            *changes,
            *self._unused_edits(made, head),
            *self.chosen.notes,
            *sorted(notes),
            *self._repeats(made),
            *destination.notes,
        ]

    def _current_models(self) -> Iterator[VariantData]:
        """A correction may have changed which step each issued part asks for."""
        for asked, model in zip(self.asked, self.models, strict=True):
            if model.id in self.kept:
                yield variant_data(as_issued(asked, model, self._first[model.id][0]))
            else:
                yield model

    def _dealt(self) -> dict[str, list[int]]:
        positions = {planned.id: n for n, planned in enumerate(self.plan)}
        return {
            str(version.version): [positions[problem.id] for problem in version.problems]
            for version in (self.earlier.versions if self.earlier and self.same_papers else ())
        }

    def _issued(self) -> dict[str, Issued]:
        return {
            str(version.version): {p.id: p for p in version.problems if p.id in self.kept}
            for version in (self.earlier.versions if self.earlier else ())
        }

    def _head(self) -> Key:
        chosen = self.chosen
        return Key(
            oldest_format(self.plan, chosen.layout.shuffle, self.models),
            title=chosen.title,
            seed=self.seed,
            roster=self.roster,
            code=self.code,
            course=chosen.course,
            instructions=chosen.instructions,
            paper=chosen.paper,
            blueprint=chosen.blueprint,
            layout=chosen.layout,
            plan=self.plan,
            formulas=self.formulas,
            methods={problem.id: Method.of(problem) for problem in self.problems},
            sources={problem.id: Snapshot.of(problem) for problem in self.problems},
            versions=[],
        )

    def _blank_responses(self, boxes: list[str], made: list[Made]) -> bytes:
        rows = [["name", "version", *boxes, "code"]]
        for who, version in zip(self.recipients, made, strict=True):
            names = column_names(
                self.plan[position].part_count for position in version.fingerprints
            )
            own = {name for parts in names for name in parts}
            cells = ("" if box in own else NOT_ASKED for box in boxes)
            rows.append([who.name, who.version, *cells, self.code])
        return csv_bytes(rows)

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

    def _unused_edits(self, made: list[Made], head: Key) -> Iterator[str]:
        """An author who has changed a given's range may expect to see it."""
        showing = {id_ for version in made for id_ in (*version.corrected, *version.reworded)}
        for id_, was in self.earlier.sources.items() if self.earlier else ():
            if id_ in self.kept - showing and was.source != head.sources[id_].source:
                yield (
                    f"{id_} has been edited, but the earlier versions keep their numbers. For "
                    "new numbers, export to a new folder or, in the browser, copy the set."
                )

    def _repeats(self, made: list[Made]) -> Iterator[str]:
        for n, problem in enumerate(self.problems):
            drawn = [version.fingerprints[n] for version in made if n in version.fingerprints]
            if len(set(drawn)) < len(drawn):
                why = "too few variants for every version to differ"
                why = "the same numbers for some students" if self.roster else why
                yield f"{problem.id} has {why}: {len(set(drawn))} distinct among {len(drawn)}."
