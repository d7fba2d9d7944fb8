from itertools import product

import numpy as np
from numpy.linalg import matrix_power
from numpy.polynomial import Polynomial
from scipy import optimize

from tests.problems.recompute import recomputes


def long_run(moves, start=0):
    """Where the chain is after very many steps."""
    return matrix_power(np.asarray(moves), 2**14)[start]


def remembering(moves, state):
    """The chain with a second copy of its states, to which it passes on entering `state`."""
    size = len(moves)
    doubled = np.kron(np.eye(2), moves)
    doubled[:size, size + state], doubled[:size, state] = moves[:, state], 0
    return doubled


@recomputes("risk-grade-three-years")
def test_risk_grade_three_years(g):
    paths = {
        (i, j, k): g.P[0, i] * g.P[i, j] * g.P[j, k] for i, j, k in product(range(3), repeat=3)
    }
    return {
        "third": sum(chance for path, chance in paths.items() if path[-1] == 2),
        "ever": sum(chance for path, chance in paths.items() if 2 in path),
    }


@recomputes("two-year-claim-record")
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


@recomputes("surplus-between-barriers")
def test_surplus_between_barriers(g):
    levels = list(np.arange(0, g.target + 1, g.h))
    size = len(levels)
    moves = g.p * np.eye(size, k=1) + (1 - g.p) * np.eye(size, k=-1)
    moves[[0, -1]] = np.eye(size)[[0, -1]]
    end = long_run(remembering(moves, levels.index(g.mark)), levels.index(g.start))
    untouched, touched = end.reshape(2, size)
    return {"P_i": untouched[-1] + touched[-1], "both": touched[0]}


@recomputes("years-in-care")
def test_years_in_care(g):
    """Follow a cohort year by year."""
    years = sum(matrix_power(g.P, year)[0] for year in range(400))
    return {"s_12": years[1], "cost": years @ [g.c_1, g.c_2, 0]}


@recomputes("paid-after-dispute")
def test_paid_after_dispute(g):
    undisputed, disputed = long_run(remembering(g.P, 1)).reshape(2, 4)[:, 2]
    return {"a_1": undisputed + disputed, "disputed": disputed / (undisputed + disputed)}


@recomputes("referral-generations")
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


@recomputes("reversible-plan-switching")
def test_reversible_plan_switching(g):
    """Search for the entry with which the chain looks the same run backwards."""

    def flows(entry):
        last = [entry, g.P_32, 1 - entry - g.P_32]
        moves = np.array([[g.P_11, g.P_12, g.P_13], [g.P_21, g.P_22, g.P_23], last])
        return long_run(moves)[:, None] * moves

    entry = optimize.brentq(lambda x: flows(x)[0, 1] - flows(x)[1, 0], 0, 1 - g.P_32)
    assert np.allclose(flows(entry), flows(entry).T)
    return {"P_31": entry, "switch": 1 - np.trace(flows(entry))}


@recomputes("markov-long-run")
def test_markov_long_run(g):
    shares = np.linalg.matrix_power(g.P, 2000)[0]
    return {"gold": shares[2], "average": shares @ g.premium}
