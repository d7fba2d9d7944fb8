"""An export is a record of what students were handed."""

import json
import shutil
from pathlib import Path

import pytest

from srmkit.export.question_form import DifferentQuestionError
from srmkit.export.reissue import _among_issued_numbers
from srmkit.render.json import ChoiceData
from srmkit.solver.variant import NumberPart
from tests.export.files import (
    SAMPLES,
    contents,
    key,
    percents,
    right_answers,
    rows,
    save,
    save_perfect_papers,
)

JSON = ("--format", "json")
WEEK = (SAMPLES / "week.yaml", "--roster", SAMPLES / "roster.csv")
POOL = "deviance-facts"


def questions(folder):
    return {path.name: json.loads(path.read_bytes()) for path in Path(folder).glob("sheets/*.json")}


def test_exporting_into_a_folder_keeps_its_numbers(run):
    run("export", *WEEK, "--seed", 1, *JSON, "--out", "out")
    before = key()
    assert "same numbers" in run("export", *WEEK, "--format", "html", "--force", "--out", "out")
    assert key() == before and len(list(Path("out/sheets").iterdir())) == 6
    assert percents(run, "out/key.json", SAMPLES / "resp.csv") == ["100", "93.8", "100"]


def test_another_seed_needs_force_and_the_old_key_is_kept(run):
    run("export", *WEEK, "--seed", 1, *JSON, "--out", "out")
    assert "--force" in run("export", *WEEK, "--seed", 2, *JSON, "--out", "out", fails=True)
    for seed in (2, 3):
        run("export", *WEEK, "--seed", seed, *JSON, "--out", "out", "--force")
    assert key()["seed"] == 3 and Path("out/key-replaced-2.json").exists()
    assert percents(run, "out/key-replaced-1.json", SAMPLES / "resp.csv") == ["100", "93.8", "100"]


def test_a_key_that_cannot_be_read_is_kept_too(run):
    Path("out").mkdir()
    Path("out/key.json").write_text("{half a key")
    assert "--force" in run("export", "fit-metrics", *JSON, "--out", "out", fails=True)
    run("export", "fit-metrics", *JSON, "--out", "out", "--force")
    assert Path("out/key-replaced-1.json").read_text() == "{half a key"


def test_the_default_seed_is_a_secret_that_only_the_key_holds(run):
    formats = [word for form in ("json", "html", "markdown") for word in ("--format", form)]
    said = run("export", *WEEK, *formats, "--out", "out")
    run("export", *WEEK, *JSON, "--out", "other")
    seed = key()["seed"]
    assert seed.bit_length() > 90 and str(seed) not in said
    assert [name for name, data in contents("out").items() if data and b"%d" % seed in data] == [
        "key.json"
    ]
    assert key("other")["code"] != key()["code"] and key("other")["versions"] != key()["versions"]
    run("export", *WEEK, *JSON, "--seed", seed, "--out", "again")
    assert key("again") == key()


@pytest.mark.parametrize("command", ["selection", "key and bank", "key and file"])
def test_a_corrected_problem_is_solved_on_the_numbers_that_were_issued(run, command):
    folder = SAMPLES / "regrade"
    first = ("my-line", "--roster", folder / "roster.csv", *JSON, "--out", "out")
    run("export", *first, "--bank", folder / "bad", "--seed", 7)
    before, code = questions("out"), key()["code"]
    again = {
        "selection": (*first, "--bank", folder / "fixed"),
        "key and bank": ("--key", "out/key.json", "--bank", folder / "fixed"),
        "key and file": ("--key", "out/key.json", folder / "fixed/my-line.yaml"),
    }[command]
    assert "other answers in 60 of 60" in run("export", *again, fails=True)
    run("export", *again, "--force")
    assert questions("out") == before and key()["code"] == code
    assert percents(run, "out/key.json", folder / "fix-resp.csv") == ["100"] * 60


