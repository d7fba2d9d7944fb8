"""Moodle XML: a category for each problem, holding one question for each version."""

import base64
import re
from collections.abc import Iterator, Sequence
from html import escape

from srmkit.document import Line
from srmkit.export.lms import plain_numbers_only
from srmkit.export.versions import Question, Version
from srmkit.export.writer import Writer
from srmkit.marking.numbers import margin_at
from srmkit.render.html import GuestHtml
from srmkit.render.pictures import Gallery
from srmkit.render.question import label_of, prompt_blocks, solution_blocks
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant

_FILES = "@@PLUGINFILE@@/"


class FormatWriter(Writer):
    takes_formulas = False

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
            case [(_, ChoicePart() as part)] if len(part.choices) <= 10:
                kind, answers = "multichoice", "".join(_choice_answers(part, html))
            case _:
                kind, answers = "cloze", ""
        if kind == "cloze" and (total := weight * len(parts)) != question.points:
            self.notes.add(
                f"{variant.problem.id}: Moodle's gaps have whole-number weights, so it offers "
                f"{total} points. Set {question.points:g} as the question's mark in your quiz."
            )
        for position, asked in parts:
            text += _prompt(variant, position, asked, html)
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


def _prompt(variant: Variant, position: int, part: Part, html: GuestHtml) -> str:
    return html.render(
        prompt_blocks(variant, plain_numbers_only(part), label_of(variant, position))
    )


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


def _shares(part: ChoicePart) -> list[float]:
    """A wrong tick in a select-all costs marks, or ticking everything would earn them all."""
    wrong = -100 / max(len(part.choices) - len(part.answer), 1) if part.several else 0
    return [100 / len(part.answer) if n in part.answer else wrong for n in range(len(part.choices))]


def _choice_answers(part: ChoicePart, html: GuestHtml) -> Iterator[str]:
    yield f"<single>{str(not part.several).lower()}</single>"
    yield "<shuffleanswers>false</shuffleanswers><answernumbering>ABCD</answernumbering>"
    for choice, share in zip(part.choices, _shares(part), strict=True):
        feedback = _field("feedback", html.inline(choice.feedback if share <= 0 else ()))
        text = _text(html.inline(choice.text))
        yield f'<answer fraction="{share:.7g}" format="html">{text}{feedback}</answer>'


def _gap(part: Part, weight: int, html: GuestHtml) -> str:
    def safe(line: Line) -> str:
        return re.sub(r"[}#]", r"\\\g<0>", html.inline(line)).replace("~", "&#126;")

    def feedback(line: Line) -> str:
        return f"#{safe(line)}" if line else ""

    if isinstance(part, NumberPart):
        kind = "NUMERICAL"
        answers = [
            f"%{share}%{v}:{margin}{feedback(says)}" for share, v, margin, says in _numbers(part)
        ]
    else:
        assert isinstance(part, ChoicePart)
        # Drop-down lists cannot typeset maths. Moodle balances a select-all's marks itself.
        kind = "MULTIRESPONSE" if part.several else "MULTICHOICE_V"
        answers = [
            f"{'=' if n in part.answer else '%0%'}({chr(65 + n)}) {safe(choice.text)}"
            + feedback(() if n in part.answer else choice.feedback)
            for n, choice in enumerate(part.choices)
        ]
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"
