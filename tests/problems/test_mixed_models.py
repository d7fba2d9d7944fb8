import numpy as np

from tests.problems.recompute import recomputes


@recomputes(
    "mixed-fitted",
    own=["x=[2.5] y=[61.25] x_new=0", "x=[0, 1, 1, 4, 7, 9] y=[30, 42, 38, 55, 49, 70] b1=0"],
    refused={"y=[0, 40, 50, 60]": "positive cost"},
)
def test_mixed_fitted(g):
    """The conditional mean of the random intercept in a joint normal distribution."""
    n = len(g.y)
    covariance = g.var_group * np.ones((n, n)) + g.var_error * np.eye(n)
    blup = np.full(n, g.var_group) @ np.linalg.solve(covariance, g.y - g.b0 - g.b1 * g.x)
    marginal = np.polyval([g.b1, g.b0], g.x_new)
    return {"marginal": marginal, "blup": blup, "conditional": marginal + blup}
