format: 1
id: coverage-after-inflation
title: Next year's payments under unchanged policy terms
skills: [loss.coverage, life.limited-expected-value]
difficulty: 4

given:
  # The table is that of a Pareto distribution, which the student does not need to know.
  shape: {one_of: [2, 2.5, 3]}
  scale: {from: 3000, to: 6000, by: 500}
  r: {one_of: [0.1, 0.2, 0.25], is: positive}
  low: {one_of: [800, 1000, 1200, 2000]}
  high: {one_of: [4000, 5000, 6000, 8000]}
  d: {formula: low * (1 + r), round: 0, is: positive}
  u: {formula: high * (1 + r), round: 0, is: positive}
  c: {from: 0.7, to: 0.9, by: 0.05, is: probability}
  x: {formula: "[low, d, high, u]", is: positive}
  F: {formula: 1 - (scale / (x + scale))^shape, round: 4, is: probability}
  L: {formula: scale / (shape - 1) * (1 - (scale / (x + scale))^(shape - 1)), round: 1, is: positive}
  L_low: {formula: "L[1]", symbol: "E[min(X, d^*)]", is: positive}
  L_high: {formula: "L[3]", symbol: "E[min(X, u^*)]", is: positive}
  F_low: {formula: "F[1]", symbol: F(d^*), is: probability}

require:
  - d < u
  - abs(d_star - x[1]) < 0.01 and abs(u_star - x[3]) < 0.01

text: |
  This year's losses $X$ have the following distribution function and limited expected values.

  {losses}

  A policy has an ordinary deductible of {d:,}, a maximum covered loss of {u:,} and coinsurance of {c:%}.
  That is, it pays {c:%} of the part of a loss that lies between {d:,} and {u:,}.

  Next year every loss will be {r:%} larger, and the policy's terms will not change.

exhibits:
  losses:
    table: {$x$: x, $F(x)$: F, "$E[min(X, x)]$": L}

steps:
  d_star:
    symbol: d^*
    is: positive
    formula: d / (1 + r)
    why: The table is in this year's money, so find the loss that inflation will carry to the deductible.
  u_star:
    symbol: u^*
    is: positive
    formula: u / (1 + r)
    why: The maximum covered loss is deflated for the same reason.
  per_loss:
    symbol: E[Y_L]
    is: positive
    formula: c * (1 + r) * (L_high - L_low)
    why: >-
      The layer between two points costs the difference of their limited expected values. Inflate that to
      next year's money, and take the insurer's share.
    sheet: Expected payment per loss, with coinsurance $c$, inflation $r$, and deflated bounds $d^*$ and $u^*$
    mistakes:
      - formula: c * (1 + r) * (L[4] - L[2])
        says: >-
          That inflates the deductible and the limit too. They are fixed, so read the table at deflated
          values.
      - formula: c * (L_high - L_low)
        says: That is in this year's money. Multiply by $1 + r$.
      - formula: (1 + r) * (L_high - L_low)
        says: The insurer pays only {c:%} of the layer.
  per_payment:
    symbol: E[Y_P]
    is: positive
    formula: per_loss / (1 - F_low)
    why: The same cost is spread over only those losses that exceed the deductible next year.
    mistakes:
      - formula: per_loss / (1 - F[2])
        says: That is this year's chance of a payment. Inflation carries more losses over the deductible.
      - formula: per_loss
        says: That is per loss, and counts the losses on which nothing is paid.

ask:
  - step: per_loss
    prompt: Find next year's expected payment per loss, counting losses on which nothing is paid.
  - {step: per_payment, prompt: "Find next year's expected payment, given that a payment is made."}

lesson: Under inflation, deflate the policy's terms, work with the old losses, and inflate the result.
