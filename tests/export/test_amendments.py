"""grade --amend, on a class in which everyone has other numbers."""

import math
import re
from pathlib import Path

import pytest

from tests.export.files import (
    SAMPLES,
    contents,
    key,
    part_names,
    right_answers,
    rows,
    save,
    save_perfect_papers,
)

NAMES = ["Ann Lee", "Bo Chen", "Li Wen", "Li Wen"]
IDS = ["007", "008", "009", "010"]


class Exam:
    """Perfect papers, until a test changes some replies."""

    def __init__(self, run, *selection):
        self.run = run
        save("class.csv", ["id", "name"], zip(IDS, NAMES, strict=True))
        options = ("--roster", "class.csv", "--seed", 1, "--format", "json", "--title", "Midterm")
        run("export", *selection, *options, "--out", "out")
        self.versions, self.names = key()["versions"], part_names()
        self.replies = [dict(zip(self.names, right_answers(v), strict=True)) for v in self.versions]

    def values(self, student, question=0):
        problem = self.versions[student]["problems"][question]
        return problem["given"] | {step["name"]: step["value"] for step in problem["steps"]}

    def part(self, student, name):
        parts = [
            part for problem in self.versions[student]["problems"] for part in problem["parts"]
        ]
        return parts[self.names.index(name)]

    def grade(self, amendments=None, *options, fails=False):
        body = ([id_, *own.values()] for id_, own in zip(IDS, self.replies, strict=False))
        save("r.csv", ["version", *self.names], body)
        if amendments is not None:
            Path("amend.yaml").write_text(amendments, encoding="utf-8")
            options = ("--amend", "amend.yaml", *options)
        said = self.run("grade", "out/key.json", "r.csv", "--force", *options, fails=fails)
        self.said = " ".join(said.split())
        return None if fails else rows("graded/gradebook.csv")

    def marks(self, amendments, column):
        return [row[column] for row in self.grade(amendments)]


@pytest.fixture
def exam(run):
    return Exam(run, "poisson-exposure", "lm-summary")


def feedback(id_):
    return next(Path("graded/feedback").glob(f"{id_}*")).read_text(encoding="utf-8")


