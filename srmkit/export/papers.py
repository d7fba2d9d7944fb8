"""One student's sheet and its solutions, laid out once for all the printed formats."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten

from msgspec.structs import replace

from srmkit.bank.set_file import ProblemSet, Section
from srmkit.document import (
    Blocks,
    Figure,
    Heading,
    Listing,
    Paragraph,
    Table,
    Words,
    plain,
    table_of,
)
from srmkit.export.instructions import marked_up
from srmkit.export.versions import Assignment, Question, Version
from srmkit.render.page_fit import LINE, column_bands, fits_a_page
from srmkit.render.paper import Paper, Passage
from srmkit.render.question import label_of, part_blocks, question_blocks, solution_blocks
from srmkit.solver.solution import points_text
from srmkit.solver.variant import ChoicePart, Part, Variant, WrittenPart

_LONGEST_RUNNING_HEAD = 100
_ROOM_A_PIECE, _BETWEEN_FORMULAS = 6 * LINE, LINE / 2
# By hand, an answer as long as the model one takes far more lines than it does in print.
_LETTERS_A_LINE, _SPARE_LINES, _MOST_LINES = 35, 3, 24
_ROWS_A_PAGE, _LARGE_ROWS_A_PAGE = 36, 12


def papers_of(assignment: Assignment, version: Version) -> dict[str, Paper]:
    """By the folder that each belongs in."""
    chosen, who = assignment.chosen, version.recipient
    named = chosen.layout.large_print
    is_large = who.version in named if isinstance(named, tuple) else bool(named)
    title, course = title_and_head(chosen)
    passages = tuple(_Sheet(assignment, version, is_large).passages())
    sheet = Paper(
        title, course, version.label, who.name, not who.name, chosen.paper, passages, is_large
    )
    solved = tuple(map(_solved, version.questions))
    solutions = replace(sheet, title=f"{title}: solutions", asks_name=False, passages=solved)
    return {"sheets": sheet, "solutions": solutions}


def title_and_head(chosen: ProblemSet) -> tuple[str, str]:
    """A course that is cut short at the head of the page is given in full in the title."""
    if len(chosen.course) <= _LONGEST_RUNNING_HEAD:
        return chosen.title, chosen.course
    head = shorten(chosen.course, _LONGEST_RUNNING_HEAD, placeholder="…")
    return f"{chosen.course}: {chosen.title}", head


def _solved(question: Question) -> Passage:
    """A title can hint at the method, so only the solution has it."""
    variant = question.variant
    heading = Heading(f"Problem {question.number}. {variant.problem.header.title}")
    return Passage((heading, *question_blocks(variant), *solution_blocks(variant)))


def _usual_room(variant: Variant, part: Part) -> float:
    if isinstance(part, WrittenPart):
        return LINE * min(_SPARE_LINES + len(plain(part.answer)) / _LETTERS_A_LINE, _MOST_LINES)
    steps = len(variant.problem.steps) / len(variant.parts)
    return LINE * (min(steps, 4) if isinstance(part, ChoicePart) else min(1.5 + 1.5 * steps, 9))


class _Sheet:
    def __init__(self, assignment: Assignment, version: Version, is_large: bool) -> None:
        self.chosen, self.layout = assignment.chosen, assignment.chosen.layout
        self.questions, self.appendices = version.questions, assignment.appendices
        self.is_large = is_large

    def passages(self) -> Iterator[Passage]:
        yield Passage((*self._particulars(), *marked_up(self.chosen.instructions)))
        first, *rest = self._sections()
        if self.layout.cover:
            yield Passage((self._table_of_points(),))
        yield from (replace(first, starts_page=self.layout.cover), *rest)
        for blocks in self.appendices:
            first, *rest = self._appendix(blocks)
            is_main = isinstance(blocks[0], Heading) and blocks[0].level == 1
            yield from (replace(first, starts_page=is_main), *rest)

    def _appendix(self, blocks: Blocks) -> Iterator[Passage]:
        """A table to look things up in is cut into whole pages, each under its caption."""
        if not any(isinstance(block, Table) for block in blocks):
            yield self._kept(blocks, _BETWEEN_FORMULAS)
            return
        lead = tuple(block for block in blocks if not isinstance(block, Table))
        for table in (block for block in blocks if isinstance(block, Table)):
            bands = len(list(column_bands(table)))
            rows = (_LARGE_ROWS_A_PAGE if self.is_large else _ROWS_A_PAGE) // bands - (bands - 1)
            for start in range(0, len(table.rows), rows):
                yield Passage((*lead, Table(table.header, table.rows[start : start + rows])), True)
                lead = lead[-1:]
            lead = ()

    def _particulars(self) -> Iterator[Paragraph]:
        layout, total = (
            self.layout,
            points_text(sum(question.points for question in self.questions)),
        )
        for label, text in (
            ("Course", self.chosen.course * layout.cover),
            ("Date", layout.date),
            ("Time", layout.time),
            ("Total", total * layout.cover),
        ):
            if text:
                yield Paragraph((Words(f"{label}: ", "bold"), Words(text)))

    def _section_of(self, question: Question) -> Section | None:
        place = question.planned.terms.section
        return None if place is None else self.layout.sections[place]

    def _table_of_points(self) -> Table:
        rows = [["Section", "Problem", "Points", "Score"]]
        for section, questions in groupby(self.questions, self._section_of):
            for n, question in enumerate(questions):
                title = section.title if section and not n else ""
                rows.append([title, str(question.number), f"{question.points:g}", ""])
        rows.append(["", "Total", f"{sum(question.points for question in self.questions):g}", ""])
        header, *body = (row if self.layout.sections else row[1:] for row in rows)
        return table_of(header, body)

    def _sections(self) -> Iterator[Passage]:
        for _, group in groupby(self.questions, lambda question: question.planned.terms.section):
            questions = list(group)
            opening: Blocks = ()
            if section := self._section_of(questions[0]):
                points = points_text(sum(question.points for question in questions))
                heading = Heading(f"{section.title} ({points})")
                opening = heading, *marked_up(section.instructions)
            for n, question in enumerate(questions):
                yield from self._question(question, () if n else opening, 2 if section else 1)

    def _question(self, question: Question, opening: Blocks, level: int) -> list[Passage]:
        """Its text stays with its first part, and its last part with the one before."""
        heading = Heading(f"Problem {question.number} ({points_text(question.points)})", level)
        text = (*opening, heading, *question.variant.text)
        count = len(question.variant.parts)
        parts = [passage for position in range(count) for passage in self._part(question, position)]
        if (whole := self._kept(text)).on_one_page:
            passages = [replace(whole, with_next=True), *parts]
        elif isinstance(text[-1], Paragraph | Figure) and self._fit([Passage(text[-1:]), parts[0]]):
            passages = [Passage(text[:-1]), Passage(text[-1:], True, with_next=True), *parts]
        else:
            passages = [whole, *parts]
        # A page of large print holds little, so a long question needs the whole of one.
        passages[0] = replace(passages[0], starts_page=self.is_large and not whole.on_one_page)
        if passages[-2].on_one_page and self._fit(passages[-2:] if count > 2 else passages[-3:]):
            passages[-2] = replace(passages[-2], with_next=True)
        return passages

    def _fit(self, passages: list[Passage]) -> bool:
        blocks = (block for passage in passages for block in passage.blocks)
        room = sum(passage.room for passage in passages)
        return fits_a_page(blocks, room, self.is_large, surely=False)

    def _part(self, question: Question, position: int) -> list[Passage]:
        variant, terms = question.variant, question.planned.terms
        part = variant.parts[position]
        first, *rest = part_blocks(variant, part, label_of(variant, position))
        if terms.part_points and isinstance(first, Listing):
            ((label, line),) = first.items
            points = points_text(terms.part_points[position]).replace(" ", "\xa0")
            first = Listing(((label, (*line, Words(f" [{points}]"))),))
        blocks = first, *rest
        room = terms.space[position] if terms.space else _usual_room(variant, part)
        if room <= _ROOM_A_PIECE or fits_a_page(blocks, room, self.is_large):
            return [self._kept(blocks, room)]
        # In pieces, the room can go on overleaf.
        pieces = int(room // _ROOM_A_PIECE) + 1
        return [self._kept(() if n else blocks, room / pieces) for n in range(pieces)]

    def _kept(self, blocks: Blocks, room: float = 0) -> Passage:
        return Passage(blocks, fits_a_page(blocks, room, self.is_large), room)
