"""An instructor sets a paper, by keyboard, on a phone's screen."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.browser.test_accessibility import findings


@pytest.mark.parametrize("host", ["local"], indirect=True)
def test_from_the_search_to_the_download(tab, host, expected_errors):
    expected_errors += ["status of 400", "ERR_CONNECTION_REFUSED"]  # The server is restarted.
    page, found = tab.page, []

    def enter(*names):
        for name in names:
            tab.button(name).or_(tab.link(name)).first.press("Enter")
            tab.settled()

    def check(screen):
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            found.extend(findings(tab, screen))

    def download(name):
        with page.expect_download() as started:
            enter(name)
        return Path(started.value.path())

    page.set_viewport_size(PHONE)
    tab.open()
    enter("Settings")
    with page.expect_navigation():
        enter("Choose problems")
    enter("Start a set")
    for id_ in ("course-claims", "lm-summary", "poisson-exposure"):
        page.get_by_role("searchbox").fill(id_)
        expect(page).to_have_url(re.compile(id_))
        expect(page.locator("#found li").first).to_contain_text(id_)
        page.locator(f"#listed-{id_} button").press("Enter")
        expect(page.locator(f"#listed-{id_} button.primary")).to_be_focused()
    page.locator("#found li a").first.press("Enter")
    expect(tab.panel).to_contain_text("Worked solution")
    check("choosing")

    enter("Arrange")
    page.locator('[id="up-poisson-exposure~1"]').press("Enter")
    tab.settled().page.keyboard.press("Enter")  # The button has kept the focus.
    tab.settled()
    enter("Remove", "Undo")
    points = page.get_by_label("Points for").first
    points.fill("none")
    points.press("Enter")
    expect(tab.alert).to_contain_text("Points run from")
    check("arranging")
    points.fill("10")
    page.get_by_label("A cover page").press("Space")
    page.get_by_label("Title", exact=True).fill("Midterm")
    with page.expect_response(lambda response: "Midterm" in (response.request.post_data or "")):
        page.keyboard.press("Tab")
    host.kill()
    host.start()
    expect(tab.reload().main).to_contain_text("Midterm · 3 chosen")
    enter("3. ")
    check("an entry")
    with page.expect_response(lambda response: "set-parts" in response.url):
        page.get_by_label("Ask (f)").press("Space")
    expect(tab.reload().page.get_by_label("Ask (f)")).not_to_be_checked()

    enter("Paper")
    expect(tab.main).to_contain_text("Problem 1 (10 points)")
    check("the paper")
    enter("As printed")
    page.wait_for_function("() => document.querySelector('.leaf').naturalWidth")
    check("its pages")

    enter("Download")
    roster = {"name": "class.csv", "mimeType": "text/csv", "buffer": b"name\nAnn\nBo\n"}
    page.get_by_label("Choose a class list").set_input_files(roster)
    expect(tab.main).to_contain_text("2 students")
    enter("Make the papers")
    with ZipFile(download("Download zip 1")) as papers:
        key = json.loads(papers.read("key.json"))
        assert papers.read("print.pdf").startswith(b"%PDF")
    assert [version["name"] for version in key["versions"]] == ["Ann", "Bo"]
    assert list(key["sources"]) == ["poisson-exposure", "course-claims", "lm-summary"]
    check("the downloads")

    set_file = download("Download the set file")
    enter("srmkit")
    check("the sets")
    page.get_by_label("Open a set file").set_input_files(set_file)
    expect(page.get_by_label("A cover page")).to_be_checked()
    assert page.url.endswith("page=set&set=1") and found == []
