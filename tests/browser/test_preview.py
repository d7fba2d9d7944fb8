"""The preview follows a file as it is saved, with no press of a key."""

from playwright.sync_api import expect

from tests.bank.test_own_problems import FIXED_SUM
from tests.browser.hosts import LocalHost
from tests.browser.tab import with_query


def test_a_faulty_folder_opens_and_each_save_is_shown(browser, home, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    file = folder / "factor.yaml"
    file.write_text(FIXED_SUM.replace("ols.t-test", "ols.t-tset"))
    with LocalHost(home, "--bank", folder) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(with_query(host.address, "page=preview"))
        expect(page.locator("#faults")).to_contain_text("did you mean 'ols.t-test'")
        file.write_text(FIXED_SUM)
        expect(page.locator("main")).to_contain_text("No faults")
        file.write_text(FIXED_SUM.replace("A development factor", "Another title"))
        expect(page.locator("h1")).to_have_text("Another title")
