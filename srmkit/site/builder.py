"""The folder of a static site.

    index.html, service-worker.js    name one version of everything else
    static/VERSION/                  the app's scripts and styles, and browser/
    engine/NAME-DIGEST.data          Python, its libraries, and srmkit with the bank

No name in those two folders ever has other contents, so no cache can mix two versions.
"""

import json
import shutil
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from srmkit.bank.catalogue import Bank
from srmkit.export.destination import Destination, write
from srmkit.site import engine, packing, trimming
from srmkit.site.home_screen import home_screen_files
from srmkit.site.licences import licences
from srmkit.site.packed_bank import pack_bank
from srmkit.site.runtime import Runtime, fetch_runtime
from srmkit.site.tools import run_in_pyodide
from srmkit.web.app import shell

Files = dict[str, bytes]
_PACKAGE = Path(__file__).parents[1]
_STATIC, _BROWSER = _PACKAGE / "web/static", _PACKAGE / "site/browser"
_SERVICE_WORKER = "service-worker.js"


class Written(Struct, frozen=True):
    size: int
    notes: list[str]


def write_site(bank: Bank, out: Path, force: bool) -> Written:
    destination = Destination(out, "site", force)
    files = site_files(bank)
    with destination.staging(updating=True) as folder:
        for name, data in files.items():
            write(folder, name, data)
    for emptied in sorted(out.glob(f"static/{'[0-9a-f]' * 12}/**"), reverse=True):
        with suppress(OSError):
            emptied.rmdir()
    return Written(sum(map(len, files.values())), destination.notes)


def site_files(bank: Bank) -> Files:
    packed_bank = pack_bank(bank)  # First, so that a faulty problem is reported with no wait.
    runtime = fetch_runtime()
    archives = _files_in(runtime.packed) | {"app": packed_app(runtime, packed_bank)}
    urls = {name: f"engine/{name}-{_digest(data)}.data" for name, data in archives.items()}
    files = {urls[name]: data for name, data in archives.items()}
    files |= home_screen_files(_STATIC / "icon.svg")
    files["licences.txt"] = licences(runtime).encode()
    static, page = _static_files(runtime), shell(bank)
    version = _digest(page.encode(), *files.values(), *static.values())

    settings = {
        "VERSION": version,
        "ROOT": "../../",
        "ARCHIVES": {name: {"url": urls[name], "bytes": len(archives[name])} for name in urls},
        "LOCK_FILE": json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes())
        | {"packages": {}},
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in settings.items())
    static["build.js"] = "".join(lines).encode()
    service_worker = static.pop(_SERVICE_WORKER)
    files |= {f"static/{version}/{name}": data for name, data in static.items()}
    return files | {
        _SERVICE_WORKER: _cached_list(version, files) + service_worker,
        "index.html": page.replace('="static/', f'="static/{version}/').encode(),
        ".nojekyll": b"",  # Or GitHub would take the folder for a blog's source.
    }


def packed_app(runtime: Runtime, packed_bank: bytes) -> bytes:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        app = scratch / "tree/app"
        shutil.copytree(
            _PACKAGE,
            app / "srmkit",
            copy_function=shutil.copyfile,
            ignore=shutil.ignore_patterns("__pycache__", ".*"),
        )
        trimming.trim(app / "srmkit", trimming.UNUSED_OWN)
        (app / engine.BANK).write_bytes(packed_bank)
        folders = {"tree": app.parent, "packed": scratch, "libraries": runtime.libraries}
        run_in_pyodide(runtime.pyodide, Path(packing.__file__), **folders)
        return (scratch / "app").read_bytes()


def _static_files(runtime: Runtime) -> Files:
    """The bridge to the worker takes the place of the local host.js."""
    shared = _files_in(_PACKAGE / "render", "document.css", "fonts/*.woff2")
    # Some servers do not know that .mjs is JavaScript.
    pyodide = {"pyodide.js": (runtime.pyodide / "pyodide.mjs").read_bytes()}
    own = _files_in(_STATIC, "[!.]*")  # Not teaching/, since a site cannot export.
    del own["preview.js"]  # A site has no author's folder to watch.
    return shared | own | _files_in(_BROWSER, "*.js") | pyodide


def _files_in(folder: Path, *patterns: str) -> Files:
    found = sorted(path for pattern in patterns or ["*"] for path in folder.glob(pattern))
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in found if p.is_file()}


def _cached_list(version: str, files: Mapping[str, bytes]) -> bytes:
    hashes = {n: f"sha256-{b64encode(sha256(data).digest()).decode()}" for n, data in files.items()}
    build = json.dumps({"version": version, "files": hashes}, indent=2)
    return f"const BUILD = {build};\n\n".encode()


def _digest(*contents: bytes) -> str:
    return sha256(b"".join(sha256(data).digest() for data in contents)).hexdigest()[:12]
