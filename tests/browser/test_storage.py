"""Storage that is full, refused or cleared."""

import json
import re
import resource
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import LocalHost, chromium_options

CLAIMS = "problem=course-claims&seed=1"
only_on_site = pytest.mark.parametrize("host", ["site"], indirect=True)
ROOM = 30_000_000  # The copy for offline use takes a third.
# Chromium goes by the room that it last found, until something is stored that does not fit.
OVERFILL = """size => new Promise((done) => {
    const request = indexedDB.open("ballast");
    request.onupgradeneeded = () =>
        request.result.createObjectStore("").put(new Blob([new Uint8Array(size)]), 0);
    request.onsuccess = request.onerror = () => done();
})"""


def limit_storage(host, tab, size):
    if isinstance(host, LocalHost):
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    else:
        devtools(host, tab, "Storage.overrideQuotaForOrigin", quotaSize=size)
        if size < ROOM:
            tab.page.evaluate(OVERFILL, 2 * ROOM)


def devtools(host, tab, command, **fields):
    origin = f"http://127.0.0.1:{host.port}"
    tab.page.context.new_cdp_session(tab.page).send(command, {"origin": origin, **fields})


def test_full_storage_is_said_and_the_reply_is_not_shown_as_made(tab, host, expected_errors):
    expected_errors.append("status of 400")
    limit_storage(host, tab, ROOM)
    tab.open(CLAIMS).type("111")
    limit_storage(host, tab, 1)
    tab.type("222")
    expect(tab.alert).to_contain_text(re.compile("is full|cannot be kept"))
    expect(tab.marks("wrong")).to_have_count(1)
    expect(tab.box).to_have_value("222")
    assert tab.stored() == ["111"]

    limit_storage(host, tab, ROOM)
    tab.press("Today", "Resume").type("333")
    expect(tab.notices).to_be_empty()
    assert tab.reload().stored() == ["111", "333"]


def test_refused_storage_is_said_at_once(new_tab, host, chromium, home, tmp_path, expected_errors):
    expected_errors.append("status of 404")
    shutil.rmtree(home, ignore_errors=True)
    home.write_text("A file is in the way of the local host's folder.")
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(blocking))
    with chromium.launch_persistent_context(tmp_path / "profile", **chromium_options()) as context:
        tab = new_tab(context).open(CLAIMS)
        expect(
            tab.page.get_by_text(re.compile("refuses to store|cannot be kept")).first
        ).to_be_visible()
        expect(tab.box).to_have_count(0)


@only_on_site
def test_the_site_asks_to_keep_its_storage_and_offers_a_backup(tab):
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tab.open().press("SRM quiz", "Show solution", "Leave for now")
    assert tab.page.evaluate("window.asked")
    expect(tab.link("Save a backup")).to_be_visible()


@only_on_site
def test_storage_that_is_cleared_under_an_open_tab_starts_afresh_and_whole(tab, host):
    tab.open(CLAIMS).type("111")
    backup = tab.export()
    devtools(host, tab, "Storage.clearDataForOrigin", storageTypes="indexeddb")
    assert tab.stored() == []
    assert tab.import_(backup).reload().stored() == ["111"]


@only_on_site
def test_a_reply_writes_a_small_part_of_a_long_history(tab):
    backup = json.loads(tab.open(CLAIMS).type("111").export())
    (reply,) = backup["replies"]
    backup["replies"] += [
        reply | {"id": str(n), "attempt": str(n), "problem": f"gone-{n % 300}"}
        for n in range(20_000)
    ]
    tab.import_(json.dumps(backup).encode()).press("Today", "Resume")
    (worker,) = tab.page.workers
    worker.evaluate(
        """() => {
            const { put } = IDBObjectStore.prototype;
            self.written = 0;
            IDBObjectStore.prototype.put = function (value, key) {
                self.written += value.bytes?.length ?? 0;
                return put.call(this, value, key);
            };
        }"""
    )
    tab.type("222")
    assert 0 < worker.evaluate("written") < 500_000
    assert len(tab.reload().stored()) == 20_002
