format: 2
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
  - {test: len(u) <= 15 and all(u < 1), says: "Give up to 15 uniform numbers for the sizes, each below 1."}
  - {test: 0 < v < 1, says: The uniform number for the count must lie between 0 and 1.}
  - {test: v <= max(totals), says: That count needs more uniform numbers for the claim sizes than are given.}
prefer:
  - all(abs(totals - v) > 0.01)
  - 2 <= N <= 4

text: |
  A policy's claim count for a year is Poisson with mean {lambda}. Claim sizes are independent and
  exponential with mean {theta}. One year is simulated by inversion: a uniform number $u$ gives the
  smallest value $x$ with $F(x) >= u$, where $F$ is the distribution function.

  The count is simulated from the uniform number {v}. The claim sizes use as many of these as are
  needed, in order: {u}.

exhibits:
  poisson:
    table: {Claims $k$: counts, $p(k)$: p, $F(k)$: F}

steps:
  totals: {formula: "cumsum([exp(-lambda) * lambda^k / k! for k in 0:len(u)])", hidden: true}
  counts: {formula: 0:sum(totals < v), hidden: true}
  p: {formula: "[exp(-lambda) * lambda^k / k! for k in counts]", is: probability, hidden: true}
  F: {formula: cumsum(p), is: probability, hidden: true}
  N:
    is: count
    formula: sum(F < v)
    why: >-
      The Poisson probability of $k$ claims is $p(k) = e^(-{lambda}) * {lambda}^k/k!$, and $F(k)$ is the running
      total of these. The simulated count is the first $k$ at which $F(k)$ reaches {v}.
    tell: The table shows that this happens at $k = {N}$.
    show: poisson
    mistakes:
      - formula: sum(F < v) - 1
        says: You took the last count at which $F$ is below {v}. Take the first at which it reaches {v}.
      - formula: sum(F < v) + 1
        says: The first Poisson probability belongs to a count of 0, not 1.
  used: {formula: "u[which((1:len(u)) <= N)]", hidden: true}
  x:
    formula: -theta * ln(1 - used)
    written: -theta * ln(1 - u)
    why: >-
      Each claim takes one of the uniform numbers $u$, in order. With mean $theta = {theta}$, solving
      $F(x) = 1 - e^(-x/theta) = u$ gives its size.
    guide: Find the size of the first claim.
    mistakes:
      - formula: -theta * ln(used)
        says: The shortcut $-theta ln(u)$ has the right distribution, but it does not solve $F(x) = u$.
      - formula: -ln(1 - used) / theta
        says: "{theta} is the mean, and not the rate. Multiply by it."
        feedback_only: true
  S:
    symbol: '"total"'
    is: nonnegative
    formula: sum(x)
    written: numbers
    why:
      - {when: N > 0, text: The year's total is the sum of its claims.}
      - {when: N = 0, text: A year with no claims costs nothing.}
    mistakes:
      - formula: -theta * sum(ln(1 - u))
        says: That uses every uniform number. Take only one for each simulated claim.
        feedback_only: true
      - formula: N * theta
        says: That gives each claim the mean size. Simulate each size from its own uniform number.
        feedback_only: true

ask:
  - step: N
    prompt: Find the simulated number of claims.
    hints: Build the Poisson distribution function from 0 upwards. Where does it first reach the uniform number?
  - step: S
    prompt: Find the simulated total of the year's claims.
    hints: >-
      The count says how many sizes are needed. For each, set the exponential distribution function equal to
      $u$.

lesson: Invert a discrete distribution by its running totals, and a continuous one by solving $F(x) = u$.
