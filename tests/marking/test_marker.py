import math

import numpy as np
import pytest
from scipy import stats

from srmkit import Marker, draw
from srmkit.document import plain
from srmkit.solver.derivation import derive
from srmkit.solver.multiple_choice import as_choice


@pytest.fixture
def marker(bank):
    problem = bank.problem("poisson-exposure")
    variant = draw(problem, 1, problem.cases["textbook"].given)
    return Marker(variant.parts, variant.worksheet)


def test_a_mistake_is_named_at_its_own_step_and_at_later_ones(marker):
    assert marker.mark(2, "-exp(-2)").message == "You left out the exposure offset."
    assert marker.mark(0, "-2").message == "You left out the exposure offset."


def test_follow_through_earns_credit_and_says_so(marker):
    marker.mark(0, "-2.4")
    mark = marker.mark(1, "e^-2.4")
    assert mark.is_correct and mark.followed_through
    assert (
        mark.message == "Right method, from your answer to (a). With the right η̂_A it is 0.06767."
    )


@pytest.mark.parametrize(
    ("first", "second"), [("0", "1"), ("1", "e"), ("1e-9", "1"), ("-900", "0")]
)
def test_a_stock_answer_buys_nothing(marker, first, second):
    marker.mark(0, first)
    assert marker.mark(1, second).verdict == "incorrect"


def test_an_impossible_answer_is_not_followed(marker):
    marker.mark(3, "-3")
    assert marker.mark(4, "4").verdict == "incorrect"


def test_working_on_from_a_rounded_right_answer_is_simply_right(marker):
    assert marker.mark(0, "-2.7").is_correct
    mark = marker.mark(1, "exp(-2.7)")
    assert mark.is_correct and not mark.followed_through


def test_a_reply_may_use_givens_and_earlier_answers_but_no_other_step(marker):
    assert "asked for" in marker.mark(0, "eta_A").message
    assert "not answered" in marker.mark(1, "exp(eta_A)").message
    assert marker.mark(0, "ln(E_A) + β₀").is_correct
    assert marker.mark(1, "exp(η̂_A)").is_correct
    assert marker.mark(2, "y_A - ans").is_correct


def test_an_earlier_step_given_as_the_answer_is_named(marker):
    assert "η̂_B, a step on the way" in marker.mark(3, "-1.6").message


def test_a_hidden_cell_cannot_be_looked_up(bank):
    variant = draw(bank.problem("lm-summary"), 1)
    assert Marker(variant.parts, variant.worksheet).mark(0, "t_3").verdict == "unreadable"


def test_a_formula_answers_to_its_printed_symbols(bank):
    variant = draw(bank.problem("link-and-response"), 1, {"link": "log"})
    marker = Marker(variant.parts, variant.worksheet)
    assert all(marker.mark(2, typed).is_correct for typed in ("e^(β₀+β₁x)", "exp(b0)exp(beta_1 x)"))
    assert "link scale" in marker.mark(2, "b0+b1x").message
    assert "asked for" in marker.mark(2, "mu").message


def test_the_normal_table_is_an_honest_route(sample):
    problem = sample(("ln(lam) + b", "lam/7 + 1.3 + b/7"), ("exp(eta)", "1 - pnorm(eta)"))
    widened = 0
    for seed in range(40):
        variant = draw(problem, seed)
        from_table = 1 - round(stats.norm.cdf(round(variant.values["eta"], 2)), 4)
        assert Marker(variant.parts, variant.worksheet).mark(1, f"{from_table:.4f}").is_correct
        widened += not math.isclose(from_table, variant.values["mu"], rel_tol=0.005)
    assert widened > 5


def test_rounding_as_the_solution_prints_is_an_honest_route(sample):
    problem = sample(
        ("ln(lam) + b", "1000 + ln(lam)/9 + b"), ("exp(eta)", "eta - 1000"), ("lam + b,", "b,")
    )
    for seed in range(10):
        variant = draw(problem, seed)
        printed = derive(variant)[0].working[0].lines[-1].text
        assert Marker(variant.parts, variant.worksheet).mark(1, f"{printed} - 1000").is_correct


def test_a_percentage_may_come_with_or_without_its_sign(sample):
    variant = draw(sample(("formula: exp(eta)", "is: percent\n    formula: exp(eta)")), 1)
    marker, key = Marker(variant.parts, variant.worksheet), variant.values["mu"]
    assert marker.mark(1, f"{key:.3f}%").is_correct and marker.mark(1, f"{key:.3f}").is_correct


def test_a_symbol_named_e_is_never_taken_for_the_constant(sample):
    problem = sample(
        ("by: 0.01}", "by: 0.01, symbol: e}"), ("Find mu.", "Write mu., in_terms_of: [b]")
    )
    variant = draw(problem, 1, {"lam": np.float64(2)})
    marker = Marker(variant.parts, variant.worksheet)
    assert marker.mark(0, "ln(2) + e").verdict == "unreadable"
    assert marker.mark(1, "2exp(e)").is_correct


def test_a_choice_may_be_typed_with_its_text(sample):
    problem = sample(("ln(lam) + b", "-ln(lam) - b"))
    part = as_choice(draw(problem, 1).parts[0], problem)
    text = plain(part.choices[part.answer[0]].text).replace("−", "-")
    for typed in (text, f"({part.letters[0]}) {text}"):
        assert Marker([part]).mark(0, typed).is_correct


def marker_of(bank, id_, seed=11):
    variant = draw(bank.problem(id_), seed)
    return Marker(variant.parts, variant.worksheet)


def test_a_formula_need_agree_only_where_it_is_asked_for(bank):
    marker = marker_of(bank, "spline-beyond-the-knot")
    assert marker.mark(0, "250+12x-3x^2+0.8x^3+0.5max(x-4,0)^3").is_correct
    assert not marker.mark(0, "250+12x-3x^2+0.8x^3+0.5max(x-5,0)^3").is_correct


def test_a_constant_such_as_a_log_may_be_a_decimal(bank):
    marker = marker_of(bank, "qda-fraud-boundary")
    assert marker.mark(0, "0.09375x^2-1.625x+4.296").is_correct
    assert not marker.mark(0, "0.09375x^2-1.625x+4.4").is_correct


def test_a_named_mistake_in_a_formula_is_followed_through(bank):
    marker = marker_of(bank, "mle-pareto-shape")
    (slip,), later = marker.parts[0].mistakes, marker.parts[1]
    typed = str(next(m.value for m in later.mistakes if m.says == slip.says))
    assert not marker.mark(1, typed).is_correct
    marker.mark(0, "1/alpha - S")
    assert marker.mark(1, typed).followed_through


def test_a_table_value_rounded_too_far_costs_nothing(bank):
    assert not marker_of(bank, "reminder-renewal-rates").mark(1, "0.067").costs_attempt


def test_a_unit_is_named_as_the_trouble(bank):
    assert "Leave out 'thousand'" in marker_of(bank, "fit-metrics").mark(0, "13 thousand").message
