import numpy as np
from scipy import stats

from tests.problems.recompute import recomputes


@recomputes("simulated-pareto-payments")
def test_simulated_pareto_payments(g):
    losses = stats.lomax(g.alpha, scale=g.theta)
    return {
        "inverse()": lambda s: losses.ppf(s.u),
        "average": np.clip(losses.ppf(g.U) - g.d, 0, g.L).mean(),
    }


@recomputes("simulated-annual-total", seeds=20)
def test_simulated_annual_total(g):
    count = int(stats.poisson.ppf(g.v, getattr(g, "lambda")))
    return {"N": count, "S": stats.expon.ppf(g.u[:count], scale=g.theta).sum()}


@recomputes("rejection-gamma-cost")
def test_rejection_gamma_cost(g):
    """Search a fine grid for the peak, and integrate for the chance of acceptance."""
    target, candidates = stats.gamma(g.n + 1, scale=1 / g.a), stats.expon(scale=1 / g.b)
    x = np.linspace(0, 40 / g.a, 40_001)
    ratio = target.pdf(x) / candidates.pdf(x)
    accepted = np.sum(ratio / ratio.max() * candidates.pdf(x)) * x[1]
    return {
        "h()": lambda s: target.pdf(s.x) / candidates.pdf(s.x),
        "c": ratio.max(),
        "R": stats.nbinom.mean(g.N, accepted),
    }


@recomputes("rejection-damage-ratios", seeds=12)
def test_rejection_damage_ratios(g):
    density = stats.beta(2, g.n + 1).pdf
    peak = density(np.linspace(0, 1, 10_001)).max()
    return {"c": peak, "average": g.y[g.u * peak <= density(g.y)].mean()}
