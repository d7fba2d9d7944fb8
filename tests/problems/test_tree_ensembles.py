from itertools import combinations, count, product

import numpy as np
from scipy import optimize, stats
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.inspection import partial_dependence
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeRegressor

from tests.problems.recompute import near, recomputes


def variance_of_average(variance, rho, trees):
    covariance = np.full((int(trees), int(trees)), rho * variance)
    np.fill_diagonal(covariance, variance)
    return covariance.mean()


def boosted_stumps(x, y, rate, trees):
    model = GradientBoostingRegressor(
        init="zero", learning_rate=rate, n_estimators=trees, max_depth=1, random_state=0
    )
    return model.fit(x, y)


def sample_with(size, mean, squares):
    """Values with this mean and this sum of squared deviations."""
    return mean + stats.zscore(np.arange(size)) * np.sqrt(squares / size)


@recomputes("bagged-variance-target")
def test_bagged_variance_target(g):
    rho = optimize.brentq(lambda r: variance_of_average(g.v, r, g.B_0) - g.V_0, 0, 1)
    # The variance is linear in 1 / B, so two sizes give its limit.
    limit = 2 * variance_of_average(g.v, rho, 200) - variance_of_average(g.v, rho, 100)
    return {
        "V_inf": limit,
        "B": next(b for b in count(1) if variance_of_average(g.v, rho, b) <= g.T),
    }


@recomputes("forest-m-tradeoff", seeds=20)
def test_forest_m_tradeoff(g):
    errors = [
        stats.norm(bias, np.sqrt(variance_of_average(v, rho, g.B) + g.noise)).moment(2)
        for bias, v, rho in zip(g.bias, g.v, g.rho, strict=True)
    ]
    return {"best": g.m[np.argmin(errors)], "lowest": min(errors)}


@recomputes("forest-root-chances")
def test_forest_root_chances(g):
    """List every set of candidates, with the predictors numbered from the best."""
    winners = np.array([min(drawn) for drawn in combinations(range(int(g.p)), int(g.m))])
    return {"P_age": np.mean(winners == 0), "N": g.B * np.mean(winners == 1)}


