"""A key that can part from its question is planted, and must be caught."""

import pytest

from srmkit.verify.problem import verify_file

HIDDEN_CELL = """\
  v: {from: 1, to: 9, size: 3}
exhibits: {cells: {table: {V: v}, hide: [[2, 1]]}}
text: |
  {cells}

 """
BLIND_PLOT = """\
  c: {from: 1, to: 9, read_from: plot}
exhibits: {plot: {plot: [{hline: b}]}}
text: |
  {plot}

 """
SHOWN_VECTOR = ("text:", "  v: {from: 1, to: 9, size: 3}\ntext: Take {v}.")


def faults_of(sample_file, *changes):
    return "\n".join(verify_file(sample_file(("format: 1", "format: 2"), *changes), 5).faults)


def adding(term):
    return "exp(eta)", f"exp(eta) + {term}"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("text:", HIDDEN_CELL), adding("v[2]")], "changes the key, but not the question"),
        ([("text:", BLIND_PLOT), adding("c")], "changes the key, but not the question"),
        ([(" and the slope is {b}", "")], "neither shows this nor determines it"),
        ([adding("1 / b")], "may set b = 0, but mu has no finite value"),
        ([SHOWN_VECTOR, adding("v[3]")], "a position must be a whole number from 1 to 2"),
        (
            [("formula: exp(eta)", "is: probability\n    formula: 0.1 / (b + 0.05)")],
            "may set b = 0, but mu must be between 0 and 1",
        ),
        ([("steps:", "require: [b < 5]\nsteps:")], "a sentence for a student"),
        ([("given:", "setup: {c: 3}\ngiven:"), adding("c")], "'c' cannot be used here"),
        ([("given:", "setup: {c: 3}\ngiven:"), ("is {b}", "is {b}{c}")], "'c' cannot be used here"),
        ([("by: 0.01", "by: 0.01, unstated: true")], "with 'read_from:'"),
        ([("by: 0.01", "by: 0.01, read_from: plot")], "unknown value 'plot'"),
        (
            [
                (
                    "given:",
                    "setup:\n  k: {one_of: [1, 2, 3]}\n"
                    "  c: {scenario: k, formula: {1: 5, 2: 6}}\ngiven:",
                )
            ],
            "'3' is missing",
        ),
    ],
)
def test_a_fault_is_caught(sample_file, changes, message):
    assert message in faults_of(sample_file, *changes)


def test_a_requirement_that_refuses_the_change_mends_it(sample_file):
    required = ("steps:", "require: [{test: b != 0, says: The slope cannot be 0.}]\nsteps:")
    assert "may set" not in faults_of(sample_file, adding("1 / b"), required)


def test_format_1_gets_advice_and_still_exports(run, sample_file):
    path = sample_file(adding("1 / b"))
    assert "may set b = 0" in run("verify", path, "--seeds", 5)
    run("export", path, "--format", "json", "--out", "out")
