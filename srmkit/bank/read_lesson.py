"""A lesson file -> Lesson, or all of its faults at once."""

from collections.abc import Mapping
from pathlib import Path
from string import ascii_lowercase

from srmkit.bank import lesson_layout
from srmkit.bank.fields import Field
from srmkit.bank.header import FORMAT, USUAL_DIFFICULTY, Header, check_format, read_id
from srmkit.bank.lesson import Example, Formula, FormulaCheck, Lesson, Passage
from srmkit.bank.lesson_header import LESSON_FORMAT, LessonHeader, as_title, read_lesson_header
from srmkit.bank.problem import Problem
from srmkit.bank.read_exhibits import read_exhibit
from srmkit.bank.read_figures import read_figure
from srmkit.bank.read_givens import KeptColumns, declared_names
from srmkit.bank.read_problem import check_names, in_order, raise_faults, read_givens
from srmkit.bank.scope import Scope, read_formula, read_symbol
from srmkit.bank.steps import Step
from srmkit.bank.yaml_file import FileFaults, file_bytes
from srmkit.errors import did_you_mean
from srmkit.notation.functions import RANDOM
from srmkit.notation.parser import parse_display
from srmkit.notation.tree import ZERO, Node, Slot, names_in

_PLACED = ("exhibits", "figures", "formulas", "examples")
MOST_PASSAGES, MOST_PLACED = 30, 60
LONGEST_PASSAGE, LONGEST_TEXT = 10_000, 50_000


def load_lesson(path: Path, data: bytes | None = None, columns: KeptColumns = None) -> Lesson:
    """`data` stands in for the file, and `columns` for the tables beside it."""
    source = file_bytes(path) if data is None else data
    root = Field.of_file(path, data=source)
    lesson = _read(root, path, source, columns)
    raise_faults(root, path)
    return lesson


def _read(root: Field, path: Path, source: bytes, columns: KeptColumns) -> Lesson:
    check_format(root, LESSON_FORMAT)
    _check_size(root["text"])
    header = read_lesson_header(root, path)
    root.check_keys(lesson_layout.LESSON, "format", "lesson", "title", "text")
    placed = [entry for key in _PLACED for entry in root[key].entries().items()]
    numbers = _numbers(root, header, source, columns, placed)
    scope = Scope([*numbers.givens, *numbers.steps])
    passages = tuple(
        Passage(as_title(title), scope.blocks(f, frozenset(dict(placed)), numbered=True), f.place)
        for title, f in root["text"].entries().items()
    )
    if root["text"].value == {}:
        root["text"].fault("a lesson has at least one passage")
    figures = {
        name: read_figure(field, scope, numbers.givens, numbers.exhibits)
        for name, field in root["figures"].entries().items()
    }
    in_text = [block.name for p in passages for block in p.prose if isinstance(block, Slot)]
    if len(in_text) > MOST_PLACED:
        root["text"].fault(f"at most {MOST_PLACED} exhibits, figures, formulas and examples fit")
    shown = {*in_text, *(panel.exhibit for figure in figures.values() for panel in figure.panels)}
    for name, field in placed:
        if name not in shown and not root.faults:
            field.fault(f"this is never shown; put {{{name}}} on a line of its own in the text")
    titles = [passage.title for passage in passages]
    for field in root["practice"].entries().values():
        if field.text() and as_title(field.text()) not in titles:
            field.fault(f"no passage has this title{did_you_mean(field.text(), titles)}")
    return Lesson(
        header,
        numbers,
        root["seed"].whole_number(1, 1_000_000, 1),
        passages,
        figures,
        {name: _formula(field) for name, field in root["formulas"].entries().items()},
        {name: _example(field) for name, field in root["examples"].entries().items()},
        {term: Scope(()).line(field) for term, field in root["terms"].entries().items()},
        root.place,
    )


def _check_size(text: Field) -> None:
    """Before any of it is parsed."""
    lengths = [len(passage.text()) for passage in text.entries().values()]
    for size, limit, what in (
        (len(lengths), MOST_PASSAGES, "passages"),
        (max(lengths, default=0), LONGEST_PASSAGE, "characters in a passage"),
        (sum(lengths), LONGEST_TEXT, "characters of text"),
    ):
        if size > limit:
            raise FileFaults([text.place.says(f"a lesson holds at most {limit:,} {what}")])


def _numbers(
    root: Field,
    header: LessonHeader,
    source: bytes,
    columns: KeptColumns,
    placed: list[tuple[str, Field]],
) -> Problem:
    given_fields, value_fields = root["given"].entries(), root["values"].entries()
    declared = [(n, f) for key, f in given_fields.items() for n in declared_names(key, f)]
    check_names(root, [*declared, *value_fields.items(), *placed])
    drawing = Scope(dict(declared), elsewhere=value_fields, allows=RANDOM)
    scope = Scope([*drawing.names, *value_fields])
    values = [Step(n, scope.formula(field), (), field.place) for n, field in value_fields.items()]
    return Problem(
        header=Header(
            header.id, header.title, header.skills, USUAL_DIFFICULTY, header.path, FORMAT
        ),
        source=source,
        text_place=root["text"].place,
        givens=read_givens(root, {}, given_fields, drawing, columns),
        steps=in_order(root, {value.name: (value, names_in(value.formula)) for value in values}),
        exhibits={n: read_exhibit(f, scope) for n, f in root["exhibits"].entries().items()},
    )


def _formula(field: Field) -> Formula:
    checked = ("problem", "equals") if field["problem"] or field["equals"] else ()
    field.check_keys(lesson_layout.FORMULA, "caption", "maths", *checked)
    check = None
    if field["problem"] and field["equals"]:
        when = read_formula(field["when"]) if field["when"] else None
        check = FormulaCheck(read_id(field["problem"]), read_formula(field["equals"]), when)
    plain = Scope(())
    return Formula(
        plain.line(field["caption"]),
        read_symbol(field["maths"]) or ZERO,
        plain.line(field["where"]),
        _meanings(field["with"].entries()),
        check,
        field.place,
    )


def _meanings(fields: Mapping[str, Field]) -> dict[Node, Node]:
    meanings = {}
    for symbol, field in fields.items():
        with field.noting_faults():
            meanings[parse_display(symbol)] = read_formula(field)
    return meanings


def _example(field: Field) -> Example:
    field.check_keys(lesson_layout.EXAMPLE, "problem")
    letters = (item.option(list(ascii_lowercase), "a") for item in field["parts"].items())
    parts = tuple(sorted({ascii_lowercase.index(letter) for letter in letters}))
    steps_left = field["leave"].whole_number(1, 200, 0)
    if steps_left and len(parts) > 1:
        field["parts"].fault("an example that is left to the student has one part")
    return Example(
        read_id(field["problem"]),
        field["seed"].whole_number(1, 1_000_000, 1),
        parts or ((0,) if steps_left else ()),
        steps_left,
        field.place,
    )
