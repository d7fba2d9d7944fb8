import csv
import json
from pathlib import Path

import pypdfium2
import pytest

from srmkit.export import grading, production
from srmkit.export.formats import pdf
from tests.export.files import contents, key, rows, save, save_perfect_papers
from tests.sample import FIVE, key_of

AWKWARD = ["O'Brien #1 <b>", "=1+1", "../x", "José", "李雷", "Sam Lee", "Sam Lee", '$x$ "q" \\ `a`']


def pages(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def export(run, *words, out="out", fails=False):
    return run("export", *words, "--seed", 1, "--out", out, fails=fails)


def test_pdf_has_sheets_solutions_keys_and_a_file_to_print(run):
    export(run, *FIVE, "--versions", 2, "--paper", "a4")
    sheet, answer = (
        pages("out/sheets/2.pdf"),
        key()["versions"][1]["problems"][0]["parts"][1]["answer"],
    )
    assert all("Version 2" in page for page in sheet + pages("out/solutions/2.pdf"))
    assert len(sheet) % 2 == 0 and pages("out/print.pdf") == pages("out/sheets/1.pdf") + sheet
    assert len(pages("out/keys.pdf")) == 2 and f"{answer:#.4g}" in pages("out/keys.pdf")[1]
    assert f"{answer:#.4g}" not in "".join(sheet) and "Solution" not in "".join(sheet)


@pytest.mark.parametrize("form", ["html", "markdown", "json"])
def test_a_students_file_holds_no_answer(run, form):
    export(run, "poisson-exposure", "--format", form)
    (sheet,) = Path("out/sheets").iterdir()
    for part in key()["versions"][0]["problems"][0]["parts"][1:]:
        assert (
            f"{abs(part['answer']):.3g}"[:-1]
            not in sheet.read_text(encoding="utf-8").split("</style>")[-1]
        )


def test_adding_a_problem_or_a_student_changes_no_other_numbers(run):
    save("a.csv", ["Name"], [["Ann"], ["Cy"]])
    save("b.csv", ["NAME"], [["Cy"], ["Bo"], ["Ann"]])
    export(run, "fit-metrics", "--roster", "a.csv", "--format", "json", out="a")
    export(run, "hat-matrix", "fit-metrics", "--roster", "b.csv", "--format", "json", out="b")
    before, after = ({v["name"]: v["problems"][-1] for v in key(out)["versions"]} for out in "ab")
    assert all(after[name] == before[name] for name in before)


def test_versions_differ_or_the_problem_is_named(run, sample_file):
    few = sample_file(("by: 0.1", "by: 4"), ("by: 0.01", "by: 0.3"))
    assert "too few" not in export(run, few, "--versions", 6, "--format", "json")
    assert len({str(v["problems"][0]["given"]) for v in key()["versions"]}) == 6
    assert "sample has too few variants" in export(
        run, few, "--versions", 7, "--format", "json", out="more"
    )


@pytest.mark.parametrize("cores", [1, 2])
def test_versions_differ_until_the_variants_run_out(run, sample_file, monkeypatch, cores):
    monkeypatch.setattr(production, "cores_for", lambda _: cores)
    forty = sample_file(("by: 0.1", "by: 1"), ("by: 0.01", "by: 0.17"))
    export(run, forty, "--versions", 50, "--format", "json")
    givens = [str(version["problems"][0]["given"]) for version in key()["versions"]]
    assert len(set(givens[:30])) == 30 and len(set(givens)) <= 40


def test_only_the_first_repeat_of_a_problem_is_made_twice(run, sample_file, monkeypatch):
    made, make = [], production.Production.make
    monkeypatch.setattr(production.Production, "make", lambda *a: made.append(a) or make(*a))
    forty = sample_file(("by: 0.1", "by: 1"), ("by: 0.01", "by: 0.17"))
    export(run, forty, "--versions", 30, "--format", "json")
    assert len(made) == 31


def test_two_cores_grade_as_one_does(run, monkeypatch):
    export(run, "poisson-exposure", "fit-metrics", "--versions", 25, "--format", "json")
    save_perfect_papers()
    header, *body = csv.reader(Path("replies.csv").read_text().splitlines())
    slipped = [[*row[:3], f"2*{row[3]}", "1/2x", *row[5:]] for row in body[::2]]
    save("replies.csv", header, [*slipped, *body[1::2]])
    for cores in 1, 2:
        monkeypatch.setattr(grading, "cores_for", lambda _, cores=cores: cores)
        run("grade", "out/key.json", "replies.csv", "--out", f"on-{cores}")
    assert contents("on-1") == contents("on-2") and rows("on-2/review.csv")


def test_two_cores_give_what_one_does(run):
    export(run, "poisson-exposure", "--versions", 90, "--format", "json", out="many")
    export(run, "poisson-exposure", "--versions", 9, "--format", "json")
    assert key("many")["versions"][:9] == key()["versions"]


def test_awkward_names_stay_text(run, tmp_path):
    save("class.csv", ["ID", "Name"], [[f"{n:03}", name] for n, name in enumerate(AWKWARD)])
    said = export(
        run, "poisson-exposure", "--roster", "class.csv", "--format", "pdf", "--format", "html"
    )
    sheets = sorted(Path("out/sheets").glob("*.pdf"))
    assert len(sheets) == len(AWKWARD) and {p.name for p in tmp_path.iterdir()} == {
        "class.csv",
        "out",
    }
    for sheet, name in zip(sheets, AWKWARD, strict=True):
        assert name in pages(sheet)[0] or f"No font on this computer has '{name}'" in said
    assert "O'Brien #1 &lt;b&gt;" in sheets[0].with_suffix(".html").read_text(encoding="utf-8")
    blank = rows("out/responses-blank.csv")
    assert blank[1]["name"] == "'=1+1" and blank[7]["version"] == "007"


def test_a_key_is_overwritten_only_by_force(run):
    export(run, "fit-metrics", "--versions", 3, "--format", "html")
    before = key()
    assert "--force" in export(run, "hat-matrix", "--format", "json", fails=True)
    assert key() == before
    export(run, "hat-matrix", "--format", "html", "--force")
    assert [path.name for path in Path("out/sheets").iterdir()] == ["1.html"]


def test_a_failed_export_leaves_nothing(run, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(pdf, "_join", full)
    assert "No space left" in export(run, "fit-metrics", out="deep/out", fails=True)
    assert list(tmp_path.iterdir()) == []


def test_force_removes_what_belongs_to_another_key_and_keeps_what_was_edited(run):
    def files():
        return {path.name for path in Path("out").rglob("[!.]*.*")}

    export(run, "hat-matrix", "--format", "markdown")
    Path("out/notes.txt").write_text("mine")
    Path("out/responses-blank.csv").write_text("typed in")
    assert "kept as" in export(run, "hat-matrix", "--format", "html", "--force")
    assert {"1.md", "1.html"} < files()
    export(run, "fit-metrics", "--format", "moodle", "--force")
    kept = "responses-blank-edited-1.csv"
    assert files() == {
        "key.json",
        "moodle.xml",
        "responses-blank.csv",
        "who-gets-what.txt",
        "notes.txt",
        kept,
        "key-replaced-1.json",
    }
    assert Path("out", kept).read_text() == "typed in"


def test_a_problem_that_fails_its_own_case_is_not_exported(run, sample_file):
    path = sample_file(more="cases: {own: {given: {lam: 2, b: 0.5}, expect: {mu: 3.4}}}")
    assert "mu comes to 3.29" in export(run, path, fails=True)


def test_moodle_says_when_its_points_will_differ(run):
    Path("set.yaml").write_text("problems: [{id: lm-summary, points: 10}]")
    assert "it offers 12 points" in export(run, "set.yaml", "--format", "moodle")


def test_a_key_keeps_the_range_on_which_a_formula_is_asked_for(run):
    export(run, "inflated-settlement", "--format", "json")
    density = key()["versions"][0]["problems"][0]["parts"][0]["answer"]
    save("replies.csv", ["version", "1a", "1b"], [[1, f"({density}) min(y, 1)", ""]])
    run("grade", "out/key.json", "replies.csv")
    assert rows("graded/gradebook.csv")[0]["1a"] == "1"


def test_a_set_file(run):
    Path("set.yaml").write_text(
        "title: Week 3\ncourse: STAT 420\ninstructions: Show "
        "$5 of work.\nanswers: multiple-choice\n"
        "problems:\n  - {id: poisson-exposure, points: 3}\n  - {from: least-squares, count: 2}\n"
    )
    export(run, "set.yaml", "--format", "markdown")
    problems = key()["versions"][0]["problems"]
    assert len(problems) == 3 and problems[0]["points"] == 3
    assert all(part["kind"] == "choice" for part in problems[0]["parts"])
    sheet = Path("out/sheets/1.md").read_text(encoding="utf-8")
    assert "# Week 3" in sheet and "STAT 420" in sheet and "Show \\$5" in sheet
    assert "1 of 3" in run("quiz", "set.yaml", typed="")


class TestGrading:
    @pytest.fixture
    def grade(self, run):
        """Grade rows of (version, name, changes to the right answers)."""
        save("class.csv", ["id", "name"], [["007", "Ann Lee"], ["008", "Bo"], ["009", "=Cy"]])
        export(
            run,
            "poisson-exposure",
            "link-and-response",
            "kmeans-step",
            "--roster",
            "class.csv",
            "--format",
            "json",
        )
        columns = list(rows("out/responses-blank.csv")[0])[2:-1]
        right = {
            v["version"]: dict(
                zip(columns, [key_of(p) for q in v["problems"] for p in q["parts"]], strict=True)
            )
            for v in key()["versions"]
        }

        def graded(*students):
            body = [
                [name, id_, *(right.get(id_.zfill(3), right["007"]) | own).values()]
                for id_, name, own in students
            ]
            save("responses.csv", ["Name", "VERSION", *map(str.upper, columns)], body)
            said = run("grade", "out/key.json", "responses.csv")
            return {row["id"].zfill(3): row for row in rows("graded/gradebook.csv")}, said

        return graded

    def test_the_key_earns_full_marks_even_if_a_spreadsheet_drops_zeros(self, grade):
        book, _ = grade(("7", "Lee, Ann", {}), ("008", "Bo", {"1a": ""}), ("009", "'=Cy", {}))
        assert [row["score"] for row in book.values()] == ["11", "10", "11"]
        assert book["009"]["name"] == "'=Cy"

    def test_a_name_must_resemble_the_versions(self, grade):
        book, said = grade(("007", "Anne Lea", {}), ("008", "Zed Unknown", {}))
        assert [book[id_]["status"] for id_ in ("007", "008")] == ["marked", "not marked"]
        assert "Zed Unknown" in said

    def test_grading_again_leaves_no_old_feedback(self, grade, run):
        grade(("007", "Ann Lee", {}), ("008", "Bo", {}))
        Path("fewer.csv").write_text("\n".join(Path("responses.csv").read_text().split("\n")[:2]))
        run("grade", "out/key.json", "fewer.csv", "--force")
        assert [path.name for path in Path("graded/feedback").iterdir()] == ["007-Ann-Lee.txt"]

    def test_mistakes_are_named_and_followed_through(self, grade):
        book, _ = grade(("007", "Ann Lee", {"1a": "b0", "1b": "exp(b0)", "1c": "y_A - exp(b0)"}))
        assert book["007"]["score"] == "10"
        feedback = Path("graded/feedback/007-Ann-Lee.txt").read_text(encoding="utf-8")
        assert "You left out the exposure offset." in feedback and "Right method" in feedback
        item = rows("graded/items.csv")[0]
        assert (item["share_correct"], item["commonest_mistake"]) == (
            "0",
            "You left out the exposure offset.",
        )

    def test_nothing_doubtful_is_silently_scored_zero(self, grade):
        doubtful = {"1a": "0.3.1", "1b": "2027-03-08"}
        book, said = grade(
            ("007", "Ann Lee", doubtful),
            ("008", "Bo", {}),
            ("008", "Bo", {"1a": "5"}),
            ("555", "Di", {}),
        )
        assert [row["score"] for row in book.values()] == ["", "", ""]
        reasons = [row["why"] for row in rows("graded/review.csv")]
        for expected in (
            "fit no number",
            "a date",
            "different answers",
            "not one student",
            "no row for",
        ):
            assert any(expected in reason for reason in reasons), expected
        assert "0.3.1" in said

    def test_grading_needs_only_the_key(self, run, sample_file):
        export(run, sample_file(), "--format", "json", out="own")
        sample_file().unlink()
        save("r.csv", ["student", "version", "1a", "1b"], [["Ann", 1, "2.5", "e^2.5"]])
        run("grade", "own/key.json", "r.csv")
        assert rows("graded/gradebook.csv")[0]["1b"] == "1"


def test_a_new_problem_works_and_fits_the_schema(run, bank):
    import jsonschema
    import yaml

    run("new", "fleet-claims", "--out", "mine")
    assert "No faults" in run("verify", "mine")
    assert "already" in run("new", "fleet-claims", "--out", "mine", fails=True)
    validator = jsonschema.Draft7Validator(json.loads(Path("mine/srmkit.schema.json").read_text()))
    for path in [
        Path("mine/fleet-claims.yaml"),
        *(header.path for header in bank.headers.values()),
    ]:
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert not validator.is_valid(
        {"format": 1, "id": "a", "title": "A", "steps": {"x": {"formual": 1}}}
    )


@pytest.mark.parametrize(
    ("cells", "scores"),
    [
        (["-3,088", "0,0456"], ["1", "1"]),
        (["-3,088", "0.0456"], ["", "1"]),
        (["(3.088)", "0.0456"], ["", "1"]),
    ],
)
def test_a_spreadsheets_number_formats_are_understood_or_queried(run, sample_file, cells, scores):
    constants = (
        ("{from: 2, to: 9, by: 0.1, is: positive}", "0.0276"),
        ("{from: 0.2, to: 0.9, by: 0.01}", "0.502"),
    )
    export(run, sample_file(*constants), "--format", "json")
    save("r.csv", ["name", "version", "1a", "1b"], [["Ann", 1, *cells]])
    run("grade", "out/key.json", "r.csv")
    assert [rows("graded/gradebook.csv")[0][part] for part in ("1a", "1b")] == scores
