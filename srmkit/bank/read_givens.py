"""The `setup:` and `given:` sections."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from srmkit.bank import file_layout
from srmkit.bank.fields import NUMBER, Field
from srmkit.bank.problem import Computed, Given, Grid, Linked, Model, OneOf
from srmkit.bank.prose import read_line, slots_in
from srmkit.bank.scope import Scope, read_literal
from srmkit.errors import SrmkitError, did_you_mean
from srmkit.notation.digits import exact_text, last_place, magnitude
from srmkit.notation.tree import ONE, Binary, Call, Name, Negate, Node, Number, Word, signed_number
from srmkit.notation.values import Value, check_size, is_words

KeptColumns = Mapping[str, Value] | None
_TABLES = (".csv", ".tsv", ".xlsx")
_BELONGS_WITH = {
    "to": ("from",),
    "by": ("from",),
    "size": ("from", "one_of"),
    "distinct": ("from", "one_of"),
    "sorted": ("from", "one_of"),
    "round": ("formula",),
    "scenario": ("formula",),
    "called": ("model",),
    "column": ("file",),
} | dict.fromkeys(file_layout.MODEL_SETTINGS, ("model",))


def declared_names(name: str, field: Field) -> list[str]:
    """A given declares its own name, unless it is rows of named values that go together."""
    first = next(iter(field["one_of"].items()), None)
    return list(first.value) if first and isinstance(first.value, dict) else [name]


def the_source(field: Field, sources: dict[str, str]) -> str:
    """Which of several keys that exclude one another is here."""
    present = [key for key in sources if field[key]]
    if len(present) != 1 and isinstance(field.value, dict) | (field.value == ""):
        field.fault(f"expected exactly one of: {', '.join(sources)}")
    return present[0] if present else ""


def read_given(name: str, field: Field, givens: Scope, columns: KeptColumns) -> list[Given]:
    if not isinstance(field.value, dict) and field.value != "":
        return [Given(name, OneOf((_option(field),)), field.place)]
    field.check_keys(file_layout.GIVEN)
    kind, scope = the_source(field, file_layout.GIVEN_SOURCES), givens.fresh()
    for key, kinds in _BELONGS_WITH.items():
        if field[key] and kind and kind not in kinds:
            field[key].fault(f"'{key}' goes only with {' or '.join(map(repr, kinds))}")
    if declared_names(name, field) != [name]:
        return _linked(field, declared_names(name, field))
    places = field["round"].whole_number(-9, 12, 0) if field["round"] else None
    source: Grid | OneOf | Computed | Model
    match kind:
        case "from":
            field.check_keys(file_layout.GIVEN, "to")
            first, last = (
                scope.formula(field["from"]),
                scope.formula(field["to"]) if field["to"] else ONE,
            )
            source = Grid(first, last, scope.optional_formula(field["by"]) or ONE)
            places = max(_places(source.first), _places(source.step))
        case "one_of":
            source = OneOf(_options(field["one_of"], field["one_of"].items()))
        case "formula" if field["scenario"]:
            source = Computed(_by_scenario(field, scope))
        case "formula":
            source = Computed(scope.formula(field["formula"]))
        case "file" if columns is not None:
            if name not in columns:
                field.fault("this copy of the problem lacks its table")
            source = OneOf((columns.get(name, np.zeros(1)),))
        case "file":
            source = OneOf((_column(field.check_keys(file_layout.GIVEN, "column")),))
        case "model":
            source = _model(field, scope)
        case _:
            source = OneOf((_option(field["value"]),))
    size = tuple(map(scope.formula, field["size"].items()))
    if len(size) > 2:
        field["size"].fault("expected a length, or [rows, columns]")
    given = Given(
        name,
        source,
        field.place,
        frozenset(scope.used),
        size,
        distinct=field["distinct"].flag(),
        sorted=field["sorted"].flag(),
        places=places,
        from_table=kind == "file",
    )
    return [_as_shown(given, field)]


def _as_shown(given: Given, field: Field) -> Given:
    return replace(
        given,
        unstated=field["unstated"].flag(),
        read_from=field["read_from"].text(),
        settable=field["settable"].flag() if field["settable"] else None,
    )


def _by_scenario(field: Field, scope: Scope) -> Node:
    """One formula for each option of another name, as a single if()."""
    scope.check(field["scenario"], [field["scenario"].text()])
    arguments: list[Node] = []
    for option, formula in field["formula"].entries().items():
        value = signed_number(option) if NUMBER.fullmatch(option) else Word(option)
        arguments += [Binary("=", Name(field["scenario"].text()), value), scope.formula(formula)]
    if len(arguments) < 4:
        field["formula"].fault("expected a formula for each of two or more scenarios")
        return ONE
    return Call("if", (*arguments[:-2], arguments[-1]))


def check_scenarios(field: Field, givens: Mapping[str, Given]) -> None:
    """Every option needs its formula, so that none falls to another's by oversight."""
    if leader := givens.get(field["scenario"].text()):
        if not isinstance(leader.source, OneOf | Linked) or np.ndim(leader.source.options[0]):
            field["scenario"].fault("expected a name that is one_of some words or numbers")
        elif isinstance(field["formula"].value, dict):
            names = [o if isinstance(o, str) else exact_text(o) for o in leader.source.options]
            field["formula"].check_keys(names, *names)


