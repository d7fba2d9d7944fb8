"""How long the app takes to make each page, as the history grows. browser.py adds the browser."""

import time
from datetime import date, timedelta

from benchmarks.studying import with_history
from srmkit import Bank
from srmkit.tutor.student import Student
from srmkit.web.server import local_app

HISTORIES = (0, 5_000, 50_000)
PAGES = (
    "",
    "course",
    "lesson&id=ar1-model",
    "plan",
    "calendar",
    "placement",
    "mocks",
    "progress",
    "history",
    "bank",
    "bank&words=gini",
    "problem&id=lm-summary&seed=1",
    "tables",
    "formulas",
    "glossary",
    "settings",
    "backup",
    "sets",
)


def milliseconds(app, page):
    start = time.perf_counter()
    response = app.handle("GET", f"page={page}")
    assert response.status == 200, page
    return 1000 * (time.perf_counter() - start)


def pages():
    """Each cell is the first request after the app starts, and then the best of three more."""
    cells = {page: [] for page in PAGES}
    for count in HISTORIES:
        with_history(count)
        student = Student.at_home(Bank())
        student.amend_goal("srm", date.today() + timedelta(weeks=16), 10, ())
        app = local_app(student)
        for page in PAGES:
            first, *later = (milliseconds(app, page) for _ in range(4))
            cells[page].append(f"{first:7.0f},{min(later):5.0f} ms")
        student.close()
    print(f"{'page, by replies stored':<32}" + "".join(f"{count:16,}" for count in HISTORIES))
    for page, row in cells.items():
        print(f"{page or 'today':<32}" + "".join(row))
