"""Maths as LaTeX, for MathJax and KaTeX. The parser reads it back."""

import re

from srmkit.notation.names import LETTERS
from srmkit.notation.printers.constructs import Piece
from srmkit.notation.printers.typeset import WIDE_SPACE, TypesetPrinter
from srmkit.notation.tex_symbols import COMMANDS, latex_of_letter

_SIGNS = COMMANDS | {
    "−": "-", "×": r"\times", "±": r"\pm", "≠": r"\ne", "≤": r"\le", "≥": r"\ge", "<": r"\lt",
    ">": r"\gt", "≈": r"\approx", "~": r"\sim", "→": r"\to", "∈": r"\in", "∝": r"\propto",
    "|": r"\mid", "%": r"\%", "′": "'", "@": r"\bullet", " ": "", "∑": r"\sum", "∏": r"\prod",
    "∫": r"\int", WIDE_SPACE: r"\;\;", "∣": r"\vert",
}  # fmt: skip
_FENCES = {"⌊": r"\lfloor ", "⌋": r"\rfloor ", "⌈": r"\lceil ", "⌉": r"\rceil "}
_BUILT_IN = frozenset({"ln", "exp", "sin", "cos", "tan", "sinh", "cosh", "tanh", "min", "max"})
_TALL = re.compile(r"\\(frac|sum|prod|int|binom|begin|left)")


class LatexPrinter(TypesetPrinter):
    def row(self, *parts: str) -> str:
        return " ".join(filter(None, parts))

    def number(self, text: str) -> str:
        return text

    def identifier(self, name: str) -> str:
        if name in LETTERS and name != "omicron":
            return r"\infty" if name == "inf" else "\\" + name
        return latex_of_letter(name) if len(name) == 1 else rf"\mathrm{{{name}}}"

    def function_name(self, name: str) -> str:
        # GitHub does not allow \operatorname.
        return "\\" + name if name in _BUILT_IN else rf"\mathrm{{{name}}}"

    def word(self, text: str) -> str:
        # MathJax has no escapes inside \text, so what TeX would obey gives way to a lookalike.
        return (
            r"\text{" + text.translate(str.maketrans("\\{}$%#&^_~", "＼｛｝＄％＃＆＾＿～")) + "}"
        )

    def sign(self, sign: str, spaced: bool) -> str:
        return rf"\ \text{{{sign}}}\ " if sign.isalpha() else _SIGNS.get(sign, sign)

    def accented(self, base: str, accent: str) -> str:
        return rf"\{accent}{{{base}}}"

    def subscripted(self, base: str, script: Piece) -> str:
        return (f"{{{base}}}" if "_" in base else base) + f"_{{{script.text}}}"

    def superscripted(self, base: str, script: str) -> str:
        return f"{base}^{{{script}}}"

    def fenced(self, opener: str, inside: str, closer: str) -> str:
        if opener == "|":
            return rf"\left\lvert {inside} \right\rvert"
        opener, closer = _FENCES.get(opener, opener), _FENCES.get(closer, closer)
        if _TALL.search(inside):
            return rf"\left{opener}{inside}\right{closer}"
        return opener + inside + closer

    def matrix(self, rows: list[list[str]]) -> str:
        return r"\begin{bmatrix} " + r" \\ ".join(map(" & ".join, rows)) + r" \end{bmatrix}"

    def gap(self) -> str:
        return r"\,"

    def delimited(self, opener: str, inside: str, closer: str) -> str:
        left, right = (r"\vert" if e == "|" else COMMANDS.get(e, e) for e in (opener, closer))
        if _TALL.search(inside):
            return rf"\left{left or '.'} {inside} \right{right or '.'}"
        return self.row(left, inside, right)

    def grid(self, rows: list[list[str]], flush_left: bool) -> str:
        columns = ("l" if flush_left else "c") * len(rows[0])
        # The braces keep a row that starts with [ from being read as a length.
        body = r" \\ ".join(" & ".join(f"{{{cell}}}" for cell in row) for row in rows)
        return rf"\begin{{array}}{{{columns}}} {body} \end{{array}}"

    def marked(self, base: Piece, mark: str) -> str:
        return f"{COMMANDS[mark]}{{{base.text}}}"

    def with_limits(self, base: str, below: Piece | None, above: Piece | None) -> str:
        text = rf"\underset{{{below.text}}}{{{base}}}" if below else base
        return rf"\overset{{{above.text}}}{{{text}}}" if above else text

    def stacked(self, top: str, bottom: str) -> str:
        return rf"\frac{{{top}}}{{{bottom}}}"

    def under_root(self, inside: str) -> str:
        return rf"\sqrt{{{inside}}}"

    def binomial(self, top: str, bottom: str) -> str:
        return rf"\binom{{{top}}}{{{bottom}}}"

    def big_operator(self, sign: str, below: str, above: str) -> str:
        return (
            _SIGNS[sign] + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "")
        )


to_latex = LatexPrinter().print
