"""Install a wheel, and the repository through git, and use each from an empty folder."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

ROOT = Path(__file__).parents[1]


def run(*command: object, **options: object) -> str:
    words = list(map(str, command))
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def check_web(srmkit: Path, **away: object) -> None:
    command = [srmkit, "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **away) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = urlopen(f"{address}?problem=poisson-exposure&seed=1").read().decode()
            assert "Your answer" in page
            assert b'type="range"' in urlopen(f"{address}?page=lesson&id=ar1-model").read()
            for name in (*linked_files(page), "static/fonts/stix-two-math.woff2"):
                assert urlopen(urljoin(address, name)).read(), name
        finally:
            server.terminate()


def check_site(srmkit: Path, **away: object) -> None:
    run(srmkit, "site", "--out", "site", "--bank", "own.yaml", **away)
    site = away["cwd"] / "site"
    for name in linked_files((site / "index.html").read_text(encoding="utf-8")):
        assert (site / name).is_file(), name
    assert len(list(site.glob("static/*/worker.js"))) == 1
    assert (ROOT / "LICENSE").read_text() in (site / "licences.txt").read_text(encoding="utf-8")


def linked_files(page: str) -> list[str]:
    return re.findall(r'<(?:link|script) [^>]*(?:href|src)="([^"]+)"', page)


def check(source: object, scratch: Path) -> None:
    run(scratch / "venv/bin/pip", "uninstall", "-qy", "srmkit", stderr=subprocess.DEVNULL)
    run(scratch / "venv/bin/pip", "install", "-q", source)
    empty = Path(tempfile.mkdtemp(dir=scratch))
    away = {"cwd": empty, "env": os.environ | {"SRMKIT_HOME": str(empty / "home")}}
    srmkit = scratch / "venv/bin/srmkit"
    listed = json.loads(run(srmkit, "list", "--json", **away))
    key = json.loads(run(srmkit, "solve", "poisson-exposure", "--seed", 1, "--json", **away))
    replies = "".join(f"{part['answer']}\n" for part in key["parts"])
    transcript = run(srmkit, "quiz", "poisson-exposure", "--seed", 1, input=replies, **away)
    assert f"{len(key['parts'])} of {len(key['parts'])} answers correct" in transcript, transcript
    assert len(listed) == len(list(ROOT.glob("problems/*/*.yaml")))
    lessons = json.loads(run(srmkit, "learn", "--list", "--json", **away))
    assert len(lessons) == len(list(ROOT.glob("lessons/*/*.yaml")))
    assert "Your turn" in run(srmkit, "learn", "ar1-model", **away)  # It reads a table too.
    run(srmkit, "fit", "stackloss", "stack.loss ~ .", "--report", "fit.html", **away)
    run(srmkit, "tables", "f", **away)
    run(srmkit, "new", "own", **away)
    run(srmkit, "export", "own.yaml", "--out", "set", **away)
    check_web(srmkit, **away)
    check_site(srmkit, **away)
    installed = json.loads(run(scratch / "venv/bin/pip", "list", "--format=json"))
    assert "scipy" not in {package["name"] for package in installed}
    print(f"{source}: {len(listed)} problems and {len(lessons)} lessons; every command tried works")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "venv", scratch / "venv")
        run(scratch / "venv/bin/pip", "wheel", "-q", "--no-deps", "-w", scratch, ROOT)
        check(next(scratch.glob("srmkit-*.whl")), scratch)
        check(f"git+{ROOT.resolve().as_uri()}", scratch)
