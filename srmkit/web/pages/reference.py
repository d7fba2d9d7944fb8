"""What opens beside a question: the exam's tables, the formula sheet and a calculator."""

from contextlib import suppress

from srmkit.bank.syllabus import topic_of, topics
from srmkit.course.exam_tables import exam_table
from srmkit.errors import SrmkitError, as_sentence
from srmkit.web.exchange import Page, Visit

_TABLES = {"normal": "Normal", "t": "t", "chi-square": "Chi-square", "f": "F"}
_LINES_KEPT = 6
_FIGURES = 10


def tables(visit: Visit) -> Page:
    name = visit.option("table", _TABLES) if visit.text("table") else "normal"
    rows, fault = visit.text("rows").replace(",", " ").split()[:4], ""
    try:
        blocks = exam_table([name, *rows])
    except SrmkitError as error:
        blocks, fault = exam_table([name]), as_sentence(str(error))
    context = {"names": _TABLES, "name": name, "rows": " ".join(rows), "table": blocks}
    return Page("tables.html", context | {"fault": fault})


def formulas(visit: Visit) -> Page:
    from srmkit.course.formula_sheet import entry_blocks, sheet_entries

    bank = visit.student.bank
    present = {topic_of(header.skills) for header in bank.headers.values()}
    offered = [topic for topic in topics() if topic in present]
    topic = visit.option("topic", offered) if visit.text("topic") else offered[0]
    own = (header for header in bank.headers.values() if topic_of(header.skills) == topic)
    entries = [entry_blocks(*entry) for entry in sheet_entries(map(bank.problem, own))]
    return Page("formulas.html", {"topics": offered, "topic": topic, "entries": entries})


def calculator(visit: Visit) -> Page:
    """The page carries its earlier lines and their values, so the server remembers nothing."""
    from srmkit.marking.calculator import calculate

    lines = list(zip(visit.all("was"), visit.all("gave"), strict=False))
    memory, text, fault = {}, visit.text("text").strip(), ""
    with suppress(ValueError):
        memory = {"ans": float(visit.text("ans"))}
    if text:
        try:
            memory["ans"] = calculate(text, memory)
            lines, text = [*lines, (text, f"{memory['ans']:.{_FIGURES}g}")], ""
        except SrmkitError as error:
            fault = as_sentence(str(error))
    context = {"lines": lines[-_LINES_KEPT:], "ans": memory.get("ans", ""), "draft": text}
    return Page("calculator.html", context | {"fault": fault})
