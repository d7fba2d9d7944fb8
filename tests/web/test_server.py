import pytest
from werkzeug.test import Client

from srmkit.web.app import App
from srmkit.web.server import LocalHost

OWN = "http://127.0.0.1:8765"


@pytest.fixture
def ask(student):
    client = Client(LocalHost(App(student)))

    def request(path="/", method="GET", **options):
        with client.open(path, method=method, base_url=OWN, **options) as response:
            response.get_data()
            return response

    return request


def test_a_page_has_a_strict_policy_and_is_not_cached(ask):
    headers = ask().headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe-inline" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("method", "headers", "status"),
    [
        ("GET", {"Host": "localhost:8765"}, 200),
        ("GET", {"Host": "rebound.example:8765"}, 403),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ("GET", {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "script"}, 403),
        ("POST", {"Origin": OWN}, 200),
        ("POST", {"Origin": "http://127.0.0.1:9000"}, 403),
        ("POST", {"Origin": "null"}, 403),
        ("POST", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
        ("PUT", {}, 405),
    ],
)
def test_it_answers_only_its_own_origin(ask, student, method, headers, status):
    path = "/" if method == "GET" else "/?page=goal&exam=srm"
    assert ask(path, method, headers=headers).status_code == status
    assert bool(student.today().goal) == (method == "POST" and status == 200)


def test_a_request_is_limited_in_size(ask):
    assert ask("/?page=goal", "POST", data=b"x" * 200_000).status_code == 413
    assert ask("/?page=import", "POST", data=b"x" * 200_000).status_code == 400


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/static/app.js", 200),
        ("/static/document.css", 200),
        ("/static/fonts/../html.py", 404),
        ("/static/../app.py", 404),
        ("/progress.sqlite", 404),
    ],
)
def test_only_the_apps_own_files_are_served(ask, path, status):
    assert ask(path).status_code == status
