import shutil

import pytest
from msgspec.structs import replace

from srmkit.errors import SrmkitError
from srmkit.solver.variant import NumberPart
from srmkit.tutor.mock import PATIENCE
from srmkit.tutor.moves import Abandon, Finish, Flag, Pause, Respond, Resume, Strike, Tick, Visit
from srmkit.tutor.requests import MockRequest
from srmkit.tutor.views import Prompt, QuestionState, Result
from tests.study.histories import START
from tests.tutor.small_bank import SKILLS, SmallBank, asked_in, problem_text, replies_to, write_bank


@pytest.fixture
def mock(student):
    return student.start_mock(MockRequest("srm", 4, seed=5))


@pytest.fixture
def keys(mock, small_bank):
    return replies_to(mock, small_bank)


def test_a_new_mock(mock, student):
    view, variant = mock.view(), asked_in(mock, 0, student.bank)
    assert (view.id, view.exam, view.position, view.seconds_left) == (mock.id, "srm", 0, 24 * 60)
    assert (view.is_paused, view.is_over, view.is_scored) == (False, False, False)
    assert view.questions == (
        QuestionState("", False, True),
        *[QuestionState("", False, False)] * 3,
    )
    assert (view.text, view.prompt) == (variant.text, Prompt.of(variant, 0))
    assert (view.picks, view.struck, view.read_as) == (set(), set(), "")


def test_a_mock_is_as_asked_only_if_all_that_was_specified_is_true(mock):
    assert mock.is_as_asked(MockRequest("srm")) and mock.is_as_asked(MockRequest("srm", 4, 24, 5))
    for other in ({"count": 3}, {"minutes": 1}, {"seed": 6}):
        assert not mock.is_as_asked(MockRequest("srm", **other))


def test_nothing_tells_a_right_answer_from_a_wrong_one_before_the_end(mock, keys, student):
    views = []
    for reply in keys[0]:
        assert mock.do(Respond(0, f" {reply} ")) is None
        view = mock.view()
        assert (view.questions[0].typed, view.read_as, view.picks) == (
            reply,
            reply,
            {ord(reply) - 65},
        )
        rest = replace(view, questions=view.questions[1:], picks=None, read_as=None)
        views.append((rest, student.progress(), student.today(), student.history().page()))
    assert views[0] == views[1]
    for peek in (mock.results, lambda: mock.review(0)):
        with pytest.raises(SrmkitError, match=r"^that mock has not been finished$"):
            peek()


def test_answers_flags_and_strikes_can_be_taken_back(mock, restarted):
    for move in (
        Respond(1, "a"),
        Flag(1),
        Flag(2),
        Strike(1, 3),
        Strike(1, 4),
        Strike(0, 2),
        Visit(1),
    ):
        mock.do(move)
    view = mock.view()
    assert (view.questions[1], view.struck) == (QuestionState("a", True, True), {3, 4})
    assert restarted().mock(mock.id).view() == view
    for move in (Respond(1, " "), Respond(1, ""), Flag(1, False), Strike(1, 3, False)):
        mock.do(move)
    assert (mock.questions()[1], mock.view().struck) == (QuestionState("", False, True), {4})


def test_an_unreadable_reply_is_refused_and_leaves_the_answer(mock):
    mock.do(Respond(0, "a"))
    assert "one letter" in mock.do(Respond(0, "z")).message
    assert mock.view().read_as == "A" and mock.read("b", 3).picks == {1}
    assert [mock.read("b", n).message for n in (-1, 4)] == ["There is no question here."] * 2


def test_a_move_that_comes_again_with_its_id_does_not_undo_a_later_one(mock, student):
    mock.do(Respond(0, "a"), "first")
    mock.do(Respond(0, "b"), "second")
    for tab in (mock, student.mock(mock.id)):
        tab.do(Respond(0, "a"), "first")
        assert tab.questions()[0].typed == "b"
    other = student.start_mock(MockRequest("mas-i", 1))
    other.do(Flag(0), "first")
    assert student.mock(other.id).questions()[0].flagged


