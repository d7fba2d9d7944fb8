"""Progress in the shapes that 0.1.0 wrote. tests/stored has files that it really did write."""

import base64
import io
import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from srmkit.errors import SrmkitError
from srmkit.study.store import Store
from srmkit.tutor.moves import Finish, Respond, Visit
from srmkit.tutor.student import Student
from srmkit.tutor.views import QuestionState
from tests.study.histories import START
from tests.tutor.small_bank import problem_text

SAMPLE = Path(__file__).parents[1] / "stored" / "1" / "progress.sqlite"
WITH_TABLE = "{formula: 'sum(cost)'}\n  cost: {file: costs.csv, column: cost}"


def reply(id_, typed, verdict, at=START, mistake=""):
    values = id_, "quiz", "line", "t", "1", 0, 1, typed, verdict, mistake, 0, 0, 0.0, "{}", at, id_
    names = "attempt mode problem topic seed part parts typed verdict mistake followed_through"
    return dict(zip(f"{names} hints seconds given at id".split(), values, strict=True))


def mock_events(subject, *moves, x=None):
    """Each is dated before the last, as if the clock kept going back."""
    texts = [problem_text("tab", x=x or WITH_TABLE), *(problem_text(f"p{n}") for n in (1, 2))]
    items = [
        {
            "problem": id_,
            "section": "Linear Models",
            "source": base64.b64encode(text.encode()).decode(),
            "path": str(Path(f"{id_}.yaml").resolve()),
        }
        for id_, text in zip(("tab", "p1", "p2"), texts, strict=True)
    ]
    paper = {"exam": "srm", "seed": 5, "seconds": 600, "items": items}
    keys = "kind", "position", "elapsed", "reply"
    entries = [("paper", paper), *(("move", dict(zip(keys, move, strict=False))) for move in moves)]
    return [
        {
            "kind": kind,
            "subject": subject,
            "data": json.dumps(data),
            "at": START - n,
            "id": f"{subject}{n}",
        }
        for n, (kind, data) in enumerate(entries)
    ]


REPLIES = [reply("r1", "(b)", "correct", START), reply("r2", "B", "incorrect", START + 1)]
REPLIES += [reply("r3", "12", "unreadable", START + 2), reply("r4", "", "revealed", START + 3)]
GOAL = {"kind": "goal", "subject": "goal", "data": '{"exam":"mas-i"}', "at": START, "id": "g"}


@pytest.fixture
def events():
    Path("costs.csv").write_text("cost\n110\n230\n")
    wrong, right = reply("a", "a", "incorrect", mistake="Multiply."), reply("b", "b", "correct")
    flags = [("flag", 0, 1), ("flag", 1, 2), ("flag", 0, 3)]
    changed = [("answer", 0, 4, wrong), ("answer", 0, 5, right), ("visit", 2, 60)]
    late = [("answer", 1, 9, wrong), ("answer", 2, 600.5, reply("c", "1", "unreadable"))]
    return [
        GOAL,
        *mock_events("paused", *flags, *changed),
        *mock_events("finished", ("flag", 1, 1), *late, ("finish", 2, 600)),
        *mock_events("given-up", ("abandon", 0, 0)),
    ]


def old_database(events, replies=REPLIES):
    path = Path(shutil.copy(SAMPLE, "progress.sqlite")).resolve()
    with closing(sqlite3.connect(path)) as db, db:
        for table, rows in (("replies", replies), ("events", events)):
            db.execute(f"DELETE FROM {table}")
            for row in rows:
                db.execute(f"INSERT INTO {table} VALUES (:{', :'.join(row)})", row)
    return path


def bring(student, events, replies=REPLIES):
    saved = {"format": 1, "replies": replies, "events": sorted(events, key=lambda e: e["at"])}
    student.import_progress(io.BytesIO(json.dumps(saved).encode()), "old.json")
    return student


@pytest.fixture(params=["database", "export"])
def opened(request, student):
    def from_database(events):
        return Student(student.bank, Store(old_database(events)), student.clock)

    return from_database if request.param == "database" else lambda events: bring(student, events)


def test_replies_and_the_goal(opened):
    student = opened([GOAL])
    assert [(r.verdict, r.guessable) for r in student.store.replies("line")] == [
        ("correct", 1),
        ("incorrect", 1),
        ("incorrect", 0),
        ("revealed", 0),
    ]
    assert (student.today().goal.exam, student.today().missed) == ("mas-i", 1)


