"""A slip as a tutor would say it, in symbols only where the problem has good ones."""

import re

from srmkit.marking.slip_search import Found
from srmkit.notation.digits import figures_text
from srmkit.notation.names import LETTERS, spelling
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import (
    Binary,
    Call,
    Name,
    Negate,
    Node,
    Number,
    functions_in,
    names_in,
    signed_number,
    substitute,
    walk,
)
from srmkit.solver.student_routes import FINE_TABLES
from srmkit.solver.variant import Worksheet

_LONGEST_TERM = 28
_WRITTEN_AS_IN_BOOKS = frozenset({"sqrt", "ln", "exp", "abs", "sum", "pnorm"})
_LETTER_OR_INITIALS = re.compile(r"[a-z]|[A-Z]{1,5}|df|se")


def symbol_of(name: str, sheet: Worksheet) -> str:
    """Empty for a name such as `var_error`, which means something only to the problem's author."""
    return _in_symbols(Name(name), sheet)


def sentences_of(slip: Found, asked: str, sheet: Worksheet) -> tuple[str, str]:
    """The words for all who make this slip, and those for one student, with their numbers."""
    kind, terms = slip.edit.kind, slip.edit.terms

    def sentence(did: str) -> str:
        return f"You seem to have {did}{_where(slip, asked, sheet)}."

    givens = _givens_in(terms, sheet) if "{0}" in kind.did else {}
    in_symbols = [_in_symbols(term, sheet) for term in terms]
    if all(in_symbols):
        shared = sentence(kind.did.format(*in_symbols))
        here = [f"{symbol_of(name, sheet)} = {to_text(value)}" for name, value in givens.items()]
        return shared, f"{shared} Here {' and '.join(here)}." if 0 < len(here) <= 2 else shared
    shared = sentence(kind.did_unnamed or kind.did)
    in_numbers = [_in_symbols(substitute(term, givens), sheet) for term in terms]
    return shared, sentence(kind.did.format(*in_numbers)) if all(in_numbers) else shared


def _where(slip: Found, asked: str, sheet: Worksheet) -> str:
    if slip.step in ("", asked) or functions_in(slip.edit.old) & FINE_TABLES.keys():
        return ""  # A look-up in a table needs no placing.
    step = symbol_of(slip.step, sheet)
    return f", in working out {step}" if step else " in an earlier step"


def _givens_in(terms: tuple[Node, ...], sheet: Worksheet) -> dict[str, Node]:
    """Only numbers that the question prints, so that no answer is given away."""
    names = sorted(frozenset().union(*map(names_in, terms)) & sheet.printed)
    values = ((name, sheet.values[name]) for name in names)
    return {name: signed_number(figures_text(v)) for name, v in values if isinstance(v, float)}


def _in_symbols(term: Node, sheet: Worksheet) -> str:
    if not all(_is_fit_to_say(node, sheet) for node in walk(term)):
        return ""
    text = to_text(substitute(term, sheet.symbols), tidy=False)
    return text if len(text) <= _LONGEST_TERM else ""


def _is_fit_to_say(node: Node, sheet: Worksheet) -> bool:
    match node:
        case Name(name) if name not in sheet.symbols:
            base, _, scripts = spelling(name)
            known = name in sheet.values or not names_in(node)
            short = all(len(script) <= 3 or script in LETTERS for script in scripts)
            return known and short and bool(base in LETTERS or _LETTER_OR_INITIALS.fullmatch(base))
        case Binary(operator):
            return operator in "+-*/^"
        case Call(function):
            return function in _WRITTEN_AS_IN_BOOKS
    return isinstance(node, Name | Number | Negate)
