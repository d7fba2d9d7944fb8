"""The app's two hosts, and a browser for them. The check and the benchmark use these too."""

import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
SRMKIT = [sys.executable, "-m", "srmkit"]
# Taken before any test redirects it, so that Pyodide is fetched once.
_ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
_QUIET = ["background-networking", "component-update", "quic", "sync"]


def chromium_options():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        raise RuntimeError("install Chromium, or set CHROMIUM to its path")
    return {
        "executable_path": program,
        "args": [*(f"--disable-{name}" for name in _QUIET), "--no-first-run"],
    }


def build_site(out, *options):
    subprocess.run([*SRMKIT, "site", "--out", out, *options], env=_ENVIRONMENT, check=True)
    return out


class LocalHost:
    """`srmkit web`. After `kill`, `start` uses the same port."""

    def __init__(self, home, *options):
        self.home, self.options, self.port = home, options, 0

    def start(self):
        self.process = subprocess.Popen(
            [*SRMKIT, "web", "--no-open", "--port", str(self.port), *self.options],
            env=_ENVIRONMENT | {"SRMKIT_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        found = re.search(r"http://[\d.]+:(\d+)/\S*", self.process.stdout.readline())
        self.address, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()


class SiteHost:
    """A plain file server, which does not compress. `folders` are by the path that serves them."""

    PATH = "/courses/stat 301/"

    def __init__(self, folder):
        self.folders, self.port, self.served = {self.PATH: folder}, 0, []

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, self))
        self.port = self.server.server_port
        self.address = self.address_of(self.PATH)
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def address_of(self, path):
        return f"http://127.0.0.1:{self.port}{path.replace(' ', '%20')}"

    def kill(self):
        self.server.shutdown()
        self.server.server_close()

    __enter__, __exit__ = LocalHost.__enter__, LocalHost.__exit__


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def translate_path(self, path):
        path = path.replace("%20", " ")
        mount = max(filter(path.startswith, self.host.folders), key=len, default=None)
        if mount is None:
            return ""
        self.directory = str(self.host.folders[mount])
        return super().translate_path(path.removeprefix(mount))

    def copyfile(self, source, outputfile):
        self.host.served.append((self.path, os.fstat(source.fileno()).st_size))
        try:
            super().copyfile(source, outputfile)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *_):
        pass