def test_a_paused_mock_keeps_its_answers_flags_time_and_table(opened, events):
    student = opened(events)
    Path("costs.csv").unlink()
    (mock,) = student.paused_mocks()
    view = mock.view()
    assert (view.position, view.seconds_left, view.is_paused) == (2, 540, True)
    assert json.loads(student.store.events("paused")[-1].data)["elapsed"] == 60
    assert view.questions[:2] == (QuestionState("b", False, True), QuestionState("", True, False))
    mock.do(Visit(0))
    assert "340" in repr(mock.view().text)
    assert str(Path.cwd().name).encode() not in student.export_progress()[0]


def test_a_finished_mock_keeps_its_marks(opened, events):
    (mock,) = opened(events).finished_mocks()
    blank, wrong, rough = mock.results().questions
    assert (blank.result.ending, wrong.flagged, wrong.section) == ("blank", True, "Linear Models")
    assert (wrong.result.mark.message, wrong.result.mark.mistake) == ("Multiply.", "Multiply.")
    assert (mock.results().seconds, blank.seconds) == (600.5, 600.5)
    assert rough.result.ending == "incorrect" and "rounded too far" in rough.result.mark.message


def test_a_question_whose_table_is_gone_counts_only_if_it_was_answered(opened, events):
    Path("costs.csv").unlink()
    student = opened(events)
    finished, (paused,) = student.mock("finished"), student.paused_mocks()
    lost = finished.results().questions[0]
    assert (lost.title, lost.result, lost.needs_review, lost.is_right) == (
        "tab",
        None,
        False,
        False,
    )
    assert finished.results().asked == 2 and finished.review(0) is None
    paused.do(Visit(0)), paused.do(Respond(0, "c"))
    assert paused.view().prompt is None and "no longer there" in repr(paused.view().text)
    paused.do(Finish())
    assert (paused.results().right, paused.results().asked) == (1, 3)
    (kept,) = student.store.replies("tab")
    assert (kept.verdict, kept.topic, kept.seed, kept.parts, kept.given) == (
        ("correct", "own-problems", "", 1, "{}")
    )


def test_a_question_that_can_no_longer_be_drawn_does_not_stop_its_mock(opened):
    mock = opened(mock_events("m", x="{formula: 'ln(0 - 1)'}")).mock("m")
    mock.do(Finish())
    assert mock.results().asked == 2


def test_a_database_keeps_the_order_of_its_replies_when_the_clock_went_back():
    replies = [reply("b", "1", "correct", START + 9), reply("a", "1", "incorrect")]
    assert [r.id for r in Store(old_database([], replies)).replies()] == ["b", "a"]


def test_mocks_are_in_order_of_their_start_and_each_problem_has_its_own_order(student):
    later = [event | {"at": START + 60} for event in mock_events("z")]
    replies = [reply("b", "1", "correct", START + 9), reply("a", "1", "correct") | {"problem": "q"}]
    bring(student, [*mock_events("a"), *later], replies)
    assert [mock.id for mock in student.paused_mocks()] == ["z", "a"]
    assert [each.rank for each in student.store.replies()] == [START, START + 9]


def test_an_export_adds_nothing_to_the_database_that_it_came_from(events, small_bank, clock):
    student = Student(small_bank, Store(old_database(events)), clock)
    before = student.export_progress()
    assert bring(student, events).export_progress() == before


def test_an_unknown_verdict_is_refused(student):
    with pytest.raises(SrmkitError, match="'right'"):
        bring(student, [], [reply("a", "1", "right")])


def test_a_database_with_a_garbled_mock_is_left_untouched(events):
    path = old_database([*events[:2], events[2] | {"data": "{"}])
    before = path.read_bytes()
    with pytest.raises(SrmkitError, match=r"is damaged \(Input data"):
        Store(path)
    assert path.read_bytes() == before


def test_an_upgrade_that_fails_at_any_statement_leaves_the_file_wholly_old(events, monkeypatch):
    path, connect = old_database(events[:3]), sqlite3.connect
    old, statements = path.read_bytes(), []

    def failing(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(statements.append)
        db.set_progress_handler(lambda: len(statements) == failure, 1)
        return db

    monkeypatch.setattr(sqlite3, "connect", failing)
    for failure in count(1):
        statements.clear()
        try:
            Store(path).close()
        except SrmkitError as error:
            assert "interrupted" in str(error) and "damaged" not in str(error)
            if statements[failure - 1] != "COMMIT":  # That may have done its work already.
                assert path.read_bytes() == old
                continue
        break
    monkeypatch.undo()
    assert (
        failure > 25
        and len(Store(path).replies()) == 4
        and Store(path).subjects("paper", ended=False)
    )
