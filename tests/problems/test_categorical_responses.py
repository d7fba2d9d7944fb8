import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats

from tests.problems.recompute import recomputes


@recomputes(
    "logit-two-quotes",
    own=["x_1=-2.5 x_2=10 x_3=0 p_1=0.625 p_2=0.2 target=0.5"],
    refused={"p_1=0": "strictly between 0 and 1", "x_1=3 x_2=3": "different increases"},
)
def test_logit_two_quotes(g):
    """Fit a line through the two logits, and search along its curve for the target."""
    line = sm.OLS(special.logit([g.p_1, g.p_2]), [[1, g.x_1], [1, g.x_2]]).fit()

    def lapse(x):
        return special.expit(line.predict([1, x])[0])

    target = optimize.brentq(lambda x: lapse(x) - g.target, -100, 100)
    return {"p_3": lapse(g.x_3), "x_target": target}


@recomputes(
    "logistic-output-odds",
    own=["b=[1, 0.02, -0.5] se=[0.5, 0.008, 0.3] gap=2.5 confidence=0.99"],
    refused={"confidence=1": "strictly between 0 and 1"},
)
def test_logistic_output_odds(g):
    """Compare two renters' probabilities. The estimated odds ratio is lognormal."""
    p_A, p_B = special.expit(np.array([[1, 60 - g.gap, 1], [1, 60, 1]]) @ g.b)
    ratio = p_A * (1 - p_B) / (p_B * (1 - p_A))
    lower, _ = stats.lognorm(g.gap * g.se[1], scale=ratio).interval(g.confidence)
    return {"OR": ratio, "lower": lower}


@recomputes(
    "odds-ratio-to-risk",
    own=["b=-0.125 p_0=0.975", "b=0 p_0=0.5"],
    refused={"p_0=1": "strictly between 0 and 1"},
)
def test_odds_ratio_to_risk(g):
    return {"p_1": stats.logistic.cdf(stats.logistic.ppf(g.p_0) + g.b)}


@recomputes(
    "probit-and-cloglog",
    own=["p_0=0.5 b_P=-0.125 b_C=0.3 x=1", "x=0"],
    refused={"p_0=0": "strictly between 0 and 1"},
)
def test_probit_and_cloglog(g):
    def probability(link, slope):
        intercept = optimize.brentq(lambda a: link.inverse(a) - g.p_0, -5, 2)
        return link.inverse(intercept + slope * g.x)

    links = sm.families.links
    return {"p_P": probability(links.Probit(), g.b_P), "p_C": probability(links.CLogLog(), g.b_C)}


@recomputes(
    "nominal-plan-choice",
    own=["a_S=0 b_S=-0.05 a_G=0.5 b_G=-0.125 x=2.5 k=1"],
    refused={"b_G=0.2 b_S=0.2": "equal slopes", "a_G=1 a_S=0 k=1": "some positive salary"},
)
def test_nominal_plan_choice(g):
    def shares(x):
        return special.softmax(np.array([[0, 0], [g.a_S, g.b_S], [g.a_G, g.b_G]]) @ [1, x])

    salary = optimize.brentq(lambda x: shares(x)[2] / shares(x)[1] - g.k, 0, 50)
    return {"p_G": shares(g.x)[2], "p_B": shares(salary)[0]}


@recomputes(
    "ordinal-injury-grades",
    own=["minor=0.125 moderate=0.375 critical=0.2 minor_new=0.4"],
    refused={"critical=0": "positive probability"},
)
def test_ordinal_injury_grades(g):
    """Slide a hidden logistic score past fixed thresholds, until grade 1 has its stated share."""
    cuts = stats.logistic.ppf(np.cumsum([g.minor, g.moderate, g.serious]))
    shift = optimize.brentq(lambda s: stats.logistic.cdf(cuts[0], loc=s) - g.minor_new, -5, 5)
    return {"beta": -shift, "p_3": np.diff(stats.logistic.cdf(cuts, loc=shift))[1]}
