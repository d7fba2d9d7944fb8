"""Reading and writing the files of an export, as an instructor's script would."""

import csv
import json
from pathlib import Path

from tests.sample import key_of

SAMPLES = Path(__file__).with_name("samples")


def key(folder="out"):
    return json.loads(Path(folder, "key.json").read_text(encoding="utf-8"))


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, header, body):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *body])


def part_names(folder="out"):
    return [name for name in rows(Path(folder, "responses-blank.csv"))[0] if name[0].isdigit()]


def right_answers(version):
    return [key_of(part) for problem in version["problems"] for part in problem["parts"]]


def save_perfect_papers(folder="out", path="replies.csv", code=None):
    extra = [code] if code else []
    body = (
        [version.get("name", ""), version["version"], *right_answers(version), *extra]
        for version in key(folder)["versions"]
    )
    save(path, ["name", "version", *part_names(folder), *["code"] * len(extra)], body)


def percents(run, key_path, responses, *options):
    run("grade", key_path, responses, "--out", "graded", "--force", *options)
    return [row["percent"] for row in rows("graded/gradebook.csv")]


def contents(folder):
    paths = Path(folder).rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}
