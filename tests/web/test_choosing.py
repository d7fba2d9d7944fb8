"""An instructor's pages, with no browser."""

import io
import json
import time
from pathlib import Path
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from srmkit import Bank
from srmkit.bank.set_file import Sampler, read_set
from srmkit.tutor.student import Student
from srmkit.web.app import App
from srmkit.web.exchange import query_of
from srmkit.web.server import local_app
from tests.sample import SAMPLE
from tests.web.conftest import Tab

TWO = "title: Quiz\nproblems: [poisson-exposure, lm-summary]\n"
EVERYTHING = """\
title: 'Midterm: the "first"'
instructions: |
  Use $x^2$.

  # Not a comment
tables: [t, F]
large_print: [Ann Lee]
sections:
  - {title: Part A, instructions: Be brief., problems: linear-model-assumptions}
problems:
  - {id: lm-summary, points: [1, 1, 2, 2, 2, 2], space: 5cm}
  - {id: slope-test-output, given: {n: 30}}
  - {one_of: [hat-matrix, leverage-plot]}
  - {from: time-series, count: 2, difficulty: [3, 4]}
"""


class Desk(Tab):
    """A tab on the first set."""

    def post(self, page, **fields):
        return self.send("POST", query_of(page, set=1), urlencode(fields, doseq=True).encode())

    def upload(self, text, page="import-set"):
        return self.send("POST", query_of(page, set=1, name="mine.txt"), text.encode())

    def change(self, key, value, row=""):
        return self.post("set-change", key=key, value=value, row=row)

    @property
    def refusal(self):
        assert self.response.status == 400
        return self.response.body

    def set_file(self):
        return self.open("set-file", set=1).response.body

    def chosen(self):
        Path("downloaded.yaml").write_bytes(self.set_file())
        return read_set(Path("downloaded.yaml"), self.app.student.bank, Sampler(1))

    def ids(self):
        return [entry.header.id for entry in self.chosen().entries]

    def make(self, **fields):
        self.post("set-export", **{"format": "json"} | fields)
        while self.page.select("#downloads[data-fetch]"):
            time.sleep(0.05)
            self.open("set-export", set=fields.get("set", 1))
        return self

    def zip(self, number, set_=1):
        return ZipFile(io.BytesIO(self.open("set-zip", set=set_, number=number).response.body))

    def key(self, *which):
        return json.loads(self.zip(*which).read("key.json"))


@pytest.fixture
def desk(student):
    return Desk(local_app(student))


