"""Export the bank as LaTeX and Word, and put it through pdflatex and LibreOffice.

    python checks/word_and_latex.py [--format latex|docx] [--seed N] [--keep DIR] [SELECTION...]

Run it by hand: it needs `pdflatex`, and `soffice` with Writer and Math. A fault is an error, a
missing character or a line past the margin in LaTeX; and in LibreOffice, an equation that is lost,
unreadable or wider than the page, or a figure that has lost its description.
"""

import argparse
import base64
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from srmkit.bank.catalogue import Bank
from srmkit.document import Display
from srmkit.export.images import figure_png
from srmkit.notation.tree import Name
from srmkit.render.docx.package import docx
from srmkit.render.paper import Paper, Passage

PROBLEMS_A_DOCUMENT = 40  # LibreOffice slows down as a document's equations mount up.
OVERHANG = 12  # The points by which a line may reach into the margin.
TEXT_WIDTH = 459  # On A4.
# In its picture of an equation, LibreOffice marks what it cannot read with the one character ¿.
UNREADABLE = "\x01\x01¿".encode("utf-16-le")
POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1}


def latex_faults(file: Path) -> Iterator[str]:
    command = ["pdflatex", "-interaction=batchmode", "-no-shell-escape", file.name]
    ended = subprocess.run(command, cwd=file.parent, capture_output=True)
    log = file.with_suffix(".log").read_text(encoding="latin-1")
    if ended.returncode:
        yield "pdflatex failed"
    yield from re.findall(r"^(?:! |Missing character).*", log, re.MULTILINE)
    for found in re.finditer(r"^Overfull \\[hv]box \(([\d.]+)pt.*", log, re.MULTILINE):
        if float(found[1]) > OVERHANG:
            yield found[0]


def convert(file: Path, form: str, profile: Path) -> Path:
    command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless"]
    command += ["--convert-to", form, "--outdir", str(file.parent), str(file)]
    subprocess.run(command, check=True, capture_output=True)
    return file.with_suffix(f".{form}")


def word_faults(file: Path, profile: Path) -> Iterator[str]:
    """What LibreOffice made of the file is read from its own flat format."""
    if not (opened := convert(file, "fodt", profile)).exists():
        yield "LibreOffice cannot open it"
        return
    with ZipFile(file) as archive:
        written = ET.fromstring(archive.read("word/document.xml"))
    frames = ET.parse(opened).findall(".//{*}frame")
    equations = [frame for frame in frames if frame.find(".//{*}math") is not None]
    described = [frame for frame in frames if frame.findtext("{*}desc")]
    for kind, tag, found in (("equations", "oMath", equations), ("figures", "docPr", described)):
        if len(found) != (expected := len(written.findall(f".//{{*}}{tag}"))):
            yield f"{len(found)} of {expected} {kind}"
    for frame in equations:
        source = frame.findtext(".//{*}annotation") or ""
        width = next(value for name, value in frame.items() if name.endswith("}width"))
        picture = base64.b64decode(frame.findtext("{*}image/{*}binary-data"))
        if not source or UNREADABLE in picture or "<?>" in source:
            yield f"unreadable: {source}"
        elif float(width[:-2]) * POINTS[width[-2:]] > TEXT_WIDTH - OVERHANG:
            yield f"too wide: {source}"


def sees_a_broken_equation(folder: Path, profile: Path) -> bool:
    """Another release of LibreOffice may mark one in another way."""
    broken = Passage((Display(Name("=")),))
    file = folder / "broken.docx"
    file.write_bytes(docx(Paper("Broken", "", "", "", False, "a4", (broken,)), figure_png))
    return any(fault.startswith("unreadable") for fault in word_faults(file, profile))


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("selection", nargs="*")
    parser.add_argument("--format", choices=["latex", "docx"], action="append")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder to leave the documents in")
    options, bank, count = parser.parse_args(), Bank(), 0
    ids = [header.id for header in bank.select(options.selection or list(bank.headers))]
    formats = [f"--format={name}" for name in options.format or ["latex", "docx"]]
    with tempfile.TemporaryDirectory() as scratch:
        folder, profile = (options.keep or Path(scratch)).resolve(), Path(scratch, "profile")
        if "--format=docx" in formats and not sees_a_broken_equation(Path(scratch), profile):
            sys.exit("This LibreOffice does not mark an unreadable equation as expected.")
        for start in range(0, len(ids), PROBLEMS_A_DOCUMENT):
            out, batch = folder / f"from-{ids[start]}", ids[start : start + PROBLEMS_A_DOCUMENT]
            export = [sys.executable, "-m", "srmkit", "export", *batch, *formats, "--paper=a4"]
            export += [f"--seed={options.seed}", f"--out={out}"]
            subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
            for file in sorted([*out.glob("*/*.tex"), *out.glob("*/*.docx")]):
                is_latex = file.suffix == ".tex"
                for fault in latex_faults(file) if is_latex else word_faults(file, profile):
                    count += 1
                    print(f"{file.relative_to(folder)}: {fault}", flush=True)
    print(f"{len(ids)} problems, as sheets and solutions: {count} faults")
    return not count


if __name__ == "__main__":
    sys.exit(not main())
