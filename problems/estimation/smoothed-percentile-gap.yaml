format: 1
id: smoothed-percentile-gap
title: Percentiles with one claim illegible
skills: [est.empirical]
difficulty: 4

given:
  levels:
    one_of:
      - {p: 0.2, q: 0.3}
      - {p: 0.3, q: 0.35}
      - {p: 0.55, q: 0.6}
      - {p: 0.65, q: 0.7}
      - {p: 0.7, q: 0.8}
  gaps: {from: 20, to: 70, by: 5, size: 10}
  x: {formula: 15 + cumsum(gaps), is: positive}
  below: {formula: floor(12 * p)}
  lost: {from: "x[below] + 10", to: "x[below + 1] - 10", by: 5}
  pi_p: {formula: "x[below] + (12*p - below) * (lost - x[below])", round: 0, is: positive}

require:
  - all(diff(x) >= 0)
  - x[j] < y < x[j + 1]
  - floor((n + 1) * q) = j + 1

text: |
  A sample holds eleven claims. One is illegible, and could have been of any rank. The other ten are {x}.

  The smoothed empirical percentile at level $p$ puts the $j$th smallest of $n$ claims at level
  $j/(n + 1)$, and interpolates linearly. From all eleven claims, the percentile at level {p} was {pi_p}.

steps:
  n:
    is: count
    formula: len(x) + 1
    why: Call the legible claims $x_1, ..., x_10$, in order. The illegible one is part of the sample too.
  r:
    formula: (n + 1) * p
    why: The level fixes a rank, which need not be whole.
    sheet: The rank of the smoothed empirical percentile at level $p$, among $n$ values
  j:
    is: count
    formula: floor(r)
    why: The percentile lies between the claim of this rank and the next.
  h:
    formula: r - j
    why: It is this share of the way from one to the other.
  without:
    symbol: pi_max
    formula: x[j] + h * (x[j + 1] - x[j])
    why: >-
      Were the lost claim above $x_(j+1)$, the percentile would be this. Were it below $x_j$, the percentile
      would be at most $x_j$. The reported {pi_p} is between the two, so the lost claim has rank $j + 1$.
  y:
    is: positive
    formula: x[j] + (pi_p - x[j]) / h
    why: The percentile has covered only a share $h$ of the gap from $x_j$ up to the lost claim.
    mistakes:
      - formula: x[j] + (pi_p - x[j]) / (1 - h)
        says: The weights are swapped. The fraction of the rank goes on the upper claim.
      - formula: pi_p
        says: The rank is not whole, so the percentile is not itself one of the claims.
  h_q:
    formula: (n + 1) * q - (j + 1)
    why: The second level's rank is this far past the lost claim's.
  pi_q:
    is: positive
    formula: y + h_q * (x[j + 1] - y)
    why: The next claim up is $x_(j+1)$, which the lost claim has pushed to rank $j + 2$.
    mistakes:
      - formula: x[j + 1] + h_q * (x[j + 2] - x[j + 1])
        says: Put the lost claim back in the list first. It moves each larger claim up one rank.
      - formula: x[j + 1] - h_q * (x[j + 1] - y)
        says: Interpolate upwards from the lower claim, not downwards from the upper one.

ask:
  - {step: y, prompt: "Find the illegible claim, to one decimal.", tolerance: 0.1}
  - step: pi_q
    prompt: Find the smoothed empirical percentile at level {q} of all eleven claims, to one decimal.
    tolerance: 0.1

lesson: A smoothed percentile is a weighted mean of two neighbours, so either can be recovered from the other.
