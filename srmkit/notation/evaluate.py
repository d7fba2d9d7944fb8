"""Tree + values -> value, with numpy."""

import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from srmkit.notation import kernels
from srmkit.notation.errors import EvaluationError, TooMuchWorkError
from srmkit.notation.functions import FUNCTIONS, Body
from srmkit.notation.tree import Binary, Call, Each, Index, Name, Negate, Node, Number, Vector, Word
from srmkit.notation.values import (
    NOISE,
    Value,
    as_number,
    check_size,
    describe_shape,
    is_truth,
    is_words,
    stack,
)

Scope = Mapping[str, Value]

# Counted in nodes visited, so that the limit is the same on every machine: about two seconds.
MAX_WORK = 1_500_000
_CONSTANTS = {
    "e": np.float64(np.e),
    "pi": np.float64(np.pi),
    "inf": np.float64(np.inf),
    "true": np.True_,
    "false": np.False_,
}


def evaluate(tree: Node, scope: Scope) -> Value:
    """The value of `tree`, which is NaN or infinite where the mathematics has none."""
    return Evaluator().value(tree, scope)


def branch_of(choice: Call, holds: Value) -> Node:
    """What is left of if(test, value, test, value, ..., otherwise) once its first test is known."""
    _, chosen, *rest = choice.arguments
    if holds:
        return chosen
    return Call("if", tuple(rest)) if rest[1:] else rest[0]


