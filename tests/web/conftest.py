from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from srmkit.tutor.student import Student
from srmkit.web.app import App
from srmkit.web.exchange import query_of


class Tab:
    """Follows links and presses buttons, as a browser would."""

    def __init__(self, app):
        self.app = app

    def send(self, method, query, body=b""):
        self.response = self.app.handle(method, query, body)
        if self.response.type == "text/html":
            self.page = BeautifulSoup(self.response.body, "html.parser")
        return self

    def open(self, page="", **fields):
        return self.send("GET", query_of(page, **fields))

    def reload(self):
        return self.send("GET", self.response.location)

    @property
    def text(self):
        return " ".join(self.page.main.get_text(" ").split())

    def control(self, label):
        def name(tag):
            return tag.get("aria-label") or " ".join(tag.get_text().split())

        return next(t for t in self.page.select("a, button") if name(t).startswith(label))

    def request(self, label, **typed):
        control = self.control(label)
        if control.name == "a":
            return "GET", control["href"].partition("?")[2]
        form = control.find_parent("form") or self.page.find(id=control["form"])
        fields = {
            i["name"]: i.get("value", "") for i in form.select("input[name]:not([name=pick])")
        }
        fields |= {s["name"]: s.option.get("value", s.option.text) for s in form.select("select")}
        fields |= ({control["name"]: control["value"]} if control.get("name") else {}) | typed
        if form.get("method") != "post":
            return "GET", urlencode(fields, doseq=True)
        return "POST", form["action"].partition("?")[2], urlencode(fields, doseq=True).encode()

    def press(self, label, **typed):
        return self.send(*self.request(label, **typed))


@pytest.fixture
def student(bank):
    student = Student.at_home(bank)
    yield student
    student.close()


@pytest.fixture
def tab(student):
    return Tab(App(student))
