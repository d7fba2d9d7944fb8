"""The lines of a working that would say nothing new."""

from srmkit.notation.printers.phrasing import phrased
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import Call, Name, Negate, Node, Number, Vector, children


def distinct_lines(lines: list[Node], subject: Node) -> tuple[Node, ...]:
    """Drop a line that says nothing new, such as a number that is only rounded on the next."""
    repeats_subject = lines[1:] and to_text(lines[0]) in (to_text(subject), _spelled_out(subject))
    kept = list({to_text(line): line for line in lines[bool(repeats_subject) :]}.values())
    return (*(line for line in kept[:-1] if not _is_data(line)), kept[-1])


def _spelled_out(symbol: Node) -> str:
    """What a bar says without help: ȳ is the mean of y."""
    match symbol:
        case Name(name) if name.endswith("_bar"):
            return to_text(phrased(Call("mean", (Name(name.removesuffix("_bar")),))))
    return ""


def _is_data(node: Node) -> bool:
    return isinstance(node, Number) or (
        isinstance(node, Vector | Negate) and all(map(_is_data, children(node)))
    )
