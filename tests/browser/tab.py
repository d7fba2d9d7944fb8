"""A student's tab. Everything is found by role and label, as a screen reader would find it."""

import copy
import json
import re
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

import srmkit

PATIENCE = 60_000  # Milliseconds. Speed is the benchmark's business.
PHONE = {"width": 360, "height": 740}
expect.set_options(timeout=PATIENCE)
# Resolves after the frame that shows the redrawn figure.
_MOVE = """async ([figure, control, position]) => {
    const form = document.getElementById(`panels-${figure}`).closest("form");
    const controls = form.querySelector(".controls");
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    form.scrollIntoView({ block: "center" });
    await frame();
    const places = () => [controls.getBoundingClientRect().top, form.offsetHeight];
    const [[top, height], start] = [places(), performance.now()];
    const drawn = new Promise((done) => form.addEventListener("srmkit:figure", done));
    form.elements[`at.${control}`].value = position;
    controls.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn.then(frame);
    const seconds = (performance.now() - start) / 1000;
    return { seconds, shift: Math.trunc(places()[0] - top), growth: places()[1] - height };
}"""


def parts_of(bank, problem, seed):
    return srmkit.variant_json(srmkit.draw(bank.problem(problem), seed))["parts"]


def with_query(address, query):
    return f"{address}{'&' if '?' in address else '?'}{query}" if query else address


def watch(context, address):
    """A list that gathers the console's errors, and requests to anywhere else."""
    faults, origin = [], urljoin(address, "/")
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda event: faults.append(str(event.error)))
    context.on("console", lambda line: line.type == "error" and faults.append(line.text))
    own = (origin, f"blob:{origin}", "data:")
    context.on("request", lambda r: r.url.startswith(own) or faults.append(f"asked for {r.url}"))
    return faults


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.controls = page
        self.box = page.get_by_role("textbox", name="Your answer", exact=True)
        self.alert = page.get_by_role("alert")
        self.notices = page.locator("#host-status")
        self.main = page.get_by_role("main")
        self.title = page.get_by_role("heading", level=1)
        self.panel = page.get_by_role("complementary")
        page.on("dialog", lambda dialog: dialog.accept())

    def open(self, query=""):
        self.page.goto(with_query(self.address, query))
        return self.settled()

    def go(self, query):
        """As the back button does, since a new page would start the site's engine again."""
        self.page.evaluate("query => history.pushState(null, '', query)", f"?{query}")
        self.page.evaluate("dispatchEvent(new Event('popstate'))")
        return self.settled()

    def within(self, selector):
        """The same tab, for a page that has several things to answer."""
        part = copy.copy(self)
        part.main = part.controls = self.page.locator(selector)
        part.box = part.main.get_by_role("textbox")
        return part

    def move(self, figure, control, position):
        """Gives the seconds taken, how far the controls shifted, and how much the figure grew."""
        return self.page.evaluate(_MOVE, [figure, control, position])

    def reload(self):
        self.page.reload()
        return self.settled()

    def settled(self):
        """Waits until the app has answered what it was asked."""
        expect(self.page.locator("html")).not_to_have_attribute("data-busy", "true")
        return self

    def button(self, name):
        return self.controls.get_by_role("button", name=_starting(name)).first

    def link(self, name):
        return self.page.get_by_role("link", name=_starting(name)).first

    def press(self, *names):
        for name in names:
            self.button(name).or_(self.link(name)).first.click()
            self.settled()
        return self

    def marks(self, name):
        """The signs of one kind: right, wrong or skipped."""
        return self.main.get_by_role("img", name=name, exact=True)

    def options(self):
        return self.main.get_by_role("radio").or_(self.main.get_by_role("checkbox"))

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")
        return self.settled()

    def answer(self, part):
        """Gives a part's key."""
        if part["kind"] == "written":
            self.main.get_by_label("Your answer").fill(part["answer"])
            return self.press("Compare", "Save my marks")
        if "choices" not in part:
            return self.type(str(part["answer"]))
        if part["kind"] == "matching":
            return self.match(part["answer"]).press("Check")
        for letter in part["answer"]:
            self.options().nth(ord(letter) - ord("A")).press("Space")
        return self.press("Check")

    def match(self, letters):
        """Gives the first items these labels."""
        for n, letter in enumerate(letters):
            self.main.get_by_role("combobox").nth(n).select_option(index=1 + ord(letter) - ord("A"))
            self.settled()
        return self

    def answer_anyhow(self):
        if self.box.count():
            self.box.fill("1")
        elif items := self.main.get_by_role("combobox").count():
            self.match("A" * items)
        else:
            self.options().first.press("Space")
        return self.settled()

    def show_all_steps(self):
        if not self.button("Show all steps").is_visible():
            self.page.get_by_text("Worked solution", exact=True).click()
        if self.button("Show all steps").is_visible():
            self.press("Show all steps")

    def overflow(self):
        """How many pixels the page scrolls sideways."""
        return self.page.locator("html").evaluate("page => page.scrollWidth - page.clientWidth")

    def settings(self):
        if not self.link("Settings").is_visible():
            self.press("Leave for now")
        return self.press("Settings")

    def export(self):
        self.settings()
        with self.page.expect_download() as download:
            self.link("Export").click()
        return Path(download.value.path()).read_bytes()

    def import_(self, data):
        self.settings()
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        self.page.get_by_label("Import").set_input_files(file)
        return self.settled()

    def stored(self):
        """What was typed for each reply that counts."""
        return [reply["typed"] for reply in json.loads(self.export())["replies"]]

    def wait_until_offline_copy(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        self.page.wait_for_function("() => navigator.serviceWorker.controller")


def _starting(name):
    return re.compile(rf"^\s*{re.escape(name)}")