def test_a_key_needs_no_problem_file_or_table(run, sample_file):
    Path("rates.csv").write_text("rate\n2.5\n3.5\n")
    table = "{formula: 'sum(rates)'}\n  rates: {file: rates.csv, column: rate}"
    path = sample_file(("{from: 2, to: 9, by: 0.1, is: positive}", table))
    run("export", path, "--versions", 3, "--course", "STAT 1", *JSON, "--out", "out")
    path.unlink()
    Path("rates.csv").unlink()
    run("export", "--key", "out/key.json", "--format", "markdown", *JSON, "--out", "copy")
    assert key("copy") == key() and questions("copy") == questions("out")
    assert "STAT 1" in Path("copy/sheets/3.md").read_text(encoding="utf-8")


def test_a_late_student_joins_every_format_and_changes_nobody_else(run):
    run("export", *WEEK, *JSON, "--format", "moodle", "--out", "out")
    before = key()
    save("late.csv", ["id", "name"], [["1004", "Di Ray"], ["01001", "Ann Lee"]])
    assert "new are Di Ray" in run("export", "--key", "out/key.json", "--roster", "late.csv")
    assert key()["versions"][:3] == before["versions"] and key()["code"] == before["code"]
    assert len(questions("out")) == len(rows("out/responses-blank.csv")) == 4
    assert "lm-summary 1004" in Path("out/moodle.xml").read_text(encoding="utf-8")


def test_a_version_is_not_handed_to_another_student_unasked(run):
    run("export", *WEEK, *JSON, "--out", "out")
    save("late.csv", ["id", "name"], [["1001", "Di Ray"]])
    said = run("export", "--key", "out/key.json", "--roster", "late.csv", fails=True)
    assert "was Ann Lee's, and is now Di Ray's" in said


def test_typed_in_responses_stay_when_a_format_is_added(run):
    run("export", *WEEK, *JSON, "--out", "out")
    Path("out/responses-blank.csv").write_text("typed in")
    run("export", "--key", "out/key.json", "--format", "html")
    assert Path("out/responses-blank.csv").read_text() == "typed in"
    assert not list(Path("out").glob("key-*"))


@pytest.mark.parametrize(
    "words", [("--blueprint", "mas-i", "-n", 12), ("glm", "-n", 5, "--multiple-choice")]
)
def test_more_versions_are_what_the_first_export_would_have_made(run, words):
    run("export", *words, "--versions", 2, *JSON, "--seed", 5, "--out", "out")
    run("export", "--key", "out/key.json", "--versions", 5)
    run("export", *words, "--versions", 5, *JSON, "--seed", 5, "--out", "whole")
    assert key() == key("whole")


def test_every_problem_can_be_solved_from_its_issued_numbers_alone(run, monkeypatch):
    run("export", "srm", "mas-i", "--multiple-choice", *JSON, "--seed", 3, "--out", "out")
    monkeypatch.setattr("srmkit.export.reissue.has_givens", lambda variant, saved: False)
    said = run("export", "--key", "out/key.json", "--out", "copy")
    assert "other answers" not in said and questions("copy") == questions("out")


def test_an_author_is_told_that_a_new_range_does_not_change_issued_numbers(run, sample_file):
    run("export", sample_file(), *JSON, "--out", "out")
    before = questions("out")
    said = run("export", sample_file(("from: 2, to: 9", "from: 20, to: 90")), *JSON, "--out", "out")
    assert "sample has been edited" in said and questions("out") == before


def test_a_bank_that_has_grown_gives_a_folder_the_same_problems(run, sample_file):
    words = ("export", "glm.predict", "-n", 1, *JSON, "--out", "out")
    run(*words, "--seed", 1)
    before = key()
    Path("mine").mkdir()
    for n in range(30):
        shutil.move(sample_file(("id: sample", f"id: sample-{n}")), f"mine/{n}.yaml")
    run(*words, "--bank", "mine")
    assert key() == before


