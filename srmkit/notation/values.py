"""What a formula can be worth, and the limits on how big that can be."""

from typing import Any, TypeAlias

import numpy as np

from srmkit.notation.errors import EvaluationError, TooMuchWorkError

# A number, a truth value, a word, a numpy array of any of those, or a fitted model.
Value: TypeAlias = Any

MAX_LENGTH = 2_000
MAX_CELLS = 40_000
# Differences this small, relative to the operands, are binary noise and not mathematics.
NOISE = 1e-13


def as_count(value: Value, what: str) -> int:
    """`value` as a length or a number of repeats."""
    if not isinstance(value, float | int):
        raise EvaluationError(f"{what} must be a whole number, not {describe_shape(value)}")
    if not 0 <= value < np.inf or abs(value - round(value)) > 1e-9:
        raise EvaluationError(f"{what} must be a whole number, not {value}")
    if value > MAX_LENGTH:
        raise TooMuchWorkError(f"{what} is {value:g}; the limit is {MAX_LENGTH:,}")
    return round(float(value))


def as_number(value: Value) -> Value:
    """Truth values count as 1 and 0 in arithmetic."""
    if type(value) is np.float64:
        return value
    if is_words(value):
        raise EvaluationError("a word cannot be used as a number")
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value.astype(float, copy=False)
    if not isinstance(value, int | float | np.generic):
        raise EvaluationError("a model or a formula cannot be used as a number")
    return np.float64(value)


def is_words(value: Value) -> bool:
    return isinstance(value, str) or (isinstance(value, np.ndarray) and value.dtype.kind == "U")


def is_truth(value: Value) -> bool:
    return isinstance(value, bool | np.bool_) or (
        isinstance(value, np.ndarray) and value.dtype.kind == "b"
    )


def is_numeric(value: Value) -> bool:
    return isinstance(value, float) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")


def stack(items: list[Value]) -> Value:
    """Items as a vector, or vectors as the rows of a matrix."""
    if len({isinstance(item, str) for item in items}) > 1:
        raise EvaluationError("a vector cannot mix words and numbers")
    if len({getattr(item, "shape", ()) for item in items}) > 1:
        raise EvaluationError("the rows of a matrix must be equally long")
    return np.array(items)


def check_size(array: Value) -> None:
    if array.size <= MAX_LENGTH and array.ndim <= 2:
        return
    if array.ndim > 2:
        raise EvaluationError("a matrix has only rows and columns")
    if array.size > MAX_CELLS or max(array.shape, default=0) > MAX_LENGTH:
        raise TooMuchWorkError(
            f"a vector holds at most {MAX_LENGTH:,} entries and a matrix {MAX_CELLS:,}"
        )


def describe_shape(value: Value) -> str:
    match np.shape(value):
        case (length,):
            return f"{length} entries"
        case (rows, columns):
            return f"{rows} rows of {columns}"
    return "a single value"
