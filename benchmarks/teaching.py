"""What an instructor waits for."""

import csv
from pathlib import Path

from benchmarks.timing import REXAMS, SRMKIT, beside, timed

FIVE = ["poisson-exposure", "territory-balance", "fit-metrics", "lm-summary", "residual-plot"]


def exporting(form, versions):
    options = ["--format", form, "--versions", versions, "--seed", 1]
    return [SRMKIT, "export", *FIVE, *options, "--out", f"{form}-{versions}"]


def export():
    for form, versions in (("pdf", 30), ("moodle", 100), ("html", 30)):
        ours = timed(f"export, {form}, {versions} versions", exporting(form, versions), 9)
        beside(ours, f"R/exams, {form}", [*REXAMS, form, versions], 5)
    for form in ("docx", "latex", "markdown", "canvas", "anki", "json"):
        timed(f"export, {form}, 30 versions", exporting(form, 30), 3)


def verify():
    timed("verify --seeds 200", [SRMKIT, "verify", "--seeds", 200], 1)


def large_class():
    for versions in (200, 2000):
        for form in ("pdf", "moodle"):
            timed(f"export, {form}, {versions} versions", exporting(form, versions), 1)
        Path("class.csv").write_text("\n".join(["id", *map(str, range(versions))]))
        by_roster = [SRMKIT, "export", *FIVE, "--roster", "class.csv", "--seed", 1, "--out", "own"]
        timed(f"export, pdf, a roster of {versions}", by_roster, 1)
        with Path(f"moodle-{versions}/responses-blank.csv").open(encoding="utf-8-sig") as file:
            header, *rows = csv.reader(file)
        filled = (
            [f"Student {n}", r[1], *["1/8"] * len(r[2:-1]), r[-1]] for n, r in enumerate(rows)
        )
        with Path("responses.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, *filled])
        grading = [SRMKIT, "grade", f"moodle-{versions}/key.json", "responses.csv", "--force"]
        timed(f"grade, {versions} students", grading, 1)
