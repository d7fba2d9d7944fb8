import json
import os
import subprocess
import sys

import pytest

from srmkit.notation.evaluate import evaluate
from srmkit.notation.parser import parse_formula
from tests.sample import key_of

STACKLOSS = """\
Residuals:
    Min      1Q  Median      3Q     Max
-7.2377 -1.7117 -0.4551  2.3614  5.6978

Coefficients:
            Estimate Std. Error t value Pr(>|t|)
(Intercept) -39.9197    11.8960  -3.356  0.00375 **
Air.Flow      0.7156     0.1349   5.307  5.8e-05 ***
Water.Temp    1.2953     0.3680   3.520  0.00263 **
Acid.Conc.   -0.1521     0.1563  -0.973  0.34405
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

Residual standard error: 3.243 on 17 degrees of freedom
Multiple R-squared:  0.9136,    Adjusted R-squared:  0.8983
F-statistic:  59.9 on 3 and 17 DF,  p-value: 3.016e-09
"""


def process(*words, typed="", **environment):
    command = [sys.executable, "-m", "srmkit", *words]
    return subprocess.run(
        command, input=typed.encode(), capture_output=True, env=os.environ | environment
    )


def test_list_gives_the_fixed_keys(run):
    rows = json.loads(run("list", "glm.fitted-scales", "--json"))
    row = next(row for row in rows if row["id"] == "poisson-exposure")
    assert row["topic"] == "generalized-linear-models" and row["exams"] == ["srm", "mas-i"]
    assert row.keys() == {"id", "title", "topic", "skills", "exams", "difficulty"}


def test_a_step_is_reason_formula_numbers_and_value(run):
    assert (
        "Invert the log link to reach the scale of the counts.\n"
        "    μ̂_A = exp(η̂_A)\n        = exp(−2.6931)\n        = 0.06767\n"
    ) in run("solve", "poisson-exposure", "--case", "textbook")


def test_show_has_no_answers(run):
    shown = run("show", "lm-summary", "--case", "textbook")
    assert "???" in shown and "3.520" not in shown and "Solution" not in shown


def test_show_gives_each_problem_of_a_selection_as_it_would_alone(run):
    ids = [row["id"] for row in json.loads(run("list", "ols.t-test", "lm-summary", "--json"))]
    alone = [run("show", id_, "--seed", 4) for id_ in ids]
    assert len(ids) > 2 and all(f"({i}," in text for i, text in zip(ids, alone, strict=True))
    assert run("show", "ols.t-test", "lm-summary", "--seed", 4) == "\n".join(alone)


def test_show_takes_a_set_file_in_its_order(run, tmp_path):
    (tmp_path / "set.yaml").write_text("problems: [poisson-exposure, {id: lm-summary, points: 2}]")
    shown = run("show", "set.yaml", "--seed", 4)
    assert shown == run("show", "poisson-exposure", "lm-summary", "--seed", 4)
    assert "one problem" in run("show", "set.yaml", "--case", "textbook", fails=True)


def test_show_takes_a_blueprint_as_one_paper(run, tmp_path):
    (tmp_path / "mock.yaml").write_text("{blueprint: srm, questions: 3}")
    assert " ".join(run("show", "mock.yaml", "--seed", 4).split()).count(", seed 4)") == 3


def test_the_stackloss_printout_is_as_r_prints_it(run):
    assert STACKLOSS in run("solve", "lm-summary", "--case", "textbook")


def test_a_seed_gives_the_same_variant_on_every_platform(run):
    given = json.loads(run("solve", "poisson-exposure", "--seed", 3, "--json"))["given"]
    assert given == {"b0": -2.8, "b1": 0.3, "E_A": 0.75, "E_B": 1.5, "y_A": 1, "y_B": 2}


def test_own_vectors_may_have_another_length(run):
    own = ["--set", "x=[1, 2, 3]", "--set", "y=[5, 8, 8]", "--set", "b0=3", "--set", "b1=2"]
    parts = json.loads(run("solve", "fit-metrics", *own, "--json"))["parts"]
    assert [part["answer"] for part in parts] == pytest.approx([0, 2 / 3, (2 / 3) ** 0.5, 2 / 3])


