"""axe-core finds nothing serious on any screen, and no screen runs off a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import ROOT
from tests.browser.tab import PHONE, with_query

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WIDE = {"width": 1400, "height": 900}
# axe is not let fetch style sheets, which the page's policy would refuse.
FINDINGS = """async () => (await axe.run({ preload: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`))"""


def screens(tab):
    """Goes to each screen in turn, and names it."""

    def beside(tool):
        tab.link(tool).click()
        expect(tab.panel.get_by_role("heading", name=tool).first).to_be_visible()
        return tool

    tab.open()
    yield "welcome"
    tab.press("SRM quiz").open("problem=poisson-exposure&seed=1").press("Hint").type("0.3.1")
    yield "a question, with a hint and an unreadable reply"
    for tool in ("Tables", "Formulas", "Calculator"):
        yield beside(tool)
        tab.press("Close")
    tab.type("1").press("Show solution").show_all_steps()
    yield "a solution"
    yield beside("Report a doubt")
    tab.press("Close", "Finish")
    yield "a quiz's summary"
    for problem in ("residual-plot", "lm-summary"):
        tab.open(f"problem={problem}&seed=1")
        yield problem
        tab.answer_anyhow().press("Check")
        yield f"{problem}, answered"
    tab.press("Leave for now")
    yield "today"
    for names in (["Set your date"], ["Skip what you know"], ["Begin the test"], ["Stop"]):
        yield tab.press(*names).page.title()
    tab.press("Mocks")
    yield "mocks"
    tab.press("20 questions").answer_anyhow().press("Flag")
    yield "a mock"
    for buttons in (["Pause"], ["Resume", "Review"], ["Finish the mock"], ["Review"]):
        yield tab.press(*buttons).page.title()
    for links in (["Progress"], ["All past attempts"], ["Settings"], ["Bank"]):
        yield tab.press(*links).page.title()
    tab.main.get_by_role("listitem").first.click()
    tab.settled().press("Show solution")
    yield "a problem in the bank"
    tab.press("Progress", "All past attempts").main.get_by_role("listitem").last.click()
    yield tab.settled().page.title()
    for query in ("bank&words=gini", "formulas&topic=time-series", "glossary&words=residual"):
        tab.open(f"page={query}")
        yield query
    tab.open("page=nothing")
    yield "a fault"


def findings(tab, screen):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE.read_text(encoding="utf-8"))
    found = tab.page.evaluate(FINDINGS) + (["scrolls sideways"] if tab.overflow() else [])
    return [f"{screen}: {finding}" for finding in found]


@pytest.mark.parametrize("size", [PHONE, WIDE], ids=["phone", "wide"])
def test_every_screen_in_both_themes(tab, size, expected_errors):
    expected_errors.append("status of 404")
    tab.page.set_viewport_size(size)
    found = []
    for screen in screens(tab):
        for theme in ("dark", "light"):
            tab.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            found += findings(tab, f"{screen} ({theme})")
    assert found == []


@pytest.mark.parametrize("host", ["site"], indirect=True)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_screens_that_show_while_the_engine_loads(tab, theme):
    tab.page.emulate_media(color_scheme=theme)
    tab.page.set_viewport_size(PHONE)
    tab.page.context.route("**/engine/*", lambda _: None)
    for query in ("", "problem=poisson-exposure", "page=bank"):
        tab.page.goto(with_query(tab.address, query))
        expect(tab.page.get_by_role("progressbar")).to_be_visible()
        assert findings(tab, query) == []
