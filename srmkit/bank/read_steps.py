"""The `steps:`, `ask:`, `claims:` and `cases:` sections."""

import re
from collections.abc import Collection, Mapping
from typing import get_args

from srmkit.bank import file_layout, step_layout
from srmkit.bank.fields import NUMBER, Field, to_float
from srmkit.bank.problem import Case
from srmkit.bank.read_exhibits import read_marks
from srmkit.bank.read_givens import the_source
from srmkit.bank.scope import Scope, read_literal, read_symbol
from srmkit.bank.steps import (
    AskClaims,
    AskStep,
    Claim,
    ClaimForm,
    Criterion,
    Matching,
    MatchItem,
    Mistake,
    Outcome,
    Phrase,
    Step,
    Tolerance,
    Wording,
    Writing,
)
from srmkit.document import Line
from srmkit.errors import did_you_mean
from srmkit.notation.tree import COMPARISONS, ZERO, Binary, Call, Index, Name, Node, Vector, Word

MAX_CHOICES = 12
_MOST_CRITERIA, _MOST_POINTS = 12, 100
_FEWEST_ITEMS, _MOST_ITEMS, _MOST_LABELS = 3, 5, 8


def read_step(name: str, field: Field, formulas: Scope, prose: Scope) -> Step:
    field.check_keys(step_layout.STEP)
    kind = the_source(field, step_layout.STEP_SOURCES)
    outcomes = _outcomes(field[kind], prose) if kind in ("choose", "select") else ()
    match = _matching(field[kind], prose) if kind == "match" else None
    formula: Node = formulas.formula(field[kind]) if kind == "formula" else ZERO
    if outcomes:
        labels = Vector(tuple(Word(outcome.label) for outcome in outcomes))
        holding = Index(labels, (Vector(tuple(outcome.when for outcome in outcomes)),))
        formula = Call("only", (holding,)) if kind == "choose" else holding
    if match:
        formula = Vector(tuple(item.formula for item in match.items))
        for key in ("mistakes", "tell", "tell_rows", "hidden"):
            if field[key]:
                field[key].fault(f"a matching has no '{key}'; give each item a 'why'")
    mistakes = tuple(_mistake(item, formulas, prose) for item in field["mistakes"].items())
    if outcomes and mistakes:
        field["mistakes"].fault("a decision has no mistakes; give its outcomes a 'says'")
    rows, exhibit = prose.optional_formula(field["rows"]), field["show"].text()
    _check_telling(field)
    written = field["written"]
    return Step(
        name,
        formula,
        read_wording(field["why"], prose),
        field.place,
        mistakes,
        outcomes,
        rows,
        exhibit,
        Scope(()).line(field["sheet"]),
        tell=read_wording(field["tell"], prose),
        tell_rows=read_wording(field["tell_rows"], prose),
        written="numbers" if written.value == "numbers" else read_symbol(written),
        hidden=field["hidden"].flag(),
        marks=read_marks(field["mark"], prose),
        guide=_guide(field["guide"], prose),
        match=match,
        writing=_writing(field, prose.fresh()) if kind == "model_answer" else None,
    )


def _writing(field: Field, scope: Scope) -> Writing:
    field.check_keys(step_layout.STEP, "model_answer", "rubric")
    for key in ("mistakes", "tell", "tell_rows", "hidden", "guide", "sheet", "is"):
        if field[key]:
            field[key].fault(f"a written answer has no '{key}'")
    model_answer = read_wording(field["model_answer"], scope)
    rubric = tuple(_criterion(item, scope) for item in field["rubric"].items())
    if field["rubric"].value != "" and not 1 <= len(rubric) <= _MOST_CRITERIA:
        field["rubric"].fault(f"expected 1 to {_MOST_CRITERIA} things that an answer must do")
    return Writing(model_answer, rubric, frozenset(scope.used))


def _criterion(field: Field, scope: Scope) -> Criterion:
    if not isinstance(field.value, dict):
        return Criterion(read_wording(field, scope), 1)
    if field.value.keys().isdisjoint(step_layout.CRITERION):
        field.fault("a line that holds ': ' needs quotes round it")
        return Criterion((), 1)
    field.check_keys(step_layout.CRITERION, "text")
    text = field["points"].text() or "1"
    points = to_float(text) if NUMBER.fullmatch(text) else 0
    if not 0 < points <= _MOST_POINTS:
        field["points"].fault(f"expected a number above 0 and at most {_MOST_POINTS}")
    return Criterion(read_wording(field["text"], scope), points)


def _check_telling(field: Field) -> None:
    """A key that would have no effect is a fault."""
    if field["rubric"] and not field["model_answer"]:
        field["rubric"].fault("'rubric' needs 'model_answer'")
    if field["mark"] and not field["show"]:
        field["mark"].fault("'mark' needs 'show', to name the exhibit")
    if field["written"] and (field["tell"] or field["tell_rows"] or not field["formula"]):
        field["written"].fault("this step prints no formula for 'written' to replace")
    for key in ("tell", "tell_rows", "written", "show"):
        if field[key] and field["hidden"].flag():
            field[key].fault(f"a hidden step prints nothing, so it has no '{key}'")


def read_wording(field: Field, scope: Scope) -> Wording:
    phrases = []
    for item in field.items():
        if isinstance(item.value, dict) and (item["text"] or item["when"]):
            item.check_keys(step_layout.PHRASE, "text")
            phrases.append(Phrase(scope.line(item["text"]), scope.optional_formula(item["when"])))
        else:
            phrases.append(Phrase(scope.line(item)))
    return tuple(phrases)


