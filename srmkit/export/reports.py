"""What grading hands back: a gradebook, reports on the parts, lists to review, and feedback."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from srmkit.datafile.cells import cell_number
from srmkit.datafile.layout import read_text_rows
from srmkit.errors import SrmkitError
from srmkit.export.class_report import report_page
from srmkit.export.grading import Grading
from srmkit.export.hand_marks import HAND_MARKS_FILE, rubric_lines
from srmkit.export.item_analysis import Item
from srmkit.export.roster import Recipient
from srmkit.export.script import MarkedReply, Script
from srmkit.notation.digits import figures_text
from srmkit.render.json import PartData, WrittenData
from srmkit.spreadsheet import csv_bytes, unguarded

GRADEBOOK_FILE, CHANGES_FILE = "gradebook.csv", "changes.csv"
Rows = Iterator[Sequence[object]]


def report_files(grading: Grading, items: Sequence[Item]) -> Iterator[tuple[str, bytes]]:
    yield GRADEBOOK_FILE, csv_bytes(_gradebook(grading))
    yield "items.csv", csv_bytes(_item_rows(items))
    yield "report.html", report_page(grading, items).encode()
    queries = ([q.row or "", q.student, q.column, q.typed, q.why] for q in grading.queries)
    yield "review.csv", csv_bytes([["row", "student", "part", "reply", "why"], *queries])
    if grading.hand_sheet:
        yield HAND_MARKS_FILE, grading.hand_sheet
    if grading.moves is not None:
        yield CHANGES_FILE, csv_bytes(_changes(grading))
    stems: Counter[str] = Counter()
    for script in grading.scripts:
        stem = Recipient(script.id or str(script.version.version), script.name).file_stem
        stems[stem.casefold()] += 1
        repeat = f"-row-{script.row}" * (stems[stem.casefold()] > 1)
        yield f"feedback/{stem}{repeat}.txt", "\n".join(_feedback(grading, script)).encode()


def changed_totals(earlier: Path, grading: Grading) -> Iterator[str]:
    """Since the gradebook of an earlier run. A wrong file of amendments or marks shows up here."""
    with suppress(SrmkitError):  # There may be none, or it may have been made into something else.
        table = read_text_rows(earlier, lambda cells: "score" in cells)
        rows = (dict(zip(table.header, map(unguarded, r.cells), strict=True)) for r in table.rows)
        before = {(r.get("id"), r.get("name"), r.get("version")): r.get("score") for r in rows}
        for script in grading.scripts:
            was = before.get((script.id, script.name, str(script.version.version)))
            if was and not script.waiting and cell_number(was, ".") != script.score:
                yield f"{script.who}: {was} -> {script.score:g}"


def _points(reply: MarkedReply) -> float | str:
    return "" if reply.needs_review or not reply.worth else round(reply.earned, 4)


def _gradebook(grading: Grading) -> Rows:
    """A total waits until the instructor has settled each reply that is written or unreadable."""
    out_of = grading.out_of
    yield ["id", "name", "version", "score", "out_of", "percent", "status", *grading.parts]
    for script in grading.scripts:
        waiting, score = script.waiting, script.score
        status = f"review {', '.join(waiting)}; {score:g} so far" if waiting else "marked"
        totals = ["", out_of, ""] if waiting else [score, out_of, round(100 * score / out_of, 1)]
        earned = {reply.part: _points(reply) for reply in script.replies}
        marks = (earned.get(part, "") for part in grading.parts)
        yield [script.id, script.name, script.version.version, *totals, status, *marks]
    marked = {script.version.version for script in grading.scripts}
    for version in grading.key.versions if grading.key.roster else ():
        if version.version not in marked:
            yield [version.version, version.name, version.version, "", out_of, "", "not marked"]


def _changes(grading: Grading) -> Rows:
    yield ["id", "name", "part", "reply", "before", "after", "why", "comment"]
    for move in grading.moves or ():
        who = move.after.id, move.after.name
        for old, new in move.replies:
            why = new.amended or "The points are changed."
            yield [*who, new.part, new.typed, _points(old), _points(new), why, new.comment]
        totals = ("" if script.waiting else script.score for script in (move.before, move.after))
        yield [*who, "total", "", *totals, "", move.after.comment]


def _item_rows(items: Sequence[Item]) -> Rows:
    first = ["part", "problem", "marked", "share_correct", "commonest_mistake", "made_by"]
    yield [*first, "discrimination", "check_key"]
    for item in items:
        share, discrimination = (
            "" if value is None else round(value, 3)
            for value in (item.share_correct, item.discrimination)
        )
        mistake = next(iter(item.mistakes), ("", ""))
        yield [item.part, item.problem, item.marked, share, *mistake, discrimination, item.doubt]


def _feedback(grading: Grading, script: Script) -> Iterator[str]:
    yield grading.key.title
    yield ", ".join(filter(None, [script.name, f"version {script.version.version}"]))
    yield f"Score: {script.score:g} of {script.out_of:g}{' so far' * bool(script.waiting)}\n"
    if script.comment:
        yield f"{script.comment}\n"
    parts = (part for problem in script.version.problems for part in problem.parts)
    for reply, part in zip(script.replies, parts, strict=True):
        is_given = reply.awarded is not None or (reply.share is not None and reply.worth > 0)
        points = f"{reply.earned:.4g} of {reply.worth:.4g}." * is_given
        if isinstance(part, WrittenData):
            yield from _written_feedback(reply, part, points)
            continue
        yield f"{reply.column}. You wrote: {reply.typed or '(nothing)'}"
        said = [reply.amended, points, _verdict(reply, part), reply.comment]
        yield f"    {' '.join(filter(None, said))}\n"


def _written_feedback(reply: MarkedReply, part: WrittenData, points: str) -> Iterator[str]:
    yield f"{reply.column}. You wrote: {reply.typed or '(see your paper)'}"
    if reply.needs_review:
        yield "    Your instructor will mark this one.\n"
        return
    if said := " ".join(filter(None, [reply.amended, points, reply.comment])):
        yield f"    {said}"
    yield f"    Model answer: {part.answer}"
    yield "".join(f"    - {line}\n" for line in rubric_lines(part))


def _verdict(reply: MarkedReply, part: PartData) -> str:
    mark, answer = reply.mark, part.answer
    if mark and reply.needs_review:
        return f"Your instructor will look at this one. {mark.message}"
    if not reply.worth or reply.awarded == reply.worth:
        return ""  # The key itself may be what was at fault.
    if mark and mark.is_correct:
        return mark.message * (reply.awarded is None)
    key = figures_text(float(answer)) if isinstance(answer, int | float) else answer
    return (
        f"{mark.message + ' ' if mark and mark.costs_attempt else ''}The answer is "
        f"{key if isinstance(key, str) else ', '.join(key)}."
    )
