"""What lets a phone install the site: its manifest and icons."""

import json
from pathlib import Path

import typst

# The app's own paper and accent, from document.css.
_PAPER, _ACCENT = "#faf7f1", "#1f4e8c"
_ICON_PIXELS = (192, 512)
# A phone crops an icon to its own shape, so the colour runs to the edge and the drawing stays in.
_ICON = f"""
#set page(width: 1in, height: 1in, margin: 0.1in, fill: rgb("{_ACCENT}"))
#image(bytes(sys.inputs.svg), format: "svg", width: 100%)
"""


def home_screen_files(icon: Path) -> dict[str, bytes]:
    svg = icon.read_text(encoding="utf-8")
    icons = {pixels: f"icon-{pixels}.png" for pixels in _ICON_PIXELS}
    # With no id, a browser tells one site from another by its address.
    manifest = {
        "name": "srmkit",
        "description": "Practice for the actuarial exams SOA SRM and CAS MAS-I",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": [
            {"src": name, "sizes": f"{n}x{n}", "type": "image/png", "purpose": "any maskable"}
            for n, name in icons.items()
        ],
    }
    files = {name: _drawn(svg, pixels) for pixels, name in icons.items()}
    return files | {
        "apple-touch-icon.png": _drawn(svg, 180),
        "manifest.webmanifest": json.dumps(manifest, indent=2).encode(),
    }


def _drawn(svg: str, pixels: int) -> bytes:
    return typst.compile(
        _ICON.encode(), format="png", ppi=pixels, sys_inputs={"svg": svg}, ignore_system_fonts=True
    )
