"""Problems that need software or a person's marking, and so are set only when asked for."""

from collections.abc import Sequence

from srmkit.bank.catalogue import Bank, tag_in
from srmkit.bank.header import Header

TOPIC = "coursework"


def is_coursework(header: Header) -> bool:
    return any(skill.startswith(f"{TOPIC}/") for skill in header.skills)


def less_unasked_coursework(
    headers: Sequence[Header], bank: Bank, terms: Sequence[str]
) -> list[Header]:
    """A topic or a skill of the syllabus does not ask for it. Its id, or its own tag, does.

    A selection that holds nothing else is left whole.
    """
    asking = [t for t in terms if bank.names_one_problem(t) or tag_in(t).split("/")[0] == TOPIC]
    asked = {header.path for header in bank.select(asking)} if asking else set()
    return [h for h in headers if h.path in asked or not is_coursework(h)] or list(headers)
