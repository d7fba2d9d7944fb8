import numpy as np
import statsmodels.api as sm
from numpy.polynomial import Polynomial
from scipy import integrate, interpolate, special

from tests.problems.recompute import recomputes


@recomputes(
    "spline-beyond-the-knot",
    own=["b_0=0 b_1=1.5 b_2=0 b_3=0.25 xi=1.5 x_1=4 y_1=20 x_2=2"],
    refused={"xi=5 x_1=4": "past the knot"},
)
def test_spline_beyond_the_knot(g):
    """Pass a B-spline through four points of the first piece and the one point past the knot."""
    early = np.linspace(0, g.xi, 4)
    costs = [*Polynomial([g.b_0, g.b_1, g.b_2, g.b_3])(early), g.y_1]
    knots = np.repeat([0, g.xi, g.x_1], [4, 1, 4])
    spline = interpolate.make_interp_spline([*early, g.x_1], costs, t=knots)
    late = np.linspace(g.xi, g.x_1, 4)
    piece = Polynomial.fit(late, spline(late), 3)
    return {"right()": lambda s: piece(s.x), "slope": spline(g.x_2, nu=1)}


@recomputes(
    "natural-spline-far-age",
    own=["xi_1=0 xi_2=2.5 xi_3=6 x_0=6 theta_1=-0.05", "theta_1=0"],
    refused={
        "xi_1=5 xi_2=4": "increasing order",
        "xi_1=1 xi_2=3 xi_3=6 x_0=5": "past the last knot",
    },
)
def test_natural_spline_far_age(g):
    """Find the values at the knots for which scipy's natural spline starts as stated."""
    knots = [g.xi_1, g.xi_2, g.xi_3]
    basis = interpolate.CubicSpline(knots, np.eye(3), bc_type="natural")
    start = [g.beta_0 + g.beta_1 * g.xi_1, g.beta_1, 6 * g.theta_1]
    values = np.linalg.solve([basis(g.xi_1, order) for order in (0, 1, 3)], start)
    value, slope, _, third = (basis(g.xi_3, order) @ values for order in range(4))
    return {"theta_3": -third / 6, "prediction": value + slope * (g.x_0 - g.xi_3)}


@recomputes(
    "spline-joins-f-test",
    seeds=12,
    own=["n=20 K=1 RSS_A=12.5 RSS_B=9.25"],
    refused={
        "RSS_A=100 RSS_B=200": "smaller residual sum of squares",
        "K=0": "at least one interior knot",
    },
)
def test_spline_joins_f_test(g):
    """Build both models from B-splines, and fit them to data with the stated sums of squares."""
    x, inner = np.linspace(0, 1, int(g.n)), np.linspace(0, 1, int(g.K) + 2)[1:-1]

    def basis(repeats):
        knots = np.r_[np.zeros(4), np.repeat(inner, repeats), np.ones(4)]
        return interpolate.BSpline(knots, np.eye(len(knots) - 4), 3)

    small = basis(1)(x)
    if "natural" in g.spline:
        knots = [0, *inner, 1]
        small = interpolate.CubicSpline(knots, np.eye(len(knots)), bc_type="natural")(x)
    large = basis(4 if "need not meet" in g.joins else 2 if "slopes" in g.joins else 3)(x)
    noise = sm.OLS(np.random.default_rng(1).normal(size=len(x)), large).fit()
    within, between = noise.resid, sm.OLS(noise.fittedvalues, small).fit().resid
    y = within * np.sqrt(g.RSS_B / (within @ within))
    y += between * np.sqrt((g.RSS_A - g.RSS_B) / (between @ between))
    return {
        "p_A": np.linalg.matrix_rank(small),
        "p_B": np.linalg.matrix_rank(large),
        "F": sm.OLS(y, large).fit().compare_f_test(sm.OLS(y, small).fit())[0],
    }


@recomputes(
    "banded-age-lapse",
    seeds=12,
    own=["a=22.5 t=0", "c_1=30 c_2=50 a=50 xi=4 t=4", "t=7.25"],
    refused={"c_1=60 c_2=40": "below the second"},
)
def test_banded_age_lapse(g):
    """Look up the age band, and accumulate the spline's slope over the years."""
    band = [0, g.b_1, g.b_2][np.digitize(g.a, [g.c_1, g.c_2])]
    change, _ = integrate.quad(lambda t: g.b_3 + g.b_4 * (t > g.xi), 0, g.t, points=[g.xi])
    return {"p": special.expit(g.b_0 + band + change)}
