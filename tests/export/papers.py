"""Writing a set file, and sitting the papers that it gives."""

import json
from pathlib import Path

import pypdfium2

from tests.export.files import key, rows, save
from tests.sample import key_of

PRINTED = [w for form in ("pdf", "docx", "latex", "html", "markdown") for w in ("--format", form)]


def set_file(*problems, **settings):
    Path("set.yaml").write_text(json.dumps({"problems": problems} | settings), encoding="utf-8")
    return "set.yaml"


def roster(count, first=1):
    save("class.csv", ["id", "name"], ([100 + n, f"Ann L{n}"] for n in range(first, first + count)))
    return "class.csv"


def ids(version):
    return [problem["id"] for problem in version["problems"]]


def answers(version, wrong=()):
    """By the numbers of the student's own sheet. `wrong` has (problem, letter) pairs."""
    return {
        f"{number}{letter * (len(problem['parts']) > 1)}": (
            "-" if (problem["id"], letter) in wrong else key_of(part)
        )
        for number, problem in enumerate(version["problems"], 1)
        for letter, part in zip("abcdefgh", problem["parts"], strict=False)
    }


def sit(wrong=(), folder="out"):
    """Fill in the blank response file."""
    blank = rows(Path(folder, "responses-blank.csv"))
    filled = [
        row | answers(version, wrong)
        for row, version in zip(blank, key(folder)["versions"], strict=True)
    ]
    save_rows(filled)
    return filled


def save_rows(filled):
    save("replies.csv", filled[0], (row.values() for row in filled))


def pages(file):
    with pypdfium2.PdfDocument(file) as document:
        return [page.get_textpage().get_text_range() for page in document]