def _guide(field: Field, scope: Scope) -> bool | Line | None:
    if not field:
        return None
    return scope.line(field) if " " in field.text() else field.flag()


def _outcomes(field: Field, scope: Scope) -> tuple[Outcome, ...]:
    outcomes = []
    for label, entry in field.entries().items():
        entry.check_keys(step_layout.OUTCOME, "text")
        if not re.fullmatch(r"[\w-]+", label):
            entry.fault("a label holds only letters, digits, '_' and '-'")
        when = scope.optional_formula(entry["when"]) or Name("false")
        outcomes.append(Outcome(label, scope.line(entry["text"]), when, scope.line(entry["says"])))
    if not 2 <= len(outcomes) <= MAX_CHOICES:
        field.fault(f"expected 2 to {MAX_CHOICES} outcomes")
    return tuple(outcomes)


def _matching(field: Field, scope: Scope) -> Matching:
    field.check_keys(step_layout.MATCH, "labels", "items")
    labels = {name: scope.line(entry) for name, entry in field["labels"].entries().items()}
    items = tuple(_match_item(item, labels, scope) for item in field["items"].items())
    once = field["once"].flag()
    if not _FEWEST_ITEMS <= len(items) <= _MOST_ITEMS:
        field.fault(f"expected {_FEWEST_ITEMS} to {_MOST_ITEMS} items")
    if not (fewest := len(items) if once else 2) <= len(labels) <= _MOST_LABELS:
        field.fault(f"expected {fewest} to {_MOST_LABELS} labels")
    return Matching(labels, items, once)


def _match_item(field: Field, labels: Collection[str], scope: Scope) -> MatchItem:
    field.check_keys(step_layout.MATCH_ITEM, "text", "why")
    the_source(field, step_layout.MATCH_ITEM_SOURCES)
    formula = scope.optional_formula(field["formula"]) or Word(field["label"].option(labels, ""))
    return MatchItem(scope.line(field["text"]), formula, read_wording(field["why"], scope))


def _mistake(field: Field, formulas: Scope, prose: Scope) -> Mistake:
    field.check_keys(step_layout.MISTAKE, "formula", "says")
    formula = formulas.optional_formula(field["formula"]) or ZERO
    when = prose.optional_formula(field["when"])
    says = prose.line(field["says"])
    return Mistake(formula, says, when, field.place, field["feedback_only"].flag())


def read_ask(
    field: Field, steps: Collection[str], givens: Scope, all_: Scope, prose: Scope
) -> AskStep | AskClaims:
    hints = tuple(read_wording(item, prose) for item in field["hints"].items())
    if field["claims"]:
        field.check_keys(["claims", "hints"])
        return AskClaims(field["claims"].option(get_args(ClaimForm), "any"), field.place, hints)
    field.check_keys(step_layout.ASK, "step", "prompt")
    step = field["step"].text()
    if step and step not in steps:
        field["step"].fault(f"unknown step '{step}'{did_you_mean(step, steps)}")
    symbols = tuple(item.text() for item in field["in_terms_of"].items())
    all_.check(field["in_terms_of"], symbols)
    if field["at"] and not (field["press"] and len(field["at"].items()) == 2):
        field["at"].fault("expected [x, y], and a plot named by 'press'")
    return AskStep(
        step,
        givens.line(field["prompt"]),
        field.place,
        _tolerance(field["tolerance"]),
        givens.optional_formula(field["among"]),
        symbols,
        field["ordered"].flag(),
        _where(field["where"], all_),
        hints,
        field["press"].text(),
        tuple(map(Scope(givens.names).formula, field["at"].items())),
    )


def _where(field: Field, scope: Scope) -> Node | None:
    test = scope.optional_formula(field)
    if test and not (isinstance(test, Binary) and test.operator in (*COMPARISONS, "and", "or")):
        field.fault("expected a comparison, such as x > 1")
    return test


def _tolerance(field: Field) -> Tolerance | None:
    if not field:
        return None
    size = field.text().removesuffix("%").strip()
    if not NUMBER.fullmatch(size) or size[0] in "-−":
        field.fault("expected a margin such as 0.01 or 0.1%")
        return None
    relative = field.text().endswith("%")
    return Tolerance(float(size) / (100 if relative else 1), relative)


def read_claim(field: Field, scope: Scope) -> Claim:
    field.check_keys(step_layout.CLAIM, "fact", "myth", "why")
    fact, myth, why = (scope.line(field[key]) for key in ("fact", "myth", "why"))
    if fact and fact == myth:
        field.fault("the fact and the myth are the same")
    apart = frozenset(tag.text() for tag in field["apart"].items())
    return Claim(fact, myth, why, apart, scope.line(field["why_not"]), field["reading"].text())


def read_case(field: Field, givens: Collection[str], all_: Collection[str]) -> Case:
    field.check_keys(file_layout.CASE)
    given = field["given"].check_keys(givens).entries()
    expect: Mapping[str, Field] = field["expect"].check_keys(all_).entries()
    return Case(
        {name: read_literal(entry) for name, entry in given.items()},
        {name: _flattened(entry) for name, entry in expect.items()},
        field.place,
    )


def _flattened(field: Field) -> tuple[str, ...]:
    if isinstance(field.value, list):
        return tuple(text for item in field.items() for text in _flattened(item))
    return (field.text().replace("−", "-"),)
