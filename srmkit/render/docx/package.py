"""The parts of a .docx, zipped. It holds no date, so the same paper is always the same file."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from srmkit.notation.printers.omml import xml_text
from srmkit.render.docx.body import TAB, Body, paragraph, run
from srmkit.render.editable import Picture
from srmkit.render.page_fit import TEXT_WIDTH
from srmkit.render.paper import LARGE_TYPE, LARGE_WIDTH, Paper

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_NAMESPACES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_RELATION}" '
    f'xmlns:m="{_SCHEMAS}/officeDocument/2006/math"'
)
_MEDIA = "application/vnd.openxmlformats-"
_PAGES = {"letter": (12240, 15840), "a4": (11906, 16838)}  # In twentieths of a point.
_SIDE_MARGIN, _HEAD_MARGIN, _HEAD = 1361, 1304, 680
_PAGE_NUMBER = f'<w:fldSimple w:instr="PAGE">{run("1")}</w:fldSimple>'
_SMALL_STYLE = re.compile(r'<w:sz w:val="(18|20)"/>|<w:color [^>]*>')
_TYPE_SIZE = re.compile(r'(?<=<w:sz w:val=")\d+')
_SIDEWAYS = re.compile(r"<w:(?:tblW|tcW|gridCol|tblInd|ind|tab) [^>]*>")
# Without this, Word opens the file as one of 2007's.
_SETTINGS = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
    '<m:mathPr><m:mathFont m:val="Cambria Math"/></m:mathPr>'
)


def docx(paper: Paper, png_of: Callable[[Picture], bytes]) -> bytes:
    pictures: dict[Picture, str] = {}
    body = Body(lambda p: pictures.setdefault(p, f"figure{len(pictures) + 1}"), paper.large_print)
    content = _content(paper, body)
    styles = Path(__file__).with_name("styles.xml").read_text(encoding="utf-8")
    if paper.large_print:
        content, styles = _enlarged(content), _enlarged(_SMALL_STYLE.sub("", styles))
    document = _part("document", f"<w:body>{content}{_page_setup(paper)}</w:body>")
    parts = {
        "styles": styles,
        "settings": _part("settings", _SETTINGS),
        "header": _part("hdr", _running_head(paper)),
        "footer": _part("ftr", paragraph("Footer", _PAGE_NUMBER)),
    }
    links = {name: (f"{_RELATION}/{name}", f"{name}.xml") for name in parts}
    links |= {name: (f"{_RELATION}/image", f"media/{name}.png") for name in pictures.values()}
    core = f"{_SCHEMAS}/package/2006/relationships/metadata/core-properties", "docProps/core.xml"
    main = f"{_RELATION}/officeDocument", "word/document.xml"
    files = {
        "[Content_Types].xml": _content_types(list(parts)),
        "_rels/.rels": _relationships({"document": main, "core": core}),
        "docProps/core.xml": _properties(paper.title),
        "word/document.xml": document,
        "word/_rels/document.xml.rels": _relationships(links),
        **{f"word/{name}.xml": text for name, text in parts.items()},
    }
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, text in files.items():
            declared = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{text}'
            archive.writestr(ZipInfo(name), declared, ZIP_DEFLATED)
        for picture, name in pictures.items():
            archive.writestr(ZipInfo(f"word/media/{name}.png"), png_of(picture), ZIP_STORED)
    return buffer.getvalue()


def _part(tag: str, content: str) -> str:
    return f"<w:{tag} {_NAMESPACES}>{content}</w:{tag}>"


def _enlarged(xml: str) -> str:
    """With the type and the widths of large print."""

    def scaled(number: re.Match[str], scale: float = LARGE_WIDTH / TEXT_WIDTH) -> str:
        return str(round(int(number[0]) * scale))

    xml = _SIDEWAYS.sub(lambda tag: re.sub(r"\d+", scaled, tag[0]), xml)
    return _TYPE_SIZE.sub(lambda size: scaled(size, LARGE_TYPE), xml)


def _content(paper: Paper, body: Body) -> str:
    name = run("Name: ") + TAB if paper.asks_name else run(paper.name)
    return (
        paragraph("Title", run(paper.title))
        + paragraph("Byline", name)
        + "".join(block for passage in paper.passages for block in body.passage(passage))
    )


def _page(paper: Paper) -> tuple[int, int, int]:
    """Its width, its height and its side margin."""
    short, long = _PAGES[paper.size]
    if paper.large_print:
        return long, short, (long - 20 * LARGE_WIDTH) // 2
    return short, long, _SIDE_MARGIN


def _page_setup(paper: Paper) -> str:
    width, height, margin = _page(paper)
    turned = ' w:orient="landscape"' * paper.large_print
    return (
        '<w:sectPr><w:headerReference w:type="default" r:id="header"/>'
        '<w:footerReference w:type="default" r:id="footer"/>'
        f'<w:pgSz w:w="{width}" w:h="{height}"{turned}/><w:pgMar w:top="{_HEAD_MARGIN}" '
        f'w:right="{margin}" w:bottom="{_HEAD_MARGIN}" w:left="{margin}" '
        f'w:header="{_HEAD}" w:footer="{_HEAD}" w:gutter="0"/></w:sectPr>'
    )


def _running_head(paper: Paper) -> str:
    width, _, margin = _page(paper)
    stop = f'<w:tabs><w:tab w:val="right" w:pos="{width - 2 * margin}"/></w:tabs>'
    return paragraph("Header", run(paper.course) + TAB + run(paper.version), stop)


def _properties(title: str) -> str:
    return (
        f'<cp:coreProperties xmlns:cp="{_SCHEMAS}/package/2006/metadata/core-properties" '
        f'xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{xml_text(title)}</dc:title>'
        "</cp:coreProperties>"
    )


def _relationships(links: dict[str, tuple[str, str]]) -> str:
    entries = "".join(
        f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>'
        for name, (kind, target) in links.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{entries}</Relationships>'


def _content_types(parts: list[str]) -> str:
    kinds = {f"word/{name}": f"officedocument.wordprocessingml.{name}" for name in parts}
    kinds["word/document"] = "officedocument.wordprocessingml.document.main"
    kinds["docProps/core"] = "package.core-properties"
    overrides = "".join(
        f'<Override PartName="/{name}.xml" ContentType="{_MEDIA}{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_MEDIA}package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        f'<Default Extension="png" ContentType="image/png"/>{overrides}</Types>'
    )
