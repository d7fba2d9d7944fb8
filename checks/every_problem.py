"""Work every problem in Chromium, 360 pixels wide: python -m checks.every_problem [--local] [ID...]

Each is shown, answered with its key and its solution opened. It must be marked right, log no error,
and never make the page scroll sideways.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from srmkit import Bank
from tests.browser.hosts import LocalHost, SiteHost, build_site, chromium_options
from tests.browser.tab import PHONE, Tab, parts_of, watch


def faults_in(tab: Tab, bank: Bank, problem: str, seed: int) -> Iterator[str]:
    def too_wide(stage: str) -> Iterator[str]:
        if pixels := tab.overflow():
            yield f"{stage} is {pixels} pixels too wide"

    tab.go(f"problem={problem}&seed={seed}")
    parts = parts_of(bank, problem, seed)
    for number, part in enumerate(parts, 1):
        yield from too_wide(f"part {number}")
        if tab.answer(part).marks("right").count() + tab.marks("marked by you").count() != number:
            yield f"the key to part {number} is not marked right"
            return
    tab.show_all_steps()
    yield from too_wide("the solution")


def check(
    host: LocalHost | SiteHost, ids: list[str], find: Callable[[Tab, str], Iterator[str]]
) -> int:
    count = 0
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        context = browser.new_context(viewport=PHONE)
        logged = watch(context, host.address)
        tab = Tab(context.new_page(), host.address).open()
        for id_ in ids:
            try:
                faults = list(find(tab, id_))
            except Error as error:
                faults = [error.message]
            for fault in (*faults, *logged):
                print(f"{id_}: {fault}", flush=True)
                count += 1
            logged.clear()
    return count


def main(description: str, noun: str, select: Callable, find: Callable) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("selection", nargs="*")
    parser.add_argument("--seed", type=int, default=1, help="for problems")
    parser.add_argument("--local", action="store_true", help="use `srmkit web`, and not a site")
    options, bank = parser.parse_args(), Bank()
    ids = [header.id for header in select(bank, options.selection)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with LocalHost(folder) if options.local else SiteHost(build_site(folder)) as host:
            count = check(host, ids, lambda tab, id_: find(tab, bank, id_, options.seed))
    print(f"{len(ids)} {noun}: {count} faults")
    sys.exit(bool(count))


if __name__ == "__main__":
    main(__doc__, "problems", Bank.select, faults_in)
