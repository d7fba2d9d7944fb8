from itertools import combinations, product
from math import prod

import numpy as np
from scipy import integrate, stats

from tests.problems.recompute import recomputes


def chance(event, reliabilities):
    """Add up every state of the components. `event` takes the set that work, counted from 1."""
    return sum(
        prod(p if up else 1 - p for p, up in zip(reliabilities, state, strict=True))
        for state in product([False, True], repeat=len(reliabilities))
        if event({number for number, up in enumerate(state, 1) if up})
    )


def minimal_cuts(paths):
    parts = set().union(*paths)
    subsets = (set(s) for size in range(len(parts)) for s in combinations(parts, size + 1))
    cuts = [lost for lost in subsets if not any(path <= parts - lost for path in paths)]
    return [cut for cut in cuts if not any(other < cut for other in cuts)]


def first_and_either(working):
    return 1 in working and (2 in working or 3 in working)


@recomputes("paths-to-cuts", seeds=30)
def test_paths_to_cuts(g):
    paths = [set(g.A), set(g.B), set(g.C)]
    offered = {
        "one-two": {1, 2},
        "one-three": {1, 3},
        "one-four": {1, 4},
        "one-five": {1, 5},
        "triple": {1, 2, 3},
    }
    return {
        "cuts": [label for label, parts in offered.items() if parts in minimal_cuts(paths)],
        "r": chance(lambda working: any(path <= working for path in paths), g.p),
    }


@recomputes("sprinkler-reliability")
def test_sprinkler_reliability(g):
    size = int(g.n + g.m)

    def senses(working):
        return sum(number <= g.n for number in working) >= g.k

    def works(working):
        return senses(working) and any(number > g.n for number in working)

    failed = chance(lambda working: not works(working), [g.p_0] * size)
    sensed = chance(lambda working: senses(working) and not works(working), [g.p_0] * size)
    return {"r()": lambda s: chance(works, [s.p] * size), "blame": sensed / failed}


@recomputes("storm-network-bounds")
def test_storm_network_bounds(g):
    paths = [{1, 2}, {2, 3}, {3, 4}]
    singles = [chance(path.issubset, g.p) for path in paths]
    pairs = [chance((one | other).issubset, g.p) for one, other in combinations(paths, 2)]
    bounds = {
        "L_2": sum(singles) - sum(pairs),
        "U": chance(bool, singles),
        "L": prod(chance(cut.intersection, g.p) for cut in minimal_cuts(paths)),
    }
    exact = chance(lambda working: any(path <= working for path in paths), g.p)
    assert max(bounds["L_2"], bounds["L"]) < exact < bounds["U"]
    return bounds


@recomputes("cooling-system-life")
def test_cooling_system_life(g):
    def survival(t):
        return chance(first_and_either, np.exp(-t * np.array([g.a, g.b, g.c])))

    return {"S()": lambda s: survival(s.t), "life": integrate.quad(survival, 0, np.inf)[0]}


@recomputes("generator-failure-rate")
def test_generator_failure_rate(g):
    """The chance of failing in a short time, given survival so far, per unit of time."""

    def failure_rate(works):
        def survival(t):
            generators = stats.expon.sf(t, scale=[1 / g.a, 1 / g.b])
            return chance(works, [stats.uniform.sf(t, 0, g.omega), *generators])

        return (survival(g.t_0 - 1e-4) - survival(g.t_0 + 1e-4)) / 2e-4 / survival(g.t_0)

    return {"h_G": failure_rate({2, 3}.intersection), "h": failure_rate(first_and_either)}
