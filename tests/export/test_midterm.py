"""The midterm of docs/teaching.md, for a class of 60, with that page's own commands and files."""

import math
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.export.files import key, rows, save
from tests.export.papers import answers, ids

PAGE = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
STEPS = ["", *PAGE.partition("## A midterm")[2].partition("\n## ")[0].split("\n### ")[1:]]
HEADER = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Midterm 1 (901)"]
GRADED = ("graded", "graded-make-up")


def blocks(language, step):
    return re.findall(rf"```{language}\n(.*?)```", STEPS[step], re.DOTALL)


def follow(step):
    said = ""
    for line in "".join(blocks("sh", step)).splitlines():
        words = [sys.executable, "-X", "utf8", "-m", *shlex.split(line)]
        ended = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=300)
        assert not ended.returncode, ended.stderr
        said += ended.stdout + ended.stderr
    return said


def save_class(path, numbers):
    body = ([f"Student {n}", 4400 + n, f"U{2000 + n}", f"s{n}", "STAT 420", ""] for n in numbers)
    save(path, HEADER, [["    Points Possible", "", "", "", "", "100.00"], *body])


def save_form(path, folder, versions):
    """Nobody finds F, and every second student misses the residual sum of squares."""
    boxes = [box for box in rows(Path(folder, "responses-blank.csv"))[0] if box[0].isdigit()]
    body = []
    for version in versions:
        missed = "f" if int(version["version"]) % 2 else "fd"
        typed = answers(version, wrong=[("lm-summary", letter) for letter in missed])
        place = ids(version).index("claim-count")
        given = version["problems"][place]["given"]
        typed[f"{place + 1}"] = f"{given['years'] * math.exp(given['b0']):.3f}"
        typed[f"{ids(version).index('explain-a-slope') + 1}b"] = "Older cars cost less, on average."
        body.append([version["version"], key(folder)["code"], *map(typed.get, boxes)])
    save(path, ["Your version", "Your code", *(f"{box}. Your answer" for box in boxes)], body)


def test_a_midterm_goes_from_a_roster_to_the_gradebook():
    for name, text in zip(("midterm", "claim-count"), blocks("yaml", 1), strict=True):
        Path(f"{name}.yaml").write_text(text)
    for path, numbers in (("canvas.csv", range(59)), ("late.csv", [59]), ("absent.csv", [57, 58])):
        save_class(path, numbers)
    follow(2)
    versions = key("midterm")["versions"]
    save_form("form.csv", "midterm", versions[:57] + versions[59:])
    save_form("make-up.csv", "make-up", key("make-up")["versions"])
    assert "claim-count" in follow(3)
    for sheet in (f"{folder}/hand-marks.csv" for folder in GRADED):
        marked = [row | {"mark": 2} for row in rows(sheet)]
        save(sheet, list(marked[0]), [list(row.values()) for row in marked])
    own = Path("claim-count.yaml")
    own.write_text(own.read_text().replace("exp(b0)", "years * exp(b0)"))
    follow(4)
    (amendments,) = blocks("yaml", 5)
    Path("amend.yaml").write_text(amendments)
    Path("amend-make-up.yaml").write_text("\n".join(amendments.splitlines()[:2]))
    save_class("canvas.csv", range(60))
    follow(6)
    uploads = [row for folder in GRADED for row in rows(f"{folder}/upload.csv") if row["ID"]]
    # Out of 20, all lose a point of the rubric, and the even ones lose part (d) too.
    expected = {4400 + n: 95 if n % 2 else 85 for n in range(60)} | {4400: 92.5}
    assert len(uploads) == 60
    assert {int(row["ID"]): float(row[HEADER[-1]]) for row in uploads} == expected