@pytest.mark.parametrize(
    ("options", "answer", "right"),
    [
        (["9,010", "9,440", "9,810"], 9435.36, 1),
        (["0.5", "0.6", "1"], 0.6, 1),
        (["9.0", "9.6", "10"], 9.6, 1),
        (["0.5", "0.6", "1"], 1.4, None),
        (["10", "20", "30"], 23.0, None),
    ],
)
def test_an_issued_option_is_found_however_it_was_rounded(options, answer, right):
    part = NumberPart(prompt=(), answer=answer, tolerance=answer / 200)
    issued = ChoiceData(prompt="", step="x", mistakes=[], choices=options, labels=[], answer="A")
    if right is None:
        with pytest.raises(DifferentQuestionError):
            _among_issued_numbers(part, issued)
    else:
        assert _among_issued_numbers(part, issued).answer == (right,)


def test_a_corrected_choice_keeps_the_options_that_were_offered(run, sample_file):
    swapped = ("formula: ln(lam) + b", "formula: lam + b"), ("{formula: lam", "{formula: ln(lam)")
    one_part = ("  - {step: mu, prompt: Find mu.}\n", "")
    fixed = ("{from: 2, to: 9, by: 0.1, is: positive}", "3"), one_part
    for seed in range(20):  # The listed mistake is not among every seed's options.
        shutil.rmtree("out", ignore_errors=True)
        faulty = sample_file(*fixed, *swapped)
        run("export", faulty, "--multiple-choice", *JSON, "--seed", seed, "--out", "out")
        before, wrong = questions("out"), key()["versions"][0]["problems"][0]["parts"][0]
        if wrong["mistakes"]:
            break
    run("export", "--key", "out/key.json", sample_file(*fixed), "--force")
    assert questions("out") == before
    assert right_answers(key()["versions"][0]) == [wrong["mistakes"][0]["value"]]
    far_off = sample_file(*fixed, ("ln(lam) + b", "40 + b"))
    said = run("export", "--key", "out/key.json", far_off, "--force", fails=True)
    assert "none of the options that were offered" in said


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("  b: {", "  c: {from: 1, to: 5}\n  b: {"), "now draws 'c'"),
        (("ask:", "ask:\n  - {step: eta, prompt: Again.}"), "other parts"),
        (("text:", "require: [lam > 100]\ntext:"), "lam > 100"),
    ],
)
def test_a_problem_that_has_become_another_is_refused(run, sample_file, change, reason):
    run("export", sample_file(), *JSON, "--out", "out")
    before = contents("out")
    assert reason in run(
        "export", "--key", "out/key.json", sample_file(change), "--force", fails=True
    )
    assert contents("out") == before


def test_a_key_of_the_first_release_gives_its_papers_again(run):
    old = json.loads((SAMPLES / "names-key.json").read_bytes())
    save("class.csv", ["name"], [["Sam Cruz"], ["Di Ray"]])
    run(
        "export",
        "--key",
        SAMPLES / "names-key.json",
        "--roster",
        "class.csv",
        *JSON,
        "--out",
        "out",
    )
    new = key()["versions"]
    # These parts were typed, so no paper shows their options' digits or their listed slips.
    for was, now in zip(old["versions"], new, strict=False):
        for one, other in zip(*(v["problems"][0]["parts"] for v in (was, now)), strict=True):
            slips = other.pop("mistakes")
            assert all(slip in slips for slip in one.pop("mistakes"))
            values = other["options"].pop("values")
            assert one["options"].pop("values") == pytest.approx(values, rel=0.02)
    assert new[:2] == old["versions"] and len(new) == 3


@pytest.mark.parametrize("seed", range(6))
def test_a_class_gets_one_form_of_each_question(run, seed):
    def forms(folder):
        return {
            tuple(
                (part["kind"], part["step"], part.get("choices", [""])[0].startswith("Less than"))
                if part["step"]
                else part["prompt"].splitlines()[0]
                for problem in version["problems"]
                for part in problem["parts"]
            )
            for version in key(folder)["versions"]
        }

    run("export", POOL, "--versions", 20, *JSON, "--seed", seed, "--out", "pool")
    run(
        "export",
        "--blueprint",
        "mas-i",
        "-n",
        6,
        "--versions",
        6,
        *JSON,
        "--seed",
        seed,
        "--out",
        "mock",
    )
    assert len(forms("pool")) == len(forms("mock")) == 1