class Evaluator:
    """Evaluates any number of formulas within one allowance of work."""

    def __init__(self, bodies: Mapping[str, Body] | None = None) -> None:
        """`bodies` replace those in the table of functions."""
        self.bodies = bodies or {}
        self.work = 0

    def value(self, tree: Node, scope: Scope) -> Value:
        self.charge(1)
        visit = self._visit if isinstance(tree, (Number, Name)) else self._visit_quietly
        return visit(tree, scope)

    def charge(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise TooMuchWorkError("this takes more arithmetic than one problem may")

    def is_spent(self) -> bool:
        return self.work > MAX_WORK

    def _visit(self, node: Node, scope: Scope) -> Value:
        self.work += 1
        try:
            rule = _RULES[type(node)]
        except KeyError:
            raise EvaluationError("this notation is for display and has no value") from None
        result = rule(self, node, scope)
        if type(result) is np.ndarray:
            check_size(result)
            self.charge(result.size // 8)
        return result

    _visit_quietly = np.errstate(all="ignore")(_visit)

    def _name(self, node: Name, scope: Scope) -> Value:
        try:
            return scope[node.name]
        except KeyError:
            if node.name in _CONSTANTS:
                return _CONSTANTS[node.name]
            raise EvaluationError(f"'{node.name}' has no value here") from None

    def _binary(self, node: Binary, scope: Scope) -> Value:
        left, right = self._visit(node.left, scope), self._visit(node.right, scope)
        if type(left) is np.float64 is type(right) and node.operator != "@":
            return _OPERATORS[node.operator](left, right)
        try:
            if node.operator in ("=", "!=") and is_words(left) and is_words(right):
                return np.equal(left, right) ^ (node.operator == "!=")
            if type(left) is np.ndarray and type(right) is np.ndarray and node.operator != "@":
                _check_shapes(left, right)
            return _OPERATORS[node.operator](as_number(left), as_number(right))
        except (ValueError, TypeError):
            shapes = f"{describe_shape(left)} and {describe_shape(right)}"
            raise EvaluationError(f"'{node.operator}' cannot combine {shapes}") from None

    def _call(self, node: Call, scope: Scope) -> Value:
        if node.function == "if":
            return self._choice(node, scope)
        function = FUNCTIONS[node.function]
        body = self.bodies.get(node.function, function.body)
        if body is None:
            raise EvaluationError(f"{node.function}() cannot be used here")
        arguments = [self._visit(argument, scope) for argument in node.arguments]
        self.charge(5)
        try:
            result = body(*(arguments if function.takes_words else map(as_number, arguments)))
        except np.linalg.LinAlgError:
            raise EvaluationError(f"{node.function}() needs a square, invertible matrix") from None
        except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
            shapes = " and ".join(map(describe_shape, arguments))
            raise EvaluationError(f"{node.function}() cannot work on {shapes}") from None
        if function.work:
            self.charge(function.work * np.size(result))
        return _settled(result)

    def _choice(self, node: Call, scope: Scope) -> Value:
        test = self._visit(node.arguments[0], scope)
        if not is_truth(test):
            raise EvaluationError("if() needs a comparison as its test")
        if not np.ndim(test):
            return self._visit(branch_of(node, test), scope)
        branches = [self._visit(branch_of(node, holds), scope) for holds in (True, False)]
        if any(np.shape(branch) not in ((), test.shape) for branch in branches):
            raise EvaluationError("the branches of if() must be as long as its test")
        if is_words(branches[0]) != is_words(branches[1]):
            raise EvaluationError("if() cannot mix words and numbers")
        return np.where(test, *branches)

    def _index(self, node: Index, scope: Scope) -> Value:
        base = self._visit(node.base, scope)
        if getattr(base, "ndim", 0) < len(node.indices):
            raise EvaluationError(f"too many positions for {describe_shape(base)}")
        picks = [
            _positions(self._visit(index, scope), length)
            for index, length in zip(node.indices, base.shape, strict=False)
        ]
        if len(picks) == 2 and np.ndim(picks[0]) and np.ndim(picks[1]):
            return base[np.ix_(*picks)]
        return base[tuple(picks)]

    def _each(self, node: Each, scope: Scope) -> Value:
        over = self._visit(node.over, scope)
        if not np.ndim(over):
            raise EvaluationError(f"'for {node.variable} in' needs a vector")
        inner, items = dict(scope), []
        for inner[node.variable] in over:
            items.append(self._visit(node.body, inner))
            self.charge(1)
        return stack(items)


def _settled(result: Value) -> Value:
    """All numbers are floats, and an array has at least one dimension."""
    if isinstance(result, np.ndarray):
        result = result.astype(float) if result.dtype.kind in "iu" else result
        return result if result.ndim else result[()]
    return np.float64(result) if isinstance(result, (float, int, np.integer)) else result


def _check_shapes(left: Value, right: Value) -> None:
    """Only a matrix and one row may differ in shape. numpy would also stretch a length of 1."""
    shorter = min(left.ndim, right.ndim)
    if left.shape[-shorter:] != right.shape[-shorter:]:
        raise ValueError


def _positions(index: Value, length: int) -> Value:
    if type(index) is np.float64 and 1 <= index <= length and index.is_integer():
        return int(index) - 1
    if is_truth(index):
        if np.shape(index) != (length,):
            raise EvaluationError(f"a test on {describe_shape(index)} cannot pick among {length}")
        return index
    index = as_number(index)
    if index.ndim != 1 or not ((index >= 1) & (index <= length) & (index % 1 == 0)).all():
        raise EvaluationError(f"a position must be a whole number from 1 to {length}")
    return index.astype(int) - 1


def _add(left: Value, right: Value) -> Value:
    """Terms that cancel give exactly zero."""
    result = left + right
    if type(result) is np.ndarray:
        return np.where(np.abs(result) < NOISE * np.abs(left), 0.0, result)
    return np.float64(0) if abs(result) < NOISE * abs(left) else result


def _equal(left: Value, right: Value) -> Value:
    return (left == right) | (_add(left, -right) == 0)


def _matrix_product(left: Value, right: Value) -> Value:
    result = left @ right
    return _settled(np.where(np.abs(result) < NOISE * (np.abs(left) @ np.abs(right)), 0.0, result))


_OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": _add,
    "-": lambda left, right: _add(left, -right),
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "@": _matrix_product,
    ":": kernels.sequence,
    "=": _equal,
    "!=": lambda left, right: ~_equal(left, right),
    "<": lambda left, right: _add(left, -right) < 0,
    ">": lambda left, right: _add(left, -right) > 0,
    "<=": lambda left, right: _add(left, -right) <= 0,
    ">=": lambda left, right: _add(left, -right) >= 0,
    "in": lambda left, right: _settled(np.isin(left, right)),
    "and": np.logical_and,
    "or": np.logical_or,
}

_number = lru_cache(maxsize=4096)(np.float64)

_RULES: dict[type[Node], Callable[[Evaluator, Any, Scope], Value]] = {
    Number: lambda _, node, __: _number(node.text),
    Word: lambda _, node, __: node.text,
    Name: Evaluator._name,
    Negate: lambda self, node, scope: 0.0 - as_number(self._visit(node.operand, scope)),
    Binary: Evaluator._binary,
    Call: Evaluator._call,
    Vector: lambda self, node, scope: stack([self._visit(item, scope) for item in node.items]),
    Index: Evaluator._index,
    Each: Evaluator._each,
}
