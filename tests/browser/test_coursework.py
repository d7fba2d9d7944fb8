"""Downloading a data file, and writing and marking an answer, on a phone."""

from playwright.sync_api import expect

from srmkit.document import files_in
from srmkit.solver.draw import draw
from tests.browser.tab import PHONE
from tests.browser.test_item_types import faults_of

WORDS = "Older cars were <b>cheaper</b>.\nSo age stands in for price."


def test_a_file_is_fetched_and_an_answer_survives_each_reload(tab, bank):
    page = tab.page
    page.set_viewport_size(PHONE)
    tab.open("problem=data-repair-costs&seed=4")
    (file,) = files_in(draw(bank.problem("data-repair-costs"), 4).text)
    with page.expect_download() as download:
        page.get_by_role("link", name=file.name).click()
    assert download.value.suggested_filename == file.name
    assert download.value.path().read_bytes() == file.text.encode()
    tab.press("Skip", "Skip", "Skip")
    page.get_by_label("Your answer").fill(WORDS)
    assert faults_of(tab) == []
    page.reload()
    expect(tab.settled().main.get_by_label("Your answer")).to_have_value(WORDS)
    expect(tab.main).not_to_contain_text("Model answer")
    tab.press("Compare")
    page.reload()
    expect(tab.settled().main.locator(".written")).to_have_text(WORDS)
    page.get_by_label("holds price fixed").check()
    assert faults_of(tab) == []
    tab.press("Save my marks")
    page.reload()
    expect(tab.settled().main).to_contain_text("You gave yourself 1 of 3 points.")
    expect(page.get_by_label("holds price fixed")).to_be_checked()
    assert faults_of(tab) == []
