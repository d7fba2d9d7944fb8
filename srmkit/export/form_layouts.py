"""Responses as form builders and learning management systems save them -> one plain table.

In the plain table a row is a student, and an answer's heading is its question's own text.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from srmkit.datafile.layout import TextRow, TextTable
from srmkit.export.people import heading_key

# Microsoft Forms and Google Forms put marks and feedback beside each answer of a quiz.
_BESIDE_AN_ANSWER = re.compile(r"(Points|Feedback) - .*|.* \[(Score|Feedback)\]", re.DOTALL)
_CANVAS_QUESTION = re.compile(r"\d+: (.*)", re.DOTALL)
_NUMBERED = re.compile(r"(question|response|answer)(\d+)")
_TIME = re.compile(r"\d.*\d:\d\d.*")
_TAG = re.compile(r"</?(p|br|div|span|strong|em|b|i)\b[^>]*>")
_UNANSWERED = ("-", "<Unanswered>")

_Submission = tuple[int, Sequence[str], Mapping[str, str]]  # Row, who, and answers by question.


def plain_table(table: TextTable, parts: Sequence[str]) -> TextTable:
    """`parts` names the answers in order, for a layout that does not give their questions."""
    keys = [heading_key(heading) for heading in table.header]
    if {"qtext", "answer", "answermatch"} <= set(keys):
        return _from_a_row_for_each_answer(table, keys)
    if "response1" in keys or "answer1" in keys:
        return _from_numbered_columns(table, keys, parts)
    header = ["" if _BESIDE_AN_ANSWER.fullmatch(heading) else heading for heading in table.header]
    if {"submitted", "ncorrect"} <= set(keys):
        header = _canvas_headings(header)
    if _starts_with_a_counter(table, keys):
        header[0] = ""
        table = TextTable(table.header, tuple(map(_without_anonymous, table.rows)))
    return TextTable(tuple(header), table.rows)


def _canvas_headings(header: list[str]) -> list[str]:
    """A student analysis has "id: question", and then a column headed by the question's points."""
    questions = [_CANVAS_QUESTION.fullmatch(heading) for heading in header]
    return [
        found[1].strip() if found else "" if n and questions[n - 1] else header[n]
        for n, found in enumerate(questions)
    ]


def _starts_with_a_counter(table: TextTable, keys: list[str]) -> bool:
    """Microsoft Forms numbers its responses under "ID", before two times, in any language."""
    timed = len(keys) > 2 and all(_TIME.fullmatch(c) for row in table.rows for c in row.cells[1:3])
    return keys[0] == "id" and (keys[1:2] == ["starttime"] or timed)


def _without_anonymous(row: TextRow) -> TextRow:
    return TextRow(row.number, tuple("" if cell == "anonymous" else cell for cell in row.cells))


def _from_numbered_columns(table: TextTable, keys: list[str], parts: Sequence[str]) -> TextTable:
    """Moodle has "Question 1" and "Response 1", and Blackboard "Question 1" and "Answer 1".

    Each student's questions may come in another order. Moodle may leave their text out.
    """
    numbered = {
        (f[1], int(f[2])): n for n, key in enumerate(keys) if (f := _NUMBERED.fullmatch(key))
    }
    answers = {number: place for (kind, number), place in numbered.items() if kind != "question"}
    in_order = dict(zip(sorted(answers), parts, strict=True)) if len(answers) == len(parts) else {}
    others = [n for n in range(len(keys)) if n not in numbered.values()]

    def question(row: TextRow, number: int) -> str:
        place = numbered.get(("question", number))
        return in_order.get(number, "") if place is None else _text(row.cells[place])

    return _table_of(
        [table.header[n] for n in others],
        (
            (
                row.number,
                [row.cells[n] for n in others],
                {question(row, number): _text(row.cells[n]) for number, n in answers.items()},
            )
            for row in table.rows
        ),
    )


def _from_a_row_for_each_answer(table: TextTable, keys: list[str]) -> TextTable:
    """Brightspace's attempt details, in which a choice has a row for each of its options."""
    who = min(
        keys.index(key) for key in ("section", "q", "qtype", "qtitle", "qtext") if key in keys
    )
    first_rows: dict[tuple[str, ...], int] = {}
    attempts: dict[tuple[str, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in table.rows:
        cells = dict(zip(keys, map(_text, row.cells), strict=True))
        answer, match = cells["answer"], cells["answermatch"]
        given = {"Checked": [answer], "UnChecked": []}.get(match, [answer, match])
        question = " ".join(filter(None, [cells.get("qtitle"), cells["qtext"]]))
        first_rows.setdefault(row.cells[:who], row.number)
        attempts[row.cells[:who]][question] += dict.fromkeys(filter(None, given))
    return _table_of(
        table.header[:who],
        (
            (first_rows[person], person, {q: " and ".join(given) for q, given in answers.items()})
            for person, answers in attempts.items()
        ),
    )


def _text(cell: str) -> str:
    return "" if cell in _UNANSWERED else html.unescape(_TAG.sub(" ", cell)).strip()


def _table_of(who: Sequence[str], submissions: Iterable[_Submission]) -> TextTable:
    listed = list(submissions)
    questions = list(dict.fromkeys(question for *_, answers in listed for question in answers))
    rows = (
        TextRow(number, (*person, *(answers.get(question, "") for question in questions)))
        for number, person, answers in listed
    )
    return TextTable((*who, *questions), tuple(rows))
