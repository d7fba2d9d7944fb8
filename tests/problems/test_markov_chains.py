from itertools import product

import numpy as np
from numpy.linalg import matrix_power
from numpy.polynomial import Polynomial
from scipy import optimize

from tests.problems.recompute import recomputes


def long_run(moves, start=0):
    """Where the chain is after very many steps. Pausing half the time removes any period."""
    return matrix_power((np.eye(len(moves)) + moves) / 2, 2**15)[start]


def remembering(moves, state):
    """The chain with a second copy of its states, to which it passes on entering `state`."""
    size = len(moves)
    doubled = np.kron(np.eye(2), moves)
    doubled[:size, size + state], doubled[:size, state] = moves[:, state], 0
    return doubled


@recomputes(
    "risk-grade-three-years",
    own=["P=[[0.875, 0.125, 0], [0.3, 0.45, 0.25], [0, 0, 1]]"],
    refused={"P=[[0.5, 0.5], [0.5, 0.5]]": "3 by 3"},
)
def test_risk_grade_three_years(g):
    paths = {
        (i, j, k): g.P[0, i] * g.P[i, j] * g.P[j, k] for i, j, k in product(range(3), repeat=3)
    }
    return {
        "third": sum(chance for path, chance in paths.items() if path[-1] == 2),
        "ever": sum(chance for path, chance in paths.items() if 2 in path),
    }


@recomputes(
    "two-year-claim-record",
    own=["a=0.125 b=1 c=0 d=0 G_0=99.5", "a=0.3 b=0.3 c=0.3 d=0.3"],
    refused={"d=1": "able to leave"},
)
def test_two_year_claim_record(g):
    claim = {(0, 0): g.a, (1, 0): g.b, (0, 1): g.c, (1, 1): g.d}
    moves = [
        [(old[1] == new[0]) * (claim[old] if new[1] else 1 - claim[old]) for new in claim]
        for old in claim
    ]
    shares, premiums = long_run(moves), [g.G_0, g.G_1, g.G_2]
    return {
        "frequency": shares @ list(claim.values()),
        "average": shares @ [premiums[sum(record)] for record in claim],
    }


@recomputes(
    "surplus-between-barriers",
    own=["p=0.35 h=0.5 start=0.5 mark=1 target=4"],
    refused={"p=0.5": "unequal chances", "h=2 start=3": "whole number of yearly moves"},
)
def test_surplus_between_barriers(g):
    levels = list(np.arange(0, g.target + g.h / 2, g.h))
    size = len(levels)
    moves = g.p * np.eye(size, k=1) + (1 - g.p) * np.eye(size, k=-1)
    moves[[0, -1]] = np.eye(size)[[0, -1]]
    end = long_run(remembering(moves, levels.index(g.mark)), levels.index(g.start))
    untouched, touched = end.reshape(2, size)
    return {"P_i": untouched[-1] + touched[-1], "both": touched[0]}


@recomputes(
    "years-in-care",
    own=["P=[[0.875, 0.125, 0], [0, 0.6, 0.4], [0, 0, 1]] c_1=0 c_2=52.5"],
    refused={"P=[[0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0, 1]]": "no finite mean"},
)
def test_years_in_care(g):
    """Follow a cohort year by year."""
    years = sum(matrix_power(g.P, year)[0] for year in range(400))
    return {"s_12": years[1], "cost": years @ [g.c_1, g.c_2, 0]}


@recomputes(
    "paid-after-dispute",
    own=["P=[[0, 0.875, 0, 0.125], [0, 0.5, 0.3, 0.2], [0, 0, 1, 0], [0, 0, 0, 1]]"],
    refused={"P=[[0.5, 0.5], [0.5, 0.5]]": "4 by 4"},
)
def test_paid_after_dispute(g):
    undisputed, disputed = long_run(remembering(g.P, 1)).reshape(2, 4)[:, 2]
    return {"a_1": undisputed + disputed, "disputed": disputed / (undisputed + disputed)}


@recomputes(
    "referral-generations",
    own=["p_0=0.25 p_2=0.5 p_3=0 k=1 n=1", "p_0=0.5 p_2=0.125 p_3=0.05", "p_0=0"],
    refused={"p_0=0.25 p_2=0.25 p_3=0": "mean other than 1"},
)
def test_referral_generations(g):
    """Compose the generating function, whose coefficients are a generation's distribution."""
    offspring = Polynomial([g.p_0, g.p_1, g.p_2, g.p_3])
    generation = Polynomial.basis(int(g.k))
    for _ in range(int(g.n)):
        generation = generation(offspring)
    sizes, chances = np.arange(len(generation.coef)), generation.coef
    gone = 0.0
    for _ in range(500):
        gone = offspring(gone)
    return {"V": chances @ (sizes - chances @ sizes) ** 2, "extinct": gone**g.k}


@recomputes(
    "reversible-plan-switching",
    own=["P_12=0.125 P_13=0.25 P_21=0.5 P_23=0.5 P_32=0.1", "P_13=0"],
    refused={
        "P_21=0": "move both ways",
        "P_12=0.1 P_13=0.8 P_21=0.5 P_23=0.1 P_32=0.5": "more than 1",
    },
)
def test_reversible_plan_switching(g):
    """Search for the entry with which the chain looks the same run backwards."""

    def flows(entry):
        last = [entry, g.P_32, 1 - entry - g.P_32]
        moves = np.array([[g.P_11, g.P_12, g.P_13], [g.P_21, g.P_22, g.P_23], last])
        return long_run(moves)[:, None] * moves

    entry = optimize.brentq(lambda x: flows(x)[0, 1] - flows(x)[1, 0], 0, 1 - g.P_32)
    assert np.allclose(flows(entry), flows(entry).T)
    return {"P_31": entry, "switch": 1 - np.trace(flows(entry))}


@recomputes(
    "markov-long-run",
    own=[
        "P=[[0.5, 0.375, 0.125], [0.2, 0.3, 0.5], [0.1, 0, 0.9]] premium=[99.5, 80, 60]",
        "P=[[0.2, 0.8, 0], [0.2, 0, 0.8], [0.2, 0, 0.8]]",
    ],
    refused={"P=[[0.5, 0.5, 0], [0.5, 0, 0.5], [0, 0, 1]]": "back to Standard"},
)
def test_markov_long_run(g):
    shares = np.linalg.matrix_power(g.P, 2000)[0]
    return {"gold": shares[2], "average": shares @ g.premium}
