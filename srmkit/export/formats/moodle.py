"""Moodle XML: a category for each problem, holding one question for each version."""

import base64
import re
from collections.abc import Iterator, Sequence
from html import escape

from srmkit.document import Line
from srmkit.export.lms import above_box, letter_sets, typed_letters
from srmkit.export.versions import Question, Version
from srmkit.export.writer import Writer
from srmkit.marking.numbers import margin_at
from srmkit.render.html import GuestHtml
from srmkit.render.pictures import Gallery
from srmkit.render.question import label_of, solution_blocks
from srmkit.solver.variant import ChoicePart, NumberPart, Part

_FILES = "@@PLUGINFILE@@/"


class FormatWriter(Writer):
    def version(self, version: Version) -> list[str]:
        return [self._question(question, version) for question in version.questions]

    def finish(self, pieces: Sequence[list[str]]) -> None:
        if self.chosen.instructions:
            self.notes.add("Moodle imports only questions; paste your instructions into the quiz.")
        with (self.folder / "moodle.xml").open("w", encoding="utf-8") as file:
            file.write('<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
            for n, entry in enumerate(self.chosen.entries):
                # A doubled slash is a slash within a name.
                path = f"$course$/top/{self.chosen.title.replace('/', '//')}/{entry.header.id}"
                file.write(
                    f'<question type="category"><category>{_text(path)}</category></question>\n'
                )
                file.writelines(questions[n] for questions in pieces)
            file.write("</quiz>\n")

    def _question(self, question: Question, version: Version) -> str:
        variant, gallery = question.variant, Gallery(_FILES)
        html, parts = GuestHtml(gallery.link), list(self.markable_parts(question, "Moodle"))
        if not parts:
            return ""
        text = html.render(variant.text)
        # The weight of a gap must be a whole number.
        weight = max(round(question.points / len(parts)), 1)
        match parts:
            case [(_, NumberPart() as part)]:
                kind, answers = "numerical", "".join(_numerical_answers(part, html))
            case [(_, ChoicePart() as part)] if not part.several:
                kind, answers = "multichoice", "".join(_choice_answers(part, html))
            case _:
                kind, answers = "cloze", ""
        if kind == "cloze" and (total := weight * len(parts)) != question.points:
            self.notes.add(
                f"{variant.problem.id}: Moodle's gaps have whole-number weights, so it offers "
                f"{total} points. Set {question.points:g} as the question's mark in your quiz."
            )
        for position, asked in parts:
            text += html.render(above_box(variant, asked, label_of(variant, position)))
            text += f"<p>{_gap(asked, weight, html)}</p>" if kind == "cloze" else ""
        fields = _field("questiontext", text, gallery)
        fields += _field("generalfeedback", html.render(solution_blocks(variant)), gallery)
        name = _text(f"{variant.problem.id} {version.recipient.version}")
        return (
            f'<question type="{kind}"><name>{name}</name>{fields}'
            f"<defaultgrade>{question.points}</defaultgrade>"
            f"<penalty>0</penalty>{answers}</question>\n"
        )


def _text(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"


def _field(tag: str, html: str, gallery: Gallery | None = None) -> str:
    files = "".join(
        (
            f'<file name="{name}" path="/" encoding="base64">'
            f"{base64.b64encode(svg.encode()).decode()}</file>"
        )
        for name, svg in (gallery.files if gallery else {}).items()
        if name in html
    )
    return f'<{tag} format="html">{_text(html)}{files}</{tag}>'


def _numbers(part: NumberPart) -> Iterator[tuple[int, str, str, Line]]:
    """(percent, value, margin, feedback). The first match wins, so the key comes first."""
    yield 100, repr(part.answer), repr(part.tolerance), ()
    for mistake in part.mistakes:
        yield 0, repr(mistake.value), f"{margin_at(part, mistake.value):.3g}", mistake.says


def _numerical_answers(part: NumberPart, html: GuestHtml) -> Iterator[str]:
    for percent, value, margin, says in _numbers(part):
        feedback = _field("feedback", html.inline(says))
        yield (
            f'<answer fraction="{percent}">{_text(value)}<tolerance>'
            f"{margin}</tolerance>{feedback}</answer>"
        )
    yield "<unitgradingtype>0</unitgradingtype><showunits>3</showunits>"


def _choice_answers(part: ChoicePart, html: GuestHtml) -> Iterator[str]:
    yield "<single>true</single>"
    yield "<shuffleanswers>false</shuffleanswers><answernumbering>ABCD</answernumbering>"
    for n, choice in enumerate(part.choices):
        right = n in part.answer
        feedback = _field("feedback", html.inline(() if right else choice.feedback))
        text = _text(html.inline(choice.text))
        yield f'<answer fraction="{100 * right}" format="html">{text}{feedback}</answer>'


def _gap(part: Part, weight: int, html: GuestHtml) -> str:
    def safe(line: Line) -> str:
        # Moodle decodes a gap's entities once, before it shows the result as HTML.
        text = html.inline(line).replace("&", "&amp;")
        return re.sub(r"[}#]", r"\\\g<0>", text).replace("~", "&#126;")

    def feedback(line: Line) -> str:
        return f"#{safe(line)}" if line else ""

    assert isinstance(part, NumberPart | ChoicePart)
    if isinstance(part, NumberPart):
        kind = "NUMERICAL"
        answers = [
            f"%{share}%{v}:{margin}{feedback(says)}" for share, v, margin, says in _numbers(part)
        ]
    elif not part.several:
        # Drop-down lists cannot typeset maths.
        kind = "MULTICHOICE_V"
        answers = [
            f"{'=' if n in part.answer else '%0%'}({chr(65 + n)}) {safe(choice.text)}"
            + feedback(() if n in part.answer else choice.feedback)
            for n, choice in enumerate(part.choices)
        ]
    elif sets := letter_sets(part):
        kind, answers = "MULTICHOICE", ["=" * right + letters for letters, right in sets.items()]
    else:
        # The box is as wide as its longest answer, which must not give away how many are right.
        padding = "%0%" + "-" * 3 * len(part.choices)
        kind, answers = "SHORTANSWER", [*(f"={typed}" for typed in typed_letters(part)), padding]
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"
