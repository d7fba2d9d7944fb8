"""What only the static site does: starting, working offline, and changing version."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import build_site, chromium_options

pytestmark = pytest.mark.parametrize("host", ["site"], indirect=True)
EXPOSURE = "problem=poisson-exposure&seed=1"


@pytest.fixture(scope="session")
def other_site(tmp_path_factory):
    """It lacks the course's problems."""
    return build_site(tmp_path_factory.mktemp("other-site"))


def has_course(tab):
    tab.press("Bank").page.get_by_role("combobox", name="Exam").first.select_option("")
    return bool(tab.settled().link("A slope that needs algebra").count())


def look_for_update(tab):
    """Returns once a new version has been installed, or given up."""
    tab.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            if (installing) await new Promise((done) => (installing.onstatechange = done));
        }"""
    )


def test_what_is_typed_while_the_engine_loads_is_marked(tab):
    held = []
    tab.page.context.route("**/engine/app-*", lambda route: held.append(route))
    with tab.page.context.expect_event("request", lambda request: "engine/app-" in request.url):
        tab.page.goto(f"{tab.address}?{EXPOSURE}")
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.page.keyboard.type("111\n")
    held[0].continue_()
    expect(tab.marks("wrong")).to_have_count(1)
    expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    assert tab.stored() == ["111"]


def test_a_download_that_fails_is_said_and_can_be_tried_again(tab, expected_errors):
    expected_errors += ["ERR_FAILED", "Failed to fetch", "wasm instantiation"]
    tab.page.context.route("**/engine/wasm-*", lambda route: route.abort(), times=1)
    tab.open(EXPOSURE)
    expect(tab.notices).to_contain_text("could not be loaded")
    tab.button("Reload").click()
    expect(tab.box).to_be_visible()


def test_it_installs_and_works_offline_in_a_later_visit(new_tab, host, chromium, tmp_path):
    def browser():
        return chromium.launch_persistent_context(tmp_path / "profile", **chromium_options())

    with browser() as context:
        tab = new_tab(context).open(EXPOSURE).type("111")
        tab.wait_until_offline_copy()
        session = context.new_cdp_session(tab.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        session.send("Network.clearBrowserCache")
    assert sum(size for _, size in set(host.served)) <= 10_000_000
    host.kill()
    with browser() as context:
        tab = new_tab(context).open("problem=course-claims&seed=1").type("222")
        assert tab.stored() == ["111", "222"]


def test_a_new_version_waits_for_the_mock_and_other_tabs(tab, new_tab, host, other_site):
    tab.open(EXPOSURE).type("111").wait_until_offline_copy()
    tab.press("Leave for now", "Mocks", "10 questions").answer_anyhow().press("Next")
    host.folders[host.PATH], host.served = other_site, []
    look_for_update(tab)
    assert {path.split("/")[-1][:3] for path, _ in host.served if "/engine/" in path} == {"app"}
    expect(tab.reload().title).to_contain_text("Question 2")
    expect(tab.notices).to_be_empty()

    second = new_tab().open()
    assert has_course(second)
    second.press("Update")
    expect(second.notices).to_contain_text("other tabs")
    second.page.close()

    tab.press("Pause", "Leave for now")
    with tab.page.expect_navigation():
        tab.button("Update").click()
    expect(tab.settled().main).to_contain_text("1 of 10 answered")
    assert not has_course(tab)
    assert tab.stored() == ["111"]
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_a_version_that_is_half_uploaded_is_not_taken(tab, host, other_site, tmp_path):
    tab.open().wait_until_offline_copy()
    half = host.folders[host.PATH] = shutil.copytree(other_site, tmp_path / "half")
    (archive,) = half.glob("engine/app-*")
    archive.write_bytes(archive.read_bytes()[:1000])
    look_for_update(tab)
    assert has_course(tab.reload())
    expect(tab.notices).to_be_empty()


def test_two_sites_on_one_origin_keep_apart(tab, new_tab, host, other_site):
    host.folders["/"] = other_site
    outer = new_tab(address=host.address_of("/")).open(EXPOSURE).type("111")
    outer.wait_until_offline_copy()
    tab.open("problem=course-claims&seed=1").type("222")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.includes('301')")
    host.kill()
    assert outer.reload().stored() == ["111"]
    assert tab.reload().stored() == ["222"]
