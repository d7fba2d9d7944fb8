"""What `list` prints for words that name nothing in the bank."""

from collections.abc import Iterator

from srmkit.bank.catalogue import Bank, tag_in
from srmkit.bank.syllabus import EXAMS
from srmkit.cli.output import say, say_blocks, say_json, say_wrapped
from srmkit.course.formula_sheet import lesson_entry
from srmkit.course.glossary import term_of
from srmkit.course.search import Results, is_misspelt_id, search
from srmkit.document import Block, Display, Heading, Listing, Paragraph, Words, plain
from srmkit.notation.printers.text import to_text
from srmkit.render.catalogue import problems_json


def results_for(bank: Bank, terms: tuple[str, ...], difficulty: frozenset[int]) -> Results:
    """An exam among the terms narrows the search. What finds nothing gets a selection's advice."""
    exams = [tag_in(term) for term in terms if tag_in(term) in EXAMS]
    wanted = [term for term in terms if tag_in(term) not in EXAMS]
    lessons = bank.course.for_exam(exams[0] if len(exams) == 1 else "")
    results = search(bank, " ".join(wanted), lessons, bank.select(exams, difficulty))
    if misspelt := [term for term in wanted if is_misspelt_id(bank, term)]:
        bank.select(misspelt)
    if not results:
        bank.select(terms)
    return results


def say_results(bank: Bank, results: Results) -> None:
    say_blocks(_blocks(bank, results))
    say()
    advice = "Read a lesson with `srmkit learn ID`, and practise a problem with `srmkit quiz ID`."
    say_wrapped(advice, style="dim")


def _blocks(bank: Bank, results: Results) -> Iterator[Block]:
    def row(id_: str, text: str) -> tuple[str, tuple[Words, ...]]:
        return "", (Words(id_, "code"), Words(f": {text}"))

    if results.lessons:
        yield Heading("Lessons")
        yield Listing(
            tuple(
                row(hit.digest.header.id, hit.digest.header.title + _under(hit.found))
                for hit in results.lessons
            )
        )
    if results.terms:
        terms = (term_of(bank.course, hit.digest, hit.found) for hit in results.terms)
        yield Heading("Terms")
        yield Listing(tuple(("", (*term.line, *in_lesson(term.lesson.id))) for term in terms))
    if results.formulas:
        yield Heading("Formulas")
    for hit in results.formulas:
        entry = lesson_entry(bank.course, hit.digest, hit.found)
        yield from (Paragraph((*entry.caption, *in_lesson(entry.lesson.id))), Display(entry.maths))
    if results.problems:
        yield Heading("Problems")
        yield Listing(
            tuple(row(h.id, f"{h.title} ({h.difficulty} of 5)") for h in results.problems)
        )


def _under(passage: str) -> str:
    return f', under "{passage}"' if passage else ""


def in_lesson(id_: str) -> tuple[Words, ...]:
    return Words(" ("), Words(id_, "code"), Words(")")


def say_results_json(bank: Bank, results: Results) -> None:
    lessons = [
        {
            "kind": "lesson",
            "id": h.digest.header.id,
            "title": h.digest.header.title,
            "passage": h.found,
        }
        for h in results.lessons
    ]
    terms = [
        {"kind": "term", "id": t.lesson.id, "title": t.name, "text": plain(t.meaning)}
        for t in (term_of(bank.course, hit.digest, hit.found) for hit in results.terms)
    ]
    formulas = [
        {"kind": "formula", "id": f.lesson.id, "title": plain(f.caption), "text": to_text(f.maths)}
        for f in (lesson_entry(bank.course, hit.digest, hit.found) for hit in results.formulas)
    ]
    problems = [{"kind": "problem", **row} for row in problems_json(results.problems)]
    say_json([*lessons, *terms, *formulas, *problems])
