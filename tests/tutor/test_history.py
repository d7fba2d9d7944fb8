import pytest
from msgspec.structs import replace

from srmkit.errors import SrmkitError
from srmkit.tutor.history import PastAttempt
from srmkit.tutor.moves import Abandon, Finish, Respond
from srmkit.tutor.requests import DrillRequest, MockRequest
from srmkit.tutor.views import Result
from tests.study.histories import START, showing
from tests.tutor.small_bank import start, work


def test_pages_hold_each_attempt_once_even_when_two_tabs_took_turns(student):
    attempts = [showing("+x", problem="line" if n else "gone") for n in range(61)]
    for part in (0, 1):
        student.store.add(
            replace(a[part], at=START + 99 * part + n) for n, a in enumerate(attempts)
        )
    student.store.add(showing("+", 1, mode="drill"))
    history, ids = student.history(), [replies[0].attempt for replies in reversed(attempts)]
    pages = [history.page(), history.page(30), history.page(60)]
    assert [skip for _, skip in pages] == [30, 60, None] and history.page(31)[1] is None
    assert [each.id for page, _ in pages for each in page] == ids
    endings = ("correct", "incorrect")
    assert pages[0][0][0] == PastAttempt(ids[0], "line", "About line", START + 60, "quiz", endings)
    assert pages[2][0][0].title == "gone"


@pytest.mark.parametrize("guided", [False, True])
@pytest.mark.parametrize("signs", ["+m", "s+", "w", "+w", "+"])
def test_an_attempt_opens_as_it_was_left(student, restarted, signs, guided):
    left = work(start(student, "line", seed=-3, guided=guided), signs).view().question
    reached = tuple(
        replace(part, lead_in=(), has_another_hint=False) for part in left.parts if part.result
    )
    assert restarted().history().attempt("line", left.id) == replace(left, parts=reached)


@pytest.mark.parametrize("ending", [Finish(), Abandon()])
def test_a_mocks_question_opens_as_its_review(student, ending):
    mock = student.start_mock(MockRequest("srm", 2))
    mock.do(Respond(1, "a")), mock.do(ending)
    review = mock.review(1)
    assert student.history().attempt(review.problem, review.id) == review


def test_an_attempt_with_no_copy_opens_only_if_the_bank_gives_its_numbers(student, other_device):
    left = work(start(student, "line", seed=3), "s+").view().question
    old = replace(student.store.replies()[1], source="")  # As 0.1.0 stored it, without the skip.
    other_device.store.add([old])
    found = other_device.history().attempt("line", left.id)
    assert [part.result for part in found.parts] == [Result("skipped"), left.parts[1].result]
    for n, change in enumerate(
        [{"given": "{}"}, {"given": "["}, {"parts": 3}, {"seed": "--3"}, {"problem": "gone"}]
    ):
        other_device.store.add([changed := replace(old, attempt=str(n), id=str(n), **change)])
        with pytest.raises(SrmkitError, match=r"^that problem has changed since.*shown$"):
            other_device.history().attempt(changed.problem, changed.attempt)


def test_an_unknown_attempt_or_a_drill_is_refused(student):
    drilled = work(student.start_quiz(DrillRequest(("line",))), "+").view().question
    with pytest.raises(SrmkitError, match=r"^that attempt is not in your progress$"):
        student.history().attempt("line", "other")
    with pytest.raises(SrmkitError, match="cannot be shown"):
        student.history().attempt("line", drilled.id)
