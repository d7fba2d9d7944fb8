"""What can go wrong in reading or evaluating maths."""

from srmkit.errors import SrmkitError


class NotationError(SrmkitError):
    """Text that cannot be read as maths. `at` is the offset of the fault in it."""

    def __init__(self, message: str, at: int = 0) -> None:
        super().__init__(message)
        self.at = at


class UnknownNameError(NotationError):
    def __init__(self, message: str, at: int, name: str) -> None:
        super().__init__(message, at)
        self.name = name


class EvaluationError(SrmkitError):
    """Maths that was read but has no value, such as the sum of vectors of two lengths."""


class TooMuchWorkError(EvaluationError):
    """A formula is past the limits that keep a file from hanging the program."""
