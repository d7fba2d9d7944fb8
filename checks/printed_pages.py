"""Print the bank, and find text that is lost, overprinted, off the page or too small to read.

    python checks/printed_pages.py [--versions N] [--seed N] [SELECTION...]

What each problem should say is taken from the same export's HTML, which no page can cut short.
"""

import argparse
import html
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from srmkit.bank.catalogue import Bank

# In points. The page's own margins are 68 and 65, and its head and foot stand in the second.
SIDE_MARGIN, HEAD_MARGIN, UNPRINTABLE = 62, 56, 14
SMALLEST_TYPE = 4.5
HEADING = re.compile(r"Problem(\d+)(?:\.|\([\d.]+points?\))")

Box = tuple[float, float, float, float]  # Left, bottom, right, top.


class Glyph(NamedTuple):
    text: str
    box: Box
    size: float
    order: int  # Of painting. The glyphs of one run of text share it.
    clipped: bool


class Ink(NamedTuple):
    """A filled shape, or a short piece of a line."""

    box: Box
    order: int
    is_white: bool


class Fault(NamedTuple):
    kind: str
    problem: int  # 0 before the first one.
    detail: str


def readable(text: str) -> str:
    """The characters that every format spells alike, whether they are in words or in maths."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if c in ".−" or (c.isalnum() and c not in "ˆˉ"))


def read_page(page: pypdfium2.PdfPage) -> tuple[list[Glyph], list[Ink]]:
    runs, inks = {}, []
    for order, shape in enumerate(page.get_objects()):
        if shape.type == pdfium.FPDF_PAGEOBJ_TEXT:
            matrix, size = shape.get_matrix(), c_float()
            pdfium.FPDFTextObj_GetFontSize(shape.raw, size)
            # PDFium keeps a clipping path only where it cuts something off.
            clipped = pdfium.FPDFClipPath_CountPaths(pdfium.FPDFPageObj_GetClipPath(shape.raw)) > 0
            runs[bytes(shape.raw)] = size.value * abs(complex(matrix.a, matrix.b)), order, clipped
        elif shape.type == pdfium.FPDF_PAGEOBJ_PATH:
            inks += _inks(shape, order)
    text, glyphs = page.get_textpage(), []
    for n in range(text.count_chars()):
        run = runs.get(bytes(pdfium.FPDFText_GetTextObject(text.raw, n)))
        character = chr(pdfium.FPDFText_GetUnicode(text.raw, n))
        if run and not character.isspace():
            glyphs.append(Glyph(character, text.get_charbox(n), *run))
    return sorted(_whole_characters(glyphs), key=lambda glyph: glyph.order), inks


def _whole_characters(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """PDFium gives maths italics in UTF-16, as two halves."""
    halves = iter(glyphs)
    for glyph in halves:
        if "\ud800" <= glyph.text < "\udc00":
            pair = (glyph.text + next(halves).text).encode("utf-16", "surrogatepass")
            yield glyph._replace(text=pair.decode("utf-16"))
        else:
            yield glyph


def _inks(path: pypdfium2.PdfObject, order: int) -> Iterator[Ink]:
    filled, stroked, width = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(path.raw, filled, stroked)
    if filled.value and not 128 < (shade := _shade(pdfium.FPDFPageObj_GetFillColor, path)) < 255:
        yield Ink(path.get_bounds(), order, shade == 255)
    if not stroked.value:
        return
    pdfium.FPDFPageObj_GetStrokeWidth(path.raw, width)
    matrix, is_white = path.get_matrix(), _shade(pdfium.FPDFPageObj_GetStrokeColor, path) == 255
    reach, x, y, corners = (
        width.value * abs(complex(matrix.a, matrix.b)) / 2,
        c_float(),
        c_float(),
        [],
    )
    for n in range(pdfium.FPDFPath_CountSegments(path.raw)):
        segment = pdfium.FPDFPath_GetPathSegment(path.raw, n)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        drawn = pdfium.FPDFPathSegment_GetType(segment) != pdfium.FPDF_SEGMENT_MOVETO
        corners.append((complex(*matrix.on_point(x.value, y.value)), drawn))
    for (start, _), (end, drawn) in pairwise(corners):
        # A box fits a slanting line only if the line is short.
        pieces = int(min(abs((end - start).real), abs((end - start).imag))) + 1
        points = (start + (end - start) * n / pieces for n in range(pieces + 1))
        for a, b in pairwise(points if drawn else ()):
            (left, right), (low, high) = sorted((a.real, b.real)), sorted((a.imag, b.imag))
            yield Ink((left - reach, low - reach, right + reach, high + reach), order, is_white)


def _shade(get_colour, path: pypdfium2.PdfObject) -> float:
    channels = [c_uint() for _ in range(4)]
    get_colour(path.raw, *channels)
    return sum(channel.value for channel in channels[:3]) / 3


def _overlaps(these: list[Box], those: list[Box], depth: float) -> list[list[int]]:
    """The pairs of boxes that reach more than `depth` into each other."""
    first = np.array(these, np.float32).reshape(-1, 4).T[:, :, None]
    second = np.array(those, np.float32).reshape(-1, 4).T
    level = (first[3] - depth > second[1]) & (second[3] - depth > first[1])
    return np.argwhere(
        level & (first[2] - depth > second[0]) & (second[2] - depth > first[0])
    ).tolist()


def _holds(outer: Box, inner: Box) -> bool:
    return all(outer[n] <= inner[n] and inner[n + 2] <= outer[n + 2] for n in (0, 1))


def _shared_area(first: Box, second: Box) -> float:
    wide, high = (min(first[n + 2], second[n + 2]) - max(first[n], second[n]) for n in (0, 1))
    return wide * high


def spoilt(
    glyphs: list[Glyph],
    inks: list[Ink],
    width: float,
    height: float,
    side_margin: float = SIDE_MARGIN,
) -> dict[int, str]:
    """What is wrong with each glyph of a page that cannot be read, by its position."""
    faults, printable = {}, (side_margin, UNPRINTABLE, width - side_margin, height - UNPRINTABLE)
    # Accents, roots and brackets reach over their neighbours by design.
    places = [n for n, glyph in enumerate(glyphs) if readable(glyph.text)]
    # The letters of a ligature are one shape.
    places = [n for n in places if not (n and glyphs[n][1:] == glyphs[n - 1][1:])]
    boxes = [glyphs[n].box for n in places]
    for first, second in _overlaps(boxes, boxes, 0.3):
        a, b = glyphs[places[first]], glyphs[places[second]]
        # So do a letter and the next, or its scripts, unless they are in much the same place.
        smaller = min(_shared_area(a.box, a.box), _shared_area(b.box, b.box))
        kerned = abs(first - second) <= (1 if a.size == b.size else 4) and (
            "." in (a.text, b.text) or _shared_area(a.box, b.box) < 0.6 * smaller
        )
        if a.order != b.order and not kerned:
            faults[places[first]] = "overprinted"
    touching: dict[int, list[Ink]] = {}
    for glyph, ink in _overlaps(boxes, [ink.box for ink in inks], 0.3):
        touching.setdefault(places[glyph], []).append(inks[ink])
    for n, under in touching.items():
        _, box, _, order, _ = glyphs[n]
        backing = [i.order for i in under if i.is_white and i.order < order and _holds(i.box, box)]
        if any(i.order > (order if i.is_white else max(backing, default=-1)) for i in under):
            faults[n] = "overprinted"
    for n, glyph in enumerate(glyphs):
        if glyph.clipped or not _holds(printable, glyph.box):
            faults[n] = "off the page"
        elif glyph.size < SMALLEST_TYPE:
            faults[n] = "too small"
    return faults


def pdf_faults(pdf: Path | bytes, expected: list[str]) -> list[Fault]:
    """`expected` is the text before the first problem, and then that of each problem."""
    faults, printed = [], [Counter[str]()]
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            (glyphs, inks), (width, height) = read_page(page), page.get_size()
            text, wrong = "".join(g.text for g in glyphs), spoilt(glyphs, inks, width, height)
            headings = {found.start(): int(found[1]) for found in HEADING.finditer(text)}
            seen = set()
            for n, glyph in enumerate(glyphs):
                if headings.get(n) == len(printed):
                    printed.append(Counter())
                if HEAD_MARGIN < glyph.box[1] < height - HEAD_MARGIN:
                    printed[-1][glyph.text] += 1
                if n in wrong and (found := (wrong[n], len(printed) - 1)) not in seen:
                    seen.add(found)
                    faults.append(Fault(*found, f"page {number}, at {text[n : n + 20]!r}"))
    for problem, text in enumerate(expected):
        there = "".join(printed[problem].elements()) if problem < len(printed) else ""
        if lost := Counter(readable(text)) - Counter(readable(there)):
            faults.append(Fault("lost", problem, repr("".join(lost.elements())[:40])))
    return faults


def page_texts(page: str) -> list[str]:
    """The text of an HTML sheet, with that of its figures, split at each problem."""
    # The line under the title is the running head on paper, and a figure is not described there.
    body = re.sub(r"(?<=</h1>)\s*<p>.*?</p>", "", page.partition("<body>")[2], count=1)
    body = re.sub(r"<details>.*?</details>", "", body)
    return [
        html.unescape(re.sub("<[^>]*>", "", piece))
        for piece in re.split(r"<h[23]>(?=Problem \d)", body)
    ]


def export_faults(out: Path) -> Iterator[tuple[str, Fault]]:
    """Those of each PDF in an export that also has HTML."""
    for pdf in sorted(out.glob("*/*.pdf")):
        expected = page_texts(pdf.with_suffix(".html").read_text(encoding="utf-8"))
        yield from ((f"{pdf.parent.name}/{pdf.name}", f) for f in pdf_faults(pdf, expected))
    yield from (("keys.pdf", fault) for fault in pdf_faults(out / "keys.pdf", []))


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("selection", nargs="*")
    parser.add_argument("--versions", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options, bank, count = parser.parse_args(), Bank(), 0
    ids = [header.id for header in bank.select(options.selection or list(bank.headers))]
    for seed, paper in enumerate(("letter", "a4"), options.seed):
        with tempfile.TemporaryDirectory() as folder:
            settings = f"--format pdf --format html --paper {paper} --versions {options.versions}"
            export = [sys.executable, "-m", "srmkit", "export", *(options.selection or ids)]
            export += [*settings.split(), "--seed", str(seed), "--out", folder]
            subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
            for file, (kind, problem, detail) in export_faults(Path(folder)):
                count += 1
                print(f"{['heading', *ids][problem]}: {kind} on {paper} in {file}: {detail}")
    print(f"{len(ids)} problems, {options.versions} versions on each paper: {count} faults")
    return not count


if __name__ == "__main__":
    sys.exit(not main())
