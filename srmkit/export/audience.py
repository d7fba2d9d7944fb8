"""Which of an export's files students may see."""

from collections.abc import Iterator
from pathlib import Path

from srmkit.export.key import BLANK_RESPONSES, KEY_FILE

GUIDE_FILE = "who-gets-what.txt"
_FILES = {
    "For students": {
        "sheets/": "Each student's own paper and any data files, with no answers.",
        "print.pdf": "All the papers, to print on both sides and hand out.",
    },
    "Private": {
        KEY_FILE: "Every answer, and the seed. Keep it: grading needs it.",
        "keys.pdf": "Every version's answers, for marking by hand.",
        "solutions/": "Worked solutions. Hand them out only after the last student has sat.",
        BLANK_RESPONSES: "The class list, in which to enter answers.",
        "moodle.xml": "Questions with their answers, to import into Moodle.",
        "canvas.zip": "Questions with their answers, to import into Canvas.",
        "deck.apkg": "Anki cards, with the solutions on their backs.",
    },
}


def _present(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    for audience, files in _FILES.items():
        if found := {name: what for name, what in files.items() if (folder / name).exists()}:
            yield audience, found


def summary(folder: Path) -> list[tuple[str, str]]:
    """Each audience, and the names of its files."""
    return [(audience, ", ".join(files)) for audience, files in _present(folder)]


def guide(folder: Path) -> str:
    lines = ["Do not share this whole folder: it holds the answers."]
    for audience, files in _present(folder):
        lines += ["", audience.upper(), *(f"  {name:21}{what}" for name, what in files.items())]
    return "\n".join(lines) + "\n"
