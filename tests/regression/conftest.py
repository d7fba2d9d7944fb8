import numpy as np
import pytest


@pytest.fixture
def data():
    """Predictors of each kind, with a response for each family."""
    random, n = np.random.RandomState(4), 120
    x, exposure = random.uniform(1, 5, n), random.uniform(0.5, 2, n)
    group, trials = random.randint(0, 10, n), random.randint(3, 9, n)
    return {
        "x": x,
        "z": random.normal(size=n),
        "a": random.choice(["p", "q", "r"], n),
        "b": random.choice(["U", "V"], n),
        "g": group.astype(float),
        "exposure": exposure,
        "trials": trials.astype(float),
        "y": 1 + 2 * x + random.normal(0, 2, 10)[group] + random.normal(size=n),
        "count": random.poisson(exposure * np.exp(0.4 * x)).astype(float),
        "wins": random.binomial(trials, x / 6).astype(float),
        "lapse": random.binomial(1, x / 6).astype(float),
        "cost": random.gamma(8, (4 + x) / 8),
    }
