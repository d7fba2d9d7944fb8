"""Moodle XML: a category for each problem, holding one question for each version."""

import base64
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from itertools import chain
from math import lcm

from msgspec.structs import replace

from srmkit.document import DataFile, Line, files_in
from srmkit.export.lms import (
    HOW_TO_TYPE,
    above_box,
    for_the_grader,
    key_within,
    letter_sets,
    typed_letters,
)
from srmkit.export.pools import Pool, Pooled, pools_of
from srmkit.export.versions import Question, Version
from srmkit.export.writer import Writer
from srmkit.marking.numbers import margin_at
from srmkit.notation.digits import clean, exact_text
from srmkit.render.html import GuestHtml
from srmkit.render.pictures import Gallery
from srmkit.render.question import label_of, solution_blocks
from srmkit.solver.asked_places import rounded_as_asked
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant, WrittenPart

_FILES = "@@PLUGINFILE@@/"
_FINEST_POINTS = 100


class FormatWriter(Writer):
    def version(self, version: Version) -> list[Pooled]:
        who = version.recipient.version
        return [entry for question in version.questions for entry in self._entries(question, who)]

    def finish(self, pieces: Sequence[list[Pooled]]) -> None:
        if self.chosen.instructions or any(s.instructions for s in self.chosen.layout.sections):
            self.notes.add("Moodle imports only questions; paste your instructions into the quiz.")
        with (self.folder / "moodle.xml").open("w", encoding="utf-8", newline="\n") as file:
            file.write('<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
            for pool in pools_of(chain(*pieces), self.assignment, "Moodle", self.notes):
                file.write(_category(self.chosen.title, pool))
                file.writelines(question.xml for question in pool.questions)
            file.write("</quiz>\n")

    def _entries(self, question: Question, version: str) -> Iterator[Pooled]:
        """A cloze cannot hold an essay, so each written part is a whole question of its own."""
        variant, id_ = question.variant, question.variant.problem.id
        worths = question.part_points
        parts = dict(self.markable_parts(question, "Moodle"))
        essays = {n: part for n, part in parts.items() if isinstance(part, WrittenPart)}
        if marked := {n: part for n, part in parts.items() if n not in essays}:
            points = clean(question.points - sum(worths[n] for n in essays))
            weights = _weights([worths[n] for n in marked], points)
            xml = self._marked(f"{id_} {version}", variant, marked, weights, points)
            yield Pooled(id_, id_, points, xml)
        for position, part in essays.items():
            name = f"{id_} {label_of(variant, position)}".strip()
            xml = _essay(f"{name} {version}", variant, part, worths[position])
            yield Pooled(id_, name, worths[position], xml)
        if essays and len(parts) > 1:
            self.notes.add(
                "In Moodle, each written part is an essay in a category of its own. It repeats "
                "the question, since a student may draw it with other numbers."
            )

    def _marked(
        self, name: str, variant: Variant, parts: dict[int, Part], weights: list[int], points: float
    ) -> str:
        gallery = Gallery(_FILES)
        html = GuestHtml(gallery.link, _FILES)
        match list(parts.values()):
            case [NumberPart() as part]:
                kind, answers = "numerical", "".join(_numerical_answers(part, html))
            case [ChoicePart() as part] if not part.several:
                kind, answers = "multichoice", "".join(_choice_answers(part, html))
            case _:
                kind, answers = "cloze", ""
        if kind == "cloze" and (total := sum(weights)) != points:
            self.notes.add(
                f"{variant.problem.id}: Moodle's gaps have whole-number weights, so it offers "
                f"{total} points. Set {points:g} as the question's mark in your quiz."
            )
        kept = [n for n, part in enumerate(variant.parts) if not isinstance(part, WrittenPart)]
        variant = replace(variant, parts=tuple(variant.parts[n] for n in kept))
        takes_numbers = any(isinstance(part, NumberPart) for part in parts.values())
        text = html.render([*variant.text, *[HOW_TO_TYPE] * takes_numbers])
        for (position, asked), weight in zip(parts.items(), weights, strict=True):
            text += html.render(above_box(variant, asked, label_of(variant, kept.index(position))))
            text += f"<p>{_gap(asked, weight, html)}</p>" if kind == "cloze" else ""
        fields = _field("questiontext", text, gallery, files_in(variant.text))
        fields += _field("generalfeedback", html.render(solution_blocks(variant)), gallery)
        return _question(kind, name, points, fields + answers)


def _category(title: str, pool: Pool) -> str:
    # A doubled slash is a slash within a name.
    names = (name.replace("/", "//") for name in (title, pool.section, pool.name) if name)
    path = _text(f"$course$/top/{'/'.join(names)}")
    # A quiz gives any random question a mark of 1, whatever its category's questions have.
    info = _field("info", f"Add one random question from here, with a mark of {pool.points:g}.")
    return f'<question type="category"><category>{path}</category>{info}</question>\n'


def _weights(worths: Sequence[float], points: float) -> list[int]:
    """A gap's weight must be a whole number. These are in the parts' proportions."""
    if len(set(worths)) == 1:
        return [max(round(points / len(worths)), 1)] * len(worths)
    shares = [Fraction(worth).limit_denominator(_FINEST_POINTS) for worth in worths]
    scale = lcm(*(share.denominator for share in shares))
    return [max(int(share * scale), 1) for share in shares]


def _essay(name: str, variant: Variant, part: WrittenPart, points: float) -> str:
    gallery, variant = Gallery(_FILES), replace(variant, parts=(part,))
    html = GuestHtml(gallery.link, _FILES)
    text = html.render([*variant.text, *above_box(variant, part)])
    fields = (
        _field("questiontext", text, gallery, files_in(variant.text)),
        _field("generalfeedback", html.render(solution_blocks(variant)), gallery),
        _field("graderinfo", html.render(for_the_grader(part, points))),
        "<responseformat>plain</responseformat><responsefieldlines>10</responsefieldlines>",
    )
    return _question("essay", name, points, "".join(fields))


def _question(kind: str, name: str, points: float, fields: str) -> str:
    return (
        f'<question type="{kind}"><name>{_text(name)}</name>'
        f"<defaultgrade>{exact_text(points)}</defaultgrade><penalty>0</penalty>{fields}</question>\n"
    )


def _text(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"


def _field(
    tag: str, html: str, gallery: Gallery | None = None, data: Sequence[DataFile] = ()
) -> str:
    texts = (gallery.files if gallery else {}) | {file.name: file.text for file in data}
    files = "".join(
        (
            f'<file name="{name}" path="/" encoding="base64">'
            f"{base64.b64encode(text.encode()).decode()}</file>"
        )
        for name, text in texts.items()
        if name in html
    )
    return f'<{tag} format="html">{_text(html)}{files}</{tag}>'


def _numbers(part: NumberPart) -> Iterator[tuple[int, str, str, Line]]:
    """(percent, value, margin, feedback). The first match wins, so the key comes first.

    Moodle shows the first right answer as it is written. A rounded one therefore leads, with no
    margin of its own, and the exact one still decides what is right.
    """
    shown = float(rounded_as_asked(part) or key_within(part.answer, part.tolerance / 2))
    if shown != part.answer:
        yield 100, exact_text(shown), "0", ()
    yield 100, repr(part.answer).removesuffix(".0"), repr(part.tolerance), ()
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
        return text.replace("}", r"\}").replace("#", r"\#").replace("~", "&#126;")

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
