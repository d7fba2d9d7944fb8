"""The app's templates. Everything put into them is escaped, unless it is the engine's own HTML."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from string import ascii_uppercase

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from srmkit.bank.syllabus import EXAMS, skills, topics
from srmkit.clock import hours_minutes_seconds, minutes_seconds
from srmkit.document import Block, Line, Targets, plain
from srmkit.errors import as_sentence
from srmkit.marking.calculator import written_digits
from srmkit.marking.reading import Reading
from srmkit.notation.printers.mathml import to_mathml
from srmkit.render.html import Html
from srmkit.solver.solution import points_text
from srmkit.solver.variant import BLANK
from srmkit.tutor.views import LONGEST_WRITING
from srmkit.web.exchange import query_of
from srmkit.wording import WEEKDAYS, counted, duration, how_soon, long_date, short_date

SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "form-action 'self'; base-uri 'none'"
)
_SCRIPT = re.compile(r"(?<=\S)([_^])(?:\(([^()]*)\)|([^\W_]+(?:\.[0-9]+)?))")


def _blocks(blocks: Iterable[Block], targets: Targets | None = None) -> Markup:
    return Markup(Html(targets).render(blocks))


def _line(line: Line) -> Markup:
    return Markup(Html().inline(line))


def _scripted(message: str) -> Markup:
    """A mark's message is plain text, in which x_A and e^b stand for a subscript and a power."""

    def script(found: re.Match[str]) -> str:
        tag = "sub" if found[1] == "_" else "sup"
        return f"<{tag}>{found[2] or found[3]}</{tag}>"

    return Markup(_SCRIPT.sub(script, escape(message)))


def _typeset(reading: Reading) -> Markup:
    """Exactly as it was read, so not tidied, and with its value if it is a sum."""
    if reading.tree is None:
        return escape(reading.read_as)
    maths = Markup(f'<math displaystyle="true">{to_mathml(reading.tree, tidy=False)}</math>')
    is_sum = reading.value is not None and not written_digits(reading.tree)
    return maths + f" = {reading.read_as.replace('-', '−')}" if is_sum else maths


def _url(page: str = "", **fields: object) -> str:
    query = query_of(page, **fields)
    return f"./?{query}" if query else "./"


def _lesson_url(lesson_id: str, passage: str = "") -> str:
    """`passage` is the title of the one to open at."""
    return _url("lesson", id=lesson_id, passage=passage)


ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
ENVIRONMENT.filters |= {
    "blocks": _blocks,
    "line": _line,
    "plain": plain,
    "scripted": _scripted,
    "typeset": _typeset,
    "sentence": as_sentence,
    "counted": counted,
    "how_soon": how_soon,
    "points": points_text,
    "percent": "{:.0%}".format,
    "letter": ascii_uppercase.__getitem__,
    "hours": hours_minutes_seconds,
    "minutes": minutes_seconds,
    "duration": duration,
    "day": long_date,
    "short_date": short_date,
}
ENVIRONMENT.globals |= {
    "url": _url,
    "lesson_url": _lesson_url,
    "move_id": lambda: os.urandom(8).hex(),
    "BLANK": BLANK,
    "LONGEST_WRITING": LONGEST_WRITING,
    "EXAMS": EXAMS,
    "SKILLS": skills(),
    "TOPICS": topics(),
    "WEEKDAYS": WEEKDAYS,
    "SECURITY_POLICY": SECURITY_POLICY,
}


def render(template: str, **context: object) -> str:
    return ENVIRONMENT.get_template(template).render(context)