@pytest.fixture
def own_desk(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/sample.yaml").write_text(SAMPLE, encoding="utf-8")
    student = Student.at_home(Bank([tmp_path / "mine"]))
    yield Desk(local_app(student))
    student.close()


def test_a_set_is_chosen_arranged_and_there_tomorrow_with_no_progress_touched(desk, student, home):
    desk.open("sets").press("Start a set")
    for id_ in ("poisson-exposure", "lm-summary", "hat-matrix", "lm-summary"):
        desk.post("set-pick", id=id_, wanted="yes")
    desk.post("set", row="hat-matrix~1", move="up").post("set-pick", id="poisson-exposure")
    desk.change("points", "2,5", row="lm-summary~1").change("title", "Week: <b>1</b>")

    tomorrow = Desk(local_app(student))
    assert "Week: <b>1</b> · 2 chosen" in tomorrow.open("sets").press("Week").text
    entries = tomorrow.chosen().entries
    assert [(e.header.id, e.points) for e in entries] == [("hat-matrix", None), ("lm-summary", 2.5)]
    assert [path.name for path in home.iterdir()] == ["sets"]


def test_undo_goes_back_one_change_at_a_time(desk):
    first = desk.upload(TWO).set_file()
    desk.change("points", "7", row="lm-summary~1").post("set", row="lm-summary~1", move="remove")
    assert "no longer" in desk.post("set", row="lm-summary~1", move="remove").refusal
    assert desk.post("set", move="undo").chosen().entries[1].points == 7
    assert desk.post("set", move="undo").set_file() == first


@pytest.mark.parametrize(
    ("key", "value", "row", "said"),
    [
        ("points", "0", "lm-summary~1", "Points run from above 0"),
        ("space", "far", "lm-summary~1", "such as 5cm"),
        ("paper", "a3", "", "Unknown value 'a3'"),
        ("seed", "1", "", "Unknown key 'seed'"),
        ("title", "a\x07", "", "control character"),
        ("id", "/etc/x.yaml", "lm-summary~1", "not a setting"),
    ],
)
def test_the_engine_refuses_a_bad_value_and_the_set_is_as_it_was(desk, key, value, row, said):
    before = desk.upload(TWO).set_file()
    assert said in desk.change(key, value, row).refusal
    assert desk.set_file() == before


@pytest.mark.parametrize("text", ["no", "1e3", "- a", "a: b # c", "{x}", "*a", "'", '"', "李 é"])
def test_whatever_is_typed_comes_back_from_the_set_file(desk, text):
    desk.upload(TWO).change("title", text).change("instructions", f"{text}\n  {text}")
    assert (desk.chosen().title, desk.chosen().instructions) == (text, f"{text}\n  {text}")


def test_what_no_page_offers_is_kept_through_an_edit(desk, bank):
    Path("original.yaml").write_text(EVERYTHING)
    original = read_set(Path("original.yaml"), bank, Sampler(1))
    desk.upload(EVERYTHING).change("course", "STAT 420")
    assert desk.chosen() == replace(original, course="STAT 420")
    for link in desk.open("set", set=1).page.select(".entries a"):
        assert desk.send("GET", link["href"].partition("?")[2]).response.status == 200
    assert "Be brief." in desk.open("set-paper", set=1).text


def test_sections_parts_and_their_points_reach_the_paper(desk):
    desk.upload(TWO).post("set", move="section").post("set", move="section")
    assert "The section has no problems" in desk.open("set-faults", set=1).response.body
    desk.post("set-place", row="section~2", before="lm-summary~1")
    desk.change("title", "Regression", row="section~2")
    desk.post("set-parts", row="lm-summary~1", of=6, part=["a", "b"], **{"points-b": "4"})
    terms = desk.chosen().entries[1].terms
    assert (terms.section, terms.parts, terms.part_points) == (1, (0, 1), (1, 4))
    assert "Regression (5 points)" in desk.open("set-paper", set=1).text


def test_the_paper_is_version_1_of_the_download_and_of_the_command(desk, run):
    desk.upload(TWO).change("cover", "true")
    shown = desk.open("set-paper", set=1).page.select_one(".proof").get_text()
    assert "Solution" not in shown and not desk.page.select("[style]")
    sheet = desk.make(format="html").zip(1).read("sheets/1.html").decode()
    assert type(desk.page)(sheet, "html.parser").main.get_text() == shown

    Path("quiz.yaml").write_bytes(desk.set_file())
    seed = desk.key(1)["seed"]
    assert seed > 2**100 and str(seed) not in Path("quiz.yaml").read_text()
    run("export", "quiz.yaml", "--seed", seed, "--format", "html", "--out", "out")
    assert json.loads(Path("out/key.json").read_bytes()) == desk.key(1)


def test_the_printed_pages_are_pictures(desk):
    pictures = desk.upload(TWO).open("set-paper", set=1, view="print").page.select("img")
    drawn = {desk.send("GET", img["src"].partition("?")[2]).response.body for img in pictures}
    assert len(drawn) > 1 and all(png.startswith(b"\x89PNG") for png in drawn)


def test_a_second_download_keeps_the_numbers_and_no_key_is_ever_lost(desk):
    desk.upload(TWO).upload("id,name\n007,Ann Lee\n", "import-roster").make(**{"for": "roster"})
    first = desk.key(1)
    desk.upload("id,name\n008,Late\n", "import-roster")
    desk.make(**{"for": "roster"}, large_print="Ann Lee")
    assert "keeps the numbers of zip 1" in desk.text
    assert [version["name"] for version in desk.key(2)["versions"]] == ["Ann Lee", "Late"]
    assert desk.key(2)["versions"][0] == first["versions"][0]
    assert desk.key(2)["layout"]["large_print"] == ["007"]

    desk.post("set-pick", id="lm-summary").make(**{"for": "roster"})
    assert "These are other papers" in desk.text
    assert desk.key(3)["code"] != first["code"] and desk.key(1) == first
    assert len(desk.key(3)["versions"]) == 2
    desk.post("set", move="undo").make(**{"for": "roster"})
    assert (desk.key(4)["code"], desk.key(4)["versions"]) == (
        first["code"],
        desk.key(2)["versions"],
    )
    assert "holds the keys" in desk.post("set-delete").refusal
    assert desk.post("set-copy").make(set=2).key(1, 2)["seed"] != first["seed"]


def test_a_downloaded_set_file_opens_its_own_set(desk):
    again = desk.upload(TWO).change("date", "1 May").set_file().decode()
    assert desk.upload(again).response.location == "page=set&set=1"
    assert desk.upload(TWO).response.location == "page=set&set=2"


@pytest.mark.parametrize(
    "entry", ["{0}", "{{id: {0}}}", "{{from: {0}}}", "{{one_of: [{0}]}}", "../../../../..{0}"]
)
def test_an_uploaded_set_cannot_open_a_file(desk, sample_file, home, entry):
    assert "cannot name a file" in desk.upload(f"problems: [{entry.format(sample_file())}]").refusal
    assert not home.exists()


@pytest.mark.parametrize("text", ["", "[", "- a", "just words", SAMPLE, "problems: [lm-sumary]"])
def test_a_file_that_is_no_set_is_refused_by_its_own_name(desk, home, text):
    assert desk.upload(text).refusal.startswith("Mine.txt:")
    assert not home.exists()


def test_a_bad_class_list_or_order_is_explained(desk):
    desk.upload(TWO)
    assert "'name' or 'id'" in desk.upload("a,b\n1,2\n", "import-roster").refusal
    assert "class list first" in desk.post("set-export", format="pdf", **{"for": "roster"}).refusal
    assert "one format" in desk.post("set-export", format="../x").refusal
    assert "no student or version 'Bo'" in desk.make(large_print="Bo").text


def test_an_own_problem_is_found_first_and_followed_as_it_is_saved(own_desk, tmp_path):
    desk = own_desk.open("sets").press("Start a set")
    assert "Yours" in desk.page.select_one("#found li").get_text()
    assert "as 'sample'" in desk.upload("problems: [mine/sample.yaml]").refusal
    assert desk.post("set-pick", id="sample", wanted="yes").ids() == ["sample"]
    assert "A sample" in desk.open("set-paper", set=1, view="solutions").text
    edited = SAMPLE.replace("A sample", "Retitled")
    (tmp_path / "mine/sample.yaml").write_text(edited, encoding="utf-8")
    assert "Retitled" in desk.open("set-paper", set=1, view="solutions").text
    assert list(desk.make().key(1)["sources"]) == ["sample"]


def test_a_set_whose_problem_has_gone_says_so_and_can_be_mended(own_desk, desk):
    own_desk.upload("problems: [sample, lm-summary]")
    assert "'sample'" in desk.open("set-faults", set=1).page.select_one(".query").get_text()
    assert desk.post("set", row="sample~1", move="remove").ids() == ["lm-summary"]


def test_a_blueprint_has_its_paper_and_takes_no_problem(desk):
    assert "3 questions" in desk.upload("{blueprint: srm, questions: 3}").press("Paper").text
    assert "either a blueprint" in desk.post("set-pick", id="lm-summary", wanted="yes").refusal


def test_all_that_a_search_found_are_added_in_its_order(desk):
    desk.open("sets").press("Start a set").open("set-search", set=1, skill="ols.t-test")
    found = [form["id"].removeprefix("listed-") for form in desk.page.select("#found li form")]
    assert len(desk.press("Add all").page.select(".pick.primary")) == len(found) > 1
    assert desk.ids() == found


def test_a_static_site_neither_offers_nor_has_these_pages(student):
    tab = Tab(App(student, host="site"))
    assert "page=sets" not in tab.open("settings").response.body
    assert tab.open("sets").response.status == 404
