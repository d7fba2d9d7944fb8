import numpy as np
from scipy import linalg, optimize, stats
from sklearn.linear_model import Lasso, Ridge, lars_path
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor

from tests.problems.recompute import near, recomputes


@recomputes("ridge-mystery-curve", seeds=40)
def test_ridge_mystery_curve(g):
    """Name the plotted values by their shape, starting from the least squares end."""
    curve = g.y if g.title == "Tuning parameter" else g.y[::-1]
    if np.ptp(curve) == 0:
        return {"quantity": "noise"}
    if curve.min() < 0.95 * min(curve[0], curve[-1]):
        return {"quantity": "test"}
    if curve[-1] < curve[0]:
        return {"quantity": "variance"}
    return {"quantity": "training" if curve[0] > 1 else "bias"}


@recomputes("lasso-path-prediction")
def test_lasso_path_prediction(g):
    """Trace the lasso path on an orthogonal design, and stop where the printed value is reached."""
    design = linalg.hadamard(8)[:, 1:5].astype(float)
    path = lars_path(design, design @ g.b, method="lasso")[2]
    leading = np.abs(path[np.abs(g.b).argmax()])
    slopes = np.array([np.interp(abs(g.kept), leading, row) for row in path])
    return {"s": linalg.norm(slopes, 1), "y_hat": g.y_bar + g.z @ slopes}


@recomputes("ridge-shuffled-fits", seeds=12)
def test_ridge_shuffled_fits(g):
    """Fit ridge to data with the same cross-products. The key uses the printed, rounded slopes."""
    design = np.vstack([linalg.cholesky(g.G), [0, 0]])
    y = design @ g.ols + [0, 0, np.sqrt(g.least)]
    penalty = getattr(g, "lambda")
    slopes = Ridge(penalty, fit_intercept=False).fit(design, y).coef_
    minimum = np.sum((y - design @ slopes) ** 2) + penalty * slopes @ slopes
    return {
        "match": g.fit[np.hypot(g.b1 - slopes[0], g.b2 - slopes[1]).argmin()],
        "objective": near(minimum, 0.004 * minimum),
    }


@recomputes("lasso-candidates", seeds=20)
def test_lasso_candidates(g):
    sizes = linalg.norm([g.b1, g.b2], 1, axis=0)
    candidates = sorted(zip(g.RSS, sizes, g.fit, strict=True))
    return {
        "lowest": min(rss + getattr(g, "lambda") * size for rss, size, _ in candidates),
        "winner": next(name for _, size, name in candidates if size <= g.s + 1e-9),
    }


@recomputes("lasso-budget-solution", seeds=20)
def test_lasso_budget_solution(g):
    """Follow the lasso path of a design with this RSS until the budget is spent."""
    design = np.diag(np.sqrt([g.a1, g.a2]))
    y = design @ [g.c1, -g.c2]
    path = lars_path(design, y, method="lasso")[2]
    slopes = np.array([np.interp(g.s, np.abs(path).sum(axis=0), row) for row in path])
    return {"beta_1": slopes[0], "RSS": g.least + np.sum((y - design @ slopes) ** 2)}


@recomputes("ridge-new-penalty", seeds=4)
def test_ridge_new_penalty(g):
    """Search for the spread of ages at which ridge gives the stated slope."""

    def ridge(spread, penalty):
        x = spread * stats.zscore(np.arange(g.n))
        return Ridge(penalty).fit(g.x_bar + x[:, None], g.y_bar + g.b * x)

    spread = optimize.brentq(lambda s: ridge(s, g.lambda_1).coef_[0] - g.b_ridge, 0.5, 6, xtol=1e-9)
    fit = ridge(spread, g.lambda_2)
    return {"slope": fit.coef_[0], "y_hat": fit.predict([[g.x0]])[0]}


@recomputes("identity-design-shrinkage")
def test_identity_design_shrinkage(g):
    """scikit-learn's lasso divides the sum of squares by 2n, so its penalty is a tenth of ours."""
    design = np.eye(5)
    ridge = Ridge(g.penalty, fit_intercept=False).fit(design, g.y).coef_
    assert ridge[0] == near(g.ridge, 1e-9)
    lasso = Lasso(g.penalty / 10, fit_intercept=False).fit(design, g.y).coef_
    minimum = linalg.norm(g.y - lasso) ** 2 + g.penalty * linalg.norm(lasso, 1)
    return {"second_lasso": lasso[1], "J": minimum}


@recomputes("knn-leave-one-out")
def test_knn_leave_one_out(g):
    model, ages = KNeighborsRegressor(2, algorithm="kd_tree"), g.x[:, None]
    predictions = cross_val_predict(model, ages, g.y, cv=LeaveOneOut())
    return {
        "new": model.fit(ages, g.y).predict([[g.x0]])[0],
        "CV": mean_squared_error(g.y, predictions),
    }
