"""Progress is found wherever it was kept."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from srmkit import windows
from srmkit.study.home import open_store
from srmkit.study.store import Store

STORED = Path(__file__).parents[1] / "stored"
PRIVATE = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/srmkit"


@pytest.fixture
def app_data(tmp_path, monkeypatch):
    """A user of Windows, who has named no folder."""
    user = tmp_path / "Zoë Łukasz [2]"
    local = user / "AppData" / "Local"
    monkeypatch.delenv("SRMKIT_HOME")
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    monkeypatch.setattr(Path, "home", lambda: user)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: local / name)
    return local


def leave(version, folder):
    folder.mkdir(parents=True)
    return Path(shutil.copy(STORED / version / "progress.sqlite", folder))


def entries(store):
    with closing(store):
        return {*store.replies(), *store.events()}


def path_of(store):
    store.close()
    return store.path


def test_progress_is_in_the_data_folder_but_on_windows_or_where_named(app_data, monkeypatch):
    assert path_of(open_store()) == Path.home() / ".srmkit" / "progress.sqlite"
    assert not Path.home().exists()
    monkeypatch.setattr(windows, "IS_WINDOWS", False)
    assert path_of(open_store()) == app_data / "srmkit" / "progress.sqlite"
    monkeypatch.setenv("SRMKIT_HOME", "~/there")
    assert path_of(open_store()) == Path("~/there/progress.sqlite").expanduser()


@pytest.mark.parametrize("folder", ["srmkit", PRIVATE.format("3.11")], ids=["installer", "store"])
def test_what_0_1_0_stored_on_windows_is_found_whole(run, app_data, folder):
    leave("1", app_data / folder)
    assert json.loads(run("stats", "--json"))["attempts"] == 3
    shutil.rmtree(app_data)  # As when that Python is uninstalled.
    assert entries(open_store()) == entries(Store(leave("1", Path("copy"))))
    assert "2 of 3" in run("exam", "srm", typed="q\n")


def test_each_pythons_progress_is_merged_once_and_its_file_kept(app_data):
    leave("1", app_data / PRIVATE.format("3.11"))
    leave("2", app_data / PRIVATE.format("3.12"))
    first, second = (entries(Store(leave(version, Path(version)))) for version in "12")
    assert {entry.id for entry in entries(open_store())} == {entry.id for entry in first | second}
    assert [file.name for file in app_data.rglob("*.sqlite")] == ["progress-moved.sqlite"] * 2
    path_of(open_store()).unlink()
    assert not entries(open_store())


def test_a_file_that_cannot_be_renamed_is_not_counted_twice(app_data):
    leave("1", app_data / "srmkit").with_stem("progress-moved").mkdir()
    assert entries(open_store()) == entries(open_store()) == entries(Store(leave("1", Path("1"))))


def test_a_damaged_earlier_file_is_named_and_left(run, app_data):
    earlier = leave("1", app_data / "srmkit")
    earlier.write_bytes(b"hello" * 900)
    assert f"{earlier} is damaged" in run("stats", fails=True)
    assert earlier.read_bytes() == b"hello" * 900


def test_a_named_folder_takes_nothing_in(app_data, monkeypatch):
    earlier = leave("1", app_data / "srmkit")
    monkeypatch.setenv("SRMKIT_HOME", "elsewhere")
    assert not entries(open_store()) and earlier.exists()
