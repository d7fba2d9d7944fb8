"""A QTI 1.2 package for Canvas's Classic Quizzes.

A numerical question there has one box, and each group draws its own variant. So every part is a
group of self-contained questions.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from html import escape
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from srmkit.bank.set_file import ProblemSet
from srmkit.document import Block, files_in, paragraph
from srmkit.export.feedback import feedback_blocks
from srmkit.export.instructions import instruction_blocks, marked_up
from srmkit.export.lms import (
    HOW_TO_TYPE,
    above_box,
    for_the_grader,
    key_within,
    letter_sets,
    typed_letters,
    with_note,
)
from srmkit.export.pools import Pool, Pooled, pools_of
from srmkit.export.versions import Version
from srmkit.export.writer import Writer
from srmkit.notation.digits import clean, magnitude, places_text, round_places
from srmkit.render.html import GuestHtml
from srmkit.render.pictures import Gallery
from srmkit.solver.variant import ChoicePart, NumberPart, Part, Variant, WrittenPart

_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
# Canvas rounds what a student types to four places.
_PLACES = 4
_SMALLEST_MARGIN = 1e-4
_SHIFT_OF_KEY = 0.02  # The most that rounding a key may move it, as a share of its margin.
# Canvas imports longer feedback, but its editor then refuses to save the question.
_MOST_FEEDBACK = 5120
_FILES = "$IMS-CC-FILEBASE$/"
_LIST = "your_letters"
_PLAIN = '<mattext texttype="text/plain">'


class FormatWriter(Writer):
    def version(self, version: Version) -> list[Pooled]:
        items = []
        for question in version.questions:
            variant, gallery = question.variant, Gallery(f"{_FILES}figures/")
            html = GuestHtml(gallery.link, f"{_FILES}data/")
            data = {f"data/{file.name}": file.text for file in files_in(variant.text)}
            for position, part in self.markable_parts(question, "Canvas"):
                points = question.part_points[position]
                group = f"{variant.problem.id} part {position + 1}"
                title = f"{group}, version {version.recipient.version}"
                body, feedback = _body(variant, part, html), _feedback(variant, part, points, html)
                figures = {f"figures/{name}": svg for name, svg in gallery.files.items()}
                xml = _item(title, points, *body, feedback)
                items.append(Pooled(variant.problem.id, group, points, xml, figures | data))
        return items

    def finish(self, pieces: Sequence[list[Pooled]]) -> None:
        pools = list(pools_of(chain(*pieces), self.assignment, "Canvas", self.notes))
        items = (item for pool in pools for item in pool.questions)
        files = {path: text for item in items for path, text in item.files.items()}
        quiz, title = (
            _ident(self.chosen.title + "".join(i.xml for i in pieces[0])),
            escape(self.chosen.title),
        )
        with ZipFile(self.folder / "canvas.zip", "w", ZIP_DEFLATED) as package:
            package.writestr("imsmanifest.xml", _manifest(quiz, list(files)))
            with package.open(f"{quiz}/{quiz}.xml", "w", force_zip64=len(pieces) > 5000) as file:
                file.write(
                    f'{_XML}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
                    f'<assessment ident="{quiz}" title="{title}">'
                    '<section ident="root_section">'.encode()
                )
                file.writelines(_group(pool).encode() for pool in pools)
                file.write(b"</section></assessment></questestinterop>")
            description = escape(GuestHtml().render(_instructions(self.chosen)))
            package.writestr(
                f"{quiz}/assessment_meta.xml",
                f'{_XML}<quiz identifier="{quiz}" '
                'xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
                f"<title>{title}</title><description>{description}</description>"
                "<shuffle_answers>false</shuffle_answers><quiz_type>assignment</quiz_type>"
                "<points_possible>"
                f"{sum(pool.points for pool in pools):g}</points_possible></quiz>",
            )
            for path, text in files.items():
                package.writestr(path, text)


def _ident(text: str) -> str:
    return "s" + sha256(text.encode()).hexdigest()[:31]


def _material(html: str) -> str:
    return (
        f'<material><mattext texttype="text/html">{escape(html, quote=False)}</mattext></material>'
    )


def _feedback(variant: Variant, part: Part, points: float, html: GuestHtml) -> str:
    """Canvas has no field for the grader alone, but shows them this beside the essay."""
    if isinstance(part, WrittenPart):
        return html.render(for_the_grader(part, points))
    return html.render(feedback_blocks(variant, part, _saved_size, _MOST_FEEDBACK))


def _saved_size(block: Block) -> int:
    """With room for what the editor adds: entities, spaces, line breaks and full addresses."""
    html = GuestHtml(Gallery().link).render([block]).encode("ascii", "xmlcharrefreplace")
    added = html.count(b"<") + html.count(b"style=") * 4 + html.count(b"<table") * 20
    return len(html) + added + html.count(b"<img") * 300


def _instructions(chosen: ProblemSet) -> Iterator[Block]:
    """A section's go here too, since New Quizzes is reported to drop an item that is only text."""
    yield from instruction_blocks(chosen)
    for section in chosen.layout.sections:
        if section.instructions:
            yield from (paragraph(section.title, "bold"), *marked_up(section.instructions))


def _group(pool: Pool) -> str:
    name, items = ": ".join(filter(None, [pool.section, pool.name])), pool.questions
    return (
        f'<section ident="{_ident(items[0].xml)}" title="{escape(name)}">'
        "<selection_ordering><selection>"
        "<selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{pool.points:g}</points_per_item></selection_extension></selection>"
        f"</selection_ordering>{''.join(item.xml for item in items)}</section>\n"
    )