@recomputes("majority-vote-error")
def test_majority_vote_error(g):
    def error(trees):
        return stats.binom.sf(trees // 2, trees, [g.a, g.b]) @ [g.w, 1 - g.w]

    return {"E_5": error(5), "E_inf": error(100_001)}


@recomputes("vote-or-average", seeds=20)
def test_vote_or_average(g):
    classes = np.stack([1 - g.P, g.P], axis=2)
    hard = stats.mode(classes.argmax(axis=2), axis=1).mode
    soft = classes.mean(axis=1)
    return {"p_asked": soft[g.claim == g.asked, 1][0], "differs": g.claim[hard != soft.argmax(1)]}


@recomputes("bagged-missing-leaf", seeds=20)
def test_bagged_missing_leaf(g):
    def urban(age, car, lost):
        first = g.a_1 if age < g.c_1 else g.a_2 if car < g.k else g.a_3
        second = (g.b_1 if age < g.c_2 else g.b_2) if car < g.k else g.b_3
        return np.mean([first, second, lost])

    lost = optimize.brentq(lambda leaf: urban(g.age_P, g.car_P, leaf) - g.f_P, 0, 5000)
    return {"L": lost, "f_Q": urban(g.age_Q, g.car_Q, lost)}


@recomputes("oob-coverage")
def test_oob_coverage(g):
    out = stats.binom.pmf(0, g.n, 1 / g.n)
    return {
        "N": stats.binom.mean(g.B_0, out),
        "B": next(b for b in count(1) if g.n * stats.binom.pmf(0, b, out) < g.limit),
    }


@recomputes("oob-squared-error")
def test_oob_squared_error(g):
    """Accumulate tree by tree, as a forest does while it grows."""
    totals, trees = np.zeros(4), np.zeros(4)
    for counts, predictions in zip(g.C.T, g.F.T, strict=True):
        unseen = np.setdiff1d(range(4), np.repeat(range(4), counts.astype(int)))
        totals[unseen] += predictions[unseen]
        trees[unseen] += 1
    return {"y_Q": totals[1] / trees[1], "MSE": metrics.mean_squared_error(g.y, totals / trees)}


@recomputes("forest-confusion-output")
def test_forest_confusion_output(g):
    """Score the simulated policies themselves, and check that they give the printed rate."""
    cells = np.array([g.TN, g.FP, g.missed, g.lapsed - g.missed], int)
    actual, predicted = np.repeat([0, 0, 1, 1], cells), np.repeat([0, 1, 0, 1], cells)
    assert 100 * metrics.zero_one_loss(actual, predicted) == near(g.rate, 1e-9)
    return {
        "e_yes": 1 - metrics.recall_score(actual, predicted),
        "share": metrics.precision_score(actual, predicted),
    }


@recomputes(
    "boost-two-rounds",
    seeds=20,
    own=["lambda=1 y=[60.5, 58, 41.25, 19, 0, 2]"],
    refused={"y=[60, 58, 20, 50, 12, 10]": "would not split on area"},
)
def test_boost_two_rounds(g):
    """The library chooses its own splits, so this also checks the ones that the question states."""
    x = np.column_stack([g.area == "urban", g.driver == "young"])
    model = boosted_stumps(x, g.y, getattr(g, "lambda"), 2)
    return {
        "Y_2": model.estimators_[1, 0].predict([[0, 1]])[0],
        "f_new": model.predict([[1, 0]])[0],
    }


@recomputes("boost-unknown-rate", seeds=20)
def test_boost_unknown_rate(g):
    def brick(age, km, rate):
        prediction = g.f_0
        for leaf in g.a_1 if age < g.c_1 else g.a_2, g.b_2, g.d_1 if km < g.c_2 else g.d_2:
            prediction += rate * leaf
        return prediction

    rate = optimize.brentq(lambda r: g.y_P - brick(g.age_P, g.km_P, r) - g.r_P, 0, 1)
    return {"lambda": rate, "f_Q": brick(g.age_Q, g.km_Q, rate)}


@recomputes("boost-rounds-needed", seeds=4)
def test_boost_rounds_needed(g):
    y = np.concatenate([sample_with(g.n_1, g.m_1, g.W / 2), sample_with(g.n_2, g.m_2, g.W / 2)])
    smoker = (np.arange(len(y)) < g.n_1).reshape(-1, 1)
    stages = list(boosted_stumps(smoker, y, getattr(g, "lambda"), 150).staged_predict(smoker))
    return {
        "f_k": stages[int(g.k) - 1][0],
        "B": next(b for b, fitted in enumerate(stages, 1) if ((y - fitted) ** 2).sum() < g.T),
    }


@recomputes("importance-from-splits")
def test_importance_from_splits(g):
    """Credit each node's RSS to its own split, and debit it from the split that made it."""
    nodes = [
        *[(g.a_1, 1, 0), (g.a_2, 2, 1), (g.a_3, 3, 1)],
        *[(g.a_4, 0, 2), (g.a_5, 0, 2), (g.a_6, 0, 3), (g.a_7, 0, 3)],
        *[(g.b_1, 2, 0), (g.b_2, 1, 2), (g.b_3, 0, 2), (g.b_4, 0, 1), (g.b_5, 0, 1)],
    ]
    rss, own, parent = zip(*nodes, strict=True)
    importance = (np.bincount(own, rss) - np.bincount(parent, rss))[1:] / 2
    return {"I_1": importance[0], "relative": 100 * importance[2] / importance.max()}


@recomputes("importance-shuffle-bars")
def test_importance_shuffle_bars(g):
    """Error is a straight line in the length of the bar, through the two known points."""
    bars = dict(zip(g.name, g.I, strict=True))
    error = np.poly1d(np.polyfit([0, bars[g.known]], [g.E_0, g.E_known], 1))
    return {"D_max": error(bars[g.leader]) - error(0), "E_wanted": error(bars[g.wanted])}


@recomputes("partial-dependence-counts")
def test_partial_dependence_counts(g):
    cells = np.array(list(product([g.x_Y, g.x_O], [1.0, 0.0])))
    policies = np.repeat(cells, np.array([g.n_YU, g.n_YR, g.n_OU, g.n_OR], int), axis=0)
    trees = [
        DecisionTreeRegressor().fit(cells, leaves)
        for leaves in ([g.a_1, g.a_2, g.a_3, g.a_4], [g.b_1, g.b_3, g.b_2, g.b_3])
    ]
    curves = [partial_dependence(t, policies, [0], method="brute")["average"][0] for t in trees]
    young, older = np.mean(curves, axis=0)
    return {"PD_Y": young, "gap": young - older}


@recomputes("partial-dependence-plots", seeds=20)
def test_partial_dependence_plots(g):
    """Find the additive model whose averages over a portfolio are the plotted levels."""

    def shares(levels):
        mix = (g.f_bar - levels.min()) / np.ptp(levels)
        return np.bincount([levels.argmin(), levels.argmax()], [1 - mix, mix], minlength=4)

    by_age, by_km, bands = shares(g.A), shares(g.M), np.eye(4)
    averaged = [[*band, *by_km] for band in bands] + [[*by_age, *band] for band in bands]
    model = LinearRegression(fit_intercept=False).fit(averaged, [*g.A, *g.M])

    def predict(km):
        age_band, km_band = np.digitize(g.age, g.age_edge), np.digitize(km, g.km_edge)
        return model.predict([[*bands[age_band - 1], *bands[km_band - 1]]])[0]

    return {"change": predict(g.km) - predict(g.km_old), "f_hat": predict(g.km)}


@recomputes("ensemble-error-curves", seeds=40)
def test_ensemble_error_curves(g):
    """Over the later trees, one curve is level, one clearly falls and one clearly rises."""
    curves = {"A": g.E_A, "B": g.E_B, "C": g.E_C}
    trend = {name: e[-1] / np.interp(200, g.B, e) - 1 for name, e in curves.items()}
    (forest,) = (name for name in trend if abs(trend[name]) < 0.01)
    (slow,) = (name for name in trend if trend[name] < -0.15)
    (fast,) = (name for name in trend if trend[name] > 0.15)
    return {"match": forest + slow + fast}
