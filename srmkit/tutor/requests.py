"""What a student may ask to do. Advice is one of these too, and never a front end's command."""

from msgspec import Struct

from srmkit.bank.exam_ids import ExamId


class QuizRequest(Struct, frozen=True):
    selection: tuple[str, ...] = ()  # Ids, files, skills, topics and exams, or a set file.
    count: int | None = None
    seed: int | None = None  # Everyone with the same seed gets the same quiz.
    difficulty: frozenset[int] = frozenset()
    guided: bool = False
    due: bool = False
    missed: bool = False
    mixed: bool = False  # Let the coach choose, even among problems that are named one by one.


class DrillRequest(Struct, frozen=True):
    selection: tuple[str, ...] = ()
    count: int | None = None
    seed: int | None = None


class MockRequest(Struct, frozen=True):
    exam: ExamId
    count: int | None = None
    minutes: float | None = None
    seed: int | None = None


class GoalRequest(Struct, frozen=True):
    exam: ExamId


class Advice(Struct, frozen=True):
    says: str
    request: QuizRequest | MockRequest | GoalRequest
