import os

import pytest
from werkzeug.test import Client

from srmkit.web.app import App
from srmkit.web.server import LocalHost, own_token

OWN = "http://127.0.0.1:8765"


@pytest.fixture
def ask(student):
    client = Client(LocalHost(App(student), "secret"))
    client.get("/?token=secret", base_url=OWN)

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
    path = "/?token=secret" if method == "GET" else "/?page=goal&exam=srm"
    assert ask(path, method, headers=headers).status_code == status
    assert bool(student.today().goal) == (method == "POST" and status == 200)


@pytest.mark.parametrize("query", ["", "token=", "token=guess", "token=é"])
def test_another_user_of_the_computer_is_refused(student, query):
    client = Client(LocalHost(App(student), "secret"))
    assert client.get(f"/?page=backup&{query}", base_url=OWN).status_code == 403
    assert client.post(f"/?page=goal&exam=srm&{query}", base_url=OWN).status_code == 403
    assert not student.today().goal


@pytest.mark.parametrize("joint", ["&", "?"])
def test_a_query_may_be_added_to_the_printed_address(student, joint):
    client = Client(LocalHost(App(student), "secret"))
    page = client.get(f"/?token=secret{joint}problem=lm-summary&seed=3", base_url=OWN)
    assert page.status_code == 200 and "Find the t value" in page.text


def test_the_token_is_in_no_page(ask):
    page = ask("/?token=secret&page=problem&id=lm-summary&seed=3").text
    assert "seed=3" in page
    assert "secret" not in page


def test_the_token_lasts_and_is_private(student, home):
    assert own_token(student) == own_token(student) != ""
    assert os.name == "nt" or (home / "web-token").stat().st_mode & 0o077 == 0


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
