import json
from types import SimpleNamespace

import pytest

from srmkit.site import engine


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_damaged_database_gets_advice_that_a_browser_can_follow(bank, home, method):
    home.mkdir()
    (file := home / "progress.sqlite").write_bytes(b"not a database" * 100)
    site = object.__new__(engine.Engine)  # Starting one takes a built site's archive.
    site._bank, site._app, site.progress_path = bank, None, str(file)
    said = json.loads(site.handle(method, "", SimpleNamespace(to_bytes=bytes)))["body"]
    assert "is damaged" in said and "import a backup" in said
    assert "--no-save" not in said and str(file) not in said
