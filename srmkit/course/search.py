"""Finding problems by the words that describe them."""

import re
from collections.abc import Iterable

from srmkit.bank.header import Header
from srmkit.bank.syllabus import skills


def matching(headers: Iterable[Header], query: str) -> list[Header]:
    """Those in whose id, title, skills or topics every word of the query starts a word."""
    wanted = [
        re.compile(rf"\b{re.escape(word)}") for word in re.findall(r"\w+", query.casefold())[:20]
    ]
    return [header for header in headers if all(w.search(_description(header)) for w in wanted)]


def _description(header: Header) -> str:
    own = map(skills().__getitem__, header.skills)
    about = (f"{skill.id} {skill.description} {skill.topic_name}" for skill in own)
    return " ".join([header.id, header.title, *about]).casefold()
