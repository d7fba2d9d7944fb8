"""One suite for both hosts. It takes minutes, so it runs only when named: pytest tests/browser"""

from contextlib import ExitStack
from pathlib import Path

import pytest

from srmkit import Bank
from tests.browser.hosts import LocalHost, SiteHost, build_site, chromium_options

HERE = Path(__file__).parent
COURSE = HERE / "course"


class Unwanted(pytest.Module):
    def collect(self):
        pytest.skip("the browser tests need Chromium and npm; see docs/publishing.md")


def pytest_pycollect_makemodule(module_path, parent):
    start = parent.config.invocation_params.dir
    if not any((start / name).resolve().is_relative_to(HERE) for name in parent.config.args):
        return Unwanted.from_parent(parent, path=module_path)
    return None


@pytest.fixture(scope="session")
def course():
    return Bank([COURSE])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"), "--bank", COURSE)


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(**chromium_options()) as launched:
        yield launched


@pytest.fixture(params=["local", "site"])
def host(request, home):
    if request.param == "local":
        chosen = LocalHost(home, "--bank", COURSE)
    else:
        chosen = SiteHost(request.getfixturevalue("site"))
    with chosen:
        yield chosen


@pytest.fixture
def expected_errors():
    """What a test that causes a fault lets the console say."""
    return []


@pytest.fixture
def new_tab(host, browser, expected_errors):
    """Tabs of one browser, unless given another. Any error or outside request fails the test."""
    from tests.browser.tab import Tab, watch

    faults = {}
    with ExitStack() as stack:
        usual = stack.enter_context(browser.new_context())

        def opened(context=usual, address=host.address):
            if context not in faults:
                faults[context] = watch(context, host.address)
            return Tab(context.new_page(), address)

        yield opened
    found = [fault for each in faults.values() for fault in each]
    assert [f for f in found if not any(text in f for text in expected_errors)] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
