"""The app on this computer's loopback address, for its own user's pages and nothing else."""

import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from werkzeug import Request, Response
from werkzeug.exceptions import Forbidden, HTTPException, MethodNotAllowed, NotFound
from werkzeug.utils import send_from_directory

from srmkit import render
from srmkit.tutor.student import Student
from srmkit.tutor.transfer import MAX_MEGABYTES
from srmkit.web.app import MAX_FORM_BYTES, App, is_upload
from srmkit.web.pages import preview
from srmkit.web.teaching import pages as teaching
from srmkit.web.teaching.workroom import Workroom
from srmkit.web.templates import SECURITY_POLICY

LOOPBACK = "127.0.0.1"
TOKEN = "token"
_AFTER_TOKEN = re.compile(rf"^({TOKEN}=\w+)/?\?")
_REMEMBERED_SECONDS = 365 * 24 * 3600
_STATIC, _SHARED = Path(__file__).with_name("static"), Path(render.__file__).parent
_HEADERS = {
    "Content-Security-Policy": f"{SECURITY_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Windows takes these from its registry, where other programs often spoil them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def local_app(student: Student) -> App:
    """With the author's and the instructor's pages, which a static site does not have."""
    assert student.store.path
    room = Workroom(student.store.path.with_name("sets"), student.bank.folders)
    shown = preview.PAGES | teaching.handlers(room, teaching.SHOWN)
    return App(student, more=shown, more_posted=teaching.handlers(room, teaching.POSTED))


def own_token(student: Student) -> str:
    """Anyone on this computer can reach loopback. The token lasts, so that an open tab does too."""
    assert student.store.path
    file = student.store.path.with_name("web-token")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)
    if not file.read_bytes():
        file.write_bytes(secrets.token_hex(12).encode())
    return file.read_text(encoding="ascii").strip()


class LocalHost:
    """A WSGI application. A browser that has once brought the token keeps it as a cookie."""

    def __init__(self, app: App, token: str) -> None:
        self.app, self.token = app, token

    def __call__(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        try:
            _check_source(request)
            response = self._page(request) if request.path == "/" else _file(request)
        except HTTPException as refusal:
            response = Response(refusal.description, refusal.code, mimetype="text/plain")
        response.headers.update(_HEADERS)
        return response(environ, start_response)

    def _page(self, request: Request) -> Response:
        if request.method not in ("GET", "POST"):
            raise MethodNotAllowed
        cookie = f"srmkit-{request.environ['SERVER_PORT']}"
        # People add "?problem=..." to the printed address, as they would to a site's.
        text = _AFTER_TOKEN.sub(r"\1&", request.query_string.decode(errors="replace"))
        fields = parse_qsl(text, keep_blank_values=True)
        offered = (dict(fields).get(TOKEN, ""), request.cookies.get(cookie, ""))
        if not any(secrets.compare_digest(t.encode(), self.token.encode()) for t in offered):
            raise Forbidden(
                "Open the whole address that `srmkit web` printed, and allow its cookie."
            )
        is_file = is_upload(dict(fields).get("page", ""))
        request.max_content_length = MAX_MEGABYTES * 10**6 if is_file else MAX_FORM_BYTES
        # A page puts its query in the address bar and in links, which people pass on.
        query = urlencode([pair for pair in fields if pair[0] != TOKEN])
        answer = self.app.handle(request.method, query, request.get_data())
        response = Response(answer.body, answer.status, mimetype=answer.type)
        response.headers["Cache-Control"] = "no-store"
        response.set_cookie(cookie, self.token, _REMEMBERED_SECONDS, httponly=True, samesite="Lax")
        if answer.filename:
            response.headers.set("Content-Disposition", "attachment", filename=answer.filename)
        return response


def _check_source(request: Request) -> None:
    """Another site may link here, but may not read, post, or rename itself to this address."""
    port = request.environ["SERVER_PORT"]
    origin, headers = request.origin, request.headers
    if request.host not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
        raise Forbidden("This server answers only to its own address.")
    from_elsewhere = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    is_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
    if origin not in (None, f"http://{request.host}") or (from_elsewhere and not is_link):
        raise Forbidden("This server answers only its own pages.")


def _file(request: Request) -> Response:
    if not request.path.startswith("/static/"):
        raise NotFound
    name = request.path.removeprefix("/static/")
    is_shared = name == "document.css" or (name.startswith("fonts/") and ".." not in name)
    folder, kind = _SHARED if is_shared else _STATIC, _TYPES.get(Path(name).suffix)
    return send_from_directory(folder, name, request.environ, mimetype=kind)
