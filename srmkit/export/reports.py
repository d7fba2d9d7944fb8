"""What grading hands back: a gradebook, an item report, a list to review, and feedback."""

from collections import Counter
from collections.abc import Iterator, Sequence

from srmkit.export.grading import Grading
from srmkit.export.roster import Recipient
from srmkit.export.script import MarkedReply, Script
from srmkit.notation.digits import figures_text
from srmkit.render.json import PartData
from srmkit.spreadsheet import csv_bytes

Rows = Iterator[Sequence[object]]


def report_files(grading: Grading) -> Iterator[tuple[str, bytes]]:
    yield "gradebook.csv", csv_bytes(_gradebook(grading))
    yield "items.csv", csv_bytes(item_rows(grading))
    queries = ([q.row or "", q.student, q.column, q.typed, q.why] for q in grading.queries)
    yield "review.csv", csv_bytes([["row", "student", "part", "reply", "why"], *queries])
    stems: Counter[str] = Counter()
    for script in grading.scripts:
        stem = Recipient(script.id or str(script.version.version), script.name).file_stem
        stems[stem.casefold()] += 1
        repeat = f"-row-{script.row}" * (stems[stem.casefold()] > 1)
        yield f"feedback/{stem}{repeat}.txt", "\n".join(_feedback(grading, script)).encode()


def _score(script: Script) -> float:
    return round(sum(reply.earned for reply in script.replies), 4)


def _gradebook(grading: Grading) -> Rows:
    """A total waits until the instructor has settled each reply that could not be read."""
    out_of = sum(problem.points for problem in grading.key.versions[0].problems)
    yield ["id", "name", "version", "score", "out_of", "percent", "status", *grading.parts]
    for script in grading.scripts:
        waiting = [reply.column for reply in script.replies if reply.needs_review]
        score = _score(script)
        status = f"review {', '.join(waiting)}; {score:g} so far" if waiting else "marked"
        totals = ["", out_of, ""] if waiting else [score, out_of, round(100 * score / out_of, 1)]
        marks = ("" if r.needs_review else round(r.earned, 4) for r in script.replies)
        yield [script.id, script.name, script.version.version, *totals, status, *marks]
    marked = {script.version.version for script in grading.scripts}
    for version in grading.key.versions if grading.key.roster else ():
        if version.version not in marked:
            yield [version.version, version.name, version.version, "", out_of, "", "not marked"]


def item_rows(grading: Grading) -> Rows:
    yield ["part", "problem", "marked", "share_correct", "commonest_mistake", "made_by"]
    problems = grading.key.versions[0].problems
    parts = [
        (c, p.id) for p, names in zip(problems, grading.key.columns, strict=True) for c in names
    ]
    for place, (column, problem) in enumerate(parts):
        marked = [s.replies[place] for s in grading.scripts if not s.replies[place].needs_review]
        mistakes = Counter(r.mark.mistake for r in marked if r.mark and r.mark.mistake)
        share = round(sum(bool(r.earned) for r in marked) / len(marked), 3) if marked else ""
        yield [column, problem, len(marked), share, *next(iter(mistakes.most_common(1)), ("", ""))]


def _feedback(grading: Grading, script: Script) -> Iterator[str]:
    out_of = sum(reply.worth for reply in script.replies)
    waiting = " so far" * any(reply.needs_review for reply in script.replies)
    yield grading.key.title
    yield ", ".join(filter(None, [script.name, f"version {script.version.version}"]))
    yield f"Score: {_score(script):g} of {out_of:g}{waiting}\n"
    parts = (part for problem in script.version.problems for part in problem.parts)
    for reply, part in zip(script.replies, parts, strict=True):
        yield f"{reply.column}. You wrote: {reply.typed or '(nothing)'}"
        yield f"    {_comment(reply, part)}\n"


def _comment(reply: MarkedReply, part: PartData) -> str:
    mark, answer = reply.mark, part.answer
    if mark and reply.needs_review:
        return f"Your instructor will look at this one. {mark.message}"
    if mark and mark.is_correct:
        return mark.message
    key = figures_text(float(answer)) if isinstance(answer, int | float) else answer
    return (
        f"{mark.message + ' ' if mark else ''}The answer is "
        f"{key if isinstance(key, str) else ', '.join(key)}."
    )
