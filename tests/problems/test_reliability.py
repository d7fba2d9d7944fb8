from itertools import combinations, product
from math import prod

import numpy as np
from scipy import integrate, stats

from srmkit import Marker, draw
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


@recomputes(
    "paths-to-cuts",
    seeds=30,
    own=[
        "A=[5, 2] B=[2, 3] C=[1, 4, 5] p=[0.975, 1, 0.5, 0.25, 0.5]",
        "A=[1, 2] B=[1, 3] C=[3, 4, 5]",
    ],
    refused={"A=[1, 2] B=[3, 4] C=[1, 3, 5]": "share exactly one"},
)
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


@recomputes(
    "sprinkler-reliability",
    own=["n=2 m=1 p_0=0.975", "n=6 m=4"],
    refused={"p_0=1": "both to work and to fail"},
)
def test_sprinkler_reliability(g):
    size = int(g.n + g.m)

    def senses(working):
        return sum(number <= g.n for number in working) >= g.k

    def works(working):
        return senses(working) and any(number > g.n for number in working)

    failed = chance(lambda working: not works(working), [g.p_0] * size)
    sensed = chance(lambda working: senses(working) and not works(working), [g.p_0] * size)
    return {"r()": lambda s: chance(works, [s.p] * size), "blame": sensed / failed}


@recomputes(
    "storm-network-bounds",
    own=["p=[0.975, 0.9, 0.9, 0.125]"],
    refused={"p=[0.5, 0.5]": "four lines"},
)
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
    if all((g.p > 0) & (g.p < 1)):  # A bound can be exact where a line's fate is certain.
        assert max(bounds["L_2"], bounds["L"]) < exact < bounds["U"]
    return bounds


@recomputes("cooling-system-life", own=["a=2.5 b=0.125 c=0.125"])
def test_cooling_system_life(g):
    def survival(t):
        return chance(first_and_either, np.exp(-t * np.array([g.a, g.b, g.c])))

    return {"S()": lambda s: survival(s.t), "life": integrate.quad(survival, 0, np.inf)[0]}


@recomputes(
    "generator-failure-rate",
    own=["a=0.125 b=0.125 omega=2.5 t_0=1.75"],
    refused={"omega=10 t_0=10": "certain to have failed"},
)
def test_generator_failure_rate(g):
    """The chance of failing in a short time, given survival so far, per unit of time."""

    def failure_rate(works):
        def survival(t):
            generators = stats.expon.sf(t, scale=[1 / g.a, 1 / g.b])
            return chance(works, [stats.uniform.sf(t, 0, g.omega), *generators])

        onwards = [survival(g.t_0 + step * 1e-5) for step in range(3)]
        return -np.gradient(onwards, 1e-5, edge_order=2)[0] / onwards[0]

    return {"h_G": failure_rate({2, 3}.intersection), "h": failure_rate(first_and_either)}


def test_leaving_out_the_controller_is_named_for_what_it_gives(bank):
    """Taking the smaller of the controller's and the fans' mean lives gives this number too."""
    variant = draw(bank.problem("cooling-system-life"), 21)
    marker = Marker(variant.parts, variant.worksheet)
    assert "pair of fans alone" in marker.mark(1, "7.348").mistake
