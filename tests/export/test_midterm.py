"""The midterm of docs/teaching.md, for a class of 60, with that page's own commands and files."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.export.files import key, rows, save
from tests.export.papers import answers, ids

DOCS = Path(__file__).parents[2] / "docs"
HEADER = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Midterm 1 (901)"]


def blocks(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def srmkit(words):
    """In a process of its own, since one that has run Typst cannot fork."""
    subprocess.run([sys.executable, "-m", "srmkit", *words], check=True, timeout=300)


def save_class(path, numbers):
    names = {n: f"Berg{chr(97 + n // 26)}{chr(97 + n % 26)}, Tom" for n in numbers} | {
        0: "Okafor, Nia"
    }
    body = ([names[n], 4400 + n, f"U{2000 + n}", f"login{n}", "STAT 420", ""] for n in numbers)
    save(path, HEADER, [["    Points Possible", "", "", "", "", "90.00"], *body])


def save_form(path, folder, versions):
    """Every second student counts one degree of freedom too many, and nobody finds F."""
    boxes = [box for box in rows(Path(folder, "responses-blank.csv"))[0] if box[0].isdigit()]
    body = []
    for n, version in enumerate(versions):
        typed = answers(version, wrong=[("lm-summary", "f")])
        df = f"{ids(version).index('lm-summary') + 1}c"
        typed[df] = int(typed[df]) + n % 2
        body.append([version["version"], key(folder)["code"], *map(typed.get, boxes)])
    save(path, ["Your version", "Your code", *(f"{box}. Your answer" for box in boxes)], body)


def test_a_midterm_goes_from_a_roster_to_the_gradebook():
    page = (DOCS / "teaching.md").read_text(encoding="utf-8")
    story = page.partition("## A midterm")[2].partition("\n## ")[0]
    papers = (DOCS / "papers.md").read_text(encoding="utf-8")
    Path("midterm.yaml").write_text(blocks("yaml", papers)[0])
    Path("amend.yaml").write_text(blocks("yaml", story)[0])
    commands = [shlex.split(line)[1:] for line in "".join(blocks("sh", story)).splitlines()]
    for path, numbers in (("canvas.csv", range(59)), ("late.csv", [59]), ("absent.csv", [57, 58])):
        save_class(path, numbers)
    for command in commands[:3]:
        srmkit(command)
    save_class("canvas.csv", range(60))
    versions = key("midterm")["versions"]
    save_form("form.csv", "midterm", versions[:57] + versions[59:])
    save_form("make-up.csv", "make-up", key("make-up")["versions"])
    for command in commands[3:]:
        srmkit(command)
    marks = {
        folder: [float(row[HEADER[-1]]) for row in rows(f"{folder}/upload.csv") if row["ID"]]
        for folder in ("graded", "graded-make-up")
    }
    assert marks == {"graded": [87.5, *[90] * 57], "graded-make-up": [81, 72]}