def test_a_move_off_the_paper_does_nothing(mock, student):
    for move in (Visit(4), Visit(-1), Respond(4, "a"), Flag("1")):
        mock.do(move)
    assert student.store.count_events(mock.id) == 1


def test_results_and_review(mock, keys, student, clock):
    moves = Respond(0, keys[0][1]), Respond(0, keys[0][0]), Visit(1), Respond(1, keys[1][1])
    for move in (*moves, Visit(3), Flag(3), Respond(3, keys[3][0]), Finish()):
        clock.wait(10)
        mock.do(move)
    results, items = mock.results(), mock.paper.items
    assert (results.id, results.exam, results.at) == (mock.id, "srm", START + 80)
    assert (results.right, results.asked, results.seconds) == (2, 4, 80)
    assert [(q.result.ending, q.flagged, q.seconds, q.needs_review) for q in results.questions] == [
        ("correct", False, 30, False),
        ("incorrect", False, 20, True),
        ("blank", False, 0, True),
        ("correct", True, 30, True),
    ]
    assert [(q.title, q.section) for q in results.questions] == [
        (f"About {item.problem}", item.section) for item in items
    ]
    sections = [item.section for item in items]
    assert {(s.name, s.right, s.asked) for s in results.sections} == {
        (name, sections[::3].count(name), sections.count(name)) for name in sections
    }
    stored = [student.store.replies(item.problem)[0] for item in items]
    assert [(r.mode, r.verdict, r.typed, r.seconds, r.at, r.guessable) for r in stored] == [
        ("exam", q.result.ending, q.result.typed, q.seconds, START + 80, 1)
        for q in results.questions
    ]
    assert {reply.hints for reply in stored} == {0}
    assert mock.score() == (START + 80, 2, 4)
    assert [reply.source for reply in stored] == [item.source for item in items]
    review, variant = mock.review(1), asked_in(mock, 1, student.bank)
    assert (review.id, review.problem) == (stored[1].attempt, items[1].problem)
    assert (review.title, review.seed, review.mode) == (results.questions[1].title, 5, "exam")
    assert (review.text, review.part_count, review.parts[0].prompt) == (
        variant.text,
        1,
        Prompt.of(variant, 0),
    )
    assert review.parts[0].result == results.questions[1].result
    assert review.solution.right_choices == ((ord(keys[1][0]) - 65,),)
    assert mock.review(0) and mock.review(-1) is mock.review(4) is None
    view = mock.view()
    assert (view.is_paused, view.is_over, view.is_scored) == (False, True, True)


def test_a_blank_is_a_miss(mock, student):
    mock.do(Finish())
    mock.do(Respond(0, "a"))
    assert student.today().missed == 4 and mock.review(0).parts[0].result == Result("blank")


def test_the_last_answer_counts_when_the_clock_has_gone_back(mock, keys, restarted, clock):
    mock.do(Respond(0, keys[0][1]))
    clock.moment -= 3600
    restarted().mock(mock.id).do(Respond(0, keys[0][0]))
    restarted().mock(mock.id).do(Finish())
    assert (mock.results().right, mock.results().seconds) == (1, 0)


def test_the_clock_stops_while_paused(mock, student, clock):
    clock.wait(40)
    assert mock.view().seconds_left == 1400
    mock.do(Pause())
    clock.wait(500)
    mock.do(Tick())
    assert mock.view().is_paused and student.mock(mock.id).view().seconds_left == 1400
    mock.do(Resume())
    clock.wait(100)
    mock.do(Tick())
    clock.wait(100)
    student.mock(mock.id).do(Resume())  # As after a crash.
    assert (mock.view().is_paused, mock.view().seconds_left) == (False, 1300)


def test_an_open_mock_keeps_steady_time_and_one_that_was_left_pauses_itself(mock, student, clock):
    mock.do(Resume())
    clock.wait(PATIENCE)
    assert student.mock(mock.id).view().seconds_left == 540
    clock.wait(1)
    left = student.mock(mock.id).view()
    assert (left.is_paused, left.seconds_left) == (True, 1440)
    clock.moment -= 9999
    assert mock.view().seconds_left == 539


