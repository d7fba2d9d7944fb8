"""Stand-ins for characters that an output's encoding lacks."""

import re
import unicodedata
from functools import cache

from srmkit.notation.names import spell_out

# Drawing characters map to exactly one character, so that plots and tables keep their shape.
_STAND_INS = dict(zip("─│┘└┴┐┌┬┤├┼┄┆█░•−×–‘’“”′·", "-|+++++++++.:#.*-*-''\"\"'*", strict=True)) | {
    "✓": "+", "✗": "x", "◐": "~", "→": "->", "≤": "<=", "≥": ">=", "≠": "!=", "≈": "~=",
    "±": "+-", "…": "...", "Σ": "sum ", "∏": "prod ", "∫": "integral", "√": "sqrt ", "—": "--",
    "⌊": "floor(", "⌋": ")", "⌈": "ceil(", "⌉": ")", "∝": "prop. to", "⚑": "!",
    "←": "<-", "↑": "^",
}  # fmt: skip
_SCRIPTS = re.compile("[⁻⁰¹²³⁴-⁹]+|[₀-₉ₐ-ₜ]+")

# Alone, ŷ is a symbol with a hat. Within a word, an accent is only spelling.
_IN_A_WORD = re.compile("(?<=[A-Za-z])[À-ÖØ-öø-ȳ]|[À-ÖØ-öø-ȳ](?=[a-z])")


def encodable(text: str, encoding: str) -> str:
    """`text` with β₀ as beta_0 and so on, wherever `encoding` cannot hold the original."""
    if text.isascii() or _holds(encoding, "β⁴✓⣿"):
        return text
    text = _SCRIPTS.sub(_flattened, text)
    text = _IN_A_WORD.sub(lambda c: c[0] if _holds(encoding, c[0]) else _unaccented(c[0]), text)
    # A symbol goes even if it fits: PowerShell reads a pipe in another code page than Python's.
    text = "".join(c if c not in _STAND_INS and _holds(encoding, c) else _stand_in(c) for c in text)
    return re.sub(r"(sqrt|sum|prod) \(", r"\1(", text)


@cache
def _holds(encoding: str, text: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _flattened(found: re.Match[str]) -> str:
    digits = unicodedata.normalize("NFKD", found[0]).replace("−", "-")
    return ("_" if found[0][0] >= "₀" else "^") + digits


@cache
def _stand_in(character: str) -> str:
    if "⠀" <= character <= "⣿":
        return "."
    spelled = _STAND_INS.get(character) or spell_out(character).rstrip("_")
    return spelled.encode("ascii", "ignore").decode() or "?"