def test_no_format_changes_another(run):
    words = ("export", "mle-pareto-shape", "--seed", 1, "--format", "markdown")
    run(*words, "--out", "alone")
    assert "asked as a choice" in run(*words, "--format", "moodle", "--out", "both")
    assert contents("both/sheets") == contents("alone/sheets") and key("both") == key("alone")
    assert "MULTICHOICE" in Path("both/moodle.xml").read_text(encoding="utf-8")


class TestAnotherExportsReplies:
    @pytest.fixture(autouse=True)
    def two_exports(self, run):
        run("export", *WEEK, *JSON, "--seed", 1, "--out", "out")
        run("export", *WEEK, *JSON, "--seed", 2, "--out", "make-up")

    def test_the_code_is_on_the_sheets_and_the_blank_responses(self, run):
        run("export", "--key", "out/key.json", "--format", "html")
        sheet = Path("out/sheets/1001-Ann-Lee.html").read_text(encoding="utf-8")
        assert key()["code"] in sheet
        assert {row["code"] for row in rows("out/responses-blank.csv")} == {key()["code"]}

    def test_they_are_refused_by_their_code(self, run):
        save_perfect_papers("make-up", code=key("make-up")["code"].lower())
        assert key("make-up")["code"] in run("grade", "out/key.json", "replies.csv", fails=True)
        assert not Path("graded").exists()

    def test_with_no_code_they_are_refused_as_chance(self, run):
        save_perfect_papers("make-up")
        assert "chance" in run("grade", "out/key.json", "replies.csv", fails=True)
        assert percents(run, "make-up/key.json", "replies.csv") == ["100"] * 3
        assert "" not in percents(run, "out/key.json", "replies.csv", "--as-given")[:1]

    def test_one_such_row_with_no_code_is_not_uploaded(self, run):
        save("c.csv", ["id", "name"], ([100 + n, f"Student {n}"] for n in range(3)))
        chosen = "lm-summary", "hat-matrix", "ar1-forecast"
        for seed, folder in enumerate(("sat", "resat"), 1):
            run("export", *chosen, "--roster", "c.csv", *JSON, "--seed", seed, "--out", folder)
            save_perfect_papers(folder, f"{folder}.csv")
        ours, theirs = rows("sat.csv"), rows("resat.csv")
        save("replies.csv", ours[0], [row.values() for row in (*ours[:2], theirs[2])])
        students = ([f"Student {n}", 100 + n, "", f"s{n}", "A"] for n in range(3))
        save("lms.csv", ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], students)
        grading = ("grade", "sat/key.json", "replies.csv", "--gradebook", "lms.csv", "--force")
        for more, uploaded in ((), ["100", "101"]), (("--as-given",), ["100", "101", "102"]):
            run(*grading, *more)
            assert [row["ID"] for row in rows("graded/upload.csv") if row["ID"]] == uploaded

    def test_one_such_row_is_left_for_review(self, run):
        for folder in ("out", "make-up"):
            save_perfect_papers(folder, f"{folder}.csv", key(folder)["code"])
        ours, theirs = rows("out.csv"), rows("make-up.csv")
        save("replies.csv", ours[0], [row.values() for row in (*ours[:2], theirs[2])])
        assert percents(run, "out/key.json", "replies.csv") == ["100", "100", ""]
        assert "another export's" in rows("graded/review.csv")[0]["why"]


@pytest.mark.parametrize("seed", range(4))
def test_a_multiple_choice_class_is_told_from_a_weak_one(run, seed):
    words = ("export", "glm", "-n", 8, "--multiple-choice", "--versions", 15, *JSON)
    run(*words, "--seed", seed, "--out", "out")
    run("export", *key()["methods"], *words[4:], "--seed", seed + 50, "--out", "make-up")
    save_perfect_papers("make-up")
    assert "chance" in run("grade", "out/key.json", "replies.csv", fails=True)
    save_perfect_papers("out", "perfect.csv")
    weak = [
        [right if n < 2 or (n + row) % 5 == 0 else guess for n, (right, guess) in enumerate(cells)]
        for row, (own, other) in enumerate(
            zip(rows("perfect.csv"), rows("replies.csv"), strict=True)
        )
        for cells in [zip(own.values(), other.values(), strict=True)]
    ]
    save("replies.csv", rows("perfect.csv")[0], weak)
    assert len(percents(run, "out/key.json", "replies.csv")) == 15


