from itertools import product

import numpy as np
from scipy import integrate, optimize, stats
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.neighbors import KNeighborsClassifier

from tests.problems.recompute import near, recomputes


@recomputes(
    "holdout-line-mse",
    own=["x=[2, 3, 7]", "x=[100, 250, 400, 900] y=[3.1, 4.9, 5.2, 9] x_test=[0] y_test=[2.5]"],
    refused={"b1=9": "b1 follows from x, y", "y=[5, 6]": "Training cost y has 2"},
)
def test_holdout_line_mse(g):
    """The printed line is rounded, so its errors are near those of the exact one."""
    line = LinearRegression().fit(g.x[:, None], g.y)
    train = mean_squared_error(g.y, line.predict(g.x[:, None]))
    test = mean_squared_error(g.y_test, line.predict(g.x_test[:, None]))
    return {"MSE_train": near(train, train * 0.001), "MSE_test": near(test, test * 0.001)}


@recomputes("blend-test-mse")
def test_blend_test_mse(g):
    """Build claims and predictions that have the three sums, and score the blend on them."""
    y, axes = np.linspace(50, 150, int(g.n)), np.eye(int(g.n))
    a = y + np.sqrt(g.SSE_A) * axes[0]

    def b(angle):
        return y + np.sqrt(g.SSE_B) * (np.cos(angle) * axes[0] + np.sin(angle) * axes[1])

    angle = optimize.brentq(lambda t: np.sum((a - b(t)) ** 2) - g.D, 0, np.pi)
    return {"MSE": mean_squared_error(y, g.w * a + (1 - g.w) * b(angle))}


@recomputes("expected-error-at-a-point")
def test_expected_error_at_a_point(g):
    """Average the squared error over every prediction and a two-point noise."""
    outcomes = product(zip(g.g, g.p, strict=True), (-g.sigma, g.sigma))
    return {
        "V": stats.rv_discrete(values=(g.g, g.p)).var(),
        "MSE": sum(p / 2 * (g.f + noise - guess) ** 2 for (guess, p), noise in outcomes),
    }


@recomputes("manual-rate-tradeoff")
def test_manual_rate_tradeoff(g):
    """List every history of two-point losses, and search for the mean at which the methods tie."""
    signs = np.array(list(product((-1, 1), repeat=int(g.n) + 1)))

    def run(mu, sigma, weight):
        losses = mu + sigma * signs
        predictions = weight * losses[:, 1:].mean(axis=1) + (1 - weight) * g.M
        return np.mean((losses[:, 0] - predictions) ** 2), predictions.var()

    sigma = optimize.brentq(lambda s: run(g.M, s, 1)[0] - g.T, 0, 100)
    return {
        "V2": run(g.M, sigma, g.Z)[1],
        "mu_max": optimize.brentq(lambda mu: run(mu, sigma, g.Z)[0] - g.T, g.M, g.M + 500),
    }


@recomputes("five-error-curves", seeds=30)
def test_five_error_curves(g):
    """Follow the letter to its curve, and name the curve by its shape."""
    curves = [g.test, np.full_like(g.d, g.noise), g.variance, g.training, g.bias2]
    height = g.ends[list(g.tags).index(g.asked)]
    curve = min(curves, key=lambda c: abs(c[-1] - height))
    slopes = set(np.sign(np.diff(curve)))
    if slopes == {-1}:
        lowest = all(np.all(curve <= c) for c in curves if np.all(np.diff(c) < 0))
        return {"quantity": "bias" if lowest else "training"}
    return {"quantity": "noise" if slopes == {0} else "variance" if slopes == {1} else "test"}


@recomputes("more-data-flexibility")
def test_more_data_flexibility(g):
    """Score two-point predictions with the plotted bias and variance against two-point noise."""
    falling, rising = sorted([g.B, g.V], key=lambda curve: curve[-1] - curve[0])
    wobble, shock = np.array(list(product((-1, 1), repeat=2))).T

    def error(model, noise, data=1):
        predictions = np.sqrt(falling[model]) + np.sqrt(rising[model] / data) * wobble
        return np.mean((np.sqrt(noise) * shock - predictions) ** 2)

    noise = optimize.brentq(lambda v: error(int(g.known) - 1, v) - g.T, 0, g.T)
    return {"s2": noise, "lowest": min(error(model, noise, g.k) for model in range(5))}


@recomputes("bayes-error-bands")
def test_bayes_error_bands(g):
    """Try all sixteen rules on a book of claims with the stated shares."""
    counts = np.rint(10_000 * np.r_[g.prior * g.f, (1 - g.prior) * g.g]).astype(int)
    band, litigated = np.repeat([0, 1, 2, 3] * 2, counts), np.repeat([1] * 4 + [0] * 4, counts)
    rules = np.array(list(product((0, 1), repeat=4)))
    return {
        "posterior": litigated[band == 2].mean(),
        "rate": min(np.mean(rule[band] != litigated) for rule in rules),
    }


@recomputes("bayes-error-cutoff")
def test_bayes_error_cutoff(g):
    def error(cut):
        lapses = integrate.quad(lambda x: g.p0 + g.b * x, 0, cut)[0]
        return lapses + integrate.quad(lambda x: 1 - g.p0 - g.b * x, cut, 1)[0]

    best = optimize.minimize_scalar(error, bounds=(0, 1)).fun
    return {"bayes": best, "excess": error(g.c) - best}


@recomputes("knn-fraud-vote")
def test_knn_fraud_vote(g):
    scaling = {"V": np.array([g.s_x, g.s_z]) ** 2}
    model = KNeighborsClassifier(
        5, algorithm="ball_tree", metric="seuclidean", metric_params=scaling
    )
    model.fit(np.column_stack([g.x, g.z]), g.fraud)
    new = [[g.x0, g.z0]]
    return {"radius": model.kneighbors(new)[0].max(), "p": model.predict_proba(new)[0, 1]}
