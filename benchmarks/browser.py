"""Time the web app in Chromium, on both hosts: python -m benchmarks.browser [QUESTIONS | figures]

Times are taken in the page, up to the frame that shows the result. Each first visit has a new
profile on disk, and the site's server does not compress.
"""

import os
import statistics
import sys
import tempfile
from contextlib import chdir, contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.studying import with_history
from benchmarks.timing import percentiles
from srmkit import Bank
from srmkit.tutor.student import Student
from tests.browser.hosts import LocalHost, SiteHost, build_site, chromium_options
from tests.browser.tab import PATIENCE, PHONE, Tab, with_query

VISITS, HISTORY, STOPS = 5, 50_000, 6
PROBLEM = "problem=poisson-exposure&seed=1"
STOPWATCH = """
window.laps = [];
let pressed;
addEventListener("submit", () => (pressed = performance.now()), true);
document.addEventListener("srmkit:page", () => {
  const start = pressed;
  const lap = () => laps.push({ start, end: performance.now() });
  if (start) requestAnimationFrame(() => setTimeout(lap));
  pressed = undefined;
});
"""
# Replies at the first moment that it can, and so is not held up by Playwright's polling.
EAGER_STUDENT = """
let replied = false;
function reply() {
  const box = document.getElementById("reply");
  if (!box || replied) return;
  replied = true;
  box.value = "1";
  box.form.requestSubmit(box.form.querySelector("button[value=answer]"));
}
document.addEventListener("DOMContentLoaded", reply);
document.addEventListener("srmkit:page", reply);
"""


@contextmanager
def visit(chromium, host, profile):
    with chromium.launch_persistent_context(profile, **chromium_options()) as context:
        context.set_default_timeout(5 * PATIENCE)
        context.add_init_script(STOPWATCH)
        yield Tab(context.new_page(), host.address)


def lap(tab):
    return tab.page.wait_for_function("() => laps.shift()").json_value()


def first_mark(tab):
    tab.page.add_init_script(EAGER_STUDENT)
    tab.page.goto(with_query(tab.address, PROBLEM))
    return lap(tab)["end"] / 1000


def first_paint(tab):
    tab.page.goto(tab.address)
    painted = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    return tab.page.wait_for_function(painted).json_value() / 1000


def report(label, seconds):
    spread = f"({min(seconds):.2f} to {max(seconds):.2f})"
    print(f"{label:<52}{statistics.median(seconds):7.2f} s  {spread}", flush=True)


def repeated(label, measure, chromium, host, profile=None):
    seconds = []
    for _ in range(VISITS):
        with visit(chromium, host, profile or tempfile.mkdtemp(dir=".")) as tab:
            seconds.append(measure(tab))
    report(label, seconds)


def study(tab, label, questions):
    """Replies are wrong, which is the slower kind: each is tried against the known mistakes."""
    replies, nexts = [], []

    def timed(button, seconds):
        tab.page.evaluate("laps.length = 0")
        tab.press(button)
        took = lap(tab)
        seconds.append((took["end"] - took["start"]) / 1000)

    tab.open("page=bank&exam=").press("Practise these")
    tab.page.wait_for_timeout(2000)  # The first question is read.
    while len(nexts) < questions:
        if tab.button("Check").count():
            tab.answer_anyhow()
            timed("Check", replies)
            if tab.box.count() and tab.box.input_value():  # It was not taken.
                tab.press("Show solution")
        elif tab.button("Next question").count():
            timed("Next question", nexts)
        else:
            tab.press("Finish").open("page=bank&exam=").press("Practise these")
    percentiles(f"{label}: reply to feedback", replies)
    percentiles(f"{label}: next question", nexts)


def long_history():
    with_history(HISTORY)
    return Student.at_home(Bank()).export_progress()[0]


def measure(chromium, name, host, questions, history):
    repeated(f"{name}: something to read", first_paint, chromium, host)
    repeated(f"{name}: first mark, first visit", first_mark, chromium, host)
    with visit(chromium, host, name) as tab:
        study(tab, name, questions)
    if isinstance(host, SiteHost):
        repeated(f"{name}: first mark, later visit", first_mark, chromium, host, name)
        host.kill()
        repeated(f"{name}: first mark, offline", first_mark, chromium, host, name)
        host.start()
    with visit(chromium, host, name) as tab:
        expect(tab.open().import_(history).main).to_contain_text(f"Added {HISTORY:,}")
        study(tab, f"{name}, {HISTORY:,} stored", questions // 2)
    repeated(f"{name}, {HISTORY:,} stored: first mark", first_mark, chromium, host, name)


def moves_of(tab, name, figure):
    """Each control goes over its whole run, from where the last was left."""
    for control in figure.controls:
        last = len(control.stops) - 1
        for position in dict.fromkeys(round(last * n / (STOPS - 1)) for n in range(STOPS)):
            yield tab.move(name, control.name, position)["seconds"]


def figures(chromium, host):
    """Every figure that moves, in a phone's window. No move is left out as a warm-up."""
    course, every = Bank().course, []
    moving = [
        (id_, name, figure)
        for id_ in course.headers
        for name, figure in course.lesson(id_).figures.items()
        if figure.controls
    ]
    with visit(chromium, host, "figures") as tab:
        tab.page.set_viewport_size(PHONE)
        tab.open()
        for id_, name, figure in moving:
            tab.go(f"page=lesson&id={id_}")
            every += (seconds := list(moves_of(tab, name, figure)))
            median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
            print(f"{f'site: {id_}, {name}':<52}{median:7.0f} ms median, {worst:.0f} ms at worst")
    percentiles(f"site: a move of any of {len(moving)} figures", every)
    print(f"{'site: moves that took over 100 ms':<52}{sum(s > 0.1 for s in every):7}")

    def first_move(tab):
        id_, name, figure = moving[0]
        return next(moves_of(tab.open(f"page=lesson&id={id_}"), name, figure))

    repeated("site: a move as soon as a first visit allows", first_move, chromium, host)


def download(chromium, host):
    """Up to the first mark, and then with the copy for offline use."""
    earlier = len(host.served)
    with visit(chromium, host, "download") as tab:
        first_mark(tab)
        tab.wait_until_offline_copy()
    megabytes = sum(size for _, size in host.served[earlier:]) / 1e6
    print(f"{'site: download, with the offline copy':<52}{megabytes:7.2f} MB")


if __name__ == "__main__":
    wanted = sys.argv[1] if sys.argv[1:] else "200"
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), sync_playwright() as playwright:
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        with SiteHost(build_site(Path("site-files").resolve())) as site:
            figures(playwright.chromium, site)
            if wanted == "figures":
                sys.exit()
            count, stored = int(wanted), long_history()
            download(playwright.chromium, site)
            measure(playwright.chromium, "site", site, count, stored)
        with LocalHost(Path("home").resolve()) as local:
            measure(playwright.chromium, "local", local, count, stored)
        print(f"load average {os.getloadavg()[0]:.1f}")
