import numpy as np
from scipy import linalg, optimize, stats
from sklearn.linear_model import Lasso, Ridge, lars_path
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor

from srmkit import Bank, draw
from srmkit.document import Figure
from srmkit.figures.scene import Labels
from tests.problems.recompute import near, recomputes


@recomputes(
    "ridge-mystery-curve",
    seeds=40,
    own=["meaning=the tuning parameter $lambda$"],
    refused={"shown=bias": "shown"},
)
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


@recomputes(
    "lasso-path-prediction",
    own=[
        "b=[-3.25, 0.5] kept=-1 z=[0, 2]",
        "b=[1, -2, 3, 0, 5.5, -4] kept=2.5 z=[1, 2, -1, 3, 0.5, 1]",
    ],
    refused={"b=[4, 2] z=[1, 1] kept=-1": "strictly between"},
)
def test_lasso_path_prediction(g):
    """Trace the lasso path on an orthogonal design, and stop where the printed value is reached."""
    design = linalg.hadamard(8)[:, 1 : len(g.b) + 1].astype(float)
    path = lars_path(design, design @ g.b, method="lasso")[2]
    leading = np.abs(path[np.abs(g.b).argmax()])
    slopes = np.array([np.interp(abs(g.kept), leading, row) for row in path])
    return {"s": linalg.norm(slopes, 1), "y_hat": g.y_bar + g.z @ slopes}


def test_lasso_paths_have_their_starting_values_clear_of_the_axis_and_the_paths():
    variant = draw(Bank().problem("lasso-path-prediction"), 1)
    (scene,) = (block.picture for block in variant.text if isinstance(block, Figure))
    starts = next(shape for shape in scene.shapes if isinstance(shape, Labels))
    left_edge = min(x for shape in scene.shapes for x in shape.x)
    assert starts.y == tuple(variant.values["b"])
    assert all(left_edge < x < 0 for x in starts.x)


@recomputes(
    "ridge-shuffled-fits",
    seeds=12,
    own=["lambdas=[0, 1.5, 6, 25, 100] lambda=0", "lambda=40 lambdas=[1, 4, 12, 40, 90]"],
    refused={"lambda=7": "one of the five"},
)
def test_ridge_shuffled_fits(g):
    """Match penalties to fits, and fits to sums of squares, so as to make the criteria least."""
    penalty, sizes = getattr(g, "lambda"), linalg.norm([g.b1, g.b2], axis=0) ** 2
    _, fits = optimize.linear_sum_assignment(np.outer(g.lambdas, sizes))
    _, sums = optimize.linear_sum_assignment(np.outer(sizes, g.RSS))
    fit = fits[list(g.lambdas).index(penalty)]
    objective = g.RSS[sums[fit]] + penalty * sizes[fit]
    if hasattr(g, "G"):  # Drawn fits are real ones, apart from their rounding.
        design = np.vstack([linalg.cholesky(g.G), [0, 0]])
        y = design @ g.ols + [0, 0, np.sqrt(g.least)]
        slopes = Ridge(penalty, fit_intercept=False).fit(design, y).coef_
        minimum = np.sum((y - design @ slopes) ** 2) + penalty * slopes @ slopes
        assert [g.b1[fit], g.b2[fit]] == near(list(slopes), 0.0051)
        assert objective == near(minimum, 0.004 * minimum)
    return {"match": g.fit[fit], "objective": objective}


@recomputes(
    "lasso-candidates",
    seeds=20,
    own=["b1=[0, 1.25, -3] b2=[0, -0.75, 2] RSS=[90, 60.5, 40] s=2 lambda=0"],
    refused={"s=0.01": "No candidate"},
)
def test_lasso_candidates(g):
    sizes = linalg.norm([g.b1, g.b2], 1, axis=0)
    candidates = sorted(zip(g.RSS, sizes, g.fit, strict=True))
    return {
        "lowest": min(rss + getattr(g, "lambda") * size for rss, size, _ in candidates),
        "winner": next(name for _, size, name in candidates if size <= g.s + 1e-9),
    }


@recomputes(
    "lasso-budget-solution",
    seeds=20,
    own=["s=0 least=0", "a1=1 a2=20 c1=1.25 c2=6 s=2"],
    refused={"s=50": "smaller one"},
)
def test_lasso_budget_solution(g):
    """Follow the lasso path of a design with this RSS until the budget is spent."""
    design = np.diag(np.sqrt([g.a1, g.a2]))
    y = design @ [g.c1, -g.c2]
    path = lars_path(design, y, method="lasso")[2]
    slopes = np.array([np.interp(g.s, np.abs(path).sum(axis=0), row) for row in path])
    return {"beta_1": slopes[0], "RSS": g.least + np.sum((y - design @ slopes) ** 2)}


@recomputes(
    "ridge-new-penalty",
    seeds=4,
    own=["n=5 b=-2.5 b_ridge=-1.75 lambda_1=7.5 lambda_2=0 x0=0"],
    refused={"b=2 b_ridge=3": "strictly between"},
)
def test_ridge_new_penalty(g):
    """Search for the spread of ages at which ridge gives the stated slope."""

    def ridge(spread, penalty):
        x = spread * stats.zscore(np.arange(g.n))
        return Ridge(penalty).fit(g.x_bar + x[:, None], g.y_bar + g.b * x)

    spread = optimize.brentq(
        lambda s: ridge(s, g.lambda_1).coef_[0] - g.b_ridge, 0.1, 50, xtol=1e-9
    )
    fit = ridge(spread, g.lambda_2)
    return {"slope": fit.coef_[0], "y_hat": fit.predict([[g.x0]])[0]}


@recomputes(
    "identity-design-shrinkage",
    own=["y=[-6, 0.5] ridge=-2", "y=[5, 2, 0, -2, 9.25, -7, 1] ridge=1"],
    refused={"y=[4, 1] ridge=5": "strictly between"},
)
def test_identity_design_shrinkage(g):
    """scikit-learn's lasso divides the sum of squares by 2n, so its penalty is ours over 2n."""
    design = np.eye(len(g.y))
    penalty = optimize.brentq(
        lambda a: Ridge(a, fit_intercept=False).fit(design, g.y).coef_[0] - g.ridge, 0.01, 100
    )
    lasso = Lasso(penalty / (2 * len(g.y)), fit_intercept=False).fit(design, g.y).coef_
    minimum = linalg.norm(g.y - lasso) ** 2 + penalty * linalg.norm(lasso, 1)
    return {"second_lasso": lasso[1], "J": minimum}


@recomputes(
    "knn-leave-one-out",
    own=["x=[9, 0, 2.5, 20] y=[3, 0, 1.25, 8] x0=30", "x=[1, 1, 4, 11, 13, 20, 24] x0=1"],
    refused={"x=[1, 2, 3, 5] y=[1, 2, 3, 4]": "tie"},
)
def test_knn_leave_one_out(g):
    model, ages = KNeighborsRegressor(2, algorithm="kd_tree"), g.x[:, None]
    predictions = cross_val_predict(model, ages, g.y, cv=LeaveOneOut())
    return {
        "new": model.fit(ages, g.y).predict([[g.x0]])[0],
        "CV": mean_squared_error(g.y, predictions),
    }
