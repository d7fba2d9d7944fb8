"""One page on how the class and the paper did. It names no student."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from textwrap import shorten

from srmkit.export.grading import Grading
from srmkit.export.item_analysis import Item
from srmkit.wording import counted

_BANDS, _MISTAKES_SHOWN, _MISTAKE_WIDTH = 10, 2, 110
_STYLE = """
@page { margin: 12mm }
body { font: 9pt/1.3 system-ui, sans-serif; color: #111; max-width: 190mm; margin: 1em auto }
h1 { font-size: 15pt; margin: 0 } h2 { font-size: 11pt; margin: 1em 0 .3em } p { margin: .3em 0 }
table { border-collapse: collapse; width: 100% }
th, td { padding: 1px 6px; text-align: right; vertical-align: top; white-space: nowrap }
.parts tr { border-top: 1px solid #ccc; break-inside: avoid }
.parts tr > :first-child, .parts tr > :last-child { text-align: left }
.parts td:last-child { white-space: normal; width: 100% }
.bands { table-layout: fixed } .bands td, .bands th { text-align: center; vertical-align: bottom }
.bands th { font-weight: normal; border-top: 1px solid #111 }
.bands div { border-top: solid #47709c } strong { color: #a11 }
@media screen { body { font-size: 11pt; max-width: 60em; padding: 0 1em } }
"""
_READING = (
    "Right is the share with full marks for a part, or the mean share of a written one's. "
    "Discrimination is the correlation between that and the score on the other questions: below "
    "0.2, a part says little about who knows the rest."
)


def report_page(grading: Grading, items: Sequence[Item]) -> str:
    title = escape(grading.key.title)
    body = "\n".join([*_distribution(grading), *_doubts(items), *_parts(items)])
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>\n{body}\n</html>\n"
    )


def _distribution(grading: Grading) -> Iterator[str]:
    scores = [script.score for script in grading.scripts if not script.waiting]
    waiting = len(grading.scripts) - len(scores)
    yield f"<p>{counted(len(scores), 'total')}, out of {grading.out_of:g}."
    yield f"Left out, to be reviewed: {waiting}." * bool(waiting)
    if not scores:
        return
    spread = f", standard deviation {statistics.stdev(scores):.1f}" if scores[1:] else ""
    yield f"Mean {statistics.fmean(scores):.1f}{spread}, median {statistics.median(scores):.4g},"
    yield f"from {min(scores):.4g} to {max(scores):.4g}.</p>"
    bands = Counter(min(int(round(_BANDS * s / grading.out_of, 3)), _BANDS - 1) for s in scores)
    yield '<h2>Distribution</h2>\n<table class="bands"><tr>'
    for band in range(_BANDS):
        height = 70 * bands[band] / max(bands.values())
        yield f'<td>{bands[band]}<div style="border-top-width: {height:.0f}px"></div></td>'
    yield "</tr><tr>"
    for band in range(_BANDS):
        yield f"<th>{10 * band}–{10 * band + 9 + (band == _BANDS - 1)}%</th>"
    yield "</tr></table>"


def _doubts(items: Sequence[Item]) -> Iterator[str]:
    if doubted := [item for item in items if item.doubt and item.worth]:
        yield "<h2>Keys to check</h2>"
    for item in doubted:
        yield f"<p><strong>{item.part}</strong> ({escape(item.problem)}). {item.doubt}</p>"


def _parts(items: Sequence[Item]) -> Iterator[str]:
    headings = ("Part", "Points", "Right", "Blank", "Discrimination", "Common mistakes")
    yield f'<h2>Parts</h2>\n<table class="parts"><tr>{"".join(f"<th>{h}</th>" for h in headings)}'
    for item in items:
        mistakes = (
            f"{escape(shorten(words, _MISTAKE_WIDTH, placeholder='...'))} ({count})"
            for words, count in item.mistakes[:_MISTAKES_SHOWN]
            if count > 1
        )
        cells = (
            f"<strong>{item.part} (check)</strong>" if item.doubt and item.worth else item.part,
            f"{item.worth:.3g}" if item.worth else "dropped",
            "" if item.share_correct is None else f"{item.share_correct:.0%}",
            item.blank,
            "" if item.discrimination is None else f"{item.discrimination:z.2f}".replace("-", "−"),
            " ".join(mistakes),
        )
        yield f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
    yield f"</table>\n<p>{_READING}</p>"
