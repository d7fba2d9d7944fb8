"""Each kind of fault is planted, and must be caught."""

import pytest
from msgspec.structs import replace

from srmkit.notation.tree import Number
from srmkit.solver import derivation
from srmkit.solver.parts import PartMaker
from srmkit.verify.problem import verify_file

DECISION = """  d:
    choose:
      low: {text: Low, when: eta < 2}
      high: {text: High, when: eta >= 2}
ask:
  - {step: d, prompt: Decide.}
"""


def faults_of(path):
    return "\n".join(verify_file(path, 40).faults)


def test_a_sound_problem_has_no_faults(sample_file):
    assert faults_of(sample_file(("ask:\n", DECISION))) == ""


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("steps:", "require: [lam < 0]\nsteps:")], "never: the problem needs"),
        ([("ln(lam) + b", "ln(lam - 4) + b")], "no finite value"),
        (
            [("formula: exp(eta)", "is: probability\n    formula: exp(eta)")],
            "must be between 0 and 1",
        ),
        (
            [("ask:", "cases: {c: {given: {lam: 2, b: 0.5}, expect: {mu: 3.298}}}\nask:")],
            "not 3.298",
        ),
        ([("lam + b,", "ln(lam) + 1.001*b,")], "inside the tolerance"),
        ([("lam + b,", "lam + b, when: lam > 99,")], "never leads to a wrong answer"),
        ([("ask:\n", DECISION.replace("High", "Low"))], "two choices read the same"),
        (
            [("ask:\n", DECISION.replace(">= 2", ">= 1.5"))],
            "exactly one choice must be right, but 2",
        ),
        ([("ask:\n", DECISION.replace(">= 2", ">= 9"))], "exactly one choice must be right, but 0"),
        ([("exp(eta)", "7 + 0*eta")], "the same at every seed"),
        ([("by: 0.1", "by: 4"), ("by: 0.01", "by: 0.3")], "only 6 distinct variants"),
        ([("Find eta.", "Find eta to one decimal.")], "outside the tolerance"),
        ([(" and the slope is {b}", "")], "never shows it"),
        ([("{from: 0.2, to: 0.9, by: 0.01}", "{formula: runif(1)}")], "too many digits"),
    ],
)
def test_a_fault_in_the_file_is_caught(sample_file, changes, message):
    assert message in faults_of(sample_file(*changes))


def test_a_false_line_of_arithmetic_is_caught(sample_file, monkeypatch):
    monkeypatch.setattr(
        derivation.Deriver,
        "_true_arithmetic",
        lambda *_: derivation.Binary("+", Number("1"), Number("8")),
    )
    assert "the printed line 1 + 8 =" in faults_of(sample_file())


def test_a_key_that_is_not_marked_correct_is_caught(sample_file, monkeypatch):
    honest = PartMaker.part
    monkeypatch.setattr(PartMaker, "part", lambda *given: replace(honest(*given), tolerance=-1.0))
    assert "is not marked correct" in faults_of(sample_file())


def test_the_command_exits_with_the_faults(run, sample_file):
    assert "unknown name" in run("verify", sample_file(("exp(eta)", "exp(etta)")), fails=True)
    assert "No faults" in run("verify", sample_file())


def test_a_given_that_is_printed_rounded_is_caught(run, sample_file):
    path = sample_file(("is {b}.", "is {b:.1}."))
    assert "the question rounds this" in run("verify", path, fails=True)


def test_a_standard_binds_format_2_and_advises_format_1(sample_file, monkeypatch):
    def fussy(problem, variants):
        return [problem.text_place.says(f"seed {variant.seed} is dull") for variant in variants]

    monkeypatch.setattr("srmkit.verify.problem.STANDARDS", (fussy,))
    old = verify_file(sample_file(), 3)
    new = verify_file(sample_file(("format: 1", "format: 2")), 3)
    assert (old.faults, new.advice) == ((), ())
    assert old.advice == new.faults
    assert [line.endswith("seed 1 is dull") for line in new.faults] == [True]
