"""Maths as Office Math (OMML), which Word and LibreOffice edit as equations.

LibreOffice reads a run as source in its own formula language. So whatever could mean something
there, such as a name of several letters or a `%`, is marked as ordinary text.
"""

import re
from html import escape
from itertools import takewhile

from srmkit.notation.names import ACCENTS, GREEK, LETTERS
from srmkit.notation.printers.constructs import Piece
from srmkit.notation.printers.typeset import WIDE_SPACE, TypesetPrinter
from srmkit.notation.tree import Node

NOTHING = "\u200b"  # An empty place would show as a box to fill in.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_ACCENTS = ACCENTS | {"bar": "\u0305"}
_SIGNS = {"~": "∼", "|": "∣"}
_AS_TEXT = {" ": "\u200a", "@": "\u200a\u200a", WIDE_SPACE: WIDE_SPACE, "%": "%", "!": "!"}
_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
_NO_OPERAND = "<m:e/></m:nary>"


def xml_text(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


def _run(text: str, style: str = "") -> str:
    style = style and f"<m:rPr>{style}</m:rPr>"
    return f'<m:r>{style}{_FONT}<m:t xml:space="preserve">{xml_text(text)}</m:t></m:r>'


def _element(tag: str, settings: str = "", **places: str) -> str:
    settings = settings and f"<m:{tag}Pr>{settings}</m:{tag}Pr>"
    inside = "".join(f"<m:{name}>{content}</m:{name}>" for name, content in places.items())
    return f"<m:{tag}>{settings}{inside}</m:{tag}>"


def _centred(place: str) -> str:
    """LibreOffice puts a numerator or a cell on the left if it starts with text."""
    return _run(NOTHING) * ("<m:nor/>" in place.partition("</m:r>")[0]) + place


_ENDS_A_TERM = frozenset(map(_run, "+−±=≠<>≤≥≈,"))


class OmmlPrinter(TypesetPrinter):
    def row(self, *parts: str) -> str:
        """A sum sign holds the term that follows it."""
        for place, part in enumerate(parts):
            if part.endswith(_NO_OPERAND):
                term = [*takewhile(lambda each: each not in _ENDS_A_TERM, parts[place + 1 :])]
                before = "".join(parts[:place]) + part.removesuffix(_NO_OPERAND)
                held = f"<m:e>{self.row(*term)}</m:e></m:nary>" if term else _NO_OPERAND
                return before + held + self.row(*parts[place + 1 + len(term) :])
        return "".join(parts)

    def print(self, tree: Node, *, tidy: bool = True) -> str:
        """An author's LaTeX may end on a sum sign."""
        filled = f"<m:e>{self.word('')}</m:e></m:nary>"
        return super().print(tree, tidy=tidy).replace(_NO_OPERAND, filled)

    def number(self, text: str) -> str:
        return _run(text)

    def identifier(self, name: str) -> str:
        if len(letter := LETTERS.get(name, name)) > 1 or (name in GREEK and name.istitle()):
            return self.word(letter)
        return _run(letter)

    def function_name(self, name: str) -> str:
        return self.word(name)

    def word(self, text: str) -> str:
        # LibreOffice would take a straight quotation mark for the end of the text.
        return _run(text.replace('"', "”") or NOTHING, "<m:nor/>")

    def sign(self, sign: str, spaced: bool) -> str:
        if sign.isalpha():
            return self.word(f" {sign} ")
        return self.word(_AS_TEXT[sign]) if sign in _AS_TEXT else _run(_SIGNS.get(sign, sign))

    def accented(self, base: str, accent: str) -> str:
        return _element("acc", f'<m:chr m:val="{_ACCENTS[accent]}"/>', e=base)

    def subscripted(self, base: str, script: Piece) -> str:
        return _element("sSub", e=base, sub=script.text)

    def superscripted(self, base: str, script: str) -> str:
        if base.startswith("<m:sSub>") and base.endswith("</m:sSub>"):
            inside = base.removeprefix("<m:sSub>").removesuffix("</m:sSub>")
            if "<m:sSub>" not in inside:
                return f"<m:sSubSup>{inside}<m:sup>{script}</m:sup></m:sSubSup>"
        return _element("sSup", e=base, sup=script)

    def fenced(self, opener: str, inside: str, closer: str) -> str:
        brackets = f'<m:begChr m:val="{opener}"/><m:endChr m:val="{closer}"/>'
        return _element("d", brackets, e=inside or self.word(""))

    def matrix(self, rows: list[list[str]]) -> str:
        return self.fenced("[", self.grid(rows, flush_left=False), "]")

    def delimited(self, opener: str, inside: str, closer: str) -> str:
        return self.fenced(opener, inside, closer)

    def grid(self, rows: list[list[str]], flush_left: bool) -> str:
        cells = ("".join(f"<m:e>{_centred(cell)}</m:e>" for cell in row) for row in rows)
        column = f'<m:count m:val="{len(rows[0])}"/><m:mcJc m:val="left"/>'
        layout = f"<m:mPr><m:mcs><m:mc><m:mcPr>{column}</m:mcPr></m:mc></m:mcs></m:mPr>"
        return f"<m:m>{layout * flush_left}{''.join(f'<m:mr>{r}</m:mr>' for r in cells)}</m:m>"

    def marked(self, base: Piece, mark: str) -> str:
        character = f'<m:chr m:val="{mark}"/>'
        side = '<m:pos m:val="bot"/>' if mark in "⏟\u0332" else '<m:pos m:val="top"/>'
        if mark in "⏟⏞":
            return _element("groupChr", character + side, e=base.text)
        if mark in "\u0305\u0332":
            return _element("bar", side, e=base.text)
        return _element("acc", character.replace("\u0304", "\u0305"), e=base.text)

    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str:
        text = _element("limLow", e=base, lim=below.text) if below else base
        return _element("limUpp", e=text, lim=above.text) if above else text

    def loose_sign(self, sign: str) -> str:
        return self.word(sign.replace("∣", "|").replace("~", "∼"))

    def stacked(self, top: str, bottom: str) -> str:
        return _element("f", num=_centred(top), den=_centred(bottom))

    def under_root(self, inside: str) -> str:
        return _element("rad", '<m:degHide m:val="1"/>', deg="", e=inside)

    def binomial(self, top: str, bottom: str) -> str:
        return self.fenced("(", _element("f", '<m:type m:val="noBar"/>', num=top, den=bottom), ")")

    def big_operator(self, sign: str, below: str, above: str) -> str:
        if sign in "⋃⋂":  # LibreOffice has no such operators.
            return self.with_limits(
                self.word(sign), *(Piece(x) if x else None for x in (below, above))
            )
        place = "subSup" if sign in "∫∬∭∮" else "undOvr"
        settings = f'<m:chr m:val="{sign}"/><m:limLoc m:val="{place}"/>'
        settings += '<m:subHide m:val="1"/>' * (not below) + '<m:supHide m:val="1"/>' * (not above)
        limits = _element("nary", settings, sub=below, sup=above)
        return limits.removesuffix("</m:nary>") + _NO_OPERAND


to_omml = OmmlPrinter().print
