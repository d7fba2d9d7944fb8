"""Maths as MathML Core, which browsers typeset with no script and no network."""

import re
from html import escape

from srmkit.notation.names import GREEK, LETTERS
from srmkit.notation.printers.constructs import Piece
from srmkit.notation.printers.typeset import WIDE_SPACE, TypesetPrinter

_ACCENTS = {"hat": "ˆ", "bar": "¯", "tilde": "˜", "ddot": "¨"}
_MARKS = dict(
    zip("\u0302\u0304\u0305\u0303\u0307\u0308\u030a\u030c\u20d7\u0332", "ˆ¯‾˜˙¨˚ˇ→_", strict=True)
)
_ROUND_A_RELATION = 0.28, 0.28
_SPACES = dict.fromkeys("+−±×", (0.22, 0.22)) | dict.fromkeys(",;", (0, 0.17))
_SPACED_SIGN = re.compile(r'form="infix" lspace="[^"]*" rspace="[^"]*"(?=>[^a-z])')
_TALL = ("<mfrac", "<mtable", "<munder", "∫")


class MathMLPrinter(TypesetPrinter):
    def row(self, *parts: str) -> str:
        return f"<mrow>{''.join(parts)}</mrow>"

    def number(self, text: str) -> str:
        return f"<mn>{text}</mn>"

    def identifier(self, name: str) -> str:
        upright = ' mathvariant="normal"' * (name in GREEK and name.istitle())
        return f"<mi{upright}>{escape(LETTERS.get(name, name))}</mi>"

    def function_name(self, name: str) -> str:
        return f"<mi>{name}</mi>"

    def word(self, text: str) -> str:
        return f"<mtext>{escape(text)}</mtext>"

    def sign(self, sign: str, spaced: bool) -> str:
        if sign in (" ", "@", WIDE_SPACE):
            return f'<mspace width="{0.5 if sign == WIDE_SPACE else 0.17}em"></mspace>'
        # Browsers' own spacing differs, and changes for a sign at which a formula is cut.
        form = 'lspace="0" rspace="0"'
        if spaced:
            before, after = _SPACES.get(sign, _ROUND_A_RELATION)
            form = f'form="infix" lspace="{before}em" rspace="{after}em"'
        return f'<mo stretchy="false" {form}>{escape(sign.replace("~", "∼"))}</mo>'

    def accented(self, base: str, accent: str) -> str:
        return f'<mover accent="true">{base}<mo stretchy="false">{_ACCENTS[accent]}</mo></mover>'

    def subscripted(self, base: str, script: Piece) -> str:
        return f"<msub>{base}{_tight(script.text)}</msub>"

    def superscripted(self, base: str, script: str) -> str:
        if base.startswith("<msub>"):
            inside = base.removeprefix("<msub>").removesuffix("</msub>")
            return f"<msubsup>{inside}{_tight(script)}</msubsup>"
        return f"<msup>{base}{_tight(script)}</msup>"

    def fenced(self, opener: str, inside: str, closer: str) -> str:
        grows = str(any(tag in inside for tag in _TALL)).lower()
        fence = f'<mo stretchy="{grows}" lspace="0" rspace="0">'
        return self.row(f"{fence}{opener}</mo>", inside, f"{fence}{closer}</mo>")

    def matrix(self, rows: list[list[str]]) -> str:
        cells = ("".join(f"<mtd>{cell}</mtd>" for cell in row) for row in rows)
        body = "".join(f"<mtr>{row}</mtr>" for row in cells)
        return self.fenced("[", f"<mtable>{body}</mtable>", "]")

    def delimited(self, opener: str, inside: str, closer: str) -> str:
        return self.fenced(opener, inside, closer)

    def grid(self, rows: list[list[str]], flush_left: bool) -> str:
        start = '<mtd columnalign="left">' if flush_left else "<mtd>"
        cells = ("".join(f"{start}{cell}</mtd>" for cell in row) for row in rows)
        return f"<mtable>{''.join(f'<mtr>{row}</mtr>' for row in cells)}</mtable>"

    def marked(self, base: Piece, mark: str) -> str:
        sign = f'<mo stretchy="true">{_MARKS.get(mark, mark)}</mo>'
        ruled = ' class="ruled"' * (mark in "\u0305\u0332")
        if mark in "⏟\u0332":
            return f'<munder accentunder="true"{ruled}>{base.text}{sign}</munder>'
        return f'<mover accent="true"{ruled}>{base.text}{sign}</mover>'

    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str:
        text = f"<munder>{base}{_tight(below.text)}</munder>" if below else base
        return f"<mover>{text}{_tight(above.text)}</mover>" if above else text

    def stacked(self, top: str, bottom: str) -> str:
        return f"<mfrac>{top}{bottom}</mfrac>"

    def under_root(self, inside: str) -> str:
        return f"<msqrt>{inside}</msqrt>"

    def binomial(self, top: str, bottom: str) -> str:
        return self.fenced("(", f'<mfrac linethickness="0">{top}{bottom}</mfrac>', ")")

    def big_operator(self, sign: str, below: str, above: str) -> str:
        if not below:
            return f"<mo>{sign}</mo>"
        tag = "msubsup" if sign == "∫" else "munderover"
        return f"<{tag}><mo>{sign}</mo>{_tight(below + (above or '<mrow></mrow>'))}</{tag}>"


def _tight(script: str) -> str:
    """A script has no space round its signs, though it keeps that round its words."""
    return _SPACED_SIGN.sub('lspace="0" rspace="0"', script)


to_mathml = MathMLPrinter().print
