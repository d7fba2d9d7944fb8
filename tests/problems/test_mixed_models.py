import numpy as np

from tests.problems.recompute import recomputes


@recomputes("mixed-fitted")
def test_mixed_fitted(g):
    """The conditional mean of the random intercept in a joint normal distribution."""
    n = len(g.y)
    covariance = g.var_group * np.ones((n, n)) + g.var_error * np.eye(n)
    blup = np.full(n, g.var_group) @ np.linalg.solve(covariance, g.y - g.b0 - g.b1 * g.x)
    marginal = np.polyval([g.b1, g.b0], g.x_new)
    return {"marginal": marginal, "blup": blup, "conditional": marginal + blup}
