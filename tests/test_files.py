"""A command's files are wholly old or wholly new, whatever goes wrong."""

import errno
import io
import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from srmkit.cli import main
from tests.export.files import contents, save_perfect_papers

OPERATIONS = [
    *((os, name) for name in ("rename", "replace", "mkdir", "rmdir", "unlink", "remove")),
    (io, "open"),
]


def run_with_a_failure(words, failing, failure, after):
    """Whether the command got as far as file operation number `failing`, and whether it failed."""
    calls = count()
    reached = []

    def faulty(real):
        def operation(*arguments, **options):
            if next(calls) != failing:
                return real(*arguments, **options)
            reached.append(True)
            if after:
                getattr(real(*arguments, **options), "close", bool)()
            raise failure

        return operation

    with pytest.MonkeyPatch.context() as patch:
        for module, name in OPERATIONS:
            patch.setattr(module, name, faulty(getattr(module, name)))
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    return bool(reached), bool(result.exit_code)


@pytest.mark.parametrize(
    ("failure", "after"),
    [
        (PermissionError(errno.EACCES, "The file is in use"), False),
        (OSError(errno.ENOSPC, "No space left on device"), False),
        (KeyboardInterrupt(), True),
    ],
    ids=["open elsewhere", "disk full", "interrupted"],
)
@pytest.mark.parametrize("command", ["export", "grade"])
def test_each_file_operation_may_fail(run, sample_file, command, failure, after, monkeypatch):
    monkeypatch.setattr("srmkit.bank.catalogue.BUILT_IN", Path("none").resolve())
    Path("none").mkdir()
    export = ("export", sample_file(), "--format", "json", "--out", "class/out", "--force")
    grade = ("grade", "class/out/key.json", "replies.csv", "--out", "class/out", "--force")
    run(*export, "--versions", 3, "--format", "html", "--seed", 1)
    save_perfect_papers("class/out")
    run(*grade)
    for edited in ("responses-blank.csv", "items.csv"):
        Path("class/out", edited).write_text("edited")
    Path("replies.csv").write_text("name,version,1a,1b\nAnn,1,2,3\n")
    words = (*export, "--versions", 2, "--seed", 2) if command == "export" else grade
    shutil.copytree("class", "saved")
    old = contents("class")
    run(*words)
    new, outcomes = contents("class"), set()
    for failing in count():
        shutil.rmtree("class")
        shutil.copytree("saved", "class")
        reached, failed = run_with_a_failure(words, failing, failure, after)
        if not reached:
            break
        found = contents("class")
        assert found in (old, new) and (failed or found == new), failing
        outcomes.add(found == new)
    assert failing > 20 and outcomes == {True, False} and old != new


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP"])
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_a_signal_leaves_no_file_and_no_process(tmp_path, stop, send):
    words = ["export", "lm-summary", "--versions", "5000", "--format", "json", "--out", "deep/out"]
    process = subprocess.Popen(
        [sys.executable, "-m", "srmkit", *words],
        start_new_session=True,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(getattr(signal, stop), signal.SIG_DFL),
    )
    while not any(tmp_path.glob(".srmkit-*/new/sheets/*")):
        assert process.poll() is None
        time.sleep(0.02)
    getattr(os, send)(process.pid, getattr(signal, stop))
    # Every worker holds the pipe, so reaching its end shows that all have gone.
    assert b"Traceback" not in process.communicate(timeout=60)[1] and process.returncode
    assert list(tmp_path.iterdir()) == []


FIT = ("fit", "stackloss", "stack.loss ~ .")


@pytest.mark.parametrize(
    "words",
    [(*FIT, "--fitted"), (*FIT, "--report"), ("formulas", "line-from-sums", "--html")],
    ids=lambda words: words[-1],
)
def test_only_a_commands_own_output_is_replaced(run, words):
    mine = Path("roster.csv")
    mine.write_text("name\nAnn\n")
    assert "--force" in run(*words, mine, fails=True) and mine.read_text() == "name\nAnn\n"
    run(*words, mine, "--force")
    run(*words, mine)
    mine.write_bytes(b"my notes," + mine.read_bytes())
    assert "--force" in run(*words, mine, fails=True)


def test_a_fit_saves_all_of_its_files_or_none(run):
    Path("plots").mkdir()
    Path("plots/qq.svg").write_text("<svg/>")
    assert "qq.svg" in run(*FIT, "--fitted", "f.csv", "--save-plots", "plots", fails=True)
    assert set(contents(".")) == {"plots", "plots/qq.svg"}


def test_a_failed_progress_export_leaves_no_file(run, monkeypatch):
    def full(path, _):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "No space" in run("progress", "export", "mine.json", fails=True)
    assert contents(".") == {}
