"""How a name such as `beta_hat_1` is spelled, and which spellings mean the same name."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_GREEK_NAMES = (  # noqa: SIM905
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma "
    "tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
).split()
GREEK = dict(zip(_GREEK_NAMES, "αβγδεζηθικλμνξοπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", strict=True))
LETTERS = GREEK | {"ell": "ℓ", "inf": "∞"}
ACCENTS = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303", "ddot": "\u0308"}

_SPELLED = {letter: name for name, letter in LETTERS.items()} | {
    mark: f"_{name}_" for name, mark in [*ACCENTS.items(), ("bar", "\u0305")]
}
_ACCENT_WORD = re.compile("|".join(ACCENTS))


class Spelling(NamedTuple):
    base: str
    accent: str
    scripts: tuple[str, ...]


@lru_cache(maxsize=4096)
def spelling(name: str) -> Spelling:
    """`b0` and `b_0` are b with subscript 0; `mu_hat_A` is mu with a hat and subscript A."""
    first, *rest = [part for part in name.split("_") if part] or [name]
    base = first.rstrip("0123456789") or first
    accent = next((part for part in rest if part in ACCENTS), "")
    scripts = [first[len(base) :], *(part for part in rest if part != accent)]
    return Spelling(base, accent, tuple(filter(None, scripts)))


def spell_out(character: str) -> str:
    """A character of a name in ASCII: β is `beta`, ŷ is `y_hat_`."""
    if character in _SPELLED:
        return _SPELLED[character]
    return "".join(_SPELLED.get(part, part) for part in unicodedata.normalize("NFKD", character))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for all spellings of one name: `beta0` and `beta_0`; `xbar` and `x_bar`."""
    bare = name.replace("_", "")
    return " ".join([_ACCENT_WORD.sub("", bare), *_ACCENT_WORD.findall(bare)])
