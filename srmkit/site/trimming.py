"""What a browser never uses, and so does not download. checks/in_pyodide runs without all of it."""

import shutil
from collections.abc import Iterable
from pathlib import Path

# Each is a pattern from its folder's root.
UNUSED_STANDARD = (
    *("_pyrepl", "_pydatetime.py", "_pyio.py", "bdb.py", "cmd.py", "doctest.py", "pdb.py"),
    *("cProfile.py", "profile.py", "pstats.py", "trace.py", "tracemalloc.py", "timeit.py"),
    *("compileall.py", "modulefinder.py", "pickletools.py", "pyclbr.py", "pydoc.py", "unittest"),
    *("argparse.py", "configparser.py", "optparse.py", "plistlib.py", "tomllib", "wave.py"),
    *("ftplib.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py", "socketserver.py"),
    *("email", "http", "importlib/metadata", "mimetypes.py", "urllib/r*", "wsgiref", "xmlrpc"),
    *("logging/config.py", "logging/handlers.py", "multiprocessing", "tarfile.py"),
    *("xml/dom", "xml/sax", "concurrent/interpreters", "concurrent/futures/process.py"),
    *("encodings/cp[0-35-9]*", "encodings/iso*", "encodings/koi*", "encodings/mac*"),
)
UNUSED_LIBRARIES = (
    *("*.dist-info", "_yaml", "**/tests", "**/*.pyi", "**/*.pxd", "**/*.c", "**/py.typed"),
    *("numpy/_core/include", "numpy/_core/lib", "numpy/_core/_*_tests.*", "numpy/_core/_simd.*"),
    *("numpy/_pyinstaller", "numpy/conftest.py", "numpy/core", "numpy/doc", "numpy/f2py"),
    *("numpy/fft", "numpy/linalg/lapack_lite.*", "numpy/polynomial", "numpy/random"),
    *("numpy/ctypeslib", "numpy/testing"),
)
UNUSED_OWN = (
    *("__main__.py", "cli", "datafile", "export", "fit", "verify"),
    *("files.py", "processes.py", "spreadsheet.py", "notation/sympy_*", "web/server.py"),
    *("web/pages/preview.py", "web/teaching", "web/templates/teaching"),
    *("site/builder.py", "site/licences.py", "site/packing.py", "site/runtime.py"),
    *("site/tools.py", "site/trimming.py", "site/*.mjs", "site/home_screen.py"),
    *("render/docx", "render/editable.py", "render/latex.py", "render/preamble.tex"),
    *("notation/printers/omml.py", "notation/printers/pdflatex.py"),
    # These reach the browser in other forms.
    *("problems", "lessons", "bank/*_headers.json", "web/static", "site/browser", "render/fonts"),
)


def trim(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
