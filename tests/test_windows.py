"""Where Windows differs. Each test runs on every system, with Windows' behaviour put in."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from srmkit import windows
from srmkit.cli import main
from srmkit.processes import cores_for
from tests.export.files import contents

FIT = ("fit", "stackloss", "stack.loss ~ .")
EXPORT = ("export", "poisson-exposure", "--format", "html", "--out")


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "IS_WINDOWS", True)


@pytest.mark.parametrize(
    "word", ["marks[1].csv", "band=$$", "~x", "~$roster.xlsx", "a %in% b", "$PATH", "m*v", "*.yml"]
)
def test_a_word_that_stands_for_no_files_stays_as_typed(word):
    Path("marks1.csv").touch()
    assert list(windows.expanded_arguments([word])) == [word]


def test_a_pattern_and_the_home_folder_are_expanded():
    Path("week[3]").mkdir()
    files = [Path("week[3]", name) for name in ("a.yaml", "b.yaml", "c.csv")]
    for file in files:
        file.touch()
    for pattern, found in (("*.yaml", files[:2]), ("*", files), ("?.csv", files[2:])):
        assert list(map(Path, windows.expanded_arguments([f"week[3]/{pattern}"]))) == found
    assert list(map(Path, windows.expanded_arguments(["~/mine"]))) == [Path.home() / "mine"]


def test_the_command_reads_the_very_files_that_were_named(monkeypatch, capsys, sample_file):
    def typed(*words):
        monkeypatch.setattr(sys, "argv", ["srmkit", *words])
        main(standalone_mode=False)
        return capsys.readouterr().out

    Path("d1.csv").write_text("y,band\n1,$\n2,$$\n4,$\n")
    Path("d[1].csv").write_text("y,band\n1,$\n2,$$\n4,$\n3,$$\n9,$$\n")
    summary = typed("fit", "d[1].csv", "y ~ band", "--base", "band=$$")
    assert "on 3 degrees of freedom" in summary and "band$ " in summary
    sample_file()
    assert [each["id"] for each in json.loads(typed("list", "*.yaml", "--json"))] == ["sample"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((*FIT, "--report", "fit 10:30.html"), "allows no : in a name"),
        ((*FIT, "--report", "why?/fit.html"), "allows no ? in a name"),
        ((*FIT, "--report", "aux.html"), "keeps the name aux for a device"),
        ((*EXPORT, "class/Con/week3"), "keeps the name Con for a device"),
        (("new", "con"), "keeps the name con for a device"),
    ],
)
def test_a_name_that_cannot_be_a_files_is_refused(run, words, message):
    assert message in run(*words, fails=True) and contents(".") == {}


def test_a_name_may_begin_like_a_devices(run):
    run(*FIT, "--report", "null/contrasts.html")
    assert Path("null/contrasts.html").is_file()


def test_a_missing_drive_is_named(run, monkeypatch):
    is_dir, out = Path.is_dir, Path("week3").resolve()
    monkeypatch.setattr(Path, "is_dir", lambda path: not out.is_relative_to(path) and is_dir(path))
    assert "week3: its drive is not connected" in run(*EXPORT, "week3", fails=True)


@pytest.mark.parametrize(("name", "is_long"), [("a", False), ("a" * 240, True)], ids=["a", "aaa"])
def test_a_path_that_fails_for_its_length_says_so(run, monkeypatch, name, is_long):
    def missing(*_):
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", name)

    monkeypatch.setattr(Path, "write_bytes", missing)
    assert ("too long" in run("progress", "export", "mine.json", fails=True)) == is_long


def test_an_export_is_as_open_to_others_as_any_new_folder(run):
    """A temporary folder is its owner's alone, and on Windows so is all that is moved out of it."""
    modes = []
    with pytest.MonkeyPatch.context() as patch:
        mkdir = os.mkdir
        patch.setattr(os, "mkdir", lambda path, mode: modes.append(mode) or mkdir(path, mode))
        run(*EXPORT, "week3")
    assert set(modes) == {0o777}


def test_a_pool_is_no_larger_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert cores_for(1000) == 61


@pytest.mark.parametrize("words", ["tables t 10", "tables normal", "--help", "quiz --help"])
def test_a_pipe_that_is_closed_as_windows_does_it_is_quiet(words):
    script = """if True:
        import errno, io, os, stat, sys
        from srmkit.cli import main

        class Closed(io.FileIO):
            def write(self, data):
                if stat.S_ISFIFO(os.fstat(1).st_mode):
                    raise OSError(errno.EINVAL, "Invalid argument")
                return super().write(data)

        sys.stdout = io.TextIOWrapper(io.BufferedWriter(Closed(1, "w", closefd=False)), "utf-8")
        main()
    """
    done = subprocess.run([sys.executable, "-c", script, *words.split()], capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_another_invalid_argument_is_reported(run, monkeypatch):
    def invalid(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(Path, "write_bytes", invalid)
    assert "Invalid argument" in run("progress", "export", "mine.json", fails=True)


def test_answers_saved_by_notepad_are_read_whatever_the_code_page():
    done = subprocess.run(
        [sys.executable, "-m", "srmkit", "quiz", "poisson-exposure", "--seed", "3"],
        input="−3.0877\r\n0.75×e^−2.8\r\n".encode("utf-8-sig"),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert b"2 of 2 answers correct" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_problem_saved_on_windows_is_the_same_problem(run, bank, encoding):
    text = bank.headers["poisson-exposure"].path.read_text("utf-8")
    Path("saved.yaml").write_text(text, encoding, newline="\r\n")
    saved, built_in = (run("solve", id_, "--seed", 3) for id_ in ("saved.yaml", "poisson-exposure"))
    assert saved == built_in
