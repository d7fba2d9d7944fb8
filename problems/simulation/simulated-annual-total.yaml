format: 1
id: simulated-annual-total
title: Simulating one year's total claims
skills: [sim.inversion]
difficulty: 3

given:
  lambda: {from: 1.6, to: 3, by: 0.1, is: positive}
  theta: {from: 400, to: 1500, by: 100, is: positive}
  v: {from: 0.4, to: 0.85, by: 0.01, is: probability}
  u: {from: 0.12, to: 0.94, by: 0.01, size: 5, distinct: true, is: probability}

require:
  - exp(-lambda) < v <= F[5]
  - all(u < 1)
prefer:
  - all(abs(F - v) > 0.01)
  - N >= 2

text: |
  A policy's claim count for a year is Poisson with mean {lambda}. Claim sizes are independent and
  exponential with mean {theta}. One year is simulated by inversion: a uniform number $u$ gives the
  smallest value $x$ with $F(x) >= u$, where $F$ is the distribution function.

  The count is simulated from the uniform number {v}. The claim sizes use as many of these as are
  needed, in order: {u}.

steps:
  p:
    is: probability
    formula: "[exp(-lambda) * lambda^k / k! for k in 0:4]"
    why: A discrete distribution is inverted from a table, so list the first few Poisson probabilities.
  F:
    is: probability
    formula: cumsum(p)
    rows: '["0 claims", "At most 1", "At most 2", "At most 3", "At most 4"]'
    why: Their running totals are the distribution function.
  N:
    is: count
    formula: sum(F < v)
    why: >-
      The count is the first value at which $F$ reaches {v}. Counts start at 0, so it is the number of
      totals that fall short.
    mistakes:
      - formula: sum(F < v) - 1
        says: You took the last count at which $F$ is below {v}. Take the first at which it reaches {v}.
      - formula: sum(F < v) + 1
        says: The first Poisson probability belongs to a count of 0, not 1.
  x:
    formula: "[-theta * ln(1 - u[i]) for i in 1:N]"
    why: Solving $1 - e^(-x/theta) = u$ gives the size of each claim.
    mistakes:
      - formula: "[-theta * ln(u[i]) for i in 1:N]"
        says: The shortcut $-theta ln(u)$ has the right distribution, but it does not solve $F(x) = u$.
  S:
    is: positive
    formula: sum(x)
    why: Add the claims. The remaining uniform numbers are not used.

ask:
  - {step: N, prompt: Find the simulated number of claims.}
  - {step: S, prompt: Find the simulated total of the year's claims.}

lesson: Invert a discrete distribution by its running totals, and a continuous one by solving $F(x) = u$.