def _item(
    title: str, points: float, kind: str, presentation: str, right: str, solution: str
) -> str:
    fields = "".join(
        (
            f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
            f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
        )
        for label, entry in (("question_type", kind), ("points_possible", f"{points:g}"))
    )
    # Canvas's importer finds a list's right entry only by a score that is added.
    action = "Add" if kind == "multiple_dropdowns_question" else "Set"
    scoring = (
        f'<respcondition continue="No"><conditionvar>{right}</conditionvar>'
        f'<setvar action="{action}" varname="SCORE">100</setvar></respcondition>'
    )
    return (
        f'<item ident="{_ident(title + presentation)}" title="{escape(title)}">'
        f"<itemmetadata><qtimetadata>{fields}</qtimetadata></itemmetadata>"
        f"<presentation>{presentation}</presentation><resprocessing><outcomes>"
        '<decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>'
        '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
        '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>'
        f'{scoring if right else ""}</resprocessing><itemfeedback ident="general_fb">'
        f"<flow_mat>{_material(solution)}</flow_mat>"
        "</itemfeedback></item>\n"
    )


def _body(variant: Variant, part: Part, html: GuestHtml) -> tuple[str, str, str]:
    """The question's type, what is shown, and the condition for full marks, if any."""

    def stem(shown: Part, *more: Block) -> str:
        return _material(html.render([*variant.text, *above_box(variant, shown), *more]))

    if isinstance(part, WrittenPart):
        return "essay_question", stem(part) + _box("String"), ""
    if isinstance(part, NumberPart):
        # Canvas gives any listed number full marks, so mistakes are left to the worked solution.
        scale = scale_for(part)
        shown = with_note(part, f"Enter your answer times {scale:,}.") if scale > 1 else part
        key, margin = key_and_margin(part.answer * scale, part.tolerance * scale)
        low, high = _decimal(key - margin), _decimal(key + margin)
        right = (
            f"<or>{_equal(_decimal(key))}"
            f'<and><vargte respident="r">{low}</vargte>'
            f'<varlte respident="r">{high}</varlte></and></or>'
        )
        return "numerical_question", stem(shown, HOW_TO_TYPE) + _box("Decimal"), right
    assert isinstance(part, ChoicePart)
    if not part.several:
        texts = (f"({chr(65 + n)}) {html.inline(c.text)}" for n, c in enumerate(part.choices))
        options = _options(map(_material, texts))
        return "multiple_choice_question", stem(part) + options, _equal(f"c{part.answer[0]}")
    if sets := letter_sets(part):
        blank, right = f"response_{_LIST}", f"c{list(sets.values()).index(True)}"
        entries = (f"<material>{_PLAIN}{letters}</mattext></material>" for letters in sets)
        shown_list = stem(part, paragraph(f"[{_LIST}]")) + _options(entries, blank)
        return "multiple_dropdowns_question", shown_list, _equal(right, blank)
    spellings = "".join(map(_equal, typed_letters(part)))
    return "short_answer_question", stem(part) + _box("String"), spellings


def _equal(value: str, response: str = "r") -> str:
    return f'<varequal respident="{response}">{value}</varequal>'


def _box(kind: str) -> str:
    return (
        f'<response_str ident="r" rcardinality="Single"><render_fib fibtype="{kind}">'
        '<response_label ident="a"/></render_fib></response_str>'
    )


def _options(materials: Iterable[str], response: str = "r") -> str:
    labels = "".join(
        f'<response_label ident="c{n}">{material}</response_label>'
        for n, material in enumerate(materials)
    )
    return (
        f'<response_lid ident="{response}" rcardinality="Single"><render_choice>'
        f"{labels}</render_choice></response_lid>"
    )


def scale_for(part: NumberPart) -> int:
    """The power of ten at which four decimal places are enough to hit the margin."""
    if not (part.answer and part.tolerance) or part.tolerance >= _SMALLEST_MARGIN:
        return 1
    return int(10 ** max(magnitude(_SMALLEST_MARGIN) - magnitude(part.tolerance), 2))


def key_and_margin(answer: float, tolerance: float) -> tuple[float, float]:
    """Short enough to show, and wide enough for any right reply, even as Canvas rounds it."""
    key = key_within(answer, tolerance * _SHIFT_OF_KEY)
    ends = [answer - tolerance, answer + tolerance]
    reach = max(abs(end - key) for end in (*ends, *(round_places(end, _PLACES) for end in ends)))
    unit = 10.0 ** (magnitude(reach) - 2)
    return key, math.ceil(round(reach / unit, 6)) * unit


def _decimal(value: float) -> str:
    return places_text(clean(value), 12 - min(magnitude(value), 11)).rstrip("0").rstrip(".") or "0"


def _manifest(quiz: str, files: list[str]) -> str:
    def resource(ident: str, kind: str, path: str, inside: str = "") -> str:
        return (
            f'<resource identifier="{ident}" type="{kind}" href="{path}">'
            f'<file href="{path}"/>{inside}</resource>'
        )

    meta = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
    resources = [
        resource(
            quiz, "imsqti_xmlv1p2", f"{quiz}/{quiz}.xml", f'<dependency identifierref="{quiz}m"/>'
        ),
        resource(f"{quiz}m", meta, f"{quiz}/assessment_meta.xml"),
        *(resource(_ident(path), "webcontent", path) for path in files),
    ]
    return (
        f'{_XML}<manifest identifier="{quiz}p" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>"
        f"<organizations/><resources>{''.join(resources)}</resources></manifest>"
    )