def test_setting_one_given_leaves_the_others(run):
    before, after = (
        json.loads(run("solve", "poisson-exposure", "--seed", 3, *more, "--json"))["given"]
        for more in ([], ["--set", "b1=-0,5"])
    )
    assert after == before | {"b1": -0.5}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["poisson-exposure", "--set", "E_A=-1"], "E_A = -1 is impossible"),
        (["poisson-exposure", "--set", "y_A=0.5"], "whole number"),
        (["poisson-exposure", "--set", "b0=[1,2]"], "b0 must be a single value"),
        (["poisson-exposure", "--set", "b0=9999"], "b0 = 9999 is impossible"),
        (["poisson-exposure", "--set", "EA=1"], "did you mean 'E_A'"),
        (["fit-metrics", "--set", "x=[1,2,3]", "--set", "y=[1,2]"], "Volume x has 3"),
        (["ar1-forecast", "--set", "b1=1"], "strictly between −1 and 1"),
        (["link-and-response", "--set", "link=probit"], "one of: log, logit, inverse"),
        (["poisson-exposure", "--case", "book"], "textbook"),
        (["poison-exposure"], "did you mean 'poisson-exposure'"),
    ],
)
def test_what_is_impossible_is_refused_by_name(run, words, message):
    assert message in run("solve", *words, fails=True)


def test_symbolic_answers_are_in_the_givens(run):
    solved = json.loads(run("solve", "poisson-exposure", "--seed", 1, "--symbolic", "--json"))
    assert solved["parts"][1]["symbolic"] == "E_A*exp(b0)"
    for part in solved["parts"]:
        assert evaluate(parse_formula(part["symbolic"]), solved["given"]) == pytest.approx(
            part["answer"]
        )


def test_a_users_folder_joins_the_bank(run, sample_file, tmp_path):
    sample_file()
    assert "A sample" in run("--bank", tmp_path, "show", "sample")
    assert "sample" in run("list", "--bank", tmp_path)


def test_help_loads_no_numerical_library():
    loaded = process("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "srmkit.cli" in loaded and "numpy" not in loaded and "sympy" not in loaded


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_quiz_works_in_a_narrow_encoding(run, encoding):
    problems = ["poisson-exposure", "residual-plot"]
    parts = [
        p for id_ in problems for p in json.loads(run("solve", id_, "--seed", 2, "--json"))["parts"]
    ]
    typed = "".join(f"{key_of(part)}\n" for part in parts)
    done = process(
        "quiz", *problems, "--seed", "2", typed=typed, PYTHONIOENCODING=encoding, NO_COLOR="1"
    )
    text = done.stdout.decode(encoding)
    assert done.returncode == 0 and "7 of 7 answers correct" in text
    assert "mu_hat_A = exp(eta_hat_A)" in text and "beta_0 = -" in text and "\x1b" not in text


def test_a_closed_pipe_is_quiet():
    command = [sys.executable, "-m", "srmkit", "tables", "normal"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


def test_shell_completion_offers_ids():
    words = {"COMP_WORDS": "srmkit show poisson-exp", "COMP_CWORD": "2"}
    assert b"poisson-exposure" in process(_SRMKIT_COMPLETE="bash_complete", **words).stdout


@pytest.mark.parametrize(
    ("id_", "setting", "message"),
    [
        ("mean-interval-output", "b1=5", "b1 cannot be set: it follows from estimates"),
        ("lm-summary", "n=4", "at least five observations"),
        ("tree-match-partition", "region=[P, Q, R, S, T]", "drawn to agree with"),
        ("lm-summary", "p=2", "p cannot be set"),
        ("press-rating-factor", "n=[1, 4, 5]", "needs two claims"),
    ],
)
def test_a_setting_cannot_contradict_the_question(run, id_, setting, message):
    assert message in run("solve", id_, "--seed", 11, "--set", setting, fails=True)