def _places(node: Node) -> int:
    node = node.operand if isinstance(node, Negate) else node
    return min(max(-magnitude(last_place(node.text)), 0), 12) if isinstance(node, Number) else 0


def _option(field: Field) -> Value:
    value = read_literal(field)
    for word in np.ravel(value) if is_words(value) else ():
        with field.noting_faults():
            if slots_in(read_line(str(word))):
                field.fault("a word cannot hold a placeholder")
    return value


def _options(field: Field, items: list[Field]) -> tuple[Value, ...]:
    options = tuple(map(_option, items))
    if len({(is_words(option), np.ndim(option)) for option in options}) != 1:
        field.fault("expected options of one kind; quotes make a number a word")
    return options or (np.float64(0),)


def _linked(field: Field, names: list[str]) -> list[Given]:
    field.check_keys(("one_of", *file_layout.SHOWING))
    rows = [row.check_keys(names) for row in field["one_of"].items()]
    for row in rows:
        for name in names:
            if not row[name]:
                row.fault(f"'{name}' is missing")
    leaders, *others = [_options(field["one_of"], [row[name] for row in rows]) for name in names]
    if len(set(map(str, leaders))) < len(leaders):
        field["one_of"].fault(f"each row needs its own '{names[0]}', since that picks the row")
    followers = (
        Given(name, Linked(names[0], leaders, options), field.place, frozenset(names[:1]))
        for name, options in zip(names[1:], others, strict=True)
    )
    first = Given(names[0], OneOf(leaders), field.place)
    return [_as_shown(given, field) for given in (first, *followers)]


def _column(field: Field) -> Value:
    """A problem may read a table in its own folder, and no other file."""
    from srmkit.datafile.columns import read_columns

    folder, name = Path(field.place.file).resolve().parent, field["file"].text()
    with field["file"].noting_faults():
        path = (folder / name).resolve()
        if Path(name).name != name or path.parent != folder or path.suffix.lower() not in _TABLES:
            raise SrmkitError(f"name a {' or '.join(_TABLES)} file in the same folder as this one")
        table, wanted = read_columns(path), field["column"].text()
        if wanted not in table:
            raise SrmkitError(f"{name} has no column '{wanted}'{did_you_mean(wanted, table)}")
        column = table[wanted]
        check_size(column)
        if (gaps := np.flatnonzero(column == "" if is_words(column) else np.isnan(column))).size:
            raise SrmkitError(f"'{wanted}' has no value in data row {gaps[0] + 1} of {name}")
        return column
    return np.zeros(1)


def _model(field: Field, scope: Scope) -> Model:
    formula = field["model"].text()
    mentioned = re.findall(r"\b[A-Za-z]\w*\b(?!\s*\()", f"{formula} {field['weights'].text()}")
    columns = tuple(dict.fromkeys(mentioned))
    scope.check(field["model"], columns)
    field["called"].check_keys(columns)
    called = {name: scope.formula(entry) for name, entry in field["called"].entries().items()}
    settings = {key: scope.verbatim(field[key]) for key in file_layout.MODEL_SETTINGS if field[key]}
    return Model(formula, columns, called, settings)
