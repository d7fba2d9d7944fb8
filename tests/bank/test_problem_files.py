import codecs

import pytest

from srmkit import SrmkitError, draw
from srmkit.bank.catalogue import load
from tests.sample import SAMPLE


def faults_of(path):
    with pytest.raises(SrmkitError) as caught:
        draw(load(path), 1)
    return str(caught.value)


def test_all_faults_come_at_once_with_file_line_key_and_suggestion(sample_file):
    path = sample_file(
        ("ln(lam) + b", "ln(lamda) + b"), ("why: Invert", "whyy: Invert"), ("step: mu", "step: nu")
    )
    assert faults_of(path).splitlines() == [
        f"{path}:11: steps.eta.formula: unknown name 'lamda'; did you mean 'lam'?",
        f"{path}:17: steps.mu.whyy: unknown key 'whyy'; did you mean 'why'?",
        f"{path}:20: ask[2].step: unknown step 'nu'",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "newer than this srmkit"),
        ("title: A sample", "title: A\ntitle: B", "repeated key"),
        ("ln(lam) + b", "mu + b", "cycle: eta -> mu -> eta"),
        ("steps:", "require: [lam > 10]\nsteps:", "never: the problem needs lam > 10"),
        ("glm.predict", "glm.predicts", "did you mean 'glm.predict'"),
        ("is {b}.", "is {mu}.", "cannot be used here"),
        ("Take the log.", "No, take the log.", "needs quotes"),
        ("exp(eta)", "rnorm(1)", "only be used in the formula of a given"),
        ("exp(eta)", "__import__('os').system('true')", "has no meaning here"),
        ("exp(eta)", "!!python/object/apply:os.system [true]", "tags"),
        ("exp(eta)", "9^9^9^9", "no finite value"),
        ("exp(eta)", "sum(sum(eta*i*j for i in 1:2000) for j in 1:2000)", "too much arithmetic"),
        ("exp(eta)", "1 < (1 < eta < 2) < 2", "join its tests"),
        ("Find mu.}", "Find mu., in_terms_of: [b], where: b}", "expected a comparison"),
        ("by: 0.01}", "size: true}", "must be a whole number"),
        ("exp(eta)", "lstsq([[1, 2], [0/0, 1]], [1, 2])", "cannot work on"),
        ("by: 0.01}", "by: 0}", "no grid"),
        ("by: 0.01}", "size: 1000000000}", "the limit is"),
        (
            "  b: {from: 0.2, to: 0.9, by: 0.01}",
            "  b: {file: ../secret.csv, column: x}",
            "same folder",
        ),
        (
            "  b: {from: 0.2, to: 0.9, by: 0.01}",
            "  b: {file: /etc/passwd, column: x}",
            "same folder",
        ),
        ("  lam:", "\tlam:", "spaces, not tabs"),
        ("A sample", "[" * 50 + "]" * 50, "nested more than"),
        ("A sample", '"\\e[2J"', "control character"),
    ],
)
def test_a_fault_is_named(sample_file, old, new, message):
    assert message in faults_of(sample_file((old, new)))


def test_an_alias_bomb_is_refused(sample_file):
    levels = "".join(f"k{n}: &k{n} [{f'*k{n - 1}, ' * 9}]\n" for n in range(1, 12))
    assert "expands to more than" in faults_of(sample_file(more="k0: &k0 [1]\n" + levels))


def test_a_formula_answer_that_doubles_at_each_step_is_refused(sample_file):
    steps = "".join(f"  s{n + 1}: {{formula: s{n} * s{n} / (1 + s{n})}}\n" for n in range(40))
    asked = "ask:\n  - {step: s40, prompt: Write it., in_terms_of: [b]}"
    assert "over 5,000 terms" in faults_of(
        sample_file(("ask:", f"  s0: {{formula: b}}\n{steps}{asked}"))
    )


def test_scalars_mean_what_an_author_means(sample):
    more = "given:\n  word: no\n  ten: 010\n  small: 1e-3\n  quoted: '7'"
    values = draw(sample(("given:", more)), 1).values
    assert [values[name] for name in ("word", "ten", "small", "quoted")] == ["no", 10, 0.001, "7"]


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF8 + SAMPLE.encode(),
        SAMPLE.encode("utf-16"),
        f"---\n{SAMPLE}...\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(sample, tmp_path, saved):
    (tmp_path / "saved.yaml").write_bytes(saved)
    assert draw(load(tmp_path / "saved.yaml"), 1).parts == draw(sample(), 1).parts


def test_a_problem_may_use_a_table_beside_it(sample, tmp_path):
    (tmp_path / "claims.csv").write_text("cost;area\n1,5;N\n2,5;S\n")
    problem = sample(("given:", "given:\n  cost: {file: claims.csv, column: cost}"))
    assert draw(problem, 1).values["cost"].tolist() == [1.5, 2.5]


def test_a_link_cannot_lead_out_of_the_folder(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "secret.csv").write_text("x\n1\n")
    try:
        (tmp_path / "bank/data.csv").symlink_to(tmp_path / "secret.csv")
    except OSError as error:
        if getattr(error, "winerror", None) != 1314:
            raise
        pytest.skip("Windows lets only administrators and developers make links")
    path = tmp_path / "bank/p.yaml"
    path.write_text(SAMPLE.replace("given:", "given:\n  x: {file: data.csv, column: x}"))
    assert "same folder" in faults_of(path)


def test_a_problem_must_ask_something(sample_file):
    assert "at least one part" in faults_of(
        sample_file((SAMPLE[SAMPLE.index("ask:") :], "ask: []"))
    )


def test_a_given_that_noise_makes_impossible_is_drawn_again(sample):
    problem = sample(("given:", "given:\n  cost: {formula: 'rnorm(1, 0, 1)', is: positive}"))
    assert all(draw(problem, seed).values["cost"] > 0 for seed in range(20))


def with_plot(layer):
    return "text: The", f"exhibits: {{p: {{plot: [{layer}]}}}}\ntext: |\n  {{p}}\n\n  The"


def test_an_empty_label_is_drawn_as_nothing(run, sample_file):
    layer = """{labels: ['[1, 2]', '[1, 2]', '["", "Q"]']}"""
    assert "Q" in run("show", sample_file(with_plot(layer)))


def test_a_plot_of_infinity_is_refused(sample_file):
    assert "not finite" in faults_of(sample_file(with_plot("{boxes: ['[1, inf]', '[1, 1]']}")))


def test_a_model_is_not_a_number(sample_file):
    model = "given:\n  x: [1, 2, 3]\n  y: [1, 3, 2]\n  fit: {model: y ~ x}"
    assert "a model" in faults_of(sample_file(("given:", model), ("exp(eta)", "x[fit]")))


def test_a_point_far_from_a_plots_named_rows_is_drawn(run, sample_file):
    layers = """{bars: ['["a", "b"]', '[1, 2]']}, {points: ['[1]', '[1e99]']}"""
    assert "•" in run("show", sample_file(with_plot(layers)))
