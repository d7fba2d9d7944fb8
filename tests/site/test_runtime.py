"""The real fetch is tried by checks/in_pyodide."""

import sys

import pytest

from srmkit import SrmkitError
from srmkit.site.runtime import fetch_runtime

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs XDG_CACHE_HOME and sh")


def test_a_missing_npm_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SrmkitError, match=r"install Node\.js"):
        fetch_runtime()


def test_a_failed_fetch_gives_its_reason_and_leaves_nothing(monkeypatch, tmp_path):
    (tmp_path / "npm").write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SrmkitError, match=r"(?s)network.*ENOTFOUND"):
        fetch_runtime()
    assert list((tmp_path / "cache/srmkit").iterdir()) == []


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").write_text("")
    with pytest.raises(SrmkitError, match="cannot save Pyodide"):
        fetch_runtime()
