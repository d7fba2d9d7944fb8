"""What follows a paper's questions: the formula sheet and the tables. All students get the same."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from srmkit.bank.catalogue import Bank
from srmkit.bank.course import Course
from srmkit.bank.lesson_digest import WrittenFormula
from srmkit.bank.lesson_header import LessonHeader
from srmkit.bank.problem import Computed, Problem
from srmkit.bank.prose import read_line
from srmkit.bank.set_file import Layout
from srmkit.document import Blocks, Heading, Line, Paragraph, Words
from srmkit.errors import SrmkitError
from srmkit.export.set_problem import SetProblem
from srmkit.notation.parser import parse_display
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Name, functions_in
from srmkit.render.json import VariantData
from srmkit.solver.step_graph import graph_of

Formula = tuple[str, str, str]  # Its caption, its maths and what its symbols mean, as written.
_TABLES = {
    "normal": {"pnorm", "qnorm"},
    "t": {"pt", "qt"},
    "chi-square": {"pchisq", "qchisq"},
    "f": {"pf", "qf"},
    "life": {"ilt"},
}


def lesson_formulas(
    layout: Layout, problems: Sequence[Problem], bank: Bank | None
) -> list[Formula]:
    """Those of the lessons that the set lists, or else of those that teach its problems."""
    if not (wanted := layout.formula_sheet):
        return []
    from srmkit.course.contents import select_lessons

    bank, by_id = bank or Bank(), {problem.id: problem for problem in problems}
    # A question that only states things needs no formula.
    listed = [p.id for p in problems if p.steps] if wanted is True else wanted
    names = [n for term in listed for n in (_teach(bank, by_id[term]) if term in by_id else [term])]
    try:
        # The course's order tells nothing of which question needs which formula.
        lessons = select_lessons(bank, names) if names else []
    except SrmkitError as error:
        raise SrmkitError(f"formula_sheet: {error}") from None
    written = [each for lesson in lessons for each in bank.course.digest(lesson.id).formulas]
    if wanted is True:
        written = [*_from_earlier(bank.course, lessons, problems, written), *written]
    return list(dict.fromkeys((each.caption, each.maths, each.where) for each in written))


def _from_earlier(
    course: Course,
    lessons: Sequence[LessonHeader],
    problems: Sequence[Problem],
    listed: Sequence[WrittenFormula],
) -> Iterator[WrittenFormula]:
    """What the lessons' prerequisites say of a quantity that a problem works out, such as F."""

    def subject(written: WrittenFormula) -> str:
        return to_text(parse_display(written.maths)).partition(" = ")[0]

    symbols = {to_text(p.symbols.get(name, Name(name))) for p in problems for name in p.steps}
    symbols -= set(map(subject, listed))
    required = {id_ for lesson in lessons for id_ in lesson.requires}
    for id_ in filter(required.__contains__, course.headers):
        yield from (each for each in course.digest(id_).formulas if subject(each) in symbols)


def _teach(bank: Bank, problem: Problem) -> list[str]:
    """The lessons that practise it, or that teach one of its skills."""
    return [
        lesson.id
        for lesson in bank.course.headers.values()
        if problem.id in lesson.practice or set(lesson.skills) & set(problem.header.skills)
    ]


def appendices(
    layout: Layout,
    formulas: Sequence[Formula],
    problems: Sequence[SetProblem],
    models: Sequence[VariantData],
) -> tuple[Blocks, ...]:
    """In pieces that each stay on one page if they can. A main heading starts a new page."""
    sheet = list(_formula_sheet(layout, formulas, problems)) if layout.formula_sheet else []
    names = layout.tables or ()
    if names is True:
        pairs = zip(problems, models, strict=True)
        used = {name for asked, model in pairs for name in _functions(asked.problem, model)}
        names = tuple(name for name, functions in _TABLES.items() if functions & used)
    tables = [piece for name in dict.fromkeys(names) for piece in _table(name)]
    return (*_headed("Formula sheet", sheet), *_headed("Tables", tables))


def _headed(title: str, pieces: list[Blocks]) -> list[Blocks]:
    return pieces and [(Heading(title), *pieces[0]), *pieces[1:]]


def _formula_sheet(
    layout: Layout, formulas: Sequence[Formula], problems: Sequence[SetProblem]
) -> Iterator[Blocks]:
    from srmkit.course.formula_sheet import Entry, step_entry

    entries = [
        Entry("", read_line(caption), parse_display(maths), read_line(where))
        for caption, maths, where in formulas
    ]
    listed = layout.formula_sheet
    for problem in (asked.problem for asked in problems):
        if not isinstance(listed, tuple) or problem.id in listed:
            entries += (step_entry(problem, step) for step in problem.steps.values() if step.sheet)
    return (replace(entry, caption=_bold(entry.caption)).blocks() for entry in entries)


def _bold(line: Line) -> Line:
    return tuple(Words(s.text, s.style or "bold") if isinstance(s, Words) else s for s in line)


def _functions(problem: Problem, model: VariantData) -> set[str]:
    """Those that a student must evaluate, in the steps and in any given that is not stated."""
    upstream = graph_of(problem).upstream
    needed = {name for part in model.parts for name in upstream.get(part.step, ())}
    formulas = [problem.steps[name].formula for name in needed & problem.steps.keys()]
    hidden = (problem.givens[name] for name in needed & problem.givens.keys() - problem.stated)
    formulas += (g.source.formula for g in hidden if g.unstated and isinstance(g.source, Computed))
    return {name for formula in formulas for name in functions_in(formula)}


def _table(name: str) -> Iterator[Blocks]:
    from srmkit.course.exam_tables import exam_table

    try:
        blocks = exam_table(name.split())
    except SrmkitError as error:
        raise SrmkitError(f"tables: '{name}' will not do: {error}") from None
    piece: Blocks = ()
    for block in blocks:
        starts = isinstance(block, Heading | Paragraph)
        if starts and piece and not isinstance(piece[-1], Heading):
            yield piece
            piece = ()
        piece += (replace(block, level=2) if isinstance(block, Heading) else block,)
    yield piece
