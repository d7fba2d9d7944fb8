"""Expands a model formula into its terms, in R's order."""

from dataclasses import dataclass
from functools import lru_cache

from srmkit.errors import SrmkitError
from srmkit.regression.syntax import Call, Literal, Name, Node, Operation, deparse, names_in, parse

# A term is the product of some variables, each given by its position in Formula.variables.
Term = frozenset[int]
_MOST_TERMS = 2000


@dataclass(frozen=True)
class Formula:
    """`variables` includes those that a minus sign removed: as in R, their gaps drop rows too."""

    text: str
    response: Node
    variables: tuple[Node, ...]
    labels: tuple[str, ...]
    terms: tuple[Term, ...]
    intercept: bool
    offsets: tuple[Node, ...]
    group: Node | None

    @property
    def used(self) -> list[int]:
        """The positions of the variables that some term needs."""
        return sorted(frozenset().union(*self.terms))


@lru_cache(maxsize=512)
def read_formula(text: str, column_names: tuple[str, ...]) -> Formula:
    """The column names give '.' its meaning."""
    tree = parse(text)
    if not isinstance(tree, Operation) or tree.operator != "~":
        raise SrmkitError(f"'{text}' is not a model formula: write response ~ predictors")
    response, right = tree.operands
    taken = names_in(response)
    expander = _Expander([name for name in column_names if name not in taken])
    terms = expander.expand(right)
    if response in expander.variables:
        itself = Term({expander.variables.index(response)})
        terms = [term for term in terms if term != itself]
    if len(expander.groups) > 1:
        raise SrmkitError("only one random intercept, (1 | group), can be fitted")
    return Formula(
        text=deparse(tree),
        response=response,
        variables=tuple(expander.variables),
        labels=tuple(map(deparse, expander.variables)),
        terms=tuple(sorted(terms, key=len)),
        intercept=expander.intercept,
        offsets=tuple(dict.fromkeys(expander.offsets)),
        group=expander.groups[0] if expander.groups else None,
    )


def _distinct(terms: list[Term]) -> list[Term]:
    distinct = list(dict.fromkeys(terms))
    if len(distinct) > _MOST_TERMS:
        raise SrmkitError(f"the formula expands to more than {_MOST_TERMS} terms")
    return distinct


def _interact(left: list[Term], right: list[Term]) -> list[Term]:
    return _distinct([first | second for first in left for second in right])


def _combine(operator: str, left: list[Term], right: list[Term]) -> list[Term]:
    match operator:
        case "+":
            return _distinct(left + right)
        case ":":
            return _interact(left, right)
        case "*":
            return _distinct(left + right + _interact(left, right))
        case "/":
            return _distinct(left + _interact([Term().union(*left)], right))
        case _:
            return _interact(left, [Term().union(*right)])


class _Expander:
    def __init__(self, other_columns: list[str]) -> None:
        self.other_columns = other_columns
        self.variables: list[Node] = []
        self.offsets: list[Node] = []
        self.groups: list[Node] = []
        self.intercept = True

    def expand(self, node: Node, adding: bool = True) -> list[Term]:
        match node:
            case Literal(value) if value in (0, 1):
                self.intercept = (value == 1) == adding
            case Literal(str(value)):
                raise SrmkitError(f"name a column with backticks, `{value}`, and not with quotes")
            case Literal():
                raise SrmkitError(
                    f"{deparse(node)} cannot be a term; put arithmetic inside I(), as in I(2 * x)"
                )
            case Name("."):
                return [self._variable(Name(name)) for name in self.other_columns]
            case Call("offset", (amount,)):
                self.offsets.append(amount)
            case Operation():
                return self._operation(node, adding)
            case _:
                return [self._variable(node)]
        return []

    def _operation(self, node: Operation, adding: bool) -> list[Term]:
        first, last = node.operands[0], node.operands[-1]
        match node.operator, len(node.operands):
            case "(" | "+", 1:
                return self.expand(first, adding)
            case "-", count:
                kept = self.expand(first, adding) if count == 2 else []
                removed = self.expand(last, not adding)
                return [term for term in kept if term not in removed]
            case "+" | ":" | "*" | "/" | "%in%", 2:
                left = self.expand(first, adding)
                return _combine(node.operator, left, self.expand(last, adding))
            case "^", 2:
                return self._power(self.expand(first, adding), last)
            case "|" | "||", 2:
                self._random_intercept(node)
                return []
            case "~", 2:
                raise SrmkitError("a formula has only one '~'")
        return [self._variable(node)]

    def _power(self, terms: list[Term], exponent: Node) -> list[Term]:
        order = exponent.value if isinstance(exponent, Literal) else None
        if not isinstance(order, float) or order < 1 or not order.is_integer():
            raise SrmkitError("in a formula, ^ crosses terms; for a power write I(x^0.5)")
        crossed = terms
        for _ in range(min(int(order), len(terms)) - 1):
            crossed = _interact(terms, crossed)
        return crossed

    def _random_intercept(self, node: Operation) -> None:
        effect, group = node.operands
        nested = isinstance(group, Operation) and group.operator != ":"
        if effect != Literal(1.0) or nested:
            raise SrmkitError(
                f"({deparse(node)}) cannot be fitted: the only random effect offered is "
                "one intercept, written in brackets as (1 | group)"
            )
        self.groups.append(group)

    def _variable(self, node: Node) -> Term:
        if node not in self.variables:
            self.variables.append(node)
        return Term({self.variables.index(node)})
