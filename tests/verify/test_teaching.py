"""Each way in which a solution can fall short is planted, and must be caught."""

import pytest

from srmkit.verify.problem import verify_file

SOUND = [
    ("format: 1", "format: 2"),
    ("is {lam} and the slope is {b}", "is $lam = {lam}$ and the slope is $b = {b}$"),
]


def with_step(step):
    return "  mu:\n", f"  extra: {{why: Look., {step}}}\n  mu:\n"


def faults_of(path):
    return "\n".join(verify_file(path, 20).faults)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([with_step('formula: "order([lam, b])[1]"')], "this formula is program code"),
        ([("Add them.", "Use argmax(x).")], "shows program code, argmax("),
        ([("Add them.", "Add {lam[j]}.")], "shows program code, {lam[j]}"),
        ([with_step('formula: "mean(sort([lam, b]))+max(cumsum(sort([lam, b])))"')], "code"),
        ([("$b = {b}$", "{b}")], "uses b, which the reader has not met"),
        (
            [
                ("formula: ln(lam) + b", "formula: ln(lam) + b\n    tell: It is {eta}."),
                ("Find eta.", "Find the predictor."),
            ],
            "uses η, which the reader has not met",
        ),
        ([("Find mu.", 'Find mu., hints: [Think., "Try {mu:.2}."]')], "hints[2] holds the answer"),
        ([("    why: Invert the link.\n", "")], "write 'hints'"),
        ([("Find mu.", "Use part (a) to find mu.")], "leans on an earlier part"),
        (
            [("Find eta.", "Find the linear predictor."), ("Find mu.", "Invert this predictor.")],
            "'this predictor' leans",
        ),
    ],
)
def test_a_shortfall_is_a_fault_only_in_format_2(sample_file, changes, message):
    assert message in faults_of(sample_file(*SOUND, *changes))
    assert faults_of(sample_file(*SOUND[1:], *changes)) == ""


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [with_step('formula: "order([lam, b])[1]", tell: "Number {extra} is least."')],
        [("$b = {b}$", "{b}"), ("Add them.", "Add the slope $b$.")],
        [("Find mu.", 'Find mu for this rate., hints: "Start from {eta}."')],
    ],
)
def test_a_sound_solution_raises_no_alarm(sample_file, changes):
    assert faults_of(sample_file(*SOUND, *changes)) == ""