def test_the_manuals_amendments(exam):
    manual = (Path(__file__).parents[2] / "docs/grading.md").read_text(encoding="utf-8")
    book = exam.grade(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    assert [(row["score"], row["out_of"]) for row in book[:2]] == [("14.5", "17"), ("17", "17")]
    assert "Ann Lee: 12 of 12 -> 14.5 of 17" in exam.said
    assert "your mark of 0.5 stands" in exam.said
    assert all(words in feedback("007") for words in ("See me", "with a slip", "is rural"))
    assert "See me" not in feedback("008")


def test_a_dropped_part_holds_up_nobody_and_is_still_followed(exam):
    exam.replies[0] |= {"1a": "-1.5", "1b": math.exp(-1.5)}
    exam.replies[1]["1a"] = "0.3.1"
    book = exam.grade("questions: {1a: drop}")
    assert [(row["score"], row["out_of"], row["1a"]) for row in book] == [("11", "11", "")] * 4
    assert rows("graded/review.csv") == []


def test_work_from_a_rough_answer_counts_once_that_is_settled(exam):
    exam.replies[0] |= {"1a": f"{exam.values(0)['eta_A']:.0f}"}
    exam.replies[0]["1b"] = math.exp(float(exam.replies[0]["1a"]))
    assert exam.marks(None, "score")[0] == ""
    assert exam.marks("students: {007: {1a: 0.5}}", "score")[0] == "11.5"


def test_lost_follow_through_is_pointed_out(exam):
    exam.replies[0] |= {"1a": "-1.5 logs", "1b": math.exp(-1.5)}
    exam.grade("questions: {1a: drop}")
    assert "Ann Lee, 1b: this has no follow-through from 1a" in exam.said


def test_a_statement_is_accepted_wherever_it_is_offered(run):
    exam = Exam(run, "pcr-and-pls")
    offered = [dict(zip(exam.part(n, "1")["choices"], "ABCDE", strict=True)) for n in range(4)]
    words = next(words for words in offered[0] if words in offered[1])
    for n, replies in enumerate(exam.replies):
        replies["1"] = " ".join(set(exam.part(n, "1")["answer"]) ^ {offered[n].get(words, "A")})
    marks = exam.marks(f'questions: {{1: {{accept: "{words[:-5]}"}}}}', "1")
    assert marks == [str(int(words in own)) for own in offered]
    exam.grade(f'questions: {{1: {{accept: "{next(iter(offered[0]))}"}}}}')
    assert "on only 1 of 4 versions" in exam.said


def test_a_numbered_statement_is_traced_to_its_versions(run):
    exam = Exam(run, "kmeans-practice-facts")
    statement = exam.part(0, "1")["prompt"].splitlines()[1].strip(" I.")
    exam.grade(f'questions: {{1: {{accept: "{statement}"}}}}', fails=True)
    assert "part of the question on versions 007" in exam.said


def test_points_and_full_marks(exam):
    exam.replies[0] |= {"1a": "", "2a": "99"}
    book = exam.grade("questions:\n  2a: {points: 5}\n  2: {points: 3}\n  Q1(a): full-marks")
    assert [(row["score"], row["out_of"]) for row in book[:2]] == [("8.5", "13.5"), ("13.5",) * 2]


def test_a_formula_is_worked_on_each_students_numbers_and_followed_through(exam):
    second = [exam.values(n)["eta_A"] + exam.values(n)["b1"] for n in range(4)]
    exam.replies[0] |= {"1a": f"{second[0]:.4g}", "1b": math.exp(second[0])}
    exam.replies[1]["1a"] = second[0]  # Another student's.
    exam.replies[2]["1b"] = math.exp(second[2])  # Not from their own answer.
    amendments = "questions: {1a: {accept: eta_A + b1}}"
    assert exam.marks(amendments, "score") == ["12", "11", "11", "12"]
    assert "Right method" not in feedback("007") and "second answer" in feedback("007")
    moved = [(r["id"], r["part"], r["before"], r["after"]) for r in rows("graded/changes.csv")]
    assert moved == [("007", "1a", "0", "1"), ("007", "total", "11", "12")]


def test_a_second_answer_follows_from_an_earlier_slip(exam):
    exam.replies[0] |= {"1a": "-1.5", "1b": 3 * math.exp(-1.5)}
    assert exam.marks("questions: {1b: {accept: 3 * mu_A}}", "1b")[0] == "1"


def test_one_versions_value(exam):
    exam.replies[0]["2a"] = exam.replies[1]["2a"] = "77.7"
    amendments = "questions: {2a: {accept: {version: Bo Chen, answer: 77.7}}}"
    assert exam.marks(amendments, "2a") == ["0", "1", "1", "1"]


@pytest.mark.parametrize(("margin", "marks"), [("5%", "1101"), ("3%", "1001")])
def test_a_wider_margin(exam, margin, marks):
    for n, factor in enumerate((1.025, 0.96, 1.06)):
        exam.replies[n]["2f"] = exam.part(n, "2f")["answer"] * factor
    assert exam.marks(f"questions:\n  2f:\n    margin: {margin}", "2f") == list(marks)


def test_an_absolute_margin_does_not_grow_in_follow_through(exam):
    exam.replies[0] |= {"1a": "3.1", "1b": math.exp(3.1) * 1.2}
    exam.replies[1]["1b"] = exam.part(1, "1b")["answer"] + 0.0099
    assert exam.marks("questions: {1b: {margin: 0.01}}", "1b") == ["0", "1", "1", "1"]


def test_an_option_by_its_formula(run):
    exam = Exam(run, "lm-summary", "--multiple-choice")
    for n, replies in enumerate(exam.replies):
        options = dict(zip(exam.part(n, "1c")["choices"], "ABCDE", strict=True))
        replies["1c"] = options.get(str(exam.values(n)["df"] + 1), "")
    expected = [str(int(bool(replies["1c"]))) for replies in exam.replies]
    assert "1" in expected
    assert exam.marks("questions: {1c: {accept: df + 1}}", "1c") == expected
    exam.grade("questions: {1c: {accept: B}}", fails=True)
    assert "another answer on each version" in exam.said


def test_a_choice_by_its_words(run):
    exam = Exam(run, "drop-next-output")
    for n, replies in enumerate(exam.replies):
        letter = "ABCDE"[exam.part(n, "1c")["choices"].index("tenure")]
        ticked = set(exam.part(n, "1b")["answer"]) ^ {letter}
        replies |= {"1b": " ".join(ticked), "1c": letter}
    exam.grade("questions: {1c: {accept: tenure}}", fails=True)
    assert "differs between versions" in exam.said
    accept = "{accept: {version: all, answer: Tenure}}"
    assert exam.marks(f"questions: {{1b: {accept}, 1c: {accept}}}", "score") == ["3"] * 4


def test_a_second_formula(run):
    exam = Exam(run, "mle-pareto-shape")
    exam.replies[0]["1a"], exam.replies[1]["1a"] = "(n - 2 S alpha)/alpha", "n/alpha - 3S"
    assert exam.marks("questions: {1a: {accept: n/alpha - 2*S}}", "1a") == ["1", "0", "1", "1"]


def test_partial_credit(run):
    exam = Exam(run, "drop-next-output", "match-links-to-means")
    matching = next(name for name in exam.names if exam.part(0, name)["kind"] == "matching")
    first, second, *rest = exam.part(0, matching)["answer"]
    student = next(n for n in (1, 2, 3) if exam.part(n, "1b")["answer"][1:])
    right = exam.part(student, "1b")["answer"]
    exam.replies[0] |= {"1b": "A B C D E", matching: " ".join([second, first, *rest])}
    exam.replies[student]["1b"] = right[0]
    assert exam.marks(None, matching)[0] == "0"
    book = exam.grade("partial-credit: yes")
    assert float(book[0][matching]) == pytest.approx(len(rest) / (len(rest) + 2), abs=1e-4)
    assert float(book[student]["1b"]) == pytest.approx(1 / len(right), abs=1e-4)
    assert book[0]["1b"] == "0"


@pytest.mark.parametrize("blank", ["-", "—", "I don’t know.", "IDK", "?", "n/a", "no idea"])
def test_words_that_amount_to_a_blank(exam, blank):
    exam.replies[0]["1f"] = blank
    assert exam.marks(None, "score")[0] == "11"


def test_a_count_may_keep_its_noun(exam):
    for n, (more, noun) in enumerate(
        [(0, " df"), (0, " degrees of freedom"), (1, "df"), (0, " k")]
    ):
        exam.replies[n]["2c"] = f"{exam.values(n, 1)['df'] + more}{noun}"
    assert exam.marks(None, "2c") == ["1", "1", "0", ""]


@pytest.mark.parametrize(
    ("second_line", "why"),
    [
        ("questions: {3: drop}", "no such part"),
        ("questions: {1.2: drop}", "no such part"),
        ("questions: {1: drop, 2: drop}", "every part is dropped"),
        ("questions: {1a: drop, Q1a: full-marks}", "amended twice"),
        ("questions: {1a: {drop: yes, points: 2}}", "dropped"),
        ("questions: {1a: {points: -1}}", "run from 0"),
        ("questions: {1a: {acept: b0}}", "did you mean 'accept'"),
        ("questions: {1a: {accept: -2.7}}", "differs between versions"),
        ("questions: {1a: {accept: eta_a + 1}}", "no name 'eta_a'"),
        ("questions: {1a: {accept: 1 +}}", "not a formula"),
        ("questions: {1a: {accept: ln(-E_A)}}", "no answer"),
        ("questions: {1a: {accept: }}", "missing"),
        ("questions: {1a: {accept: {version: 555, answer: 1}}}", "no student or version"),
        ("questions: {1: {accept: b0}}", "which part"),
        ("questions: {1a: {margin: 0.01%}}", "no wider"),
        ("questions: {1a: {partial-credit: yes}}", "only a select-all"),
        ("students: {Ann Lea: {1a: 1}}", "did you mean 'Ann Lee'"),
        ("students: {Li Wen: {1a: 1}}", "could be 2 students"),
        ("students: {007: {1a: 1.5}}", "run from 0 to 1"),
        ("students: {007: {1a: {mark: half}}}", "expected a number"),
        ("students: {007: {1: 1}}", "which part"),
        ("students: {007: {1a: 1}, Ann Lee: {1a: 0}}", "listed twice"),
        ("{questions: {1a: drop}, students: {007: {1a: 1}}}", "dropped"),
        ("code: BBB-BBB", "another export"),
    ],
)
def test_a_bad_amendment_is_refused_with_its_line_and_changes_nothing(exam, second_line, why):
    exam.grade()
    before = contents("graded")
    exam.grade(f"# Midterm\n{second_line}\n", fails=True)
    assert "amend.yaml:2:" in exam.said and why in exam.said
    assert contents("graded") == before


def test_amendments_are_not_lost_by_regrading(exam):
    first = exam.grade("students: {008: {1a: 0.25}}")
    exam.grade(fails=True)
    assert "Give --amend again" in exam.said and rows("graded/gradebook.csv") == first
    exam.replies[1]["1b"] = ""
    assert exam.marks("students: {008: {1a: 0.25}}", "score")[1] == "10.25"


def test_a_mark_for_an_absent_student_is_said_to_be_unused(exam):
    del exam.replies[3]
    assert exam.marks("students: {010: {1a: 1}}", "status")[3] == "not marked"
    assert "no marked row" in exam.said


def test_numbered_versions_and_a_key_from_the_first_release(run):
    header = ["id", "name", "version", *(f"1{letter}" for letter in "abcdef")]
    run("export", "poisson-exposure", "--versions", 2, "--seed", 1, "--format=json", "--out=out")
    answers = list(map(right_answers, key()["versions"]))
    save("r.csv", header, [[2, "Ann", 1, *answers[0]], [1, "Bo", 2, *answers[1]]])
    Path("a.yaml").write_text("students: {1: {1a: 0}, ann: {1a: 0.5}}")
    run("grade", "out/key.json", "r.csv", "--amend", "a.yaml")
    assert [row["score"] for row in rows("graded/gradebook.csv")] == ["5.5", "5"]
    Path("a.yaml").write_text("questions: {1: full-marks, 1a: {accept: b0}}")
    old = SAMPLES / "seats-key.json", SAMPLES / "msforms-counter.csv"
    run("grade", *old, "--amend", "a.yaml", "--out", "old")
    assert {row["percent"] for row in rows("old/gradebook.csv")} == {"100"}


def test_regrading_says_whose_total_an_amendment_no_longer_moves(run):
    exam = Exam(run, "poisson-exposure")
    exam.grade("questions: {1f: drop}\nstudents: {Bo Chen: {1a: 0.5}}")
    assert "Since you last graded" not in exam.said
    exam.grade("questions: {1f: drop}")
    assert "1 total changed: - Bo Chen: 4.5 -> 5" in exam.said


def test_with_no_ids_a_student_may_be_called_by_their_version(run):
    run("export", "line-from-sums", "--versions", 2, "--format", "json", "--out", "out")
    save_perfect_papers("out")
    Path("amend.yaml").write_text("students: {2: {1a: 0}}")
    run("grade", "out/key.json", "replies.csv", "--amend", "amend.yaml")
    assert [row["score"] for row in rows("graded/gradebook.csv")] == ["2", "1"]