def test_a_refused_reply_loses_no_time_after_another_tab_has_moved(mock, student, clock):
    student.mock(mock.id).do(Flag(0))
    clock.wait(40)
    assert mock.do(Respond(0, "z")) and mock.view().seconds_left == 1400


def test_an_answer_after_the_time_limit_does_not_count(student, clock):
    mock = student.start_mock(MockRequest("srm", 2, minutes=1))
    clock.wait(70)
    assert mock.view().seconds_left == 0
    mock.do(Respond(0, replies_to(mock, student.bank)[0][0]))
    assert (mock.results().right, mock.results().seconds) == (0, 60)


def test_a_new_mock_gives_up_the_paused_one_of_its_exam(mock, keys, student, clock):
    mock.do(Respond(0, keys[0][0]))
    other = student.start_mock(MockRequest("mas-i", 2))
    clock.moment -= 60
    new = student.start_mock(MockRequest("srm", 2))
    assert mock.view().is_over and not mock.is_scored() and not mock.view().is_scored
    assert [reply.verdict for reply in student.store.replies()] == ["correct"]
    assert mock.review(0).solution
    with pytest.raises(SrmkitError):
        mock.review(1)
    assert [each.id for each in student.paused_mocks()] == [new.id, other.id]
    new.do(Finish()), other.do(Finish())
    assert [each.id for each in student.finished_mocks()] == [new.id, other.id]
    assert [each.id for each in student.finished_mocks("srm")] == [new.id]


def test_the_mock_to_sit_is_the_paused_one_if_there_is_one(mock, student):
    assert student.mock_to_sit(MockRequest("srm", 2)).id == mock.id
    assert student.mock_to_sit(MockRequest("mas-i", 2)).paper.exam == "mas-i"


def test_a_mock_can_be_given_up_after_its_time(mock, student, clock):
    mock.do(Resume())
    clock.wait(9999)
    mock.do(Abandon())
    assert not mock.is_scored() and student.store.replies() == []


def test_a_rough_number_is_taken_without_a_word_and_is_wrong(student):
    mocks = (student.start_mock(MockRequest("mas-i", 1, seed=seed)) for seed in range(40))
    mock, key = next(
        (mock, part.answer)
        for mock in mocks
        if isinstance(part := asked_in(mock, 0, student.bank).parts[0], NumberPart)
        and abs(float(f"{part.answer:.2g}") / part.answer - 1) > 0.01
    )
    assert mock.do(Respond(0, "2 + + *")).at is not None
    assert mock.read("2*x").value == 2 * asked_in(mock, 0, student.bank).values["x"]
    assert mock.do(Respond(0, f"{float(f'{key:.2g}'):.0f}")) is None
    mock.do(Finish())
    result = mock.results().questions[0].result
    assert (result.ending, result.mark.message) == ("incorrect", "The answer was rounded too far.")
    assert student.store.replies()[0].mistake == result.mark.message


def test_a_mock_needs_neither_its_files_nor_their_tables(restarted, tmp_path):
    folder = write_bank(tmp_path / "bank")
    (folder / "costs.csv").write_text("cost\n110\n230\n")
    x = "{formula: 'sum(cost)'}\n  cost: {file: costs.csv, column: cost}"
    for id_, skill in SKILLS.items():
        (folder / f"{id_}.yaml").write_text(problem_text(id_, skill, x))
    before = restarted(SmallBank([folder]))
    mock = before.start_mock(MockRequest("srm", 2))
    view, keys = mock.view(), replies_to(mock, before.bank)
    shutil.rmtree(folder)
    after = restarted(SmallBank()).mock(mock.id)
    assert after.view() == view
    after.do(Respond(1, keys[1][0])), after.do(Finish())
    assert (after.results().right, after.results().asked) == (1, 2)
    assert tmp_path.name.encode() not in before.export_progress()[0]
