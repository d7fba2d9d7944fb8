"""Typst source -> PDF."""

import re
from functools import cache
from pathlib import Path

import typst

from srmkit.errors import SrmkitError
from srmkit.notation.printers.typst import typst_string
from srmkit.render import typst as markup

PAPERS = {"letter": "us-letter", "a4": "a4"}
# Typst's own fonts have Latin, Greek, Cyrillic and maths. Other scripts need the system's.
_OTHER_SCRIPTS = re.compile("[\u0530-\u1cff\u2c00-\U0001d3ff\U0001d800-\U0010ffff]")


@cache
def template(name: str) -> str:
    return Path(markup.__file__).with_name(f"{name}.typ").read_text(encoding="utf-8")


def typeset(source: str, title: str, tagged: bool = False) -> bytes:
    """Tags give a screen reader the structure. They are lost when PDFs are joined."""
    try:
        return _compile(source, tagged)
    except typst.TypstError as error:
        raise SrmkitError(f"Typst cannot set '{title}': {error}") from None


def missing_glyphs(text: str) -> str:
    """A note for the user, unless all of it can be printed."""
    if not (foreign := "".join(_OTHER_SCRIPTS.findall(text))) or _has_glyphs(foreign):
        return ""
    return (
        f"No font on this computer has '{foreign[:40]}', so it is printed as boxes. "
        "Install one, such as Noto Sans CJK, and export again."
    )


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=system_fonts))


def _compile(source: str, tagged: bool = False, archival: bool = False) -> bytes:
    compiler = _compiler(bool(_OTHER_SCRIPTS.search(source)))
    pdf = compiler.compile(
        source.encode(), pdf_standards=["a-2b"] if archival else [], pdf_tags=tagged
    )
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _has_glyphs(text: str) -> bool:
    """Typst prints a box for a missing glyph, and refuses to only when writing PDF/A."""
    source = f"#set document(date: datetime.today())\n#text({typst_string(text)})"
    try:
        _compile(source, archival=True)
    except typst.TypstError:
        return False
    return True
