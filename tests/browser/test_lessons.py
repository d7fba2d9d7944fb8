"""Reading a lesson, on both hosts."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.browser.test_accessibility import findings

LESSON = "page=lesson&id=course-loading"


def caption(tab):
    return tab.page.locator("#caption-growth")


def test_from_the_course_through_a_lesson_to_its_practice(tab):
    tab.open().press("Course").page.get_by_text("Generalized linear models").last.click()
    tab.press("not read A loading")
    expect(tab.type("5850.137*7").main).to_contain_text("do not multiply")
    expect(tab.box).to_be_focused()
    expect(tab.type("835.7").marks("right")).to_have_count(1)
    expect(tab.press("Show the solution").main).to_contain_text("It is above zero")

    expect(tab.press("I know this already").marks("known")).to_have_count(1)
    expect(tab.press("Undo", "Mark as read").main).to_contain_text("Marked as read")
    expect(tab.marks("right")).to_have_count(1)  # The turn has kept its answer.
    expect(tab.reload().main).to_contain_text("Marked as read")
    expect(tab.press("Practise").main).to_contain_text("Find the total")


def test_a_figure_follows_its_controls_and_the_page_holds_still(tab):
    tab.page.set_viewport_size(PHONE)
    slider = tab.open(LESSON).page.get_by_role("slider", name="Loading")
    slider.focus()
    after = tab.page.get_by_role("heading", name="Adding up")
    places = slider.bounding_box(), after.bounding_box()
    for key in ["ArrowRight"] * 7:
        tab.page.keyboard.press(key)
    expect(caption(tab)).to_contain_text("Loaded by 9, and rising. That is as high")
    expect(slider).to_have_attribute("aria-valuetext", "9")
    expect(slider).to_be_focused()
    assert (slider.bounding_box(), after.bounding_box()) == places

    expect(caption(tab.press("5 · falling"))).to_contain_text("Loaded by 5, and falling")
    expect(tab.page.get_by_role("radio", name="falling")).to_be_checked()
    tab.press("Less").page.get_by_text("rising", exact=True).click()
    expect(caption(tab)).to_contain_text("Loaded by 4, and rising")


def test_an_address_or_the_outline_goes_to_a_passage(tab):
    tab.page.set_viewport_size(PHONE)
    heading = tab.page.get_by_role("heading", name="Adding up")
    tab.open(LESSON).press("Adding up")
    for _ in ("by the outline", "by its address"):
        expect(heading).to_be_focused()
        expect(heading).to_be_in_viewport()
        assert heading.bounding_box()["y"] < 100
        tab.reload()


def test_a_lesson_is_accessible_in_both_themes(tab):
    tab.page.set_viewport_size(PHONE)
    found = []
    for theme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        found += findings(tab.open("page=course"), "the course")
        found += findings(tab.open(LESSON).type("1"), "a lesson")
        tab.options().last.press("Space")
        tab.press("Show the rest", "Check", "Show the solution", "I know this already")
        found += findings(tab, "a lesson, answered")
        tab.press("Undo")
    assert found == []


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_a_lesson_that_was_never_opened_works_offline(tab, host):
    tab.open().wait_until_offline_copy()
    host.kill()
    expect(caption(tab.open(LESSON).press("More"))).to_contain_text("Loaded by 3")
    host.start()


def test_a_lesson_opens_in_the_panel_at_the_formulas_passage(tab):
    tab.page.set_viewport_size(PHONE)
    tab.open("problem=course-claims").link("Formulas").click()
    tab.panel.locator(".entry a").last.click()
    heading = tab.panel.get_by_role("heading", name="Adding up")
    assert 0 < heading.bounding_box()["y"] - tab.panel.bounding_box()["y"] < 50


@pytest.mark.parametrize("host", ["local"], indirect=True)
@pytest.mark.parametrize(("lesson", "figure"), [("ar1-model", "memory"), ("links", "bending")])
def test_on_a_phone_the_controls_cover_neither_of_two_panels(tab, lesson, figure):
    tab.page.set_viewport_size(PHONE)
    panels = tab.open(f"page=lesson&id={lesson}").page.locator(f"#panels-{figure}")
    panels.evaluate("panels => panels.scrollIntoView()")
    upper, lower = (plot.bounding_box() for plot in panels.locator("svg.plot").all())
    controls = tab.page.locator("form", has=panels).locator(".controls").bounding_box()
    assert upper["y"] + upper["height"] <= controls["y"]
    assert controls["y"] + controls["height"] <= min(lower["y"], PHONE["height"])


@pytest.mark.parametrize("host", ["local"], indirect=True)
def test_a_tree_that_shrinks_above_its_controls_moves_nothing(tab):
    tab.page.set_viewport_size(PHONE)
    slider = tab.open("page=lesson&id=pruning").page.locator("form:has(#panels-price) [type=range]")
    control = slider.get_attribute("name").removeprefix("at.")
    moved = tab.move("price", control, slider.get_attribute("max"))
    assert (moved["shift"], moved["growth"]) == (0, 0)
