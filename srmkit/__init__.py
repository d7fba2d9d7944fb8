"""Practice problems with fresh numbers for SOA SRM and CAS MAS-I."""

from importlib import import_module

# Imported on first use, so that `srmkit --help` loads no numerical library.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from srmkit.bank.catalogue import Bank
    from srmkit.errors import SrmkitError
    from srmkit.marking.check import check_answer
    from srmkit.marking.mark import Mark, Verdict
    from srmkit.marking.marker import Marker
    from srmkit.render.json import variant_json
    from srmkit.solver.draw import draw

_HOMES = {
    "Bank": "bank.catalogue",
    "Mark": "marking.mark",
    "Marker": "marking.marker",
    "SrmkitError": "errors",
    "Verdict": "marking.mark",
    "check_answer": "marking.check",
    "draw": "solver.draw",
    "variant_json": "render.json",
}
__all__ = [
    "Bank",
    "Mark",
    "Marker",
    "SrmkitError",
    "Verdict",
    "check_answer",
    "draw",
    "variant_json",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'srmkit' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"srmkit.{_HOMES[name]}"), name)
    return globals()[name]
