"""What only `srmkit web` does: serving one origin on loopback, and sharing the terminal's file."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import SiteHost
from tests.browser.tab import with_query

pytestmark = pytest.mark.parametrize("host", ["local"], indirect=True)
CLAIMS = "problem=course-claims&seed=1"


def status_of(host, method, query, headers):
    connection = HTTPConnection("127.0.0.1", host.port)
    path = with_query(f"/?{urlsplit(host.address).query}", query)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status


def test_a_reply_to_a_dead_server_is_kept_in_its_box(tab, host, run, expected_errors):
    expected_errors.append("net::ERR_")
    tab.open(CLAIMS)
    host.kill()
    tab.type("111")
    expect(tab.alert).to_contain_text("not running")
    host.start()
    tab.press("Check")
    expect(tab.marks("wrong")).to_have_count(1)
    assert json.loads(run("stats", "--json"))["attempts"] == 1


def test_a_page_from_another_origin_cannot_post(host, browser, home, tmp_path):
    action = with_query(host.address, "page=begin")
    form = f'<form method="post" action="{action}"><button name="exam" value="srm">Go</button>'
    (tmp_path / "index.html").write_text(form)
    with SiteHost(tmp_path) as other, browser.new_page() as page:
        page.goto(other.address)
        with page.expect_response(action) as posted:
            page.get_by_role("button").click()
        assert posted.value.status == 403
    assert not (home / "progress.sqlite").exists()


def test_another_host_name_and_a_huge_request_are_refused(host):
    assert status_of(host, "GET", "", {}) == 200
    assert status_of(host, "GET", "", {"Host": f"other.test:{host.port}"}) == 403
    assert status_of(host, "POST", "page=quiz", {"Content-Length": str(10**6)}) == 413
    assert status_of(host, "POST", "page=import", {"Content-Length": str(10**10)}) == 413
