import numpy as np
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from tests.problems.recompute import recomputes


def left_out_predictions(design, y):
    """Refit by least squares without each observation in turn."""
    fits = (np.linalg.lstsq(np.delete(design, i, 0), np.delete(y, i))[0] for i in range(len(y)))
    return np.array([row @ fit for row, fit in zip(design, fits, strict=True)])


@recomputes("cv-unequal-folds")
def test_cv_unequal_folds(g):
    """Give every policy an error of its region's RMSE, and pool the policies."""
    a, b = (np.repeat(rmse, g.n.astype(int)) for rmse in (g.r_A, g.r_B))
    return {"SSPE_A": a @ a, "CV": min(mean_squared_error(e, 0 * e) for e in (a, b))}


@recomputes("three-fold-by-hand")
def test_three_fold_by_hand(g):
    model = LinearRegression(fit_intercept=False)
    predictions = cross_val_predict(model, g.x[:, None], g.y, cv=PredefinedSplit(g.fold))
    return {"b_first": predictions[0] / g.x[0], "CV": mean_squared_error(g.y, predictions)}


@recomputes("cv-curve-one-se", seeds=30)
def test_cv_curve_one_se(g):
    """Walk left from the lowest plotted value for as long as the curve stays within reach."""
    at, error = g.CV.argmin(), stats.sem(g.E)
    assert g.E.mean() == g.CV[at]
    while g.CV[at - 1] - g.CV.min() <= error:
        at -= 1
    return {"SE": error, "chosen": g.size[at]}


@recomputes("loocv-from-one-fit")
def test_loocv_from_one_fit(g):
    predictions = left_out_predictions(np.vander(g.x, 2), g.y)
    return {"left_out": predictions[-1], "CV": mean_squared_error(g.y, predictions)}


@recomputes("press-rating-factor")
def test_press_rating_factor(g):
    """Build claims that have the summary figures, and refit without each one."""
    sizes = g.n.astype(int)
    scores = np.concatenate([stats.zscore(np.arange(n) ** 2, ddof=1) for n in sizes])
    territory = np.repeat(np.eye(3), sizes, axis=0)
    y = territory @ g.m + territory @ np.sqrt(g.v) * scores
    factor, constant = (
        np.sum((y - left_out_predictions(design, y)) ** 2)
        for design in (territory, np.ones((len(y), 1)))
    )
    return {"PRESS_1": factor, "ratio": factor / constant}
