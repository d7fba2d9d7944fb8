import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from srmkit.clock import DAY
from srmkit.errors import SrmkitError
from srmkit.study import store as store_module
from srmkit.study.schedule import records_of
from srmkit.study.store import Store, Tally
from tests.study.histories import START, event, showing


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a" / "b" / "progress.sqlite"


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store


def alter(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)


def test_reading_makes_no_file_and_sees_one_that_another_makes(store, path):
    assert records_of(store, START) == {} and not path.parent.exists()
    with closing(Store(path)) as other:
        other.add(showing("+"))
    assert len(store.replies()) == 1


def test_entries_keep_their_order_when_the_clock_goes_back(store):
    store.add([*showing("+", 5), *showing("x", 0), *showing("s", 6), *showing("w", 1, "other")])
    assert [reply.verdict for reply in store.replies("p")] == ["correct", "incorrect", "skipped"]
    assert [reply.problem for reply in store.replies()] == ["other", "p", "p", "p"]
    store.add(events=[event("c", at=START + 9), event("b"), event("a"), event("z", "t", "goal")])
    assert [each.id for each in store.events("s")] == ["c", "b", "a"]
    assert [each.rank - START for each in store.events()] == pytest.approx(
        [0, 9, 9.001, 9.002], 1e-5
    )


def test_subjects_are_listed_latest_first_whatever_the_clock_says(store):
    store.add(events=[event(id_, id_, "quiz", START - n) for n, id_ in enumerate("abcd")])
    store.add(events=[event("e", "c", "end"), event("f", "f", "paper"), event("g", "a")])
    assert store.subjects("quiz", ended=False) == ["d", "b", "a"]
    assert store.subjects("quiz", ended=False, most=1) == ["d"]
    assert store.subjects("quiz", ended=True) == ["c"]


def test_a_merge_counts_what_is_new_and_keeps_the_earlier_of_two_replies_to_one_part(store):
    (own,) = showing("+", 1)
    store.add([own], [event("a")])
    assert not records_of(store, START + DAY)["p"].missed
    assert store.merge([replace(own, at=own.at + 1, verdict="blank")], [event("a")]) == 0
    assert store.merge(store.replies(), []) == 0
    earlier = replace(own, at=START, verdict="incorrect")
    assert store.merge([earlier, *showing("+", problem="q")], [event("b")]) == 3
    assert store.replies("p") == [earlier] and records_of(store, START + DAY)["p"].missed


def test_a_block_of_writes_is_kept_whole_or_not_at_all(store):
    with pytest.raises(KeyError), store.writing():
        store.add(showing("+"), [event("a")])
        raise KeyError
    assert store.replies() == store.events() == []


def test_tallies(store):
    store.add([*showing("++h", topic="t"), *showing("f", 7, "q", topic="u", mode="exam")])
    assert store.tallies_by_problem() == [
        Tally("p", "t", "quiz", "correct", 0, 0, 2),
        Tally("p", "t", "quiz", "correct", 0, 1, 1),
        Tally("q", "u", "exam", "correct", 1, 0, 1),
    ]
    weekly = store.tallies_by_period(START, 7 * DAY, 2)
    assert [(tally.group, tally.count) for tally in weekly] == [(0, 2), (0, 1), (1, 1)]
    assert store.tallies_by_period(START + 1, 7 * DAY - 1, 1) == []


def test_an_older_cache_never_replaces_a_newer(store):
    assert store.cached_records() == ({}, set(), 0)
    store.add([*showing("++"), *showing("+", problem="q")])
    store.cache_records({"p": "newer"}, 2)
    store.cache_records({"p": "older"}, 1)
    assert store.cached_records() == ({"p": "newer"}, {"q"}, 3)


@pytest.mark.parametrize("harm", ["garbage", "truncated", "middle", "stray page"])
def test_a_damaged_database_is_reported_and_untouched(store, path, harm):
    store.add(showing("+" * 300, given="x" * 500, topic="t", seed="1"))
    data = path.read_bytes()
    spoiled = {
        "garbage": b"hello" * 900,
        "truncated": data[:50_000],
        "middle": data[:81_920] + b"\xff" * 8192 + data[90_112:],
        "stray page": data[:28] + (len(data) // 4096 + 1).to_bytes(4) + data[32:] + bytes(4096),
    }[harm]
    path.write_bytes(spoiled)
    with pytest.raises(
        SrmkitError, match=r"is damaged \(\w.*\) and was left untouched.*--no-save$"
    ):
        Store(path).add(showing("+"))
    assert path.read_bytes() == spoiled


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 3", "is from a newer srmkit and was left untouched; upgrade"),
        (
            "PRAGMA application_id = 7",
            "is another program's and was left untouched; set SRMKIT_HOME",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_write_is_refused_each_time(store, path, change, message):
    with closing(Store(path)) as other:
        other.add(showing("+"))
    alter(path, change)
    before = path.read_bytes()
    for _ in range(2):
        with pytest.raises(SrmkitError, match=message):
            store.add(showing("+"))
    assert path.read_bytes() == before


def test_a_locked_database_is_not_called_damaged(path, monkeypatch):
    monkeypatch.setattr(store_module, "_SECONDS_TO_WAIT", 0)
    with closing(Store(path)) as store:
        store.add(showing("+"))
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert records_of(store, START)["p"].count == 1
            with pytest.raises(
                SrmkitError, match=r"locked\. Close the program that is using it, or"
            ):
                store.add(showing("+"))
            other.rollback()
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(SrmkitError, match=r"locked\. Close the program"):
                Store(path)
        store.add(showing("+"))
        assert len(store.replies()) == 2


def test_a_read_only_database_is_read_and_not_called_damaged(store, path, monkeypatch):
    store.add(showing("+"))
    connect = sqlite3.connect  # A file's permissions do not bind an administrator.
    monkeypatch.setattr(
        sqlite3, "connect", lambda p, *a, **k: connect(f"{p.as_uri()}?mode=ro", *a, **k, uri=True)
    )
    with closing(Store(path)) as read_only:
        assert records_of(read_only, START)["p"].count == 1
        with pytest.raises(
            SrmkitError, match=r"readonly database\. Set SRMKIT_HOME to another folder,"
        ):
            read_only.add(showing("+"))


def test_a_folder_that_cannot_be_made_is_explained(store, path):
    path.parents[1].write_text("not a folder")
    with pytest.raises(SrmkitError, match=r"cannot be kept in .*sqlite: [^\[]+\. Set SRMKIT_HOME"):
        store.add(showing("+"))


def test_threads_share_a_store(store):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: (store.add(showing("+")), records_of(store, START)), range(12)))
    assert records_of(store, START)["p"].count == 12


def test_a_closed_store_stays_closed(store, path):
    store.close()
    with closing(Store(path)) as other:
        other.add(showing("+"))
    with pytest.raises(SrmkitError, match="closed database"):
        store.replies()