def test_the_code_follows_a_problems_formulas_and_not_its_comments(run, sample_file):
    files = {
        "plain": {},
        "commented": {"more": "# A note.\n"},
        "stricter": {"more": "prefer: [b > 0]"},
    }
    for out, changes in files.items():
        run("export", sample_file(**changes), *JSON, "--seed", 1, "--out", out)
    assert key("plain")["code"] == key("commented")["code"] != key("stricter")["code"]


DECISION = """  way:
    choose:
      up: {text: It rises., when: b > 0}
      down: {text: It falls., when: b <= 0}
ask:
  - {step: way, prompt: Which way does it go?}
"""


def test_an_option_is_known_by_its_words_when_a_correction_swaps_them(run, sample_file):
    swapped = DECISION.replace("rises", "x").replace("falls", "rises").replace("x.", "falls.")
    run("export", sample_file(("ask:\n", swapped)), "--versions", 4, *JSON, "--out", "out")
    before, fixed = questions("out"), sample_file(("ask:\n", DECISION))
    assert "other answers in 4" in run("export", "--key", "out/key.json", fixed, "--force")
    assert questions("out") == before
    for version in key()["versions"]:
        part = version["problems"][0]["parts"][0]
        assert part["choices"]["AB".index(part["answer"])] == "It rises."


@pytest.mark.parametrize("swap", ["order", "steps"])
def test_a_part_is_known_by_its_prompt(run, sample_file, swap):
    right = "  - {step: eta, prompt: Find eta.}\n  - {step: mu, prompt: Find mu.}\n"
    reordered = "  - {step: mu, prompt: Find mu.}\n  - {step: eta, prompt: Find eta.}\n"
    crossed = "  - {step: mu, prompt: Find eta.}\n  - {step: eta, prompt: Find mu.}\n"
    first, then = (right, reordered) if swap == "order" else (crossed, right)
    run("export", sample_file((right, first)), *JSON, "--out", "out")
    run("export", "--key", "out/key.json", sample_file((right, then)), "--versions", 2, "--force")
    for version in key()["versions"]:
        asked = [(part["prompt"], part["step"]) for part in version["problems"][0]["parts"]]
        assert asked == [("Find eta.", "eta"), ("Find mu.", "mu")]


def test_reworded_papers_replace_the_issued_ones_only_by_force(run, sample_file):
    run("export", sample_file(), *JSON, "--out", "out")
    reworded = sample_file(("The rate", "The hazard"))
    assert "reads differently" in run("export", "--key", "out/key.json", reworded, fails=True)


@pytest.mark.parametrize(
    ("heading", "codes", "last", "why"),
    [
        ("Test ID", "ours ours theirs", "", "another export's"),
        ("code", "ours ours none", "", "has no code"),
        ("Comments", "none none none", "0", "was this another paper?"),
    ],
)
def test_one_make_up_paper_among_the_others_is_noticed(run, heading, codes, last, why):
    for seed, folder in enumerate(("out", "make-up"), 1):
        run(
            "export",
            "fit-metrics",
            "line-from-sums",
            "holdout-line-mse",
            *WEEK[1:],
            *JSON,
            "--seed",
            seed,
            "--out",
            folder,
        )
        save_perfect_papers(folder, f"{folder}.csv")
    known = {"ours": key()["code"], "theirs": key("make-up")["code"], "none": ""}
    mixed = zip((*rows("out.csv")[:2], rows("make-up.csv")[2]), codes.split(), strict=True)
    save("replies.csv", [*rows("out.csv")[0], heading], [[*r.values(), known[c]] for r, c in mixed])
    assert percents(run, "out/key.json", "replies.csv") == ["100", "100", last]
    assert why in rows("graded/review.csv")[0]["why"]
