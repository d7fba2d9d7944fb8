import numpy as np
import statsmodels.api as sm
from scipy import optimize, special, stats

from tests.problems.recompute import near, recomputes


@recomputes("logit-two-quotes")
def test_logit_two_quotes(g):
    """Fit policies whose lapse rates at the two increases are the stated probabilities."""
    x = np.repeat([g.x_1, g.x_2], 100)
    lapsed = np.concatenate([np.arange(100) < round(100 * p) for p in (g.p_1, g.p_2)])
    fit = sm.Logit(lapsed.astype(float), sm.add_constant(x)).fit(disp=0)
    target = optimize.brentq(lambda x: fit.predict([1, x])[0] - g.target, 0, 100)
    return {"p_3": fit.predict([1, g.x_3])[0], "x_target": target}


@recomputes("logistic-output-odds")
def test_logistic_output_odds(g):
    """Rescale the score so that one unit is the gap. The key uses R's printed digits."""
    design = sm.add_constant(np.column_stack([-g.score / g.gap, g.renter]))
    fit = sm.Logit(g.late, design).fit(disp=0)
    exact = {"OR": fit.params[1], "lower": fit.conf_int(1 - g.confidence)[1, 0]}
    return {step: near(np.exp(log), np.exp(log) * 0.001) for step, log in exact.items()}


@recomputes("odds-ratio-to-risk")
def test_odds_ratio_to_risk(g):
    return {"p_1": stats.logistic.cdf(stats.logistic.ppf(g.p_0) + g.b)}


@recomputes("probit-and-cloglog")
def test_probit_and_cloglog(g):
    def probability(link, slope):
        intercept = optimize.brentq(lambda a: link.inverse(a) - g.p_0, -5, 2)
        return link.inverse(intercept + slope * g.x)

    links = sm.families.links
    return {"p_P": probability(links.Probit(), g.b_P), "p_C": probability(links.CLogLog(), g.b_C)}


@recomputes("nominal-plan-choice")
def test_nominal_plan_choice(g):
    def shares(x):
        return special.softmax(np.array([[0, 0], [g.a_S, g.b_S], [g.a_G, g.b_G]]) @ [1, x])

    salary = optimize.brentq(lambda x: shares(x)[2] / shares(x)[1] - g.k, 0, 50)
    return {"p_G": shares(g.x)[2], "p_B": shares(salary)[0]}


@recomputes("ordinal-injury-grades")
def test_ordinal_injury_grades(g):
    """Slide a hidden logistic score past fixed thresholds, until grade 1 has its stated share."""
    cuts = stats.logistic.ppf(np.cumsum([g.minor, g.moderate, g.serious]))
    shift = optimize.brentq(lambda s: stats.logistic.cdf(cuts[0], loc=s) - g.minor_new, -5, 5)
    return {"beta": -shift, "p_3": np.diff(stats.logistic.cdf(cuts, loc=shift))[1]}
